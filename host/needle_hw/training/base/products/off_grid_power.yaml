version: 1
schemas:
  - name: inverter
    description: Switches the AC inverter.
    parameters:
      type: object
      properties:
        state: {type: string, enum: ['on', 'off']}
      required: [state]
  - name: generator_start
    description: Starts the genset.
    parameters:
      type: object
      properties:
        hours: {type: integer, minimum: 0, maximum: 12}
        minutes: {type: integer, minimum: 0, maximum: 59}
  - name: generator_stop
    parameters: {type: object, properties: {}}
  - name: generator_running
    parameters: {type: object, properties: {}}
  - name: battery_soc
    description: State of charge (SoC).
    parameters: {type: object, properties: {}}
  - name: power_flow
    description: Instant watts.
    parameters:
      type: object
      properties:
        source: {type: string, enum: [solar, wind, load]}
      required: [source]
  - name: reserve_level
    description: Minimum charge kept back.
    parameters:
      type: object
      properties:
        percent: {type: integer, minimum: 10, maximum: 90}
      required: [percent]
  - name: charge_current_step
    parameters:
      type: object
      properties:
        delta_amps: {type: integer, minimum: -40, maximum: 40}
      required: [delta_amps]
  - name: shed_load
    description: Disconnects circuits.
    parameters:
      type: object
      properties:
        circuits: {type: array, items: {type: string, enum: [workshop, water_heater, freezer, well_pump, guest_cabin]}, minItems: 1, maxItems: 8, uniqueItems: true}
      required: [circuits]
  - name: restore_load
    description: Reconnects circuits.
    parameters:
      type: object
      properties:
        circuits: {type: array, items: {type: string, enum: [workshop, water_heater, freezer, well_pump, guest_cabin]}, minItems: 1, maxItems: 8, uniqueItems: true}
      required: [circuits]
  - name: quiet_hours_start
    description: The generator will not auto-start after this.
    parameters:
      type: object
      properties:
        hour: {type: integer, minimum: 0, maximum: 23}
        minute: {type: integer, minimum: 0, maximum: 59}
      required: [hour, minute]
  - name: equalise
    description: Schedules an equalisation charge.
    parameters:
      type: object
      properties:
        date: {type: string, format: date}
      required: [date]
  - name: log_fuel
    parameters:
      type: object
      properties:
        litres: {type: number, minimum: 1, maximum: 200}
      required: [litres]
values:
  source:
    aliases: {solar: [panels, PV], wind: [turbine], load: [house]}
    outside: [hydro, neighbour, gas]
  percent:
    suffixes: ['%', ' percent']
  delta_amps:
    suffixes: [' amps']
  circuits:
    aliases: {water_heater: [immersion], well_pump: [borehole]}
    outside: [garage, stables, lift]
  litres:
    suffixes: [' litres', ' liters']
