version: 1
schemas:
  - name: print_label
    description: Print a text label.
    parameters:
      type: object
      properties:
        text: {type: string, minLength: 1, maxLength: 60, description: Words on the label}
        copies: {type: integer, minimum: 2, maximum: 50, description: Number of copies}
      required: [text]
  - name: print_address
    description: Print a shipping label.
    parameters:
      type: object
      properties:
        recipient: {type: string, minLength: 1, maxLength: 60, description: Addressee}
        town: {type: string, minLength: 1, maxLength: 40, description: Destination town}
      required: [recipient, town]
  - name: set_style
    description: Choose the lettering styles.
    parameters:
      type: object
      properties:
        styles: {type: array, items: {type: string, enum: [bold, italic, underlined, uppercase]}, minItems: 1, maxItems: 4, uniqueItems: true, description: Styles to apply}
      required: [styles]
  - name: cut_tape
    description: Cut the tape.
    parameters: {type: object, properties: {}, required: []}
rules:
  lab: (label|sticker|tag)
values:
  text:
    samples:
      - "{@food}"
      - "{@thing}"
      - "{@person}"
      - (fragile|this way up|keep dry|spare keys|winter clothes|staff only)
      - (shelf|box|drawer) (3|12|seven|B4)
  copies:
    suffixes: [""]
  recipient:
    samples:
      - "{@person}"
      - "{@business}"
  town:
    samples:
      - "{@city}"
  styles:
    aliases: {italic: [italics], underlined: [underline], uppercase: [capitals, all caps]}
    outside: [shadowed, glitter, cursive, embossed, mirrored, striped]
tools:
  print_label:
    - say:
        - (print|make|create) a <lab> (saying|that says|reading) {text}
        - (print|make|run off) {copies} (labels|stickers|tags) (saying|that say) {text}
        - <lab> (saying|text) {text}
        - (put|write|print) {text} on (a <lab>|{copies} labels)
        - i need (a <lab>|{copies} stickers) (marked|with the words) {text}
        - label (this|it) [as] {text}
        - "{copies} copies of {text}"
        - the <lab> should (say|read) {text}
        - (print|make) (a <lab>|{copies} labels)
        - bash out a sticky with {text} on it
        - "{text}, that's what goes on the jar"
        - could you knock up {copies} little strips reading {text}
        - we're moving house so do me one that goes {text}
        - spit out {text} on the tape
  print_address:
    - say:
        - (print|make) (a shipping|an address|a postage) label for {recipient} in {town}
        - address (this|the parcel|the envelope) to {recipient} in {town}
        - shipping label {recipient} {town}
        - this (parcel|box|package) (goes|is going) to {recipient} in {town}
        - i need a mailing label to {town} for {recipient}
        - "{recipient} in {town} needs an address label"
        - do a parcel label with recipient {recipient} and town {town}
        - (destination|town) {town} (recipient|name) {recipient}
        - print a shipping label [for {recipient}]
        - i'm posting this to {recipient} over in {town}
        - "{town} is where it's headed, care of {recipient}"
        - jiffy bag for {recipient}, {town}
        - can you do the front of the envelope for {recipient} who lives in {town}
        - courier's waiting, knock out a mailer for {recipient} at {town}
  set_style:
    - say:
        - make the (text|lettering|font) {styles}
        - (use|apply|switch to) {styles} [lettering|text]
        - "{styles} (text|lettering|style)"
        - set the [text] style to {styles}
        - i want the (words|letters) {styles}
        - format (it|the labels) as {styles}
        - the (writing|font) should be {styles}
        - can the text be {styles}
        - change the (text|font) style
        - it'd stand out more in {styles} so do that
        - "{styles} for the typeface please"
        - jazz the writing up with {styles}
        - could the print come out {styles}
        - let's go {styles}, nan's eyes are bad
  cut_tape:
    - say:
        - (cut|snip|trim|chop) the tape
        - (cut|snip) (it|that) [off]
        - tape cut
        - (run|fire|use) the cutter
        - make (a|the) cut [here]
        - i (want|need) the tape cut
        - (slice|cut) off the <lab>
        - that <lab> is ready to cut
        - (separate|detach) the <lab> from the roll
        - lop that bit off
        - give it the chop
        - guillotine please
        - it's dangling, nip it free
        - can you shear the strip so i can grab it
unrelated:
  - (order|buy) more tape
  - (peel|scrape) off the old <lab>
  - what record label is {@artist} on
  - what's the address of {@business}
  - how much is postage to {@city}
  - track my parcel
  - print my (boarding pass|photos)
  - cut the (cake|grass)
  - how much tape is left
  - laminate this <lab>
  - make the <lab> red
  - scan this barcode
  - seal the box with parcel tape
  - change the cartridge
  - weigh the parcel for {recipient}
  - look up the postcode for {town}
  - cancel that last <lab>
  - photocopy this letter
  - tag {@first_name} in the photo
  - feed the tape forward a bit
