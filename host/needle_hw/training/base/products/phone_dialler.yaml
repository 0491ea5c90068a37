version: 1
schemas:
  - name: call_contact
    description: Ring someone in the address book.
    parameters:
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 60, description: Contact name}
        line: {type: string, enum: [mobile, home, work], description: Which of their numbers}
      required: [name]
  - name: dial_number
    description: Ring a number given in digits.
    parameters:
      type: object
      properties:
        number: {type: string, minLength: 1, maxLength: 24, description: Telephone number}
      required: [number]
  - name: handle_call
    description: Answer, decline or end a call.
    parameters:
      type: object
      properties:
        action: {type: string, enum: [answer, decline, hang_up], description: What to do}
      required: [action]
  - name: send_text
    description: Send a text message.
    parameters:
      type: object
      properties:
        recipient: {type: string, minLength: 1, maxLength: 60, description: Who gets it}
        body: {type: string, minLength: 1, maxLength: 200, description: What it says}
      required: [recipient, body]
  - name: get_missed_calls
    description: List recent missed calls.
    parameters: {type: object, properties: {}, required: []}
rules:
  call: (call|ring|phone|dial)
values:
  name:
    samples:
      - "{@person}"
      - "{@first_name}"
      - (mum|dad|grandma|grandpa)
      - "{@business}"
  line:
    aliases: {mobile: [cell], home: [landline], work: [office]}
    outside: [fax, pager, satellite, car, school, hotel]
  number:
    samples:
      - "{@phone}"
  recipient:
    samples:
      - "{@first_name}"
      - "{@person}"
      - (mum|dad)
  body:
    samples:
      - "{@message}"
tools:
  call_contact:
    - say:
        - <call> {name} [on (the|their) {line} (number|line)]
        - give {name} a (call|ring|bell)
        - get {name} on the (phone|line)
        - i (want|need) to (speak|talk) to {name}
        - (put me through|connect me) to {name}
        - try the {line} number for {name}
        - "{line} call to {name}"
        - (place|make|start) a call to {name}
        - (make|place) a [phone] call
        - <call> the {line} number
        - i fancy a natter with {name}
        - buzz {name} for me, it's urgent
        - "{name}, on the {line} one"
        - see if you can raise {name}
        - can you get hold of {name} on the blower
  dial_number:
    - say:
        - <call> [the number] {number}
        - "{number} (dial|call) (it|that)"
        - (place|make) a call to {number}
        - (connect me|put me through) to {number}
        - i need to (reach|ring) {number}
        - (punch|key) in {number}
        - the number to <call> is {number}
        - outgoing call to {number}
        - dial a number
        - the poster says {number}, try that
        - "{number} is who i want on the line"
        - tap out {number} and let it ring
        - could you get me through on {number}
        - give {number} a tinkle
  handle_call:
    - say:
        - "{action} [the call|this call]"
        - deal with (this|the) call
    - with: {action: answer}
      say:
        - (pick up|take|accept) the call
        - pick up [the phone]
        - i'll (take|get) (it|this one)
        - ooh that's my sister ringing, put her on
    - with: {action: decline}
      say:
        - (reject|refuse|ignore) (the|this) call
        - send (it|them) to voicemail
        - i'm driving, bounce whoever that is
        - ugh telesales, give them the red button
    - with: {action: hang_up}
      say:
        - (end|finish|drop) (the|this) call
        - put the phone down
        - we've said our goodbyes, ring off
        - cut this guy off, i've heard enough
  send_text:
    - say:
        - (text|message) {recipient} [saying|that] {body}
        - send {recipient} a (text|message) saying {body}
        - send {body} to {recipient}
        - (tell {recipient}|let {recipient} know) {body}
        - (text|sms|message) (to|for) {recipient} {body}
        - i want to text {recipient} that {body}
        - write to {recipient} (saying|and say) {body}
        - drop {recipient} a line saying {body}
        - (text|message) {recipient}
        - send a text saying {body}
        - ping {recipient} with {body}
        - "{body}, whizz that over to {recipient}"
        - "{recipient} needs a quick note saying {body}"
        - can you shoot {recipient} the words {body}
        - thumb out a message for {recipient} that goes {body}
  get_missed_calls:
    - say:
        - (any|did i get any) missed calls
        - who (called|rang|phoned) [me] [while i was out]
        - (show|list|read) [me] my missed calls
        - missed (calls|call list)
        - did i miss (a call|anyone)
        - has anyone tried to (call|reach) me
        - i want to see who (rang|called)
        - check for missed calls
        - how many calls did i miss
        - i was in the shower, who was that ringing
        - anyone been after me on the phone
        - unanswered ones please
        - who do i owe a ring back
        - fill me in on who couldn't get through
unrelated:
  - (block|delete) {@first_name} from my contacts
  - what's the dialling code for {@city}
  - change my ringtone
  - how much is my phone bill
  - what do you call a baby (goat|swan)
  - "{@first_name} called me yesterday"
  - hang up the washing
  - (email|fax) the report to {@person}
  - add {name} to my contacts
  - play my voicemail
  - read my last text
  - put the call on speaker
  - what's the number for {name}
  - top up my credit
  - clear my call history
  - mute the microphone
  - find my phone
  - answer the door
  - delete the messages from {recipient}
  - turn the dial on the oven
