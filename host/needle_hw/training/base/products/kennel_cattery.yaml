version: 1
schemas:
  - name: check_in
    parameters:
      type: object
      properties:
        pet: {type: string, minLength: 1, maxLength: 30}
        run: {type: integer, minimum: 1, maximum: 40}
        until: {type: string, format: date}
      required: [pet, run]
  - name: check_out
    parameters:
      type: object
      properties:
        pet: {type: string, minLength: 1, maxLength: 30}
      required: [pet]
  - name: log_walk
    parameters:
      type: object
      properties:
        pet: {type: string, minLength: 1, maxLength: 30}
        minutes: {type: integer, minimum: 5, maximum: 120}
      required: [pet, minutes]
  - name: log_meal_eaten
    parameters:
      type: object
      properties:
        pet: {type: string, minLength: 1, maxLength: 30}
        amount: {type: string, enum: [all, half, none]}
      required: [pet, amount]
  - name: was_walked
    parameters:
      type: object
      properties:
        pet: {type: string, minLength: 1, maxLength: 30}
      required: [pet]
  - name: heat_lamp
    parameters:
      type: object
      properties:
        run: {type: integer, minimum: 1, maximum: 40}
        'on': {type: boolean}
      required: [run, 'on']
  - name: hatch
    description: Sliding hatch to the outdoor run.
    parameters:
      type: object
      properties:
        run: {type: integer, minimum: 1, maximum: 40}
        position: {type: string, enum: [open, shut]}
      required: [run, position]
  - name: set_pickup
    parameters:
      type: object
      properties:
        pet: {type: string, minLength: 1, maxLength: 30}
        time: {type: string, pattern: '^\d{2}:\d{2}$'}
      required: [pet, time]
values:
  pet:
    samples:
      - Biscuit
      - Luna
      - Rex
      - Mabel
      - Tigger
      - Ziggy
      - Olive
      - "{@first_name}"
  run:
    suffixes: ['']
  amount:
    aliases: {all: [everything], none: [nothing]}
    outside: [double, seconds]
