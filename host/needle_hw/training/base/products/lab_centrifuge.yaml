version: 1
schemas:
  - name: startRun
    description: Begins a spin.
    parameters:
      type: object
      properties:
        rpm: {type: integer, minimum: 500, maximum: 15000}
        minutes: {type: integer, minimum: 0, maximum: 99}
        seconds: {type: integer, minimum: 0, maximum: 59}
      required: [rpm]
  - name: abortRun
    description: Stops the rotor.
    parameters: {type: object, properties: {}}
  - name: setChamberTemp
    parameters:
      type: object
      properties:
        celsius: {type: integer, minimum: -10, maximum: 40}
      required: [celsius]
  - name: setLidLock
    description: '`true` latches the lid.'
    parameters:
      type: object
      properties:
        locked: {type: boolean}
      required: [locked]
  - name: getRemaining
    description: Time left in the run.
    parameters: {type: object, properties: {}}
values:
  rpm:
    suffixes: [' rpm', ' revs']
  celsius:
    suffixes: [' degrees', ' celsius', '']
tools:
  startRun:
    - say:
        - (spin|centrifuge|run) [the tubes|the samples] at {rpm} [for {minutes}]
        - "{rpm} for {minutes}"
        - (spin|pellet) (them|these|the cells) down at {rpm}
        - for {minutes} spin at {rpm}
        - give (it|them) {minutes} at {rpm}
        - i need a spin at {rpm}
        - start a run at {rpm} [for {minutes}]
        - spin [them] for {minutes}
        - whizz these eppendorfs round at {rpm}
        - protocol calls for {rpm} for {minutes}, off you go
        - tubes are balanced so let her rip at {rpm}
        - "{rpm} should bring the pellet down, go"
        - can the lysate have {minutes} at {rpm}
  abortRun:
    - say:
        - (stop|abort|halt|cancel) the (spin|run|rotor)
        - brake the rotor
        - (kill|end) this run
        - stop spinning
        - bring it to a (stop|standstill)
        - i need the centrifuge stopped
        - cut the spin short
        - rotor stop
        - it's rattling like mad, shut it down
        - whoa i forgot the balance tube, stop
        - bail out of this spin
        - wind the fuge down right now
        - that's enough whirling, i need my samples
  setChamberTemp:
    - say:
        - (cool|chill|precool|warm) the (chamber|rotor) to {celsius}
        - chamber [to] {celsius}
        - (set|put) the temp (to|at) {celsius}
        - (hold|keep) the samples at {celsius}
        - i want the bowl at {celsius}
        - bring the temperature down to {celsius}
        - refrigerate to {celsius}
        - set the chamber temperature
        - rna's going in so get it to {celsius} inside
        - "{celsius} in the drum please"
        - can the fuge be sitting at {celsius}
        - these proteins like {celsius}, make it so
        - dial the cooling to {celsius}
  setLidLock:
    - with: {locked: true}
      say:
        - (lock|latch|secure) the lid
        - lid locked
        - engage the lid (lock|latch)
        - lock the cover down
        - batten down the top
        - all loaded, click the hood shut tight
    - with: {locked: false}
      say:
        - (unlock|unlatch|release|pop) the lid
        - lid unlocked
        - disengage the lid lock
        - i need the cover unlocked
        - let me get at my tubes
        - the catch needs undoing, my hands are full
        - free the cover would you
  getRemaining:
    - say:
        - how (long|much time) is left
        - when (does|will) the (spin|run) (end|finish)
        - is it (done|still spinning)
        - time remaining
        - how much longer [on the spin]
        - check the countdown
        - has the run finished
        - tell me what's left on the clock
        - have i got time for a coffee before it stops
        - how many more minutes of whirring
        - eta on my pellets
        - is this thing anywhere near finished
        - what's still to go on this one
unrelated:
  - (balance|swap|autoclave) the rotor
  - vortex the tubes
  - set the water bath to {celsius}
  - is the lid locked
  - label the samples
  - book the centrifuge
  - pipette off the supernatant
  - start the (shaker|PCR)
  - export the run log
  - unlock the freezer
  - convert {rpm} to g force
  - spin up the magnetic stirrer
  - wipe out the buckets
  - what speed is it going at
  - how cold is the chamber
  - lock the chemical cupboard
  - thaw my samples
  - how long is left on the autoclave
  - order more falcon tubes
  - who used the centrifuge last
  - save this as a programme
  - tighten the rotor nut
