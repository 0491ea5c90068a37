# Ways of speaking that fit any product (model-written): one hassil template per line. _ stands for the request.
version: 1
patterns:
  polite: |
    please _
    please[,] _
    (can|could|would|will) you _
    (can|could|would|will) you [please|just|kindly|maybe|quickly] _
    (can|could) (we|I|u) _
    (I want|I need|I'd like|I would like) you to _
    (I want|I need|I'd like|I would like|I wish|we need) to _
    (I wanna|I gotta|let's|lets|let us|go ahead and|just|now|kindly|quickly|time to|it's time to|pls|plz) _
    (can|could) you go ahead and _
    (do me a favor|do me a favour|be a dear|be so kind) and _
    (is it possible|would it be possible|are you able|would you be able|do you want|feel free|you need|try|be sure) to _
    (I was wondering if|I wonder if|it would be great if|I'd appreciate it if|any chance|do you think|maybe) you could _
    (you can|you should|you may|we should|I think we should|I guess you can|help me|how about you|make sure you|make sure to) _
  polite_gerund: |
    (do|would) you mind _
    (mind|how about|what about|try|I'd appreciate you|any chance of) _
  not_negation: |
    (don't|do not) forget to _
    why (don't|won't) (you|we) _
    why not _
    (can't|couldn't|won't|wouldn't) you [just] _
    if you (don't|wouldn't) mind[,] _
    if it's (not too much|no) (trouble|bother)[,] _
    I (can't|don't want to|cannot|don't feel like having to) (get up|reach it|do it myself|be bothered|move)[,] [so] _
    (no rush|no hurry|not urgent|I don't know|I'm not sure|no worries|never mind that)[,] [but] _
    (don't|do not) (wait|argue|ask|hesitate|worry|judge me|laugh|be slow|tell anyone|ask why|mess it up)[,] [just] _
    (no|no no|nope|no wait|not that|wait no|oh no)[,] _
    I (don't like|can't stand|am not happy with|don't care for|never liked) (this|it|that)[ one][,] _
  negation: |
    (don't|do not|don't|dont) _
    (don't|do not) _
    please (don't|do not) _
    (don't|do not) (actually|really|just|even|go and|bother to|try to|automatically|accidentally|yet|ever) _
    (don't|do not) _ (yet|just yet|right now|today|for now|this time|anymore|please|after all|under any circumstances)
    (never|don't ever|do not ever|never ever|don't you dare|no, don't|actually don't|wait, don't) _
    (no need|there's no need|there is no need|no reason|you don't need|you don't have|I don't want|I do not want|I don't need) to _
    I (don't|do not) (want|need) you to _
    I'd (rather|prefer) (you didn't|not|you not|we didn't) _
    (whatever you do,|make sure you|be sure you|just|hey,|on second thought,|I said) (don't|do not) _
    (let's not|better not|best not to|try not to|be careful not to|make sure not to|remember not to|I told you not to) _
    you (shouldn't|should not|must not|mustn't|needn't|are not to|had better not) _
    under no circumstances [should you] _
    (could|can|would) you [please] not _
    I (didn't ask|never asked|did not tell) you to _
    (no need|please not|not|do not to) _ [today|now]
    I no longer (want|need) [you] to _
  negation_gerund: |
    [please] (avoid|refrain from|hold off on|don't bother|do not bother|forget about|never mind|don't go) _
    (no|no more|skip) _ (today|tonight|for now|this time|please|right now)
    (no point|there's no point|no sense) [in] _
    no _
    I (don't|do not) want you _
  withdrawal: |
    [actually|no|oh|wait|uh|no wait][,] (never mind|nevermind|forget it|forget that|scratch that|scrap that|cancel that|don't bother|ignore that|leave it)
    (actually|no|wait|no wait|on second thought|on second thoughts)[,] (don't|leave it|don't do that|don't do it|not now|leave it as it is)
    (oh|ah|hmm|uh|wait|oh wait)[,] (actually|no|no wait|actually no)[,] (never mind|forget it|scrap that|don't|cancel that|not now)
    (actually no|wait no|no, actually don't|I changed my mind|no, ignore that)[, never mind]
  restraint: |
    (don't|do not) (touch|change|mess with|bother with|worry about) the _
    leave the _ (alone|as it is|be)
    (never mind|forget|forget about|ignore|not) the _
  correction: |
    no
    no[,] (wait|sorry|actually|I mean|make that|make it|no)
    (sorry|I mean|I meant|actually|wait|or rather|rather|oops|scratch that|correction|make that|or actually)
    (sorry|uh|um|oh|wait|oops|er)[,] (I mean|I meant|no|actually|make that|sorry)
    (actually|wait)[,] (no|make it|make that|let's say)
  afterthought: |
    (no|actually|wait|no wait|sorry|uh no|hmm no|oh wait|actually no)[,] (make it|make that|let's do|let's say|I mean|I meant|go with|do|change that to|better make it) _
    (no|actually|sorry|no wait|I mean|I meant|no sorry|make that|or rather|wait no|scratch that)[,] _
    (no|actually|sorry|no wait|I mean|I meant)[,] _ (instead|I mean|please|actually)
  restart: |
    no[,] (wait|actually|sorry)
    (I mean|sorry|no sorry|wait|actually|oops|uh no|no actually)[,] [just]
    (actually no|wait no|scratch that|no, scratch that|never mind|no, forget that|I mean|sorry, I mean|no|actually, no, wait)
  joint: |
    and
    and
    [,] and
    [,] and (then|also|please|after that|can you|while you're at it|uh|um|uh also|then also)
    , and, (uh|um),
    [,] (then|also|plus|oh and|after that|oh and also)
    (.|,) [also|then|and|next]
    and
    (,|,|, n|, &)
    (,|,|, then|)
  contrast: |
    [,] (just|but|instead|only|but do|but please)
    (,|.)
    [,] (I just want you to|rather)
  also: |
    and [the|in the|also the|also|for the|then the] _ [too|as well|also|one too|ones too|one]
    [,] and (the same|same|do the same|same thing|likewise) (for|in|with) [the] _
    and[,] (uh|um)[,] [the] _ (too|as well)
  wake: |
    (hey|ok|okay|hi|hello|yo) (assistant|computer|Google|Siri|Alexa|there|buddy|Jarvis|{@word}|{@thing}|needle|watch|speaker)
    (Alexa|computer|assistant|Siri|Google|Jarvis|Echo)
    (hey|ok|okay|hi|hello|excuse me|listen)
  opener: |
    (um|uh|so|okay|ok|alright|right|well|yeah|oh|hmm|er|ah|and|also|now|actually|anyway|like|ugh|look|yes)
    (okay so|um so|so um|yeah so|alright so|oh yeah|right so|uh yeah|oh and|um okay|so yeah|okay um|so like|uh hey)
    (you know what|let me think|let's see|hang on|hold on|one sec|quick thing|one more thing|by the way|real quick|tell you what)
    (before I forget|while I think of it|when you get a (chance|second|sec|moment)|as soon as you can|first of all|if you can|that reminds me)
    (good morning|good evening|morning|sorry|thanks|great|cool|perfect|oh right|oh man|oh gosh|phew|wow)
  chatter: |
    (I'm|we're|I am) (home|back|tired|so tired|exhausted|running late|heading out|almost done|busy|in a hurry|ready|done for the day|about to leave) [now]
    (it's|it is) (getting late|been a long day|so early|raining again|Friday|nearly (5|6|seven|ten)|(9|11|ten) (at night|already|o'clock))
    (the kids|my parents|the guests|the neighbours) (are|will be) (here|asleep|coming over|home|on their way) [soon|in (10|five|20) minutes]
    (hang on|one moment|just a sec|coming|not now|in a minute|yes|bye|thanks)[,] (mum|dad|love|{@first_name}|kids)(.|,) (okay|right|so|sorry|anyway)
    (my hands are full|what a day|where was I|what was it|what was I going to say|oh I almost forgot|I keep forgetting|I just remembered|that's better)
    ({@first_name}|mum|honey|my wife|my husband|the boss) (is here|just called|is on the phone|is sleeping|asked me|says so|is waiting|hang on a second)
    (it's|it is|that's|it looks|it seems|it feels|this is) (way too|too|a bit|so|really|getting|not) (much|stuffy|loud|dark|bright|hot|cold|dry|slow|right|{@word}) [in here|today]
    (the|my|our) ({@thing}|{@word}) (is|looks|seems) (fine|ready|done|here|late|wrong|finished|odd|{@word})
    (I'm|we're) (about to|going to|trying to|gonna) (start|leave|head out|work|sleep|begin|finish|concentrate|{@word})
    (sorry|hang on|not you|one second)[,] (the dog's barking|someone's at the door|I was on the phone|I'm talking to the machine|{@first_name})
    I (just got (in|home|back|up)|have to (go|run|leave) [soon]|haven't got (time|all day)|didn't sleep well|can't think straight|don't have long)
    (not bad|not great|not too shabby|can't complain|no big deal|never again|not ideal|nice|no kidding|I can't believe it)
    (this is (annoying|ridiculous|taking forever|not great)|that's (enough|not right|too much|no good)|nothing works today|it's been (2|three) hours)
  closer: |
    please
    please
    (thanks|thank you|cheers|thanks a lot|thank you very much|please and thank you|ta|pls|plz)
    (for me|for me please|now|right now|now please|right away|real quick|asap|immediately|quickly)
    (would you|will you|could you|can you|okay|ok|yeah|alright|if you can|if you could|if possible|if you would)
    (if you don't mind|if that's okay|when you can|when you get a chance|that would be great|that's all|I guess|I think|you know)
  filler: |
    (um|uh|uh|um|er|erm|uhh|umm|ah|hmm|like|you know|uh like|um like|just|let's see|what's it called)
  trailing_off: |
    (uh|um|er|uh um|hmm|the uh|you know|um, hang on|uh, what was it|...|could you uh|can you um|could you um|can you uh|would you, uh|I want to uh)
  relative: |
    (up|down|higher|lower|up a bit|down a little|up a notch|a bit higher|a little lower|way up|way down)
  mention: |
    how (do I|to|would I|can you|should I) (clean|fix|repair|install|replace|choose|spell|pronounce|sell|draw) (a|the|my) _
    (order|buy|recommend|find|get|price) [me] a (new|cheap|better|replacement|second-hand) _
    (who (invented|makes|sells)|where can I (buy|get)|tell me (about|a joke about|the history of)|write a poem about) (a|the) _
    what (is a|is the best|colour is the|brand is my|is the French word for|rhymes with) _
    (how much does a _ cost|is the _ under warranty|how does a _ work|what does _ mean|define _)
    (my|the|our|that) _ (is (broken|new|ugly|so old|great|making a weird noise)|was (expensive|a gift|delivered today))
    (I|we|she|they) (love|hate|bought|sold|broke|saw|talked about) (the|a|my|that) _ [yesterday|last week]
  unwanted: |
    [I|we] (don't|do not) (need|want) _ [any more|anymore|now]
    ((I'm|we're) (done with|not using|finished with)|nobody's using) _
  and: |
    [,] and [then|also|uh|um]
    [,] (plus|also|oh and)
  another: |
    [,] and (another|another one|one|a second one|one more) (for|for|of)
  ought: |
    (should|must|can|could|needs to|has to|ought to|is to) be
  wish: |
    (I want|I need|I'd like|I would like|we need|we want|get|have|can I (get|have)|could we (get|have)|let's (get|have))
  reason: |
    (so|so that) (I|we|they|{@first_name}) can (see|sleep|work|relax|read|think|hear|get going|carry on|finish up|{@word})
    (because|since|as|cause) (it's|that's|it is|it was) (too much|not enough|late|wrong|needed|better|nicer|time|{@word})
    before (I|we) (forget|head out|get going)
    because of the (rain|guests|night|weekend|kids|party|next one|trip|cold|{@word})
    (it's|that's|it is|they're) (way too|too|a bit|so|really|not) (much|little|loud|slow|fast|dark|hot|cold|good|annoying|{@word})
    (I'm|we're) (done|finished|all set|ready|leaving|busy|not using it|done with it|done for now)
    (I|we) (don't need it|don't need it any more|can't stand it|like it that way|need it|won't need it|don't like it)
    (like|as) (usual|always|before|last time|we did yesterday)
  item: |
    the (first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|last|1st|2nd|3rd|4th|top|bottom|final) (one|one|one|item|result|option|product)
    the (first|second|third|fourth|fifth|last|last one|second to last [one]|second last [one]|twelfth one|next to last one)
    (first|second|third|last) (one|item)
    (number|item|option|result|item number|no.) (1|2|3|4|5|6|7|9|12|one|two|three|four|five|six|eight)
    (it|that|this|that one|this one|them|those|that item)
    (the (first|last) (two|three)|both|both of them|all of them|the (middle|other|next|previous|same|latter|former) one|the latter|#(1|2|3|5)|second|first|last)
    the (one (at the top|at the bottom|in the middle|before that)|(second|third) (from the (bottom|end|top)|{@thing}))
    [the|the] ({@surname}|{@word}|{@city}) [{@word}|Pro|Max|Mini|Classic|(2|5|15|27|500)] ({@thing}|{@product})
    the ((12|27|32) inch|(2|4|6) (pack|person|litre)|{@word}) {@thing}
    the {@thing}
    the {@product}
    [the|the|that|those] {@product}
    [the|the|that] {@product}
    the ({@word}|{@thing}|{@surname}|{@food}) [one]
    the (red|blue|black|white|green|small|large|steel|wooden|leather|wireless|{@word}) (one|ones|{@thing})
  then: |
    [,] (then|and then|and|and after that)
    (,|, now)
  describing: |
    (looks|look|sounds|feels|works|runs|seems|is|are|was|were) (nice|awful|odd|best|fine|great|better|loud|{@word}) (on|in|at) _
    (hums|squeaks|buzzes|flickers|shakes|struggles|sticks|cuts out|smells|leaks|drifts|gets hot|uses more power) (on|in|at|above) _
    (only goes to|never reaches|came set to|is rated for|tops out at|defaults to|usually sits at|got stuck on|comes in) _
  one_more: |
    [,] (and|plus|and then|then) (another|another|a further|an extra)
  therefore: |
    (so|so|so just|so now|but|anyway|which is why you should|and so)
  ruling_out: |
    (not|not|not|and not|but not|instead of|rather than)
  idle_word: |
    (damn|damned|bloody|blasted|stupid|darn|flipping|wretched|silly|good old|lovely|trusty|dang|freaking|blooming|smart)
  only: |
    (only|just)
  strange_rider: |
    (for|on|with|using|via|at|through|without) (the|my|a|his|her|their) ({@thing}|{@word})
    in ({@word}|{@thing}) mode
  vague_verb: |
    (do|sort out|see to|deal with|do something about|handle|operate|work|adjust|change|fiddle with|take care of|use|about)
  # What people do to a thing by hand, which says nothing of what its tool does.
  chore: |
    (clean|wipe|dust|wash|scrub|polish|descale|paint|oil|grease|sharpen|tidy|trim|pick|cover|wrap|label|weigh|measure)
    (fix|repair|mend|service|replace|swap|install|fit|rewire|dismantle|inspect|test|calibrate|upgrade|rename|register)
    (buy|order|sell|return|hire|borrow|insure|ship|pack|recycle|fetch|carry|move|find|photograph|draw|describe|feed)
  other_aim: |
    (cancel|clear|delete|erase|forget|remove|rename|undo|retract|revoke|unsend|edit|amend|share|export|translate|hide)
    (review|show me|read me|look up|list|count|describe|explain|summarise|rate|print|download|google|spell)
  undoing: |
    (cancel|cancel|delete|remove|clear|scrap|get rid of|ditch|erase|call off|drop|undo|disable|abort) (the|my|that|the last) _
    (cancel|delete|remove|stop|stop|kill|end|pause|silence|dismiss|turn off|turn off|switch off|shut off) (the|the|my) _
    [turn the|switch the|turn my|shut the|take the] _ off
    (no more|enough of the|I'm done with the|I don't need the|lose the) _
  as_noun: |  # A word in capitals stands for that form of any verb.
    _ (would|will|could|might|won't|tends to) DO (the|my|our|your|any) ({@thing}|{@word})
    _ (DOES|DID|is DOING|has DONE) (the|my|our|everyone's) ({@thing}|{@word})
    _ (is|was|seems|sounds|feels) (too|so|far too|a bit|really|never|hardly) (much|low|high|odd|good|{@word})
    (I'm|we're|he's|she's|they're|I was|we were) (DOING|reading|studying|watching|missing|looking at|thinking about|on) _
    (he|she|they|somebody|{@first_name}) (DID|DOES|likes|prefers|hates|wrote|bought) _
    (pass|hand|lend|sell|send|buy|bring|read|find|fetch|post) (me|him|her|us|them|{@first_name}) _
    (it's|that's|look|it was|the answer is|page {@word} is) (in|from|about|under) _
  to_a_person: |
    [hey|oi|ok] ({@first_name}|{@first_name}|mum|mom|dad|kids|grandma|grandad|son|guys|boys|girls|everyone|nurse)[,] _
  someone: |
    ({@first_name}|{@first_name}|he|she|they|my (sister|brother|mum|dad|son|daughter|friend|boss|neighbour|wife|husband))
    (the (dog|cat|baby|neighbour|doctor|driver|other team|last guy)|somebody|my (coach|flatmate|uncle|aunt|colleague))
  someones: |
    ({@first_name}'s|his|her|their|the (dog's|cat's|baby's|neighbour's|parcel's|{@thing}'s)|my (sister's|son's|mum's|{@thing}'s))
  nearly: |
    I (almost|nearly|wish I|dreamt I|pretended I|never|once|hardly ever|thought I)
    (if|what if|suppose|imagine|say) I
  every: |
    (all the|all the|all|all of the|every|all my|each of the|every single|every one of the)
  both: |
    (both|both the|both of the)
  every_place: |
    (every _|all _s|all the _s|each _|everywhere|everywhere|every single _)
  except: |
    [,] (except|except for|but|but not|apart from|other than|excluding|except in|not) [the] _
  make_it: |
    [no|actually|okay|now|hmm][,] (make it|make that|set it to|try|go to|change it to|put it on|how about|let's do) _
    _ (instead|then|now)
  next_turn: |
    (now|okay now|and now|actually|then|right, now|no,)
words:
  subjects: >-
    i, i'm, i've, it's, it, its, we, we're, we've, there's, there, that's, the, my, our, nobody, nobody's, no, he, she,
    they, they're, he's, she's, this, someone, someone's, everyone's, guests, dinner's, good
  all: all, every, both, everything, everywhere, everyone, whole, entire
  recording: add, enter, log, note, record, register, report, track
  verbs: >-
    activate, add, adjust, aim, alert, allow, answer, apply, arm, arrange, ask, bake, begin, block, boil, book, boost,
    brew, brighten, bring, bump, buy, buzz, calibrate, call, cancel, capture, change, charge, check, chill, choose,
    clean, clear, close, connect, continue, cool, count, cover, crank, create, cut, deactivate, decline, decrease,
    delete, deliver, dial, dim, disable, disarm, disconnect, dismiss, dispense, display, do, dock, draw, drive, drop,
    eject, empty, enable, end, engage, enter, feed, fetch, file, fill, find, finish, fire, flick, flip, fly, focus,
    freeze, get, give, go, grab, halt, hang, have, heat, help, hit, hold, hoover, ignore, increase, jot, jump, keep,
    kick, kill, label, land, launch, leave, let, lift, light, list, load, locate, lock, log, look, lower, make, mark,
    measure, message, move, mute, name, navigate, note, notify, nudge, open, order, park, pause, pay, pencil, pick, ping,
    place, plan, play, point, pop, pour, power, preheat, prepare, press, print, pull, push, put, queue, quit, raise,
    rate, read, record, redial, reduce, register, release, remember, remind, remove, rename, reply, report, request,
    reserve, reset, respond, restart, resume, return, rewind, ring, roll, rotate, run, save, scan, schedule, search,
    select, send, set, share, shoot, show, shuffle, shut, silence, skip, slow, snooze, speed, spin, start, stick, stop,
    store, stream, swap, sweep, swipe, switch, take, tell, test, text, throw, tilt, toggle, track, try, tune, turn,
    unlock, unmute, unpause, update, use, vacuum, view, wake, warm, wash, water, wrap, write, zoom
  ending: close, disable, end, kill, off, shut, stop
  making: add, book, create, log, make, record, save, schedule, set, write
  starting: activate, begin, call, enable, engage, launch, load, order, play, run, send, start
  stopping: abort, cancel, clear, close, delete, disable, dismiss, end, halt, kill, mute, off, pause, remove, stop
  undoing: cancel, clear, delete, erase, forget, ignore, remove, rename, undo
  asking: ask, check, display, fetch, find, get, info, list, look, query, read, report, show, status, tell, view
  dull: >-
    after, any, before, below, above, between, currently, current, each, either, given, if, into, its, named, not, only,
    optional, optionally, other, over, said, specific, specified, than, their, them, then, these, through, under, until,
    use, used, user, using, value, when, where, whether, which, while, will, within, without
  leading: a, an, the, my, our, to, at, in, on, for, of, with, as, called, named, saying, that, about, titled
  droppable: a, an, the, my, to, in, at, for, of, me, is
  common: >-
    a, an, the, my, our, your, to, at, in, on, off, for, of, with, as, that, about, this, it, is, are, be, i, me, you,
    we, and, or, up, down, out, from, by, set, get, control, turn, make, put, do, please, what, how, can, new, now, some,
    one, all, want, need, start, stop, create, add, change, check, s, so, there, have, go, back, again
  vague: >-
    am, any, could, d, does, find, give, got, has, help, know, let, like, ll, look, m, may, re, see, show, tell, try, us,
    ve, where, which, would, need, recommend, suggest, want
sounds_like:
  to: too, two, 2
  too: to, two
  for: four, 4, fore
  four: for
  two: to, too
  one: won
  eight: ate
  of: "off"
  in: and, inn, "on"
  and: an, in
  the: a, da, their
  a: uh, the
  an: and, a
  my: me, by
  it's: its
  there: their
  you: u
  right: write
  write: right
  please: pleas, police
  set: sat, said, sit
  turn: tern, torn
  close: clothes, closed
  lights: light's, lites, likes
  light: lite
  pause: paws, pours
  weight: wait
  wait: weight
  add: ad, at, had
  new: knew
  buy: by
  by: buy
  hour: our
  our: hour
  meet: meat
  week: weak
  see: sea
  hear: here
  here: hear
  know: "no"
  would: wood
  break: brake
  log: lock, logged
  note: know, notes
  timer: time her, time or
  reply: replied
  play: played
  start: star, started
  open: opened
  brew: bru
  heat: eat
  cart: card
  skip: skipped
  blue: blew
  red: read
  high: hi
  low: lo
  eco: echo
  medium: median
  warm: worm
  night: knight
  plain: plane
  phone: fone
  calendar: calender
  piece: peace
  sale: sail
  steel: steal
  main: mane
  whole: hole
  mail: male
  bass: base
  flour: flower
  tea: tee
  some: sum
  weather: whether
  remind: remained, re mind
