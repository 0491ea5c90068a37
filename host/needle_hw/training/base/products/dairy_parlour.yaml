version: 1
schemas:
  - name: start_milking
    description: Starts the milking session on one side of the parlour.
    parameters:
      type: object
      properties:
        side: {type: string, enum: [left, right]}
      required: [side]
  - name: stop_milking
    description: Ends the session and takes the clusters off.
    parameters: {type: object, properties: {}}
  - name: set_gate
    description: Opens/closes a pneumatic gate.
    parameters:
      type: object
      properties:
        gate: {type: string, enum: [entry, exit, drafting, backing]}
        position: {type: string, enum: [open, closed]}
      required: [gate, position]
  - name: get_gate_state
    description: Tells whether a gate is open.
    parameters:
      type: object
      properties:
        gate: {type: string, enum: [entry, exit, drafting, backing]}
      required: [gate]
  - name: log_yield
    description: Records a cow's yield by hand.
    parameters:
      type: object
      properties:
        cow: {type: integer, minimum: 1, maximum: 999, description: Freeze brand number}
        litres: {type: number, minimum: 0, maximum: 60}
      required: [cow, litres]
  - name: add_to_draft_list
    description: Marks a cow to be drafted (sorted, cut out) on exit.
    parameters:
      type: object
      properties:
        cow: {type: integer, minimum: 1, maximum: 999, description: Freeze brand number}
      required: [cow]
  - name: remove_from_draft_list
    parameters:
      type: object
      properties:
        cow: {type: integer, minimum: 1, maximum: 999, description: Freeze brand number}
      required: [cow]
  - name: get_tank_reading
    description: Reads the bulk tank.
    parameters:
      type: object
      properties:
        reading: {type: string, enum: [temperature, volume]}
      required: [reading]
  - name: schedule_wash
    description: Schedules the plant wash (CIP).
    parameters:
      type: object
      properties:
        time: {type: string, pattern: '^([01][0-9]|2[0-3]):[0-5][0-9]$', description: 'Start, HH:MM'}
        cycle: {type: string, enum: [acid, alkaline, rinse], default: rinse}
      required: [time]
  - name: adjust_ration
    description: Changes a cow's concentrate by a signed amount.
    parameters:
      type: object
      properties:
        cow: {type: integer, minimum: 1, maximum: 999, description: Freeze brand number}
        delta_kg: {type: number, minimum: -3, maximum: 3}
      required: [cow, delta_kg]
  - name: withhold_milk
    description: Dumps a treated cow's milk until `until`.
    parameters:
      type: object
      properties:
        cow: {type: integer, minimum: 1, maximum: 999, description: Freeze brand number}
        until: {type: string, format: date}
      required: [cow, until]
  - name: set_vacuum_kpa
    description: Line vacuum.
    parameters:
      type: object
      properties:
        kpa: {type: integer, minimum: 32, maximum: 50}
      required: [kpa]
values:
  side:
    outside: [middle, rear, upper]
  gate:
    aliases: {entry: [entrance], drafting: [sorting], backing: [crowd]}
    outside: [field, road, garden]
  cow:
    suffixes: ['']
  litres:
    suffixes: [' litres', ' liters']
  reading:
    aliases: {temperature: [temp], volume: [level]}
    outside: [butterfat, cell count, acidity]
  cycle:
    aliases: {alkaline: [caustic]}
    outside: [steam, foam, bleach]
  delta_kg:
    suffixes: [' kilos', ' kg']
  kpa:
    suffixes: [' kpa', ' kilopascals', '']
