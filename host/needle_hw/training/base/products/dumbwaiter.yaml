version: 1
schemas:
  - name: send
    description: Sends the car to a landing.
    parameters:
      type: object
      properties:
        landing: {type: string, enum: [kitchen, bar, dining_room, cellar]}
      required: [landing]
  - name: hold
    description: Keeps the car where it is.
    parameters:
      type: object
      properties:
        seconds: {type: integer, minimum: 10, maximum: 300}
      required: [seconds]
  - name: locate
    parameters: {type: object, properties: {}}
  - name: hot_shelf
    description: Heated shelf.
    parameters:
      type: object
      properties:
        heated: {type: boolean}
      required: [heated]
values:
  landing:
    aliases: {dining_room: [restaurant], cellar: [basement]}
    outside: [roof, terrace, office, garden]
tools:
  send:
    - say:
        - send (it|the hoist|the car|the dumbwaiter) [up|down] to the {landing}
        - (up|down|over) to the {landing}
        - (take|run) this (to|up to|down to) the {landing}
        - (call|bring|fetch) the (hoist|lift) to the {landing}
        - i need the car (at|in) the {landing}
        - (dispatch|ship) these plates to the {landing}
        - hoist to {landing}
        - send the hoist
        - grub's loaded, whizz it to the {landing}
        - "{landing} are screaming for this so off it goes"
        - can the little lift pop along to the {landing}
        - dirties for the {landing}, away
        - next stop {landing}
  hold:
    - say:
        - (hold|keep) (it|the car|the hoist) [here] for {seconds}
        - wait [here] for {seconds}
        - hold {seconds}
        - give me {seconds} to load
        - i need it held for {seconds}
        - park it here for {seconds}
        - stay put for {seconds}
        - hold the car
        - hang on {seconds} I've more trays
        - "{seconds} before anyone else nicks it please"
        - can the box sit tight for {seconds}
        - still stacking so pin it here for {seconds}
        - I need {seconds} of it going nowhere
  locate:
    - say:
        - where's the (hoist|car|dumbwaiter|lift)
        - which (floor|landing) is it (on|at)
        - is it (coming|on its way|here yet)
        - hoist position
        - has it (arrived|got there|left)
        - who's got the hoist
        - check where the car is
        - is the dumbwaiter free
        - where's that blasted box got to
        - which level is hogging it
        - I've been stood here ages, where are my plates
        - food lift, whereabouts?
        - track down the cart for me
  hot_shelf:
    - with: {heated: true}
      say:
        - (turn|switch|put) (on;the (hot shelf|warmer))
        - (shelf|warmer) on
        - (heat|warm) [up] the shelf
        - keep the plates hot
        - soup's going up so get some warmth in there
        - can the tray be toasty
        - hotplate going please
    - with: {heated: false}
      say:
        - (turn|switch) (off;the (hot shelf|warmer))
        - (shelf|warmer) off
        - let the shelf (cool|go cold)
        - (kill|cut) the shelf heat
        - it's ice cream next, lose the heat
        - the ledge is burning my fingers so shut it off
unrelated:
  - (unload|wipe out|oil) the car
  - ring the {landing}
  - turn off the {landing} lights
  - open the hatch
  - call the passenger lift
  - how heavy is the load
  - bring me a bottle of red
  - is the shelf hot
  - send the bill to table four
  - make it go faster
  - send a waiter to table six
  - hold table two's mains
  - where's the head chef
  - put the heat lamps on at the pass
  - put up a shelf in the {landing}
  - hoist the flag outside
  - warm the dining room
  - start the dishwasher
  - book the lift engineer
  - lock the cellar door
  - send this steak back to the butcher
  - disinfect the shaft
