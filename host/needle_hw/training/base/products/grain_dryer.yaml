version: 1
schemas:
  - name: burner
    parameters:
      type: object
      properties:
        state: {type: string, enum: ['on', 'off']}
      required: [state]
  - name: target_moisture
    parameters:
      type: object
      properties:
        percent: {type: number, minimum: 8, maximum: 20}
      required: [percent]
  - name: auger_start
    description: Starts a conveyor (auger/leg).
    parameters:
      type: object
      properties:
        auger: {type: string, enum: [intake, wet, discharge]}
      required: [auger]
  - name: auger_stop
    parameters:
      type: object
      properties:
        auger: {type: string, enum: [intake, wet, discharge]}
      required: [auger]
  - name: aerate
    description: Blows a bin.
    parameters:
      type: object
      properties:
        bin: {type: integer, minimum: 1, maximum: 12}
        hours: {type: integer, minimum: 0, maximum: 48}
        minutes: {type: integer, minimum: 0, maximum: 59}
      required: [bin, hours]
  - name: bin_reading
    parameters:
      type: object
      properties:
        bin: {type: integer, minimum: 1, maximum: 12}
        measure: {type: string, enum: [moisture, temperature, fill]}
      required: [bin, measure]
  - name: log_load
    description: Books in a trailer load.
    parameters:
      type: object
      properties:
        crop: {type: string, enum: [wheat, barley, oats, maize, rapeseed]}
        tonnes: {type: number, minimum: 0.5, maximum: 40}
      required: [crop, tonnes]
  - name: shutdown_later
    parameters:
      type: object
      properties:
        delay_minutes: {type: integer, minimum: 5, maximum: 720}
      required: [delay_minutes]
values:
  percent:
    suffixes: ['%', ' percent', '']
  auger:
    aliases: {intake: [pit], discharge: [unload]}
    outside: [sweep, feed mill, bagging]
  bin:
    suffixes: ['']
  measure:
    aliases: {temperature: [temp], fill: [level]}
    outside: [protein, weevils, bushel weight]
  crop:
    aliases: {maize: [corn], rapeseed: [canola]}
    outside: [potatoes, hay, beet, rice]
  tonnes:
    suffixes: [' tonnes', ' tons']
