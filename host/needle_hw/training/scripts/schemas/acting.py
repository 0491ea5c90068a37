"""Requests whose verb says what to do: "close the vent", "turn it down two", "take lemons off the list"."""

from needle_hw.catalog.value_types import LENGTHS, MOMENTS, ValueType
from needle_hw.environment.fields import Field, Kind
from needle_hw.environment.templates import Blank, Template
from needle_hw.training.scripts.schemas.arguments import text_leads
from needle_hw.training.scripts.schemas.frames import Words, deed, frames, one_of, spaced
from needle_hw.training.scripts.schemas.implied import about_started, bare_stops, beside, further_deeds
from needle_hw.training.scripts.schemas.poles import Pole
from needle_hw.training.scripts.schemas.recording import reports
from needle_hw.training.scripts.schemas.setting import setting
from needle_hw.training.scripts.schemas.treating import by_means, treatments
from needle_hw.training.scripts.schemas.wording import Wording
from needle_hw.training.scripts.words import listed, singular
from needle_hw.training.speech import bank
from needle_hw.training.speech.values import kinds_for
from needle_hw.training.speech.verbs import verb_forms


def actions(wording: Wording, pole: Pole) -> list[Template]:
    changes = [field for field in wording.fields if wording.type_of(field) in (ValueType.STEP, ValueType.AMOUNT)]
    words = {**wording.words(pole, next(iter(changes), None)), **_changing_words(wording, pole)}
    if pole.choice is not None and not pole.verbs:  # A value that is no verb, as "eco" is among on and off.
        return wording.with_rest(frames("set", {**words, "value": words["state"]}))
    plain = frames("act", words)
    if pole.action.key in ("up", "down"):
        plain = beside(plain, frames("nudge", words), 0.5)
    plain = beside(plain, _needs(wording, pole, words), 0.15)
    plain = beside(plain, treatments(wording, pole), 0.7)
    plain = beside(plain, by_means(wording), 0.3)
    plain = beside(plain, further_deeds(wording), 0.2)
    plain = beside(plain, about_started(wording, pole), 0.4)
    plain = beside(plain, bare_stops(wording, pole), 0.3)
    if pole.choice is None and not pole.sign and (counted := _counted(wording, pole)):
        return beside(counted, _own_actions(wording, pole, plain), 0.12)
    if changes:
        is_optional = not (changes[0].required or pole.sign)
        return wording.with_rest(plain * is_optional + frames("step", words) or plain, changes[0])
    ends = pole.action.key in ("off", "stop", "pause")
    if pole.choice is None:
        return _own_actions(wording, pole, plain) + _timed_actions(wording, pole, ends)
    requests = wording.with_rest(plain, ends=ends) + _timed_actions(wording, pole, ends)
    levels = [field for field in wording.main_fields()[:1] if wording.type_of(field) is ValueType.LEVEL]
    if levels and pole.action.key in ("on", "start"):  # "Fan to 5" switches it on too.
        requests += setting(wording, pole, levels[0])[::4]
    return requests


def _needs(wording: Wording, pole: Pole, words: Words) -> list[Template]:
    """ "No more music"."""
    key = {"start": "on", "stop": "off"}.get(pole.action.key, pole.action.key)
    is_shared = any(other.action.key in ("pause", "cancel") for other in wording.poles)
    return frames(f"need_{key}", words) if key in ("on", "off") and not is_shared else []


def _timed_actions(wording: Wording, pole: Pole, ends: bool) -> list[Template]:
    """ "An hour of radio", and "wait ten minutes, then stop it"."""
    names = {ValueType.DELAY: "act_after_delay"} | ({} if ends else {ValueType.DURATION: "act_for_length"})
    optional = [field for field in wording.fields if not field.required and wording.type_of(field) in names]
    verb = wording.sense.verb
    deed_as_noun = {"noun": verb_forms()[verb].doing} if verb in listed("treatments") & verb_forms().keys() else {}
    requests = []
    for field in optional:
        words = wording.words(pole, field)
        words |= deed_as_noun if words["noun"] and bank.stem(verb) not in wording.foreign else {}
        requests += wording.with_rest(frames(names[wording.type_of(field)], words), field, ends=ends)
    return requests


def _own_actions(wording: Wording, pole: Pole, plain: list[Template]) -> list[Template]:
    """For a tool that does one thing."""
    if not wording.things.has_rival_pole and (pole.action["article"] or not pole.verbs):
        plain = beside(plain, frames("name_alone", wording.words(pole)), 0.15)
    requests = wording.with_rest(plain)
    main = next(iter(wording.main_fields()), None)
    if main is None or not (wording.is_needed(main) or (len(wording.fields) == 1 and main.kind is not Kind.STRING)):
        return requests
    is_object = main.required and (main.kind in (Kind.STRING, Kind.ITEM) or wording.things.is_store)
    kept = [] if is_object else requests[::3] if main.required else requests
    return kept + _with_value(wording, pole, main) or requests


