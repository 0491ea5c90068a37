version: 1
schemas:
  - name: VentSetStage
    description: Minimum ventilation stage.
    parameters:
      type: object
      properties:
        house: {type: string, enum: [farrowing, nursery, finisher, all]}
        stage: {type: integer, minimum: 0, maximum: 8}
      required: [house, stage]
  - name: HeatOffset
    description: Shifts the temperature curve.
    parameters:
      type: object
      properties:
        house: {type: string, enum: [farrowing, nursery, finisher, all]}
        offset: {type: number, minimum: -4, maximum: 4}
      required: [house, offset]
  - name: CurtainMove
    description: Side curtains.
    parameters:
      type: object
      properties:
        side: {type: string, enum: [north, south]}
        action: {type: string, enum: [raise, lower]}
      required: [side, action]
  - name: FeedLineStart
    parameters:
      type: object
      properties:
        line: {type: integer, minimum: 1, maximum: 8}
      required: [line]
  - name: FeedLineStop
    parameters:
      type: object
      properties:
        line: {type: integer, minimum: 1, maximum: 8}
      required: [line]
  - name: FeedTimeAdd
    description: Adds a daily feeding.
    parameters:
      type: object
      properties:
        hour: {type: integer, minimum: 0, maximum: 23}
        minute: {type: integer, minimum: 0, maximum: 59}
      required: [hour, minute]
  - name: FeedTimeRemove
    description: Deletes a daily feeding.
    parameters:
      type: object
      properties:
        hour: {type: integer, minimum: 0, maximum: 23}
        minute: {type: integer, minimum: 0, maximum: 59}
      required: [hour, minute]
  - name: MisterRun
    description: Foggers/sprinklers for cooling.
    parameters:
      type: object
      properties:
        minutes: {type: integer, minimum: 0, maximum: 30}
        seconds: {type: integer, minimum: 0, maximum: 59}
      required: [minutes]
  - name: SiloWeight
    parameters:
      type: object
      properties:
        silo: {type: string, enum: [starter, sow, finishing]}
      required: [silo]
  - name: AirQuality
    parameters:
      type: object
      properties:
        gas: {type: string, enum: [ammonia, co2, humidity]}
      required: [gas]
  - name: LogLosses
    description: Mortality record.
    parameters:
      type: object
      properties:
        count: {type: integer, minimum: 1, maximum: 50}
        pen: {type: integer, minimum: 1, maximum: 60}
      required: [count, pen]
  - name: LogTreatment
    parameters:
      type: object
      properties:
        pen: {type: integer, minimum: 1, maximum: 60}
        medicine: {type: string, minLength: 1, maxLength: 40}
        ml: {type: number, minimum: 0.5, maximum: 50}
      required: [pen, medicine]
  - name: BookCollection
    description: Haulier pickup.
    parameters:
      type: object
      properties:
        head: {type: integer, minimum: 10, maximum: 240}
        pickup: {type: string, format: date-time}
      required: [head, pickup]
  - name: AlarmArm
    description: Arms/disarms the dial-out alarm.
    parameters:
      type: object
      properties:
        mode: {type: string, enum: [arm, disarm]}
      required: [mode]
values:
  house:
    aliases: {nursery: [weaner], finisher: [grower], all: [every]}
    outside: [lambing, calf, machine]
  stage:
    suffixes: ['']
  offset:
    suffixes: [' degrees', '']
  side:
    outside: [east, west, roof]
  line:
    suffixes: ['']
  silo:
    aliases: {starter: [creep]}
    outside: [layer, dairy, cement]
  gas:
    aliases: {co2: [carbon dioxide], humidity: [damp]}
    outside: [methane, dust, smoke]
  count:
    suffixes: ['']
  pen:
    suffixes: ['']
  medicine:
    samples:
      - penicillin
      - iron
      - wormer
      - electrolytes
      - meloxicam
      - vitamin e
  ml:
    suffixes: [' ml', ' mils']
  head:
    suffixes: [' head', ' pigs']
