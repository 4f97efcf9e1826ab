"""Asks a network about methods: how likely a name is, and which names it would choose."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

import numpy as np

from namelint.java.forest import Ints
from namelint.java.words import Words, camel_case, is_legal_name
from namelint.model.batch import Floats, collate, size_of, spell
from namelint.model.beam import Aim, BeamSearch, Effort, Suggestion, name_of
from namelint.model.config import NetworkConfig
from namelint.model.devices import INT8
from namelint.model.encoded import Encoded, Reading, batches_of
from namelint.model.features import Features
from namelint.model.folder import COMMON_TERMS, NEXT_COMMON_WORD, ModelFolder
from namelint.model.runtime import Runtime, open_runtime
from namelint.model.vocabulary import UNKNOWN, Vocabulary

_T = TypeVar("_T")
_BATCH_SIZE = 8
_GPU_BATCH_SIZE = 512
_POOL_SIZE = 2000  # methods whose encodings are held at a time
_INT8_LEAST_SHARE = 0.02
# An unknown word is spelt letter by letter: 26 letters, 10 digits or its end.
_LETTER = math.log(1 / 37)


class Score(NamedTuple):
    """Natural logarithms of probabilities: of each word given those before it, then of the end.

    A model of whole names gives one number, or none for a name that it does not know.
    """

    steps: tuple[float, ...]

    @property
    def log_probability(self) -> float:
        return sum(self.steps) if self.steps else -math.inf

    @property
    def probability(self) -> float:
        return math.exp(self.log_probability)


class Namer:
    def __init__(
        self,
        runtime: Runtime,
        vocabulary: Vocabulary,
        config: NetworkConfig,
        batch_size: int = _BATCH_SIZE,
        effort: Effort | None = None,
    ) -> None:
        self.runtime = runtime
        self.vocabulary = vocabulary
        self.config = config
        self._batch_size = batch_size
        self._effort = effort or Effort(config.spelt_terms)

    @classmethod
    def open(cls, folder: ModelFolder, device: str = "cpu") -> "Namer":
        parts = open_runtime(folder, device), folder.vocabulary, folder.config
        if device != INT8:
            return cls(*parts, _BATCH_SIZE if device == "cpu" else _GPU_BATCH_SIZE)
        spelt, graph = folder.config.spelt_terms, "next_word"
        if folder.has_common_word_graph:
            spelt, graph = min(spelt, COMMON_TERMS), NEXT_COMMON_WORD
        return cls(*parts, _BATCH_SIZE, Effort(spelt, graph, _INT8_LEAST_SHARE))

    def score(self, methods: Sequence[Features], names: Sequence[Words]) -> list[Score]:
        return [scores[0] for scores in self.compare(methods, [[name] for name in names])]

    def compare(
        self, methods: Sequence[Features], names: Sequence[Sequence[Words]]
    ) -> list[list[Score]]:
        """Score several names for each method, reading the method once."""
        return self._in_pools(
            methods, lambda rows, encoded: self._compare([names[row] for row in rows], encoded)
        )

    def suggest(self, methods: Sequence[Features], top: int) -> list[list[Suggestion]]:
        return self._in_pools(
            methods, lambda rows, encoded: self._suggest([methods[r] for r in rows], top, encoded)
        )

    def score_and_suggest(
        self, methods: Sequence[Features], names: Sequence[Words], top: int
    ) -> list[tuple[float, list[Suggestion]]]:
        """Each name's probability, with the suggestions."""

        def answer(rows: list[int], encoded: Encoded) -> list[tuple[float, list[Suggestion]]]:
            suggested = self._suggest([methods[row] for row in rows], top, encoded)
            # Most names are among their suggestions, so the decoder need not spell them again.
            own = [names[row] for row in rows]
            known = [dict(best).get(name_of(n)) for n, best in zip(own, suggested, strict=True)]
            asked = [[n] if chance is None else [] for n, chance in zip(own, known, strict=True)]
            scored = self._compare(asked, encoded)
            return [
                (scores[0].probability if chance is None else chance, best)
                for chance, scores, best in zip(known, scored, suggested, strict=True)
            ]

        return self._in_pools(methods, answer)

    def read(self, methods: Sequence[Features]) -> list[Reading]:
        return self._in_pools(methods, lambda _, encoded: encoded.readings)

    def _in_pools(
        self, methods: Sequence[Features], answer: Callable[[list[int], Encoded], list[_T]]
    ) -> list[_T]:
        order = np.argsort([*map(size_of, methods)], kind="stable")
        answers: dict[int, _T] = {}
        for pool in batches_of(order, _POOL_SIZE):
            rows = pool.tolist()
            batch = collate([methods[row] for row in rows], self.vocabulary, self.config)
            encoded = Encoded(self.runtime, batch, self.config, self._batch_size)
            answers.update(zip(rows, answer(rows, encoded), strict=True))
        return [answers[row] for row in range(len(methods))]

    def _compare(self, names: Sequence[Sequence[Words]], encoded: Encoded) -> list[list[Score]]:
        if not self.config.spells:
            return [
                [
                    Score((float(logs[row]),) if row else ())
                    for row in map(self.vocabulary.name_row, own)
                ]
                for own, logs in zip(names, self._whole_names(encoded), strict=True)
            ]
        asked = [name for own in names for name in own]
        owners = np.repeat(np.arange(len(names)), [*map(len, names)])
        scores: dict[int, Score] = {}
        for group in encoded.groups(owners, np.array([len(name) + 1 for name in asked], int)):
            places = group.tolist()
            found = self._score_words([asked[place] for place in places], owners[group], encoded)
            scores.update(zip(places, found, strict=True))
        remaining = (scores[place] for place in range(len(asked)))
        return [[next(remaining) for _ in own] for own in names]

    def _suggest(
        self, methods: list[Features], top: int, encoded: Encoded
    ) -> list[list[Suggestion]]:
        if not self.config.spells:
            return [self._best_whole_names(logs, top) for logs in self._whole_names(encoded)]
        tokens = [method.tokens for method in methods]
        return BeamSearch(encoded, tokens, self.vocabulary, Aim(top, self._effort)).run()

    def _score_words(self, names: list[Words], rows: Ints, encoded: Encoded) -> list[Score]:
        spelling = spell(names, encoded.part(rows), self.vocabulary, self.config)
        next_word = encoded.next_word(rows, spelling.prefixes)
        spelt = np.take_along_axis(next_word, spelling.rows[..., None], axis=2)[..., 0]
        copies = next_word[..., self.config.spelt_terms :]
        copied = copies.sum(axis=2, dtype=np.float64, where=spelling.copies)
        logs = np.log((copied + spelt * spelling.is_spelt).clip(min=1e-38))
        for row, step in np.argwhere(spelling.is_spelt & (spelling.rows == UNKNOWN)):
            logs[row, step] += _LETTER * (len(names[row][step]) + 1)
        return [
            Score(tuple(steps[: len(name) + 1]))
            for name, steps in zip(names, logs.tolist(), strict=True)
        ]

    def _whole_names(self, encoded: Encoded) -> Iterator[Floats]:
        codes = np.stack([reading.code for reading in encoded.readings])
        for rows in batches_of(np.arange(len(codes)), self._batch_size):
            (logits,) = self.runtime.run("score_names", codes[rows])
            logits = logits - logits.max(axis=1, keepdims=True)
            yield from logits - np.log(np.exp(logits).sum(axis=1, keepdims=True))

    def _best_whole_names(self, logs: Floats, top: int) -> list[Suggestion]:
        spare = min(top + 8, len(logs) - 1)  # a few rows are not legal names
        rows = sorted(np.argpartition(-logs, spare)[: spare + 1], key=lambda row: -logs[row])
        names = (
            Suggestion(camel_case(self.vocabulary.names[row].split()), math.exp(logs[row]))
            for row in rows
        )
        return [suggestion for suggestion in names if is_legal_name(suggestion.name)][:top]
