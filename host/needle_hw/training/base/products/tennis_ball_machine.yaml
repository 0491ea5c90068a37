version: 1
schemas:
  - name: feed_start
    description: Starts throwing.
    parameters:
      type: object
      properties:
        delay_seconds: {type: integer, minimum: 1, maximum: 60}
  - name: feed_stop
    parameters: {type: object, properties: {}}
  - name: ballSpeed
    parameters:
      type: object
      properties:
        mph: {type: integer, minimum: 10, maximum: 90}
      required: [mph]
  - name: spin
    parameters:
      type: object
      properties:
        kind: {type: string, enum: [topspin, backspin, flat]}
        amount: {type: integer, minimum: 1, maximum: 10}
      required: [kind]
  - name: aim
    parameters:
      type: object
      properties:
        target: {type: string, enum: [forehand, backhand, middle, random]}
      required: [target]
  - name: elevation_step
    parameters:
      type: object
      properties:
        step: {type: integer, minimum: -10, maximum: 10}
      required: [step]
  - name: balls_left
    parameters: {type: object, properties: {}}
values:
  mph:
    suffixes: [' miles an hour', ' mph', '']
  kind:
    aliases: {topspin: [top], backspin: [slice, underspin]}
    outside: [sidespin, kick, knuckle]
  amount:
    suffixes: ['']
  target:
    aliases: {middle: [centre, body], random: [anywhere]}
    outside: [net, umpire, tramlines]
  step:
    suffixes: [' degrees', ' notches']
tools:
  feed_start:
    - say:
        - (start|begin) (feeding|firing|throwing) [in {delay_seconds}]
        - (feed|hit|fire|send) me (balls|some balls)
        - balls in {delay_seconds}
        - let (them fly|it rip)
        - i'm ready for balls
        - in {delay_seconds} start the feed
        - (turn|switch) (on;the feed)
        - resume the drill
        - okay coach, bring it on
        - i need to get to the baseline so first ball in {delay_seconds}
        - can you start lobbing them over
        - racket's up, pepper me
        - let's get hitting
  feed_stop:
    - say:
        - (stop|pause|hold|halt) (the feed|the balls|the machine)
        - (stop|quit) (feeding|firing)
        - (turn|switch) (off;the feed)
        - feed off
        - cease fire
        - i need it paused
        - hold your fire
        - cut the balls
        - i'm knackered, give me a breather
        - whoa there's a kid on court
        - that's enough balls
        - can you quit pelting me
        - water break, hold them
  ballSpeed:
    - say:
        - (set|put) the (pace|speed) (to|at) {mph}
        - (speed|pace) {mph}
        - (fire|hit|serve) them at {mph}
        - (crank|slow) it to {mph}
        - i want them coming at {mph}
        - give me {mph} balls
        - throw at {mph}
        - change the pace
        - these are too easy, zip them in at {mph}
        - "{mph} is about my level"
        - can they come over doing {mph}
        - my daughter's up next so gentle ones at {mph}
        - velocity {mph} please
  spin:
    - say:
        - (give me|feed|hit) {kind} [level {amount}]
        - "{kind} [{amount}]"
        - (switch|change) to {kind}
        - i want {kind} balls
        - set {kind} to {amount}
        - make them {kind}
        - put it on {kind}
        - change the spin
        - i struggle against {kind} so throw me that
        - can they have {kind} on, strength {amount}
        - bit of {kind} for a change
    - with: {kind: topspin}
      say:
        - make them dip and kick like nadal's
    - with: {kind: flat}
      say:
        - plain balls with nothing on them
  aim:
    - say:
        - (aim|feed|hit|send them) (at|to) (my|the) {target}
        - "{target} (side|only)"
        - (work|drill) my {target}
        - i want to practise my {target}
        - (point|swing) it to the {target}
        - target {target}
        - put them on the {target}
        - change the aim
        - my {target} is rubbish so pick on it
        - can they all come to the {target}
        - "{target} practice next"
    - with: {target: random}
      say:
        - keep me guessing where they land
    - with: {target: middle}
      say:
        - straight down the pipe at me
  elevation_step:
    - say:
        - (aim|throw|feed) {step} (higher|lower)
        - (raise|lower) the (arc|trajectory|launch) by {step}
        - (arc|elevation) (up|down) {step}
        - tilt it (up|down) [by] {step}
        - "{step} (more|less) loft"
        - i need them {step} (higher|lower)
        - bring the height down {step}
        - aim (higher|lower)
        - they're clipping the tape, {step} higher
        - these are moonballs so go {step} flatter
        - can the barrel tip up {step}
        - "{step} steeper for some lobs"
        - drop the nose by {step}
  balls_left:
    - say:
        - how many balls are left
        - is the hopper (empty|low|full)
        - (ball|hopper) count
        - am i nearly out
        - what's left in the (hopper|basket)
        - check the hopper
        - do i need to pick up yet
        - have you got many more
        - how much ammo have you got
        - is the bucket running dry
        - enough in there for another drill
        - shots remaining
        - tell me how many more are coming before a refill
unrelated:
  - (pick up|collect) the balls
  - (raise|lower) the net
  - book the court for {@time}
  - restring my racket
  - was that in
  - how fast was my serve
  - keep score
  - turn on the court lights
  - film my {target}
  - how's the battery
  - order a new tube of balls
  - clear the ball jam
  - how many did i get in
  - sweep the clay
  - what speed is it set to
  - wheel the machine into the shed
  - book a lesson with the coach
  - who won wimbledon
  - regrip my racket
  - feed the dog
  - book a spin class
  - start the bowling machine in the cricket nets
