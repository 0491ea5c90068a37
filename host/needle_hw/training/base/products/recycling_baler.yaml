version: 1
schemas:
  - name: compact
    description: Runs the ram.
    parameters: {type: object, properties: {}}
  - name: eject_bale
    parameters: {type: object, properties: {}}
  - name: fill_level
    parameters: {type: object, properties: {}}
  - name: log_bale
    parameters:
      type: object
      properties:
        material: {type: string, enum: [cardboard, plastic, cans, paper]}
        kg: {type: integer, minimum: 20, maximum: 800}
      required: [material, kg]
  - name: book_pickup
    parameters:
      type: object
      properties:
        date: {type: string, format: date}
        bales: {type: integer, minimum: 1, maximum: 30}
      required: [date]
values:
  material:
    aliases: {cardboard: [card, OCC], plastic: [film], cans: [aluminium]}
    outside: [glass, wood, food waste, tyres]
  kg:
    suffixes: [' kilos', ' kg']
  bales:
    suffixes: [' bales']
tools:
  compact:
    - say:
        - (run|start|cycle) the (baler|compactor|press|ram)
        - (crush|squash|compact|flatten) (it|the cardboard|this load)
        - (do|run) a (press|compaction) cycle
        - ram down
        - press it
        - i need this lot crushed
        - give it a squeeze
        - pack it down
        - it's heaped up in there, mash it
        - hands are clear, bring the plate down
        - can you smoosh these boxes
        - scrunch the lot so i can fit more in
        - one stroke of the crusher please
  eject_bale:
    - say:
        - (eject|kick out|tip out|discharge) the bale
        - (push|get|pop) the bale out
        - bale out
        - (release|unload) the finished bale
        - run the ejector
        - i want the bale ejected
        - turn the bale out
        - dump the bale on the pallet
        - wires are tied, boot it out
        - that block's finished so spit it onto the floor
        - can you turf the bundle out
        - pallet's in place, let her roll
        - out with the cube
  fill_level:
    - say:
        - how full is the (baler|chamber|compactor)
        - is the bale (ready|done|full)
        - (fill|chamber) level
        - is there room for more
        - how much more will it take
        - what's the chamber at
        - check the bale size
        - does it need tying off
        - will these last few boxes fit
        - how close are we to a whole block
        - is the crusher stuffed yet
        - capacity left in there
        - tell me how packed it's getting
  log_bale:
    - say:
        - (log|record|book) a {material} bale (of|at|weighing) {kg}
        - i (made|baled|tied off) {kg} of {material}
        - "{material} {kg}"
        - that {material} bale (weighed|came to) {kg}
        - put down {kg} of {material}
        - add {kg} to the {material} total
        - bale of {material} {kg} done
        - log a {material} bale
        - scales say {kg} for that block of {material}
        - another {material} bundle for the tally, {kg}
        - "{kg}, {material}, write it up"
        - can the waste sheet show {kg} of {material}
        - just strapped up a {material} cube at {kg}
  book_pickup:
    - say:
        - (book|arrange|schedule|order) a (pickup|collection) (for|on) {date}
        - have {bales} collected on {date}
        - collection {date}
        - get the (recycler|lorry|truck) in on {date} [for {bales}]
        - i need {bales} taken away on {date}
        - on {date} send the wagon
        - ask for an uplift on {date}
        - book a collection
        - yard's chocker, get them fetched on {date}
        - "{date} works for the waste people to come"
        - can somebody haul off {bales} on {date}
        - line up the scrap man for {date}
        - we want shot of {bales} on {date}
unrelated:
  - cancel the collection
  - (thread|order) baling wire
  - empty the general waste
  - bypass the door switch
  - what's {material} worth
  - uncrush that box
  - top up the hydraulic oil
  - sweep the yard
  - fetch the pallet truck
  - shred these documents
  - how many bales did we make this month
  - when is the next collection
  - bale the hay in the top field
  - how full is the skip
  - eject the usb stick
  - tie off the bale
  - sort the {material} from the rubbish
  - grease the ram
  - print a label for the bale
  - invoice the recycler
  - move the bales under cover
  - open the loading door
