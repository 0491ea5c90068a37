version: 1
schemas:
  - name: stock_add
    description: Puts food in the chest freezer's inventory.
    parameters:
      type: object
      properties:
        food: {type: string, minLength: 1, maxLength: 40}
        bags: {type: integer, minimum: 1, maximum: 20, default: 1}
        drawer: {type: string, enum: [top, middle, bottom]}
      required: [food]
  - name: stock_remove
    parameters:
      type: object
      properties:
        food: {type: string, minLength: 1, maxLength: 40}
        bags: {type: integer, minimum: 1, maximum: 20, default: 1}
      required: [food]
  - name: stock_find
    parameters:
      type: object
      properties:
        food: {type: string, minLength: 1, maxLength: 40}
      required: [food]
  - name: fast_freeze
    description: Super-freeze boost.
    parameters:
      type: object
      properties:
        hours: {type: integer, minimum: 1, maximum: 48}
      required: [hours]
  - name: use_by_set
    parameters:
      type: object
      properties:
        food: {type: string, minLength: 1, maxLength: 40}
        date: {type: string, format: date}
      required: [food, date]
values:
  food:
    samples:
      - "{@food}"
      - lamb chops
      - peas
      - fish fingers
      - stewed apple
      - chicken stock
  bags:
    suffixes: [' bags', ' tubs', ' packs']
  drawer:
    outside: [door, side, ice]
tools:
  stock_add:
    - say:
        - i (put|froze|stashed) [{bags} of] {food} in the freezer
        - add [{bags} of] {food} [to the {drawer} drawer]
        - "{food} (in|going in)"
        - (log|book) in {bags} of {food}
        - put {food} on the freezer list
        - "{bags} of {food} into the {drawer} drawer"
        - i've just frozen some {food}
        - add something to the freezer
        - just bunged {bags} of {food} in
        - "{food} is going on ice, {drawer} basket"
        - batch cooked today so count {bags} of {food} in
        - can you note there's now {food} in the deep freeze
        - new arrival, {food}
  stock_remove:
    - say:
        - i (took|got|pulled) (out;[{bags} of] {food})
        - take [{bags} of] {food} off the (list|inventory)
        - (remove|delete) [the] {food}
        - "{food} out"
        - (cross|tick|strike) off the {food}
        - we (ate|used up|finished) the {food}
        - knock {bags} of {food} off
        - take something off the list
        - nabbed the {food} for tea
        - "{bags} of {food} just left the building"
        - kids polished off the {food} so scrub it
        - the {food} had freezer burn and I binned it
        - that's {bags} of {food} gone, update the tally
  stock_find:
    - say:
        - (is there|have we got|do we have) any {food} [left|in the freezer]
        - how much {food} is (left|there)
        - which drawer (has|holds) the {food}
        - where did i put the {food}
        - (look|search|check) for {food}
        - are we out of {food}
        - when did i freeze the {food}
        - is there any left
        - any {food} lurking in there
        - save me digging, where's the {food} buried
        - "{food}, got some or do I buy it"
        - how are we off for {food}
        - I need to know if there's {food} on ice
  fast_freeze:
    - say:
        - (fast|super|quick|blast) freeze for {hours}
        - boost the freezer for {hours}
        - "{hours} of fast freeze"
        - run it flat out for {hours}
        - put super freeze on for {hours}
        - i need a deep chill for {hours}
        - for {hours} freeze hard
        - start fast freeze
        - big shop's just gone in so give it some welly for {hours}
        - "{hours} of arctic mode"
        - can you go extra cold for {hours}
        - half a lamb to get solid, full blast for {hours}
        - turbo chill, {hours}
  use_by_set:
    - say:
        - (use|eat) the {food} by {date}
        - (set|change) the use by for the {food} to {date}
        - the {food} (expires|goes off|runs out) on {date}
        - date the {food} for {date}
        - mark the {food} good until {date}
        - expiry for {food} {date}
        - i want the {food} flagged on {date}
        - set a date for the {food}
        - the {food} wants eating by {date}
        - on {date} the {food} turns, note that
        - "{food} keeps till {date}"
        - packet says {date} for the {food} so put that down
        - can you slap a deadline of {date} on the {food}
unrelated:
  - (defrost|cook|thaw|buy) the {food}
  - find a recipe for {food}
  - make some ice
  - is the freezer door shut
  - set the fridge to three degrees
  - print a label for the {food}
  - clean the {drawer} drawer
  - how many calories are in {food}
  - stop fast freeze
  - share the list with {@first_name}
  - freeze my bank card
  - add {food} to the online order
  - chip the ice off the sides
  - lock the freezer lid
  - how cold is it in there
  - microwave the {food}
  - find my reading glasses
  - boost the hot water for {hours}
  - set the date on the cooker clock
  - is it safe to refreeze {food}
  - vacuum seal these steaks
  - move the chest of drawers
