"""Talk about a tool is no request for it, though the model has taken it for one."""

import pytest

from needle_hw.environment.environment import Environment
from tests.firmware.core.product import enum, text, tool, whole
from tests.firmware.core.support import Probe, rows

TOOLS = (
    tool("set_heater", celsius=whole(5, 30)),
    tool("start_mower"),
    tool("play_song", title=text()),
    tool("move_hatch", action=enum("open", "close")),
    tool("get_level", tank=enum("fuel", "water")),
    tool("log_weight", kg=whole(20, 300)),
)


@pytest.fixture(scope="module")
def shed():
    with Probe(Environment("shed", TOOLS)) as probe:
        yield probe


@pytest.mark.parametrize(
    ("proposal", "expected"),
    rows("""
    set_heater> the heater is at {celsius:21} => irrelevant
    set_heater> it's {celsius:12} degrees in here => irrelevant
    set_heater> is the heater at {celsius:21} => irrelevant
    set_heater> it's cold in here heater to {celsius:21} => set_heater(21)
    set_heater> it's {celsius:21} that I want => set_heater(21)
    move_hatch> the hatch is {action=open:open} => irrelevant
    move_hatch> the hatch is {action=open:open}, move_hatch> {action=close:close} it => move_hatch(close)
    move_hatch> ~[the hatch is open] {action=close:close} it => move_hatch(close)
    start_mower> ~[did you] start the mower => irrelevant
    start_mower> ~[did you see the lawn] start the mower => start_mower()
    set_heater> Robin warmed the heater to {celsius:21} => irrelevant
    set_heater> the lodger set the heater at {celsius:21} => irrelevant
    set_heater> she put the heater on {celsius:21} => irrelevant
    set_heater> the heater set it to {celsius:21} => set_heater(21)
    set_heater> Robin opened the window heater to {celsius:21} => set_heater(21)
    set_heater> it'd be good if you warmed the heater to {celsius:21} => set_heater(21)
    start_mower> Robin mended the mower start it => start_mower()
    play_song> a busker played {title:Greensleeves} => irrelevant
    play_song> queue one called {title:Greensleeves} => play_song(Greensleeves)
    start_mower> so how do I start the mower => irrelevant
    start_mower> why don't you start the mower => start_mower()
    start_mower> why is the grass so long, start the mower => start_mower()
    start_mower> ~[tell Pat to] start the mower => irrelevant
    start_mower> tell the mower to start => start_mower()
    start_mower> thanks for starting the mower => irrelevant
    start_mower> thanks for that start the mower => start_mower()
    get_level> is the {tank=fuel:fuel} low => get_level(fuel)
    log_weight> my weight is {kg:70} => log_weight(70)
    """),
)
def test_only_tools_that_answer_or_record_serve_talk(shed, proposal, expected):
    assert shed.ask(proposal).summary == expected
