"""A method as the verifier reads it: a sequence of words, each with its role.

Roles come from the neighbouring tokens, not from the tree, so that every method can afford them.
"""

import struct
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from namelint.java.methods import Method
from namelint.java.words import Words, split_words, stem
from namelint.memo import memoised

MAX_WORDS = 96
NAME_WORDS = 6
_TOKEN_WORDS = 6
_HEAD, _REST = 64, 48  # tokens; past the head, only the first use of each is kept

_SILENT = ("(", ")", ";", ",", ".", "{", "}", "[", "]", "this", "<r>", "<p>", "<c>", "<more>")
_SPOKEN = ("=", "return", "new", "!", "::", "->", "throw", "+=", "-=", "==", "!=")
_CLASS_OF = {token: number for number, token in enumerate(_SILENT + _SPOKEN)}
_VARIABLE, _TYPE, _CONSTANT, _STRING, _OTHER, CLASSES = range(len(_CLASS_OF), len(_CLASS_OF) + 6)
_PAIR = struct.Struct("<2I")
_RECORD_SIZE = _PAIR.size * (1 + _TOKEN_WORDS)


class Bodies(NamedTuple):
    """The words of several methods, end to end."""

    words: NDArray[np.int64]  # [word, (hash, stem's hash, class, class before, after, place)]
    sizes: NDArray[np.int64]


def hash_of(word: str) -> int:
    return crc32(word.encode()) or 1


@memoised
def _packed_word(word: str) -> bytes:
    return _PAIR.pack(hash_of(word), hash_of(stem(word)))


def _record(kind: int, words: Words) -> bytes:
    return b"".join([_PAIR.pack(kind, 0), *map(_packed_word, words)]).ljust(_RECORD_SIZE, b"\0")


def _unpacked(records: Iterable[bytes]) -> NDArray[np.uint32]:
    """[record, (class, then each word), (hash, stem's hash)]"""
    return np.frombuffer(b"".join(records), "<u4").reshape(-1, 1 + _TOKEN_WORDS, 2)


@memoised
def _packed(token: str) -> bytes:
    if token in _CLASS_OF:
        return _record(_CLASS_OF[token], () if token in _SILENT else (token,))
    if token[:1] == '"':
        return _record(_STRING, split_words(token[:80])[:_TOKEN_WORDS] or ('"',))
    words = split_words(token)[:_TOKEN_WORDS]
    if not words or not token.isidentifier():
        return _record(_OTHER, (*words[:1], "[]") if token[-2:] == "[]" else (token[:4],))
    return _record(_CONSTANT if token.isupper() else _TYPE if token[0] < "a" else _VARIABLE, words)


def tokens_of(method: Method, body: list[str] | None = None) -> list[str]:
    """All but the declared name. `body` stands in for the method's own tokens."""
    body = method.tokens if body is None else body
    if len(body) > _HEAD + 16:
        head = body[:_HEAD]
        seen = set(head)
        body = [*head, "<more>", *[t for t in dict.fromkeys(body) if t not in seen][:_REST]]
    header = ["<r>", method.return_type, "<c>", method.scope.name or "new"]
    for parameter in method.parameters[:4]:
        header += "<p>", parameter.type, parameter.name
    return [*header, "{", *body, "}"]


def pack_bodies(methods: Sequence[list[str]]) -> Bodies:
    records = _unpacked(map(_packed, chain.from_iterable(methods)))
    token, place = np.nonzero(records[:, 1:, 0])
    owner = np.repeat(np.arange(len(methods)), [*map(len, methods)])[token]
    sizes = np.bincount(owner, minlength=len(methods))
    is_last = np.append(token[1:] != token[:-1], True)
    kinds = records[:, 0, 0]
    columns = (
        *records[token, 1 + place].T,
        kinds[token],
        kinds[token - 1],
        kinds[token + 1],
        2 * (place == 0) + is_last,
    )
    is_kept = np.arange(len(token)) - (np.cumsum(sizes) - sizes)[owner] < MAX_WORDS
    return Bodies(np.stack(columns, axis=1)[is_kept], sizes.clip(max=MAX_WORDS))


@memoised
def _packed_name(name: Words) -> bytes:
    return _record(0, name if len(name) <= NAME_WORDS else name[:3] + name[-3:])


def pack_names(names: Sequence[Words]) -> NDArray[np.int64]:
    """[name, word, (hash, stem's hash)]; 0 pads."""
    return _unpacked(map(_packed_name, names))[:, 1:].astype(np.int64)


def padded(words: NDArray[np.int64], sizes: NDArray[np.int64]) -> NDArray[np.int64]:
    """[method, word, column]; padding is 0 throughout."""
    table = np.zeros((len(sizes), sizes.max(), words.shape[1]), np.int64)
    table[np.arange(table.shape[1]) < sizes[:, None]] = words
    return table
