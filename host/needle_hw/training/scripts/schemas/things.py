"""The ways to name what a tool acts on: "the roof vent", "the lights in the kitchen", "a timer"."""

from collections.abc import Sequence, Set

from needle_hw.catalog.value_types import FieldValue
from needle_hw.environment.fields import Field
from needle_hw.environment.templates import Blank, Template
from needle_hw.training.scripts.schemas.frames import Words, one_of, spaced
from needle_hw.training.scripts.schemas.names import derived_names, is_property
from needle_hw.training.scripts.schemas.poles import Pole
from needle_hw.training.scripts.schemas.senses import Part, Sense, head_of, labels_of
from needle_hw.training.scripts.schemas.variants import other_nouns, place_words
from needle_hw.training.scripts.words import find_action, find_measures, listed, singular
from needle_hw.training.speech import bank

THE = one_of(["the", "the", "the", "the", "the", "the", "the", "the", "the", "the", "my", "my", "", "", "our"])
_PLACE_LEADS, _OTHER_LEADS = ("in", "in", "in", "for", "on"), ("for", "on", "of", "in", "at")
_STORES = (
    "list",
    "log",
    "logbook",
    "cart",
    "basket",
    "queue",
    "calendar",
    "inventory",
    "stock",
    "playlist",
    "diary",
    "order",
)


