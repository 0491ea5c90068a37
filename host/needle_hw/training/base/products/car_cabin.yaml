version: 1
schemas:
  - name: set_cabin_temperature
    description: Set the climate control's target temperature.
    parameters:
      type: object
      properties:
        celsius: {type: number, minimum: 16, maximum: 30, description: Target in degrees Celsius}
        side: {type: string, enum: [driver, passenger, rear], description: Part of the cabin}
      required: [celsius]
  - name: move_window
    description: Open or close one window.
    parameters:
      type: object
      properties:
        window: {type: string, enum: [driver, passenger, rear_left, rear_right], description: Which window}
        action: {type: string, enum: [open, close], description: Direction of travel}
      required: [window, action]
  - name: set_seat_heating
    description: Set a seat heater's level.
    parameters:
      type: object
      properties:
        seat: {type: string, enum: [driver, passenger, rear], description: Which seat}
        level: {type: integer, minimum: 0, maximum: 3, description: 'Heat level, 0 is off'}
      required: [seat, level]
  - name: set_defrost
    description: Switch the windscreen defroster.
    parameters:
      type: object
      properties:
        enabled: {type: boolean, description: Whether it runs}
      required: [enabled]
  - name: get_tyre_pressure
    description: Read the pressure of all four tyres.
    parameters: {type: object, properties: {}, required: []}
rules:
  set: (set|put|change|turn)
  win: (window|glass)
  def: (defroster|demister|defogger|windscreen heater)
values:
  celsius:
    suffixes: [' degrees', ' degrees celsius', ""]
  side:
    aliases: {driver: [driver's], passenger: [passenger's], rear: [back]}
    outside: [boot, trunk, trailer, glovebox, engine, roof box]
  window:
    aliases: {driver: [driver's], passenger: [passenger's], rear_left: [back left], rear_right: [back right]}
    outside: [kitchen, bedroom, boot, caravan, tailgate, shop]
  seat:
    aliases: {driver: [driver's], passenger: [passenger's], rear: [back]}
    outside: [baby, booster, toilet, bike, piano, garden]
  level:
    suffixes: [""]
tools:
  set_cabin_temperature:
    - say:
        - <set> the (temperature|climate|heating|air con) to {celsius}
        - make it {celsius} (in here|in the car|on the {side} side)
        - "{side} (temperature|temp|climate) {celsius}"
        - "{celsius} (in the cabin|for the {side} zone)"
        - (warm|cool|heat) the (car|cabin|{side} zone) to {celsius}
        - i (want|need|would like) the {side} side at {celsius}
        - (bring|take) the [{side}] temperature (up|down) to {celsius}
        - the cabin should be {celsius}
        - (change|adjust|raise|lower) the [{side}] temperature
        - I'm perishing, whack it on {celsius}
        - "{celsius} suits the {side} half"
        - any chance of {celsius} out of these vents
        - kids are sweating so blowers to {celsius}
        - let's ride at {celsius}
  move_window:
    - say:
        - "{action} the {window} [side] <win>"
        - "{action} (a|one) window"
    - with: {action: open}
      say:
        - (roll|wind|put) (down;the {window} <win>)
        - "{window} <win> down"
        - (lower|drop) the {window} <win>
        - let some air in through the {window} window
        - it reeks in here, crank down the {window} one
        - "{window} pane down, I've got to pay the toll"
        - the dog wants his head out so do the {window} window
    - with: {action: close}
      say:
        - (roll|wind|put) (up;the {window} <win>)
        - (shut|raise) the {window} <win>
        - i want the {window} window (shut|closed|up)
        - rain is coming in the {window} window
        - that's blowing a gale, seal the {window} window
        - could the {window} glass go back up
  set_seat_heating:
    - say:
        - <set> the {seat} seat (heater|heating|warmer) to [level] {level}
        - "{seat} seat heat {level}"
        - level {level} on the {seat} seat
        - (heat|warm [up]) the {seat} seat (at|to|on) level {level}
        - i'd like the {seat} heated seat on {level}
        - give the {seat} seat heat (level|setting) {level}
        - seat (heater|warmer) to {level}
        - bum warmer on {level} for the {seat} seat
        - "{level} bars of toast in the {seat} chair"
        - can the {seat} cushion cook at {level}
        - bad back today so {seat} seat heat on {level}
        - the {seat} butt heater needs to be a {level}
  set_defrost:
    - say:
        - (set|change) the <def>
    - with: {enabled: true}
      say:
        - (turn|switch|put) (on;the <def>)
        - (defrost|demist|clear) the (windscreen|windshield)
        - <def> on
        - the (windscreen|windshield) is (fogging up|steamed up|iced over)
        - i need the <def>
        - I can barely see out, blast the screen
        - melt this frost off the front glass
        - do something about the condensation
    - with: {enabled: false}
      say:
        - (turn|switch|shut) (off;the <def>)
        - (stop|kill|cancel) the <def>
        - i'm (done|finished) with the <def>
        - screen's clear now so lay off it
        - enough with the de-icer blower
  get_tyre_pressure:
    - say:
        - (check|read|show [me]) the (tyre|tire) pressures
        - (tyre|tire) (pressure|status)
        - how are (my|the) (tyres|tires) [doing]
        - is (any|a) (tyre|tire) (low|flat|soft)
        - do the (tyres|tires) need (air|pumping up)
        - what pressure are the (tyres|tires) at
        - i want to know the (tyre|tire) pressure
        - how much air is in the (tyres|tires)
        - one of the (tyres|tires) feels (flat|soft)
        - she's pulling left, have I got a flat
        - psi all round?
        - how's the rubber holding its air
        - long drive ahead so give me the wheel pressures
        - am I riding on a slow puncture
unrelated:
  - (open|close|pop) the (bonnet|boot|fuel cap)
  - (move|slide) the {seat} seat (forward|back)
  - (wash|tint) the {window} window
  - (order|buy) new (tyres|wiper blades)
  - how (hot|cold) is it outside
  - (check|read) the (oil|fuel|coolant) level
  - set the cruise control to (fifty|sixty|70)
  - turn on the (headlights|wipers|hazards)
  - warm up the steering wheel
  - slide the sunroof back
  - defrost the chicken
  - squirt the windscreen
  - inflate the front tyres
  - how much tread have I got
  - lock the child locks
  - fold the back seats flat
  - put the house heating to {celsius}
  - what's the engine temperature
  - dim the cabin lights
  - check my blood pressure
