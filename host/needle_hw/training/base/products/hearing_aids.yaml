version: 1
schemas:
  - name: volume_step
    description: Changes loudness in clicks.
    parameters:
      type: object
      properties:
        step: {type: integer, minimum: -6, maximum: 6}
        ear: {type: string, enum: [left, right, both], default: both}
      required: [step]
  - name: program
    description: Listening programme.
    parameters:
      type: object
      properties:
        name: {type: string, enum: [everyday, restaurant, music, outdoors, telecoil]}
      required: [name]
  - name: tinnitus_masker
    description: Plays masking noise for a time.
    parameters:
      type: object
      properties:
        duration: {type: string, format: duration}
      required: [duration]
  - name: streaming
    description: TV streamer link.
    parameters:
      type: object
      properties:
        connected: {type: boolean}
      required: [connected]
  - name: battery
    parameters:
      type: object
      properties:
        ear: {type: string, enum: [left, right, both], default: both}
values:
  step:
    suffixes: [' clicks', ' notches', ' steps', '']
  name:
    aliases: {everyday: [normal, universal], restaurant: [noisy room], music: [concert], outdoors: [wind], telecoil: [loop]}
    outside: [cinema, swimming, sleep, karaoke]
tools:
  volume_step:
    - say:
        - (turn|put) (it|them|the volume) (up|down) [by] {step}
        - "{step} (louder|quieter|softer)"
        - "{ear} (ear|side) (up|down) {step}"
        - (raise|lower|boost|reduce) the {ear} side by {step}
        - volume (up|down) {step}
        - i need it {step} (louder|quieter)
        - (bump it up|knock it down) {step}
        - make (it|them) (louder|quieter)
        - everyone's mumbling, give me {step} more
        - "{step} down in the {ear} lug"
        - the cutlery's deafening so drop it {step}
        - could my ears go up {step}, dear
        - I need {step} less in the {ear}
  program:
    - say:
        - (switch|change|go) to [the] {name} (program|programme|mode|setting)
        - "{name} (mode|program)"
        - put (me|them) (on|in) {name}
        - (use|select|pick) the {name} setting
        - i want the {name} preset
        - back to {name}
        - flip over to {name}
        - change the programme
        - pop my ears onto the {name} one
    - with: {name: restaurant}
      say:
        - this cafe's a din, do the setting for crowds
    - with: {name: telecoil}
      say:
        - the bank has one of those T signs so switch me over
    - with: {name: music}
      say:
        - band's about to start, tune them for that
    - with: {name: everyday}
      say:
        - put my deaf aids back how I usually have them
  tinnitus_masker:
    - say:
        - (play|run|start) the (masker|masking noise|tinnitus sound) for {duration}
        - masker for {duration}
        - "{duration} of (masking|tinnitus relief)"
        - (mask|cover) the ringing for {duration}
        - give me {duration} of the relief sound
        - i need the masker on for {duration}
        - for {duration} drown out my tinnitus
        - start the masker
        - the whistling's driving me potty, hush it for {duration}
        - "{duration} of that soothing hiss"
        - can I have the sea noise in my ears for {duration}
        - head's buzzing so smother it for {duration}
        - I need a break from the ringing, {duration} worth
  streaming:
    - with: {connected: true}
      say:
        - (connect|link|hook up) to the (tv|telly|streamer)
        - (start|begin) streaming
        - (turn|switch) (on;streaming)
        - pipe the telly into my ears
        - streamer on
        - my programme's starting so send the sound straight to me
        - can I have the box coming through my aids
        - telly in my lugholes please
    - with: {connected: false}
      say:
        - (disconnect|unlink|unhook) from the (tv|telly|streamer)
        - (stop|end|quit) streaming
        - (turn|switch) (off;streaming)
        - drop the tv link
        - streamer off
        - the wife's talking, get the television out of my head
        - finished watching so cut me loose from the set
  battery:
    - say:
        - how much (battery|charge) is left [in the {ear} one]
        - (are they|are my aids) charged
        - "[{ear}] battery (level|check)"
        - what's the {ear} (aid|side) at
        - will they last the evening
        - do they need charging
        - check the batteries
        - is the {ear} one (low|flat)
        - how much life is in these things
        - the {ear} one's beeping, is it dying
        - I'm out all day so have they got the juice
        - power left in my earpieces?
        - am I about to go deaf in the {ear} for want of charge
unrelated:
  - find my {ear} hearing aid
  - (clean|replace) the wax guard
  - test my hearing
  - book the audiologist
  - turn the tv (on|off)
  - answer the phone
  - which programme am i on
  - order batteries
  - translate what she said
  - update the firmware
  - pair my headphones
  - book a restaurant
  - put some music on in the kitchen
  - syringe my ears
  - what's the remote's battery like
  - put the subtitles on
  - fetch the first aid kit
  - record tonight's programme
  - make the doorbell louder
  - get new ear moulds made
  - cancel my streaming subscription
  - stop the phone ringing
