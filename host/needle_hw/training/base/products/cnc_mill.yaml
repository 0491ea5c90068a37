version: 1
schemas:
  - name: jog
    description: Incremental move of one axis; negative is toward the origin.
    parameters:
      type: object
      properties:
        axis: {type: string, enum: [x, y, z]}
        distance_mm: {type: number, minimum: -200, maximum: 200}
      required: [axis, distance_mm]
  - name: home_axes
    description: Runs the homing (referencing) cycle.
    parameters:
      type: object
      properties:
        axes: {type: string, enum: [x, y, z, all]}
      required: [axes]
  - name: cycle_start
    description: Starts/resumes the loaded program.
    parameters: {type: object, properties: {}}
  - name: feed_hold
    description: Pauses motion.
    parameters: {type: object, properties: {}}
  - name: feed_override
    parameters:
      type: object
      properties:
        percent: {type: integer, minimum: 0, maximum: 200}
      required: [percent]
  - name: tool_change
    description: M6.
    parameters:
      type: object
      properties:
        pocket: {type: integer, minimum: 1, maximum: 24}
      required: [pocket]
  - name: coolant
    description: Selects `flood`, `mist` or `air`; `off` stops it.
    parameters:
      type: object
      properties:
        mode: {type: string, enum: [flood, mist, air, 'off']}
      required: [mode]
  - name: vise
    description: Hydraulic vise (vice).
    parameters:
      type: object
      properties:
        action: {type: string, enum: [clamp, unclamp]}
      required: [action]
  - name: load_program
    parameters:
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 40}
      required: [name]
  - name: get_position
    description: Returns the DRO.
    parameters:
      type: object
      properties:
        axis: {type: string, enum: [x, y, z]}
      required: [axis]
  - name: get_vise_state
    parameters: {type: object, properties: {}}
  - name: schedule_warmup
    description: Spindle warm-up routine.
    parameters:
      type: object
      properties:
        at: {type: string, format: time}
        minutes: {type: integer, minimum: 5, maximum: 60, default: 15}
      required: [at]
  - name: log_scrap
    description: Records rejected parts.
    parameters:
      type: object
      properties:
        quantity: {type: integer, minimum: 1, maximum: 200}
        cause: {type: string, enum: [chatter, undersize, oversize, broken_tool]}
      required: [quantity]
values:
  axis:
    outside: [w, b, c]
  distance_mm:
    suffixes: [' mm', ' millimetres', '']
  axes:
    aliases: {all: [everything]}
    outside: [w, b, turret]
  percent:
    suffixes: ['%', ' percent', '']
  pocket:
    suffixes: ['']
  mode:
    aliases: {air: [air blast]}
    outside: [oil, nitrogen, foam]
  name:
    samples:
      - (bracket|flange|housing|manifold|spacer) (rev b|op two|finish|roughing)
      - "{@word} plate"
  quantity:
    suffixes: ['']
  cause:
    aliases: {broken_tool: [snapped cutter]}
    outside: [rust, dropped, wrong material]
