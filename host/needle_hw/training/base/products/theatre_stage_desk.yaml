version: 1
schemas:
  - name: lx_set_level
    description: Sets a lighting group's intensity.
    parameters:
      type: object
      properties:
        group: {type: string, enum: [house, cyc, front_wash, backlight, specials, all]}
        level: {type: integer, minimum: 0, maximum: 100}
      required: [group, level]
  - name: lx_nudge
    description: Relative change in points.
    parameters:
      type: object
      properties:
        group: {type: string, enum: [house, cyc, front_wash, backlight, specials, all]}
        step: {type: integer, minimum: -50, maximum: 50}
      required: [group, step]
  - name: lx_go_cue
    description: Fires a cue.
    parameters:
      type: object
      properties:
        cue: {type: integer, minimum: 1, maximum: 500}
        fade_seconds: {type: integer, minimum: 1, maximum: 120}
      required: [cue]
  - name: lx_record_cue
    description: Stores the current look.
    parameters:
      type: object
      properties:
        cue: {type: integer, minimum: 1, maximum: 500}
        label: {type: string, minLength: 1, maxLength: 30}
      required: [cue]
  - name: lx_delete_cue
    parameters:
      type: object
      properties:
        cue: {type: integer, minimum: 1, maximum: 500}
      required: [cue]
  - name: lx_blackout
    description: Kills all stage light.
    parameters: {type: object, properties: {}}
  - name: fly_bar
    description: Flies a piece `in` (down) or `out` (up).
    parameters:
      type: object
      properties:
        piece: {type: string, enum: [backdrop, gauze, chandelier, screen]}
        direction: {type: string, enum: [in, out]}
      required: [piece, direction]
  - name: tabs
    description: House curtain (tabs).
    parameters:
      type: object
      properties:
        state: {type: string, enum: [open, close]}
      required: [state]
  - name: fx_haze
    description: Runs the hazer for a while.
    parameters:
      type: object
      properties:
        duration: {type: string, format: duration}
      required: [duration]
  - name: revolve
    description: Turns the revolve.
    parameters:
      type: object
      properties:
        direction: {type: string, enum: [clockwise, anticlockwise]}
        degrees: {type: integer, minimum: 5, maximum: 360}
      required: [direction, degrees]
  - name: page_backstage
    description: Tannoy call to the dressing rooms.
    parameters:
      type: object
      properties:
        message: {type: string, minLength: 1, maxLength: 100}
      required: [message]
  - name: get_current_cue
    parameters: {type: object, properties: {}}
values:
  group:
    aliases: {house: [auditorium], cyc: [cyclorama], all: [everything]}
    outside: [foyer, dressing room, exit signs]
  level:
    suffixes: ['%', ' percent', '']
  step:
    suffixes: [' points', ' percent', '']
  cue:
    suffixes: ['']
  label:
    samples:
      - "{@title}"
      - (storm|dawn|ballroom|ghost|curtain call) [scene]
  piece:
    aliases: {backdrop: [backcloth], gauze: [scrim]}
    outside: [piano, staircase, mirror ball]
  revolve.direction:
    aliases: {anticlockwise: [counterclockwise]}
  degrees:
    suffixes: [' degrees']
  message:
    samples:
      - (beginners|full company|orchestra) to the stage
      - this is your (five|fifteen) minute call
      - "{@first_name} to (stage door|the prompt desk)"