class Things:
    def __init__(self, sense: Sense, poles: Sequence[Pole], values: Sequence[FieldValue], foreign: Set[str]) -> None:
        own = [pole for pole in poles if pole.sense is sense]
        others = [pole for pole in poles if pole.sense is not sense]
        near = [pole for pole in others if pole.sense.stems & sense.stems]
        jobs = {_job(pole, values) for pole in own}
        twins = [pole.sense for pole in others if _job(pole, values) in jobs]
        self._sense = sense
        self._taken = {singular(thing) for twin in twins for thing in twin.things}
        self._twins_values = {field.choices for twin in twins for field in twin.fields(Part.SUBJECT)}
        self._subjects = sense.fields(Part.SUBJECT)
        self.is_numbered = any(field.is_numeric for field in self._subjects)
        self.names = self._own(sense.things)
        self.names += derived_names(self.names, foreign)
        self.names += [name for name in other_nouns(self.names) if bank.stem(name) not in foreign]
        self.needs_subject = any(field.required for field in self._subjects)
        self.has_rival_pole = any(pole.action.key or pole.own for pole in near)
        self.has_rival_start = any(pole.action.key in ("start", "on") for pole in near)
        self.has_plainer_twin = any(twin.stems & sense.stems and len(twin.parts) < len(sense.parts) for twin in twins)
        self.noun = None if self.needs_subject else self._noun(self.names)
        devices = [name for name in self.names if not _is_property(name)]
        is_switched = any(pole.action.key not in ("up", "down") and pole.choice is not None for pole in own)
        self.it, self.terse = self._phrases(devices if is_switched and devices else self.names)
        self.subject_alone, self.terse_subject = self._phrases([], is_told=True)
        self.device = self._phrases(devices, is_told=sense.switch is None)[0]
        single = [singular(name) for name in self.names]
        self.a_thing = self._phrases([f"{'an' if name[0] in 'aeiou' else 'a'} {name}" for name in single], "")[0]
        stores = [name for name in sense.things if name.rpartition(" ")[2] in _STORES]
        self.store = spaced(THE, one_of([*sense.described.places, *stores]))
        self.is_store = bool(stores) and stores[0] == sense.things[0]  # The thing is not what is added, but where to.

    @property
    def words(self) -> Words:
        return {"it": self.it, "terse": self.terse, "noun": self.noun, "a_thing": self.a_thing, "device": self.device}

    def labels(self, field: Field) -> list[str]:
        """Without a bare measure where the tool sets only a limit to it."""
        is_limit = set("".join(self._sense.things[:1]).split()) & listed("threshold")
        return [label for label in labels_of(field) if not (is_limit and is_property(label.split()[-1]))]

    def naming(self, field: Field) -> Words:
        """With the field's own names too: "the fan", "the speed", "the fan speed" and "the speed of the fan"."""
        labels = [label for label in labels_of(field) if label not in (*self.names, "time", "date")]
        devices = [name for name in self.names if not _is_property(name)][:2]
        joined = [
            name
            for label in labels
            for device in devices
            if not set(label.split()) & set(device.split())
            for name in (f"{device} {label}", f"{device} {label}", f"{label} of the {device}")
        ]
        alone = [label for label in labels if label in self.labels(field)]
        names = [*self.names, *self._own(alone, keeps_first=not self.names), *joined[:4]]
        it, terse = self._phrases(names)
        return {"it": it, "terse": terse}

    def _own(self, names: Sequence[str], keeps_first: bool = True) -> list[str]:
        """Without those that a tool with the same job shares. The first is the tool's own whole name."""
        return [
            name for place, name in enumerate(names) if (keeps_first and not place) or singular(name) not in self._taken
        ]

    def _noun(self, names: Sequence[str]) -> Template | None:
        return one_of([*[*names[:1]] * (1 + len(names) // 3), *names])

    def _phrases(
        self, names: Sequence[str], article: Template | None = THE, is_told: bool = False
    ) -> tuple[Template | None, Template | None]:
        """With an article and without. With `is_told`, the verb tells the tool, so that a subject needs no noun."""
        noun = self._noun(names)
        whole, terse = spaced(article, noun), noun
        for place, field in enumerate(self._subjects):
            if field.is_numeric:
                whole, terse = self._numbered(field, whole, terse, is_told)
                continue
            blank, leads = Blank(field.name), _PLACE_LEADS if head_of(field) in listed("where") else _OTHER_LEADS
            labels = [word for label in labels_of(field)[:1] if label not in names for word in place_words(label)]
            labels += self._generic_nouns(field)
            label = one_of([*[""] * max(3, 2 * len(labels)), *labels])
            after = spaced(one_of(leads), "the", blank, label)
            alone, before = (spaced(blank, label), spaced(blank, terse)) if article and not place else (None, None)
            if self._is_whole_name(field):
                bare = [alone] * 4 + [before]
            else:
                bare = [before] * 3 + [alone] * (is_told or noun is None)
            is_optional = not field.required
            whole = one_of([*(spaced(article, way) for way in bare), spaced(whole, after), *[whole] * 2 * is_optional])
            terse = one_of([*bare, spaced(terse, one_of([blank, after])), *[terse] * is_optional])
        return whole, terse

    def _generic_nouns(self, field: Field) -> list[str]:
        """What may follow a value and add nothing: "the rose bushes", "the porch area"."""
        own = find_action(self._sense.verb)["nouns"] if field.choices else []
        return own or ["area"] * (head_of(field) in ("location", "place", "room", "space"))

    def _numbered(
        self, field: Field, whole: Template | None, terse: Template | None, is_told: bool
    ) -> tuple[Template | None, Template | None]:
        """ "Track 5" where the thing is a track, and otherwise "the gain on track 5"."""
        head = head_of(field)
        is_slot = head in listed("slots")
        same = [
            name for name in self.names if singular(name.split()[-1]) == head or (is_slot and name in listed("slots"))
        ]
        names = self.names[:2] if head in ("number", "no", "index", "id") else [head, *map(singular, same)]
        named = spaced(one_of(names), one_of([*[""] * 6, "number"]), Blank(field.name))
        if same or head not in names or terse is None:
            return named, named
        placed, alone = spaced(whole, one_of(["on", "on", "for", "in"]), named), named if is_told else None
        before = spaced(named, terse)
        return one_of([placed, placed, before, alone]), one_of([before, spaced(terse, named), alone])

    def _is_whole_name(self, field: Field) -> bool:
        """Its values name things by themselves, as "front door" and "heater" do, and "north" does not."""
        head = head_of(field)
        if head in listed("where") or field.choices in self._twins_values:
            return False
        nouns = (word for choice in field.choices for word in bank.name_words(str(choice))[1:])
        has_noun = any(bank.stem(word) in self._sense.stems for word in nouns)
        return has_noun or not field.choices or head in listed("whole") | listed("vague") | {"source"}


def _job(pole: Pole, values: Sequence[FieldValue]) -> tuple[str, object]:
    """Two tools with the same job are told apart only by their things."""
    if pole.action.key:
        return {"start": "on", "stop": "off"}.get(pole.action.key, pole.action.key), None
    fields = [field for field in pole.sense.fields(Part.VALUE) if pole.sense.verb == "set"]
    return pole.sense.verb, next(((field.choices, bool(values[field.index].form)) for field in fields), None)


def _is_property(name: str) -> bool:
    last = name.rpartition(" ")[2]
    head = singular(last) if singular(last) in listed("choice") | listed("status") else last
    is_measure = any(measure.key == head or head in measure["names"][:2] for measure in find_measures(head))
    return head in listed("choice") | listed("status") or (is_measure and head not in ("tank", "battery", "timer"))
