version: 1
schemas:
  - name: mast_lift
    description: Forks up or down.
    parameters:
      type: object
      properties:
        direction: {type: string, enum: [up, down]}
        cm: {type: integer, minimum: 1, maximum: 500}
      required: [direction, cm]
  - name: rack_level
    description: Lifts to a beam.
    parameters:
      type: object
      properties:
        level: {type: integer, minimum: 0, maximum: 7}
      required: [level]
  - name: reach
    description: Pantograph.
    parameters:
      type: object
      properties:
        action: {type: string, enum: [extend, retract]}
      required: [action]
  - name: parking_brake
    parameters:
      type: object
      properties:
        state: {type: string, enum: [engage, release]}
      required: [state]
  - name: weigh_load
    parameters: {type: object, properties: {}}
  - name: precheck_log
    description: Daily inspection.
    parameters:
      type: object
      properties:
        part: {type: string, enum: [horn, tyres, chains, brakes, seatbelt]}
        passed: {type: boolean}
      required: [part, passed]
values:
  cm:
    suffixes: [' centimetres', ' cm']
  level:
    suffixes: ['']
  part:
    aliases: {tyres: [tires, wheels], seatbelt: [belt]}
    outside: [radio, cup holder, paint]
tools:
  mast_lift:
    - say:
        - (forks|tines|load) {direction} [by] {cm}
        - (take|bring) (it|the forks) {direction} {cm}
        - "{cm} {direction}"
        - forks {direction}
        - tickle the blades {direction} {cm}
        - "{direction} {cm} and I'll be in the pockets"
    - with: {direction: up}
      say:
        - (raise|lift|hoist) the (forks|pallet) [by] {cm}
        - i need it {cm} higher
        - it's dragging so pick it up {cm}
        - can I get {cm} more air under the skid
    - with: {direction: down}
      say:
        - (lower|drop) the (forks|pallet) [by] {cm}
        - i need it {cm} lower
        - ease her {cm} nearer the floor
  rack_level:
    - say:
        - (go|lift|take it) to (level|beam|tier) {level}
        - level {level}
        - forks to (shelf|beam) {level}
        - (raise|lower) to level {level}
        - i want (rack|tier) height {level}
        - line up with beam {level}
        - put it at level {level}
        - go to a rack level
        - this skid lives on {level} so take it there
        - shelf {level} height please
        - can the prongs meet row {level} of the racking
        - I'm picking from deck {level}
        - storey {level}, run the carriage to it
  reach:
    - say:
        - "{action} the (reach|mast|forks)"
        - reach {action}
    - with: {action: extend}
      say:
        - (reach|push|scissor) out
        - (send|push) the forks (out|forward)
        - reach into the rack
        - poke the prongs in there
        - it's a deep slot so stretch out
        - can I have the scissors all stuck out
    - with: {action: retract}
      say:
        - (reach|pull|scissor) (in|back)
        - (bring|draw) the forks (in|back)
        - withdraw the forks
        - got it, suck the load back to me
        - tuck the arms home before I turn
  parking_brake:
    - say:
        - "{state} the (parking brake|handbrake|park brake)"
        - handbrake {state}
    - with: {state: engage}
      say:
        - (apply|set) the (parking brake|handbrake)
        - (put|pull) (on;the handbrake)
        - (handbrake|brake) on
        - hopping off so anchor her
        - we're on a slope, make sure she stays put
        - e-brake on
    - with: {state: release}
      say:
        - (take|let|knock) (off;the handbrake)
        - (handbrake|brake) off
        - (disengage|free) the parking brake
        - ready to roll so drop the anchors off
        - can you let the park lever go
  weigh_load:
    - say:
        - how (heavy is|much is) this (pallet|load)
        - what (does this|does it) weigh
        - weigh (it|this|the load)
        - load weight
        - am i (overloaded|over capacity)
        - what's on the forks
        - read the scale
        - give me the weight
        - this feels a lump, how many kilos
        - what am I carrying in pounds
        - heft on this skid?
        - the driver needs the tonnage of this one
        - is this too heavy for her
  precheck_log:
    - with: {passed: true}
      say:
        - "{part} (ok|good|fine|passed)"
        - (mark|tick|log) the {part} as (ok|good|passed)
        - i checked the {part} and found it fine
        - (pass|sign off) the {part}
        - mark it as passed
        - "{part} gets a thumbs up"
        - walkround done on the {part}, all hunky dory
        - give the {part} a green tick
    - with: {passed: false}
      say:
        - "{part} (failed|faulty|defective|bad)"
        - (mark|flag|log) the {part} as (failed|faulty)
        - fail the {part}
        - (report|record) a defect on the {part}
        - the {part} is knackered so write it up
        - can you red tag the {part}
unrelated:
  - sound the horn
  - (drive|reverse) to bay four
  - (change|charge) the battery
  - wrap the pallet
  - (fix|replace) the {part}
  - is the handbrake on
  - tilt the mast back
  - open the roller door
  - scan this label
  - renew my licence
  - call the goods lift
  - sideshift to the left
  - raise the dock leveller
  - reach the supervisor on the radio
  - weigh this letter for postage
  - spread the forks wider
  - bleed the brakes
  - order plastic forks for the canteen
  - what's stored on level {level}
  - put the beacon on
  - find me a parking spot
  - check the hydraulic oil level
