"""Sentences of every kind that the first release misread, from the outside test data."""

import json

import pytest

from needle_hw import Call
from needle_hw.suite.verdict import judge_calls

NAMES = ["data_capture", "kitchen_appliance", "media_player", "productivity", "smart_home", "wearable"]
# By line number. The models still get these wrong; the test fails once one is right, so take it out.
STILL_MISREAD = {3, 51, 54, 60, 68, 71, 73, 85, 86, 89}


@pytest.mark.parametrize("name", NAMES)
def test_the_committed_model_gets_each_right_but_for_the_known_faults(outside_data, engine_of, name):
    lines = [json.loads(line) for line in (outside_data / "misreadings.jsonl").read_bytes().splitlines()]
    assert {line["environment"] for line in lines} == {*NAMES}
    misread = {}
    own = {number: line for number, line in enumerate(lines, 1) if line["environment"] == name}
    for number, line in own.items():
        reply = engine_of(name).ask(line["query"])
        verdict = judge_calls([Call(**call) for call in line["calls"]], reply.function_calls)
        if verdict != "passed" or reply.outcome == "error":
            misread[number] = line["query"], reply.function_calls or reply.reason
    assert {*misread} == STILL_MISREAD & {*own}, misread
