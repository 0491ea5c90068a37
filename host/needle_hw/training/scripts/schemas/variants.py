"""Other names for a value, a thing or the product, made from the names that a schema gives."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from needle_hw.environment.tools import Tool
from needle_hw.training.scripts.words import as_verb, is_plain, listed
from needle_hw.training.speech import bank

_OWNER = re.compile(r"\bthe ([a-z]+)['’]s\b|\b(?:of|in|inside) the ([a-z]+)(?:\.|$)")
_INITIALS = re.compile(r"[a-z][^\Waeiouy]{1,2}[^\Waeiousy]")


@cache
def _stand_ins(name: str) -> dict[str, list[str]]:
    """From a list of groups, whose first word may be said as any of the others."""
    return {first: others for first, *others in map(str.split, listed(name))}


def value_variants(name: str) -> set[str]:
    """ "Deep end" is also the "deeper side", "nightlight" the "night lamp", and "usb c" is "usbc"."""
    synonyms, generic = bank.synonyms(), _stand_ins("generic")
    if _INITIALS.fullmatch(name) and not as_verb(name) and name not in synonyms:  # One kind of what the bank knows.
        spelt = [other for other in synonyms.get(name[:-1], []) if len(other) > 2 * len(name)]
        return {name[:-1], *spelt, *(f"{other} {name[-1]}" for other in spelt)} if spelt else set()
    split = next((other for other in synonyms.get(name, []) if other.replace(" ", "") == name), name)
    front, _, last = split.rpartition(" ")
    if not front or not split.replace(" ", "").isalpha():
        return set()
    found = {f"{front}{last}"} if " " not in front and (last in generic or len(last) == 1) else set()
    if last in generic:
        fronts = [front, *_stand_ins("degrees").get(front, [])]
        found |= {f"{front} {noun}" for noun in generic[last]}
        found |= {f"{other} {noun}" for other in fronts for noun in (last, generic[last][0])}
    else:
        spelt = synonyms.get(front, []) if len(front) < 4 and not is_plain(front) and not as_verb(front) else []
        found |= {f"{other} {last}" for other in spelt if len(other) > 3 * len(front) and other[0] == front[0]}
    return found - {name}


def place_words(label: str) -> list[str]:
    """A zone is also an area."""
    return [label, *_stand_ins("generic").get(label, [])]


def other_nouns(names: Iterable[str]) -> list[str]:
    return [other for name in names for other in _stand_ins("housings").get(name, [])]


def product_nouns(tools: Sequence[Tool]) -> list[str]:
    """What the descriptions call the whole product, as in "the oven's fan", and its synonyms."""
    found = ["".join(groups) for tool in tools for groups in _OWNER.findall(tool.description.lower())]
    prose = [word for tool in tools for word in bank.name_words(tool.description)]
    named = {word for tool in tools for word in bank.name_words(tool.name)}
    found = [word for word in found if word not in named | listed("vague") | listed("not_owners") and not as_verb(word)]
    own = [max(found, key=found.count)] if found else []
    synonyms = [other for name in own for other in bank.synonyms().get(name, [])[:3] if not as_verb(other)]
    heads = [name.split()[-1] for name in (*own, *synonyms)]
    return [*own * 2, *(name for name in dict.fromkeys(synonyms + other_nouns(heads)) if name not in prose)]
