"""Tests whose checks rule out the result in their name: `returnsNull` expects an exception."""

import re
from collections.abc import Iterator
from itertools import dropwhile

from namelint.features import Features
from namelint.java.syntax import text
from namelint.java.words import first_word
from namelint.testcases.cases import Case
from namelint.testcases.checks import THROW, Check, checks_of, is_all_seen, origin
from namelint.testcases.code import stems_in
from namelint.testcases.expressions import called_name
from namelint.testcases.mismatch import Mismatch, wrong_check
from namelint.testcases.promises import names_a_call, promises_of
from namelint.testcases.vocabulary import (
    Promise,
    find,
    has,
    spelt,
    stemmed,
    stems_of,
)

_HARMLESS = re.compile(
    r"assertDoesNotThrow|doesNotThrowAnyException|assertThatNoException\(\)\s*\.\w+"
    r"|(?<=\))\s*throws\s[\w\s,.]+"
)
_ANY_FAILURE = re.compile(
    r"throw|exception|error|fail|catch|expect(?!ed\b)|cause|reject|invalid|hasmessage"
    r"|status[^;]{0,80}(?<!\d)[45]\d\d(?!\d)"  # a web service "throws" by its status
)
_ABOUT_EXCEPTION = re.compile(r"Message|Cause|xception|hrow|\b(?:e|ex|t|err|error)\b")
_MAY_THROW = re.compile(r"throw|expected\w*\s*=|catch|\.expect\(|exception")


def broken_promises(case: Case) -> Iterator[Mismatch]:
    made = promises_of(case)
    for promise, at in made.items():
        if _may_break(case, promise):
            # In `rejectsZero` and `returnsFalseForNull`, what is checked answers the earlier word.
            earlier = [each for each, place in made.items() if place < at and each.name != "result"]
            answered = frozenset().union(*(each.kept_by for each in earlier))
            if found := _broken(case, at, promise, answered):
                found.features["promises"] = len(made)
                yield found


def _may_break(case: Case, promise: Promise) -> bool:
    """A cheap test of the text, before the checks are read."""
    if promise.opposites == {"throws"} and not promise.unlike:
        return not promise.sign.search(case.lowered) and bool(
            _MAY_THROW.search(case.lowered) or "xpected" in case.header
        )
    if "throws" in promise.kept_by:
        return not promise.sign.search(case.lowered) and "xpected" not in case.header
    return not any(map(promise.sign.search, case.statements[1]))


def _broken(case: Case, at: int, promise: Promise, answered: frozenset[str]) -> Mismatch | None:
    expects_failure = "throws" in promise.kept_by
    if names_a_call(case, at) or (expects_failure and _speaks_of_failure(case.code)):
        return None
    checks = checks_of(case)
    if any(check.result in promise.kept_by | answered for check in checks):
        return None
    bearing = [check for check in checks if _bears_on(promise, check, case)]
    ruling_out = [check for check in bearing if check.result in promise.opposites] or [
        check for check in bearing if promise.unlike & {check.result, "any"}
    ]
    if not ruling_out and (checks or promise.name != "throws" or _may_check(case)):
        return None
    if expects_failure and (case.opaque_calls or _speaks_of_failure(case.reach)):
        return None
    if promise.name != "throws" and not is_all_seen(case):
        return None
    clause = case.name.clause_at(at)
    features: Features = {
        f"promise: {promise.name}": 1,
        f"result: {ruling_out[-1].result if ruling_out else 'nothing'}": 1,
        "is_opposite": bool(ruling_out) and ruling_out[-1].result in promise.opposites,
        "is_near": bool(ruling_out) and {promise.name, ruling_out[-1].result} == {"null", "empty"},
        "is_verb_of_throwing": not spelt("throwing").isdisjoint(set(clause.words) - {"exception"}),
        "is_returned": "return" in case.stems[clause.start : at],
        "before_container": not stemmed("container").isdisjoint(case.stems[at + 1 : at + 2]),
        "has_rule": "@Rule" in case.suite.source,
    }
    if ruling_out:
        features |= check_features(case, ruling_out)
        return wrong_check(case, "outcome", at, features, ruling_out[-1])
    claim = f"does not test `{clause}`: it expects no exception, and checks nothing"
    return Mismatch(case, "outcome", at, features, claim)


def _may_check(case: Case) -> bool:
    """A strict mock may fail by itself, and a static class may be a sample that a test runs."""
    scope = case.method.scope
    is_sample = scope.outer is not None and "static" in scope.modifiers.keywords
    verbs = set(map(first_word, case.called))
    return is_sample or not verbs or has(verbs, "checking") or "mock" in verbs or "when" in verbs


def _bears_on(promise: Promise, check: Check, case: Case) -> bool:
    """An exception does if nothing else is checked. A truth is a verdict only on the named act."""
    if check.result == "throws":
        if promise.name in spelt("value") and not case.name.is_plain and "return" not in case.stems:
            return False  # `payloadIsEmpty` may be why it throws
        others = [each for each in checks_of(case) if each.about != THROW]
        is_alone = all(_ABOUT_EXCEPTION.search(text(each.node)) for each in others)
        added = dropwhile(lambda word: word not in ("but", "and", "or"), case.words)
        return is_alone and spelt("throwing").isdisjoint(added)
    if check.result in ("true", "false") and promise.name in ("success", "refusal"):
        asked = stems_of(called_name(check.subject))
        if not stemmed("failure", "negation").isdisjoint(asked):
            return False
        is_act = bool(asked) and asked[0] not in stemmed("copula", "asks", "accessor")
        return is_act or not stemmed("approval").isdisjoint(asked)
    return True


def _speaks_of_failure(code: str) -> bool:
    return bool(_ANY_FAILURE.search(_HARMLESS.sub("", code).lower()))


def check_features(case: Case, contrary: list[Check]) -> Features:
    """Whether the checks that disagree are the test's point, or a mere step."""
    checks, last = checks_of(case), contrary[-1]
    nodes = {check.node for check in contrary}
    subject = origin(last.subject, case) if last.subject else last.node
    asked, verb = stems_of(called_name(subject)), "".join(case.stems[:1])
    said = set(case.stems) - stemmed("filler", "link")
    return {
        "is_all_seen": is_all_seen(case),
        "contrary_checks": len(nodes),
        "other_checks": len({check.node for check in checks} - nodes),
        "is_last_check": checks[-1].node in nodes,
        "asks_named_method": find(case.stems, asked) + 1,
        "asks_of_subject": verb in stems_in(text(subject)) or last.about == THROW,
        "asked_words_said": len(said & stems_in(text(subject))),
        "asks_negatively": not stemmed("failure", "negation", "lacking").isdisjoint(asked),
        "asks_a_getter": not stemmed("accessor").isdisjoint(asked[:1]),
        "asks_a_local": bool(last.subject) and subject != last.subject,
        "is_annotated": last.node.type == "modifiers",
    }
