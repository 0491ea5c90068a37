version: 1
schemas:
  - name: seat_tilt
    description: Tilts the seat (tilt-in-space).
    parameters:
      type: object
      properties:
        direction: {type: string, enum: [back, forward]}
        degrees: {type: integer, minimum: 1, maximum: 45, default: 5}
      required: [direction]
  - name: leg_rest
    description: Extends/retracts a leg rest.
    parameters:
      type: object
      properties:
        side: {type: string, enum: [left, right]}
        action: {type: string, enum: [extend, retract]}
      required: [side, action]
  - name: set_speed_profile
    description: 1 is slowest.
    parameters:
      type: object
      properties:
        level: {type: integer, minimum: 1, maximum: 5}
      required: [level]
  - name: get_range
    parameters: {type: object, properties: {}}
  - name: call_carer
    description: Alerts the carer (PA, aide).
    parameters:
      type: object
      properties:
        message: {type: string, minLength: 1, maxLength: 80}
  - name: pressure_relief_reminder
    description: Buzzes once after a delay.
    parameters:
      type: object
      properties:
        delay_minutes: {type: integer, minimum: 5, maximum: 240}
      required: [delay_minutes]
values:
  direction:
    aliases: {back: [backwards], forward: [forwards]}
  degrees:
    suffixes: [' degrees']
  side:
    outside: [middle, spare]
  level:
    suffixes: ['']
  message:
    samples:
      - "{@message}"
      - i need (the toilet|a drink|help with my coat)
tools:
  seat_tilt:
    - say:
        - (tilt|tip|lean) (me|the seat) {direction} [{degrees}]
        - seat {direction} [by] {degrees}
        - "{degrees} {direction} on the tilt"
        - i (want|need) to tilt {direction}
        - angle the seat {direction}
        - could the whole cushion pitch {direction}
        - "{direction} by {degrees} would be comfier"
    - with: {direction: back}
      say:
        - recline (me|the seat) [{degrees}]
        - lay me back [by {degrees}]
        - my hips ache, rock me rearwards {degrees}
        - i fancy looking at the sky, lean me away
    - with: {direction: forward}
      say:
        - sit me up [by {degrees}]
        - get me more upright so i can eat
  leg_rest:
    - say:
        - "{action} [the] {side} (leg rest|footrest)"
        - "{side} leg {action}"
        - "{action} the leg rest"
        - the {side} calf support needs to {action}
    - with: {action: extend}
      say:
        - (stretch|straighten) (out;my {side} leg)
        - "{side} (footrest|leg rest) out"
        - push out the {side} footplate
        - my {side} knee's cramping, kick that leg out
        - can my {side} foot go out in front
    - with: {action: retract}
      say:
        - (tuck|pull|bring) (in;the {side} footrest)
        - "{side} leg rest in"
        - fold away the {side} footplate
        - doorway's tight so draw my {side} foot in
        - "{side} foot back under me please"
  set_speed_profile:
    - say:
        - speed [level] {level}
        - (set|put|change) (my|the) speed to {level}
        - (go|drop|shift) to (speed|gear) {level}
        - i want speed {level}
        - drive profile {level}
        - (limit|cap) me at level {level}
        - use speed setting {level}
        - change my speed
        - it's crowded here, gear {level}
        - "{level} is quick enough for the pavement"
        - can i zip along on setting {level}
        - notch the motors to {level}
        - pace number {level} for indoors
  get_range:
    - say:
        - how (far|much further) can i go
        - how much (battery|charge|juice) (is left|have i got)
        - (battery|range) check
        - what's the battery (at|on)
        - do i need charging
        - tell me my range
        - is the battery (low|full)
        - how many miles are left
        - will i make it to the shops and back
        - how much go is left in this thing
        - am i about to conk out
        - distance till flat
        - i'm heading out, what's the charge like
  call_carer:
    - say:
        - (call|page|buzz|get|fetch) my (carer|aide|assistant)
        - tell my (carer|PA) {message}
        - i need my (carer|caregiver)
        - alert the carer saying {message}
        - send for my helper
        - carer call
        - let my aide know {message}
        - ask my carer to come
        - i could use a hand, get somebody over
        - give my support worker a shout
        - pass on to whoever's on duty {message}
        - can you summon the nurse who looks after me
        - beep my attendant, i've dropped my phone
  pressure_relief_reminder:
    - say:
        - (remind|prompt|nudge) me to (shift|reposition) in {delay_minutes}
        - pressure (relief|reminder) in {delay_minutes}
        - in {delay_minutes} buzz me to move
        - next weight shift in {delay_minutes}
        - i want a pressure prompt in {delay_minutes}
        - after {delay_minutes} tell me to shift my weight
        - set the reposition buzzer to go in {delay_minutes}
        - set a pressure reminder
        - i get sores so poke me in {delay_minutes} to wriggle
        - "{delay_minutes} from now i should get off my tailbone, prompt me"
        - can you nag me about changing position in {delay_minutes}
        - bum shuffle alert in {delay_minutes}
        - offload reminder please, in {delay_minutes}
unrelated:
  - drive me to the (kitchen|shops)
  - pump up the tyres
  - (raise|lower) the (headrest|armrest)
  - sound the horn
  - open the front door
  - call (a taxi|the lift)
  - fold the ramp
  - what speed am i on
  - book a chair service
  - cancel the pressure reminder
  - check my tyre pressure
  - turn on the seat heater
  - tilt the television
  - put the headlights on
  - how far is the station
  - plug the charger in
  - when does my carer's shift end
  - take my blood pressure
  - wash the cushion cover
  - lock the wheels
  - make the joystick less sensitive
  - raise the foot of my bed
