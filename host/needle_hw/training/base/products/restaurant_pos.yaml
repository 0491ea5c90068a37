version: 1
schemas:
  - name: order_add
    description: Adds a dish to a table's check.
    parameters:
      type: object
      properties:
        table: {type: integer, minimum: 1, maximum: 60}
        dish: {type: string, minLength: 1, maxLength: 50}
        quantity: {type: integer, minimum: 1, maximum: 12, default: 1}
      required: [table, dish]
  - name: order_void
    description: Removes (voids) a dish.
    parameters:
      type: object
      properties:
        table: {type: integer, minimum: 1, maximum: 60}
        dish: {type: string, minLength: 1, maxLength: 50}
      required: [table, dish]
  - name: course_fire
    description: Tells the kitchen to start a course.
    parameters:
      type: object
      properties:
        table: {type: integer, minimum: 1, maximum: 60}
        course: {type: string, enum: [starters, mains, desserts]}
      required: [table, course]
  - name: check_total
    description: Gets the running total.
    parameters:
      type: object
      properties:
        table: {type: integer, minimum: 1, maximum: 60}
      required: [table]
  - name: check_print
    parameters:
      type: object
      properties:
        table: {type: integer, minimum: 1, maximum: 60}
      required: [table]
  - name: check_split
    parameters:
      type: object
      properties:
        table: {type: integer, minimum: 1, maximum: 60}
        ways: {type: integer, minimum: 2, maximum: 10}
      required: [table, ways]
  - name: check_discount
    parameters:
      type: object
      properties:
        table: {type: integer, minimum: 1, maximum: 60}
        percent: {type: integer, minimum: 1, maximum: 100}
      required: [table, percent]
  - name: dish_set_available
    description: '`false` is 86''d.'
    parameters:
      type: object
      properties:
        dish: {type: string, minLength: 1, maxLength: 50}
        available: {type: boolean}
      required: [dish, available]
  - name: dish_stock
    description: Portions left.
    parameters:
      type: object
      properties:
        dish: {type: string, minLength: 1, maxLength: 50}
      required: [dish]
  - name: reservation_create
    parameters:
      type: object
      properties:
        guest:
          type: object
          properties:
            name: {type: string, minLength: 1, maxLength: 40}
            covers: {type: integer, minimum: 1, maximum: 20}
          required: [name, covers]
        when: {type: string, format: date-time}
      required: [guest, when]
  - name: reservation_cancel
    parameters:
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 40}
      required: [name]
  - name: table_allergy
    description: Puts allergy flags on the ticket.
    parameters:
      type: object
      properties:
        table: {type: integer, minimum: 1, maximum: 60}
        allergens: {type: array, items: {type: string, enum: [nuts, gluten, dairy, shellfish, egg, sesame]}, minItems: 1, maxItems: 8, uniqueItems: true}
      required: [table, allergens]
  - name: table_transfer
    parameters:
      type: object
      properties:
        source: {type: integer, minimum: 1, maximum: 60}
        target: {type: integer, minimum: 1, maximum: 60}
      required: [source, target]
values:
  table:
    suffixes: ['']
  dish:
    samples:
      - "{@food}"
      - ribeye
      - caesar salad
      - house red
      - soup of the day
      - kids burger
      - sticky toffee pudding
  quantity:
    suffixes: ['']
  course:
    aliases: {starters: [appetizers, apps], mains: [entrees], desserts: [puddings, sweets]}
    outside: [coffees, cheese, cocktails]
  ways:
    suffixes: ['']
  percent:
    suffixes: ['%', ' percent']
  guest.name:
    samples:
      - "{@person}"
      - "{@first_name}"
      - (Mr|Mrs|Ms|Dr) (Okafor|Lindqvist|Tanaka|Byrne|Haddad)
      - "{@first_name} (Novak|Singh|Alvarez|Whitfield|Chen)"
  guest.covers:
    suffixes: ['']
  name:
    samples:
      - "{@person}"
      - "{@first_name}"
      - (Mr|Mrs|Ms|Dr) (Okafor|Lindqvist|Tanaka|Byrne|Haddad)
      - "{@first_name} (Novak|Singh|Alvarez|Whitfield|Chen)"
  allergens:
    aliases: {nuts: [nut], gluten: [wheat], dairy: [milk], egg: [eggs]}
    outside: [garlic, pollen, strawberries, latex]
  source:
    suffixes: ['']
  target:
    suffixes: ['']
