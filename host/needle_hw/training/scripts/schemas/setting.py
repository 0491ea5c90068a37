"""Requests that set a thing to a value: "put the fan on high", "alarm for seven"."""

from needle_hw.catalog.value_types import LENGTHS, MOMENTS, ValueType
from needle_hw.environment.fields import Field
from needle_hw.environment.templates import Blank, Template
from needle_hw.training.scripts.schemas.frames import Words, deed, frames
from needle_hw.training.scripts.schemas.implied import bare_numbers, bare_subjects, beside, is_bearing, is_threshold
from needle_hw.training.scripts.schemas.poles import Pole
from needle_hw.training.scripts.schemas.wording import Wording


def settings(wording: Wording, pole: Pole) -> list[Template]:
    """Where no field is needed, each in turn is the main one."""
    main = wording.main_fields()
    chosen = main[:1] if main and wording.is_needed(main[0]) else main
    if chosen or wording.sense.switch:
        return [request for field in chosen for request in setting(wording, pole, field)]
    return wording.with_rest(frames("name_alone", wording.words(pole)))


def setting(wording: Wording, pole: Pole, field: Field) -> list[Template]:
    kind = wording.type_of(field)
    words = {**wording.words(pole, field), **wording.things.naming(field)}
    if is_threshold(wording) and field.is_numeric and kind not in (*MOMENTS, *LENGTHS):  # Never "sound 30".
        words["own_verb"] = None
    if kind in (*MOMENTS, *LENGTHS):
        name = "set_moment" if kind in MOMENTS else "set_delay" if kind is ValueType.DELAY else "set_length"
        requests = frames(name, words)
    elif field.is_numeric and is_bearing(wording):
        requests = frames("set", words) + frames("set_bearing", words) * 2
    elif kind is ValueType.LEVEL:
        requests = frames("set", words) + frames("set_level", {**words, **_level_words(wording, field)}) * 2
    else:
        requests = frames("set", words) + frames("set_choice", words) * (2 if field.choices else not field.is_numeric)
    requests = beside(requests, bare_numbers(wording, field, words), 0.4)
    requests = beside(requests, bare_subjects(wording, field, words), 0.8)
    return wording.with_rest(requests + wording.idioms(field, words) * 3, field)


def _level_words(wording: Wording, field: Field) -> Words:
    """ "Turn the lamp off" and "mute it" set a level to zero, unless another tool does that."""
    sense, things, value = wording.sense, wording.things, wording.values[field.index]
    verbs = [verb for measure in sense.measures[:1] for verb in (*measure["raise"], *measure["lower"])]
    verbs = [] if is_threshold(wording) else verbs
    words = {"measure_deed": deed(verbs, things.device or (None if things.needs_subject else "it"))}
    if value.scale is None or len(wording.fields) > 1 or sense.switch or is_threshold(wording):  # Off is no limit.
        return words
    low, high = (int(end) if end == int(end) else end for end in value.scale)
    near = {pole.action.key for pole in wording.others if pole.sense.stems & sense.stems}
    is_sound = [measure.key for measure in sense.measures[:1]] == ["volume"]
    if low == 0 and not near & {"off", "stop"}:
        words["off"] = Blank(field.name, original="off", fixed=0)
    if low == 0 and is_sound and not any(pole.action.key == "mute" for pole in wording.others):
        words["mute"] = Blank(field.name, original="mute", fixed=0)
    if value.unit is None or value.unit.name == "percent":
        words["max"] = Blank(field.name, original="max", fixed=high)
    return words
