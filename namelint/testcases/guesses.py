"""Which method a test may be named for and not call, and which call stands in its place.

Only text is searched here, to spare all but a few tests the project's index, which is far slower.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from propcache.api import cached_property

from namelint.java.words import Words, camel_case, differing_words, replace_word, split_words, stem
from namelint.meaning.words import are_opposite, are_synonyms, verb
from namelint.project.view import View
from namelint.testcases.cases import Case, Suite, searchable
from namelint.testcases.vocabulary import are_rivals, find, spelt, stemmed, stems_of

_TEST_AFFIXES = re.compile(r"^Test_?|_?(?:Unit|Integration)?(?:Tests?|TestCase|IT|Spec)$")
_PREFIX = re.compile(r"(?:test|should(?:Compute|Calculate)?)\d*(?:_|(?=[A-Z]))_?")
_HUMP = re.compile(r"[A-Z]?[a-z0-9]+|[A-Z]+(?![a-z])")
_ACCESSORS = frozenset({"get", "set", "is"})
_FEW_STATEMENTS = 4
_MOST_STAND_INS = 3  # a test that calls more is about them all
_MOST_WORDS = 7


class Guess(NamedTuple):
    named: str
    called: str
    is_loose: bool = False  # the two names alone do not show the methods to be siblings

    @property
    def is_longer(self) -> bool:
        """`testAllocateDirect` calls `allocate`, and the word more may be only a condition."""
        named, called = stems_of(self.named), stems_of(self.called)
        return len(named) > len(called) and named[1:] != called and not self.is_loose


class Guesser:
    """Serves the tests of one file."""

    def __init__(self, suite: Suite, view: View) -> None:
        self._suite = suite
        self._view = view
        self._spells = cache(lambda part: part in self._text)
        self._has = cache(lambda lowered: lowered in self._lowered)

    def guesses(self, case: Case) -> Iterator[Guess]:
        yield from self._from_lead(case)
        yield from self._from_phrase(case)

    @cached_property
    def tested(self) -> tuple[str, str]:
        """The name and text of the class under test: `Cart` for `CartTotalsTest`."""
        name = _TEST_AFFIXES.sub("", self._view.path.rpartition("/")[2].removesuffix(".java"))
        for shorter in reversed(list(accumulate(_HUMP.findall(name)))):
            if source := self._view.source_near(shorter):
                return shorter, searchable(source)
        return name, ""

    @cached_property
    def _text(self) -> str:
        """Of that class and of this file, without the tests' own names."""
        source, names = (
            self._view.file.source,
            [case.method.name_node for case in self._suite.cases],
        )
        starts = [0, *(name.end_byte for name in names)]
        ends = [*(name.start_byte for name in names), len(source)]
        return self.tested[1] + searchable(
            b"".join(source[a:b] for a, b in zip(starts, ends, strict=True))
        )

    @cached_property
    def _lowered(self) -> str:
        return self._text.lower()

    def _exists(self, name: str) -> bool:
        return self._spells(f"{name}(")

    def _from_lead(self, case: Case) -> Iterator[Guess]:
        """`testGetIdleCount`, `recordMiss_raisesCount`"""
        name = case.method.name
        if name.islower() and name.count("_") > 2:  # underscores part words
            name = camel_case(case.method.words)
        prefix = _PREFIX.match(name)
        segment = name[prefix.end() if prefix else 0 :].partition("_")[0]
        leads = list(accumulate(_HUMP.findall(segment[:1].lower() + segment[1:])[:_MOST_WORDS]))
        named, is_called = "", False
        for lead in leads:
            if f"{lead}(" in case.code or f"::{lead}" in case.code:
                named, is_called = "", True
            elif lead not in case.code and not self._spells(lead):
                break
            elif self._exists(lead):
                named = lead
        if named and not _is_borne_out(case, named):
            called = [each for each in sorted(case.called) if _may_stand_in(case, named, each)]
            if len(called) <= _MOST_STAND_INS:
                yield from (Guess(named, each) for each in called)
            if _is_wholly_absent(case, named):
                for each in sorted(case.called - spelt("known-call", "implicit-call")):
                    if _is_unrelated(case, named, each):
                        yield Guess(named, each, is_loose=True)
        elif not named and not is_called and len(leads) > 1:
            yield from self._from_unseen(case, leads)

    def _from_unseen(self, case: Case, leads: list[str]) -> Iterator[Guess]:
        """The named method may be inherited, or belong to another class."""
        if f".{leads[0]}" not in case.code and f"{leads[1][len(leads[0]) :]}(" not in case.code:
            return
        lead = stems_of(leads[-1])
        for called in sorted(case.called):
            own = stems_of(called)
            changes = [pair for pair in zip(lead, own, strict=False) if pair[0] != pair[1]]
            if len(changes) == 1 and 1 < len(own) <= len(leads):
                named, (word, other) = leads[len(own) - 1], changes[0]
                if (
                    word not in case.lowered
                    and (len(own) > 2 or self._are_alternatives(case, word, other))
                    and _may_stand_in(case, named, called)
                ):
                    yield Guess(named, called)

    def _from_phrase(self, case: Case) -> Iterator[Guess]:
        """`shouldStoreMarginLeft` calls `marginTop`."""
        words, stems, code = ("", *case.method.words, ""), case.stems, case.lowered
        fillers = spelt("filler", "negation", "opens-clause", "opens-phrase", "link")
        for at, (before, word, after) in enumerate(zip(words, words[1:], words[2:], strict=False)):
            if word in fillers or stems[at] in code or word in code:
                continue
            is_in_a_name = (before and before in code and self._has(f"{before}{word}(")) or (
                after and after in code and self._has(word + after)
            )
            is_last = not after or after in spelt("opens-clause")
            is_in_a_name = is_in_a_name or (is_last and self._has(f"get{word}("))
            if is_in_a_name and spelt("negation", "lacking").isdisjoint(
                words[max(at - 1, 0) : at + 1]
            ):
                for called in sorted(case.called - spelt("implicit-call")):
                    for index in _alignments(stems, at, stems_of(called)):
                        if self._is_swapped(case, word, called, index):
                            yield Guess(replace_word(called, index, word), called)

    def _is_swapped(self, case: Case, word: str, called: str, index: int) -> bool:
        named, other = replace_word(called, index, word), split_words(called)[index]
        if not self._exists(named):
            return False
        words = stems_of(named)
        at = find(case.stems, words)
        is_whole = at >= 0 and (len(words) > 2 or case.stems[at - 1] in ("when", "should"))
        is_whole &= not (index == 0 and verb(word))
        # `testFeeTotal` for `getFeeTotal`
        is_whole |= len(words) > 2 and tuple(map(stem, case.name.subject)) == words[1:]
        return (
            (is_whole or self._are_alternatives(case, stem(word), stem(other)))
            and not _are_alike(word, other)
            and word not in case.reach.lower()
        )

    def _are_alternatives(self, case: Case, word: str, other: str) -> bool:
        """They are known to be, or another test's name differs in just that word."""
        swapped = tuple(other if each == word else each for each in case.stems)
        return are_rivals(word, other) or swapped in self._suite.names


