version: 1
schemas:
  - name: warning_lights
    description: Emergency lights (blues, beacons).
    parameters:
      type: object
      properties:
        'on': {type: boolean}
      required: ['on']
  - name: siren_tone
    parameters:
      type: object
      properties:
        tone: {type: string, enum: [wail, yelp, hi_lo, 'off']}
      required: [tone]
  - name: scene_lights
    parameters:
      type: object
      properties:
        side: {type: string, enum: [left, right, rear, all]}
        state: {type: string, enum: ['on', 'off']}
      required: [side, state]
  - name: unit_status
    description: Sends the unit's status to control.
    parameters:
      type: object
      properties:
        status: {type: string, enum: [en_route, on_scene, transporting, at_hospital, available]}
      required: [status]
  - name: stretcher_load
    description: Powered cot.
    parameters:
      type: object
      properties:
        action: {type: string, enum: [load, unload]}
      required: [action]
  - name: side_step
    parameters:
      type: object
      properties:
        extended: {type: boolean}
      required: [extended]
  - name: oxygen_left
    description: Cylinder contents.
    parameters:
      type: object
      properties:
        cylinder: {type: string, enum: [main, reserve, portable], default: main}
  - name: saloon_temperature
    description: Patient compartment.
    parameters:
      type: object
      properties:
        celsius: {type: integer, minimum: 16, maximum: 30}
      required: [celsius]
  - name: log_drug
    description: Adds a given drug to the patient record.
    parameters:
      type: object
      properties:
        drug: {type: string, enum: [aspirin, adrenaline, morphine, naloxone, salbutamol]}
        mg: {type: number, minimum: 0.1, maximum: 500}
        time: {type: string, pattern: '^([01][0-9]|2[0-3]):[0-5][0-9]$', description: When given}
      required: [drug, mg]
  - name: log_onset
    description: When symptoms began.
    parameters:
      type: object
      properties:
        time: {type: string, pattern: '^([01][0-9]|2[0-3]):[0-5][0-9]$'}
      required: [time]
  - name: prealert
    description: Warns the receiving hospital.
    parameters:
      type: object
      properties:
        pathway: {type: string, enum: [stroke, trauma, cardiac, sepsis, maternity]}
        delay_minutes: {type: integer, minimum: 1, maximum: 90, description: Minutes until arrival}
      required: [pathway, delay_minutes]
  - name: request_backup
    parameters:
      type: object
      properties:
        services: {type: array, items: {type: string, enum: [police, fire, helicopter, second_crew]}, minItems: 1, maxItems: 8, uniqueItems: true}
      required: [services]
  - name: job_details
    description: Reads the incident.
    parameters: {type: object, properties: {}}
values:
  tone:
    aliases: {hi_lo: [two tone]}
    outside: [air horn, chime, whistle]
  side:
    aliases: {left: [nearside], right: [offside], rear: [back], all: [every]}
    outside: [front, roof, cab]
  status:
    aliases: {en_route: [mobile, responding], on_scene: [at scene], transporting: [conveying], available: [clear]}
    outside: [on break, refuelling, broken down]
  cylinder:
    aliases: {reserve: [spare, backup]}
    outside: [entonox, air, helium]
  celsius:
    suffixes: [' degrees', '']
  drug:
    aliases: {adrenaline: [epi, epinephrine], naloxone: [narcan], salbutamol: [albuterol]}
    outside: [insulin, ketamine, codeine]
  mg:
    suffixes: [' milligrams', ' mg']
  pathway:
    aliases: {cardiac: [heart attack]}
    outside: [dental, dermatology, routine]
  services:
    aliases: {police: [cops], fire: [fire brigade], helicopter: [air ambulance], second_crew: [another ambulance]}
    outside: [coastguard, locksmith, vet, tow truck]