def _counted(wording: Wording, pole: Pole) -> list[Template]:
    """ "Add two lemons", and "add lemons" where the count may be left out."""
    count = wording.sense.count
    if count is None or not pole.verbs:
        return []
    if count.thing is None:
        plural = one_of(name for name in wording.sense.things[:2] if singular(name) != name)
        return _on_object(wording, pole, count.said(plural), [count.number])
    thing = Blank(count.thing.name)
    requests = _on_object(wording, pole, count.said(thing), [count.thing, count.number])
    if count.number.required:
        return requests
    uncounted = _on_object(
        wording, pole, spaced(one_of(["", "", "", "the", "some"]), thing), [count.thing, count.number], False
    )
    return beside(requests, uncounted, 0.5)


def _on_object(
    wording: Wording, pole: Pole, value: Template | None, said: list[Field], is_counted: bool = True
) -> list[Template]:
    """`value` is the verb's whole object, and says all that is to be said of the fields in `said`."""
    if value is None:
        return []
    words = {**wording.words(pole), "value": value}
    words |= _object_words(wording, pole, said[0], words, article="")
    requests = wording.with_rest(frames("act_on", words), *said)
    if pole.action.key != "log":
        return requests
    return beside(requests, reports(wording, said[0], value, said, is_counted), 1.5)


def _with_value(wording: Wording, pole: Pole, field: Field) -> list[Template]:
    words, kind = wording.words(pole, field), wording.type_of(field)
    if kind in (*MOMENTS, *LENGTHS) or (field.kind is Kind.STRING and kinds_for(field)[0] in ("time", "duration")):
        is_made = pole.action.key in ("start", "create", "schedule", "add") and kind not in (0, ValueType.DELAY)
        requests = wording.with_rest(frames("act", {**words, "state": None, "particle": None}))
        return requests + (setting(wording, pole, field) if is_made and not wording.things.has_rival_start else [])
    if kind is ValueType.LEVEL:
        return wording.with_rest(frames("act_to_level", words) * 3, field)
    words |= _object_words(wording, pole, field, words)
    name = "act_on_amount" if field.is_numeric else "act_on_text" if field.kind is Kind.STRING else "act_on_choice"
    requests = wording.with_rest(frames("act_on", words) + frames(name, words) + wording.idioms(field, words), field)
    is_told = pole.action.key == "log" and not wording.sense.count
    return beside(requests, reports(wording, field, words["value"], [field]) if is_told else [], 0.8)


def _object_words(wording: Wording, pole: Pole, field: Field, words: Words, article: Template | None = None) -> Words:
    """For a value that is the verb's object, and may go into a store or come out of it."""
    things, is_text = wording.things, field.kind is Kind.STRING
    if article is None:
        article = "" if is_text or field.is_numeric else one_of(["the", "", "a" if pole.action["article"] else "the"])
    value = None if things.needs_subject else spaced(article, words["value"])
    leads = pole.action["leads"] or [lead for lead in ("in", "on", "to") if lead == wording.sense.described.lead]
    store = spaced(one_of(leads), things.store)
    foreign = {verb for other in wording.others if other.sense.parts for verb in other.verbs}
    bare_verbs = [verb.removesuffix(" off").removesuffix(" out") for verb in pole.verbs]  # The store's lead follows.
    noun = None if store and things.is_store else words["noun"]
    return {
        "deed": None if store and things.is_store else words["deed"],
        "task": None,
        "noun": noun,
        "made": noun if pole.action["article"] else None,
        "deed_on_value": deed([verb for verb in pole.verbs if verb in pole.own or verb not in foreign], value, is_text),
        "deed_on_named": deed(pole.verbs, spaced(one_of(["the", "the", "my", ""]), words["value"], noun)),
        "deed_into": spaced(deed(bare_verbs, value, is_text), store),
        "into": store if pole.action.key in ("add", "log") else None,
        "out_of": spaced(one_of(["off", "out of"]), things.store) if pole.action.key == "remove" else None,
        "text_lead": one_of(text_leads(field)),
    }


def _changing_words(wording: Wording, pole: Pole) -> Words:
    """ "Warmer" alone, or "turn it up", is only for the one tool that it could mean."""
    things, measures = wording.things, wording.sense.measures[:1]
    direction = {"up": "more", "down": "less"}.get(pole.action.key)
    if direction is None:
        return {}
    own = [word for measure in measures for word in measure[direction]]
    alike = [other for other in wording.others if other.action is pole.action]
    is_shared = things.needs_subject or any(other.sense.measures[:1] == measures for other in alike)
    words = {
        "comparative": one_of(own or [state for state in pole.states if state.endswith("er")]),
        "own_comparative": None if is_shared else one_of(own),
    }
    if not alike and not things.needs_subject:
        bare = spaced(one_of(["turn it", "bring it", ""]), pole.action.key)
        words |= {
            "it": one_of([things.it, things.it, "it"]),
            "deed": one_of([*[deed(pole.verbs, things.it)] * 4, bare]),
        }
    return words
