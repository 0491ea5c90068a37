version: 1
schemas:
  - name: line_start
    description: Starts a section of the line.
    parameters:
      type: object
      properties:
        section: {type: string, enum: [rinser, filler, capper, labeller, palletiser]}
      required: [section]
  - name: line_stop
    parameters:
      type: object
      properties:
        section: {type: string, enum: [rinser, filler, capper, labeller, palletiser]}
      required: [section]
  - name: line_state
    description: Reports whether a section is running, starved or blocked.
    parameters:
      type: object
      properties:
        section: {type: string, enum: [rinser, filler, capper, labeller, palletiser]}
      required: [section]
  - name: line_rate
    description: Bottles per minute (BPM).
    parameters:
      type: object
      properties:
        bpm: {type: integer, minimum: 20, maximum: 600}
      required: [bpm]
  - name: filler_trim
    description: Fill volume correction, signed.
    parameters:
      type: object
      properties:
        delta_ml: {type: number, minimum: -10, maximum: 10}
      required: [delta_ml]
  - name: guide_move
    description: Moves the guide rails.
    parameters:
      type: object
      properties:
        direction: {type: string, enum: [in, out]}
        mm: {type: integer, minimum: 1, maximum: 50}
      required: [direction, mm]
  - name: coder_lot
    description: Lot code printed on the cap.
    parameters:
      type: object
      properties:
        code: {type: string, minLength: 1, maxLength: 20}
      required: [code]
  - name: coder_best_before
    parameters:
      type: object
      properties:
        date: {type: string, format: date}
      required: [date]
  - name: recipe_load
    description: Changeover.
    parameters:
      type: object
      properties:
        product: {type: string, enum: [still, sparkling, lemonade, cola, tonic]}
        size: {type: string, enum: [small, regular, family]}
      required: [product]
  - name: cip_schedule
    description: Clean in place.
    parameters:
      type: object
      properties:
        start: {type: string, format: time}
      required: [start]
  - name: cip_cancel
    parameters: {type: object, properties: {}}
  - name: downtime_log
    parameters:
      type: object
      properties:
        duration: {type: string, format: duration}
        cause: {type: string, enum: [jam, changeover, no_bottles, breakdown, meal_break]}
      required: [duration, cause]
  - name: count_get
    parameters:
      type: object
      properties:
        counter: {type: string, enum: [good, rejects, cases, pallets]}
      required: [counter]
  - name: count_reset
    description: Zeroes a counter.
    parameters:
      type: object
      properties:
        counter: {type: string, enum: [good, rejects, cases, pallets]}
      required: [counter]
  - name: andon_call
    description: Calls for help.
    parameters:
      type: object
      properties:
        team: {type: string, enum: [maintenance, quality, supervisor, materials]}
      required: [team]
values:
  section:
    aliases: {labeller: [labeler], palletiser: [palletizer]}
    outside: [boiler, forklift, compressor, mixer]
  bpm:
    suffixes: [' bottles a minute', ' bpm', '']
  delta_ml:
    suffixes: [' ml', ' mils']
  mm:
    suffixes: [' mm', ' millimetres']
  code:
    samples:
      - (alpha|bravo|delta|kilo) (12|47|305|88)
      - (L|B|X)(204|771|9053)
  product:
    aliases: {sparkling: [fizzy]}
    outside: [milk, beer, ketchup, shampoo]
  size:
    aliases: {regular: [standard], family: [large]}
    outside: [keg, miniature, magnum]
  cause:
    aliases: {jam: [blockage], no_bottles: [bottle shortage]}
    outside: [training, audit, fire drill]
  counter:
    aliases: {good: [output], rejects: [scrap], cases: [boxes]}
    outside: [labels, staff, trucks]
  team:
    aliases: {maintenance: [fitter, mechanic], quality: [QA], supervisor: [team lead]}
    outside: [security, payroll, catering]
