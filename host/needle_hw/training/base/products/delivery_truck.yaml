version: 1
schemas:
  - name: tail_lift
    description: Moves the tail lift (liftgate).
    parameters:
      type: object
      properties:
        action: {type: string, enum: [raise, lower, stow]}
      required: [action]
  - name: cargo_lock
    parameters:
      type: object
      properties:
        door: {type: string, enum: [rear, side, bulkhead, all]}
        action: {type: string, enum: [lock, unlock]}
      required: [door, action]
  - name: cargo_lock_status
    parameters:
      type: object
      properties:
        door: {type: string, enum: [rear, side, bulkhead, all]}
      required: [door]
  - name: reefer_set
    description: Load-space setpoint.
    parameters:
      type: object
      properties:
        celsius: {type: integer, minimum: -25, maximum: 15}
      required: [celsius]
  - name: reefer_get
    parameters: {type: object, properties: {}}
  - name: stop_delivered
    description: Proof of delivery.
    parameters:
      type: object
      properties:
        signed_by: {type: string, minLength: 1, maxLength: 40}
        parcels: {type: integer, minimum: 1, maximum: 99}
  - name: stop_failed
    parameters:
      type: object
      properties:
        reason: {type: string, enum: [nobody_home, refused, wrong_address, no_access]}
      required: [reason]
  - name: next_stop
    parameters: {type: object, properties: {}}
  - name: stops_left
    parameters: {type: object, properties: {}}
  - name: break_start
    description: Starts a tachograph rest.
    parameters:
      type: object
      properties:
        minutes: {type: integer, minimum: 5, maximum: 90}
  - name: break_end
    parameters: {type: object, properties: {}}
  - name: notify_eta
    description: Texts the next customer an arrival time.
    parameters:
      type: object
      properties:
        hour: {type: integer, minimum: 0, maximum: 23}
        minute: {type: integer, minimum: 0, maximum: 59}
      required: [hour, minute]
  - name: redeliver
    parameters:
      type: object
      properties:
        when: {type: string, format: date-time}
      required: [when]
  - name: dispatch_message
    parameters:
      type: object
      properties:
        text: {type: string, minLength: 1, maxLength: 140}
      required: [text]
values:
  door:
    aliases: {rear: [back, roller], all: [every]}
    outside: [bonnet, glovebox, fuel]
  celsius:
    suffixes: [' degrees', '']
  signed_by:
    samples:
      - "{@person}"
      - "{@first_name}"
      - (Mr|Mrs|Ms|Dr) (Okafor|Lindqvist|Tanaka|Byrne|Haddad)
      - "{@first_name} (Novak|Singh|Alvarez|Whitfield|Chen)"
  parcels:
    suffixes: [' parcels', ' boxes', ' packages']
  reason:
    aliases: {nobody_home: [no answer, not in], refused: [rejected], wrong_address: [bad address], no_access: [locked gate]}
    outside: [traffic, dog, rain, lunch]
  text:
    samples:
      - "{@message}"
      - running late
      - stuck in traffic
      - van is full
      - pallet is damaged
      - road is closed
