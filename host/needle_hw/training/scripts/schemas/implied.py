"""Requests that leave the tool's own name out, where no other tool could be meant: "abort", "go to 200"."""

import re

from needle_hw.catalog.value_types import LENGTHS, MOMENTS, ValueType
from needle_hw.environment.fields import Field, Kind
from needle_hw.environment.templates import Template
from needle_hw.training.scripts.schemas.described import describe
from needle_hw.training.scripts.schemas.frames import Words, deed, frames, one_of, spaced
from needle_hw.training.scripts.schemas.poles import Pole
from needle_hw.training.scripts.schemas.senses import READ, Part, Sense
from needle_hw.training.scripts.schemas.wording import Wording
from needle_hw.training.scripts.words import find_action, find_measures, listed
from needle_hw.training.speech import bank
from needle_hw.training.speech.values import spoken

_STOPS = ("stop", "cancel", "off")
_NO_TARGETS = (*MOMENTS, *LENGTHS, ValueType.STEP, ValueType.AMOUNT)
_PROGRESS = re.compile(r"progress|remaining|time left|how long|finish", re.IGNORECASE)


def beside(usual: list[Template], extra: list[Template], share: float) -> list[Template]:
    """`usual`, and `extra` said `share` times as often."""
    chosen = one_of(extra)
    return usual if chosen is None else usual + [chosen] * max(1, round(share * len(usual)))


def about_started(wording: Wording, pole: Pole) -> list[Template]:
    """ "Cancel the eco": what another tool starts, in that tool's words, which are no values here."""
    if wording.sense.parts or pole.action.key not in (*_STOPS, "pause"):
        return []
    rivals = [other.sense for other in wording.others if other.action is pole.action]
    it = _started(wording, rivals, is_general=not wording.sense.stems and not rivals)
    taken = {verb for other in wording.others for verb in other.own}
    verbs = [verb for verb in pole.verbs if verb in pole.own or verb not in taken]
    return frames("act", {"deed": deed(verbs, it), "task": deed(verbs, it), "it": it, "state": one_of(pole.states)})


def bare_stops(wording: Wording, pole: Pole) -> list[Template]:
    key, others = pole.action.key, {other.action.key for other in wording.others}
    if key not in _STOPS or wording.sense.switch or any(field.required for field in wording.sense.parts):
        return []
    if others & {"stop", "cancel", key}:
        return []
    if key == "cancel" and not _starters(wording):  # An order or a booking is cancelled, but not stopped.
        return frames("cancel_alone", {})
    if key == "off" and wording.sense.stems:  # One thing's switch does not stop everything.
        return []
    return frames("stop_alone", {}) + frames("off_alone", {}) * ("off" not in others)


def bare_questions(wording: Wording) -> list[Template]:
    sense = wording.sense
    if any(field.required for field in sense.parts):
        return []
    readers = [other.sense for other in wording.others if other.sense.verb == READ]
    is_general = _is_general(sense, not readers) and not any(_is_general(other, False) for other in readers)
    tells_progress = bool(_PROGRESS.search(f"{wording.tool.name} {wording.tool.description}"))
    requests = frames("read_alone", {}) if is_general or not readers else []
    if is_general:
        owners = wording.owners + sense.described.places
        requests += frames("status_alone", {"it": one_of(["it", *(f"the {name}" for name in owners * 2)])})
        requests += frames("status_of", {"noun": one_of(owners)})
    if (is_general and _starters(wording)) or (tells_progress and (is_general or not readers)):
        requests += frames("progress_alone", {}) + frames("progress", {"it": "it"})
    if not sense.parts and (is_general or tells_progress or _is_general(sense, True)):
        requests += frames("progress", {"it": _started(wording, readers, is_general)}) * 2
    return requests


def bare_numbers(wording: Wording, field: Field, words: Words) -> list[Template]:
    """A target without its thing, or with a verb of its measure."""
    if not field.is_numeric or wording.type_of(field) in _NO_TARGETS or is_threshold(wording) or wording.sense.switch:
        return []
    if field is not next(iter(wording.main_fields()), None):
        return []
    things, unit = wording.things, wording.values[field.index].unit
    measures = find_measures(field.name, wording.tool.name)[:1]
    verbs = [verb for measure in measures for verb in (*measure["raise"], *measure["lower"])]
    rivals = [
        (other.sense, wording.values[own.index].unit)
        for other in wording.others
        for own in other.sense.parts
        if own.is_numeric and wording.type_of(own) not in _NO_TARGETS
    ]
    is_own_measure = not things.needs_subject and not any(sense.measures[:1] == measures for sense, _ in rivals)
    it = one_of([things.device, "it" if is_own_measure else None])
    requests = frames("to_measure", {**words, "deed": deed(verbs, it), "verb": one_of(verbs * is_own_measure)})
    if things.needs_subject or len(wording.poles) > 1:
        return requests
    if not rivals:
        return requests + _numbers_alone(wording, words["value"])
    if unit and not any(theirs and theirs.dimension == unit.dimension for _, theirs in rivals):
        return requests + _numbers_alone(wording, spaced(words["value"], unit.spellings[0]))
    return requests


