"""Phrasings from names and descriptions alone: a working start, and the gaps that a few examples leave."""

from collections.abc import Iterator, Mapping, Sequence

from needle_hw.environment.templates import Template
from needle_hw.training.scripts.schemas.acting import actions
from needle_hw.training.scripts.schemas.arguments import Implies, flag_wordings
from needle_hw.training.scripts.schemas.frames import one_of
from needle_hw.training.scripts.schemas.implied import beside
from needle_hw.training.scripts.schemas.limits import limits
from needle_hw.training.scripts.schemas.poles import Pole, find_poles
from needle_hw.training.scripts.schemas.questions import questions
from needle_hw.training.scripts.schemas.senses import READ, SET, Part, Sense
from needle_hw.training.scripts.schemas.setting import settings
from needle_hw.training.scripts.schemas.targets import targeted
from needle_hw.training.scripts.schemas.wording import Wording
from needle_hw.training.scripts.words import Entry
from needle_hw.training.speech import bank
from needle_hw.training.speech.script import Phrasing, SpeechScript

_LOOSENESS = 0.35


def add_schema_phrasings(
    script: SpeechScript, senses: Sequence[Sense], weights: Mapping[int, float]
) -> dict[int, list[str]]:
    """For each tool in `weights`, phrasings that together weigh that much. Returns the nouns that only it has."""
    poles = find_poles(senses, script.values)
    nouns = {}
    for tool, weight in weights.items():
        name, wording = script.environment.tools[tool].name, Wording(script, senses[tool], poles)
        requests = list(_requests(wording)) or [
            (wording.with_rest([" ".join(bank.name_words(name)) or name])[0], (), 1)
        ]
        found = [
            ((request, words), implies + flags, share * how_often)
            for request, implies, share in requests
            for words, flags, how_often in flag_wordings(senses[tool].fields(Part.FLAG))
        ]
        total = sum(share for _, _, share in found)
        script.phrasings += [
            Phrasing(tool, template, name, implies, weight * share / total, _LOOSENESS, may_hold_out=False)
            for template, implies, share in found
        ]
        nouns[tool] = wording.things.names
    return nouns


def _requests(wording: Wording) -> Iterator[tuple[Template, Implies, float]]:
    """A template for each pole, with the value that it implies and its share."""
    sense, switch = wording.sense, wording.sense.switch
    for pole in wording.poles:
        is_setting = sense.verb == SET and not (switch or pole.sign)
        word = questions if sense.verb == READ else settings if is_setting else actions
        requests = beside(word(wording, pole), limits(wording), 1.2)
        if template := one_of(beside(requests, targeted(wording, pole), 6)):
            yield template, ((switch, pole.choice),) if switch and pole.choice is not None else (), 1
    if switch and not switch.required and (template := one_of(settings(wording, Pole(sense, Entry(), [], [])))):
        yield template, (), len(wording.poles) / 2
