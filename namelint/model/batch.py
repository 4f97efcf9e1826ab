"""Pads features and names into the arrays that the network takes.

Axes: B methods, T tokens, C path-contexts, M words of all tokens, Q prefixes of names, P words.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from namelint.java.forest import Ints, positions_within
from namelint.java.words import Words
from namelint.model.config import NetworkConfig
from namelint.model.features import WORDS_PER_TOKEN, Features, hash_word
from namelint.model.vocabulary import END, UNKNOWN, Vocabulary, whole_paths, whole_tokens

Floats = NDArray[np.float32]

ABSENT = -1
ROLES = 4096
MAX_USES = 8
PLACES = WORDS_PER_TOKEN * WORDS_PER_TOKEN
MAX_PREFIX = 12


class Batch(NamedTuple):
    contexts: Ints  # [B, C, (left token, left half or whole path, right half, right token)]
    tokens: Ints  # [B, T, (origin, uses, first role, last role, whole token's row)]
    words: Ints  # [B, M, (token, row, place in the token, hash)]


def collate(methods: Sequence[Features], vocabulary: Vocabulary, config: NetworkConfig) -> Batch:
    """Padding is ABSENT in column 0."""
    contexts = np.concatenate([method.contexts for method in methods]).astype(np.int64)
    words = np.concatenate([method.words for method in methods]).astype(np.int64)
    tokens = np.zeros((len(words), 5), np.int64)
    tokens[:, :4] = np.concatenate([method.traits for method in methods])
    tokens[:, 1] = tokens[:, 1].clip(max=MAX_USES - 1)
    tokens[:, 2:4] %= ROLES
    if config.spells:
        contexts[:, 1:3] %= config.paths
    else:
        contexts[:, 1] = vocabulary.path_rows[whole_paths(contexts)]
        tokens[:, 4] = vocabulary.token_rows[whole_tokens(words)]

    token_counts = np.array([len(method.words) for method in methods])
    lengths = np.count_nonzero(words, axis=1)
    owners, places = np.nonzero(words)
    hashes = words[owners, places]
    places = places * WORDS_PER_TOKEN + lengths[owners] - 1 - places
    columns = positions_within(token_counts)[owners], vocabulary.word_rows[hashes], places, hashes
    return Batch(
        _pad(contexts, np.array([len(method.contexts) for method in methods]), 16),
        _pad(tokens, token_counts, 8),
        _pad(
            np.stack(columns, axis=1),
            np.add.reduceat(lengths, np.cumsum(token_counts) - token_counts),
            16,
        ),
    )


def _pad(rows: Ints, sizes: Ints, multiple: int) -> Ints:
    longest = -(-max(int(sizes.max()), 1) // multiple) * multiple
    padded = np.zeros((len(sizes), longest, rows.shape[1]), np.int64)
    padded[..., 0] = ABSENT
    padded[np.arange(longest) < sizes[:, None]] = rows
    return padded


def prefixes_of(hashes: Ints, vocabulary: Vocabulary) -> Ints:
    """From [B, Q, P] word hashes, last word first and padded with 0, to [B, Q, P, (row, hash)]."""
    length = min(hashes.shape[2], MAX_PREFIX)
    prefixes = np.zeros((*hashes.shape[:2], max(length, 2), 2), np.int64)
    prefixes[:, :, :length, 1] = hashes[..., :length]
    prefixes[..., 0] = vocabulary.word_rows[prefixes[..., 1]]
    return prefixes


class Spelling(NamedTuple):
    """Given names as questions to the decoder: after each prefix, how likely is what follows?"""

    prefixes: Ints  # [B, Q, P, 2]
    rows: Ints  # [B, Q]: the next word among those that the decoder spells, or END or UNKNOWN
    is_spelt: NDArray[np.bool_]  # [B, Q]: an unknown word that can be copied is only copied
    copies: NDArray[np.bool_]  # [B, Q, M]: where the next word stands in the method
    asked: NDArray[np.bool_]  # [B, Q]


def spell(
    names: Sequence[Words], batch: Batch, vocabulary: Vocabulary, config: NetworkConfig
) -> Spelling:
    lengths = np.array([len(name) for name in names])
    steps = np.arange(lengths.max() + 1)
    hashes = np.zeros((len(names), len(steps)), np.int64)
    hashes[steps < lengths[:, None]] = [hash_word(word) for name in names for word in name]
    sources = steps[:, None] - 1 - steps[:MAX_PREFIX]
    prefixes = prefixes_of(np.where(sources >= 0, hashes[:, sources], 0), vocabulary)
    rows = vocabulary.word_rows[hashes]
    rows = np.where(hashes == 0, END, np.where(rows < config.spelt_terms, rows, UNKNOWN))
    copies = (hashes[:, :, None] == batch.words[:, None, :, 3]) & (hashes[:, :, None] != 0)
    is_spelt = (rows != UNKNOWN) | ~copies.any(axis=-1)
    return Spelling(prefixes, rows, is_spelt, copies, steps <= lengths[:, None])


def size_of(method: Features) -> int:
    """Batches of methods of like size waste little on padding."""
    return len(method.words) * 256 + len(method.contexts)
