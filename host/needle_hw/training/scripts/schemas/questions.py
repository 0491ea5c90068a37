"""A tool that reads something is asked questions: "how full is the tank", "is the door locked"."""

from collections.abc import Iterator

from needle_hw.environment.fields import Kind
from needle_hw.environment.templates import Blank, Template
from needle_hw.training.scripts.schemas.frames import deed, frames, one_of, spaced
from needle_hw.training.scripts.schemas.implied import bare_questions, beside
from needle_hw.training.scripts.schemas.poles import Pole
from needle_hw.training.scripts.schemas.senses import READ, SET, Part, Sense, labels_of
from needle_hw.training.scripts.schemas.things import THE
from needle_hw.training.scripts.schemas.variants import place_words
from needle_hw.training.scripts.schemas.wording import Wording
from needle_hw.training.scripts.words import find_action, find_measures, listed, singular
from needle_hw.training.speech import bank
from needle_hw.training.speech.values import spoken

_COUNTED = {"level", "stock", "supply", "count", "inventory", "remaining", "quantity"}
_LISTED = {"list", "queue", "cart", "schedule", "calendar"}
_WRITTEN_ONLY = ("return", "retrieve", "say", "tell", "give")  # Descriptions use these, and people do not.


def questions(wording: Wording, pole: Pole) -> list[Template]:
    sense, things = wording.sense, wording.things
    subjects = sense.fields(Part.SUBJECT)
    words = {
        **things.words,
        "own_deed": deed([verb for verb in pole.own if verb not in _WRITTEN_ONLY], things.it),
        "question": one_of(_about_measures(wording)),
        "clause": None if things.needs_subject else sense.described.clause or None,
        "bare": Blank(subjects[0].name) if len(subjects) == 1 and not things.is_numbered else things.noun,
    }
    named = {word for thing in sense.things for word in thing.split()}
    requests = frames("read", words)
    if named & _COUNTED:
        requests += frames("count", words) * 3
    if named & _LISTED or "list" in pole.own:
        requests += frames("list", words) * 3
    if about := list(_about_siblings(wording)):
        requests += [one_of(about) or ""] * min(28, 6 * len(about))
    requests = beside(requests, bare_questions(wording), 0.6)
    requests = wording.with_rest(requests) + _look_ups(wording, bool(named & _COUNTED))
    return beside(requests, _as_named(wording), 5)


def _as_named(wording: Wording) -> list[Template]:
    """For a name that is a question itself: where_is, is_door_closed, next_visit."""
    name, things = bank.name_words(wording.tool.name), wording.things
    text = next((field for field in wording.fields if field.required and field.kind is Kind.STRING), None)
    it = Blank(text.name) if text else things.it
    if "where" in name:
        is_us = not it or name[-1] in ("i", "we")
        return wording.with_rest(frames("where_are_we", {}) if is_us else frames("where_is", {"it": it}), text)
    if "next" in name and name[-1] in listed("occasions"):
        subjects = [Blank(field.name) for field in wording.sense.fields(Part.SUBJECT) if field.kind is Kind.ENUM]
        noun = spaced(*subjects, " ".join(name[name.index("next") + 1 :]))
        return [] if things.is_numbered else wording.with_rest(frames("next_one", {"noun": noun}))
    if name[1:] and name[0] in ("is", "are"):
        action = find_action(name[-1])
        both = [*action["states"], *(state for key in action["opposite"] for state in find_action(key)["states"][:2])]
        if not name[2:] and not wording.sense.parts:  # is_locked.
            it = one_of(["it", spaced("the", one_of(wording.owners))])
        state = one_of([name[-1], *both]) if both else " ".join(name[1:]) if text else None
        return wording.with_rest(frames("is_it", {"it": it, "state": state}), text)
    return []


def _look_ups(wording: Wording, is_counted: bool) -> list[Template]:
    """For a tool that reads about whatever its text names: "show the museum on the map"."""
    sense = wording.sense
    for field in (field for field in wording.fields if field.required and field.kind is Kind.STRING):
        if not wording.type_of(field) and (
            is_counted or field.name == "query" or {*labels_of(field)} & {*sense.things}
        ):
            value, store = Blank(field.name), spaced(sense.described.lead or "in", wording.things.store)
            requests = (
                frames("look_up", {"value": value, "store": store}) + frames("count", {"bare": value}) * is_counted
            )
            return wording.with_rest(requests * 10, field)
    return []


