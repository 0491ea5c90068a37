version: 1
schemas:
  - name: fly
    description: Fly a distance in a straight line.
    parameters:
      type: object
      properties:
        direction: {type: string, enum: [forward, backward, left, right], description: Direction of travel}
        metres: {type: number, minimum: 0.5, maximum: 200, description: Distance}
      required: [direction, metres]
  - name: set_altitude
    description: Hover at a given height.
    parameters:
      type: object
      properties:
        altitude_m: {type: integer, minimum: 2, maximum: 120, description: Height above take-off in metres}
      required: [altitude_m]
  - name: tilt_gimbal
    description: Point the camera up or down.
    parameters:
      type: object
      properties:
        pitch: {type: integer, minimum: -90, maximum: 30, description: 'Degrees from the horizon, negative is down'}
      required: [pitch]
  - name: return_home
    description: Fly back to the take-off point.
    parameters: {type: object, properties: {}, required: []}
  - name: get_battery
    description: Read the flight battery.
    parameters: {type: object, properties: {}, required: []}
rules:
  it: (the drone|the aircraft|it)
values:
  direction:
    aliases: {forward: [ahead, forwards], backward: [backwards]}
    outside: [north, south, east, west, diagonally, upwind]
  metres:
    suffixes: [' metres', ' meters']
  altitude_m:
    suffixes: [' metres', ' meters', ""]
  pitch:
    suffixes: [' degrees', ""]
tools:
  fly:
    - say:
        - (fly|go|move|head) {direction} [by] {metres}
        - (fly|go|move|drift) {metres} {direction}
        - "{direction} {metres}"
        - "{metres} {direction}"
        - (take|send|nudge) <it> {metres} {direction}
        - i want <it> {metres} further {direction}
        - shift {direction} by {metres}
        - <it> needs to go {direction} {metres}
        - (fly|move) {direction}
        - (fly|travel) {metres}
        - scoot {metres} {direction}
        - there's a tree in shot so slide {direction} {metres}
        - can the bird edge {direction} about {metres}
    - with: {direction: backward}
      say:
        - back off {metres} you're too close
    - with: {direction: forward}
      say:
        - push on {metres} the way you're facing
  set_altitude:
    - say:
        - (climb|descend|rise|drop) to {altitude_m}
        - (hover|hold) at {altitude_m}
        - (altitude|height) {altitude_m}
        - "{altitude_m} (altitude|above the ground)"
        - (take|bring) <it> (up|down) to {altitude_m}
        - set the (altitude|height) to {altitude_m}
        - i want a height of {altitude_m}
        - level off at {altitude_m}
        - (change|adjust) [the] (altitude|height)
        - park it in the sky at {altitude_m}
        - "{altitude_m} off the deck should clear the pylons"
        - could the quad sit at {altitude_m}
        - we need a ceiling view from {altitude_m} so get there
        - cruising height of {altitude_m} please
  tilt_gimbal:
    - say:
        - (tilt|pitch|angle) the (camera|gimbal) to {pitch}
        - gimbal [pitch] {pitch}
        - "{pitch} on the gimbal"
        - set the (camera|gimbal) (angle|tilt) to {pitch}
        - i (want|need) the camera at {pitch}
        - (point|aim) the lens at {pitch}
        - this shot needs a tilt of {pitch}
        - (tilt|move) the (gimbal|camera)
        - nod the cam to {pitch}
        - "{pitch} would frame it, tip the lens there"
        - too much sky so swivel the eye to {pitch}
        - can the view be slanted at {pitch}
        - camera lean {pitch}
  return_home:
    - say:
        - (return|come|go|fly) home
        - (come|fly|head) back [to me|to base]
        - bring <it> (back|home)
        - return to (launch|base|the take off point)
        - (home|back to base) now
        - i want <it> back here
        - time to come home
        - (recall|call back) the drone
        - make your way back to (me|the start)
        - it's spitting, get back here
        - come to papa
        - RTH
        - that's a wrap so reel her in
        - can the quad retrace its way to the pad
  get_battery:
    - say:
        - how much (battery|charge|power) is left
        - battery (level|status|check)
        - (check|read|report) the battery
        - how long can <it> (stay up|keep flying)
        - is the battery [getting] low
        - what's the battery (at|percentage)
        - tell me the remaining flight time
        - i need to know how much juice is left
        - (have we got|is there) enough charge
        - how's the lipo holding up
        - are we about to drop out of the sky
        - bars left?
        - one more pass to do, what's in the pack
        - I need the fuel gauge on the bird
unrelated:
  - do a (flip|barrel roll)
  - book a flight to {@city}
  - (replace|order) the propellers
  - do i need a licence to fly here
  - how high is (everest|that tower)
  - (start|stop) filming
  - what is {metres} in feet
  - when is {@first_name} coming home
  - swat that fly
  - how's my phone battery
  - drive me home
  - follow that cyclist
  - tilt the tablet screen
  - calibrate the compass
  - charge the spare pack
  - drop the payload
  - circle the lighthouse
  - what's the wind doing up there
  - raise the tripod to eye level
  - return this drone to the shop