tools:
  start_milking:
    - say:
        - (start|begin|commence) milking [on] the {side} side
        - "{side} side (start|go)"
        - (cups|units) on {side} side
        - get the {side} row milking
        - (fire up|kick off) the {side} (line|row)
        - i want the {side} side milking
        - milk the {side} (side|row)
        - (start|begin) milking
        - girls are all in on the {side}, away we go
        - "{side} bank's prepped so get it sucking"
        - can we crack on with the {side} lot
        - pulsators going down the {side}
        - time to draw off the {side} hand string
  stop_milking:
    - say:
        - (stop|end|finish|halt) [the] milking
        - (cups|clusters|units) off
        - (take|pull) (off;the clusters)
        - (wrap up|close) the milking session
        - quit milking
        - i need the milking stopped
        - shut the milking down
        - detach [all] the (units|clusters)
        - that's the last cow through, knock it off
        - they're all stripped out so drop the claws
        - we're done milking, pack it in
        - could you get the teat cups off them
        - call time on this milking
  set_gate:
    - say:
        - "{gate} gate {position}"
        - i (want|need) the {gate} gate {position}
        - "{position} is how I need the {gate} barrier"
    - with: {position: open}
      say:
        - open [up] the {gate} gate
        - swing the {gate} gate open
        - let them through the {gate} gate
        - open the gate
        - they're queuing so give them the {gate} gate
        - could you throw the {gate} hurdle wide
    - with: {position: closed}
      say:
        - (close|shut) the {gate} gate
        - swing the {gate} gate (shut|to)
        - (block|close) off the {gate} gate
        - quick, slam the {gate} before she bolts
        - "{gate} bars across please"
  get_gate_state:
    - say:
        - is the {gate} gate (open|shut|closed)
        - did (i|we|anyone) (shut|close) the {gate} gate
        - "{gate} gate (status|position)"
        - check [on] the {gate} gate
        - has the {gate} gate been left open
        - tell me (if|whether) the {gate} gate is shut
        - what position is the {gate} gate in
        - is the gate open
        - can they get through the {gate} right now
        - "{gate} hurdle, open or shut?"
        - I'm down the pit, how's the {gate} gate standing
        - has some fool left the {gate} swinging
        - need to know whether the {gate} is barred
  log_yield:
    - say:
        - (log|record|enter) {litres} for (cow|number) {cow}
        - cow {cow} (gave|milked|did) {litres}
        - "{litres} from cow {cow}"
        - put (cow|number) {cow} down for {litres}
        - i got {litres} (off|out of) number {cow}
        - yield for {cow} (is|was) {litres}
        - cow {cow} {litres}
        - (log|record) a yield for cow {cow}
        - old {cow} managed {litres}, bless her
        - "{litres} in the jar for tag {cow}"
        - meter missed it so write {litres} against {cow}
        - can you credit {cow} with {litres}
        - beast {cow} let down {litres}
  add_to_draft_list:
    - say:
        - (add|put) [cow] {cow} (to|on) the draft list
        - draft [out] (cow|number) {cow}
        - (hold|keep) back cow {cow}
        - (flag|mark) {cow} for (drafting|sorting)
        - i want cow {cow} (drafted|separated)
        - shed off number {cow}
        - stick {cow} on the sort list
        - draft a cow
        - "{cow} is hobbling so pen her on the way out"
        - the AI man needs to see {cow}, pull her aside
        - cut {cow} out from the mob
        - could tag {cow} go off to the side pen
        - one for the holding yard, {cow}
  remove_from_draft_list:
    - say:
        - (take|knock) [cow] {cow} off the draft list
        - (remove|drop|delete) {cow} from the (draft|sort) list
        - (cross|scratch|strike) (out|off) cow {cow}
        - unflag (cow|number) {cow}
        - cancel the draft (on|for) {cow}
        - clear the sort flag on cow {cow}
        - i want {cow} off the draft list
        - take her off the draft list
        - "{cow} is right as rain so let her go with the rest"
        - false alarm on {cow}, unmark her
        - tag {cow} can skip the side pen
        - would you let {cow} run straight through after all
        - scrub {cow} from the ones being pulled
  get_tank_reading:
    - say:
        - what's the [bulk] tank {reading} [at]
        - (read|check|give me) the tank {reading}
        - tank {reading}
        - tell me the {reading} of the milk
        - vat {reading}, what've we got
    - with: {reading: temperature}
      say:
        - how (cold|warm) is the (milk|tank)
        - has the milk cooled down
        - is the chiller keeping the milk cold
        - how many degrees in the big vat
    - with: {reading: volume}
      say:
        - how much milk (is there|have we got)
        - how full is the (vat|tank)
        - tanker's due, how many litres for him
        - much in the silo?
  schedule_wash:
    - say:
        - (schedule|book|set) the [{cycle}] wash for {time}
        - (wash|flush|clean) the (plant|lines) at {time}
        - "{cycle} wash at {time}"
        - at {time} run the [{cycle}] wash
        - i want the plant washed at {time}
        - CIP at {time}
        - line up the {cycle} cycle for {time}
        - schedule a plant wash
        - pipework needs a swill at {time}
        - at {time} push some {cycle} through the system
        - can the milk lines get their bath at {time}
        - I'm off for breakfast so sluice the plant at {time}
        - circulation clean, {cycle}, {time}
  adjust_ration:
    - say:
        - (up|raise|increase) the ration for cow {cow} by {delta_kg}
        - (cut|drop|reduce) the ration for cow {cow} by {delta_kg}
        - give cow {cow} {delta_kg} (more|less) [cake]
        - cow {cow} feed (up|down) {delta_kg}
        - knock {delta_kg} off the feed for number {cow}
        - add {delta_kg} to the ration for {cow}
        - i want number {cow} on {delta_kg} (more|less)
        - (increase|decrease) the ration for cow {cow}
        - "{cow} is looking thin, {delta_kg} extra nuts"
        - she's getting fat so {delta_kg} less meal for {cow}
        - could tag {cow} have her grub bumped up {delta_kg}
        - shave {delta_kg} from what {cow} gets in the trough
        - "{delta_kg} more in the manger, that's for {cow}"
  withhold_milk:
    - say:
        - (withhold|dump|discard) the milk from cow {cow} until {until}
        - keep cow {cow} out of the tank (till|until) {until}
        - cow {cow} on withdrawal until {until}
        - divert number {cow} until {until}
        - until {until} dump cow {cow}
        - i need a milk hold on {cow} until {until}
        - red tag cow {cow} till {until}
        - withhold cow {cow}
        - "{cow} has had antibiotics so it's down the drain till {until}"
        - until {until} whatever {cow} gives gets tipped
        - bucket cow {cow} until {until}
        - can you bar {cow} from the vat until {until}
        - I've tubed {cow}, ditch her milk till {until}
  set_vacuum_kpa:
    - say:
        - (set|put|take) the vacuum (to|at) {kpa}
        - vacuum {kpa}
        - run the line at {kpa}
        - (drop|raise) the vacuum to {kpa}
        - "{kpa} on the vacuum"
        - i want {kpa} of vacuum
        - regulate the suction to {kpa}
        - (change|adjust) the vacuum
        - cups keep slipping so pull {kpa}
        - "{kpa} of suck please"
        - could the pump gauge sit on {kpa}
        - teats look sore, soften it to {kpa}
        - we need the regulator holding {kpa}
unrelated:
  - (sell|weigh|inseminate) cow {cow}
  - (empty|drain) the bulk tank
  - (ring|call) the vet
  - (oil|repair|paint) the {gate} gate
  - cancel the plant wash
  - delete the yield for cow {cow}
  - start the (scraper|tractor)
  - order more teat dip
  - how old is cow {cow}
  - turn (on|off) the yard lights
  - what's the vacuum at
  - vacuum the farm office
  - draft an email to the creamery
  - how full is the slurry tank
  - wash the quad bike at {time}
  - warm some milk for the calves
  - trim the feet on cow {cow}
  - open the silage clamp
  - what's the milk price this month
  - when is cow {cow} due to calve
  - change the cluster liners
  - log the wheat yield
  - start the footbath
