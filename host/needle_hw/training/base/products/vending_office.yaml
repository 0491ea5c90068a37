version: 1
schemas:
  - name: vend
    parameters:
      type: object
      properties:
        snack: {type: string, enum: [crisps, chocolate, flapjack, peanuts, gum]}
        count: {type: integer, minimum: 1, maximum: 5, default: 1}
      required: [snack]
  - name: price_of
    parameters:
      type: object
      properties:
        snack: {type: string, enum: [crisps, chocolate, flapjack, peanuts, gum]}
      required: [snack]
  - name: in_stock
    parameters:
      type: object
      properties:
        snack: {type: string, enum: [crisps, chocolate, flapjack, peanuts, gum]}
      required: [snack]
  - name: return_coins
    parameters: {type: object, properties: {}}
  - name: report_fault
    parameters:
      type: object
      properties:
        details: {type: string, minLength: 1, maxLength: 100}
      required: [details]
values:
  snack:
    aliases: {crisps: [chips], chocolate: [candy bar], flapjack: [granola bar], peanuts: [nuts]}
    outside: [sandwich, ice cream, banana, soup]
  count:
    suffixes: ['']
  details:
    samples:
      - it ate my coin
      - packet is stuck
      - card reader is dead
      - screen is cracked
      - wrong item came out
tools:
  vend:
    - say:
        - (give|get|sell) me [{count}] {snack}
        - (i'll have|i'd like|i want) [{count}] {snack}
        - (vend|drop|dispense) {count} {snack}
        - "{count} {snack}"
        - (buy|grab me) some {snack}
        - let me have the {snack}
        - a packet of {snack}
        - give me a snack
        - i skipped lunch, hit me with {snack}
        - "{snack} would go down a treat, send it"
        - can you chuck out {count} {snack}
        - sugar crash, need {snack}
        - let's make it {snack} today
  price_of:
    - say:
        - how much (is|are|for) the {snack}
        - what (does|do) the {snack} cost
        - price (of|on|for) {snack}
        - "{snack} price"
        - what do you charge for {snack}
        - tell me the cost of the {snack}
        - is the {snack} expensive
        - how much is it
        - what'll {snack} set me back
        - "{snack}, what's the damage"
        - how many coins do you want for the {snack}
        - i'm skint so what are you asking for {snack}
        - going rate on {snack}
  in_stock:
    - say:
        - (is there|are there|have you got) any {snack} [left]
        - is the {snack} sold out
        - how many {snack} are left
        - "{snack} stock"
        - are you out of {snack}
        - check for {snack}
        - do you still have {snack}
        - is there any left
        - has the sales team eaten all the {snack}
        - any {snack} hiding at the back
        - "{snack}, got some or not"
        - before i pay, are you carrying {snack}
        - did the {snack} get refilled
  return_coins:
    - say:
        - (return|refund) my (coins|money|change|credit)
        - give me my (money|change) [back]
        - coin return
        - i want my (money|cash) back
        - (spit|pay) out the change
        - cash me out
        - (release|eject) the coins
        - cancel and refund
        - changed my mind, cough up my quid
        - i'll have what i put in back thanks
        - can my dollar come out again
        - hand over the leftover credit
        - oi, my change
  report_fault:
    - say:
        - report (a fault|a problem) {details}
        - tell the (operator|engineer|company) {details}
        - (log|file) a complaint [saying] {details}
        - fault report {details}
        - let maintenance know {details}
        - i want to report that {details}
        - send feedback {details}
        - report a fault
        - whoever looks after this thing should know {details}
        - "{details}, pass that on to the repair people"
        - can you raise a ticket saying {details}
        - i've a gripe for the owners, {details}
        - something's wrong, write down {details}
unrelated:
  - (heat|open|unwrap) the {snack}
  - make me a coffee
  - is the {snack} vegan
  - restock the {snack}
  - take the {snack} back
  - change a twenty
  - print a receipt
  - lower the price of {snack}
  - unlock the cabinet
  - give me a napkin
  - how many calories are in the {snack}
  - start selling fruit
  - when does the refill man come
  - top up my canteen card
  - what's your best seller
  - where's the nearest cash machine
  - is the {snack} past its date
  - fill my water bottle
  - refund my train ticket
  - chill the {snack}
  - turn the display light off
  - did they fix the fault i reported
