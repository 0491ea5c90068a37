version: 1
schemas:
  - name: dispense
    description: Serve dry food now.
    parameters:
      type: object
      properties:
        grams: {type: integer, minimum: 5, maximum: 300, description: Portion weight}
      required: [grams]
  - name: schedule_meal
    description: Plan a later feed.
    parameters:
      type: object
      properties:
        time_human: {type: string, minLength: 1, maxLength: 60, description: 'When to feed, as said'}
        grams: {type: integer, minimum: 5, maximum: 300, description: Portion weight}
      required: [time_human]
  - name: call_pet
    description: Play the recorded call for a pet.
    parameters:
      type: object
      properties:
        pet: {type: string, enum: [Biscuit, Luna, Mr Whiskers, Pepper], description: Which pet}
      required: [pet]
  - name: get_supply
    description: Read how much is left in a container.
    parameters:
      type: object
      properties:
        container: {type: string, enum: [hopper, water_tank, treat_tray], description: Container to read}
      required: [container]
rules:
  pet: (the cat|the dog|the puppy|the kitten)
values:
  grams:
    suffixes: [' grams']
  time_human:
    samples:
      - "{@time}"
  pet:
    aliases: {Mr Whiskers: [whiskers]}
    outside: [Rex, Bella, Milo, Shadow, Ginger, Oscar]
  container:
    aliases: {hopper: [food tank], water_tank: [reservoir], treat_tray: [treat drawer]}
    outside: [litter box, bird table, hay rack, pantry, toy box, cupboard]
tools:
  dispense:
    - say:
        - (dispense|serve|drop|pour) {grams} [of (food|kibble)]
        - (feed|give) <pet> {grams}
        - "{grams} (in the bowl|of kibble|for <pet>)"
        - put (out|down) {grams} [of (food|biscuits)]
        - <pet> (needs|can have|should get) {grams} [now]
        - i want {grams} in the (bowl|dish)
        - top up the bowl with {grams}
        - a portion of {grams} [right now]
        - (feed <pet>|dispense some food)
        - he's yowling, chuck him {grams}
        - "{grams} of crunchies for her ladyship"
        - rattle out {grams} of grub
        - can the poor starving beast have {grams}
        - din dins, {grams}
  schedule_meal:
    - say:
        - (schedule|plan|book|set up) a (meal|feed|feeding) for {time_human}
        - schedule {grams} for {time_human}
        - next (meal|feed) {time_human} [{grams}]
        - feed <pet> [{grams}] {time_human}
        - "{time_human} (serve|put out) (a meal|{grams})"
        - i want <pet> fed {time_human}
        - add a (meal|feed) [of {grams}] for {time_human}
        - <pet> should (eat|get {grams}) {time_human}
        - (schedule|plan) a (meal|feed) [of {grams}]
        - we'll be out so do his tea {time_human}
        - "{time_human} is when she should get {grams}"
        - line up some grub for {time_human}
        - can the bowl fill itself {time_human}
        - sort out supper {time_human}, {grams} will do
  call_pet:
    - say:
        - (call|summon|whistle for) {pet}
        - call {pet} (over|to the bowl|for dinner)
        - play the (call|recording) for {pet}
        - get {pet} to come (over|and eat)
        - dinner (call|bell) for {pet}
        - let {pet} know it's (dinner|feeding) time
        - i want {pet} at the feeder
        - "{pet} needs calling"
        - play (a|the) dinner call
        - give {pet} a shout
        - "{pet} is hiding, do the here kitty noise"
        - can you holler for {pet}
        - lure {pet} in with my voice
        - round up {pet}, food's out
  get_supply:
    - say:
        - how (full|empty|low) is the {container}
        - (check|read) the {container} [level]
        - "{container} (level|status)"
        - how much is left in the {container}
        - does the {container} need (refilling|topping up)
        - is the {container} (running low|empty)
        - tell me what's left in the {container}
        - i wonder if the {container} is getting low
        - check (a|the) level
        - "{container}, how's it holding up"
        - we're away this weekend so what's in the {container}
    - with: {container: water_tank}
      say:
        - has she got enough to drink in there
    - with: {container: hopper}
      say:
        - are we nearly out of kibble in the machine
    - with: {container: treat_tray}
      say:
        - any goodies left in the snack bit
unrelated:
  - (walk|brush|bathe) <pet>
  - book {pet} in at the vet
  - can dogs eat {@food}
  - (order|buy) more (kibble|litter)
  - how old is {pet}
  - (wash|scrub) the {container}
  - (open|lock) the cat flap
  - show me my news feed
  - how much did {pet} eat yesterday
  - refill the {container}
  - clean out the goldfish bowl
  - call the vet
  - cancel tomorrow's breakfast
  - weigh {pet}
  - show me {pet} on the camera
  - scoop the litter tray
  - how full is the bird feeder
  - where has {pet} got to
  - give {pet} a flea treatment
  - book a grooming appointment
