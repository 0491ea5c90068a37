version: 1
schemas:
  - name: scroll_start
    description: Rolls the script.
    parameters:
      type: object
      properties:
        countdown_seconds: {type: integer, minimum: 1, maximum: 30}
  - name: scroll_stop
    parameters: {type: object, properties: {}}
  - name: change_speed
    description: Words per minute, relative.
    parameters:
      type: object
      properties:
        step: {type: integer, minimum: -60, maximum: 60}
      required: [step]
  - name: jump_lines
    parameters:
      type: object
      properties:
        direction: {type: string, enum: [back, forward]}
        lines: {type: integer, minimum: 1, maximum: 50}
      required: [direction, lines]
  - name: find_text
    description: Jumps to the first match.
    parameters:
      type: object
      properties:
        query: {type: string, minLength: 1, maxLength: 60}
      required: [query]
  - name: set_font_size
    parameters:
      type: object
      properties:
        points: {type: integer, minimum: 24, maximum: 140}
      required: [points]
  - name: set_mirror
    description: Flips the image for beam-splitter glass.
    parameters:
      type: object
      properties:
        mirrored: {type: boolean}
      required: [mirrored]
values:
  step:
    suffixes: [' words a minute', ' wpm', '']
  direction:
    aliases: {back: [backwards], forward: [ahead, 'on']}
  lines:
    suffixes: [' lines']
  query:
    samples:
      - "{@word}"
      - good evening
      - and finally
      - thanks for watching
      - our sponsor
      - quarterly results
  points:
    suffixes: [' point', ' points', '']
tools:
  scroll_start:
    - say:
        - (roll|start|run) the (script|prompter|autocue|text) [in {countdown_seconds}]
        - (start|begin|resume) scrolling
        - roll it [in {countdown_seconds}]
        - prompter go
        - in {countdown_seconds} start the scroll
        - get the words moving
        - i want the script rolling
        - carry on scrolling
        - camera's on me, feed me my lines
        - and action, set it crawling in {countdown_seconds}
        - can the words start coming
        - i've had my sip of water, off we go
        - get my speech trundling up the glass
  scroll_stop:
    - say:
        - (stop|pause|hold|freeze) the (script|prompter|autocue|text)
        - (stop|quit) scrolling
        - hold it on this line
        - prompter (stop|pause)
        - keep the words still
        - halt the scroll
        - i need the text stopped
        - park it there
        - i'm going to ad lib so hang on there
        - whoa, leave the words where they are
        - can the crawl wait, i need to cough
        - lost my place, stop it moving
        - time out on the autocue
  change_speed:
    - say:
        - (speed it up|slow it down) [by] {step}
        - "{step} (faster|slower|quicker)"
        - (scroll|go|roll) {step} (faster|slower)
        - (pace|speed) (up|down) {step}
        - (increase|reduce) the pace by {step}
        - take {step} off the speed
        - i need it {step} (faster|slower)
        - go (faster|slower)
        - i'm gabbling to keep pace, {step} slower
        - it's dragging so give it {step} more
        - can the crawl pick up by {step}
        - knock the rate down {step}
        - "{step} quicker or we'll overrun"
  jump_lines:
    - say:
        - (go|jump|skip|wind) {direction} {lines}
        - "{lines} {direction}"
        - (take|move) (me|it) {direction} [by] {lines}
        - scroll {lines} {direction}
        - i want to go {direction} {lines}
        - skip {direction}
        - can we hop {lines} {direction}
        - "{direction} by {lines} and i'll pick it up there"
        - shunt the copy {direction} {lines}
    - with: {direction: back}
      say:
        - rewind {lines}
        - i fluffed that, retreat {lines}
    - with: {direction: forward}
      say:
        - advance {lines}
        - we're short of time, leapfrog the next {lines}
  find_text:
    - say:
        - (find|search for|look for) [the words] {query}
        - (jump|go|skip) to where it says {query}
        - cue up the bit about {query}
        - take it from the line {query}
        - search the script for {query}
        - i need the paragraph with {query}
        - locate the phrase {query}
        - search the script
        - where's the part that goes {query}
        - "{query}, get me to that spot"
        - can we pick up from {query}
        - retake, so hunt down {query}
        - land me on the sentence with {query} in it
  set_font_size:
    - say:
        - (font|text) size {points}
        - (set|change|put) the (font|type) to {points}
        - make the (letters|text|words) {points}
        - (enlarge|shrink) the text to {points}
        - i want {points} lettering
        - bump the font up to {points}
        - use size {points}
        - change the font size
        - forgot my glasses, writing at {points}
        - "{points} would be easier to read"
        - can the print be {points}
        - the camera's further off so blow the type up to {points}
        - characters at {points} please
  set_mirror:
    - with: {mirrored: true}
      say:
        - (mirror|flip|reverse) the (text|image|display)
        - (turn|switch) (on;mirroring)
        - mirror [mode] on
        - i need it mirrored
        - we're going through the glass now so swap left and right
        - can it do looking glass writing
        - the rig's got a beam splitter, flop the picture
    - with: {mirrored: false}
      say:
        - (unmirror|unflip) the (text|image)
        - (turn|switch) (off;mirroring)
        - mirror [mode] off
        - show the text the right way round
        - i'm reading straight off the tablet, undo the reflection
        - lose the back to front effect
unrelated:
  - (rewrite|translate|print|delete) the script
  - start recording
  - change the text colour to yellow
  - how fast is it going
  - replace {query} with something shorter
  - (zoom|pan) the camera
  - check my microphone
  - spell check the script
  - dim the studio lights
  - read it aloud for me
  - change the font to something rounder
  - load tomorrow's script
  - how long does the script run
  - clean the glass
  - make the screen brighter
  - highlight the word {query}
  - bring me a mirror
  - how many words is this
  - widen the margins
  - email the script to {@first_name}
  - stop the camera
  - add a line at the end
