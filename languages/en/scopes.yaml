# Words that set others apart from the request: asides, conditions, negations, exceptions and alternatives.
classes:
  # Courtesies that look like a condition or a time.
  politeness: [if you can, if you could, if you would, if you will, if you please, if you don't mind,
    if you wouldn't mind, if you do not mind, if you like, if you're able, if you are able, if you'd be so kind,
    if you'd, if possible, if at all possible, if it's possible, if that's possible, if that's ok, if that's okay,
    if that's alright, if that's all right, if it's ok, if it's okay, if I may, if I could, if we could,
    wonder if, wondering if, wondered if,
    see if you, great if, nice if, good if, lovely if, grateful if, appreciate it if, love it if, mind if, ok if, okay if,
    when you can, when you're ready, when you are ready, when ready, when you're able, when possible, when convenient,
    whenever you can, whenever you're ready, whenever you like, as soon as you can, as soon as possible, at once,
    once more, once again, for once, after all, just in case, right now, this instant, this second, this minute,
    one more thing, one sec, one second please]
  # These are courtesies before a `spare_time`: "when you get a chance", "if it's no bother".
  having: [if you get, if you have, if you've got, if you got, when you get, when you have, when you've got,
    whenever you get, whenever you have, once you get, once you have, if it's not, if it is not, if it isn't, if it's no,
    if that's not, if you're not, if you aren't]
  spare_time: [a chance, the chance, a moment, a minute, a min, a sec, a second, time, the time, a mo, a tick, too much,
    trouble, any trouble, bother, a bother, problem, a problem, hassle, a hassle, a pain, busy, too busy]

  remark_opener: [because, cause, cos, since, as I, as we, as it, so that, so I, so we, so it, it's, it is, it was, I'm,
    I am, I was, I've, I have, I had, we're, we are, we've, we have, they're, they are, there's, there is, there are,
    that's, he's, she's, in case]
  statement: [<remark_opener>, is, are, was, were, isn't, aren't, wasn't, has, have, had, didn't, can't, won't, says,
    said, starts, ends, arrives, arrive, needs]
  subject: [I, we, they, he, she, there, the, my, our, his, her, their]
  wanting: [want, need, would, like, wanna, gotta, must, should]
  conclusion: [so, then, but, can you, could you, would you, please, let's]

  # The value says which claimed words may complete it: "after [ten minutes]", "until it's [200]".
  condition: {if: 0, unless: 0, provided: 0, providing: 0, assuming: 0, in the event: 0, as long as: 0, so long as: 0,
    whenever: 0, anytime: 0, any time: 0, every time: 0, each time: 0, next time: 0, by the time: 0, the moment: 0,
    during: 0, when: 1, once: 1, after: 1, as soon as: 1, wait for: 1, wait until: 1, wait till: 1,
    until: 2, till: 2, til: 2}
  false_condition: [after me, I'm after, we're after, look after, looking after, named after, even if, can't wait,
    at the moment, for the moment]
  before_condition: [<small>, only, not]
  # Before a condition's word, these make it a question's: "check if", "tell me when".
  enquiry: [check, wondering, see, know, tell me, show me, ask, find out, confirm, say]
  question_opener: [is, are, was, were, isn't, did, does, has, what, what's, which, how, how's, where, where's, who, when is,
    when's, when does, when did, when will, when was, when are, when do, am I, do I, do we, have I, have we, check]
  suggestion: [what if, how about, what about, is it possible, is it ok, is it okay, are you able, is there any chance,
    why don't, why not]
  # Talk about a tool, and no request for it.
  asking_about: [why, how do, how does, how can, how would, how to, should I, who, explain, did you, did I, did we,
    what would, what happens, what does, is the, are the, was the, is my, are my]
  same_in_past: [put, set, shut, cut]
  someone_else: [he, she, they, someone, somebody]
  speaker_or_listener: [I, I've, we, we've, you, you've, u]
  relaying: [tell, ask, remind]
  relayed_verb_lead: [to]
  thanking: [thanks for, thank you for]
  copula: [is, are, was, were, it's, it is, it was]
  # With one of these, a statement may well ask for something: "it's 2 degrees too warm".
  longing: [<wanting>, too, time, please, I'd]
  # To a question or a tool that records, these mean now. And an `occasion` says what is being recorded.
  same_day: [today, this morning, this afternoon, this evening, tonight, just now, earlier, earlier today, so far,
    a moment ago, a minute ago, a second ago]
  occasion: [after, during, when I was, when we were]
  waiting: [wait, hold off, hang on, give it, give me, give us, delay, starting]

  prohibition: [don't, do not, never, no need, no need to, no need for, let's not, better not, rather not,
    rather you didn't, not to, shouldn't, should not, mustn't, must not, needn't, avoid, refrain from,
    under no circumstances, don't have to, don't need to]
  # These need no clause of their own.
  embedded_prohibition: [don't want you to, do not want you to, don't need you to, do not need you to, forbid you to, refuse to, could you not,
    can you not, would you not, will you not]
  clause_opener: [<courtesy>, but, no, wait, said, there's, is, I'd, you'd, you, try, careful, sure, remember]
  wake_word: [hey, ok, okay, hi, hello]
  subordinator: [if, why, when, unless, since, because, as]
  emphasis: [<filler>, ever, really, even, actually, you dare]
  # What follows a "don't" that forbids nothing, or that may well ask for something: "don't let it burn".
  unforbidden: [forget, again, let, leave, keep, miss, mind, worry, hesitate, wait, argue, ask, be, you, know, think, like,
    liked, care, want, need, have, feel, see, remember, understand, mean, get up, heard, been, matter, work, seem,
    suppose, bother me]
  contrast: [just, but, instead, only, rather]
  turning_point: [<contrast>, so, then, because, actually, I mean]
  not_yet: [just yet, but yet]
  object_pronoun: [it, them]
  # The value is 1 where the phrase takes a request back by itself, and 0 where it needs a `second_thought` before it.
  withdrawal: {never mind: 1, nevermind: 1, never mind that: 1, forget it: 0, forget that: 0, forget about it: 0,
    scratch that: 0, scrap that: 0, don't: 0, don't bother: 0, don't do that: 0, don't do it: 0, ignore that: 0}
  second_thought: [actually, no, wait, oh, thought, thoughts]

  exception: [except, excepting, excluding, apart from, aside from, other than, with the exception of, save for]
  exception_after_whole: [but, bar, besides, minus]
  rejection: [but not, and not, just not, though not, instead of, rather than, in place of]
  not: [not]
  none_of: ["no"]
  nor: [or, nor]
  within: [in, of]

  # The value is how many there must be, or 0 for any number.
  whole: {all: 0, every: 0, each: 0, everything: 0, everywhere: 0, everyone: 0, everybody: 0, throughout: 0, both: 2}
  any: [any, anything, anywhere, anyone, whatever, whichever]
  # These hold a `whole` word and speak of no set of things.
  false_whole: [all the way, all right, at all, after all, that's all, that is all, I'm all, it's all, we're all, they're all,
     all done, all set, all good, all day, all night, all the time, first of all, all of a sudden,
    every time, each time, each other, every other, every day, every morning, every evening, every night, every week,
    every hour]
  false_alternative: [or so, or something, or whatever, or not, or rather, or else, or thereabouts, or anything, or what,
    or I, or I'll, or we, or we'll, or it, or it'll, or they, or they'll, or you, or you'll, more or less, or maybe not,
    or actually, or no, or wait]
