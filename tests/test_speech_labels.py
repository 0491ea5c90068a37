"""The labels that benchmarks.speech gives to free text in a transcript."""

import pytest

from benchmarks.speech import trimmed


@pytest.mark.parametrize(
    ("span", "expected"),
    [("tomorrow at 6 p.m.", "tomorrow at 6 p.m."), ('"buy milk."', "buy milk"), ("9 a.m.,", "9 a.m."), ("a.m", "a.m")],
)
def test_only_the_sentences_punctuation_is_trimmed(span, expected):
    assert trimmed(span) == expected
