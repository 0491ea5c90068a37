version: 1
schemas:
  - name: loco_speed
    description: DCC speed step.
    parameters:
      type: object
      properties:
        loco: {type: integer, minimum: 1, maximum: 99, description: Address}
        speed: {type: integer, minimum: 0, maximum: 28}
      required: [loco, speed]
  - name: loco_direction
    parameters:
      type: object
      properties:
        loco: {type: integer, minimum: 1, maximum: 99, description: Address}
        direction: {type: string, enum: [forward, reverse]}
      required: [loco, direction]
  - name: set_points
    description: Throws a turnout (points, switch).
    parameters:
      type: object
      properties:
        turnout: {type: integer, minimum: 1, maximum: 32}
        route: {type: string, enum: [straight, diverging]}
      required: [turnout, route]
  - name: play_sound
    parameters:
      type: object
      properties:
        loco: {type: integer, minimum: 1, maximum: 99, description: Address}
        sound: {type: string, enum: [whistle, horn, bell, steam]}
      required: [loco, sound]
  - name: track_power
    parameters:
      type: object
      properties:
        'on': {type: boolean}
      required: ['on']
  - name: get_block
    description: Occupancy detector.
    parameters:
      type: object
      properties:
        block: {type: string, enum: [station, tunnel, yard, viaduct]}
      required: [block]
values:
  loco:
    suffixes: ['']
  speed:
    suffixes: ['']
  direction:
    aliases: {forward: [forwards, ahead], reverse: [backwards]}
  turnout:
    suffixes: ['']
  route:
    aliases: {straight: [main line, normal], diverging: [branch, siding]}
  sound:
    aliases: {steam: [blow off]}
    outside: [siren, music, announcement]
  block:
    aliases: {station: [platform], yard: [sidings], viaduct: [bridge]}
    outside: [harbour, airport, quarry]
tools:
  loco_speed:
    - say:
        - (loco|engine|train) {loco} [to] speed {speed}
        - (run|drive|set) (loco|train) {loco} at [step] {speed}
        - (throttle|notch) {speed} (on|for) loco {loco}
        - (slow|bring) engine {loco} down to {speed}
        - open loco {loco} up to {speed}
        - i want train {loco} doing {speed}
        - give number {loco} speed {speed}
        - set the speed of loco {loco}
        - the express is number {loco}, give her {speed} on the regulator
        - notch {speed} suits engine {loco}, go to it
        - she'll derail, rein train {loco} in to {speed}
        - can choo choo {loco} chuff along at {speed}
        - have diesel {loco} trundling at step {speed}
  loco_direction:
    - say:
        - (loco|engine|train) {loco} {direction}
        - (put|set|throw) loco {loco} (in|into|to) {direction}
        - (run|send) train {loco} {direction}
        - "{direction} on engine {loco}"
        - i want loco {loco} going {direction}
        - select {direction} for number {loco}
        - set the direction for loco {loco}
        - "{direction} is the way train {loco} should face"
        - can the shunter on address {loco} head {direction}
        - flick the reverser on {loco} to {direction}
    - with: {direction: reverse}
      say:
        - back (up;loco {loco})
        - engine {loco} overshot so have her go tender first
    - with: {direction: forward}
      say:
        - nose first for number {loco}
  set_points:
    - say:
        - (set|throw|change|flip) (points|turnout|switch) {turnout} (to|for) [the] {route}
        - (points|turnout) {turnout} {route}
        - "{route} (at|on) switch {turnout}"
        - line turnout {turnout} for the {route}
        - i need points {turnout} set {route}
        - (route|send) it {route} at turnout {turnout}
        - pull lever {turnout} to {route}
        - set the points to {route}
        - the goods is coming so blades {turnout} to {route}
        - "{route} road at number {turnout} please signalman"
        - can you bend the iron at {turnout} for the {route}
    - with: {route: diverging}
      say:
        - peel them off onto the spur at junction {turnout}
    - with: {route: straight}
      say:
        - junction {turnout} should carry them dead ahead
  play_sound:
    - say:
        - (sound|blow|ring) the {sound} on (loco|engine) {loco}
        - loco {loco} {sound}
        - give (me|us) [a] {sound} from train {loco}
        - "{sound} on number {loco}"
        - let's hear the {sound} on engine {loco}
        - (trigger|play) the {sound} for loco {loco}
        - make train {loco} do its {sound}
        - sound the {sound}
        - the kids want the {sound} off number {loco}
        - a good blast of {sound}, train {loco}
    - with: {sound: whistle}
      say:
        - toot toot from engine {loco}
    - with: {sound: horn}
      say:
        - have diesel {loco} give us a honk
    - with: {sound: bell}
      say:
        - can {loco} go ding ding
  track_power:
    - with: {on: true}
      say:
        - (turn|switch|put) (on;the track [power])
        - track power on
        - (energise|power up|liven up) the (layout|rails|track)
        - restore power to the rails
        - let's play trains, juice on
        - can we have some volts on the layout
        - wake the whole railway up
    - with: {on: false}
      say:
        - (turn|switch|shut) (off;the track [power])
        - track power off
        - (kill|cut) the (power|juice)
        - (isolate|power down) the layout
        - there's a short, make the rails dead
        - pile up at the junction, pull the plug on the lot
  get_block:
    - say:
        - is the {block} (clear|free|occupied|empty)
        - (is there|have i got) a train (in|at|on) the {block}
        - "{block} (occupancy|status)"
        - what's (in|on) the {block}
        - check the {block} (section|block)
        - has the train left the {block}
        - tell me whether the {block} is busy
        - is the block clear
        - anything lurking in the {block}
        - i'm about to send one through, is the {block} spoken for
        - "{block}, line clear or not"
        - what does the detector at the {block} reckon
        - did i leave something parked on the {block}
unrelated:
  - uncouple the (wagons|coaches)
  - (clean|solder) the track
  - turn the turntable
  - (oil|repaint|sell) loco {loco}
  - set the signal to red
  - how fast is loco {loco} going
  - switch on the {block} lamps
  - when's the next train to {@city}
  - lower the crossing gates
  - reprogram the decoder
  - couple loco {loco} to the coaches
  - which way are points {turnout} set
  - put the headlights on train {loco}
  - buy a return ticket to {@city}
  - track my parcel
  - glue some trees by the {block}
  - change the address of loco {loco}
  - how many loyalty points have i got
  - ring the doorbell
  - top up the smoke oil in engine {loco}
  - extend the {block} by a foot
  - turn the loft light off
