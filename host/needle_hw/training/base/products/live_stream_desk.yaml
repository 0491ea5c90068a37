version: 1
schemas:
  - name: switcher_cut
    description: Puts a source on programme (PGM, live).
    parameters:
      type: object
      properties:
        source: {type: string, enum: [wide, presenter, audience, slides, overhead]}
      required: [source]
  - name: stream_start
    description: Goes live.
    parameters: {type: object, properties: {}}
  - name: stream_stop
    parameters: {type: object, properties: {}}
  - name: stream_status
    parameters: {type: object, properties: {}}
  - name: viewer_count
    parameters: {type: object, properties: {}}
  - name: stream_schedule
    parameters:
      type: object
      properties:
        title: {type: string, minLength: 1, maxLength: 60}
        start: {type: string, format: date-time}
      required: [title, start]
  - name: ptz_pan
    parameters:
      type: object
      properties:
        direction: {type: string, enum: [left, right, up, down]}
        degrees: {type: integer, minimum: 1, maximum: 90}
      required: [direction, degrees]
  - name: ptz_zoom
    parameters:
      type: object
      properties:
        direction: {type: string, enum: [in, out]}
        percent: {type: integer, minimum: 5, maximum: 100, default: 20}
      required: [direction]
  - name: lower_third_show
    description: Name strap (caption, chyron).
    parameters:
      type: object
      properties:
        text: {type: string, minLength: 1, maxLength: 60}
      required: [text]
  - name: lower_third_hide
    parameters: {type: object, properties: {}}
  - name: subtitles
    description: Live subtitles.
    parameters:
      type: object
      properties:
        language: {type: string, enum: [english, spanish, french, mandarin, 'off']}
      required: [language]
  - name: countdown
    description: Holding slide with a countdown.
    parameters:
      type: object
      properties:
        minutes: {type: integer, minimum: 0, maximum: 60}
        seconds: {type: integer, minimum: 0, maximum: 59}
      required: [minutes]
  - name: chat_ban
    description: Bans (blocks) a chat user.
    parameters:
      type: object
      properties:
        user: {type: string, minLength: 1, maxLength: 30}
      required: [user]
  - name: chat_unban
    parameters:
      type: object
      properties:
        user: {type: string, minLength: 1, maxLength: 30}
      required: [user]
values:
  source:
    aliases: {wide: [wide shot], presenter: [speaker], audience: [crowd], slides: [laptop], overhead: [top down]}
    outside: [drone, lobby, weather]
  title:
    samples:
      - "{@title}"
      - "{@event}"
      - open day
      - guest lecture
      - graduation
  degrees:
    suffixes: [' degrees']
  percent:
    suffixes: ['%', ' percent']
  text:
    samples:
      - "{@person}"
      - "{@title}"
      - (professor of|head of) (physics|history|admissions)
  language:
    aliases: {mandarin: [chinese]}
    outside: [german, welsh, arabic, klingon]
  user:
    samples:
      - "{@first_name}"
      - "{@word}(99|_fan|2000)"
