"""What is known of single English words: verbs and their forms, opposites, and words that say nothing."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from needle_hw.environment.fields import Field, Kind
from needle_hw.environment.schema_words import says
from needle_hw.training.speech import bank
from needle_hw.training.speech.values import spoken
from needle_hw.training.speech.verbs import verb_forms

_COURTESY = ("could", "would", "will", "thanks", "thank", "hey", "ok", "okay", "just", "much", "many", "like", "let")


@cache
def _bases() -> dict[str, str]:
    return {form: base for base, forms in verb_forms().items() for form in forms} | {
        base: base for base in (*verb_forms(), *bank.word_list("verbs"))
    }


def as_verb(word: str) -> str | None:
    """ "Locks", "locked" and "lock" all give "lock"."""
    return _bases().get(word.lower())


def singular(name: str) -> str:
    """Also a verb without its third-person ending."""
    return re.sub(
        r"(?<=\w{3})(?:(?<=o|x)es|(?<=[sc]h)es|(?<![su])s)$", "", re.sub(r"(?<=\w{3}[^aeiouvk])ies$", "y", name)
    )


def is_plain(word: str) -> bool:
    """A word of grammar or courtesy, which names nothing."""
    bare = re.split("['’]", word.lower())[0]
    return bare in _COURTESY or any(bare in bank.word_list(name) for name in ("common", "dull", "vague"))


def is_action(field: Field) -> bool:
    """An enum of verbs, states or directions, which people say in many other words."""
    names = [spoken(value).lower() for value in field.choices]
    verbs = bank.word_list("verbs") | {"on", "off"}
    is_polar = {says("up", name) - says("down", name) for name in names} >= {1, -1} and len(names) <= 3
    is_verbs = sum(name.split(" ")[0] in verbs for name in names) > 0.6 * len(names)
    is_verbs = is_verbs and not any(name.partition(" ")[2] in listed("where") | {"side", "end"} for name in names)
    is_named = field.path[-1].lower() in ("action", "command", "operation")
    is_sides = bool({"left", "right"} & set(names)) and "direction" not in field.name.lower()
    return field.kind is Kind.ENUM and not field.is_list and (is_named or is_verbs or (is_polar and not is_sides))


@cache
def listed(name: str) -> frozenset[str]:
    """One of the lists under `words` in frames.yaml."""
    return frozenset(bank.commas(bank.read("frames")["words"][name]))


@dataclass(frozen=True)
class Entry:
    """An action or a measure of actions.yaml."""

    key: str = ""
    lists: Mapping[str, list[str]] = field(default_factory=dict)

    def __getitem__(self, name: str) -> list[str]:
        return self.lists.get(name, [])


@cache
def _entries(section: str) -> dict[str, Entry]:
    """By each name that selects one."""
    entries = [
        Entry(key, {name: bank.commas(text) for name, text in lists.items()})
        for key, lists in bank.read("actions")[section].items()
    ]
    return {name: entry for entry in entries for name in (entry.key, *entry["names"])}


def find_action(name: str) -> Entry:
    """By a value or a verb in any of its forms. The entry is empty where there is none."""
    first, _, rest = name.lower().partition(" ")
    actions = _entries("actions")
    return actions.get(name.lower()) or actions.get(f"{as_verb(first)} {rest}".strip()) or Entry()


def find_measures(*texts: str) -> list[Entry]:
    """Those that the first of `texts` to name any names."""
    measures = _entries("measures")
    for text in texts:
        named = (
            measures[word] for word in bank.name_words(text) if word in measures and word in measures[word]["names"]
        )
        if found := {entry.key: entry for entry in named}:
            return list(found.values())
    return []


def find_events(words: Sequence[str]) -> list[Entry]:
    """What a tool that records is told about, by the first of `words` to name it."""
    events = _entries("events")
    return [events[name] for word in words for name in (word, singular(word)) if name in events][:1]


def is_switching(verb: str) -> bool:
    """It may be what starts, stops, opens or closes a thing."""
    actions = map(find_action, ("on", "off", "start", "stop", "open", "close", "lock", "unlock", "up", "down"))
    return any(
        verb == phrase.split()[0]
        for action in actions
        for phrase in action["verbs"]
        if phrase.split()[-1] not in ("open", "shut") or " " not in phrase
    )
