"""The verbs and states that ask for one thing that a tool does, and for nothing else that the product does."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from needle_hw.catalog.value_types import FieldValue, ValueType
from needle_hw.environment.fields import Field, Kind
from needle_hw.training.scripts.schemas.described import describe, glossed_verbs, other_names
from needle_hw.training.scripts.schemas.senses import READ, SET, Part, Sense, is_direction
from needle_hw.training.scripts.words import Entry, as_verb, find_action, listed, singular
from needle_hw.training.speech.values import spoken

_RECALLING = ("recall", "recall", "load", "call up", "pull up", "go back to", "bring back")


@dataclass(frozen=True)
class Pole:
    """One value of a tool's switch, one direction of its step, or all that a tool without either does."""

    sense: Sense
    action: Entry
    own: list[str]  # The verbs that the schema or the examples give it.
    states: list[str]
    choice: int | None = None
    sign: int = 0
    others: list[str] = field(default_factory=list)  # The verbs that mean the same.

    @property
    def verbs(self) -> list[str]:
        """Its own are said about a third of the time."""
        return [*self.own * max(1, len(self.others) // (2 * len(self.own) or 1)), *self.others]


def find_poles(senses: Sequence[Sense], values: Sequence[FieldValue]) -> list[Pole]:
    poles = [pole for sense in senses for pole in _poles_of(sense, values)]
    return [_without_rivals_words(pole, [other for other in poles if _are_rivals(pole, other)]) for pole in poles]


def _are_rivals(pole: Pole, other: Pole) -> bool:
    """They act on the same thing, so only their verbs tell them apart."""
    mine, theirs = pole.sense, other.sense
    is_shared = mine is theirs or bool(mine.stems & theirs.stems) or not (mine.stems or theirs.stems)
    return is_shared and other is not pole and (mine is theirs or pole.action.key != other.action.key)


def _without_rivals_words(pole: Pole, rivals: Sequence[Pole]) -> Pole:
    named = {verb for rival in rivals for verb in rival.own}
    taken = named | {verb for rival in rivals for verb in rival.others if verb not in pole.action["names"]}
    states = {state for rival in rivals for state in rival.states if state != pole.action.key}
    return replace(
        pole,
        own=[verb for place, verb in enumerate(pole.own) if not place or verb not in named],
        others=[verb for verb in pole.others if verb not in taken],
        states=[state for state in pole.states if state not in states],
    )


def _poles_of(sense: Sense, values: Sequence[FieldValue]) -> Iterator[Pole]:
    switch = sense.switch
    if switch:
        for choice, value in enumerate(switch.choices):
            name = spoken(value).lower() if switch.kind is Kind.ENUM else _boolean_action(switch, bool(value))
            yield _switched(sense, switch, name, choice)
    elif any(values[own.index].type is ValueType.STEP for own in sense.fields(Part.VALUE)):
        for name, sign in (("up", 1), ("down", -1)):
            yield replace(_pole(sense, name, []), sign=sign)
    else:
        told = [verb for group in sense.described.verbs for verb in group]
        told = [verb for verb in told if verb not in listed("causing") | listed("setting")]
        opposite = find_action(sense.verb)["opposite"]
        told = [verb for verb in told if [find_action(verb).key] != opposite]
        own = [*told, *sense.said_verbs.get(None, [])]
        pole = _pole(sense, "" if sense.verb in (READ, SET) else sense.verb, own)
        is_choosing = any(own.required and own.kind in (Kind.ENUM, Kind.ITEM) for own in sense.parts)
        if pole.action.key == "go" and any(map(is_direction, sense.parts)):
            pole = replace(pole, others=[])
        elif pole.action.key == "go":
            pole = replace(pole, own=[verb if " " in verb else f"{verb.replace('goto', 'go')} to" for verb in pole.own])
        elif pole.action.key in ("load", "select") and set(map(singular, sense.things)) & listed("slots"):
            pole = replace(pole, others=[*find_action("select")["verbs"], *_RECALLING], states=[])
        elif is_choosing and pole.action.key in ("on", "start") and set(map(singular, sense.things)) & listed("choice"):
            pole = replace(
                pole, others=[*find_action("select")["verbs"], *find_action("start")["verbs"][:9]], states=[]
            )
        yield pole


def _boolean_action(field: Field, value: bool) -> str:
    """ "locked" gives lock or unlock, as does "True to lock". With no known opposite, it is on or off."""
    name = spoken(field.path[-1]).lower().removeprefix("is ")
    told = (
        describe(field.description.lower().removeprefix("true to ")).verbs
        if "true to " in field.description.lower()
        else []
    )
    for verb in (name.rpartition(" ")[2], *(group[0] for group in told[:1])):
        action = find_action(verb)
        if action["opposite"] and name not in listed("switch"):
            return action.key if value else action["opposite"][0]
    return "on" if value else "off"


def _switched(sense: Sense, switch: Field, name: str, choice: int) -> Pole:
    action = find_action(name)
    groups = [
        group for group in sense.described.verbs if group[0] == name or (action.key and find_action(group[0]) is action)
    ]
    glossed = glossed_verbs(other_names(name, switch.description))
    told = [*(verb for group in groups for verb in group), *(verb for verb in glossed if as_verb(verb.split()[0]))]
    pole = _pole(sense, name, [*told, *sense.said_verbs.get(choice, [])])
    if sense.verb not in (SET, "") and name in listed("particles") | {"left", "right"}:  # "Tilt the seat back".
        pole = replace(pole, own=[f"{sense.verb} _ {name}", *pole.own])
    return replace(pole, choice=choice)


def _pole(sense: Sense, name: str, told: Sequence[str]) -> Pole:
    action, first = find_action(name), name.partition(" ")[0]
    is_verb = as_verb(first) == first and name not in ("back", "forward", "right", "out", "in")
    own = [name] if is_verb or (name and name == sense.verb and not action.key) else []
    states = action["states"] or ([] if is_verb or name == sense.verb else [name])
    others = action["verbs"]
    if direction := {"up": "raise", "down": "lower"}.get(action.key):
        others = [*others, *(verb for measure in sense.measures[:1] for verb in measure[direction] * 2)]
    return Pole(sense, action, list(dict.fromkeys([*own, *told])), list(filter(None, states)), others=others)
