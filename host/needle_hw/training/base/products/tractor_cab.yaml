version: 1
schemas:
  - name: hitchMove
    description: Raises or lowers a three-point linkage (hitch).
    parameters:
      type: object
      properties:
        hitch: {type: string, enum: [front, rear]}
        action: {type: string, enum: [raise, lower]}
      required: [hitch, action]
  - name: ptoSet
    description: Engages/disengages the power take-off.
    parameters:
      type: object
      properties:
        engaged: {type: boolean}
      required: [engaged]
  - name: diffLock
    parameters:
      type: object
      properties:
        state: {type: string, enum: [lock, unlock]}
      required: [state]
  - name: cruiseSet
    description: Target ground speed.
    parameters:
      type: object
      properties:
        kph: {type: number, minimum: 1, maximum: 50}
      required: [kph]
  - name: engineTrim
    description: Nudges engine speed by `delta` rpm.
    parameters:
      type: object
      properties:
        delta: {type: integer, minimum: -500, maximum: 500}
      required: [delta]
  - name: spoolValve
    description: Extends or retracts a remote cylinder (SCV).
    parameters:
      type: object
      properties:
        valve: {type: integer, minimum: 1, maximum: 4}
        action: {type: string, enum: [extend, retract]}
        seconds: {type: integer, minimum: 1, maximum: 30}
      required: [valve, action]
  - name: workLamps
    parameters:
      type: object
      properties:
        position: {type: string, enum: [roof, bonnet, fender, all]}
        'on': {type: boolean}
      required: [position, 'on']
  - name: guidanceStart
    description: Hands steering to the GPS (autosteer).
    parameters: {type: object, properties: {}}
  - name: guidanceStop
    description: Returns steering to the driver.
    parameters: {type: object, properties: {}}
  - name: guidanceNudge
    description: Shifts the guidance line sideways.
    parameters:
      type: object
      properties:
        direction: {type: string, enum: [left, right]}
        centimetres: {type: integer, minimum: 1, maximum: 100}
      required: [direction, centimetres]
  - name: gaugeRead
    description: Reads an instrument.
    parameters:
      type: object
      properties:
        gauge: {type: string, enum: [fuel, adblue, oil_pressure, coolant, engine_hours, wheel_slip]}
      required: [gauge]
  - name: fieldSelect
    description: Loads a field by name.
    parameters:
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 40}
      required: [name]
  - name: flagDrop
    description: Marks a spot on the map.
    parameters:
      type: object
      properties:
        kind: {type: string, enum: [stone, weeds, wet_patch, drain]}
        note: {type: string, minLength: 1, maxLength: 80}
      required: [kind]
values:
  hitch:
    aliases: {rear: [back]}
    outside: [side, trailer]
  kph:
    suffixes: [' kph', ' kilometres an hour', '']
  delta:
    suffixes: [' rpm', ' revs', '']
  valve:
    suffixes: ['']
  position:
    aliases: {bonnet: [hood], fender: [mudguard], all: [every]}
    outside: [cab, dashboard, trailer]
  centimetres:
    suffixes: [' centimetres', ' cm', '']
  gauge:
    aliases: {fuel: [diesel], adblue: [def]}
    outside: [tyre pressure, screen wash, seed level]
  name:
    samples:
      - (top|bottom|long|church|mill|river) (meadow|acre|piece|paddock)
      - (north|south) forty
      - "{@first_name}'s ground"
  kind:
    aliases: {stone: [rock], wet_patch: [bog], drain: [culvert]}
    outside: [badger sett, pylon, nest]
  note:
    samples:
      - "{@note}"
      - needs (digging out|spraying off|the digger)
      - worse than last year
