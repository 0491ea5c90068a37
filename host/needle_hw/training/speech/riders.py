"""Times, conditions and qualifiers that a tool cannot carry, and the same words inside free text, where it can."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from needle_hw.catalog.value_types import LENGTHS, MOMENTS, ValueType
from needle_hw.environment.fields import Field, Kind
from needle_hw.models.compact.heads import Role
from needle_hw.training.speech import bank, marked
from needle_hw.training.speech.clock import pick_time, say_clock
from needle_hw.training.speech.keywords import Keywords, stems
from needle_hw.training.speech.lengths import pick_length, say_length
from needle_hw.training.speech.manner import said, soften
from needle_hw.training.speech.numbers import say_count
from needle_hw.training.speech.requests import RequestMaker
from needle_hw.training.speech.utterance import Request, Slot, Word, lower_first, plain
from needle_hw.training.speech.values import is_duration, kinds_for
from needle_hw.training.speech.verbs import ARTICLES

_SHARES = {
    "later": 27,
    "recurring": 6,
    "condition": 20,
    "until": 5,
    "lasting": 7,
    "extent": 8,
    "manner": 6,
    "proviso": 6,
    "elsewhere": 7,
    "modifier": 14,
}
_MAY_LEAD = frozenset(("later", "recurring", "condition", "until", "lasting"))
_SHORT_TEXT = 20  # Characters, which leave room for one more word.
_OF_TIME = _MAY_LEAD - {"condition"}
_OPEN_ENDED = frozenset(("message", "note", "task", "event", "title"))  # Kinds of text that can hold anything.


def _is_open_ended(slot: Slot | None) -> bool:
    if slot is None or not slot.is_prose or slot.field.is_list:
        return False
    return kinds_for(slot.field)[0] in _OPEN_ENDED


def _say_timed(name: str, random: Random) -> str:
    """In the very words that fill another product's time fields."""
    draw = random.random()
    if name == "later" and draw > 0.8:
        return f"at {say_count(random.randint(1, 12), random)}"
    if name == "lasting" or draw < 0.35:
        return f"{'for' if name == 'lasting' else 'in'} {say_length(pick_length(random), random)}"
    return f"at {say_clock(pick_time(random), random)}"


