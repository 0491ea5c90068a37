version: 1
schemas:
  - name: set_mode
    description: Choose how the unit runs.
    parameters:
      type: object
      properties:
        mode: {type: string, enum: [cool, heat, dry, fan_only, auto], description: Operating mode}
      required: [mode]
  - name: set_target
    description: Set the target temperature.
    parameters:
      type: object
      properties:
        fahrenheit: {type: integer, minimum: 60, maximum: 86, description: Target in degrees Fahrenheit}
      required: [fahrenheit]
  - name: set_louvre
    description: Tilt the air louvre.
    parameters:
      type: object
      properties:
        angle: {type: integer, minimum: -45, maximum: 45, description: 'Degrees from level, negative is downward'}
      required: [angle]
  - name: set_off_timer
    description: Switch the unit off after a delay.
    parameters:
      type: object
      properties:
        hours: {type: number, minimum: 0.5, maximum: 12, description: Delay in hours}
      required: [hours]
  - name: get_room_climate
    description: Read the room's temperature and humidity.
    parameters: {type: object, properties: {}, required: []}
rules:
  ac: (ac|air con|air conditioner|air conditioning)
  vane: (louvre|vane|flap|vent)
values:
  mode:
    aliases: {cool: [cooling], heat: [heating], dry: [dehumidify], fan_only: [ventilation], auto: [automatic]}
    outside: [turbo, purify, humidify, defrost, party, ionise]
  fahrenheit:
    suffixes: [' degrees', ' fahrenheit', ' degrees fahrenheit', ""]
  angle:
    suffixes: [' degrees', ""]
  hours:
    suffixes: [' hours']
tools:
  set_mode:
    - say:
        - (switch|change|set) [the <ac>] to {mode} [mode]
        - "{mode} mode"
        - put the <ac> (on|in) {mode} mode
        - (use|select|go into) {mode} mode
        - i want the (unit|<ac>) on {mode}
        - run (it|the <ac>) (in|on) {mode} mode
        - (change|switch) the [<ac>] mode
        - flick it over onto {mode} would you
        - "{mode} is the one we need today"
    - with: {mode: dry}
      say:
        - it's (too|so|really) (humid|damp|muggy) in here
        - take the (moisture|humidity) out of the air
    - with: {mode: cool}
      say:
        - I'm melting, get some cold air blowing
    - with: {mode: fan_only}
      say:
        - just the fan on its own please
    - with: {mode: auto}
      say:
        - let the unit decide for itself how to run
  set_target:
    - say:
        - (set|put|turn) the (<ac>|temperature|thermostat) to {fahrenheit}
        - make it {fahrenheit} [in here]
        - <ac> [at] {fahrenheit}
        - "{fahrenheit} on the (<ac>|thermostat)"
        - (keep|hold) the room at {fahrenheit}
        - (bring|get|take) the room (down|up) to {fahrenheit}
        - i'd be comfortable at {fahrenheit}
        - can we have it at {fahrenheit} in here
        - (adjust|change|lower|raise) the temperature
        - "{fahrenheit} would do nicely"
        - it's like a meat locker, bump that to {fahrenheit}
        - shoot for {fahrenheit}
        - grandma needs the place at {fahrenheit}
        - how about we try {fahrenheit} on the wall unit
  set_louvre:
    - say:
        - (tilt|angle|set|move) the <vane> to {angle}
        - <vane> [angle] {angle}
        - "{angle} on the <vane>"
        - (point|aim) the (air|airflow) at an angle of {angle}
        - i want the <vane> at {angle}
        - the <vane> should sit at {angle}
        - (fix|hold) the <vane> at {angle}
        - (tilt|move|adjust) the <vane>
        - it's blowing right in my face so swing the slats to {angle}
        - "{angle} for the blades"
        - cock that little fin to {angle}
        - any way to get the deflector sitting at {angle}
        - draught direction {angle} please
  set_off_timer:
    - say:
        - (turn|switch|shut) [the <ac>] off (in|after) {hours}
        - (sleep|off) timer {hours}
        - in {hours} (shut down|power off)
        - set the (sleep|off|shutdown) timer (for|to) {hours}
        - run for {hours} (only|before switching off)
        - i want the <ac> off after {hours}
        - "{hours} on the (sleep|off) timer"
        - it can go off in {hours}
        - (set|start) the (sleep|off) timer
        - give it {hours} and then call it a night
        - I'm heading to bed so have it quit in {hours}
        - "{hours} till auto shutoff"
        - could the cooler conk out by itself after {hours}
        - pull the plug in {hours} to save on the bill
  get_room_climate:
    - say:
        - how (warm|hot|cold|humid) is it in here
        - what's the (room|indoor) (temperature|humidity)
        - (room|current) temperature
        - (read|check|report) the (temperature|humidity)
        - has the room cooled down [yet]
        - tell me what the <ac> is reading
        - i'd like to know the humidity
        - how many degrees is it inside
        - give me the room (readings|conditions)
        - is it just me or is it boiling in here, what's the reading
        - what are we sitting at indoors
        - give us the numbers on how sticky the air is
        - temp in here?
        - what's the thermometer got to say
unrelated:
  - (clean|replace) the <ac> filter
  - what's the weather (tomorrow|outside)
  - (open|shut) the (window|curtains)
  - set the oven to {fahrenheit}
  - who (serviced|installed) the <ac>
  - what does {mode} mode cost to run
  - i slept for {hours}
  - order a (desk|ceiling) fan
  - put the fridge on {fahrenheit}
  - switch my phone to airplane mode
  - dry the towels
  - set an egg timer
  - tilt the venetian blinds to {angle}
  - what's the pool temperature
  - get the air fryer going
  - regas the compressor
  - take my temperature I feel feverish
  - drain the condensate tray
  - kill the little display light on the unit
  - how clean is the air in here
