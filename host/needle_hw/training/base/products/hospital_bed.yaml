version: 1
schemas:
  - name: set_section_angle
    description: Set the angle of one part of the bed.
    parameters:
      type: object
      properties:
        section: {type: string, enum: [head, knees, feet], description: Part to move}
        degrees: {type: integer, minimum: 0, maximum: 70, description: Angle above flat}
      required: [section, degrees]
  - name: set_height
    description: Set the mattress height above the floor.
    parameters:
      type: object
      properties:
        height_cm: {type: integer, minimum: 30, maximum: 85, description: Height in centimetres}
      required: [height_cm]
  - name: set_rail
    description: Raise or lower a side rail.
    parameters:
      type: object
      properties:
        side: {type: string, enum: [left, right], description: Which rail}
        raised: {type: boolean, description: True for up}
      required: [side, raised]
  - name: call_nurse
    description: Call the nurses' station.
    parameters:
      type: object
      properties:
        reason: {type: string, minLength: 1, maxLength: 100, description: What it is about}
      required: []
values:
  section:
    aliases: {head: [backrest, back rest], knees: [knee rest], feet: [foot end, leg rest]}
    outside: [armrest, tray, pillow, drip stand, table, curtain]
  degrees:
    suffixes: [' degrees', ""]
  height_cm:
    suffixes: [' centimetres', ' cm']
  side:
    aliases: {left: [left hand], right: [right hand]}
    outside: [top, middle, towel, curtain, ceiling, stair]
  reason:
    samples:
      - my (drip|monitor|pump) is beeping
      - my (dressing|bandage) has come loose
      - i feel (dizzy|sick|cold|faint)
      - my (leg|back|arm|head) hurts
      - i need the toilet
tools:
  set_section_angle:
    - say:
        - (raise|lower|set|move) the {section} to {degrees}
        - "{section} [at|to] {degrees}"
        - "{degrees} (for|on) the {section}"
        - (bring|put|take) the {section} (up|down) to {degrees}
        - i'd (like|be comfier with) the {section} at {degrees}
        - the {section} should be at {degrees}
        - (raise|adjust|lower) the {section}
        - crank the {section} bit to {degrees} love
        - physio said {degrees} for the {section} so do that
        - any chance of the {section} sloping at {degrees}
    - with: {section: head}
      say:
        - (sit|prop) me up (to|at) {degrees}
        - dinner's here, get me upright to {degrees}
    - with: {section: feet}
      say:
        - my ankles need to be at {degrees}
  set_height:
    - say:
        - (raise|lower|set) the [whole] bed to {height_cm}
        - "[bed] height {height_cm}"
        - "{height_cm} (high|off the floor)"
        - (bring|take) the bed (up|down) to {height_cm}
        - i (need|want) the bed at {height_cm}
        - make the bed {height_cm} high
        - the mattress should be {height_cm} from the floor
        - can the frame go to {height_cm}
        - (change|adjust) the bed height
        - I want to get out so sink the whole thing to {height_cm}
        - "{height_cm} would save my back, jack it there"
        - could the cot stand {height_cm} tall
        - for the transfer we need the deck at {height_cm}
        - pump me to {height_cm} above the lino
  set_rail:
    - with: {raised: true}
      say:
        - (raise|lift|pull up) the {side} [side] (rail|guard)
        - "{side} rail up"
        - i'd feel safer with the {side} rail up
        - put (up;the {side} rail)
        - raise a rail
        - I'm frightened of rolling out, bars up on the {side}
        - "{side} cot side, pull it up"
        - can I have the {side} fence to hold on to
    - with: {raised: false}
      say:
        - (lower|drop|fold down) the {side} [side] (rail|guard)
        - "{side} rail down"
        - the {side} rail is in my way
        - i want the {side} guard (down|lowered)
        - my daughter wants to sit close so lose the {side} bars
        - get this {side} barrier out of the road
  call_nurse:
    - say:
        - (call|get|fetch|page|buzz) (a|the|my) nurse
        - i (need|want) (a|the) nurse
        - nurse [call]
        - tell the nurse [that] {reason}
        - (call|page) the nurse because {reason}
        - let the (nurses|staff) know {reason}
        - (press|ring) the call (bell|button)
        - is there a nurse who can come
        - "{reason} so (get|call) the nurse"
        - can somebody come please
        - "{reason}, fetch someone"
        - give sister a shout
        - I could do with a hand in here, {reason}
        - is anyone at the desk, I need them
unrelated:
  - when are visiting hours
  - (change|straighten) the sheets
  - what's for (lunch|dinner)
  - (turn|switch) on the (television|reading light)
  - when can i go home
  - how long has the nurse worked here
  - increase my (morphine|dose)
  - what's my (height|blood type)
  - raise the tray table
  - draw the curtain round the bed
  - call my son
  - wheel me down to x-ray
  - silence the drip pump
  - lower the window blind
  - bring up my test results
  - find me a bed on another ward
  - warm the mattress
  - put the bed brakes on
  - book a rail ticket home
  - weigh me
