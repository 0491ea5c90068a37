version: 1
schemas:
  - name: fan_speed
    description: Test-section airspeed, m/s.
    parameters:
      type: object
      properties:
        mps: {type: number, minimum: 0, maximum: 60}
      required: [mps]
  - name: alpha_step
    description: Changes angle of attack (AoA, alpha).
    parameters:
      type: object
      properties:
        delta_deg: {type: number, minimum: -10, maximum: 10}
      required: [delta_deg]
  - name: yaw
    parameters:
      type: object
      properties:
        direction: {type: string, enum: [left, right]}
        degrees: {type: number, minimum: 0.5, maximum: 30}
      required: [direction, degrees]
  - name: tare
    description: Zeroes the balance.
    parameters: {type: object, properties: {}}
  - name: acquire
    description: Logs data.
    parameters:
      type: object
      properties:
        duration: {type: string, format: duration}
        tag: {type: string, minLength: 1, maxLength: 40}
      required: [duration]
  - name: read_force
    parameters:
      type: object
      properties:
        component: {type: string, enum: [lift, drag, side_force, pitching_moment]}
      required: [component]
  - name: smoke_wand
    parameters:
      type: object
      properties:
        state: {type: string, enum: ['on', 'off']}
      required: [state]
values:
  mps:
    suffixes: [' metres per second', '']
  delta_deg:
    suffixes: [' degrees', '']
  direction:
    aliases: {left: [port], right: [starboard]}
  degrees:
    suffixes: [' degrees']
  tag:
    samples:
      - baseline
      - flaps ten
      - clean wing
      - gear down
      - repeat run
  component:
    aliases: {pitching_moment: [moment]}
    outside: [thrust, weight, noise]
tools:
  fan_speed:
    - say:
        - (set|take|bring) the (airspeed|wind|flow) to {mps}
        - (airspeed|wind) {mps}
        - (run|blow) the tunnel at {mps}
        - (ramp|spool) (up|down) to {mps}
        - give me {mps} in the test section
        - i need a flow of {mps}
        - hold {mps}
        - set the airspeed
        - next point on the matrix is {mps}, wind her there
        - "{mps} over the wing please"
        - can we have it blowing {mps}
        - freestream at {mps} for this one
        - the model's fluttering, ease the breeze to {mps}
  alpha_step:
    - say:
        - (pitch|nose) (up|down) [by] {delta_deg}
        - (increase|decrease|raise|reduce) (alpha|the angle of attack) by {delta_deg}
        - alpha (up|down) {delta_deg}
        - "{delta_deg} (more|less) incidence"
        - (tip|rotate) the model (up|down) {delta_deg}
        - take {delta_deg} off alpha
        - i want the nose {delta_deg} (higher|lower)
        - pitch (up|down)
        - we're hunting the stall, {delta_deg} more
        - "{delta_deg} less on the wing angle"
        - can the leading edge come up {delta_deg}
        - it's separated so dip it down by {delta_deg}
        - crank the sting {delta_deg} higher
  yaw:
    - say:
        - yaw [it] {direction} [by] {degrees}
        - (turn|swing|rotate) the (model|table) {degrees} {direction}
        - "{degrees} of {direction} yaw"
        - "{direction} {degrees}"
        - slew the turntable {direction} {degrees}
        - i need it pointing {degrees} further {direction}
        - yaw {direction}
        - yaw by {degrees}
        - crosswind case, {degrees} to the {direction}
        - can the nose swivel {direction} by {degrees}
        - sideslip it {degrees} {direction}
        - "{direction} on beta, {degrees}"
        - skew the car {direction} through {degrees}
  tare:
    - say:
        - (tare|zero|null) the (balance|load cells|sting)
        - take a (zero|wind off zero)
        - tare [it]
        - (reset|clear) the force offsets
        - re-zero the forces
        - i need the balance zeroed
        - zero out the readings
        - do a tare
        - it's drifted, call this nothing
        - wind's off so baseline the scales
        - can the forces read nought from here
        - knock out the model's own weight
        - fresh zeros please
  acquire:
    - say:
        - (acquire|sample|log|record) [data] for {duration} [as {tag}]
        - take {duration} of data
        - (grab|capture) a point for {duration} (called|tagged) {tag}
        - data for {duration}
        - average over {duration}
        - i want {duration} of readings labelled {tag}
        - collect for {duration}
        - take some data
        - flow's steady, get {duration} in the bag
        - "{duration} worth of numbers, file under {tag}"
        - can the daq run for {duration}
        - soak up measurements for {duration}
        - this is the {tag} case so save {duration} of it
  read_force:
    - say:
        - what's the {component} (at|reading|now)
        - how much {component} (is there|are we getting)
        - (read|give me|call out) the {component}
        - "{component} (reading|value)"
        - has the {component} (settled|dropped|gone up)
        - check the {component}
        - what does the balance say for {component}
        - read the balance
        - "{component}, what are we seeing"
        - prof wants the {component} number
        - shout me the newtons for {component}
    - with: {component: drag}
      say:
        - how hard is the air pulling it backwards
    - with: {component: lift}
      say:
        - how much upward push is the wing making
  smoke_wand:
    - say:
        - (turn|switch) ({state};the smoke)
        - smoke {state}
        - i want the (wand|smoke) {state}
        - can the fog probe go {state}
    - with: {state: on}
      say:
        - (start|release|inject) the smoke
        - show me the streamlines
        - get the wand going
        - visitors are here, let's see the flow
        - puff a trail over the wing
    - with: {state: off}
      say:
        - (stop|kill|cut) the smoke
        - shut the wand down
        - it's getting foggy, enough vapour
        - photos are done so the plume can stop
unrelated:
  - (mount|swap|sand) the model
  - plot the {component} curve
  - delete the last run
  - open the test section
  - what's the airspeed
  - refill the smoke fluid
  - calibrate the pitot
  - book the tunnel for {@time}
  - email the results
  - switch on the laser sheet
  - test the smoke alarm
  - how windy is it outside
  - turn on the desk fan
  - call the lift
  - what angle is the model at
  - stick tufts on the wing
  - work out the reynolds number
  - clean the honeycomb screens
  - compare this run with {tag}
  - check my bank balance
  - start the high speed camera
  - back up the data
