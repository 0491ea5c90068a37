version: 1
schemas:
  - name: rec_start
    description: Starts recording (tracking) on the armed tracks.
    parameters: {type: object, properties: {}}
  - name: rec_stop
    parameters: {type: object, properties: {}}
  - name: track_arm
    description: Arms or disarms a track for recording.
    parameters:
      type: object
      properties:
        track: {type: integer, minimum: 1, maximum: 48}
        mode: {type: string, enum: [arm, disarm]}
      required: [track, mode]
  - name: track_mute
    parameters:
      type: object
      properties:
        source: {type: string, enum: [vocals, drums, bass, keys, strings, all]}
        muted: {type: boolean}
      required: [source, muted]
  - name: track_gain
    description: Fader move in dB, +/-.
    parameters:
      type: object
      properties:
        source: {type: string, enum: [vocals, drums, bass, keys, strings, all]}
        delta_db: {type: number, minimum: -12, maximum: 12}
      required: [source, delta_db]
  - name: track_pan
    parameters:
      type: object
      properties:
        source: {type: string, enum: [vocals, drums, bass, keys, strings, all]}
        side: {type: string, enum: [left, right]}
        amount: {type: integer, minimum: 1, maximum: 100}
      required: [source, side, amount]
  - name: track_rename
    parameters:
      type: object
      properties:
        track: {type: integer, minimum: 1, maximum: 48}
        name: {type: string, minLength: 1, maxLength: 30}
      required: [track, name]
  - name: click_tempo
    parameters:
      type: object
      properties:
        bpm: {type: integer, minimum: 40, maximum: 240}
      required: [bpm]
  - name: cue_level
    description: Headphone (cans) level.
    parameters:
      type: object
      properties:
        level: {type: integer, minimum: 0, maximum: 10}
      required: [level]
  - name: transport_locate
    description: Moves the playhead to a position.
    parameters:
      type: object
      properties:
        minutes: {type: integer, minimum: 0, maximum: 59}
        seconds: {type: integer, minimum: 0, maximum: 59}
      required: [minutes, seconds]
  - name: marker_add
    parameters:
      type: object
      properties:
        label: {type: string, minLength: 1, maxLength: 30}
  - name: marker_remove
    parameters:
      type: object
      properties:
        label: {type: string, minLength: 1, maxLength: 30}
      required: [label]
  - name: rec_status
    parameters: {type: object, properties: {}}
  - name: disk_free
    parameters: {type: object, properties: {}}
values:
  track:
    suffixes: ['']
  source:
    aliases: {vocals: [vox, voice], drums: [kit], keys: [piano], all: [everything]}
    outside: [trumpet, banjo, audience]
  delta_db:
    suffixes: [' db', ' decibels', '']
  amount:
    suffixes: ['%', ' percent', '']
  name:
    samples:
      - lead vocal
      - room mic
      - snare top
      - shaker
      - harmony
      - cello double
      - "{@first_name} (vocal|overdub)"
  bpm:
    suffixes: [' bpm', ' beats a minute', '']
  level:
    suffixes: ['']
  label:
    samples:
      - verse
      - chorus
      - bridge
      - solo
      - outro
      - good take
      - bad note
