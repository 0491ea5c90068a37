version: 1
schemas:
  - name: logFeed
    description: Records a feed that was given.
    parameters:
      type: object
      properties:
        horse: {type: string, minLength: 1, maxLength: 30}
        feed: {type: string, enum: [hay, haylage, oats, chaff, pellets]}
        kg: {type: number, minimum: 0.5, maximum: 15}
      required: [horse, feed, kg]
  - name: logExercise
    parameters:
      type: object
      properties:
        horse: {type: string, minLength: 1, maxLength: 30}
        activity: {type: string, enum: [hacking, schooling, lunging, jumping]}
        duration: {type: string, format: duration}
      required: [horse, activity, duration]
  - name: setTurnout
    description: Marks a horse as `in` (stabled) or `out` (at grass).
    parameters:
      type: object
      properties:
        horse: {type: string, minLength: 1, maxLength: 30}
        where: {type: string, enum: [in, out]}
      required: [horse, where]
  - name: whereIs
    parameters:
      type: object
      properties:
        horse: {type: string, minLength: 1, maxLength: 30}
      required: [horse]
  - name: bookVisit
    description: Books a professional.
    parameters:
      type: object
      properties:
        who: {type: string, enum: [farrier, vet, physio, saddler]}
        date: {type: string, format: date}
      required: [who, date]
  - name: cancelVisit
    parameters:
      type: object
      properties:
        who: {type: string, enum: [farrier, vet, physio, saddler]}
      required: [who]
  - name: nextVisit
    parameters:
      type: object
      properties:
        who: {type: string, enum: [farrier, vet, physio, saddler]}
      required: [who]
values:
  horse:
    samples:
      - "{@first_name}"
      - Bramble
      - Comet
      - Dobbin
      - Pepper
      - Major
      - Willow
  feed:
    aliases: {pellets: [nuts]}
    outside: [carrots, straw, molasses, apples]
  kg:
    suffixes: [' kilos', ' kg']
  activity:
    aliases: {hacking: [trail riding], schooling: [flatwork]}
    outside: [swimming, racing, polo]
  who:
    aliases: {farrier: [blacksmith]}
    outside: [plumber, instructor, photographer]
tools:
  logFeed:
    - say:
        - i (fed|gave) {horse} {kg} of {feed}
        - (log|record|note) {kg} of {feed} for {horse}
        - "{horse} (had|got|ate|has had) {kg} of {feed}"
        - "{feed} {kg} for {horse}"
        - put {horse} down for {kg} of {feed}
        - "{kg} of {feed} went to {horse}"
        - i've just given {horse} {feed} {kg}
        - i fed {horse} some {feed}
        - chucked {horse} {kg} of {feed}
        - "{horse} has wolfed down {feed}, {kg} of it"
        - for the feed chart, {kg} {feed}, {horse}
        - breakfast for {horse} was {kg} of {feed}
        - can you jot that {horse} scoffed {kg} of {feed}
  logExercise:
    - say:
        - i took {horse} {activity} for {duration}
        - (log|record|enter) {duration} of {activity} for {horse}
        - "{horse} did {duration} of {activity}"
        - "{activity} with {horse} for {duration}"
        - we were {activity} with {horse} for {duration}
        - add {activity} for {duration} to the diary for {horse}
        - write down {duration} {activity} on {horse}
        - log {activity} for {horse}
        - "{duration} of {activity} and {horse} was a star"
        - just got off {horse}, {activity}, {duration}
        - could the work book show {horse} {activity} for {duration}
    - with: {activity: hacking}
      say:
        - pootled round the lanes on {horse} for {duration}
    - with: {activity: jumping}
      say:
        - popped {horse} over fences for {duration}
  setTurnout:
    - say:
        - (mark|log|show) {horse} as {where}
        - "{horse} is {where} now"
        - i've put {horse} {where}
        - "{where} is where {horse} is, update the board"
    - with: {where: out}
      say:
        - i turned (out;{horse})
        - "{horse} has gone to the (field|paddock)"
        - mark {horse} as at grass
        - chucked {horse} in the meadow
        - "{horse} is off grazing so note it"
    - with: {where: in}
      say:
        - i (brought|fetched) (in;{horse})
        - "{horse} is back in the (stable|stall|barn)"
        - log {horse} as stabled
        - "{horse} is tucked up in her box"
        - caught {horse} and put him to bed
  whereIs:
    - say:
        - where's {horse}
        - is {horse} (in|out|in the field|stabled)
        - has {horse} been (brought in|turned out)
        - did anyone (fetch|bring) {horse} in
        - check where {horse} is
        - whereabouts of {horse}
        - tell me if {horse} is still out
        - is she out
        - where's {horse} got to
        - "{horse}, field or box?"
        - it's tipping down, is {horse} under cover
        - do I need to go and catch {horse}
        - owner's asking where she'll find {horse}
  bookVisit:
    - say:
        - (book|schedule|arrange) the {who} for {date}
        - "{who} on {date}"
        - (get|have) the {who} out on {date}
        - i need the {who} [to come] on {date}
        - put the {who} in the diary for {date}
        - on {date} book the {who}
        - set up a {who} visit for {date}
        - book the {who}
        - could the {who} swing by on {date}
        - on {date} we could do with the {who} so fix it up
        - pencil the {who} in, {date}
    - with: {who: farrier}
      say:
        - he's thrown a shoe, get the shoeing man for {date}
    - with: {who: vet}
      say:
        - jabs are due so line up the horse doctor for {date}
  cancelVisit:
    - say:
        - (cancel|call off|scrap|unbook) the {who}
        - take the {who} out of the diary
        - (cross|rub) out the {who} (visit|appointment)
        - (drop|delete) the {who} booking
        - stand the {who} down
        - i want the {who} cancelled
        - "{who} visit off"
        - cancel the visit
        - she's come sound so put the {who} off altogether
        - the {who} can stay home
        - bin that {who} slot
        - would you tell the {who} it's off
        - we're away, so scratch the {who}
  nextVisit:
    - say:
        - when's the {who} (coming|due|booked for)
        - what day is the {who}
        - is the {who} booked
        - next {who} (visit|appointment)
        - have we got the {who} coming
        - (check|look up) the date for the {who}
        - how long until the {who} comes
        - when's the next visit
        - when do we see the {who} again
        - "{who}, what date was that"
        - remind me when the {who} is turning up
        - I need the day the {who} is on the yard
    - with: {who: farrier}
      say:
        - when are they next being shod
unrelated:
  - (feed|groom|tack up|clip) {horse}
  - pay the {who}
  - order more {feed}
  - muck out the stables
  - enter {horse} for the show
  - delete the last feed entry
  - how old is {horse}
  - fill the water trough
  - hitch up the horsebox
  - switch the electric fence on
  - log what the dog ate
  - where's my riding hat
  - book the arena for {date}
  - cancel the hay delivery
  - rug {horse} up
  - put a bet on the three thirty
  - when's the next pony club rally
  - turn out the tack room lights
  - how much does {horse} weigh
  - log my own run
  - harrow the paddock
  - advertise {horse} for sale
