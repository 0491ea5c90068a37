version: 1
schemas:
  - name: take_photo
    description: Take a still picture.
    parameters:
      type: object
      properties:
        delay_seconds: {type: integer, minimum: 2, maximum: 60, description: Self-timer delay}
      required: []
  - name: set_exposure
    description: Set the aperture, and the ISO with it if wanted.
    parameters:
      type: object
      properties:
        aperture: {type: number, minimum: 1.4, maximum: 22, description: Aperture as an f-number}
        iso: {type: integer, minimum: 100, maximum: 12800, description: Sensor sensitivity}
      required: [aperture]
  - name: set_compensation
    description: Set exposure compensation.
    parameters:
      type: object
      properties:
        ev: {type: number, minimum: -3, maximum: 3, description: Compensation in stops}
      required: [ev]
  - name: set_white_balance
    description: Choose a white balance preset.
    parameters:
      type: object
      properties:
        preset: {type: string, enum: [daylight, cloudy, shade, tungsten, fluorescent, auto], description: Lighting preset}
      required: [preset]
rules:
  pic: (photo|picture|shot)
values:
  delay_seconds:
    suffixes: [' seconds']
  aperture:
    suffixes: [""]
  iso:
    suffixes: [""]
  ev:
    suffixes: [' stops', ' ev', ""]
  preset:
    aliases: {daylight: [sunny], cloudy: [overcast], tungsten: [incandescent], auto: [automatic]}
    outside: [underwater, candle, neon, moonlight, sunset, sodium]
tools:
  take_photo:
    - say:
        - (take|snap|shoot|grab) a <pic> [in {delay_seconds}]
        - (fire|release|trip) the shutter
        - in {delay_seconds} (take|get) the <pic>
        - <pic> (now|in {delay_seconds})
        - i want a <pic> of (this|us)
        - (capture|photograph) (this|that)
        - count down {delay_seconds} to the <pic>
        - self timer <pic> after {delay_seconds}
        - (get|capture) a quick <pic>
        - everybody say cheese
        - quick before it flies off, get that
        - give me {delay_seconds} to run round and then click
        - one for the album please
        - can you bag this frame in {delay_seconds}
  set_exposure:
    - say:
        - (set|change|put) the (aperture|f stop) to {aperture} [(at|with) iso {iso}]
        - f {aperture} [[at] iso {iso}]
        - iso {iso} (at f|aperture) {aperture}
        - (stop down|open up) to f {aperture}
        - i want f {aperture} [(with|at) {iso} iso]
        - (use|dial in) an aperture of {aperture} [with the iso at {iso}]
        - "{iso} iso with the lens at f {aperture}"
        - the aperture should be {aperture}
        - (change|adjust|widen) the aperture
        - I want the background mushy so go f {aperture}
        - iris to {aperture}
        - f {aperture} and {iso} on the film speed should nail it
        - could the lens opening be {aperture}
        - it's gloomy, sensitivity {iso}, wide as f {aperture}
  set_compensation:
    - say:
        - (set|change|put) [the] [exposure] compensation to {ev}
        - exposure (comp|compensation|bias) {ev}
        - "{ev} [of] [exposure] compensation"
        - dial in {ev} of compensation
        - i (want|need) the compensation at {ev}
        - (bias|offset) the (exposure|meter) to {ev}
        - this scene needs a compensation of {ev}
        - (change|adjust) the exposure compensation
        - the snow's fooling the meter so comp it {ev}
        - "{ev} on the plus minus dial"
        - EV wheel needs to read {ev}
        - can we fudge the metering to {ev}
        - park the brightness bias at {ev}
  set_white_balance:
    - say:
        - (set|switch|change) [the] white balance to {preset}
        - "{preset} white balance"
        - white balance [on] {preset}
        - (use|pick|select) the {preset} (preset|colour balance)
        - balance the colours (for|using) {preset}
        - i want the white balance on {preset}
        - go with {preset} for white balance
        - can the white balance be {preset}
        - (fix|change) the white balance
        - skin looks weird, try the {preset} colour setting
        - WB {preset}
    - with: {preset: tungsten}
      say:
        - we're under old light bulbs so fix the orange cast
    - with: {preset: fluorescent}
      say:
        - correct the colours for these strip lights
    - with: {preset: auto}
      say:
        - let the camera sort out the colour cast itself
unrelated:
  - (print|email|delete) (that|the last) <pic>
  - clean the (lens|sensor)
  - what does iso stand for
  - is it going to be (cloudy|sunny) tomorrow
  - (start|stop) recording video
  - how much is a new (tripod|lens)
  - what's my bank balance
  - who took this <pic>
  - take a screenshot on my phone
  - pop the flash up
  - zoom in on the church
  - close the window shutters
  - crop my ex out of this picture
  - level the tripod
  - format the memory card
  - show me the doorbell camera
  - claim compensation for the late train
  - focus on her eyes
  - hang that photo in the hall
  - how many shots are left on the card
