version: 1
schemas:
  - name: sign_in_visitor
    description: Checks a guest in.
    parameters:
      type: object
      properties:
        visitor:
          type: object
          properties:
            name: {type: string, minLength: 1, maxLength: 50}
            company: {type: string, minLength: 1, maxLength: 50}
          required: [name]
        host: {type: string, minLength: 1, maxLength: 50}
      required: [visitor]
  - name: sign_out_visitor
    parameters:
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 50}
      required: [name]
  - name: is_on_site
    parameters:
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 50}
      required: [name]
  - name: issue_pass
    description: Temporary badge.
    parameters:
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 50}
        valid_until: {type: string, format: date}
        areas: {type: array, items: {type: string, enum: [offices, lab, warehouse, canteen]}, minItems: 1, maxItems: 8, uniqueItems: true}
      required: [name, valid_until]
  - name: revoke_pass
    parameters:
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 50}
      required: [name]
  - name: turnstile_release
    parameters:
      type: object
      properties:
        lane: {type: string, enum: [left, middle, right, accessible, all]}
      required: [lane]
  - name: expect_visitor
    description: Pre-registers.
    parameters:
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 50}
        arrival: {type: string, format: date-time}
      required: [name, arrival]
values:
  visitor.name:
    samples:
      - "{@person}"
      - "{@first_name}"
      - (Mr|Mrs|Ms|Dr) (Okafor|Lindqvist|Tanaka|Byrne|Haddad)
      - "{@first_name} (Novak|Singh|Alvarez|Whitfield|Chen)"
  visitor.company:
    samples:
      - "{@business}"
  host:
    samples:
      - "{@person}"
      - "{@first_name}"
      - (Mr|Mrs|Ms|Dr) (Okafor|Lindqvist|Tanaka|Byrne|Haddad)
      - "{@first_name} (Novak|Singh|Alvarez|Whitfield|Chen)"
  name:
    samples:
      - "{@person}"
      - "{@first_name}"
      - (Mr|Mrs|Ms|Dr) (Okafor|Lindqvist|Tanaka|Byrne|Haddad)
      - "{@first_name} (Novak|Singh|Alvarez|Whitfield|Chen)"
  areas:
    aliases: {lab: [laboratory], canteen: [cafeteria]}
    outside: [vault, roof, server room]
  lane:
    aliases: {middle: [centre], accessible: [wide], all: [every]}
    outside: [staff, rear, loading]
tools:
  sign_in_visitor:
    - say:
        - (sign|check|book) in {visitor.name} [from {visitor.company}]
        - (sign|check) {visitor.name} in [to see {host}]
        - "{visitor.name} [from {visitor.company}] (is here|has arrived) for {host}"
        - register {visitor.name} as a visitor
        - arrival {visitor.name}
        - add {visitor.name} to the visitors' book
        - i need {visitor.name} of {visitor.company} signed in
        - sign in a visitor
        - got {visitor.name} at the counter, pop them in the book
        - hi i'm {visitor.name}, i've a meeting with {host}
        - "{visitor.company} have sent {visitor.name}, who's just walked in"
        - can you log {visitor.name} as on the premises
        - one guest to enter, {visitor.name}, visiting {host}
  sign_out_visitor:
    - say:
        - (sign|check|book) out {name}
        - (sign|check) {name} out
        - "{name} (has left|is leaving) [the building]"
        - mark {name} as (gone|departed)
        - departure {name}
        - take {name} off the (on site|fire) list
        - i need {name} signed out
        - sign out a visitor
        - "{name} just headed for the car park, tick them off"
        - that's {name} done for the day and gone
        - can the book show {name} went home
        - this is {name}, i'm off now
        - waved goodbye to {name} so close the visit
  is_on_site:
    - say:
        - is {name} (in|here|on site|still in the building)
        - has {name} (arrived|left|signed in|signed out)
        - did {name} (turn up|check in)
        - (check|see) if {name} is here
        - look for {name} on the register
        - tell me whether {name} has come in
        - do we have {name} on site
        - has he arrived
        - any sign of {name} yet
        - is {name} knocking about somewhere in the building
        - "{name}, here or gone"
        - fire marshal's asking if we've still got {name} inside
        - did {name} ever show their face
  issue_pass:
    - say:
        - (issue|print|make) a (pass|badge) for {name} (valid|good) until {valid_until}
        - give {name} a pass (until|till) {valid_until} [for the {areas}]
        - badge for {name} expiring on {valid_until}
        - let {name} into the {areas} until {valid_until}
        - grant {name} access until {valid_until}
        - i need a temp card for {name} up to {valid_until}
        - "{areas} pass for {name} until {valid_until}"
        - issue a pass for {name}
        - "{name} is contracting till {valid_until} and needs a lanyard"
        - knock up a swipe card for {name}, good through {valid_until}
        - can {name} have a fob for the {areas} until {valid_until}
        - until {valid_until} {name} should be able to badge in
        - temporary id please, {name}, ending on {valid_until}
  revoke_pass:
    - say:
        - (revoke|cancel|deactivate|void) the (pass|badge) (for|of) {name}
        - take the pass (away from|off) {name}
        - (withdraw|remove|pull) access for {name}
        - (block|kill) the card issued to {name}
        - lock {name} out
        - i want the badge for {name} disabled
        - strike {name} off the access list
        - revoke a pass
        - "{name} lost the lanyard so zap it"
        - contract's over, {name} has to stop being able to swipe in
        - can you make the fob for {name} useless
        - "{name} is barred, pull the credentials"
        - tear up the temporary id we gave {name}
  turnstile_release:
    - say:
        - (release|open|free|unlock) the {lane} (turnstile|gate|lane)
        - buzz (them|him|her) through the {lane} (gate|lane)
        - "{lane} (gate|turnstile) open"
        - let them through on the {lane}
        - i need the {lane} lane opened
        - (pop|drop) the {lane} barrier
        - wave them through the {lane} gate
        - open a turnstile
        - her card's playing up, spin the {lane} one for her
        - "{lane} flaps please"
        - can the courier get past on the {lane} side
        - click the {lane} speedgate free
    - with: {lane: accessible}
      say:
        - gentleman in a wheelchair, let him through the big gate
  expect_visitor:
    - say:
        - (expect|pre-register) {name} on {arrival}
        - "{name} is (coming|visiting|due) on {arrival}"
        - put {name} on the expected list for {arrival}
        - add a visit from {name} on {arrival}
        - on {arrival} we're expecting {name}
        - i want {name} down as arriving on {arrival}
        - upcoming guest {name} {arrival}
        - pre-register {name}
        - heads up, {name} will be dropping by on {arrival}
        - "{arrival} is when {name} turns up, put it on the sheet"
        - can reception look out for {name} on {arrival}
        - we've an interview with {name} on {arrival} so warn the desk
        - pencil in a guest for {arrival}, {name}
unrelated:
  - (call|page|email) {name}
  - get {name} a (coffee|taxi)
  - validate the parking
  - lock the {lane} turnstile
  - sign for a parcel
  - take a photo of {name}
  - delete the visitor log
  - sound the fire alarm
  - book a meeting room
  - where are the toilets
  - give {name} the wifi password
  - hang up the coat for {name}
  - how many visitors came last month
  - order more lanyards
  - cancel the visit from {name}
  - book a hotel for {name}
  - renew my bus pass
  - open the car park barrier
  - oil the {lane} turnstile
  - sign me in to my email
  - which company is {name} from
  - print the evacuation list