tools:
  VentSetStage:
    - say:
        - (set|put|run) {house} (house|shed|room) (fans|ventilation) (to|on|at) stage {stage}
        - "{house} (vent|fans) stage {stage}"
        - stage {stage} (in|for) {house} (house|shed)
        - step {house} room fans (up|down) to {stage}
        - i want ventilation level {stage} in {house} house
        - (air|extraction) to {stage} in {house} shed
        - take {house} house to fan stage {stage}
        - set the ventilation to stage {stage}
        - it's stuffy in {house} shed, blowers on {stage}
        - "{stage} is the notch for the extractors in {house} building"
        - can {house} unit breathe at step {stage}
  HeatOffset:
    - say:
        - make {house} (house|room) {offset} (warmer|cooler|colder)
        - "{house} (house|shed) (up|down) {offset}"
        - (raise|lower|lift|drop) the curve in {house} house by {offset}
        - (warm|cool) {house} room by {offset}
        - "{offset} (warmer|cooler) in {house} shed"
        - i need {house} house {offset} (higher|lower)
        - knock {offset} off {house} room
        - turn {house} house (up|down)
        - they're huddling in {house} shed, give them {offset} more
        - "{offset} less heat for {house} building"
        - could {house} unit run {offset} warmer
  CurtainMove:
    - say:
        - "{action} the {side} (curtain|blind|side sheet)"
        - "{side} curtain {action}"
        - "{action} the curtain"
        - "{side} side flap, {action} it"
    - with: {action: raise}
      say:
        - (wind|winch|pull|roll) (up;the {side} curtain)
        - "{side} curtain up"
        - i want the {side} sheet lifted
        - hoist the tarp on the {side} wall
    - with: {action: lower}
      say:
        - (wind|let|roll) (down;the {side} curtain)
        - "{side} curtain down"
        - drop the {side} sheet
        - wind's changed, the {side} canvas wants letting down
  FeedLineStart:
    - say:
        - (start|run|charge) feed line {line}
        - (turn|switch) (on;feeder {line})
        - (feeder|line) {line} on
        - send feed down line {line}
        - get chain {line} (going|moving)
        - fill the (pans|troughs) on line {line}
        - i need feeder {line} running
        - start the feed line
        - they're squealing for grub, set auger {line} turning
        - number {line} can start dishing out meal
        - let's have pellets flowing on {line}
  FeedLineStop:
    - say:
        - (stop|halt|kill) feed line {line}
        - (turn|switch|shut) (off;feeder {line})
        - (feeder|line) {line} off
        - cut the feed to line {line}
        - shut down chain {line}
        - i need feeder {line} stopped
        - pause the feed on {line}
        - stop the feed line
        - auger {line} is spilling everywhere, knock it off
        - that's enough meal down number {line}
        - can conveyor {line} have a rest
  FeedTimeAdd:
    - say:
        - (add|schedule|set up) a (feed|feeding) at {hour}
        - feed (them|the pigs) at {hour}
        - (extra|another) feed at {hour}
        - put {hour} on the feed schedule
        - at {hour} drop a feed
        - i want a feeding at {hour}
        - (slot|pencil) in a meal for {hour}
        - add a feed time
        - they're losing condition so give them a meal at {hour} too
        - "{hour} should be a grub time as well"
        - can the rota gain a trough fill at {hour}
  FeedTimeRemove:
    - say:
        - (remove|delete|cancel|drop) the (feed|feeding) at {hour}
        - take {hour} off the feed schedule
        - (cross|strike) out the feed at {hour}
        - (scrap|lose|cut) the {hour} feed
        - get rid of the {hour} feeding
        - i want the {hour} feed taken off
        - clear the meal set for {hour}
        - remove a feed time
        - they're getting fat, do away with the meal at {hour}
        - "{hour} can come off the grub rota"
        - axe the trough fill we do at {hour}
  MisterRun:
    - say:
        - (mist|fog|spray|sprinkle) [them|the pens] for {minutes}
        - run the (misters|foggers) for {minutes}
        - "{minutes} of (misting|fog)"
        - give them {minutes} of spray
        - misters on for {minutes}
        - i want the foggers going for {minutes}
        - wet them down for {minutes}
        - run the misters
        - they're panting, give them a shower for {minutes}
        - "{minutes} of drizzle over the hogs"
        - can the cooling nozzles spit for {minutes}
  SiloWeight:
    - say:
        - how much (is|feed is) left in the {silo} (silo|bin)
        - what's the {silo} bin (at|weighing)
        - "{silo} silo (level|weight)"
        - is the {silo} bin (low|nearly empty)
        - check the {silo} feed
        - have we enough {silo} ration
        - read the load cells on the {silo} silo
        - how much feed is left
        - how many tonnes are sitting in the {silo} tower
        - mill's on the phone, how are we off for {silo} meal
        - "{silo} hopper, much in it"
  AirQuality:
    - say:
        - what's the {gas} (at|level|reading)
        - (check|read|measure) the {gas}
        - is the {gas} (high|ok|up)
        - "{gas} (reading|level)"
        - how bad is the {gas}
        - give me the {gas} figure
        - has the {gas} come down
        - read the sensor
        - my eyes are stinging, what's the sniffer say for {gas}
        - how thick is the {gas} in there
        - "{gas} numbers for the shed please"
  LogLosses:
    - say:
        - (i|we) lost {count} in pen {pen}
        - (log|record|enter) {count} (dead|deaths|losses) (in|for) pen {pen}
        - pen {pen} {count} dead
        - "{count} (mortalities|culls) pen {pen}"
        - i (found|pulled) {count} dead in pen {pen}
        - put down {count} losses against pen {pen}
        - mortality for pen {pen} is {count}
        - log a loss in pen {pen}
        - sad morning, {count} gone in pen {pen}
        - pen {pen} had {count} die overnight, book it
        - "{count} for the knacker out of sty {pen}"
  LogTreatment:
    - say:
        - i (treated|dosed|injected|jabbed) pen {pen} with {medicine}
        - (log|record) [{ml} of] {medicine} for pen {pen}
        - pen {pen} (had|got) {ml} of {medicine}
        - i gave pen {pen} {ml} of {medicine}
        - treatment pen {pen} {medicine}
        - enter {medicine} in the medicine book for pen {pen}
        - "{medicine} {ml} given to pen {pen}"
        - log a treatment for pen {pen}
        - just been round sty {pen} with the needle, {medicine}
        - "{ml} of {medicine} went into the lot in {pen}"
        - the drug record needs {medicine} against pen {pen}
  BookCollection:
    - say:
        - (book|arrange|schedule) (a lorry|a truck|collection) for {head} on {pickup}
        - "{head} to go on {pickup}"
        - (ship|send off|load out) {head} on {pickup}
        - i need {head} picked up on {pickup}
        - on {pickup} get a wagon for {head}
        - collection {pickup} {head}
        - line up haulage on {pickup} for {head}
        - book a collection for {head}
        - we've {head} fit for the abattoir, get them fetched on {pickup}
        - "{pickup} is when the haulier should come for {head}"
        - can a stock trailer take {head} away on {pickup}
  AlarmArm:
    - say:
        - "{mode} the (alarm|dialler|barn alarm)"
        - alarm {mode}
        - would you {mode} the call out box
    - with: {mode: arm}
      say:
        - (set|enable|activate) the alarm
        - (turn|switch|put) (on;the alarm)
        - i want the dialler armed
        - i'm off home so have it phone me about faults
    - with: {mode: disarm}
      say:
        - (unset|disable|deactivate) the alarm
        - (turn|switch) (off;the alarm)
        - i want the dialler disarmed
        - we're pressure washing, stand the warning system down
unrelated:
  - (wash|disinfect|bed) pen {pen}
  - weigh the pigs in pen {pen}
  - order more {silo} feed
  - cancel the collection
  - pump out the slurry
  - is the alarm set
  - call the vet
  - move pen {pen} to the yard
  - fix the drinker
  - start the generator
  - erase the medicine book
  - what's the pig price
  - turn on the heat lamp over the piglets
  - how many pigs are in pen {pen}
  - fill the {silo} silo
  - grease feed line {line}
  - when is the next feed
  - tag the new litter
  - wash the lorry
  - set my alarm clock
  - how much water have they drunk
  - order more {medicine}
  - mend the {side} curtain
  - which sows are due this week
