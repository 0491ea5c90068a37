version: 1
schemas:
  - name: order_food
    description: Order a dish to the room.
    parameters:
      type: object
      properties:
        dish: {type: string, minLength: 1, maxLength: 80, description: What to bring}
        instructions: {type: string, minLength: 1, maxLength: 80, description: Note for the kitchen}
      required: [dish]
  - name: request_items
    description: Ask housekeeping for supplies.
    parameters:
      type: object
      properties:
        items: {type: array, items: {type: string, enum: [towels, pillows, blankets, toiletries, hangers, slippers]}, minItems: 1, maxItems: 6, uniqueItems: true, description: What to bring}
      required: [items]
  - name: set_privacy
    description: Switch the privacy sign at the door.
    parameters:
      type: object
      properties:
        enabled: {type: boolean, description: True to keep staff out}
      required: [enabled]
  - name: book_taxi
    description: Order a taxi from the hotel.
    parameters:
      type: object
      properties:
        time_human: {type: string, minLength: 1, maxLength: 60, description: 'Pick-up time, as said'}
        passengers: {type: integer, minimum: 2, maximum: 8, description: Party size}
      required: [time_human]
  - name: get_bill
    description: Read the room's charges so far.
    parameters: {type: object, properties: {}, required: []}
rules:
  room: (my|our|the) room
  sign: (privacy sign|privacy light|privacy mode)
  cab: (taxi|cab|car)
values:
  dish:
    samples:
      - "{@food}"
      - (club|chicken|steak) sandwich
      - (caesar|greek) salad
      - (tomato|onion) soup
      - (cheese board|fruit platter|full breakfast)
  instructions:
    samples:
      - (sauce|dressing) on the side
      - extra (cheese|pickles|spicy)
      - leave it outside the door
      - (cut in half|well done|two plates)
  items:
    aliases: {hangers: [coat hangers]}
    outside: [candles, flowers, umbrellas, cigars, stamps, batteries]
  time_human:
    samples:
      - "{@time}"
  passengers:
    suffixes: [' people', ' passengers']
tools:
  order_food:
    - say:
        - (order|bring|get) (me|us) the {dish} [with the note {instructions}]
        - send (up the {dish}|the {dish} to <room>)
        - i'll (have|take) the {dish} [and tell the kitchen {instructions}]
        - "{dish} (to <room>|from room service)"
        - i (fancy|feel like|would like) the {dish} for (lunch|dinner|supper)
        - (place|put in) an order for the {dish} [special request {instructions}]
        - have the kitchen make the {dish}
        - can we order the {dish}
        - (order|send up) (some food|something to eat)
        - I'm starving, rustle me up the {dish}
        - "{dish} for one, {instructions}"
        - any chance the chef could do the {dish}
        - just off a long flight and I need the {dish} in my life
        - we'll go for the {dish} up here thanks
  request_items:
    - say:
        - (bring|send) [up] (some|more|extra) {items}
        - (more|extra|fresh) {items}
        - (i|we) (need|could use) [more] {items}
        - we've run out of {items}
        - ask housekeeping for {items}
        - have {items} (sent|brought) to <room>
        - <room> is short of {items}
        - any chance of (some|extra) {items}
        - (send|bring) [up] some supplies
        - the maid forgot our {items} so could some come up
        - "{items}, a few spares if you would"
        - who do I have to bribe to get {items}
        - we're clean out of {items} in here
        - somebody drop {items} round please
  set_privacy:
    - say:
        - (set|change) the <sign>
    - with: {enabled: true}
      say:
        - (turn|switch|put) (on;[the] <sign>)
        - <sign> on
        - (i|we) (want|need) some privacy
        - keep (housekeeping|the staff) out
        - we're having a lie in so keep everyone away
        - hang the thing on the doorknob
        - DND please
    - with: {enabled: false}
      say:
        - (turn|switch|take) (off;[the] <sign>)
        - <sign> off
        - (housekeeping|the staff) can come in now
        - (clear|cancel) [the] <sign>
        - we're decent now, the maid's welcome
        - could you lose the red light outside the door
  book_taxi:
    - say:
        - (book|order|arrange|call) [me] a <cab> for {time_human}
        - <cab> {time_human} [for {passengers}]
        - (i|we) need a <cab> [for {passengers}] {time_human}
        - have a <cab> (waiting|ready|outside) {time_human}
        - "{passengers} need a <cab> {time_human}"
        - "{time_human} (get|send) us a <cab>"
        - i'd like to be picked up {time_human}
        - can reception (sort out|arrange) a <cab> for {time_human}
        - (book|get me) a <cab> [for {passengers}]
        - I've a plane to catch so get me wheels {time_human}
        - "{time_human}, a ride for {passengers}"
        - could the doorman flag something down for us {time_human}
        - sort us a minicab {time_human}
        - there's {passengers} wanting a lift {time_human}
  get_bill:
    - say:
        - (what's|how much is) (my|our|the) bill [so far]
        - (show|read|check) (my|the) (bill|charges|balance)
        - (room|current) (balance|charges)
        - how much (do i owe|have we spent)
        - what's been charged to <room>
        - i'd like to (see|review) my (bill|account)
        - give me the running total
        - (total|add) up my charges
        - is there anything on (my|our) tab
        - what's the damage
        - how much have the kids run up
        - before I check out let me hear the folio
        - am I going to faint at the total, go on tell me
        - spend so far?
unrelated:
  - what time is (checkout|breakfast)
  - where's the (pool|gym|spa)
  - (upgrade|change) <room>
  - how do you cook {@food}
  - i've lost my key card
  - who makes these {items}
  - book a flight to {@city}
  - the people next door are noisy
  - book a table in the restaurant
  - split the bill across two cards
  - cancel my taxi
  - send up someone to fix the shower
  - take this tray away
  - give me a wake up call {time_human}
  - dry clean my suit
  - rent me a bicycle
  - open the room safe
  - extend our stay by a night
  - read me the privacy policy
  - bring my luggage down
