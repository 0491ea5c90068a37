"""Clauses that share a request's words and ask for nothing: remarks, wishes, reports, questions and other languages."""

from random import Random

from needle_hw.models.compact.decode import NO_TOOL
from needle_hw.models.compact.heads import ClauseKind, Role
from needle_hw.training.speech import bank
from needle_hw.training.speech.frames import frame
from needle_hw.training.speech.keywords import Keywords, stems
from needle_hw.training.speech.manner import said, soften, wrap
from needle_hw.training.speech.requests import RequestMaker
from needle_hw.training.speech.utterance import Request, Word, lower_first, plain, unlabelled
from needle_hw.training.speech.verbs import is_command, split_command, verb_forms

_FRAMES = {
    "remark": 20,
    "statement": 12,
    "own_remark": 8,
    "plan": 4,
    "hypothetical": 13,
    "wish": 4,
    "reported": 13,
    "asking_whether": 13,
    "asking_how": 8,
    "addressed": 8,
    "opinion": 6,
    "state_question": 7,
}
_TRIES = 20
_TALK = {"remark": 6, "reported": 3, "hypothetical": 3, "asking": 3, "addressed": 2, "idiom": 4, "numbers": 4}


class NearMissMaker:
    def __init__(self, maker: RequestMaker, keywords: Keywords) -> None:
        self._maker = maker
        self._keywords = keywords

    def about_request(self, random: Random) -> Request:
        """One of the product's own requests, changed only in what makes it one."""
        while True:
            request = self._maker.make(random)
            if random.random() < 0.06:  # Such requests are few, and it takes little to turn one into a remark.
                request = next(filter(self._is_terse, (self._maker.make(random) for _ in range(_TRIES))), request)
            if request.words[0].text in ("I", "I've", "my", "My") and random.random() < 0.6:
                words, kind = self._of_someone_else(request, random), ClauseKind.OTHER
            elif self._is_terse(request):
                words, kind = self._as_noun(request, random), ClauseKind.OTHER
            elif random.random() < 0.07:
                words, kind = self._describe(request, random), ClauseKind.OTHER
            elif random.random() < 0.04:
                soften(request, random)
                words, kind = wrap(lower_first(request.words), "to_a_person", random), ClauseKind.OTHER
            else:
                name = random.choices(list(_FRAMES), list(_FRAMES.values()))[0]
                words = None if self._might_be_served(request, name) else frame(request, name, random)
                kind = ClauseKind.QUESTION if name == "state_question" else ClauseKind.OTHER
            if words:
                about = request.tool if kind is ClauseKind.OTHER else NO_TOOL
                return Request(NO_TOOL, unlabelled(words), kind=kind, about=about)

    def remark(self, random: Random) -> list[Word] | None:
        """What someone did with the product, or how it stands, to stand beside a request."""
        request = self._maker.make(random)
        return frame(request, random.choice(["remark", "statement"]), random) if split_command(request) else None

    def talk(self, random: Random) -> Request:
        name = random.choices(list(_TALK), list(_TALK.values()))[0]
        words = plain(bank.line("talk", name, random))
        if name == "asking" and stems(words) & self._keywords.asked_about:
            return self.talk(random)
        return Request(NO_TOOL, words, kind=ClauseKind.OTHER)

    def foreign(self, random: Random) -> Request:
        line = bank.line("foreign", random.choice(list(bank.templates("foreign", "foreign"))), random)
        nouns = self._keywords.nouns[random.choice(self._maker.tools)] or [bank.text_of("thing", random)]
        return Request(NO_TOOL, plain(line.replace("_noun", random.choice(nouns))), kind=ClauseKind.OTHER)

    def _might_be_served(self, request: Request, name: str) -> bool:
        """A tool that records what the speaker did, or reads a state, serves what is no request to any other."""
        if name == "own_remark":
            return not is_command(request) or self._maker.knows(verb_forms()[request.words[0].text.lower()].did)
        if name == "statement":
            return self._maker.records(request.tool) or request.tool in self._keywords.answering
        if name == "state_question":
            return bool(stems(request.words) & self._keywords.asked_about)
        is_question = name in ("asking_whether", "asking_how")
        return request.kind is ClauseKind.QUESTION or (is_question and request.tool in self._keywords.answering)

    def _is_terse(self, request: Request) -> bool:
        """A noun and its value, as "speed 3" is."""
        first, last = request.words[0], request.words[-1]
        is_valued = last.slot is not None and not (
            last.slot.is_text or first.slot or self._maker.is_action(last.slot.field)
        )
        return is_valued and len(request.words) <= 3 and not is_command(request) and bool(stems([first]))

    def _as_noun(self, request: Request, random: Random) -> list[Word]:
        """ "Speed 3" as the subject or the object of a sentence about something else."""
        verb = verb_forms()[self._maker.strange_verb(random) or "mention"]
        before, _, after = bank.pattern("as_noun", random).partition("_")
        forms = {form.upper(): text for form, text in verb._asdict().items()}
        before, after = (" ".join(forms.get(word, word) for word in side.split()) for side in (before, after))
        return [*plain(before), *lower_first(request.words), *plain(after)]

    def _describe(self, request: Request, random: Random) -> list[Word] | None:
        """ "Set the fan to high" as "the fan hums on high"."""
        command = split_command(request)
        values = [word for word in command.rest if word.slot] if command else []
        if command is None or not values or self._maker.records(request.tool):
            return None
        return [*command.thing, *wrap([values[0]._replace(glued=False), *values[1:]], "describing", random)]

    def _of_someone_else(self, request: Request, random: Random) -> list[Word] | None:
        """ "I drank a litre" as "she drank a litre", or as "I nearly drank a litre"."""
        first, *rest = request.words
        if not rest or any(word.text == "," or (word.role is Role.ASIDE) for word in rest):
            return None
        if first.text.lower() == "my":
            return [*said("someones", random), *rest]
        if any(rest[0].text == forms.did != forms.do for forms in verb_forms().values()) or rest[0].text.endswith("ed"):
            return [*said(random.choice(["someone", "someone", "nearly"]), random), *rest]
        if rest[0].text in ("want", "need", "weigh", "like"):
            return [*said("someone", random), rest[0]._replace(text=f"{rest[0].text}s"), *rest[1:]]
        return None
