version: 1
schemas:
  - name: boil
    description: Heats the hot-water urn.
    parameters:
      type: object
      properties:
        celsius: {type: integer, minimum: 60, maximum: 100, default: 100}
  - name: keep_hot
    parameters:
      type: object
      properties:
        hours: {type: integer, minimum: 0, maximum: 8}
        minutes: {type: integer, minimum: 0, maximum: 59}
      required: [hours]
  - name: ready_by
    parameters:
      type: object
      properties:
        hour: {type: integer, minimum: 0, maximum: 23}
        minute: {type: integer, minimum: 0, maximum: 59}
      required: [hour, minute]
  - name: water_left
    parameters: {type: object, properties: {}}
values:
  celsius:
    suffixes: [' degrees', '']
tools:
  boil:
    - say:
        - (boil|heat) the (urn|water)
        - (heat|bring|take) the (urn|water) [up] to {celsius}
        - urn {celsius}
        - (put|switch|stick) the urn on
        - i need (boiling water|water at {celsius})
        - get the (boiler|urn) hot
        - fire up the urn
        - make the water {celsius}
        - everyone's gasping for a brew, get it bubbling
        - "{celsius} is right for green tea so go to that"
        - can the big kettle get cracking
        - service is nearly over, heat her up
        - let's have it piping
  keep_hot:
    - say:
        - keep (it|the urn|the water) (hot|warm) for {hours}
        - hold the (heat|temperature) for {hours}
        - "{hours} of keep warm"
        - simmer for {hours}
        - stay hot for {hours}
        - i want it kept warm for {hours}
        - maintain it for {hours}
        - keep it hot
        - people will drift in so stop it cooling for {hours}
        - "{hours} of ticking over please"
        - can it stay tea ready for {hours}
        - the fete's on so leave it steaming for {hours}
        - sit on the heat for {hours}
  ready_by:
    - say:
        - have (it|the urn|the water) (ready|hot|boiling) (at|by) {hour}
        - boil at {hour}
        - (schedule|set) the urn for {hour}
        - i need hot water at {hour}
        - urn on at {hour}
        - at {hour} heat the water
        - get it boiled for {hour}
        - schedule the urn
        - the interval's at {hour} so be bubbling by then
        - "{hour} is tea break, be hot for it"
        - can we be pouring at {hour}
        - the ladies arrive at {hour} and will want a cuppa
        - aim to be steaming for {hour}
  water_left:
    - say:
        - how much water is (left|in the urn)
        - is the urn (empty|full|low)
        - water level
        - does it need (filling|topping up)
        - how many cups are left
        - what's the level at
        - check how full it is
        - is there enough for another round
        - will it stretch to twenty more mugs
        - are we down to the dregs
        - how much is sloshing about in there
        - litres remaining in the boiler
        - there's a queue, tell me if it's going to run dry
unrelated:
  - (descale|empty|fill) the urn
  - make me a cup of tea
  - order (tea bags|milk|biscuits)
  - wash the cups
  - is the water hot yet
  - turn on the hall heating
  - set out the chairs
  - toast a teacake
  - cancel the morning boil
  - pour me a coffee
  - boil me an egg
  - keep the sausage rolls warm
  - how much milk is left
  - fix the dripping spout
  - turn the urn off
  - how much did the tea stall make
  - start the coffee percolator
  - water the flowers
  - polish the urn
  - how long should tea brew
  - run the dishwasher
  - what time is the interval
