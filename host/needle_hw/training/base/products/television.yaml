version: 1
schemas:
  - name: change_channel
    description: Tune to a channel by number.
    parameters:
      type: object
      properties:
        channel: {type: integer, minimum: 1, maximum: 999, description: Channel number}
      required: [channel]
  - name: select_input
    description: Choose the picture source.
    parameters:
      type: object
      properties:
        source: {type: string, enum: [antenna, console, cable, dvd, laptop], description: Input to show}
      required: [source]
  - name: set_subtitles
    description: Show or hide subtitles.
    parameters:
      type: object
      properties:
        enabled: {type: boolean, description: Whether subtitles show}
        language: {type: string, enum: [english, spanish, french, german, polish], description: Subtitle language}
      required: [enabled]
  - name: search_programmes
    description: Search the guide for a show or film.
    parameters:
      type: object
      properties:
        query: {type: string, minLength: 1, maxLength: 80, description: 'Title, actor or topic'}
      required: [query]
rules:
  tv: (tv|telly|television)
  subs: (subtitles|captions|subs)
values:
  channel:
    suffixes: [""]
  source:
    aliases: {antenna: [aerial], console: [games console, game console], cable: [cable box], dvd: [disc player], laptop: [computer]}
    outside: [vcr, satellite, camcorder, projector, doorbell, tablet]
  language:
    outside: [italian, korean, dutch, welsh, arabic, hindi]
  query:
    samples:
      - "{@title}"
      - "{@person}"
      - (nature|history|crime|space) documentaries
      - (cooking|quiz|travel) shows
      - (horror|comedy|action|old) (films|movies)
      - cartoons
      - live (football|tennis)
tools:
  change_channel:
    - say:
        - (go|switch|flip|change|turn [over]) to channel {channel}
        - channel [number] {channel}
        - put (on;channel {channel})
        - i (want|would like) to watch channel {channel}
        - tune [the <tv>] [in] to {channel}
        - channel {channel} is the one i want
        - let's (watch|have|try) channel {channel}
        - (set|change) the channel to {channel}
        - (change|switch) [the] channel
        - the footy's on {channel}, stick it on
        - "{channel} has my soap so over we go"
        - can we see what's showing on {channel}
        - zap across to {channel}
        - this is rubbish, try number {channel}
  select_input:
    - say:
        - (switch|change|go|flip) [over] to [the] {source} [input]
        - "{source} (input|source)"
        - (set|change) the (input|source) to [the] {source}
        - (show|put) the {source} on the (screen|<tv>)
        - (select|choose|pick) [the] {source} [as the source]
        - i want the picture from the {source}
        - use the {source} (input|feed)
        - can we get the {source} up on screen
        - (change|switch) the (input|source)
        - i've plugged in the {source} so show that
        - can the box display what's coming from the {source}
        - hop across to the {source} socket
    - with: {source: console}
      say:
        - the kids want the playstation up
    - with: {source: dvd}
      say:
        - film's in the player, go over to it
  set_subtitles:
    - say:
        - (change|adjust) the subtitle setting
    - with: {enabled: true}
      say:
        - (turn|switch|put) (on;[the] [{language}] <subs>)
        - (show|enable|display) <subs> [in {language}]
        - "[{language}] <subs> on"
        - i (need|want) [{language}] <subs>
        - subtitle this in {language}
        - they're all mumbling, give me the words at the bottom
        - can gran have the dialogue written out in {language}
        - "{language} words along the screen please"
    - with: {enabled: false}
      say:
        - (turn|switch|take) (off;the <subs>)
        - (hide|remove|lose|get rid of) the <subs>
        - the <subs> are in the way
        - that writing's covering the score, ditch it
        - i can hear fine so the text can go
  search_programmes:
    - say:
        - (search|look) for {query}
        - find {query} [in the guide|on <tv>]
        - search the (guide|listings) for {query}
        - look up {query} in the (guide|listings)
        - (are there|show me) any listings for {query}
        - i'm looking for {query} [to watch]
        - which channel has {query}
        - (guide|programme) search {query}
        - (search|look through) the (guide|listings)
        - is {query} showing anywhere
        - i'm in the mood for {query}, see what there is
        - "{query}, when's that on"
        - dig around the schedule for {query}
        - anything on the box with {query}
unrelated:
  - (mount|dust|unplug) the <tv>
  - who owns channel {channel}
  - (turn|put) the volume (up|down)
  - where's the remote
  - (cancel|renew) my <tv> (licence|subscription)
  - how do you say hello in {language}
  - record (this|the match|the news)
  - how much does a new {source} cost
  - make the subtitles bigger
  - turn the picture brightness down
  - rescan the channels
  - block channel {channel} for the kids
  - set a sleep timer
  - rewind that bit
  - eject the dvd
  - tune the radio to the news
  - how wide is the english channel
  - charge the {source}
  - pair my headphones
  - clear my watch history
