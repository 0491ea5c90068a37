version: 1
schemas:
  - name: set_spindle_speed
    description: Set the drill press's speed.
    parameters:
      type: object
      properties:
        rpm: {type: integer, minimum: 100, maximum: 3500, description: Revolutions per minute}
      required: [rpm]
  - name: set_hole
    description: Set the depth stop, and the bit size if wanted.
    parameters:
      type: object
      properties:
        depth_mm: {type: number, minimum: 0.5, maximum: 80, description: Hole depth in millimetres}
        bit_mm: {type: number, minimum: 1, maximum: 25, description: Bit diameter in millimetres}
      required: [depth_mm]
  - name: switch_accessory
    description: Switch an attachment on or off.
    parameters:
      type: object
      properties:
        accessory: {type: string, enum: [laser, work_light, dust_extractor, coolant], description: Which attachment}
        enabled: {type: boolean, description: True for on}
      required: [accessory, enabled]
  - name: tilt_table
    description: Tilt the work table.
    parameters:
      type: object
      properties:
        angle: {type: integer, minimum: -45, maximum: 45, description: 'Degrees from level, negative is to the left'}
      required: [angle]
  - name: stop_motor
    description: Brake the spindle.
    parameters: {type: object, properties: {}, required: []}
rules:
  tool: (drill|drill press|spindle)
values:
  rpm:
    suffixes: [' rpm', ' revs', ""]
  depth_mm:
    suffixes: [' millimetres', ' mm', ' mil']
  bit_mm:
    suffixes: [' millimetres', ' mm', ' mil']
  accessory:
    aliases: {laser: [crosshair], work_light: [lamp], dust_extractor: [vacuum], coolant: [cutting fluid]}
    outside: [radio, heater, compressor, welder, kettle, grinder]
  angle:
    suffixes: [' degrees', ""]
tools:
  set_spindle_speed:
    - say:
        - (set|change|put) the (speed|spindle) (to|at) {rpm}
        - (speed|spindle) {rpm}
        - "{rpm} on the <tool>"
        - (run|spin) the (<tool>|bit) at {rpm}
        - (slow down|speed up|wind it up) to {rpm}
        - i (want|need) a speed of {rpm}
        - this bit (wants|needs) to turn at {rpm}
        - give me {rpm} at the chuck
        - (change|adjust) the [spindle] speed
        - it's steel so drop her to {rpm}
        - "{rpm} is what the chart says for this forstner"
        - can the chuck whizz round at {rpm}
        - the wood's burning, try {rpm}
        - have the pillar drill turning {rpm}
  set_hole:
    - say:
        - set the depth [stop] (to|at) {depth_mm} [with a bit of {bit_mm}]
        - depth {depth_mm} [(bit|diameter) {bit_mm}]
        - "{depth_mm} deep [{bit_mm} wide]"
        - (bit|diameter) {bit_mm} depth {depth_mm}
        - i (want|need) (the hole|holes) [{bit_mm} across and] {depth_mm} deep
        - (limit|stop) the (plunge|travel) at {depth_mm}
        - the hole should go {depth_mm} (in|down)
        - make it {depth_mm} deep [with a diameter of {bit_mm}]
        - (set|adjust) the depth stop
        - the bit is {bit_mm} [wide]
        - these are for dowels so only sink {depth_mm}
        - "{depth_mm} into the oak using the {bit_mm} twist"
        - can it bottom out at {depth_mm}
        - blind hole, {depth_mm}
        - let the quill bite {depth_mm} and that's all
  switch_accessory:
    - with: {enabled: true}
      say:
        - (turn|switch|put) (on;the {accessory})
        - "{accessory} on"
        - (start|enable|fire up) the {accessory}
        - i (need|could use) the {accessory}
        - (turn|switch) it on
        - this job calls for the {accessory}
    - with: {enabled: false}
      say:
        - (turn|switch|shut) (off;the {accessory})
        - "{accessory} off"
        - (kill|cut|disable) the {accessory}
        - i'm (done|finished) with the {accessory}
        - that's enough of the {accessory}
    - with: {enabled: true, accessory: work_light}
      say:
        - can't see my pencil mark, light it up
    - with: {enabled: true, accessory: dust_extractor}
      say:
        - suck up these shavings
    - with: {enabled: false, accessory: laser}
      say:
        - lose the red dot, it's in my eyes
  tilt_table:
    - say:
        - (tilt|angle|set|swing) the table to {angle}
        - table (angle|tilt) {angle}
        - "{angle} (on the table|of table tilt)"
        - i (need|want) the table at {angle}
        - (bevel|lean) the (table|work) to {angle}
        - the table should sit at {angle}
        - give me a tilt of {angle}
        - (tilt|angle) the table
        - chair legs splay so cant the bed to {angle}
        - "{angle} on the platform please"
        - can the work rest lean at {angle}
        - slant the deck over to {angle}
        - the drawing shows {angle} so tip the plate to match
  stop_motor:
    - say:
        - (stop|halt|brake) the (<tool>|motor)
        - (motor|<tool>) (off|stop)
        - (kill|cut) the (motor|power)
        - (turn|switch|shut) (off;the (<tool>|motor))
        - emergency stop
        - stop (drilling|spinning)
        - i (need|want) the <tool> stopped
        - the bit (is jammed|has caught) stop it
        - power down the (machine|<tool>)
        - whoa it has grabbed the work, kill it
        - my sleeve's caught, shut it down
        - hole's through, you can wind down
        - can the chuck quit turning
        - that's me done boring, rest the machine
unrelated:
  - (sharpen|order|find) (a|the) drill bit
  - pass me the (hammer|clamp|pencil)
  - what's {depth_mm} in inches
  - when is the fire drill
  - (set|lay) the table for dinner
  - (start|stop) the (lathe|bandsaw)
  - which glue is best for oak
  - who borrowed the {accessory}
  - empty the dust bag
  - where's the chuck key
  - charge the cordless drill
  - tighten the vice
  - raise the table saw blade
  - how fast is the spindle going
  - change the drive belt
  - top up the coolant
  - fill the hole with putty
  - sand the table
  - measure this plank
  - what size pilot hole does this screw need
