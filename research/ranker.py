"""Fits the ranker's two sets of trees, and cross-validates them by repository."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any
from zlib import crc32

import numpy as np

from namelint.rules.ranker import family_of
from namelint.rules.trees import Tree, log_odds
from research.boosting import as_trees, boost, tabulate
from research.evidence import Row
from research.labels import Pointer

FOLDS = 3
# Written faults weigh enough that a blatant one is not dismissed for being rare in released code.
WEIGHTS = {"labelled": 2.0, "mined": 1.0, "marked": 1.5, "class": 0.35, "renamed": 0.04,
           "reversed": 0.1, "innocent": 3.0}  # fmt: skip
# The written faults of a kind weigh at least this much together, however few they are.
LEAST_OF_A_KIND = 100.0
# Outside wrong subjects nearly all faults are written, so innocent real code must weigh more.
REAL_AND_FINE = {"subject": 1.0, "support": 2.0, "effect": 6.0, "logic": 6.0}
_ASKED_SHARE = 0.007  # of all methods, that the first trees pass on to the networks
_COSTLY = "net:", "project:"
_QUICK = {"rounds": 30, "learning_rate": 0.35, "num_leaves": 20}
_GENTLE = {"learning_rate": 0.1, "extra_trees": True, "lambda_l2": 20, "feature_fraction": 0.3}
GROWTH: dict[str, dict[str, Any]] = {
    "subject": _GENTLE | {"rounds": 420, "num_leaves": 24},
    "support": _GENTLE | {"rounds": 360, "num_leaves": 16},
    "effect": {"learning_rate": 0.06, "rounds": 350, "num_leaves": 20},
    "logic": _GENTLE | {"rounds": 320, "num_leaves": 20},
}


def _when(odds: float, *present: str, unless: tuple[str, ...] = ()) -> Tree:
    tree: Tree = odds
    for feature in unless:
        tree = [feature, 0.5, tree, 0.0]
    for feature in present:
        tree = [feature, 0.5, 0.0, tree]
    return tree


# Set from the labels, for cases that are too rare in real code for fitted trees to weigh in full.
_EXPLAINED = _when(-1.2, "reasons")
_OPAQUE = [-0.7, _when(0.7, unless=("project: unknown calls", "project: calls of its own"))]
_BARE_ANSWER = "kind: answer", "is exact", "is all that it does"
_NOT_BARE = "parameters", "opposites", "reasons"
_FORWARDS = (
    "is an accessor",
    "namesake is the method",
    "is a bare delegate",
    "target is selected",
)
_UNCLEAR = ("sibling's likeness", "only lacks a word", "only adds a word", "synonyms", "reasons",
            "depends on the view", "is deprecated", "comment excuses", "verb is swapped",
            "namesake is used here", "subject is mentioned", "target is super's",
            "project: namesake is an overload", "project: namesake is an alias",
            "project: namesake is deprecated")  # fmt: skip
_AT_HAND = "project: namesake is interchangeable"
_OTHER_MEMBER = _when(1.0, _AT_HAND, "project: namesake is elsewhere", unless=_UNCLEAR)
_OTHER_ACCESSOR = _when(1.0, _AT_HAND, *_FORWARDS, unless=(*_UNCLEAR, "aliases"))
_COPIED_ACCESSOR = _when(
    1.8, "is a bare accessor", "twins", "namesake has the target's type", "namesake is exact",
    unless=("reasons", "is deprecated", "comment excuses", "says Override",
            "accessor uses the target"),
)  # fmt: skip
# The numbers put the false alarms that a level allows where they buy most.
PRIORS: dict[tuple[str, str], list[Tree]] = {
    ("first", "subject"): [_when(4.0, *_FORWARDS, "namesake is far")],
    ("trees", "subject"): [0.1, _EXPLAINED, _OTHER_MEMBER, _OTHER_ACCESSOR, _COPIED_ACCESSOR],
    ("trees", "support"): [0.15, _EXPLAINED, *_OPAQUE],
    ("trees", "effect"): [-0.1, _EXPLAINED],
    ("trees", "logic"): [
        0.45,
        _EXPLAINED,
        _when(0.8, *_BARE_ANSWER, unless=_NOT_BARE),
        _when(1.0, *_BARE_ANSWER, "is about some", unless=_NOT_BARE),
        _when(0.8, *_BARE_ANSWER, "form: word", "uses its fields", unless=(*_NOT_BARE, "calls")),
        _when(0.5, "form: amount", "is all that it does", unless=(*_NOT_BARE, "is exact")),
        _when(0.6, "kind: constant", "returns null", "field is filled"),
        _when(0.3, "kind: placeholder"),
        _when(0.8, "kind: placeholder", unless=("may be a real word", "reasons")),
        _when(0.35, "kind: ignored"),
        _when(-0.25, "kind: origin"),
    ],
}
_RISING = ("screen", "net: false", "net: gain", "net: better name's gain", "net: repaired's gain",
           "project: namesake is interchangeable", "project: namesake is declared",
           "opposite has the same effect")  # fmt: skip
_FALLING = ("net: name", "comment excuses", "comments have both words", "is deprecated", "aliases",
            "synonyms", "abbreviates", "others make this swap", "type inverts", "body inverts",
            "project: owner has nothing better", "project: namesake is an alias",
            "remarks have the missing", "comments tie name to body",
            "is a handler", "reasons", "project: unknown calls", "project: calls of its own",
            "project: unknown types", "project: type has unknown ancestors")  # fmt: skip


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
            is_raised = row.kind and "project: cleared" not in row.features
            if is_raised and (key not in distinct or row.pointer in verdicts):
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
        is_written, kinds = (
            np.array([r.origin == "written" for r in self.rows]),
            np.array([r.kind for r in self.rows]),
        )
        for kind in set(kinds[is_written]):
            ours = is_written & (kinds == kind)
            self.weights[ours] *= max(1, LEAST_OF_A_KIND / self.weights[ours].sum())
        is_real = np.array([group_of(row) == "labelled" for row in self.rows])
        boosts = np.array([REAL_AND_FINE[family_of(row.kind)] for row in self.rows])
        self.weights *= np.where(is_real & ~self.is_fault, boosts, 1)
        self.names, self.cells = tabulate([row.features for row in self.rows])
        self.folds = np.array([crc32(row.pointer.repo.encode()) % FOLDS for row in self.rows])
        self.families = np.array([family_of(row.kind) for row in self.rows])

    def _boost(self, chosen: Any, weights: Any, growth: dict[str, Any], names: list[str]) -> Any:
        monotone = [(name in _RISING) - (name in _FALLING or "reason: " in name) for name in names]
        settings: dict[str, Any] = growth | {"monotone_constraints": monotone}
        return boost(self._cells(chosen, names), self.is_fault[chosen], weights[chosen], **settings)

    def _cells(self, chosen: Any, names: list[str]) -> Any:
        return self.cells[chosen][:, [*map(self.names.index, names)]]

    def _stage(self, stage: str, weights: Any, learnt: Any, scored: Any) -> tuple[Any, Any]:
        """Each family's trees, fitted on the `learnt` rows; and their scores of the `scored`."""
        names = [n for n in self.names if stage != "first" or not n.startswith(_COSTLY)]
        trees, scores = {}, np.zeros(len(self.rows))
        for family in sorted(set(self.families)):
            ours = self.families == family
            growth = GROWTH[family] if stage == "trees" else _QUICK
            booster = self._boost(ours & learnt, weights, growth, names)
            cells = self._cells(ours & scored, names)
            priors = PRIORS.get((stage, family), [])
            before = [
                log_odds(priors, self.rows[at].features) for at in np.flatnonzero(ours & scored)
            ]
            scores[ours & scored] = before + booster.predict(cells, raw_score=True, num_threads=1)
            trees[str(family)] = [*priors, *as_trees(booster, names)]
        return trees, scores

    @cached_property
    def telling_weights(self) -> Any:
        """A label is for a method, and most of its candidates point at something else."""
        by_method = defaultdict(list)
        for at in np.flatnonzero(self.is_fault):
            by_method[self.rows[at].pointer, self.families[at]].append(at)
        weights, everything = self.weights.copy(), np.ones(len(self.rows), bool)
        for rows in by_method.values():
            weights[rows] /= len(rows)
        _, scores = self._stage("rough", weights, everything, everything)
        for rows in by_method.values():
            weights[rows] = self.weights[rows] * np.exp(scores[rows] - scores[rows].max())
        return weights

    def cross_validated(self) -> Any:
        folds = (self.folds == fold for fold in range(FOLDS))
        return sum(self._stage("trees", self.telling_weights, ~held, held)[1] for held in folds)

    def fit(self) -> dict[str, Any]:
        everything = np.ones(len(self.rows), bool)
        first, scores = self._stage("first", self.telling_weights, everything, everything)
        trees, _ = self._stage("trees", self.telling_weights, everything, everything)
        floor = round(self.level_for(scores, 1000 * _ASKED_SHARE), 3)
        return {"first": first, "floor": floor, "trees": trees}

    def scores(self, fitted: dict[str, Any]) -> Any:
        """As a check would give them: a candidate that the first trees dismiss has no chance."""
        return np.array(
            [
                log_odds(fitted["trees"][family], row.features)
                if log_odds(fitted["first"][family], row.features) >= fitted["floor"]
                else -np.inf
                for row, family in zip(self.rows, self.families, strict=True)
            ]
        )

    def precision(self, scores: Any, levels: dict[str, float]) -> str:
        lines = ["| Score of at least | Per 1,000 | Right | Wrong | Unread |", "|---" * 5 + "|"]
        for name, level in levels.items():
            rows = [row for score, row in self.best(scores, "labelled") if score >= level]
            said = Counter(self.verdicts.get(row.pointer) for row in rows)
            rate = 1000 * sum(row.weight for row in rows) / self.methods
            lines.append(f"| {name} | {rate:.2f} | {said[True]} | {said[False]} | {said[None]} |")
        return "\n".join(lines)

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
    if row.origin != "written":
        return "labelled" if row.origin in ("untouched", "read") else row.origin
    if not row.pointer.commit:  # a renamed method's pointer holds its false name there
        return "marked"
    return {"written": "class", "reversed": "reversed"}.get(
        row.pointer.repo.split("/")[0], "renamed"
    )