class RiderMaker:
    def __init__(self, maker: RequestMaker, keywords: Keywords, lexicon: Sequence[str]) -> None:
        self._maker = maker
        self._keywords = keywords
        self._lexicon = lexicon
        self._fields: dict[int, list[Field]] = defaultdict(list)
        self._says_when: set[Field] = set()
        self._says_how_long: set[Field] = set()
        for field, speaker in maker.speakers.items():
            value = speaker.value
            self._fields[field.tool_index].append(field)
            if value.group and field.index != value.group[0]:
                continue
            is_text = speaker.is_free_text
            if value.type is ValueType.DURATION or (is_text and is_duration(field)):
                self._says_how_long.add(field)
            elif value.type in (*MOMENTS, *LENGTHS) or value.is_weekday or (is_text and kinds_for(field)[0] == "time"):
                self._says_when.add(field)

    def add(self, request: Request, random: Random) -> bool:
        """False, with nothing changed, where the rider drawn might be a value of this tool. It softens the request."""
        if random.random() < 0.25 and self._add_heard(request, random):
            return True
        name = random.choices(list(_SHARES), list(_SHARES.values()))[0]
        rider = plain(self._say(name, random), Role.RIDER)
        if self._could_carry(request, name) or (name not in _MAY_LEAD and self._is_familiar(rider)):
            return False
        if name == "modifier":
            return self._modify(request, rider, random)
        last = request.words[-1].slot
        has_text = any(slot.is_text for slot in request.slots)
        may_follow = not has_text or (name in _MAY_LEAD and not _is_open_ended(last))
        if name in _MAY_LEAD and random.random() < (0.25 if may_follow else 1):
            soften(request, random)
            request.words = [*rider, *plain(random.choice([",", ""])), *lower_first(request.words)]
        elif may_follow:
            request.words += [*plain("," if random.random() < 0.15 else ""), *rider]
            soften(request, random)
        else:
            return False
        return True

    def put_inside_text(self, request: Request, random: Random) -> None:
        """ "Reply yes if it's dry" asks for nothing conditional."""
        slot = request.words[-1].slot
        name = random.choice(["condition", "condition", "later", "later", "until", "proviso", "recurring"])
        takes_time = not self._says_when.isdisjoint(self._fields[request.tool])
        if slot is None or not _is_open_ended(slot) or (name in _OF_TIME and takes_time):
            return
        longer = [*request.words, *(word._replace(slot=slot) for word in plain(self._say(name, random)))]
        if sum(len(word.text) + 1 for word in longer if word.slot is slot) <= slot.field.schema.get("maxLength", 200):
            request.words = longer

    def name_value_inside_text(self, request: Request, random: Random) -> None:
        """In "file the urgent pile as low priority", only one of the two names gives the priority."""
        said = [slot for slot in request.said_slots() if slot.field.kind is Kind.ENUM and not slot.field.is_list]
        texts = [
            slot for slot in request.said_slots() if slot.is_text and self._maker.speakers[slot.field].is_free_text
        ]
        if said and texts and not texts[0].field.is_list:
            place = next(place for place, word in enumerate(request.words) if word.slot is texts[0])
            name = random.choice(self._maker.speakers[random.choice(said).field].names)[0]
            first = request.words[place]
            length = sum(len(word.text) + 1 for word in request.words if word.slot is first.slot)
            if length < _SHORT_TEXT and not first.glued:
                request.words[place:place] = [word._replace(slot=first.slot) for word in plain(name)]

    def _add_heard(self, request: Request, random: Random) -> bool:
        """Nothing says what sort a freely written rider is, so the tool must be able to carry none."""
        rider = marked.closing(marked.Mark.RIDER, random)
        if self._is_familiar(rider) or any(self._could_carry(request, name) for name in _SHARES):
            return False
        request.words += rider
        soften(request, random)
        return True

    def _say(self, name: str, random: Random) -> str:
        """No list holds every qualifier, so some are any word at all."""
        if name == "modifier" and random.random() < 0.5:
            owner = bank.pattern("someones", random).split()[-1]
            return random.choice([random.choice(self._lexicon), owner, bank.text_of("thing", random)])
        if name == "elsewhere" and random.random() < 0.3:
            return bank.pattern("strange_rider", random)
        if name in ("later", "lasting") and random.random() < 0.3:
            return _say_timed(name, random)
        return bank.line("riders", name, random)

    def _could_carry(self, request: Request, name: str) -> bool:
        fields, given = self._fields[request.tool], {slot.field for slot in request.slots}
        when, how_long = self._says_when.intersection(fields), self._says_how_long.intersection(fields)
        if name in ("extent", "manner"):
            return any(field.is_numeric and field not in given for field in fields)
        if name == "elsewhere":
            return any(field.kind is Kind.STRING or (field.choices and field not in given) for field in fields)
        if name == "condition":
            return any(self._maker.speakers[field].is_free_text for field in when)
        if name == "lasting":
            return bool(when or how_long)
        return name in _OF_TIME and bool(when or how_long - given)

    def _is_familiar(self, rider: list[Word]) -> bool:
        """A word that this product's own requests use is no qualifier to it."""
        return any(self._maker.knows(word.text) for word in rider if len(word.text) > 3 and stems([word]))

    def _modify(self, request: Request, rider: list[Word], random: Random) -> bool:
        words = request.words
        places = [
            place + 1
            for place, (word, following) in enumerate(pairwise(words))
            if word.text.lower() in ARTICLES and not word.slot and word.role is Role.WORDING
            if not following.slot or following.slot.field.choices
        ]
        if not places:
            return False
        place = places[0]
        only = said("only", random, Role.RIDER) if random.random() < 0.15 else []
        request.words = [*words[: place - 1], *only, words[place - 1], *rider, *words[place:]]
        soften(request, random)
        return True
