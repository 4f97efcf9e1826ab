"""Clauses that the body sets up or checks the other way round.

`whenCachingIsDisabled` calls `setCaching(true)`, and `sendsNoMail` verifies that it is sent.
"""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from namelint.features import Features
from namelint.java.words import Words, camel_case
from namelint.testcases.cases import Case
from namelint.testcases.code import is_negative, root_of
from namelint.testcases.facts import Fact, checked_facts, set_facts
from namelint.testcases.mismatch import Mismatch, wrong_check, wrong_set_up
from namelint.testcases.names import CONDITION, OUTCOME, SUBJECT, Clause
from namelint.testcases.outcomes import check_features
from namelint.testcases.vocabulary import contraries, has, participles, spelt, stemmed

_DENIALS = ("negation", "lacking", "off", "skipping")
_MUTE = (*_DENIALS, "on", "link", "opens-clause", "opens-phrase", "joins", "adverb")
_MARKS = (*_DENIALS, "on", "opens-outcome", "opens-clause", "copula")
_SMALL = (*_DENIALS, "on", "link", "opens-clause", "opens-phrase", "joins")
_NAMES_A_THING = frozenset({"null", "object", "empty", "filled", "zero", "number", "literal"})
_MOST_CHECKS = 5
_MOST_WORDS = 7


class _Match(NamedTuple):
    fact: Fact
    places: list[int]  # of the clause's words that its label has, or has the opposite of
    unsaid: int  # how many more words its label has
    agrees: bool
    is_by_opposite: bool


def contrary_clauses(case: Case) -> Iterator[Mismatch]:
    has_clauses = "_" in case.method.name or "".join(case.words[:1]).endswith("s")
    if not has_clauses and not has(case.words, *_MARKS):
        return
    acting, checking = case.statements
    for clause in map(partial(_with_subject, case), case.name.clauses):
        stems = _plain_stems(case, clause)
        said = [root_of(word) for word in stems if word not in stemmed(*_MUTE)] or _states_in(stems)
        if not said or len(stems) > _MOST_WORDS or (denials := _denials(stems)) > 1:
            continue
        if clause.part == OUTCOME:
            if len(checking) <= _MOST_CHECKS and _may_disagree(said, denials == 1, checking):
                yield from _mismatch(case, clause, list(checked_facts(case)))
            continue
        if clause.words[0] in ("to", "on", "before") or (
            clause.part == SUBJECT and all(word in "".join(checking) for word in said)
        ):
            continue  # `testWrapEnabled` may try a property both ways
        is_stated = denials or has(clause.words[1:], "on") or _may_switch(case, clause)
        if is_stated and _may_disagree(said, denials == 1, acting if acting[1:] else checking):
            yield from _mismatch(case, clause, list(set_facts(case)))


def _with_subject(case: Case, clause: Clause) -> Clause:
    """`verboseIsOn` says nothing without its first word."""
    is_state = clause.words[-1] in spelt("state") and spelt("link", "negation").issuperset(
        clause.words[:-1]
    )
    if (
        clause.part == OUTCOME
        and is_state
        and clause.start
        and case.find(case.stems[clause.start - 1]) >= 0
    ):
        return Clause(OUTCOME, clause.start - 1, case.words[clause.start - 1 : clause.end])
    return clause


def is_spelt_call(case: Case, clause: Clause) -> bool:
    """`testSetCacheEnabled`, `all_isEmpty` and `set_contains_absent` say only what is called."""
    name, words = case.method.name, clause.words
    if clause.part != OUTCOME:
        return f"{camel_case(words)}(" in case.code
    leads = (camel_case(case.words[clause.start :][:size]) for size in range(1, _MOST_WORDS))
    if not (lead := next((each for each in leads if f".{each}(" in case.code), "")):
        return False
    is_sentence = clause.start > 0 and "_" not in name and (clause.start > 1 or case.name.is_plain)
    is_bare = not clause.start or name.count("_") == 1 or (name[:4] == "test" and not is_sentence)
    return is_bare or (f"{lead}_" in name and not name.islower())


def _plain_stems(case: Case, clause: Clause) -> Words:
    """With `send` for `sent`, unless the body has the latter."""
    stems = case.stems[clause.start : clause.end]
    if participles().keys().isdisjoint(stems):
        return stems
    return tuple(word if word in case.lowered else participles().get(word, word) for word in stems)


def _may_switch(case: Case, clause: Clause) -> bool:
    """Whether a plain condition could be denied: by a flag, or by the opposite act."""
    code = case.code
    has_flag = "false)" in code or "true)" in code or "= false" in code or "= true" in code
    return clause.part == CONDITION and (has_flag or clause.words[-1].endswith("ed"))


def _states_in(stems: Words) -> list[str]:
    return [word for word in stems[1:] if word in stemmed("state")]


def _denials(stems: Words) -> int:
    return sum(word in stemmed(*_DENIALS) for word in stems)


def _may_disagree(said: list[str], is_denied: bool, statements: list[str]) -> bool:
    """A cheap test of the text: the last statement that says most of the words has another sign."""
    code = "".join(statements)
    present = [word for word in said if word in code]
    flipped = [
        other for word in said if word not in code for other in contraries(word) if other in code
    ]
    if said[0] in stemmed("state"):
        return bool(present or flipped)
    if not present and not flipped:
        return False
    words = present + flipped
    best = max(reversed(statements), key=lambda each: sum(map(each.__contains__, words)))
    is_flipped = any(word in best for word in flipped)
    return (is_negative(best) != is_flipped) != is_denied


