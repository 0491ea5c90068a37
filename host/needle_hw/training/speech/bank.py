"""The words and sentences that every product shares, from the files in banks/."""

import re
from collections import defaultdict
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from needle_hw.environment.templates import Blank, Parser, Template, sample
from needle_hw.yaml_files import read_yaml

_FOLDER = Path(__file__).parent / "banks"


@cache
def read(name: str) -> Any:
    return read_yaml(_FOLDER / f"{name}.yaml")


def commas(text: str) -> list[str]:
    return [entry.strip() for entry in text.split(",") if entry.strip()]


@cache
def templates(name: str, section: str) -> dict[str, list[Template]]:
    parser = Parser(place=name)
    return {key: [parser.parse(line) for line in text.splitlines()] for key, text in read(name)[section].items()}


def kinds() -> dict[str, list[Template]]:
    return templates("kinds", "kinds")


def topics() -> dict[str, list[Template]]:
    return templates("offtopic", "topics")


@cache
def categories() -> list[list[str]]:
    return [commas(members.lower()) for members in read("categories")["categories"].values()]


@cache
def synonyms() -> dict[str, list[str]]:
    """Groups are not merged: a word's synonym's synonym may mean something else."""
    found: dict[str, list[str]] = defaultdict(list)
    for group in map(commas, read("synonyms")["synonyms"].lower().splitlines()):
        for phrase in group:
            found[phrase] += [other for other in group if other != phrase]
    return dict(found)


@cache
def misheard() -> dict[str, list[str]]:
    return {said: commas(heard) for said, heard in read("misheard")["misheard"].items()}


@cache
def word_list(name: str) -> frozenset[str]:
    return frozenset(commas(read("patterns")["words"][name]))


@cache
def word_map(name: str) -> dict[str, list[str]]:
    return {word: commas(others) for word, others in read("patterns")[name].items()}


def expand(template: Template, random: Random) -> str:
    """A template that fills no field, as text."""
    pieces = (text_of(piece.name, random) if isinstance(piece, Blank) else piece for piece in sample(template, random))
    return " ".join("".join(pieces).split())


def text_of(kind: str, random: Random) -> str:
    text = expand(random.choice(kinds()[kind]), random)
    if kind == "email":  # A dictated one keeps its spaces.
        return re.sub(r"[^a-z0-9@._+-]" if "@" in text else r"[^a-z0-9 ]", "", text.lower())
    return re.sub("#", lambda _: str(random.randrange(10)), text) if kind == "phone" else text


def line(file: str, name: str, random: Random) -> str:
    """One way of saying what a bank calls `name`."""
    return expand(random.choice(templates(file, file)[name]), random)


def pattern(name: str, random: Random) -> str:
    return line("patterns", name, random)


def rows(file: str, section: str, name: str) -> list[list[str]]:
    return [commas(text) for text in read(file)[section][name].splitlines()]


def stem(word: str) -> str:
    """Rough, but the same for light, lights and lighting."""
    return re.sub(r"(?<=\w{3})(ing|ed|es|s|e)$", "", word.lower().removesuffix("'s"))


def name_words(identifier: str) -> list[str]:
    """The lower-case words of snake_case, camelCase or dotted names."""
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[^\W\d_][^\W\d_A-Z]*|\d+", identifier)]
