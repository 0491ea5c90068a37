version: 1
schemas:
  - name: coop_door
    description: Operates the pop hole.
    parameters:
      type: object
      properties:
        action: {type: string, enum: [open, close]}
      required: [action]
  - name: set_closing_time
    description: When the door shuts each evening.
    parameters:
      type: object
      properties:
        hour: {type: integer, minimum: 0, maximum: 23}
        minute: {type: integer, minimum: 0, maximum: 59}
      required: [hour, minute]
  - name: log_eggs
    parameters:
      type: object
      properties:
        count: {type: integer, minimum: 0, maximum: 60}
      required: [count]
  - name: is_door_closed
    description: Reports the door's position.
    parameters: {type: object, properties: {}}
values:
  count:
    suffixes: ['']
tools:
  coop_door:
    - say:
        - "{action} the (coop|pop hole|hatch)"
        - coop door {action}
    - with: {action: open}
      say:
        - let the (hens|chickens|girls|chooks) out
        - (raise|lift) the (hatch|pop hole)
        - open up the hen house
        - sun's up, release the beasts
        - the ladies want their run so let them at it
        - can the flock come out to play
    - with: {action: close}
      say:
        - (shut|lock) the (hens|chickens|birds) (in|away)
        - (shut|lower|drop) the (hatch|coop door)
        - i want the coop shut
        - they've all gone to roost, batten them down
        - there's a fox about so seal the henhouse
  set_closing_time:
    - say:
        - (close|shut) the (coop|door|hatch) at {hour}
        - (set|change|move) closing time to {hour}
        - closing time {hour}
        - at {hour} lock the hens up
        - i want them shut in at {hour}
        - make the hens' bedtime {hour}
        - have the pop hole drop at {hour}
        - change the closing time
        - nights are drawing in, make lock-up {hour}
        - at {hour} the birds need tucking in
        - chook curfew {hour}
        - could the little door come down at {hour} from now on
        - have them safe behind the flap at {hour}
  log_eggs:
    - say:
        - (i|we) (collected|got|found|picked up) {count} eggs
        - (log|record|add) {count} eggs
        - "{count} eggs [collected]"
        - the (hens|girls) laid {count}
        - egg count {count}
        - (put|mark) down {count} eggs
        - there were {count} in the nest boxes
        - log the eggs
        - "{count} in the basket this morning"
        - good haul, {count}, stick it in the book
        - the ladies gave us {count} beauties
        - can you tally {count} for today's lay
        - fished {count} out of the straw
  is_door_closed:
    - say:
        - is the (coop|hatch|door) (shut|closed|open)
        - are the (hens|chickens) (locked|shut) in
        - did the door (close|come down)
        - coop [door] status
        - check the pop hole
        - has the hatch opened [yet]
        - tell me whether the coop is closed
        - i want to know if the door's down
        - are the girls safe for the night
        - I'm at the pub, did the flap drop
        - henhouse, open or shut?
        - could a fox stroll in right now
        - save me going out, how's the little door
unrelated:
  - (feed|worm|count) the chickens
  - open the coop at {hour}
  - boil {count} eggs
  - turn on the heat lamp
  - (clean|muck) out the coop
  - order (layers pellets|straw)
  - scare off the fox
  - open the (shed|garden gate)
  - how many eggs did we get last month
  - wipe the egg log
  - let the dog out
  - shut the greenhouse vents
  - turn the eggs in the incubator
  - roast the chicken
  - what time does the feed store close
  - top up the drinker
  - is the rabbit hutch shut
  - sell {count} eggs to next door
  - clip their wings
  - log the feed bill
  - electrify the poultry netting
  - which hen has gone broody
