"""What is said for a product that has only schemas, or a few examples."""

import re
from random import Random

import pytest

from needle_hw import Call
from needle_hw.environment.cases import Example
from needle_hw.environment.environment import Environment
from needle_hw.environment.phrases import Phrases
from needle_hw.environment.templates import sample
from needle_hw.environment.tools import Tool
from needle_hw.training.scripts.assemble import assemble_script
from needle_hw.training.scripts.findings import conclusions
from needle_hw.training.scripts.schemas.described import describe
from needle_hw.training.speech.filling import fill
from needle_hw.training.speech.requests import RequestMaker

TEXT, SWITCH = {"type": "string"}, {"type": "boolean"}
PERCENT = {"type": "integer", "minimum": 0, "maximum": 100}


def tool(name, description="", /, **properties):
    parameters = {"type": "object", "properties": properties, "required": list(properties)}
    return Tool(name=name, description=description, parameters=parameters)


def script_of(*tools, examples=(), phrases=None):
    given = [Example(query=query, answers=[Call(name=name, arguments=values)]) for query, name, values in examples]
    return assemble_script(Environment("product", tools, phrases=Phrases.model_validate(phrases or {})), given)


def heard(script, index=0, count=400, **implied):
    """One tool's sentences, a line each, with each value in brackets."""
    speakers = {f.name: s for f, s in RequestMaker(script, ["zebra"]).speakers.items() if f.tool_index == index}
    own = [p for p in script.phrasings if p.tool == index and implied == {f.name: f.choices[c] for f, c in p.implies}]
    random = Random(0)
    filled = (fill(sample(random.choice(own).template, random), speakers.get, random) for _ in range(count))
    marked = ("".join(f"[{text}]" if slot else text for text, slot in pieces) for pieces in filled)
    return "\n".join(" ".join(line.lower().split()) for line in marked)


@pytest.mark.parametrize(
    ("text", "verbs", "things", "places"),
    [
        ("Adds (appends) a task to the board.", [["add", "append"]], ["task"], ["board"]),
        ("Descales (decalcifies) the boiler", [["descale", "decalcify"]], ["boiler"], []),
        ("Starts/raises one thing", [["start"], ["raise"]], [], []),
        ("Turns on or off the hob (stove, cooker)", [["turn on"], ["turn off"]], ["hob", "stove", "cooker"], []),
        ("Report the current speed, depth and wind.", [["report"]], ["speed", "depth", "wind"], []),
        ("Have the crane lift a load.", [["lift"]], ["crane", "load"], []),
        ("Water temperature of the loop.", [], ["water temperature"], []),
    ],
)
def test_a_description_gives_its_verbs_and_things(text, verbs, things, places):
    found = describe(text)
    assert (found.verbs, found.things, found.places) == (verbs, things, places)


def test_a_vendors_prefix_and_the_third_person_are_not_said():
    script = script_of(tool("ZorgTurnOn", "Starts/ignites one thing", name=TEXT), tool("ZorgTurnOff", name=TEXT))
    said = re.sub(r"\[.*?\]", "_", heard(script))
    assert "turn on the _" in said
    assert not re.search(r"zorg|starts|ignites|\boff\b|/", said)


def test_values_in_backticks_are_said():
    said = heard(script_of(tool("set_glaze", "Pick the finish. It is `matt` or `gloss`.", glaze=TEXT)))
    assert said.count("[matt]") > 100 and said.count("[gloss]") > 100


def test_a_values_gloss_is_its_alias_and_is_reported():
    script = script_of(tool("ring", bell={"enum": ["tenor", "treble"], "description": "tenor (big one) or treble"}))
    assert 'ring.bell: tenor may be said as "big one"' in map(str, conclusions(script))


def test_opposite_tools_each_have_their_own_verbs():
    adding = tool("add_item", "Add an item to the packing list.", item=TEXT)
    script = script_of(adding, tool("remove_item", item=TEXT))
    added, removed = (re.sub(r"\[.*?\]", "_", heard(script, index)) for index in (0, 1))
    assert "take _ off the packing list" in removed and "put _ on the packing list" in added
    assert not re.search(r"\b(off|from|remove|delete|take)\b", added)
    assert not re.search(r"\b(add|put|onto)\b", removed)


@pytest.mark.parametrize(
    ("field", "value", "words"),
    [
        ({"locked": SWITCH}, False, "unl|unb|open|release"),
        ({"closed": SWITCH}, False, "open|crack|pop"),
        ({"action": {"enum": ["extend", "retract"]}}, "retract", r"retract|stow|\bin\b|away|close"),
    ],
)
def test_every_sentence_for_a_pole_has_a_word_for_it(field, value, words):
    lines = heard(script_of(tool("set_ramp", **field)), **dict.fromkeys(field, value)).splitlines()
    assert all(re.search(words, line) for line in lines)


def test_a_verb_that_names_another_value_is_not_a_synonym():
    script = script_of(tool("control_mixer", action={"enum": ["start", "stop", "cancel"]}))
    assert "cancel" not in heard(script, action="stop")


