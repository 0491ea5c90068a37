version: 1
schemas:
  - name: job_run
    description: Cuts a queued job.
    parameters:
      type: object
      properties:
        job: {type: string, x-item: true}
        copies: {type: integer, minimum: 1, maximum: 50, default: 1}
      required: [job]
  - name: job_remove
    description: Deletes a job from the queue.
    parameters:
      type: object
      properties:
        job: {type: string, x-item: true}
      required: [job]
  - name: job_estimate
    parameters:
      type: object
      properties:
        job: {type: string, x-item: true}
      required: [job]
  - name: set_power
    parameters:
      type: object
      properties:
        percent: {type: integer, minimum: 1, maximum: 100}
      required: [percent]
  - name: material
    description: Loads a preset.
    parameters:
      type: object
      properties:
        stock:
          type: object
          properties:
            kind: {type: string, enum: [plywood, acrylic, mdf, leather, card]}
            thickness_mm: {type: number, minimum: 0.5, maximum: 12}
          required: [kind]
      required: [stock]
  - name: bed_move
    parameters:
      type: object
      properties:
        delta_mm: {type: number, minimum: -50, maximum: 50}
      required: [delta_mm]
  - name: air_assist
    parameters:
      type: object
      properties:
        enabled: {type: boolean}
      required: [enabled]
  - name: chiller_temp
    parameters: {type: object, properties: {}}
values:
  copies:
    suffixes: [' copies', ' times']
  percent:
    suffixes: ['%', ' percent']
  stock.kind:
    aliases: {plywood: [ply], acrylic: [perspex, plexiglass], card: [cardboard]}
    outside: [pvc, steel, glass, granite]
  stock.thickness_mm:
    suffixes: [' mm', ' mil', ' millimetre']
  delta_mm:
    suffixes: [' mm', ' millimetres']
tools:
  job_run:
    - say:
        - (cut|run|burn|start) {job}
        - (cut|make|run off) {copies} of {job}
        - send {job} to the laser
        - i want {job} cut
        - (fire|kick) off {job}
        - do {job} next
        - go ahead with {job}
        - engrave {job}
        - sheet's in, zap {job}
        - let's have {copies} of {job} for the craft fair
        - "{job} can go under the beam now"
        - would you blast out {job}
        - time to etch {job}
  job_remove:
    - say:
        - (delete|remove|drop|bin) {job}
        - take {job} (off|out of) the queue
        - (cross|strike) out {job}
        - get rid of {job}
        - dequeue {job}
        - i want {job} off the list
        - clear {job} from the queue
        - throw away {job}
        - customer's pulled out so ditch {job}
        - "{job} was a mistake, lose it"
        - we can do without {job} in the line up
        - chuck {job} off the to do pile
        - could you axe {job}
  job_estimate:
    - say:
        - how long (will|would|does) {job} take
        - (time|estimate) for {job}
        - what's the (run|cut) time (on|of) {job}
        - is {job} a long one
        - estimate {job}
        - how many minutes for {job}
        - tell me the duration of {job}
        - work out the time for {job}
        - am i in for a long wait with {job}
        - ballpark me {job}, time wise
        - "{job}, how much machine time is that"
        - i've a bus to catch, what's {job} going to run to in minutes
        - how quick is {job}
  set_power:
    - say:
        - (set|put|dial) the (power|laser|beam) (to|at) {percent}
        - power {percent}
        - (cut|burn) at {percent}
        - "{percent} power"
        - (drop|raise) the tube to {percent}
        - i want {percent} on the laser
        - use {percent} strength
        - change the power
        - it's scorching the edges, ease the beam to {percent}
        - "{percent} oomph"
        - can the tube give me {percent}
        - let it have {percent} of the juice
        - wattage wants to be {percent} for this
  material:
    - say:
        - (set up|configure) for [{stock.thickness_mm}] {stock.kind}
        - material [{stock.thickness_mm}] {stock.kind}
        - i'm (cutting|using) {stock.thickness_mm} {stock.kind}
        - (load|use) the {stock.kind} (preset|settings)
        - switch to {stock.kind} {stock.thickness_mm} thick
        - i need the profile for {stock.kind}
        - change the stock to {stock.kind}
        - change the material
        - there's a sheet of {stock.kind} on the bed, adjust to suit
        - "{stock.thickness_mm} {stock.kind} going in"
        - today's board is {stock.kind} so use the right recipe
        - can you dial it in for {stock.kind}, {stock.thickness_mm}
        - swapping over to {stock.kind} now
  bed_move:
    - say:
        - (raise|lower|lift|drop) the (bed|table) [by] {delta_mm}
        - (bed|table) (up|down) {delta_mm}
        - (bring|take|move) the bed (up|down) by {delta_mm}
        - "{delta_mm} (higher|lower)"
        - z (up|down) {delta_mm}
        - i need the honeycomb {delta_mm} (higher|lower)
        - jog the table (up|down) {delta_mm}
        - move the bed (up|down)
        - it's out of focus, platform up {delta_mm}
        - sink the work down {delta_mm} for me
        - "{delta_mm} lower and the box will fit"
        - can the grid come up {delta_mm}
        - hoick the deck up by {delta_mm}
  air_assist:
    - with: {enabled: true}
      say:
        - (turn|switch|put) (on;the air [assist])
        - air [assist] on
        - (enable|start) the air assist
        - blow air on the cut
        - it's flaring, get the blower on it
        - some compressed air at the nozzle please
        - can i have the little jet blowing
    - with: {enabled: false}
      say:
        - (turn|switch|shut) (off;the air [assist])
        - air [assist] off
        - (disable|stop|kill) the air assist
        - cut the air supply
        - lose the puffer, it's scattering the bits
        - we can engrave without the airflow
  chiller_temp:
    - say:
        - what's the (chiller|coolant|water) (at|temperature)
        - how (hot|warm) is the (tube|water)
        - chiller (check|reading)
        - is the tube (overheating|cool enough)
        - (read|check) the coolant temp
        - has the water cooled down
        - give me the chiller temperature
        - is the cooling ok
        - how toasty is the cooling loop
        - been running all day, what's the water up to
        - degrees on the cooler
        - i'd better know how hot the coolant's got
        - is the chiller keeping up
unrelated:
  - (resize|mirror|rename|redraw) {job}
  - clean the (lens|mirrors)
  - open the lid
  - order more {stock.kind}
  - undo that cut
  - what power is it on
  - (sand|glue|paint) the pieces
  - align the beam
  - who queued {job}
  - start the dust extractor
  - top up the chiller
  - set the water to eighteen degrees
  - move {job} to the front of the queue
  - how much would {job} cost
  - turn on the air conditioning
  - slow the head down
  - where's the laser pointer
  - how much {stock.kind} is in the rack
  - scrape the honeycomb clean
  - pause the cut
  - send {job} to the 3d printer
  - home the gantry
