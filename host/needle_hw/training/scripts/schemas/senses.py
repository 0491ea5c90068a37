"""What a tool's schema says about it: what it does, to what, and the part that each field plays."""

import enum
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from needle_hw.catalog.value_types import FieldValue, ValueType
from needle_hw.environment.fields import Field, Kind
from needle_hw.environment.units import find_unit
from needle_hw.training.scripts.schemas.counts import Count, find_count
from needle_hw.training.scripts.schemas.described import Described, describe, name_in
from needle_hw.training.scripts.schemas.names import POLES, Names, is_property, named_things
from needle_hw.training.scripts.words import Entry, find_action, find_measures, is_action, listed
from needle_hw.training.speech import bank
from needle_hw.training.speech.script import SpeechScript
from needle_hw.training.speech.values import spoken

READ, SET = "read", "set"

_Fields = Mapping[Field, FieldValue]


class Part(enum.Enum):
    """What a field does in a request."""

    SWITCH = enum.auto()  # Its value is the verb: "close the vent".
    SUBJECT = enum.auto()  # It says which thing: "the roof vent".
    FLAG = enum.auto()  # "With steam".
    VALUE = enum.auto()


@dataclass
class Sense:
    index: int
    verb: str  # READ, SET, a verb of its own, or "" for a name that has none.
    described: Described
    things: list[str]  # What it acts on, the surest first.
    measures: list[Entry]
    parts: dict[Field, Part] = field(default_factory=dict)
    said_verbs: dict[int | None, list[str]] = field(default_factory=dict)  # From examples, by the switch's choice.
    count: Count | None = None
    means: list[str] = field(default_factory=list)  # What does the work: "Run the sprayer to wet the lawn".

    @property
    def switch(self) -> Field | None:
        return next(iter(self.fields(Part.SWITCH)), None)

    def fields(self, part: Part) -> list[Field]:
        return [own for own, its_part in self.parts.items() if its_part is part]

    @property
    def stems(self) -> set[str]:
        words = " ".join([*self.things, *self.means]).split()
        return {bank.stem(word) for word in words if word not in listed("status")}


def read_senses(script: SpeechScript) -> list[Sense]:
    names = Names(script.environment.tools)
    senses = [_read_tool(script, index, names) for index in range(len(script.environment.tools))]
    for sense, other in ((sense, other) for sense in senses for other in senses if sense.stems & other.stems):
        if find_action(other.verb).key in find_action(sense.verb)["opposite"]:  # What is added to is removed from.
            sense.described.places = sense.described.places or other.described.places
    return senses


def head_of(field: Field) -> str:
    """The last word of its name."""
    return "".join(bank.name_words(field.path[-1])[-1:])


def labels_of(field: Field) -> list[str]:
    """What a field is called, without its unit."""
    words = [word for word in bank.name_words(field.path[-1]) if word not in ("is", "new", "id")]
    while words and (find_unit(words[-1]) or words[-1] in listed("vague")):
        words.pop()
    own = [" ".join(words)] if words and words[-1] not in listed("prepositions") else []
    return list(dict.fromkeys([*own, *(name for name in name_in(field.description) if not find_unit(name))]))


def is_label(field: Field, value: FieldValue) -> bool:
    """A number that says which one, as in "table 12"."""
    head = head_of(field)
    is_few = field.kind is Kind.INTEGER and field.schema.get("maximum", 1000) <= 100 and not head.endswith("s")
    is_pointing = head in listed("which") | listed("where") | {"number", "id", "index", "slot"}
    is_amount = head in listed("choice") | {"amount", "count", "quantity", "rating", "score"} or find_measures(head)
    return field.is_numeric and not (value.type or value.unit or is_amount) and (is_few or is_pointing)


def is_direction(field: Field) -> bool:
    """An enum of ways to move."""
    names = {spoken(choice).lower() for choice in field.choices}
    return field.kind is Kind.ENUM and head_of(field) in ("direction", "dir", "way") and names <= listed("ways")


def _read_tool(script: SpeechScript, index: int, names: Names) -> Sense:
    tool = script.environment.tools[index]
    every = {own: script.values[own.index] for own in script.environment.fields if own.tool_index == index}
    fields = {own: value for own, value in every.items() if value.group[:1] in ((), (own.index,))}
    described = describe(tool.description)
    verb, nouns = names.split(index, described)
    if verb and not nouns and verb not in listed("clear") | listed("setting") and any(map(is_action, fields)):
        verb, nouns = "", [verb]  # In cover(action), the action is the verb.
    if verb == "take" and {*nouns[-1:]} & listed("taken"):
        verb = "check" if nouns[-1] in ("reading", "measurement") else "capture"
    elif verb == "make" and {*nouns[-1:]} & (listed("goods") | {"coffee", "tea"}):
        verb = "prepare"
    means: list[str] = []
    if verb in listed("treatments") and described.verbs and find_action(described.verbs[0][0]).key in ("on", "start"):
        means = [thing for thing in described.things if thing not in (*named_things(nouns), verb)]
        described = describe("".join(re.split(r" (?:to|and) ", tool.description, maxsplit=1)[1:]))
    values = {spoken(choice).lower() for own in fields for choice in own.choices}
    told = [thing for thing in described.things if thing not in values | listed("where")]
    told = [thing for thing in told if thing.split()[0] not in listed("manner")]
    things = list(dict.fromkeys([*named_things(nouns), *told])) or [*names.device]
    if set(nouns) & listed("threshold") and verb not in listed("reading"):  # "The temperature" is not its limit.
        things = [thing for thing in things if " " in thing or not is_property(thing)] or things
    measures = find_measures(tool.name, " ".join(own.name for own in fields), tool.description)
    sense = Sense(index, _settle_verb(verb, nouns, described, fields), described, things, measures, means=means)
    sense.count = None if sense.verb in (READ, SET, "go", "goto") else find_count(fields)
    for own in sorted(fields, key=lambda own: (not own.required, own.kind is Kind.BOOLEAN)):
        sense.parts[own] = _part_of(own, sense, fields)
    return sense


