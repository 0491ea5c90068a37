version: 1
schemas:
  - name: wall_angle
    description: Overhang in degrees.
    parameters:
      type: object
      properties:
        degrees: {type: integer, minimum: 0, maximum: 70}
      required: [degrees]
  - name: show_problem
    description: Lights a problem's holds.
    parameters:
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 40}
      required: [name]
  - name: random_problem
    parameters:
      type: object
      properties:
        grade: {type: integer, minimum: 0, maximum: 14, description: V grade}
      required: [grade]
  - name: log_attempt
    parameters:
      type: object
      properties:
        result: {type: string, enum: [sent, flashed, fell]}
        tries: {type: integer, minimum: 1, maximum: 50}
      required: [result]
  - name: project_add
    description: Saves the lit problem to the project list.
    parameters: {type: object, properties: {}}
  - name: project_remove
    parameters: {type: object, properties: {}}
  - name: hang_timer
    parameters:
      type: object
      properties:
        seconds: {type: integer, minimum: 3, maximum: 120}
      required: [seconds]
values:
  degrees:
    suffixes: [' degrees', '']
  name:
    samples:
      - "{@title}"
      - crimp city
      - the pinch
      - easy street
      - moon walk
      - slopey joe
  grade:
    suffixes: ['']
  result:
    aliases: {sent: [topped, ticked], fell: [failed, dropped it]}
    outside: [cheated, skipped, watched]
  tries:
    suffixes: [' tries', ' goes', ' attempts']
tools:
  wall_angle:
    - say:
        - (set|tilt|put|crank) the (wall|board) to {degrees}
        - (board|wall|angle) {degrees}
        - (take|drop|kick) it (back|up) to {degrees}
        - i want to climb at {degrees}
        - give me {degrees} of overhang
        - make the board {degrees}
        - go to {degrees}
        - change the angle
        - feeling strong, lean it out to {degrees}
        - "{degrees} steep please"
        - can this thing hang over at {degrees}
        - my arms are toast so winch the panel to {degrees}
        - pitch needs to be {degrees} for the kids
  show_problem:
    - say:
        - (light up|load|show|put up) [the (problem|route)] {name}
        - (problem|route|boulder) {name}
        - i want to (try|climb|project) {name}
        - (bring|pull) up {name}
        - show me the holds for {name}
        - switch to the climb called {name}
        - let's have a go at {name}
        - load a problem
        - "{name} has been haunting me, get it glowing"
        - where do my hands go on {name}, light them
        - LEDs for {name}
        - time for another burn on {name}
        - can we get {name} on the board
  random_problem:
    - say:
        - (give|find|pick) me (a|any) v {grade}
        - random [v] {grade}
        - something at grade {grade}
        - surprise me with a v {grade}
        - (shuffle|choose) a grade {grade} problem
        - i want any climb graded {grade}
        - throw up a v {grade}
        - pick a random problem
        - dealer's choice, v {grade}
        - I'm bored so hit me with any old {grade}
        - v {grade}, whatever you've got
        - roll the dice on a grade {grade}
        - got a mystery bloc around v {grade} for me
  log_attempt:
    - say:
        - i {result} [after {tries}]
        - (log|mark|record) (that|it|this one) as {result}
        - "{result} in {tries}"
        - put that down as {result}
        - result {result}
        - that took {tries} and i {result}
        - add it to my logbook as {result}
        - log that attempt
        - "{tries} and finally {result}, write it up"
    - with: {result: sent}
      say:
        - yes! matched the finish jug, count it
        - crushed it in {tries}
    - with: {result: flashed}
      say:
        - got it first go so put that in the book
    - with: {result: fell}
      say:
        - peeled off at the crux, note it
  project_add:
    - say:
        - (add|save) (this|it) to my projects
        - put (this|that) one on my (list|tick list)
        - (bookmark|star) this (problem|climb)
        - keep this for later
        - make this a project
        - i want this on my project list
        - stick it on the list
        - remember this boulder
        - I'm coming back for this one, hang on to it
        - that's my new nemesis so save it
        - one for the to-do pile
        - can this go in with my works in progress
        - wishlist it
  project_remove:
    - say:
        - (remove|delete|drop) (this|it) from my projects
        - take (this|that) one off my (list|tick list)
        - (unstar|unbookmark) this (problem|climb)
        - cross (this|it) off
        - strike this from my projects
        - i want this off my project list
        - knock it off the list
        - ditch this project
        - I'm over this climb, unsave it
        - this one can come out of my to-dos
        - finally done so it's off the wishlist please
        - could you boot this bloc from my saved ones
        - giving up on it for good, scrub it from the projects
  hang_timer:
    - say:
        - (time|count) a hang (of|for) {seconds}
        - hang for {seconds}
        - "{seconds} on the (hangboard|fingerboard)"
        - (start|set) the hang timer for {seconds}
        - give me a dead hang of {seconds}
        - i want to hang {seconds}
        - beep after a hang of {seconds}
        - time a hang
        - clock me dangling for {seconds}
        - "{seconds} on the crimps, count me"
        - I'll hold this edge for {seconds} so time it
        - can I get a finger strength countdown of {seconds}
        - deadhang, {seconds}, go
unrelated:
  - (brush|tighten|replace) the holds
  - belay me
  - show me the beta for {name}
  - regrade {name}
  - what angle is it at
  - hire some shoes
  - move the crash pads
  - delete my logbook
  - film my attempt
  - buy some chalk
  - paint the wall grey
  - angle the fan at me
  - lower the auto belay
  - hang my coat up
  - show me the cafe menu
  - give me a maths problem
  - invent a new route and name it
  - who else has climbed {name}
  - dim the house lights
  - resole my shoes
  - start the projector
  - tape up my finger
