"""Requests and talk that no tool serves: other subjects, other products, and the product's own aimed elsewhere."""

from collections.abc import Sequence
from random import Random

from needle_hw.catalog.value_types import ValueType
from needle_hw.environment.fields import Field, Kind
from needle_hw.environment.templates import Template
from needle_hw.models.compact.decode import NO_TOOL
from needle_hw.training.speech import bank
from needle_hw.training.speech.keywords import Keywords, stems, topic_stems
from needle_hw.training.speech.manner import wrap
from needle_hw.training.speech.requests import RequestMaker
from needle_hw.training.speech.utterance import Request, Word, plain, unlabelled
from needle_hw.training.speech.verbs import ARTICLES, is_command, split_command

_TRIES = 4


def _is_place(field: Field) -> bool:
    return not set(bank.commas(bank.read("frames")["words"]["where"])).isdisjoint(bank.name_words(field.name))


class UnrelatedMaker:
    def __init__(
        self, maker: RequestMaker, keywords: Keywords, lexicon: Sequence[str], others: Sequence[RequestMaker]
    ) -> None:
        self._maker = maker
        self._keywords = keywords
        self._lexicon = lexicon
        self._others = others
        self._lines = self._safe_lines()
        things = [speaker for field, speaker in maker.speakers.items() if field not in maker.implied]
        self._names = [names[0] for speaker in things if speaker.field.kind is Kind.ENUM for names in speaker.names]
        self._lasting = [tool for tool in maker.tools if self._starts(tool) and not keywords.can_undo(tool)]
        self._takes_text = {field.tool_index for field in maker.environment.fields if field.kind is Kind.STRING}

    def make(self, random: Random) -> Request:
        own_share = min(0.15, len(self._maker.phrasings.get(NO_TOOL, ())) / 100)
        draw = random.random()
        if draw < own_share:
            return self._maker.make(random, NO_TOOL)
        words = self._near_miss(random) if draw > 0.78 else self._other_product(random) if draw > 0.68 else None
        return Request(NO_TOOL, words or self._off_topic(random), kind=None)

    def command(self, random: Random) -> Request:
        """A request of its own, which beside another is a part that no tool serves and never an aside."""
        while not is_command(request := self.make(random)):
            pass
        return Request(NO_TOOL, request.words)

    def aimed_elsewhere(self, random: Random) -> Request:
        """One of the product's own requests, for a thing that it does not control."""
        for _ in range(_TRIES):
            if words := self._with_other_thing(self._maker.make(random), random):
                return Request(NO_TOOL, words)
        return self.command(random)

    def undone(self, random: Random) -> Request:
        """ "Cancel the ten minute timer", where timers can only be started."""
        if not self._lasting:
            return self.aimed_elsewhere(random)
        request = self._maker.make(random, random.choice(self._lasting))
        nouns = self._keywords.nouns[request.tool]
        thing, slot = plain(" ".join(nouns[random.randrange(len(nouns)) :])), next(iter(request.said_slots()), None)
        value = unlabelled([word for word in request.words if slot and word.slot is slot])
        if value and random.random() < 0.6:
            value[0] = value[0]._replace(glued=False)
            lead = plain(random.choice(["for", "for", "at", "about", "called", "of"]))
            thing = [*value, *thing] if random.random() < 0.55 else [*thing, *lead, *value]
        return Request(NO_TOOL, wrap(thing, "undoing", random))

    def chore(self, random: Random) -> Request:
        """ "Clean the mister": one of the product's own things, with a verb that it has nothing to do with."""
        for _ in range(_TRIES):
            request, verb = self._maker.make(random), bank.pattern("chore", random)
            is_own = any(map(self._maker.knows, [verb, *bank.synonyms().get(verb, [])[:2]]))
            if not is_own and request.tool not in self._keywords.answering and (command := split_command(request)):
                return Request(NO_TOOL, [Word(verb), *unlabelled(command.thing)])
        return self.aimed_elsewhere(random)

    def own_remark(self, random: Random) -> list[Word] | None:
        """One of the product's unrelated phrases that is a statement, and so must not spoil a request beside it."""
        for _ in range(_TRIES if NO_TOOL in self._maker.phrasings else 0):
            words = self._maker.make(random, NO_TOOL).words
            if words[0].text.lower() in bank.word_list("subjects") | ARTICLES and len(words) > 3:
                return words
        return None

    def noun(self, random: Random) -> str | None:
        nouns = self._keywords.nouns[random.choice(self._maker.tools)]
        return random.choice(nouns) if nouns else None

    def thing(self, random: Random) -> list[Word] | None:
        """The name of something that the product has nothing to do with."""
        thing = plain(bank.text_of("thing", random) if random.random() < 0.7 else random.choice(self._lexicon))
        is_familiar = any(self._maker.knows(word.text) for word in thing) or stems(thing) & self._keywords.all
        return None if is_familiar else thing

    def _starts(self, tool: int) -> bool:
        """It makes or starts a thing. A level from zero is not such a one, since "off" sets it."""
        verb = bank.name_words(self._maker.environment.tools[tool].name)[:1]
        values = [speaker.value for field, speaker in self._maker.speakers.items() if field.tool_index == tool]
        has_off = any(value.type is ValueType.LEVEL and value.scale and value.scale[0] == 0 for value in values)
        is_making = not (bank.word_list("making") | bank.word_list("starting")).isdisjoint(verb)
        return is_making and bool(self._keywords.nouns[tool]) and not has_off

    def _off_topic(self, random: Random) -> list[Word]:
        words = plain(bank.expand(random.choice(self._lines), random))
        if random.random() < 0.3:  # No bank holds every subject, so strange words must not suggest a tool.
            for place, word in enumerate(words):
                strange = random.choice(self._lexicon)
                if len(word.text) > 3 and random.random() < 0.3 and not self._maker.knows(strange):
                    words[place] = Word(strange)
        return words

    def _other_product(self, random: Random) -> list[Word] | None:
        if not self._others:
            return None
        other = random.choice(self._others)
        tool = random.choice(other.tools)
        requests = [other.make(random, tool) for _ in range(3)]
        is_alike = any(stems(request.words) & self._keywords.all for request in requests)
        return None if is_alike else unlabelled(requests[0].words)

    def _near_miss(self, random: Random) -> list[Word] | None:
        """Talk about the product, or one of its requests undone or aimed at another thing."""
        draw = random.random()
        if draw < 0.2:
            noun = random.choice(self._names) if self._names and draw < 0.1 else self.noun(random)
            return wrap(plain(noun), "mention", random) if noun else None
        request = self._maker.make(random)
        return self._with_other_verb(request, random) if draw < 0.45 else self._with_other_thing(request, random)

    def _with_other_thing(self, request: Request, random: Random) -> list[Word] | None:
        nouns, thing = set(map(bank.stem, self._keywords.nouns[request.tool])), self.thing(random)
        if thing is None or request.tool in self._takes_text:
            return None
        places = [place for place, word in enumerate(request.words) if bank.stem(word.text) in nouns and not word.slot]
        if places:
            # "The kitchen radio" is another thing, but after a thing's own name any noun may still mean that thing.
            named = [slot for slot in self._maker.telling_things(request) if not _is_place(slot.field)]
            places = sorted([*places, *(place for place, word in enumerate(request.words) if word.slot in named)])
            kept = [word for place, word in enumerate(request.words) if place not in places]
            return unlabelled([*kept[: places[0]], *thing, *kept[places[0] :]])
        command = split_command(request)
        if command is None or any(word.slot for word in command.thing) or stems(command.rest) & self._keywords.all:
            return None
        return unlabelled([command.verb, *command.particle, command.thing[0], *thing, *command.rest])

    def _with_other_verb(self, request: Request, random: Random) -> list[Word] | None:
        """Undoes or looks up what a command would make, where no tool does."""
        if not is_command(request) or request.words[0].slot or len(request.words) < 2:
            return None
        verb, rest = request.words[0].text.lower(), unlabelled(request.words[1:])
        other = bank.pattern("other_aim", random)
        alike = [other.split()[0], *bank.synonyms().get(other, [])[:2]]
        if any(map(self._maker.knows, alike)) or (self._keywords.answering and other not in bank.word_list("undoing")):
            return None
        if rest[0].text in ("a", "an", "the", "my") and verb in bank.word_list("making"):
            return [*plain(other), Word(random.choice(["the", "my"])), *rest[1:]]
        if verb in self._keywords.by_tool[request.tool] and request.tool in self._takes_text:
            return [*plain(other), *plain(random.choice(["", f"my {verb}", f"the {verb}"])), *rest]
        return None

    def _safe_lines(self) -> list[Template]:
        """Drops the topics that this product seems to serve, and single lines that come close to a tool."""
        lines, tools = [], self._keywords.by_tool.values()
        for topic, found in topic_stems().items():
            is_named = bool(stems(plain(topic.replace("_", " "))) & self._keywords.all)
            is_served = any(sum(bool(line & keys) for line in found) > 0.3 * len(found) for keys in tools)
            for line, words in zip(bank.topics()[topic], found, strict=True):
                overlap = max(len(words & keys) for keys in tools)
                if not (is_named or is_served or overlap >= 2 or (overlap and len(words) <= 2)):
                    lines.append(line)
        return lines or bank.topics()["fragments"]
