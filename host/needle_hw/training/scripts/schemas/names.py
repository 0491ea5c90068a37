"""Takes tools' names apart: a vendor's prefix, the verb and the thing."""

from collections import Counter
from collections.abc import Iterator, Sequence, Set

from needle_hw.environment.environment import Environment
from needle_hw.environment.tools import Tool
from needle_hw.training.scripts.schemas.described import Described
from needle_hw.training.scripts.words import as_verb, find_action, find_measures, listed
from needle_hw.training.speech import bank

POLES = ("on", "off", "up", "down")
_ON_VALUES = ("up", "down", "reset", "calibrate", "go")  # What is done to a property, as in increase_speed.


class Names:
    def __init__(self, tools: Sequence[Tool]) -> None:
        names = [bank.name_words(tool.name) for tool in tools]
        self._prefix = _shared_prefix(names)
        self._words = [words[len(self._prefix) :] if self._has_prefix(words) else words for words in names]
        starts = Counter(words[0] for words in self._words if words)
        self._groups = {word for word, count in starts.items() if count > 1}  # As in order_add and order_void.
        self.device = [word for word in self._prefix[-1:] if _is_ordinary(word, tools)]  # As in oven_start.

    def _has_prefix(self, words: list[str]) -> bool:
        return words[: len(self._prefix)] == self._prefix and len(words) > len(self._prefix)

    def split(self, tool: int, described: Described) -> tuple[str, list[str]]:
        """The verb, which may be none, and the other words."""
        words = self._words[tool]
        if words[1:] and words[0] == "next":  # The next stop is not stopped.
            return "", words
        if words[2:] and words[0] in ("is", "are"):  # The state in is_door_closed is no thing.
            return "is", words[1:-1] if find_action(words[-1])["states"] else words[1:]
        if words[2:] and words[:2] == ["go", "to"]:
            return "go", words[2:]
        place = self._find_verb(words, described)
        verb = "" if place is None else words[place]
        rest = [word for other, word in enumerate(words) if other != place]
        if verb and words[:2] in ([verb, "in"], [verb, "out"]):  # Signing in is not signing out.
            return " ".join(words[:2]), words[2:]
        pole = next((word for word in (*rest[-1:], *rest[:1]) if word in POLES), None)
        if pole is None or {"on", "off"} <= set(rest):
            return verb, rest
        rest.remove(pole)
        if not verb or verb in listed("setting") | {"power"}:  # SwitchOn, torch_on.
            return pole, rest
        return (f"{verb} {pole}", rest) if words[:2] == [verb, pole] and rest else (pole, [verb, *rest])

    def _find_verb(self, words: list[str], described: Described) -> int | None:
        """Most nouns are verbs too, so the description and the other tools' names have a say."""
        general = listed("setting") | listed("reading")
        verbs = [place for place, word in enumerate(words) if as_verb(word) == word or word in general]
        verbs = [place for place in verbs if not place or words[place] not in listed("numbered")]
        told = [verb for group in described.verbs for verb in group]
        sure = [place for place in verbs if words[place] in listed("clear")]
        sure += [place for place, word in enumerate(words) if word in told]
        is_recording = words[1:] and words[0] in ("log", "record") and words[-1] not in ("level", "mode", "status")
        if is_recording and not sure and not set(told) & general:
            return 0
        is_named = len(words) > 1 and (is_property(words[-1]) or words[-1] in listed("properties"))
        if sure or not words or (is_named and words[0] not in general and find_action(words[0]).key not in _ON_VALUES):
            return next(iter(sure), None)
        if words[0] in self._groups | listed("numbered") and len(words) - 1 in verbs[1:]:
            return len(words) - 1
        if 0 in verbs:  # Unless the description is no command either: louvre_angle, "Roof slats".
            return 0 if told or not described.things or find_action(words[0]).key else None
        return 0 if told and words[1:] and words[1:] == " ".join(described.things[:1]).split() else None


def is_property(word: str) -> bool:
    """Something that a thing has, such as its level, and that is no thing itself."""
    return word in listed("status") | {"level"} or any(measure.key == word for measure in find_measures(word))


def named_things(nouns: Sequence[str]) -> Iterator[str]:
    """The whole, and its parts: "fan speed" is also "the fan" and "the speed", but an ice maker is no "maker"."""
    grammar = listed("prepositions") | listed("determiners") | {"and", "or", "current", "step", "delta"}
    words = [word for word in nouns if word not in grammar | listed("manner")]
    named = [word for word in words if word not in listed("status") | listed("vague")]
    if words and words[-1] not in listed("vague"):
        yield " ".join(words)
    if named:
        yield " ".join(named)
    if len(named) > 1 and named[-1] not in ("maker", "machine", "unit", "system", "rest"):
        yield from (" ".join(named[1:]), named[-1])
    if len(named) > 1 and (named[-1] in listed("choice") or find_measures(named[-1])):
        yield " ".join(named[:-1])


def stems_elsewhere(environment: Environment, tool: int) -> set[str]:
    """Of the words in the other tools' names, descriptions and values."""
    texts = [f"{other.name} {other.description}" for place, other in enumerate(environment.tools) if place != tool]
    texts += [str(choice) for field in environment.fields if field.tool_index != tool for choice in field.choices]
    return {bank.stem(word) for text in texts for word in bank.name_words(text)}


def derived_names(names: Sequence[str], foreign: Set[str]) -> list[str]:
    """An exhaust fan is "the exhaust", and a heater "the heating", unless another tool has that word."""
    split = [name.split() for name in names]
    fronts = [words[0] for words in split if len(words) == 2 and words[1] in listed("machines")]
    found = [word for word in fronts if bank.stem(word) not in foreign and word not in listed("supplies")]
    for family in map(str.split, sorted(listed("families"))):
        if {*names, *found} & {*family} and not foreign & {*map(bank.stem, family)}:
            found += family
    return [name for name in dict.fromkeys(found) if name not in names][:3]


def _shared_prefix(names: Sequence[list[str]]) -> list[str]:
    """The words that start most names: a vendor's, or the device's."""
    prefix: list[str] = []
    while True:
        size = len(prefix)
        starts = Counter(words[size] for words in names if words[:size] == prefix and words[size + 1 :])
        word, count = next(iter(starts.most_common(1)), ("", 0))
        if count < max(2, 0.7 * len(names)) or word in listed("clear") or (as_verb(word) and len(names) < 4):
            return prefix
        prefix.append(word)


def _is_ordinary(word: str, tools: Sequence[Tool]) -> bool:
    """As a vendor's name is not."""
    in_prose = any(f" {word}" in tool.description for tool in tools)
    return in_prose or word in bank.synonyms() or any(word in members for members in bank.categories())
