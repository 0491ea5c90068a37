"""The committed models on the bundled suites. Only totals are asserted, so that a failure shows no held-out case."""

from functools import cache

import pytest

from needle_hw import Case
from needle_hw.environment.loader import bundled_names
from needle_hw.suite.replacing import ask_engine
from needle_hw.suite.score import score

# The least share of right replies and the greatest share of wrong calls, over all the environments with that suite.
# They lie a little outside what was measured, to catch a step back.
LIMITS = {
    "development": (0.93, 0.02),
    "acceptance": (0.97, 0.01),
    "dictated": (0.96, 0.02),
    "spoken": (0.8, 0.065),
    "spoken_development": (0.75, 0.05),
    "near_misses": (0.92, 0.04),
    "near_misses_development": (0.92, 0.04),
}


@cache
def results_of(engine, suite):
    return ask_engine(engine, {suite: engine.environment.suites.get(suite, ())})


def shares(results):
    scored = score(results)
    return scored.passed / scored.total, scored.wrong_calls / scored.total


@pytest.mark.parametrize("name", bundled_names())
def test_each_model_gets_most_of_its_development_cases_and_makes_few_wrong_calls(engine_of, name):
    right, wrong = shares(results_of(engine_of(name), "development"))
    assert right >= (0.85 if name == "alarm_clock" else 0.9) and wrong <= 0.03


@pytest.mark.parametrize("suite", LIMITS)
def test_each_suite_stays_within_its_limits(engine_of, suite):
    right, wrong = shares([result for name in bundled_names() for result in results_of(engine_of(name), suite)])
    assert right >= LIMITS[suite][0] and wrong <= LIMITS[suite][1]


def test_near_misses_draw_few_calls_and_their_look_alikes_are_served(engine_of):
    results = [result for name in bundled_names() for result in results_of(engine_of(name), "near_misses")]
    served, _ = shares([result for result in results if result.expected])
    _, drawn = shares([result for result in results if not result.expected])
    assert drawn <= 0.05 and served >= 0.9


@pytest.mark.parametrize("name", bundled_names())
def test_off_topic_queries_seldom_draw_a_call(engine_of, outside_data, name):
    queries = (outside_data / "clinc150/offtopic.txt").read_text(encoding="utf-8").splitlines()
    cases = [Case(query=query, calls=[], category="irrelevant") for query in queries if query]
    _, drawn = shares(ask_engine(engine_of(name), {"off_topic": cases}))
    assert drawn <= 0.01
