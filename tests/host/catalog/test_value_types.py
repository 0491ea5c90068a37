"""The ways in which schemas ask for times, dates, durations, levels and changes."""

from datetime import datetime

import pytest

from needle_hw.catalog.value_types import Tense, ValueType, derive_values
from needle_hw.environment import forms
from needle_hw.environment.cases import Example
from needle_hw.environment.environment import Environment
from needle_hw.environment.settings import Settings
from needle_hw.environment.tools import Tool
from needle_hw.errors import InputError


def whole(low=None, high=None, description=""):
    bounds = {key: bound for key, bound in (("minimum", low), ("maximum", high)) if bound is not None}
    return {"type": "integer", "description": description, **bounds}


def text(description="", **schema):
    return {"type": "string", "description": description, **schema}


def enum(*values):
    return {"enum": list(values)}


def derive(tool, settings=None, examples=(), **properties):
    tools = (Tool(name=tool, parameters={"type": "object", "properties": properties}),)
    fields = Settings.model_validate({"fields": settings or {}})
    return derive_values(Environment("product", tools, settings=fields, examples=examples))


def summary(values):
    return ", ".join(f"{value.type.name.lower()} {value.form}".strip() for value in values)


@pytest.mark.parametrize(
    ("tool", "properties", "expected"),
    [
        ("wake", {"at": text(format="time")}, "time %H:%M:%SZ"),
        ("wake", {"at": text(pattern=r"^([01]\d|2[0-3]):[0-5]\d$")}, "time %H:%M"),
        ("feed", {"slot": text(pattern=r"^\d{1,2}:\d{2}$")}, "time %H:%M"),
        ("wake", {"at": text(pattern=r"^\d\d:\d\d:\d\d$")}, "time %H:%M:%S"),
        ("wake", {"at": text(pattern=r"^(1[0-2]|[1-9]):[0-5]\d (AM|PM)$")}, "time %-I:%M %p"),
        ("wake", {"time": text(pattern=r"^\d{4}$")}, "time %H%M"),
        ("wake", {"time": text("24-hour time, HH:MM")}, "time %H:%M"),
        ("wake", {"time": text(examples=["07:30"])}, "time %H:%M"),
        ("feed", {"time": text("24-hour time, such as 18:30")}, "time %H:%M"),
        ("book", {"date": text("Such as 2031-01-31")}, "date %Y-%m-%d"),
        ("power_off", {"minutes": whole(1, 90, "Minutes until it stops")}, "delay"),
        ("trim", {"degrees": whole(-5, 5, "Warmer (+) or cooler (-)")}, "step"),
        ("toast", {"browning": whole(1, 7, "From 1 (light) to 7 (dark)")}, "level"),
        ("set_alarm", {"pin": text(pattern=r"^\d{4}$")}, "plain"),
        ("call", {"phone": text(pattern=r"^\+?[0-9][0-9 -]{5,17}$")}, "plain"),
        ("remind", {"time": text("When, as it was said")}, "plain"),
        ("remind", {"time": text(pattern="^.+$")}, "plain"),
        ("book", {"day": text(format="date")}, "date %Y-%m-%d"),
        ("book", {"day": text(pattern=r"^\d{4}-\d{2}-\d{2}$")}, "date %Y-%m-%d"),
        ("book", {"date": text("As DD/MM/YYYY", pattern=r"^\d\d/\d\d/\d{4}$")}, "date %d/%m/%Y"),
        ("book", {"date": text(pattern=r"^\d\d/\d\d/\d{4}$")}, "plain"),
        ("book", {"when": text(format="date-time")}, "date_time %Y-%m-%dT%H:%M:%SZ"),
        ("book", {"when": text("YYYY-MM-DD HH:MM")}, "date_time %Y-%m-%d %H:%M"),
        ("book", {"when": text("ISO 8601 date and time")}, "date_time %Y-%m-%dT%H:%M:%S"),
        ("soak", {"duration": text(pattern=r"^\d\d:\d\d:\d\d$")}, "duration %H:%M:%S"),
        ("soak", {"length": text("As MM:SS")}, "duration %M:%S"),
        ("soak", {"length": text(pattern=r"^PT(\d+H)?(\d+M)?(\d+S)?$")}, "duration %i"),
        ("wake", {"hour": whole(0, 23), "minute": whole(0, 59)}, "time %-H, time %-M"),
        ("set_alarm", {"hours": whole(0, 23), "minutes": whole(0, 59)}, "time %-H, time %-M"),
        ("wake", {"hour": whole(1, 12), "min": whole(), "period": enum("AM", "PM")}, "time %-I, time %-M, time %p"),
        ("wake", {"hour": whole(0, 23), "minute": enum(0, 15, 30, 45)}, "time %-H, time %-M"),
        ("book", {"month": enum("jan", "feb", "mar"), "day": whole(1, 31)}, "date %-m, date %-d"),
        ("set_timer", {"hour": whole(0, 23), "minute": whole(0, 59)}, "duration, duration"),
        ("set_timer", {"hours": whole(0, 23), "minutes": whole(0, 59)}, "duration, duration"),
        ("water", {"delay_minutes": whole(), "duration_minutes": whole()}, "delay, duration"),
        ("water", {"minutes_from_now": whole(), "duration_in_seconds": whole()}, "delay, duration"),
        ("wash", {"start_in_hours": whole(), "delay_min": whole()}, "delay, delay"),
        ("wash", {"hours": whole(1, 24, "How many hours to wait before starting")}, "delay"),
        ("set_range", {"temp_min": whole(), "channel": whole(1, 99)}, "level, plain"),
        ("dim_lamp", {"percent": whole(0, 100)}, "level"),
        ("set_bass", {"level": whole(-10, 10)}, "level"),
        ("change_temperature", {"temperature": whole(-20, 40)}, "level"),
        ("log_weight", {"weight_kg": whole(20, 300)}, "plain"),
        ("log_run", {"steps": whole(), "minutes": whole()}, "plain, duration"),
        ("adjust_heat", {"degrees": whole(-5, 5)}, "step"),
        ("heating", {"delta": whole()}, "step"),
        ("seek", {"seconds": whole(-600, 600)}, "step"),
        ("volume", {"amount": whole(-9, 9, "Negative to lower it")}, "step"),
        ("adjust_volume", {"direction": enum("up", "down"), "amount": whole(1, 20)}, "plain, amount"),
        ("set_incline", {"grade": whole(-3, 15, "Negative is downhill")}, "level"),
        ("go_to_floor", {"level": whole(-2, 30, "Negative for the basement")}, "level"),
        ("move", {"x": whole(-90, 90), "distance": whole(-90, 90)}, "plain, step"),
        ("volume_step", {"ear": enum("left", "right"), "step": whole(-6, 6)}, "plain, step"),
        ("move_trolley", {"direction": enum("in", "out"), "metres": whole(1, 40)}, "plain, amount"),
        ("set_pulse", {"bed": whole(1, 30), "pulse": whole(20, 250)}, "plain, level"),
        ("book", {"slot": text(pattern=r"^(09|1[0-6]):(00|30)$")}, "time %H:%M"),
        ("wake", {"at": text(pattern=r"^(1?\d|2[0-3]):\d\d$")}, "time %-H:%M"),
        ("set_depth_offset", {"meters": whole(-3, 3, "Negative for the keel")}, "level"),
        ("tilt_gimbal", {"pitch": whole(-90, 30, "Negative is down")}, "plain"),
        ("climate", {"degrees": whole(-5, 5, "Positive to warm, negative to cool")}, "step"),
        ("open_valve", {"amount": whole(0, 100)}, "level"),
        ("toast", {"browning": whole(1, 7, "From lowest to highest")}, "level"),
        ("add_stock", {"amount": whole(0, 100)}, "plain"),
        ("volume_up", {"steps": whole(1, 10)}, "amount"),
        ("run_fan", {"direction": enum("forward", "back"), "speed": whole(1, 5)}, "plain, level"),
    ],
)
def test_the_schema_selects_the_type(tool, properties, expected):
    assert summary(derive(tool, **properties)) == expected


