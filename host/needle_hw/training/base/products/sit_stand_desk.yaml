version: 1
schemas:
  - name: set_height
    description: Absolute height.
    parameters:
      type: object
      properties:
        cm: {type: integer, minimum: 62, maximum: 128}
      required: [cm]
  - name: move_by
    description: Relative; negative lowers.
    parameters:
      type: object
      properties:
        delta_cm: {type: integer, minimum: -30, maximum: 30}
      required: [delta_cm]
  - name: go_preset
    parameters:
      type: object
      properties:
        preset: {type: string, enum: [sit, stand, perch]}
      required: [preset]
  - name: stand_later
    description: Rises after a delay.
    parameters:
      type: object
      properties:
        delay_minutes: {type: integer, minimum: 1, maximum: 180}
      required: [delay_minutes]
  - name: get_height
    parameters: {type: object, properties: {}}
values:
  cm:
    suffixes: [' centimetres', ' cm', '']
  delta_cm:
    suffixes: [' centimetres', ' cm', '']
  preset:
    aliases: {sit: [sitting, seated], stand: [standing], perch: [stool]}
    outside: [kneeling, treadmill, lying]
tools:
  set_height:
    - say:
        - (set|put|take|bring) the desk to {cm}
        - desk (at|to) {cm}
        - (raise|lower) (it|the desk) to {cm}
        - height {cm}
        - go to {cm}
        - i want the (top|table) at {cm}
        - make it {cm} high
        - set the height
        - physio says {cm} so go there
        - "{cm} off the floor please"
        - can my work surface sit at {cm}
        - get the tabletop level with {cm}
        - i type best at {cm}, make it so
  move_by:
    - say:
        - (raise|lift|lower|drop) (it|the desk) [by] {delta_cm}
        - (up|down) {delta_cm}
        - desk (up|down) [by] {delta_cm}
        - "{delta_cm} (higher|lower)"
        - (nudge|bring|take) it (up|down) {delta_cm}
        - i need it {delta_cm} (higher|lower)
        - (go|come) (up|down) by {delta_cm}
        - move it (up|down)
        - my wrists hurt, {delta_cm} lower
        - hoick it up {delta_cm}
        - could the tabletop sink down by {delta_cm}
        - my knees are hitting it so give me {delta_cm} more
        - a smidge higher, like {delta_cm}
  go_preset:
    - say:
        - "{preset} (position|height|mode)"
        - (go|move|switch) to [my] {preset} (height|position)
        - (recall|use) the {preset} preset
        - desk to {preset}
        - put it in {preset} mode
        - go to a preset
        - can i have my usual {preset} setup
        - back to the saved {preset} spot
    - with: {preset: stand}
      say:
        - i want to stand [up]
        - let me work on my feet
        - time to get off my backside
    - with: {preset: sit}
      say:
        - i want to sit [down]
        - let me work sitting down
        - my legs are tired, chair height please
    - with: {preset: perch}
      say:
        - i'm grabbing the tall stool, match it
  stand_later:
    - say:
        - (stand me up|get me standing) in {delay_minutes}
        - (raise|lift) the desk in {delay_minutes}
        - in {delay_minutes} go to standing
        - standing in {delay_minutes}
        - i want to be on my feet in {delay_minutes}
        - after {delay_minutes} bring the desk up
        - make me stand in {delay_minutes}
        - schedule a stand
        - i slouch, so force me upright in {delay_minutes}
        - "{delay_minutes} from now it should rise"
        - can the table come up by itself in {delay_minutes}
        - in {delay_minutes} would you get me off my chair
        - next spell on my feet in {delay_minutes}
  get_height:
    - say:
        - how (high|tall|low) is the desk
        - what's the (desk|height) at
        - current height
        - (read|tell me) the height
        - what height am i on
        - is the desk all the way (up|down)
        - check the desk height
        - how far up is it
        - this feels right, what number is it on
        - how many centimetres off the ground are we
        - tabletop elevation
        - i want to write down where the desk is, read it out
        - whereabouts is it set at the moment
unrelated:
  - (raise|lower) my (chair|monitor)
  - tilt the desktop
  - lower the desk in {delay_minutes}
  - turn on the desk lamp
  - (lock|open) the drawer
  - how long have i stood today
  - save this as a preset
  - charge my phone
  - tidy my desk
  - book a hot desk
  - how tall am i
  - raise the blinds
  - call the help desk
  - lower the keyboard tray
  - lock the desk controls
  - start the walking pad
  - cancel the standing reminder
  - how much weight can the desk hold
  - move the desk nearer the window
  - change my desktop wallpaper
  - how wide is the desk
  - order a standing mat
