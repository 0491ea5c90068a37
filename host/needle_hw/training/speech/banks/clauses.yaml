# Frames around a product's own command (model-written): one hassil template per line. A line holds one of _do (close the
# vent), _does, _did, _done (the participle), _doing and _any (the request as it is, perhaps with no verb), or else both
# _thing (the vent) and _state (closed). Only the lines under `request` ask the device for something.
version: 1
clauses:
  statement: |
    _thing (is|is|are|was|were) [already|still|now|just|always|never|definitely] _state
    _thing (is|are|was) _state [again|already|now|at the moment|today|I think|apparently|as usual]
    _thing (has|have) been _state [all day|for ages|since this morning|already]
    (I think|looks like|I see|oh|good,|it seems|I notice) _thing (is|are) _state
    _thing (looks|seems|stays|came|got left) _state
  remark: |
    (he|she|they|{@first_name}) _did
    (he|she|they|{@first_name}) _did {@past_time}
    {@past_time}[,] (he|she|somebody|my son) _did
    (someone|somebody) [just|already] _did
    my (wife|husband|partner|flatmate|roommate) _did [earlier|this morning]
    the (cleaner|plumber|engineer|babysitter|landlord) _did
    (the|my|our) {@word} _did
    (the|my|our) {@word} _did {@past_time}
    (the|my|our|a) {@word} _does
    (the|my|our) (visitor|nanny|builder|lodger|manager|aunt|cousin|gardener|doctor|apprentice|new guy) _did
    the kids _did [again|for a laugh]
    (dad|mum|mom|grandpa|nan) _did by (mistake|accident)
    {@first_name} accidentally _did
    you [already] _did (earlier|yesterday|last time)
    it _did (by itself|on its own|without being asked)
    apparently (he|she|the neighbour) _did
    (turns out|it seems|looks like) (somebody|{@first_name}) _did
    I (think|reckon|bet|guess) (he|she|they) _did
    I heard [that] (they|{@first_name}) _did
    she came in and _did
    he got up, _did and went back to bed
    they _did before they left
    {@first_name} _did while we were out
    it was {@first_name} who _did
    that was the day (he|she|they) _did
    the last person who _did was {@first_name}
    whoever _did didn't own up
    nobody _did [all week|last night]
    luckily (the night shift|a colleague|my sister) _did
    in the end (he|she|the driver) _did
    the previous (owner|tenant) _did
    (he|she) finally _did
    everything was fine until (he|she|they) _did
    it's been ages since (anyone|they) _did
    thanks for _doing [earlier|yesterday]
    (glad|good thing|good job) (you|she|they) _did
    (he|she|{@first_name}) _does
    (he|she|{@first_name}) (always|usually|often|sometimes) _does
    my (dad|mother|brother|boss|neighbor) _does every (day|morning|night|weekend)
    (he|she) (never|rarely|hardly ever) _does
    (everyone|everybody|nobody) (here|at work|in our family) _does
    the (app|system|timer|hub) _does automatically
    it [normally] _does (by itself|on its own)
    this (button|switch|lever|key) _does
    the (red|top|little|second) one _does
    a (long press|double tap) _does
    whoever gets (in|up|home) first _does
    first thing in the morning (he|she) _does
    my daughter _does when she's bored
    our (old one|last model) _did with one press
    the caretaker _does on (Mondays|Fridays|weekdays)
    (he|she)'s the one who _does
    they (always|usually|generally|seldom) _do
    (most|some|lots of) people _do
    my (parents|in-laws|neighbours|folks) _do [all the time]
    the (staff|lads|nurses|students) _do at the end of the day
    in (Spain|Japan|Norway|hotels) they _do
    (he|she|they|my gran) used to _do
    back then (people|they|we all) would _do
    (he|she) tends to _do
    (teenagers|guests|customers) tend to _do
    (he|she|somebody|it) keeps _doing
    (he|she|they) kept [on] _doing
    (he|she|{@first_name}) is _doing
    (he's|she's|they're) _doing [right now|as we speak|at the moment]
    (someone|the technician)'s [busy] _doing
    my (sister|husband|mate) is (upstairs|outside|in there) _doing
    (he|she|{@first_name}) was _doing [when I got home|earlier]
    they were _doing (all afternoon|when the phone rang)
    (he's|she's|they've) been _doing (all day|for years|since Monday)
    (he|she) is (forever|constantly|always) _doing
    I (saw|heard|caught|watched) (him|her|them|{@first_name}) _doing
    I (saw|watched) (him|her|the fitter) _do
    (he|she|they) ended up _doing
    (he|she) spent (ages|ten minutes|half the morning) _doing
    (he|she) (started|stopped|gave up) _doing last (year|month|winter)
    {@first_name} got (told off|in trouble|shouted at) for _doing
    (he|she) (admitted|denied|mentioned|regrets) _doing
    (he|she) left without _doing
    they fixed it by _doing
    after _doing (he|she) went (out|home|to bed)
    {@first_name} is in charge of _doing
    (he|she) has a habit of _doing
    they were (arguing|talking|joking) about _doing
    (he|she|{@first_name}) has [already|just] _done
    (someone's|somebody's|she's|he's) _done
    they've [already|never|only just] _done
    (nobody|no one) has _done (today|in weeks|since June)
    (he|she|they) had [already] _done by then
    (he|she|somebody) must have _done
    (the cat|the toddler|a visitor) (may|might) have _done
    (he|she) (seems|appears|claims) to have _done
    you've already _done
    by now they'll have _done
    (he|she|they|{@first_name}) will _do
    (he'll|she'll|they'll) _do (later|tomorrow|on the way out)
    (he|she|my brother) is going to _do
    they're gonna _do [next week|after lunch]
    the (installer|mechanic|sitter) is coming to _do
    (he|she)'s about to _do
    (he|she|they) (might|may|will probably) _do
    {@first_name} (promised|offered|agreed|volunteered) to _do
    (he|she|they) (forgot|remembered|managed|decided) to _do
    (he|she) (tried|attempted|went) to _do
    (he|she|they) (didn't|never did|couldn't) _do
    (he|she) (doesn't|won't|refuses to) _do
    (he|she) was (supposed|meant) to _do
    it's {@first_name}'s (job|turn) to _do
    they pay (a man|someone|a company) to _do
    it took (him|her|them) (ages|three tries|an hour) to _do
    (he|she) (popped|nipped|ran|stepped) out to _do
    they use (an app|a remote|a script) to _do
    (he|she) (had|needed) to _do (yesterday|twice|last week)
    sooner or later somebody's bound to _do
    the next shift is due to _do
    _thing was _state
    _thing was _state {@past_time}
    _thing was _state when (I|we|they) (arrived|got back|woke up|left)
    _thing was [already] _state (earlier|this morning|at the time)
    _thing was _state all (night|day|weekend|summer)
    _thing got _state (somehow|by accident|overnight)
    _thing has been _state (since Tuesday|for hours|all week)
    _thing had been _state for days
    _thing is (usually|normally|always|often) _state
    _thing is (already|currently) _state
    _thing is (rarely|hardly ever|seldom) _state
    _thing gets _state (every day|a lot|on Sundays)
    _thing used to be _state
    _thing (must|may|might) have been _state
    _thing will [probably] be _state by the time they come
    _thing (seems|appears|looks) to be _state
    _thing ended up _state
    _thing stayed _state (throughout|the whole time)
    _thing came _state from the factory
    _thing is _state by default
    _thing wasn't _state (yesterday|last time|before)
    (he|she|they|{@first_name}) left _thing _state
    (he|she) (keeps|likes|prefers|sleeps with) _thing _state
    they (had|kept) _thing _state
    (I|we) found _thing _state
    I (noticed|saw|remember) [that] _thing was _state
    I (see|notice|gather) _thing is _state
    (last night|on Sunday|at one point|last year) _thing was _state
    in the (photo|video|showroom) _thing was _state
    according to the (log|history|app) _thing was _state
    (good|great|oh nice|fine), _thing is _state [now]
    I'm glad _thing is _state
    that explains why _thing was _state
    at my (mum's|mom's|old place) _thing is always _state
    the reason (he|she) _did is a mystery
    funny how (he|she|everyone) _does
    there's a (guy|woman|bloke) at work who _does
    in the (film|story|advert) the (robot|butler|hero) _does
    my four year old _did and was so proud
    guess who _did
    so then (he|she) goes and _does
  own_remark: |
    I _did
    I [just|already] _did
    I _did {@past_time}
    {@past_time} I _did
    I _did (myself|by hand|manually)
    I _did (earlier|a minute ago|this morning|last week)
    we _did [before we left|yesterday|on Sunday]
    I accidentally _did
    I _did by mistake
    I (think|believe|swear) I _did
    I'm (sure|pretty sure|certain) I _did
    I went and _did
    I got up and _did
    last time I _did it went fine
    it was me who _did
    (sorry|oops), I _did
    (FYI|just so you know|for the record)[,] I _did
    we finally _did
    I only _did once
    I've [already|just] _done
    I have _done (before|twice today|many times)
    we've _done [already]
    I'd [already] _done by then
    I must have _done
    I've never _done
    I haven't _done in (ages|years|months)
    I (always|usually|normally|often) _do
    I (sometimes|occasionally|rarely) _do
    we (generally|mostly|typically) _do at weekends
    I _do (myself|by hand) these days
    most (days|mornings|nights) I _do
    I used to _do
    we used to _do (in winter|at the old house|a lot)
    I tend to _do
    I (managed|remembered|happened) to _do
    I had to _do (yesterday|twice|myself)
    I (tried|was trying) to _do (earlier|last night)
    it took me (ages|two goes|a while) to _do
    I didn't _do (yesterday|last time)
    I'm _doing (myself|by hand|as we speak)
    I'm in the middle of _doing
    I was [just] _doing [when you rang]
    we were _doing (earlier|all morning)
    I've been _doing (for years|all week|a lot lately)
    I keep _doing [by accident]
    I (remember|recall) _doing
    I ended up _doing
    I've (finished|just finished|taken to) _doing
    I (had|left|kept) _thing _state (yesterday|all night|last week)
    we (usually|always|normally) (have|keep) _thing _state
    I got _thing _state in the end
  plan: |
    I'll _do myself
    I will _do (myself|by hand|on my own)
    I'll _do (later|in a bit|tomorrow|when I get there)
    I'm going to _do (myself|later|after dinner)
    I'm gonna _do (myself|in a sec|tonight)
    I might _do [later|at some point]
    I may _do (tomorrow|next week|one day)
    maybe I'll _do [later]
    I'll probably _do [tonight|at the weekend]
    (it's fine|never mind|leave it|no worries), I'll _do
    I can _do myself[, thanks]
    let me _do (myself|by hand)
    I'd rather _do myself
    I'll go and _do
    I'm off to _do
    I'm just popping (out|up|down) to _do
    I'm on my way to _do
    I'm about to _do [myself]
    I (plan|intend|mean) to _do (tomorrow|soon|this weekend)
    I'm planning (on|to start) _doing
    I'm thinking (of|about) _doing
    we're considering _doing
    I've been toying with _doing
    we'll _do ourselves
    we're going to _do (next month|after the move|on Saturday)
    we might _do if there's time
    one of us will _do
    I'll get (round|around) to _doing eventually
    I'll (take care of|handle|see to) _doing
    I'll be _doing (later|tomorrow|all afternoon)
    leave it to me to _do
    I'll (ask|get) {@first_name} to _do
    I'll have (my son|the engineer|someone) _do
    next time I'll _do
    one of these days I'll _do
    the plan is [for me] to _do (tomorrow|next week)
    I promised {@first_name} I'd _do myself
    I shall _do in due course
    I haven't decided whether to _do
    I'll get _thing _state myself
    by tonight I'll have _done
  hypothetical: |
    what if (I|we|he|someone) _did
    what if (I|we|they) were to _do
    what if (I|we|she) had _done
    what if _thing was _state
    what if somebody _does
    (suppose|supposing) (I|we|a child) _did
    suppose _thing were _state
    (imagine|picture) _doing
    imagine if (I|we|the dog) _did
    [just] imagine _thing being _state all year
    (let's say|say) (someone|a guest) _does
    (hypothetically|in theory)[,] (I|one|anyone) could _do
    for the sake of argument, say I _did
    pretend (I|we|she) _did
    assume for a moment that _thing is _state
    (I|we|he|she) could have _done
    (I|we|they) (should have|should've) _done
    (I|we|he) (would have|would've) _done
    I (might|ought to) have _done earlier
    you could have _done yesterday
    I shouldn't have _done
    we needn't have _done
    I (almost|nearly) _did
    (he|she|{@first_name}) (almost|very nearly) _did
    I came (close|this close) to _doing
    I was (about|going) to _do but (changed my mind|thought better of it)
    I was tempted to _do
    I (thought about|considered) _doing [but didn't]
    I almost (said|told you to) _do
    I was on the verge of _doing
    if I _did (I'd|we'd) (regret it|never hear the end of it)
    if (we|they) _did it would (cost more|be a disaster|make no difference)
    if I had _done (this wouldn't have happened|we'd be fine)
    if (he'd|she'd|they'd) _done I would have noticed
    had (I|we) _done things would be different
    had I known, I'd have _done
    if I were (you|him|her) I'd _do
    if it were (up to me|my house|summer) I'd _do
    if I (had the time|were rich|lived alone) I would _do
    in your (shoes|position) I'd _do
    if _thing were _state (I'd know|we'd hear it|you'd see it)
    if _thing had been _state nobody would have minded
    even if (I|we) _did it wouldn't (help|matter)
    were (I|we) to _do there'd be complaints
    if anyone _does (they'll be sorry|there'll be trouble)
    if (he|she) _does again I'll scream
    whether or not (I|we) _do makes no difference
    _doing would (be a mistake|be overkill|be silly)
    _doing would (wake the baby|annoy the neighbours|upset {@first_name})
    _doing would (cost a fortune|take forever|use too much power)
    _doing (wouldn't|would not) (help|change anything|have worked)
    _doing would have been (smarter|easier|cheaper)
    _doing (might|could) (break it|backfire|void the warranty)
    _doing would mean starting over
    _doing is one (option|possibility) among many
    _any would be (too much|overkill|ridiculous|a bit extreme)
    _any would be (an example|a typical command|one way to say it)
    _any would have been the wrong thing to say
    _any is what I'd say if I wanted that
    _any would never work on the old one
    to _do would be (madness|premature|pointless)
    it would be (odd|strange|funny|weird) to _do
    it would have been (better|wiser|nice) to _do
    it'd be (hilarious|awkward|typical) if (he|she|someone) _did
    it would be a shame if somebody _did
    a (burglar|hacker|stranger|toddler) could _do
    anyone could [just] _do
    a (normal|sensible|sane) person would _do
    only (a fool|an idiot) would _do
    my (dad|gran|old boss) would _do in a heartbeat
    (he|she) would never _do
    nobody would _do in this weather
    in (an ideal world|another life|a bigger house) I'd _do
    in an emergency one might _do
    worst case, (we'd|they'd) have to _do
    otherwise I'd have had to _do
    without (it|the app|power) we'd have to _do by hand
    I (dreamt|dreamed) [that] (I|we|a monkey) _did
    in my dream _thing was _state
    I had a nightmare where someone _did
    it's (as if|as though|like) somebody _did
    it's not as if (I|we) _do often
    he acts like he _did
    you'd think someone had _done
    for a second I thought (I'd|you'd|she'd) _done
    I can't imagine _doing
    I can [just] picture (him|her) _doing
    think what would happen if everyone _did
    there's a chance (he|she|it) _does
    (I'm worried|I'm afraid|I'm scared) (he|she|someone) might _do
    _thing could have been _state for all I know
    _thing would be _state by now if he'd remembered
    _thing (should|would) have been _state yesterday
    with _thing _state it would have been different
    I'd have _done but (I was out|my hands were full|it was late)
    I would _do, except there's no point
    ten years ago I'd have _done
    one day robots will _do for us
    on a (colder|hotter|busier) day I might _do
    a smarter one would have _done
  wish: |
    I wish (I|we) had _done
    I wish I'd _done (sooner|earlier|yesterday)
    I wish I hadn't _done
    I wish (he|she|they) would _do [once in a while]
    I wish (my husband|the kids|people) _did more often
    I wish I could _do (with my mind|from bed|at work)
    I wish I knew how to _do
    I wish (someone|somebody) had _done
    wish I'd thought to _do
    wish we'd _done
    I wish _thing had been _state
    I wish _thing wasn't always _state
    I wish it were that easy to _do
    I wish my old one could _do
    I sometimes wish we never _did
    (he|she) wishes (he'd|she'd|we'd) _done
    if only (I|we|he) had _done
    if only (I|one) could _do by thinking
    if only (she|he|they) _did occasionally
    if only _thing had been _state
    if only life were as simple as _doing
    oh to be able to _do like that
    I (dream|daydream) (of|about) _doing
    (someday|one day) I'd love to _do
    some day it'd be nice to _do
    I've always (wanted|longed) to _do
    I've always fancied _doing
    I miss (_doing|being able to _do)
    I regret [not] _doing
    (shame|pity|too bad) (we|I|nobody) never _did
    it's a pity _thing was _state
    I hope (he|she|somebody) _did
    I hope {@first_name} remembered to _do
    hopefully (they|she|he) _did
    let's hope _thing was _state
    fingers crossed nobody _does
    I sometimes wonder about _doing
    I often wonder what it's like to _do
    (funny|strange) to think we once _did
    just musing about _doing
    part of me wishes I'd _done
  reported: |
    (he|she|{@first_name}) said _any
    (he|she|they) said, "_any"
    (he|she) said to _do
    {@first_name} told me to _do [yesterday]
    my (mum|mom|dad|wife|boss) (told|asked) (him|her|them) to _do
    (he|she) keeps telling me to _do
    (he|she)'s always (nagging|on at|after) me to _do
    my (doctor|trainer|physio|vet) (advised|told) me to _do
    the (engineer|plumber|mechanic|electrician) (suggested|recommended) _doing
    the (landlord|manager|foreman) wants us to _do
    {@first_name} (wanted|expected) me to _do
    (he|she) (thinks|reckons|feels) (I|we) should _do
    (he|she) (suggested|insisted|proposed) [that] we _do
    they (warned|reminded|urged) us to _do
    (he|she) (shouted|yelled|whispered|muttered) _any
    (he|she) (texted|wrote|emailed) "_any"
    and (he's|she's) like, _any
    so (he|she) goes, _any
    (he|she) turned round and said _any
    I (heard|overheard) (him|her|someone) say _any
    somebody on the (TV|telly|radio|phone) said _any
    the (kid|parrot|toddler) keeps saying _any
    (his|her) exact words were _any
    the last thing (he|she) said was _any
    all (he|she) ever says is _any
    {@first_name} asked whether (I|we) _did
    (he|she) asked if I could _do
    (he|she) (said|claims|swears) (he|she) _did
    they (said|told us) they'd _do
    {@first_name} (mentioned|says) that _thing was _state
    (he|she) says _thing should be _state
    the (inspector|surveyor) wanted _thing _state
    the (manual|handbook|booklet) says [to] _do
    the (manual|guide|leaflet) says _any
    the instructions (say|tell you) to _do
    according to the (manual|website|label) you _do
    according to {@first_name} we ought to _do
    (step|page|section) (2|3|four|12) says _any
    the (sign|notice|poster|sticker) (says|reads) _any
    there's a (note|sign|label) (saying|that says) _any
    the note on the (fridge|door|desk) said _any
    the (recipe|packet|box|cookbook) says to _do
    the recipe calls for _doing
    the (video|tutorial|podcast) (says|tells you) to _do
    the (guy|woman|chef) in the video _does
    a (YouTuber|blogger|reviewer) recommends _doing
    I read (somewhere|online) that you should _do
    I've heard you're (meant|supposed) to _do
    I was told to _do [once]
    we were (taught|trained|advised) to _do
    (experts|doctors|scientists|farmers) (recommend|advise|suggest) _doing
    (people|they|some) say you should _do
    (the forum|Reddit|the internet) says to _do
    the (article|paper|magazine) suggested _doing
    the (council|government|energy company) is asking people to _do
    (company|school|site) policy is to _do
    the rules (say|state) that staff must _do
    the (checklist|procedure|rota) has _doing on it
    (support|the helpline|customer service) told me to _do
    the (email|letter|text) said _any
    I got a message saying _any
    the (screen|display|pop-up) (said|showed) _any
    the (advert|ad|commercial) goes _any
    the example [in the book] is _any
    one of the commands is _any
    the phrase "_any" is on the box
    the (subtitle|caption|headline) read _any
    there's a (song|book|sketch) called _any
    in the (movie|film|play) (he|she) says _any
    (grandma|grandad|my teacher) always said _any
    my (father|mother) used to say _any
    rumour has it they _did
    word is (he|she) _does
    (supposedly|allegedly) you have to _do
    I told (him|her|them|{@first_name}) to _do
    I asked (my son|the neighbour|the cleaner) to _do
    I said to (him|her|{@first_name}), _any
    yesterday I said _any and it worked
    I left (him|her) a note saying _any
    _any, (he|she|{@first_name}) said
    "_any", (he|she) (shouted|whispered|replied)
    "_any," said (the captain|my aunt|{@first_name})
    _any, says the (manual|sign|label|recipe)
    _any, that's what (he|she|they) said
    _any is what the (note|book|guide) says
    _any, or so (they say|I'm told|he claims)
    _any, according to (the leaflet|my brother|the website)
    _any, (he|she) told me
    _any, (he|she) keeps saying
    _any, it says (here|on the back)
    _any, were (his|her) words
    _any, the (teacher|instructor|nurse) told the class
    _any was (his|her|their) advice
    _any, reads the (sign|card|warning)
    _any, (he|she) wrote
    _any, (he|she) says, as if it were that easy
    _any, I told (him|her|them)
    _any, quote unquote
    _any is all I heard
    _doing is what (he|she|the dealer) recommended
    _doing was {@first_name}'s idea
    _doing is recommended by the (maker|manufacturer)
    _thing should be _state, (he|she|the book) says
    _thing was _state, apparently
    the (tag|warranty|small print) says _thing must be _state
    (he|she) (begged|ordered|dared) me to _do
    (he|she) talked (me|us) into _doing
    my (app|other phone|coach) keeps prompting me to _do
    the salesman said you just _do
    to quote my (sister|boss), _any
    (his|her) voicemail said something about _doing
  asking_whether: |
    should (I|we) _do
    should I _do or (not|wait|leave it)
    should (he|she|they|one) _do
    should I have _done
    should I be _doing
    should _thing be _state
    do you think I should _do
    do you reckon we ought to _do
    ought I to _do
    do (I|we) (need|have) to _do
    do I really need to _do
    must (I|one) _do every time
    am I (supposed|meant|allowed) to _do
    are (we|guests|tenants) allowed to _do
    is it (safe|dangerous|risky) to _do
    is it (ok|okay|alright) to _do (in winter|every day|when pregnant)
    is it (too late|too early|too soon) to _do
    is it (wise|sensible|smart) to _do
    is it (legal|illegal|rude) to _do
    is it (bad|wrong|harmful) to _do
    is it (normal|usual|common) to _do
    is it (necessary|essential|compulsory) to _do
    is it (better|cheaper|quicker) to _do
    is it (a good|a bad) idea to _do
    is it worth _doing
    is there any (point|harm|benefit|risk) in _doing
    is there a (reason|need) to _do
    is now a (good|bad) time to _do
    is _doing (safe|a good idea|bad for it|expensive)
    is it (safe|normal|bad) for _thing to be _state
    is _thing (supposed|meant) to be _state
    does _thing (need|have) to be _state
    would it be (unwise|a mistake|dangerous) to _do
    would it (hurt|matter|do any damage) if I _did
    would you (recommend|advise) _doing
    would _doing (help|save money|make a difference)
    does _doing (work|use much power|wear it out)
    does it (matter|make sense) (if I|to) _do
    will _doing (damage it|fix it|void the warranty)
    will I regret _doing
    could _doing cause (problems|a fire|damage)
    was it (a mistake|wrong|right) to _do
    was I (right|wrong|meant) to _do
    do (people|most people|others) [really] _do
    do (professionals|restaurants|Americans|hospitals) _do
    does (anyone|anybody) [actually|still] _do
    does (he|she|{@first_name}) [ever] _do
    do you ever _do
    do you (usually|normally) _do on your own
    did you _do
    did you _do (earlier|yesterday|last night|just now)
    did you (already|really|actually) _do
    did (I|we) _do
    did I (remember|forget) to _do
    did (he|she|they|{@first_name}) _do
    did (someone|anyone|the kids) _do
    didn't (I|we|she) _do already
    did I (ask|tell) you to _do
    have (I|we) _done [yet|today]
    have you ever _done
    have you _done (before|today|recently)
    has (anyone|somebody|{@first_name}) _done
    had (he|she) _done by then
    was it you (who|that) _did
    were you _doing [just now]
    is (he|she|someone) _doing
    is (he|she|{@first_name}) going to _do
    will (he|she|they) _do
    who _did
    who _did (last|yesterday|this morning)
    who's _done
    who (keeps|was|is) _doing
    who (usually|normally) _does
    who (told|asked) you to _do
    who said _any
    who's (going|supposed) to _do
    whose (idea|turn|job) was it to _do
    which of (you|the kids) _did
    when did (I|you|we) [last] _do
    when did (he|she|they) _do
    when was the last time (I|anyone) _did
    when should (I|we) _do
    when is the best time to _do
    what time did (you|she|he) _do
    when was _thing [last] _state
    why did (you|he|she|they) _do
    why did I _do
    why (would|should) (I|anyone) _do
    why does (he|she|it) [always] _do
    why do people _do
    why are (you|they) _doing
    why has (someone|he|it) _done
    why was _thing _state
    why is _thing [always] _state
    why bother _doing
    how come (you|he|she) _did
    what made (you|him|her) _do
    what's the point (of|in) _doing
    where did (he|she) learn to _do
    how often (should|do) (I|people) _do
    how many times have (I|we) had to _do
    was _thing _state (yesterday|last night|when we left)
    who left _thing _state
    I wonder (whether|if) I should _do
    I wonder who _did
    I'm not sure (whether|if) to _do
    I can't (decide|work out) whether to _do
    I can't remember if I _did
    any idea (who|why he|when she) _did
    do you know (if|whether) {@first_name} _did
    tell me (whether|if) it's safe to _do
    (remind me|tell me) why we _do
    _any, is that (safe|wise|a good idea)
    _any, good idea or (bad|not)
    _any, was that you
    to _do or not
    what are the pros and cons of _doing
    is it (frowned upon|bad manners|overkill) to _do
    am I the only one who _does
    what would (he|she|the neighbours) think if I _did
    has it ever been a problem to _do
  asking_how: |
    how do (I|we) _do
    how do you _do (on this thing|manually|on this model)
    how (does one|do people) _do
    how (can|could|would|should) I _do
    how to _do
    how do I _do (by hand|from the app|without the remote)
    how did (you|he|she) _do
    how am I (supposed|meant) to _do
    how would someone go about _doing
    how (hard|easy|difficult) is it to _do
    how long does it take to _do
    how long (would|will) _doing take
    how much (does|would) it cost to _do
    how much (power|energy|water|battery) does _doing use
    how much would I save by _doing
    how does _doing work
    how do I get _thing _state
    how can I tell (if|whether) somebody _did
    how do I stop (him|her|the kids) _doing
    how many steps are there to _doing
    what happens (when|if) (I|you|we) _do
    what happens after _doing
    what would happen if (I|we) _did
    what happens (when|while) _thing is _state
    what does it mean (when|if) _thing is _state
    what does "_any" (mean|do)
    what does _doing (do|involve|achieve)
    what do I (press|say|tap|need) to _do
    what's the (command|shortcut|phrase|trick) (to _do|for _doing)
    what's the (best|easiest|right|quickest) way to _do
    what are the steps (to _do|for _doing)
    what's the procedure for _doing
    what (tools|app|permissions) do I need to _do
    what should I (know|check) before _doing
    what's involved in _doing
    which (button|switch|knob|key) _does
    which button do I (press|hold|push) to _do
    which (menu|setting|screen) lets me _do
    where's the (button|option|control) to _do
    where do I (go|click|tap) to _do
    where in the (manual|app|settings) does it say how to _do
    is there a (button|shortcut|guide) for _doing
    teach me [how] to _do
    (show|tell) me how to _do
    (can|could) you (explain|tell me|show me) how to _do
    [please] explain how (I|you|to) _do
    (walk|talk|take) me through _doing
    (give me|I need) instructions (for|on) _doing
    (any|got any) (tips|advice) (on|for) _doing
    (find|is there) a (video|tutorial) on _doing
    describe what _doing does
    remind me how to _do
    I (don't know|forget|can't remember) how to _do
    I'd like to (learn|know|understand) how to _do
    I want to know what happens if I _do
    I'm (curious|wondering) how (they|people) _do
    I never (worked|figured) out how to _do
    do you know how (I|people|one can) _do
    does anyone know how to _do
    who can (teach|show) me to _do
    how do you say _any in (French|Spanish|German)
    how do you spell _any
    _any, how (do I do that|does that work)
    _any, (which button is that|what does that do)
    _doing, how is that done
    how's it possible that it _does
    how is _thing kept _state
    what makes it _do
    what's the difference between that and _doing
    how did people _do before (electricity|phones)
    how noisy is it when it _does
  addressed: |
    {@first_name}, go (upstairs|downstairs|outside) and _do
    {@first_name}, _do on your way (out|up|past|home)
    {@first_name}, _do with your phone
    {@first_name}, get (up|off the sofa|off the couch) and _do
    {@first_name}, put your shoes on and _do
    {@first_name}, can you walk over and _do
    {@first_name}, you're (closer|nearest|taller), _do
    {@first_name}, be a good (boy|girl|lad) and _do
    {@first_name}, _do and then come and eat
    {@first_name}, _do and wash your hands
    {@first_name}, stop (playing|sulking|texting) and _do
    {@first_name}, finish your (homework|tea|breakfast) and _do
    {@first_name}, would you run down and _do
    {@first_name}, _do since you're standing there
    {@first_name}, your mother wants you to _do
    {@first_name} (love|dear|mate), pop (out|in|next door) and _do
    hey {@first_name}, grab your coat and _do
    oi {@first_name}, get over here and _do
    (mum|mom), can you come (up|here|in) and _do
    (mum|mom|mummy|mommy), _do with your key
    (dad|daddy), _do when you get out of the shower
    dad, put the paper down and _do
    dad, could you climb up and _do
    (grandma|granny|nana), put your glasses on and _do
    (grandpa|grandad), lean over and _do
    (honey|darling|babe), _do on your way to bed
    (sweetheart|sweetie), go and _do for mummy
    (honey|hon), you're still up, go _do
    darling, reach behind you and _do
    (love|pet), nip downstairs and _do
    babe, use your (phone|laptop|watch) to _do
    (kids|boys|girls), _do and get in the car
    (kids|children), one of you go and _do
    guys, whoever's last out, _do
    (son|kiddo|buddy), hop up and _do
    son, take the ladder and _do
    (sis|bro), get out of bed and _do
    (auntie|uncle {@first_name}), come inside and _do
    young (man|lady), march upstairs and _do
    (mate|dude), put your beer down and _do
    (lads|folks), grab your gloves and _do
    (nurse|doctor), could you come over and _do
    excuse me (sir|madam|miss), could you reach over and _do
    (waiter|driver|officer), would you step over and _do
    Mr {@surname}, please take a seat and _do
    Mrs {@surname}, would you walk through and _do
    class, open your books and _do
    (go|run|pop) upstairs and _do, {@first_name}
    _do on your way (down|back|to school), {@first_name}
    _do with your own hands, {@first_name}
    _do and come back to bed, (honey|love|darling)
    _do before you brush your teeth, (kids|sweetie)
    _do while you're (up|on your feet), (dad|mum|mom)
    _do and bring me a (coffee|towel|sandwich), {@first_name}
    _do or you're grounded, {@first_name}
    _do and give your (gran|sister) a hug, {@first_name}
    _any, {@first_name}, you're sitting right next to it
    _any, (dad|mum), the switch is by your elbow
    {@first_name}, _any, and wipe your feet
    {@first_name}, _any, then go to your room
    (honey|dear), _any, it's on your side of the bed
    {@first_name}, _any, use the remote in your hand
    can you drive over and _do, {@first_name}
    could you get up and _do, (love|dear|honey)
    would you mind walking back and _doing, {@first_name}
    {@first_name}, do you mind going out and _doing
    {@first_name}, how about getting off your backside and _doing
    {@first_name}, when you get to the (house|office|barn), _do
    {@first_name}, take my keys and _do
    {@first_name}, ask your (brother|dad|teacher) to _do
    {@first_name}, help your (sister|mother|grandpa) _do
    {@first_name}, it's your turn to get up and _do
    {@first_name}, I'll give you a fiver to _do
    {@first_name}, I'm talking to you, not the machine, _do
    not you, I meant {@first_name}, _any
    (mum|dad), I can't reach, lift me up so I can _do
    {@first_name}, roll up your sleeves and _do
    {@first_name}, crawl under there and _do
    {@first_name}, dry your hands first, then _do
    {@first_name}, take your headphones off and _do
    {@first_name}, wake up and _do
    hi {@first_name}, it's mum, _do when you get in, love you
    {@first_name}, hang up and go _do
    (boss|chief), can you come down to the floor and _do
    {@first_name}, stand on the chair and _do
    {@first_name}, I want _thing _state before you go to school
    {@first_name}, go and see that _thing is _state
    kids, no pudding until you've _done
    {@first_name}, hold the baby while I _do
    {@first_name}, you've got legs, go and _do
    (neighbour|neighbor), could you let yourself in and _do
  opinion: |
    _doing is (hard|tricky|fiddly|a pain)
    _doing is (easy|simple|a doddle|a breeze)
    _doing is a waste of (time|money|energy)
    _doing is (overrated|underrated|old-fashioned)
    _doing is (expensive|cheap|free) these days
    _doing is (fun|satisfying|oddly relaxing)
    _doing is my least favourite (job|chore)
    _doing is the best part of (my day|the job)
    _doing is harder than it (looks|sounds)
    _doing is (good|bad) for (you|the planet|the motor)
    _doing is not rocket science
    _doing is a matter of taste
    _doing was (a mistake|a good call|the right move)
    _doing takes (forever|practice|two seconds)
    _doing (saves|costs|wastes) a lot
    _doing (never|rarely|always) helps
    _doing makes (me nervous|no difference|a racket)
    _doing drives (me|my wife|the dog) (mad|crazy|nuts)
    _doing reminds me of (home|my childhood|work)
    _doing used to be (harder|a two-man job)
    _doing has become a (habit|ritual)
    _doing seems (excessive|popular|complicated)
    I (love|enjoy|adore) _doing
    I (hate|loathe|dread) _doing
    I (don't mind|quite like) _doing by hand
    I'm (good|bad|useless|hopeless) at _doing
    I'm used to _doing
    I find _doing (boring|confusing|therapeutic)
    I never get tired of _doing
    I (loved|hated) it when (he|she|people) _did
    I hate it when (he|she|someone) _does
    I like how (it|she) _does
    (he|she|{@first_name}) (loves|hates|enjoys) _doing
    (he|she) is obsessed with _doing
    (he|she)'s (scared|afraid|proud) of _doing
    (kids|toddlers|my parents) love _doing
    nobody (likes|enjoys) _doing
    (he|she|{@first_name}) knows how to _do
    even (a child|my gran) can _do
    (he|she) is (learning|too young|too lazy) to _do
    (he|she) has no idea how to _do
    it's (easy|hard|awkward) to _do with gloves on
    it's (rude|selfish|polite) to _do in company
    it's (amazing|clever|wild) that a gadget can _do
    it takes (skill|patience|nerve) to _do
    it's (traditional|fashionable|common) to _do
    it was (kind|silly|clever) of (him|her|you) to _do
    there's an art to _doing
    there's more to life than _doing
    the (trouble|problem) with _doing is the noise
    the best thing about _doing is the quiet
    people who _do are (strange|sensible|a menace)
    anyone who _does deserves a medal
    opinions differ on _doing
    we disagree about _doing
    being able to _do is a (nice|handy|pointless) feature
    having _thing _state is (a luxury|overrated|pricey)
    _thing looks (odd|funny|different) when it's _state
    some people like _thing _state
    _any is a (funny|weird|long) thing to say
    _any sounds (bossy|robotic|like a song title)
  state_question: |
    is _thing _state
    are _thing _state
    is _thing _state (now|right now|at the moment)
    is _thing (still|already|currently) _state
    are _thing (still|already) _state
    is _thing _state (yet|or not)
    is _thing (really|actually|definitely) _state
    isn't _thing _state
    aren't _thing _state
    _thing is _state, (right|isn't it|yes)
    _thing is _state, is it
    _thing is still _state, correct
    _thing, is it _state
    _thing, are they _state
    is it _state, _thing
    has _thing been _state
    have _thing been _state [yet]
    (do|have) we (have|got) _thing _state
    do I have _thing _state
    have I got _thing _state
    did I leave _thing _state
    have (I|we) left _thing _state
    [please] check (if|whether) _thing is _state
    (can|could) you check (if|whether) _thing is _state
    [please] tell me (if|whether) _thing is _state
    (can|could) you tell me (if|whether) _thing is _state
    let me know whether _thing is _state
    (see|find out) (if|whether) _thing is _state
    have a look whether _thing is _state
    do you know (if|whether) _thing is _state
    any idea (if|whether) _thing is _state
    I wonder (if|whether) _thing is _state
    I was wondering whether _thing is _state
    I (want|need|would like) to know (if|whether) _thing is _state
    I can't (tell|see|remember) (if|whether) _thing is _state
    I'm not sure whether _thing is _state
    [can you] confirm whether _thing is _state
    are you sure _thing is _state
    is it true that _thing is _state
    am I right (that|in thinking) _thing is _state
    does it (say|show) _thing is _state
    does _thing (look|seem|show as) _state
    is _thing showing as _state
    would _thing happen to be _state
    is _thing _state by any chance
    quick question, is _thing _state
    just checking, is _thing _state
    (hey|so|um|wait)[,] is _thing _state
    yes or no, is _thing _state
    what's the status, is _thing _state
    remind me, are _thing _state
  forbidding: |
    I forbid you to _do
    you're (forbidden|not allowed|not permitted) to _do
    you are not to _do
    you (mustn't|must not|may not) _do
    you (shouldn't|should not|ought not to) _do
    you (needn't|need not) _do
    you'd better not _do
    (best|better) not [to] _do
    let's not _do
    I'd (rather|sooner) you didn't _do
    I'd prefer (you not to|not to|that you not) _do
    I'd rather not _do
    I refuse to (let you|have you) _do
    refuse to _do
    I won't (let|have) you _do
    I can't (let you|allow you to) _do
    no way (should you|are you to|are we going to) _do
    there's no way I want you to _do
    under no circumstances [should you] _do
    on no account _do
    by no means _do
    at no point should you _do
    in no case are you to _do
    it'd be a mistake to _do
    it would be (wrong|unwise|a bad idea) to _do
    it's (not necessary|unnecessary|pointless) to _do
    it's not (the time|a good time|safe) to _do
    now is not the moment to _do
    it's too (early|late|soon) to _do
    there's no (point|sense|use) [in] _doing
    there's no call to _do
    stop yourself from _doing
    (refrain|abstain) from _doing
    [please] avoid _doing
    (hold off|hold back) on _doing
    (steer clear|stay clear) of _doing
    resist the urge to _do
    keep from _doing
    (skip|forget) _doing
    forget about _doing
    never mind _doing
    (scrap|drop|abandon) the idea of _doing
    I'm (against|opposed to|dead against) _doing
    I object to [you] _doing
    I (veto|ban|prohibit) _doing
    I'm not (keen on|in favour of|okay with) _doing
    I've (decided against|gone off|thought better of) _doing
    I've decided not to _do
    I changed my mind about _doing
    I no longer (want|need) you to _do
    I (never asked|didn't tell) you to _do
    I didn't (say|mean) _any
    I never said _any
    I'm not (asking|telling) you to _do
    nobody (asked|told|wants) you to _do
    I (told|asked) you not to _do
    I said not to _do
    (try|remember|be careful) not to _do
    (make sure|be sure|see that) you (don't|never) _do
    promise [me] you won't _do
    whatever you do, (never|do not) _do
    the last thing I want is for you to _do
    I'd hate (for you to|you to) _do
    I'd be (cross|upset|furious) if you _did
    I'd appreciate it if you didn't _do
    (could|can|would) you [please] not _do
    would you mind not _doing
    (heaven|god) forbid you _do
    no _doing [please|today]
    no more _doing
    enough with _doing
    do anything (but|except) _do
    save yourself the (trouble|bother) of _doing
    (we|I) (can|could) (do|manage|live) without [you] _doing
    you have no (business|reason|permission) to _do
    I have no (wish|desire|intention) to _do
    I'm warning you not to _do
    (we're|I'm) not going to _do
    we won't be _doing
    _thing (mustn't|must not|shouldn't) be _state
    _thing is not to be _state
    _thing (needn't|doesn't need to|doesn't have to) be _state
    I (don't|do not) want _thing _state
    I'd rather not have _thing _state
    no way do I want _thing _state
    nobody wants _thing _state
    (never|at no time) let _thing be _state
    far be it from me to ask you to _do
    it's against the rules to _do
    I withdraw my request to _do
  forbidding_after: |
    _doing is (forbidden|banned|not allowed)
    _doing is out of the question
    _doing is (a no|a no-no|off limits)
    _doing (won't be|isn't|is not) necessary
    _doing is not what I (want|asked for)
    _doing is the last thing I (want|need)
    _doing (can wait|is off the table)
    _doing? (no thanks|no way|absolutely not)
    _any? (no|nope|certainly not|God no)
    _any? (I don't think so|not a chance|over my dead body)
    _any, (actually no|actually don't|no don't)
    _any, (never mind|forget it|forget that)
    _any, (scratch that|cancel that|strike that)
    _any, no wait, (don't|leave it)
    _any, on second (thought|thoughts) (don't|no|leave it)
    _any, (just kidding|only joking|I'm kidding)
    _any, or rather don't
    _any, (ignore that|disregard that|I take that back)
    _any, actually I've changed my mind
    _any, (nah|no), (don't bother|it's fine as it is)
    _any is (exactly|precisely) what you shouldn't do
    _any is not what I (said|meant)
    _any, hmm, better not
    to _do is not (an option|permitted)
    _thing _state? (no thank you|not on your life|never)
    having _thing _state is not (ok|acceptable|what I want)
  request: |
    would it be too much (trouble|to ask) to _do
    would it be (a bother|a pain|asking too much) for you to _do
    would it kill you to _do
    would you be (so kind as|good enough|kind enough) to _do
    would you care to _do
    would you be a (dear|star|love) and _do
    is it too much to ask that you _do
    is there any (way|chance) you (could|can) _do
    is it (ok|okay|alright) if I ask you to _do
    might I (ask|trouble) you to _do
    (may|can|could) I (ask|get) you to _do
    could I (trouble|bother|persuade) you to _do
    do you (think|suppose|reckon) you (could|might) _do
    I don't suppose you could _do
    you couldn't _do, could you
    you wouldn't mind _doing, would you
    I was hoping (you could|you'd|you would) _do
    I was (wondering|thinking) (you could|you might) _do
    I wondered (if|whether) you'd _do
    I hoped you might _do
    I hope you can _do [for me]
    I was going to ask you to _do, so please do
    I (wanted|meant) to ask you to _do
    I just wanted you to _do
    I thought you (could|might) _do for me
    I wish you would [just|please] _do
    I said _any
    I said, _any[, please]
    I (just|already) said _any
    what I said was _any
    (like|as) I said, _any
    I'll say it again, _any
    I repeat, _any
    (once more|one more time|again), _any
    for the (second|third|last) time, _any
    I meant _any
    what I meant was _any
    you heard me, _any
    did you hear me, _any
    didn't you hear, I said _any
    I asked you to _do
    I told you to _do
    I've asked you twice to _do
    I'm (asking|telling) you to _do
    I'm (begging|ordering|instructing) you to _do
    how many times do I have to (say|tell you), _any
    I'm still waiting for you to _do
    you were (supposed|meant) to _do, do it now
    you (forgot|still need) to _do
    you didn't do it, _any
    that didn't work, _any
    what I want is for you to _do
    what I'd (like|love) is for you to _do
    what I need [you to do] is _do
    all I (want|need|ask) is for you to _do
    all you (have|need) to do is _do
    the (next|first) thing to do is _do
    your (job|task) [now] is to _do
    my request is that you _do
    here's what I want, _any
    I (ask|insist|request|suggest) that you _do
    I (say|vote) we _do
    it'd be (lovely|great|nice|brilliant) if you _did
    it would (help|really help) if you _did
    it'd be (awesome|handy|super) if you could _do
    it would be (good|best|lovely) to _do now
    I'd (love|like|appreciate) it if you _did
    I'd be (grateful|obliged|so happy) if you _did
    I'd be glad if you (would|could) _do
    I'd feel better if you _did
    I'd (rather|prefer) you _did
    I wouldn't (mind|say no|complain) if you _did
    you'd be doing me a (favour|favor) if you _did
    if you could [just] _do[, that'd be great]
    if you'd [kindly|just] _do
    if you would be so good as to _do
    if you can hear me, _any
    it's (time|high time|about time) you _did
    (how|what) about you _do
    how about _doing [for me|now]
    how about we _do
    what do you say we _do
    how do you feel about _doing for me
    (fancy|feel like) _doing for me
    (start|begin) by _doing
    go ahead with _doing
    (get on with|see to|take care of) _doing
    do me the (favour|favor|kindness) of _doing
    I could use (a hand|your help) _doing
    I'd (appreciate|welcome) your _doing
    thanks in advance for _doing
    I'm counting on you to _do
    I'll (let you|leave it to you to) _do
    I'll (have you|need you to) _do
    I'm (going to|gonna) (need|ask) you to _do
    I'm ready for you to _do
    you're (welcome|free|cleared) to _do now
    you have my permission to _do
    you'd better _do
    you (might|may) as well _do
    you (ought|have got|are going) to _do now
    (we'd better|we need to|we ought to) _do
    shall we _do
    now would be a good time to _do
    there's nothing for it but to _do
    no reason not to _do, go ahead
    why haven't you done it yet, _any
    what are you waiting for, _any
    {@first_name} says it's (fine|ok), so _do
    (mum|mom|dad|the boss) said yes, so _any
    (he|she) asked nicely, so [please] _do
    the (manual|recipe|label) says so, so _do
    the (doctor|engineer|vet) recommended it, so please _do
    {@first_name} wants it and so do I, _any
    (he|she) was right, _any
    they said we could, so go ahead and _do
    (he|she) said no but I say _any
    I don't care what (he|she|the manual) says, _any
    whatever {@first_name} told you, _any
    I forgot to (ask|say), _any
    I (almost|nearly) forgot, _any
    I should have (said|asked) earlier, _any
    I meant to say, _any
    I've (decided|made up my mind), _any
    I've changed my mind, _any
    I (thought about it|had a think), _any
    I wasn't sure but yes, _any
    on second (thought|thoughts), [do] _do
    I was going to do it myself but you _do
    I'd do it myself but I'm busy, _any
    {@first_name} (forgot|didn't bother), so can you _do
    nobody else will, so _do
    I know it's (late|early|odd) but _any
    I never thought I'd say this but _any
    I hate to (ask|be a pain), but _any
    sorry to (bother|trouble) you, but _any
    (guess|you know) what, _any
    (tell you what|here's an idea), _any
    question for you, can you _do
    let's see what happens, _any
    who cares, _any
    it's (safe|fine|ok) now, _any
    is that you? _any
    I want _thing _state
    I (need|would like) _thing _state [please|now]
    I'd (like|love|prefer) _thing _state
    we (want|need) _thing _state
    (can|could|may) I (have|get) _thing _state
    (can|could) we have _thing _state
    let's (have|get) _thing _state
    [please] get _thing _state
    (make sure|ensure|see to it) [that] _thing is _state
    _thing (needs|has) to be _state [now]
    _thing should be _state now, please
    _thing ought to be _state, see to it
    (can|could) _thing be _state [please]
    I'd like _thing to be _state
    I was hoping to (have|get) _thing _state
    I asked for _thing _state
    I said I wanted _thing _state
    it'd be (nice|good|great) to have _thing _state
    any chance of (having|getting) _thing _state
    how about (having|getting) _thing _state
    I could do with _thing _state
    I wouldn't mind _thing _state, please
    _any, I said
    _any, that's an order
    _any is what I want
    _any, (would|will|won't|could) you
    _any, and yes I'm sure
    _any, like I asked
    _doing would be (great|lovely|a big help), (thanks|please)
    _doing is what I need you to do
