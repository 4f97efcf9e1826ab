"""`misnamed-test`: a test's name claims a subject, condition or outcome that its body lacks."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from namelint.features import Features
from namelint.project.view import View
from namelint.rules.candidate import Candidate
from namelint.rules.trees import Tree, log_odds
from namelint.sources.kinds import may_hold_tests
from namelint.sources.settings import TEST_RULE

if TYPE_CHECKING:
    from namelint.testcases.mismatch import Mismatch

TREES = Path(__file__).parent.parent / "testcases" / "tables"
# The least log odds to pass the screen, and for each level. Nothing has earned `high`.
SCREEN = -2.0
LEVELS = {"medium": 0.0, "low": -1.0}
# Taken from each family's log odds, so that the levels mean the same for both.
HANDICAPS = {"lacking": 0.75, "contrary": 1.2}
_PLAIN_SWAP = 1.0  # `...Disabled` with the body of `...Enabled`: too rare for trees to learn
_TWIN = 0.4  # twins are right more often than other kinds with the same score
_HABIT = 4  # so many tests of a file that deny one word follow a convention


class _Scored(NamedTuple):
    score: float
    place: int  # of two tests that score the same, the later is the copy
    found: Mismatch


def candidates(view: View) -> Iterator[Candidate]:
    if not may_hold_tests(view.file.source):
        return
    best = {each.found.case.method: each for each in _best_mismatches(view)}
    habits = Counter(_habit_of(each.found) for each in best.values())
    for method, (score, place, found) in best.items():
        rival = best.get(found.twin) if found.twin else None
        if rival and rival[:2] > (score, place):
            continue  # their one body bears out one of the names
        is_habit = found.kind != "twin" and habits[_habit_of(found)] >= _HABIT
        twin = found.twin if found.kind == "twin" else None
        yield Candidate(
            method,
            TEST_RULE,
            found.kind,
            found.claim,
            evidence=found.evidence,
            evidence_label=found.evidence_label,
            related=twin.name_node if twin else found.named,
            related_label="has the same body" if twin else "never called",
            twin=found.twin,
            blames_body=True,
            score=score,
            confidence="medium" if score >= LEVELS["medium"] and not is_habit else "low",
        )


def _habit_of(found: Mismatch) -> tuple[str, str]:
    return found.kind, found.case.stems[found.at]


def _best_mismatches(view: View) -> Iterator[_Scored]:
    """At most one for a test."""
    from namelint.testcases.review import Review, complete

    review = Review(view)
    for case in review.suite.cases:
        scored = []
        for found in filter(passes_screen, review.mismatches(case)):
            complete(found)
            family = family_of(found.features)
            score = log_odds(_trees(family), found.features) - HANDICAPS[family]
            score += _PLAIN_SWAP * found.features.get("is_plain_swap", 0)
            score += _TWIN * (found.kind == "twin")
            if score >= LEVELS["low"]:
                scored.append(_Scored(score, case.index, found))
        if scored:
            yield max(scored, key=lambda each: each.score)


def passes_screen(found: Mismatch) -> bool:
    """Words that a body lacks are too many to look into all."""
    features = found.features
    return family_of(features) != "lacking" or log_odds(_trees("screen"), features) >= SCREEN


def family_of(features: Features) -> str:
    """Which trees score it: those for a word that the body lacks, or for one that it denies."""
    return "lacking" if "kind: word" in features else "contrary"


@cache
def _trees(name: str) -> list[Tree]:
    return list(json.loads((TREES / f"{name}.json").read_bytes()))
