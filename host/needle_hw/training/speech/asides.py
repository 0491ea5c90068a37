"""What stands beside a request and changes nothing: wake words, courtesy, remarks and reasons."""

from itertools import groupby
from random import Random

from needle_hw.models.compact.heads import Role
from needle_hw.training.speech import bank, marked
from needle_hw.training.speech.manner import pause, said
from needle_hw.training.speech.utterance import Request, Word, lower_first, plain, unlabelled
from needle_hw.training.speech.values import is_duration, kinds_for
from needle_hw.training.speech.verbs import ARTICLES, is_command


def surround(requests: list[Request], random: Random, how_often: float) -> None:
    """Wake words, openers, chatter and thanks. They belong to the nearest request, and never make one of their own."""
    first, last = requests[0], requests[-1]
    for name, share in (("chatter", 0.1), ("opener", 0.4), ("wake", 0.22)):
        if random.random() < share * how_often:
            so = plain("so" if name == "chatter" and random.random() < 0.3 else "", Role.ASIDE)
            first.words = [*said(name, random, Role.ASIDE), *pause(random), *so, *first.words]
    ends_in_text = last.ends_in_text
    if not ends_in_text and random.random() < 0.04:
        last.words = [*last.words, *plain(random.choice([",", ""])), *said("reason", random, Role.ASIDE)]
    for name, share in (("closer", 0.42), ("chatter", 0.07)):
        if random.random() < share * how_often * (0.5 if ends_in_text else 1):
            gap = plain(",") if ends_in_text and name == "chatter" else pause(random)
            last.words = [*last.words, *gap, *said(name, random, Role.ASIDE)]


def add_aside(request: Request, random: Random, remark: list[Word] | None = None) -> None:
    """One that shares its words with riders and near misses. Nothing could tell where free text ended before one."""
    name = "remark" if remark else random.choices(["remark", "reason", "courtesy", "at_once"], [10, 7, 3, 1])[0]
    must_lead = not _ends_clearly(request)
    if must_lead and name == "reason":
        name = "remark"
    aside = unlabelled(remark or plain(bank.line("asides", name, random)), Role.ASIDE)
    if name != "reason" and random.random() < (1 if must_lead else 0.6):
        link = said("therefore", random, Role.ASIDE) if name == "remark" and random.random() < 0.35 else []
        request.words = [*aside, *pause(random), *link, *lower_first(request.words)]
    else:
        request.words = [*request.words, *pause(random), *lower_first(aside)]


def _ends_clearly(request: Request) -> bool:
    """It has no free text, or ends in a time, which a remark cannot be taken to continue."""
    last = request.words[-1].slot
    ends_in_time = last is not None and last.is_text and (is_duration(last.field) or kinds_for(last.field)[0] == "time")
    return ends_in_time or not any(slot.is_text for slot in request.slots)


def add_heard_aside(request: Request, random: Random) -> None:
    """One that was freely written beside another product's request, on the side where it stood."""
    if not _ends_clearly(request) or random.random() < 0.5:
        request.words = [*marked.opening(marked.Mark.ASIDE, random), *lower_first(request.words)]
    else:
        request.words = [*request.words, *marked.closing(marked.Mark.ASIDE, random)]


def add_idle_word(request: Request, random: Random) -> None:
    """ "The blasted fan" is the fan."""
    for place, word in enumerate(request.words[:-1], 1):
        if word.text in ARTICLES and not word.slot and request.words[place].role is Role.WORDING:
            following = request.words[place].slot
            if following is None or following.field.choices:
                request.words[place:place] = said("idle_word", random, Role.ASIDE)
            return


def mark_remarks(request: Request) -> None:
    """Finds the asides that a product's own phrase holds, as in "it's nearly ten, dim the lamp"."""
    runs = [list(run) for _, run in groupby(request.words, lambda word: word.text == "," and not word.slot)]
    remarks = [len(run) > 1 and _is_remark(run) for run in runs]
    rest = [run for run, is_remark in zip(runs, remarks, strict=True) if not is_remark and run[0].text != ","]
    wording = [[word for word in run if not (word.slot and word.slot.is_text)] for run in rest]
    if any(len(run) > 2 or (run and is_command(Request(request.tool, run))) for run in wording):
        marked = (
            unlabelled(run, Role.ASIDE) if is_remark else run for run, is_remark in zip(runs, remarks, strict=True)
        )
        request.words = [word for run in marked for word in run]


def _is_remark(words: list[Word]) -> bool:
    has_subject = words[0].text.lower() in bank.word_list("subjects")
    is_wish = words[1].text in ("want", "need", "like", "would", "love") and words[2:3] != [Word("to")]
    return has_subject and not is_wish and not any(word.slot for word in words)