tools:
  warning_lights:
    - with: {on: true}
      say:
        - (turn|switch|put|flick) (on;the (blues|beacons|light bar))
        - (blues|beacons|flashers) on
        - light it up
        - (activate|hit) the emergency lights
        - i need the strobes going
        - it's a cat one so get the roof flashing
        - cherries and berries let's go
    - with: {on: false}
      say:
        - (turn|switch|knock) (off;the (blues|beacons|light bar))
        - (blues|beacons|flashers) off
        - (kill|cut|douse) the (blues|strobes)
        - deactivate the emergency lights
        - we've been stood down, lose the disco lights
  siren_tone:
    - say:
        - siren [to] {tone}
        - (switch|change|set|put) the siren to {tone}
        - i want the siren {tone}
        - "{tone} on the siren"
        - sirens {tone}
        - change the siren tone
        - nobody's moving over, hit them with {tone}
        - "{tone} for this junction"
    - with: {tone: off}
      say:
        - (kill|cut|silence|stop) the (siren|noise)
        - (turn|switch) (off;the siren)
        - (go|run) silent
        - shut that racket up you're scaring the kid
  scene_lights:
    - say:
        - (turn|switch|put) ({state};{side} (scene|alley) lights)
        - "{side} (floods|scene lights) {state}"
        - i (need|want) {side} floodlights {state}
        - scene lights {state}
        - "{state} with the work lamps, {side} side"
    - with: {state: on}
      say:
        - light up {side} side
        - fire up {side} floods
        - it's pitch black, throw some light out {side} side
    - with: {state: off}
      say:
        - (kill|cut) {side} floods
        - black out {side} side
        - "{side} spots are dazzling the traffic so lose them"
  unit_status:
    - say:
        - (show|mark|book|put) us [as] {status}
        - we're {status}
        - status {status}
        - tell control we are {status}
        - (set|change|update) our status to {status}
        - log the unit {status}
        - i want us shown {status}
        - update our status
        - let dispatch know this truck is {status}
    - with: {status: on_scene}
      say:
        - just pulled up at the address, book us in
    - with: {status: available}
      say:
        - green us up we can take another job
  stretcher_load:
    - say:
        - "{action} the (stretcher|cot|trolley|gurney)"
        - (cot|stretcher) {action}
    - with: {action: load}
      say:
        - (bring|pull|winch|slide) (in;the (stretcher|cot))
        - stretcher in
        - get the trolley on board
        - she's strapped on, haul her aboard
        - bed into the wagon
    - with: {action: unload}
      say:
        - (bring|run|slide) (out;the (stretcher|cot))
        - stretcher out
        - get the trolley off the vehicle
        - can we have the pram out the back
  side_step:
    - with: {extended: true}
      say:
        - (extend|deploy) the step
        - (put|slide|send) (out;the step)
        - step out
        - i need the side step out
        - he needs something to stand on so pop the footplate out
        - running board out for the lady
    - with: {extended: false}
      say:
        - (retract|stow) the step
        - (pull|bring|tuck) (in;the step)
        - step in
        - put the side step away
        - fold that tread away before we clip a kerb
  oxygen_left:
    - say:
        - how much (oxygen|O2) (is left|have we got) [in the {cylinder}]
        - what's the {cylinder} (cylinder|bottle|tank) at
        - (oxygen|O2) (level|check)
        - is the {cylinder} cylinder (full|low|empty)
        - check the {cylinder} oxygen
        - are we low on oxygen
        - read the gauge on the {cylinder} bottle
        - will the oxygen last
        - how are we fixed for O's
        - "{cylinder} bottle, anything left in it"
        - long transfer coming up so what's the gas looking like
  saloon_temperature:
    - say:
        - (set|put) the (back|saloon|box) (to|at) {celsius}
        - (warm|heat|cool) the back to {celsius}
        - saloon {celsius}
        - i want {celsius} in the back
        - make the patient compartment {celsius}
        - rear climate to {celsius}
        - keep it at {celsius} back there
        - set the saloon temperature
        - he's shivering, get it to {celsius} in here
        - "{celsius} where the patient is"
        - could the rear heater go on {celsius}
  log_drug:
    - say:
        - i (gave|pushed|administered) {mg} of {drug} [at {time}]
        - (log|record|chart) {drug} {mg} [at {time}]
        - "{drug} {mg} (given|in)"
        - "{mg} of {drug} (given|went in) at {time}"
        - patient (had|received) {mg} of {drug}
        - put {mg} {drug} on the record
        - note down {drug} {mg} at {time}
        - i gave {drug}
        - that's {mg} of {drug} on board
        - for the paperwork, {drug} at {time}, {mg}
        - jot down she's had {drug} {mg}
  log_onset:
    - say:
        - (onset|symptom onset) [was] at {time}
        - (log|record|set) the onset (as|at) {time}
        - symptoms (started|began|came on) at {time}
        - last known well at {time}
        - put {time} down as the onset
        - it all started at {time}
        - time of onset {time}
        - record the onset time
        - wife says the slurring kicked off at {time} so get that down
        - first felt the pain at {time}
        - for the notes, he was taken bad at {time}
  prealert:
    - say:
        - (pre-alert|prealert|alert|warn) the hospital {pathway} arriving in {delay_minutes}
        - "{pathway} (pre-alert|call) in {delay_minutes}"
        - tell (resus|the ER|A and E) we have a {pathway} coming in {delay_minutes}
        - activate the {pathway} team we arrive in {delay_minutes}
        - send a {pathway} alert with us there in {delay_minutes}
        - i need the {pathway} team ready in {delay_minutes}
        - phone ahead {pathway} due in {delay_minutes}
        - send a {pathway} pre-alert
        - give the ED a heads up, {pathway}, with them in {delay_minutes}
        - we roll up in {delay_minutes} so blue call it as {pathway}
        - can you ring through a {pathway} landing in {delay_minutes}
  request_backup:
    - say:
        - (request|send|get me|call for) {services}
        - (i|we) need {services} [here|on scene]
        - ask control for {services}
        - "{services} to (our location|this address)"
        - (dispatch|roll|start) {services} to us
        - backup {services}
        - have {services} attend
        - request backup
        - this is bigger than we thought, rustle up {services}
        - "{services} and sharpish"
        - any chance of {services} giving us a hand
  job_details:
    - say:
        - what's the (job|call|incident)
        - (read|give) me the (job|call) (details|notes)
        - what are we going to
        - (repeat|what's) the address
        - incident details
        - any updates on the (job|patient)
        - what did the caller say
        - tell me what we've got
        - remind me what we're walking into
        - what have they sent us to this time
        - run the shout by me again
unrelated:
  - give the patient {drug}
  - (charge|fire) the defibrillator
  - stand down the {services}
  - (refuel|restock|mop) the vehicle
  - open the drug safe
  - turn the oxygen (up|on)
  - what's the dose of {drug}
  - delete the patient record
  - are the blues on
  - lock the cab
  - find the nearest hospital
  - take a blood pressure
  - put the reading lamp on in the cab
  - load the sat nav with the address
  - how much diesel have we got
  - what's his oxygen saturation
  - draw up {mg} of {drug}
  - warm the saline bag
  - sound the reversing beeper
  - raise the head of the stretcher
  - ring the next of kin
  - cancel the pre-alert
  - log my overtime
  - get the step ladder out of the store