tools:
  order_add:
    - say:
        - (add|ring in|punch in) {dish} (to|for|on) table {table}
        - table {table} (wants|is having|would like) {dish}
        - "{quantity} {dish} for table {table}"
        - (put|stick) {dish} on table {table}
        - (ring|key) up {quantity} {dish} on table {table}
        - i need {dish} for table {table}
        - order {dish} for number {table}
        - add {dish}
        - the couple on {table} fancy {dish}
        - "{dish} times {quantity}, that's for table {table}"
        - can you bang {dish} through for the folks at {table}
  order_void:
    - say:
        - (void|remove|delete|cancel) the {dish} (from|on|for) table {table}
        - take the {dish} off table {table}
        - take off the {dish} on table {table}
        - (scratch|strike|cross out) the {dish} for table {table}
        - knock the {dish} off the bill for table {table}
        - table {table} void {dish}
        - i want the {dish} taken off table {table}
        - void the {dish}
        - table {table} changed their mind about the {dish}, lose it
        - the {dish} on {table} was rung by mistake, bin it
        - can the {dish} come off the ticket for {table}
  course_fire:
    - say:
        - (fire|send|start) [the] {course} (on|for) [table] {table}
        - "{course} away [on] table {table}"
        - table {table} {course} away
        - call away the {course} for {table}
        - get the {course} going for table {table}
        - i need {course} on table {table}
        - go on {course} for table {table}
        - fire table {table}
        - plates are cleared on {table}, chef can do the {course}
        - "{table} is ready for {course}"
        - tell the pass to crack on with {course} for table {table}
  check_total:
    - say:
        - what does table {table} owe
        - how much is (the bill|the check|the tab) (on|for) [table] {table}
        - total (for|on) table {table}
        - what's table {table} (at|up to)
        - table {table} balance
        - tell me the damage on table {table}
        - what has table {table} spent
        - what's the total
        - how much have the lot on {table} racked up
        - table {table}, where's their tab standing
        - they're on a budget at {table}, what's it come to so far
  check_print:
    - say:
        - print the (bill|check|tab) for [table] {table}
        - (bill|check) for table {table}
        - (run|print) off the bill for {table}
        - table {table} (wants|needs) the (bill|check)
        - drop the check on {table}
        - i need a paper bill for table {table}
        - print table {table}
        - print the bill
        - "{table} are getting their coats, run me their slip"
        - the gent on {table} is doing the little scribble sign, get his bill out
        - can i have the paperwork for table {table}
  check_split:
    - say:
        - split table {table} {ways} ways
        - (divide|share) the (bill|check) on table {table} (by|between) {ways}
        - "{ways} way split on table {table}"
        - table {table} split by {ways}
        - (break|cut) the tab on {table} into {ways}
        - i need {ways} separate checks for table {table}
        - make table {table} into {ways} bills
        - split the bill on table {table}
        - they're going dutch on {table}, {ways} of them
        - "{ways} cards for table {table} so carve it up evenly"
        - can the folks at {table} pay in {ways} equal bits
  check_discount:
    - say:
        - (take|knock) {percent} off table {table}
        - (discount|reduce) table {table} by {percent}
        - "{percent} (off|discount) for table {table}"
        - give table {table} {percent} off
        - comp {percent} of the check on {table}
        - apply a {percent} discount to table {table}
        - i want {percent} off the bill on {table}
        - discount table {table}
        - they waited ages on {table} so shave {percent}
        - mates rates for table {table}, {percent}
        - can {table} have {percent} knocked off as a sorry
  dish_set_available:
    - with: {available: false}
      say:
        - eighty six the {dish}
        - (mark|flag|show) the {dish} [as] (sold out|unavailable)
        - take the {dish} off the menu
        - we've (run|sold) out of {dish}
        - pull the {dish} from the menu
        - that was the last {dish}, stop people ordering it
        - "{dish} is finished for tonight"
    - with: {available: true}
      say:
        - put the {dish} back on [the menu]
        - (mark|flag|show) the {dish} [as] (available|in stock)
        - "{dish} back on"
        - (reinstate|restore) the {dish}
        - delivery's in so we can sell {dish} again
  dish_stock:
    - say:
        - how (many|much) {dish} (have we got|is there|do we have) left
        - is the {dish} still on
        - (are we|have we run) out of {dish}
        - count on the {dish}
        - (do we have|is there) any {dish}
        - check stock on {dish}
        - can i still sell the {dish}
        - how many portions are left
        - how's the kitchen doing for {dish}
        - big party coming, how many plates of {dish} can we do
        - "{dish}, many to go"
  reservation_create:
    - say:
        - (book|reserve) a table for {guest.covers} under {guest.name} (on|for) {when}
        - (book|pencil) in {guest.name} party of {guest.covers} for {when}
        - "{guest.name} {guest.covers} covers {when}"
        - (take|make|add) a (booking|reservation) for {when} for {guest.covers} people name {guest.name}
        - put {guest.name} down for {guest.covers} guests on {when}
        - i need a table for {guest.covers} on {when} in the name of {guest.name}
        - book a table for {guest.covers}
        - make a reservation under {guest.name}
        - "{guest.name} rang, {guest.covers} of them coming on {when}"
        - can we fit {guest.covers} diners in on {when}, it's for {guest.name}
        - "{when}, save seats for {guest.covers}, the name on it is {guest.name}"
  reservation_cancel:
    - say:
        - (cancel|delete|scrap|drop) the (booking|reservation) (for|under) {name}
        - take {name} out of the (book|diary)
        - (cross|scratch) out the booking for {name}
        - (release|free up) the table held for {name}
        - cancellation for {name}
        - i want the reservation for {name} removed
        - unbook {name}
        - cancel a booking
        - "{name} has cried off, let the table go"
        - the party under {name} pulled out so rub them out
        - can you bin the slot we kept for {name}
  table_allergy:
    - say:
        - (flag|mark|note) {allergens} (allergy|allergies) on table {table}
        - table {table} is allergic to {allergens}
        - allergy alert table {table} {allergens}
        - warn the kitchen about {allergens} (on|for) table {table}
        - "{allergens} allergy at table {table}"
        - add a {allergens} warning to table {table}
        - i need {allergens} flagged for table {table}
        - flag an allergy on table {table}
        - someone on {table} swells up with {allergens}, tell chef
        - "{allergens} could put the lady at table {table} in hospital, flag it"
        - careful with {table}, intolerant to {allergens}
  table_transfer:
    - say:
        - (move|transfer|shift) table {source} to [table] {target}
        - table {source} (over|across) to {target}
        - put the (tab|check) from {source} on {target}
        - reseat table {source} at {target}
        - give table {target} the bill from {source}
        - i want table {source} moved onto {target}
        - carry the order over from {source} to {target}
        - transfer table {source}
        - it's draughty on {source} so they've hopped to {target}
        - "{target} is where the party from {source} sits now"
        - can the tab follow them from table {source} to {target}
unrelated:
  - (clear|wipe|lay) table {table}
  - refund table {table}
  - open the cash drawer
  - clock me out
  - change the price of the {dish}
  - what's in the {dish}
  - unsplit table {table}
  - call a cab for table {table}
  - turn the music down
  - print the rota
  - add a tip to table {table}
  - order more napkins
  - take a card payment for table {table}
  - who is serving table {table}
  - how long will the {dish} be
  - email the receipt to table {table}
  - fix the wobbly leg on table {table}
  - read me tonight's bookings
  - split the tips between the staff
  - fire up the pizza oven
  - order more {dish} from the supplier
  - bring a high chair to table {table}
  - print some new menus
  - what did we take at lunch