tools:
  hitchMove:
    - say:
        - "{action} the {hitch} (hitch|linkage|arms|implement)"
        - "{hitch} (hitch|linkage) {action}"
        - "{action} the linkage"
        - can you {action} what's hanging on the {hitch}
    - with: {action: raise}
      say:
        - (lift|pick|bring) (up;the {hitch} (linkage|arms))
        - "{hitch} (hitch|links) up"
        - i want the {hitch} implement (lifted|out of the ground)
    - with: {action: lower}
      say:
        - (drop|let down|set down) the {hitch} (linkage|implement)
        - "{hitch} (hitch|arms) down"
        - put the {hitch} linkage (down|on the ground)
        - sink the {hitch} tackle into work
    - with: {hitch: rear, action: raise}
      say:
        - headland coming, get the plough behind me out of the dirt
  ptoSet:
    - with: {engaged: true}
      say:
        - (engage|start|throw in) the (PTO|power take off)
        - (turn|switch|put) (on;the PTO)
        - PTO (on|in)
        - get the shaft (turning|spinning)
        - i need the PTO running
        - mower's down so put some drive to it
        - can we spin up the stub at the back
    - with: {engaged: false}
      say:
        - (disengage|stop|kill) the (PTO|power take off)
        - (turn|switch|knock) (off;the PTO)
        - PTO (off|out)
        - take the shaft out of drive
        - i want the PTO stopped
        - baler's blocked, stop the shaft quick
  diffLock:
    - say:
        - "{state} the (diff|differential|axle)"
        - diff {state}
        - would you {state} the back end gears
    - with: {state: lock}
      say:
        - (put|switch) (on;the diff lock)
        - (engage|apply) the diff lock
        - diff lock (on|in)
        - one wheel's spinning, tie them together
    - with: {state: unlock}
      say:
        - (take|switch) (off;the diff lock)
        - (release|disengage) the diff lock
        - diff lock (off|out)
        - (free|open) the diff
        - we're back on tarmac so let the wheels turn separately
  cruiseSet:
    - say:
        - (set|put) [the] cruise (to|at|on) {kph}
        - (hold|maintain|do|keep to) {kph} on cruise
        - cruise {kph}
        - (slow|speed up|ease down) to {kph}
        - i want to (travel|work) at {kph}
        - ground speed {kph}
        - (run|drive) at {kph}
        - set the cruise control
        - the drill likes {kph} so sit at that
        - "{kph} all the way up the field"
        - can she plod along at {kph}
  engineTrim:
    - say:
        - (revs|throttle|engine) (up|down) [by] {delta}
        - (raise|increase|lift) the revs by {delta}
        - (drop|lower|cut) the revs by {delta}
        - give (me|her|it) {delta} (more|less)
        - (back|ease) the throttle off by {delta}
        - (add|put on) {delta} on the hand throttle
        - run the engine {delta} (faster|slower)
        - (more|fewer) revs
        - she's labouring, {delta} more
        - we're burning diesel so come down {delta}
        - can the motor sing {delta} higher
  spoolValve:
    - say:
        - "{action} (spool|valve|remote|SCV) {valve} [for {seconds}]"
        - (spool|ram) {valve} {action}
        - i need cylinder {valve} to {action}
        - "{action} the ram"
        - number {valve} service needs to {action}
    - with: {action: extend}
      say:
        - (push|run|send) (ram|cylinder) {valve} out [for {seconds}]
        - ram {valve} out
        - tip the trailer, shove hydraulic {valve} out
    - with: {action: retract}
      say:
        - (pull|draw|bring) (ram|cylinder) {valve} (in|back) [for {seconds}]
        - ram {valve} in
        - suck piston {valve} home for {seconds}
  workLamps:
    - with: {on: true}
      say:
        - (turn|switch|flick|put) (on;the {position} (work lights|lamps))
        - "{position} (lamps|work lights) on"
        - light up the {position} lamps
        - i need the {position} (lights|floods) on
        - turn on the work lights
        - it's getting dark, let's have the {position} spots
        - can the {position} leds blaze away
    - with: {on: false}
      say:
        - (turn|switch|flick|shut) (off;the {position} (work lights|lamps))
        - "{position} (lamps|work lights) (off|out)"
        - (kill|douse|cut) the {position} lights
        - i want the {position} floods off
        - i'm dazzling the traffic, lose the {position} beams
  guidanceStart:
    - say:
        - (engage|start|activate|resume) (autosteer|guidance|auto steering)
        - (turn|switch) (on;autosteer)
        - autosteer on
        - (pick up|lock onto|follow) the (line|AB line)
        - take (the wheel|over the steering)
        - steer for me
        - i want guidance on
        - snap to the nearest track
        - you drive, i'm having my sandwich
        - let the satellites keep her straight
        - hands free from here please
  guidanceStop:
    - say:
        - (disengage|stop|deactivate|cancel) (autosteer|guidance)
        - (turn|switch) (off;autosteer)
        - (autosteer|guidance) off
        - give me (back the wheel|the steering back)
        - manual steering
        - (drop|come off|leave) the line
        - i want to steer myself
        - quit auto steering
        - pylon ahead, i'll do the steering
        - gps can let go now
        - my turn on the wheel
  guidanceNudge:
    - say:
        - (nudge|shift|move|bump) the line {direction} [by] {centimetres}
        - "{centimetres} [to the] {direction}"
        - (offset|shuffle) the track {centimetres} {direction}
        - line {direction} {centimetres}
        - i need to be {centimetres} further {direction}
        - (scoot|edge) over {centimetres} to the {direction}
        - nudge the line {direction}
        - shift the line by {centimetres}
        - we're overlapping, shunt the run {centimetres} {direction}
        - "{direction} by {centimetres} and the rows will match"
        - can the wayline creep {centimetres} {direction}
  gaugeRead:
    - say:
        - what's (the|my) {gauge} (at|showing|reading)
        - (check|read) [me] the {gauge} [gauge]
        - "{gauge} (reading|check)"
        - how's the {gauge} (looking|doing)
        - is the {gauge} (ok|alright|normal)
        - tell me the {gauge}
        - read the gauge
        - what's the dash got for {gauge}
    - with: {gauge: fuel}
      say:
        - how much is left in the tank
        - do i need to fill up
    - with: {gauge: coolant}
      say:
        - is she running hot
    - with: {gauge: engine_hours}
      say:
        - how many hours has the old girl clocked
  fieldSelect:
    - say:
        - (load|open|select|pull up) [the] field {name}
        - (switch|change) [the] field to {name}
        - field {name}
        - i want the (map|boundary) for {name}
        - bring up the {name} boundary
        - use the lines from {name}
        - set {name} as the current field
        - load a field
        - just pulled into {name}, get its map up
        - "{name} is where we're working now"
        - can the screen have the plot called {name}
  flagDrop:
    - say:
        - (flag|mark|pin|tag) [a|the] {kind} here
        - drop a {kind} (flag|marker|pin)
        - "{kind} marker [note {note}]"
        - put a pin in for {kind} saying {note}
        - (log|record) {kind} at this spot
        - i want this marked as {kind}
        - map this {kind} with the note {note}
        - drop a flag
        - there's {kind} right under me, stick it on the map
        - can we leave a waypoint for {kind}, comment {note}
    - with: {kind: stone}
      say:
        - just clouted a boulder, remember where
unrelated:
  - (start|stop) the engine
  - (unhitch|wash) the trailer
  - fold the (mirrors|booms)
  - turn on the (beacon|radio|wipers)
  - (remove|delete) that flag
  - top up the {gauge}
  - is the PTO on
  - rename the field {name}
  - (sell|service) the tractor
  - engage four wheel drive
  - lock the cab door
  - what's the price of wheat
  - lower my seat
  - pump up the front tyres
  - grease the pto shaft
  - how many acres have i done
  - put the cab air con on
  - order a tank of diesel
  - tip the loader bucket
  - book a mediterranean cruise
  - change the bulb in the {position} lamp
  - when was {name} last sprayed
  - shift into low range
  - open the field gate
  - set the seed rate
