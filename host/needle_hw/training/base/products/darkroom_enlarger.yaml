version: 1
schemas:
  - name: expose
    description: Exposes the paper.
    parameters:
      type: object
      properties:
        seconds: {type: number, minimum: 1, maximum: 180}
      required: [seconds]
  - name: contrast_grade
    description: Multigrade filter.
    parameters:
      type: object
      properties:
        grade: {type: number, minimum: 0, maximum: 5}
      required: [grade]
  - name: head_move
    description: Moves the head on its column.
    parameters:
      type: object
      properties:
        direction: {type: string, enum: [up, down]}
        cm: {type: number, minimum: 0.5, maximum: 40}
      required: [direction, cm]
  - name: safelight
    parameters:
      type: object
      properties:
        state: {type: string, enum: ['on', 'off']}
      required: [state]
  - name: bath_timer
    description: Times a tray.
    parameters:
      type: object
      properties:
        bath: {type: string, enum: [developer, stop_bath, fixer, wash]}
        minutes: {type: integer, minimum: 0, maximum: 30}
        seconds: {type: integer, minimum: 0, maximum: 59}
      required: [bath, minutes]
  - name: bath_temperature
    parameters:
      type: object
      properties:
        bath: {type: string, enum: [developer, stop_bath, fixer, wash]}
      required: [bath]
values:
  grade:
    suffixes: ['']
  cm:
    suffixes: [' centimetres', ' cm']
  bath:
    aliases: {developer: [dev], fixer: [fix, hypo], wash: [rinse]}
    outside: [toner, bleach, dryer]
tools:
  expose:
    - say:
        - (expose|burn|print) [it|the paper] for {seconds}
        - give (it|the print) {seconds}
        - "{seconds} [of] exposure"
        - hit it for {seconds}
        - i want an exposure of {seconds}
        - lamp on for {seconds}
        - (make|run) a print at {seconds}
        - expose the paper
        - paper's in the easel, zap it for {seconds}
        - "{seconds} of light on this sheet"
        - let's cook this one for {seconds}
        - can I have the neg projected for {seconds}
        - test strip says {seconds} so shoot that
  contrast_grade:
    - say:
        - (grade|filter) {grade}
        - (dial|put|swing) in [a] grade {grade}
        - (set|change) the contrast to {grade}
        - i want a number {grade} filter
        - (go|switch) to grade {grade}
        - (harden|soften) it to grade {grade}
        - use filtration {grade}
        - change the grade
        - it's muddy, try a {grade} for punch
        - "{grade} on the multigrade"
        - could I have the number {grade} gel in
        - this neg wants a hardness of {grade}
        - highlights are blowing so contrast {grade}
  head_move:
    - say:
        - head {direction} [by] {cm}
        - (wind|crank|take) the head {direction} {cm}
        - "{cm} {direction} the column"
        - move the head {direction}
        - shimmy the lamphouse {direction} {cm}
        - "{direction} the pole by {cm}"
    - with: {direction: up}
      say:
        - (raise|lift) the (head|enlarger) [by] {cm}
        - i need the head {cm} higher
        - I want a bigger print so hoist it {cm}
        - "{cm} further from the baseboard"
    - with: {direction: down}
      say:
        - (lower|drop) the (head|enlarger) [by] {cm}
        - i need the head {cm} lower
        - can the lens come {cm} closer to the paper
  safelight:
    - say:
        - (turn|switch|flick|put) ({state};the safelight)
        - (safelight|red lamp) {state}
        - i want the safelight {state}
        - have the amber lamp {state}
        - "{state} with the ruby bulb"
    - with: {state: on}
      say:
        - light the (safelight|red lamp)
        - give me the safelight
        - I'm groping about here, give me the red glow
        - can I have the paper-safe light back
    - with: {state: off}
      say:
        - (kill|cut|douse) the (safelight|red lamp)
        - safelight out
        - colour film's coming out so lose the red
        - I need total blackout
  bath_timer:
    - say:
        - time the {bath} for {minutes}
        - "{bath} [for] {minutes}"
        - "{minutes} in the {bath}"
        - (give it|count) {minutes} in the {bath}
        - start the {bath} clock for {minutes}
        - i need {minutes} on the {bath}
        - leave it in the {bath} for {minutes}
        - time the {bath}
        - print's just gone in the {bath}, shout after {minutes}
        - "{bath} tray, {minutes} on the clock"
        - can you count off {minutes} while it sits in the {bath}
        - it has to soak {minutes} in the {bath} so keep track
        - I'm rocking the {bath} dish for {minutes}, time me
  bath_temperature:
    - say:
        - how (warm|cold) is the {bath}
        - what's the {bath} at
        - "{bath} temperature"
        - is the {bath} (up to temperature|warm enough)
        - (check|read) the thermometer in the {bath}
        - has the {bath} cooled off
        - give me the temp of the {bath}
        - how warm is it
        - "{bath} feels chilly, what's it reading"
        - how many degrees in the {bath} dish
        - I need the heat of that {bath} tray
        - has the {bath} come up to twenty yet
    - with: {bath: developer}
      say:
        - what temp is the soup
unrelated:
  - (mix|dump|top up) the {bath}
  - load the negative
  - turn on the white light
  - (dry|trim|frame) the print
  - focus the lens
  - order more paper
  - is the safelight on
  - scan the film
  - undo that exposure
  - lock the darkroom door
  - run me a bath
  - enlarge this on the photocopier
  - turn the contrast up on my monitor
  - warm the {bath} up a bit
  - stop the lens down
  - put the extractor fan on
  - open the safe
  - blow the dust off the negative
  - time my eggs for {minutes}
  - raise my stool
  - is the {bath} exhausted yet
  - switch on the light box
