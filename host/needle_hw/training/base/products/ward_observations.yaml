version: 1
schemas:
  - name: record_temperature
    parameters:
      type: object
      properties:
        bed: {type: integer, minimum: 1, maximum: 40}
        celsius: {type: number, minimum: 33, maximum: 43}
      required: [bed, celsius]
  - name: record_bp
    description: Blood pressure (BP), mmHg.
    parameters:
      type: object
      properties:
        bed: {type: integer, minimum: 1, maximum: 40}
        reading:
          type: object
          properties:
            systolic: {type: integer, minimum: 60, maximum: 250}
            diastolic: {type: integer, minimum: 30, maximum: 150}
          required: [systolic, diastolic]
      required: [bed, reading]
  - name: record_pain
    description: 0 is none, 10 the worst.
    parameters:
      type: object
      properties:
        bed: {type: integer, minimum: 1, maximum: 40}
        score: {type: integer, minimum: 0, maximum: 10}
      required: [bed, score]
  - name: record_fluid
    description: Fluid balance.
    parameters:
      type: object
      properties:
        bed: {type: integer, minimum: 1, maximum: 40}
        direction: {type: string, enum: [intake, output]}
        ml: {type: integer, minimum: 5, maximum: 2000}
      required: [bed, direction, ml]
  - name: get_last_observation
    description: Reads back the latest value.
    parameters:
      type: object
      properties:
        bed: {type: integer, minimum: 1, maximum: 40}
        sign: {type: string, enum: [temperature, blood_pressure, pain, fluid_balance, all]}
      required: [bed, sign]
  - name: add_nursing_note
    parameters:
      type: object
      properties:
        bed: {type: integer, minimum: 1, maximum: 40}
        text: {type: string, minLength: 1, maxLength: 160}
      required: [bed, text]
  - name: set_recheck
    description: Prompts for the next round of obs.
    parameters:
      type: object
      properties:
        bed: {type: integer, minimum: 1, maximum: 40}
        delay_minutes: {type: integer, minimum: 5, maximum: 480}
      required: [bed, delay_minutes]
  - name: cancel_recheck
    parameters:
      type: object
      properties:
        bed: {type: integer, minimum: 1, maximum: 40}
      required: [bed]
  - name: set_precaution
    description: Shows or clears a sign over the bed.
    parameters:
      type: object
      properties:
        bed: {type: integer, minimum: 1, maximum: 40}
        precaution: {type: string, enum: [nil_by_mouth, falls_risk, isolation]}
        active: {type: boolean}
      required: [bed, precaution, active]
  - name: check_precautions
    parameters:
      type: object
      properties:
        bed: {type: integer, minimum: 1, maximum: 40}
      required: [bed]
  - name: book_porter
    parameters:
      type: object
      properties:
        bed: {type: integer, minimum: 1, maximum: 40}
        destination: {type: string, enum: [xray, theatre, physio, discharge_lounge]}
        time: {type: string, pattern: '^\d{2}:\d{2}$'}
      required: [bed, destination]
  - name: set_discharge_date
    description: Expected date of discharge (EDD).
    parameters:
      type: object
      properties:
        bed: {type: integer, minimum: 1, maximum: 40}
        date: {type: string, format: date}
      required: [bed, date]
values:
  bed:
    suffixes: ['']
  celsius:
    suffixes: [' degrees', '']
  reading.systolic:
    suffixes: ['']
  reading.diastolic:
    suffixes: ['']
  score:
    suffixes: ['']
  direction:
    aliases: {intake: [in], output: [out]}
  ml:
    suffixes: [' ml', ' mils', ' millilitres']
  sign:
    aliases: {temperature: [temp], blood_pressure: [BP], all: [full obs]}
    outside: [weight, blood sugar, height]
  text:
    samples:
      - (slept well|refused lunch|family visited|dressing changed|walked to the bathroom) [overnight|with help]
      - "{@note}"
      - wound (clean and dry|looks red)
  precaution:
    aliases: {nil_by_mouth: [NPO], falls_risk: [fall risk], isolation: [barrier nursing]}
    outside: [vegetarian, hard of hearing, diabetic]
  destination:
    aliases: {xray: [x ray, radiology], theatre: [surgery]}
    outside: [canteen, chapel, car park, pharmacy]
