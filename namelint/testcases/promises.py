"""The results that a test's name promises, as rows of `promises.tsv`."""

from namelint.java.words import Words, camel_case
from namelint.testcases.cases import Case
from namelint.testcases.code import without_results
from namelint.testcases.names import OUTCOME, Clause, stance
from namelint.testcases.vocabulary import (
    Promise,
    exception_abbreviations,
    has,
    promises,
    signs,
    spelt,
    statuses,
    stemmed,
)


def promises_of(case: Case) -> dict[Promise, int]:
    """Each with the place of the word that makes it."""
    made: dict[Promise, int] = {}
    if not promises().keys().isdisjoint(case.words):
        for at, word in enumerate(case.words):
            if word in promises() and (promise := _promise_at(case, at)):
                made.setdefault(promise, at)
    return made


def _promise_at(case: Case, at: int) -> Promise | None:
    clause, promise = case.name.clause_at(at), promises()[case.words[at]]
    after = case.words[at + 1 : clause.end]
    if promise.name == "throws":
        is_affirmed = _stance_on_throwing(case, clause, at)
    else:
        is_said = _is_main_word(case, clause, at)
        is_affirmed = stance(clause.words, at - clause.start) if is_said else None
    if is_affirmed is None or _is_qualified(case, clause, at, promise):
        return None
    if is_affirmed:
        return promise
    return None if has(after, "repeating") else promises().get(promise.denied)


def _stance_on_throwing(case: Case, clause: Clause, at: int) -> bool | None:
    """False for `noExceptionIsThrown` and `throwsNoException`. None if it promises neither."""
    before, after = case.words[clause.start : at], case.words[at + 1 : clause.end]
    if clause.part != OUTCOME or has(before, "throwing") or not statuses().keys().isdisjoint(after):
        return None
    near = [each for each in before if each not in spelt("link", "causing")][-1:]
    if not has(near, "negation", "skipping") and after[:1] != ("no",):
        return None if has(case.words[max(at - 4, 0) : at], "contrast") else True
    # `doesNotThrowNullPointerException` allows another, and a stub may be what must not throw.
    details = set(after) - spelt("link", "negation") - {"exception", "thrown"}
    is_narrow = details or case.words[at] in exception_abbreviations() or "throw " in case.code
    return None if is_narrow else False


def _is_qualified(case: Case, clause: Clause, at: int, promise: Promise) -> bool:
    """Whether other words of the name take the promise back, or say more."""
    before, after = case.words[clause.start : at], case.words[at + 1 : clause.end]
    return (
        after[:1] == ("or",)
        or "only" in case.words[max(at - 1, 0) : at + 2]
        or (promise.name == "success" and has(case.words, "demanding"))  # `namesMustBeValid`
        or (
            promise.name == "added" and ("empty" in after or has(after, "negation"))
        )  # `createsEmptySet`
        or (promise.name == "result" and not _is_plain_result(case, before, after))
        or (case.words[at] == "equals" and not has(before, "opens-outcome"))
    )


def _is_plain_result(case: Case, before: Words, after: Words) -> bool:
    """Not so if what is returned says more, or is shown by an exception: `returnsImmutableList`."""
    is_said = case.name.is_plain and bool(after) and not has(before, "negation", "demanding")
    says_more = has(after, "negation", "shown-by-throwing") or any(
        word in promises() or word.isdigit() for word in after
    )
    return is_said and not says_more


def _is_main_word(case: Case, clause: Clause, at: int) -> bool:
    """Whether the word is what the outcome says, and no part of something else."""
    word, before = case.words[at], case.words[clause.start : at]
    is_first, is_last = spelt("link", "negation").issuperset(before), at == clause.end - 1
    is_predicate = has(before[-1:], "link", "negation")
    if word not in spelt("value"):
        ends = is_last and (is_predicate or word == "nothing" or word in spelt("verdict"))
        return clause.part == OUTCOME and (ends or (is_first and (is_last or word != "valid")))
    sign = signs().get(case.stems[at])
    is_stated = case.name.is_plain or (clause.part != OUTCOME and is_first)
    if not is_stated and sign and sign.search(without_results(case.code)):
        return False  # `supplierReturnsNull` and `limitIsZero` describe what is given
    if clause.part != OUTCOME:  # `testNullWhenMissing`, `testIsOpenFalseAfterClose`
        is_lead = is_last and not clause.start and (is_first or word in ("true", "false"))
        is_lead &= all(each.part != OUTCOME for each in case.name.clauses)
        return is_lead and has(case.words[at + 1 : at + 2], "opens-clause", "companion")
    if not case.name.is_plain and case.method.name.count("_") == 1 and word == "null":
        return False  # `compareTo_firstIsNull`
    if not before:  # `find_unknownId_null`
        return word in ("true", "false")
    if not is_last:  # not so in `returnsNullWritable`
        is_counted = word == "zero" or case.stems[at + 1] in stemmed("container")
        return is_first and is_counted and word != "null"
    return is_first or is_predicate or before[0] in spelt("having", "keeping")


def names_a_call(case: Case, at: int) -> bool:
    """`all_isEmpty` and `testGetOrThrow` may only say what is called, whatever it gives."""
    clause, name = case.name.clause_at(at), case.method.name
    if clause.words[0] in (*spelt("opens-outcome"), "returns") or clause.words[1:2] == ("not",):
        return False
    is_bare = clause.part != OUTCOME or case.method.words[0] == "test"
    is_bare |= len(case.name.clauses) < 3 and "_" in name
    is_in_pair = at > 0 and f".{camel_case(case.words[at - 1 : at + 1])}" in case.code
    return (is_bare and is_in_pair) or f".{case.words[at]}(" in case.code
