"""Runs the two networks that see name and body together. They ship with the rules.

The screen scores every method. The verifier is twenty times as slow, and scores the doubtful.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from propcache.api import cached_property

import namelint.models
from namelint.java.words import Words
from namelint.model.runtime import open_graph
from namelint.model.sequences import hash_of, pack_bodies, pack_names, padded
from namelint.model.vocabulary import HashIndex

FOLDER = Path(namelint.models.__path__[0], "verifier")
VERDICTS = ("fine", "opposite", "action", "subject", "unrelated")
# A batch is padded to its longest method, which costs the verifier more than a call does.
_SCREEN_BATCH, _VERIFIER_BATCH = 64, 4


class WordRows:
    """Row 0 pads, and row 1 is any unknown word."""

    def __init__(self, words: Sequence[str]) -> None:
        self._index = HashIndex([0, 1, *map(hash_of, words)])

    def replace_hashes(self, array: NDArray[Any]) -> NDArray[Any]:
        hashes = array[..., 0]
        array[..., 0] = np.maximum(self._index[hashes], hashes != 0)
        return array


class Verifier:
    def __init__(self, folder: Path = FOLDER) -> None:
        self._folder = folder
        self._rows = WordRows((folder / "words.txt").read_text("utf-8").split())

    @cached_property
    def _screen(self) -> Any:
        return open_graph(self._folder / "screen.onnx")

    @cached_property
    def _verifier(self) -> Any:
        return open_graph(self._folder / "verifier.onnx")

    def screen(self, methods: Sequence[list[str]], names: Sequence[Words]) -> list[float]:
        """Log odds that each name is false. `methods` come from `sequences.tokens_of`."""
        return self._run(self._screen, _SCREEN_BATCH, methods, names) if methods else []

    def verify(self, methods: Sequence[list[str]], names: Sequence[Words]) -> list[list[float]]:
        """For each name, the logits of the `VERDICTS`."""
        return self._run(self._verifier, _VERIFIER_BATCH, methods, names) if methods else []

    def _run(
        self, graph: Any, size: int, methods: Sequence[list[str]], names: Sequence[Words]
    ) -> list[Any]:
        order = sorted(range(len(methods)), key=lambda row: len(methods[row]))
        words, sizes = pack_bodies([methods[row] for row in order])
        self._rows.replace_hashes(words)
        asked = self._rows.replace_hashes(pack_names([names[row] for row in order]))[:, None]
        starts = np.append(0, np.cumsum(sizes))
        answers = []
        for first in range(0, len(order), size):
            last = min(first + size, len(order))
            body = padded(words[starts[first] : starts[last]], sizes[first:last])
            answers.append(graph.run(None, {"in0": body, "in1": asked[first:last]})[0][:, 0])
        scores: list[Any] = (
            np.concatenate(answers)[np.argsort(order)].astype(float).round(2).tolist()
        )
        return scores
