version: 1
schemas:
  - name: queue_add
    description: Adds a walk-in.
    parameters:
      type: object
      properties:
        customer: {type: string, minLength: 1, maxLength: 40}
        service: {type: string, enum: [haircut, shave, beard, fade]}
      required: [customer]
  - name: queue_remove
    parameters:
      type: object
      properties:
        customer: {type: string, minLength: 1, maxLength: 40}
      required: [customer]
  - name: call_next
    parameters:
      type: object
      properties:
        chair: {type: integer, minimum: 1, maximum: 6}
  - name: wait_time
    parameters: {type: object, properties: {}}
  - name: book_slot
    parameters:
      type: object
      properties:
        customer: {type: string, minLength: 1, maxLength: 40}
        hour: {type: integer, minimum: 0, maximum: 23}
        minute: {type: integer, minimum: 0, maximum: 59}
      required: [customer, hour, minute]
  - name: sign
    description: Window sign.
    parameters:
      type: object
      properties:
        state: {type: string, enum: [open, closed]}
      required: [state]
values:
  customer:
    samples:
      - "{@person}"
      - "{@first_name}"
      - (Mr|Mrs|Ms|Dr) (Okafor|Lindqvist|Tanaka|Byrne|Haddad)
      - "{@first_name} (Novak|Singh|Alvarez|Whitfield|Chen)"
  service:
    aliases: {haircut: [cut, trim], fade: [skin fade]}
    outside: [perm, manicure, massage, tattoo]
  chair:
    suffixes: ['']
tools:
  queue_add:
    - say:
        - (add|put|stick) {customer} (to|on|in) the (queue|list|line) [for a {service}]
        - "{customer} (wants|is waiting for|is in for) a {service}"
        - (write|put) down {customer} [for a {service}]
        - walk in {customer}
        - queue (up;{customer})
        - i need {customer} on the wait list
        - "{service} for {customer}"
        - add a walk in
        - "{customer} just wandered in after a {service}"
        - tack {customer} on the end
        - got room for {customer}? he'll wait
        - one more head, name's {customer}
        - "{service}, that's {customer}, he's on the bench"
  queue_remove:
    - say:
        - take {customer} off [the (queue|list)]
        - (remove|drop|delete) {customer} [from the line]
        - (cross|scratch|rub) (out|off) {customer}
        - "{customer} (has left|gave up waiting|walked out)"
        - strike {customer} from the wait list
        - i want {customer} off the board
        - pull {customer} out of the queue
        - take him off the list
        - "{customer} got fed up and legged it"
        - scrub {customer}, he's a no show
        - you can lose {customer} from the lineup
        - "{customer} bailed"
        - could you bump {customer} off, his parking ran out
  call_next:
    - say:
        - (call|bring|send) [in] the next (one|customer|person) [to chair {chair}]
        - next (customer|client|up)
        - chair {chair} is ready for the next one
        - i'm (ready|free) for the next
        - (shout|page) whoever's next
        - move the queue (on|along)
        - next to chair {chair}
        - advance the line
        - done with this gent, wheel in another
        - seat {chair} is going spare so send somebody over
        - who's up, give them a shout
        - next victim please
        - I need a fresh head at station {chair}
  wait_time:
    - say:
        - how long is the (wait|queue|line)
        - how many (people|customers) are waiting
        - (wait|waiting) time
        - is (anyone|anybody) waiting
        - what's the queue (like|at)
        - who's (waiting|on the list)
        - are we backed up
        - read out the queue
        - fella here's asking how long he'd be sat
        - how deep is the bench
        - we slammed or what
        - give me a rough idea of the hold up
        - heads still to do?
  book_slot:
    - say:
        - (book|pencil|fit|slot) {customer} in (at|for) {hour}
        - "{customer} at {hour}"
        - (make|add) an appointment for {customer} at {hour}
        - (give|hold) {hour} (to|for) {customer}
        - at {hour} i've got {customer} coming
        - put {customer} in the book for {hour}
        - i need a slot at {hour} for {customer}
        - book {customer} in
        - "{customer} rang, wants to come at {hour}"
        - save a chair at {hour}, it's for {customer}
        - can we squeeze {customer} in at {hour}
        - at {hour} I'm doing {customer} so get that in the diary
        - reserve the {hour} for my regular {customer}
  sign:
    - say:
        - (set|flip|turn|switch) the sign to {state}
        - sign {state}
        - (show|mark) (us|the shop) as {state}
        - i want the sign saying {state}
        - flip the sign
        - the thing in the window ought to read {state}
    - with: {state: open}
      say:
        - open [up] the shop
        - start taking walk ins
        - let the street know we're trading
        - right, open for business
    - with: {state: closed}
      say:
        - (close|shut) [up] the shop
        - stop taking walk ins
        - that's us done for the day, turn the card round
        - shutting up shop
unrelated:
  - (charge|text|ring) {customer}
  - how much is a {service}
  - sweep the floor
  - sharpen the clippers
  - cancel the appointment for {customer}
  - order hair gel
  - heat the towels
  - put the football on
  - raise chair {chair}
  - cash up the till
  - queue up some motown
  - call the towel supplier
  - sign for the delivery
  - book me a table at {hour}
  - how long is the wait at the chippy
  - take ten percent off for {customer}
  - open the window it's stuffy
  - what did {customer} have last time
  - oil the chair pump
  - add talc to the shopping list
  - spin the barber pole
  - split the tips between us
