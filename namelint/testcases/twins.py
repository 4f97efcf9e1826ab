"""Tests with the same body, and the evidence on which of their names is false."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple

from namelint.java.syntax import text
from namelint.java.tokens import tokenise
from namelint.java.words import Words
from namelint.meaning.words import are_synonyms
from namelint.project.view import View
from namelint.testcases.cases import STRING, Case, Suite, stems_in, without_strings
from namelint.testcases.mismatch import Mismatch
from namelint.testcases.vocabulary import (
    are_rivals,
    echo,
    find,
    signs,
    spelt,
    stemmed,
    stems_of,
    twin_weights,
)

_ANNOTATION = re.compile(rf'@(?:\w+\.)*(\w+)\s*(?:\((?:{STRING}|[^()"])*\))?')
_UNIMPORTANT = re.compile(
    r"\b(?:timeout|timeOut|description|groups)\s*=\s*(?:"
    + STRING
    + r"|[\w* ]+),?|\(\s*\)|\bpublic\b|\bfinal\b"
)
_READS_OWN_NAME = re.compile(
    r"[tT]estName|getMethodName|getTestMethod|TestInfo|(?<![\w.])getName\(\)"
)
_HAS_ARGUMENT = re.compile(r"\(\s*[^\s)]|\w\s*\.\s*\w+\s*\(")
_STUB = re.compile(r"\{\s*(?:Assert\w*\.)?(?:fail|throw|super|System)\b[^;]*;\s*\}")
_PLAIN_SWAP = 0.75
_MOST_GROUPS = 40  # each is weighed against the whole file
_MOST_CALLS = 40
_MOST_ALIKE = 4  # more tests with one body are told apart by their names, as by a file for each


class Twin(NamedTuple):
    case: Case
    other: Case
    untested: list[str]  # the words of the case's name that set it apart
    features: dict[str, float]

    @property
    def probability(self) -> float:
        """That this one's name is false."""
        weights = twin_weights()
        terms = (weights[name] * scaled(value) for name, value in self.features.items())
        fitted = 1 / (1 + math.exp(-weights["bias"] - sum(terms)))
        # `weekly` for `monthly`, with only the second in the body: too rare to be fitted.
        facts = self.features
        is_plain = facts["rivals"] and facts["only_twin_shown"]
        # A word of the class's name stands in every body, and so shows nothing.
        is_plain = is_plain and facts["edits"] == 1 and not facts["twin_in_class_name"]
        return max(fitted, _PLAIN_SWAP) if is_plain else fitted

    @property
    def mismatch(self) -> Mismatch:
        twin, untested = self.other.method, " ".join(self.untested)
        claim = f"does not test `{untested}`: it has the same body as `{twin.name}`"
        return Mismatch("twin", claim, twin=twin, probability=self.probability)


def twins(suite: Suite, view: View) -> Iterator[tuple[Twin, Twin]]:
    """Each pair whose names differ in meaning, as seen from either side."""
    groups = list(_groups(suite))
    for first, *others in groups[:_MOST_GROUPS]:
        for later in others:
            if _own_words(first, later) or _own_words(later, first):
                shared = {"alike": 1 + len(others), "groups": len(groups)}
                known = _names_around(first, view)
                one, other = _Side(first, later, known), _Side(later, first, known)
                yield one.against(other, shared), other.against(one, shared)


def _groups(suite: Suite) -> Iterator[list[Case]]:
    by_text = defaultdict(list)
    for case in suite.cases:
        by_text[case.method.scope, "".join(case.code.replace("final ", "").split())].append(case)
    for cases in by_text.values():
        if 1 < len(cases) <= _MOST_ALIKE:
            by_tokens = defaultdict(list)
            for case in filter(_stands_alone, cases):
                by_tokens[_identity(case)].append(case)
            yield from (group for group in by_tokens.values() if len(group) > 1)


