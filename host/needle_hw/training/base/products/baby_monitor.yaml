version: 1
schemas:
  - name: play_sound
    description: Play a soothing sound in the nursery.
    parameters:
      type: object
      properties:
        sound: {type: string, enum: [lullaby, white_noise, heartbeat, rain, shushing], description: Sound to play}
        minutes: {type: integer, minimum: 2, maximum: 90, description: How long to play}
      required: [sound]
  - name: set_night_light
    description: Switch the night light.
    parameters:
      type: object
      properties:
        enabled: {type: boolean, description: True for on}
        colour: {type: string, enum: [amber, pink, blue, white], description: Glow colour}
      required: [enabled]
  - name: set_temperature_alert
    description: Warn when the nursery leaves a temperature range.
    parameters:
      type: object
      properties:
        low_c: {type: integer, minimum: 10, maximum: 20, description: Lower limit in Celsius}
        high_c: {type: integer, minimum: 21, maximum: 30, description: Upper limit in Celsius}
      required: [low_c, high_c]
  - name: get_reading
    description: Read one nursery sensor.
    parameters:
      type: object
      properties:
        sensor: {type: string, enum: [temperature, humidity, noise_level, movement], description: Sensor to read}
      required: [sensor]
rules:
  baby: (the baby|the little one|her|him)
  nl: (night light|nursery light|glow)
values:
  sound:
    aliases: {lullaby: [lullabies], white_noise: [static], rain: [rainfall]}
    outside: [jazz, podcast, whale song, hair dryer, thunder, audiobook]
  minutes:
    suffixes: [' minutes', ' mins']
  colour:
    aliases: {amber: [orange]}
    outside: [green, purple, turquoise, silver, brown, rainbow]
  low_c:
    suffixes: [' degrees', ""]
  high_c:
    suffixes: [' degrees', ""]
  sensor:
    aliases: {temperature: [temp], noise_level: [sound level], movement: [motion]}
    outside: [oxygen, pulse, weight, pollen, air pressure, blood sugar]
tools:
  play_sound:
    - say:
        - (play|start|put on) the {sound} [sound] [for {minutes}]
        - "{sound} (on|for {minutes})"
        - "{minutes} of {sound}"
        - (soothe|settle|calm) <baby> with the {sound}
        - let's try the {sound} [for {minutes}]
        - i want the {sound} (playing|on) in the nursery
        - the baby (needs|could use) the {sound} [sound]
        - can we have [{minutes} of] the {sound} sound
        - play (something|a sound) [for {minutes}]
        - she's grizzling again, hit her with the {sound}
        - "{sound} usually does the trick so give it {minutes}"
        - pipe some {sound} into the cot
    - with: {sound: lullaby}
      say:
        - sing him off to sleep
    - with: {sound: white_noise}
      say:
        - do the hissy noise for {minutes}
  set_night_light:
    - say:
        - (set|change) the <nl>
    - with: {enabled: true}
      say:
        - (turn|switch|put) (on;the [{colour}] <nl>)
        - <nl> (on|{colour})
        - (make|turn) the <nl> {colour}
        - it's too dark in the nursery
        - i'd like the <nl> on [in {colour}]
        - he's scared of the dark so give him his little lamp
        - a soft {colour} shine by the crib please
        - could bub have the glowy thing lit
    - with: {enabled: false}
      say:
        - (turn|switch|put) (off;the <nl>)
        - <nl> (off|out)
        - make the nursery dark
        - she's dropped off, snuff the wee light
        - lose the glow it's keeping him awake
  set_temperature_alert:
    - say:
        - (alert|warn|tell) me if it (goes|gets) below {low_c} or above {high_c}
        - (alert|warn) me (over|above) {high_c} or (under|below) {low_c}
        - set the (safe|alert) range (to|from) {low_c} to {high_c}
        - temperature (alert|limits) {low_c} to {high_c}
        - (low|minimum) {low_c} (high|maximum) {high_c}
        - i want a warning outside {low_c} to {high_c}
        - check it stays between {low_c} and {high_c}
        - "{high_c} upper limit {low_c} lower limit"
        - (set|add) a temperature alert
        - warn me above {high_c}
        - "{low_c} to {high_c} is fine, anything else wake me"
        - holler if her room strays past {high_c} or dips under {low_c}
        - the midwife said {low_c} to {high_c} so make those the alarm points
        - I need a ping when it's colder than {low_c} or hotter than {high_c}
        - too cold is {low_c}, too hot is {high_c}, keep watch
  get_reading:
    - say:
        - what's the {sensor} (in the nursery|reading)
        - (check|read|show) the [nursery] {sensor}
        - nursery {sensor}
        - how's the {sensor} in (there|the baby's room)
        - (tell|give) me the {sensor}
        - i'd like to (know|see) the {sensor}
        - (read|check) a sensor
        - "{sensor} by the cot, what've we got"
    - with: {sensor: temperature}
      say:
        - (how (warm|cold) is it|is it too (hot|cold)) in the nursery
        - how many degrees has she got in there
    - with: {sensor: movement}
      say:
        - is the baby (moving|stirring)
        - is he wriggling about
    - with: {sensor: humidity}
      say:
        - he's all snuffly, how damp is the air
    - with: {sensor: noise_level}
      say:
        - any racket coming from the crib
unrelated:
  - (change|feed|burp) the baby
  - (order|buy) more (nappies|formula|wipes)
  - when do babies start (teething|crawling)
  - warm up a bottle
  - call the babysitter
  - will it rain tonight
  - (heat|cool) the nursery to {high_c}
  - who wrote that lullaby
  - rock the cradle for {minutes}
  - put the landing light on
  - take the baby's temperature
  - start the humidifier
  - zoom the camera in on her face
  - how long has he been asleep
  - save a clip of that giggle
  - turn my computer monitor off
  - sterilise the dummies
  - alert me when the dryer's finished
  - play peppa on the tablet
  - close the nursery blinds
