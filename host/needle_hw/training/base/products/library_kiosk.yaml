version: 1
schemas:
  - name: catalog_search
    description: Searches titles, authors & subjects.
    parameters:
      type: object
      properties:
        query: {type: string, minLength: 1, maxLength: 80}
        format: {type: string, enum: [book, audiobook, dvd, large_print]}
      required: [query]
  - name: hold_place
    description: Reserves a listed title.
    parameters:
      type: object
      properties:
        title_id: {type: string, x-item: true}
      required: [title_id]
  - name: hold_cancel
    parameters:
      type: object
      properties:
        title_id: {type: string, x-item: true}
      required: [title_id]
  - name: loan_renew
    parameters:
      type: object
      properties:
        title_id: {type: string, x-item: true}
        until: {type: string, format: date}
      required: [title_id]
  - name: loan_due
    parameters:
      type: object
      properties:
        title_id: {type: string, x-item: true}
      required: [title_id]
  - name: fines_get
    parameters: {type: object, properties: {}}
  - name: room_book
    description: Study room.
    parameters:
      type: object
      properties:
        start: {type: string, format: date-time}
        hours: {type: integer, minimum: 1, maximum: 4}
      required: [start]
values:
  query:
    samples:
      - "{@title}"
      - "{@person}"
      - roman history
      - bird watching
      - sourdough
      - dinosaurs
      - tax law
  format:
    aliases: {book: [books], audiobook: [audiobooks], dvd: [dvds]}
    outside: [vinyl, microfilm, comics]
tools:
  catalog_search:
    - say:
        - (search|look) [the catalogue] for {query}
        - (do you have|have you got) anything (on|by|about) {query}
        - find [me] {format} (about|on|by) {query}
        - look up {query} [in {format}]
        - i'm (after|looking for) something on {query}
        - catalog search {query}
        - (dig out|list) titles matching {query}
        - search the catalogue
        - my son's doing a project on {query}, what's on the shelves
        - "{query}, got owt on that"
        - i fancy reading up on {query}
        - see what the collection has in {format} to do with {query}
        - is there stuff here about {query}
  hold_place:
    - say:
        - (reserve|request|hold) {title_id}
        - (put|place) a hold on {title_id}
        - (set|put) {title_id} aside for me
        - i want {title_id} reserved
        - get me on the waiting list for {title_id}
        - add {title_id} to my holds
        - save {title_id} for me
        - queue me up for {title_id}
        - bagsy {title_id}
        - i'd like first dibs on {title_id} when it comes in
        - "{title_id} please, keep it behind the desk"
        - can i be next in line for {title_id}
        - put my name against {title_id}, it's for book club
  hold_cancel:
    - say:
        - (cancel|drop|lift|remove) (my|the) (hold|reservation) on {title_id}
        - take {title_id} off my holds
        - unreserve {title_id}
        - take me off the waiting list for {title_id}
        - (cross|strike) {title_id} off my requests
        - i want the hold on {title_id} cancelled
        - withdraw my request for {title_id}
        - release {title_id}
        - i bought a copy so give my spot for {title_id} to someone else
        - "{title_id} can go to the next person waiting"
        - scrub my name from the queue for {title_id}
        - changed my mind about reserving {title_id}
        - could you stop keeping {title_id} aside for me
  loan_renew:
    - say:
        - (renew|extend) {title_id} [until {until}]
        - let me keep {title_id} (longer|until {until})
        - i need more time with {title_id}
        - push the due date on {title_id} to {until}
        - renewal for {title_id}
        - roll over the loan on {title_id}
        - i want {title_id} renewed
        - prolong my loan of {title_id}
        - i'm only halfway through {title_id}, can i hang on to it
        - another go round on {title_id} please
        - "{title_id} needs restamping to {until}"
        - slow reader here, stretch my borrowing of {title_id}
        - any chance {title_id} can stay with me till {until}
  loan_due:
    - say:
        - when is {title_id} due [back]
        - is {title_id} overdue
        - what's the due date (on|for) {title_id}
        - how long have i got {title_id} for
        - when do i have to return {title_id}
        - check the return date for {title_id}
        - am i late with {title_id}
        - due date for {title_id}
        - what day does {title_id} have to come back
        - "{title_id}, what's my deadline"
        - remind me when my time's up on {title_id}
        - have i kept {title_id} too long
        - the slip fell out so when do you want {title_id} by
  fines_get:
    - say:
        - (do i have|are there) any (fines|fees)
        - how much do i owe
        - what's (my balance|on my account)
        - (check|show) my (fines|charges)
        - overdue (fees|charges)
        - am i in the red
        - tell me what my fines come to
        - is my card clear
        - what's the damage for my late books
        - have i racked up any penalties
        - go on then, how bad is my tab
        - money owing on my ticket
        - i'd like to know if i'm in debt to the library
  room_book:
    - say:
        - (book|reserve|get me) a study (room|carrel) for {start}
        - study room on {start} [for {hours}]
        - i (need|want) a quiet room on {start}
        - hold a desk for {hours} on {start}
        - put me down for a room on {start}
        - (bag|grab) a booth for {start}
        - sign me up for a study space on {start} for {hours}
        - book a study room
        - i need somewhere to revise on {start}
        - "{start}, one of the little work pods please"
        - can our group have a cubicle on {start} for {hours}
        - exams are coming so nab me a study spot for {start}
        - keep a reading room free for me on {start}
unrelated:
  - (buy|sell|review|summarise) {title_id}
  - (pay|waive) my fines
  - report {title_id} lost
  - replace my library card
  - print ten pages
  - cancel my study room
  - what time do you close
  - read {title_id} aloud
  - donate some books
  - change my address
  - what's the wifi password
  - renew my parking permit
  - return {title_id}
  - book me a computer
  - how many pages is {title_id}
  - when is the next story time
  - who has {title_id} at the moment
  - dispute my speeding fine
  - book a hotel room for {start}
  - photocopy a chapter of {title_id}
  - show my borrowing history
  - is my study room unlocked
  - hold the door for me
