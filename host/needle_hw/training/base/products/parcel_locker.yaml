version: 1
schemas:
  - name: open_compartment
    description: Pops a door.
    parameters:
      type: object
      properties:
        number: {type: integer, minimum: 1, maximum: 80}
      required: [number]
  - name: reserve_compartment
    parameters:
      type: object
      properties:
        size: {type: string, enum: [small, medium, large]}
        until: {type: string, format: date-time, description: End of the hold}
      required: [size]
  - name: cancel_reservation
    parameters:
      type: object
      properties:
        number: {type: integer, minimum: 1, maximum: 80}
      required: [number]
  - name: find_parcel
    description: Looks up a parcel by addressee.
    parameters:
      type: object
      properties:
        recipient: {type: string, minLength: 1, maxLength: 50}
      required: [recipient]
values:
  number:
    suffixes: ['']
  size:
    aliases: {large: [big]}
    outside: [refrigerated, pallet, oversize]
  recipient:
    samples:
      - "{@person}"
      - "{@first_name}"
      - (Mr|Mrs|Ms|Dr) (Okafor|Lindqvist|Tanaka|Byrne|Haddad)
      - "{@first_name} (Novak|Singh|Alvarez|Whitfield|Chen)"
tools:
  open_compartment:
    - say:
        - (open|pop|unlock|release) (locker|door|box|compartment) {number}
        - (locker|box) {number} open
        - let me into [number] {number}
        - i need door {number} (opened|unlocked)
        - open up number {number}
        - spring the latch on {number}
        - get locker {number} open
        - open a locker
        - my stuff's in {number}, let me at it
        - "{number} please, the text said it's arrived"
        - can cubby {number} swing open
        - ping the little hatch on {number}
        - i'm here to empty number {number}
  reserve_compartment:
    - say:
        - (reserve|book|hold|save me) a {size} (locker|box) [until {until}]
        - i (need|want) a {size} compartment
        - set aside a {size} one [till {until}]
        - "{size} locker until {until}"
        - keep a {size} box free for me
        - (allocate|assign) me a {size} door
        - block out a {size} slot until {until}
        - reserve a locker
        - i've a delivery coming so bagsy a {size} cubby
        - "{size} is the size i need keeping till {until}"
        - could you put my name on a {size} hatch
        - hang on to a {size} space for my courier
    - with: {size: small}
      say:
        - earmark one of the titchy ones for me
  cancel_reservation:
    - say:
        - (cancel|drop|scrap) (my|the) (booking|reservation) (for|on) locker {number}
        - (free up|give up) (box|locker) {number}
        - unreserve {number}
        - take the hold off door {number}
        - i want the booking on {number} cancelled
        - hand back locker {number}
        - lift the hold on box {number}
        - cancel my reservation
        - order fell through so someone else can have {number}
        - number {number} can go back in the pool
        - i've no more use for the cubby i booked, it's {number}
        - could you stop saving {number} for me
        - unbook hatch {number}
  find_parcel:
    - say:
        - is there (a parcel|anything|a package) for {recipient}
        - which (locker|box) has the parcel for {recipient}
        - (find|look up|search for) the delivery for {recipient}
        - has anything (come|arrived) for {recipient}
        - parcels for {recipient}
        - check for post under {recipient}
        - where's the package addressed to {recipient}
        - find a parcel
        - name's {recipient}, has my order turned up
        - "{recipient} is expecting a box, where did it end up"
        - did the courier leave owt for {recipient}
        - anything waiting in the name of {recipient}
        - i'm collecting for {recipient}, which door is it
unrelated:
  - (close|clean|repair) locker {number}
  - print a return label
  - (weigh|wrap) my parcel
  - call the courier
  - is locker {number} open
  - redirect the parcel for {recipient}
  - sell me some stamps
  - reset my pin
  - refund the postage
  - open the lobby door
  - lock locker {number}
  - how big is box {number}
  - send this parcel to {@city}
  - reserve a parking space
  - open the parcel for me
  - who delivered to locker {number}
  - report my package as damaged
  - cancel my online order
  - how many lockers are free
  - change the code on door {number}
  - find my keys
  - what does a {size} locker cost
