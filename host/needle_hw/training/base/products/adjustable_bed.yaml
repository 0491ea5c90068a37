version: 1
schemas:
  - name: adjust_section
    description: Head or foot of the adjustable base.
    parameters:
      type: object
      properties:
        section: {type: string, enum: [head, feet, lumbar]}
        direction: {type: string, enum: [up, down]}
        degrees: {type: integer, minimum: 1, maximum: 60}
      required: [section, direction]
  - name: firmness
    parameters:
      type: object
      properties:
        side: {type: string, enum: [left, right]}
        level: {type: integer, minimum: 5, maximum: 100}
      required: [side, level]
  - name: massage
    parameters:
      type: object
      properties:
        minutes: {type: integer, minimum: 5, maximum: 30}
      required: [minutes]
  - name: flatten_later
    description: Returns to flat.
    parameters:
      type: object
      properties:
        delay_minutes: {type: integer, minimum: 1, maximum: 180}
  - name: warm_at
    description: Foot warmer.
    parameters:
      type: object
      properties:
        time: {type: string, format: time}
      required: [time]
values:
  section:
    aliases: {head: [back, backrest], feet: [legs, foot]}
    outside: [arms, neck, middle]
  degrees:
    suffixes: [' degrees']
  side:
    outside: [middle, top]
  level:
    suffixes: ['']
tools:
  adjust_section:
    - say:
        - "{section} {direction} [{degrees}]"
        - (move|bring|put) (my|the) {section} {direction} [by {degrees}]
        - i want my {section} {direction}
        - move my {section}
        - "{degrees} {direction} on the {section} end"
        - any chance you could ease my {section} {direction} a touch
    - with: {direction: up}
      say:
        - (raise|lift|elevate|prop up) (my|the) {section} [by {degrees}]
        - "{section} [{degrees}] higher"
    - with: {direction: down}
      say:
        - (lower|drop|let down) (my|the) {section} [by {degrees}]
        - "{section} [{degrees}] lower"
        - the {section} bit needs to sink {degrees}
    - with: {section: head, direction: up}
      say:
        - sit me up so I can see the telly
    - with: {section: feet, direction: up}
      say:
        - ankles are swollen again, hoist my legs
  firmness:
    - say:
        - (set|put) the {side} side (to|at) {level}
        - the {side} side firmness {level}
        - (inflate|firm up|soften|deflate) the {side} side to {level}
        - firmness {level} on the {side} side
        - i want {level} on the {side} side
        - make the {side} side a {level}
        - pump the {side} side to {level}
        - set the firmness to {level}
        - "{level} for whoever's on the {side}"
        - that {side} half is like a plank, take it to {level}
        - could the mattress be a {level} over on the {side}
        - my sleep number's {level} so do that on the {side}
        - "{side} air chamber {level} ta"
  massage:
    - say:
        - (massage|vibrate) [me] for {minutes}
        - (run|start) the massage for {minutes}
        - "{minutes} of (massage|vibration)"
        - give me a {minutes} massage
        - i (want|need) a rub for {minutes}
        - massage on for {minutes}
        - knead my back for {minutes}
        - start a massage
        - work these knots out for {minutes}
        - I could murder {minutes} of the buzzy thing
        - shoulders are killing me so get the rollers going for {minutes}
        - "{minutes} of jiggling please bed"
        - how about a nice back rub for {minutes}
  flatten_later:
    - say:
        - (flatten|level) the bed [in {delay_minutes}]
        - (go|lie) flat [in {delay_minutes}]
        - lay me flat [after {delay_minutes}]
        - in {delay_minutes} put the bed flat
        - flat position
        - i want it flat [in {delay_minutes}]
        - back to horizontal
        - straighten (out;the bed)
        - done reading, lay it all back down
        - in {delay_minutes} I'll need to be lying level so see to it
        - make it a normal flat bed again
        - can you un-bend this thing in {delay_minutes}
        - flat as a pancake please
  warm_at:
    - say:
        - (warm|preheat|heat) the bed at {time}
        - (foot warmer|bed warmer) on at {time}
        - (schedule|set) the warmer for {time}
        - at {time} warm my feet
        - i want the bed toasty at {time}
        - start the heating pad at {time}
        - have it warming at {time}
        - schedule the bed warmer
        - take the chill off the sheets at {time}
        - at {time} my toes are going to need thawing
        - turning in early so get the foot end cosy at {time}
        - electric blanket bit, {time}
        - would you do the hot water bottle thing at {time}
unrelated:
  - (make|strip) the bed
  - wake me at {time}
  - how did i sleep
  - turn the mattress
  - stop my partner snoring
  - switch off the bedside lamp
  - what firmness am i on
  - order new pillows
  - read me a story
  - close the curtains
  - raise the blinds so I can see out
  - book me a massage at the spa
  - warm up my cocoa
  - lower the volume on the radio
  - firm up the plans for Saturday
  - put the towel warmer on at {time}
  - tilt the telly down a bit
  - water the flower bed
  - blow up the air bed for the guests
  - unscrew the headboard
  - cool the mattress down I'm roasting
  - flatten those cardboard boxes
