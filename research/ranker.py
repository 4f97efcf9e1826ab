"""Fits the ranker's two sets of trees, and cross-validates them by repository."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any
from zlib import crc32

import numpy as np

from research.boosting import as_trees, boost, tabulate
from research.evidence import Row
from research.labels import Pointer

FOLDS = 3
# Written faults outnumber real ones by far. They weigh enough that a blatant fault is not dismissed
# for being rare in released code.
WEIGHTS = {"labelled": 2.0, "mined": 1.0, "class": 0.35, "renamed": 0.04, "innocent": 3.0}
_ASKED_SHARE = 0.015  # of all methods, that the first trees pass on to the networks
_FIRST = {"rounds": 40, "learning_rate": 0.3, "num_leaves": 24}
_ROUGH = {"rounds": 60, "learning_rate": 0.25, "num_leaves": 31}
_FINAL = {"rounds": 400, "learning_rate": 0.07, "num_leaves": 31, "extra_trees": True}
_RISING = ("screen", "net: false", "net: gain", "net: better name's gain", "net: repaired's gain",
           "project: namesake is interchangeable", "project: namesake is declared",
           "opposite has the same effect")  # fmt: skip
_FALLING = ("net: name", "comment excuses", "comments have both words", "is deprecated", "aliases",
            "synonyms", "abbreviates", "others make this swap", "type inverts", "body inverts",
            "project: owner has nothing better", "project: namesake is an alias",
            "is a handler")  # fmt: skip


class Table:
    """Copies count once. A candidate that never ranked high enough to be read counts as fine."""

    def __init__(self, rows: Iterable[Row], verdicts: dict[Pointer, bool]) -> None:
        self.methods = 0.0  # untouched ones
        self.faults_by_group: dict[str, set[Pointer]] = defaultdict(set)
        distinct: dict[tuple[str, str, str], Row] = {}
        for row in rows:
            if row.origin == "counted":
                self.methods += row.weight
                continue
            if row.origin in ("mined", "written") or verdicts.get(row.pointer):
                self.faults_by_group[group_of(row)].add(row.pointer)
            key = row.pointer.repo, row.fingerprint, row.message
            if row.kind and (key not in distinct or row.pointer in verdicts):
                distinct[key] = row
        self.rows = [*distinct.values()]
        self.verdicts = verdicts
        self.is_fault = np.array(
            [r.origin in ("mined", "written") or verdicts.get(r.pointer, False) for r in self.rows]
        )
        # One project's habit is less evidence than as many cases from different projects.
        habits = Counter((row.pointer.repo, row.message.partition(" ")[2]) for row in self.rows)
        self.weights = np.array(
            [
                (WEIGHTS[group_of(row)] if is_fault or row.origin == "innocent" else row.weight)
                / math.sqrt(min(habits[row.pointer.repo, row.message.partition(" ")[2]], 9))
                for row, is_fault in zip(self.rows, self.is_fault, strict=True)
            ]
        )
        self.names, self.cells = tabulate([row.features for row in self.rows])
        self.folds = np.array([crc32(row.pointer.repo.encode()) % FOLDS for row in self.rows])

    def _boost(self, chosen: Any, weights: Any, growth: dict[str, Any], columns: Any) -> Any:
        names = [self.names[column] for column in columns]
        monotone = [(name in _RISING) - (name in _FALLING) for name in names]
        settings: dict[str, Any]
        cells, settings = (
            self.cells[chosen][:, columns],
            growth | {"monotone_constraints": monotone},
        )
        return boost(cells, self.is_fault[chosen], weights[chosen], **settings)

    def telling_weights(self) -> Any:
        """A label is for a method, and most of its candidates point at something else."""
        by_method = defaultdict(list)
        for at in np.flatnonzero(self.is_fault):
            by_method[self.rows[at].pointer].append(at)
        weights, everything = self.weights.copy(), np.ones(len(self.rows), bool)
        for rows in by_method.values():
            weights[rows] /= len(rows)
        rough = self._boost(everything, weights, _ROUGH, range(len(self.names)))
        scores = rough.predict(self.cells, raw_score=True, num_threads=1)
        for rows in by_method.values():
            shares = np.exp(scores[rows] - scores[rows].max())
            weights[rows] = self.weights[rows] * shares
        return weights

    def cross_validated(self) -> Any:
        weights, scores = self.telling_weights(), np.zeros(len(self.rows))
        for fold in range(FOLDS):
            trees = self._boost(self.folds != fold, weights, _FINAL, range(len(self.names)))
            held = self.folds == fold
            scores[held] = trees.predict(self.cells[held], raw_score=True, num_threads=1)
        return scores

    def fit(self) -> dict[str, Any]:
        weights, everything = self.telling_weights(), np.ones(len(self.rows), bool)
        final = self._boost(everything, weights, _FINAL, range(len(self.names)))
        cheap = [
            at for at, name in enumerate(self.names) if not name.startswith(("net:", "project:"))
        ]
        first = self._boost(everything, weights, _FIRST, cheap)
        scores = first.predict(self.cells[:, cheap], raw_score=True, num_threads=1)
        return {
            "first": as_trees(first, [self.names[at] for at in cheap]),
            "floor": round(self.level_for(scores, 1000 * _ASKED_SHARE), 3),
            "trees": as_trees(final, self.names),
        }

    def best(self, scores: Any, group: str) -> list[tuple[float, Row]]:
        """The strongest candidate of each method in the group, the strongest first."""
        ranked = sorted(zip(scores.tolist(), self.rows, strict=True), key=lambda pair: pair[0])
        by_method = {row.pointer: (s, row) for s, row in ranked if group_of(row) == group}
        return sorted(by_method.values(), key=lambda pair: -pair[0])

    def level_for(self, scores: Any, per_1000: float, *, only_false: bool = False) -> float:
        """The score that so many of 1,000 untouched methods reach."""
        left, score = per_1000 * self.methods / 1000, 0.0
        for score, row in self.best(scores, "labelled"):  # noqa: B007
            is_sampled = row.origin == "untouched"
            left -= is_sampled * row.weight * (not (only_false and self.verdicts.get(row.pointer)))
            if left <= 0:
                break
        return score

    def report(self, scores: Any, rates: Sequence[float]) -> str:
        """Faults caught, at each rate of findings that are not known to be right."""
        groups = sorted(self.faults_by_group)
        best = {group: self.best(scores, group) for group in (*groups, "innocent")}
        totals = [f"{group} ({len(self.faults_by_group[group])})" for group in groups]
        lines = [["Per 1,000", "Level", *totals, "innocent", "unread"]]
        for rate in rates:
            level = self.level_for(scores, rate, only_false=True)
            above = {g: {r.pointer for s, r in pairs if s > level} for g, pairs in best.items()}
            caught = [len(above[group] & self.faults_by_group[group]) for group in groups]
            unread = len(above.get("labelled", set()) - self.verdicts.keys())
            lines.append(
                [*map(str, [rate, f"{level:.2f}", *caught, len(above["innocent"]), unread])]
            )
        lines.insert(1, ["---"] * len(lines[0]))
        return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def group_of(row: Row) -> str:
    if row.origin == "written":
        return "class" if row.pointer.repo.startswith(("written/", "cases/")) else "renamed"
    return "labelled" if row.origin in ("untouched", "read") else row.origin
