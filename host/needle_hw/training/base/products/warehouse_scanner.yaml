version: 1
schemas:
  - name: record_count
    description: Record a counted quantity of an item.
    parameters:
      type: object
      properties:
        item: {type: string, minLength: 1, maxLength: 60, description: Item name}
        quantity: {type: integer, minimum: 0, maximum: 9999, description: Units counted}
      required: [item, quantity]
  - name: find_item
    description: Look up where an item is stored.
    parameters:
      type: object
      properties:
        item: {type: string, minLength: 1, maxLength: 60, description: Item name}
      required: [item]
  - name: move_pallet
    description: Book a pallet into an area.
    parameters:
      type: object
      properties:
        pallet: {type: integer, minimum: 1, maximum: 9999, description: Pallet number}
        area: {type: string, enum: [receiving, dispatch, quarantine, mezzanine, returns], description: Destination area}
      required: [pallet, area]
  - name: report_problem
    description: Flag the item last scanned.
    parameters:
      type: object
      properties:
        problem: {type: string, enum: [damaged, expired, mislabelled, leaking], description: What is wrong}
        note: {type: string, minLength: 1, maxLength: 100, description: Extra remark}
      required: [problem]
  - name: next_pick
    description: Read the next line of the pick list.
    parameters: {type: object, properties: {}, required: []}
rules:
  u: (units|pieces|items)
values:
  item:
    samples:
      - "{@product}"
      - (hex|carriage|anchor) bolts
      - (packing|masking|duct) tape
      - (nitrile|work) gloves
      - (cable ties|bubble wrap|printer paper|safety goggles)
  quantity:
    suffixes: [""]
  pallet:
    suffixes: [""]
  area:
    aliases: {receiving: [goods in], dispatch: [shipping]}
    outside: [canteen, car park, roof, reception, basement, showroom]
  problem:
    aliases: {damaged: [broken, crushed], expired: [out of date], mislabelled: [wrongly labelled]}
    outside: [stolen, overpriced, counterfeit, recalled, dusty, heavy]
  note:
    samples:
      - (corner|lid|seal) is (torn|split|dented)
      - found (on the floor|behind the rack)
      - (supervisor|driver) has been told
      - whole (case|batch) affected
tools:
  record_count:
    - say:
        - (record|log|enter) {quantity} <u> of {item}
        - (set|update) the (count|stock) (of|for) {item} to {quantity}
        - "{item} (count|quantity) {quantity}"
        - "{quantity} <u> of {item} (counted|on the shelf)"
        - i (counted|make it|found) {quantity} <u> of {item}
        - (put|mark) down {quantity} for {item}
        - (there are|we have) {quantity} <u> of {item} here
        - count for {item} is {quantity}
        - (record|log) a count for {item}
        - (log|enter) {quantity} <u>
        - just tallied the {item} and got {quantity}
        - "{quantity} is what's really there for {item}"
        - stocktake figure on {item} comes to {quantity}
        - can the system show {quantity} of the {item}
        - shelf's holding {quantity} {item} by my reckoning
  find_item:
    - say:
        - where (do we keep|can i find|do we store) the {item}
        - (find|locate|look up) the {item}
        - (location|bin) (of|for) {item}
        - "{item} location"
        - which (aisle|bin|rack) (has|holds) the {item}
        - i'm looking for the {item}
        - (take|point|direct) me to the {item}
        - i need the (bin|shelf) number for {item}
        - (find|locate) an item
        - where on earth have they stashed the {item}
        - "{item}, whereabouts"
        - i've been up and down and need the spot for {item}
        - what slot does the {item} live in
        - first day here, steer me to the {item}
  move_pallet:
    - say:
        - (move|transfer|send|book) pallet [number] {pallet} to {area}
        - pallet {pallet} (to|into) {area}
        - "{area} for pallet {pallet}"
        - pallet {pallet} (goes|is going|belongs) (in|into) {area}
        - i'm (taking|moving) pallet {pallet} to {area}
        - (reassign|relocate) skid {pallet} to {area}
        - i want pallet {pallet} in {area}
        - (log|show) pallet {pallet} as moved to {area}
        - (move|transfer) pallet {pallet}
        - (send|move) a pallet to {area}
        - just dumped {pallet} over in {area}
        - "{area} is the new home for skid {pallet}"
        - can load number {pallet} be shown in {area}
        - forking {pallet} across to {area} now
        - shunt stack {pallet} into {area}, it's blocking the aisle
  report_problem:
    - say:
        - (flag|mark|report|log) (this|it|this item) as {problem} [with the note {note}]
        - this (one|box|case) is {problem}
        - "{problem} (item|stock|goods) [note {note}]"
        - i've got a carton here that's {problem}
        - (raise|file) a report for {problem} (stock|goods) [saying {note}]
        - the last scan was {problem}
        - i want this (flagged|marked) {problem}
        - (comment|note) {note} status {problem}
        - (report|flag) a problem
        - can the office be told this is {problem}, add {note}
    - with: {problem: leaking}
      say:
        - this drum's dripping all over my boots
    - with: {problem: damaged}
      say:
        - someone's put a fork through this one
    - with: {problem: expired}
      say:
        - what i just zapped is past its use by
    - with: {problem: mislabelled}
      say:
        - sticker on this says one thing and it's another inside
  next_pick:
    - say:
        - next (pick|item|line)
        - what's (next|my next pick)
        - (give|read|show) me the next (pick|line|task)
        - where (to|do i go) next
        - (i'm ready|ready) for the next (one|pick)
        - (move|go) on to the next (pick|line)
        - what (do|should) i pick now
        - i need another pick
        - continue [with] the pick list
        - got that one, hit me again
        - what else does the order need
        - done, keep them coming
        - send me to my following grab
        - trolley's got room, what now
unrelated:
  - when is my (break|shift over)
  - (charge|fetch) the forklift
  - how much does {@product} cost
  - clock me (in|out)
  - who left pallet {pallet} here
  - (sweep|lock up) {area}
  - count to (ten|twenty)
  - open the loading bay door
  - reorder the {item}
  - shrink wrap pallet {pallet}
  - how heavy is pallet {pallet}
  - print a new barcode
  - who supplies the {item}
  - how many picks have i done today
  - pair the scanner with my headset
  - when is the lorry due
  - turn the lights on in {area}
  - scrap pallet {pallet}
  - undo my last count
  - pick a radio station