def _numbers_alone(wording: Wording, value: Template | None) -> list[Template]:
    return frames("number_alone", {"value": value}) + frames(
        "bearing_alone" if is_bearing(wording) else "level_alone", {"value": value}
    )


def bare_subjects(wording: Wording, field: Field, words: Words) -> list[Template]:
    """ "Keep the porch at 20", where no other tool takes both the porch and a number."""
    subjects, things = wording.sense.fields(Part.SUBJECT), wording.things
    if not field.is_numeric or wording.type_of(field) in _NO_TARGETS or is_threshold(wording) or wording.sense.switch:
        return []
    if len(subjects) != 1 or subjects[0].kind is not Kind.ENUM or wording.shares_values(subjects[0]):
        return []
    if not wording.is_needed(field) or field is not wording.main_fields()[0]:
        return []
    within = spaced(things.subject_alone, one_of(["of", "in"]), "the", one_of(wording.owners))
    it = one_of([*[things.subject_alone] * 8, within])
    bare = {"it": it, "terse": things.terse_subject, "value": words["value"]}
    return frames("set", bare) + frames("set_subject", bare) * 2 + frames("set_level", bare) * (not is_bearing(wording))


def is_bearing(wording: Wording) -> bool:
    """Its number goes round, and neither up nor down."""
    names = [wording.tool.name, *(field.name for field in wording.main_fields()[:1])]
    return bool(set(bank.name_words(" ".join(names))) & listed("bearings"))


def is_threshold(wording: Wording) -> bool:
    """Its number is a limit or a correction, which nothing is brought to."""
    return bool(set(bank.name_words(wording.tool.name)) & listed("threshold"))


def further_deeds(wording: Wording) -> list[Template]:
    """What the description says after its first verb: "Stop the run and turn off the burners"."""
    if wording.sense.switch or any(field.required for field in wording.sense.parts):
        return []
    requests = []
    for clause in re.split(r",? (?:and then|and|then|to) ", wording.tool.description.split(". ")[0])[1:]:
        found = describe(clause)
        names = [name for name in found.things if not wording.foreign & {*map(bank.stem, name.split())}]
        own = [verb for group in found.verbs for verb in group if verb not in listed("setting") | listed("reading")]
        if own and names and own[0] not in listed("causing"):
            said = deed([*own * 8, *find_action(own[0])["verbs"]], spaced("the", one_of(names)))
            requests += frames("act", {"deed": said, "task": said})
    return requests


def _is_general(sense: Sense, is_only: bool) -> bool:
    """As get_status is, and get_oven_status where nothing else reads."""
    words = "".join(sense.things[:1]).split()
    return bool(set(words[-1:]) & (listed("status") | {"sensors", "progress"})) and (is_only or len(words) == 1)


def _starters(wording: Wording) -> list[Sense]:
    """Not those with a switch, which stop their own thing."""
    poles = (pole for pole in wording.others if not pole.sense.switch)
    return [pole.sense for pole in poles if pole.action.key in ("start", "on", "play", "clean", "heat", "charge")]


def _started(wording: Wording, rivals: list[Sense], is_general: bool) -> Template | None:
    names: list[Template | None] = []
    for starter in _starters(wording):
        is_related = is_general or starter.stems & wording.sense.stems
        if not is_related or any(starter.stems & rival.stems for rival in rivals):
            continue
        taken = {stem for other in wording.others if other.sense is not starter for stem in other.sense.stems}
        enums = [field for field in starter.parts if field.kind is Kind.ENUM]
        chosen = [field for field in enums if field.required] or enums[:1]
        values = [spoken(choice).lower() for field in chosen for choice in field.choices]
        value = one_of(name for name in values if bank.stem(name) not in taken)
        noun = one_of([*starter.things[:1] * 2, *starter.things[1:3]])
        names += [value, value, spaced(value, noun), spaced(value, one_of([noun, "cycle", "run", "program"])), noun]
    return spaced(one_of(["the", "the", "the", "the", "this", "that", "my"]), one_of(names))
