version: 1
schemas:
  - name: flame_on
    description: Lights the gas fire.
    parameters:
      type: object
      properties:
        height: {type: integer, minimum: 1, maximum: 6}
  - name: flame_off
    description: Extinguishes it, now or after `delay_minutes`.
    parameters:
      type: object
      properties:
        delay_minutes: {type: integer, minimum: 5, maximum: 240}
  - name: flame_adjust
    parameters:
      type: object
      properties:
        step: {type: integer, minimum: -5, maximum: 5}
      required: [step]
  - name: flame_status
    parameters: {type: object, properties: {}}
  - name: light_at
    parameters:
      type: object
      properties:
        time: {type: string, format: time}
      required: [time]
values:
  height:
    suffixes: ['']
  step:
    suffixes: [' notches', ' levels', '']
tools:
  flame_on:
    - say:
        - (light|ignite|start|spark up) the (fire|fireplace|stove) [on level {height}]
        - (turn|switch|put) (on;the fire)
        - fire on [at {height}]
        - get (a|the) fire going
        - i want (a fire|the fire lit)
        - kindle the hearth
        - fire up the (hearth|fireplace)
        - let's have the fire on
        - it's brass monkeys, get a blaze going
        - could we have some flames to look at
        - a nice roaring number {height} please
        - put a match to it
        - I need the log burner lit, my feet are ice
  flame_off:
    - say:
        - (put|snuff) (out;the fire) [in {delay_minutes}]
        - (turn|switch|shut) (off;the (fire|fireplace)) [in {delay_minutes}]
        - fire (off|out) [in {delay_minutes}]
        - (extinguish|douse|kill) the (fire|flames)
        - in {delay_minutes} put the fire out
        - let it go out after {delay_minutes}
        - i want the fire off
        - cut the gas to the fire
        - we're roasting so smother it
        - off to bed, let it die in {delay_minutes}
        - that's enough blaze for tonight
        - can the hearth go dark after {delay_minutes}
        - flames out before the toddler comes in
  flame_adjust:
    - say:
        - (turn|nudge|bring) the (fire|flames) (up|down) [by] {step}
        - (flame|flames) (up|down) {step}
        - "{step} (higher|lower)"
        - (raise|lower) the flame by {step}
        - (stoke it up|damp it down) {step}
        - make the flames {step} (bigger|smaller)
        - i need it {step} (hotter|cooler)
        - turn the fire (up|down)
        - still nippy, give it {step} more
        - "{step} less blaze please"
        - could the flicker come down {step}
        - my shins are scorching so drop it {step}
        - build it up {step}
  flame_status:
    - say:
        - is the (fire|fireplace|pilot) (on|lit|out|off)
        - did i (leave the fire on|put the fire out)
        - fire status
        - has the fire gone out
        - what level is the (fire|flame) on
        - check the fireplace
        - is it still burning
        - tell me if the fire's going
        - have I left the house with that thing blazing
        - anything alight in the grate
        - hearth, lit or dead?
        - I'm upstairs, how high is it burning
        - need to know whether the flames are still going
  light_at:
    - say:
        - light the fire at {time}
        - fire on at {time}
        - at {time} (start|ignite) the fireplace
        - (schedule|set) the fire for {time}
        - have it (lit|burning) at {time}
        - i want a fire at {time}
        - get the hearth going at {time}
        - schedule the fire
        - guests arrive at {time} so have it crackling then
        - at {time} I'd like to walk in to a blaze
        - spark-up time {time}
        - can the grate come to life at {time}
        - flames for {time} please, it's date night
unrelated:
  - sweep the chimney
  - (chop|order|fetch) some logs
  - light the (candles|barbecue)
  - turn the radiators up
  - test the smoke alarm
  - clean the glass
  - change the flame colour
  - how much gas have we used
  - toast some marshmallows
  - open the flue
  - light the gas hob
  - put the fire pit on outside
  - turn the lamp down a notch
  - call the fire brigade
  - switch on the Fire TV stick
  - is the oven still on
  - dust the mantelpiece
  - get the gas fire serviced
  - where's the fire extinguisher
  - rake out the ashes
  - put the electric blanket on at {time}
  - play crackling sounds on the speaker
