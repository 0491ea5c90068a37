"""The other names and the sample values that a schema gives for its fields."""

import math
import re
from collections import Counter
from collections.abc import Collection

from needle_hw.environment.environment import Environment
from needle_hw.environment.fields import Field, Kind
from needle_hw.environment.learned import LearnedField
from needle_hw.environment.phrases import spelling
from needle_hw.environment.templates import Blank, Template
from needle_hw.training.scripts.schemas.described import name_in, other_names, quoted_values
from needle_hw.training.scripts.schemas.names import stems_elsewhere
from needle_hw.training.scripts.schemas.senses import head_of
from needle_hw.training.scripts.schemas.variants import value_variants
from needle_hw.training.scripts.words import find_action, is_action, is_plain, listed, singular
from needle_hw.training.speech import bank
from needle_hw.training.speech.script import SpeechScript
from needle_hw.training.speech.values import choice_names, spoken

# In samples, beside which the built-in kinds of text weigh six.
_CLOSED_SET_WEIGHT = 120
_DEVICE_WEIGHT = 40
_SORT_WEIGHT = 14


def add_schema_values(script: SpeechScript, tools: Collection[int]) -> None:
    for field in (field for field in script.environment.fields if field.tool_index in tools):
        if field.kind is Kind.ENUM:
            script.learned[field.key] = LearnedField(aliases={} if is_action(field) else _aliases(script, field))
        elif field.kind is Kind.STRING and (values := spelt_out_values(script.environment, field)):
            is_open = re.search(r"such as|e\.g\.|\blike\b|example|\betc\b", field.description, re.IGNORECASE)
            script.samples[field] += [*map(spoken, values)] * (
                1 if is_open else math.ceil(_CLOSED_SET_WEIGHT / len(values))
            )
        elif field.kind is Kind.STRING and field.path[-1] == "name" and _is_switch_tool(field):
            script.samples[field] += [Blank("device", is_kind=True)] * _DEVICE_WEIGHT
        elif field.kind is Kind.STRING:
            shown = [field.schema.get("default"), *_as_list(field.schema.get("examples"))]
            script.samples[field] += [spoken(text) for text in shown if isinstance(text, str) and text.strip()]
            script.samples[field] += _samples_of_sort(field)


def _samples_of_sort(field: Field) -> list[Template]:
    """For a sort of text that the built-in kinds lack, by the field's name or else its description's first noun."""
    words = [singular(word) for word in bank.name_words(field.path[-1]) if word not in listed("vague")]
    words = words[-1:] or [word for name in name_in(field.description)[:1] for word in name.split()[-1:]]
    words = words or [singular(word) for word in bank.name_words(field.tool)]
    if {"pattern", "format"} & field.schema.keys():
        return []
    if {*words} & listed("named"):
        return [Blank("first_name", is_kind=True)] * _SORT_WEIGHT
    if {"feed", "feeding"} & {*bank.name_words(field.tool)}:
        words = ["feed" if word == "food" else word for word in words]
    sorts = bank.templates("frames", "samples")
    return [line for names, lines in sorts.items() if {*names.split()} & {*words} for line in lines][:1] * _SORT_WEIGHT


def spelt_out_values(environment: Environment, field: Field) -> list[str]:
    """Those that its description quotes, or a sentence of the tool's that can only be about this field."""
    tool = environment.tools[field.tool_index]
    own = [other for other in environment.fields if other.tool == field.tool]
    names = {name for other in own for name in (other.name, *map(spelling, other.choices))}
    is_only = sum(other.kind is Kind.STRING for other in own) == 1
    sentences = [text for text in tool.description.split(". ") if is_only or spoken(field.path[-1]) in text.lower()]
    values = quoted_values(field.description) or quoted_values(". ".join(sentences))
    return [value for value in values if value and value not in names]


def share_aliases(script: SpeechScript) -> None:
    """A value that several tools have under one field name has the same other names in all of them."""
    enums = [field for field in script.environment.fields if field.kind is Kind.ENUM]
    for source in (script.learned, script.evidence):
        for field, other in (
            (a, b) for a in enums for b in enums if a is not b and a.name == b.name and b.key in source
        ):
            taken = {name.lower() for names in choice_names(field, script) for name in names}
            for value in map(spelling, field.choices):
                if new := [name for name in source[other.key].aliases.get(value, []) if name not in taken]:
                    known = source.setdefault(field.key, LearnedField()).aliases.setdefault(value, [])
                    known += [name for name in new if name not in known]


def _is_switch_tool(field: Field) -> bool:
    words = bank.name_words(field.tool)
    return bool({"on", "off", "toggle", "level", "brightness", "light"} & {*words}) and words[:2] != ["is", "on"]


def _as_list(value: object) -> list[object]:
    return value if isinstance(value, list) else []


def _telling_words(name: str, taken: Collection[str]) -> list[str]:
    """Each word of a two-word value that means nothing else in the product."""
    words = name.split()
    if len(words) != 2 or set(words) & listed("qualifiers") or not all(map(str.isalpha, words)):
        return []
    general = listed("where") | listed("which") | listed("choice") | listed("vague") | listed("prepositions")
    own = [word for word in words if len(word) > 3 and word not in general and bank.stem(word) not in taken]
    return [word for word in own if not (is_plain(word) or find_action(word).key)]


def _aliases(script: SpeechScript, field: Field) -> dict[str, list[str]]:
    """The descriptions' glosses, and synonyms, where they point to one value only."""
    prose = f"{field.description} {script.environment.tools[field.tool_index].description}"
    names = {spelling(value): spoken(spelling(value)).lower() for value in field.choices}
    tool = script.environment.tools[field.tool_index]
    siblings = [other for other in script.environment.fields if other.tool == field.tool and other is not field]
    near = " ".join([tool.name, field.name, *(f"{other.name} {other.choices}" for other in siblings)])
    uses = Counter(bank.stem(word) for name in names.values() for word in name.split())
    taken = stems_elsewhere(script.environment, field.tool_index) | {*map(bank.stem, bank.name_words(near))}
    taken |= {stem for stem, count in uses.items() if count > 1}
    others = [other for other in script.environment.fields if other.name != field.name]
    elsewhere = {spoken(choice).lower() for other in others for choice in other.choices}
    elsewhere |= {" ".join(bank.name_words(other.name)[1:]) for other in script.environment.tools}
    offered = {}
    for value, name in names.items():
        synonyms = set(bank.synonyms().get(name, [])) - bank.word_list("common")
        is_verb = bool(synonyms & bank.word_list("verbs"))  # The forward pump is not the "share" pump.
        offered[value] = {*other_names(name, prose), *(() if is_verb else synonyms), *_telling_words(name, taken)}
        offered[value] |= value_variants(name) - elsewhere
        if head_of(field) in listed("where") | listed("which"):  # Before a noun: "the rose bed".
            offered[value] |= {singular(name)} - elsewhere
    claims = Counter(word for value in names for word in {*offered[value], names[value]})
    shared = {word for word, count in claims.items() if count > 1}
    aliases = {value: sorted(words - shared - {names[value]}) for value, words in offered.items()}
    return {value: found for value, found in aliases.items() if found}
