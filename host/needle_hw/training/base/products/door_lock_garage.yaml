version: 1
schemas:
  - name: set_lock
    description: Lock or unlock a door.
    parameters:
      type: object
      properties:
        door: {type: string, enum: [front, back, side, patio], description: Which door}
        locked: {type: boolean, description: True to lock}
      required: [door, locked]
  - name: move_garage
    description: Move the garage door.
    parameters:
      type: object
      properties:
        action: {type: string, enum: [open, close, stop], description: What the door does}
      required: [action]
  - name: create_guest_code
    description: Issue a temporary entry code.
    parameters:
      type: object
      properties:
        guest: {type: string, minLength: 1, maxLength: 40, description: Who it is for}
        days: {type: integer, minimum: 2, maximum: 30, description: Days it stays valid}
      required: [guest]
  - name: get_door_state
    description: Read whether a door is locked.
    parameters:
      type: object
      properties:
        door: {type: string, enum: [front, back, side, patio], description: Which door}
      required: [door]
rules:
  gar: (garage|garage door)
values:
  door:
    aliases: {front: [main], back: [rear], patio: [terrace]}
    outside: [bathroom, car, cellar, shed, wardrobe, attic]
  guest:
    samples:
      - "{@first_name}"
      - "{@person}"
      - Aunt {@first_name}
  days:
    suffixes: [' days']
tools:
  set_lock:
    - with: {locked: true}
      say:
        - (lock|bolt|secure) the {door} door
        - "{door} door locked"
        - make sure the {door} door (is|gets) locked
        - throw the (bolt|deadbolt) on the {door} door
        - lock (the|that) door
        - off to bed so batten down the {door}
        - "{door} deadbolt across please"
        - could you turn the key on the {door} entrance
    - with: {locked: false}
      say:
        - (unlock|unbolt|unlatch) the {door} door
        - let (me|them|us) in (at|through) the {door} door
        - i (need|want) the {door} door unlocked
        - release the {door} [door] lock
        - unlock (it|the door)
        - arms full of shopping, get the {door} for me
        - the kids are stuck outside the {door} so undo it
  move_garage:
    - say:
        - "{action} the <gar>"
        - <gar> {action}
        - (operate|move) the garage door
    - with: {action: open}
      say:
        - (raise|lift|roll up) the garage door
        - i need to get the car out of the garage
        - garage door up
        - pulling into the drive, up with the big door
        - I need at the mower so roll the garage up
    - with: {action: close}
      say:
        - (shut|lower|bring down) the garage door
        - i want the <gar> (shut|closed)
        - car's in, drop the shutter
        - can you seal up the garage before the leaves blow in
    - with: {action: stop}
      say:
        - (halt|freeze|hold) the garage door [there|where it is]
        - whoa the cat's under the roller
  create_guest_code:
    - say:
        - (create|make|generate|issue) a (guest|door|temporary) code for {guest} [valid for {days}]
        - give {guest} (a code|access) [for {days}]
        - "{guest} needs (a door code|an entry code) [for {days}]"
        - (guest|new) code for {guest}
        - for {days} let {guest} have a code
        - set {guest} up with a (code|pin) [lasting {days}]
        - i want {guest} to have a door code
        - can {guest} get a code [for the next {days}]
        - (create|make) a guest code [for {days}]
        - "{guest} is house sitting so sort out some digits"
        - "{days} of keypad access, that's for {guest}"
        - could {guest} have a way in for {days}
        - knock up a passcode for {guest}
        - a temporary key number for {guest} please
  get_door_state:
    - say:
        - is the {door} door (locked|unlocked|secure)
        - did i (lock|remember to lock) the {door} door
        - check [on] the {door} (door|lock)
        - "{door} (door|lock) status"
        - has anyone unlocked the {door} door
        - tell me (if|whether) the {door} door is locked
        - what state is the {door} lock in
        - i wonder if the {door} door is bolted
        - is (it|the door) locked
        - we're halfway to the airport, did the {door} get bolted
        - "{door} entrance, locked or what"
        - could a burglar just walk in the {door}
        - set my mind at rest about the {door} lock
        - how did we leave the {door} deadbolt
unrelated:
  - (paint|oil|measure) the {door} door
  - (tidy|sweep) the garage
  - where are my keys
  - (call|find) a locksmith
  - (lock|unlock) my (phone|laptop)
  - what's the (post|area) code for {@city}
  - is {@first_name} coming to stay
  - turn on the garage light
  - lock the car
  - book the car into the garage
  - open the driveway gates
  - make up the guest bed for {guest}
  - revoke the code I gave {guest}
  - what's the guest wifi code
  - cut a spare key
  - close the cat flap
  - who rang the doorbell
  - is the kitchen window shut
  - change the battery in the {door} lock
  - arm the burglar alarm