def test_a_status_tool_is_asked_about_what_its_sibling_sets():
    script = script_of(tool("get_gate_status"), tool("set_gate", locked=SWITCH), tool("set_siren", on=SWITCH))
    said = heard(script, count=2000)
    assert "is the gate locked" in said
    assert "siren" not in said


def test_off_is_a_level_only_where_no_tool_switches_the_thing():
    dimmer = tool("set_lamp", brightness=PERCENT)
    assert "turn the lamp [off]" in heard(script_of(dimmer), count=1500)
    assert "turn the lamp [off]" not in heard(script_of(dimmer, tool("switch_lamp", on=SWITCH)), count=1500)


def test_one_examples_verb_meets_anothers_noun():
    examples = [("douse the flame", "set_burner", {"on": False}), ("light the hob", "set_burner", {"on": True})]
    said = heard(script_of(tool("set_burner", on=SWITCH), examples=examples), on=False)
    assert "douse the hob" in said and "light" not in said


def test_a_name_that_one_tools_example_teaches_serves_the_others():
    zone = {"enum": ["porch", "cabin"]}
    tools = tool("switch_lights", zone=zone, on=SWITCH), tool("set_heat", zone=zone, level=PERCENT)
    script = script_of(*tools, examples=[("turn on the deck lights", "switch_lights", {"zone": "porch", "on": True})])
    assert "deck" in script.learned["set_heat.zone"].aliases["porch"]


def test_a_hassil_range_is_used_and_an_unknown_list_is_named():
    says = [*["lamp to {10..12:brightness}"] * 8, "lamp to {moods:brightness}"]
    script = script_of(tool("set_lamp", brightness=PERCENT), phrases={"tools": {"set_lamp": says}})
    assert set(re.findall(r"\[(\d+)\]", heard(script))) == {"10", "11", "12"}
    assert "there is no list moods" in script.notes[0]


def test_a_level_is_never_said_as_another_fields_value():
    fan = tool("set_fan", speed=PERCENT, mode={"enum": ["off", "max", "eco"]})
    said = heard(script_of(fan, phrases={"tools": {"set_fan": ["fan to {speed}"] * 8}}), count=1500)
    assert "fan to [half]" in said
    assert not re.search(r"fan to \[(off|max)\]$", said, re.MULTILINE)


def test_what_one_tool_starts_is_stopped_and_asked_about_in_its_words():
    script = script_of(tool("start_wash", program={"enum": ["eco", "quick"]}), tool("stop_wash"), tool("get_status"))
    assert "cancel the eco" in heard(script, 1, 3000)
    assert "how far along is the eco" in heard(script, 2, 5000)


def test_only_the_one_stopping_tool_needs_no_noun():
    assert "emergency stop" in heard(script_of(tool("stop_belt"), tool("start_belt")), count=2000)
    assert "emergency stop" not in heard(script_of(tool("stop_belt"), tool("stop_saw")), count=2000)


def test_only_the_one_target_needs_no_noun():
    assert "aim for [" in heard(script_of(tool("set_speed", speed=PERCENT)), count=2000)
    assert "aim for [" not in heard(script_of(tool("set_speed_limit", speed=PERCENT)), count=2000)
    assert "aim for [" not in heard(script_of(tool("set_speed", speed=PERCENT), tool("set_tilt", tilt=PERCENT)))


def test_other_words_of_a_schema_name_its_tool():
    stopping = tool("stop_roast", "Stop the roast and turn off the burners.")
    script = script_of(stopping, tool("set_exhaust_fan", on=SWITCH))
    assert "turn off the burners" in heard(script, count=2000)
    assert "turn the exhaust on" in heard(script, 1, 3000, on=True)


COUNT = {"type": "integer", "minimum": 1, "maximum": 20}


def test_a_count_is_said_beside_what_it_counts():
    said = heard(script_of(tool("add_fruit", fruit={"enum": ["lemons", "limes"]}, quantity=COUNT)))
    assert len(re.findall(r"\[[^]]+\] \[(lemons|limes)\]", said)) > 200
    weighed = tool("log_feed", feed={"enum": ["hay", "oats"]}, kg=COUNT)
    assert re.search(r"\] (kg|kilo\w*) of \[oats\]", heard(script_of(weighed)))


def test_a_tool_that_records_is_told_what_happened():
    said = heard(script_of(tool("log_sale", item=TEXT, count=COUNT)), count=1500)
    assert "i sold [" in said and "log that " in said and "write that down" in said
    assert not re.search(r"^\[[^]]+\] \[[^]]+\]$", said, re.MULTILINE)  # Any number and word would do.


def test_a_report_has_no_verb_of_another_tool_that_records():
    script = script_of(tool("log_feeding", food=TEXT), tool("log_treatment", medicine=TEXT))
    assert "i fed " in heard(script, count=1500)
    assert not re.search(r"\b(gave|had)\b", re.sub(r"\[.*?\]", "_", heard(script, count=1500)))
    assert "[ibuprofen]" in heard(script, 1, 1500)