tools:
  burner:
    - say:
        - (turn|switch) ({state};the burner)
        - (burner|heat|flame) {state}
        - i want the burner {state}
        - "{state} with the furnace"
    - with: {state: on}
      say:
        - (light|ignite|fire up|spark up) the burner
        - get the heat going
        - start the burner
        - it's coming in sopping so put some fire under it
        - can we have the gas roaring
    - with: {state: off}
      say:
        - (kill|cut|douse|put out) the (burner|flame)
        - shut the heat down
        - stop the burner
        - I smell scorching, snuff it
        - that's enough cooking, lose the flame
  target_moisture:
    - say:
        - dry (it|the grain|this batch) [down] to {percent}
        - (target|aim for) {percent} [moisture]
        - (set|change) the moisture target to {percent}
        - take the (wheat|corn|barley) down to {percent}
        - moisture setpoint {percent}
        - i want it coming out at {percent}
        - finish at {percent} moisture
        - set the target moisture
        - the mill wants it at {percent} so dry to that
        - "{percent} and call it fit"
        - could we cook this lot down to {percent}
        - I need it leaving the tower at {percent}
        - wetness goal {percent}
  auger_start:
    - say:
        - (start|run|fire up) the {auger} (auger|conveyor|leg)
        - (turn|switch) (on;the {auger} auger)
        - "{auger} auger on"
        - get the {auger} conveyor (moving|turning)
        - i need the {auger} auger running
        - (kick|set) the {auger} leg going
        - engage the {auger} auger
        - start the auger
        - trailer's tipping so wind up the {auger} screw
        - "{auger} worm, away you go"
        - can we get grain shifting on the {auger}
        - time the {auger} elevator earned its keep
        - spin the {auger} flighting
  auger_stop:
    - say:
        - (stop|halt|kill) the {auger} (auger|conveyor|leg)
        - (turn|switch|shut) (off;the {auger} auger)
        - "{auger} auger off"
        - shut down the {auger} conveyor
        - i need the {auger} auger stopped
        - cut the {auger} leg
        - disengage the {auger} auger
        - stop the auger
        - it's spilling everywhere, whoa on the {auger}
        - the {auger} screw is running empty so rest it
        - could you knock the {auger} elevator on the head
        - "{auger} worm, that'll do"
        - belt's smoking, pull the plug on the {auger}
  aerate:
    - say:
        - (aerate|blow|ventilate|cool) (bin|silo) {bin} for {hours}
        - run the fans on bin {bin} for {hours}
        - "{hours} of air on (bin|silo) {bin}"
        - give silo {bin} {hours} of aeration
        - bin {bin} aeration for {hours}
        - i want air through bin {bin} for {hours}
        - for {hours} blow bin {bin}
        - aerate bin {bin}
        - number {bin} is sweating so give it a breeze for {hours}
        - "{hours} of draught through store {bin}"
        - can silo {bin} breathe for {hours}
        - cold night, push some wind up {bin} for {hours}
        - tank {bin} needs fanning for {hours}
  bin_reading:
    - say:
        - what's the {measure} (in|of) (bin|silo) {bin}
        - bin {bin} {measure}
        - (check|read|probe) the {measure} in bin {bin}
        - give me {measure} for silo {bin}
        - check bin {bin}
        - store {bin}, how's the {measure} looking
        - I need the {measure} off the cable in number {bin}
    - with: {measure: fill}
      say:
        - how full is (bin|silo) {bin}
        - how much is left in bin {bin}
        - any room left in silo {bin}
    - with: {measure: moisture}
      say:
        - how (wet|dry) is bin {bin}
        - is the stuff in number {bin} still damp
    - with: {measure: temperature}
      say:
        - is bin {bin} heating up
        - got a hot spot in {bin}?
  log_load:
    - say:
        - i (tipped|brought in|hauled|dumped) {tonnes} of {crop}
        - (log|book in|record) {tonnes} of {crop}
        - "{crop} {tonnes}"
        - load of {crop} weighing {tonnes}
        - "{tonnes} of {crop} just came in"
        - add {tonnes} to the {crop} tally
        - put down {tonnes} {crop}
        - log a load of {crop}
        - another {tonnes} of {crop} over the pit
        - "{crop} off the top field, {tonnes}, chalk it up"
        - ticket says {tonnes} and it's {crop} so get that in the book
        - can you credit us {tonnes} of {crop}
        - lad's just dropped off {crop}, {tonnes} of it
  shutdown_later:
    - say:
        - shut (down;the dryer) in {delay_minutes}
        - (stop|finish) drying in {delay_minutes}
        - in {delay_minutes} power the dryer down
        - dryer off in {delay_minutes}
        - wind everything down after {delay_minutes}
        - i want the dryer stopped in {delay_minutes}
        - knock the dryer off in {delay_minutes}
        - set a delayed shutdown
        - I'm going in for supper so call it a night in {delay_minutes}
        - in {delay_minutes} the whole rig can pack up
        - could she put herself to bed after {delay_minutes}
        - batch is nearly fit, quit in {delay_minutes}
        - lights out for the drier in {delay_minutes}
unrelated:
  - sell the {crop}
  - (fumigate|sweep) bin {bin}
  - order more propane
  - is the burner lit
  - start the combine
  - grease the {auger} auger
  - delete the last load
  - what's {crop} fetching
  - open the weighbridge
  - light the burner in {delay_minutes}
  - call the haulier
  - put the tumble dryer on
  - empty the wheelie bin
  - aerate the lawn
  - light the workshop stove
  - how wet is the top field
  - drill the {crop}
  - shut down the office computer in {delay_minutes}
  - bale the straw
  - calibrate the moisture meter
  - bait for rats round bin {bin}
  - how much gas is in the tank
  - load the lorry with {tonnes} of {crop}
