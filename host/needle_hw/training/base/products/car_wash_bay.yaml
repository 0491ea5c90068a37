version: 1
schemas:
  - name: start_wash
    parameters:
      type: object
      properties:
        programme: {type: string, enum: [basic, deluxe, ultimate]}
        extras: {type: array, items: {type: string, enum: [wax, underbody, tyre_shine, bug_remover]}, minItems: 1, maxItems: 8, uniqueItems: true}
      required: [programme]
  - name: emergency_stop
    description: Halts brushes and conveyor.
    parameters: {type: object, properties: {}}
  - name: barrier
    description: Entry barrier (boom gate).
    parameters:
      type: object
      properties:
        position: {type: string, enum: [up, down]}
      required: [position]
  - name: chemical_level
    parameters:
      type: object
      properties:
        tank: {type: string, enum: [shampoo, wax, rinse_aid]}
      required: [tank]
  - name: extra_dry
    description: Runs the blowers.
    parameters:
      type: object
      properties:
        seconds: {type: integer, minimum: 10, maximum: 180}
      required: [seconds]
values:
  programme:
    aliases: {basic: [standard, bronze], deluxe: [silver], ultimate: [gold, works]}
    outside: [platinum, hand wash, interior]
  extras:
    aliases: {underbody: [chassis rinse], tyre_shine: [tire shine]}
    outside: [perfume, polish, vacuuming]
  tank:
    aliases: {shampoo: [soap], rinse_aid: [drying agent]}
    outside: [diesel, bleach, antifreeze]
tools:
  start_wash:
    - say:
        - (start|run|do) (the|a) {programme} wash [with {extras}]
        - "{programme} [wash] plus {extras}"
        - (give me|i'll have|i want) the {programme} [with {extras}]
        - wash (it|the car) on {programme}
        - put it through the {programme}
        - one {programme} wash
        - send this one through on {programme} with {extras}
        - start a wash
        - she's filthy, treat her to the {programme}
        - "{programme} for the blue van and chuck in {extras}"
        - can my motor have the {programme} scrub
        - suds it up, {programme} package
        - customer's paid for {programme} with {extras} so off we go
  emergency_stop:
    - say:
        - (stop|halt|kill) (the wash|the brushes|the conveyor|everything)
        - emergency stop
        - e stop
        - shut (it|the tunnel) down
        - abort the (wash|cycle)
        - freeze the (belt|track)
        - i need the wash stopped
        - cut the rollers
        - whoa whoa it's ripping the aerial off
        - someone's walked in there, shut it all off
        - hit the big red button
        - everything off, now!
        - make those spinny things quit
  barrier:
    - say:
        - (barrier|boom|arm) {position}
        - (put|bring) the barrier {position}
        - "{position} with the pole"
    - with: {position: up}
      say:
        - (raise|lift|open) the (barrier|boom)
        - let the next car in
        - i want the barrier raised
        - wave this one through
        - can you get the gate out of my way
    - with: {position: down}
      say:
        - (lower|drop|close) the (barrier|boom)
        - (block|close off) the lane
        - i want the barrier lowered
        - bay's full so bar the entrance
        - bring the stick across before another one sneaks in
  chemical_level:
    - say:
        - how much {tank} is left
        - is the {tank} (low|empty|running out)
        - "{tank} level"
        - (check|dip) the {tank} (tank|drum)
        - what's the {tank} at
        - do we need more {tank}
        - have we got enough {tank}
        - check the level
        - how are we off for {tank}
        - "{tank} drum, much in it?"
        - will the {tank} see us through the rush
    - with: {tank: shampoo}
      say:
        - foam looks thin, are we short on suds
    - with: {tank: wax}
      say:
        - what's left of the carnauba
  extra_dry:
    - say:
        - (run|blow) the (dryers|blowers) for {seconds}
        - dry (it|the car) for {seconds}
        - "{seconds} of (extra drying|air)"
        - blowers on for {seconds}
        - give it {seconds} under the dryer
        - i want {seconds} of blow dry
        - air it off for {seconds}
        - run the dryers
        - still dripping so blast it for {seconds}
        - "{seconds} of the big hairdryer"
        - can I get the fans on it for {seconds}
        - chase the water off for {seconds}
        - it needs wind, {seconds} worth
unrelated:
  - (refill|order) the {tank}
  - vacuum the seats
  - refund that wash
  - fold my mirrors
  - is the barrier up
  - inflate the tyres
  - change the price of the {programme}
  - replace the brushes
  - print a receipt
  - how many cars today
  - start the washing machine
  - wax my surfboard
  - wash the forecourt down
  - tumble dry the cloths for {seconds}
  - check my oil level
  - repaint the barrier
  - stop my monthly wash plan
  - shampoo the dog
  - give me change for the air line
  - buff that scratch out
  - raise the car on the ramp
  - put the bay lights on
