version: 1
schemas:
  - name: travel
    description: Sends the chair along the rail.
    parameters:
      type: object
      properties:
        direction: {type: string, enum: [up, down]}
      required: [direction]
  - name: halt
    parameters: {type: object, properties: {}}
  - name: set_part
    description: Folds or unfolds.
    parameters:
      type: object
      properties:
        part: {type: string, enum: [footrest, seat, arms, rail]}
        folded: {type: boolean}
      required: [part, folded]
  - name: where_is_chair
    parameters: {type: object, properties: {}}
values:
  direction:
    aliases: {up: [upstairs], down: [downstairs]}
  part:
    aliases: {footrest: [footplate], arms: [armrests], rail: [track]}
    outside: [headrest, belt, table]
tools:
  travel:
    - say:
        - (take|carry|bring) me {direction}
        - (go|going) {direction}
        - (send|run) the (chair|lift|seat) {direction}
        - i (want|need) to go {direction}
        - chair {direction}
        - move the chair
        - i'm belted in so {direction} we go
        - could i have a ride {direction} dear
    - with: {direction: up}
      say:
        - (take me|go) to the (top|top landing)
        - ascend
        - bedtime, up the wooden hill
        - hoist me to the landing
    - with: {direction: down}
      say:
        - (take me|go) to the (bottom|foot of the stairs)
        - descend
        - someone's at the door, get me to the hall below
  halt:
    - say:
        - stop [the chair|the lift|moving]
        - halt [the chair]
        - hold it [there]
        - (brake|freeze)
        - (pause|stop) (here|where i am)
        - i need it stopped
        - bring the chair to a stop
        - cut the motor
        - whoa the cat's on the step
        - wait wait my cardigan's caught
        - that's far enough
        - can we stay put, i feel giddy
        - pull up right here
  set_part:
    - with: {folded: true}
      say:
        - (fold|stow|tuck) (away;the {part})
        - fold [up] the {part}
        - "{part} (folded|away)"
        - get the {part} out of the way
        - fold it up
        - people keep tripping on the {part}, tidy it in
        - can the {part} collapse flat
        - pack the {part} up, visitors need to get by
    - with: {folded: false}
      say:
        - (unfold|deploy|open out) the {part}
        - "{part} unfolded"
        - i need the {part} (unfolded|opened out)
        - fold (out;the {part})
        - i'm about to get on so flip the {part} down for me
        - "{part} out ready please"
  where_is_chair:
    - say:
        - where's the (chair|lift|seat)
        - is the chair (upstairs|downstairs|at the top|at the bottom)
        - which (floor|end) is the lift (on|at)
        - chair position
        - did the (chair|lift) (go up|come down)
        - tell me where it's parked
        - has the seat reached the top
        - check where the stairlift is
        - which end did i leave it
        - is my ride waiting up there or down here
        - i can't see the seat, where's it got to
        - whereabouts on the stairs is the thing
        - did george leave it at the top
unrelated:
  - (fasten|undo) my seat belt
  - swivel the seat
  - go (faster|slower)
  - turn on the landing light
  - call my daughter
  - oil the {part}
  - is the battery charged
  - open the stair gate
  - book an engineer
  - raise the bed
  - hoover the stairs
  - recline my armchair
  - where's my walking stick
  - fold the washing
  - what weight can the chair take
  - heat the seat
  - stop the beeping
  - lift my legs onto the bed
  - when is the service due
  - is the {part} folded
  - lock the chair with the key
  - put the kettle on downstairs
