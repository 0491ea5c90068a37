version: 1
schemas:
  - name: start_shower
    description: Run the shower.
    parameters:
      type: object
      properties:
        temperature_c: {type: integer, minimum: 20, maximum: 45, description: Water temperature in Celsius}
        outlet: {type: string, enum: [rain_head, handset, body_jets], description: Outlet to use}
      required: []
  - name: fill_bath
    description: Fill the bath with an amount of water.
    parameters:
      type: object
      properties:
        litres: {type: integer, minimum: 20, maximum: 220, description: Amount of water}
        temperature_c: {type: integer, minimum: 20, maximum: 45, description: Water temperature in Celsius}
      required: [litres]
  - name: set_plug
    description: Open or close the bath's drain.
    parameters:
      type: object
      properties:
        closed: {type: boolean, description: True to hold the water in}
      required: [closed]
  - name: stop_water
    description: Shut off every outlet.
    parameters: {type: object, properties: {}, required: []}
rules:
  bath: (bath|tub|bathtub)
values:
  temperature_c:
    suffixes: [' degrees', ""]
  outlet:
    aliases: {rain_head: [overhead], handset: [hand shower], body_jets: [side jets]}
    outside: [bidet, foot spa, garden hose, steam nozzle, basin tap, waterfall]
  litres:
    suffixes: [' litres', ' liters']
tools:
  start_shower:
    - say:
        - (start|run|turn on) the shower [at {temperature_c}]
        - shower (on|at {temperature_c})
        - (start|run|switch on) the {outlet} [at {temperature_c}]
        - "{temperature_c} (from|through|on) the {outlet}"
        - i want a shower [at {temperature_c}]
        - get the shower going [with the {outlet}]
        - "{outlet} on"
        - i'm ready for my shower
        - let me have the {outlet} [at {temperature_c}]
        - i'm filthy, get the spray going
        - "{temperature_c} and let it rain"
        - can i have a rinse under the {outlet}
        - hose me down at {temperature_c}, i'm late for work
        - hopping in now so water please
  fill_bath:
    - say:
        - fill the <bath> (with|to) {litres} [at {temperature_c}]
        - (run|draw) [me] a bath of {litres} [at {temperature_c}]
        - "{litres} in the <bath>"
        - <bath> {litres} [{temperature_c}]
        - put {litres} [of water] in the <bath> [at {temperature_c}]
        - i'd like a bath at {temperature_c} with {litres}
        - the <bath> needs {litres} [at {temperature_c}]
        - can i have {litres} for my bath
        - (fill|run) the <bath> [at {temperature_c}]
        - i fancy a soak, {litres} should do
        - "{litres} at {temperature_c} for the kids' bathtime"
        - can you pour {litres} for a wallow
        - my back aches so get {litres} into the tub
        - soak time, make it {litres}
  set_plug:
    - say:
        - (work|operate) the (plug|drain)
    - with: {closed: true}
      say:
        - (close|shut|seal) the (drain|plughole)
        - put the plug in
        - (plug|stopper) the (bath|tub)
        - keep the water in the <bath>
        - bung the hole up
        - it's all trickling away, stop up the waste
    - with: {closed: false}
      say:
        - (drain|empty) the <bath>
        - (pull|take out|lift) the plug
        - let the [bath] water (out|go)
        - i want the <bath> (emptied|drained)
        - drain open
        - i'm out, send it down the plughole
        - this water's gone cold, get rid of it
        - can the tub gurgle itself empty
  stop_water:
    - say:
        - (stop|cut|kill) the (water|shower|taps)
        - (turn|shut|switch) (off;the (water|shower|taps))
        - (water|shower|taps) off
        - that's enough water
        - i'm (done|finished) (showering|in the shower)
        - stop (filling|running) the <bath>
        - the <bath> is about to overflow
        - i want the water off
        - end (my|the) shower
        - whoa that's plenty, faucets off
        - all rinsed, you can quit spraying
        - shut the flow, the phone's ringing
        - can everything stop gushing
        - i'm clean so that'll do for the water
unrelated:
  - (descale|clean|replace) the {outlet}
  - (pass|fetch) me a towel
  - we're out of (shampoo|soap)
  - will there be showers (today|tomorrow)
  - flush the toilet
  - how many gallons is {litres}
  - plan a baby shower
  - turn on the (extractor|towel rail)
  - unblock the plughole
  - add some bubble bath
  - demist the mirror
  - how much water did i use
  - fill the kettle
  - turn off the smart plug
  - water the ferns
  - close the shower curtain
  - is the boiler on
  - regrout the tiles
  - heat the bathroom floor
  - how hot is the bath now
