version: 1
schemas:
  - name: set_heating
    description: Turns a de-icing circuit on/off.
    parameters:
      type: object
      properties:
        area: {type: string, enum: [driveway, steps, path, gutters, all]}
        power: {type: string, enum: ['on', 'off']}
      required: [area, power]
  - name: run_timed
    description: Heats everything for a set time.
    parameters:
      type: object
      properties:
        hours: {type: integer, minimum: 0, maximum: 12}
        minutes: {type: integer, minimum: 0, maximum: 59}
      required: [hours]
  - name: preheat_at
    parameters:
      type: object
      properties:
        hour: {type: integer, minimum: 0, maximum: 23}
        minute: {type: integer, minimum: 0, maximum: 59}
      required: [hour, minute]
  - name: get_surface
    description: Reads the slab sensor.
    parameters: {type: object, properties: {}}
values:
  area:
    aliases: {driveway: [drive], steps: [stairs], path: [walkway], all: [everywhere]}
    outside: [lawn, balcony, windscreen]
tools:
  set_heating:
    - say:
        - (turn|switch) ({power};the {area} (heating|mats|cable))
        - "{area} (heat|mats) {power}"
        - i want the {area} heating {power}
        - turn the mats {power}
        - can the wires under the {area} go {power}
    - with: {power: on}
      say:
        - (melt|clear) the (snow|ice) (on|off) the {area}
        - (thaw|de-ice|defrost) the {area}
        - the postman nearly went flying, warm up the {area}
        - get rid of that white stuff on the {area}
    - with: {power: off}
      say:
        - (stop|quit) (heating|thawing) the {area}
        - (cut|kill) the power to the {area}
        - "{area} is bone dry now so save the electric"
        - sun's out, the {area} can stop cooking
  run_timed:
    - say:
        - (run|heat) [the mats] for {hours}
        - (melt|thaw|de-ice) for {hours}
        - give it {hours} of heat
        - "{hours} of (melting|de-icing)"
        - boost for {hours}
        - keep the cables warm for {hours}
        - i need a timed melt of {hours}
        - start a timed melt
        - it's coming down hard, blast everything for {hours}
        - "{hours} of warmth should shift it"
        - can the whole lot cook for {hours}
        - toast the ground for {hours}
        - keep the frost at bay for {hours}
  preheat_at:
    - say:
        - (preheat|start melting|start the mats) at {hour}
        - (schedule|set) the (melt|preheat) for {hour}
        - preheat {hour}
        - at {hour} begin de-icing
        - have the heat come on at {hour}
        - i want the mats to kick in at {hour}
        - move the early thaw to {hour}
        - schedule a preheat
        - i leave early so start thawing at {hour}
        - "{hour} is when the ground should start warming"
        - can the elements wake up at {hour}
        - get a head start on the frost at {hour}
        - blizzard's due, fire it up at {hour}
  get_surface:
    - say:
        - is (it|the ground) (icy|frozen|slippery) [out there]
        - what's the (slab|surface|ground) temperature
        - has the (snow|ice) (melted|gone|cleared)
        - surface (status|reading)
        - how cold is the (concrete|paving)
        - (check|read) the ice sensor
        - is there any ice left
        - tell me if it's thawed
        - will i slip if i go out
        - is it a skating rink out front
        - how's the ground looking underfoot
        - tarmac temp
        - nan's coming over, tell me if the paving's frozen
unrelated:
  - (shovel|grit|salt|sweep) the {area}
  - will it snow tonight
  - warm up the car
  - turn on the {area} lights
  - order rock salt
  - how much power did it use
  - cancel the preheat
  - call the snow plough
  - turn the house heating up
  - fit the winter tyres
  - defrost the freezer
  - melt some butter
  - how deep is the snow in {@city}
  - start the snow blower
  - preheat the oven
  - are the roads gritted
  - pressure wash the {area}
  - wash the door mat
  - put the electric blanket on
  - thaw the frozen pipe in the loft
  - are the mats switched on
  - open the garage door
