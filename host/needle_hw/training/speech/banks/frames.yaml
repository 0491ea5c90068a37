# The shapes of requests, which a schema's own words fill (model-written). A line that needs words which a tool lacks
# is left out, and a line that is given twice is said twice as often.
#   {it}     the thing with its article, and the value that says which one   {noun}   its bare name
#   {deed}   a verb with the thing in its place     {verb}   a verb alone     {state}  what the thing is afterwards
#   {task}   a deed that can follow "to"
#   {value}  the main value     {label}  what that value is called     {store}  a list or a log, with its preposition
# The others are made beside their use, in training/scripts/schemas.
version: 1
frames:
  act: |
    {deed}
    {deed}
    {deed}
    {deed}
    {deed}
    {deed}
    {deed}
    {deed}
    {verb}
    {terse} {state}
    {terse} {state}
    (I want|I need|I'd like|we need|I would like|can I have|can we get|let's have|get|have) {it} {state}
    {it} (can be|should be|needs to be|has to be) {state}
    {it} (can go|should go|needs to go|can come) {particle}
    (time to|I want to|I need to|I'd like to|let's|we need to|it's time to) {deed}
    {terse} {own_verb}
    {deed}
    {deed}
    {deed}
    {deed}
    {deed}
    {deed}
    {deed}
    {deed}
    (you can|you may|feel free to|it's ok to|you're good to|okay to) {task} [now]
    (go ahead and|go and|go on and|be sure to|hurry up and|come on|try and) {task}
    (I need|I want|I'd like|we need|we'd like|I'm asking) you to {task}
    (we should|we'd better|better|best|might as well|you'd better|we ought to|I think we should) {task}
    (gotta|need to|want to|I wanna|we have to|we've got to|must|I'm ready to) {task}
    (how about you|why don't you|why don't we|shall we|can we|could we|any chance you could|are you able to) {task}
    (is it possible to|do me a favour and|see if you can|it would help if you could|it'd be great if you could) {task}
    (I need|I want|we want|we'll need|I'll have|could I get|could we have|may I have|let's get|gonna need) {it} {state} [now]
    (make sure|see to it that|ensure) {it} (is|gets) {state}
    {it} (can be|ought to be|must be|had better be|could do with being) {state} [now]
    {it} {state} [now]
    (need|want) {terse} {state}
  act_for_length: |
    (give me|give us|I'd like|I want|let's have|can I have|) {value} of {noun}
  act_after_delay: |
    wait [for] {value} (and|then|and then|before you) {deed}
  act_to_level: |
    {deed} (to|to|at) {value}
    {deed} to {value}
  act_on: |
    {deed_on_value}
    {deed_on_value}
    {own_verb} {value}
    {deed_into}
    {deed_into}
    {deed_into}
    {deed_into}
    {value} (can go|should go|needs to go|goes) {into}
    {value} (can come|should come|needs to come) {out_of}
    {value} {out_of}
    {deed_on_value}
    {deed_into}
    (you can|I need you to|let's|we should|go ahead and|I want to|need to|better) {deed_into}
    (you can|I need you to|let's|go ahead and|time to) {deed_on_value}
  act_on_amount: |
    {verb} {value} (of|of the|worth of) {noun}
    {deed} (with|of|for) {value}
  act_on_text: |
    {deed} {text_lead} {value}
    {deed} {text_lead} {value}
    (I want|I need|I'd like) {value} {state}
    (new|another) {made} {text_lead} {value}
  act_on_choice: |
    {deed_on_named}
    {deed_on_named}
    {deed_on_named}
    {deed_on_named}
    (you can|I need you to|let's|we should|go ahead and|I want to|time to|I'm ready to) {deed_on_named}
    (how about you|shall we|can we|I'd like to|we need to|why don't you) {deed_on_named}
  name_alone: |
    {terse}
    (I need|I want|I'd like|give me|can I (get|have)|time for|let's have) {a_thing}
    (I could use|we could do with|how about|it's time for|we need|could I get|I'm ready for) {a_thing}
  set: |
    (set|set|set|change|adjust|switch|put|turn) {it} to {value}
    (set|set|set|change|adjust|move|bring|take) {it} to {value}
    (set|change) {it} to {value}
    (set|put|keep|have|hold|run) {it} (at|on) {value}
    make {it} {value}
    {terse} [to|to|at] {value}
    {terse} [to|at] {value}
    (I want|I need|I'd like|we need|can I have|can we get|let's have) {it} (at|on|set to|set at) {value}
    {it} (should be [at]|needs to be [at]|can go to|should go to|has to be) {value}
    {value} (for|on) {it}
    (use|try|go with|go for|let's do|dial in|pick) {value} (for|as|on) {it}
    {value} {noun}
    (give me|I want|I need|use|go to|let's have|set) a {label} of {value}
    new {label} [is|of] {value}
    {own_deed} (to|to|at) {value}
    {own_deed} (to|to|at) {value}
    {own_verb} [to] {value}
    (set|change|adjust) {it} to {value}
    (set|put) {it} (to|at) {value}
    set {it} to {value}
    set {terse} [to] {value}
    {terse} to {value}
    (get|bring|dial|shift|update|reset|program|configure) {it} to {value}
    (you can|go ahead and|I need you to|let's|time to|we should|better|I want to|need to) (set|change|put) {it} to {value}
    (could I get|could we have|I'll have|we want|let's get|let's try|I'd prefer|I'd rather have) {it} (at|on) {value}
    (I want|I need|I'd like|we need) {it} (to be|changed to|to go to|to be at) {value}
    {it} (ought to be|must be|needs to go to|needs setting to|needs changing to|wants to be|should be set to) {value}
    (make sure|ensure) {it} is (at|on|set to) {value}
    (how about|let's say|let's go with|make it|I'd like|I want|we need) {value} (for|on) {it}
    (for|on) {it} (use|go with|set|make it|I want|let's do) {value}
    {terse} (make it|set it to|set to|change to|put it at) {value}
  set_level: |
    (turn|bring|take|put|crank|knock) {it} (up|down) to {value}
    (raise|lower|increase|decrease|reduce|drop|turn up|turn down|bump|boost) {it} to {value}
    {measure_deed} to {value}
    (take|bring|change|move) {it} from (5|12|20|thirty|fifty|60|80) to {value}
    (turn|switch|shut) {device} {off}
    (turn|switch|shut) {off} {device}
    {terse} {off}
    {mute} [{it}]
    {max} (out {it}|{it} out|{it})
  set_choice: |
    (switch|change|go|swap|flip) [over] to {value} {label}
    (switch|change|go) to [the] {value} [{label}]
    (put|switch|set) {device} (in|into|on|to) {value} [{label}]
    (use|select|choose|pick|activate|give me|I want|I'd like|let's have|try) [the] {value} {label}
    (use|select|choose|I want|I'd like|let's go with) {value} (on|for|with) {device}
    {value} {label}
    (let's go with|go for|I'll take|I'll have|we need|time for|let's do|run|engage) [the] {value} {label}
    (I want|I need|I'd like|let's have|can I have) {device} (in|on) {value} [{label}]
    (move|flick|change|swap) {device} over to {value}
  set_moment: |
    (set|set|make|put on|I need|I want|give me|create|add|schedule|program) {a_thing} (for|for|at) {value}
    (set|change|move|put) {it} (for|to|at) {value}
    {terse} (for|at) {value}
    {terse} {value}
    (set|I need|give me|make) a {value} {noun}
    {value} {noun}
    {own_deed} (at|for) {value}
    {own_verb} at {value}
    (I'd like|can I (get|have)|we need|let's have|set up|put in|set me|I'll need) {a_thing} (for|at) {value}
    (for|at) {value} (set|I need|I want) {a_thing}
  set_length: |
    (set|set|start|put on|I need|give me|run) {a_thing} (for|for|of) {value}
    (set|change|put) {it} (for|to|at) {value}
    {terse} [for] {value}
    (set|start|I need|give me) a {value} {noun}
    (set|start|new|a|quick|) {value} {noun}
    {value} {noun}
    [put] {value} on {it}
    {own_deed} for {value}
    {own_verb} for {value}
    (I'd like|can I (get|have)|we need|let's have|set up|set me|I want) {a_thing} for {value}
    (I'd like|can I (get|have)|we need|let's do|set up|put on) a {value} {noun}
  set_delay: |
    {terse} in {value}
    (set|put) {it} (for|to) {value}
    {own_deed} in {value}
  step: |
    {deed} by {value}
    {deed} by {value}
    {deed} [by] {value}
    {deed} [by] {value}
    {terse} {state} [by] {value}
    (make|I want|I'd like|I need|get|can I have) {it} {value} {comparative}
    make {it} {comparative} by {value}
    {value} {own_comparative}
    {own_comparative} by {value}
    (go|come) {state} [by] {value} (on|with) {it}
    {value} {state} on {it}
    (you can|let's|I need you to|go ahead and|better) {deed} by {value}
    {deed} (another|a further|by another) {value}
    {it} (needs to go|should go|can go|could go) {state} [by] {value}
  nudge: |
    {deed} (a bit|a little|a touch|a notch|slightly|some|a little bit|a tad)
    (make|I want|I'd like|I need|get) {it} [a bit|a little|slightly|a touch|much] {comparative}
    [a bit|a little|a touch|slightly] {own_comparative}
    {terse} [a bit|a little] {comparative}
    {deed} (a smidge|a hair|a fraction|just a bit|a wee bit|one notch)
    {it} (could be|needs to be|should be|could do with being) [a bit|a little] {comparative}
    (can I have|could we get|let's have) {it} [a bit|a little] {comparative}
  read: |
    (what's|what is|what's|whats) {it} [now|right now|at the moment|at|today|looking like|reading|showing]
    (what's|what is) {it}
    (check|check on|read|read out|show|show me|get|get me|display|report|look up|pull up|bring up|look at) {it}
    (tell me|give me|let me know|let me see|read me|I need|I want|can I (get|have|see)) {it}
    (tell me|let me know|I want to know|I'd like to know|I need to know|do you know|any idea|find out|check|see) what {it} is
    (how's|how's|how is|how are) {it} [doing|looking|holding up]
    what (does|does|does|do) {it} (say|read|show|look like)
    [current|latest] {terse} [status|reading|check|report|update]
    (give me|I need|I want|can I get|get me|take|do) (a|a quick) {noun} (reading|update|report|check)
    (any|got any) (update|news|word) on {it}
    (what's|what is|check|give me) the (status|state) of {it}
    {own_deed}
    {question}
    {question}
    {question}
    (tell me|let me know|check|do you know|I want to know|find out|show me) {clause}
    (tell me|let me know|check|do you know|I want to know|find out|show me) {clause}
    (what's|what is) {it}
    (check|show me|tell me) {it}
    (what's|what is) {it} (like|up to|sitting at|saying|currently)
    (where's|where is) {it} (at|sitting) [now]
    (have a look at|take a look at|keep me posted on|update me on|fill me in on|run me through|report on|let's see|let's check) {it}
    (I want to|I'd like to|I need to|can I|could I|let me) (know|see|check|hear) {it}
    (I wonder|I was wondering|just wondering|remind me|can you see|curious) what {it} is
    (how are we|how am I|how are things) (doing|looking) (on|for|with) {it}
    (what's the latest on|what's the story with|what's the situation with|what have you got for|what do you have on) {it}
    what (are you|are we) (reading|getting|showing|seeing) (for|on) {it}
    (quick|a quick) (check|update|look) on {it}
    {terse} (right now|at the moment|readout|so far)
    {question}
    {question}
    {question}
    {clause}
  look_up: |
    (show|show me|find|look up|check|pull up|bring up|search for|where is|where's|tell me about) {value} [{store}]
    (show|show me|find|look up) {value} {store}
    (is|do (I|we) have) {value} {store}
  count: |
    how (much|many) {bare} (is|are|do (I|we) have|have (I|we) got) [left|there]
    (is there|are there|do (I|we) have|have (I|we) got) (any|enough) {bare} [left]
    (are we|am I) (low on|out of|short of|ok for) {bare}
    (check|tell me|let me know) how (much|many) {bare} (is left|are left|we have|I have)
  list: |
    (what's|what is|what do (I|we) have|what have (I|we) got|what's left) (on|in) {it}
    (list|read out|go through|read back|run through|show) [all] {it}
    (what|which) {noun} (are there|do (I|we) have|are set|have (I|we) got)
    (are there|do (I|we) have) any {noun}
    (tell me|remind me|show me|let me hear) what's (on|in) {it}
    (is there|have (I|we) got) anything (on|in) {it}
  is_it: |
    (is|is|is|are) {it} [still] {state} [now|right now|at the moment|yet]
    (is|are) {it} {state}
    (did (I|we) leave|have (I|we) left) {it} {state}
    (check|see|tell me|let me know|do you know|find out) (if|whether) {it} (is|is|are) [still] {state}
    (I wonder|I want to know|can you see|I need to know|double check) (if|whether) {it} is {state}
    is {it} (currently|already|actually) {state}
  set_to_what: |
    (what's|what is) {it} (set to|set at|on|at) [now|right now]
    what did (I|we) set {it} to
  need_on: |
    (I need|we need|I want) {it} (on|going|running)
    (some|a bit of|let's have some|give me some|give us some|we need some|I need some) {noun}
    (time for|it's time for|ready for) [the|some] {noun}
    (I|we) could (do with|use) {it} on
    (on with|let's get going with) {it}
    you can (put|switch|turn) {it} on now
  need_off: |
    (that's enough|enough|enough of the|enough with the|that's enough of the) {noun}
    no more {noun}
    (I'm|we're|all) (done|finished) with {it} (turn|switch|shut) it off
    you can (switch|turn|shut) {it} off now
    {it} can (stop|go off) now
  need_treatment: |
    give {it} a [quick|good|little] {verb}
    {he} (could do with|could use|needs|wants|is due) a [good] {verb}
    (time for|do|run|let's have|how about) a [quick] {alone}
    (a|a quick|quick|another) {alone}
  stop_alone: |
    stop
    stop [it|that] [now|right now]
    (emergency stop|e stop|full stop now|all stop|hard stop|stop stop)
    (abort|halt|abort abort|abort it|abort now|halt it)
    (stop|halt|abort|kill|cancel) (everything|it all|the whole thing)
    shut (it all|everything|it) down
    (make it stop|cut it|kill it|end it|call it off|stop what you're doing)
    (I need|I want) (it|you) to stop
  off_alone: |
    (turn|switch|shut) (it|it all|everything) off
    (switch off|turn off|shut down|power down)
  cancel_alone: |
    cancel (it|that one)
    call it off
  read_alone: |
    what's it (reading|showing|saying|at) [now]
    what does it (say|read|show)
    (give me|can I get|I need|take|get me) a reading
    (give me|can I get|I need|I'd like) an update
    (what are|read me|show me|give me) the (readings|numbers|figures)
  status_alone: |
    (how's|how is) {it} (doing|going|looking|getting on)
    (how are things|how's everything|how are we) (looking|in there|running)
    what's {it} (doing|up to) [now|right now]
    what's (going on|happening) (with {it}|in there)
    is (everything|all) (ok|okay|alright|normal|fine) (with {it}|in there)
    (status|status report|status update|update|sitrep|quick update|current status)
    (give me|I need|can I get|let's have) (a rundown|a summary|an overview|the latest|a status report|an update)
    (check on|update me on|fill me in on) {it}
    (where do things stand|where are we at|anything to report)
  progress_alone: |
    how (long|much time) (is left|left|to go|remains|is remaining)
    how much longer [will it be|will it take|to go]
    (time left|time remaining|progress|what's the eta|what's the progress)
    (are we|is it) (nearly|almost) (done|there|finished)
  progress: |
    how far (along|through|in) is {it}
    how long (till|until|before) {it} (is done|is ready|finishes|ends|is finished)
    is {it} (done|ready|finished|over|nearly done) [yet]
    is {it} still (going|running)
    (when will|what time will) {it} (be done|finish|be ready|end)
    (how long is left|how much longer|how much time is left) (on|for) {it}
    (how's|how is) {it} (going|coming along|getting on)
    (has {it} finished [yet]|what stage is {it} at)
  number_alone: |
    (go|get|head|come|move) to {value}
    (aim for|go for|shoot for|target|let's do|let's try|let's go to|dial in) {value}
    (take|bring|turn|put|get) it to {value}
    (hold|hold at|hold it at|keep it at|stay at|maintain|sit at|run it at) {value}
    (I want|I need|I'd like|we need|can I have|let's have) it at {value}
    (set|change|adjust) [it] to {value}
    (make it|set it at|set it for) {value}
  level_alone: |
    (take|bring|turn|put|get) it (up|down) to {value}
    (up|down|go up|go down|ramp up|back) to {value}
  bearing_alone: |
    (turn|come round|swing round|bring it round|come) to {value}
    (head|point|face) {value}
  set_bearing: |
    (swing|turn|bring|alter) {it} [round] to {value}
    (hold|take up|come to|follow|maintain) a {noun} of {value}
  set_subject: |
    {terse} [to|at] {value}
    (keep|hold|leave|I want|I'd like) {it} at {value}
    (dial|turn|bring|take|put|ease) {it} back to {value}
    (get|take|crank|push) {it} to {value}
    [let's have|I want|give me|make it|go] {value} (on|in|for|at) {it}
    (give|make) {it} {value}
  report: |
    (I|I|we|I just|just|we just|) {did} {value} {for_whom}
    (I|I|we|I just|just|) {did} {value} {for_whom}
    (I|I|we|I just|just|) {gave} {him} {value}
    (I|I|we|I just|just|) {gave} {him} {value}
    (I|we|just) {gave} {value} to {him}
    {he} [just] {took} {value}
    {he} [just] {took} {value}
    {I} [just] {took} {value}
    {value} {done} {for_whom}
  report_vaguely: |
    {he} (had|got|just had|has had) {value}
    {I} (had|got|just had) {value}
    [the] {noun} (was|is) {value} {for_whom}
  report_noted: |
    (log|note|record|write down|put down|jot down|make a note|note down) that {report}
    (log|note|record) that {report}
    {report} [,] (log|note|record|save) (it|that)
    {report} [,] (write|put|note|jot|mark) (it|that) down
    {report} [,] (put|stick|add) (it|that) in the (log|diary|record|book)
    (for the log|for the record|log entry) {report}
  report_named: |
    {noun} [log|entry|record] [:] {value} {for_whom}
    (log|record|enter|add) [a|the] {noun} (of|with|:) {value} {for_whom}
    (put|enter|add|write) {value} (in|to|into) the [{noun}] (log|diary|record|journal) {for_whom}
    {value} {for_whom} [,] ((log|record) (it|that)|(write|note) (it|that) down)
  report_bare: |
    {value} {for_whom}
  which_are: |
    (which|what) {noun} are {state} [now|right now|at the moment]
    (are any [of the]|are all the|are the) {noun} {state}
    (check|check on) {it}
  check_on: |
    (check|check on|look at|read me|give me a reading for) {it}
    {question}
    {question}
    (what's|what is) {it} (at|reading|showing|sitting at) [now]
    (what's|what is|tell me|check) the {noun} (in|on|at|of) {it}
    how's {it} [doing|looking]
  status_of: |
    {noun} (status|readings|report|update|check|stats)
    (check|check on|look in on) the {noun}
    (how are things|how is it|what's it like|what are the readings) in the {noun}
  where_is: |
    (where is|where's|where is|whereabouts is) {it} [now|right now|at the moment|today]
    (tell me|do you know|find out|show me|any idea) where {it} is
    (find|locate|where can I find|where would I find) {it}
    where (has {it} got to|did {it} end up|did {it} go)
  where_are_we: |
    (where am I|where are we) [now|right now|exactly]
    (tell me|show me|do you know) where (I am|we are)
    (what's|what is|give me) (my|our|the) [current] (location|position)
  next_one: |
    (when is|when's|what's|what is|what time is) (the|the|my|our) next {noun} [due]
    (tell me|check|do you know|remind me) when the next {noun} is
    how long (until|till|before) the next {noun}
    (is there|do we have) (a|another) {noun} (coming up|due|soon)
    next {noun}
  # {move} is a verb, a thing or both, and {way} a direction.
  go_way: |
    {move} {way} [a bit|a little]
  go_way_by: |
    {move} {way} [by] {value}
    {move} {way} [by] {value}
    {move} {value} {way}
    {move} {way} (another|a further) {value}
  aim_at: |
    (point|aim|swing|turn) {it} (at|at|to|towards) {value}
    (get|put|centre|line up) {it} on {value}
  save_as: |
    (save|save|store|keep|remember) (this|that|it|this setup|these settings|the current settings) (as|as|to|in|under) {slot}
    (save|store) (as|to|in) {slot}
    (save|store|write) this (to|into|on|over) {number}
    (overwrite|update) {number} with (this|the current settings)
    (save|store|remember) (this|the current) {noun} as {name}
    (save|store) this and (call|name) it {name}
  # {what} is watched, {alarm} is the tool's own thing, and {alone} is there only if no other tool could be meant.
  alert: |
    {warn} (if|when|whenever|as soon as|once) {what} {crosses}
    {warn} (if|when) {what} {crosses}
    {warn} (if|when) {what} {crosses}
    (if|when) {what} {crosses} [,] {warn}
    (I want|I need|I'd like|give me) (a warning|an alert|an alarm|a heads up|to know|to be told) (if|when) {what} {crosses}
    {alone} {warn} (at {value}|{beyond})
    {alone} [set an|I want an|I want the|put the] (alert|alarm) (at {value}|{beyond})
    (have|make|let) {alarm} (go off|sound|trigger|kick in|ring|trip) (at {value}|{beyond}|if {what} {crosses})
    {terse} (at {value}|{beyond}|if {what} {crosses})
  alert_range: |
    {warn} (if|when) {what} (goes|gets|is|drops) (below|under) {low} or (above|over) {high}
    {warn} (if|when) {what} (goes|gets|is) (above|over) {high} or (below|under) {low}
    {warn} (if|when) {what} (is outside|leaves|goes outside) {low} to {high}
    set {alarm} (between {low} and|from {low} to|for {low} to) {high}
  limit: |
    (don't let|never let|do not let) {what} (go|get) {beyond}
    (keep|hold) {what} {within}
    (limit|cap|restrict) {what} (to|at) {ceiling}
    {what} (must|should|has to) stay {within}
  limit_range: |
    (keep|hold) {what} between {low} and {high}
    set {alarm} (between {low} and|from {low} to|to {low} to) {high}
  warn: |
    (warn|warn|alert|alert|notify|tell|ping|buzz|beep at) (me|me|me|us)
    (warn|alert) me
    (let me know|give me a warning|send me an alert|give me a shout|give me a heads up)
    (sound|raise|trigger|set off|ring) (the alarm|an alarm|{alarm})
    (beep|alert|warn|go off)
  crosses_less: |
    (drops|falls|goes|gets|dips|sinks|is) (below|below|under) {value}
    (drops|falls|goes|gets) (below|under|down to) {value}
    (is|gets|goes) (lower than|less than) {value}
    (is|gets) {comparative} than {value}
    (drops to|falls to|hits|reaches) {value}
  crosses_more: |
    (goes|gets|rises|climbs|creeps|is) (above|over|over|past) {value}
    (goes|gets) (above|over|up to) {value}
    (is|gets|goes) (higher than|more than) {value}
    (is|gets) {comparative} than {value}
    (exceeds|passes|tops|hits|reaches) {value}
  crosses_either: |
    (hits|reaches|gets to|crosses) {value}
  beyond_less: |
    (below|under) {value}
  beyond_more: |
    (above|over|past) {value}
  within_less: |
    (above|over) {value}
  within_more: |
    (below|under) {value}
  to_measure: |
    {deed} to {value}
    {deed} to {value}
    {verb} to {value}
    (I need you to|let's|time to|go ahead and) {deed} to {value}

# Requests that name neither the tool's verb nor its thing. Each is for a tool that makes or sets the thing in its key,
# and whose main value is of the type after it.
idioms:
  alarm time: |
    (wake|get) (me|us) [up] (at|by) {value}
    (ring|go off|buzz me|beep) at {value}
    (I|we) (need|have|want) to (be up|get up|wake up|be awake) (at|by) {value}
  timer duration: |
    (count down|time|count down from|time me for) {value}
    (tell me|let me know|beep|buzz me) (in|after) {value}
    [put] {value} on the clock
  reminder text: |
    remind (me|us) (to|to|about) {value}
    (nudge|ping|prompt) me (to|about) {value}
  note text: |
    (note|write down|jot down|remember|make a note) [that] {value}
    note to self {value}
  log text: |
    (log|note|record|write down|put down) [that] {value}
    for the (log|record) {value}

# Free text for a field with one of the names in the key.
samples:
  medicine medication drug med vaccine supplement remedy: |
    (aspirin|ibuprofen|paracetamol|penicillin|insulin|amoxicillin|vitamin D|iron tablets|cough syrup|eye drops|antihistamine|metformin|fish oil|calcium|wormer|antibiotics|saline|melatonin|zinc|blue inhaler|steroid cream|folic acid)
  feed fodder ration bait: |
    (pellets|kibble|hay|oats|flakes|seed mix|wet food|chicken|greens|worms|grubs|shrimp|sardines|carrots|corn|biscuits|lettuce leaves|frozen peas|dried insects|grain|formula|mashed banana|sunflower seeds|beetles|minnows|clover|raw mince|grapes|snails|eggs)
  exercise activity workout sport: |
    (running|squats|push ups|cycling|swimming|yoga|bench press|rowing|walking|lunges|sit ups|tennis|pilates|deadlifts|stretching|burpees|hiking|pull ups)
  drink beverage: |
    (water|coffee|green tea|orange juice|milk|cola|lemonade|beer|red wine|latte|hot chocolate|sparkling water|espresso|smoothie|cider)
  plant crop species variety: |
    (tomatoes|basil|roses|wheat|lettuce|ferns|oak|barley|runner beans|lavender|orchids|chillies|maize|tulips|mint|strawberries|sweet peas)
  symptom complaint: |
    (headache|nausea|a cough|dizziness|sore throat|back pain|fever|a rash|cramps|tiredness|heartburn|swollen ankle|chills|runny nose)
  material chemical additive fertiliser fertilizer reagent: |
    (chlorine|lime|plywood|acrylic|salt|copper|ethanol|compost|gypsum|resin|nitrogen|bone meal|stainless steel|bleach|potash|citric acid|sand)

words:
  # Verbs that say no more than "set", that ask for a reading, that are never a noun in a name, and that lead to another.
  setting: adjust, alter, change, configure, control, define, handle, manage, modify, operate, set, specify, switch, turn, update
  reading: >-
    check, count, describe, display, fetch, get, give, inspect, is, list, measure, monitor, query, read, report,
    retrieve, return, say, see, show, tell, view
  clear: >-
    add, adjust, cancel, change, close, create, delete, disable, enable, get, list, open, read, recall, remove, select,
    set, show, start, stop, toggle, turn
  causing: allow, have, help, keep, let, make, tell, use
  # Nouns that ask for a reading, and those that name nothing in particular.
  status: condition, conditions, details, health, info, information, overview, reading, readings, report, state, stats, status, summary
  vague: >-
    action, amount, argument, command, current, data, entity, everything, function, id, identifier, it, kind, name,
    number, object, one, ones, operation, option, parameter, part, parts, something, target, them, thing, things, tool,
    type, user, value, what, which
  # Field names. One that says which thing is meant, one that says where, and one that is what the thing is set to.
  whole: appliance, circuit, device, effect, equipment, feature, metric, probe, reading, sensor, stat  # Its values need no noun.
  which: appliance, axis, channel, circuit, device, door, item, light, machine, motor, pump, seat, sensor, side, tank, target, unit, valve, what, which, window
  where: area, bay, bed, cabin, compartment, deck, floor, location, pen, place, room, row, section, shelf, site, space, station, where, zone
  choice: >-
    color, colour, cycle, effect, flavour, format, input, intensity, language, level, mode, output, pattern, position,
    power, preset, priority, profile, program, programme, quality, scene, setting, size, sound, source, speed, strength,
    style, temperature, theme, tone, units, voice
  switch: active, enable, enabled, is on, on, power, powered, running, state, status, switch, value
  particles: apart, around, away, back, down, forward, in, off, on, open, out, over, shut, up
  prepositions: >-
    about, above, across, after, against, along, as, at, before, below, between, by, during, for, from, in, inside, into,
    of, off, on, onto, out, over, per, through, to, towards, under, until, up, down, via, with, within, without
  determiners: a, all, an, another, any, each, every, its, my, one, our, some, the, their, this, your
  # Words at which the name of a thing has ended.
  stops: >-
    again, and, are, be, but, can, currently, has, have, how, if, immediately, is, it, later, must, now, once, only, or,
    said, should, so, than, that, then, was, what, when, where, whether, which, while, who, will
  # Verbs that are also what a thing is given: "give it a rinse".
  treatments: blast, dampen, fog, hose, moisten, sprinkle, spritz, wet, boost, brush, charge, clean, dust, feed, flush, mist, mix, polish, purge, rinse, scan, scrub, shake, soak, spin, spray, stir, sweep, test, vacuum, wash, water, wipe
  # A tool with one of these in its name sets a limit, and no target.
  threshold: alarm, alert, calibrate, calibration, cutoff, limit, max, maximum, min, minimum, offset, threshold, trigger, warning
  alerts: alarm, alert, alerts, warn, warning, warns, notify
  caps: cap, ceiling, cutoff, limit, limits, max, maximum, min, minimum, threshold, thresholds
  # What an alarm has that is no limit, and the words that say on which side a limit is crossed.
  of_alarms: channel, code, count, hour, id, index, loudness, minute, no, number, pin, repeats, snooze, sound, tone, volume, zone
  crossed_less: below, cold, drops, falls, freeze, frost, low, lower, lowest, min, minimum, under
  crossed_more: above, cap, ceiling, exceeded, exceeds, high, highest, hot, max, maximum, over, overheat, rises, upper
  # Things that go by a number, and those of them in which a state is saved.
  numbered: >-
    bay, bed, bin, camera, chair, channel, circuit, cue, door, floor, gate, lane, line, locker, machine, motor, outlet,
    page, pen, port, pump, relay, room, row, seat, shelf, slide, slot, socket, station, table, tank, track, valve, zone
  slots: bank, cue, favorite, favourite, memory, patch, position, preset, profile, program, scene, slot, snapshot
  ways: >-
    anticlockwise, back, backward, backwards, clockwise, counterclockwise, down, east, forward, forwards, in, left,
    north, out, reverse, right, south, up, west
  # The next of these is asked about, where the next track is skipped to.
  occasions: >-
    appointment, arrival, bell, booking, bus, class, collection, delivery, departure, dose, event, feed, feeding,
    inspection, lesson, meeting, pickup, reservation, service, shift, stop, train, visit
  taken: image, measurement, photo, photograph, picture, reading, screenshot, shot, snapshot  # Made, and not removed.
  # Last words that make the word before them a noun, and words of a schema that name no thing.
  properties: intensity, limit, offset, quality, rate, tempo, threshold
  manner: absolute, incremental, is, later, nudge, relative, where
  # Last words that a name can do without, and first words that are no name for the machine.
  machines: blower, fan, machine, mode, motor, pump, system, unit
  supplies: air, back, ceiling, front, fuel, gas, left, main, oil, power, rear, right, water
  # A value with one of these is not named by its other word.
  qualifiers: anti, extra, half, high, less, low, more, no, non, not, post, pre, semi, super, ultra, very, without
  # Field names. A count, what a count is of, what is counted, and someone with a name. Then units of what is weighed out.
  counts: amount, copies, count, many, num, qty, quantity, tally
  portions: bags, bales, bottles, boxes, cans, cases, cups, doses, drops, packs, pieces, portions, reps, scoops, servings, slices, tablets, units
  goods: >-
    additive, article, bait, beverage, chemical, crop, dish, drink, drug, exercise, feed, fertiliser, fertilizer, food,
    good, ingredient, item, material, medication, medicine, product, snack, species, supplement, supply, treat, vaccine
  named: animal, baby, booking, cat, child, client, cow, customer, dog, horse, member, patient, pet, player, pupil, reservation, resident, student
  bulk: cups, fluid_ounces, gallons, grams, kilograms, litres, milligrams, millilitres, ounces, pints, pounds, tablespoons, teaspoons, tonnes
  # A number that goes round a circle.
  bearings: azimuth, bearing, compass, course, heading, hue
  not_owners: background, day, evening, future, morning, night, past, room, same, week
  # In each group the first word may be said as the others: a value's last word, its first, and a thing's name.
  generic: >-
    side end half zone area, end side half area, zone area section spot, area zone section spot, section area zone,
    light lamp, lamp light, lights lamps, lamps lights
  degrees: >-
    cool cooler cold, cold colder cool, warm warmer hot, hot hotter warm, deep deeper, shallow shallower, high higher,
    low lower, upper top, top upper, lower bottom, bottom lower, near nearer, far further, dry drier, wet wetter,
    dark darker, bright brighter, big bigger large, large larger big, small smaller little, rear back, back rear,
    day daytime, night nighttime, left lefthand, right righthand
  housings: >-
    enclosure tank cage habitat, cage enclosure, aquarium tank, terrarium tank enclosure, coop henhouse, barn shed,
    chamber cabinet, cabinet cupboard, vehicle car, vessel boat, greenhouse glasshouse, lawn grass, garden yard
  # Names of one thing.
  families: >-
    vent ventilation venting, mist mister misting, feeder feeding, heater heating heat, cooler cooling, light lights lighting,
    sprinkler sprinklers, irrigation watering, sprayer spray spraying, pump pumping, charger charging, dryer drying,
    washer wash washing, mixer mixing, stirrer stirring, filter filtration filtering, humidifier humidification,
    aerator aeration, extractor extraction, circulator circulation, recorder recording, printer printing, scanner scanning,
    grinder grinding, brewer brewing, cleaner cleaning, mower mowing, defroster defrost defrosting, fogger fog fogging,
    purifier purification, steamer steam steaming, blender blending, dispenser dispensing, agitator agitation
