version: 1
schemas:
  - name: water_zones
    description: Water parts of the garden now.
    parameters:
      type: object
      properties:
        zones: {type: array, items: {type: string, enum: [lawn, roses, vegetables, hedge, orchard, borders]}, minItems: 1, maxItems: 6, uniqueItems: true, description: Zones to water}
        minutes: {type: integer, minimum: 2, maximum: 120, description: Run time}
      required: [zones]
  - name: stop_watering
    description: Close every valve now.
    parameters: {type: object, properties: {}, required: []}
  - name: set_rain_delay
    description: Suspend the schedule for some days.
    parameters:
      type: object
      properties:
        days: {type: integer, minimum: 2, maximum: 14, description: Days to suspend}
      required: [days]
  - name: get_soil_moisture
    description: Read a soil probe.
    parameters:
      type: object
      properties:
        bed: {type: string, enum: [lawn, rose_bed, vegetable_patch, orchard], description: Probe location}
      required: [bed]
rules:
  spr: (sprinklers|irrigation|watering)
values:
  zones:
    aliases: {lawn: [grass], roses: [rose bed], vegetables: [veg patch], orchard: [fruit trees], borders: [flower beds]}
    outside: [driveway, pond, cactus, houseplants, patio, compost]
  minutes:
    suffixes: [' minutes', ' mins']
  days:
    suffixes: [' days']
  bed:
    aliases: {lawn: [grass], rose_bed: [roses], vegetable_patch: [veg patch]}
    outside: [meadow, rockery, window box, sandpit, allotment, vineyard]
tools:
  water_zones:
    - say:
        - (water|irrigate|sprinkle|soak) the {zones} [for {minutes}]
        - (run|start|turn on) the <spr> (on|for) the {zones}
        - give the {zones} (a drink|some water|{minutes} of water)
        - "{minutes} [of water] (on|for) the {zones}"
        - the {zones} could (use|do with) (a soak|watering)
        - i want the {zones} watered [for {minutes}]
        - for {minutes} (water|spray) the {zones}
        - "{zones} <spr> on"
        - (water|run the sprinklers) for {minutes}
        - the {zones} look parched so drench them
        - "{zones}, {minutes} under the hose"
        - can you make it rain on the {zones}
        - scorcher today, wet the {zones} for {minutes}
        - slosh a bit on the {zones} would you
  stop_watering:
    - say:
        - (stop|end|halt|cancel) the <spr>
        - (turn|shut|switch) (off;the (water|<spr>))
        - (water|<spr>) off
        - (close|shut) [all] the valves
        - that's enough water
        - the garden is (flooding|getting waterlogged)
        - i want the <spr> (off|stopped)
        - (kill|cut) the (water|sprinklers)
        - quit (watering|spraying)
        - you're soaking the postman, pack it in
        - taps off
        - it's a swamp out there so shut it down
        - could the sprayers knock it off
        - I need to cross the grass dry, cut the jets
  set_rain_delay:
    - say:
        - (set|add|start) a rain delay (of|for) {days}
        - (suspend|pause|postpone) the (schedule|watering schedule) for {days}
        - rain delay {days}
        - "{days} [of] rain delay"
        - skip (the next {days} of watering|watering for {days})
        - hold off [on] the <spr> for {days}
        - i want the schedule pushed back {days}
        - the <spr> can wait {days}
        - (set|add) a rain delay
        - it's going to chuck it down so sit out {days}
        - "{days} off for the sprinklers"
        - can the timer take a holiday for {days}
        - nature's doing the job, snooze the programme for {days}
        - put the usual watering on ice for {days}
  get_soil_moisture:
    - say:
        - how (wet|dry|damp) is the soil (in|around) the {bed}
        - (check|read|measure) the moisture (in|for) the {bed}
        - "{bed} [soil] moisture"
        - what's the {bed} (probe|sensor) (saying|reading)
        - is the ground (dry|wet) by the {bed}
        - tell me the moisture level (of|for) the {bed}
        - i'd like a soil reading for the {bed}
        - has the soil dried out around the {bed}
        - (check|what's) the soil moisture
        - is the {bed} thirsty
        - "{bed} dirt, soggy or bone dry"
        - stick a finger in the {bed} and tell me how damp
        - before I plant I need the wetness figure for the {bed}
        - how's the earth holding its water in the {bed}
unrelated:
  - (mow|weed|fertilise|trim) the {bed}
  - will it rain in the next {days}
  - when should i plant (tulips|potatoes)
  - (buy|order) a new hose
  - get me a glass of water
  - how much was the water bill
  - turn on the garden lights
  - who laid out the {zones}
  - fill the paddling pool
  - spray the roses for greenfly
  - stop the lawnmower
  - pressure wash the decking
  - how full is the rain butt
  - what's the pH in the {bed}
  - delay my newspaper for {days}
  - start the pond fountain
  - drain the pipes for winter
  - test the fire sprinklers
  - how damp is the cellar
  - pick the apples in the orchard
