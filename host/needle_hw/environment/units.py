"""The units that a field can declare, from languages/en/units.yaml."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from needle_hw.language.language import read_language

MONEY = "money"
TEMPERATURE = "temperature"


@dataclass(frozen=True)
class Unit:
    """A value in this unit is `value * factor + offset` in its dimension's base unit."""

    name: str
    dimension: str
    factor: Fraction
    offset: Fraction
    spellings: tuple[str, ...]  # The usual plural first, then the singular. They are matched ignoring case.
    system: str  # Conversions between two systems are rounded. Two currencies never convert.
    minor: str  # The unit of a bare number after this one: "an hour and ten".
    rare_spellings: tuple[str, ...]


def _read_units() -> Iterator[Unit]:
    for dimension, rows in read_language().tables["units"].items():
        for row in rows:
            yield Unit(
                name=row["spellings"][0].replace(" ", "_"),
                dimension=dimension,
                factor=Fraction(row.get("factor", 1)),
                offset=Fraction(row.get("offset", 0)),
                spellings=tuple(row["spellings"]),
                system=row.get("system", ""),
                minor=row.get("minor", ""),
                rare_spellings=tuple(row.get("rare", ())),
            )


SPOKEN_UNITS = tuple(_read_units())  # With portions, which no field can declare.
UNITS = {unit.name: unit for unit in SPOKEN_UNITS if unit.dimension != "portion"}


def find_unit(spelling: str, context: str = "") -> Unit | None:
    """Of two units that share a spelling, `context` picks one: "m" is minutes in a delay, and otherwise metres."""
    wanted, stems = spelling.strip(" -").lower().replace("_", " "), read_language().tables["rival_unit_stems"]

    def rank(unit: Unit) -> int:
        return 1 if unit.dimension not in stems else 0 if any(stem in context for stem in stems[unit.dimension]) else 2

    return min((unit for unit in UNITS.values() if wanted in unit.spellings), key=rank, default=None)
