version: 1
schemas:
  - name: fill_start
    description: Fills a cylinder (tank).
    parameters:
      type: object
      properties:
        whip: {type: integer, minimum: 1, maximum: 4, description: Fill hose}
        bar: {type: integer, minimum: 50, maximum: 300}
      required: [whip, bar]
  - name: fill_stop
    parameters:
      type: object
      properties:
        whip: {type: integer, minimum: 1, maximum: 4, description: Fill hose}
      required: [whip]
  - name: pressure
    parameters:
      type: object
      properties:
        whip: {type: integer, minimum: 1, maximum: 4, description: Fill hose}
      required: [whip]
  - name: blend
    description: Nitrox oxygen fraction.
    parameters:
      type: object
      properties:
        oxygen: {type: integer, minimum: 21, maximum: 40}
      required: [oxygen]
  - name: bank_topup_at
    parameters:
      type: object
      properties:
        time: {type: string, pattern: '^([01][0-9]|2[0-3]):[0-5][0-9]$'}
      required: [time]
values:
  whip:
    suffixes: ['']
  bar:
    suffixes: [' bar', '']
  oxygen:
    suffixes: ['%', ' percent', '']
tools:
  fill_start:
    - say:
        - (fill|pump|charge) (whip|hose|line) {whip} to {bar}
        - "{bar} on whip {whip}"
        - (top up|top off) the (tank|cylinder) on {whip} to {bar}
        - whip {whip} to {bar}
        - take the bottle on hose {whip} up to {bar}
        - i need {bar} in the tank on line {whip}
        - start a fill to {bar} on whip {whip}
        - fill whip {whip}
        - bottle's hooked on {whip}, squeeze in {bar}
        - "{bar} for the steel on outlet {whip}"
        - can the tin on number {whip} have {bar}
        - boat leaves soon so jam hose {whip} to {bar}
        - gas up station {whip}, he wants {bar}
  fill_stop:
    - say:
        - (stop|end|abort|halt) the fill on (whip|hose|line) {whip}
        - shut (off;whip {whip})
        - whip {whip} (off|stop)
        - (close|isolate) line {whip}
        - quit filling number {whip}
        - cut the air to hose {whip}
        - i want whip {whip} stopped
        - stop the fill
        - "{whip} is hissing, kill it"
        - that's plenty in number {whip}
        - could you lay off the bottle on {whip}
        - the tank on outlet {whip} is getting hot so give it a rest
        - whoa on hose {whip}
  pressure:
    - say:
        - what's (whip|hose|line) {whip} (at|on|reading)
        - how (full is|much is in) the (tank|cylinder) on {whip}
        - whip {whip} pressure
        - is (number|whip) {whip} (done|full)
        - (read|check) the gauge on line {whip}
        - has hose {whip} finished
        - tell me the pressure on {whip}
        - what's the pressure
        - how's the bottle on {whip} coming along
        - number {whip}, how many bar
        - where's the needle on outlet {whip}
        - customer's waiting, is station {whip} nearly there
        - I need the psi off hose {whip}
  blend:
    - say:
        - (blend|mix|make) nitrox {oxygen}
        - (set|change) the (mix|blend) to {oxygen}
        - "{oxygen} oxygen"
        - nitrox {oxygen}
        - i need a mix of {oxygen}
        - (richen|lean) it to {oxygen}
        - dial the O2 to {oxygen}
        - change the mix
        - she's asked for EAN {oxygen}
        - "{oxygen} on the voodoo gas"
        - could the stick give me {oxygen} O2
        - shallow reef today so enrich to {oxygen}
        - brew up a {oxygen} mix
  bank_topup_at:
    - say:
        - (top up|refill|recharge) the (bank|cascade|storage) at {time}
        - run the compressor at {time}
        - bank fill at {time}
        - at {time} pump up the bank
        - (schedule|set) the top up for {time}
        - i want the cascade filled at {time}
        - start the bank charge at {time}
        - schedule a bank fill
        - the big storage bottles need feeding at {time}
        - at {time} get the reserves back up
        - power's cheap at {time} so charge the cascade then
        - can the buffer tanks be replenished at {time}
        - bank boost, {time}
unrelated:
  - (drain|test|paint) the tank on whip {whip}
  - change the (filter|oil)
  - service my regulator
  - plan a dive to thirty metres
  - rinse the wetsuits
  - what mix is set
  - charge the customer
  - order oxygen
  - book a dive trip
  - print a fill sticker
  - top up my bank account
  - fill the rinse tub
  - blend me a smoothie
  - pump the boat trailer tyres
  - what's the barometric pressure
  - add helium to the mix
  - swap the o-ring on whip {whip}
  - bleed the condensate
  - when is this cylinder due its hydro
  - fill the boat's fuel tank
  - how many hours has the compressor run
  - log my dive
