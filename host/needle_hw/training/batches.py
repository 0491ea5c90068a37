"""Packs labelled sentences into arrays of one fixed shape, so that JAX compiles once and little is padding."""

import enum
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from needle_hw.models.compact.decode import GLUED, NO_TOOL
from needle_hw.models.compact.heads import ClauseKind, FieldHead, Heads, Role
from needle_hw.models.compact.tokenizer import Token
from needle_hw.training.speech.utterance import Request, Utterance
from needle_hw.training.start import StartingEncoder

ROW_TOKENS = 64
_ROW_PARTS = 8
_ROW_QUESTIONS = 14
_WAITING = 12  # Sentences at hand, from which to fill the end of a row.
_NOISE_ROWS = 8191


class ToolLabel(enum.IntEnum):
    UNKNOWN = 0
    MINOR = 1  # The tool changes only the reason for a refusal.
    DECISIVE = 2


class Part(NamedTuple):
    """The labels of one request. Padding has no tools."""

    sentence: Any
    first: Any
    end: Any
    first_row: Any  # Of its product's heads.
    tools: Any  # With "no tool", which is number 0.
    tool: Any
    negated: Any
    kind: Any  # -1 where it is not known.
    tool_label: Any  # A ToolLabel.


class Question(NamedTuple):
    """The labels of one field of one request. Padding has no weight."""

    part: Any
    first_row: Any
    classes: Any  # Absent, outside, and each choice; 0 for a field without choices.
    answer: Any
    first: Any  # -1 where no words say it.
    last: Any
    weight: Any


class Text(NamedTuple):
    words: Any  # [row, token, width]
    shapes: Any
    positions: Any  # 0 is [CLS], or padding.
    sentences: Any  # Tokens see only those with the same number. 0 is padding.


class Batch(NamedTuple):
    text: Text
    starts_word: Any
    boundaries: Any  # 1 where a request starts, 0 where one could, and -1 elsewhere.
    roles: Any  # At the first token of each word whose role is known, and -1 elsewhere.
    parts: Part  # Each member is [row, part].
    questions: Question


@dataclass(frozen=True)
class Sample:
    """A sentence, and where its product's heads are among all that are being trained."""

    utterance: Utterance
    heads: Heads
    first_row: int = 0


@dataclass(frozen=True)
class _Labelled:
    tokens: list[Token]
    roles: list[int]
    parts: list[Part]
    questions: list[Question]


def _label(sample: Sample, tokens: list[Token]) -> _Labelled | None:
    """Places count from the sentence's [CLS]. A span grows to whole words: "23°C" is one. None if it is lost."""
    utterance = sample.utterance
    firsts = {token.start: place for place, token in enumerate(tokens, 1) if token.starts_word}
    lasts = {token.end: place for place, token in enumerate(tokens, 1)}
    edges = [firsts.get(start, 0) for start in utterance.starts]
    spans = {}
    for slot, (start, end) in utterance.spans.items():
        last = lasts.get(end, 0)
        while 0 < last < len(tokens) and not tokens[last].starts_word:
            last += 1
        spans[slot] = (firsts.get(start, 0), last)
    if not all(edges) or not all(map(all, spans.values())):
        return None

    def question(request: Request, head: FieldHead) -> Question:
        slot = next((slot for slot in request.slots if slot.field.index == head.index), None)
        first, last = spans.get(slot, (-1, -1)) if slot else (-1, -1)
        classes, answer = (head.choices + 2, slot.choice + 2 if slot else 0) if head.choices else (0, 0)
        return Question(len(parts), sample.first_row + head.first_row, classes, answer, first, last, 1)

    parts: list[Part] = []
    questions: list[Question] = []
    roles: list[int] = []
    for request, first, end in zip(utterance.requests, edges, [*edges[1:], len(tokens) + 1], strict=True):
        if request.is_active or request.needs_context:
            questions += [question(request, head) for head in sample.heads.tools[request.tool]]
        tool = 0 if request.needs_context else max(request.tool, request.about) - NO_TOOL
        is_minor = request.negated or request.needs_context or request.kind is ClauseKind.OTHER
        label = (ToolLabel.MINOR if is_minor else ToolLabel.DECISIVE) if request.is_tool_known else ToolLabel.UNKNOWN
        kind = -1 if request.kind is None or request.negated else request.kind
        tool_count = len(sample.heads.tools) + 1
        parts.append(Part(0, first, end, sample.first_row, tool_count, tool, request.negated, kind, label))
        roles += _roles(utterance, request, tokens[first - 1 : end - 1])
    return _Labelled(tokens, roles, parts, questions)


