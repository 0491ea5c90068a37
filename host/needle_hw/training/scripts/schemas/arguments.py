"""How the values that a frame has no place for are added to a request: "for ten minutes", "at speed 3"."""

from collections.abc import Iterator, Sequence
from itertools import product

from needle_hw.catalog.value_types import LENGTHS, MOMENTS, FieldValue, ValueType
from needle_hw.environment.fields import Field, Kind
from needle_hw.environment.templates import AnyOrder, Blank, Template
from needle_hw.training.scripts.schemas.frames import one_of, spaced
from needle_hw.training.scripts.schemas.senses import head_of, is_direction, is_label, labels_of
from needle_hw.training.scripts.words import listed
from needle_hw.training.speech import bank
from needle_hw.training.speech.values import kinds_for, spoken

Implies = tuple[tuple[Field, int], ...]

_TIMED_LEADS = {
    ValueType.TIME: ("at", "at", "at", "for"),
    ValueType.DATE: ("on", "on", "for"),
    ValueType.DATE_TIME: ("on", "at", "for"),
    ValueType.DURATION: ("for",),
    ValueType.DELAY: ("in",),
}
_TEXT_LEADS = {
    **dict.fromkeys(("place", "city", "business"), ("at", "to", "in", "for")),
    **dict.fromkeys(("person", "phone", "email"), ("to", "to", "for", "with")),
    **dict.fromkeys(("message", "note"), ("saying", "saying", "that", "that says", ":", "", "that reads")),
    **dict.fromkeys(("pin", "code"), ("", "with", "using", "with code", "code", "for")),
    "scene": ("called", "named", "as"),
    "title": ("called", "called", "named", "as", "for", "labelled"),
    "time": ("at", "for", "on", ""),
    "duration": ("for",),
    "task": ("to", "to", "about", ":"),
    "artist": ("by", "by", "from"),
}
_WHEN = (ValueType.TIME, ValueType.DELAY)  # A request gives one of them, not both.
_ANY_LEADS = ("", "", "for", "called", "about", ":")
_MOST_FLAGS = 4  # Required ones, whose values multiply.


def text_leads(field: Field) -> Sequence[str]:
    name = bank.name_words(field.path[-1])[:1]
    if field.kind is Kind.STRING and head_of(field) in listed("named") and kinds_for(field)[0] != "person":
        return ("for",)
    if head_of(field) in listed("goods"):
        return ("of", "of", "for", "with", ":", "")
    return name if set(name) & listed("prepositions") else _TEXT_LEADS.get(kinds_for(field)[0], _ANY_LEADS)