tools:
  tail_lift:
    - say:
        - "{action} the (tail lift|liftgate|platform)"
        - (tail lift|liftgate) {action}
    - with: {action: raise}
      say:
        - (bring|take|send) the (tail lift|platform) up
        - (liftgate|lift) up
        - lift it to bed height
        - pallet's on, up she goes
    - with: {action: lower}
      say:
        - (drop|let down) the (tail lift|platform)
        - (liftgate|lift) down
        - take the platform to the ground
        - can I have the back deck down on the tarmac
    - with: {action: stow}
      say:
        - (fold|tuck|put) (away;the (tail lift|liftgate))
        - all done here so pack the tailgate away for the road
  cargo_lock:
    - say:
        - "{action} [the] {door} door"
        - "{door} door {action}"
        - "{action} the door"
        - "{door} shutter, {action} it"
    - with: {action: lock}
      say:
        - (secure|bolt|deadlock) the {door} door
        - i want the {door} door locked
        - lock up the {door}
        - dodgy street so button up the {door}
    - with: {action: unlock}
      say:
        - (release|unbolt|unlatch) the {door} door
        - i need the {door} door unlocked
        - let me in the {door} door
        - hands are full, pop the {door} for me
  cargo_lock_status:
    - say:
        - is the {door} door (locked|unlocked|secure)
        - did i lock the {door} door
        - "{door} (lock|door) status"
        - (check|confirm) the {door} door is locked
        - have i left the {door} door unlocked
        - tell me if the {door} is secure
        - what's the {door} lock showing
        - is it locked
        - could someone get in the {door} right now
        - "{door} shutter, bolted or what"
        - I've walked off, did the {door} latch
  reefer_set:
    - say:
        - (set|put) the (reefer|fridge unit|chiller) (to|at) {celsius}
        - reefer {celsius}
        - (chill|cool|hold) the (load|box) (to|at) {celsius}
        - run the back at {celsius}
        - i need the cargo at {celsius}
        - pull the box down to {celsius}
        - load temperature to {celsius}
        - set the reefer
        - different goods on board so make it {celsius} back there
        - "{celsius} in the cold box"
        - can the Thermo King sit at {celsius}
  reefer_get:
    - say:
        - how cold is (the load|it in the back)
        - what's the (reefer|box|chiller) (at|reading)
        - (check|read) the (load|cargo) temperature
        - reefer (temp|status)
        - is the load still (frozen|cold)
        - is the fridge unit holding
        - give me the box temperature
        - has the back warmed up
        - is my ice cream surviving
        - customer wants the trailer temp, what is it
        - degrees in the back?
  stop_delivered:
    - say:
        - mark (this|it|this stop) [as] (delivered|done|complete)
        - delivered [signed by {signed_by}]
        - i (dropped|delivered|handed over) {parcels}
        - "{signed_by} signed for (it|{parcels})"
        - (close|complete|tick off) this (drop|stop)
        - i left {parcels} with {signed_by}
        - log the delivery as received by {signed_by}
        - drop complete {parcels}
        - that's another one off the van
        - "{parcels} safely with {signed_by}"
        - got a squiggle from {signed_by} so close it out
  stop_failed:
    - say:
        - (mark|log|record) (this|it) as failed {reason}
        - failed (delivery|drop|attempt) {reason}
        - (card|fail) this (one|stop) {reason}
        - undelivered reason {reason}
        - put this stop down as {reason}
        - i want this flagged {reason}
        - return to depot code {reason}
        - mark this as failed
        - this one's a bust, {reason}
        - "{reason} so it's coming back with me"
    - with: {reason: nobody_home}
      say:
        - knocked and knocked and the house is empty, card it
  next_stop:
    - say:
        - where (am i going|to) next
        - what's (my|the) next (stop|drop|address)
        - next (drop|stop|delivery)
        - who's next [on the round]
        - (read|give) me the next address
        - which customer is after this
        - show the upcoming stop
        - i need the next drop
        - right, whose door now
        - point me at the following one
        - where am I off to
  stops_left:
    - say:
        - how many (stops|drops|deliveries) (are left|have i got left|to go)
        - (drops|stops) remaining
        - am i nearly (done|finished)
        - what's left on the (round|route|manifest)
        - count my remaining stops
        - how far through the run am i
        - is this the last one
        - tell me how many more there are
        - how many before I can go home
        - much more of this round?
        - give me the damage, doors still to knock
  break_start:
    - say:
        - (start|begin|log) (my|a) (break|rest) [for {minutes}]
        - i'm (taking|going on) a break [for {minutes}]
        - put me on (break|rest) [for {minutes}]
        - tacho to rest
        - clock me off for {minutes}
        - i need a break of {minutes}
        - "{minutes} of rest"
        - go off duty
        - pulling over for a cuppa
        - "{minutes} with my feet up, tell the tacho"
        - time for my statutory breather
  break_end:
    - say:
        - (end|finish|stop) (my|the) (break|rest)
        - i'm back (on duty|from my break)
        - take me off (break|rest)
        - tacho to (work|driving)
        - clock me back on
        - break over
        - resume my shift
        - put me back on duty
        - sandwich eaten, back to the grind
        - that's me rested
        - can you put me on the clock again
  notify_eta:
    - say:
        - tell the customer i'll (be there|arrive) at {hour}
        - (send|text) an ETA of {hour}
        - ETA {hour}
        - let them know to expect me at {hour}
        - (update|change) my arrival time to {hour}
        - warn the next stop i'm coming at {hour}
        - i want them told i'm due at {hour}
        - send my ETA
        - give the next house a heads up, {hour}
        - at {hour} I'll be on their step so ping them
        - can the lady get a text that I'm landing at {hour}
  redeliver:
    - say:
        - (rebook|reschedule|redeliver) (this|it) for {when}
        - (try|come back) again on {when}
        - redelivery {when}
        - (move|push) this drop to {when}
        - the customer wants it on {when}
        - book a second attempt for {when}
        - i need this stop moved to {when}
        - book a redelivery
        - he says bring it back on {when}
        - on {when} we'll have another crack at this one
        - can this parcel go out again on {when}
  dispatch_message:
    - say:
        - (tell|message|text) (dispatch|the depot|the office) {text}
        - send {text} to (dispatch|base)
        - let (control|the depot) know {text}
        - message for dispatch {text}
        - radio in {text}
        - i want the office told {text}
        - ping the planner saying {text}
        - message dispatch
        - "{text}, pass that to the yard"
        - drop transport a line saying {text}
        - the gaffer at base needs to hear {text}
unrelated:
  - (start|immobilise) the engine
  - lock the cab
  - find a (diesel pump|truck stop)
  - (open|weigh) the parcel
  - undo that delivery
  - is the tail lift up
  - turn on the (hazards|cab heater)
  - wash the truck
  - swap my route with {@first_name}
  - defrost the reefer
  - how many hours have i driven
  - pay the toll
  - raise the air suspension
  - lock the fuel cap
  - make the cab {celsius}
  - check the brake pads
  - where's the next services
  - text my wife i'm on my way
  - strap the load down
  - order a pizza delivery
  - how much AdBlue is left
  - reprint the parcel label
  - reverse onto the dock
  - give the customer a refund