def _match(stems: Words, fact: Fact) -> _Match | None:
    label = [word for word in fact.label if word not in stemmed(*_MUTE)]
    if (
        not label
        and (states := _states_in(stems))
        and not stemmed("on", "off").isdisjoint(fact.label)
    ):
        label = states[-1:]  # `isEnabled()`, for `shouldBeOff`
    label = label or list(fact.holder[-1:])
    places = [stems.index(word) for word in label if word in stems]
    opposed = [
        at
        for at, word in enumerate(stems)
        if word not in (*label, *stemmed(*_MUTE))
        and any(other in label and other not in stems for other in contraries(word))
    ][:1]
    if not places and not opposed:
        return None
    flips = _denials(stems) + _denials(fact.label) + len(opposed)
    unsaid = len(label) - len(places + opposed)
    return _Match(fact, opposed + places, unsaid, (flips % 2 == 0) == fact.holds, bool(opposed))


def _is_claimed(case: Case, clause: Clause, match: _Match) -> bool:
    """Whether the clause says that this is so or not, and does not merely mention it."""
    words, last, stems = clause.words, max(match.places), _plain_stems(case, clause)
    is_last = spelt(*_SMALL).issuperset(words[last + 1 :])
    denial = next((at for at, word in enumerate(stems) if word in stemmed(*_DENIALS)), None)
    if denial is not None and denial > last and not is_last:
        return False  # `shouldMatchNullText`
    if is_spelt_call(case, clause) or (clause.start and case.words[clause.start - 1] == "not"):
        return False
    if not match.fact.check:
        return not match.unsaid and _is_set(words, match, is_absent=denial is not None and is_last)
    if match.fact.form in _NAMES_A_THING:
        return _is_had(words, match, is_denied=denial is not None)
    of_object = spelt("lacking", "off") if match.fact.form == "call" else spelt("lacking")
    if (denial is not None and words[denial] in of_object) or has(words, "repeating"):
        return False  # `matchesNull`, `savesItDisabled`, `doesNotSendTwice`
    is_first = spelt(*_SMALL).issuperset(words[: min(match.places)])
    if match.fact.form == "mock":  # `shouldNotAudit`
        return is_first and not has(words[min(match.places) :], "copula")
    is_passive = is_last and words[last - 1] in spelt("link", "negation")
    is_all_said = len(match.places) >= len(set(stems) - stemmed(*_MUTE) - {*match.fact.holder})
    return (is_first or is_passive) and (is_all_said or not match.unsaid)


def _is_set(words: Words, match: _Match, is_absent: bool) -> bool:
    if match.fact.form != "action":
        return match.fact.form.startswith("flag") or is_absent
    if not stemmed("on", "off").isdisjoint(match.fact.label):  # `enableGiftWrap()`
        return has(words[1:], "on", "off")
    return match.is_by_opposite and words[match.places[0]].endswith("ed")  # `whenUnlocked`


def _is_had(words: Words, match: _Match, is_denied: bool) -> bool:
    """`hasAnOwner`, `createsNoNodes`, `noFailureIsCounted`"""
    before, after = words[: min(match.places)], words[max(match.places) + 1 :]
    is_led = spelt(*_SMALL, "having", "keeping").issuperset(before)
    is_led |= before[1:] == ("no",) and not match.unsaid
    is_ended = spelt(*_SMALL).issuperset(after) or (len(after) == 2 and after[0] in ("is", "are"))
    is_denied &= match.fact.form != "literal" or "not" not in before  # `doesNotTrim` gives text
    is_counted = is_denied or has(set(words) - {"return", "returns"}, "having")
    return is_led and is_ended and is_counted and not match.is_by_opposite


def _mismatch(case: Case, clause: Clause, facts: list[Fact]) -> Iterator[Mismatch]:
    stems = _plain_stems(case, clause)
    matches = [match for fact in facts if (match := _match(stems, fact))]
    most = max((len(match.places) for match in matches), default=0)
    best = [match for match in matches if len(match.places) == most]
    if not best or any(match.agrees for match in best) or not _is_claimed(case, clause, best[-1]):
        return
    fact, places, unsaid, _, is_by_opposite = best[-1]
    said, at = set(stems) - stemmed(*_MUTE), clause.start + places[0]
    features: Features = {
        f"form: {fact.form}": 1,
        "fact_holds": fact.holds,
        "shared": len(places),
        "label_unsaid": unsaid,
        "clause_unmatched": len(said - {stems[place] for place in places} - {*fact.holder}),
        "holder_said": not said.isdisjoint(fact.holder),
        "is_by_opposite": is_by_opposite,
        "denials": _denials(stems),
        "label_denials": _denials(fact.label),
        "says_state": not stemmed("on", "off").isdisjoint(stems),
        "says_skipping": not stemmed("skipping").isdisjoint(stems),
        "says_change": not stemmed("changing").isdisjoint(stems),
        "has_copula": not spelt("copula").isdisjoint(clause.words),
        "loosely_agreeing": sum(match.agrees for match in matches),
        "said_twice": case.stems.count(case.stems[at]) > 1,
    }
    if fact.check:
        features |= check_features(case, [match.fact.check for match in best if match.fact.check])
        yield wrong_check(case, "property", at, features, fact.check)
    else:
        yield wrong_set_up(case, "setting", at, features, fact.node)