def test_groups_begin_with_a_field_that_can_be_pointed_at():
    parts = {"month": enum("may", "june"), "day": whole(), "start_hour": whole(), "start_minute": whole()}
    values = derive("book", **parts, end_hour=whole(), end_minute=whole(), minutes=whole(), hours=whole())
    assert [value.group for value in values[::2]] == [(1, 0), (2, 3), (4, 5), (7, 6)]
    assert (values[0].numbers, values[1].partner, values[2].partner, values[4].start) == ((5, 6), 2, 1, 2)


@pytest.mark.parametrize(
    ("tool", "tense"),
    [("book_room", Tense.FUTURE), ("log_meal", Tense.PAST), ("get_forecast", Tense.ANY), ("set_date", Tense.ANY)],
)
def test_the_tool_says_whether_dates_lie_ahead(tool, tense):
    assert derive(tool, date=text(format="date"))[0].tense is tense


def test_examples_that_rewrite_a_time_show_its_form():
    def example(query, time):
        return Example(query=query, answers=[{"name": "wake", "arguments": {"time": time}}])

    assert summary(derive("wake", examples=[example("wake me at 7 pm", "19:00")], time=text())) == "time %H:%M"
    assert summary(derive("wake", examples=[example("wake me at 19:00", "19:00")], time=text())) == "plain"


