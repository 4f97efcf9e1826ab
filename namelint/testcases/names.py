"""A test's name as subject, conditions and outcome, whichever style it is written in."""

from itertools import accumulate, pairwise
from typing import NamedTuple

from namelint.java.words import Words, split_words
from namelint.meaning.words import verb
from namelint.testcases.vocabulary import exception_supertypes, has, spelt

_MOST_SEGMENTS = 4  # with more, underscores part words and not clauses
_LEADS = ("outcome-verb", "copula")
_QUIET = (("does", "not", "throw"), ("does", "not", "fail"))
SUBJECT, CONDITION, OUTCOME = "subject", "condition", "outcome"


class Clause(NamedTuple):
    part: str
    start: int  # among the name's words
    words: Words

    @property
    def end(self) -> int:
        return self.start + len(self.words)

    def __str__(self) -> str:
        return " ".join(self.words)


class Name(NamedTuple):
    clauses: tuple[Clause, ...]  # in the order of the name
    # `shouldReturnNull` can only be an outcome. `testStoreReturnsNull` may describe a mock.
    is_plain: bool = False

    def clause_at(self, at: int) -> Clause:
        return next(clause for clause in self.clauses if at < clause.end)


def telling_words(words: Words) -> Words:
    """Without a `test` at either end."""
    words = words[words[:1] == ("test",) :]
    return words[:-1] if words[-1:] == ("test",) else words


def read_name(identifier: str) -> Name:
    words = telling_words(split_words(identifier))
    starts = _segment_starts(identifier, len(words))
    begin, is_plain = _outcome_start(words, starts)
    if begin is None and len(starts) > 2 and words[max(starts)] not in spelt("opens-clause"):
        begin = max(starts)
    if begin is None:
        begin = _bare_outcome_start(words, starts)
    if begin is None:
        begin = end = len(words)
    else:
        end = _outcome_end(words, starts, begin)
    is_plain |= 0 < begin < end and (
        begin in starts or not spelt("opens-clause").isdisjoint(words[end : end + 1])
    )
    clauses = _conditions(words, starts, 0, begin)
    if clauses and words[0] not in spelt("opens-clause"):
        clauses[0] = clauses[0]._replace(part=SUBJECT)
    if begin < end:
        clauses.append(Clause(OUTCOME, begin, words[begin:end]))
    return Name((*clauses, *_conditions(words, starts, end, len(words))), is_plain)


def _segment_starts(identifier: str, size: int) -> set[int]:
    """The telling words that an underscore sets off as the start of a clause."""
    segments = [words for part in identifier.split("_") if (words := split_words(part))]
    has_bare_link = any(
        len(each) == 1 and each[0] in spelt("negation", "copula") for each in segments
    )
    if len(segments) > _MOST_SEGMENTS or has_bare_link or (segments[2:] and identifier.islower()):
        return {0}
    first = -1 if segments and segments[0][0] == "test" else 0
    return {0, *(at for at in accumulate(map(len, segments), initial=first) if 0 < at < size)}


def _outcome_start(words: Words, starts: set[int]) -> tuple[int | None, bool]:
    """Its place, and whether it can be nothing else."""
    openers, clause_openers = spelt("opens-outcome"), spelt("opens-clause")
    verbs = spelt("opens-outcome", "outcome-verb")
    likely: int | None = None
    is_in_condition, last_start = False, max(starts)
    for at in sorted(starts - {0}):  # `shouldRetry_timeout_returnsTrue` tests `shouldRetry`
        if words[0] == "should" and words[at] in ("returns", "should", "then", "throws"):
            return at, True
    if "when" in words and "then" in words[words.index("when") :]:
        return words.index("then", words.index("when")), True  # `matchesWhenEmptyThenFalse`
    for at, word in enumerate(words):
        if at in starts:
            is_in_condition = False
        elif word in verbs and words[at - 1] in spelt("opens-clause", "companion"):
            continue  # a noun: `withMustNot`, `withoutThrown`
        if word in openers:
            is_sequence = word == "then" and clause_openers.isdisjoint(words[:at])  # `putThenGet`
            if at in starts or not is_sequence:
                return at, True
        elif at in starts and _leads_outcome(words, at, last_start):
            return at, True
        elif word == "is" and not at and has(words[2:4], "opens-clause"):
            likely = at  # `isDirtyAfterSave`
        elif word in clause_openers:
            is_in_condition = True
        elif is_in_condition:
            if (
                not likely
                and _is_verdict(words[at:])
                and words[at - 1] not in spelt("link", "negation")
            ):
                likely = at
        elif at and _is_likelier(words[at:], None if likely is None else words[likely]):
            is_denied = at not in starts and words[at - 1] in ("not", "no", "never")
            likely = at - is_denied if at >= last_start or len(starts) == 2 else None
    return likely, False


