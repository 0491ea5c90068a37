"""Opposites are never guessed, though the model is sure of one."""

import pytest

from needle_hw.environment.cases import Example
from needle_hw.environment.environment import Environment
from tests.firmware.core.product import enum, text, tool, whole
from tests.firmware.core.support import Probe, call, rows

SWITCH = {"type": "boolean"}
TOOLS = (
    tool("lamp", action=enum("on", "off", "dim"), percent_=whole(0, 100), color_=enum("red", "blue")),
    tool("canopy", action=enum("extend", "retract", "stop")),
    tool("hatch", locked=SWITCH),
    tool("pump", running=SWITCH),
    tool("add_to_list", thing=text()),
    tool("remove_from_list", thing=text()),
    tool("start_game", kind=enum("chess", "go")),
    tool("end_game"),
    tool("set_timer", minutes=whole(1, 90)),
    tool("play_radio"),
)


@pytest.fixture(scope="module")
def cabin():
    with Probe(Environment("cabin", TOOLS)) as probe:
        yield probe


@pytest.mark.parametrize(
    ("proposal", "expected"),
    rows("""
    lamp> lamp{action=on} => missing
    lamp> frobnicate the lamp{action=off} => missing
    lamp> extinguish the lamp{action=off} => lamp(off)
    lamp> extinguish the lamp{action=on} => ambiguous
    lamp> mind killing the lamp on the desk{action=off} => lamp(off)
    lamp> kill the lamp on the desk{action=on} => ambiguous
    lamp> lamp {color=red:red}{action=on} => lamp(on, red)
    lamp> lamp {color=red:red}{action=off} => missing
    lamp> lamp a touch brighter{action=dim} => ambiguous
    lamp> lamp up to {percent:80}{action=dim} => lamp(dim, 80)
    lamp> lamp off, {percent:11}%{action=dim} => ambiguous
    lamp> lamp {action=on:on} and off => ambiguous
    lamp> ~[the radio is off] lamp{action=off} => missing
    lamp> don't stop the pump, lamp{action=off} => missing
    canopy> canopy{action=retract} => missing
    canopy> wind the canopy in{action=retract} => canopy(retract)
    canopy> open the canopy{action=extend} => canopy(extend)
    canopy> open the canopy{action=retract} => missing
    canopy> canopy out{action=retract} => ambiguous
    hatch> the hatch{locked=true} => missing
    hatch> bolt the hatch{locked=true} => hatch(true)
    hatch> unlock the hatch{locked=true} => ambiguous
    hatch> hatch lock off{locked=false} => hatch(false)
    pump> pump please{running=true} => missing
    pump> shut down the pump{running=false} => pump(false)
    pump> stop the pump{running=true} => ambiguous
    pump> pump out the cellar{running=false} => missing
    pump> pump off, ~[I mean on]{running=true} => pump(true)
    pump> pump off, I mean on{running=false} => missing
    pump> switch off the pump{running=false} lamp> and the lamp{action=off} => pump(false) lamp(off)
    pump> stop the pump{running=false} lamp> and frobnicate the lamp{action=off} => missing
    pump> stop the pump{running=false} lamp> and do the same to the lamp{action=off} => pump(false) lamp(off)
    -> fan on pump> pump off{running=false} lamp> and the lamp{action=on} => missing
    lamp> lamp{action=off} pump> and pump off{running=false} => lamp(off) pump(false)
    lamp> lamp{action=off} pump> and stop the pump{running=false} => missing
    add_to_list> {thing:lemons} => missing
    add_to_list> we need {thing:lemons} => add_to_list(lemons)
    add_to_list> put {thing:a take away menu} on the list => add_to_list(a take away menu)
    add_to_list> take {thing:lemons} off the list => ambiguous
    remove_from_list> take {thing:lemons} out of the list => remove_from_list(lemons)
    remove_from_list> {thing:stain remover} on the list => missing
    start_game> {kind=chess:chess} please => start_game(chess)
    start_game> quit {kind=chess:chess} => irrelevant
    start_game> review my {kind=chess:chess} game => missing
    start_game> no {kind=chess:chess}, start go => start_game(go)
    add_to_list> amend my list about {thing:lemons} => irrelevant
    set_timer> could you cancel the {minutes:15} minute timer => irrelevant
    set_timer> cancel that, timer for {minutes:15} minutes => set_timer(15)
    set_timer> set a {minutes:15} minute timer to stop the rice burning => set_timer(15)
    set_timer> timer to go off in {minutes:15} minutes => set_timer(15)
    play_radio> turn the radio off => irrelevant
    play_radio> get rid of the radio lamp> and kill the lamp{action=off} => lamp(off)
    add_to_list> add {thing:cancel the milk} => add_to_list(cancel the milk)
    end_game> the game => missing
    end_game> I'm done with this game, thanks => end_game()
    """),
)
def test_a_word_must_tell(cabin, proposal, expected):
    assert cabin.ask(proposal).summary == expected


def test_the_noun_that_two_rivals_share_speaks_against_neither():
    with Probe(Environment("kiln", (tool("start_firing"), tool("stop_firing")))) as kiln:
        assert kiln.ask("stop_firing> we have to cancel the firing").summary == "stop_firing()"
        assert kiln.ask("stop_firing> the firing").reason == "missing"
        assert kiln.ask("stop_firing> fire it").reason == "ambiguous"


def test_a_model_that_writes_is_held_to_the_same(cabin):
    assert cabin.write("canopy", [call("canopy", action="retract")]).reason == "missing"
    assert cabin.write("stow the canopy", [call("canopy", action="retract")]).summary == "canopy(retract)"


def test_examples_teach_the_words_that_only_one_side_uses():
    said = {"hoick the sunshade": "retract", "splay the sunshade": "extend"}
    examples = tuple(Example(query=query, answers=[call("canopy", action=action)]) for query, action in said.items())
    with Probe(Environment("cabin", TOOLS, examples=examples)) as cabin:
        assert cabin.ask("canopy> hoick it{action=retract}").summary == "canopy(retract)"
        assert cabin.ask("canopy> hoick it{action=extend}").reason == "missing"
        assert cabin.ask("canopy> the sunshade{action=retract}").reason == "missing"
