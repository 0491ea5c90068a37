"""One tool's words for the frames, and the values that a frame leaves over."""

from collections.abc import Sequence

from needle_hw.catalog.value_types import MOMENTS, ValueType
from needle_hw.environment.fields import Field, Kind
from needle_hw.environment.schema_walk import has_one_of_required
from needle_hw.environment.templates import Blank, Template
from needle_hw.training.scripts.schemas.arguments import Arguments
from needle_hw.training.scripts.schemas.frames import Words, deed, frames, one_of
from needle_hw.training.scripts.schemas.names import stems_elsewhere
from needle_hw.training.scripts.schemas.poles import Pole
from needle_hw.training.scripts.schemas.senses import SET, Part, Sense, is_label
from needle_hw.training.scripts.schemas.things import Things
from needle_hw.training.scripts.schemas.variants import product_nouns
from needle_hw.training.scripts.words import listed
from needle_hw.training.speech import bank
from needle_hw.training.speech.script import SpeechScript
from needle_hw.training.speech.values import choice_names

_PLAIN_ACTIONS = ("on", "off", "start", "stop", "open", "close", "up", "down")  # Which tell no tool by themselves.
_MAKING = (SET, "start", "add", "create", "write", "log", "make", "save", "schedule")


class Wording:
    def __init__(self, script: SpeechScript, sense: Sense, poles: Sequence[Pole]) -> None:
        self.sense, self.values, self._script = sense, script.values, script
        self.poles = [pole for pole in poles if pole.sense is sense]
        self.others = [pole for pole in poles if pole.sense is not sense]  # The other tools'.
        self.tool = script.environment.tools[sense.index]
        self.foreign = stems_elsewhere(script.environment, sense.index)
        self.things = Things(sense, poles, script.values, self.foreign)
        self.owners = product_nouns(script.environment.tools)
        self.fields = sense.fields(Part.VALUE)
        self._arguments = Arguments(script.values, self.fields)
        self._schema = script.environment.tools[sense.index].parameters

    def names_of(self, field: Field) -> list[list[str]]:
        return choice_names(field, self._script)

    def description_of(self, sense: Sense) -> str:
        return self._script.environment.tools[sense.index].description

    def is_timed(self, field: Field) -> bool:
        return self._arguments.is_timed(field)

    def type_of(self, field: Field) -> ValueType:
        return self.values[field.index].type

    def is_needed(self, field: Field) -> bool:
        """It is required, or is the first that meets a rule of "at least one of"."""
        if field.required or has_one_of_required({}, self._schema):
            return field.required
        return field is next((own for own in self.fields if has_one_of_required({own.name: 0}, self._schema)), None)

    def shares_values(self, field: Field) -> bool:
        """Another tool that takes a number has one of its values too."""
        rivals = [pole.sense.parts for pole in self.others if any(own.is_numeric for own in pole.sense.parts)]
        return any({*own.choices} & {*field.choices} for parts in rivals for own in parts if own.kind is Kind.ENUM)

    def main_fields(self) -> list[Field]:
        """Those that may be what a request is about, the likeliest first."""

        def rank(field: Field) -> tuple[bool, ...]:
            is_named = any(bank.stem(word) in self.sense.stems for word in bank.name_words(field.name))
            return not self.is_needed(field), not is_named, self.is_timed(field), field.kind is Kind.ENUM

        amounts = [field for field in self.fields if not is_label(field, self.values[field.index])]
        return sorted(amounts or (self.fields if self.sense.verb == SET else []), key=rank)

    def words(self, pole: Pole, field: Field | None = None) -> dict[str, Template | None]:
        """What the frames call each part of a request whose main value is `field`."""
        things = self.things
        foreign = {verb for other in self.others for verb in (*other.own, *other.others)} | bank.word_list("common")
        telling = [verb for verb in pole.own if verb not in foreign and "_" not in verb]
        is_new = pole.action["article"] and pole.choice is None and not things.is_numbered
        it = one_of([things.a_thing, things.a_thing, things.it]) if is_new else things.it
        is_plain = pole.action.key in _PLAIN_ACTIONS or pole.choice is not None
        on_subject = None if is_plain else deed(telling, things.subject_alone)  # "Water the herbs".
        return {
            **things.words,
            "deed": one_of([*[deed(pole.verbs, it)] * 3, on_subject]),
            "task": deed([verb for verb in pole.verbs if not verb.startswith(("I ", "where", "let me"))], it),
            "own_deed": one_of([deed(pole.own, things.device or it), on_subject]),
            "verb": None if self.sense.fields(Part.SUBJECT) else one_of(telling),
            "own_verb": None if things.needs_subject else one_of(telling),
            "state": one_of(pole.states),
            "particle": one_of(state for state in pole.states if state in listed("particles") - {"open", "shut"}),
            "value": Blank(field.name, sign=pole.sign) if field else None,
            "label": one_of(things.labels(field)) if field and not things.needs_subject else None,
        }

    def idioms(self, field: Field, words: Words) -> list[Template]:
        kind = self.type_of(field).name.lower() if self.type_of(field) or field.kind is not Kind.STRING else "text"
        nouns = bank.name_words(field.tool) if self.sense.verb in _MAKING else []
        return [line for noun in nouns for line in frames(f"{noun} {kind}", words, "idioms")]

    def with_rest(self, requests: Sequence[Template], *said: Field | None, ends: bool = False) -> list[Template]:
        """Adds the values other than `said`. What `ends` a thing takes no setting: never "stop the fan at speed 3".

        As many templates come back as went in, so that they keep their share among others.
        """
        request = one_of(requests)
        if request is None:
            return []
        rest = [field for field in self.fields if field not in said]
        rest = [f for f in rest if f.required or not ends or self.type_of(f) in (*MOMENTS, ValueType.DELAY)]
        needed = [field for field in rest if self.is_needed(field) and not field.required]
        times = [field for field in rest if self.is_timed(field)]
        # Without a time, a request for schedule_heater would be one for set_heater.
        needs_time = not any(said) and self.things.has_plainer_twin and not any(map(self.is_needed, times))
        ways = [[time] for time in times] if needs_time and times else [needed]
        return [one_of(self._arguments.around(request, rest, way) for way in ways) or request] * len(requests)
