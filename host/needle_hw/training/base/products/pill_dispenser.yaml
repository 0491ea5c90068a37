version: 1
schemas:
  - name: dispense_now
    description: Releases a dose.
    parameters:
      type: object
      properties:
        dose: {type: string, enum: [morning, midday, evening, bedtime]}
      required: [dose]
  - name: set_dose_time
    parameters:
      type: object
      properties:
        dose: {type: string, enum: [morning, midday, evening, bedtime]}
        hour: {type: integer, minimum: 0, maximum: 23}
        minute: {type: integer, minimum: 0, maximum: 59}
      required: [dose, hour, minute]
  - name: was_taken
    description: Checks today's record.
    parameters:
      type: object
      properties:
        dose: {type: string, enum: [morning, midday, evening, bedtime]}
      required: [dose]
  - name: postpone
    description: Delays the dose that is due.
    parameters:
      type: object
      properties:
        delay_minutes: {type: integer, minimum: 5, maximum: 120}
      required: [delay_minutes]
  - name: doses_left
    parameters: {type: object, properties: {}}
  - name: log_symptom
    parameters:
      type: object
      properties:
        symptom: {type: string, minLength: 1, maxLength: 60}
        severity: {type: string, enum: [mild, moderate, severe]}
      required: [symptom]
  - name: tray_lock
    parameters:
      type: object
      properties:
        locked: {type: boolean}
      required: [locked]
values:
  dose:
    aliases: {morning: [breakfast], midday: [lunchtime], evening: [supper], bedtime: [night]}
    outside: [weekend, emergency, double]
  symptom:
    samples:
      - dizzy
      - sick
      - a headache
      - a rash
      - heartburn
      - swollen ankles
      - dry mouth
  severity:
    aliases: {mild: [slight], severe: [bad]}
    outside: [fatal, imaginary, chronic]
tools:
  dispense_now:
    - say:
        - (dispense|release|drop) my {dose} (pills|tablets|meds)
        - (give me|i need|i want) my {dose} (dose|medicine|tablets)
        - "{dose} (pills|meds)"
        - let me have the {dose} ones
        - (pop|hand) out the {dose} dose
        - open the {dose} compartment
        - i'm ready for my {dose} medication
        - dispense my pills
        - i've got my water so let's have the {dose} lot
        - cough up the {dose} capsules
        - time i swallowed my {dose} bits and bobs
        - could you tip the {dose} ones into the cup dear
        - "{dose} handful please"
  set_dose_time:
    - say:
        - (set|move|change|shift) (my|the) {dose} (dose|pills) to {hour}
        - "{dose} (tablets|meds) at {hour}"
        - i want my {dose} pills at {hour}
        - schedule the {dose} dose for {hour}
        - make the {dose} one {hour}
        - at {hour} give me the {dose} tablets
        - (bring|push) the {dose} dose to {hour}
        - change the time of my {dose} pills
        - doctor says {hour} is better for the {dose} lot
        - "{hour} suits me for {dose} capsules from now on"
        - can the {dose} ones come out at {hour} instead
        - my routine's changed so {dose} medicine goes to {hour}
        - retime the {dose} batch for {hour}
  was_taken:
    - say:
        - (did i take|have i had|have i taken) my {dose} (pills|tablets|meds)
        - was the {dose} dose (taken|missed)
        - has (mum|dad|she|he) had the {dose} tablets
        - check the {dose} dose
        - did i (miss|forget) the {dose} ones
        - "{dose} dose status"
        - tell me if the {dose} pills are gone
        - did i take them
        - my memory's awful, did the {dose} lot go down
        - is nan up to date with her {dose} capsules
        - "{dose} ones, done or not"
        - put my mind at rest about the {dose} medicine, have i had it
        - did i already swallow the {dose} batch
  postpone:
    - say:
        - (remind|ask|buzz) me again in {delay_minutes}
        - (postpone|delay|put off) (it|this dose) by {delay_minutes}
        - i'll take them in {delay_minutes}
        - come back in {delay_minutes}
        - in {delay_minutes} ring again
        - push this dose back {delay_minutes}
        - try me after {delay_minutes}
        - postpone this dose
        - i'm on the loo, nag me in {delay_minutes}
        - snooze it, i'll be ready in {delay_minutes}
        - can the tablets wait, say in {delay_minutes}
        - i want to eat first so chirp again in {delay_minutes}
        - "{delay_minutes} from now would be better for this lot"
  doses_left:
    - say:
        - how many (doses|days|pills) are left
        - when (do i|will it) (need a refill|run out)
        - is it (nearly|almost) empty
        - (supply|refill) check
        - have i enough for the week
        - what's left in the (tray|carousel)
        - check how full it is
        - am i running low
        - how long before the chemist has to fill you up
        - will my tablets see me through the holiday
        - much medicine still in there
        - count up what remains in the wheel
        - how am i doing for supplies
  log_symptom:
    - say:
        - (log|record|note) [{severity}] {symptom} as a (symptom|side effect)
        - add {symptom} to my symptom diary
        - symptom {symptom} [{severity}]
        - write down that i have {symptom}
        - put {symptom} in my diary as {severity}
        - side effect {symptom}
        - i want {symptom} noted for the doctor
        - log a symptom
        - the nurse should hear about this so jot {symptom}
        - "{symptom} again, pop it in the health book"
        - keep track of this for me, {symptom}, {severity}
        - can my record show {symptom}
        - today's complaint is {symptom}
  tray_lock:
    - with: {locked: true}
      say:
        - lock the (tray|lid|dispenser)
        - (secure|latch) the (tray|lid)
        - (put|turn) the child lock on
        - tray locked
        - grandkids are coming, make it so they can't get in
        - bolt the pill box
        - the cover needs fastening against little fingers
    - with: {locked: false}
      say:
        - unlock the (tray|lid|dispenser)
        - (release|unlatch) the (tray|lid)
        - (take|turn) the child lock off
        - i need the tray unlocked
        - the carer's here to refill, undo the catch
        - can i get into the drawer bit
unrelated:
  - (double|halve|crush) my {dose} dose
  - order a repeat prescription
  - call the (pharmacy|doctor)
  - what are these pills for
  - can i drink with these
  - put the pills back
  - fetch me a glass of water
  - take my blood pressure
  - is the tray locked
  - erase my diary
  - what time is my {dose} dose
  - lock the bathroom cabinet
  - book a blood test
  - read out my symptom diary
  - dispense some hand soap
  - did i feed the cat this morning
  - what are the side effects of aspirin
  - postpone my dentist appointment
  - make the beeper louder
  - throw away the expired tablets
  - how many steps have i done
  - add a new medicine to the tray