class Arguments:
    def __init__(self, values: Sequence[FieldValue], fields: Sequence[Field]) -> None:
        """`fields` are all of the tool's that a request may add."""
        self._values = values
        self._fields = fields

    def is_timed(self, field: Field) -> bool:
        return self._values[field.index].type in (*MOMENTS, *LENGTHS)

    def around(self, request: Template, fields: Sequence[Field], needed: Sequence[Field] = ()) -> Template:
        """`request` with `fields`, of which the optional ones are often left out, unless they are `needed`."""
        optional = [field for field in fields if not field.required and field not in needed]
        left_out = [""] * max(1, len(optional) - 1 + bool(needed))

        def said(own: Sequence[Field]) -> list[Template]:
            whens = [field for field in own if self._values[field.index].type in _WHEN and not field.required]
            rivals = whens if len({self._values[field.index].type for field in whens}) > 1 else []
            chosen = [[field] for field in own if field not in rivals] + [[f for f in rivals if f in needed] or rivals]
            options = ([*map(self._say, one), *left_out * (one[0] in optional)] for one in chosen if one)
            return [(" ", one_of(option) or "", " ") for option in options]

        ends = [field for field in fields if self._values[field.index].start is not None]
        texts = [field for field in fields if field.kind is Kind.STRING and not self.is_timed(field)]
        times = [field for field in fields if self.is_timed(field) and field not in ends]
        others = [field for field in fields if field not in (*ends, *texts, *times)]
        tail = (*said(ends), AnyOrder(tuple(said(texts))))
        usual = (request, AnyOrder(tuple(said(others))), AnyOrder(tuple(said(times))), tail)
        mixed = (request, AnyOrder(tuple(said(others + times))), tail)
        fronted = (*said(times), request, AnyOrder(tuple(said(others))), tail)
        is_when = any(self._values[field.index].type is not ValueType.DURATION for field in times)
        return one_of([*[usual] * 6, mixed, fronted if is_when and not ends else None]) or usual

    def _say(self, field: Field) -> Template | None:
        value, blank, labels = self._values[field.index], Blank(field.name), labels_of(field)
        label = one_of([*labels[:1], *labels])
        if value.start is not None:
            return spaced(one_of(["until", "until", "to", "till"]), blank)
        if self.is_timed(field):
            has_end = any(self._values[other.index].start == field.index for other in self._fields)
            alike = [other for other in self._fields if self._values[other.index].type is value.type]
            lead = one_of(["from", "from", "starting at"] if has_end else _TIMED_LEADS[value.type])
            return spaced(label, lead, blank) if label and alike.index(field) and not has_end else spaced(lead, blank)
        if value.type is ValueType.STEP:
            return spaced(one_of(["up", "down", "up by", "down by"]), blank)
        if value.type is ValueType.AMOUNT:
            return spaced(one_of(["by", "by", ""]), blank)
        if field.is_numeric:
            return self._say_number(field, blank, label)
        if field.kind is Kind.ENUM:
            return self._say_choice(field, blank, label)
        named = spaced(one_of(["with", "with the", ""]), label, blank)
        return one_of([*[spaced(one_of(text_leads(field)), blank)] * 5, named])

    def _say_number(self, field: Field, blank: Blank, label: Template | None) -> Template | None:
        """By its name where a bare number could be another field's."""
        value = self._values[field.index]
        rivals = [
            other for other in self._fields if other is not field and other.is_numeric and not self.is_timed(other)
        ]
        name = label or spoken(field.path[-1])
        if is_label(field, value):
            return spaced(one_of(["on", "for", "in", "at", ""]), name, one_of(["", "", "", "number"]), blank)
        if head_of(field) in ("count", "quantity", "qty") and not value.unit:
            return one_of([spaced(one_of([name, name, "times", "x"]), blank), spaced("with a", name, "of", blank)])
        is_counted = field.path[-1].endswith("s") and not value.unit
        if is_counted:
            return spaced(one_of(["", "", "with", "for"]), blank, spoken(field.path[-1]))
        article = "an" if "".join(labels_of(field)[:1]).startswith(tuple("aeio")) else "a"
        led = spaced(one_of(["", "at", "on", "with"]), name, blank)
        is_second = any(other.required and other.index < field.index for other in rivals)
        joined = spaced("and", one_of(["", "the"]), name, one_of(["to", ""]), blank) if is_second else None
        named = one_of([led, led, spaced("with", article, name, "of", blank), joined])
        if value.unit and not any(self._values[other.index].unit is value.unit for other in rivals):
            measured = spaced(one_of(["at", "at", "to", "with", ""]), blank, value.unit.spellings[0] if rivals else "")
            return one_of([measured, measured, measured, named if label else None])
        return named if rivals else one_of([named, named, spaced(one_of(["at", "to", "on"]), blank)])

    def _say_choice(self, field: Field, blank: Blank, label: Template | None) -> Template | None:
        head = head_of(field)
        if is_direction(field):
            return blank
        if self._values[field.index].is_weekday:
            return spaced(one_of(["on", "on", "for", ""]), blank)
        if head in listed("where") | listed("which"):
            return spaced(
                one_of(["in the", "in the", "on the", "for the", "at the", "to the"]), blank, one_of(["", "", label])
            )
        is_filing = head in ("category", "section", "folder", "tag", "type", "kind", "group", "list")
        leads = (
            ["under", "under", "as", "in", "for"] if is_filing else ["on", "on", "in", "with", "at", "as", "using", ""]
        )
        return one_of(
            [
                *[spaced(one_of(leads), blank)] * 3,
                spaced(one_of(["in", "on", "with", "in the", "on the", "with the"]), blank, label),
                spaced(one_of(["", "with"]), label, blank),
            ]
        )


def flag_wordings(flags: Sequence[Field]) -> Iterator[tuple[Template, Implies, float]]:
    """The words for booleans that are not the verb, what they imply, and how often they are said."""

    def both(flag: Field) -> list[tuple[Template, Implies]]:
        name = spoken(flag.path[-1]).removeprefix("is ").removeprefix("with ").removeprefix("use ")
        name = name.removesuffix(" enabled").removesuffix(" on")
        without = one_of([f"without {name}", f"no {name}", f"with no {name}", f"with {name} off", f"not {name}"])
        having = one_of([f"with {name}", f"with {name}", f"with the {name} on", name, f"{name} on"])
        return [((" ", words or "", " "), ((flag, choice),)) for choice, words in enumerate((without, having))]

    optional: list[tuple[Template, Implies]] = [one for flag in flags if not flag.required for one in both(flag)]
    for chosen in product(*map(both, [flag for flag in flags if flag.required][:_MOST_FLAGS])):
        words, implies = tuple(text for text, _ in chosen), tuple(pair for _, pairs in chosen for pair in pairs)
        yield words, implies, 1
        yield from (((words, text), implies + pairs, 0.8 / len(optional)) for text, pairs in optional)