tools:
  switcher_cut:
    - say:
        - (cut|go|switch) to [the] {source}
        - take [the] {source}
        - "{source} (live|on air)"
        - put the {source} (on air|to programme|out)
        - (punch|bring) up the {source}
        - i want the {source} on the stream
        - (show|give me) the {source}
        - cut to another camera
        - folks at home should be seeing the {source} now
        - over to the {source}, quick
        - can we be on the {source} for this bit
  stream_start:
    - say:
        - go live
        - (start|begin|launch) (the stream|streaming|the broadcast)
        - (take|put) us (live|on air)
        - stream on
        - start (broadcasting|transmitting)
        - i want us on the air
        - kick off the webcast
        - (open|fire up) the live feed
        - everyone's miked up so let's beam it out
        - showtime, open us up to the internet
        - can we get transmission under way
  stream_stop:
    - say:
        - go off air
        - (stop|end|kill|cut) (the stream|the broadcast|the webcast)
        - take us (offline|off air)
        - stream off
        - (stop|quit) (streaming|broadcasting)
        - i want the feed ended
        - (wrap up|shut down) the live stream
        - sign off
        - that's a wrap, pull the plug on the feed
        - show's over so get us off the internet
        - time to go dark online
  stream_status:
    - say:
        - are we (live|on air|streaming)
        - is the stream (up|running|healthy|down)
        - stream (status|health)
        - did we go live
        - has the broadcast (started|dropped|ended)
        - check the (stream|connection)
        - are we dropping frames
        - tell me if we're still on
        - is this actually going out
        - chat says it froze, is the feed alive
        - how's the transmission holding up
  viewer_count:
    - say:
        - how many (people|viewers) are (watching|on)
        - (viewer|audience) count
        - is anyone watching
        - what are the numbers (like|at)
        - who's tuned in
        - (give|tell) me the viewing figures
        - how big is the online audience
        - check the viewers
        - how many eyeballs have we got
        - what's the turnout online
        - headcount on the remote crowd please
  stream_schedule:
    - say:
        - schedule a (stream|broadcast) (called|titled) {title} for {start}
        - (set up|create|book) {title} for {start}
        - go live with {title} on {start}
        - new (webcast|event) {title} on {start}
        - on {start} stream {title}
        - i need a broadcast on {start} named {title}
        - put {title} on the channel for {start}
        - schedule a stream called {title}
        - "{start} is when {title} goes out, line it up"
        - can we get a slot for {title} on {start}
        - pencil in a livecast, {title}, for {start}
  ptz_pan:
    - say:
        - (move|swing|turn|nudge) the camera {direction} [by] {degrees}
        - camera {direction} {degrees}
        - "{degrees} [to the] {direction}"
        - (aim|point) it {degrees} further {direction}
        - i need the shot {degrees} {direction}
        - (ease|inch) {direction} {degrees}
        - move the camera {direction}
        - move the camera {degrees}
        - he's wandered out of frame, {degrees} {direction}
        - swivel the lens {direction} by {degrees}
        - could the robo cam look {degrees} {direction}
  ptz_zoom:
    - say:
        - zoom {direction} [by] [{percent}]
        - "{percent} zoom {direction}"
        - (creep|ease) the lens {direction}
        - i want it zoomed {direction}
        - "{direction} on the zoom by {percent} would be nice"
    - with: {direction: in}
      say:
        - (go|get) (tighter|closer) [by {percent}]
        - (push|punch) in [{percent}]
        - tighten the shot
        - she's a dot, get right up close
    - with: {direction: out}
      say:
        - go wider [by {percent}]
        - pull (back|out) [{percent}]
        - (widen|loosen) the shot
        - we're chopping heads off, back the lens away
  lower_third_show:
    - say:
        - (show|put up|bring in) a (lower third|caption|strap) (saying|for) {text}
        - (caption|chyron|lower third) {text}
        - put {text} on (screen|the strap)
        - (super|key in) the name {text}
        - i need a name strap reading {text}
        - (overlay|display) the words {text}
        - title them as {text}
        - show a caption
        - viewers need to know who this is, flash up {text}
        - "{text} along the bottom of the picture"
        - can we have a banner that goes {text}
  lower_third_hide:
    - say:
        - (hide|clear|remove|lose) the (lower third|caption|strap)
        - take (off;the (caption|strap))
        - take the name down
        - (caption|graphic) (off|out)
        - (drop|pull|kill) the chyron
        - get that text off the screen
        - i want the strap gone
        - animate the title out
        - that banner's been up ages, ditch it
        - wrong name, whip it off
        - can the writing along the bottom go
  subtitles:
    - say:
        - subtitles [to] {language}
        - (set|switch|change) the subtitles to {language}
        - i want the subs {language}
        - put the closed captions to {language}
        - change the subtitle language
        - we've viewers abroad so do the live text in {language}
        - "{language} for the hard of hearing captions please"
    - with: {language: off}
      say:
        - (turn|switch) (off;the subtitles)
        - (disable|stop) the (subs|subtitles)
        - stop subtitling
        - the auto transcription is gibberish, bin it
  countdown:
    - say:
        - (start|run|show) a countdown (for|of) {minutes}
        - countdown {minutes}
        - put {minutes} on the holding slide
        - count down from {minutes}
        - hold the stream for {minutes}
        - i need an interval clock of {minutes}
        - intermission for {minutes}
        - start a countdown
        - we'll be back in a bit, stick a timer up for {minutes}
        - "{minutes} on the starting soon card"
        - can the waiting screen tick away {minutes}
  chat_ban:
    - say:
        - (ban|block|boot|kick) {user} [from the chat]
        - (kick|throw|chuck) {user} out [of the chat]
        - (add|put) {user} (to|on) the block list
        - i want {user} banned
        - blacklist {user}
        - get {user} out of the chat
        - bar {user} from commenting
        - ban a user
        - "{user} is spamming, show them the door"
        - drop the hammer on {user}
        - we've had enough of {user} in the comments, eject them
  chat_unban:
    - say:
        - (unban|unblock|reinstate|pardon) {user}
        - let {user} back in [the chat]
        - take {user} off the block list
        - (lift|remove) the ban on {user}
        - i want {user} unbanned
        - remove {user} from the blacklist
        - allow {user} to comment again
        - unban a user
        - "{user} said sorry, give them another chance"
        - all is forgiven for {user}, restore their chat
        - can {user} be let out of the sin bin
unrelated:
  - (delete|edit|download) the recording
  - cancel the scheduled stream
  - focus the camera
  - mute the {source}
  - reply to {user}
  - (read|clear) the chat
  - share the link
  - change the thumbnail
  - dim the hall lights
  - which camera is live
  - add background music
  - replay the last minute
  - make {user} a moderator
  - turn up the presenter's microphone
  - how many likes have we got
  - stream some jazz
  - join the zoom meeting
  - start a poll in the chat
  - white balance the {source} camera
  - save the subtitles to a file
  - clip that moment for social media
  - lower the bitrate
  - how many people watched last week
  - charge the camera batteries