tools:
  line_start:
    - say:
        - (start|run|restart|fire up) the {section}
        - start (up;the {section})
        - (turn|switch) (on;the {section})
        - "{section} (on|go|start)"
        - get the {section} (going|moving|running)
        - bring the {section} (online|back up)
        - i need the {section} running
        - start the machine
        - jam's cleared, let the {section} rip
        - "{section} can roll again"
    - with: {section: capper}
      say:
        - wake up the machine that screws the tops on
  line_stop:
    - say:
        - (stop|halt|pause|kill) the {section}
        - shut (down;the {section})
        - (turn|switch) (off;the {section})
        - "{section} (off|stop)"
        - take the {section} (offline|down)
        - bring the {section} to a stop
        - i need the {section} stopped
        - stop the machine
        - glass everywhere, knock the {section} off
        - whoa on the {section}
    - with: {section: labeller}
      say:
        - the sticker machine's chewing them up so park it
  line_state:
    - say:
        - is the {section} (running|stopped|down|jammed)
        - what's (up|wrong) with the {section}
        - "{section} status"
        - has the {section} (stopped|restarted|faulted)
        - why is the {section} down
        - check [on] the {section}
        - what state is the {section} in
        - is it running
        - how's the {section} behaving
        - "{section}, alive or dead"
        - nothing's coming through, is the {section} starved
  line_rate:
    - say:
        - (run|set) the line (at|to) {bpm}
        - line speed {bpm}
        - (ramp|wind|take) (it|the line) up to {bpm}
        - (slow|throttle) (it|the line) down to {bpm}
        - i want {bpm} off the line
        - rate {bpm}
        - (hold|pace) production at {bpm}
        - change the line speed
        - we're behind so crack on at {bpm}
        - "{bpm} is plenty for this run"
        - could the whole lot tick along at {bpm}
  filler_trim:
    - say:
        - fill (up|down) [by] {delta_ml}
        - put {delta_ml} (more|less) in each bottle
        - (raise|lower|increase|reduce) the fill by {delta_ml}
        - (take|shave) {delta_ml} off the fill
        - add {delta_ml} to the fill
        - trim the dose (up|down) {delta_ml}
        - i need the fill {delta_ml} (higher|lower)
        - trim the fill (up|down)
        - they're coming out shy, squirt in {delta_ml} extra
        - "{delta_ml} less a bottle, we're giving it away"
        - can the pour come down {delta_ml}
  guide_move:
    - say:
        - (move|bring|wind) the (rails|guides) {direction} [by] {mm}
        - (rails|guides) {direction} {mm}
        - "{mm} {direction} on the guides"
        - move the rails {direction}
        - side bars want to come {direction} {mm}
    - with: {direction: in}
      say:
        - (narrow|tighten|close up) the (rails|lane) by {mm}
        - make the lane {mm} narrower
        - bottles are wobbling so pinch the track {mm}
    - with: {direction: out}
      say:
        - (widen|open up) the (rails|lane) by {mm}
        - make the lane {mm} wider
        - "{mm} more elbow room between the fences"
  coder_lot:
    - say:
        - (set|change) the (lot|batch) code to {code}
        - (lot|batch) [code] {code}
        - (print|stamp|code) {code} on the caps
        - put {code} in the coder
        - start (lot|batch) {code}
        - i need the inkjet to say {code}
        - use {code} as the lot number
        - change the lot code
        - "{code} is the new batch, get it on the lids"
        - the caps should read {code} from here
        - punch {code} into the lot printer
  coder_best_before:
    - say:
        - (set|change) the (best before|expiry|use by) [date] to {date}
        - best before {date}
        - (print|stamp|code) an expiry of {date}
        - date them for {date}
        - make the BBE {date}
        - i want them expiring on {date}
        - roll the date code to {date}
        - set the best before
        - this lot keeps till {date} so mark them that way
        - sell by, {date}
        - can the shelf life stamp say {date}
  recipe_load:
    - say:
        - (change over|switch) to [{size}] {product}
        - (load|call up|select) the {product} recipe
        - "{product} {size} next"
        - set the line up for {product} [in {size}]
        - we're running [{size}] {product} now
        - i need the settings for {product}
        - changeover {product}
        - load a recipe
        - "{product} is up, dial everything in"
        - planning wants {size} {product} so rig for that
        - flip us onto {product}
  cip_schedule:
    - say:
        - (schedule|book|set) (the CIP|a clean|the washdown) for {start}
        - CIP at {start}
        - (sanitise|flush|clean) the filler at {start}
        - at {start} start the clean in place
        - i want the caustic cycle at {start}
        - run the clean at {start}
        - move the CIP to {start}
        - schedule a clean
        - pipes need a scrub at {start}
        - at {start} give her insides a good sluice
        - pencil in the sanitation for {start}
  cip_cancel:
    - say:
        - (cancel|scrap|call off|drop) the (CIP|clean|washdown)
        - take the (CIP|clean) off the schedule
        - unschedule the clean
        - (delete|clear|remove) the planned clean
        - i want the CIP cancelled
        - cross out the washdown
        - skip the booked clean
        - bin the CIP booking
        - we're running through so ditch the wash
        - that pipe flush we booked, pull it
        - sack off the sanitation
  downtime_log:
    - say:
        - (log|record|book) {duration} of downtime (for|as) {cause}
        - we (were down|stood|were stopped) for {duration} (with|on) a {cause}
        - we lost {duration} to a {cause}
        - downtime {cause} {duration}
        - put {duration} against {cause}
        - "{cause} cost us {duration}"
        - code {duration} as {cause}
        - log downtime for a {cause}
        - "{duration} twiddling our thumbs thanks to a {cause}"
        - chalk the stoppage up to {cause}, {duration}
        - for the OEE sheet, dead for {duration}, {cause}
  count_get:
    - say:
        - how many {counter} (so far|have we done|this shift)
        - what's the {counter} count [at]
        - "{counter} (count|total|tally)"
        - (read|give) me the {counter} (number|counter)
        - where are we on {counter}
        - check the {counter} figure
        - i need the shift's {counter}
        - read the counter
        - boss is asking for the score on {counter}
        - "{counter}, what are we up to"
    - with: {counter: rejects}
      say:
        - how many duds got kicked off
  count_reset:
    - say:
        - (reset|zero|clear|wipe) the {counter} (count|counter|tally)
        - "{counter} counter to zero"
        - zero out {counter}
        - start the {counter} count (again|from scratch)
        - put the {counter} tally back to nothing
        - i want the {counter} counter cleared
        - "{counter} reset"
        - reset the counter
        - new shift, clean slate on {counter}
        - "{counter} needs to read nought"
        - can you blank the clicker for {counter}
  andon_call:
    - say:
        - (call|page|get|fetch|summon) {team}
        - i need {team} (here|on the line)
        - send {team} (over|down)
        - pull the andon for {team}
        - "{team} to the line"
        - (radio|buzz) for {team}
        - ask {team} to come
        - call for help
        - give {team} a shout would you
    - with: {team: maintenance}
      say:
        - something's snapped, I need a bloke with a spanner
    - with: {team: supervisor}
      say:
        - drag the gaffer down here
unrelated:
  - (grease|strip down|replace) the {section}
  - clear the jam in the {section}
  - order more (caps|labels|preforms)
  - bypass the guard door
  - recall lot {code}
  - undo the counter reset
  - what speed is the line at
  - taste the {product}
  - clock me out
  - print the shift report
  - open the dock door
  - delete the {product} recipe
  - start the shrink wrapper
  - fill my water bottle
  - put more glue in the labeller
  - stop the extractor fan
  - turn the carbonation up
  - tighten the cap torque
  - get me an outside line
  - count the petty cash
  - mop under the {section}
  - load the lorry with {product}
  - when's the CIP booked for
  - print me a name label
