"""`misnamed-test`: a test's name claims a subject, condition or outcome that its body lacks."""

from collections.abc import Iterator

from namelint.project.view import View
from namelint.rules.candidate import Candidate
from namelint.sources.kinds import may_hold_tests
from namelint.sources.settings import TEST_RULE

# The least probability for each level. No kind has earned `high`.
_LEVELS = {"medium": 0.55, "low": 0.3}


def candidates(view: View) -> Iterator[Candidate]:
    if not may_hold_tests(view.file.source):
        return
    from namelint.testcases.review import mismatches

    for case, found in mismatches(view):
        levels = (level for level, least in _LEVELS.items() if found.probability >= least)
        if confidence := next(levels, None):
            yield Candidate(
                case.method,
                TEST_RULE,
                found.kind,
                found.claim,
                evidence=found.evidence,
                evidence_label=found.evidence_label,
                related=found.twin.name_node if found.twin else found.named,
                related_label="has the same body" if found.twin else "never called",
                twin=found.twin,
                blames_body=True,
                confidence=confidence,
            )
