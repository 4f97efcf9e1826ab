"""Boosted trees that weigh a witness's signs. `namelint.training.judge` fits them."""

import math
from typing import Any

from namelint.rules.witness import MISSPELT_NAME, Signs, Witness

# A tree is a leaf's value, or [sign, threshold, tree if at most that, tree otherwise].
Tree = float | list[Any]


def weigh(trees: list[Tree], signs: Signs) -> float:
    """Log odds that the name is at fault. An absent sign is 0."""
    total = 0.0
    for tree in trees:
        while isinstance(tree, list):
            tree = tree[2] if signs.get(tree[0], 0) <= tree[1] else tree[3]
        total += tree
    return total


class Judge:
    def __init__(self, stored: dict[str, Any]) -> None:
        self._screen: list[Tree] = stored["screen"]
        self._trees: list[Tree] = stored["trees"]
        self._levels: dict[str, float] = stored["levels"]

    def is_worth_asking(self, witness: Witness) -> bool:
        """The cheap first stage, without the network: could this still become a finding?"""
        return weigh(self._screen, witness.signs) >= self._levels["screen"]

    def belief(self, witness: Witness) -> float:
        return 1 / (1 + math.exp(-weigh(self._trees, witness.signs)))

    def threshold(self, witness: Witness) -> float:
        return self._levels["misspelt" if witness.rule == MISSPELT_NAME else "medium"]

    def confidence(self, witness: Witness, belief: float) -> str | None:
        if belief < self.threshold(witness):
            return None
        return "high" if witness.is_in_file and belief >= self._levels["high"] else "medium"