tools:
  lx_set_level:
    - say:
        - "{group} (to|at) {level}"
        - (bring|take|put) the {group} [up|down] to {level}
        - (set|run) {group} at {level}
        - give me {level} on the {group}
        - i want the {group} at {level}
        - (dim|pull|push) the {group} to {level}
        - "{group} {level}"
        - set the level for the {group}
        - director wants the {group} sitting at {level}
        - "{level} is about right for the {group}, go there"
        - can we see the {group} glowing at {level}
        - park the {group} on {level} for the interval
        - let's look at it with the {group} on {level}
  lx_nudge:
    - say:
        - (nudge|bump|bring|take) the {group} (up|down) [by] {step}
        - "{group} (up|down) {step}"
        - make the {group} {step} (brighter|darker|dimmer)
        - (add|put) {step} (onto|on) the {group}
        - (take|shave) {step} off the {group}
        - (raise|lower) the {group} by {step}
        - "{step} (more|less) on the {group}"
        - nudge the {group} (up|down)
        - it's murky, goose the {group} up {step}
        - the {group} is blinding so {step} less
        - could the {group} creep down by {step}
        - a hair more {group}, say {step}
        - "{step} brighter on the {group} and we're there"
  lx_go_cue:
    - say:
        - (go|fire|run|take) cue {cue}
        - (LX|cue) {cue} go
        - (jump|skip) to cue {cue}
        - fade (to|into) cue {cue} over {fade_seconds}
        - cue {cue} with a fade of {fade_seconds}
        - i need lighting state {cue}
        - hit cue number {cue}
        - fire a cue
        - that's her line, {cue} now
        - can we melt into look {cue} over {fade_seconds}
        - we're picking up from the storm so put us in {cue}
        - punch state number {cue}
        - bang, lights {cue}
  lx_record_cue:
    - say:
        - (record|store|save) [this as] cue {cue}
        - (save|keep) this look as cue {cue} (called|labelled) {label}
        - write this state (to|into) cue {cue}
        - record cue {cue} label {label}
        - plot that as {cue}
        - i want this stored in cue {cue}
        - capture the stage as cue {cue}
        - record this look
        - lovely, bank that as {cue}
        - number {cue} should be what's on stage now
        - can the board remember this picture as {cue}, name it {label}
        - designer's happy so commit it to {cue}
        - snapshot into memory {cue}
  lx_delete_cue:
    - say:
        - (delete|erase|remove|wipe) cue {cue}
        - take cue {cue} out [of the stack]
        - (cut|lose|bin|scrap) cue {cue}
        - get rid of (LX|cue) {cue}
        - strike {cue} from the cue list
        - i want cue {cue} gone
        - throw away cue {cue}
        - delete a cue
        - that scene's been cut so {cue} can go
        - we never use state {cue}, ditch it
        - can the board forget number {cue}
        - axe look {cue} from the show
        - memory {cue} is junk, zap it
  lx_blackout:
    - say:
        - blackout
        - (go|snap|cut) to black
        - kill (every light|the whole rig)
        - (dead blackout|DBO)
        - black (out;the stage)
        - give me a blackout
        - plunge the stage into darkness
        - i need total darkness
        - every lamp out this instant
        - he's been stabbed, pitch dark now
        - can we lose all the light on stage
        - douse the lot
        - nothing but darkness please
  fly_bar:
    - say:
        - (fly|take) ({direction};the {piece})
        - "{piece} {direction}"
        - fly the {piece}
        - flyman, {direction} with the {piece}
    - with: {direction: in}
      say:
        - (lower|drop|bring in) the {piece}
        - i need the {piece} down
        - act two so let the {piece} descend
        - heads up, can we have the {piece} on the deck
    - with: {direction: out}
      say:
        - (raise|lift|haul up) the {piece}
        - send the {piece} up [to the grid]
        - get the {piece} up
        - the {piece} can vanish into the flies
        - whisk the {piece} away overhead
  tabs:
    - say:
        - "{state} the (tabs|curtain|curtains)"
        - tabs {state}
        - can the big red drapes {state}
    - with: {state: open}
      say:
        - (part|draw back|pull back) the curtains
        - curtain up
        - reveal the stage
        - overture's done, let them see the set
        - swish the main rag apart
    - with: {state: close}
      say:
        - (shut|bring in) the (tabs|curtain)
        - curtain down
        - i want the tabs closed
        - that's the last bow, draw the velvet across
        - hide the stage while we reset
  fx_haze:
    - say:
        - (run|pump|blast) [the] (haze|hazer|smoke) for {duration}
        - "{duration} of (haze|fog)"
        - haze for {duration}
        - give me {duration} of smoke
        - (fog|haze) the stage for {duration}
        - hazer on for {duration}
        - i want haze for {duration}
        - run the hazer
        - the beams need something to catch, mist for {duration}
        - "{duration} of atmosphere please"
        - can we get it spooky and foggy for {duration}
        - let the smoke box puff for {duration}
        - pea souper for the graveyard, {duration}
  revolve:
    - say:
        - (turn|spin|rotate) the (revolve|turntable) {degrees} {direction}
        - revolve {direction} {degrees}
        - "{degrees} {direction} on the revolve"
        - take the revolve round {direction} by {degrees}
        - i need the stage turned {degrees} {direction}
        - wind the turntable {direction} {degrees}
        - revolve {direction}
        - turn the revolve {degrees}
        - next set's round the back so {degrees} {direction}
        - can the spinning floor go {direction} by {degrees}
        - "{direction} on the doughnut, {degrees}"
        - twirl the deck {degrees} {direction}
        - crank the carousel {direction} through {degrees}
  page_backstage:
    - say:
        - (page|tannoy|announce) {message}
        - tell the (cast|dressing rooms) {message}
        - backstage call {message}
        - put out a call saying {message}
        - say {message} over the tannoy
        - let backstage know {message}
        - broadcast {message} to the green room
        - make a backstage call
        - the actors need to hear {message}
        - "{message}, pipe that to the dressing rooms"
        - can you holler down the show relay {message}
        - word to the company, {message}
        - get on the squawk box with {message}
  get_current_cue:
    - say:
        - (what|which) cue (are we|is the desk) (in|on)
        - where are we in the (stack|cue list)
        - current cue
        - what's the live cue
        - tell me the cue number
        - what was the last cue fired
        - check which state is up
        - read me the active cue
        - i've lost my place, what state is this
        - which look is on stage right now
        - number we're sitting in
        - where's the board got to
        - remind me how far through the plot the lights are
unrelated:
  - (focus|gel|rehang) the {group}
  - mute the radio mics
  - drop the safety curtain
  - undo that delete
  - renumber cue {cue}
  - open the (bar|box office)
  - how many tickets have we sold
  - fire the pyros
  - (paint|repair) the {piece}
  - raise the orchestra pit
  - print the cue sheet
  - play the thunder sound effect
  - refill the hazer
  - swing the follow spot onto {@first_name}
  - copy cue {cue} to a memory stick
  - close my browser tabs
  - dry clean the curtains
  - how bright is the {group}
  - stop the revolve
  - open the trap door
  - chalk my snooker cue
  - what time is the interval
  - turn the dressing room heating up
