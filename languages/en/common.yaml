# Small words that several stages know.
classes:
  filler: [um, uh, er, erm, uhh, umm, uhm, ah, hmm, hm]
  article: [the, a, an, some, my, our]
  determiner: [<article>, that, this, those, these, your, another]
  definite: [the, my, our]
  pronoun: [it, its, that, that's, this, them, their, they, those, these, em, same]
  person_pronoun: [them, her, him, his, their]
  preposition: [to, of, for, with, on, in, at, from, about, by, into, onto, around]
  particle: ["on", "off", up, down, out, back, open, closed, shut]
  and: [and, "&"]
  or: [or]
  past_ending: [ed]
  # Words around a request that change nothing in it.
  courtesy: [<filler>, please, pls, plz, thanks, thank you, cheers, ok, okay, alright, all right, right, so, well, yeah,
    yes, yep, oh, hey, hi, now, just, actually, and, then, also, too, as well, kindly, quickly, maybe, sorry, like,
    you know, for me]
  # Words that name no thing.
  small: [<courtesy>, <determiner>, <preposition>, one, ones, but, plus, "&"]
  correction: [no, nope, sorry, I mean, I meant, actually, wait, or rather, rather, oops, scratch that, make that,
    make it]
  # The commonest that start a command. A transcript has no commas, so one of them shows where a clause begins.
  verb: [set, turn, switch, put, make, start, stop, open, close, play, add, log, send, give, get, create, run, clear,
    show, tell, leave, keep, change, bring, take]

  # The catalog fills these from the product.
  tool_name: []  # A word of a tool's name; the value is the tool's index.
  field_name: []  # A word of a field's name; the value is the index of its tool.

tables:
  # Two words are forms of one if they differ by such a pair. A * is the stem's last letter again.
  endings: [-/s, -/ing, e/ing, -/ed, e/ed, y/ies, f/ves, fe/ves, ed/ing, s/ing, es/ing, s/ses, x/xes, z/zes, h/hes, o/oes,
    -/*ing, -/*ed]
  plural_ending: s
  # A pattern and the verb's other forms. Comparatives and words that are already inflected have none.
  verb_forms:
    - ['.+(..[^wvg]er|ward|wards|ing|[^e]ed|wise|ive|ly)']
    - ['(.+[^aeiou])y', '\1ying', '\1ied']
    - ['(.+[^e])e', '\1ing', '\1ed']
    - ['((?:un|re)?[^aeiou]*[aeiou])([bdgmnpt])', '\1\2\2ing', '\1\2\2ed']
    - ['(.+)', '\1ing', '\1ed']
