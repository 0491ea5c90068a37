version: 1
schemas:
  - name: drive
    description: Rolls the robot.
    parameters:
      type: object
      properties:
        direction: {type: string, enum: [forward, backward, left, right]}
        steps: {type: integer, minimum: 1, maximum: 20}
      required: [direction, steps]
  - name: gripper
    parameters:
      type: object
      properties:
        state: {type: string, enum: [open, closed]}
      required: [state]
  - name: say_phrase
    description: Speaks the words.
    parameters:
      type: object
      properties:
        words: {type: string, minLength: 1, maxLength: 80}
      required: [words]
  - name: doTrick
    parameters:
      type: object
      properties:
        trick: {type: string, enum: [dance, spin, wave, bow, sneeze]}
        times: {type: integer, minimum: 1, maximum: 5, default: 1}
      required: [trick]
  - name: eye_colour
    parameters:
      type: object
      properties:
        colour: {type: string, enum: [red, blue, green, yellow, purple, rainbow]}
      required: [colour]
  - name: nap
    description: Sleeps, at once or later.
    parameters:
      type: object
      properties:
        delay_minutes: {type: integer, minimum: 1, maximum: 120}
values:
  direction:
    aliases: {forward: [forwards, ahead], backward: [backwards, back]}
    outside: [up, underground]
  steps:
    suffixes: [' steps', ' squares']
  words:
    samples:
      - "{@message}"
      - beep boop
      - i am a robot
      - happy birthday
      - you smell of cheese
      - good morning everyone
  trick:
    aliases: {dance: [boogie], spin: [twirl]}
    outside: [backflip, cartwheel, juggle, handstand]
  times:
    suffixes: [' times']
  colour:
    aliases: {purple: [violet]}
    outside: [black, brown, silver, tartan]
tools:
  drive:
    - say:
        - (go|move|roll|walk|scoot) {direction} {steps}
        - "{steps} {direction}"
        - take {steps} {direction}
        - "{direction} {steps}"
        - i want you to (march|trundle) {steps} {direction}
        - (zoom|shuffle|creep) {direction} by {steps}
        - go {direction}
        - move {steps}
        - come on robot do {steps} {direction}
        - "{direction} you go, {steps}"
        - can you wiggle along {steps} {direction} pretty please
    - with: {direction: forward}
      say:
        - charge straight on for {steps}
    - with: {direction: backward}
      say:
        - reverse {steps}, you're gonna crash
  gripper:
    - say:
        - (claw|gripper|hand) {state}
        - i want your (claw|hand) {state}
        - robot i need those pincers {state}
    - with: {state: open}
      say:
        - open [up] your (claw|hand|grabber)
        - (let go|drop it|release it)
        - put it down
        - gimme that back, unsqueeze your fingers
        - spread your grabby thing wide
    - with: {state: closed}
      say:
        - (close|shut) your (claw|hand|grabber)
        - (grab|grip|squeeze|grasp) it
        - hold on to it
        - pinch my sock with your pincers
        - make a fist
  say_phrase:
    - say:
        - say {words}
        - (shout|whisper|announce) {words}
        - repeat after me {words}
        - tell everyone {words}
        - i want you to say {words}
        - (speak|call out) the words {words}
        - in your robot voice say {words}
        - say something
        - can you go {words} out loud
        - copy me, {words}
        - "{words}, that's what you have to say"
        - use your talking to tell daddy {words}
        - yell {words} it'll be so funny
  doTrick:
    - say:
        - (do|give me) a {trick}
        - "{trick} [{times}]"
        - show (me|us) your {trick}
        - i want (a|to see a) {trick}
        - let's (see|have) a {trick}
        - (perform|do) the {trick} {times}
        - "{trick} for (me|grandma|us)"
        - do a trick
        - my friend's never seen your {trick} so show her
        - pleeease one {trick} robot
    - with: {trick: dance}
      say:
        - bust some moves
    - with: {trick: spin}
      say:
        - whizz round and round till you're dizzy
    - with: {trick: sneeze}
      say:
        - go atchoo {times}
  eye_colour:
    - say:
        - (make|turn) your eyes {colour}
        - "{colour} eyes"
        - (glow|light up|shine) {colour}
        - (change|switch) your (eyes|lights) to {colour}
        - i want {colour} eyes
        - go {colour}
        - eyes to {colour}
        - change your eye colour
        - "{colour} is my favourite so have that on your face"
        - can your peepers be {colour}
        - i dare you to look at me all {colour}
        - swap those eyeballs for {colour} ones
        - you'd look cooler with your blinkers {colour}, do it
  nap:
    - say:
        - go to sleep [in {delay_minutes}]
        - (take|have) a nap [in {delay_minutes}]
        - (power|shut) down [in {delay_minutes}]
        - (bedtime|sleep) in {delay_minutes}
        - in {delay_minutes} switch yourself off
        - i want you asleep
        - (doze|nod) off after {delay_minutes}
        - (turn|switch) yourself off
        - night night robot
        - you're tired, have a little snooze
        - "{delay_minutes} from now it's beddy byes for you"
        - off to dreamland in {delay_minutes} mister
        - can you shut your eyes and rest, mummy says it's teatime
unrelated:
  - (tidy|clean) my room
  - do my homework
  - (fly|jump|swim)
  - tell me a (story|joke)
  - fetch me a biscuit
  - take a picture of me
  - how much battery have you got
  - chase the cat
  - paint the wall {colour}
  - draw a dinosaur
  - play hide and seek
  - climb up the stairs
  - make your wheels {colour}
  - what colour are my eyes
  - wake me up for school
  - throw the ball to me
  - open the biscuit tin
  - sing me a song about frogs
  - put my teddy to sleep
  - count how many steps i did
  - teach me a card trick
  - learn to speak french
  - drive daddy's car