def _roles(utterance: Utterance, request: Request, tokens: list[Token]) -> list[int]:
    """Only a request that a tool could serve has roles. The pieces of "don't" or "7:30" share their word's."""
    might_be_served = not request.is_tool_known and request.kind is not ClauseKind.OTHER
    if not (request.is_active or request.needs_context or might_be_served):
        return [-1] * len(tokens)
    roles: list[int] = []
    role = Role.WORDING
    for token in tokens:
        role = utterance.roles.get(token.start, role)
        roles.append(role if token.starts_word else -1)
    return roles


class Packer:
    def __init__(self, start: StartingEncoder, heads: Sequence[Heads], rows: int, noise: float, seed: int) -> None:
        """`noise` blurs the word vectors, as a share of their spread, so that similar words get the same answer."""
        vocabulary, self._token_limit = start.vocabulary, start.geometry.token_limit
        self._tokenizer = vocabulary.tokenizer
        self._table = vocabulary.table()
        self._rows = rows
        self._questions = max(_ROW_QUESTIONS, *(2 * len(tool) for product in heads for tool in product.tools))
        self._random = np.random.default_rng(seed)
        spread = noise * float(self._table.std(axis=0).mean())
        self._noise = self._random.standard_normal((_NOISE_ROWS, vocabulary.width), np.float32) * spread

    def batches(self, samples: Iterable[Sample]) -> Iterator[Batch]:
        """`samples` has no end. Those too long for a row are passed over."""
        labelled = (_label(sample, self._tokenizer.encode(sample.utterance.text)) for sample in samples)
        usable = (one for one in labelled if one and len(one.tokens) <= self._token_limit and self._fits(one, 0, 0, 0))
        waiting: list[_Labelled] = []
        while True:
            rows = []
            for _ in range(self._rows):
                waiting += islice(usable, _WAITING - len(waiting))
                rows.append(self._fill_row(waiting))
            tokens, parts, questions = (np.array(column, np.int32) for column in zip(*rows, strict=True))
            ids, shapes, positions, sentences, starts_word, boundaries, roles = np.moveaxis(tokens, -1, 0)
            words = self._table[ids] + self._noise[self._random.integers(_NOISE_ROWS, size=ids.shape)]
            labels = Part(*np.moveaxis(parts, -1, 0)), Question(*np.moveaxis(questions, -1, 0))
            yield Batch(Text(words, shapes, positions, sentences), starts_word, boundaries, roles, *labels)

    def _fits(self, one: _Labelled, tokens: int, parts: int, questions: int) -> bool:
        return (
            tokens + len(one.tokens) < ROW_TOKENS
            and parts + len(one.parts) <= _ROW_PARTS
            and questions + len(one.questions) <= self._questions
        )

    def _fill_row(self, waiting: list[_Labelled]) -> tuple[list[tuple[int, ...]], list[Part], list[Question]]:
        """Takes from `waiting` what fits, oldest first."""
        tokens: list[tuple[int, ...]] = []
        parts: list[Part] = []
        questions: list[Question] = []
        left = []
        for one in waiting:
            if not self._fits(one, len(tokens), len(parts), len(questions)):
                left.append(one)
                continue
            offset, sentence, edges = len(tokens), len(parts) + 1, [part.first for part in one.parts]
            tokens.append((self._tokenizer.cls_id, 0, 0, sentence, 1, -1, -1))
            for place, (token, role) in enumerate(zip(one.tokens, one.roles, strict=True), 1):
                boundary = place in edges if place > 1 and not token.shape & GLUED else -1
                tokens.append((token.id, token.shape, place, sentence, token.starts_word, boundary, role))
            for part, row, classes, answer, first, last, weight in one.questions:
                first, last = (first + offset, last + offset) if first > 0 else (-1, -1)
                questions.append(Question(part + len(parts), row, classes, answer, first, last, weight))
            parts += [Part(sentence, part.first + offset, part.end + offset, *part[3:]) for part in one.parts]
        waiting[:] = left
        tokens += [(self._tokenizer.cls_id, 0, 0, 0, 1, -1, -1)] * (ROW_TOKENS - len(tokens))
        parts += [Part(0, 0, 0, 0, 0, 0, 0, -1, 0)] * (_ROW_PARTS - len(parts))
        questions += [Question(0, 0, 0, 0, -1, -1, 0)] * (self._questions - len(questions))
        return tokens, parts, questions
