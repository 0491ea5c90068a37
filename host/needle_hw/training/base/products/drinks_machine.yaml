version: 1
schemas:
  - name: make_drink
    description: Make a hot drink.
    parameters:
      type: object
      properties:
        drink: {type: string, enum: [espresso, latte, cappuccino, americano, hot_chocolate, tea], description: Drink to make}
        size: {type: string, enum: [small, medium, large], description: Cup size}
        sugars: {type: integer, minimum: 2, maximum: 5, description: Spoons of sugar}
      required: [drink]
  - name: pour_water
    description: Dispense water.
    parameters:
      type: object
      properties:
        amount_ml: {type: integer, minimum: 50, maximum: 1000, description: Amount in millilitres}
        kind: {type: string, enum: [still, sparkling, boiling], description: Kind of water}
      required: [amount_ml]
  - name: run_cleaning
    description: Clean parts of the machine.
    parameters:
      type: object
      properties:
        parts: {type: array, items: {type: string, enum: [milk_frother, brew_unit, spout, boiler]}, minItems: 1, maxItems: 4, uniqueItems: true, description: Parts to clean}
      required: [parts]
  - name: get_stock
    description: Read how much of an ingredient is left.
    parameters:
      type: object
      properties:
        ingredient: {type: string, enum: [beans, milk, sugar, cups], description: What to check}
      required: [ingredient]
rules:
  get: (make|pour|brew|get|fix) me
values:
  drink:
    aliases: {americano: [black coffee], hot_chocolate: [cocoa]}
    outside: [mocha, soup, smoothie, beer, lemonade, milkshake]
  size:
    aliases: {medium: [regular], large: [big]}
    outside: [giant, tiny, jumbo, bucket, pint, family size]
  sugars:
    suffixes: [' sugars', ' spoons of sugar']
  amount_ml:
    suffixes: [' millilitres', ' ml', ' mils']
  kind:
    aliases: {still: [plain], sparkling: [fizzy]}
    outside: [coconut, tonic, rose, salt, distilled, barley]
  parts:
    aliases: {milk_frother: [steam wand], brew_unit: [brewer], spout: [nozzle]}
    outside: [counter, cups, floor, sink, coin slot, screen]
  ingredient:
    aliases: {beans: [coffee beans]}
    outside: [syrup, honey, biscuits, straws, cinnamon, napkins]
tools:
  make_drink:
    - say:
        - <get> (a {size}|one) {drink} [with {sugars}]
        - "[{size}] {drink} [with {sugars}]"
        - i'll (have|take) (a {size}|the) {drink} [with {sugars}]
        - i (want|fancy|could do with) a [{size}] cup of {drink}
        - "{drink} {size} [{sugars}]"
        - (make|brew|dispense) some {drink}
        - can i get (one|a {size}) {drink}
        - "{sugars} in a {size} {drink}"
        - <get> a [{size}] (drink|hot drink)
        - I'm gasping, do us a {size} {drink}
        - "{drink} me"
        - any danger of a {drink} with {sugars}
    - with: {drink: tea}
      say:
        - I could murder a cuppa
    - with: {drink: espresso}
      say:
        - pull me a shot I'm half asleep
  pour_water:
    - say:
        - (pour|dispense|give me) {amount_ml} of [{kind}] water
        - "{amount_ml} [of] {kind} water"
        - "[{kind}] water {amount_ml}"
        - fill my (bottle|glass|jug) with {amount_ml} of [{kind}] water
        - i (need|want) {amount_ml} of [{kind}] water
        - (measure|run) out {amount_ml} of water
        - some {kind} water about {amount_ml}
        - can i have {amount_ml} of water
        - (pour|give me) some [{kind}] water
        - "{amount_ml} of the wet stuff"
        - squirt {amount_ml} of {kind} in this flask
        - tablets to swallow so I need {amount_ml} of H2O
    - with: {kind: boiling}
      say:
        - "{amount_ml} scalding hot for my noodles"
    - with: {kind: sparkling}
      say:
        - could I have {amount_ml} of the water with bubbles
  run_cleaning:
    - say:
        - (clean|rinse|flush) the {parts}
        - (run|start) a (clean|rinse) (on|of) the {parts}
        - "{parts} (rinse|cleaning cycle)"
        - give the {parts} a (rinse|wash|flush)
        - the {parts} could do with (cleaning|a rinse)
        - i want the {parts} (cleaned|flushed)
        - wash out the {parts}
        - time to clean the {parts}
        - (run|start) a cleaning cycle
        - the {parts} looks manky so sort it
        - sluice the {parts} through
        - "{parts}, quick scrub please"
        - coffee tastes off, can you purge the {parts}
        - get the gunk out of the {parts}
  get_stock:
    - say:
        - (are we|is it) (low on|out of) {ingredient}
        - (check|read) the {ingredient} [level]
        - "{ingredient} (level|stock|supply)"
        - (do we have|have you got) enough {ingredient}
        - what's left in the way of {ingredient}
        - (should|must) i (refill|top up) the {ingredient}
        - tell me the stock of {ingredient}
        - i wonder how we're doing for {ingredient}
        - check a (supply|stock) level
        - how are we off for {ingredient}
        - will the {ingredient} last the morning
        - "{ingredient}, plenty or running dry"
        - I'm off to the shop so what's the {ingredient} situation
    - with: {ingredient: milk}
      say:
        - any moo juice left in there
unrelated:
  - how much caffeine is in {drink}
  - (order|buy) more {ingredient}
  - i spilled my {drink}
  - give me (a refund|my change)
  - where's the nearest cafe
  - make me (toast|a sandwich)
  - who invented {drink}
  - water the plants
  - pour me a glass of wine
  - clean the microwave
  - grind the beans finer
  - empty the drip tray
  - how's the coffee company's stock doing
  - boil an egg
  - is there any paper in the printer
  - drop me a bag of crisps
  - top up my payment card
  - wash my mug
  - what does a {drink} cost
  - put the water heater on
