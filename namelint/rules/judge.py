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


def panel_of(kind: str) -> str:
    """Each panel has its own trees, so that the common kinds do not drown out the rare ones."""
    return kind if kind in ("subject", "spelling", "stranger") else "other"


class Judge:
    def __init__(self, stored: dict[str, Any]) -> None:
        self._panels: dict[str, dict[str, Any]] = stored["panels"]
        self._levels: dict[str, float] = stored["levels"]

    def is_worth_asking(self, witness: Witness) -> bool:
        """The cheap first stage, without the network: could this still become a finding?"""
        panel = self._panels[panel_of(witness.kind)]
        return bool(weigh(panel["screen"], witness.signs) >= panel["floor"])

    def odds(self, kind: str, signs: Signs) -> float:
        return weigh(self._panels[panel_of(kind)]["trees"], signs)

    def belief(self, witness: Witness) -> float:
        return 1 / (1 + math.exp(-self.odds(witness.kind, witness.signs)))

    def threshold(self, witness: Witness) -> float:
        return self._levels["misspelt" if witness.rule == MISSPELT_NAME else "medium"]

    def confidence(self, witness: Witness, belief: float) -> str | None:
        if belief < self.threshold(witness):
            return None
        return "high" if witness.is_in_file and belief >= self._levels["high"] else "medium"
