"""Makes sound tests misnamed, as people do: by a wrong word in the name, or a copied body."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from namelint.java.syntax import text
from namelint.java.words import Words, differing_words, replace_word, split_words, stem
from namelint.meaning.words import opposite_spellings, peers
from namelint.testcases.cases import Case, Suite
from namelint.testcases.code import identifiers_in
from namelint.testcases.names import OUTCOME
from namelint.testcases.twins import own_words
from namelint.testcases.vocabulary import exception_supertypes, numbers, spelt, statuses

_MOST_PLANTS = 6
_RIVALS = 0.2
_SWAPS = [
    ("true", "false"),
    ("null", "notNull"),
    ("null", "empty", "negative", "zero"),
    ("with", "without"),
    ("succeeds", "fails", "throws"),
    ("accepts", "rejects"),
    ("accept", "reject"),
    ("accepted", "rejected"),
    ("allowed", "denied"),
    ("enabled", "disabled"),
    ("one", "two", "three", "no"),
    ("once", "twice"),
]
_OUTCOMES = ("Throws", "ThrowsException", "ReturnsNull", "ReturnsEmpty", "DoesNotThrow", "Succeeds")


class Plant(NamedTuple):
    case: Case
    name: str
    how: str
    body: str = ""  # another test's
    gone: Case | None = None  # that test, if it is no longer a test


def planted(suite: Suite, chance: Random) -> tuple[bytes, dict[str, Plant]]:
    """The file with a few faults, and those by the test's new name."""
    plants: dict[str, Plant] = {}
    taken = {case.method.name for case in suite.cases}
    touched: set[Case] = set()
    for case in chance.sample(suite.cases, min(1 + len(suite.cases) // 3, _MOST_PLANTS)):
        renames = [plant for plant in _renames(case, chance) if plant.name not in taken]
        choices = [*renames, *_copies(case, touched, chance)] if case not in touched else []
        # Nearly every name has a word with a rival, which would crowd out the other ways.
        choices = [each for each in choices if each.how != "rival" or chance.random() < _RIVALS]
        if choices and (plant := chance.choice(choices)).name not in plants:
            plants[plant.name] = plant
            touched |= {case, plant.gone or case}
    edits = []
    for case, name, _, body, gone in plants.values():
        edits.append((*case.method.name_node.byte_range, name))
        edits += [(*case.body.byte_range, body)] if body else []
        edits += [(*gone.method.node.byte_range, "")] if gone else []
    source = suite.file.source
    for start, end, new in sorted(edits, reverse=True):
        source = source[:start] + new.encode() + source[end:]
    return source, plants


def _copies(case: Case, touched: set[Case], chance: Random) -> Iterator[Plant]:
    alike = [each for each in case.neighbours if each not in touched and _are_alike(case, each)]
    if alike:
        other = chance.choice(alike)
        body, name = text(other.body), case.method.name
        yield chance.choice(
            [
                Plant(case, name, "twin", body),
                Plant(case, name, "copy", body[:-1] + "{}}"),
                Plant(case, name, "copy", body, other),
            ]
        )


def _are_alike(case: Case, other: Case) -> bool:
    lacks, has = differing_words(case.stems, other.stems)
    return (
        max(len(lacks), len(has)) <= 2
        and bool(own_words(case, other))
        and case.method.scope is other.method.scope
        and case.header.split() == other.header.split()
        and case.code.split() != other.code.split()
    )


def _renames(case: Case, chance: Random) -> Iterator[Plant]:
    name, words = case.method.name, case.method.words
    by_way: dict[str, list[str]] = {}
    for at, word in enumerate(words):
        for way, others in _replacements(case, word, words[at + 1 : at + 2]):
            by_way.setdefault(way, []).extend(
                _replaced(name, at, other) for other in others if other not in words
            )
    for clause in case.name.clauses[1:]:
        if clause.part == OUTCOME and clause.words[0] not in spelt("opens-outcome"):
            old = "".join(map(str.capitalize, clause.words))
            if (start := name.lower().rfind(old.lower())) > 0:
                ends = [new for new in _OUTCOMES if split_words(new)[0] not in clause.words]
                by_way["outcome"] = [name[:start] + new + name[start + len(old) :] for new in ends]
    for old in exception_supertypes():
        if old in name:
            by_way["exception"] = [name.replace(old, new) for new in exception_supertypes()]
    for old in case.called:
        for spell in (str, lambda call: call[0].upper() + call[1:]):
            if len(old) > 2 and spell(old) in name and old not in spelt("known-call", "link"):
                others = _other_calls(case, old)
                by_way["subject"] = [name.replace(spell(old), spell(new), 1) for new in others]
    for way, names in by_way.items():
        if names and (new := chance.choice(names)).isidentifier():
            yield Plant(case, new, way)


def _replacements(case: Case, word: str, following: Words) -> Iterator[tuple[str, list[str]]]:
    yield "swap", [other for group in _SWAPS if word in group for other in group]
    if word in ("should", "is", "are") and following not in ((), ("not",)):
        yield "negation", [f"{word}Not"]
    if word in ("with", "given") and following and following[0] not in spelt("lacking", "negation"):
        yield "input", [word + kind for kind in ("Null", "Empty", "No", "Negative", "Zero")]
    if word in ("not", "no", "never"):
        yield "negation", [""]
    if word in statuses():
        yield "number", list(statuses())
    elif numbers().get(word, 0) > 3:
        yield "number", list(numbers())
    if word not in spelt("filler") and case.find(stem(word)) >= 0:
        yield "rival", [*opposite_spellings(stem(word))[:2], *sorted(peers(word))[:2]]


def _replaced(name: str, at: int, new: str) -> str:
    marked = replace_word(name, at, "qqq").replace("QQQ", "Qqq")
    return marked.replace("Qqq", new[:1].upper() + new[1:]).replace("qqq", new)


def _other_calls(case: Case, called: str) -> list[str]:
    """What other tests are named for, and call on the same receiver."""
    before = case.code.partition(f".{called}(")[0]
    target = "".join(identifiers_in(before[-40:])[-1:])
    return [
        name
        for other in case.neighbours
        for name in other.called
        if f"{target}.{name}(" in other.code
        and name.lower() in other.method.name.lower()
        and name not in case.called
    ]
