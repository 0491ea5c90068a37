"""What the generator is given: ways to ask for each tool, whether they came from phrases, examples or schemas."""

import zlib
from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import cached_property

from needle_hw.catalog.value_types import FieldValue, derive_values
from needle_hw.environment.cases import Example
from needle_hw.environment.environment import Environment
from needle_hw.environment.fields import Field
from needle_hw.environment.learned import Learned
from needle_hw.environment.templates import Template

_HELD_OUT_ONE_IN = 7
_CATCHING_UP = 3


@dataclass(frozen=True)
class Phrasing:
    tool: int  # Or NO_TOOL.
    template: Template
    source: str  # The text that it was made from.
    implies: tuple[tuple[Field, int], ...] = ()  # Choices by index.
    weight: float = 1.0
    looseness: float = 0.0  # How often to reword it with synonyms.
    may_hold_out: bool = True

    @property
    def is_held_out(self) -> bool:
        """By content, so that a phrasing is held out from the shared base as well, and under every seed."""
        return self.may_hold_out and zlib.crc32(self.source.encode()) % _HELD_OUT_ONE_IN == 0


@dataclass
class SpeechScript:
    environment: Environment
    phrasings: list[Phrasing] = field(default_factory=list)
    samples: dict[Field, list[Template]] = field(default_factory=lambda: defaultdict(list))  # Of free text.
    examples: list[str] = field(default_factory=list)  # The queries of the plain examples that were used.
    learned: Learned = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)  # What could not be used, and why.
    evidence: Learned = field(default_factory=dict)  # Words that tell of a value, but cannot stand for its name.
    unusable: list[tuple[Example, str]] = field(default_factory=list)  # With the reason.

    @cached_property
    def values(self) -> tuple[FieldValue, ...]:
        """What each field holds, by its index."""
        return derive_values(self.environment)

    def catching_up(self) -> "SpeechScript":
        """For the end of training, where the phrasings that were held out until then are said more often."""
        weighted = [replace(p, weight=p.weight * _CATCHING_UP) if p.is_held_out else p for p in self.phrasings]
        return replace(self, phrasings=weighted)

    def split(self) -> tuple["SpeechScript", "SpeechScript"]:
        """To train on, and to score on. A tool keeps its phrasings where all would be held out."""
        trained = {phrasing.tool for phrasing in self.phrasings if not phrasing.is_held_out}
        kept = [p for p in self.phrasings if not p.is_held_out or p.tool not in trained]
        held_out = [p for p in self.phrasings if p.is_held_out and p.tool in trained]
        return replace(self, phrasings=kept), replace(self, phrasings=held_out)