def _other_readers(wording: Wording) -> list[Sense]:
    return [pole.sense for pole in wording.others if pole.sense.verb == READ]


def _about_measures(wording: Wording) -> Iterator[Template | None]:
    """A question that names no thing is only for the one tool that reads its measure."""
    sense, things = wording.sense, wording.things
    place = None if things.needs_subject else spaced("the", one_of(sense.described.places))
    if place is None and not things.needs_subject and _is_status(sense):
        place = spaced("the", one_of(wording.owners))
    for measure in find_measures(" ".join(map(singular, sense.things))) or sense.measures:
        is_only = not things.needs_subject and not any(measure in other.measures for other in _other_readers(wording))
        it = one_of([things.device, things.device, place, place, "it" if is_only else None])
        for question in measure["questions"]:
            before, gap, after = question.partition("_")
            yield spaced(before, it, after) if gap else question if is_only else None


def _about_siblings(wording: Wording) -> Iterator[Template]:
    """Yes-or-no questions about what other tools set, where this is the tool that would know."""
    sense, things = wording.sense, wording.things
    subjects = sense.fields(Part.SUBJECT)
    is_status = _is_status(sense)
    is_general = is_status and len(sense.things) == 1 and not sense.stems
    for pole in (pole for pole in wording.others if pole.sense.verb != READ):
        other = pole.sense
        heads = {bank.stem(thing.rpartition(" ")[2]) for thing in other.things}
        values = {bank.stem(word) for field in subjects for value in field.choices for word in spoken(value).split()}
        is_named = heads & (sense.stems | values) or (is_status and sense.stems & other.stems)
        if not (is_named or (is_general and not any(heads & reader.stems for reader in _other_readers(wording)))):
            continue
        is_own = things.needs_subject or not other.things
        it = things.device if is_own else spaced(THE, _which(other), one_of(other.things[:2]))
        if pole.action.key not in ("up", "down", "remove") and pole.states and (is_status or not sense.measures):
            yield from frames("is_it", {"it": it, "state": one_of(pole.states)})
        elif other.verb == SET and not other.switch and is_status:
            yield from frames("set_to_what", {"it": it})
        if is_status and not things.needs_subject:
            yield from _about_values(wording, pole)


def _is_status(sense: Sense) -> bool:
    return any(thing.rpartition(" ")[2] in listed("status") for thing in sense.things)


def _about_values(wording: Wording, pole: Pole) -> Iterator[Template]:
    """A sibling's things by their own names: "check the porch", "how warm is the porch", "which lamps are on"."""
    other = pole.sense
    fields = [field for field in other.fields(Part.SUBJECT)[:1] if field.kind is Kind.ENUM]
    read = {choice for reader in _other_readers(wording) for field in reader.parts for choice in field.choices}
    if not fields or read & {*fields[0].choices} or wording.sense.parts:
        return
    names = [one_of([*own[:1] * len(own), *own]) for own in wording.names_of(fields[0])]
    it = spaced("the", one_of(names), one_of(["", "", "", *labels_of(fields[0])[:1]]))
    if other.switch and pole.states and pole.action.key not in ("up", "down"):
        nouns = [singular(name) for name in other.things[:1]]
        noun = one_of(f"{word}s" for name in nouns for word in place_words(name))
        state = one_of([*pole.states[:1] * len(pole.states), *pole.states])
        yield from frames("is_it", {"it": it, "state": state})[:4]
        yield from frames("which_are", {"it": it, "noun": noun, "state": state})
    elif other.verb == SET and not other.switch:
        asked = [question.partition("_") for measure in other.measures[:1] for question in measure["questions"]]
        question = one_of(spaced(before, it, after) for before, gap, after in asked if gap)
        yield from frames("check_on", {"it": it, "question": question, "noun": one_of(other.things[:2])})


def _which(sense: Sense) -> Template | None:
    """A sibling's own subject, as plain words, since the tool that reads has no field for it."""
    names = [spoken(choice) for field in sense.fields(Part.SUBJECT)[:1] for choice in field.choices[:12]]
    return one_of(["", one_of(names)])
