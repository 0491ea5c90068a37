version: 1
schemas:
  - name: rock_start
    description: Starts the rocking motion.
    parameters:
      type: object
      properties:
        motion: {type: string, enum: [sway, bounce, car_ride, wave], default: sway}
        duration: {type: string, format: duration}
  - name: rock_stop
    parameters: {type: object, properties: {}}
  - name: intensity_step
    parameters:
      type: object
      properties:
        step: {type: integer, minimum: -4, maximum: 4}
      required: [step]
  - name: log_feed
    parameters:
      type: object
      properties:
        ml: {type: integer, minimum: 10, maximum: 300}
        kind: {type: string, enum: [formula, breast_milk]}
      required: [ml]
  - name: log_nappy
    description: Nappy/diaper change.
    parameters:
      type: object
      properties:
        contents: {type: string, enum: [wet, dirty, dry]}
      required: [contents]
  - name: last_event
    parameters:
      type: object
      properties:
        event: {type: string, enum: [feed, nappy, nap]}
      required: [event]
values:
  motion:
    aliases: {sway: [side to side]}
    outside: [spin, shake, loop]
  step:
    suffixes: [' levels', ' notches', '']
  ml:
    suffixes: [' ml', ' mils']
  kind:
    aliases: {breast_milk: [expressed milk]}
    outside: [juice, water, porridge]
  contents:
    aliases: {wet: [wee, pee], dirty: [poo, poopy]}
    outside: [leaking, lost, torn]
  event:
    aliases: {feed: [bottle], nappy: [diaper, change], nap: [sleep]}
    outside: [bath, walk, jab]
tools:
  rock_start:
    - say:
        - (start|begin) (rocking|the rocker)
        - rock (her|him|the baby) [for {duration}]
        - (do|run|start) the {motion} [motion] [for {duration}]
        - "{motion} for {duration}"
        - (jiggle|soothe|settle) (him|her) for {duration}
        - get the (cot|crib|bassinet) moving
        - i want the {motion} setting on
        - rocker on
        - she's grizzling, get her swinging
        - "{duration} of {motion} might send him off"
        - can the cradle do its thing
        - lull the little one for {duration}
        - bit of {motion} for bubba please
  rock_stop:
    - say:
        - (stop|quit|end) (rocking|the motion)
        - (stop|halt|still) the (cot|crib|rocker)
        - (turn|switch) (off;the rocker)
        - (rocker|motion) off
        - hold the bassinet still
        - i want the rocking stopped
        - bring it to rest
        - cut the movement
        - he's out cold, you can quit swinging
        - that's enough jiggling
        - can the cradle settle, i'm lifting her out
        - let it come to a standstill
        - she's been sick, kill the swaying
  intensity_step:
    - say:
        - rock {step} (faster|slower|harder)
        - (turn|take) the (rocking|motion) (up|down) [by] {step}
        - (up|down) {step}
        - (increase|reduce) the motion by {step}
        - "{step} (stronger|weaker)"
        - i need it {step} (higher|lower)
        - ease it down {step}
        - rock (faster|slower)
        - he's nearly off so go {step} gentler
        - she's still howling, {step} more oomph
        - can the swing be {step} softer
        - pep it up by {step}
        - "{step} less vigorous please"
  log_feed:
    - say:
        - (she|he|the baby) (took|drank|had|finished) {ml} [of {kind}]
        - i (fed|gave) (her|him) {ml} [of {kind}]
        - (log|record|add) a (bottle|feed) of {ml}
        - "{ml} of {kind}"
        - bottle {ml}
        - put down {ml} for this feed
        - note {kind} {ml}
        - log a bottle
        - little piglet just guzzled {ml}
        - "{ml} down the hatch, it was {kind}"
        - can the milk diary show {ml}
        - we got {ml} into him at last
        - she polished off {ml} of {kind}
  log_nappy:
    - say:
        - i (changed|did) a {contents} (nappy|diaper)
        - (log|record|add) a {contents} (nappy|diaper|one)
        - "{contents} (nappy|diaper)"
        - that (nappy|diaper) was {contents}
        - (she|he) had a {contents} one
        - nappy change {contents}
        - mark down one {contents} diaper
        - log a nappy
        - fresh bum, the old one was {contents}
        - can the tracker have a {contents} change on it
    - with: {contents: dirty}
      say:
        - total poonami, write it down
    - with: {contents: wet}
      say:
        - just a soggy one this time
    - with: {contents: dry}
      say:
        - checked her pants and nothing in there, note that
  last_event:
    - say:
        - when was the last {event}
        - how long since (her|his|the) last {event}
        - last {event}
        - what time was the {event}
        - (check|tell me) the time of the latest {event}
        - is (she|he) due a {event}
        - look up the previous {event}
        - when was the last one
        - i've lost track, what time was the most recent {event}
        - has it been ages since the {event}
    - with: {event: feed}
      say:
        - how long ago did he eat
    - with: {event: nap}
      say:
        - when did she last get some shut eye
    - with: {event: nappy}
      say:
        - when did we last do his bum
unrelated:
  - (sing|hum) a lullaby
  - warm a bottle
  - change the baby
  - order more nappies
  - delete the last {event}
  - (raise|lower) the cot side
  - take her temperature
  - is it still rocking
  - ring the babysitter
  - fold the pram
  - play some rock music
  - sterilise the bottles
  - how much does she weigh
  - turn on the night light
  - play white noise
  - empty the nappy bin
  - log her bath
  - how much {kind} is in the fridge
  - show me the baby camera
  - is the nursery too warm
  - lower the mattress
  - book her vaccinations
