"""Turns a slice of the corpus into shuffled, regularised training batches."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from namelint.java.forest import Ints
from namelint.model.batch import Batch, Spelling, collate, size_of, spell
from namelint.model.config import NetworkConfig
from namelint.model.features import Features, Origin
from namelint.model.vocabulary import UNKNOWN, Vocabulary
from namelint.training.corpus import Example

BATCH_SIZE = 96
_RENAME_LOCALS = 0.25
_HIDE_SCOPE = 0.15
_FORGET_WORD = 0.04
_COMMON_WORDS = 300


class Lesson(NamedTuple):
    batch: Batch
    name_rows: Ints
    spelling: Spelling


def lessons(
    examples: Sequence[Example],
    vocabulary: Vocabulary,
    config: NetworkConfig,
    random: np.random.Generator | None,
) -> Iterator[Lesson]:
    """Without `random`, the examples stay as they are."""
    if random and config.spells:
        examples = _disguised(examples, random)
    ordered = sorted(examples, key=lambda e: (min(len(e.name), 5) // 2, size_of(e.features)))
    starts = np.arange(0, len(ordered), BATCH_SIZE)
    for start in random.permutation(starts) if random else starts:
        names, methods = zip(*ordered[start : start + BATCH_SIZE], strict=True)
        batch = collate(methods, vocabulary, config)
        spelling = spell(names, batch, vocabulary, config)
        if random:
            # A word made unknown throughout the batch teaches copying unknown words.
            forgotten = random.random(config.terms) < _FORGET_WORD
            forgotten[:_COMMON_WORDS] = False
            for rows in (batch.words[..., 1], spelling.prefixes[..., 0]):
                rows[forgotten[rows]] = UNKNOWN
        yield Lesson(batch, np.array([vocabulary.name_row(name) for name in names]), spelling)


def _disguised(examples: Sequence[Example], random: np.random.Generator) -> list[Example]:
    spare_names = local_names([example.features for example in examples[:2000]])
    disguised = []
    for (name, features), (rename, hide) in zip(
        examples, random.random((len(examples), 2)).tolist(), strict=True
    ):
        if rename < _RENAME_LOCALS:
            features = rename_locals(features, spare_names, random)
        disguised.append(
            Example(name, features.without_scope() if hide < _HIDE_SCOPE else features)
        )
    return disguised


def local_names(methods: Sequence[Features]) -> Ints:
    return np.concatenate(
        [m.words[m.traits[:, 0] == Origin.LOCAL] for m in methods], dtype=np.int64
    )


def rename_locals(method: Features, names: Ints, random: np.random.Generator) -> Features:
    is_local = method.traits[:, 0] == Origin.LOCAL
    if not len(names) or not is_local.any():
        return method
    words = method.words.copy()
    words[is_local] = names[random.integers(len(names), size=is_local.sum())]
    return method._replace(words=words)