tools:
  jog:
    - say:
        - (jog|move|step) {axis} (up|down) [by] {distance_mm}
        - "{axis} (up|down) {distance_mm}"
        - (raise|lower) the {axis} axis by {distance_mm}
        - (increase|decrease) {axis} by {distance_mm}
        - (bump|inch|nudge) {axis} (up|down) {distance_mm}
        - i need {axis} {distance_mm} (higher|lower)
        - take {axis} down [by] {distance_mm}
        - jog the {axis} axis
        - tickle {axis} down {distance_mm}
        - "{distance_mm} higher in {axis}, I need to get the gauge in"
        - can you creep {axis} up {distance_mm}
  home_axes:
    - say:
        - home {axes}
        - (reference|rehome|zero return) {axes}
        - send {axes} home
        - run the homing cycle on {axes}
        - "{axes} to (home|machine zero)"
        - i want {axes} (homed|referenced)
        - find the limit switch on {axes}
        - home an axis
        - she's lost her place so re-datum {axes}
        - "{axes} needs to go find its switches"
        - take {axes} back to reference after that crash
  cycle_start:
    - say:
        - cycle start
        - (run|start|launch|resume) the (program|job|part)
        - (start|begin|carry on) cutting
        - hit the green button
        - (make|cut) the next part
        - i want the job running
        - (continue|pick up) from the hold
        - set it (going|cutting)
        - let's make some chips
        - all clear, let her eat
        - can we get this part under way
  feed_hold:
    - say:
        - feed hold
        - (pause|hold|halt|stop) the (program|cut|job)
        - (freeze|stop) the (axes|feed|motion)
        - hold it [right] there
        - stop cutting
        - put the job on hold
        - i need the machine paused
        - (interrupt|suspend) the cycle
        - whoa that sounds wrong, hang fire
        - I need a look at the cut so park it
        - time out on the machining
  feed_override:
    - say:
        - (feed|feed rate|override) [to] {percent}
        - (set|put|wind|dial) the feed (to|at) {percent}
        - run [it] at {percent} feed
        - (back|knock|slow) the feed down to {percent}
        - (push|crank) the feed up to {percent}
        - i want {percent} on the feed
        - "{percent} feed override"
        - override the feed
        - it's squealing, ease the travel to {percent}
        - "{percent} of programmed feed will do"
        - could we chew through it at {percent}
  tool_change:
    - say:
        - (change|swap|switch) to tool {pocket}
        - (load|fetch|grab|call up) tool [number] {pocket}
        - tool {pocket}
        - put (tool|cutter) {pocket} in the spindle
        - i need the cutter from pocket {pocket}
        - (get|give) me tool {pocket}
        - tool change to {pocket}
        - do a tool change
        - number {pocket} out of the carousel please
        - this op needs bit {pocket}
        - stick T {pocket} in her nose
  coolant:
    - say:
        - coolant [to] {mode}
        - (set|switch|put) the coolant to {mode}
        - "{mode} coolant"
        - i want the coolant {mode}
        - change the coolant mode
        - "{mode} on the nozzles for this one"
    - with: {mode: off}
      say:
        - (kill|stop|cut|shut off) the (coolant|suds)
        - (run|cut) [it] dry
        - turn (off;the coolant)
        - I'm getting soaked, lose the juice
    - with: {mode: flood}
      say:
        - (drown|drench|douse) the cutter
    - with: {mode: air}
      say:
        - just blow the chips clear with the jet
  vise:
    - say:
        - "{action} the (vise|vice|part|work)"
        - (vise|vice) {action}
    - with: {action: clamp}
      say:
        - (close|tighten|do up) the (vise|vice|jaws)
        - (grip|hold|secure) the (part|stock)
        - jaws (shut|closed)
        - billet's seated so bite down on it
        - nip it up
    - with: {action: unclamp}
      say:
        - (open|loosen|slacken|undo) the (vise|vice|jaws)
        - (release|let go of|free) the (part|workpiece)
        - jaws open
        - can I have my part back out of the jaws
  load_program:
    - say:
        - (load|open|call up|select) [the] (program|file) {name}
        - (program|job) {name}
        - (bring|pull) up the {name} program
        - i need the g code for {name}
        - (switch|change) over to the {name} job
        - put {name} in memory
        - queue up the file called {name}
        - load a program
        - "{name} is what we're cutting, dig it out"
        - have you got the toolpath for {name}, get it ready
        - I'll be needing the {name} tape in the control
  get_position:
    - say:
        - where is {axis} [at|sitting]
        - what's the {axis} (position|coordinate|readout)
        - "{axis} position"
        - (read|give me|call out) the {axis} (axis|coordinate)
        - how far along is {axis}
        - what does the DRO say for {axis}
        - check where {axis} is
        - read the position
        - "{axis}, what's she showing"
        - whereabouts has {axis} got to
        - I need the number off the {axis} scale
  get_vise_state:
    - say:
        - is the (vise|vice) (clamped|closed|open|tight)
        - (vise|vice|clamp) status
        - is the part (held|secure|clamped)
        - did the jaws (close|open)
        - check the (vise|clamp)
        - has the vice let go
        - tell me if the work is gripped
        - are the jaws shut
        - has it got a proper hold of the block
        - workholding, tight or loose
        - before I run this, is that stock nipped
  schedule_warmup:
    - say:
        - warm (up;the spindle) at {at} [for {minutes}]
        - (schedule|set|book) the warm up for {at}
        - warm up at {at}
        - at {at} run the warm up
        - i want the spindle warmed at {at}
        - run a warm up for {minutes} at {at}
        - start the spindle run in at {at}
        - schedule a warm up
        - cold morning coming so limber her up at {at}
        - at {at} get some heat in the bearings for {minutes}
        - can the spindle do its stretches at {at}
  log_scrap:
    - say:
        - (log|record|book) {quantity} (scrap|rejects) [for {cause}]
        - i scrapped {quantity} [parts]
        - "{quantity} (bad|scrap) parts"
        - (write off|bin|reject) {quantity} for {cause}
        - we lost {quantity} to {cause}
        - scrap count {quantity} cause {cause}
        - put {quantity} down as scrap
        - log some scrap
        - "{quantity} for the skip, {cause}"
        - made a pig's ear of {quantity} so write them up
        - that's {quantity} junkers thanks to {cause}
unrelated:
  - (sharpen|order|measure) tool {pocket}
  - (delete|edit|email) the program {name}
  - open the (enclosure|chuck)
  - empty the (swarf bin|chip tray)
  - top up the coolant
  - what tool is in the spindle
  - probe the part
  - turn on the compressor
  - cancel the warm up
  - deburr the edges
  - power the machine down
  - oil the {axis} slideway
  - start the lathe
  - wind the spindle up to eight thousand
  - tram the head
  - feed more bar into the saw
  - bolt the vise to the table
  - log my hours on this job
  - sell the scrap aluminium
  - warm up my lunch
  - change the way oil
  - take me home
  - load the van
  - check the coolant concentration
