"""Methods as word ids, in a form small enough to send to a machine with a GPU."""

import io
import lzma
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from namelint.java.words import Words, stem
from namelint.model.sequences import CLASSES, NAME_WORDS, hash_of
from namelint.model.vocabulary import HashIndex

_RARE = 1024  # ids that all other words share; one method seldom has two words with the same
_ROLE_SHAPE = CLASSES, CLASSES, CLASSES, 4


class Spellings:
    """An id stands for a known word, another word with a known stem, or a rare word. 0 pads."""

    def __init__(self, known: Sequence[str]) -> None:
        stems = sorted(set(map(stem, known)))
        self.known = known
        self.words = ["", "?", *known, *stems, *(f"rare{number}x" for number in range(_RARE))]
        self._ids = {word: at for at, word in reversed([*enumerate(self.words)])}
        self._by_word = HashIndex([0, 1, *map(hash_of, known)])
        self._by_stem = HashIndex([0, *map(hash_of, stems)])
        rows = [*range(2 + len(known)), *[1] * (len(stems) + _RARE)]
        spelt = [*self.words[:2], *map(stem, known), *self.words[2 + len(known) :]]
        # For each id, the networks' two columns: its row, and a number for its stem.
        self.columns = np.array([rows, [self._ids[each] for each in spelt]]).T

    @classmethod
    def read(cls, folder: Path) -> Self:
        return cls((folder / "words.txt").read_text("utf-8").split())

    def ids_of(self, packed: NDArray[np.int64]) -> NDArray[np.uint16]:
        """From the hashes of `namelint.model.sequences`."""
        row, place = self._by_word[packed[..., 0]], self._by_stem[packed[..., 1]]
        rare = len(self.words) - 1 - packed[..., 1] % _RARE
        other = np.where(place > 0, 1 + len(self.known) + place, rare)
        return (np.where(row > 0, row, other) * (packed[..., 0] != 0)).astype(np.uint16)

    def name_of(self, ids: Sequence[int]) -> Words:
        return tuple(self.words[each] for each in ids if each)

    def ids_of_name(self, name: Words) -> list[int]:
        ids = [self._ids.get(word, 1) for word in name[:NAME_WORDS]]
        return ids + [0] * (NAME_WORDS - len(ids))


class Examples(NamedTuple):
    words: NDArray[np.uint16]  # of all bodies, end to end
    roles: NDArray[np.uint32]
    sizes: NDArray[np.uint8]
    names: NDArray[np.uint16]
    starts_a_file: NDArray[np.bool_]
    doubts: NDArray[np.int8]  # four times the log odds of the screen that was shipped then
    written_counts: NDArray[np.uint8]
    written: NDArray[np.uint16]  # the false names that a model wrote, end to end

    @staticmethod
    def roles_of(packed: NDArray[np.int64]) -> NDArray[np.uint32]:
        return np.ravel_multi_index(tuple(packed[:, 2:].T), _ROLE_SHAPE).astype(np.uint32)

    @staticmethod
    def role_columns() -> NDArray[np.int64]:
        return np.stack(np.unravel_index(np.arange(np.prod(_ROLE_SHAPE)), _ROLE_SHAPE), axis=1)

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def only(self, is_kept: NDArray[np.bool_]) -> Self:
        in_bodies, files = is_kept.repeat(self.sizes), np.cumsum(self.starts_a_file)[is_kept]
        return type(self)(
            self.words[in_bodies],
            self.roles[in_bodies],
            self.sizes[is_kept],
            self.names[is_kept],
            np.diff(files, prepend=-1) > 0,
            self.doubts[is_kept],
            self.written_counts[is_kept],
            self.written[is_kept.repeat(self.written_counts)],
        )

    def save(self, file: Path) -> None:
        """A word mostly foretells its role, so the two compress better side by side."""
        used, roles = np.unique(self.roles, return_inverse=True)
        arrays: dict[str, Any] = self._asdict()
        arrays |= {"words": np.stack([self.words, roles.astype(np.uint16)], 1), "roles": used}
        np.savez(raw := io.BytesIO(), **arrays)
        tuned = {"id": lzma.FILTER_LZMA2, "preset": 6, "lc": 2, "lp": 2, "pb": 2}
        file.write_bytes(lzma.compress(raw.getbuffer(), filters=[tuned]))

    @classmethod
    def load(cls, file: Path) -> Self:
        arrays = dict(np.load(io.BytesIO(lzma.decompress(file.read_bytes()))))
        words, roles = arrays["words"].T
        return cls(**arrays | {"words": words.copy(), "roles": arrays["roles"][roles]})
