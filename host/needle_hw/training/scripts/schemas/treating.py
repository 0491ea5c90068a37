"""Requests for a tool whose verb is a treatment: "rinse it", "give them a good soaking", "run the sprayer"."""

from needle_hw.environment.templates import Blank, Template
from needle_hw.training.scripts.schemas.frames import deed, frames, one_of, spaced
from needle_hw.training.scripts.schemas.poles import Pole
from needle_hw.training.scripts.schemas.senses import Part
from needle_hw.training.scripts.schemas.things import THE
from needle_hw.training.scripts.schemas.wording import Wording
from needle_hw.training.scripts.words import find_action, listed
from needle_hw.training.speech import bank
from needle_hw.training.speech.verbs import verb_forms


def treatments(wording: Wording, pole: Pole) -> list[Template]:
    """With any plain object, since the verb is one that no other tool has."""
    things, taken = wording.things, {verb for other in wording.others for verb in (*other.own, *other.others)}
    if wording.sense.verb not in listed("treatments") or pole.choice is not None or wording.sense.verb in taken:
        return []
    if any(field.required for field in wording.fields):
        return []
    plain = one_of(["it", "it", "them", *pole.action["objects"]])
    owner = spaced(THE, one_of(wording.owners)) if pole.action["objects"] else None
    it = (
        things.subject_alone if things.needs_subject else one_of([plain, plain, things.it, things.subject_alone, owner])
    )
    verbs = [verb for verb in pole.verbs if verb.split()[0] in listed("treatments") and verb not in taken]
    said = deed([verb for verb in verbs if verb in pole.own or pole.action["objects"]], it)
    own = [verb for verb in (*pole.own, *pole.action["names"]) if verb in verbs and " " not in verb]
    own = [
        verb for verb in own if bank.stem(verb) not in wording.foreign and (verb in pole.own or pole.action["objects"])
    ]
    noun = one_of([*own, *own, *(verb_forms()[verb].doing for verb in own if verb in verb_forms())])
    he = things.subject_alone if things.needs_subject else one_of(["it", things.it, things.subject_alone, owner])
    words = {"it": it, "he": he, "verb": noun, "alone": None if things.needs_subject else noun}
    return frames("need_treatment", words) * 4 + frames("act", {"deed": said, "task": said})


def by_means(wording: Wording) -> list[Template]:
    """What does the work is run, and is not itself treated."""
    means, theirs = wording.sense.means, {stem for other in wording.others for stem in other.sense.stems}
    it = spaced(THE, one_of(name for name in means if bank.stem(name.split()[-1]) not in theirs))
    for field in wording.sense.fields(Part.SUBJECT):
        with_subject = spaced(it, one_of(["on", "for", "in"]), "the", Blank(field.name))
        it = with_subject if field.required else one_of([it, with_subject])
    said = deed(["run", "run", "run", "turn on", *find_action("start")["verbs"][:15]], it)
    return frames("act", {"deed": said, "task": said, "it": it, "state": one_of(["on", "on", "running"])})
