version: 1
schemas:
  - name: assist_level
    description: Pedal assist (PAS) mode.
    parameters:
      type: object
      properties:
        mode: {type: string, enum: ['off', eco, tour, sport, turbo]}
      required: [mode]
  - name: shift
    description: Changes gear by a signed count.
    parameters:
      type: object
      properties:
        steps: {type: integer, minimum: -5, maximum: 5}
      required: [steps]
  - name: wheel_lock
    parameters:
      type: object
      properties:
        action: {type: string, enum: [lock, unlock]}
      required: [action]
  - name: is_locked
    parameters: {type: object, properties: {}}
  - name: dropper_post
    parameters:
      type: object
      properties:
        position: {type: string, enum: [up, down]}
      required: [position]
  - name: ride_stat
    parameters:
      type: object
      properties:
        stat: {type: string, enum: [speed, distance, range, cadence, climb]}
      required: [stat]
values:
  mode:
    aliases: {eco: [economy], tour: [normal], turbo: [boost]}
    outside: [race, walk, downhill]
  steps:
    suffixes: [' gears', ' cogs', '']
  stat:
    aliases: {distance: [mileage], climb: [elevation]}
    outside: [heart rate, calories, tyre pressure]
tools:
  assist_level:
    - say:
        - assist [to] {mode}
        - (put|set|switch) (it|the motor|the assist) to {mode}
        - i want the assist {mode}
        - (go|drop|shift) to {mode}
        - motor {mode}
        - change the assist
        - legs are shot, gimme {mode}
        - "{mode} for this next stretch"
    - with: {mode: off}
      say:
        - (kill|cut|disable) the (motor|assist)
        - (turn|switch) (off;the assist)
        - let me pedal unaided
        - I'll do this bit on leg power alone
    - with: {mode: turbo}
      say:
        - massive hill, I need all the shove you've got
    - with: {mode: eco}
      say:
        - sip the battery, thriftiest setting
  shift:
    - say:
        - (shift|change|go|click) (up|down) {steps}
        - (up|down) {steps}
        - "{steps} (higher|lower)"
        - drop {steps}
        - gear (up|down) by {steps}
        - i need to be {steps} (higher|lower)
        - (knock|take) it (up|down) {steps}
        - shift (up|down)
        - I'm spinning out, bang it up {steps}
        - "{steps} down for the lights"
        - can I have it {steps} lower, it's getting steep
        - snick the derailleur up {steps}
        - chain needs to come down {steps}
  wheel_lock:
    - say:
        - "{action} (the|my) (bike|wheel|bicycle)"
        - bike {action}
    - with: {action: lock}
      say:
        - (secure|immobilise) the bike
        - (engage|close) the frame lock
        - i want it locked [up]
        - nipping into the shop so clamp the wheel
        - make sure nobody can ride off on this
        - parked, bolt her up
    - with: {action: unlock}
      say:
        - (free|release) the (bike|wheel)
        - (disengage|open) the frame lock
        - i need it unlocked
        - I'm back, turn the wheel loose
        - can you undo the anti theft
  is_locked:
    - say:
        - is (the|my) bike (locked|secure|unlocked)
        - did i lock (it|the bike) [up]
        - lock status
        - have i left it unlocked
        - check the (lock|frame lock)
        - is the wheel lock on
        - tell me whether it's secured
        - has anyone unlocked it
        - could somebody pedal off with it right now
        - did I remember to secure my ride
        - locked or what
        - put my mind at rest, is the pushbike bolted
        - how did I leave the wheel clamp
  dropper_post:
    - say:
        - (seat|saddle|dropper|post) {position}
        - (put|bring|send) the (seat|saddle) {position}
        - "{position} with the perch"
    - with: {position: up}
      say:
        - (raise|lift|extend) the (seat|saddle|post)
        - pop the seat up
        - i want the saddle high
        - back to pedalling height
        - can I have my saddle back for the climb
    - with: {position: down}
      say:
        - (lower|drop|slam) the (seat|saddle|post)
        - get the saddle out of the way
        - i want the saddle low
        - gnarly descent coming, dump the seat
        - need to get my bum low, sink the post
  ride_stat:
    - say:
        - what's my {stat}
        - "{stat} [check|so far]"
        - (read|tell|give) me (my|the) {stat}
        - how's my {stat} [looking]
        - read my stats
        - hit me with the {stat}
    - with: {stat: speed}
      say:
        - how fast am i going
        - what am I clocking
    - with: {stat: distance}
      say:
        - how far have i (ridden|come|gone)
    - with: {stat: range}
      say:
        - how (far will|long will) the battery (last|go)
        - how many miles are left in it
        - how far till the juice runs out
    - with: {stat: cadence}
      say:
        - how quick are my legs spinning
    - with: {stat: climb}
      say:
        - how much uphill have we bagged
unrelated:
  - ring the bell
  - pump up the tyres
  - (oil|tighten) the chain
  - find my bike
  - turn on the (headlight|indicators)
  - navigate to {@place}
  - upload my ride
  - what gear am i in
  - adjust the brakes
  - lock the shed
  - lock out the front suspension
  - unlock my phone
  - shift my meeting to the afternoon
  - drop a pin here
  - what's the speed limit on this road
  - raise the handlebars
  - is the garage locked
  - post this ride to the club chat
  - start the turbo trainer
  - true the back wheel
  - zero the trip counter
  - call roadside assistance
