"""Fits the judge: boosted trees over witnesses' signs, from labelled and planted faults."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import lightgbm
import numpy as np

from namelint.rules.judge import Tree, weigh
from namelint.rules.witness import Signs
from namelint.training.evidence import Evidence
from namelint.training.labels import Label

# Planted faults weigh so little that they decide only where real code hardly ever lands.
# All those of one kind together count as this many real ones.
PLANTED_WEIGHTS = {
    "subject": 160.0,
    "stranger": 15.0,
    "reversal": 15.0,
    "polarity": 120.0,
    "side effect": 160.0,
    "plain swap": 60.0,
}
_USUAL_PLANTED_WEIGHT = 80.0
_SCREEN_LOSS = 0.003
_RISING = """
    model: gain, model: better name, twin fits, twin differs by a word, twin has the same types,
    namesake, namesake is exact, namesake is a field, namesake has the target's type,
    namesake has the method's type, parameter has the subject, crossed, family fits,
    peer uses the subject, target is the outcome, consequential calls, stores a parameter,
    correction is nearby, correction is in the file, letters, swapped field, swapped twin,
    swapped opposite, swapped parameter, swapped pair, swapped mirror, rival field, opposite twin,
    swapped type, bare swaps of rivals,
    swapped delegate, swaps, bare swaps, target is parallel,
    namesake is parallel, twin is parallel, twin names the target, antonyms
"""
_FALLING = """
    model: name, model: first word, model: weakest word, model: mean word, aliases, abbreviates,
    is deprecated, twin is deprecated, peer uses the target, family misfits, other names,
    most commanding call, verb has this shape, word is in a type, word is in capitals,
    word is a compound, commands a parameter, alias share, depends on the view,
    negates, subject is mentioned,
    target is a sibling, type has the target, type's share of misfits
"""
_DIRECTIONS = {
    sign.strip(): direction
    for signs, direction in ((_RISING, 1), (_FALLING, -1))
    for sign in signs.split(",")
}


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
            rows.setdefault(key, Row(item, False, 1))
    return list(rows.values())


def fit_trees(rows: Sequence[Row]) -> list[Tree]:
    signs = [row.evidence.signs for row in rows]
    return _boost(signs, [row.is_fault for row in rows], [row.weight for row in rows], 300, 0.06)


def fit_judge(rows: Sequence[Row], levels: dict[str, float]) -> dict[str, Any]:
    """The screen learns to foresee, without the model's signs, what the judge will say."""
    trees = fit_trees(rows)
    lowest = min(levels.values())
    odds = np.exp([weigh(trees, row.evidence.signs) for row in rows])
    beliefs = odds / (1 + odds)
    blind = [
        {sign: value for sign, value in row.evidence.signs.items() if not sign.startswith("model")}
        for row in rows
    ]
    screen = _boost(blind, beliefs > lowest / 2, np.ones(len(rows)), 40, 0.3)
    upheld = [weigh(screen, blind[row]) for row in np.flatnonzero(beliefs >= lowest)]
    floor = round(float(np.quantile(upheld, _SCREEN_LOSS)), 3)
    return {"screen": screen, "trees": trees, "levels": levels | {"screen": floor}}


def _boost(signs: list[Signs], faults: Any, weights: Any, rounds: int, rate: float) -> list[Tree]:
    names = sorted({name for row in signs for name in row})
    column = {name: number for number, name in enumerate(names)}
    table = np.zeros((len(signs), len(names)), np.float32)
    for cells, row in zip(table, signs, strict=True):
        cells[[column[name] for name in row]] = list(row.values())
    settings = {
        "objective": "binary",
        "learning_rate": rate,
        "num_leaves": 16,
        "max_depth": 6,
        "min_data_in_leaf": 8,
        "lambda_l2": 3,
        "max_delta_step": 3,
        "feature_fraction": 0.5,
        "monotone_constraints": [_DIRECTIONS.get(name, 0) for name in names],
        "use_missing": False,
        "deterministic": True,
        "force_col_wise": True,
        "num_threads": 1,
        "verbose": -1,
    }
    data = lightgbm.Dataset(table, np.asarray(faults, float), weight=np.asarray(weights, float))
    fitted = lightgbm.train(settings, data, rounds).dump_model()
    return [_plain(tree["tree_structure"], names) for tree in fitted["tree_info"]]


def _plain(node: dict[str, Any], names: list[str]) -> Tree:
    if "leaf_value" in node:
        return float(round(node["leaf_value"], 4))
    branches = (_plain(node[side], names) for side in ("left_child", "right_child"))
    return [names[node["split_feature"]], round(node["threshold"], 5), *branches]
