version: 1
schemas:
  - name: release_door
    description: Buzzes the street door.
    parameters:
      type: object
      properties:
        entrance: {type: string, enum: [main, side, bike_store, bin_store]}
      required: [entrance]
  - name: reply
    description: Speaks to the caller.
    parameters:
      type: object
      properties:
        text: {type: string, minLength: 1, maxLength: 100}
      required: [text]
  - name: mute_until
    description: Silences the buzzer.
    parameters:
      type: object
      properties:
        until: {type: string, format: time}
      required: [until]
  - name: unmute
    parameters: {type: object, properties: {}}
  - name: missed_visitors
    parameters: {type: object, properties: {}}
values:
  entrance:
    aliases: {main: [front, street]}
    outside: [roof, garage, balcony]
  text:
    samples:
      - leave it in the porch
      - i'll be right down
      - try next door
      - come up to the third floor
      - wrong flat
tools:
  release_door:
    - say:
        - (buzz|let) (them|him|her) in (at|through) the {entrance} (door|entrance)
        - (release|open|unlock|buzz) the {entrance} door
        - "{entrance} door (release|open)"
        - pop the lock on the {entrance}
        - i need the {entrance} door opened
        - admit them at the {entrance}
        - trip the {entrance} latch
        - release the door
        - it's my mum at the {entrance}, let her up
        - give the {entrance} a zap for the postie
        - "{entrance} gate, I've forgotten my fob"
        - can the pizza guy get in by the {entrance}
        - click the {entrance} open, he's getting soaked
  reply:
    - say:
        - tell (them|the caller|the courier|him|her) {text}
        - (say|answer|reply) {text}
        - (reply|respond) with {text}
        - let them know {text}
        - say {text} through the intercom
        - speak to the visitor and say {text}
        - i want them told {text}
        - reply to the caller
        - shout down {text}
        - "{text}, pass that on to whoever's there"
        - the bloke outside needs to hear {text}
        - can you go {text} over the speaker
        - I'm in the bath so answer with {text}
  mute_until:
    - say:
        - (mute|silence) the (buzzer|bell|intercom) (until|till) {until}
        - (buzzer|doorbell) off until {until}
        - quiet until {until}
        - keep the bell quiet till {until}
        - until {until} hold all rings
        - i want peace until {until}
        - privacy mode up to {until}
        - mute the buzzer
        - baby's napping, gag the door till {until}
        - until {until} I'm dead to callers
        - can the ding dong take a break until {until}
        - I'm on nights so hush that thing till {until}
        - zero buzzing until {until} please
  unmute:
    - say:
        - unmute the (buzzer|bell|intercom)
        - (turn|switch|put) the (buzzer|bell) back on
        - (buzzer|doorbell) on
        - let it ring again
        - (end|cancel) privacy mode
        - take the bell off (mute|silent)
        - i want to hear the door again
        - restore the ringer
        - I'm up now, callers can ring
        - give the entryphone its voice back
        - expecting a parcel so make sure the bell sounds
        - enough quiet, ringer please
        - can the ding dong come back
  missed_visitors:
    - say:
        - did (anyone|anybody) (ring|call|buzz)
        - who (rang|came|called round|buzzed)
        - any (missed visitors|callers)
        - (show|list|read) the visitor log
        - was there anyone at the door
        - when did the bell last go
        - check for missed rings
        - how many people came by
        - anyone been round while I was out
        - did I sleep through the postman
        - who's been leaning on my bell
        - fill me in on who dropped by
        - knockers today?
unrelated:
  - lock the {entrance} door
  - call the (concierge|lift)
  - change the ring tone
  - sign for the parcel
  - is the {entrance} door shut
  - delete the visitor photos
  - order a spare fob
  - turn on the porch light
  - unmute the telly
  - take the bins out
  - open the fridge door
  - reply to my boss's email
  - mute the group chat until {until}
  - any missed calls on my mobile
  - release the handbrake
  - fix the squeak on the {entrance} door
  - change the name on my bell push
  - open my letterbox
  - show me the car park camera
  - silence the smoke detector
  - give the cleaner a key code
  - invite the neighbours round