def _is_borne_out(case: Case, named: str) -> bool:
    """Whether a call explains the name as well as the named method would."""
    words = stems_of(named)
    after = set(case.stems[find(case.stems, words) + len(words) :][:1]) - stemmed("filler")
    return (
        named in spelt("implicit-call")
        or any(
            (len(words) > 1 and set(words) <= set(own))  # `testCopyFile` calls `copyFileToFolder`
            or (own[:1] == words[:1] and after.intersection(own))  # `testCreateMessageProducer`
            for own in map(stems_of, case.called)
        )
    )


def _is_wholly_absent(case: Case, named: str) -> bool:
    """The method is the name's whole subject, and a short test has no trace of it."""
    words = stems_of(named)
    return (
        case.code.count(";") <= _FEW_STATEMENTS
        and not any(word in case.lowered for word in words[1:] or words)
        and _ends_subject(case, words)
        and not case.opaque_calls
    )


def _is_unrelated(case: Case, named: str, called: str) -> bool:
    """What sets the call apart is not in the test's name, not even in other words."""
    lacks, has = differing_words(split_words(named), split_words(called))
    return not any(
        stem(other) in case.stems or any(_are_alike(word, other) for word in lacks) for other in has
    )


def _may_stand_in(case: Case, named: str, called: str) -> bool:
    one, other = stems_of(named), stems_of(called)
    if not other or other[0] in ("assert", "verify") or called in spelt("known-call"):
        return False
    if one[0] != other[0] and case.opaque_calls:
        return False  # an inherited helper may act, as over HTTP, and the call only look
    if len(one) == 1:
        return len(other) == 1 and _is_other_verb(case, named, called)
    lacks, has = differing_words(one, other)
    said = stems_of(case.method.name.removeprefix("test_").partition("_")[0])
    is_same_sort = one[0] == other[0] or _ACCESSORS.isdisjoint((one[0], other[0]))
    if not is_same_sort or one[-1] in stemmed("opens-phrase") or not set(has).isdisjoint(said):
        return False
    if len(lacks) == len(has) == 1:
        at = one.index(lacks[0])
        is_telling = (
            len(one) > 2 or at == 0 or (one[0] not in _ACCESSORS and are_rivals(*lacks, *has))
        )
        return (
            set(one) & set(other) != {"to"}
            and not _are_alike(split_words(named)[at], split_words(called)[at])
            and (is_telling or _ends_subject(case, one))
            and not (
                case.method.words[0] == "should" and len(one) == 2 and lacks[0] in case.lowered
            )
        )
    # `testAllocateDirect` calls `allocate`
    return (
        bool(lacks)
        and not has
        and (one[0] == other[0] or (len(other) > 1 and one[1:] == other))
        and case.method.words[0] != "should"
        and not _ACCESSORS.issuperset(other)
        and not (lacks[-1] == one[-1] and any(word in case.lowered for word in lacks))
    )