tools:
  rec_start:
    - say:
        - (start|begin) (recording|tracking)
        - (hit|press|punch) record
        - roll (tape|it)
        - let's (do|go for|lay down) a take
        - (drop|punch) me in
        - record (this|now)
        - i want to cut a take
        - red light on
        - band's ready, let's get this one down
        - capture what we play from here
        - can we have the machine in red
  rec_stop:
    - say:
        - (stop|end|finish) (recording|the take|tracking)
        - (cut|kill) the (tape|take)
        - (drop|punch) me out
        - stop rolling
        - transport stop
        - i need the recording stopped
        - halt the tape
        - red light off
        - that's the one, you can quit taping
        - fluffed it, cut
        - we're done playing so come out of record
  track_arm:
    - say:
        - "{mode} (track|channel) {track}"
        - track {track} {mode}
        - "{mode} the track"
        - could you {mode} strip number {track}
    - with: {mode: arm}
      say:
        - record (enable|ready) track {track}
        - put track {track} (in|into) record ready
        - i want track {track} armed
        - singer's going on {track} so make it hot
    - with: {mode: disarm}
      say:
        - (safe|unarm) track {track}
        - take track {track} out of record
        - make channel {track} safe
        - lane {track} is a keeper, protect it from being taped over
  track_mute:
    - with: {muted: true}
      say:
        - (mute|cut|kill|silence) the {source}
        - take (out;the {source})
        - "{source} (muted|out)"
        - (lose|drop) the {source} from the mix
        - mute that
        - the {source} is distracting, shut it up
        - can we listen without the {source}
    - with: {muted: false}
      say:
        - unmute the {source}
        - (bring|put) the {source} back [in]
        - "{source} back in"
        - take the mute off the {source}
        - let me hear the {source} again
        - i miss the {source}, open it up again
  track_gain:
    - say:
        - (turn|bring|push|nudge) the {source} up [by] {delta_db}
        - (turn|bring|pull|tuck) the {source} down [by] {delta_db}
        - "{source} (up|down) {delta_db}"
        - "{delta_db} (more|less) {source}"
        - (boost|lift|cut|reduce) the {source} by {delta_db}
        - i need the {source} {delta_db} (louder|quieter|softer)
        - take {delta_db} off the {source}
        - turn the {source} (up|down)
        - the {source} is buried, goose it up {delta_db}
        - shave {delta_db} from the {source}, it's swamping things
        - could the {source} sit {delta_db} lower
  track_pan:
    - say:
        - pan the {source} {amount} {side}
        - "{source} {side} {amount}"
        - (put|place|sit) the {source} {amount} to the {side}
        - (swing|throw|move) the {source} {side} by {amount}
        - "{amount} {side} on the {source}"
        - i want the {source} panned {side} {amount}
        - pan the {source} {side}
        - pan the {source} by {amount}
        - shove the {source} {amount} towards my {side} ear
        - "{side} speaker for the {source}, by {amount}"
        - can the {source} lean {side} {amount} in the stereo picture
  track_rename:
    - say:
        - (rename|label|name) track {track} [as] {name}
        - call (track|channel) {track} {name}
        - track {track} name {name}
        - change the name of track {track} to {name}
        - write {name} on the scribble strip for {track}
        - i want channel {track} called {name}
        - use {name} as the title of track {track}
        - rename track {track}
        - strip {track} is really {name} so put that on it
        - "{name} is what lane {track} should say"
        - can number {track} go by {name}
  click_tempo:
    - say:
        - (set|put|change) the (click|tempo|metronome) (to|at) {bpm}
        - (tempo|click) {bpm}
        - (let's try|take) it at {bpm}
        - (slow|speed) the click to {bpm}
        - give me a click at {bpm}
        - i want a tempo of {bpm}
        - count it at {bpm}
        - change the tempo
        - it's dragging, tick at {bpm}
        - "{bpm} feels like the groove, use it"
        - can the beep in our ears do {bpm}
  cue_level:
    - say:
        - (headphones|cans|phones) [to|at] {level}
        - (set|put|turn) my (headphones|cans) to {level}
        - cue (mix|send) level {level}
        - i need the foldback at {level}
        - bring the cans (up|down) to {level}
        - give me {level} in the headphones
        - make my ears level {level}
        - set the headphone level
        - i can barely hear myself, earphones on {level}
        - "{level} is loud enough for my monitor mix"
        - could my in ears be at {level}
  transport_locate:
    - say:
        - (go|jump|skip|locate) to {minutes}
        - (put|park|drop) the playhead at {minutes}
        - (wind|spool|rewind) [back] to {minutes}
        - cue it up at {minutes}
        - playhead {minutes}
        - take me to the {minutes} mark
        - i want the cursor at {minutes}
        - move the playhead
        - the fluff was at {minutes}, get us there
        - "{minutes} into the song please"
        - can we scrub over to {minutes}
  marker_add:
    - say:
        - (add|drop|set|place) a marker [here]
        - (mark|flag) (this|here) [as {label}]
        - marker {label}
        - (put|stick) in a marker (called|for) {label}
        - new locate point {label}
        - i need a marker named {label}
        - bookmark this spot
        - tag this bit {label}
        - leave a breadcrumb here so we find it again
        - this is the {label}, pin it
        - can the timeline get a flag saying {label}
  marker_remove:
    - say:
        - (remove|delete|clear|erase) the {label} marker
        - take (out|off) the marker (called|for) {label}
        - take the {label} marker (out|off)
        - get rid of the {label} flag
        - unmark {label}
        - i want the {label} marker gone
        - (bin|lose) the locate point {label}
        - delete a marker
        - that {label} pin is in the wrong place, yank it
        - we can do without the flag for {label}
        - "{label} bookmark, scrub it"
  rec_status:
    - say:
        - are we (rolling|recording)
        - is (it|this) recording
        - is the red light on
        - (transport|record) status
        - did (it|the take) start
        - has the recording stopped
        - check that we're in record
        - tell me if tape is running
        - please tell me we're getting this
        - is this going to tape
        - are we in the red right now
  disk_free:
    - say:
        - how much (disk|space|room) is left
        - how (full|empty) is the drive
        - (disk|storage) (space|check)
        - how many minutes can we still record
        - are we running out of (space|disk)
        - what's the drive at
        - is there room for another take
        - check the free space
        - will the whole album fit on there
        - how many gigs have we got to play with
        - hard drive's looking tight, what's spare
unrelated:
  - (bounce|export|master) the mix
  - add reverb to the {source}
  - (tune|quantise) the {source}
  - solo the {source}
  - delete track {track}
  - undo that take
  - is track {track} armed
  - turn on phantom power
  - book the studio for {@time}
  - what tempo are we at
  - order pizza for the band
  - dim the live room
  - compress the {source}
  - play it back from the top
  - duplicate track {track}
  - format the drive
  - move the {label} marker
  - restring the guitar
  - flip the phase on the {source}
  - burn me a cd of this
  - change the time signature
  - how many takes have we done
  - open the talkback
  - arm the burglar alarm
