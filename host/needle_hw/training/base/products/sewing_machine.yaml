version: 1
schemas:
  - name: stitch_select
    parameters:
      type: object
      properties:
        stitch: {type: string, enum: [straight, zigzag, buttonhole, blind_hem, overlock]}
      required: [stitch]
  - name: stitch_length
    description: mm
    parameters:
      type: object
      properties:
        mm: {type: number, minimum: 0.5, maximum: 5}
      required: [mm]
  - name: presser_foot
    parameters:
      type: object
      properties:
        raised: {type: boolean}
      required: [raised]
  - name: tension_adjust
    description: Upper thread, relative.
    parameters:
      type: object
      properties:
        step: {type: integer, minimum: -4, maximum: 4}
      required: [step]
  - name: cut_thread
    parameters: {type: object, properties: {}}
  - name: embroider_text
    description: Monograms.
    parameters:
      type: object
      properties:
        text: {type: string, minLength: 1, maxLength: 30}
        height_mm: {type: integer, minimum: 5, maximum: 60}
      required: [text]
  - name: bobbin_level
    parameters: {type: object, properties: {}}
values:
  stitch:
    aliases: {overlock: [overcast]}
    outside: [feather, scallop, cross]
  mm:
    suffixes: [' mm', ' millimetres', '']
  step:
    suffixes: [' clicks', ' notches', '']
  text:
    samples:
      - "{@first_name}"
      - happy birthday
      - best dad
      - team captain
      - with love
  height_mm:
    suffixes: [' mm', ' millimetres']
tools:
  stitch_select:
    - say:
        - (select|use|pick|choose) [the] {stitch} stitch
        - "{stitch} [stitch]"
        - (switch|change|go) to {stitch}
        - i (want|need) a {stitch} stitch
        - set it up for {stitch}
        - put it on {stitch}
        - give me a {stitch}
        - change the stitch
        - this jersey wants {stitch} so swap to it
        - can we sew the next bit in {stitch}
        - dial round to the {stitch} pattern
    - with: {stitch: zigzag}
      say:
        - do the wiggly side to side one
    - with: {stitch: straight}
      say:
        - just a plain running line for this seam
  stitch_length:
    - say:
        - (stitch length|length) [to] {mm}
        - (set|make|put) the stitch length [to] {mm}
        - make the stitches {mm} long
        - (shorten|lengthen) the stitch to {mm}
        - i want {mm} stitches
        - sew at a length of {mm}
        - dial the length to {mm}
        - change the length
        - i'm only basting so {mm} apiece
        - "{mm} between the needle holes"
        - can each stitch measure {mm}
        - pattern says {mm} spacing, use that
        - it's puckering, try them {mm} long
  presser_foot:
    - with: {raised: true}
      say:
        - (raise|lift) the [presser] foot
        - foot up
        - (put|bring) (up;the foot)
        - i need the foot raised
        - let go of the cloth so i can pivot
        - can the little ski thing come up
        - i need to slide this quilt under, hoist the foot
    - with: {raised: false}
      say:
        - (lower|drop) the [presser] foot
        - foot down
        - (put|bring) (down;the foot)
        - clamp the fabric
        - it's lined up, grip it
        - shoe down on the denim
  tension_adjust:
    - say:
        - tension (up|down) [by] {step}
        - (increase|decrease|raise|lower) the tension by {step}
        - "{step} (more|less) tension"
        - (turn|take) the tension (up|down) {step}
        - i need the tension {step} (higher|lower)
        - (add|take off) {step} of tension
        - reduce the top tension by {step}
        - (more|less) tension
        - it's looping underneath, {step} tighter
        - top thread keeps snapping so go {step} looser
        - can the pull on the cotton come down {step}
        - crank the upper dial up {step}
        - "{step} less drag on the thread please"
  cut_thread:
    - say:
        - (cut|snip|trim|clip) the (thread|threads)
        - thread (cut|cutter)
        - (use|fire) the (cutter|scissors)
        - (cut|snip) it off
        - trim the tails
        - i want the thread cut
        - chop the ends
        - finish with a thread cut
        - seam's done, nip the cotton
        - free my work from the strings
        - can you lop those ends
        - snippety snip
        - that's the end of the row so sever it
  embroider_text:
    - say:
        - (embroider|monogram|stitch out) {text}
        - (sew|write) the (name|words) {text}
        - embroider {text} {height_mm} high
        - put {text} on it in thread
        - lettering {text}
        - i want {text} embroidered [at {height_mm}]
        - do {height_mm} letters saying {text}
        - embroider a name
        - it's a gift, so stitch {text} across the front
        - "{text} in fancy needlework please"
        - can the towel say {text}
        - personalise this with {text}, {height_mm} tall
        - spell out {text} on the pocket
  bobbin_level:
    - say:
        - how much (bobbin|bobbin thread) is left
        - is the bobbin (low|empty|nearly out)
        - bobbin (check|level)
        - (check|look at) the bobbin
        - have i got enough bobbin thread
        - am i about to run out underneath
        - what's left on the bobbin
        - do i need a new bobbin
        - will the bottom spool last this hem
        - how's the lower thread holding out
        - much cotton on the little reel underneath
        - long seam coming, am i playing bobbin chicken
        - under thread supply
unrelated:
  - (wind|change) the bobbin
  - thread the needle
  - unpick that seam
  - (iron|cut|pin) the fabric
  - (raise|lower) the needle
  - order more thread
  - hem my trousers
  - turn on the work light
  - is the foot down
  - oil the machine
  - cut out the sleeve pattern
  - change to a denim needle
  - sew more slowly
  - what's the tension set to
  - embroider a picture of a rose
  - how much fabric do i need for a skirt
  - drop the feed dogs
  - clean the lint out
  - measure my foot
  - how much is left on the top spool
  - knit me a scarf
  - sharpen my scissors
