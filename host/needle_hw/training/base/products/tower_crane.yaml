version: 1
schemas:
  - name: hoist
    description: Moves the hook.
    parameters:
      type: object
      properties:
        direction: {type: string, enum: [up, down]}
        metres: {type: number, minimum: 0.1, maximum: 60}
      required: [direction, metres]
  - name: slew
    description: Rotates (swings) the jib.
    parameters:
      type: object
      properties:
        direction: {type: string, enum: [left, right]}
        degrees: {type: integer, minimum: 1, maximum: 180}
      required: [direction, degrees]
  - name: move_trolley
    parameters:
      type: object
      properties:
        direction: {type: string, enum: [in, out]}
        metres: {type: number, minimum: 0.1, maximum: 60}
      required: [direction, metres]
  - name: set_slew_brake
    description: Engages or releases the slew brake.
    parameters:
      type: object
      properties:
        engaged: {type: boolean}
      required: [engaged]
  - name: get_load
    description: Returns the weight on the hook.
    parameters: {type: object, properties: {}}
  - name: get_wind
    description: Anemometer.
    parameters: {type: object, properties: {}}
values:
  slew.direction:
    aliases: {left: [anticlockwise, counterclockwise], right: [clockwise]}
  metres:
    suffixes: [' metres', ' meters']
  degrees:
    suffixes: [' degrees']
tools:
  hoist:
    - say:
        - (hook|hoist|cable) {direction} {metres}
        - "{metres} {direction} on the hook"
        - (bring|take) the load {direction} [by] {metres}
        - can the block come {direction} {metres}
    - with: {direction: up}
      say:
        - (raise|lift) the (hook|load) [by] {metres}
        - i need the load {metres} higher
        - (raise|lift) the load
        - slings are on, take her skyward {metres}
        - winch in {metres} so it clears the scaffold
    - with: {direction: down}
      say:
        - (lower|drop) the (hook|load) [by] {metres}
        - load {metres} lower
        - ease the skip to the lads by {metres}
        - pay out {metres} of rope
  slew:
    - say:
        - (slew|swing|rotate) {direction} {degrees}
        - (turn|bring) the (jib|boom) {degrees} {direction}
        - jib {direction} {degrees}
        - give me {degrees} of {direction} swing
        - come round {direction} by {degrees}
        - i want the jib {degrees} further {direction}
        - slew {direction}
        - swing it {degrees}
        - the pour's over there, {degrees} {direction}
        - can the arm sweep {direction} by {degrees}
        - pivot her {degrees} to the {direction}
        - "{direction} we go, {degrees}, mind the church"
        - wheel the top round {direction} {degrees}
  move_trolley:
    - say:
        - (trolley|rack|dolly) {direction} {metres}
        - (run|take) the trolley {direction} [by] {metres}
        - "{metres} {direction} on the trolley"
        - trolley {direction}
        - can the crab travel {direction} {metres}
        - "{direction} along the arm by {metres}"
    - with: {direction: in}
      say:
        - trolley {metres} (closer to|towards) the mast
        - shorten the radius by {metres}
        - fetch the carriage {metres} back towards the cab
    - with: {direction: out}
      say:
        - trolley {metres} away from the mast
        - (lengthen|extend) the radius by {metres}
        - we're short of the slab, reach {metres} further along the jib
        - send the saddle {metres} toward the tip
  set_slew_brake:
    - with: {engaged: true}
      say:
        - (engage|apply|set) the [slew] brake
        - (put|stick) the brake on
        - brake on
        - i want the brake (applied|engaged)
        - she's drifting round, clamp the swing
        - can you lock the jib from turning
        - anchors on for the rotation
    - with: {engaged: false}
      say:
        - (release|disengage|free) the [slew] brake
        - (take|let) (off;the brake)
        - brake off
        - let the jib weathervane
        - knocking off, leave her free to swing in the wind
        - free slew for the night please
  get_load:
    - say:
        - what's on the hook
        - how (heavy is|much is) (this lift|the load)
        - (load|hook) weight
        - (read|check) the load (cell|indicator)
        - how many (tonnes|tons) am i lifting
        - what does (it|this load) weigh
        - give me the weight
        - am i near the safe working load
        - feels heavy, what are we dangling
        - how many kilos has he slung on
        - tonnage on the rope
        - i'd like to know what this skip comes to
        - what's the scale showing for this pick
  get_wind:
    - say:
        - what's the wind (at|doing)
        - how (windy|gusty) is it [up top]
        - wind [speed] check
        - read [me] the anemometer
        - is the wind over the limit
        - how hard is it blowing
        - i need the wind speed
        - are the gusts picking up
        - it's getting blowy, what are we reading
        - are we about to be winded off
        - knots at the jib head
        - how stiff is the breeze
        - the panels are sailing so give me the gust figure
unrelated:
  - (sound|blow) the horn
  - (climb|jack up|dismantle) the tower
  - (release|unhook) the slings
  - is the brake on
  - radio the banksman
  - grease the slew ring
  - turn on the cab (heater|wipers)
  - override the load limiter
  - book a concrete delivery
  - lower the site barrier
  - send the goods hoist to the tenth floor
  - will it rain this afternoon
  - inspect the wire rope
  - how high is the hook
  - turn on the aircraft warning light
  - load the lorry with the forklift
  - fetch the tea trolley
  - log today's lifts
  - swap the hook for the grab
  - when is my break
  - replace the brake pads
  - open the cab window