def _leads_outcome(words: Words, at: int, last_start: int) -> bool:
    """Of a word that starts a segment: `returnsNull`, `doesNotSend`, `hasNoOwner`, `sendsMail`."""
    word, following = words[at], "".join(words[at + 1 : at + 2])
    if word in spelt("outcome-verb") and (at or (not last_start and word.endswith("s"))):
        return True
    if at != last_start or not following:
        return False
    return (
        word in spelt("opens-denial")
        or (word, following) == ("is", "not")
        or (word == "has" and following in spelt("determiner"))
        or (_is_third_person(word) and following not in spelt("copula", "after-noun"))
    )


def _is_verdict(words: Words) -> bool:
    """Of what follows a condition: `testPopWhenEmptyThrows`, unless it describes a stub."""
    is_judged = len(words) == 2 and words[0] in ("is", "are") and words[1] in spelt("judged")
    return is_judged or words[0] in spelt("verdict") or words[:3] in _QUIET


def _bare_outcome_start(words: Words, starts: set[int]) -> int | None:
    """No verb leads it: `testGetNoteNotNull`, `testPayTwiceNPE`."""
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


def _is_third_person(word: str) -> bool:
    return word.endswith("s") and not verb(word) and bool(verb(word[:-1]) or verb(word[:-2]))


def _is_likelier(words: Words, earlier: str | None) -> bool:
    """To start the outcome. In `levelIsNoneReturnsFalse`, the first verb is part of a condition."""
    if earlier is not None:
        is_weak = earlier in ("is", "are", "has", "contains", "equals", "matches")
        return is_weak and words[0] in ("returns", "throws")
    # `frostRaisesNoAlarm`
    has_object = words[1:] == ("nothing",) or (len(words) > 2 and words[1] in spelt("determiner"))
    if has_object and words[0] not in spelt("opens-phrase"):
        return bool(verb(words[0])) or _is_third_person(words[0]) or has(words[:1], *_LEADS)
    return words[0] in spelt(*_LEADS)


def _outcome_end(words: Words, starts: set[int], begin: int) -> int:
    openers, links = spelt("opens-clause", "opens-phrase"), spelt("link", "negation")
    for at in range(begin + 1, len(words)):
        is_particle = at == len(words) - 1  # `isSwitchedOn`
        ends = at in starts or (words[at] in openers and not is_particle)
        if ends and (words[at] in ("when", "if") or not links.issuperset(words[begin:at])):
            return at
    return len(words)


def _conditions(words: Words, starts: set[int], begin: int, end: int) -> list[Clause]:
    openers = spelt("opens-clause", "opens-phrase", "joins")
    cuts = [at for at in range(begin, end) if at == begin or at in starts or words[at] in openers]
    return [Clause(CONDITION, one, words[one:other]) for one, other in pairwise([*cuts, end])]


def stance(clause: Words, at: int) -> bool | None:
    """Whether the clause affirms the word at a place. None if a negation's reach is unclear."""
    negations, links = spelt("negation"), spelt("link")
    denials = [before for before in range(at) if clause[before] in negations]
    if not denials:
        return True
    if len(denials) == 1 and links.issuperset(clause[denials[0] + 1 : at]):
        return False
    return None
