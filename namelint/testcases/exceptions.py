"""Tests whose name and body disagree on whether something is thrown, or on what."""

import re

from namelint.java.syntax import text
from namelint.java.words import split_words
from namelint.project.view import View
from namelint.testcases.cases import Case, stems_in
from namelint.testcases.checks import THROW, Check, thrown_type
from namelint.testcases.mismatch import Mismatch
from namelint.testcases.names import stance
from namelint.testcases.outcome import Outcome
from namelint.testcases.vocabulary import exception_abbreviations, exception_supertypes, find, spelt

_MAY_EXPECT = re.compile(r"Throw|\bexpected\w*\s*=|\bcatch\b|\.expect\(|assertThat\w*Exc")
_HARMLESS = re.compile(
    r"assertDoesNotThrow|doesNotThrowAnyException|assertThatNoException|(?<=\))\s*throws\s[\w\s,.]+"
)
_ANY_FAILURE = re.compile(r"throw|exception|error|fail|catch|expect(?!ed\b)|cause|reject")
_ABOUT_EXCEPTION = re.compile(r"Message|Cause|xception|hrow|\b(?:e|ex|t|err|error)\b")
_FEW_STATEMENTS = 3
_LOOKS_INSIDE = re.compile(r"Cause|instanceof")
_EXCEPTION = re.compile(r"\b[A-Z]\w+Exception\b")


def missing_exception(outcome: Outcome) -> Mismatch | None:
    """`throwsWhenUnknown` checks a result, or `isRejected` that nothing is thrown."""
    case, words = outcome.case, outcome.words
    throws = any(word in spelt("throwing") and stance(words, at) for at, word in enumerate(words))
    is_refusal = outcome.head in spelt("refusal") and outcome.is_affirmed
    throws &= outcome.is_throwing_promised
    if not (throws or is_refusal) or _speaks_of_failure(case.code):
        return None
    is_expected_elsewhere = "expected" in case.header or _speaks_of_failure(case.reach)
    if is_expected_elsewhere or case.opaque_calls or not outcome.is_all_seen:
        return None
    if denials := outcome.checks_about(THROW):
        return outcome.mismatch("no-exception", denials[0])
    if (
        not throws
        or not case.called
        or not (outcome.is_plain or outcome.head in ("throws", "thrown"))
    ):
        return None
    if not outcome.checks and "@Rule" in case.suite.source:
        return None  # a rule expects the exception
    claim = f"does not test `{' '.join(words)}`: it expects no exception"
    evidence = outcome.checks[0].node if outcome.checks else None
    return Mismatch("no-exception", claim, evidence, "expects otherwise")


def _speaks_of_failure(code: str) -> bool:
    return bool(_ANY_FAILURE.search(_HARMLESS.sub("", code).lower()))


def unwanted_exception(outcome: Outcome) -> Mismatch | None:
    """`returnsNull` or `doesNotThrow` expects an exception, and nothing else."""
    case = outcome.case
    if not _promises_no_exception(outcome) or not _MAY_EXPECT.search(case.header + case.code):
        return None
    thrown = outcome.checks_about(THROW)
    if not thrown or not all(check.holds for check in thrown) or not outcome.is_all_seen:
        return None
    if "else" in case.code and case.method.parameters:
        return None  # only some of its inputs throw
    others = [check for check in outcome.checks if check not in thrown]
    is_annotated = thrown[0].node.type == "modifiers"
    if any(is_annotated or not _ABOUT_EXCEPTION.search(text(check.node)) for check in others):
        return None
    # Unless it is the named call that throws, the exception may be how success shows.
    said = stems_in(text(thrown[0].node)).intersection(case.stems[:2])
    if outcome.head in spelt("success") and not said and case.code.count(";") > _FEW_STATEMENTS:
        return None
    return outcome.mismatch("exception", thrown[0])


def _promises_no_exception(outcome: Outcome) -> bool:
    case, words, head = outcome.case, outcome.words, outcome.head
    if not outcome.is_affirmed:
        # `shouldNotFailWithNpe` allows another exception.
        details = {
            word
            for clause in case.name.conditions
            for word in clause
            if clause[0] in ("with", "but")
        }
        if "but" in case.method.words:  # `doesNotThrowButGetAtThrows`
            details.update(case.method.words[case.method.words.index("but") :])
        return (
            head in ("throw", "throws", "fail", "fails", "exception")
            and spelt("link").union(("exception", "thrown")).issuperset(words[outcome.at + 1 :])
            and spelt("throwing").isdisjoint(details)
        )
    if head in spelt("tolerance"):
        promises = outcome.is_alone and case.code.count(";") <= _FEW_STATEMENTS
    elif head in spelt("success"):
        is_verdict = outcome.is_alone or not (head.startswith("pass") or f".{head}" in case.code)
        promises = is_verdict and "false" not in words
    else:
        is_value = head in ("null", "true", "false", "empty", "zero")
        promises = is_value and outcome.is_plain and "return" in outcome.stems[: outcome.at]
    return promises and spelt("failure", "restriction").isdisjoint(case.method.words)


def other_exception(outcome: Outcome, view: View) -> Mismatch | None:
    """`throwsNullPointerException` expects an unrelated type."""
    case = outcome.case
    if spelt("throwing").isdisjoint(outcome.words) or not outcome.is_affirmed:
        return None
    named = _named_exception(outcome)
    if not named or _is_mentioned(named, case):
        return None
    thrown: list[Check] = [check for check in outcome.checks_about(THROW) if check.holds]
    types = {thrown_type(check) for check in thrown}
    if len(types) != 1 or named in case.reach or _LOOKS_INSIDE.search(case.reach):
        return None
    (expected,) = types
    if not outcome.is_throwing_promised and expected not in exception_supertypes():
        return None  # the name may give the cause, which the project's own exception wraps
    ancestry, named_ancestry = (_ancestry(name, outcome, view) for name in (expected, named))
    if "RuntimeException" in (expected, named):
        return None  # a wrapper, or a wide net
    if not ancestry or not named_ancestry or named in ancestry or expected in named_ancestry:
        return None
    return outcome.mismatch("other-exception", thrown[0], named)


def _is_mentioned(exception: str, case: Case) -> bool:
    words = split_words(exception.removesuffix("Exception"))
    return find(split_words(case.header + case.code), words) >= 0


def _named_exception(outcome: Outcome) -> str:
    if short := exception_abbreviations().keys() & set(outcome.words):
        return exception_abbreviations()[min(short)]
    detail = [word for word in outcome.words if word not in spelt("throwing", "link")]
    if not detail:
        return ""
    joined = "".join(outcome.words)
    spelt_out = [
        name
        for name in {*exception_supertypes(), *_EXCEPTION.findall(outcome.case.suite.source)}
        if name.lower() in joined
        or (joined.endswith(name.lower().removesuffix("exception")) and split_words(name)[2:])
    ]
    return max(sorted(spelt_out), key=len, default="")


def _ancestry(name: str, outcome: Outcome, view: View) -> list[str]:
    """The exception and its supertypes; nothing if they are unknown."""
    supertypes, names = exception_supertypes(), [name]
    if name not in supertypes:
        use = name and re.search(rf"(?:[A-Z]\w*\.)*\b{name}\b", outcome.case.suite.source)
        declared = view.resolve(use[0], outcome.case.method.scope) if use else None
        for each in (declared, *view.supertypes(declared)) if declared else ():
            names += [written.simple for written in each.supertypes]
    for known in names:
        if known in supertypes and supertypes[known] not in names:
            names.append(supertypes[known])
    return names if "Exception" in names[1:] else []
