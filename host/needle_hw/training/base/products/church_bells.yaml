version: 1
schemas:
  - name: ring_now
    description: Rings a sequence.
    parameters:
      type: object
      properties:
        sequence: {type: string, enum: [peal, toll, angelus, call]}
        minutes: {type: integer, minimum: 1, maximum: 30}
      required: [sequence]
  - name: schedule_ring
    parameters:
      type: object
      properties:
        sequence: {type: string, enum: [peal, toll, angelus, call]}
        at: {type: string, format: date-time}
      required: [sequence, at]
  - name: cancel_scheduled
    parameters:
      type: object
      properties:
        sequence: {type: string, enum: [peal, toll, angelus, call]}
      required: [sequence]
  - name: hour_chimes
    description: Enables/disables the clock strike.
    parameters:
      type: object
      properties:
        enabled: {type: boolean}
      required: [enabled]
  - name: night_silence_from
    parameters:
      type: object
      properties:
        time: {type: string, pattern: '^([01][0-9]|2[0-3]):[0-5][0-9]$'}
      required: [time]
values:
  sequence:
    aliases: {peal: [wedding peal], toll: [funeral toll], call: [service bell]}
    outside: [doorbell, jingle, anthem]
tools:
  ring_now:
    - say:
        - (ring|sound|play|start) the {sequence} [for {minutes}]
        - "{sequence} for {minutes}"
        - (give us|let's have) the {sequence}
        - strike up the {sequence}
        - i want the {sequence} rung
        - ring out the {sequence}
        - set the {sequence} going
        - ring the bells
        - here they come, let rip with the {sequence}
        - "{minutes} of the {sequence} if you would"
        - can the tower do the {sequence} now
    - with: {sequence: peal}
      say:
        - they've said I do, make a joyful racket
    - with: {sequence: toll}
      say:
        - the hearse is here so sound the knell
  schedule_ring:
    - say:
        - (schedule|book|programme|set) the {sequence} for {at}
        - ring the {sequence} on {at}
        - "{sequence} on {at}"
        - on {at} sound the {sequence}
        - i need the {sequence} on {at}
        - put a {sequence} in the diary for {at}
        - line up the {sequence} for {at}
        - schedule a {sequence}
        - vicar wants the {sequence} on {at}
        - on {at} we'll be needing the {sequence}
        - pencil in a {sequence}, {at}
        - could the belfry give us the {sequence} on {at}
        - the family asked for a {sequence} on {at} so please arrange it
  cancel_scheduled:
    - say:
        - (cancel|delete|call off|scrap) the (scheduled|booked|planned) {sequence}
        - take the {sequence} (off the schedule|out of the diary)
        - unschedule the {sequence}
        - cross out the {sequence} booking
        - (remove|drop) the {sequence} from the programme
        - i want the {sequence} booking cancelled
        - strike the {sequence} from the calendar
        - cancel a booking
        - the service is off so pull the {sequence}
        - that {sequence} we lined up, bin it
        - you can rub the {sequence} off the rota
        - upcoming {sequence} is scratched
        - would you withdraw the {sequence} I put in
  hour_chimes:
    - with: {enabled: true}
      say:
        - (enable|restore|resume) the (chimes|hour strike)
        - (turn|switch|put) (on;the chimes)
        - chimes [back] on
        - let the clock strike again
        - the village misses the bongs, bring them back
        - can the clock tell the hours out loud again
    - with: {enabled: false}
      say:
        - (disable|silence|suspend|mute) the (chimes|hour strike)
        - (turn|switch) (off;the chimes)
        - chimes off
        - stop the clock striking
        - neighbours are complaining so gag the clock
        - enough of the hourly dinging
        - hush the bongs, the choir is recording
  night_silence_from:
    - say:
        - (start|begin) night silence at {time}
        - quiet hours from {time}
        - go quiet for the night at {time}
        - (set|move) the curfew to {time}
        - make the last chime at {time}
        - i want silence from {time}
        - night mode at {time}
        - set the night silence
        - let the parish sleep from {time}
        - at {time} the tower should pipe down for the night
        - bedtime for the bells is {time}
        - council says hush from {time} so set that
        - can the overnight peace kick in at {time}
unrelated:
  - (tune|polish|recast) the bells
  - wind the clock
  - play the organ
  - (lock|floodlight) the tower
  - book the hall for {@time}
  - when is the next {sequence}
  - heat the nave
  - raise the flag
  - replace the bell rope
  - print the hymn list
  - ring the vicar
  - pay the bridge toll
  - put the tower clock forward an hour
  - muffle the clappers with leather
  - cancel the flower delivery
  - silence my phone
  - schedule choir practice for {at}
  - take down the wind chimes
  - switch on the pulpit microphone
  - how heavy is the tenor bell
  - light the altar candles
  - chase the pigeons out of the belfry
