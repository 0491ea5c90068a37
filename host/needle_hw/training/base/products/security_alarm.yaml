version: 1
schemas:
  - name: arm_system
    description: Arm the alarm.
    parameters:
      type: object
      properties:
        mode: {type: string, enum: [away, stay, night, holiday], description: Arming mode}
        delay_seconds: {type: integer, minimum: 5, maximum: 180, description: Exit delay}
      required: [mode]
  - name: disarm_system
    description: Disarm the alarm with a PIN.
    parameters:
      type: object
      properties:
        pin: {type: string, minLength: 1, maxLength: 8, description: The PIN's digits}
      required: [pin]
  - name: bypass_zones
    description: Leave zones out of the next arming.
    parameters:
      type: object
      properties:
        zones: {type: array, items: {type: string, enum: [hallway, garage, basement, kitchen, porch, attic]}, minItems: 1, maxItems: 6, uniqueItems: true, description: Zones to bypass}
      required: [zones]
  - name: get_events
    description: Read the latest entries in the alarm log.
    parameters:
      type: object
      properties:
        count: {type: integer, minimum: 2, maximum: 20, description: How many entries}
      required: []
rules:
  sys: (alarm|security system|burglar alarm)
values:
  mode:
    aliases: {stay: [home], night: [bedtime], holiday: [vacation]}
    outside: [party, pet, guest, silent, weekend, cleaner]
  delay_seconds:
    suffixes: [' seconds']
  pin:
    samples:
      - (1|2|4|5|7|9)(0|3|6|8)(1|2|5|7)(0|4|6|9)
      - (31|58|72|94)(06|27|83)(15|40|69)
  zones:
    aliases: {hallway: [hall], basement: [cellar], attic: [loft]}
    outside: [shed, gym, nursery, balcony, barn, pantry]
  count:
    suffixes: [""]
tools:
  arm_system:
    - say:
        - (arm|set|activate) the <sys> (in|to|on) {mode} mode
        - arm {mode} [with a delay of {delay_seconds}]
        - "{mode} mode [in {delay_seconds}]"
        - put the (house|<sys>) (in|on) {mode} mode
        - in {delay_seconds} arm (in|for) {mode} mode
        - i want the <sys> set to {mode}
        - give me {delay_seconds} to get out with {mode} mode
        - secure the house (in|using) {mode} mode
        - (arm|set) the <sys> [in {delay_seconds}]
        - "{mode} setting please, i need {delay_seconds} to reach the door"
        - can the house go on watch in {mode}
    - with: {mode: away}
      say:
        - we're all heading out, guard the place
    - with: {mode: night}
      say:
        - off to bed so put the sensors on for sleeping
    - with: {mode: holiday}
      say:
        - we're gone for a fortnight's vacation, protect the house
  disarm_system:
    - say:
        - (disarm|deactivate|unset) [the <sys>] with [code|pin] {pin}
        - disarm [code] {pin}
        - "{pin} disarm [the <sys>]"
        - (turn|switch) off the <sys> (code|pin) {pin}
        - use {pin} to (disarm|silence the <sys>)
        - my (code|pin) is {pin} disarm it
        - i want the <sys> off the code is {pin}
        - stand down (code|passcode) {pin}
        - (disarm|turn off) the <sys>
        - it's only me, {pin}
        - "{pin} should shut that siren up"
        - can you let me in without the racket, number's {pin}
        - call off the dogs, {pin}
        - we're back so take the guard off with {pin}
  bypass_zones:
    - say:
        - (bypass|omit|exclude) the {zones} [zone]
        - (skip|ignore) the {zones} (sensors|detectors)
        - leave the {zones} (unarmed|out)
        - "{zones} (bypass|on bypass)"
        - take the {zones} off the <sys>
        - i (want|need) the {zones} (bypassed|excluded)
        - put a bypass on the {zones}
        - can the <sys> skip the {zones}
        - bypass (a zone|some sensors)
        - the cat sleeps in the {zones} so turn a blind eye there
        - "{zones} can go unwatched this time"
        - could the detectors overlook the {zones}
        - builders are in the {zones}, exempt it
        - count the {zones} out when you arm
  get_events:
    - say:
        - (read|show|list) [me] the (last|latest) {count} (events|alerts|entries)
        - (alarm|event|security) (log|history)
        - (did anything trigger|has anything tripped) the <sys>
        - what set off the <sys>
        - last {count} (alerts|events)
        - i want to (see|hear) the (event|alarm) log
        - any (alerts|break ins) while i was out
        - go through the {count} most recent (events|alerts)
        - (check|open|pull up) the [security] log
        - anything happen while we were gone
        - neighbour heard the siren, what was that about
        - the {count} newest things on the record please
        - catch me up on what the sensors saw
        - has the house been quiet
unrelated:
  - wake me with an alarm at (six|seven)
  - (tidy|paint|vacuum) the {zones}
  - call the (police|insurer|installer)
  - i forgot my bank pin
  - what does {mode} mode mean
  - (replace|order) the sensor batteries
  - what events are on in {@city}
  - my arm hurts
  - change my code to {pin}
  - test the smoke alarm
  - lock the front door
  - is the alarm armed
  - show me the doorbell camera
  - wipe the event log
  - turn on the {zones} light
  - make the siren louder
  - set off the car alarm
  - add a sensor in the {zones}
  - how warm is the {zones}
  - renew my monitoring contract
