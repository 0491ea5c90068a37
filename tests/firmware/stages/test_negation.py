"""Unless a row has a `!`, the model has missed whatever negation there is."""

import pytest

from needle_hw.environment.cases import Example
from needle_hw.environment.environment import Environment
from tests.firmware.core.product import tool
from tests.firmware.core.support import Probe, call, pointing, rows

NEGATED = [
    *("don't _", "Don’t _ yet", "dont _", "please do not _", "never _", "Never ever _ again", "um no don't don't _"),
    *("hey assistant don't _", "there's no need to _", "no need _", "let's not _", "I'd rather you didn't _"),
    *("I don't want you to _", "could you not _", "you shouldn't _", "be careful not to _", "don't, uh, _"),
    *("it's late, so don't _", "_, actually never mind", "_ no forget it", "_, oh, actually, never mind."),
    *("_ actually no scrap that", "_, no wait, don't", "don't _, it's not finished"),
]
NOT_NEGATED = [
    *("don't forget to _", "why don't you _", "why not _", "if you don't mind _", "_ if you don't mind"),
    *("no, _", "I can't stand this, _", "I don't know, _", "never mind that, _", "don't worry just _"),
    *("the others don't work so _", "i don't want to get up _", "don't touch the fan, _", "don't touch the fan just _"),
    *("don't judge me, _", "_, don't touch the fan", "_ but don't make a noise", "don't you want to _"),
    "_ and don't forget it",
]


@pytest.mark.parametrize("frame", NEGATED + NOT_NEGATED)
def test_both_kinds_of_model_get_the_same_verdict(house, frame):
    expected = "negation" if frame in NEGATED else "oven(180)"
    assert house.ask("oven> " + frame.replace("_", "heat the oven to {celsius:180}")).summary == expected
    assert house.write(frame.replace("_", "heat the oven to 180"), [call("oven", celsius=180)]).summary == expected


@pytest.mark.parametrize(
    ("proposal", "expected"),
    rows("""
    !skip_track> leave this one playing => negation
    !oven> don't heat the oven to {celsius:400}, skip_track> just skip => skip_track()
    oven> don't heat the oven, skip_track> just skip => skip_track()
    skip_track> skip this oven> and heat the oven, no, never mind => skip_track()
    skip_track> skip this, -> actually never mind => negation
    skip_track> don't play this song skip it => skip_track()
    oven> don't judge me set the oven to {celsius:200} => oven(200)
    skip_track> don't go to the next one => negation
    skip_track> don't play this, next => skip_track()
    play> {query:Don't Stop Believin'} please => play(Don't Stop Believin')
    play> play {query:Never Mind} => play(Never Mind)
    reply> tell {to=Maya:Maya}, {text:don't wait, never mind} => reply(Maya, don't wait, never mind)
    reply> don't tell {to=Dr. Patel:Dr. Patel} {text:hi, I left} => negation
    """),
)
def test_parts(house, proposal, expected):
    assert house.ask(proposal).summary == expected


def test_a_written_call_is_dropped_if_its_own_words_are_denied(house):
    calls = [call("lights", room=room, action="on") for room in ("kitchen", "study")]
    assert house.write("don't light the kitchen, just the study", calls).summary == "lights(study, on)"


def test_a_written_call_stands_if_it_was_a_later_request_that_was_taken_back(house):
    assert (
        house.write("oven to 180 and play some jazz, no, never mind", [call("oven", celsius=180)]).summary
        == "oven(180)"
    )


@pytest.mark.parametrize(
    ("query", "retold", "expected"),
    [
        ("Don't skip this, just heat it to 180.", "oven> heat it to {celsius:180}.", "oven(180)"),
        ("don't skip this, heat it to 180 instead", "oven> heat it to {celsius:180} instead", "oven(180)"),
        ("don't turn the music up, set the oven to 180", "oven> set the oven to {celsius:180}", "oven(180)"),
        ("don't skip this but heat the oven", "oven> heat the oven", "negation"),
        ("don't skip this, the oven is at 180", "oven> don't skip this, the oven is at {celsius:180}", "negation"),
        ("don't heat it to 180 just yet", "oven> don't heat it to {celsius:180} just yet", "negation"),
    ],
)
def test_a_model_that_took_the_whole_as_negated_hears_the_second_half(house, query, retold, expected):
    second = pointing(house.environment, retold)
    reply = house.ask(f"!oven> {query}", second=second)
    assert (reply.heard, reply.summary) == (second.query.decode(), expected)


@pytest.mark.parametrize(("shown", "expected"), [("don't water today", "skip_watering()"), ("no water", "negation")])
def test_examples_can_show_that_a_dont_asks_for_a_tool(shown, expected):
    examples = (Example(query=shown, answers=[call("skip_watering")]),)
    with Probe(Environment("garden", (tool("skip_watering"),), examples=examples)) as garden:
        assert garden.ask("skip_watering> don't run the sprinklers").summary == expected
        assert garden.ask("skip_watering> don't skip the watering").summary == "negation"


@pytest.mark.parametrize(
    "query",
    [
        "don't on any account, set the oven to 180",
        "don't set it up to, set the oven to 180",
        "don't play the song, set the oven to 180 or stop",
    ],
)
def test_a_prohibition_that_runs_on_past_a_pause_is_not_heard_again(house, query):
    second = pointing(house.environment, "oven> set the oven to {celsius:180}")
    assert house.ask(f"!oven> {query}", second=second).reason == "negation"


@pytest.mark.parametrize(
    ("proposal", "expected"),
    rows("""
    oven> don't go ahead and heat it to {celsius:180} => negation
    oven> do not try and heat it to {celsius:180} => negation
    -> don't rush off oven> and heat it to {celsius:180} => negation
    -> don't touch it oven> and heat the oven to {celsius:180} => oven(180)
    """),
)
def test_a_verb_that_only_leads_on_passes_its_negation_along(house, proposal, expected):
    assert house.ask(proposal).summary == expected
