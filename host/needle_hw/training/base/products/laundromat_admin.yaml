version: 1
schemas:
  - name: machine_status
    parameters:
      type: object
      properties:
        machine: {type: integer, minimum: 1, maximum: 30}
      required: [machine]
  - name: take_out_of_service
    parameters:
      type: object
      properties:
        machine: {type: integer, minimum: 1, maximum: 30}
        reason: {type: string, minLength: 1, maxLength: 60}
      required: [machine]
  - name: return_to_service
    parameters:
      type: object
      properties:
        machine: {type: integer, minimum: 1, maximum: 30}
      required: [machine]
  - name: add_credit
    description: Free drying time.
    parameters:
      type: object
      properties:
        machine: {type: integer, minimum: 1, maximum: 30}
        minutes: {type: integer, minimum: 1, maximum: 60}
      required: [machine, minutes]
  - name: set_price
    parameters:
      type: object
      properties:
        size: {type: string, enum: [small, medium, large, all]}
        price: {type: number, minimum: 1, maximum: 20}
      required: [size, price]
  - name: closing_time
    description: Doors lock automatically.
    parameters:
      type: object
      properties:
        time: {type: string, format: time}
      required: [time]
  - name: get_takings
    description: Reports the takings history.
    parameters:
      type: object
      properties:
        date: {type: string, format: date, description: Defaults to today. Past days only.}
values:
  machine:
    suffixes: ['']
  reason:
    samples:
      - won't drain
      - door jammed
      - coin slot blocked
      - leaking
      - no heat
      - bad bearing
  size:
    aliases: {large: [jumbo], all: [every]}
    outside: [commercial, mini, pet]
  price:
    suffixes: [' dollars', ' pounds', '']
tools:
  machine_status:
    - say:
        - is (machine|washer|dryer|number) {machine} (free|done|running|in use)
        - how long (is left on|has) (machine|dryer) {machine}
        - (machine|washer) {machine} status
        - what's number {machine} doing
        - check [on] machine {machine}
        - has dryer {machine} finished
        - when will {machine} be free
        - is it finished
        - lady's asking about {machine}, is it nearly through
        - anybody got a load in number {machine}
        - where's tumbler {machine} up to
        - give me the lowdown on unit {machine}
        - "{machine} still spinning is it"
  take_out_of_service:
    - say:
        - take (machine|washer|dryer) {machine} (out of service|offline|out of use)
        - (mark|flag) number {machine} [as] (broken|out of order) [note {reason}]
        - (disable|block|tag out) machine {machine}
        - machine {machine} out of order reason {reason}
        - pull washer {machine} from service
        - i want dryer {machine} disabled
        - lock customers out of {machine}
        - mark it out of order
        - number {machine} has packed up, stop folk using it
        - bench washer {machine}, put {reason} as the cause
        - "{machine} is kaput so shut it to the public"
        - can we sideline tumbler {machine}
        - unit {machine} needs to show as bust
  return_to_service:
    - say:
        - put (machine|washer|dryer) {machine} back (in service|online|in use)
        - (mark|flag) number {machine} [as] (fixed|working|repaired)
        - (enable|unblock|reopen) machine {machine}
        - machine {machine} back on line
        - take the out of order sign off {machine}
        - i want dryer {machine} enabled
        - clear the fault flag on {machine}
        - put it back in service
        - engineer's sorted {machine}, let people use it
        - number {machine} is good to go again
        - unbench tumbler {machine}
        - can customers have washer {machine} back
        - new belt's on so unit {machine} can earn its keep again
  add_credit:
    - say:
        - (add|put) {minutes} (to|on) dryer {machine}
        - (give|credit) (dryer|machine) {machine} {minutes}
        - top up dryer {machine} (by|with) {minutes}
        - "{minutes} free on number {machine}"
        - comp {minutes} on machine {machine}
        - dryer {machine} plus {minutes}
        - i need another {minutes} on dryer {machine}
        - top up dryer {machine}
        - her towels are still damp, bung {minutes} on {machine}
        - "{minutes} on the house for tumbler {machine}"
        - can the gent at number {machine} have {minutes} for nothing
        - it swallowed his coins so spot dryer {machine} {minutes}
        - treat unit {machine} to {minutes} of tumbling
  set_price:
    - say:
        - (set|change|put) the {size} (wash|washer) price to {price}
        - charge {price} for [a] {size} (load|wash)
        - "{size} wash {price}"
        - make the {size} machines {price}
        - (raise|drop) the {size} price to {price}
        - i want {size} loads priced at {price}
        - "{price} a go on the {size} washers"
        - change the price
        - electric's gone up so {size} tubs are {price} from now
        - "{price} is the new rate for {size} drums"
        - can we ask {price} for the {size} ones
        - tariff on {size} goes to {price}
        - punters should pay {price} per {size} cycle
  closing_time:
    - say:
        - (close|shut|lock) (up|the shop) at {time}
        - (set|change|move) closing [time] to {time}
        - closing time {time}
        - we're (closing|shutting) at {time}
        - stay open (until|till) {time}
        - at {time} lock the doors
        - i want the place shut at {time}
        - change the closing time
        - dead quiet in here, call it a day at {time}
        - "{time} is chucking out time"
        - shutters down at {time}
        - can the doors bolt themselves at {time}
        - let's pack in at {time}, i've got the dentist
  get_takings:
    - say:
        - (what are|show me|read me) the takings
        - how much have we (taken|made)
        - takings for {date}
        - what did we take on {date}
        - (revenue|sales) (report|total)
        - how did we do on {date}
        - give me the till total for {date}
        - i need the day's income
        - how much dosh has come in
        - was {date} any good money wise
        - tot up the earnings for {date}
        - what's in the kitty so far
        - the accountant wants the turnover from {date}, read it out
unrelated:
  - (start|stop) washer {machine}
  - refund the customer
  - (fold|iron) the laundry
  - empty the (coin boxes|lint traps)
  - restock the soap dispenser
  - open up at {time}
  - call the repair man
  - order a new dryer
  - what does a {size} wash cost
  - show the security camera
  - unlock the door on washer {machine}
  - put dryer {machine} on high heat
  - is the change machine full
  - bank the takings
  - how much was the water bill
  - descale washer {machine}
  - put the price of soap up
  - lock the back office
  - who left socks in number {machine}
  - when was machine {machine} last serviced
  - book a service wash for {@first_name}
  - top up my phone credit
