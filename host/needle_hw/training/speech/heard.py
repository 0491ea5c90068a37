"""Freely written sentences as one product hears them. They teach kinds and roles, and name no tool."""

import re
from functools import cache
from itertools import accumulate
from random import Random

from needle_hw.models.compact.decode import NO_TOOL
from needle_hw.models.compact.heads import ClauseKind, Role
from needle_hw.training.speech import marked
from needle_hw.training.speech.keywords import Keywords, stems
from needle_hw.training.speech.marked import Line, Mark
from needle_hw.training.speech.requests import RequestMaker, is_question
from needle_hw.training.speech.utterance import Request, Word, plain, unlabelled
from needle_hw.training.speech.verbs import split_command

_SPEAKER = re.compile(r"(i|i've|i'm|we|we've|my|just)$", re.IGNORECASE)
_NEAR = 6  # How much more often a product hears a line that shares a word with it.


@cache
def _stems(line: Line) -> frozenset[str]:
    return stems(line.words)


class HeardMaker:
    def __init__(self, maker: RequestMaker, keywords: Keywords) -> None:
        self._maker = maker
        self._keywords = keywords
        self._recording = [tool for tool in maker.tools if maker.records(tool)]
        self._recorded = frozenset[str]().union(*(keywords.by_tool[tool] for tool in self._recording))
        self._lines = [line for line in marked.lines() if self._holds_here(line)]
        self._weights = list(accumulate(_NEAR if _stems(line) & keywords.all else 1 for line in self._lines))

    def make(self, random: Random) -> Request:
        """Some get the product's own thing and value, so that neither passes for a sign of a request."""
        line = self._pick(random)
        if line.marked(Mark.THING) and not line.marked(Mark.RIDER) and random.random() < 0.5:
            line = self._about_own_thing(line, random)
        return Request(NO_TOOL, list(line.words), kind=line.kind, is_tool_known=False)

    def remark(self, random: Random) -> list[Word]:
        """A sentence that asks for nothing, to stand beside a request."""
        while (line := self._pick(random)).kind is not ClauseKind.OTHER:
            pass
        return line.words[:-1] if line.words[-1].text in ".?!" else line.words

    def _pick(self, random: Random) -> Line:
        return random.choices(self._lines, cum_weights=self._weights)[0]

    def _holds_here(self, line: Line) -> bool:
        """False where this product might give the line another label."""
        if line.marked(Mark.RIDER):
            return not _stems(line) & self._keywords.all
        if line.is_logged:
            return bool(self._recording) or line.kind is ClauseKind.OTHER
        if line.kind is not ClauseKind.OTHER:
            return True
        is_own_report = bool(_SPEAKER.match(line.words[0].text) and _stems(line) & self._recorded)
        return not is_own_report and not (is_question(line.words) and _stems(line) & self._keywords.asked_about)

    def _about_own_thing(self, line: Line, random: Random) -> Line:
        request = self._maker.make(random)
        might_serve = (
            is_question(line.words) and request.tool in self._keywords.answering and line.kind is ClauseKind.OTHER
        )
        if request.tool in self._recording or might_serve:
            return line
        command = split_command(request)
        thing = command.thing[1:] if command else plain(" ".join(self._keywords.nouns[request.tool]))
        slots = [slot for slot in request.said_slots() if not self._maker.is_action(slot.field)]
        value = [word for word in request.words if slots and word.slot is slots[-1] and word not in thing]
        thing = [Word(word.text, None, word.glued, Role.VALUE if word.slot else word.role) for word in thing]
        return line.with_words(Mark.THING, thing).with_words(Mark.VALUE, unlabelled(value, Role.VALUE))
