"""Phrasings from phrases.yaml. Whatever the schemas no longer have is skipped with a note."""

from random import Random
from statistics import fmean

from needle_hw.environment.fields import Field
from needle_hw.environment.phrases import Group, spelling
from needle_hw.environment.templates import Parser, Template, blanks, sample
from needle_hw.errors import InputError
from needle_hw.models.compact.decode import NO_TOOL
from needle_hw.training.speech import bank
from needle_hw.training.speech.script import Phrasing, SpeechScript

_USUAL_WORDS = 4
_WELL_COVERED = 40  # Templates for a tool, below which synonyms make up for the lack.


def add_phrases(script: SpeechScript) -> None:
    _PhraseReader(script).read()


def _commonness(template: Template) -> float:
    """People mostly use few words, so a hundred long wordings must not drown "play {query}"."""
    random = Random(0)
    expansions = (sample(template, random) for _ in range(3))
    words = fmean(sum(len(piece.split()) for piece in pieces if isinstance(piece, str)) for pieces in expansions)
    return float((_USUAL_WORDS / words) ** 1.3) if words >= 1 else 0.5  # A value alone could be anything.


class _PhraseReader:
    def __init__(self, script: SpeechScript) -> None:
        self.script = script
        self.place = script.environment.phrases_path or script.environment.source
        self.parser = Parser(script.environment.phrases.rules, self.place)

    def read(self) -> None:
        environment = self.script.environment
        names = [tool.name for tool in environment.tools]
        for name, groups in environment.phrases.tools.items():
            if name not in names:
                self._skip(f"the phrases for {name}", "there is no such tool")
                continue
            looseness = 0.12 if sum(len(group.say) for group in groups) >= _WELL_COVERED else 0.35
            for group in groups:
                self._read_group(names.index(name), group, looseness)
        any_field = {name: field for field in environment.fields for name in (field.name, field.key)}
        for text in environment.phrases.unrelated:
            if template := self._parse(text, any_field):
                self.script.phrasings.append(Phrasing(NO_TOOL, template, text, weight=_commonness(template)))
        for field in environment.fields:
            samples = (self._parse(text, {}) for text in environment.phrases.wording(field).samples)
            self.script.samples[field] += filter(None, samples)

    def _read_group(self, tool: int, group: Group, looseness: float) -> None:
        fields = {field.name: field for field in self.script.environment.fields if field.tool_index == tool}
        implies = []
        for name, value in group.implies.items():
            choices = list(map(spelling, fields[name].choices)) if name in fields and not fields[name].is_list else []
            if value not in choices:
                what = f"{len(group.say)} phrases for {self.script.environment.tools[tool].name}"
                self._skip(what, f"`with` gives {name}: {value}, which is no value of a single enum or boolean")
                return
            if not self.script.values[fields[name].index].group:  # The mention says "pm" or "March" itself.
                implies.append((fields[name], choices.index(value)))
        for text in group.say:
            if template := self._parse(text, fields):
                weight = _commonness(template)
                self.script.phrasings.append(Phrasing(tool, template, text, tuple(implies), weight, looseness))

    def _parse(self, text: str, fields: dict[str, Field]) -> Template | None:
        template = self.parser.parse(text)
        for blank in blanks(template):
            if blank.is_kind and blank.name not in bank.kinds():
                kinds = ", ".join(bank.kinds())
                raise InputError(f"{self.place}: {text!r}: there is no kind {blank.name}. The kinds are {kinds}.")
            if not blank.is_kind and blank.name not in fields:
                self._skip(repr(text), f"there is no field {blank.name} here")
                return None
            if blank.source is not None and blank.source not in fields:
                remedy = f"Write {{{blank.name}}}, and give the list's words as aliases under values.{blank.name}"
                self._skip(repr(text), f"there is no list {blank.source}. {remedy}")
                return None
        return template if text.strip() else None

    def _skip(self, what: str, why: str) -> None:
        self.script.notes.append(f"{self.place}: skipped {what}: {why}")
