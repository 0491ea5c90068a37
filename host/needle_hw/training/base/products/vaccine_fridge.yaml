version: 1
schemas:
  - name: sign_out
    description: Takes doses out of the pharmacy fridge's register.
    parameters:
      type: object
      properties:
        vaccine: {type: string, enum: [flu, tetanus, measles, shingles, hepatitis]}
        doses: {type: integer, minimum: 1, maximum: 100}
      required: [vaccine, doses]
  - name: sign_in
    description: Adds delivered doses.
    parameters:
      type: object
      properties:
        vaccine: {type: string, enum: [flu, tetanus, measles, shingles, hepatitis]}
        doses: {type: integer, minimum: 1, maximum: 100}
        expires: {type: string, format: date}
      required: [vaccine, doses]
  - name: stock_level
    parameters:
      type: object
      properties:
        vaccine: {type: string, enum: [flu, tetanus, measles, shingles, hepatitis]}
      required: [vaccine]
  - name: fridge_temperature
    description: Current, or the day's `min`/`max`.
    parameters:
      type: object
      properties:
        which: {type: string, enum: [current, min, max], default: current}
  - name: silence_alarm
    description: Mutes the door buzzer.
    parameters:
      type: object
      properties:
        duration: {type: string, format: duration}
      required: [duration]
values:
  vaccine:
    aliases: {flu: [influenza], measles: [MMR], hepatitis: [hep b]}
    outside: [rabies, typhoid, insulin, cholera]
  doses:
    suffixes: [' doses', ' vials', '']
  which:
    aliases: {min: [minimum, lowest], max: [maximum, highest]}
tools:
  sign_out:
    - say:
        - (sign|book|check) out {doses} of {vaccine}
        - i (took|used|removed|drew) {doses} of {vaccine}
        - "{doses} of {vaccine} out"
        - take {doses} of {vaccine} off the (count|register)
        - (deduct|subtract) {doses} from the {vaccine}
        - "{vaccine} minus {doses}"
        - we gave {doses} of {vaccine}
        - sign out some {vaccine}
        - grabbing {doses} of {vaccine} for the clinic
        - "{vaccine}, {doses} gone into arms"
        - can the book show {doses} of {vaccine} leaving the shelf
        - nurse has nabbed {doses} of {vaccine} for home visits
        - knock the {vaccine} jabs down by {doses}
  sign_in:
    - say:
        - (sign|book|check) in {doses} of {vaccine} [expiring on {expires}]
        - (i|we) (received|restocked|put away) {doses} of {vaccine}
        - "{doses} of {vaccine} in"
        - add {doses} to the {vaccine} (stock|count)
        - "{vaccine} plus {doses}"
        - delivery of {vaccine} {doses} use by {expires}
        - put {doses} of {vaccine} on the register
        - book in the {vaccine}
        - courier's just brought {doses} of {vaccine}
        - "{doses} of fresh {vaccine} going on the shelf, good till {expires}"
        - can the book show {doses} of {vaccine} arriving
        - unpacked the order, {vaccine}, {doses}
        - top the {vaccine} tally up by {doses}
  stock_level:
    - say:
        - how (much|many) {vaccine} (is left|have we got|do we have)
        - (are we|have we run) out of {vaccine}
        - "{vaccine} (stock|count)"
        - is there any {vaccine} [left|in the fridge]
        - what's the {vaccine} down to
        - check the {vaccine} (supply|stock)
        - are we low on {vaccine}
        - how many doses are left
        - how are we fixed for {vaccine} shots
        - busy clinic ahead, will the {vaccine} stretch
        - "{vaccine} jabs on hand"
        - patient's asking for {vaccine}, got some
        - tell me what the shelf holds in {vaccine}
  fridge_temperature:
    - say:
        - what's the fridge (at|reading)
        - how (cold|warm) is the fridge
        - "[{which}] fridge temperature"
        - (read|give me) the {which} temperature
        - what was the {which} reading
        - is the fridge in range
        - check the cold chain
        - i need the {which} temp
        - door was ajar, how many degrees is it in there
        - thermometer reading for the daily sheet
        - are the jabs being kept chilly enough
    - with: {which: max}
      say:
        - how warm did it get at worst
    - with: {which: min}
      say:
        - what's the coldest it dipped to
  silence_alarm:
    - say:
        - (silence|mute|snooze|hush) the (alarm|buzzer) for {duration}
        - (buzzer|alarm) off for {duration}
        - (stop|kill) the beeping for {duration}
        - give me {duration} of quiet
        - for {duration} suppress the door alarm
        - i need the buzzer muted for {duration}
        - hold off the alarm for {duration}
        - mute the buzzer
        - i'm restocking so shut that noise up for {duration}
        - "{duration} without the bleeping please"
        - can the door warning pipe down for {duration}
        - gag the beeper for {duration}, it's a stock take
        - that squeal needs to take a break for {duration}
unrelated:
  - (order|dispose of|recall) the {vaccine}
  - defrost the fridge
  - set the fridge to four degrees
  - (lock|unlock) the fridge
  - book a {vaccine} jab for {@person}
  - print the temperature log
  - what are the side effects of {vaccine}
  - undo the last entry
  - empty the sharps bin
  - who signed out the {vaccine}
  - when does the {vaccine} expire
  - is {@first_name} due a {vaccine} booster
  - how cold is the staff room
  - silence the fire alarm
  - sign me in for my shift
  - how many syringes have we got
  - replace the door seal
  - move the {vaccine} to the top shelf
  - calibrate the thermometer
  - what's the batch number of the {vaccine}
  - put my lunch in the fridge
  - how much does a {vaccine} jab cost
