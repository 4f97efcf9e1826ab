"""Adds the naming model's opinion to witnesses' signs."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from namelint.java.methods import Method
from namelint.java.words import split_words
from namelint.model.features import extract
from namelint.rules.witness import Signs, Witness

if TYPE_CHECKING:
    from namelint.model.model import Model
    from namelint.model.namer import Score

_FLOOR = -40.0


def add_opinions(doubted: Sequence[tuple[Method, list[Witness]]], model: "Model") -> None:
    """The model sees no siblings here: it would learn from a twin to avoid the twin's name."""
    features = [method.without_scope() for method in extract([method for method, _ in doubted])]
    unnamed = [
        (row, witness)
        for row, (_, witnesses) in enumerate(doubted)
        for witness in witnesses
        if not witness.better_name and witness.kind in ("stranger", "idle", "shape")
    ]
    suggested = model.namer.suggest([features[row] for row, _ in unnamed], 1)
    for (_, witness), suggestions in zip(unnamed, suggested, strict=True):
        witness.better_name = suggestions[0].name if suggestions else ""

    names = [
        [method.words, *(split_words(w.better_name) for w in witnesses if w.better_name)]
        for method, witnesses in doubted
    ]
    for (_, witnesses), (own, *others) in zip(
        doubted, model.namer.compare(features, names), strict=True
    ):
        for witness in witnesses:
            witness.signs |= _name_signs(own)
            if witness.better_name:
                better = max(others.pop(0).log_probability, _FLOOR)
                witness.signs["model: better name"] = math.exp(better)
                witness.signs["model: gain"] = better - witness.signs["model: name"]
            if witness.swap:
                witness.signs["model: words are alike"] = model.vectors.likeness(*witness.swap)

    # How well would the name fit, had the body used what the witness proposes?
    repairs = [
        (features[row].with_token_replaced(*witness.repair), method.words, witness)
        for row, (method, witnesses) in enumerate(doubted)
        for witness in witnesses
        if witness.repair
    ]
    scores = model.namer.score([body for body, _, _ in repairs], [name for _, name, _ in repairs])
    for (_, _, witness), score in zip(repairs, scores, strict=True):
        repaired = max(score.log_probability, _FLOOR)
        witness.signs["model: repaired"] = repaired
        witness.signs["model: repair's gain"] = repaired - witness.signs["model: name"]


def _name_signs(score: "Score") -> Signs:
    return {
        "model: name": max(score.log_probability, _FLOOR),
        "model: first word": score.steps[0],
        "model: weakest word": min(score.steps),
        "model: mean word": score.log_probability / len(score.steps),
    }
