version: 1
schemas:
  - name: tee_height
    description: Auto tee.
    parameters:
      type: object
      properties:
        direction: {type: string, enum: [up, down]}
        mm: {type: integer, minimum: 1, maximum: 40}
      required: [direction, mm]
  - name: select_club
    parameters:
      type: object
      properties:
        club: {type: string, enum: [driver, three_wood, hybrid, seven_iron, wedge]}
      required: [club]
  - name: last_shot
    description: Launch monitor data.
    parameters:
      type: object
      properties:
        metric: {type: string, enum: [carry, ball_speed, spin, launch_angle, all]}
      required: [metric]
  - name: buy_balls
    parameters:
      type: object
      properties:
        count: {type: integer, minimum: 10, maximum: 200}
      required: [count]
  - name: extend_bay
    parameters:
      type: object
      properties:
        duration: {type: string, format: duration}
      required: [duration]
values:
  mm:
    suffixes: [' mm', ' millimetres', ' mil']
  club:
    aliases: {driver: [big stick], hybrid: [rescue], wedge: [pitching wedge]}
    outside: [putter, two iron, chipper]
  metric:
    aliases: {carry: [distance], spin: [backspin], all: [numbers]}
    outside: [handicap, wind, score]
  count:
    suffixes: [' balls']
tools:
  tee_height:
    - say:
        - tee {direction} [by] {mm}
        - (move|bring|take) the tee {direction} {mm}
        - "{mm} {direction} on the tee"
        - tee {direction}
        - the peg needs to come {direction} {mm}
        - "{mm} {direction} with the rubber thing"
    - with: {direction: up}
      say:
        - raise the (tee|ball) [by] {mm}
        - tee it {mm} higher
        - I keep topping it so perch it {mm} taller
        - can the ball sit {mm} prouder
    - with: {direction: down}
      say:
        - (lower|drop|sink) the (tee|ball) [by] {mm}
        - i want the ball {mm} lower
        - skying everything, bury the peg {mm}
  select_club:
    - say:
        - i'm (hitting|using|switching to) (the|my) {club}
        - (select|change to|switch to) [the] {club}
        - club {club}
        - "{club} (next|now)"
        - (tag|log) these shots as {club}
        - set the club to {club}
        - going with the {club}
        - change club
        - time to give the {club} a whirl
        - "{club} in hand"
        - these next ones are with the {club} so note it
        - can you put me on the {club}
    - with: {club: driver}
      say:
        - letting the big dog eat
  last_shot:
    - say:
        - what was (the|my) {metric} [on that]
        - (read|give|show) me the {metric}
        - "{metric} on that (one|shot)"
        - how was my {metric}
        - i want the {metric} for the last ball
        - last shot {metric}
        - ooh I flushed that, {metric}?
        - what did the radar make of my {metric}
    - with: {metric: carry}
      say:
        - how far did (that|it) go
        - how many yards was that
        - how long did that bomb fly
    - with: {metric: ball_speed}
      say:
        - how fast did it come off the face
    - with: {metric: spin}
      say:
        - how many revs did I put on it
    - with: {metric: all}
      say:
        - give me the full rundown on that strike
  buy_balls:
    - say:
        - (send|load|dispense|drop) {count}
        - (give|get) me [another] {count}
        - "{count} (more|to this bay)"
        - i (need|want) {count}
        - top me up with {count}
        - (buy|add) {count}
        - a bucket of {count}
        - get me some more balls
        - tray's empty, cough up {count}
        - "{count} and put it on my tab"
        - any chance of another {count}
        - I'm just warming up so keep them coming, {count}
        - feed the hopper {count}
  extend_bay:
    - say:
        - (extend|keep) (my|the) (bay|session) (by|for) {duration}
        - add {duration} to my (time|session)
        - give us another {duration}
        - "{duration} more in this bay"
        - i want to stay for {duration} longer
        - tack on {duration}
        - book the bay for a further {duration}
        - extend my session
        - I'm on a roll, buy me {duration}
        - "{duration} extra on this mat"
        - can we hog this spot a further {duration}
        - mate's running late so stretch our slot by {duration}
        - stick {duration} more on the meter
unrelated:
  - fix my slice
  - book a (lesson|tee time)
  - (clean|regrip|sell me) the {club}
  - turn on the bay heater
  - bring us two beers
  - delete that shot
  - end my session early
  - how long have i got left
  - collect the balls
  - move the target flag
  - bring me a cup of tea
  - join the golf club
  - raise the safety net
  - buy a new glove
  - replay my swing in slow motion
  - extend my parking
  - move us to a bay upstairs
  - what was the football score
  - pour me a shot of whisky
  - hire a buggy
  - load St Andrews on the simulator
  - swap this worn mat
