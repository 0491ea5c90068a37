"""What the guards must know of each field beyond its schema: its unit, its values' names, and which need evidence."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from types import MappingProxyType

from needle_hw.environment.environment import Environment
from needle_hw.environment.fields import Field, Kind, Scalar
from needle_hw.environment.learned import LearnedField
from needle_hw.environment.phrases import spelling
from needle_hw.environment.settings import FieldSettings
from needle_hw.environment.units import MONEY, TEMPERATURE, UNITS, Unit, find_unit
from needle_hw.errors import InputError
from needle_hw.language.language import read_language
from needle_hw.language.words import as_words

ANY_UNIT = "any"
NO_UNIT = "none"


@dataclass(frozen=True)
class ChoiceHints:
    value: Scalar
    names: tuple[str, ...]  # As it is spelled, with spaces for underscores, and then its aliases.
    needs_evidence: bool


@dataclass(frozen=True)
class FieldHints:
    unit: Unit | None
    takes_any_unit: bool  # Its number is kept whichever unit follows, as when another field names the unit.
    future: bool
    choices: tuple[ChoiceHints, ...]
    absolute: bool = False  # Its number is a level to reach, so "down 10" does not give it.


def derive_hints(
    environment: Environment, learned: Mapping[str, LearnedField] = MappingProxyType({})
) -> tuple[FieldHints, ...]:
    """By field index."""
    _check_overrides(environment)
    return tuple(_derive(environment, field, learned) for field in environment.fields)


def _derive(environment: Environment, field: Field, learned: Mapping[str, LearnedField]) -> FieldHints:
    overrides = environment.settings.fields
    override = overrides.get(field.key) or overrides.get(field.name) or FieldSettings()
    if override.unit is not None:
        unit, takes_any_unit = find_unit(override.unit, _context(field)), override.unit == ANY_UNIT
    elif field.is_numeric:
        takes_any_unit = any(_is_unit_field(other) for other in environment.fields if other.tool == field.tool)
        unit = _declared_unit(environment, field, takes_any_unit)
    else:
        unit, takes_any_unit = None, False
    future = _is_future(field) if override.future is None else override.future
    choices = tuple(_choices(environment, field, override, learned))
    absolute = _is_absolute(field, unit) if override.absolute is None else override.absolute
    return FieldHints(unit, takes_any_unit and unit is None, future, choices, absolute)


def _check_overrides(environment: Environment) -> None:
    for key, override in environment.settings.fields.items():
        place = f"{environment.source.with_name('environment.toml') if environment.source.name else 'settings'}"
        place += f": fields.{key}"
        fields = [field for field in environment.fields if key in (field.key, field.name)]
        if not fields:
            known = ", ".join(field.key for field in environment.fields)
            raise InputError(f"{place}: no tool has this field. The fields are: {known}.")
        if override.unit not in (None, ANY_UNIT, NO_UNIT) and not find_unit(override.unit or ""):
            known = ", ".join([*UNITS, ANY_UNIT, NO_UNIT])
            raise InputError(f"{place}: {override.unit!r} is not a known unit. Use one of: {known}.")
        values = dict.fromkeys(spelling(value) for field in fields for value in field.choices)
        for value in override.aliases:
            if value not in values:
                raise InputError(f"{place}: aliases for {value!r}, which is not one of its values: {list(values)}.")


def says(table: str, text: str) -> bool:
    """Whether `text` holds a word of one of the language's tables."""
    return bool(read_language().pattern(table).search(text))


def _has_stem(table: str, text: str) -> bool:
    return any(stem in text for stem in read_language().tables[table])


def _context(field: Field) -> str:
    return f"{field.key} {field.description}".lower()


def _is_unit_field(field: Field) -> bool:
    return not field.is_numeric and says("unit_fields", as_words(field.name))


def _declared_unit(environment: Environment, field: Field, has_unit_field: bool) -> Unit | None:
    """From the end of the name, else the description, else the suffixes in the phrases."""
    name = as_words(field.path[-1]).split()
    description = field.description.lower()
    tables = read_language().tables
    named = [word for word in name[-1:] if word not in tables["false_units"]]
    candidates = [word for word in named if len(word) > 1 or len(name) > 1]
    if not has_unit_field:
        for found in re.finditer(
            rf"(?:\b(?:{'|'.join(tables['unit_leads'])})|\()\s*((?:[\w°%/]+ ?){{1,4}})", description
        ):
            words = found[1].removeprefix("whole ").split()
            candidates += [" ".join(words[:count]) for count in (3, 2, 1) if len(words[0]) > 1 or words == ["%"]]
        candidates += ["percent"] * says("percent_words", f"{' '.join(name)} {description}")
        candidates += environment.phrases.wording(field).suffixes
    units = [unit for candidate in candidates if (unit := find_unit(candidate, _context(field)))]
    is_money = says("money_words", f"{' '.join(name)} {description}")
    if not units:
        return UNITS[MONEY] if is_money and not has_unit_field else None
    if units[0].name == "degrees" and not _has_stem("angle_stems", f"{field.key} {description}"):
        return next((unit for unit in units if unit.dimension == TEMPERATURE), None)
    return UNITS["sterling"] if units[0].name == "pounds" and is_money else units[0]


def _is_future(field: Field) -> bool:
    tool = as_words(field.tool)
    return bool(
        field.kind is Kind.STRING
        and says("time_fields", as_words(field.name))
        and says("future_tools", tool)
        and not says("past_tool_verbs", tool.partition(" ")[0])
    )


def _is_absolute(field: Field, unit: Unit | None) -> bool:
    """A range across zero may well be an offset, as in "bass up 3", unless it is a temperature."""
    tool, name = as_words(field.tool), as_words(field.name)
    if not field.is_numeric or not says("setting_tools", tool):
        return False
    is_temperature = _has_stem("temperature_stems", name) or (unit is not None and unit.dimension == TEMPERATURE)
    is_signed = any(field.schema.get(bound, 0) < 0 for bound in ("minimum", "exclusiveMinimum"))
    return (is_temperature or not is_signed) and not says("change_words", f"{tool} {name} {field.description.lower()}")


def _choices(
    environment: Environment, field: Field, override: FieldSettings, learned: Mapping[str, LearnedField]
) -> Iterator[ChoiceHints]:
    groups = environment.phrases.tools.get(field.tool, [])
    from_examples = learned.get(field.key, LearnedField())
    implied = {group.implies[field.name] for group in groups if field.name in group.implies} | {*from_examples.implied}
    is_described = bool(groups) or any(other.key in learned for other in environment.fields if other.tool == field.tool)
    sources = (environment.phrases.wording(field).aliases, from_examples.aliases, override.aliases)
    for value in field.choices:
        key = spelling(value)
        if override.evidence is not None:
            needs_evidence = override.evidence
        elif isinstance(value, bool) or (len(field.choices) == 1 and field.required):
            needs_evidence = False
        else:
            needs_evidence = key not in implied and (is_described or not _is_action(field, key))
        names = [key.replace("_", " "), *(alias for source in sources for alias in source.get(key, []))]
        yield ChoiceHints(value, tuple(dict.fromkeys(names)), needs_evidence)


def _is_action(field: Field, value: str) -> bool:
    tables = read_language().tables
    *leads, last = as_words(value).split() or [""]
    is_verb = last in tables["actions"] and (not leads or " ".join(leads) in tables["action_leads"])
    return is_verb or as_words(field.name).rpartition(" ")[2] in tables["action_fields"]