def _identity(case: Case) -> tuple[str, ...]:
    header = _ANNOTATION.sub(lambda it: "" if it[1] in spelt("remark") else it[0], case.header)
    header = _UNIMPORTANT.sub("", _UNIMPORTANT.sub("", header))
    parameters = text(case.method.node.child_by_field_name("parameters"))
    return tuple(token for token in tokenise(header + parameters + case.code) if token != "final")


def _stands_alone(case: Case) -> bool:
    """Whether the body alone decides what the test does: some are driven by their own name."""
    return bool(
        _HAS_ARGUMENT.search(case.code)
        and not _STUB.match(case.code)
        and not _READS_OWN_NAME.search(case.context)
        and (not case.method.parameters or "(" in case.header)
    )


def _own_words(case: Case, other: Case) -> list[str]:
    theirs = Counter(other.stems) - Counter(case.stems)
    return [
        word
        for word in Counter(case.stems) - Counter(other.stems)
        if word not in stemmed("filler")
        and not word.isdigit()
        and not any(are_synonyms(word, each) for each in theirs)
    ]


class _Side:
    """How well the body that two tests share bears out one of the names."""

    def __init__(self, case: Case, twin: Case, known: set[Words]) -> None:
        self.case, self.twin, self.known = case, twin, known
        self.own = _own_words(case, twin)
        self.unshown = [word for word in self.own if not shows(case, word)]

    def against(self, other: "_Side", shared: dict[str, int]) -> Twin:
        mine, theirs = self.features(), other.features()
        features: dict[str, float] = {**shared, **self._pair_features(other), **mine}
        for name, value in theirs.items():
            features[f"twin_{name}"] = value
            features[f"more_{name}"] = mine[name] - value
        wanted = self.unshown or self.own
        pairs = zip(self.case.method.words, self.case.stems, strict=True)
        words = [word for word, its_stem in pairs if its_stem in wanted]
        return Twin(self.case, self.twin, list(dict.fromkeys(words)), features)

    def features(self) -> dict[str, float]:
        case, unshown = self.case, self.unshown
        others = [each for each in case.suite.cases if each not in (case, self.twin)]
        namesakes = [[each for each in others if word in each.stems] for word in unshown]
        kept = [
            sum(word in each.lowered for each in named) / len(named)
            for word, named in zip(unshown, namesakes, strict=True)
            if named
        ]
        in_code = without_strings(case.code)
        spelt_out = {stems_of(name) for name in re.findall(r"\w+", case.code)}
        neighbours = {pair for words in spelt_out for pair in pairwise(words)}
        conditions = {
            word for clause in case.name.conditions for word in stems_of("_".join(clause))
        }
        own = set(self.own)
        theirs = set(self.twin.stems) - set(case.stems)
        mine = set(case.stems) - set(self.twin.stems)
        unused = self.known - spelt_out
        own_pairs = [pair for pair in pairwise(case.stems) if mine.intersection(pair)]
        known_pairs = {pair for words in unused for pair in pairwise(words)} - neighbours
        known_words = {word for words in unused for word in words}
        swapped = {
            tuple(word if each == other else each for each in words)
            for words in spelt_out
            for other in theirs.intersection(words)
            for word in mine
        }
        called = {stems_of(name) for name in case.called}
        reached = stems_in(case.context)
        in_comments = stems_in(text(case.body))
        in_class_name = set(stems_of(case.method.scope.name))
        return {
            "unshown_echo": max(map(echo, unshown), default=0),
            "unshown_echoes": sum(map(echo, unshown)),
            "unreached_echo": max(
                (echo(w) for w in unshown if w not in case.context.lower()), default=0
            ),
            "shown_surprise": sum(1 - echo(word) for word in own.difference(unshown)),
            "swap_exists": max(map(len, swapped & unused), default=0),
            "names_unused": max(
                (len(w) for w in unused if mine.intersection(w) and find(case.stems, w) >= 0),
                default=0,
            ),
            "names_used": max(
                (len(w) for w in spelt_out if mine.intersection(w) and find(case.stems, w) >= 0),
                default=0,
            ),
            "own_phrases": sum(pair in neighbours for pair in own_pairs),
            "unused_phrases": sum(pair in known_pairs for pair in own_pairs),
            "unshown_known": len(known_words.intersection(unshown)),
            "shown_in_calls": len(own & {word for words in called for word in words}),
            "all_shown": bool(own) and not unshown,
            "none_shown": bool(own) and len(unshown) == len(own),
            "denies": len(mine & stemmed("negation")),
            "own": len(self.own),
            "unshown": len(unshown),
            "shown": len(self.own) - len(unshown),
            "shown_in_code": len(stems_in(in_code) & set(self.own)),
            "out_of_reach": sum(word not in reached for word in unshown),
            "used_by_others": sum(any(w in each.lowered for each in others) for w in unshown),
            "namesakes": max(map(len, namesakes), default=0),
            "namesakes_show_it": max(kept, default=0),
            "unshown_value": sum(word in signs() for word in unshown),
            "unshown_condition": len(conditions.intersection(unshown)),
            "unshown_letters": max(map(len, unshown), default=0),
            "longest_call": max(
                (
                    len(stems_of(name))
                    for name in case.called
                    if find(case.stems, stems_of(name)) >= 0
                ),
                default=0,
            ),
            "phrases": sum(pair in neighbours for pair in pairwise(case.stems)),
            "least_echo": min(map(echo, unshown), default=0),
            "unshown_in_comments": len(in_comments.intersection(unshown)),
            "in_class_name": len(in_class_name & own),
            "unreached_known": any(w in known_words and w not in reached for w in unshown),
        }

    def _pair_features(self, other: "_Side") -> dict[str, float]:
        case, twin = self.case, self.twin
        match = SequenceMatcher(None, case.stems, twin.stems)
        edits = [edit for edit in match.get_opcodes() if edit[0] != "equal"]
        pairs = [(mine, theirs) for mine in self.own for theirs in other.own]
        precedents = self._precedents()
        is_mine_absent = bool(self.own) and self.own == self.unshown
        return {
            "only_twin_shown": is_mine_absent and bool(other.own) and not other.unshown,
            "precedents_differ": precedents.count(False),
            "precedents_alike": precedents.count(True),
            "is_later": case.method.index > twin.method.index,
            "distance": abs(case.method.index - twin.method.index),
            "likeness": match.ratio(),
            "edits": len(edits),
            "swaps_words": any(kind == "replace" and b - a == d - c for kind, a, b, c, d in edits),
            "adds_at_end": case.stems[: len(twin.stems)] == twin.stems,
            "rivals": any(are_rivals(*pair) for pair in pairs),
            "size": len(case.method.tokens),
            "bare_foreign_calls": sum(f"{name}()" in case.code for name in case.foreign_calls),
            "comments_differ": text(case.body).split() != text(twin.body).split(),
        }

    def _precedents(self) -> list[bool]:
        """For other pairs of tests whose names differ in the same words, whether they are twins."""
        case, twin = self.case, self.twin
        mine, theirs = set(case.stems) - set(twin.stems), set(twin.stems) - set(case.stems)
        bodies = {
            frozenset(each.stems): each.code
            for each in case.suite.cases
            if each.stems not in (case.stems, twin.stems)
        }
        return [
            bodies[partner].split() == code.split()
            for words, code in bodies.items()
            if mine and mine <= words and (partner := words - mine | theirs) in bodies
        ]


def scaled(value: float) -> float:
    return math.copysign(math.log1p(abs(value)), value)


def shows(case: Case, word: str) -> bool:
    if word in signs() and signs()[word].search(case.header + case.code):
        return True
    return word in stems_in(case.code) or (len(word) > 3 and word in case.lowered)


def _names_around(case: Case, view: View) -> set[Words]:
    """What the test could have used: the file's names, and the members of the types it calls."""
    code = "".join(each.code for each in case.suite.cases)
    names = set(re.findall(r"\w+", without_strings(code)))
    members = (view.member_of(call) for call in case.calls[:_MOST_CALLS])
    for owner in {member.owner for member in members if member}:
        if owner.path not in ("", view.path):
            names.update(owner.members_by_name)
    return set(map(stems_of, names))
