"""Puts each of a file's tests through every check."""

from collections.abc import Iterator

from namelint.project.view import View
from namelint.testcases import exceptions, results
from namelint.testcases.cases import Case, Suite
from namelint.testcases.flags import opposite_flag, opposite_switch
from namelint.testcases.guesses import Guesser
from namelint.testcases.inputs import opposite_constant, opposite_input
from namelint.testcases.mismatch import Mismatch
from namelint.testcases.outcome import outcome_of
from namelint.testcases.properties import opposite_property
from namelint.testcases.subjects import wrong_subject
from namelint.testcases.twins import twins


def mismatches(view: View) -> Iterator[tuple[Case, Mismatch]]:
    """At most one for a test."""
    suite = Suite(view.file)
    guesser = Guesser(suite, view)
    found = {
        case: mismatch
        for case in suite.cases
        if (
            mismatch := _wrong_outcome(case, view)
            or _wrong_condition(case, view)
            or wrong_subject(case, guesser, view)
        )
    }
    for pair in twins(suite, view):
        blamed = max(pair, key=lambda side: side.probability)
        # A plain contradiction has already said which of the two is wrong.
        if blamed.untested and not any(side.case in found for side in pair):
            found[blamed.case] = blamed.mismatch
    return ((case, found[case]) for case in suite.cases if case in found)


def _wrong_outcome(case: Case, view: View) -> Mismatch | None:
    if not (outcome := outcome_of(case)):
        return None
    return (
        exceptions.missing_exception(outcome)
        or exceptions.unwanted_exception(outcome)
        or exceptions.other_exception(outcome, view)
        or results.other_truth(outcome)
        or results.other_value(outcome)
        or results.other_verdict(outcome)
        or results.other_constant(outcome)
        or results.other_status(outcome)
        or opposite_property(outcome)
    )


def _wrong_condition(case: Case, view: View) -> Mismatch | None:
    return (
        opposite_flag(case)
        or opposite_switch(case)
        or opposite_input(case, view)
        or opposite_constant(case)
    )
