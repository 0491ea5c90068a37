version: 1
schemas:
  - name: awning
    description: Extends (rolls out) or retracts (rolls in).
    parameters:
      type: object
      properties:
        action: {type: string, enum: [extend, retract, stop]}
      required: [action]
  - name: louvre_angle
    description: Roof slats, 0 is flat.
    parameters:
      type: object
      properties:
        degrees: {type: integer, minimum: 0, maximum: 135}
      required: [degrees]
  - name: retract_at
    description: Evening retraction.
    parameters:
      type: object
      properties:
        time: {type: string, pattern: '^\d{2}:\d{2}$'}
      required: [time]
  - name: get_awning
    parameters: {type: object, properties: {}}
values:
  degrees:
    suffixes: [' degrees', '']
tools:
  awning:
    - say:
        - "{action} the (awning|canopy|shade)"
        - awning {action}
    - with: {action: extend}
      say:
        - (roll|put|wind|bring) (out;the (awning|canopy))
        - awning out
        - (unfurl|deploy) the canopy
        - give us some shade
        - we're frying out here, get the cover over us
        - can I have the sunshade across the deck
    - with: {action: retract}
      say:
        - (roll|pull|wind|bring) (in;the (awning|canopy))
        - awning in
        - (furl|stow|put away) the canopy
        - storm's brewing so reel that thing back
        - lose the canvas I want some sun
    - with: {action: stop}
      say:
        - (hold|halt|freeze) the awning [there]
        - whoa that's far enough
  louvre_angle:
    - say:
        - (tilt|angle|turn|set) the (slats|louvres|louvers|blades) to {degrees}
        - (slats|louvres) {degrees}
        - "{degrees} on the roof"
        - put the blades at {degrees}
        - i want the slats at {degrees}
        - pitch the roof to {degrees}
        - rotate the louvres round to {degrees}
        - tilt the slats
        - "{degrees} should keep the glare off, do the fins"
        - swivel them overhead boards to {degrees}
        - could the pergola top sit at {degrees}
        - crack the roof vanes to {degrees} so the smoke gets out
        - lid angle {degrees}
  retract_at:
    - say:
        - (retract|roll in|bring in) the awning at {time}
        - awning in at {time}
        - at {time} (wind|pull) the canopy in
        - (set|move) the evening retract to {time}
        - i want it put away at {time}
        - have the awning go in at {time}
        - schedule the stow for {time}
        - schedule the retraction
        - we're out tonight so tuck the shade away at {time}
        - at {time} the canvas needs to come home
        - wind-in time {time}
        - can the sun cover pack itself up at {time}
        - call it a day for the canopy at {time}
  get_awning:
    - say:
        - is the (awning|canopy) (out|in|extended|retracted)
        - did i leave the awning out
        - how far out is (it|the awning)
        - awning (position|status)
        - has the canopy gone in
        - check the awning
        - tell me if the shade is still out
        - did the wind sensor pull it in
        - I'm at work, is that shade thing still sticking out
        - what's the canvas up to
        - canopy, in or out?
        - did anybody remember to wind the cover back
        - need to know whether the patio's covered right now
unrelated:
  - (wash|patch|replace) the awning
  - put the awning out at {time}
  - light the (barbecue|fire pit)
  - open the parasol
  - how windy is it
  - close the patio doors
  - turn on the fairy lights
  - water the hanging baskets
  - what angle are the slats at
  - bring in the cushions
  - roll out the pool cover
  - extend the dining table
  - tilt the sun lounger back
  - bring the washing in at {time}
  - retract the hose reel
  - put the patio heater on
  - angle the solar panels to {degrees}
  - reproof the canvas
  - drop the bedroom shades
  - is the side gate open
  - get the leaves out of the pergola gutter
  - pitch the gazebo
