version: 1
schemas:
  - name: start_print
    description: Print a stored model.
    parameters:
      type: object
      properties:
        file: {type: string, minLength: 1, maxLength: 60, description: Model name}
        quality: {type: string, enum: [draft, standard, fine], description: Print quality}
      required: [file]
  - name: preheat
    description: Heat the nozzle, and the bed if wanted.
    parameters:
      type: object
      properties:
        nozzle_c: {type: integer, minimum: 150, maximum: 300, description: Nozzle temperature in Celsius}
        bed_c: {type: integer, minimum: 30, maximum: 120, description: Bed temperature in Celsius}
      required: [nozzle_c]
  - name: set_z_offset
    description: Set the nozzle's height offset.
    parameters:
      type: object
      properties:
        offset_mm: {type: number, minimum: -2, maximum: 2, description: Offset in millimetres}
      required: [offset_mm]
  - name: control_job
    description: Pause, resume or abort the current print.
    parameters:
      type: object
      properties:
        action: {type: string, enum: [pause, resume, abort], description: What to do}
      required: [action]
  - name: get_progress
    description: Read the current print's progress.
    parameters: {type: object, properties: {}, required: []}
rules:
  noz: (nozzle|hotend|extruder)
  bed: (bed|build plate)
values:
  file:
    samples:
      - (phone|tablet|headphone) stand
      - calibration cube
      - (wall|shelf|motor) bracket [v2|v3]
      - cable (clip|tidy)
      - (dragon|rocket|owl) (figure|keyring)
      - "{@thing}"
  quality:
    aliases: {draft: [rough], standard: [normal], fine: [detailed]}
    outside: [ultra, glossy, extreme, photo, vase, matte]
  nozzle_c:
    suffixes: [' degrees', ""]
  bed_c:
    suffixes: [' degrees', ""]
  offset_mm:
    suffixes: [' millimetres', ' mm', ""]
tools:
  start_print:
    - say:
        - print the {file} [(in|at) {quality} quality]
        - (start|begin) printing the {file}
        - (run|load|launch) the (file|job|model) (called|named) {file}
        - "{quality} [quality] print of the {file}"
        - i (want|need) the {file} printed [on {quality}]
        - (make|build) me the {file} [in {quality} quality]
        - get the {file} going on the printer
        - the next print is the {file}
        - start (a|the) [{quality}] print
        - knock me out the {file}
        - the {file} please, {quality} is good enough
        - bed's clean so crack on with the {file}
        - can you squirt out another {file}
        - let's turn the {file} into plastic
  preheat:
    - say:
        - (heat|preheat|warm up|set) the <noz> to {nozzle_c} [with the <bed> at {bed_c}]
        - <noz> {nozzle_c} [<bed> {bed_c}]
        - <bed> {bed_c} <noz> {nozzle_c}
        - "{nozzle_c} on the <noz> [and {bed_c} on the <bed>]"
        - i (want|need) the <noz> at {nozzle_c}
        - preheat to {bed_c} for the <bed> and {nozzle_c} for the <noz>
        - (bring|get) the <noz> up to {nozzle_c}
        - this filament needs a <noz> temperature of {nozzle_c}
        - (preheat|warm up) the (printer|<noz>)
        - swapping to petg so get the tip to {nozzle_c}
        - "{nozzle_c} at the pointy end, {bed_c} on the glass"
        - can the print head be cooking at {nozzle_c}
        - toast the hot bit up to {nozzle_c}
        - the spool says {nozzle_c} so warm up for that
  set_z_offset:
    - say:
        - (set|change|adjust) the z offset to {offset_mm}
        - z offset {offset_mm}
        - "{offset_mm} (for|on) the z offset"
        - make the (z|probe|nozzle) offset {offset_mm}
        - (use|save|store) a z offset of {offset_mm}
        - i want the z offset at {offset_mm}
        - the first layer needs an offset of {offset_mm}
        - how about {offset_mm} as the z offset
        - (tweak|change) the z offset
        - it's not sticking, try {offset_mm} for the nozzle gap
        - "{offset_mm} is the magic number for first layer height trim"
        - can the squish setting be {offset_mm}
        - live z at {offset_mm} please
        - paper test gave {offset_mm}, use it as the offset
  control_job:
    - say:
        - "{action} [the|this] (print|job)"
        - "{action} printing"
        - do something (about|with) this print
        - would you {action} what you're making
    - with: {action: pause}
      say:
        - (hold|suspend) the (print|job) [for a moment]
        - put the (print|job) on hold
        - hang fire while i drop the magnets in
    - with: {action: resume}
      say:
        - (carry on|continue|keep going) with the print
        - pick the (print|job) back up
        - new spool's loaded, on you go
    - with: {action: abort}
      say:
        - (cancel|scrap|kill|abandon) (the|this) (print|job)
        - i want this print (cancelled|scrapped)
        - it's all spaghetti, give up on it
        - this one's a write off, bin it
  get_progress:
    - say:
        - how (far along|complete) is the (print|job)
        - (print|job) (progress|status)
        - what layer (are you|is it) on
        - when will the (print|part) (finish|be ready)
        - check [on] the (print|progress)
        - is (it|the print) [nearly] (done|finished)
        - tell me the percent (complete|done)
        - i'd like an update on the print
        - how much longer (will it print|on this job)
        - how's my little model coming along
        - will it be off the plate before bed
        - many layers to go
        - where have we got to with the build
        - i'm out of the room, give me a percentage
unrelated:
  - (order|buy) more (filament|resin)
  - (unclog|replace) the <noz>
  - make (my|the) bed
  - preheat the oven to {nozzle_c}
  - (design|sketch|paint) the {file}
  - (scan|fax) this page
  - who invented 3d printing
  - is (pla|abs) recyclable
  - level the <bed>
  - how much filament is on the spool
  - slice the {file}
  - print this email
  - delete the {file} from the card
  - what temperature is the <noz>
  - scale the {file} to half size
  - dry the filament
  - pause the music
  - tighten the belts
  - sand the supports off
  - turn on the enclosure light
