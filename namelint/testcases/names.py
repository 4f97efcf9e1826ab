"""A test's name as subject, conditions and outcome, whichever style it is written in."""

from typing import NamedTuple

from namelint.java.words import Words, split_words
from namelint.testcases.vocabulary import exception_supertypes, find, spelt

_MOST_SEGMENTS = 4  # with more, underscores part words and not clauses


class Name(NamedTuple):
    subject: Words  # what leads the name: `findById` in `findById_unknownId_returnsNull`
    conditions: tuple[Words, ...]
    outcome: Words
    # `shouldReturnNull` can only be an outcome. `testStoreReturnsNull` may describe a mock.
    is_plain: bool = False


def read_name(identifier: str) -> Name:
    segments = _segments(identifier)
    words = tuple(word for segment in segments for word in segment)
    starts, at = set(), 0
    for segment in segments:
        starts.add(at)
        at += len(segment)
    begin, is_plain = _outcome_start(words, starts)
    if begin is None and len(segments) > 2 and segments[-1][0] not in spelt("opens-clause"):
        begin = len(words) - len(segments[-1])
    if begin is None:
        begin = _bare_outcome_start(words, starts)
    if begin is None:
        begin = end = len(words)
    else:
        end = _outcome_end(words, starts, begin)
    before = _clauses(words, starts, 0, begin)
    subject = before.pop(0) if before and before[0][0] not in spelt("opens-clause") else ()
    conditions = (*before, *_clauses(words, starts, end, len(words)))
    outcome = words[begin:end]
    if (at := find(outcome, ("no", "exception"))) > 0 and outcome[at - 1] in spelt("throwing"):
        outcome = (*outcome[: at - 1], "not", "throw")  # `throwsNoException`
    return Name(subject, conditions, outcome, is_plain)


def _segments(identifier: str) -> list[Words]:
    segments = [words for part in identifier.split("_") if (words := split_words(part))]
    has_bare_link = any(
        len(each) == 1 and each[0] in spelt("negation", "copula") for each in segments
    )
    if len(segments) > _MOST_SEGMENTS or has_bare_link or (segments[2:] and identifier.islower()):
        segments = [split_words(identifier)]
    if segments and segments[0][0] == "test":
        segments[0] = segments[0][1:]
    if segments and segments[-1][-1:] == ("test",):
        segments[-1] = segments[-1][:-1]
    return [segment for segment in segments if segment]


def _outcome_start(words: Words, starts: set[int]) -> tuple[int | None, bool]:
    openers, verbs = spelt("opens-outcome"), spelt("outcome-verb")
    clause_openers = spelt("opens-clause")
    likely, is_in_condition, last_start = None, False, max(starts, default=0)
    for at in sorted(starts - {0}):  # `shouldRetry_timeout_returnsTrue` tests `shouldRetry`
        if words[0] == "should" and words[at] in ("returns", "should", "then", "throws"):
            return at, True
    for at, word in enumerate(words):
        if at in starts:
            is_in_condition = False
        is_noun = at not in starts and words[at - 1] in spelt("opens-clause", "companion")
        if is_noun and (word in openers or word in verbs):  # `withMustNot`, `withoutThrown`
            continue
        if word in openers:
            is_sequence = word == "then" and clause_openers.isdisjoint(words[:at])  # `putThenGet`
            if at in starts or not is_sequence:
                return at, True
        elif word in verbs and at in starts and (at or (not last_start and word.endswith("s"))):
            return at, True
        elif word in clause_openers:
            is_in_condition = True
        elif (
            at
            and not is_in_condition
            and _is_likelier(word, None if likely is None else words[likely])
        ):
            is_denied = at not in starts and words[at - 1] in ("not", "no", "never")
            likely = at - is_denied if at >= last_start or len(starts) == 2 else None
    return likely, False


def _bare_outcome_start(words: Words, starts: set[int]) -> int | None:
    """No verb leads it: `testGetNoteNotNull`, `pay_neverNotifies`, `testPayTwiceNPE`."""
    if (last := max(starts, default=0)) and words[last] == "never":
        return last
    if not spelt("opens-clause", "opens-phrase", "joins").isdisjoint(words):
        return None  # it may be part of a condition
    if words[-2:] == ("not", "null") and words.count("null") == 1:
        return len(words) - 2 or None
    if words[-1:] == ("exception",) and spelt("negation").isdisjoint(words):
        known = map(split_words, exception_supertypes())
        size = max((len(each) for each in known if words[-len(each) :] == each), default=0)
        if 1 < size < len(words):
            return len(words) - size
    return None


def _is_likelier(word: str, earlier: str | None) -> bool:
    """To start the outcome. In `levelIsNoneReturnsFalse`, the first verb is part of a condition."""
    if earlier is None:
        return word in spelt("outcome-verb", "copula")
    return earlier in ("is", "are", "has") and word in ("returns", "throws")


def _outcome_end(words: Words, starts: set[int], begin: int) -> int:
    openers, links = spelt("opens-clause", "opens-phrase"), spelt("link", "negation")
    for at in range(begin + 1, len(words)):
        ends = at in starts or words[at] in openers
        if ends and not links.issuperset(words[begin:at]):
            return at
    return len(words)


def _clauses(words: Words, starts: set[int], begin: int, end: int) -> list[Words]:
    openers = spelt("opens-clause", "opens-phrase", "joins")
    cuts = [at for at in range(begin, end) if at == begin or at in starts or words[at] in openers]
    return [words[one:other] for one, other in zip(cuts, [*cuts[1:], end], strict=False)]


def stance(clause: Words, at: int) -> bool | None:
    """Whether the clause affirms the word at a place. None if a negation's reach is unclear."""
    negations, links = spelt("negation"), spelt("link")
    denials = [before for before in range(at) if clause[before] in negations]
    if not denials:
        return True
    if len(denials) == 1 and links.issuperset(clause[denials[0] + 1 : at]):
        return False
    return None
