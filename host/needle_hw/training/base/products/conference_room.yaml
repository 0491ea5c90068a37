version: 1
schemas:
  - name: book_room
    description: Reserve the room.
    parameters:
      type: object
      properties:
        title: {type: string, minLength: 1, maxLength: 80, description: Meeting name}
        start_time_human: {type: string, minLength: 1, maxLength: 60, description: 'When it starts, as said'}
      required: [title, start_time_human]
  - name: extend_booking
    description: Lengthen the current booking.
    parameters:
      type: object
      properties:
        minutes: {type: integer, minimum: 5, maximum: 120, description: Time to add}
      required: [minutes]
  - name: set_microphones
    description: Mute or unmute the room.
    parameters:
      type: object
      properties:
        muted: {type: boolean, description: True to mute}
      required: [muted]
  - name: route_video
    description: Show a source on a display.
    parameters:
      type: object
      properties:
        source: {type: string, enum: [laptop, room_pc, document_camera, video_call], description: What to show}
        display: {type: string, enum: [projector, left_screen, right_screen], description: Where to show it}
      required: [source, display]
  - name: get_next_booking
    description: Read who has the room next.
    parameters: {type: object, properties: {}, required: []}
rules:
  room: (room|meeting room|space)
  mic: (mic|mics|microphones)
values:
  title:
    samples:
      - "{@event}"
      - (budget|design|sprint|quarterly) (review|planning)
      - (sales|team|board) (meeting|catch up)
  start_time_human:
    samples:
      - "{@time}"
  minutes:
    suffixes: [' minutes', ' mins']
  source:
    aliases: {room_pc: [desktop], document_camera: [visualiser]}
    outside: [phone, dvd, tablet, console, microscope, cctv]
  display:
    aliases: {projector: [big screen], left_screen: [left monitor], right_screen: [right monitor]}
    outside: [whiteboard, ceiling, lobby screen, window, door panel, watch]
tools:
  book_room:
    - say:
        - (book|reserve|hold) (the|this) <room> for the {title} {start_time_human}
        - (book|reserve) (the|this) <room> {start_time_human} for the {title}
        - (new booking|reservation) {title} {start_time_human}
        - put the {title} in here {start_time_human}
        - (i|we) need this <room> {start_time_human} for the {title}
        - "{start_time_human} (book in|schedule) the {title}"
        - block out {start_time_human} for the {title}
        - can we have the {title} in here {start_time_human}
        - (book|reserve) the <room> for the {title}
        - (book|reserve) the <room> {start_time_human}
        - bag this place {start_time_human} for the {title}
        - "{title}, {start_time_human}, in here, make it official"
        - dibs on the boardroom {start_time_human}, it's the {title}
        - any chance of nabbing these four walls for the {title} {start_time_human}
        - the {title} has nowhere to go so pencil it in {start_time_human}
  extend_booking:
    - say:
        - extend (the|this|our) (meeting|booking) by {minutes}
        - add {minutes} [to the (booking|meeting)]
        - (another {minutes}|{minutes} more)
        - (we|i) need (another|an extra) {minutes}
        - keep the <room> {minutes} longer
        - push (the end|our finish) back {minutes}
        - we're going to (overrun|run over) by {minutes}
        - give us {minutes} (more|extra)
        - extend (the|our) (meeting|booking)
        - we're nowhere near done, buy us {minutes}
        - "{minutes} of overtime on this slot"
        - can we squat here an extra {minutes}
        - stretch our reservation by {minutes}
        - "{@first_name} is still talking so tack on {minutes}"
  set_microphones:
    - say:
        - (set|change) the <mic>
    - with: {muted: true}
      say:
        - mute (us|the room|the <mic>)
        - (turn|switch) (off;the <mic>)
        - <mic> off
        - (go|put us) on mute
        - we need a private word off mic
        - make sure the client hears none of this
        - cut our audio, we need a huddle
        - can you deafen the far end to us
    - with: {muted: false}
      say:
        - unmute [us|the room|the <mic>]
        - (turn|switch) the <mic> [back] on
        - take us off mute
        - let them hear us [again]
        - they're saying we're silent so open the line
        - okay make us live again
  route_video:
    - say:
        - (show|put|display|mirror) the {source} on the {display}
        - (send|route|cast) the {source} to the {display}
        - "{source} (on|to) the {display}"
        - (switch|change) the {display} to the {source}
        - on the {display} (show|bring up) the {source}
        - i want the {source} up on the {display}
        - the {display} should show the {source}
        - can we see the {source} on the {display}
        - (share|show) the {source}
        - chuck the {source} up on the {display}
        - "{display} needs to have the {source}"
        - nobody can see so beam the {source} onto the {display}
        - how about the {source} over on the {display}
        - patch the {source} through, {display} please
  get_next_booking:
    - say:
        - who has got the <room> next
        - (what|when) is the next (booking|meeting) [in here]
        - next (booking|reservation)
        - is (anyone|somebody) in here after us
        - (check|show|read) the next booking
        - how long is the <room> free [for]
        - tell me what's booked next
        - i'd like to know who's in next
        - is the <room> (taken|booked) after this
        - when are we getting kicked out
        - who's that lot hovering outside, are they next
        - anybody got dibs after us
        - what's coming up in here
        - I need to know how soon we have to clear off
unrelated:
  - (order|bring) (coffee|sandwiches) for the meeting
  - take the minutes
  - book a flight to {@city}
  - what's the wifi password
  - (wipe|clean) the whiteboard
  - who (broke|bought) the {display}
  - we need more chairs
  - summarise the meeting
  - book a hotel room for the visitor
  - cancel our booking
  - mute my phone notifications
  - extend the project deadline
  - lower the blinds in here
  - reserve a parking space for {@first_name}
  - record this call
  - focus the projector
  - dial in the Berlin office
  - find me a hot desk
  - turn the speakers up
  - who's next on the agenda
