"""One bare request at a time, from a script."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate
from random import Random

from needle_hw.environment.fields import Field, Kind
from needle_hw.environment.hints import derive_hints
from needle_hw.environment.templates import sample, words_in
from needle_hw.models.compact.decode import NO_TOOL
from needle_hw.models.compact.heads import ClauseKind
from needle_hw.training.speech import bank
from needle_hw.training.speech.asides import mark_remarks
from needle_hw.training.speech.filling import fill
from needle_hw.training.speech.manner import say_cents
from needle_hw.training.speech.recast import recast
from needle_hw.training.speech.script import Phrasing, SpeechScript
from needle_hw.training.speech.utterance import Request, Slot, Word, plain, split_words, unlabelled
from needle_hw.training.speech.values import ValueSpeaker
from needle_hw.training.speech.verbs import is_command, split_command, verb_forms

_ASKS_STATE = re.compile(
    r"(?!(what|how) about|(is|are) (it possible|you able))(is|are|has|does|did|what|which|where|when|how|who)('?s)?\b",
    re.I,
)


def is_question(words: Sequence[Word]) -> bool:
    return bool(_ASKS_STATE.match(" ".join(word.text for word in words[:3])))


class RequestMaker:
    def __init__(self, script: SpeechScript, lexicon: Sequence[str]) -> None:
        self.environment = environment = script.environment
        hints = derive_hints(environment, script.learned)
        self.speakers = {f: ValueSpeaker(f, script, hints[f.index], lexicon) for f in environment.fields}
        self.implied = {field for phrasing in script.phrasings for field, _ in phrasing.implies}
        self.phrasings: dict[int, list[Phrasing]] = defaultdict(list)
        for phrasing in script.phrasings:
            self.phrasings[phrasing.tool].append(phrasing)
        self.tools = [tool for tool in self.phrasings if tool != NO_TOOL]
        self._weights = {tool: list(accumulate(p.weight for p in found)) for tool, found in self.phrasings.items()}
        self._fields: dict[tuple[int, str], Field] = {}
        for field in reversed(environment.fields):
            for key in ((field.tool_index, field.name), (NO_TOOL, field.name), (NO_TOOL, field.key)):
                self._fields[key] = field
        self._meanings = self._find_meanings(script)
        strange = bank.word_list("verbs") - bank.word_list("undoing") - bank.word_list("asking")
        self._strange_verbs = sorted(verb for verb in strange & verb_forms().keys() if not self.knows(verb))

    def make(self, random: Random, tool: int | None = None, wrong: bool = False) -> Request:
        """With `wrong`, one value is out of range or outside its enum, where the phrasing has such a place."""
        tool = random.choice(self.tools) if tool is None else tool
        phrasing = random.choices(self.phrasings[tool], cum_weights=self._weights[tool])[0]
        request = self._fill(phrasing, random, wrong)
        if random.random() < phrasing.looseness:
            self._reword(request, phrasing, random)
        if tool != NO_TOOL and random.random() < phrasing.looseness / 4:
            self._use_strange_verb(request, phrasing, random)
        if random.random() < phrasing.looseness / 1.5:
            self._drop_noun(request)
        if random.random() < 0.05 + phrasing.looseness / 3:
            recast(request, random)
        if random.random() < 0.4:
            say_cents(request, random)
        return request

    def things(self, request: Request) -> list[Slot]:
        """The values that say what a request acts on, and not what it does."""
        return [
            slot
            for slot in request.said_slots()
            if slot.field.kind in (Kind.ENUM, Kind.ITEM) and not slot.field.is_list and not self.is_action(slot.field)
        ]

    def is_action(self, field: Field) -> bool:
        verbs = bank.word_list("verbs") | {"on", "off", "up", "down"}
        return field in self.implied or sum(str(value) in verbs for value in field.choices) > len(field.choices) / 2

    def names_thing(self, tool: int) -> bool:
        """Whether it takes a noun to tell this tool from the others, so that a pronoun will not do."""
        return any(field.tool_index == tool and field.choices and self.is_action(field) for field in self.speakers)

    def telling_things(self, request: Request) -> list[Slot]:
        """The things that no other tool has, so that their names alone say which tool is meant."""
        others = [field for field in self.speakers if field.tool_index != request.tool]
        return [slot for slot in self.things(request) if not any(slot.value in field.choices for field in others)]

    def is_told_by_number(self, request: Request) -> bool:
        """It has a number, and no other tool takes one, so "take it up to 200" needs no earlier turn."""
        takers = {field.tool_index for field in self.speakers if field.is_numeric}
        return takers == {request.tool} and any(slot.field.is_numeric for slot in request.said_slots())

    def records(self, tool: int) -> bool:
        return not bank.word_list("recording").isdisjoint(bank.name_words(self.environment.tools[tool].name))

    def _fill(self, phrasing: Phrasing, random: Random, wrong: bool) -> Request:
        expansion = sample(phrasing.template, random)
        words = split_words(
            fill(expansion, lambda name: self.speakers[self._fields[phrasing.tool, name]], random, wrong)
        )
        if phrasing.tool == NO_TOOL:
            return Request(NO_TOOL, unlabelled(words), kind=None)
        slots = {field: Slot(field, field.choices[choice], choice) for field, choice in phrasing.implies}
        slots |= {word.slot.field: word.slot for word in words if word.slot}
        kind = ClauseKind.QUESTION if is_question(words) else ClauseKind.REQUEST
        request = Request(phrasing.tool, words, list(slots.values()), kind=kind)
        mark_remarks(request)
        return request

    def _find_meanings(self, script: SpeechScript) -> dict[str, set[object]]:
        """For each word, the tools and implied values that it asks for."""
        meanings: dict[str, set[object]] = defaultdict(set)
        for phrasing in script.phrasings:
            for word in words_in(phrasing.template) if phrasing.tool != NO_TOOL else ():
                meanings[word].add((phrasing.tool, phrasing.implies))
        for speaker in self.speakers.values():
            for name in (name for names in speaker.names for name in names):
                meanings[name.lower()].add(speaker.field)
        return dict(meanings)

    def knows(self, word: str) -> bool:
        return word.lower() in self._meanings

    def strange_verb(self, random: Random) -> str | None:
        return random.choice(self._strange_verbs) if self._strange_verbs else None

    def _use_strange_verb(self, request: Request, phrasing: Phrasing, random: Random) -> None:
        """No list holds every verb, so a request with its thing and its values must survive an unknown one."""
        verb = self.strange_verb(random)
        command = split_command(request)
        values = [word for word in (command.rest if command else request.words) if word.slot]
        is_told_by_rest = not phrasing.implies and values and len(request.words) > 3
        has_text = any(slot.is_text for slot in request.slots)
        if verb and is_told_by_rest and not has_text and is_command(request) and not request.words[0].slot:
            request.words[0] = Word(verb)

    def _drop_noun(self, request: Request) -> None:
        """ "Turn on the floodlight lamp" is also said as "turn on the floodlight"."""
        command = split_command(request)
        names = [word for word in command.thing if word.slot] if command else []
        if command and names and all(word.slot in self.telling_things(request) for word in names):
            names[0] = names[0]._replace(glued=False)
            request.words = [command.verb, *command.particle, command.thing[0], *names, *command.rest]

    def _reword(self, request: Request, phrasing: Phrasing, random: Random) -> None:
        """Swaps words for synonyms, but never for a word that only asks for something else."""
        words: list[Word] = []
        place = 0
        while place < len(request.words):
            for size in (2, 1):
                run = request.words[place : place + size]
                others = bank.synonyms().get(" ".join(word.text for word in run).lower())
                if others and not any(word.slot for word in run) and random.random() < 0.5:
                    other = random.choice(others)
                    meanings = self._meanings.get(other, ())
                    is_free = not meanings or len(meanings) > 2 or (phrasing.tool, phrasing.implies) in meanings
                    if is_free and all(word.text != other for word in request.words):
                        run = plain(other)
                        break
            words += run
            place += size
        request.words = words
