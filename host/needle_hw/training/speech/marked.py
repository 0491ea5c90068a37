"""Freely written sentences about many products, from banks/heard/, with their kinds and their words' roles.

A line is `request: {it's late,} put the <fan> on *low* [until six]`, or starts with `question` or `other`. The marks
are for an aside, the thing that is controlled, a value and a rider.
"""

import enum
import re
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from random import Random
from typing import NamedTuple

from needle_hw.files import read_text
from needle_hw.models.compact.heads import ClauseKind, Role
from needle_hw.training.speech.utterance import PUNCTUATION, Word, plain

_FOLDER = Path(__file__).parent / "banks" / "heard"
_RUN = re.compile(r"([<*{\[])(.+?)[>*}\]]|([^<*{\[]+)")


class Mark(enum.Enum):
    NONE = ""
    THING = "<"
    VALUE = "*"
    ASIDE = "{"
    RIDER = "["


_ROLES = {Mark.VALUE: Role.VALUE, Mark.ASIDE: Role.ASIDE, Mark.RIDER: Role.RIDER}


class Run(NamedTuple):
    mark: Mark
    words: list[Word]


@dataclass(frozen=True, eq=False)
class Line:
    kind: ClauseKind
    runs: list[Run]
    is_logged: bool  # Its product records what the speaker did, so "I ran five miles" is a request.

    @cached_property
    def words(self) -> list[Word]:
        return [word for run in self.runs for word in run.words]

    def marked(self, mark: Mark) -> list[list[Word]]:
        return [run.words for run in self.runs if run.mark is mark]

    def with_words(self, mark: Mark, words: list[Word]) -> "Line":
        """Replaces the first run that has this mark."""
        place = next((place for place, run in enumerate(self.runs) if run.mark is mark), None)
        if place is None or not words:
            return self
        return replace(self, runs=[*self.runs[:place], Run(mark, words), *self.runs[place + 1 :]])


def parse_line(text: str, is_logged: bool = False) -> Line:
    kind, _, sentence = text.partition(": ")
    runs, is_spaced = [], True
    for opening, inside, outside in _RUN.findall(sentence):
        mark, piece = Mark(opening), inside or outside
        if words := plain(piece, _ROLES.get(mark, Role.WORDING)):
            is_glued = words[0].glued or not (is_spaced or piece[0].isspace())
            runs.append(Run(mark, [words[0]._replace(glued=is_glued), *words[1:]]))
        is_spaced = piece[-1].isspace()
    return Line(ClauseKind[kind.upper()], runs, is_logged)


@cache
def lines() -> list[Line]:
    paths = sorted(_FOLDER.glob("*.txt"))
    return [parse_line(text, path.stem.endswith("_log")) for path in paths for text in read_text(path).splitlines()]


@cache
def _edges(mark: Mark, place: int) -> list[list[Word]]:
    runs = (line.runs[place] for line in lines() if line.kind is ClauseKind.REQUEST and len(line.runs) > 1)
    return [run.words for run in runs if run.mark is mark and any(word.text not in PUNCTUATION for word in run.words)]


def opening(mark: Mark, random: Random) -> list[Word]:
    """An aside or a rider that stood before a request."""
    return random.choice(_edges(mark, 0))


def closing(mark: Mark, random: Random) -> list[Word]:
    """One that stood after a request."""
    return random.choice(_edges(mark, -1))
