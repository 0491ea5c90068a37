version: 1
schemas:
  - name: acme_pool_set_equipment
    description: Switches a circuit `on` or `off`.
    parameters:
      type: object
      properties:
        circuit: {type: string, enum: [filter_pump, heater, waterfall, jets, chlorinator]}
        state: {type: string, enum: ['on', 'off']}
      required: [circuit, state]
  - name: acme_pool_get_equipment
    description: Says whether a circuit is running.
    parameters:
      type: object
      properties:
        circuit: {type: string, enum: [filter_pump, heater, waterfall, jets, chlorinator]}
      required: [circuit]
  - name: acme_pool_set_target
    description: Water setpoint in Fahrenheit.
    parameters:
      type: object
      properties:
        fahrenheit: {type: integer, minimum: 65, maximum: 104}
      required: [fahrenheit]
  - name: acme_pool_chemistry
    description: Reads a probe.
    parameters:
      type: object
      properties:
        probe: {type: string, enum: [ph, chlorine, salt, temperature]}
      required: [probe]
  - name: acme_pool_cover
    parameters:
      type: object
      properties:
        action: {type: string, enum: [extend, retract]}
      required: [action]
  - name: acme_pool_filter_schedule
    description: Daily filtration.
    parameters:
      type: object
      properties:
        start: {type: string, format: time}
        hours: {type: integer, minimum: 1, maximum: 24, description: Run length}
      required: [start]
values:
  circuit:
    aliases: {filter_pump: [pump], waterfall: [cascade], jets: [bubbles], chlorinator: [salt cell]}
    outside: [slide, fountain, barbecue, sprinklers]
  fahrenheit:
    suffixes: [' degrees', '']
  probe:
    aliases: {salt: [salinity], temperature: [temp]}
    outside: [calcium, copper, algae]
tools:
  acme_pool_set_equipment:
    - say:
        - (turn|switch|put) ({state};the {circuit})
        - "{circuit} {state}"
        - i want the {circuit} {state}
        - (turn|switch) it {state}
        - can the {circuit} go {state} for me
    - with: {state: on}
      say:
        - (start|fire up|run|power up) the {circuit}
        - get the {circuit} going
        - guests are here, let's have the {circuit} doing its thing
        - crank up the {circuit}, party time
    - with: {state: off}
      say:
        - (stop|kill|shut down|cut) the {circuit}
        - knock the {circuit} off
        - the {circuit} is costing a fortune, give it a rest
        - we're all out so that's enough {circuit}
  acme_pool_get_equipment:
    - say:
        - is the {circuit} (on|off|running|going)
        - did i leave the {circuit} on
        - "{circuit} status"
        - check (whether|if) the {circuit} is on
        - has the {circuit} (started|stopped|kicked in)
        - what's the {circuit} doing
        - tell me the state of the {circuit}
        - is it running
        - is that hum the {circuit}
        - "{circuit}, going or not"
        - did somebody forget to shut the {circuit} off
        - i can't see from here, is the {circuit} working away
        - find out if the {circuit} is live
  acme_pool_set_target:
    - say:
        - (heat|warm) the (pool|water) [up] to {fahrenheit}
        - pool {fahrenheit}
        - (set|put) the water (to|at) {fahrenheit}
        - i'd like the pool at {fahrenheit}
        - make the water {fahrenheit}
        - (lower|raise) the setpoint to {fahrenheit}
        - hold the pool at {fahrenheit}
        - set the pool temperature
        - the kids are turning blue, get it to {fahrenheit}
        - "{fahrenheit} would be lovely for a dip"
        - can we swim in {fahrenheit}
        - thermostat for the deep end at {fahrenheit}
        - aim for {fahrenheit}, grandma's coming
  acme_pool_chemistry:
    - say:
        - what's the {probe} [level] [at]
        - (test|check|read|measure) the {probe}
        - "{probe} reading"
        - is the {probe} (ok|high|low)
        - how's the {probe} [looking]
        - give me the water's {probe}
        - test the water
        - my eyes sting, where's the {probe} sitting
        - dip test for {probe} please
    - with: {probe: temperature}
      say:
        - how (warm|cold) is the (pool|water)
        - will i freeze if i jump in
    - with: {probe: ph}
      say:
        - how acidic has the water got
    - with: {probe: salt}
      say:
        - how briny is it
  acme_pool_cover:
    - say:
        - "{action} the [pool] cover"
        - cover {action}
        - time to {action} the big blue sheet
    - with: {action: extend}
      say:
        - cover [up] the pool
        - (put|pull) the cover (on|over)
        - (close|roll out) the cover
        - leaves are falling so tuck the pool in
        - blanket over the water please
    - with: {action: retract}
      say:
        - uncover the pool
        - (take|pull) (off;the cover)
        - (open|roll back|wind in) the cover
        - we fancy a swim, get the lid off
        - can you peel the tarp back
  acme_pool_filter_schedule:
    - say:
        - (start|begin) (filtering|filtration) at {start}
        - (filter|circulate) at {start} for {hours}
        - schedule the filter for {start}
        - filtration at {start}
        - run the filter for {hours} starting at {start}
        - i want filtering to kick in at {start}
        - move the filter start to {start}
        - set up a filter schedule
        - power's cheap at {start} so clean the water then
        - "{start} is when the daily circulation should begin"
        - can the sand filter do {hours} from {start}
        - have the water turned over each day starting at {start}
        - daily pump cycle, {start}, for {hours}
unrelated:
  - (drain|vacuum|skim) the pool
  - backwash the filter
  - add some {probe}
  - (replace|service) the {circuit}
  - is the cover on
  - lock the pool gate
  - order chlorine tablets
  - inflate the lilo
  - call the pool guy
  - turn on the patio heater
  - turn on the underwater lights
  - top up the water level
  - patch the hole in the cover
  - how deep is the shallow end
  - send the robot cleaner round
  - warm up the sauna
  - rack up the pool table
  - empty the skimmer basket
  - what does the {circuit} cost to run
  - book a swimming lesson
  - change the coffee filter
  - cancel the filter schedule
