# What may differ between a sentence and a memory that it repeats.
classes:
  # These add nothing.
  recall_filler: [<filler>, <article>, <and>, ok, okay, alright, all right, right, so, well, oh, hey, hi, hello, yeah, "yes",
    yep, yo, ugh, wow, phew, brr, gosh, come on, now, right now, right away, straight away, just, then, thanks, thank you,
    cheers, for me, for us, for, to, of, it, me, us, that, this, your, our, myself, ourselves, in here, the room, the place,
    I, we, again, really, very, absolutely, totally, quite, pretty, nice, nice and, lovely, proper, good old, a bit, a bit of,
    a little, a spot of, a round of, a while, a moment, kind of, I think, I guess, I reckon, I said, I believe, looks like,
    honey, dear, darling, mate, buddy, computer, assistant, everyone, everybody, guys, folks, people, you know, finally,
    at last, officially, shh, put, set, switch, take, be, things, thing, stuff, go ahead and, if you can,
    if you could, if you would, if you don't mind, if possible, would you, will you, shall we, as usual, as always,
    would be nice, would be great, would be good, would be lovely, sounds good, sounds nice, kindly, quickly, real quick]
  # These say that it is wanted now. If a memory of one word has one, so must the sentence.
  recall_cue: [<polite_question>, time, o'clock, mode, scene, routine, setting, settings, setup, preset, profile, session,
    sesh, sequence, vibe, vibes, mood, atmosphere, ambience, please, pls, it's, it is, make, I'm, I am, we're, we are, I've,
    we've, I'd like, I would like, we'd like, we would like, I'd love, I would love, I wanna, I fancy, fancy, I feel like,
    I'm feeling, feeling, I feel, I could use, I could do with, I could go for, in the mood for, up for, want, need,
    I want you to, I need you to, gimme, let's, let us, let me, let's go, lets go for, start, starting, start up, begin,
    beginning, commence, activate, enable, engage, launch, run, initiate, trigger, enter, entering, execute, load, load up, apply,
    use, cue, cue up, queue up, fire up, spin up, turn on, switch on, put on, stick on, throw on, bring on, switch to,
    switch over to, change to, go with, go for, going for, off for, heading out for, going out for, set up, set me up,
    set us up, set it up, set things up, set everything up, setting up, sort out, fix me, go into, get into, into, kick off,
    get started, started, ready, get ready, getting ready, prepare, prep, going to, gonna, about to, off to, heading to,
    heading off to, going off to, leaving for, go to, getting, having, taking, doing, making, settle in, settling in,
    settle down for, settling down for, sit down for, here comes, get, do, have, give, I'll have, I'll take, help me,
    help us, put me in, put us in, put it in, have to, got to, gotta, needs, I should, we should, I'm ready]
  # These are cues only just after a word with meaning: "movie night", "the baby is asleep".
  recall_suffix: [night, hour, is, are, has, begins, starts, going, rolling, running]
  # One of the two may have these where the other has nothing: the sentence up to a total of 3, and the memory of 2.
  recall_weak: {watch: 1, watching: 1, play: 1, playing: 1, listen: 1, hear: 1, drink: 1, eat: 1, brew: 1, brewing: 1,
    pour: 1, grab: 1, enjoy: 1, serve: 1, served: 1, log: 1, house: 1, room: 1, whole: 1, system: 1, lighting: 1, cup: 1,
    break: 1, fix: 1, good: 1, usual: 1, little: 1, quick: 1, here: 1, something: 1, too: 1, today: 1, "on": 1, add: 1,
    everything: 1, turn: 1, up: 3, for the night: 3, for the evening: 3, for the day: 3}
  # After one of these, a past form is still a wish: "get it cleaned".
  causative: [get, want, need, I'd like]
  polite_question: [can you, could you, would you, will you, can we, could we, can I, could I, may I, shall we, how about,
    would you mind, why don't we, any chance of]
  recall_question: [do I, do we, do you, have I, have we, have you]
  # These hold a filler or a cue, and must be matched whole.
  recall_idiom: [some time, any time, next time, last time, that time, this time, one time, good time, nice time, thanks for,
    thank you for, going to the, go to the, off to the, heading to the, leaving for the, take it easy, I have a, for the night,
    for the evening, for the day]
