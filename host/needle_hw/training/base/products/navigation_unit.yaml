version: 1
schemas:
  - name: navigate
    description: Plan a route and start guidance.
    parameters:
      type: object
      properties:
        destination: {type: string, minLength: 1, maxLength: 80, description: Where to go}
        via: {type: string, minLength: 1, maxLength: 60, description: A place to pass through}
      required: [destination]
  - name: avoid_roads
    description: Keep kinds of road out of the route.
    parameters:
      type: object
      properties:
        features: {type: array, items: {type: string, enum: [tolls, motorways, ferries, tunnels, unpaved_roads]}, minItems: 1, maxItems: 5, uniqueItems: true, description: What to avoid}
      required: [features]
  - name: find_nearby
    description: List places of one kind close by.
    parameters:
      type: object
      properties:
        category: {type: string, enum: [petrol_station, car_park, restaurant, hospital, cash_machine, hotel], description: Kind of place}
        radius_km: {type: number, minimum: 0.5, maximum: 50, description: Search radius in kilometres}
      required: [category]
  - name: get_arrival
    description: Read the time and distance left.
    parameters: {type: object, properties: {}, required: []}
  - name: cancel_route
    description: End guidance.
    parameters: {type: object, properties: {}, required: []}
rules:
  nav: (navigation|guidance|directions)
values:
  destination:
    samples:
      - "{@place}"
      - "{@city}"
      - "{@business}"
      - (12|48|210) (Mill|Station|Oak|Harbour) (Road|Street|Lane)
  via:
    samples:
      - "{@city}"
  features:
    aliases: {tolls: [toll roads], motorways: [highways, freeways], unpaved_roads: [dirt roads]}
    outside: [roundabouts, bridges, hills, cyclists, speed bumps, traffic lights]
  category:
    aliases: {petrol_station: [gas station], car_park: [parking lot], cash_machine: [cashpoint]}
    outside: [zoo, florist, casino, beach, museum, barber]
  radius_km:
    suffixes: [' kilometres', ' km']
tools:
  navigate:
    - say:
        - (navigate|drive|take me|get me|guide me) to {destination} [(via|through) {via}]
        - (directions|route) to {destination} [via {via}]
        - (set|plot|plan) a (course|route) (to|for) {destination} [by way of {via}]
        - how do i get to {destination}
        - i (want|need|have) to (go|get) to {destination}
        - let's (go|head) to {destination} [through {via}]
        - go (via|through) {via} to {destination}
        - "{destination} is (the destination|where we're going)"
        - (start navigating|plan a route) [via {via}]
        - we're due at {destination}, lead the way
        - "{destination} please driver"
        - what's the best way over to {destination}
        - point the car at {destination}, swinging past {via}
        - i'm lost, talk me to {destination}
  avoid_roads:
    - say:
        - (avoid|skip|exclude) {features}
        - (stay|keep) (away from|clear of) {features}
        - (find|give me) a (route|way) (avoiding|that avoids) {features}
        - "{features} (excluded|on the avoid list)"
        - i'd rather (avoid|steer clear of) {features}
        - (route|go) around {features}
        - (leave|take) {features} out of the route
        - can we dodge {features}
        - (set|change) what to avoid
        - i hate {features} so keep me off them
        - "{features} are best given a miss with this trailer, replan"
        - can we do this trip without {features}
        - give {features} a wide berth
        - spare me the {features}
  find_nearby:
    - say:
        - (find|show me|look for) a {category} (nearby|within {radius_km})
        - (nearest|closest) {category}
        - where's the (nearest|closest) {category}
        - is there a {category} (around here|near me|within {radius_km})
        - i need a {category} [close by]
        - within {radius_km} (find|search for) a {category}
        - search {radius_km} around for a {category}
        - (find|show) something (nearby|within {radius_km})
        - sniff out a {category} inside {radius_km}
        - any sign of a {category} in these parts
    - with: {category: petrol_station}
      say:
        - i'm (low on|running out of) (fuel|petrol|gas)
    - with: {category: restaurant}
      say:
        - we're starving, anywhere to eat round here
    - with: {category: cash_machine}
      say:
        - where can i get some notes out
    - with: {category: hotel}
      say:
        - i need a bed for the night somewhere close
  get_arrival:
    - say:
        - when (will|do) (we|i) (arrive|get there)
        - (what's|tell me) (the|our|my) (eta|arrival time)
        - how (much longer|much further|far to go)
        - are we [nearly] there yet
        - (eta|arrival time|distance remaining)
        - how many (miles|kilometres|minutes) are left
        - (check|show) the time to destination
        - i want to know when we'll arrive
        - is it [still] a long way
        - the kids want to know how long till we're there
        - what time do you reckon we'll roll in
        - much of this drive left
        - am i going to be there by six
        - miles to go
  cancel_route:
    - say:
        - (cancel|end|stop|quit) [the] <nav>
        - (clear|delete|drop|cancel) the (route|destination)
        - <nav> off
        - (turn|switch) off the <nav>
        - i know the way from here
        - stop (navigating|guiding me)
        - i'm done with the <nav>
        - (exit|leave) navigation mode
        - we can manage from here so end the route
        - i recognise this bit, you can stop telling me where to turn
        - trip's off, forget where we were going
        - enough with the sat nav
        - can you bin this journey
        - we've pulled up already so knock the directions on the head
unrelated:
  - what's the weather in {@city}
  - book a table at {@business}
  - (pay|dispute) the toll
  - update the maps
  - how many people live in {@city}
  - i went to {@city} last year
  - (call|review) the {category}
  - how fast am i going
  - zoom in on the map
  - save {destination} as a favourite
  - how much is petrol round here
  - make the voice louder
  - book a ferry crossing
  - share my location with {@first_name}
  - when does the next train arrive
  - cancel my hotel booking
  - report a pothole
  - where did i leave the car
  - switch the map to night colours
  - what's the speed limit on this road