tools:
  record_temperature:
    - say:
        - (record|log|chart|enter) a (temp|temperature) of {celsius} for bed {bed}
        - bed {bed} (temp|temperature) [is] {celsius}
        - temp {celsius} bed {bed}
        - i got {celsius} on the thermometer for bed {bed}
        - bed {bed} is running {celsius}
        - put down {celsius} as the temperature in bed {bed}
        - temperature for bed {bed} was {celsius}
        - chart a temperature for bed {bed}
        - the lady in {bed} is burning up at {celsius}
        - "{celsius} in the ear, that's bed {bed}"
        - tympanic on number {bed} came out {celsius}
        - can the chart for {bed} show a fever of {celsius}
        - just did the thermometer on bed {bed}, {celsius}
  record_bp:
    - say:
        - bed {bed} (BP|blood pressure|pressure) {reading.systolic} over {reading.diastolic}
        - (record|log|chart) {reading.systolic} over {reading.diastolic} for bed {bed}
        - BP {reading.systolic} on {reading.diastolic} bed {bed}
        - i measured {reading.systolic} over {reading.diastolic} in bed {bed}
        - for bed {bed} systolic {reading.systolic} diastolic {reading.diastolic}
        - diastolic {reading.diastolic} systolic {reading.systolic} for bed {bed}
        - the cuff on bed {bed} read {reading.systolic} over {reading.diastolic}
        - record a blood pressure for bed {bed}
        - chap in {bed} is {reading.systolic} over {reading.diastolic}
        - "{reading.systolic} over {reading.diastolic} on the cuff, that is bed {bed}"
        - sphyg on number {bed} gave {reading.systolic} over {reading.diastolic}
        - top number {reading.systolic}, bottom {reading.diastolic}, patient in {bed}
        - can you pop {reading.systolic} over {reading.diastolic} on the chart for {bed}
  record_pain:
    - say:
        - bed {bed} pain [score] {score}
        - (record|log|chart) pain (of|as|at) {score} for bed {bed}
        - bed {bed} (rates|scores|puts) the pain (at|as) {score}
        - pain {score} in bed {bed}
        - (put|mark) bed {bed} down as pain level {score}
        - pain score for bed {bed} is {score}
        - enter {score} on the pain scale for bed {bed}
        - log pain for bed {bed}
        - the gent in {bed} says it hurts about a {score}
        - "{score} for soreness, bed {bed}"
        - asked number {bed} how bad the ache is and got {score}
        - can the chart have discomfort at {score} for bed {bed}
        - ouch scale for the lady in {bed}, {score}
  record_fluid:
    - say:
        - (record|chart|log) {ml} {direction} for bed {bed}
        - bed {bed} {direction} {ml}
        - "{ml} {direction} bed {bed}"
        - chart fluid {direction} for bed {bed}
        - can the balance sheet for {bed} have {ml} as {direction}
    - with: {direction: intake}
      say:
        - bed {bed} (drank|has had|took) {ml}
        - i gave bed {bed} {ml} to drink
        - the lady in {bed} got through {ml} of tea
        - managed to get {ml} of squash into bed {bed}
    - with: {direction: output}
      say:
        - bed {bed} (passed|voided) {ml}
        - i (emptied|drained) {ml} from bed {bed}
        - "{ml} in the catheter bag on {bed}"
        - number {bed} just weed {ml}
  get_last_observation:
    - say:
        - what was the last {sign} (for|on|in) bed {bed}
        - (read|give me|pull up) [the] {sign} for bed {bed}
        - latest {sign} bed {bed}
        - how's the {sign} in bed {bed}
        - what's bed {bed} at for {sign}
        - i need to know the {sign} for bed {bed}
        - check what we charted for {sign} in bed {bed}
        - what was the last {sign}
        - doctor's asking what {sign} we got on {bed}
        - remind me of the most recent {sign} for number {bed}
        - bed {bed}, {sign}, where did we leave it
    - with: {sign: temperature}
      say:
        - was the lady in {bed} feverish last time
    - with: {sign: all}
      say:
        - run me through every vital on bed {bed}
  add_nursing_note:
    - say:
        - (add|write|make) a note (for|on) bed {bed} [saying] {text}
        - note for bed {bed} {text}
        - (document|chart) for bed {bed} that {text}
        - put {text} in the notes for bed {bed}
        - bed {bed} (note|comment) {text}
        - jot down {text} against bed {bed}
        - i want it noted for bed {bed} that {text}
        - add a note for bed {bed}
        - for handover on bed {bed}, {text}
        - "{text}, that goes in the kardex for {bed}"
        - can the write up for number {bed} say {text}
        - night staff should read this about bed {bed}, {text}
        - scribble on the care record for {bed} that {text}
  set_recheck:
    - say:
        - recheck bed {bed} in {delay_minutes}
        - (repeat|redo) [the] (obs|vitals) on bed {bed} in {delay_minutes}
        - in {delay_minutes} prompt me for bed {bed}
        - next obs for bed {bed} in {delay_minutes}
        - (buzz|bleep) me about bed {bed} in {delay_minutes}
        - i need to see bed {bed} again in {delay_minutes}
        - make bed {bed} due after {delay_minutes}
        - set a recheck for bed {bed}
        - i'm not happy with {bed}, send me back there in {delay_minutes}
        - "{delay_minutes} from now bed {bed} wants doing again"
        - can you nag me for another set on {bed} in {delay_minutes}
        - fresh vitals due on number {bed} in {delay_minutes}
        - eyes on bed {bed} again in {delay_minutes}
  cancel_recheck:
    - say:
        - (cancel|clear|delete|drop) the recheck (on|for) bed {bed}
        - take bed {bed} off (repeat obs|the recheck list)
        - (scrap|call off) the repeat vitals for bed {bed}
        - stop the prompts for bed {bed}
        - bed {bed} recheck off
        - i want the recheck on bed {bed} cancelled
        - cross bed {bed} off the obs round
        - cancel the recheck
        - "{bed} has settled so forget the extra obs"
        - quit nagging me about bed {bed}
        - can the follow up vitals on number {bed} be binned
        - doctor's happy with {bed}, stand down the repeat
        - that reminder for bed {bed} can go
  set_precaution:
    - with: {active: true}
      say:
        - (mark|flag|make) bed {bed} [as] {precaution}
        - put bed {bed} on {precaution}
        - bed {bed} {precaution} on
        - (start|begin) {precaution} for bed {bed}
        - flag bed {bed}
        - can the board over {bed} say {precaution}
    - with: {active: false}
      say:
        - take bed {bed} off {precaution}
        - (lift|clear|end|remove) {precaution} (for|on) bed {bed}
        - bed {bed} {precaution} off
        - take down the {precaution} sign on bed {bed}
        - number {bed} is done with {precaution}
    - with: {precaution: nil_by_mouth, active: true}
      say:
        - "{bed} is fasting for theatre, put the sign up"
    - with: {precaution: falls_risk, active: true}
      say:
        - the gent in {bed} is wobbly on his feet, flag him
    - with: {precaution: isolation, active: false}
      say:
        - swabs are clear so bed {bed} can come out of quarantine
  check_precautions:
    - say:
        - is bed {bed} (nil by mouth|in isolation|a falls risk)
        - what precautions (is bed {bed} on|apply to bed {bed})
        - can bed {bed} eat and drink
        - any flags on bed {bed}
        - bed {bed} precautions
        - (read|list|show) the alerts for bed {bed}
        - do i need a gown for bed {bed}
        - check the precautions
        - anything i should know before going in to {bed}
        - is the lady in {bed} allowed a cuppa
        - what warnings are up over number {bed}
        - bed {bed}, apron and gloves or not
        - i'm agency, fill me in on restrictions for {bed}
  book_porter:
    - say:
        - (book|get|call|request) a porter (for|to take) bed {bed} to {destination} [at {time}]
        - bed {bed} to {destination} [at {time}]
        - i need an orderly for bed {bed} going to {destination}
        - (arrange|organise) transport to {destination} for bed {bed} at {time}
        - have bed {bed} (wheeled|taken) down to {destination}
        - at {time} send bed {bed} to {destination}
        - porter to {destination} from bed {bed}
        - book a porter for bed {bed}
        - "{destination} are ready for {bed}, find someone to push"
        - the gent in {bed} needs a ride to {destination} at {time}
        - can a trolley come and fetch number {bed} for {destination}
        - "{time} in {destination} for bed {bed}, sort the wheels"
        - get the lads to run bed {bed} over to {destination}
  set_discharge_date:
    - say:
        - bed {bed} (goes|is going) home on {date}
        - (set|change|move) the discharge [date] for bed {bed} to {date}
        - EDD bed {bed} {date}
        - plan discharge on {date} for bed {bed}
        - (put|pencil) bed {bed} down to leave on {date}
        - push the discharge for bed {bed} to {date}
        - i want bed {bed} listed for discharge on {date}
        - set a discharge date for bed {bed}
        - consultant reckons {bed} can be out of here on {date}
        - "{date} is home day for number {bed}"
        - can the board show bed {bed} leaving us on {date}
        - we're aiming to get the lady in {bed} home on {date}
        - bed {bed} should be free to go on {date}, note it
unrelated:
  - give bed {bed} (paracetamol|morphine)
  - (raise|lower|strip) bed {bed}
  - (delete|amend) the last note for bed {bed}
  - cancel the porter for bed {bed}
  - bleep the registrar
  - order lunch for bed {bed}
  - who is in bed {bed}
  - print a wristband
  - ring the family of bed {bed}
  - swap my shift
  - silence the drip pump
  - turn the ward lights down
  - change the dressing on bed {bed}
  - turn the heating up by bed {bed}
  - what medication is bed {bed} on
  - chase the blood results for bed {bed}
  - how many beds are free
  - fetch a commode for bed {bed}
  - pump up the pressure mattress on bed {bed}
  - write the discharge letter for bed {bed}
  - speed up the drip on bed {bed}
  - when are visiting hours
  - charge the thermometer
  - get a cleaner to bed {bed}
