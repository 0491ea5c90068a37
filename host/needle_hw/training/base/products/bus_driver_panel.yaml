version: 1
schemas:
  - name: doors
    parameters:
      type: object
      properties:
        door: {type: string, enum: [front, centre, rear, all]}
        action: {type: string, enum: [open, close]}
      required: [door, action]
  - name: ramp
    description: Wheelchair ramp.
    parameters:
      type: object
      properties:
        deployed: {type: boolean}
      required: [deployed]
  - name: destination_blind
    description: Sets the headsign.
    parameters:
      type: object
      properties:
        route: {type: integer, minimum: 1, maximum: 999}
        destination: {type: string, minLength: 1, maxLength: 40}
      required: [route]
  - name: play_message
    description: Canned announcement.
    parameters:
      type: object
      properties:
        clip: {type: string, enum: [move_down, hold_tight, terminates, diversion]}
      required: [clip]
  - name: report_delay
    parameters:
      type: object
      properties:
        minutes: {type: integer, minimum: 1, maximum: 90, description: How late}
      required: [minutes]
  - name: headway
    description: Early/late against the timetable.
    parameters: {type: object, properties: {}}
  - name: sell_ticket
    parameters:
      type: object
      properties:
        fare: {type: string, enum: [single, return, day_pass, child]}
        quantity: {type: integer, minimum: 1, maximum: 9, default: 1}
      required: [fare]
  - name: request_relief
    description: Driver change.
    parameters:
      type: object
      properties:
        time: {type: string, pattern: '^\d{2}:\d{2}$'}
      required: [time]
values:
  door:
    aliases: {centre: [middle], rear: [back], all: [every]}
    outside: [cab, roof, luggage]
  route:
    suffixes: ['']
  destination:
    samples:
      - "{@place}"
      - "{@city}"
      - town centre
      - bus station
      - airport
      - general hospital
  clip:
    aliases: {move_down: [move along], hold_tight: [hold on], terminates: [last stop], diversion: [detour]}
    outside: [safety drill, lost child, birthday]
  fare:
    aliases: {single: [one way], return: [round trip], day_pass: [day rider]}
    outside: [weekly, senior, dog, annual]
  quantity:
    suffixes: ['']
tools:
  doors:
    - say:
        - "{action} {door} (door|doors)"
        - "{door} doors {action}"
        - "{action} the door"
        - can you {action} up at the {door} for me
    - with: {action: open}
      say:
        - (release|pop) {door} doors
        - let them (on|off) at {door} door
        - open up {door} doors
        - lady with a buggy wants off, {door} doors
        - crack {door} ones, it's the stop
    - with: {action: close}
      say:
        - shut {door} (door|doors)
        - "{door} doors (shut|closed)"
        - i want {door} doors shut
        - everyone's on so button up {door} doors
        - "{door} exit wants sealing"
  ramp:
    - with: {deployed: true}
      say:
        - (deploy|extend|lower) the ramp
        - (put|send|slide) (out;the ramp)
        - ramp (out|down)
        - i need the ramp out
        - wheelchair waiting, give him the slope
        - can we bridge the gap to the kerb for this scooter
        - access plate out
    - with: {deployed: false}
      say:
        - (stow|retract|raise) the ramp
        - (bring|pull) (in;the ramp)
        - ramp (in|up|away)
        - put the ramp away
        - she's aboard so haul the plank back
        - done with the wheelchair board, tuck it under
  destination_blind:
    - say:
        - (set|change) the (blind|headsign|display) to [route] {route} [for {destination}]
        - route {route} [to {destination}]
        - (show|put up|display) {route} {destination}
        - i'm (running|driving) the {route} to {destination}
        - sign (us|the bus) as a {route}
        - wind the blind to {route}
        - i need number {route} on the front
        - change the blind
        - we turn into a {route} here so change the front
        - "{destination} on the scroll, service {route}"
        - punters need to see {route} up top
        - could the sign outside read {route} for {destination}
        - rebadge me as the {route}
  play_message:
    - say:
        - play the {clip} (message|announcement)
        - announce {clip}
        - "{clip} announcement"
        - (run|trigger) the {clip} clip
        - give them the {clip} message
        - i want the {clip} recording played
        - put out the {clip} notice
        - play an announcement
        - let the lady on the tape say {clip}
    - with: {clip: move_down}
      say:
        - they're bunched by the cab, tell them to shuffle back
    - with: {clip: hold_tight}
      say:
        - bumpy bit coming so warn them to grab a pole
    - with: {clip: terminates}
      say:
        - tell the passengers it's the end of the line
    - with: {clip: diversion}
      say:
        - folks need to hear we're going a different way
  report_delay:
    - say:
        - (i'm|we're) (running|about) {minutes} (late|behind|down)
        - (report|log) a delay of {minutes}
        - tell control we're {minutes} late
        - delay {minutes}
        - put us down as {minutes} behind
        - we've lost {minutes}
        - flag the service {minutes} late
        - report a delay
        - roadworks have cost me {minutes}, pass it on
        - "{minutes} adrift"
        - give the garage a heads up I'm {minutes} off the pace
        - control needs to know about a {minutes} hold up
        - gridlock, call it {minutes} late
  headway:
    - say:
        - (am i|are we) (on time|early|late)
        - how (late|early|far behind) am i
        - how's my (timing|running)
        - (schedule|timetable) check
        - what's the gap to the bus (ahead|in front)
        - where am i against the timetable
        - do i need to wait here
        - check my adherence
        - am I running hot
        - how do I stand with the clock
        - up or down on the card?
        - have I got time in hand
        - I need to know whether I'm keeping to schedule
  sell_ticket:
    - say:
        - (sell|issue|print) (a|{quantity}) {fare} [ticket]
        - "{quantity} {fare}"
        - ring up (a|{quantity}) {fare}
        - one {fare} ticket
        - i need (a|{quantity}) {fare}
        - (run|punch) out a {fare}
        - give (her|him|them) a {fare}
        - sell a ticket
        - this gent's after a {fare}
        - "{fare} times {quantity}"
        - spit out {quantity} {fare} for the family
    - with: {fare: return}
      say:
        - she's going there and back, do her a ticket
    - with: {fare: child}
      say:
        - half fare for the nipper
  request_relief:
    - say:
        - (request|book|ask for) (relief|a relief driver) (at|for) {time}
        - i need (relieving|taking off|a swap) at {time}
        - relief at {time}
        - get someone to take over at {time}
        - at {time} send a relief
        - (arrange|set up) a driver change for {time}
        - have me swapped out at {time}
        - request a relief driver
        - my hours run out at {time} so find me cover
        - at {time} somebody else has to take the wheel
        - fresh driver, {time}
        - can the depot spell me at {time}
        - get me off this bus at {time} I've got the dentist
unrelated:
  - (refund|void) that ticket
  - (wash|refuel) the bus
  - turn on the (wipers|saloon heater)
  - are the doors shut
  - how much is a {fare}
  - kneel the bus
  - hand in lost property
  - call the police
  - skip the next stop
  - adjust my mirror
  - open the roof hatch
  - pull the sun blind down
  - ramp up the air con
  - play the radio
  - appeal my parking ticket
  - report a broken window
  - is the train on time
  - top up her travel card
  - how many passengers are upstairs
  - swap my Sunday shift
  - open the depot gate
  - give me directions for route {route}
