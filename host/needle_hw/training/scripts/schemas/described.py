"""Reads the prose of a schema: its verbs, the things that it names, and the values that it spells out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from needle_hw.training.scripts.words import as_verb, is_plain, listed, singular
from needle_hw.training.speech import bank

_TOKEN = re.compile(r"\([^()]*\)|[^\W_]+(?:['’-][^\W_]+)*|[,/;:]")
_QUOTED = re.compile(r"`([^`\n]{1,40})`|(?<!\w)'([^'\n]{1,40})'(?!\w)|\"([^\"\n]{1,40})\"")
_QUESTION_WORDS = ("how", "what", "when", "where", "whether", "which", "who", "if")
_AFTER_NAMES = ("left", "remaining", "afresh", "away", "back", "here", "today", "nearby", "fully")
_LONGEST_NAME = 4  # In words.
_LONGEST_TEXT = 400  # Characters of a description that are read.


@dataclass
class Described:
    """The first sentence of a description, such as "Adds (puts) an item to the shopping list"."""

    verbs: list[list[str]] = field(default_factory=list)  # Each with its synonyms from brackets.
    things: list[str] = field(default_factory=list)
    places: list[str] = field(default_factory=list)  # The things after a preposition.
    lead: str = ""  # That preposition.
    clause: str = ""  # "When the next alarm rings".


def describe(text: str) -> Described:
    sentence = re.split(r"[.!?](?:\s|$)|\n\n| - ", text[:_LONGEST_TEXT].replace("`", ""))[0]
    return _Reader(_TOKEN.findall(sentence.lower())).read()


def name_in(text: str) -> list[str]:
    """What a field's description calls it: "The compass heading in degrees" gives "compass heading"."""
    reader = _Reader(_TOKEN.findall(re.split(r"[.;:,]", text[:_LONGEST_TEXT].lower())[0]))
    return [] if reader.peek() in ("true", "false") else reader.things()[:3]


def quoted_values(text: str) -> list[str]:
    """The values that a description spells out in backticks or quotes."""
    return list(dict.fromkeys("".join(groups).strip() for groups in _QUOTED.findall(text[: 10 * _LONGEST_TEXT])))


def other_names(name: str, text: str) -> list[str]:
    """The short glosses of a value: "aft (stern, rear)", "aft/stern" or "`aft` = stern"."""
    spelt = r"[\s_-]".join(map(re.escape, name.split()))
    gloss = r"\s*\((?:or |aka |also |i\.e\.,? )?([^()]*)\)|\s*(?:=|means)\s+([^,;.()]*)"
    found = re.findall(rf"(?<!\w){spelt}[`'\"]?(?:{gloss})", text[: 10 * _LONGEST_TEXT], re.IGNORECASE)
    return [gloss for groups in found for gloss in _glosses("".join(groups))]


def glossed_verbs(glosses: Sequence[str]) -> list[str]:
    """The glosses of a verb, as commands."""
    split = (gloss.partition(" ") for gloss in glosses)
    return [
        f"{as_verb(verb) or singular(verb)} {rest}".strip() for verb, _, rest in split if not is_plain(verb) or rest
    ]


def _glosses(text: str) -> list[str]:
    parts = (re.sub(r"^(the|an?) ", "", part.strip(" `'\"").lower()) for part in re.split(r",|/|\bor\b", text))
    short = [part for part in parts if re.fullmatch(r"[^\W\d_]{2,}(?:[ '-][^\W\d_]+){0,2}", part)]
    return [
        part for part in short if not {*part.split()} & {"default", "optional", "required", "if", "in", "eg", "etc"}
    ]


