"""The freely written sentences that keep up what the base knows of kinds and roles."""

import re
from functools import cache
from random import Random

import pytest

from needle_hw import load_environment
from needle_hw.models.compact.heads import ClauseKind, Role
from needle_hw.training.scripts.assemble import assemble_script
from needle_hw.training.speech import marked
from needle_hw.training.speech.generator import Generator
from needle_hw.training.speech.heard import HeardMaker
from needle_hw.training.speech.keywords import Keywords
from needle_hw.training.speech.requests import RequestMaker
from needle_hw.training.speech.utterance import Request, Utterance

LEXICON = ["zebra", "marble", "velvet", "harbour"]


@cache
def maker_of(environment):
    return RequestMaker(assemble_script(load_environment(environment)), LEXICON)


def hears(monkeypatch, environment, text, is_logged=False):
    """The sentences that a product makes of this line, in a bank with one other."""
    lines = [marked.parse_line(text, is_logged), marked.parse_line("other: zebra")]
    monkeypatch.setattr(marked, "lines", lambda: lines)
    heard, random = HeardMaker(maker_of(environment), Keywords(maker_of(environment))), Random(0)
    return {Utterance([heard.make(random)]).text for _ in range(60)} - {"zebra"}


def test_a_line_keeps_its_spacing_and_gives_each_word_its_role():
    line = marked.parse_line("request: {It's late,} put the <fan>'s dial on *low* [until six].")
    assert line.kind is ClauseKind.REQUEST
    assert Utterance([Request(0, line.words)]).text == "It's late, put the fan's dial on low until six."
    roles = {word.text: word.role for word in line.words}
    assert [roles[text] for text in ("late", "fan", "low", "six")] == [Role.ASIDE, Role.WORDING, Role.VALUE, Role.RIDER]


def test_no_line_of_the_bank_has_a_stray_mark_or_a_role_that_its_kind_lacks():
    assert len(marked.lines()) > 10_000
    for line in marked.lines():
        assert not set("<>*{}[]") & set("".join(word.text for word in line.words)), line.words
        assert line.kind is ClauseKind.REQUEST or not line.marked(marked.Mark.RIDER), line.words


def test_a_remark_is_also_heard_about_the_products_own_things(monkeypatch):
    texts = hears(monkeypatch, "smart_home", "other: that <kiln> was a bargain")
    assert "that kiln was a bargain" in texts and any(re.search("fan|light|blind", text) for text in texts)


@pytest.mark.parametrize(
    ("text", "is_logged", "hearing", "spared"),
    [
        ("request: dim the <lights> [halfway]", False, "media_player", "smart_home"),
        ("other: I drank all the water", False, "smart_home", "data_capture"),
        ("request: I had *a coffee*", True, "data_capture", "kitchen_appliance"),
        ("other: how hot does the oven get", False, "wearable", "kitchen_appliance"),
    ],
)
def test_a_product_is_spared_the_lines_that_it_might_label_otherwise(monkeypatch, text, is_logged, hearing, spared):
    assert hears(monkeypatch, hearing, text, is_logged)
    assert not hears(monkeypatch, spared, text, is_logged)


def test_only_lessons_hold_sentences_with_no_right_answer():
    generator, random = Generator(assemble_script(load_environment("alarm_clock")), LEXICON), Random(0)
    assert all(request.is_tool_known for _ in range(200) for request in generator.generate(random).requests)
    assert not all(request.is_tool_known for _ in range(200) for request in generator.lesson(random).requests)
