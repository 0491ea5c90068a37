"""Requests that leave a thing unsaid, because the clause before or an earlier turn has named it."""

from random import Random

from needle_hw.training.speech.manner import said, wrap
from needle_hw.training.speech.requests import RequestMaker
from needle_hw.training.speech.utterance import Request, Slot, Word, plain
from needle_hw.training.speech.verbs import ARTICLES, PARTICLES, is_command, split_command

_TRIES = 12


def with_pronoun(request: Request, random: Random) -> list[Slot] | None:
    """ "Turn off the study fan" becomes "turn it off". Returns the values that are no longer said, or None."""
    if (command := split_command(request)) is None:
        return None
    verb, particle, thing, rest = command
    pronoun = "them" if thing[-1].text.endswith("s") else random.choice(["it", "it", "it", "that"])
    request.words = [verb, Word(pronoun), *particle, *rest]
    return list(dict.fromkeys(word.slot for word in thing if word.slot))


def refer_to(first: Request, maker: RequestMaker, random: Random) -> Request | None:
    """Another request for the same thing: "... then turn it off", or just "... then off"."""
    for _ in range(_TRIES if maker.things(first) or split_command(first) else 0):
        second = maker.make(random, first.tool if random.random() < 0.75 else None)
        is_same_tool = second.tool == first.tool
        unsaid = with_pronoun(second, random)
        if unsaid is None or not (is_same_tool or unsaid) or not all(_borrow(slot, first) for slot in unsaid):
            continue
        if is_same_tool and len(second.words) > 2 and second.words[2].text in PARTICLES and random.random() < 0.4:
            second.words = second.words[2:] if not second.words[0].slot else second.words
        if is_same_tool and _choices(second) == _choices(first):
            continue
        if is_same_tool and not second.ends_in_text and random.random() < 0.2:
            second.words = [*second.words, Word("again")]
        if is_same_tool or not maker.names_thing(second.tool):
            return second
    return None


def share_place(first: Request, maker: RequestMaker, random: Random) -> Request | None:
    """A request to another tool for the same place: "close the study blinds and turn the fan off"."""
    for _ in range(_TRIES if maker.things(first) else 0):
        second = maker.make(random)
        slot = next(iter(maker.things(second)), None)
        if second.tool != first.tool and slot and _borrow(slot, first):
            second.words = _without(second, slot)
            if random.random() < 0.3:
                _move_to_front(first, slot.said_by or slot)
            return second if second.words else None
    return None


def share_action(first: Request, maker: RequestMaker, random: Random) -> list[Request] | None:
    """Two things with one place and one action: "study fan and lights on", or "stop the fan and the pump in bay 2"."""
    if (mine := split_command(first)) is None or len(mine.rest) > 1:
        return None
    implied = _implied(first)
    for _ in range(2 * _TRIES):
        second = maker.make(random)
        if is_command(second) and not second.words[0].slot and implied and _implied(second) == implied:
            second.words[0] = mine.verb  # Both mean the same by their verbs, and two alike are rare.
        theirs = split_command(second)
        if not theirs or second.tool == first.tool or theirs.verb.text != mine.verb.text or theirs.thing[-1].slot:
            continue
        if [word.text for word in theirs.particle + theirs.rest] != [word.text for word in mine.particle + mine.rest]:
            continue
        if all(_borrow(slot, first) for slot in second.said_slots()):
            noun = [word for word in theirs.thing[1:] if not word.slot][-1:]
            place = [word for word in mine.thing if word.slot]
            if place and not mine.thing[-1].slot and random.random() < 0.4:
                first.words = [mine.verb, *mine.particle, Word("the"), mine.thing[-1]]
                second.words = [*plain(random.choice(["and", "and the"])), *noun, *plain("in the"), *place, *mine.rest]
                return [first, second]
            front = [mine.verb, *mine.particle, *mine.thing]
            first.words = front[2:] if mine.rest and not mine.verb.slot and random.random() < 0.3 else front
            second.words = [Word("and"), *noun, *mine.rest]
            return [first, second]
    return None


def follow_up(maker: RequestMaker, random: Random) -> Request | None:
    """A turn that only an earlier one explains: "now turn it off", "and the study", "make it 23"."""
    request = maker.make(random)
    slots = [slot for slot in request.said_slots() if slot.field.choices or slot.field.is_numeric]
    if random.random() < 0.55:
        unsaid = with_pronoun(request, random)
        if unsaid == [] and maker.is_told_by_number(request):
            return request
        request.slots = [slot for slot in request.slots if unsaid is not None and slot not in unsaid]
    elif slots:
        slot = random.choice(slots)
        words = [word._replace(glued=False) for word in request.words if word.slot is slot]
        is_thing = slot in maker.things(request)
        request.words, request.slots = wrap(words, "also" if is_thing else "make_it", random), [slot]
        request.words = request.words[request.words[0].text == "," :]
    else:
        return None
    if is_command(request) and random.random() < 0.4:
        request.words = [*said("next_turn", random), *request.words]
    request.needs_context = True
    return request if request.slots else None


def _borrow(slot: Slot, first: Request) -> bool:
    """Takes the value of `first` that has the same name, where this field has it too."""
    for given in first.said_slots():
        if given.field.name == slot.field.name and given.valid and given.value in slot.field.choices:
            slot.value, slot.choice, slot.said_by = given.value, slot.field.choices.index(given.value), given
            return True
    return False


def _choices(request: Request) -> set[tuple[int, str]]:
    return {(slot.field.index, str(slot.value)) for slot in request.slots}


def _implied(request: Request) -> set[tuple[str, str]]:
    said = request.said_slots()
    return {(slot.field.name, str(slot.value)) for slot in request.slots if slot not in said}


def _place_phrase(request: Request, slot: Slot) -> tuple[int, int]:
    """A value's words, with the "in the" before them if there is one."""
    start, end = request.extent(slot)
    lead = [word.text for word in request.words[max(start - 2, 0) : start]]
    has_lead = len(lead) == 2 and lead[0] in ("in", "for", "on") and lead[1] in ARTICLES
    is_last = end == len(request.words) or request.words[end].text in PARTICLES | {",", "to"}
    return (start - 2 if has_lead and is_last else start), end


def _without(request: Request, slot: Slot) -> list[Word]:
    start, end = _place_phrase(request, slot)
    return request.words[:start] + request.words[end:]


def _move_to_front(request: Request, slot: Slot) -> None:
    name = [word._replace(glued=False) for word in request.words if word.slot is slot]
    request.words = [*plain("in the"), *name, *plain(","), *_without(request, slot)]
