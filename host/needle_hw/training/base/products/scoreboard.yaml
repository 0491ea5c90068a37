version: 1
schemas:
  - name: add_points
    parameters:
      type: object
      properties:
        team: {type: string, enum: [home, away]}
        points: {type: integer, minimum: 1, maximum: 7}
      required: [team, points]
  - name: deduct_points
    description: Corrects the score downwards.
    parameters:
      type: object
      properties:
        team: {type: string, enum: [home, away]}
        points: {type: integer, minimum: 1, maximum: 7}
      required: [team, points]
  - name: game_clock
    parameters:
      type: object
      properties:
        running: {type: boolean}
      required: [running]
  - name: set_clock
    description: Puts a length of time on the game clock.
    parameters:
      type: object
      properties:
        minutes: {type: integer, minimum: 0, maximum: 90}
        seconds: {type: integer, minimum: 0, maximum: 59}
      required: [minutes, seconds]
  - name: get_score
    parameters: {type: object, properties: {}}
values:
  team:
    aliases: {home: [hosts], away: [visitors, guests]}
    outside: [referee, crowd, bench]
  points:
    suffixes: [' points', '']
tools:
  add_points:
    - say:
        - (add|give) {points} to [the] {team}
        - "{team} (plus|scored|get) {points}"
        - "{points} (for|to) [the] {team}"
        - put {points} on for {team}
        - (award|credit) {team} {points}
        - chalk up {points} for {team}
        - "{team} up [by] {points}"
        - add {points}
        - what a shot, that's {points} for the {team} lot
        - "{team} just bagged {points}"
        - bump the {team} tally by {points}
        - can the {team} side have their {points}
        - stick another {points} in the {team} column
  deduct_points:
    - say:
        - take {points} (off|from|away from) [the] {team}
        - (deduct|subtract|remove) {points} from {team}
        - "{team} minus {points}"
        - dock {team} {points}
        - knock {points} off {team}
        - "{team} down [by] {points}"
        - strike off {points} for {team}
        - take points off {team}
        - ref's disallowed it so {team} lose {points}
        - i gave {team} {points} too many, fix it
        - "{points} needs to come back off the {team} side"
        - can you claw back {points} from {team}
        - rub {points} out of the {team} column
  game_clock:
    - with: {running: true}
      say:
        - (start|restart|run|resume) the clock
        - clock on
        - time (on|back in)
        - get the clock going
        - ball's in play, let it tick
        - and we're off again, timer rolling
    - with: {running: false}
      say:
        - (stop|pause|hold|freeze) the clock
        - clock off
        - i need the clock stopped
        - halt the game timer
        - injury on the pitch, hold the time
        - whistle's gone so stop the seconds
        - can the countdown wait, it's a timeout
  set_clock:
    - say:
        - (put|load) {minutes} on the clock
        - (set|reset|correct) the clock to {minutes}
        - clock {minutes}
        - make the period {minutes}
        - i want {minutes} on the board
        - wind the clock back to {minutes}
        - show {minutes} remaining
        - set the clock
        - ref says there should be {minutes} showing
        - "{minutes} for this half"
        - can the timer read {minutes}
        - overtime, so dial up {minutes}
        - juniors play shorter, make the countdown {minutes}
  get_score:
    - say:
        - what's the score
        - who's (winning|ahead|leading)
        - score check
        - (read|call) out the score
        - how many points do they each have
        - is it (level|tied)
        - tell me how it stands
        - how far behind are we
        - how are we doing, i missed the start
        - who's on top
        - numbers for both sides please
        - are we getting thrashed
        - catch me up on the tally
unrelated:
  - sound the (buzzer|hooter)
  - (rename|substitute) the {team} team
  - show the replay
  - give {team} a yellow card
  - turn on the floodlights
  - play the anthem
  - who scored last
  - post the result online
  - dim the scoreboard
  - how long is left
  - start the shot clock
  - add a foul to {team}
  - what was the score last week
  - change the {team} colours
  - put the sponsor's logo up
  - where are we in the league
  - what's my credit score
  - set the wall clock to summer time
  - how many timeouts have {team} got
  - announce the man of the match
  - swap ends
  - book the pitch for saturday
