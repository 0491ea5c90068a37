version: 1
schemas:
  - name: go_to_floor
    description: Travel to a numbered floor.
    parameters:
      type: object
      properties:
        floor: {type: integer, minimum: -4, maximum: 40, description: 'Floor number, negative is below ground'}
      required: [floor]
  - name: go_to_place
    description: Travel to a named part of the building.
    parameters:
      type: object
      properties:
        place: {type: string, enum: [lobby, car_park, restaurant, gym, roof_terrace], description: Destination}
      required: [place]
  - name: control_doors
    description: Work the car's doors.
    parameters:
      type: object
      properties:
        action: {type: string, enum: [open, close, hold], description: What the doors do}
      required: [action]
  - name: call_help
    description: Ring the emergency intercom.
    parameters: {type: object, properties: {}, required: []}
  - name: get_position
    description: Read which floor the car is at.
    parameters: {type: object, properties: {}, required: []}
rules:
  lift: (lift|elevator)
values:
  floor:
    suffixes: [""]
  place:
    aliases: {lobby: [reception, foyer], car_park: [parking], restaurant: [canteen], gym: [fitness centre], roof_terrace: [rooftop]}
    outside: [pool, cinema, library, helipad, chapel, pharmacy]
tools:
  go_to_floor:
    - say:
        - (go|take me|take us) [up|down] to (floor|level) {floor}
        - (floor|level) [number] {floor}
        - "{floor} is my floor"
        - (press|push|hit|select) [floor] {floor}
        - i'm (going|headed|heading) to (floor|level) {floor}
        - i (need|want) (floor|level) {floor}
        - (stop|drop me|let me off) at (floor|level) {floor}
        - my (room|meeting|office) is on (floor|level) {floor}
        - (take me to|go to) (my|another) floor
        - "{floor} please, my arms are full"
        - whisk us to storey {floor}
        - the dentist's on {floor} so that's me
        - could you do number {floor} for me love
        - getting out at {floor}
  go_to_place:
    - say:
        - (take|bring|get) (me|us) to the {place}
        - "[the] {place}"
        - (go|head) [up|down] to the {place}
        - i'm (going|off|on my way) to the {place}
        - (whichever|the) floor (with|for) the {place}
        - (stop|let us out) at the {place}
        - i (want|need) to get to the {place}
        - can this <lift> take me to the {place}
        - take me somewhere in the building
        - i'm meeting someone in the {place}, run me there
        - "{place} for me ta"
        - any chance of a ride to the {place}
    - with: {place: car_park}
      say:
        - down to wherever the cars are kept
    - with: {place: roof_terrace}
      say:
        - all the way to the garden on the roof
  control_doors:
    - say:
        - "{action} the [<lift>] (door|doors)"
        - doors {action}
        - (work|operate) the doors
        - could you {action} these sliding things
    - with: {action: open}
      say:
        - (reopen the doors|open up)
        - let me out [of here]
        - i left my bag outside, slide them back
    - with: {action: close}
      say:
        - shut the (door|doors)
        - everyone's in so shut the doors
        - that's all of us, seal it up
    - with: {action: hold}
      say:
        - (wait|hang on) someone's coming
        - keep the doors from closing
        - there's a lady with a pram on her way, keep them apart
        - stop them shutting, we're still loading
  call_help:
    - say:
        - (call|get|ring) [for] help
        - (sound|ring|press) the (alarm|emergency bell)
        - (i'm|we're) (stuck|trapped) [in the <lift>]
        - emergency [call]
        - the <lift> (is stuck|has broken down)
        - i need (help|assistance) [in here]
        - (connect me|put me through) to (security|the operator)
        - (use|open) the [emergency] intercom
        - send someone to get us out
        - we've jammed between floors, get somebody
        - mayday, a man's collapsed in here
        - i want to speak to a human, this thing's died on us
        - sos
        - raise the duty engineer, we're going nowhere
  get_position:
    - say:
        - (what|which) floor (is this|are we on|am i on)
        - where (are we|am i) [now]
        - current (floor|level)
        - (tell me|announce|say) the (floor|level)
        - what level have we (reached|got to)
        - i've lost track of the floor
        - how (high|far up) are we
        - which floor are we passing
        - i'd like to know what floor this is
        - whereabouts in the building have we got to
        - is this the fifth or what floor is it
        - the display's blank, which storey is it
        - what number are we at
        - i'm blind, could you say where we are
unrelated:
  - (mop|sweep) floor {floor}
  - what time does the {place} (open|close)
  - give me a lift to {@city}
  - where are the stairs
  - how many people can this <lift> carry
  - change the music
  - who works on floor {floor}
  - when was the <lift> last inspected
  - open the door to my flat
  - call my wife
  - turn the fan on in here
  - is the {place} busy
  - send the goods lift to the loading bay
  - start the escalator
  - hold my coffee
  - make the <lift> go faster
  - which floor is accounts on
  - book a table in the restaurant
  - help me with my crossword
  - dim the ceiling lights
