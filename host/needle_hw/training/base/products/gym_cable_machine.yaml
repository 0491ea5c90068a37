version: 1
schemas:
  - name: setResistance
    description: Sets the load (weight).
    parameters:
      type: object
      properties:
        kg: {type: number, minimum: 2.5, maximum: 100}
      required: [kg]
  - name: changeResistance
    description: Adds or strips weight.
    parameters:
      type: object
      properties:
        deltaKg: {type: number, minimum: -20, maximum: 20}
      required: [deltaKg]
  - name: movePulley
    parameters:
      type: object
      properties:
        direction: {type: string, enum: [up, down]}
        notches: {type: integer, minimum: 1, maximum: 12}
      required: [direction, notches]
  - name: logSet
    description: Records a finished set.
    parameters:
      type: object
      properties:
        reps: {type: integer, minimum: 1, maximum: 50}
        exercise: {type: string, enum: [row, curl, chest_press, pulldown, face_pull]}
      required: [reps, exercise]
  - name: restTimer
    parameters:
      type: object
      properties:
        minutes: {type: integer, minimum: 0, maximum: 10}
        seconds: {type: integer, minimum: 0, maximum: 59}
  - name: personalBest
    description: Looks up the PB (PR).
    parameters:
      type: object
      properties:
        exercise: {type: string, enum: [row, curl, chest_press, pulldown, face_pull]}
      required: [exercise]
  - name: cableTension
    description: Engages/releases the motor.
    parameters:
      type: object
      properties:
        state: {type: string, enum: [engage, release]}
      required: [state]
values:
  kg:
    suffixes: [' kilos', ' kg', '']
  deltaKg:
    suffixes: [' kilos', ' kg', '']
  notches:
    suffixes: [' notches', ' holes']
  reps:
    suffixes: [' reps', '']
  exercise:
    aliases: {row: [rows], curl: [curls], pulldown: [lat pulldowns]}
    outside: [deadlift, burpees, lunges, plank]
tools:
  setResistance:
    - say:
        - (set|put|change) the (weight|load|resistance) to {kg}
        - (give|load) me {kg}
        - "{kg} on the (stack|cable)"
        - weight {kg}
        - i want to (lift|pull) {kg}
        - (go up|drop down) to {kg}
        - (rack|dial) up {kg}
        - change the weight
        - feeling beastly, make it {kg}
        - "{kg} for this set"
        - can I get the pin at {kg}
        - just warming up so {kg} will do
        - let's see how {kg} feels, load it
  changeResistance:
    - say:
        - (add|put on|slap on) {deltaKg}
        - (take off|strip|remove) {deltaKg}
        - take {deltaKg} off
        - "{deltaKg} (heavier|lighter|more|less)"
        - (go|weight) (up|down) [by] {deltaKg}
        - (increase|decrease) the load by {deltaKg}
        - i need it {deltaKg} (heavier|lighter)
        - make it (heavier|lighter)
        - too easy, chuck {deltaKg} more on
        - I'm dying here, {deltaKg} less
        - could you shave {deltaKg} for the last set
        - "{deltaKg} extra, let's go"
        - bump me {deltaKg}
  movePulley:
    - say:
        - (move|slide|shift) the (pulley|arm|carriage) {direction} {notches}
        - pulley {direction} [by] {notches}
        - "{notches} {direction}"
        - move the pulley {direction}
        - scooch the anchor point {direction} {notches}
        - "{direction} the rail by {notches}"
    - with: {direction: up}
      say:
        - raise the (pulley|arms) [by] {notches}
        - i want the handle {notches} higher
        - I'm taller than him so hike the wheel {notches}
    - with: {direction: down}
      say:
        - (lower|drop) the (pulley|arms) [by] {notches}
        - i want the handle {notches} lower
        - can the cable come out {notches} nearer the floor
        - the slider needs to sink {notches}
  logSet:
    - say:
        - i (did|got|managed|hit) {reps} (of|on) [the] {exercise}
        - (log|record|save) {reps} (of|for) {exercise}
        - "{exercise} {reps}"
        - that was {reps} on the {exercise}
        - (put|mark) me down for {reps} of {exercise}
        - chalk up {reps} on {exercise}
        - finished {exercise} with {reps}
        - log a set of {exercise}
        - smashed {reps} on {exercise}
        - "{reps} clean ones, {exercise}, write that up"
        - just ground out {exercise} for {reps}
        - can you bank {reps} of {exercise} for me
        - "{exercise} done, I counted {reps}"
  restTimer:
    - say:
        - rest for {minutes}
        - (give me|i need) {minutes} of rest
        - (start|set) a rest (timer|clock) for {minutes}
        - "{minutes} rest"
        - (take|time) a breather for {minutes}
        - count down {minutes} of recovery
        - break for {minutes}
        - let me recover for {minutes}
        - I'm gassed, {minutes} to get my breath back
        - "{minutes} between sets, start the clock"
        - can I chill for {minutes}
        - nudge me after {minutes} of sitting down
        - need a blow, count me {minutes}
  personalBest:
    - say:
        - what's my (best|PB|PR|record) (on|for) [the] {exercise}
        - "{exercise} (PB|personal best)"
        - how heavy have i gone on {exercise}
        - (show|tell) me my top {exercise}
        - what's the most i've lifted on the {exercise}
        - look up my {exercise} max
        - have i got a record for {exercise}
        - what's my personal best
        - what've I got to beat on {exercise}
        - "{exercise}, my all time high?"
        - remind me of my biggest ever {exercise}
        - my mate's bragging so pull up my {exercise} record
        - where did I peak on the {exercise}
  cableTension:
    - say:
        - "{state} the (weight|cable|load|tension)"
        - (cable|load) {state}
    - with: {state: engage}
      say:
        - (turn|switch) (on;the weight)
        - weight on
        - (apply|activate) the resistance
        - got my grip, bring it on
        - make the rope pull back
        - okay load me up I'm set
    - with: {state: release}
      say:
        - (turn|switch) (off;the weight)
        - weight off
        - (slacken|unload) the cable
        - I'm stuck, dump the weight
        - can you let the line go floppy
unrelated:
  - (show|teach) me how to do a {exercise}
  - delete my last set
  - (raise|lower) the bench
  - cancel my membership
  - what weight is on
  - start the rower
  - count my calories
  - book a trainer
  - wipe down the machine
  - swap the handle for a rope
  - open my locker
  - log my body weight
  - raise the treadmill incline
  - put the cable news on
  - what's the world record for {exercise}
  - add a plate to the barbell
  - mix me a protein shake
  - plan my leg day
  - fix this frayed cable
  - set an alarm for the morning
  - how's my form looking
  - release the squat rack safeties
  - find me a charging cable
