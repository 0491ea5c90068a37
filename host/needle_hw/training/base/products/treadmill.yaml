version: 1
schemas:
  - name: set_speed
    description: Set the belt speed.
    parameters:
      type: object
      properties:
        kmh: {type: number, minimum: 0.5, maximum: 20, description: Speed in kilometres per hour}
      required: [kmh]
  - name: set_incline
    description: Set the deck's gradient.
    parameters:
      type: object
      properties:
        percent: {type: integer, minimum: -3, maximum: 15, description: 'Gradient, negative is downhill'}
      required: [percent]
  - name: start_programme
    description: Begin a guided workout.
    parameters:
      type: object
      properties:
        programme: {type: string, enum: [intervals, hills, fat_burn, endurance, recovery], description: Workout to run}
        minutes: {type: integer, minimum: 5, maximum: 120, description: Length of the workout}
      required: [programme]
  - name: stop_belt
    description: Bring the belt to a halt.
    parameters: {type: object, properties: {}, required: []}
  - name: get_stat
    description: Read one figure from the current workout.
    parameters:
      type: object
      properties:
        stat: {type: string, enum: [distance, calories, heart_rate, pace], description: Figure to read}
      required: [stat]
rules:
  tm: (treadmill|belt|machine)
  inc: (incline|gradient|slope|grade)
values:
  kmh:
    suffixes: [' kilometres per hour', ' kilometres an hour', ' kph', ""]
  percent:
    suffixes: ['%', ' percent', ""]
  programme:
    aliases: {intervals: [interval], hills: [hill climb], endurance: [stamina], recovery: [cool down]}
    outside: [rowing, yoga, boxing, marathon, pilates, cycling]
  minutes:
    suffixes: [' minutes', ' mins']
  stat:
    aliases: {distance: [mileage], heart_rate: [pulse]}
    outside: [blood pressure, weight, cadence, oxygen, body fat, stride length]
tools:
  set_speed:
    - say:
        - (set|change|put) the speed (to|at) {kmh}
        - speed {kmh}
        - (speed up|slow down|ease off) to {kmh}
        - "{kmh} for the speed"
        - i want to (run|jog|walk) at {kmh}
        - (take|bring) the (belt|speed) (up|down) to {kmh}
        - let's (try|go at) a speed of {kmh}
        - make the belt go {kmh}
        - (change|adjust) (the|my) speed
        - i'm warmed up, crank it to {kmh}
        - "{kmh} is all my legs can manage"
        - can we trot along at {kmh}
        - sprint finish, {kmh}
        - get this thing rolling at {kmh}
  set_incline:
    - say:
        - (set|put|change) the <inc> to {percent}
        - <inc> {percent}
        - "{percent} <inc>"
        - (raise|lower|tilt) the deck to {percent}
        - give me {percent} on the <inc>
        - i want the <inc> at {percent}
        - can we take the <inc> to {percent}
        - (change|adjust) the <inc>
        - make it a hill, {percent}
        - my calves are burning so ramp at {percent}
        - "{percent} uphill please"
        - can the running board slant at {percent}
        - steepness {percent}
  start_programme:
    - say:
        - (start|begin|load|run) the {programme} (workout|programme|session) [for {minutes}]
        - "{minutes} of {programme}"
        - "{programme} (workout|for {minutes})"
        - let's do [{minutes} of] {programme}
        - i (feel like|fancy|want) {programme} [training] today
        - give me {minutes} on the {programme} programme
        - put me on {programme} [for {minutes}]
        - time for (my|the) {programme} session
        - start a (workout|programme) [for {minutes}]
        - coach says {programme} so let's have it
        - can you take me through {programme} for {minutes}
        - "{minutes} to spare, make it {programme}"
    - with: {programme: fat_burn}
      say:
        - i ate too much cake, give me the weight loss one
    - with: {programme: intervals}
      say:
        - hit me with the sprint and rest routine
  stop_belt:
    - say:
        - (stop|halt) the <tm>
        - (turn|switch|shut) (off;the <tm>)
        - (end|finish) (my|the) (run|workout|walk)
        - i'm (done|finished) (running|for today)
        - let me (off|get off)
        - <tm> (off|stop)
        - bring (it|the belt) to a (stop|standstill)
        - i (need|want) to stop
        - that's enough running
        - i've got a stitch, make it stop
        - whoa hold up, my lace is undone
        - i'm cooked, wind it down
        - can the floor quit moving
        - that'll do me for one day
  get_stat:
    - say:
        - (show|tell|give) me my {stat}
        - what's my {stat} (reading|figure) [so far]
        - "{stat} (check|so far)"
        - (read out|check|display) the {stat}
        - how am i doing on {stat}
        - i want to (know|see) my {stat}
        - (read|show) me one of my stats
        - "{stat}, where am i at"
    - with: {stat: distance}
      say:
        - how far have i (run|gone|walked)
        - have i hit five k yet
    - with: {stat: heart_rate}
      say:
        - how fast is my heart (beating|going)
        - what's my ticker doing
    - with: {stat: calories}
      say:
        - how much have i burned off
    - with: {stat: pace}
      say:
        - how many minutes is each kilometre taking me
unrelated:
  - (fold|oil|move) the treadmill
  - what's the speed limit here
  - (order|find) me new running shoes
  - how many calories are in {@food}
  - play my running playlist
  - who holds the marathon record
  - is {programme} good for my knees
  - turn on the fan
  - tighten the belt
  - start the rowing machine
  - how far did i run last week
  - pair my chest strap
  - post this run online
  - fill my water bottle
  - how steep is the hill outside
  - put a tv programme on
  - weigh me
  - stop the music
  - book a personal trainer
  - test my internet speed
