"""Boosted trees over named features, as `research.boosting` fits them."""

import math
from typing import Any

from namelint.features import Features

# A tree is a leaf's value, or [feature, threshold, tree if at most that, tree otherwise].
Tree = float | list[Any]


def log_odds(trees: list[Tree], features: Features) -> float:
    """An absent feature is 0."""
    total, value_of = 0.0, features.get
    for tree in trees:
        while isinstance(tree, list):
            tree = tree[2] if value_of(tree[0], 0) <= tree[1] else tree[3]
        total += tree
    return total


def probability(trees: list[Tree], features: Features) -> float:
    return 1 / (1 + math.exp(-log_odds(trees, features)))
