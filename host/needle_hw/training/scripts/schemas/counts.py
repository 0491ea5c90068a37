"""Finds the number that says how many, and the field whose values it counts: "3 lemons", "2 kg of oats"."""

from collections.abc import Mapping
from typing import NamedTuple

from needle_hw.catalog.value_types import FieldValue, ValueType
from needle_hw.environment.fields import Field, Kind
from needle_hw.environment.templates import Blank, Template
from needle_hw.training.scripts.schemas.frames import one_of, spaced
from needle_hw.training.scripts.words import listed, singular
from needle_hw.training.speech import bank
from needle_hw.training.speech.values import kinds_for

_UNCOUNTED = ("person", "note", "message", "time", "duration", "room", "place", "city", "business", "email", "phone")


class Count(NamedTuple):
    number: Field
    thing: Field | None  # None where the tool's own noun is counted, as in log_eggs.
    portion: str | None  # Before "of": "doses", or "" after a unit. None where the number stands beside the thing.

    def said(self, thing: Template | None) -> Template | None:
        number = Blank(self.number.name)
        if self.portion is None:
            return spaced(number, one_of([*[""] * 14, "of the", "x"]) if self.thing else "", thing)
        return spaced(number, self.portion, one_of(["of", "of", "of", ""]), thing)


def find_count(fields: Mapping[Field, FieldValue]) -> Count | None:
    """Among one tool's fields, where there is no doubt which they are."""
    counts = [count for field, value in fields.items() if (count := _as_count(field, value))]
    things = [field for field, value in fields.items() if _may_be_counted(field, value)]
    things = [field for field in things if _words(field) & listed("goods")] or [f for f in things if f.required]
    if len(counts) != 1 or len(things) > 1:
        return None
    if not things:
        return counts[0] if counts[0].portion is None else None
    is_sure = counts[0].portion is None or _words(things[0]) & listed("goods")
    return counts[0]._replace(thing=things[0]) if is_sure else None


def _words(field: Field) -> set[str]:
    return {*map(singular, bank.name_words(field.path[-1]))}


def _as_count(field: Field, value: FieldValue) -> Count | None:
    if not field.is_numeric or field.is_list or value.type not in (0, ValueType.LEVEL, ValueType.AMOUNT):
        return None
    words = bank.name_words(field.path[-1])
    if value.unit:
        return Count(field, None, "") if value.unit.name in listed("bulk") else None
    if words and words[-1] in listed("portions"):
        return Count(field, None, words[-1])
    is_count = {*words} & listed("counts") or words == ["number"] or words[:2] == ["number", "of"]
    return Count(field, None, None) if is_count or field.description.lower().startswith("how many") else None


def _may_be_counted(field: Field, value: FieldValue) -> bool:
    if field.kind not in (Kind.STRING, Kind.ENUM, Kind.ITEM) or field.is_list or value.type or value.is_weekday:
        return False
    if _words(field) & listed("goods"):
        return True
    others = listed("where") | listed("choice") | listed("named") | {"unit", "action", "category", "currency", "status"}
    return not _words(field) & others and kinds_for(field)[0] not in _UNCOUNTED
