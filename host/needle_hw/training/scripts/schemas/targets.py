"""Requests whose value is where to go, which way, where to save or which sort: "point at the door", "fly 5 m left"."""

from needle_hw.environment.fields import Field, Kind
from needle_hw.environment.templates import Blank, Template
from needle_hw.training.scripts.schemas.frames import deed, frames, one_of, spaced
from needle_hw.training.scripts.schemas.poles import Pole
from needle_hw.training.scripts.schemas.senses import READ, SET, Part, head_of, is_direction, is_label
from needle_hw.training.scripts.schemas.wording import Wording
from needle_hw.training.scripts.words import listed


def targeted(wording: Wording, pole: Pole) -> list[Template]:
    """Empty where the tool is of none of these sorts."""
    if wording.sense.switch or wording.sense.verb == READ:
        return []
    return _directed(wording, pole) or _aimed(wording, pole) or _saved(wording, pole) or _of_sort(wording, pole)


def _amount(wording: Wording) -> Field | None:
    numbers = [field for field in wording.fields if field.is_numeric and not wording.is_timed(field)]
    numbers = [field for field in numbers if not is_label(field, wording.values[field.index])]
    return numbers[0] if len(numbers) == 1 else None


def _directed(wording: Wording, pole: Pole) -> list[Template]:
    way, amount = next(filter(is_direction, wording.fields), None), _amount(wording)
    if way is None or (wording.sense.verb == SET and amount is None):
        return []
    is_only = not any(is_direction(field) for other in wording.others for field in other.sense.parts)
    own = [verb for verb in pole.own if " " not in verb]
    bare = [*own * 3, *["move", "go"] * is_only] * (not wording.things.needs_subject)
    it = None if pole.action.key == "go" else wording.things.it
    moved = one_of([deed([*own, "move"], it), one_of(bare), wording.things.terse if it else None])
    words = {"move": moved, "way": Blank(way.name), "value": Blank(amount.name) if amount else None}
    plain = [] if amount and amount.required else frames("go_way", words)
    return wording.with_rest(plain + frames("go_way_by", words), way, amount)


def _named(wording: Wording) -> Field | None:
    """The one field that names something."""
    fields = [field for field in wording.fields if not (field.is_numeric or field.is_list or wording.type_of(field))]
    fields = [field for field in fields if field.required] or fields
    return fields[0] if len(fields) == 1 and not wording.things.needs_subject else None


def _aimed(wording: Wording, pole: Pole) -> list[Template]:
    field = _named(wording)
    if pole.action.key not in ("go", "aim") or field is None:
        return []
    is_choice = field.kind is Kind.ENUM
    sort = one_of(["", "", "", *wording.things.labels(field)[:1] * (head_of(field) in listed("choice"))])
    target = spaced(one_of(["the", ""]) if is_choice else "", Blank(field.name), sort)
    verbs = [verb if " " in verb else f"{verb} to" for verb in pole.own[:1]] * 3 + pole.others
    it = one_of(["it", wording.things.device]) if pole.action.key == "aim" else None
    words = {"deed_on_value": deed(verbs, target, True), "value": target, "it": it}
    return wording.with_rest(frames("act_on", words) + frames("aim_at", words), field)


def _saved(wording: Wording, pole: Pole) -> list[Template]:
    """The present state is kept under a number or a name."""
    things, field = wording.things, _named(wording)
    if pole.action.key != "save" or not {word for name in things.names for word in name.split()} & listed("slots"):
        return []
    if any(own.is_numeric for own in wording.sense.fields(Part.SUBJECT)):
        return wording.with_rest(frames("save_as", {"slot": things.terse, "number": things.terse}))
    if field is None:
        return []
    words = {"slot": spaced(one_of(["", "", things.noun]), Blank(field.name)), "name": Blank(field.name)}
    return wording.with_rest(frames("save_as", {**words, "noun": things.noun}), field)


def _of_sort(wording: Wording, pole: Pole) -> list[Template]:
    """ "Pour 200 ml of sparkling water"."""
    field, amount = _named(wording), _amount(wording)
    if pole.action.key not in ("dispense", "dose") or field is None or field.kind is not Kind.ENUM:
        return []
    if head_of(field) not in ("kind", "type", "sort", "flavour", "flavor", "variety", "temperature"):
        return []
    sort = spaced(Blank(field.name), wording.things.noun)
    is_measured = amount is not None and wording.values[amount.index].unit is not None
    measured = spaced(Blank(amount.name), "of", sort) if amount and is_measured else None
    value = measured or spaced(one_of(["some", "", "the"]), sort)
    requests = frames("act_on", {"deed_on_value": deed(pole.verbs, value, True)})
    return wording.with_rest(requests, field, amount if measured else None)
