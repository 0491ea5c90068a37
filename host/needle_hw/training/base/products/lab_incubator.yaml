version: 1
schemas:
  - name: set_temperature
    description: Chamber setpoint (°C).
    parameters:
      type: object
      properties:
        celsius: {type: number, minimum: 4, maximum: 70}
      required: [celsius]
  - name: set_shaker
    description: Orbital speed; 0 stops it.
    parameters:
      type: object
      properties:
        rpm: {type: integer, minimum: 0, maximum: 400}
      required: [rpm]
  - name: run_for
    description: Timed incubation.
    parameters:
      type: object
      properties:
        hours: {type: integer, minimum: 0, maximum: 96}
        minutes: {type: integer, minimum: 0, maximum: 59}
        seconds: {type: integer, minimum: 0, maximum: 59}
      required: [hours]
  - name: chill_at
    description: Drops to 4 °C at this moment.
    parameters:
      type: object
      properties:
        at: {type: string, format: date-time}
      required: [at]
  - name: read_sensor
    parameters:
      type: object
      properties:
        sensor: {type: string, enum: [temperature, co2, humidity, all]}
      required: [sensor]
  - name: log_sample
    description: Notes what was put inside.
    parameters:
      type: object
      properties:
        label: {type: string, minLength: 1, maxLength: 50}
        shelf: {type: string, enum: [top, middle, bottom]}
      required: [label]
  - name: remove_sample
    parameters:
      type: object
      properties:
        label: {type: string, minLength: 1, maxLength: 50}
      required: [label]
values:
  celsius:
    suffixes: [' degrees', '']
  rpm:
    suffixes: [' rpm']
  sensor:
    aliases: {temperature: [temp], co2: [carbon dioxide], all: [everything]}
    outside: [oxygen, pressure, ph]
  label:
    samples:
      - (e coli|yeast|hela|strain four|control) (plates|flask|overnight|culture)
  shelf:
    aliases: {top: [upper], bottom: [lower]}
    outside: [door, floor, side]
tools:
  set_temperature:
    - say:
        - (set|put|hold) the (incubator|chamber) (to|at) {celsius}
        - incubate at {celsius}
        - (incubator|temp) {celsius}
        - (warm|cool|bring) it to {celsius}
        - i need the cultures at {celsius}
        - keep the plates at {celsius}
        - setpoint {celsius}
        - set the temperature
        - these bugs grow best at {celsius} so go there
        - "{celsius} inside the cabinet please"
        - can the warm box sit at {celsius}
        - heat shock next, crank it to {celsius}
        - the protocol wants {celsius}, sort that
  set_shaker:
    - say:
        - (shake|agitate|swirl) [them|the flasks] at {rpm}
        - shaker [to] {rpm}
        - (set|put) the (platform|shaker) (to|at) {rpm}
        - (slow|speed) the shaking to {rpm}
        - i want {rpm} on the shaker
        - orbit at {rpm}
        - run the platform at {rpm}
        - change the shaker speed
        - get the flasks sloshing at {rpm}
        - "{rpm} ought to aerate them, use that"
        - it's foaming, calm the wobble to {rpm}
        - could the tray go round at {rpm}
        - jiggle rate {rpm}
  run_for:
    - say:
        - incubate [them|the plates] for {hours}
        - (run|cook|grow them) for {hours}
        - "{hours} of incubation"
        - (set|start) the run timer for {hours}
        - give (it|the culture) {hours}
        - leave them in for {hours}
        - i need a run lasting {hours}
        - start a timed run
        - let them stew for {hours}
        - these want {hours} in the warm
        - "{hours} on the clock for this batch"
        - can the colonies have {hours} to come up
        - brew it for {hours}, i'm off home
  chill_at:
    - say:
        - (chill|refrigerate|cool) (them|the samples) on {at}
        - go to cold hold on {at}
        - (schedule|set) the cool down for {at}
        - on {at} switch to fridge mode
        - cold hold {at}
        - i want them chilled on {at}
        - stop the growth on {at}
        - schedule a cold hold
        - i'm away so have it turn into a fridge on {at}
        - "{at} is when they should go cold"
        - can you put the cultures on ice on {at}
        - they'll overgrow, drop to storage temperature on {at}
        - big chill on {at}
  read_sensor:
    - say:
        - what's the reading for {sensor}
        - (read|check|report) {sensor}
        - "{sensor} (reading|readout)"
        - where are we on {sensor}
        - is {sensor} (stable|in range|ok)
        - give me the numbers for {sensor}
        - read the sensor
        - what's the display got for {sensor}
        - "{sensor}, how's it looking in there"
        - the cells look unhappy, tell me the {sensor}
    - with: {sensor: temperature}
      say:
        - how (warm|hot) is it in there
    - with: {sensor: humidity}
      say:
        - how muggy is it inside
    - with: {sensor: all}
      say:
        - run me through every gauge
  log_sample:
    - say:
        - i (put|loaded|placed) {label} (in|on the {shelf} shelf)
        - (log|register|book) in {label}
        - add {label} to the (contents|inventory)
        - "{label} on the {shelf} shelf"
        - new sample {label}
        - record {label} going in
        - i've just added {label}
        - log a sample
        - "{label} just went in, make a note"
        - on the {shelf} rack there's now {label}, write that down
        - stick {label} on the list of what's inside
        - popping {label} in
        - can the record show i've shelved {label}
  remove_sample:
    - say:
        - i (took|pulled) (out;{label})
        - (log|sign|book) out {label}
        - take {label} off the (contents|inventory|list)
        - (remove|delete) {label}
        - cross out {label}
        - "{label} is out now"
        - record {label} coming out
        - remove a sample
        - i've nabbed {label} for the bench
        - "{label} can come off the sheet"
        - scrub {label}, it's gone in the bin
        - fished out {label} just now
        - we're done with {label} so unlist it
unrelated:
  - (streak|stain|discard|count) the {label}
  - autoclave the flasks
  - open the door
  - change the gas cylinder
  - fill the water tray
  - who left {label} in here
  - run a gel
  - order agar
  - cancel the cold hold
  - turn on the fume hood
  - set the water bath to {celsius}
  - spin the {label} down at {rpm}
  - raise the co2 to five percent
  - what's on the {shelf} shelf
  - decontaminate the chamber
  - print a label for {label}
  - how warm is the cold room
  - calibrate the {sensor} probe
  - turn on the uv lamp
  - how long has the run got left
  - split the {label} into two flasks
  - take out the {shelf} shelf
