version: 1
schemas:
  - name: select_objective
    description: Rotates the nosepiece (turret).
    parameters:
      type: object
      properties:
        magnification: {type: string, enum: [4x, 10x, 40x, 100x]}
      required: [magnification]
  - name: focus_step
    description: Z move in microns; positive is up.
    parameters:
      type: object
      properties:
        step_um: {type: number, minimum: -200, maximum: 200}
      required: [step_um]
  - name: move_stage
    parameters:
      type: object
      properties:
        direction: {type: string, enum: [left, right, north, south]}
        microns: {type: integer, minimum: 1, maximum: 5000}
      required: [direction, microns]
  - name: lamp_intensity
    parameters:
      type: object
      properties:
        percent: {type: integer, minimum: 0, maximum: 100}
      required: [percent]
  - name: shutter
    description: Fluorescence shutter.
    parameters:
      type: object
      properties:
        open: {type: boolean}
      required: [open]
  - name: capture
    description: Acquires an image.
    parameters:
      type: object
      properties:
        channels: {type: array, items: {type: string, enum: [dapi, gfp, rfp, brightfield]}, minItems: 1, maxItems: 8, uniqueItems: true}
        filename: {type: string, minLength: 1, maxLength: 40}
  - name: timelapse_start
    parameters:
      type: object
      properties:
        duration: {type: string, format: duration, description: Total length}
      required: [duration]
  - name: timelapse_progress
    parameters: {type: object, properties: {}}
values:
  magnification:
    aliases: {4x: [scanning], 10x: [low power], 40x: [high dry], 100x: [oil immersion]}
    outside: [20x, 60x, 2x]
  step_um:
    suffixes: [' microns', ' micrometres', '']
  direction:
    aliases: {north: [away], south: [towards me]}
    outside: [clockwise, diagonal]
  microns:
    suffixes: [' microns', ' micrometres']
  percent:
    suffixes: ['%', ' percent', '']
  channels:
    aliases: {dapi: [blue], gfp: [green], rfp: [red]}
    outside: [infrared, darkfield, phase]
  filename:
    samples:
      - (control|treated|mutant|liver) (slide|section|well) (one|two|b)
      - "{@word} sample"
tools:
  select_objective:
    - say:
        - (switch|change|go|swing) to [the] {magnification} [objective|lens]
        - "{magnification} (objective|lens)"
        - (put|rotate|click) in the {magnification}
        - i want to see it (at|under) {magnification}
        - (use|select) {magnification}
        - turret to {magnification}
        - give me the {magnification}
        - change the objective
        - i'm lost on this slide, flip round to {magnification}
        - "{magnification} should show the nuclei, go to it"
        - can we have a squint through the {magnification}
        - clunk the nosepiece over to {magnification}
        - mag {magnification} please
  focus_step:
    - say:
        - focus (up|down) [by] {step_um}
        - (rack|step|go) (up|down) {step_um}
        - (raise|lower) the (focus|focal plane) by {step_um}
        - z (up|down) {step_um}
        - "{step_um} (higher|lower)"
        - i need the focus {step_um} (higher|lower)
        - take the focus down by {step_um}
        - focus (up|down)
        - it's blurry, tweak the fine knob up {step_um}
        - "{step_um} down through the section"
        - can the plane of sharpness come up {step_um}
        - sink down by {step_um} to catch the membrane
        - a whisker higher in z, say {step_um}
  move_stage:
    - say:
        - (move|shift|pan|slide) [the stage] {direction} [by] {microns}
        - stage {microns} {direction}
        - "{direction} {microns}"
        - (scan|track) {microns} {direction}
        - nudge the slide {direction} by {microns}
        - i want the field {microns} further {direction}
        - move the stage {direction}
        - shift the stage by {microns}
        - the cell's half out of view, go {microns} {direction}
        - scooch the specimen {direction} {microns}
        - "{microns} {direction} and we'll be centred"
        - could we wander {direction} by {microns}
        - budge the platform over {microns} {direction}
  lamp_intensity:
    - say:
        - (lamp|illumination|LED) [to|at] {percent}
        - (set|turn|put) the (lamp|illuminator) to {percent}
        - (dim|brighten) the (field|lamp) to {percent}
        - "{percent} intensity"
        - i need {percent} illumination
        - run the source at {percent}
        - bring the lamp (up|down) to {percent}
        - adjust the lamp
        - it's dazzling me, bulb at {percent}
        - "{percent} is plenty of light for this"
        - can the backlight sit at {percent}
        - let's have the brightness on {percent} for the thick section
        - glow level {percent}
  shutter:
    - with: {open: true}
      say:
        - open the shutter
        - shutter open
        - (expose|excite) the sample
        - let the excitation through
        - i want the shutter opened
        - hit it with the uv
        - can i have the epi beam on the specimen
        - unblock the light path
    - with: {open: false}
      say:
        - (close|shut) the shutter
        - shutter (closed|shut)
        - block the (beam|excitation)
        - stop exposing the sample
        - we're bleaching it, cut the fluorescence light
        - blank off the excitation while i make notes
  capture:
    - say:
        - (capture|grab|snap|acquire) (an image|a frame|this field) [in {channels}]
        - (image|shoot) this in {channels}
        - save this view as {filename}
        - take a (micrograph|picture) called {filename}
        - "{channels} snapshot"
        - acquire {channels} and name it {filename}
        - i want an image of this
        - photograph the field
        - ooh that's a keeper, get a shot
        - one for the paper, file it under {filename}
        - "{channels} pic of what's there now"
        - can you bag a still of this
        - click off an exposure using {channels}
  timelapse_start:
    - say:
        - (start|run|begin) a time lapse for {duration}
        - time lapse {duration}
        - (image|film|follow) (it|the cells) for {duration}
        - keep acquiring for {duration}
        - i need {duration} of time lapse
        - for {duration} record a series
        - kick off a time series lasting {duration}
        - start a time lapse
        - watch them divide for {duration}
        - "{duration} of frames so i can make a movie"
        - can it keep snapping away for {duration}
        - i'm off to lunch, shoot a sequence for {duration}
        - track the growth on camera for {duration}
  timelapse_progress:
    - say:
        - how (far along|far through) is the time lapse
        - is the (time lapse|series) (done|still going)
        - how many frames (have we got|so far)
        - time lapse (status|progress)
        - when will the acquisition end
        - check on the series
        - has it finished imaging
        - how long has the time lapse got left
        - where's my movie up to
        - much more to go on the long acquisition
        - is the sequence nearly in the can
        - i'm back, how's the imaging run getting on
        - percent done on the lapse
unrelated:
  - (clean|oil) the {magnification} lens
  - (stain|mount|eject) the slide
  - count the cells
  - delete the last image
  - is the shutter open
  - email the picture to {@first_name}
  - calibrate the scale bar
  - replace the bulb
  - warm up the incubator
  - what am i looking at
  - stop the time lapse
  - measure that nucleus
  - close the window shutters
  - turn on the desk lamp
  - sharpen the last image
  - which objective is in
  - order more coverslips
  - warm the stage to body temperature
  - point the telescope at the moon
  - play back the time lapse
  - put the dust cover on
  - label the slide box
