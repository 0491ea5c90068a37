version: 1
schemas:
  - name: ice_temperature
    description: Slab setpoint.
    parameters:
      type: object
      properties:
        celsius: {type: number, minimum: -12, maximum: -1}
      required: [celsius]
  - name: ice_reading
    parameters: {type: object, properties: {}}
  - name: resurface_at
    description: Books the resurfacer.
    parameters:
      type: object
      properties:
        hour: {type: integer, minimum: 0, maximum: 23}
        minute: {type: integer, minimum: 0, maximum: 59}
      required: [hour, minute]
  - name: session_start
    parameters:
      type: object
      properties:
        kind: {type: string, enum: [public, hockey, figure, disco, curling]}
        minutes: {type: integer, minimum: 15, maximum: 180}
      required: [kind]
  - name: session_end
    parameters: {type: object, properties: {}}
  - name: skates_out
    description: Hire desk.
    parameters:
      type: object
      properties:
        size: {type: integer, minimum: 1, maximum: 14}
        pairs: {type: integer, minimum: 1, maximum: 10, default: 1}
      required: [size]
  - name: skates_in
    parameters:
      type: object
      properties:
        size: {type: integer, minimum: 1, maximum: 14}
        pairs: {type: integer, minimum: 1, maximum: 10, default: 1}
      required: [size]
  - name: skates_available
    parameters:
      type: object
      properties:
        size: {type: integer, minimum: 1, maximum: 14}
      required: [size]
values:
  celsius:
    suffixes: [' degrees', '']
  kind:
    aliases: {public: [open skate]}
    outside: [roller derby, bumper cars, swimming]
  size:
    suffixes: ['']
  pairs:
    suffixes: [' pairs']
tools:
  ice_temperature:
    - say:
        - (set|put|hold) the (ice|slab) (to|at) {celsius}
        - ice {celsius}
        - (chill|freeze|take) the (pad|sheet) down to {celsius}
        - run the brine for {celsius} on the surface
        - i want the ice at {celsius}
        - let the slab come up to {celsius}
        - slab setpoint {celsius}
        - change the ice temperature
        - the hockey lads like it hard so get the floor to {celsius}
        - "{celsius} is where the pad ought to sit"
        - any chance of {celsius} underfoot
        - have the plant aim for {celsius}
        - it's going slushy, knock the rink down to {celsius}
  ice_reading:
    - say:
        - how (cold|hard|soft) is the ice
        - what's the (ice|slab) (at|reading)
        - (ice|surface) temperature
        - (check|read) the slab sensor
        - is the ice (cold enough|ready|softening)
        - has the flood frozen
        - give me the surface reading
        - tell me the ice temp
        - what's the probe under the sheet telling us
        - skaters reckon it's mushy, how many degrees is it really
        - slab temp right now
        - i could do with knowing how frozen we are
        - where's the surface sitting temperature wise
  resurface_at:
    - say:
        - (resurface|flood|cut) the ice at {hour}
        - (book|schedule) (a flood|the resurfacer|an ice cut) for {hour}
        - (flood|resurface) at {hour}
        - send the machine out at {hour}
        - at {hour} do the ice
        - i need fresh ice at {hour}
        - put an ice make down for {hour}
        - book a resurface
        - zamboni for {hour}
        - it's all chewed up, get it smoothed over at {hour}
        - "{hour} would suit for a scrape and flood"
        - can the driver do his laps at {hour}
        - pencil the ice machine in for {hour} before the juniors
  session_start:
    - say:
        - (start|begin|open) (the|a) {kind} session [for {minutes}]
        - "{kind} [session] for {minutes}"
        - set the rink up for {kind}
        - (kick off|launch) {kind}
        - i want {minutes} of {kind}
        - go into {kind} mode
        - "{kind} on the ice now"
        - start a session
        - doors are open so let's get {kind} under way
        - "{minutes} of {kind} starting now"
        - the {kind} lot are laced up, off we go
        - time we got {kind} rolling
        - how about we crack on with {kind} for {minutes}
  session_end:
    - say:
        - (end|finish|close|stop) (the|this) session
        - clear the (ice|rink)
        - (call|get) (everyone|the skaters) off
        - session over
        - (wrap|wind) up the session
        - sound the final horn
        - i want the ice cleared
        - call time on this one
        - that's their lot, everybody off
        - time's up for this bunch
        - shall we knock this skate on the head
        - chuck them all off the rink, we're running over
        - bring the current slot to a close
  skates_out:
    - say:
        - (hire|rent|sign|hand) out [{pairs} of] size {size}
        - size {size} (out|going out)
        - i (gave|lent) out {pairs} in size {size}
        - issue a size {size}
        - "{pairs} of size {size} out"
        - take a size {size} off the rack
        - book out size {size} skates
        - hire out some skates
        - lad here is borrowing a {size}
        - just handed {pairs} of boots over the counter in a {size}
        - one rental leaving the desk, size {size}
        - size {size} has gone off with a customer
        - chalk up a loan of size {size} blades
  skates_in:
    - say:
        - (return|check in|sign in) [{pairs} of] size {size}
        - size {size} (back|returned|in)
        - i got {pairs} of size {size} back
        - put a size {size} back on the rack
        - "{pairs} in size {size} came back"
        - book in size {size} skates
        - restock a size {size}
        - return some skates
        - she's finished with her size {size} boots
        - "{pairs} handed back, size {size}"
        - tick off those size {size} rentals as returned
        - someone's dropped a {size} back at the counter
        - back on the shelf goes a size {size}
  skates_available:
    - say:
        - (have we got|are there|do we have) any size {size} [left]
        - how many size {size} are (left|in|on the rack)
        - is a size {size} (free|available)
        - size {size} stock
        - are we out of size {size}
        - check for a size {size}
        - any skates in a {size}
        - how many skates are left
        - got anything that fits a {size}
        - customer's a {size}, can we kit her out
        - how are we fixed for boots in a {size}
        - size {size}, any going spare
        - see what's on the shelf in a {size} would you
unrelated:
  - sharpen the size {size} skates
  - paint the (lines|goal crease)
  - melt the ice
  - cancel the resurface
  - book a {kind} lesson
  - refund a ticket
  - call first aid
  - put the nets out
  - make a hot chocolate
  - how many people are skating
  - turn the ice maker on in the cafe
  - dry out the size {size} boots
  - how cold is the changing room
  - order ten new pairs of size {size}
  - fuel up the resurfacer
  - extend this session by ten minutes
  - put the glitter ball on
  - have we got any helmets left
  - what time is {kind} on saturday
  - get me an ice pack
  - who's driving the zamboni tonight
  - replace the laces on a size {size}
