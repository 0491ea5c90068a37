version: 1
schemas:
  - name: open_slide_deck
    description: Opens one of the listed decks.
    parameters:
      type: object
      properties:
        deck_id: {type: string, x-item: true}
      required: [deck_id]
  - name: search_decks
    description: Searches the shared drive.
    parameters:
      type: object
      properties:
        query: {type: string, minLength: 1, maxLength: 60}
      required: [query]
  - name: pin_deck
    description: Adds to favourites.
    parameters:
      type: object
      properties:
        deck_id: {type: string, x-item: true}
      required: [deck_id]
  - name: unpin_deck
    description: Removes from favourites.
    parameters:
      type: object
      properties:
        deck_id: {type: string, x-item: true}
      required: [deck_id]
  - name: go_to_slide
    parameters:
      type: object
      properties:
        number: {type: integer, minimum: 1, maximum: 300}
      required: [number]
  - name: screen
    description: Motorised screen.
    parameters:
      type: object
      properties:
        action: {type: string, enum: [raise, lower]}
      required: [action]
values:
  query:
    samples:
      - "{@title}"
      - (budget|roadmap|onboarding|safety|sales) (review|plan|training)
  number:
    suffixes: ['']
tools:
  open_slide_deck:
    - say:
        - (open|load|present|launch) {deck_id}
        - (put|throw|bring) {deck_id} (up|on the screen)
        - (pull|bring) up {deck_id}
        - i want to present {deck_id}
        - let's (see|have) {deck_id}
        - (project|display|show) {deck_id}
        - start the slideshow of {deck_id}
        - go with {deck_id}
        - everyone's seated so fire up {deck_id}
        - "{deck_id} is what i'm teaching from, get it showing"
        - can the class see {deck_id}
        - whack {deck_id} on the big wall
        - we'll kick off with {deck_id}
  search_decks:
    - say:
        - (search|look|hunt) for (slides|decks|presentations) (about|on) {query}
        - find [me] the {query} (deck|slides|presentation)
        - search {query}
        - have we got any slides on {query}
        - (list|dig out) presentations matching {query}
        - i'm after a deck called {query}
        - look up {query} on the drive
        - search the drive
        - there's a powerpoint somewhere about {query}, track it down
        - "{query}, anything in the shared folder"
        - rummage around for a talk on {query}
        - did anyone ever do a slideshow covering {query}
        - i've mislaid my lecture on {query}
  pin_deck:
    - say:
        - (pin|star|bookmark|favourite) {deck_id}
        - add {deck_id} to [my] favourites
        - (put|keep) {deck_id} in my (pins|favorites)
        - mark {deck_id} as a favourite
        - i want {deck_id} pinned
        - give {deck_id} a star
        - save {deck_id} to the shortlist
        - stick {deck_id} on the pinboard
        - i use {deck_id} all the time, keep it handy
        - "{deck_id} belongs in my faves"
        - can {deck_id} go on my quick list
        - pop a little heart on {deck_id}
        - make {deck_id} one of my go tos
  unpin_deck:
    - say:
        - (unpin|unstar|unfavourite) {deck_id}
        - (remove|drop) {deck_id} from [my] favourites
        - take {deck_id} off the (shortlist|pinboard)
        - take the star off {deck_id}
        - i want {deck_id} unpinned
        - clear the bookmark on {deck_id}
        - cross {deck_id} off my favorites
        - get {deck_id} out of my pins
        - term's over so {deck_id} can leave my faves
        - "{deck_id} has no business being starred any more"
        - demote {deck_id} from the quick list
        - could you unheart {deck_id}
        - boot {deck_id} out of my go tos
  go_to_slide:
    - say:
        - (go|jump|skip|flip) to (slide|page) {number}
        - slide {number}
        - (show|give me|put up) slide {number}
        - back to slide {number}
        - i need page {number}
        - (advance|move on) to slide {number}
        - take us to slide number {number}
        - jump to a slide
        - someone had a question on number {number}, get us there
        - the graph's on {number} so hop over to it
        - "{number} is the page i'm after"
        - can we have another look at slide {number}
        - whizz through to foil {number}
  screen:
    - say:
        - "{action} the [projection] screen"
        - screen {action}
        - would you {action} that roller thing at the front
    - with: {action: raise}
      say:
        - (roll|put|wind) (up;the screen)
        - screen up
        - (retract|stow) the screen
        - it's covering the blackboard, send it back up
        - lecture's done so the screen can go away
    - with: {action: lower}
      say:
        - (roll|pull|bring) (down;the screen)
        - screen down
        - (drop|unroll) the screen
        - we need something to project on, let it down
        - unfurl the big white sheet
unrelated:
  - (delete|rename|email|print) {deck_id}
  - who wrote {deck_id}
  - (edit|duplicate) slide {number}
  - focus the projector
  - lower the blinds
  - turn on the laser pointer
  - start a video call
  - convert {deck_id} to pdf
  - how many slides are left
  - wipe the whiteboard
  - make the screen brighter
  - share {deck_id} with the students
  - lock my laptop screen
  - add a slide after number {number}
  - change the projector bulb
  - search the web for {query}
  - record this lecture
  - pin a notice on the door
  - raise the lectern
  - translate {deck_id} into spanish
  - turn up the lapel mic
  - shuffle the deck of cards