class _Reader:
    def __init__(self, tokens: Sequence[str]) -> None:
        self._tokens = list(tokens)

    def peek(self, ahead: int = 0) -> str:
        return self._tokens[ahead] if ahead < len(self._tokens) else ""

    def _take(self) -> str:
        return self._tokens.pop(0) if self._tokens else ""

    def read(self) -> Described:
        found = Described(self._verbs())
        if found.verbs and found.verbs[0][0] in listed("causing") and (inner := self._inner_verb()):
            found.things, self._tokens = _Reader(self._tokens[:inner]).things(), self._tokens[inner:]
            found.verbs = self._verbs()
        elif found.verbs and found.verbs[0][0] in ("keep", "make") and self.peek() not in ("a", "an"):
            found.things = [thing.rpartition(" ")[0] or thing for thing in self.things()[:1]]  # "Keep the door shut".
        if self.peek() in _QUESTION_WORDS:
            words = [token for token in self._tokens if token[0] != "("]
            end = next((place for place, word in enumerate(words) if word in ",;:"), len(words))
            found.clause = " ".join(words[:end]) if end <= 9 else ""
            start = next((place for place, word in enumerate(words) if word in listed("determiners")), len(words))
            self._tokens = words[start:]
        found.things += self.things()
        while self.peek() in ("on", "off", "or", "up", "down") and self.peek(1) not in listed("determiners"):
            self._take()
        if self.peek() in listed("prepositions") - {"of"} and self.peek(1) in listed("determiners"):
            found.lead = self._take()
            found.places = self.things()
        return found

    def _verbs(self) -> list[list[str]]:
        verbs: list[list[str]] = []
        while verb := self._verb(is_first=not verbs):
            verbs.append([verb])
            if self.peek().startswith("("):
                verbs[-1] += glossed_verbs(_glosses(self._take()[1:-1]))
            joints = next(count for count in range(4) if self.peek(count) not in ("or", "and", "/", ",") or count == 3)
            if not joints or not (as_verb(self.peek(joints)) or self.peek(joints) in listed("particles")):
                break
            del self._tokens[:joints]
            if self.peek() in listed("particles") and " " in verb:  # "Turns on or off".
                verbs.append([f"{verb.split()[0]} {self._take()}"])
        return verbs

    def _verb(self, is_first: bool) -> str | None:
        """Its base form, with its particle. "Water temperature in the tank" starts with no verb."""
        word, following = self.peek(), self.peek(1)
        base = as_verb(word)
        if base is None and following in ("the", "a", "an") and word.isalpha() and not is_plain(word):
            base = None if word in _ends() or word.endswith(("ing", "ed")) else singular(word)  # "Descales the boiler".
        if base is None or not (word == base or word.endswith("s")):
            return None
        is_sure = word != base or base in listed("setting") | listed("reading") or not following[:1].isalpha()
        grammar = listed("determiners") | listed("prepositions") | listed("stops") | listed("particles")
        if is_first and not (is_sure or following in grammar or following.endswith("s") or len(self._tokens) < 3):
            return None
        self._take()
        return f"{base} {self._take()}" if following in listed("particles") - {"in", "open", "over"} else base

    def _inner_verb(self) -> int:
        """In "have the autopilot steer a heading", where the verb that counts is."""
        for place in range(2, 5):
            if as_verb(self.peek(place)) == self.peek(place) and self.peek(place + 1) in (*listed("determiners"), ""):
                return place
        return 0

    def things(self) -> list[str]:
        """Names joined by commas, "and", "or" or slashes, with their synonyms from brackets."""
        things: list[str] = []
        while name := self._name():
            things.append(name)
            if self.peek().startswith("("):
                things += _glosses(self._take()[1:-1])
            is_list = self.peek() != "," or bool({"and", "or"} & set(self._tokens[:8]))
            if self.peek() not in ("and", "or", "/", ",") or not is_list:
                break
            while self.peek() in ("and", "or", "/", ","):
                self._take()
            after = self.peek(2 if self.peek(1) in listed("particles") - {"in"} else 1)  # "And turn off the".
            if as_verb(self.peek()) and (after in listed("determiners") or self.peek() in ("start", "stop", "begin")):
                break
        return [thing for thing in things if thing.split()[-1] not in listed("vague")]

    def _name(self) -> str:
        if self.peek(1) == "of" and self.peek() in ("one", "some", "all", "any", "each", "part", "parts", "kinds"):
            del self._tokens[:2]
        while self.peek() in listed("determiners") or self.peek() in bank.word_list("dull") - _ends():
            self._take()
        words: list[str] = []
        while self.peek()[:1].isalnum() and self.peek() not in _ends():
            word = self._take()
            is_participle = as_verb(word) not in (None, word) and not word.endswith(("s", "ing"))
            is_clause = words and (
                word in listed("determiners")
                or is_participle
                or word in _AFTER_NAMES
                or (word.endswith("ly") and len(word) > 6)
            )
            if is_clause or (word.endswith("er") and self.peek() in ("or", "than") and words):
                self._tokens.clear()
                break
            words = [] if re.search("['’]s$", word) else [*words, word]
        return (
            " ".join(words) if len(words) <= _LONGEST_NAME and not any(word[0].isdigit() for word in words[:1]) else ""
        )


def _ends() -> frozenset[str]:
    return listed("prepositions") | listed("stops")