def test_examples_outweigh_the_tools_name():
    def tense(tool, date):
        example = Example(query="x", now="2026-06-10T14:30", answers=[{"name": tool, "arguments": {"date": date}}])
        return derive(tool, examples=[example], date=text(format="date"))[0].tense

    assert (tense("record_show", "2026-06-12"), tense("add_expense", "2026-06-09")) == (Tense.FUTURE, Tense.PAST)


def test_settings_override_the_schema():
    settings = {"a": {"type": "time"}, "b": {"form": "%d.%m.%Y"}, "c": {"type": "step"}, "d": {"type": "plain"}}
    values = derive("x", settings, a=text(), b=text(), c=whole(), d=text(format="date"))
    assert summary(values) == "time %H:%M, date %d.%m.%Y, step, plain"
    assert derive("x", {"minutes": {"type": "delay"}}, minutes=whole())[0].type is ValueType.DELAY


@pytest.mark.parametrize(
    ("setting", "schema"),
    [({"type": "time"}, whole()), ({"type": "step"}, text()), ({"form": "%H:%M"}, text(format="date")),
     ({"form": "%A"}, text()), ({"type": "duration"}, whole())],
)  # fmt: skip
def test_a_setting_that_the_schema_cannot_hold_is_refused(setting, schema):
    with pytest.raises(InputError, match=r"fields\.x\.a: .* cannot hold"):
        derive("x", {"a": setting}, a=schema)


def test_forms_read_back_what_they_write():
    assert forms.write_moment("%-I:%M %p on %d/%m", datetime(2027, 3, 9, 0, 5)) == "12:05 AM on 09/03"
    assert forms.read_parts("%-I:%M %p", "7:05 PM") == {"hour": 7, "minute": 5, "half": 12}
    written = {
        seconds: forms.write_duration(forms.ISO_DURATION, seconds) for seconds in (0, 45, 600, 3600, 3605, 93600)
    }
    assert list(written.values()) == ["PT0S", "PT45S", "PT10M", "PT1H", "PT1H0M5S", "P1DT2H"]
    assert [forms.total_seconds(forms.read_parts(forms.ISO_DURATION, text)) for text in written.values()] == [*written]
    assert (forms.write_duration("%M:%S", 3690), forms.write_duration("%H:%M", 90)) == ("61:30", None)


@pytest.mark.parametrize(
    ("name", "description", "is_past"),
    [
        ("mark_watered", "Note that the plant was watered", True),
        ("get_energy", "The energy used on a day", True),
        ("record_show", "Record a TV programme", False),
        ("book_table", "Only if a day was said", False),
    ],
)
def test_a_description_tells_whether_a_date_lies_behind(name, description, is_past):
    parameters = {"type": "object", "properties": {"date": text(format="date")}}
    [value] = derive_values(Environment("product", (Tool(name=name, description=description, parameters=parameters),)))
    assert (value.tense is Tense.PAST) == is_past


@pytest.mark.parametrize(
    ("tool", "name", "description", "unit"),
    [
        ("climb", "altitude_m", "", "metres"),
        ("shut_down", "delay_m", "", "minutes"),
        ("spin", "run_m", "How long, in minutes.", "minutes"),
        ("set_lamp", "colour_temperature_k", "", "kelvin"),
        ("log_run", "distance_k", "", "kilometres"),
        ("log_water", "amount_oz", "", "fluid_ounces"),
        ("tare", "weight_oz", "", "ounces"),
    ],
)
def test_the_field_tells_which_unit_a_shared_spelling_means(tool, name, description, unit):
    assert derive(tool, **{name: whole(1, 5000, description)})[0].unit.name == unit
