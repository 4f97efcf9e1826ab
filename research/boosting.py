"""Fits boosted trees with LightGBM, and turns them into the lists that `namelint.rules` reads."""

from collections.abc import Sequence
from typing import Any

import lightgbm
import numpy as np
from numpy.typing import NDArray

from namelint.features import Features
from namelint.rules.trees import Tree

_SETTINGS = {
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


def tabulate(rows: Sequence[Features]) -> tuple[list[str], NDArray[np.float32]]:
    names = sorted({name for row in rows for name in row})
    column = {name: number for number, name in enumerate(names)}
    table = np.zeros((len(rows), len(names)), np.float32)
    for cells, row in zip(table, rows, strict=True):
        cells[[column[name] for name in row]] = list(row.values())
    return names, table


def boost(table: Any, faults: Any, weights: Any, rounds: int, **settings: Any) -> lightgbm.Booster:
    data = lightgbm.Dataset(table, np.array(faults, float), weight=np.array(weights, float))
    return lightgbm.train(_SETTINGS | settings, data, rounds)


def as_trees(booster: lightgbm.Booster, names: list[str]) -> list[Tree]:
    return [_plain(tree["tree_structure"], names) for tree in booster.dump_model()["tree_info"]]


def _plain(node: dict[str, Any], names: list[str]) -> Tree:
    if "leaf_value" in node:
        return float(round(node["leaf_value"], 4))
    branches = (_plain(node[side], names) for side in ("left_child", "right_child"))
    return [names[node["split_feature"]], round(node["threshold"], 5), *branches]
