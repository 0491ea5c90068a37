version: 1
schemas:
  - name: regenerate
    description: Starts a regeneration (recharge), now or at `time`.
    parameters:
      type: object
      properties:
        time: {type: string, pattern: '^([01][0-9]|2[0-3]):[0-5][0-9]$'}
  - name: bypass
    description: '`true` sends hard water around the unit.'
    parameters:
      type: object
      properties:
        bypassed: {type: boolean}
      required: [bypassed]
  - name: salt_level
    parameters: {type: object, properties: {}}
  - name: log_salt
    parameters:
      type: object
      properties:
        kg: {type: integer, minimum: 1, maximum: 50}
      required: [kg]
  - name: away_until
    description: Holiday mode.
    parameters:
      type: object
      properties:
        date: {type: string, format: date}
      required: [date]
values:
  kg:
    suffixes: [' kilos', ' kg']
tools:
  regenerate:
    - say:
        - (regenerate|recharge|backwash) [the softener] [at {time}]
        - (run|start|force|do) a regen [at {time}]
        - regen at {time}
        - (flush|refresh) the resin
        - at {time} recharge the softener
        - i want a regeneration [at {time}]
        - schedule the recharge for {time}
        - kick off a brine cycle
        - the soap won't lather, give the beads a clean
        - "{time} is a good moment for its rinse cycle"
        - can the unit do its salty flush
        - kettle's furring up so recondition the resin
        - have it rejuvenate itself at {time}
  bypass:
    - with: {bypassed: true}
      say:
        - bypass the softener
        - (turn|switch|put) (on;the bypass)
        - bypass on
        - take the softener out of (line|service)
        - give me (hard|unsoftened) water
        - i'm watering the garden so send it round the unit
        - can we have it straight from the mains, untreated
        - cut the softener out of the loop
    - with: {bypassed: false}
      say:
        - (turn|switch|take) (off;the bypass)
        - bypass off
        - put the softener back in (line|service)
        - (end|cancel) the bypass
        - go back to soft water
        - plumber's finished, run it through the softener again
        - i want my silky water back
  salt_level:
    - say:
        - how much salt is left
        - (is the salt|are we) (low|running out)
        - salt (level|check)
        - does it need (salt|topping up)
        - when will the salt run out
        - what's the brine tank at
        - check the salt
        - how many days of salt have we got
        - should i pick up a bag of tablets while i'm out
        - how are the blocks holding up
        - much left in the brine bin
        - is the softener hungry
        - pellet supply
  log_salt:
    - say:
        - i (added|poured in|put in|tipped in) {kg} [of salt]
        - (log|record) {kg} of salt
        - topped up with {kg}
        - salt refill {kg}
        - "{kg} of salt (added|went in)"
        - note a top up of {kg}
        - i've refilled it with {kg}
        - log a salt refill
        - just heaved {kg} into the tub
        - "{kg} of pellets gone in"
        - can you note i fed it {kg}
        - my back's killing me but that's {kg} loaded
        - fresh blocks in, {kg} worth
  away_until:
    - say:
        - (we're|i'm) away (until|till) {date}
        - (holiday|vacation) mode until {date}
        - (pause|suspend) regens until {date}
        - sleep until {date}
        - go idle till {date}
        - i want it dormant until {date}
        - until {date} stay in away mode
        - set holiday mode
        - house is empty till {date} so take it easy
        - "{date} is when we're home, rest until then"
        - can it hibernate until {date}
        - off to spain, back on {date}
        - put your feet up till {date}
unrelated:
  - order more salt
  - shut off the mains water
  - how hard is our water
  - descale the kettle
  - change the filter jug
  - stop the regeneration
  - is the bypass on
  - fix the dripping tap
  - heat the water
  - read the water meter
  - add fabric softener to the wash
  - salt the driveway
  - when did it last regenerate
  - how much salt should i eat
  - change the hardness setting
  - replace the resin
  - check for leaks under the sink
  - how much water did we use today
  - book a holiday for {date}
  - recharge my toothbrush
  - is there traffic on the bypass
  - cancel away mode
