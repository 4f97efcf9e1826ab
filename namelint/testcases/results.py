"""Tests that expect another value than the one in their name."""

import re
from functools import cache

from namelint.java.syntax import text
from namelint.java.words import split_words, stem
from namelint.meaning.words import synonyms
from namelint.testcases.cases import stems_in, without_strings
from namelint.testcases.checks import EMPTY, EQUAL, NULL, THROW, TRUE, Check
from namelint.testcases.expressions import called_name, is_literal, number
from namelint.testcases.mismatch import DOUBT, Mismatch
from namelint.testcases.names import stance
from namelint.testcases.outcome import Outcome
from namelint.testcases.vocabulary import are_rivals, find, spelt, statuses, stemmed, stems_of

_COUNTS = {"zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_MINUS_ONE = (("minus", "one"), ("negative", "one"), ("minus", "1"))
_NEAR_STATUSES = ({"400", "422"}, {"401", "403"})  # people use the same words for both
_FEW_STATEMENTS = 10
_CONSTANT = re.compile(r"[.( ]([A-Z]{3,})[,)]")
_STATUS_CODE = re.compile(r"(?<![\d.])[2-5]\d\d(?!\d)")
_ABOUT_STATUS = re.compile(r"[sS]tatus|[cC]ode")


def other_truth(outcome: Outcome) -> Mismatch | None:
    """`returnsFalse` only asserts what is true."""
    if outcome.head not in ("true", "false") or not outcome.is_alone:
        return None
    wanted = (outcome.head == "true") == outcome.is_affirmed
    word, code = str(wanted).lower(), outcome.case.lowered
    if f"assert{word}" in code or f"is{word}" in code or (not outcome.is_plain and word in code):
        return None
    checks = outcome.checks_about(TRUE)
    if not checks or any(check.holds == wanted for check in checks) or not outcome.is_all_seen:
        return None
    is_named = find(outcome.case.stems, stems_of(called_name(checks[-1].subject))) >= 0
    if not is_named and outcome.case.code.count(";") > _FEW_STATEMENTS:
        return None  # in a long test, the check may be a mere step
    others = {check.node for check in outcome.checks} - {check.node for check in checks}
    if any(word in text(node).lower() for node in others):
        return None
    return outcome.mismatch("truth", checks[-1])


def other_value(outcome: Outcome) -> Mismatch | None:
    """Null, empty or a number is promised, and every check rules it out."""
    head = outcome.head
    if outcome.words[outcome.at :] in _MINUS_ONE:
        return _other_than_minus_one(outcome)
    if head not in ("null", "empty", *_COUNTS) or head in outcome.case.lowered:
        return None
    is_result = outcome.is_affirmed and (outcome.is_plain or "return" in outcome.stems)
    if not is_result or not (
        outcome.is_alone or head not in ("null", "one", "empty") or outcome.is_empty_container
    ):
        return None
    checks = [check for check in outcome.checks if check.about != TRUE]
    if head in _COUNTS and not outcome.is_alone and any(c.about != EMPTY for c in checks):
        return None  # `returnsTwoItems` speaks of a size
    if not checks or not all(_excludes(check, head) for check in checks) or not outcome.is_all_seen:
        return None
    # People use either word for both.
    is_near = checks[-1].holds and checks[-1].about in (NULL, EMPTY) and head not in _COUNTS
    mismatch = outcome.mismatch("value", checks[-1])
    return mismatch._replace(probability=DOUBT) if is_near else mismatch


def _other_than_minus_one(outcome: Outcome) -> Mismatch | None:
    checks = outcome.checks
    if "-" in outcome.case.code or not (checks and outcome.is_affirmed and outcome.is_all_seen):
        return None
    are_numbers = all(c.holds and c.value and number(c.value) is not None for c in checks)
    return outcome.mismatch("value", checks[-1]) if are_numbers else None


def _excludes(check: Check, promised: str) -> bool:
    value = check.value
    if promised in _COUNTS:
        amount = number(value) if value and (check.holds or check.about == EMPTY) else None
        return amount is not None and amount != _COUNTS[promised]
    if check.about == EMPTY:
        return promised == "null" or not check.holds
    if check.about == NULL:
        return check.holds
    if check.about != EQUAL or not check.holds or value is None or not is_literal(value):
        return False
    if promised == "null":
        return value.type != "class_literal"
    return value.type == "string_literal" and bool(re.search(r"\w", text(value)))


def other_verdict(outcome: Outcome) -> Mismatch | None:
    """`withdraw_tooMuch_fails` asserts that `withdraw` gives true."""
    case = outcome.case
    if outcome.head not in spelt("success", "refusal") or not outcome.is_alone:
        return None
    succeeds = (outcome.head in spelt("success")) == outcome.is_affirmed
    if str(not succeeds).lower() not in case.lowered or case.lowered.count("assert") > 2:
        return None
    checks = outcome.checks_about(TRUE)
    if len(checks) != 1 or checks[0].holds == succeeds or outcome.checks_about(THROW):
        return None
    verb = "".join(stems_of(called_name(checks[0].subject))[:1])
    is_action = verb in case.stems[:2] and verb not in stemmed("copula")
    return outcome.mismatch("verdict", checks[0]) if is_action and outcome.is_all_seen else None


def other_constant(outcome: Outcome) -> Mismatch | None:
    """`statusIsApproved` expects `REJECTED`."""
    case, words = outcome.case, outcome.words
    if case.method.words[-3:-1] in ((words[-1], "as"), (words[-1], "to")):
        words += case.method.words[-1:]  # `marksAsShipped`
    word = stem(words[-1])
    if word in case.lowered or not stance(words, len(words) - 1):
        return None
    rivals = {name for name in _CONSTANT.findall(case.code) if are_rivals(word, stem(name.lower()))}
    if not rivals or not outcome.is_all_seen:
        return None
    if not stems_in(case.reach).isdisjoint({word, *synonyms(word)}):
        return None
    for check in outcome.checks_about(EQUAL):
        sides = {text(side).rpartition(".")[2] for side in (check.value, check.subject)}
        if check.holds and sides & rivals:
            return outcome.mismatch("constant", check, " ".join(words))
    return None


def other_status(outcome: Outcome) -> Mismatch | None:
    """`returns404` or `returnsNotFound` expects another HTTP status."""
    case, words = outcome.case, outcome.words
    if _status_words().isdisjoint(words):
        return None
    speaks_http = "status" in case.lowered
    named = [
        code
        for code, phrase in statuses().items()
        if (code in words and stance(words, words.index(code)))
        or (speaks_http and _ends_with_status(outcome, code, phrase))
    ]
    if len(named) != 1 or named[0] in case.code or named[0] in _statuses_in(case.reach):
        return None
    for check in reversed(outcome.checks):
        code = without_strings(text(check.node))
        if _ABOUT_STATUS.search(code) and check.holds and (expected := _statuses_in(code)):
            claim = f"does not test status {named[0]}: it expects {min(expected)}"
            found = Mismatch("status", claim, check.node, "expects otherwise")
            is_near = named[0] not in words and {named[0], *expected} in _NEAR_STATUSES
            return found._replace(probability=DOUBT) if is_near else found
    return None


def _ends_with_status(outcome: Outcome, code: str, phrase: tuple[str, ...]) -> bool:
    """`created` and `ok` are everyday words, unless they are what is returned."""
    at = len(outcome.words) - len(phrase)
    is_status = at <= outcome.at
    is_status &= code >= "400" or (len(phrase) == 1 and "return" in outcome.stems[:at])
    return is_status and outcome.words[at:] == phrase and bool(stance(outcome.words, at))


@cache
def _status_words() -> frozenset[str]:
    return frozenset(word for code, words in statuses().items() for word in (code, words[-1]))


def _statuses_in(code: str) -> set[str]:
    found = set(_STATUS_CODE.findall(code)) & statuses().keys()
    for words in map(split_words, set(re.findall(r"\w+", code))):
        spelt_out = [status for status, phrase in statuses().items() if find(words, phrase) >= 0]
        found.update(spelt_out[-1:])  # `NOT_FOUND` is not `FOUND`
    return found
