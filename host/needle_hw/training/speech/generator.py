"""Labelled sentences without end, in the mix that a product will hear."""

from collections.abc import Callable, Sequence
from random import Random

from needle_hw.models.compact.decode import NO_TOOL
from needle_hw.models.compact.heads import ClauseKind
from needle_hw.training.speech import asides, bank, manner, references, several, transcript
from needle_hw.training.speech.corrections import correct
from needle_hw.training.speech.every import ask_for_every
from needle_hw.training.speech.heard import HeardMaker
from needle_hw.training.speech.keywords import Keywords
from needle_hw.training.speech.near_misses import NearMissMaker
from needle_hw.training.speech.requests import RequestMaker
from needle_hw.training.speech.riders import RiderMaker
from needle_hw.training.speech.script import SpeechScript
from needle_hw.training.speech.sounds import Ear
from needle_hw.training.speech.unrelated import UnrelatedMaker
from needle_hw.training.speech.utterance import Request, Utterance, plain, unlabelled
from needle_hw.training.speech.verbs import is_command, split_command

_PLENTY = 4000  # Past this many phrasings, the user's own sentences take up most of the mix.
_TRIES = 6
_HEARD = 0.17  # The share of lessons that are freely written sentences about other products.
_UNRELATED_A_SHARE = 35  # So many of the product's own unrelated phrases earn one more share of the mix.