tools:
  check_in:
    - say:
        - (check|book|sign) {pet} (in to|into) (run|kennel|pen) {run} [until {until}]
        - "{pet} (is going|goes) in (run|kennel) {run}"
        - admit {pet} to pen {run}
        - put {pet} in kennel {run} till {until}
        - run {run} for {pet}
        - i need {pet} boarded in {run} until {until}
        - check in {pet} kennel {run}
        - check in {pet}
        - "{pet} has just been dropped off, kennel {run}"
        - number {run} is home for {pet} until {until}
        - we've a new boarder called {pet} going in {run}
        - can {pet} have cage {run} for the stay
        - settle {pet} into suite {run}, the family's abroad
  check_out:
    - say:
        - (check|sign|book) (out;{pet})
        - "{pet} (has gone home|has been collected|was picked up)"
        - discharge {pet}
        - take {pet} off the (board|boarding list)
        - mark {pet} as collected
        - i need {pet} signed out
        - end the stay for {pet}
        - check out a dog
        - "{pet} just left with the owner"
        - that's {pet} away home
        - holiday's over for {pet}, close the booking
        - we've waved {pet} off so update the board
        - can you show {pet} as no longer staying with us
  log_walk:
    - say:
        - i (walked|exercised) {pet} for {minutes}
        - i took {pet} out for {minutes}
        - (log|record) a walk of {minutes} for {pet}
        - "{pet} (had|did|got) {minutes} of (walking|exercise)"
        - walk {pet} {minutes} done
        - put {pet} down for {minutes} on the lead
        - "{minutes} walk logged for {pet}"
        - log a walk for {pet}
        - just back from {minutes} round the field with {pet}
        - "{pet} stretched those legs for {minutes}"
        - "{minutes} of walkies for {pet}, write it up"
        - me and {pet} did {minutes} down the lane
        - the exercise sheet needs {minutes} against {pet}
  log_meal_eaten:
    - say:
        - "{pet} ate {amount}"
        - (log|record|mark) {pet} as eating {amount}
        - appetite for {pet} {amount}
        - put {amount} eaten for {pet}
        - log dinner for {pet}
        - "{amount} is what {pet} got through at teatime"
        - for the food chart, {pet} managed {amount}
    - with: {amount: all}
      say:
        - "{pet} (cleared|licked clean|emptied) the bowl"
        - "{pet} finished the lot"
        - "{pet} wolfed down every scrap"
        - clean plate from {pet}
    - with: {amount: none}
      say:
        - "{pet} (refused|left) (dinner|breakfast|the whole bowl)"
        - "{pet} turned up that nose at breakfast, note it"
  was_walked:
    - say:
        - has {pet} (been walked|been out|had a walk)
        - did (anyone|somebody) (walk|exercise) {pet}
        - when was {pet} last (out|walked)
        - does {pet} need a walk
        - walk status for {pet}
        - check if {pet} has been exercised
        - is {pet} due a walk
        - has he been out
        - anybody taken {pet} round the block yet
        - is {pet} still waiting for walkies
        - "{pet} is bouncing off the walls, been out or not"
        - remind me if we've done the stroll with {pet}
        - what does the exercise sheet say about {pet}
  heat_lamp:
    - with: {on: true}
      say:
        - (turn|switch|put) (on;the (heat lamp|heater)) in (run|kennel) {run}
        - (lamp|heat) on in {run}
        - warm up (kennel|pen) {run}
        - give run {run} some heat
        - turn on the heat lamp
        - the whippet in {run} is shivering, get the lamp going
        - number {run} could do with its warmer on
        - a bit of warmth for cage {run} please
    - with: {on: false}
      say:
        - (turn|switch) (off;the (heat lamp|heater)) in (run|kennel) {run}
        - (lamp|heat) off in {run}
        - (kill|cut) the heat in pen {run}
        - stop heating kennel {run}
        - she's panting in {run} so lose the red bulb
        - pen {run} is toasty enough, heater off
  hatch:
    - say:
        - "{position} the hatch (in|on) (run|kennel) {run}"
        - hatch {run} {position}
        - i want the flap on {run} {position}
        - "{position} the hatch"
        - number {run} needs its little door {position}
    - with: {position: open}
      say:
        - (lift|raise) the hatch on {run}
        - let kennel {run} outside
        - slide the pop hole up on {run} so he can have a wee
        - can the spaniel in {run} have access to the yard
    - with: {position: shut}
      say:
        - (close|drop|lower) the hatch on {run}
        - close off the outside run for {run}
        - rain's blowing into {run}, get that flap down
        - seal off the dog door in pen {run}
  set_pickup:
    - say:
        - "{pet} is being (collected|picked up|fetched) at {time}"
        - (set|move|change) the pickup for {pet} to {time}
        - collection {pet} {time}
        - the owner's coming for {pet} at {time}
        - have {pet} ready at {time}
        - put {pet} down to leave at {time}
        - at {time} {pet} goes home
        - set a pickup time for {pet}
        - they rang to say {time} for getting {pet}
        - "{time} is when the lift home comes for {pet}"
        - expect somebody for {pet} at {time}
        - can we make home time {time} for {pet}
        - mum's swinging by at {time} to grab {pet}
unrelated:
  - (walk|bathe|groom|feed) {pet}
  - hose down run {run}
  - invoice the owner of {pet}
  - ring the vet about {pet}
  - what breed is {pet}
  - order more kibble
  - is the hatch on {run} open
  - send a photo of {pet}
  - stop the barking
  - delete the walk for {pet}
  - clip the claws on {pet}
  - are the jabs up to date for {pet}
  - change the bulb in the heat lamp in {run}
  - how much does {pet} weigh
  - put fresh bedding in kennel {run}
  - lock the front gate
  - hatch the duck eggs
  - which kennels are empty next week
  - give {pet} a worming tablet
  - cancel the pickup for {pet}
  - turn the office lamp on
  - find me a longer lead
