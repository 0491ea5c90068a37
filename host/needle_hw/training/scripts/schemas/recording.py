"""A tool that records is told what happened: "I sold 3 lemons", "gave him the tablets, write that down"."""

from needle_hw.environment.fields import Field, Kind
from needle_hw.environment.templates import Blank, Template
from needle_hw.training.scripts.schemas.frames import Words, frames, one_of, spaced
from needle_hw.training.scripts.schemas.senses import head_of
from needle_hw.training.scripts.schemas.wording import Wording
from needle_hw.training.scripts.words import as_verb, find_action, find_events, listed
from needle_hw.training.speech import bank
from needle_hw.training.speech.values import kinds_for
from needle_hw.training.speech.verbs import verb_forms


def reports(
    wording: Wording, field: Field, value: Template | None, said: list[Field], is_counted: bool = False
) -> list[Template]:
    """`value` says the fields in `said`, of which `field` is the main one."""
    if wording.things.needs_subject or (field.kind is Kind.STRING and kinds_for(field)[0] in ("note", "message")):
        return []
    who = next((own for own in wording.fields if head_of(own) in listed("named") and own.kind is Kind.STRING), None)
    if who in said:
        return []
    is_only = not any(pole.action.key == "log" for pole in wording.others)
    is_plain = field.kind is Kind.ENUM and not wording.shares_values(field)  # Its values tell the tool.
    requests = []
    for named in [None] if who is None else [who] if who.required else [who, None]:
        words = _event_words(wording, named)
        for_whom = spaced("for", Blank(named.name)) if named else ""
        words = {**words, "value": value, "for_whom": for_whom, "noun": wording.things.noun}
        told = frames("report", words)
        # Any tool might be meant by "he had two", so it takes a word for writing it down.
        vague = frames("report_vaguely", words) if is_only or is_plain else []
        noted = frames("report_noted", {"report": one_of(told * 2 + vague)})
        bare = frames("report_bare", words) + vague if is_plain and is_counted else []
        own = told + noted + bare + frames("report_named", words)
        requests += wording.with_rest(own, *said, named)
    return requests


def _event_words(wording: Wording, who: Field | None) -> Words:
    """The past tense of what is recorded, without the verbs of another tool that records."""
    others = [pole.sense for pole in wording.others if pole.action.key == "log"]
    theirs = [word for sense in others for word in " ".join(sense.things[:1]).split()]
    taken = {verb for event in find_events(theirs) for verbs in event.lists.values() for verb in verbs}
    nouns = " ".join(wording.sense.things[:1]).split()
    events = find_events(nouns) or find_events([head_of(field) for field in wording.fields])
    prose = bank.name_words(wording.tool.description.split(". ")[0])[1:]
    bases = {base for word in (*nouns, *prose) if (base := as_verb(word)) and _is_deed(word, base)}
    own = [] if events else [verb_forms()[base].did for base in sorted(bases & verb_forms().keys())]

    def verbs(name: str, *more: str) -> Template | None:
        return one_of(verb for verb in (*more, *(v for event in events for v in event[name])) if verb not in taken)

    has_receiver = any(event["gave"] for event in events)
    return {
        "did": None if has_receiver and who else verbs("did", *own),
        "gave": verbs("gave"),
        "took": verbs("took"),
        "done": verbs("done"),
        "him": Blank(who.name)
        if who
        else one_of(["him", "her", "them", "him", "her", Blank("first_name", is_kind=True)]),
        "he": (Blank(who.name) if who else one_of(["he", "she", "they"])) if has_receiver or who else None,
        "I": None if has_receiver or who else one_of(["I", "I", "we"]),
    }


def _is_deed(word: str, base: str) -> bool:
    """As in "a watering" or "miles walked". A bare noun such as "book" may be no deed at all."""
    is_general = base in listed("setting") | listed("reading") | listed("causing") or find_action(base).key == "log"
    return word != base and not word.endswith("s") and not is_general
