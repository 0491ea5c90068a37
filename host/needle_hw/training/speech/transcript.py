"""What happens between the mouth and the text: disfluency, recognition errors, case and punctuation."""

from collections.abc import Callable
from itertools import pairwise
from random import Random

from needle_hw.models.compact.heads import Role
from needle_hw.training.speech import bank
from needle_hw.training.speech.manner import said
from needle_hw.training.speech.sounds import Ear
from needle_hw.training.speech.utterance import PUNCTUATION, Request, Word, plain
from needle_hw.training.speech.verbs import verb_forms

_QUESTION_OPENERS = frozenset(
    ("can", "could", "would", "will", "is", "are", "do", "what", "how", "why", "where", "who")
)


def stumble(request: Request, random: Random, rate: float) -> None:
    """Fillers and repeated words, never inside a value."""
    words: list[Word] = []
    for place, word in enumerate(request.words):
        is_gap = place and not word.glued and (word.slot is None or word.slot is not words[-1].slot)
        if is_gap and random.random() < rate * (2 if word.slot else 1):
            if random.random() < 0.75:
                comma = plain("," if random.random() < 0.4 and words[-1].text not in PUNCTUATION else "")
                words += [*comma, *said("filler", random, Role.ASIDE), *comma]
            elif word.slot is None or word.slot.field.choices:
                words.append(Word(word.text, role=Role.ASIDE if word.slot else word.role))
        words.append(word)
    request.words = words


def mishear(request: Request, random: Random, rate: float) -> None:
    """Homophones, split and dropped words, and slips of the keyboard."""
    words: list[Word] = []
    for word in request.words:
        text = word.text.lower()
        alike = bank.word_map("sounds_like").get(text)
        is_number = word.slot is not None and word.slot.field.is_numeric
        stands_alone = is_number and sum(other.slot is word.slot for other in request.words) == 1
        is_name = word.slot is not None and bool(word.slot.field.choices) and not word.slot.field.is_list
        if text == "off" and random.random() < rate / 2:
            words.append(word._replace(text="of"))
        elif random.random() >= rate or (word.slot and not (stands_alone or is_name)) or text in ("on", "off"):
            words.append(word)
        elif not word.slot and text in bank.word_list("droppable") and random.random() < 0.6:
            continue
        elif alike and random.random() < 0.6:
            words.append(word._replace(text=random.choice(alike)))
        elif len(text) >= 6 and text.isalpha() and not word.slot and random.random() < 0.35:
            cut = random.randint(3, len(text) - 3)
            split = text[:cut] + random.choice([" ", " ", ""]) + text[cut + (random.random() < 0.3) :]
            words += plain(split, word.role)
        elif len(text) >= 7 and text.isalpha() and is_name and random.random() < 0.5:
            cut = random.randint(3, len(text) - 3)
            words += [word._replace(text=text[:cut]), Word(text[cut:], word.slot)]
        else:
            words.append(word if word.slot else word._replace(text=word.text.replace("'", "") or word.text))
    request.words = words or request.words


def garble(request: Request, ear: Ear, is_known: Callable[[str], bool], random: Random) -> None:
    """One word comes out wrong, but never as another that means something to the product."""
    if random.random() < 0.5 and _mishear_as_listed(request, is_known, random):
        return
    places = [
        place
        for place, word in enumerate(request.words)
        if len(word.text) > 2 and word.text.isalpha() and word.text != "off" and (not word.slot or word.slot.is_prose)
    ]
    if places and len(request.words) > 2:
        word = request.words[place := random.choice(places)]
        if not is_known(garbled := ear.garble(word.text.lower(), random)):
            request.words[place] = word._replace(text=garbled)


def _mishear_as_listed(request: Request, is_known: Callable[[str], bool], random: Random) -> bool:
    """One or two words of the wording, as misheard.yaml has them."""
    words, listed = request.words, bank.misheard()
    runs = [
        (place, place + len(run), text)
        for place in range(len(words))
        for run in (words[place : place + 1], words[place : place + 2])
        if (text := " ".join(word.text for word in run).lower()) in listed and not any(word.slot for word in run)
    ]
    if not runs or len(words) < 3:
        return False
    start, end, text = random.choice(runs)
    heard = random.choice(listed[text])
    forms = verb_forms().get(text.partition(" ")[0], ())
    is_report = heard.partition(" ")[0] in {*forms[1:]} - {*forms[:1]}  # "Sam turned it on" must stay a remark.
    if is_report or (is_known(heard) and heard not in bank.word_list("common")):
        return False
    words[start:end] = plain(heard, words[start].role)
    return True


def write_down(requests: list[Request], random: Random, is_recognised: bool = False) -> None:
    """As a recogniser would, in lower case or capitals with no punctuation, or as a person would type it."""
    style = random.uniform(0.33, 0.42) if is_recognised and random.random() < 0.7 else random.random()
    for request in requests:
        if style >= 0.42 and random.random() < 0.08:
            _quote_text(request, random)
        if style < 0.42:
            request.words = _without_punctuation(request.words)
        if style < 0.36 or 0.42 <= style < 0.48:
            request.words = [word._replace(text=word.text.lower()) for word in request.words]
        elif 0.38 <= style < 0.42 or style > 0.995:
            request.words = [word._replace(text=word.text.upper()) for word in request.words]
    # Punctuation that opened a later request closes the earlier one, since no request starts inside a word.
    for earlier, later in pairwise(requests):
        while later.words and later.words[0].text in PUNCTUATION and not later.words[0].slot:
            earlier.words.append(later.words.pop(0))
        if later.words:
            later.words[0] = later.words[0]._replace(glued=False)
    if style >= 0.48 and requests[0].words and requests[-1].words:
        _make_sentence(requests, random)


def _without_punctuation(words: list[Word]) -> list[Word]:
    """A word that an opening quote was glued to stands free again."""
    kept, is_after_mark = [], False
    for word in words:
        is_mark = not word.slot and word.text in PUNCTUATION
        if not is_mark:
            kept.append(word._replace(glued=False) if is_after_mark else word)
        is_after_mark = is_mark
    return kept


def _quote_text(request: Request, random: Random) -> None:
    texts = [slot for slot in request.said_slots() if slot.is_text and not slot.field.is_list]
    if not texts:
        return
    start, end = request.extent(random.choice(texts))
    words, (opening, closing) = request.words, random.choice([('"', '"'), ('"', '"'), ("'", "'"), ("\u201c", "\u201d")])
    if not any(word.text == '"' for word in words):
        text = [words[start]._replace(glued=True), *words[start + 1 : end]]
        request.words = [*words[:start], Word(opening), *text, Word(closing, None, True), *words[end:]]


def _make_sentence(requests: list[Request], random: Random) -> None:
    starts = True
    for request in requests:
        for place, word in enumerate(request.words):
            if starts and not (word.slot and word.slot.is_text):
                request.words[place] = word._replace(text=word.text[0].upper() + word.text[1:])
            starts = word.text == "." and not word.slot
    if requests[-1].words[-1].text not in ".?!" and random.random() < 0.7:
        is_question = requests[0].words[0].text.lower() in _QUESTION_OPENERS and random.random() < 0.85
        requests[-1].words += plain("?" if is_question else random.choice("........!"))
