"""False names for real methods: those that a model wrote, and those made from the word tables."""

import random
import re
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

from namelint.java.methods import JavaFile, Method
from namelint.java.words import Words, split_words, stem
from namelint.meaning import words as tables
from research.corpus import PROJECT, read_table

WRITTEN_CLASSES = PROJECT / "research" / "written"
WRITTEN_NAMES = PROJECT / "research" / "labels" / "false-names.tsv"
_MARKER = re.compile(rb"[ \t]*// (?:false:(.*)|expect .*)")


@cache
def written_names() -> dict[tuple[str, str, int], list[str]]:
    """By repository, path and line."""
    return {
        (row["repo"], row["path"], int(row["line"])): row["false_names"].split()
        for row in read_table(WRITTEN_NAMES)
    }


def written_class(file: Path) -> tuple[bytes, list[tuple[Method, list[str]]]]:
    """The source without its markers, and each method with the false names written for it."""
    lines = file.read_bytes().split(b"\n")
    source = _MARKER.sub(b"", b"\n".join(lines))
    markers = ((m, _MARKER.search(lines[m.line - 1])) for m in JavaFile(source).methods)
    return source, [
        (method, re.findall(r"=(\w+)", marker[1].decode()) if marker and marker[1] else [])
        for method, marker in markers
    ]


def is_for_the_ranker(key: str) -> bool:
    """The ranker learns only from written faults that the verifier has not seen."""
    return sum(key.encode()) % 2 == 0


def verdict_of(true: Words, false: Words) -> str:
    lost, gained = set(true) - set(false), set(false) - set(true)
    if lost | gained == {"not"} or any(
        tables.are_opposite(stem(a), stem(b)) for a in lost for b in gained
    ):
        return "opposite"
    if true[0] == false[0]:
        return "subject"
    return "action" if not set(true[1:]).isdisjoint(false[1:]) else "unrelated"


def opposite(name: Words, chance: random.Random, known: Container[str] | None = None) -> Words:
    """The name itself if it has none. `known` holds the words that may be used."""
    if "not" in name:
        return tuple(word for word in name if word != "not")
    places = [at for at, word in enumerate(name) if tables.opposites(stem(word))]
    places = [at for at in places if name[at] not in ("get", "set", "to", "on")] or [-1]
    if (at := chance.choice(places)) < 0:
        is_negated = name[0] == "is" and chance.random() < 0.2
        return ("is", "not", *name[1:]) if is_negated else name
    others = [w for w in tables.opposite_spellings(stem(name[at])) if not known or w in known]
    others = [w for w in others if w.endswith("ed") == name[at].endswith("ed")]
    others = [w for w in others if at or bool(tables.verb(w)) == bool(tables.verb(name[0]))]
    if not others:
        return name
    return (*name[:at], chance.choice(others[:1] * 2 + others[:5]), *name[at + 1 :])


class Falsifier:
    """Draws on real names wherever it can, so that a false name is not also an odd one."""

    def __init__(self, names: Sequence[Words], return_types: Sequence[str], seed: int = 0) -> None:
        self.chance = random.Random(seed)
        self.names = names
        self.verbs_by_noun: dict[str, list[str]] = defaultdict(list)
        self.by_verb: dict[str, list[Words]] = defaultdict(list)
        self.by_type: dict[str, list[Words]] = defaultdict(list)
        self.following: dict[str, list[str]] = defaultdict(list)
        for name, return_type in zip(names, return_types, strict=True):
            self.by_verb[name[0]].append(name)
            self.by_type[return_type].append(name)
            if tables.verb(name[0]):
                self.verbs_by_noun[name[-1] if len(name) > 1 else ""].append(name[0])
            for before, word in pairwise(name):
                self.following[before].append(word)
        self.known = set(self.by_verb) | {w for words in self.following.values() for w in words}

    def draw(self, name: Words, return_type: str, siblings: Sequence[Words]) -> Iterator[Words]:
        """Endless."""
        choice = self.chance.choice
        while True:
            roll, sibling = self.chance.random(), choice(siblings)
            if roll < 0.22:
                false = opposite(name, self.chance, self.known)
            elif roll < 0.48:
                false = self._other_verb(name)
            elif roll < 0.68:
                false = self._other_word(name, sibling)
            elif roll < 0.74:
                false = name[:1] + choice([sibling, choice(self.by_verb[name[0]])])[1:]
            elif roll < 0.86:
                false = sibling
            else:
                false = choice(choice([self.names, self.by_type.get(return_type) or self.names]))
            if false and self._differs(name, false):
                yield false

    def synonym(self, name: Words) -> Words:
        at = self.chance.randrange(len(name))
        others = sorted(tables.synonyms(stem(name[at])) & self.known) if at else []
        return (*name[:at], self.chance.choice(others), *name[at + 1 :]) if others else name

    def _other_verb(self, name: Words) -> Words:
        verbs = self.verbs_by_noun.get(name[-1] if len(name) > 1 else "")
        if not verbs or not tables.verb(name[0]):
            return name
        # Of two draws the rarer, or nearly every false verb would be `get`.
        other = min(self.chance.choices(verbs, k=2), key=lambda word: len(self.by_verb[word]))
        return (other, *name[1:])

    def _other_word(self, name: Words, sibling: Words) -> Words:
        if len(name) < 2:
            return name
        at = self.chance.randrange(1, len(name))
        peers = sorted(tables.peers(stem(name[at])) & self.known)
        pools = [peers, sibling[1:], self.following.get(name[at - 1], ())]
        pool = self.chance.choice([pool for pool in pools if pool] or [name[at:]])
        return (*name[:at], self.chance.choice(pool), *name[at + 1 :])

    def _differs(self, true: Words, false: Words) -> bool:
        """Whether the false name gains a word that says something else than the true one."""
        ours = set(map(stem, true))
        if "not" in set(true) ^ set(false):
            return True
        for at, word in enumerate(false):
            if word.isdigit() or not ours.isdisjoint({stem(word), *tables.synonyms(stem(word))}):
                continue
            new, old = tables.verb(word), tables.verb(true[0])
            if at == 0 and new:
                is_vague = new.effects[0] == "run" or (old and old.effects[0] == "run")
                is_alike = old and (old.effects[0] in new.honest or new.effects[0] in old.honest)
                if not (is_vague or is_alike) or tables.are_opposite(stem(word), stem(true[0])):
                    return True
            elif word not in tables.spelt("generic") or tables.opposites(stem(word)) & ours:
                return True
        return False


def words_of(names: Sequence[str]) -> list[Words]:
    return [words for words in map(split_words, names) if words]
