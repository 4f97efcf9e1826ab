"""Tests that expect another exception than the one in their name."""

import re
from collections.abc import Iterator

from namelint.java.words import split_words
from namelint.project.view import View
from namelint.testcases.cases import Case
from namelint.testcases.checks import THROW, checks_of, thrown_type
from namelint.testcases.code import exceptions_in
from namelint.testcases.mismatch import Mismatch, wrong_check
from namelint.testcases.names import OUTCOME
from namelint.testcases.outcomes import check_features
from namelint.testcases.vocabulary import exception_abbreviations, exception_supertypes, find, spelt

_LOOKS_INSIDE = re.compile(r"Cause|instanceof")


def other_exception(case: Case, view: View) -> Iterator[Mismatch]:
    """`throwsNullPointerException` expects an unrelated type."""
    if spelt("throwing").isdisjoint(case.words):
        return
    code = case.header + case.code
    mentioned = exceptions_in(code)
    if not mentioned or any(_place_of(name, case) >= 0 for name in mentioned):
        return
    at, named = _named_exception(case)
    if not named or find(split_words(code), split_words(named)[:-1]) >= 0:
        return
    clause = case.name.clause_at(at)
    if (
        clause.part != OUTCOME
        or "instead" in case.words
        or not spelt("negation").isdisjoint(case.words[clause.start : at])
    ):
        return
    thrown = [check for check in checks_of(case) if check.about == THROW and check.holds]
    types = {thrown_type(check) for check in thrown}
    if len(types) != 1 or not (expected := types.pop()):
        return
    ancestry, named_ancestry = (_ancestry(name, case, view) for name in (expected, named))
    if (
        not ancestry
        or not named_ancestry
        or named in ancestry
        or expected in named_ancestry
        or "RuntimeException" in (expected, named)
    ):
        return
    features = check_features(case, thrown) | {
        "expects_the_jdks": expected in exception_supertypes(),
        "looks_inside": bool(_LOOKS_INSIDE.search(case.reach)),
        "named_in_helpers": named in case.reach or named in case.set_up,
        "is_verb_of_throwing": any(word.startswith("throw") for word in case.words[:at]),
        "is_spelt_in_full": named.lower() in "".join(case.words),
    }
    yield wrong_check(case, "exception", at, features, thrown[0])


def _place_of(exception: str, case: Case) -> int:
    """Where the name has it, if need be without `Exception` or as its initials."""
    words = split_words(exception)
    initials = "".join(word[0] for word in words)
    places = [find(case.words, words), find(case.words, (initials,))]
    if len(words) > 2 and (at := find(case.words, words[:-1])) > 0:
        places.append(
            at if not spelt("throwing").isdisjoint(case.words[max(at - 2, 0) : at]) else -1
        )
    return max(places)


def _named_exception(case: Case) -> tuple[int, str]:
    for at, word in enumerate(case.words):
        if word in exception_abbreviations():
            return at, exception_abbreviations()[word]
    joined = "".join(case.words)
    names = [
        name
        for name in {*exception_supertypes(), *case.suite.exceptions}
        if name[:-9].lower() in joined and _place_of(name, case) >= 0
    ]
    named = max(sorted(names), key=len, default="")
    return _place_of(named, case) if named else -1, named


def _ancestry(name: str, case: Case, view: View) -> list[str]:
    """The exception and its supertypes; nothing if they are unknown."""
    supertypes, names = exception_supertypes(), [name]
    if name not in supertypes:
        use = re.search(rf"(?:[A-Z]\w*\.)*\b{re.escape(name)}\b", case.suite.source)
        declared = view.resolve(use[0], case.method.scope) if use else None
        for each in (declared, *view.supertypes(declared)) if declared else ():
            names += [written.simple for written in each.supertypes]
    for known in names:
        if known in supertypes and supertypes[known] not in names:
            names.append(supertypes[known])
    return names if "Exception" in names[1:] else []
