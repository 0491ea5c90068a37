version: 1
schemas:
  - name: ring_bell
    parameters:
      type: object
      properties:
        zones: {type: array, items: {type: string, enum: [juniors, seniors, playground, gym, canteen]}, minItems: 1, maxItems: 8, uniqueItems: true}
      required: [zones]
  - name: announce
    description: Text to speech over the PA (tannoy).
    parameters:
      type: object
      properties:
        message: {type: string, minLength: 1, maxLength: 160}
        zones: {type: array, items: {type: string, enum: [juniors, seniors, playground, gym, canteen]}, minItems: 1, maxItems: 8, uniqueItems: true}
      required: [message]
  - name: bell_add
    description: Adds a daily bell.
    parameters:
      type: object
      properties:
        time: {type: string, format: time}
      required: [time]
  - name: bell_remove
    parameters:
      type: object
      properties:
        time: {type: string, format: time}
      required: [time]
  - name: next_bell
    parameters: {type: object, properties: {}}
  - name: timetable_select
    parameters:
      type: object
      properties:
        name: {type: string, enum: [normal, assembly, exam, half_day]}
        date: {type: string, format: date}
      required: [name]
  - name: exam_silence
    description: Suppresses bells.
    parameters:
      type: object
      properties:
        hours: {type: integer, minimum: 0, maximum: 6}
        minutes: {type: integer, minimum: 0, maximum: 59}
      required: [hours]
values:
  zones:
    aliases: {juniors: [junior block], seniors: [senior block], playground: [yard], gym: [sports hall], canteen: [cafeteria]}
    outside: [car park, staff room, bus bay]
  message:
    samples:
      - wet play today
      - buses are here
      - choir is cancelled
      - lunch is ready
      - "{@first_name} to the (office|nurse)"
      - "{@message}"
  name:
    aliases: {normal: [regular], exam: [testing], half_day: [early dismissal]}
    outside: [summer, strike, sports day]
tools:
  ring_bell:
    - say:
        - (ring|sound) the bell (in|for) the {zones}
        - bell (in|for) {zones}
        - give the {zones} a bell
        - (buzz|chime) the {zones}
        - i need a bell in the {zones}
        - "{zones} bell now"
        - set off the bell for the {zones}
        - ring the bell
        - break's over, give the {zones} a ding
        - the {zones} could do with a ring to move them along
        - dingaling for the {zones} please
        - can the hooter go in the {zones}
        - let it clang in the {zones}, they're dawdling
  announce:
    - say:
        - announce {message}
        - tell the {zones} {message}
        - (broadcast|say) {message} over the (PA|tannoy|speakers)
        - announcement for the {zones} {message}
        - put out {message} on the intercom
        - let the whole school know {message}
        - i want it read out that {message}
        - make an announcement
        - everyone needs to hear this, {message}
        - "{message}, pipe that through to the {zones}"
        - can the loudspeakers say {message}
        - spread the word that {message}
        - shout out to the {zones} that {message}
  bell_add:
    - say:
        - (add|schedule|programme|create) a bell (at|for) {time}
        - (new|extra) bell at {time}
        - put {time} on the bell (schedule|timetable)
        - ring at {time}
        - i need a bell at {time}
        - (slot|stick) in a bell for {time}
        - at {time} sound a bell
        - add a bell
        - we've a new period starting at {time} so it needs a ring
        - "{time} should get a ding as well"
        - can the daily chimes include {time}
        - work a buzzer into the day at {time}
        - one more ring on the rota, {time}
  bell_remove:
    - say:
        - (remove|delete|cancel|drop) the bell at {time}
        - take {time} off the (schedule|timetable)
        - take out the {time} bell
        - (cross|scratch) out {time}
        - get rid of the bell at {time}
        - i want the {time} bell gone
        - (scrap|axe) the {time} one
        - remove a bell
        - the ring at {time} just confuses them, lose it
        - "{time} can do without its buzzer from now on"
        - could we ditch the chime that goes at {time}
        - afternoon break's been abolished so unschedule {time}
        - do away with the ding at {time}
  next_bell:
    - say:
        - when's the next bell
        - how long (until|till) the bell
        - next bell
        - what time does this (period|lesson) end
        - has the bell gone [yet]
        - how many minutes are left of this class
        - tell me when it rings next
        - is there another bell today
        - how long have i got before they all pile out
        - when does it go off again
        - is it nearly changeover
        - minutes till the buzzer
        - i need to know when this lesson gets rung out
  timetable_select:
    - say:
        - (use|run|load|switch to) the {name} (timetable|schedule|bells) [on {date}]
        - "{name} bells [on {date}]"
        - make {date} a {name} schedule
        - we're on the {name} timetable
        - put the bells on {name} for {date}
        - i want {name} timings
        - change over to {name} times
        - change the timetable
        - head says {date} runs on the {name} pattern
        - "{name} routine for us"
        - can the day follow the {name} plan
        - flip the rings over to {name} for {date}
        - it's a {name} sort of day so ring accordingly
  exam_silence:
    - say:
        - (silence|mute|suspend|hold) the bells for {hours}
        - bells off for {hours}
        - exam silence for {hours}
        - "{hours} of quiet"
        - keep the bells quiet for {hours}
        - i need silence for {hours}
        - pause all ringing for {hours}
        - silence the bells
        - year eleven are sitting maths, hush the ringing for {hours}
        - "{hours} without any dinging please"
        - can the buzzers keep their mouths shut for {hours}
        - gag the chimes for {hours}, there's a test on
        - we need peace from the bells for {hours}
unrelated:
  - (sound|test) the fire alarm
  - take the register
  - lock the gates
  - (email|text) the parents
  - play music in the {zones}
  - print the timetable
  - take back that announcement
  - book the {zones}
  - call a supply teacher
  - set the clocks forward
  - make the bell quieter
  - change the bell to a different tune
  - who is on duty in the {zones}
  - turn the heating up in the {zones}
  - ring the caretaker's mobile
  - when is the maths exam
  - what did the last announcement say
  - mark {@first_name} as late
  - fix the crackly speaker in the {zones}
  - what's for lunch
  - answer the front door bell
  - when does term end
