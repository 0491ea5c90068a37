"""Requests that set where an alarm sounds or a limit lies: "warn me if it drops below 2", "cap it at 80"."""

from needle_hw.catalog.value_types import ValueType
from needle_hw.environment.fields import Field
from needle_hw.environment.templates import Blank, Template
from needle_hw.training.scripts.schemas.frames import Words, frames, one_of, spaced
from needle_hw.training.scripts.schemas.senses import READ, Part, Sense
from needle_hw.training.scripts.schemas.wording import Wording
from needle_hw.training.scripts.words import find_action, find_measures, listed
from needle_hw.training.speech import bank

_SETTING = ("", "add", "call", "create", "sound")  # Actions that leave a limit in place.


def limits(wording: Wording) -> list[Template]:
    sense = wording.sense
    bounds = _bounds(wording, sense)
    if not bounds:
        return []
    told = {*bank.name_words(f"{wording.tool.name} {wording.tool.description}")}
    sort = "alert" if told & listed("alerts") else "limit"
    requests = []
    for field, side in bounds.items():
        if not any(other.required for other in bounds if other is not field):
            requests += wording.with_rest(frames(sort, _words(wording, field, side)), field)
    ends = {side: field for field, side in bounds.items()}
    if len(bounds) == 2 and {*ends} == {"less", "more"}:
        low, high = ends["less"], ends["more"]
        words = {**_words(wording, low, "less"), "low": Blank(low.name), "high": Blank(high.name)}
        requests += wording.with_rest(frames(f"{sort}_range", words) * 2, low, high)
    return requests


def _bounds(wording: Wording, sense: Sense) -> dict[Field, str]:
    """A tool's numbers that are limits, each with the side on which it is crossed: "less", "more" or "" if unknown."""
    fields = [own for own in sense.fields(Part.VALUE) if own.is_numeric and not own.is_list]
    fields = [own for own in fields if wording.type_of(own) in (ValueType.PLAIN, ValueType.LEVEL)]
    if not fields or sense.switch or sense.verb == READ or find_action(sense.verb).key not in _SETTING:
        return {}
    name = bank.name_words(fields[0].tool)
    marks = listed("alerts") | listed("caps")
    if not marks & {*name}:
        return {}
    if len(fields) > 1:
        return {own: side for own in fields if (side := _side(own.name))}
    field = fields[0]
    prose = f"{wording.description_of(sense)} {field.description}"
    is_crossed = {*bank.name_words(f"{field.name} {field.tool} {prose}")} & {"below", "above", "exceeds", "threshold"}
    is_own_setting = {*name, *bank.name_words(field.name)} & listed("of_alarms")  # An alarm's volume is no limit.
    if not (listed("caps") & {*name} or is_crossed or (name[-1] in marks and not is_own_setting)):
        return {}
    side = _side(field.name) or _side(field.tool) or _side(prose)
    return {field: side or ("more" if "limit" in name and not listed("alerts") & {*name} else "")}


def _side(text: str) -> str:
    sides = [side for side in ("less", "more") if {*bank.name_words(text)} & listed(f"crossed_{side}")]
    return sides[0] if len(sides) == 1 else ""


def _words(wording: Wording, field: Field, side: str) -> Words:
    """ "It" is said only where no other tool's limit is crossed on the same side."""
    sense, things = wording.sense, wording.things
    rivals = [
        pole.sense
        for pole in wording.others
        if any(theirs == side or "" in (theirs, side) for theirs in _bounds(wording, pole.sense).values())
    ]
    is_own_measure = not things.needs_subject and not any(other.measures[:1] == sense.measures[:1] for other in rivals)
    measures = find_measures(field.tool, field.name, wording.tool.description)[:1] * is_own_measure
    dull = listed("alerts") | listed("caps") | listed("crossed_less") | listed("crossed_more") | listed("status")
    named = " ".join(word for word in "".join(sense.things[:1]).split() if word not in dull)
    nouns = [named] if named else [measure.key for measure in measures]
    if things.needs_subject:
        what = spaced(things.subject_alone, one_of(nouns or [""] * (not rivals)))
    else:
        what = one_of([spaced("the", one_of(nouns)), None if rivals else "it"])
    value = {"value": Blank(field.name)}
    comparative = one_of(word for measure in measures for word in measure[side])
    return {
        **value,
        "what": what,
        "alarm": things.it,
        "terse": things.terse,
        "warn": one_of(frames("warn", {"alarm": things.it})),
        "crosses": one_of(frames(f"crosses_{side or 'either'}", {**value, "comparative": comparative})),
        "beyond": one_of(frames(f"beyond_{side}", value)),
        "within": one_of(frames(f"within_{side}", value)),
        "ceiling": value["value"] if side == "more" else None,
        "alone": None if rivals or things.needs_subject else "",
    }
