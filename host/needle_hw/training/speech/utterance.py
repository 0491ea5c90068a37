"""A sentence that still knows which of its words say which value."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import product
from typing import Any, NamedTuple

from needle_hw.environment.fields import Field, Kind
from needle_hw.environment.tools import Call, Tool
from needle_hw.models.compact.decode import NO_TOOL, Span
from needle_hw.models.compact.heads import ClauseKind, Role
from needle_hw.training.speech.timed import Reading

PUNCTUATION = frozenset(',.?!:;"')
# As a slot's choice: "all" or "every" was said. The heads take that for no value, and the engine expands it.
EVERY = -2
_WORD = re.compile(r'(\s*)([,.?!:;"]|\S*[^\s,.?!:;"])')


@dataclass(eq=False, slots=True)
class Slot:
    """A value given for a field. No word belongs to an implied one."""

    field: Field
    value: Any = None  # Free text is read from the finished sentence instead.
    choice: int = 0
    valid: bool = True
    said_by: "Slot | None" = None  # Another request's value, whose words say this one too.

    @property
    def is_text(self) -> bool:
        return self.field.kind is Kind.STRING and not isinstance(self.value, Reading)

    @property
    def is_prose(self) -> bool:
        """Text that is copied as it was said, and not spelled out as an address or a code may be."""
        return self.is_text and not {"pattern", "format"} & self.field.schema.keys()

    @property
    def values(self) -> dict[Field, Any]:
        """The fields that it fills: several, where they share one time, date or length of time."""
        return dict(self.value.values) if isinstance(self.value, Reading) else {self.field: self.value}


class Word(NamedTuple):
    text: str
    slot: Slot | None = None
    glued: bool = False  # No space precedes it.
    role: Role = Role.WORDING  # A word with a slot is a value, whatever this says.


@dataclass(slots=True)
class Request:
    tool: int
    words: list[Word]
    slots: list[Slot] = field(default_factory=list)  # Their words may be in a neighbouring request.
    negated: bool = False
    kind: ClauseKind | None = ClauseKind.REQUEST  # None where nobody has said, as for a bank of mixed talk.
    needs_context: bool = False  # "Turn it off": its values are clear, and only an earlier turn tells its tool.
    is_tool_known: bool = True  # False for a sentence about some other product, which this one may or may not serve.
    about: int = NO_TOOL  # The tool whose request it resembles, where only its kind tells that it asks for nothing.

    @property
    def is_active(self) -> bool:
        return self.tool != NO_TOOL and not self.negated and not self.needs_context

    @property
    def has_rider(self) -> bool:
        return any(word.role is Role.RIDER for word in self.words)

    @property
    def ends_in_text(self) -> bool:
        last = self.words[-1].slot
        return last is not None and last.is_text

    def extent(self, slot: Slot) -> tuple[int, int]:
        places = [place for place, word in enumerate(self.words) if word.slot is slot]
        return places[0], places[-1] + 1

    def said_slots(self) -> list[Slot]:
        return list(dict.fromkeys(word.slot for word in self.words if word.slot))


def split_words(pieces: Iterable[tuple[str, Slot | None]]) -> list[Word]:
    """Punctuation at a word's edge becomes a word of its own."""
    words: list[Word] = []
    spaced = True
    for text, slot in pieces:
        for space, word in _WORD.findall(text):
            words.append(Word(word, slot, not (spaced or space) or word in ",.?!:;"))
            spaced = False
        if text:
            spaced = text[-1].isspace()
    return words


def plain(text: str, role: Role = Role.WORDING) -> list[Word]:
    return [
        Word(word, None, word in ",.?!:;" or (place > 0 and not space), role)
        for place, (space, word) in enumerate(_WORD.findall(text))
    ]


def unlabelled(words: Iterable[Word], role: Role = Role.WORDING) -> list[Word]:
    return [Word(word.text, None, word.glued, role) for word in words]


def lower_first(words: Sequence[Word]) -> list[Word]:
    """For words that no longer start a sentence. Names and "I" keep their capitals."""
    first = words[0]
    keeps = first.slot is not None or first.text == "I" or first.text.startswith("I'")
    return [first._replace(text=first.text if keeps else first.text.lower(), glued=False), *words[1:]]


class Utterance:
    """Requests joined into text, with the byte offsets of each request and value."""

    def __init__(self, requests: Sequence[Request]) -> None:
        self.requests = [request for request in requests if request.words]
        self.starts: list[int] = []
        self.spans: dict[Slot, Span] = {}
        self.roles: dict[int, Role] = {}  # By the offset at which each word starts.
        encoded = bytearray()
        for request in self.requests:
            for place, word in enumerate(request.words):
                if encoded and not word.glued:
                    encoded += b" "
                start = len(encoded)
                encoded += word.text.encode()
                if place == 0:
                    self.starts.append(start)
                self.roles[start] = Role.VALUE if word.slot else word.role
                if word.slot:
                    self.spans[word.slot] = (self.spans.get(word.slot, (start,))[0], len(encoded))
        self.text = encoded.decode()
        for slot in (slot for request in self.requests for slot in request.slots if slot.said_by in self.spans):
            self.spans[slot] = self.spans[slot.said_by or slot]

    def answers(self, tools: Sequence[Tool], fields: Sequence[Field]) -> list[Call]:
        """All or nothing: one request with a rider, or a missing or invalid value, empties the list."""
        calls: list[Call] = []
        for request in (request for request in self.requests if request.is_active):
            given = {field.index for slot in request.slots for field in slot.values}
            required = {field.index for field in fields if field.required and field.tool_index == request.tool}
            if request.has_rider or not required <= given or not all(slot.valid for slot in request.slots):
                return []
            options = [
                [Slot(slot.field, value) for value in slot.value] if slot.choice == EVERY else [slot]
                for slot in request.slots
            ]
            calls += [Call(name=tools[request.tool].name, arguments=self._arguments(one)) for one in product(*options)]
        return calls

    @property
    def now(self) -> datetime | None:
        """The time at which the answers hold, if they depend on it."""
        readings = (slot.value for request in self.requests if request.is_active for slot in request.slots)
        return next((reading.now for reading in readings if isinstance(reading, Reading) and reading.now), None)

    def said(self, slot: Slot) -> str:
        start, end = self.spans[slot]
        return self.text.encode()[start:end].decode()

    def _arguments(self, slots: Sequence[Slot]) -> dict[str, Any]:
        arguments: dict[str, Any] = {}
        given = [(own, value, slot) for slot in slots for own, value in slot.values.items()]
        for own, value, slot in sorted(given, key=lambda entry: entry[0].index):
            parent = arguments
            for name in own.path[:-1]:
                parent = parent.setdefault(name, {})
            is_text = own.kind in (Kind.STRING, Kind.ITEM) and not own.is_list and not isinstance(slot.value, Reading)
            parent[own.path[-1]] = self.said(slot) if is_text else value
        return arguments