class Generator:
    def __init__(self, script: SpeechScript, lexicon: Sequence[str], others: Sequence[RequestMaker] = ()) -> None:
        """`lexicon` supplies unseen words, and `others` make other products' requests."""
        self.environment = script.environment
        self._maker = RequestMaker(script, lexicon)
        keywords = Keywords(self._maker)
        self.answering = frozenset(keywords.answering)  # The tools that serve a question about state.
        self._unrelated = UnrelatedMaker(self._maker, keywords, lexicon, others)
        self._near_misses = NearMissMaker(self._maker, keywords)
        self._riders = RiderMaker(self._maker, keywords, lexicon)
        self._heard = HeardMaker(self._maker, keywords)
        self._ear = Ear(lexicon)
        self._droppable = [f.index for f in script.environment.fields if f.required and f not in self._maker.implied]
        self._as_written = 0.05 + 0.6 * min(1, len(script.phrasings) / _PLENTY) ** 2
        unrelated = min(len(self._maker.phrasings.get(NO_TOOL, ())) / _UNRELATED_A_SHARE, 20)
        takes_any_words = any(speaker.is_free_text for speaker in self._maker.speakers.values())
        self._mix: dict[Callable[[Random], list[Request]], float] = {
            self._single: 30,
            self._with_aside: 18 + unrelated / 2,
            self._corrected: 6,
            self._several: 15,
            self._for_every: 2,
            self._follow_up: 2,
            self._invalid: 6,
            self._incomplete: 5,
            self._with_rider: 13,
            self._negated: 7,
            self._partly_negated: 5,
            self._near_miss: 17,
            self._off_topic: 18 + unrelated * takes_any_words,
            self._unserved: 12,
            self._own_unrelated: unrelated,
        }

    def generate(self, random: Random) -> Utterance:
        if random.random() < self._as_written:
            return self._label([self._maker.make(random)])
        return self._speak(random.choices(list(self._mix), list(self._mix.values()))[0](random), random)

    def lesson(self, random: Random) -> Utterance:
        """For training alone: some have no right answer, and only keep up what the base knows of kinds and roles."""
        if random.random() < _HEARD * (1 - self._as_written):
            return self._speak([self._heard.make(random)], random)
        return self.generate(random)

    def _speak(self, requests: list[Request], random: Random) -> Utterance:
        is_dictated = random.random() < 0.3
        is_spelled_by_ear = random.random() < 0.09
        asides.surround(requests, random, 1 if is_dictated else 0.25)
        for request in requests:
            if is_dictated:
                transcript.stumble(request, random, 0.07)
            if random.random() < (0.5 if is_dictated else 0.15):
                transcript.mishear(request, random, 0.2)
            for _ in range(random.randint(1, 3) if is_spelled_by_ear else random.random() < 0.06):
                transcript.garble(request, self._ear, self._maker.knows, random)
        transcript.write_down(requests, random, is_spelled_by_ear)
        utterance = self._label(requests)
        return utterance if utterance.text else self.generate(random)

    def _label(self, requests: list[Request]) -> Utterance:
        """A product's own question to a tool that acts, such as "who left the lamp on", is a request."""
        for request in requests:
            if request.kind is ClauseKind.QUESTION and request.tool not in (NO_TOOL, *self.answering):
                request.kind = ClauseKind.REQUEST
        return Utterance(requests)

    def _request(self, random: Random, wrong: bool = False) -> Request:
        request = self._maker.make(random, wrong=wrong)
        if random.random() < 0.3:
            self._riders.put_inside_text(request, random)
        if random.random() < 0.12:
            self._riders.name_value_inside_text(request, random)
        if random.random() < 0.02:
            asides.add_idle_word(request, random)
        manner.soften(request, random)
        return request

    def _with_aside(self, random: Random) -> list[Request]:
        request, draw = self._request(random), random.random()
        if random.random() < 0.4:
            asides.add_heard_aside(request, random)
            return [request]
        remark = None
        if draw < 0.12:
            remark = self._near_misses.talk(random).words
        elif draw < 0.27 and (other := split_command(self._maker.make(random))):
            before, _, after = bank.line("asides", "about_thing", random).partition("_thing")
            remark = [*plain(before), *other.thing, *plain(after)]
        elif draw < 0.33:
            remark = self._near_misses.remark(random)
        elif draw < 0.55:
            remark = self._heard.remark(random)
        elif draw < 0.75:
            remark = self._unrelated.own_remark(random)
        asides.add_aside(request, random, remark)
        return [request]

    def _with_rider(self, random: Random) -> list[Request]:
        for _ in range(_TRIES):
            request = self._maker.make(random)
            if self._riders.add(request, random):
                break
        if random.random() < 0.08:
            asides.add_aside(request, random)
        if random.random() < 0.06:
            return [self._brief(random), several.join(request, random)]
        return [request]

    def _near_miss(self, random: Random) -> list[Request]:
        draw, maker = random.random(), self._near_misses
        request = (
            maker.foreign(random) if draw < 0.07 else maker.talk(random) if draw < 0.3 else maker.about_request(random)
        )
        if random.random() < 0.08:
            asides.add_aside(request, random)
        return [request]

    def _for_every(self, random: Random) -> list[Request]:
        for _ in range(_TRIES):
            request = self._maker.make(random)
            if ask_for_every(request, self._maker, random):
                break
        manner.soften(request, random)
        return [request]

    def _follow_up(self, random: Random) -> list[Request]:
        return [references.follow_up(self._maker, random) or self._request(random)]

    def _single(self, random: Random) -> list[Request]:
        return [self._request(random)]

    def _corrected(self, random: Random) -> list[Request]:
        request = self._maker.make(random)
        correct(request, self._maker, random)
        manner.soften(request, random)
        return [request]

    def _invalid(self, random: Random) -> list[Request]:
        for _ in range(4):
            request = self._request(random, wrong=True)
            if not all(slot.valid for slot in request.slots):
                break
        return [request]

    def _incomplete(self, random: Random) -> list[Request]:
        for _ in range(6 if random.random() < 0.25 else 0):
            request = self._maker.make(random)
            if manner.break_off(request, random):
                return [request]
        for _ in range(_TRIES if random.random() < 0.3 else 0):
            request = self._maker.make(random)
            if manner.blur_action(request, self._maker.is_action, random):
                return [request]
        request = self._maker.make(random)
        manner.leave_out(request, self._droppable, random)
        manner.soften(request, random)
        return [request]

    def _negated(self, random: Random) -> list[Request]:
        for _ in range(5 if random.random() < 0.8 else 0):
            request = self._maker.make(random) if random.random() < 0.9 else self._unrelated.make(random)
            if manner.negate(request, random):
                return [request]
        request = self._request(random)
        manner.withdraw(request, random)
        return [request]

    def _partly_negated(self, random: Random) -> list[Request]:
        wanted, draw = self._brief(random), random.random()
        if (
            draw > 0.7
            and (instead := references.refer_to(wanted, self._maker, random))
            and manner.negate(wanted, random)
        ):
            return [wanted, several.join(instead, random, "contrast")]
        if draw < 0.3:
            unwanted = self._maker.make(random, wanted.tool if random.random() < 0.3 else None)
            if random.random() < 0.4:  # Broken off after a word or two.
                unwanted = Request(unwanted.tool, unlabelled(unwanted.words[: random.randint(1, 2)]))
            manner.withdraw(unwanted, random, "restart")
            wanted.words = plain(",") + wanted.words
            return [unwanted, wanted]
        if draw < 0.45 and (noun := self._unrelated.noun(random)):
            unwanted = Request(NO_TOOL, manner.wrap(plain(noun), "restraint", random), negated=True)
        else:
            unwanted = self._negated(random)[0]
        first, second = (unwanted, wanted) if random.random() < 0.6 else (wanted, unwanted)
        return [first, several.join(second, random, "contrast" if random.random() < 0.8 else "joint")]

    def _several(self, random: Random) -> list[Request]:
        first, draw = self._brief(random), random.random()
        requests = [first]
        if draw < 0.45:
            shorten = several.extend if draw < 0.22 else several.share_verb if draw < 0.34 else several.repeat
            requests = shorten(first, self._maker, random)
        elif draw < 0.5:
            requests = references.share_action(first, self._maker, random) or requests
        elif draw < 0.58 and (second := references.share_place(first, self._maker, random)):
            requests.append(several.join(second, random))
        elif 0.58 <= draw < 0.64:
            later = (references.refer_to(first, self._maker, random) for _ in range(random.choice([1, 1, 2])))
            requests += [several.join(request, random, "then") for request in later if request]
        elif 0.64 <= draw < 0.68 and (thing := self._unrelated.thing(random)):
            requests = several.with_stranger(first, thing, random)
        elif draw > 0.93:  # The same tool again, whole, which must not pass for a false start and its repair.
            requests.append(several.join(self._maker.make(random, first.tool), random, "then"))
        elif 0.68 <= draw < 0.71:
            requests.append(several.attach(self._brief(random), random))
        if len(requests) == 1 and random.random() < 0.06:
            requests.insert(0, self._unrelated.command(random))
            several.join(first, random)
        if len(requests) == 1:
            # Free text has no end of its own, so it must often hear that another request can follow.
            is_stranger = first.ends_in_text and random.random() < 0.25
            second = self._unrelated.command(random) if is_stranger else self._companion(random)
            requests.append(several.join(second, random))
        while len(requests) < 4 and random.random() < 0.2:
            requests.append(several.join(self._brief(random), random))
        manner.soften(requests[0], random)
        return requests

    def _companion(self, random: Random) -> Request:
        draw = random.random()
        if draw < 0.08:
            return self._unrelated.command(random)
        if draw < 0.11:
            return self._incomplete(random)[0]
        return self._maker.make(random, wrong=True) if draw < 0.15 else self._brief(random)

    def _brief(self, random: Random) -> Request:
        """People who ask for two things at once put each in few words."""
        tool = random.choice(self._maker.tools)
        drafts = [self._maker.make(random, tool) for _ in range(random.choice([1, 2, 3]))]
        return min(drafts, key=lambda request: sum(not word.slot for word in request.words))

    def _unserved(self, random: Random) -> list[Request]:
        maker = self._unrelated
        request = random.choices([maker.aimed_elsewhere, maker.undone, maker.chore], [4, 3, 4])[0](random)
        manner.soften(request, random)
        return [request]

    def _own_unrelated(self, random: Random) -> list[Request]:
        return [_politely(self._maker.make(random, NO_TOOL), random)]

    def _off_topic(self, random: Random) -> list[Request]:
        return [_politely(self._unrelated.make(random), random)]


def _politely(request: Request, random: Random) -> Request:
    """Only a command: a remark in a request's frame would no longer be one."""
    if is_command(request):
        manner.soften(request, random)
    return request
