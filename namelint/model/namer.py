"""Asks a network about methods: how likely a name is, and which names it would choose."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

import numpy as np

from namelint.java.words import Words, camel_case, is_legal_name, split_words
from namelint.model.batch import Batch, Floats, collate, size_of, spell
from namelint.model.beam import Aim, Suggestion, beam_search
from namelint.model.config import NetworkConfig
from namelint.model.devices import INT8
from namelint.model.features import Features
from namelint.model.folder import ModelFolder
from namelint.model.runtime import Runtime, open_runtime
from namelint.model.vocabulary import UNKNOWN, Vocabulary

_T = TypeVar("_T")
_BATCH_SIZE = 16
_INT8_BATCH_SIZE, _INT8_LEAST_SHARE = 48, 0.02
_GPU_BATCH_SIZE = 512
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


class Reading(NamedTuple):
    code: Floats
    attention: Floats  # one weight a path-context


class Namer:
    def __init__(
        self,
        runtime: Runtime,
        vocabulary: Vocabulary,
        config: NetworkConfig,
        batch_size: int = _BATCH_SIZE,
        least_share: float = 0.0,
    ) -> None:
        self.runtime = runtime
        self.vocabulary = vocabulary
        self.config = config
        self._batch_size = batch_size
        self._least_share = least_share

    @classmethod
    def open(cls, folder: ModelFolder, device: str = "cpu") -> "Namer":
        parts = open_runtime(folder, device), folder.vocabulary, folder.config
        if device == INT8:
            return cls(*parts, _INT8_BATCH_SIZE, _INT8_LEAST_SHARE)
        return cls(*parts, _BATCH_SIZE if device == "cpu" else _GPU_BATCH_SIZE)

    def score(self, methods: Sequence[Features], names: Sequence[Words]) -> list[Score]:
        return [scores[0] for scores in self.compare(methods, [[name] for name in names])]

    def compare(
        self, methods: Sequence[Features], names: Sequence[Sequence[Words]]
    ) -> list[list[Score]]:
        """Score several names for each method, reading the method once."""

        return self._in_batches(methods, partial(self._compare, dict(enumerate(names))))

    def suggest(self, methods: Sequence[Features], top: int) -> list[list[Suggestion]]:
        return self._in_batches(methods, partial(self._suggest, methods, top))

    def score_and_suggest(
        self, methods: Sequence[Features], names: Sequence[Words], top: int
    ) -> list[tuple[float, list[Suggestion]]]:
        """Each name's probability, with the suggestions."""

        def answer(rows: list[int], *read: Any) -> list[tuple[float, list[Suggestion]]]:
            suggested = self._suggest(methods, top, rows, *read)
            # Most names are among their suggestions, so the decoder need not spell them again.
            known = {
                row: suggestion.probability
                for row, suggestions in zip(rows, suggested, strict=True)
                for suggestion in suggestions
                if split_words(suggestion.name) == names[row]
            }
            asked = {row: [] if row in known else [names[row]] for row in rows}
            scored = self._compare(asked, rows, *read) if len(known) < len(rows) else ()
            for row, scores in zip(rows, scored, strict=False):
                if scores:
                    known[row] = scores[0].probability
            return [(known[row], best) for row, best in zip(rows, suggested, strict=True)]

        return self._in_batches(methods, answer)

    def _compare(
        self,
        names: Mapping[int, Sequence[Words]],
        rows: list[int],
        batch: Batch,
        encoding: list[Floats],
    ) -> list[list[Score]]:
        asked = [name for row in rows for name in names[row]]
        owners = [place for place, row in enumerate(rows) for _ in names[row]]
        encoding = [array[owners] for array in encoding]
        if self.config.spells:
            scores = self._score_words(asked, Batch(*(array[owners] for array in batch)), encoding)
        else:
            scores = [
                Score((float(logs[row]),) if (row := self.vocabulary.name_row(name)) else ())
                for name, logs in zip(asked, self._whole_names(encoding), strict=True)
            ]
        remaining = iter(scores)
        return [[next(remaining) for _ in names[row]] for row in rows]

    def _suggest(
        self,
        methods: Sequence[Features],
        top: int,
        rows: list[int],
        batch: Batch,
        encoding: list[Floats],
    ) -> list[list[Suggestion]]:
        if not self.config.spells:
            return [self._best_whole_names(logs, top) for logs in self._whole_names(encoding)]
        aim = Aim(top, self._least_share)
        tokens = [methods[row].tokens for row in rows]
        arrays: list[Any] = [*encoding[2:], batch.tokens, batch.words]
        return beam_search(
            self.runtime, arrays, tokens, self.vocabulary, self.config.spelt_terms, aim
        )

    def read(self, methods: Sequence[Features]) -> list[Reading]:
        return self._in_batches(
            methods,
            lambda rows, _, encoding: [
                Reading(code, attention[: len(methods[row].contexts)])
                for row, code, attention in zip(rows, *encoding[:2], strict=True)
            ],
        )

    def _in_batches(
        self,
        methods: Sequence[Features],
        answer: Callable[[list[int], Batch, list[Floats]], list[_T]],
    ) -> list[_T]:
        order = sorted(range(len(methods)), key=lambda row: size_of(methods[row]))
        answers: dict[int, _T] = {}
        for start in range(0, len(order), self._batch_size):
            rows = order[start : start + self._batch_size]
            batch = collate([methods[row] for row in rows], self.vocabulary, self.config)
            encoding = self.runtime.run("encode", *batch)
            answers.update(zip(rows, answer(rows, batch, encoding), strict=True))
        return [answers[row] for row in range(len(methods))]

    def _score_words(self, names: list[Words], batch: Batch, encoding: list[Floats]) -> list[Score]:
        spelling = spell(names, batch, self.vocabulary, self.config)
        (next_word,) = self.runtime.run(
            "next_word", *encoding[2:], batch.tokens, batch.words, spelling.prefixes
        )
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

    def _whole_names(self, encoding: list[Floats]) -> Floats:
        (logits,) = self.runtime.run("score_names", encoding[0])
        logits = logits - logits.max(axis=1, keepdims=True)
        logs: Floats = logits - np.log(np.exp(logits).sum(axis=1, keepdims=True))
        return logs

    def _best_whole_names(self, logs: Floats, top: int) -> list[Suggestion]:
        spare = min(top + 8, len(logs) - 1)  # a few rows are not legal names
        rows = sorted(np.argpartition(-logs, spare)[: spare + 1], key=lambda row: -logs[row])
        names = (
            Suggestion(camel_case(self.vocabulary.names[row].split()), math.exp(logs[row]))
            for row in rows
        )
        return [suggestion for suggestion in names if is_legal_name(suggestion.name)][:top]
