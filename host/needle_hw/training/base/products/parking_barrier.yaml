version: 1
schemas:
  - name: pay_session
    description: Starts paid parking.
    parameters:
      type: object
      properties:
        plate: {type: string, minLength: 1, maxLength: 12}
        duration: {type: string, format: duration}
      required: [plate, duration]
  - name: permit_add
    description: Adds a plate to the allow list (whitelist).
    parameters:
      type: object
      properties:
        plate: {type: string, minLength: 1, maxLength: 12}
        expires: {type: string, format: date}
      required: [plate]
  - name: permit_remove
    parameters:
      type: object
      properties:
        plate: {type: string, minLength: 1, maxLength: 12}
      required: [plate]
  - name: permit_check
    parameters:
      type: object
      properties:
        plate: {type: string, minLength: 1, maxLength: 12}
      required: [plate]
  - name: gate
    parameters:
      type: object
      properties:
        lane: {type: string, enum: [entry, exit]}
        action: {type: string, enum: [raise, lower]}
      required: [lane, action]
  - name: spaces_free
    parameters:
      type: object
      properties:
        level: {type: integer, minimum: 1, maximum: 9}
values:
  plate:
    samples:
      - AB12 CDE
      - KX70 PLM
      - 7ABC123
      - WN19 XYZ
      - GH 4471
  lane:
    aliases: {entry: [entrance, inbound], exit: [outbound]}
    outside: [coach, delivery, cycle]
  level:
    suffixes: ['']
tools:
  pay_session:
    - say:
        - (park|register|pay for) {plate} for {duration}
        - "{plate} for {duration}"
        - (buy|put) {duration} (for|on) {plate}
        - i need {duration} of parking for {plate}
        - start a session for {plate} lasting {duration}
        - give (plate|reg) {plate} {duration}
        - ticket for {plate} {duration}
        - pay for {plate}
        - i'm leaving {plate} here for {duration}, charge me
        - "{duration} on the meter, reg is {plate}"
        - can you cover my motor {plate} for {duration}
        - just nipping to the shops so {duration} for {plate}
        - feed the machine for {plate}, {duration} should do
  permit_add:
    - say:
        - (add|put) {plate} (to|on) the (permit list|whitelist) [until {expires}]
        - (whitelist|authorise|approve) {plate}
        - (give|issue) {plate} a permit [until {expires}]
        - let {plate} park here till {expires}
        - permit for {plate}
        - i want {plate} allowed in
        - enrol {plate} as staff
        - add a permit
        - new starter drives {plate}, make it one of ours
        - "{plate} gets free run of the car park till {expires}"
        - can the cameras wave {plate} through from now on
        - sort {plate} out with a season pass
        - the boss's new car is {plate} so okay it
  permit_remove:
    - say:
        - take {plate} off the (permit list|whitelist)
        - (remove|delete|drop) {plate} [from the list]
        - (revoke|cancel|pull) the permit for {plate}
        - (cross|strike) (out|off) {plate}
        - deauthorise {plate}
        - i want {plate} off the list
        - withdraw access for {plate}
        - remove a permit
        - he's left the firm, {plate} loses its pass
        - "{plate} is no longer welcome on the approved cars"
        - tear up the season ticket for {plate}
        - could you end parking privileges for {plate}
        - car's been sold so unlist {plate}
  permit_check:
    - say:
        - (does {plate} have|has {plate} got) a permit
        - is {plate} (on the list|allowed|paid up)
        - (check|look up|run) [plate] {plate}
        - permit status for {plate}
        - when does {plate} expire
        - can {plate} park here
        - tell me if {plate} is registered
        - does it have a permit
        - is {plate} one of ours
        - there's a van here, {plate}, is it legit
        - "{plate}, pass holder or not"
        - should {plate} be in this car park
        - see whether we know {plate}
  gate:
    - say:
        - "{action} the {lane} (barrier|arm|boom)"
        - "{lane} barrier {action}"
        - "{action} the barrier"
        - would you {action} the stripy thing at the {lane}
    - with: {action: raise}
      say:
        - (lift|open) the {lane} (barrier|gate)
        - "{lane} (arm|barrier) up"
        - let them through the {lane}
        - ambulance at the {lane}, get that pole up
    - with: {action: lower}
      say:
        - (drop|close|shut) the {lane} (barrier|gate)
        - "{lane} (arm|barrier) down"
        - block the {lane}
        - the {lane} pole can come back down now
    - with: {lane: exit, action: raise}
      say:
        - chap's stuck trying to leave, lift the bar for him
    - with: {lane: entry, action: lower}
      say:
        - bring the bar down on the way in
  spaces_free:
    - say:
        - how many (spaces|bays|spots) are (free|left) [on level {level}]
        - is (the car park|the lot|level {level}) full
        - (free spaces|occupancy) [level {level}]
        - is there (room|any space) on (deck|floor) {level}
        - what's the count at
        - check for vacancies
        - how busy are we
        - any bays left
        - can we squeeze any more cars in
        - how rammed is storey {level}
        - empty slots right now
        - there's a queue outside, what have we got spare
        - will i find somewhere to park on {level}
unrelated:
  - (clamp|tow|fine|wash) {plate}
  - refund {plate}
  - where did i park
  - who owns {plate}
  - is the {lane} barrier up
  - change the hourly rate
  - empty the pay machine
  - charge my car
  - repaint the bays
  - turn on the lights on level {level}
  - reserve a bay for {plate}
  - how long has {plate} been here
  - appeal my parking ticket
  - renew the road tax on {plate}
  - open the stairwell door
  - how much did we take today
  - show the camera on the {lane} lane
  - call the lift to level {level}
  - straighten the bent {lane} barrier
  - apply for a building permit
  - how much disk space is free
  - print me a vat receipt
