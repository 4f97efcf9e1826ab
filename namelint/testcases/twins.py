"""Tests with the same body, and tests whose names differ in one word."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator

from namelint.features import Features
from namelint.java.syntax import text
from namelint.java.tokens import tokenise
from namelint.java.words import Words, differing_words
from namelint.meaning.words import are_synonyms, opposites
from namelint.testcases.cases import Case, Suite
from namelint.testcases.code import STRING
from namelint.testcases.vocabulary import echo, rivals, signs, spelt, stemmed, stems_of

_ANNOTATION = re.compile(rf'@(?:\w+\.)*(\w+)\s*(?:\((?:{STRING}|[^()"])*\))?')
_UNIMPORTANT = re.compile(
    r"\b(?:timeout|timeOut|description|groups)\s*=\s*(?:"
    + STRING
    + r"|[\w* ]+),?|\(\s*\)|\bpublic\b|\bfinal\b"
)
READS_OWN_NAME = re.compile(
    r"[tT]estName|getMethodName|getTestMethod|TestInfo|(?<![\w.])getName\(\)"
)
_HAS_ARGUMENT = re.compile(r"\(\s*[^\s)]|\w\s*\.\s*\w+\s*\(")
_STUB = re.compile(r"\{\s*(?:Assert\w*\.)?(?:fail|throw|super|System)\b[^;]*;\s*\}")
_MOST_PARALLELS = 30
_MOST_ALIKE = 4  # more tests with one body are told apart by their names, as by a file for each


def twins_in(suite: Suite) -> dict[Case, Case]:
    """For each test that shares its body, the other test whose name is most like its own."""
    return {
        case: min((each for each in group if each is not case), key=_distance_from(case))
        for group in _groups(suite)
        for case in group
    }


def _distance_from(case: Case) -> Callable[[Case], int]:
    return lambda other: len(set(case.stems) ^ set(other.stems))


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
        and not READS_OWN_NAME.search(case.reach + case.set_up)
        and (not case.method.parameters or "(" in case.header)
    )


def own_words(case: Case, other: Case) -> list[str]:
    """The stems that set its name apart in meaning."""
    theirs = Counter(other.stems) - Counter(case.stems)
    return [
        word
        for word in Counter(case.stems) - Counter(other.stems)
        if (word not in stemmed("filler") or not theirs.keys().isdisjoint(opposites(word)))
        and not word.isdigit()
        and not any(are_synonyms(word, each) for each in theirs)
    ]


def twin_features(case: Case, twin: Case, count: int) -> Features:
    """How well the body that they share bears out each name."""
    lacks, has = differing_words(case.stems, twin.stems)
    precedents = _precedents(case, twin)
    features: Features = {
        "twins": count,
        "twin_is_earlier": twin.index < case.index,
        "twin_distance": abs(case.index - twin.index),
        "twin_lacks": len(lacks),
        "twin_has": len(has),
        "twin_likeness": 1 - (len(lacks) + len(has)) / (len(case.stems + twin.stems) or 1),
        "twin_comments_differ": text(case.body).split() != text(twin.body).split(),
        "precedents_differ": precedents.count(False),
        "precedents_alike": precedents.count(True),
    }
    for side, own in (("own", own_words(case, twin)), ("twin", own_words(twin, case))):
        unshown = [word for word in own if not _shows(case, word)]
        features[f"{side}_shown"] = len(own) - len(unshown)
        features[f"{side}_unshown"] = len(unshown)
        features[f"{side}_unshown_echo"] = max(map(echo, unshown), default=0)
        features[f"{side}_surprise"] = sum(1 - echo(word) for word in own if word not in unshown)
    for name in ("shown", "unshown_echo"):
        features[f"more_{name}"] = features[f"own_{name}"] - features[f"twin_{name}"]
    return features


def is_plain_swap(case: Case, twin: Case, at: int) -> bool:
    """The names differ in a word and its rival, and the body shows only the twin's."""
    lacks, has = differing_words(case.stems, twin.stems)
    if lacks != case.stems[at : at + 1] or len(has) != 1 or has[0] not in rivals(lacks[0]):
        return False
    # A word of the class's name stands in every body, and so shows nothing.
    return _shows(case, has[0]) and has[0] not in stems_of(case.method.scope.name)


def _shows(case: Case, word: str) -> bool:
    sign = signs().get(word)
    return case.find(word) >= 0 or bool(sign and sign.search(case.header + case.code))


def _precedents(case: Case, twin: Case) -> list[bool]:
    """For other pairs of tests whose names differ in the same words, whether they are twins."""
    mine, theirs = set(case.stems) - set(twin.stems), set(twin.stems) - set(case.stems)
    bodies = {frozenset(each.stems): each.code for each in case.neighbours if each is not twin}
    return [
        bodies[partner].split() == code.split()
        for words, code in bodies.items()
        if mine and mine <= words and (partner := words - mine | theirs) in bodies
    ]


class Parallels:
    """Finds the tests whose name is a given one's, but for one word."""

    def __init__(self, suite: Suite) -> None:
        self._by_end: dict[tuple[int, Words], list[Case]] = defaultdict(list)
        for case in suite.cases:
            self._by_end[len(case.stems), case.stems[:1]].append(case)
            self._by_end[-len(case.stems), case.stems[1:]].append(case)

    def of(self, case: Case, at: int) -> Iterator[Case]:
        stems = case.stems
        key = (len(stems), stems[:1]) if at else (-len(stems), stems[1:])
        for other in self._by_end[key][:_MOST_PARALLELS]:
            own = other.stems
            if own[at] not in stems and own[:at] == stems[:at] and own[at + 1 :] == stems[at + 1 :]:
                yield other