tools:
  inverter:
    - say:
        - (turn|switch|flip) ({state};the inverter)
        - (inverter|AC|mains) {state}
        - i want the inverter {state}
        - can the dc to ac thing go {state}
    - with: {state: on}
      say:
        - (power up|start|wake|enable) the inverter
        - give me mains power
        - liven up the sockets
        - the plugs are dead and i want the kettle, wake the box
    - with: {state: off}
      say:
        - (shut down|kill|stop|disable) the inverter
        - cut the AC
        - put the inverter to sleep
        - we're off to bed so the two forty can go off
  generator_start:
    - say:
        - (start|crank|fire up) the (generator|genny|genset)
        - run the (generator|genny) for {hours}
        - (generator|genset) on [for {hours}]
        - get the genny going
        - give it {hours} on the generator
        - i need the generator running
        - (turn|switch) (on;the generator)
        - charge from the generator for {hours}
        - it's been grey all week, give the diesel a spin for {hours}
        - time to wake the old lister
        - can we have the backup engine chugging
  generator_stop:
    - say:
        - (stop|kill|cut) the (generator|genny|genset)
        - shut (down;the generator)
        - (turn|switch|knock) (off;the (generator|genny))
        - (generator|genset) off
        - i want the genny stopped
        - end the generator run
        - silence the genset
        - take the generator offline
        - that racket's doing my head in, shut the engine up
        - we've charged enough, rest the diesel
        - genny can knock off now
  generator_running:
    - say:
        - is the (generator|genny|genset) (on|running|going|off)
        - did the generator (start|stop|kick in)
        - generator status
        - has the genny (cut out|come on)
        - are we on the generator
        - check the genset
        - what's the generator doing
        - tell me if the genny is still running
        - is that thumping noise our diesel
        - did i leave the backup engine chugging
        - genny, on or off at the moment
  battery_soc:
    - say:
        - how (full|charged|low) (is the battery|are the batteries)
        - what's the (battery|bank) (at|on|down to)
        - state of charge
        - how much (charge|juice|battery) is left
        - battery (level|percentage)
        - will the batteries last the night
        - check the bank
        - are we fully charged
        - how much have we got stored up
        - are the cells getting flat
        - i want to run the washer, what percent are we on
  power_flow:
    - say:
        - how much power (is on|is going through) the {source}
        - what's the {source} (doing|at)
        - "{source} (watts|power|reading)"
        - (read|check|show) the {source} wattage
        - give me the {source} figure
        - read the power
        - watts on the {source} this minute
    - with: {source: solar}
      say:
        - how much are we getting from the (sun|roof)
    - with: {source: load}
      say:
        - how much are we (using|drawing|pulling)
        - how thirsty is the cabin right now in watts
    - with: {source: wind}
      say:
        - it's blowing a gale, what's the windmill making
  reserve_level:
    - say:
        - (keep|hold|save) {percent} in reserve
        - (set|put|change) the reserve (to|at) {percent}
        - reserve {percent}
        - (raise|lower) the battery floor to {percent}
        - i want {percent} held back
        - make the cutoff {percent}
        - backup level to {percent}
        - change the reserve
        - storm's coming so squirrel away {percent}
        - "{percent} is as flat as the bank should ever get"
        - can the rainy day buffer be {percent}
  charge_current_step:
    - say:
        - (turn|wind|take) the (charger|charge current) (up|down) [by] {delta_amps}
        - charge {delta_amps} (harder|less|more)
        - charger (up|down) {delta_amps}
        - (increase|reduce|raise|lower) the charging by {delta_amps}
        - "{delta_amps} (more|less) into the bank"
        - back the charger off by {delta_amps}
        - i need the current {delta_amps} (higher|lower)
        - turn the charger (up|down)
        - cells are getting hot, feed them {delta_amps} less
        - shove an extra {delta_amps} into the batteries
        - could the charge rate come down {delta_amps}
  shed_load:
    - say:
        - (shed|drop|disconnect|isolate) the {circuits}
        - (cut|kill) [the] power to the {circuits}
        - take the {circuits} off [the system]
        - (turn|switch) (off;the {circuits})
        - "{circuits} off"
        - i want the {circuits} disconnected
        - (trip|pull) the breaker for the {circuits}
        - shed some load
        - we're running low so the {circuits} will have to go without
        - starve the {circuits} of juice
        - can you unhook the {circuits} from the supply
  restore_load:
    - say:
        - (restore|reconnect|re-energise) the {circuits}
        - (restore|return) power to the {circuits}
        - put the {circuits} back on
        - (turn|switch) (on;the {circuits})
        - "{circuits} [back] on"
        - i want the {circuits} reconnected
        - power (up;the {circuits})
        - reconnect a circuit
        - sun's out, the {circuits} can have electric again
        - hook the {circuits} back up
        - juice to the {circuits} please
  quiet_hours_start:
    - say:
        - (start|begin) quiet (hours|time) at {hour}
        - quiet hours from {hour}
        - (set|move) the generator curfew to {hour}
        - lock out the genny at {hour}
        - curfew {hour}
        - i want it quiet from {hour}
        - at {hour} go into quiet time
        - set the quiet hours
        - neighbours moaned, so hush time begins at {hour}
        - "{hour} is bedtime for the generator's auto start"
        - can the noise ban kick in at {hour}
  equalise:
    - say:
        - (equalise|equalize|balance) the (batteries|bank|cells) on {date}
        - (schedule|book|plan) an equalisation for {date}
        - equalise on {date}
        - on {date} run a balance charge
        - i want an EQ charge on {date}
        - move the equalising to {date}
        - put the next equalisation on {date}
        - schedule an equalisation
        - the cells have drifted apart, level them up on {date}
        - "{date} suits for the big overcharge"
        - can the bank get its desulphating boil on {date}
  log_fuel:
    - say:
        - i (put|poured|added) {litres} in the (generator|tank)
        - (log|record) {litres} of (diesel|fuel)
        - (refuelled|topped up) with {litres}
        - "{litres} of diesel (added|in)"
        - fuel fill {litres}
        - the genny took {litres}
        - note a refill of {litres}
        - log a fill up
        - just glugged {litres} of red into her
        - "{litres} went in from the jerry cans"
        - the diesel book needs {litres} adding
unrelated:
  - (clean|tilt) the panels
  - change the generator oil
  - order more diesel
  - sell power to the grid
  - is the inverter on
  - will it be sunny tomorrow
  - replace the batteries
  - start the generator at {hour}
  - how much diesel is left
  - light the wood stove
  - brake the wind turbine
  - reset the trip meter
  - top up the batteries with distilled water
  - how many hours has the generator done
  - charge my phone
  - reset the wifi router
  - defrost the freezer
  - how much water is in the well
  - what did the panels make last month
  - test the smoke alarm battery
  - cancel the equalisation
  - lock the shed
  - update the inverter firmware
  - is the {circuits} connected
