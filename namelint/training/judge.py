"""Fits the judge: boosted trees over witnesses' signs, from labelled and planted faults."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import lightgbm
import numpy as np

from namelint.rules.judge import Tree, panel_of, weigh
from namelint.training.evidence import Evidence
from namelint.training.labels import Label

# Planted faults weigh so little that they decide only where real code hardly ever lands.
# All those of one kind together count as this many real ones.
PLANTED_WEIGHTS = {
    "subject": 160.0,
    "stranger": 15.0,
    "plain swap": 30.0,
    "polarity": 120.0,
    "side effect": 160.0,
}
_USUAL_PLANTED_WEIGHT = 80.0
_SCREEN_LOSS = 0.003
_SHARED_SETTINGS = {
    "objective": "binary",
    "min_data_in_leaf": 8,
    "lambda_l2": 3,
    "max_delta_step": 1,
    "feature_fraction": 0.5,
    "max_bin": 63,
    "use_missing": False,
    "deterministic": True,
    "force_col_wise": True,
    "num_threads": 1,
    "verbose": -1,
}


class _Growth(NamedTuple):
    rounds: int
    learning_rate: float
    num_leaves: int
    extra_trees: bool = False  # random thresholds, which overfit less


_PANELS = {
    "subject": _Growth(300, 0.08, 31, extra_trees=True),
    "spelling": _Growth(200, 0.05, 12),
    "stranger": _Growth(100, 0.1, 8),
    "other": _Growth(60, 0.1, 4),
}
_ROUGH = _Growth(50, 0.25, 31, extra_trees=True)
_SCREEN = _Growth(30, 0.3, 24)


class Row(NamedTuple):
    evidence: Evidence
    is_fault: bool
    weight: float


def rows_from(evidence: Sequence[Evidence], labels: Iterable[Label]) -> list[Row]:
    """Copies count once. A doubt about meaning that never ranked high enough to be read is fine."""
    verdicts = {(label.pointer, label.question): label.is_fault for label in labels}
    planted = Counter(item.kind for item in evidence if item.is_planted)
    rows: dict[tuple[str, str, str], Row] = {}
    for item in evidence:
        key = item.pointer.repo, item.fingerprint, item.message
        verdict = verdicts.get((item.pointer, item.question))
        if item.is_planted:
            weight = PLANTED_WEIGHTS.get(item.kind, _USUAL_PLANTED_WEIGHT) / planted[item.kind]
            rows[key] = Row(item, True, weight)
        elif verdict is not None:
            rows[key] = Row(item, verdict, 1)
        elif item.question == "meaning":
            rows.setdefault(key, Row(item, False, item.stands_for))
    # One project's habit is less evidence than as many cases from different projects.
    habits = Counter((repo, message) for repo, _, message in rows)
    return [
        row._replace(weight=row.weight / math.sqrt(habits[repo, message]))
        for (repo, _, message), row in rows.items()
    ]


def fit_judge(rows: Sequence[Row], levels: dict[str, float]) -> dict[str, Any]:
    panels = {}
    for panel, growth in _PANELS.items():
        ours = [row for row in rows if panel_of(row.evidence.kind) == panel]
        trees = _boost(_one_witness_a_fault(ours), growth)
        lowest = levels["misspelt" if panel == "spelling" else "medium"]
        panels[panel] = {"trees": trees, **_screen(ours, trees, lowest)}
    return {"panels": panels, "levels": levels}


def _one_witness_a_fault(rows: list[Row]) -> list[Row]:
    """A label is for a method, and most of a faulty method's witnesses point at something else."""
    fine = [row for row in rows if not row.is_fault]
    faults = defaultdict(list)
    for row in rows:
        if row.is_fault:
            faults[row.evidence.pointer.repo, row.evidence.fingerprint].append(row)
    shared = [r._replace(weight=r.weight / len(rs)) for rs in faults.values() for r in rs]
    rough = _boost(fine + shared, _ROUGH)
    return fine + [max(rs, key=lambda r: weigh(rough, r.evidence.signs)) for rs in faults.values()]


def _screen(rows: list[Row], trees: list[Tree], lowest: float) -> dict[str, Any]:
    """Trees that foresee, without the model's signs, what the judge will say; and their floor."""
    beliefs = [1 / (1 + math.exp(-weigh(trees, row.evidence.signs))) for row in rows]
    blind = [
        Row(_without_the_model(row.evidence), belief > lowest / 3, row.evidence.stands_for)
        for row, belief in zip(rows, beliefs, strict=True)
    ]
    screen = _boost(blind, _SCREEN)
    upheld = [
        weigh(screen, row.evidence.signs)
        for row, belief in zip(blind, beliefs, strict=True)
        if belief >= lowest
    ]
    return {"screen": screen, "floor": round(float(np.quantile(upheld, _SCREEN_LOSS)), 3)}


def _without_the_model(item: Evidence) -> Evidence:
    return item._replace(signs={s: v for s, v in item.signs.items() if not s.startswith("model")})


def _boost(rows: list[Row], growth: _Growth) -> list[Tree]:
    names = sorted({name for row in rows for name in row.evidence.signs})
    column = {name: number for number, name in enumerate(names)}
    table = np.zeros((len(rows), len(names)), np.float32)
    for cells, (item, _, _) in zip(table, rows, strict=True):
        cells[[column[name] for name in item.signs]] = list(item.signs.values())
    faults, weights = np.array([row[1:] for row in rows], float).T.copy()
    settings = _SHARED_SETTINGS | growth._asdict()
    del settings["rounds"]
    data = lightgbm.Dataset(table, faults, weight=weights)
    fitted = lightgbm.train(settings, data, growth.rounds).dump_model()
    return [_plain(tree["tree_structure"], names) for tree in fitted["tree_info"]]


def _plain(node: dict[str, Any], names: list[str]) -> Tree:
    if "leaf_value" in node:
        return float(round(node["leaf_value"], 4))
    branches = (_plain(node[side], names) for side in ("left_child", "right_child"))
    return [names[node["split_feature"]], round(node["threshold"], 5), *branches]