def _settle_verb(verb: str, nouns: list[str], described: Described, fields: _Fields) -> str:
    """Where the name has no verb, the description's counts. With neither, a tool reads if it has nothing to set."""
    told = described.verbs[0][0] if described.verbs else ""
    can_set = any(
        value.type or own.kind is Kind.BOOLEAN or is_action(own) or (own.is_numeric and not is_label(own, value))
        for own, value in fields.items()
    )
    is_measured = find_measures(*nouns) or (len(nouns) > 1 and not fields and not described.things)
    if not verb and (set(nouns[-1:]) & listed("status") or (is_measured and not told and not can_set)):
        return READ
    if not verb and not told and nouns[:1] in (["where"], ["when"], ["was"], ["has"], ["are"]):
        return READ
    if not verb and not told and nouns[:1] == ["next"] and nouns[-1] in listed("occasions"):
        return READ
    is_given = any(own.required and value.unit and value.unit.name == "percent" for own, value in fields.items())
    if verb == "check" and is_given and told not in listed("reading"):  # The check is a bill.
        return SET
    if verb == "report" and fields and find_action(told).key in ("log", "mark", "send", "create"):
        return "log"
    if verb == "return" != told or (verb in ("give", "say", "tell", "count") and fields):
        return verb
    verb = verb or ("" if told in listed("causing") - {"tell"} else told)
    if verb in listed("reading"):
        return READ
    if verb in listed("setting") or not verb:
        return SET if fields else told if told and told not in listed("setting") else verb
    return verb


def _part_of(field: Field, sense: Sense, fields: _Fields) -> Part:
    if _is_switch(field, sense, len(fields) == 1):
        return Part.SWITCH
    if field.kind is Kind.BOOLEAN and not field.is_list:
        return Part.FLAG
    if sense.count and field is sense.count.thing:
        return Part.VALUE
    if _is_numbered(field, sense, fields):
        return Part.SUBJECT
    may_be_subject = len(sense.fields(Part.SUBJECT)) < 2 and not (fields[field].type or fields[field].is_weekday)
    return Part.SUBJECT if may_be_subject and _is_subject(field, sense, fields) else Part.VALUE


def _is_numbered(field: Field, sense: Sense, fields: _Fields) -> bool:
    """It is said after a noun, and the two name the thing: "mute track 5", "recall preset 2"."""
    value, head, key = fields[field], head_of(field), find_action(sense.verb).key
    if field.kind is not Kind.INTEGER or field.is_list or not field.required or value.unit or sense.count:
        return False
    if value.type not in (ValueType.PLAIN, ValueType.LEVEL):
        return False
    others = [other for other in fields if other is not field and other.required]
    if key == "log" or any(o.kind is Kind.STRING and not fields[o].type for o in others):
        return False
    is_own = head in ("number", "no", "index", "id") and bool(sense.things) and not others
    if sense.verb == SET:
        return bool(others) and head in listed("numbered") and is_label(field, value)
    is_slot = head in listed("slots") and key in ("save", "select", "load", "go", "remove", "clear")
    return is_slot or head in listed("numbered") or (is_own and (key == "go" or is_label(field, value)))


def _is_switch(field: Field, sense: Sense, is_alone: bool) -> bool:
    if sense.switch or field.is_list or sense.verb == READ:
        return False
    if field.kind is Kind.BOOLEAN:
        name = spoken(field.path[-1]).lower()
        is_verb = bool(find_action(name)["opposite"]) and find_action(name) is find_action(sense.verb)  # mute(muted).
        return name in listed("switch") or ((sense.verb == SET or is_verb) and (field.required or is_alone))
    known = sum(bool(find_action(spoken(choice)).key) for choice in field.choices)
    is_verbs = known > len(field.choices) / 3 or head_of(field) in ("action", "command", "operation")
    return is_action(field) and is_verbs and (sense.verb in (SET, "") or field.required or is_alone)


def _is_subject(field: Field, sense: Sense, fields: _Fields) -> bool:
    head = head_of(field)
    is_pointing = head in listed("which") | listed("where") or field.description.lower().startswith(("which", "where"))
    if field.kind in (Kind.STRING, Kind.ITEM):
        is_switched = sense.verb in POLES or (sense.verb == SET and len(fields) > 1)
        return is_switched and (
            is_pointing or head in ("name", "entity") or (sense.switch is not None and head in sense.things)
        )
    if field.kind is not Kind.ENUM or sense.verb == READ:
        return field.kind is Kind.ENUM and (field.required or is_pointing)
    others = [other for other in fields if other is not field and other.required]
    if head in ("effect", "source") and field.required:  # It is what is switched or nudged, if anything is.
        is_stepped = any(fields[other].type is ValueType.STEP for other in others)
        return is_stepped or bool(sense.switch) or any(_is_switch(other, sense, False) for other in others)
    key = find_action(sense.verb).key
    if (key in ("go", "aim") and not others) or (key == "brew" and head in listed("goods")):  # The verb's object.
        return False
    if head in listed("choice") or is_direction(field) or (sense.verb == SET and len(fields) == 1):
        return False
    if sense.verb == SET:  # It says which thing if something else says what to set it to.
        has_setting = any(other.kind is not Kind.ENUM or is_action(other) for other in fields)
        return is_pointing or (has_setting and (field.required or bank.stem(head) in sense.stems))
    return is_pointing or bank.stem(head) in sense.stems
