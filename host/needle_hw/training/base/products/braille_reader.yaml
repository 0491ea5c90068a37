version: 1
schemas:
  - name: read_move
    description: Moves the reading cursor.
    parameters:
      type: object
      properties:
        direction: {type: string, enum: [forward, back]}
        count: {type: integer, minimum: 1, maximum: 50}
        unit: {type: string, enum: [words, lines, paragraphs, pages, chapters]}
      required: [direction, count, unit]
  - name: speech_rate_step
    parameters:
      type: object
      properties:
        step: {type: integer, minimum: -5, maximum: 5}
      required: [step]
  - name: braille_grade
    parameters:
      type: object
      properties:
        contracted: {type: boolean, description: Grade 2 when true}
      required: [contracted]
  - name: bookmark_add
    parameters:
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 40}
  - name: bookmark_delete
    parameters:
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 40}
      required: [name]
  - name: define
    description: Dictionary.
    parameters:
      type: object
      properties:
        word: {type: string, minLength: 1, maxLength: 30}
      required: [word]
  - name: where_am_i
    parameters: {type: object, properties: {}}
values:
  direction:
    aliases: {forward: [ahead, 'on'], back: [backward]}
  count:
    suffixes: ['']
  unit:
    outside: [books, minutes, columns]
  step:
    suffixes: [' steps', ' notches', '']
  name:
    samples:
      - "{@word}"
      - good quote
      - exam topic
      - where i stopped
      - recipe
  word:
    samples:
      - "{@word}"
tools:
  read_move:
    - say:
        - (go|skip|jump|move) {direction} {count} {unit}
        - "{count} {unit} {direction}"
        - "{direction} {count} {unit}"
        - take me {direction} by {count} {unit}
        - i want to go {count} {unit} {direction}
        - (flip|pan) {direction} {count} {unit}
        - go {direction}
        - I drifted off, {direction} {count} {unit}
        - could we hop {count} {unit} {direction}
    - with: {direction: back}
      say:
        - rewind {count} {unit}
        - missed that so backtrack {count} {unit}
        - the bit {count} {unit} ago, take me there
    - with: {direction: forward}
      say:
        - advance {count} {unit}
        - boring, leapfrog the next {count} {unit}
  speech_rate_step:
    - say:
        - (speak|read|talk) {step} (faster|slower)
        - (rate|speed) (up|down) {step}
        - (speed up|slow down) [by] {step}
        - (increase|decrease) the speech rate by {step}
        - "{step} (quicker|slower)"
        - i need the voice {step} (faster|slower)
        - turn the rate (up|down) {step}
        - read (faster|slower)
        - you're gabbling, {step} slower
        - pick the pace up {step}
        - "{step} faster, I've a lot to get through"
        - could the narrator come down {step} in tempo
        - less of a rush by {step} please
  braille_grade:
    - with: {contracted: true}
      say:
        - (use|switch to|show) contracted braille
        - (turn|switch) (on;contractions)
        - contractions on
        - i want it contracted
        - I know my short forms so use them
        - grade two dots please
        - can I have the abbreviated kind of braille
    - with: {contracted: false}
      say:
        - (use|switch to|show) uncontracted braille
        - (turn|switch) (off;contractions)
        - contractions off
        - spell every word out in full
        - letter for letter, I'm still learning
        - these shorthand signs lose me so give me grade one
  bookmark_add:
    - say:
        - (add|set|drop|place) a bookmark [called {name}]
        - bookmark (this|here) [as {name}]
        - mark (my place|this spot)
        - save this position as {name}
        - new bookmark {name}
        - i want a marker here
        - remember this page
        - put a tab here named {name}
        - dog-ear this
        - I'll want this passage again, tag it {name}
        - "{name} is what to call this spot, save it"
        - keep my finger in the page
        - can you pop a ribbon in here
  bookmark_delete:
    - say:
        - (delete|remove|erase|clear) the bookmark {name}
        - take (out|off) the {name} bookmark
        - get rid of the marker called {name}
        - unmark {name}
        - i want the {name} bookmark gone
        - drop {name} from my bookmarks
        - cross {name} off the bookmark list
        - delete a bookmark
        - finished with the {name} tab so chuck it
        - that saved spot called {name} can go
        - "{name}, bin that placeholder"
        - could you lose the flag I named {name}
        - scrap my {name} dog-ear
  define:
    - say:
        - (define|look up) [the word] {word}
        - what does {word} mean
        - (meaning|definition) of {word}
        - dictionary {word}
        - what's the definition of {word}
        - i need the meaning of {word}
        - explain the word {word}
        - look up a word
        - what on earth is {word}
        - "{word}, that's a new one on me, meaning?"
        - put {word} in plain English for me
        - never heard of {word} so tell me what it is
        - help me out with the term {word}
  where_am_i:
    - say:
        - where am i [in the book]
        - (what|which) (page|chapter) (is this|am i on)
        - how far (through|in) am i
        - (current|reading) position
        - how many pages are left
        - tell me my place
        - am i near the end
        - check my progress
        - I've lost my place, where did we get to
        - how much of this have I got through
        - page number?
        - give me my bearings in the story
        - whereabouts are we up to
unrelated:
  - (translate|summarise|emboss) this page
  - (buy|download) the next book
  - change the voice
  - clean the braille cells
  - rename the bookmark {name}
  - how's the battery
  - describe the room
  - email this chapter
  - find my cane
  - who wrote this
  - where's the nearest bus stop from here
  - renew my library book
  - bookmark that website on my laptop
  - speed up the podcast on my phone
  - what rhymes with {word}
  - grade my essay
  - read out my text messages
  - make the dots press firmer
  - lend this book to {@first_name}
  - list all my bookmarks
  - turn the speech volume up
  - define a new keyboard shortcut