def test_a_value_of_several_words_has_variants_that_are_its_alone():
    zone = {"enum": ["warm_end", "hot_end", "cool_side"]}
    aliases = script_of(tool("set_heat", zone=zone, level=PERCENT)).learned["set_heat.zone"].aliases
    assert {"cool end", "cooler side", "coolside"} <= {*aliases["cool_side"]}
    assert "warm half" in aliases["warm_end"] and not any("hot" in name for name in aliases["warm_end"])


def test_a_treatment_takes_any_plain_object_but_not_what_does_the_work():
    said = heard(script_of(tool("spray", "Run the nozzles to spray the cage.")), count=3000)
    assert all(words in said for words in ("spray it down", "a good spraying", "run the nozzles", "the enclosure"))
    assert not re.search(r"(spray|mist|wet|wet down) (the|my) nozzles", said)


def test_a_general_status_is_asked_about_other_tools_values():
    lamp = tool("set_lamp", lamp={"enum": ["reading", "nightlight"]}, on=SWITCH)
    heat = tool("set_temperature", zone={"enum": ["porch", "attic"]}, celsius=COUNT)
    said = heard(script_of(tool("get_status"), lamp, heat), count=6000)
    assert all(words in said for words in ("is the nightlight on", "which lights are on", "how hot is the attic"))


def test_a_subject_needs_no_measure_unless_another_tool_has_it_too():
    zone = {"enum": ["porch", "attic"]}
    heat, bare = tool("set_temperature", zone=zone, celsius=COUNT), r"^keep the \[porch\] at \["
    assert re.search(bare, heard(script_of(heat), count=3000), re.MULTILINE)
    assert not re.search(bare, heard(script_of(heat, tool("set_fan", zone=zone, speed=PERCENT)), count=3000), re.M)


def test_a_limit_is_not_its_measure_and_a_bearing_has_no_up():
    alarm = tool("set_heat_alarm", "Set the temperature at which it sounds.", temperature=COUNT)
    assert not re.search(r"(the|my|new|a) temperature (to|at|is|of \[)", heard(script_of(alarm), count=1500))
    assert not re.search(r"\b(up to|down|raise|lower)\b", heard(script_of(tool("set_heading", degrees=PERCENT))))


def test_signing_in_is_not_signing_out():
    script = script_of(tool("sign_in", item=TEXT), tool("sign_out", item=TEXT))
    assert all(re.search(r"\bout\b", line) for line in heard(script, 1).splitlines())


SLOT = {"type": "integer", "minimum": 1, "maximum": 8}


@pytest.mark.parametrize(
    ("name", "description", "own", "other"),
    [("set_low_battery_alert", "", "below", "above"), ("set_noise_alarm", "Sounds above this.", "above", "below")],
)
def test_an_alert_is_crossed_on_its_own_side_only(name, description, own, other):
    said = heard(script_of(tool(name, description, level=PERCENT)), count=1000)
    assert re.search(rf"warn me if .* {own} \[", said)
    assert f"{other} [" not in said and "[max] out" not in said


def test_an_alarms_volume_is_no_limit():
    assert "warn me" not in heard(script_of(tool("set_alarm_volume", volume=PERCENT)))


def test_two_alerts_on_one_side_name_what_they_watch():
    script = script_of(tool("set_low_fuel_alert", level=PERCENT), tool("set_low_battery_alert", level=PERCENT))
    said = heard(script, count=1000)
    assert "if the fuel " in said and not re.search(r"(if|when) it\b", said)


def test_a_slot_is_saved_to_and_recalled_by_its_number():
    script = script_of(tool("save_preset", slot=SLOT), tool("recall_preset", slot=SLOT))
    assert re.search(r"this (as|to|in) preset \[", heard(script))
    assert "recall preset [" in heard(script, 1) and not re.search(r"\b(save|store)\b", heard(script, 1))


@pytest.mark.parametrize(
    ("made", "words"),
    [
        (tool("point_camera", target={"enum": ["gate", "porch"]}), r"point at the \[gate\]"),
        (tool("drive", direction={"enum": ["north", "south"]}, metres=SLOT), r"drive \[north\] by \["),
        (tool("water_bed", bed={"enum": ["roses", "beans"]}), r"\[rose\] (plants|patch)"),
        (tool("whereIs", person=TEXT), r"where is \["),
        (tool("nextVisit"), "when is the next visit"),
        (tool("is_door_closed"), "is the door open"),
        (tool("check_discount", percent=PERCENT), r"set the discount to \["),
        (tool("take_photo"), "snap a photo"),
    ],
)
def test_a_tool_is_worded_as_its_sort_is(made, words):
    assert re.search(words, heard(script_of(made), count=1500))


def test_a_boolean_that_repeats_the_verb_gives_its_opposite():
    said = heard(script_of(tool("track_mute", track=SLOT, muted=SWITCH)), muted=False)
    assert "unmute track [" in said and not re.search(r"^mute\b", said, re.MULTILINE)
