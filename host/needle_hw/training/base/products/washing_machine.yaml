version: 1
schemas:
  - name: start_wash
    description: Start a wash programme.
    parameters:
      type: object
      properties:
        programme: {type: string, enum: [cotton, synthetics, wool, delicates, quick, eco], description: Wash programme}
        temperature_c: {type: integer, minimum: 20, maximum: 90, description: Water temperature in Celsius}
      required: [programme]
  - name: set_spin
    description: Set the final spin speed.
    parameters:
      type: object
      properties:
        rpm: {type: integer, minimum: 400, maximum: 1600, description: Spin speed in rpm}
      required: [rpm]
  - name: add_options
    description: Add extra steps to the next wash.
    parameters:
      type: object
      properties:
        options: {type: array, items: {type: string, enum: [prewash, extra_rinse, soak, easy_iron]}, minItems: 1, maxItems: 4, uniqueItems: true, description: Steps to add}
      required: [options]
  - name: get_time_left
    description: Read how long the wash has left.
    parameters: {type: object, properties: {}, required: []}
rules:
  load: (laundry|washing|load|clothes)
values:
  programme:
    aliases: {cotton: [cottons], wool: [woollens], delicates: [gentle], quick: [express], eco: [economy]}
    outside: [denim, leather, curtains, duvet, steam, trainers]
  temperature_c:
    suffixes: [' degrees', ""]
  rpm:
    suffixes: [' rpm', ' revs', ""]
  options:
    aliases: {prewash: [pre wash], extra_rinse: [second rinse], soak: [soaking], easy_iron: [crease guard]}
    outside: [bleach, starch, tumble dry, perfume, folding, dye]
tools:
  start_wash:
    - say:
        - (start|run|begin) (the|one) {programme} (wash|cycle|programme) [at {temperature_c}]
        - "{programme} (wash|cycle) [at {temperature_c}]"
        - wash (this|these|the <load>) on {programme} [at {temperature_c}]
        - "{temperature_c} on the {programme} (cycle|setting)"
        - put (on;the {programme} wash)
        - i (want|need) the {programme} (cycle|programme) [at {temperature_c}]
        - do the <load> at {temperature_c} (on|using) {programme}
        - this lot needs the {programme} (wash|setting)
        - (start|do) the (laundry|washing)
        - wash (it|these) at {temperature_c}
        - drum's loaded, bung it on {programme}
        - "{programme} at {temperature_c} and off you go"
        - can you get these smalls clean on {programme}
    - with: {programme: wool}
      say:
        - these are my best jumpers so use the knitwear one
    - with: {programme: quick}
      say:
        - i need this shirt soon, do your fastest wash
  set_spin:
    - say:
        - (set|change|put) the spin [speed] to {rpm}
        - spin [it|them|the <load>] at {rpm}
        - "{rpm} (spin|for the spin)"
        - spin speed {rpm}
        - (drop|raise|limit) the spin to {rpm}
        - i want the [final] spin at {rpm}
        - make the drum spin at {rpm}
        - the spin should be {rpm}
        - (change|lower|increase) the spin [speed]
        - they came out sopping last time, wring at {rpm}
        - "{rpm} for the whizzy bit at the end"
        - can the drum top out at {rpm}
        - baby's asleep so keep the twirl to {rpm}
        - whirl them dry at {rpm}
  add_options:
    - say:
        - add {options} [to the wash|to this cycle]
        - (include|select|enable) {options}
        - "{options} (for|on) (this|the next) (load|wash)"
        - (turn|switch) on {options}
        - i (want|would like) {options} [as well|this time]
        - this load (needs|could use) {options}
        - throw in {options}
        - can this cycle have {options}
        - add (an option|some extras)
        - the rugby kit's filthy so tack on {options}
        - "{options} too while you're at it"
        - could it do {options} on top
        - better chuck {options} into the mix
        - let's have {options}, my skin's sensitive
  get_time_left:
    - say:
        - how (long|much time) is left [on the wash]
        - when will the <load> be (done|finished|ready)
        - (time remaining|remaining time|time left)
        - is the (wash|cycle|machine) [nearly|almost] (done|finished)
        - (check|show) the (remaining time|cycle progress)
        - how many [more] minutes to go
        - tell me when the cycle ends
        - i wonder how far along the wash is
        - can i take the <load> out yet
        - when can i peg out
        - is it going to be churning much longer
        - minutes till my jeans are clean
        - i need to leave, how close is it to the beep
        - much to go on that load
unrelated:
  - (fold|iron|hang up) the <load>
  - (start|run) the (dishwasher|tumble dryer)
  - (order|buy) more (detergent|softener)
  - how do i get (wine|grass|ink) out of a shirt
  - who added the {programme} setting
  - wash the (car|dog|windows)
  - how long is the warranty
  - book a spin class
  - unlock the door
  - clean the lint filter
  - how long is left on the dishwasher
  - pause the wash
  - descale the drum
  - can silk go in the machine
  - where's my other sock
  - how much electricity did that use
  - book a repair
  - level the feet so it stops wobbling
  - drop my suit at the dry cleaner
  - what spin speed is it on
