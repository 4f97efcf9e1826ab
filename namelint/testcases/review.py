"""Puts a file's tests through every check."""

from namelint.project.view import View
from namelint.testcases.amounts import other_amounts, other_status
from namelint.testcases.cases import Case, Suite
from namelint.testcases.contraries import contrary_clauses
from namelint.testcases.exceptions import other_exception
from namelint.testcases.features import context_features, doubts, word_features
from namelint.testcases.inputs import other_inputs
from namelint.testcases.mismatch import Mismatch
from namelint.testcases.outcomes import broken_promises
from namelint.testcases.stand_ins import StandIns
from namelint.testcases.twins import twin_features, twins_in

_MOST_STATEMENTS = 12  # a longer test does too much to contradict its name


class Review:
    def __init__(self, view: View) -> None:
        self._view = view
        self.suite = Suite(view.file)
        self._twins = twins_in(self.suite)
        self._stand_ins = StandIns(self.suite, view)

    def mismatches(self, case: Case) -> list[Mismatch]:
        """With the features that cost little."""
        twin = self._twins.get(case)
        if not twin and case.code.count(";") > _MOST_STATEMENTS:
            return []
        found = [
            *broken_promises(case),
            *other_exception(case, self._view),
            *other_status(case),
            *other_amounts(case),
            *other_inputs(case, self._view),
            *contrary_clauses(case),
            *self._stand_ins.mismatches(case, twin),
        ]
        shared = twin_features(case, twin, len(self._twins)) if twin and found else {}
        for each in found:
            each.features |= word_features(case, each.at) | shared | {f"kind: {each.kind}": 1}
            each.twin = twin.method if twin else None
        return found


def complete(found: Mismatch) -> None:
    """Adds the features that cost much, and what a finding says."""
    found.features = context_features(found.case, found.at) | found.features
    if found.consult:
        found.consult(found)
    found.features["doubts"] = doubts(found.features)
