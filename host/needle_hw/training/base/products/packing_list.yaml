version: 1
schemas:
  - name: add_to_list
    description: Adds things to the packing list.
    parameters:
      type: object
      properties:
        things: {type: array, items: {type: string, minLength: 1, maxLength: 40}, minItems: 1, maxItems: 8}
      required: [things]
  - name: remove_from_list
    description: Deletes things from the list.
    parameters:
      type: object
      properties:
        things: {type: array, items: {type: string, minLength: 1, maxLength: 40}, minItems: 1, maxItems: 8}
      required: [things]
  - name: read_list
    parameters: {type: object, properties: {}}
  - name: set_departure
    description: Day of travel.
    parameters:
      type: object
      properties:
        date: {type: string, format: date}
      required: [date]
values:
  things:
    samples:
      - "{@thing}"
      - passport
      - sun cream
      - flip flops
      - charger
      - swimming trunks
      - adapter
      - rain jacket
      - goggles
tools:
  add_to_list:
    - say:
        - (add|append) {things} [to the list]
        - (put|stick|pop) {things} on the [packing] list
        - (write|jot|note) down {things}
        - i need {things} on the list
        - list needs {things}
        - include {things}
        - throw {things} onto my list
        - add something to the list
        - ooh we'll want {things} too
        - "{things} had better come with us"
        - make sure i remember to bring {things}
        - can {things} go on the holiday checklist
        - one more for the suitcase, {things}
  remove_from_list:
    - say:
        - take {things} off [the list]
        - (remove|delete|drop) {things} [from the list]
        - (cross|strike|scratch|rub) out {things}
        - get rid of {things}
        - take off {things}
        - i want {things} off my list
        - (scrap|ditch|lose) the {things}
        - take something off the list
        - the hotel has {things} so scrub that
        - "{things} can stay at home after all"
        - on second thoughts i'll travel without {things}
        - could you knock {things} off the checklist
        - bag's too heavy, axe {things}
  read_list:
    - say:
        - what's on (my|the) [packing] list
        - read (out|back|me) the list
        - what (have i|do i still have) to pack
        - (show|display) [me] the list
        - how many things are on the list
        - run through the list
        - is there anything left to pack
        - let me hear the list
        - remind me what's meant to go in the case
        - rattle off everything we're bringing
        - what am i taking again
        - suitcase is open, call them out to me
        - the checklist so far please
  set_departure:
    - say:
        - (i'm|we're) (leaving|flying|travelling) on {date}
        - (set|change|move) the departure to {date}
        - departure {date}
        - the trip starts on {date}
        - put down {date} as the travel day
        - make the leaving date {date}
        - we set off on {date}
        - change the departure date
        - wheels up on {date}
        - "{date} is the big day we head off"
        - they moved our flight so it's {date} we go
        - can you note that we hit the road on {date}
        - holiday kicks off on {date}
unrelated:
  - (buy|order) {things}
  - weigh my suitcase
  - (email|print|share) the list
  - book a flight for {date}
  - where did i put the {things}
  - sort the list alphabetically
  - check me in
  - lock my suitcase
  - bring back the list i deleted
  - renew my passport
  - how heavy can my hand luggage be
  - book a taxi to the airport
  - what's the weather like in {@city}
  - wash the {things}
  - rename the list
  - when does my flight land
  - how many days until we leave
  - track my lost luggage
  - get me travel insurance
  - make a copy of the list for {@first_name}
  - can i take {things} through security
  - what's on my calendar