def _is_other_verb(case: Case, named: str, called: str) -> bool:
    """`testPop` calls `peek`."""
    one, other = stem(named), stem(called)
    if one in case.lowered or other in case.stems or named in spelt("failure"):
        return False
    is_plain = case.code.count(";") <= _FEW_STATEMENTS and verb(called) and named != "create"
    has_own_test = is_plain and other in case.suite.leading_stems
    # `testRemoveItem` only adds.
    has_object = is_plain and are_opposite(one, other) and case.stems[-2:-1] == (one,)
    return (
        bool(are_rivals(one, other) or has_own_test)
        and not _are_alike(named, called)
        and (has_object or _ends_subject(case, (one,)))
    )


def _ends_subject(case: Case, named: Words) -> bool:
    words, end = case.method.words, find(case.stems, named) + len(named)
    return (
        end >= len(words)
        or case.name.subject[-1:] == words[end - 1 : end]
        or words[end] in spelt("opens-clause", "opens-phrase")
        or words[end].isdigit()
        or (words[end].endswith("s") and bool(verb(words[end][:-1])) and end == len(named))
    )


def _are_alike(word: str, other: str) -> bool:
    """`remove` and `delete`, or `node` and `datanode`. The words are as they are spelt."""
    first, second = stem(word), stem(other)
    if are_rivals(first, second) or second in (f"in{first}", f"de{first}"):
        return False
    one, two = verb(word), verb(other)
    return (
        are_synonyms(first, second)
        or (len(word) > 3 and first in second)
        or bool(one and two and one.effects[0] == two.effects[0] in spelt("loose-effect"))
    )


def _alignments(stems: Words, at: int, called: Words) -> Iterator[int]:
    """The words of the call that the name's word at a place may stand for."""
    for index, word in enumerate(called):
        start = at - index
        skip = 1 if called[0] in (*_ACCESSORS, "to") and index else 0
        if (
            word not in stems
            and len(called) > 1
            and start + skip >= 0
            and stems[start + skip : at] == called[skip:index]
            and stems[at + 1 : start + len(called)] == called[index + 1 :]
        ):
            yield index
