"""Finds the names that the decoder thinks most likely."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from namelint.java.forest import Ints
from namelint.java.words import Words, camel_case, is_legal_name, split_words
from namelint.model.batch import Floats, prefixes_of
from namelint.model.features import hash_word, token_words
from namelint.model.runtime import Runtime
from namelint.model.vocabulary import END, UNKNOWN, Vocabulary

_MIN_WIDTH = 4
_MAX_WORDS = 10


class Suggestion(NamedTuple):
    name: str
    probability: float


def beam_search(
    runtime: Runtime,
    encoded: Sequence[NDArray[Any]],
    tokens: Sequence[Sequence[str]],
    vocabulary: Vocabulary,
    top: int,
) -> list[list[Suggestion]]:
    """`encoded` holds the arguments of `Network.next_word` but for the prefixes."""
    width = max(_MIN_WIDTH, top)
    copyable = [[word for token in method for word in token_words(token)] for method in tokens]
    finished: list[list[Suggestion]] = [[] for _ in tokens]
    beams: dict[int, list[tuple[Words, float]]] = {row: [((), 1.0)] for row in range(len(tokens))}
    for length in range(_MAX_WORDS + 1):
        rows = list(beams)
        shape = len(rows), max(map(len, beams.values()))
        hashes, weights = np.zeros((*shape, length), np.int64), np.zeros(shape, np.float32)
        for place, beam in enumerate(beams.values()):
            for rank, (words, probability) in enumerate(beam):
                hashes[place, rank] = [hash_word(word) for word in reversed(words)]
                weights[place, rank] = probability
        arrays = [array[rows] for array in encoded]
        (next_word,) = runtime.run("next_word", *arrays, prefixes_of(hashes, vocabulary))
        spelt = next_word.shape[2] - arrays[-1].shape[1]
        joint = _one_column_a_word(next_word, arrays[-1], spelt) * weights[..., None]
        endings = joint[..., END].tolist()
        joint[..., [UNKNOWN, END]] = 0
        flat = joint.reshape(len(rows), -1)
        spare = min(width + 2, flat.shape[1])  # a few words cannot stand in a name
        best = np.argpartition(flat, -spare, axis=1)[:, -spare:]
        chances = np.take_along_axis(flat, best, axis=1).tolist()

        for place, row in enumerate(rows):
            beam, found = beams.pop(row), finished[row]
            for (words, _), probability in zip(beam, endings[place], strict=False):
                if is_legal_name(name := camel_case(words)) and split_words(name) == words:
                    found.append(Suggestion(name, probability))
            found.sort(key=lambda suggestion: (-suggestion.probability, suggestion.name))
            floor = found[top - 1].probability if len(found) >= top else 0
            grown = []
            for probability, cell in sorted(zip(chances[place], best[place].tolist(), strict=True)):
                if probability > floor:
                    rank, column = divmod(cell, joint.shape[2])
                    word = (
                        vocabulary.terms[column]
                        if column < spelt
                        else copyable[row][column - spelt]
                    )
                    if word.isalnum() and (length or not word[0].isdigit()):
                        grown.append(((*beam[rank][0], word), probability))
            if grown:
                beams[row] = grown[-width:]
        if not beams:
            break
    return [found[:top] for found in finished]


def _one_column_a_word(next_word: Floats, words: Ints, spelt: int) -> Floats:
    """A word can be spelt, and copied from several places: gather its probability in one column."""
    same = words[:, :, None, 3] == words[:, None, :, 3]
    is_spelt = (words[..., 1] != UNKNOWN) & (words[..., 1] < spelt)
    columns = np.where(is_spelt, words[..., 1], spelt + same.argmax(axis=2))[:, None, :]
    copied = (next_word[..., spelt:].astype(np.float64) @ same).astype(np.float32)
    next_word[..., spelt:] = 0
    np.put_along_axis(next_word, columns, np.take_along_axis(next_word, columns, 2) + copied, 2)
    return next_word
