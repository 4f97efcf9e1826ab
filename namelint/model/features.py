"""What the network may see of a method. Training and checking both come through here.

Words are hashes, so that features need no vocabulary and an unknown word can still be copied.
Nothing here depends on the declared name.
"""

import re
import struct
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import chain, compress, count, islice, pairwise
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from tree_sitter import Node

from namelint.java.forest import Forest, Ints, flatten, is_kind, kind_ids
from namelint.java.methods import Method
from namelint.java.paths import path_contexts
from namelint.java.syntax import parts, text
from namelint.java.words import Words, split_words

WORDS_PER_TOKEN = 6
MAX_BODY_TOKENS = 48
MAX_TOKENS = 64
NEIGHBOURS = 3
ORIGINS = 48

_MASKED_NAME, _BLANK, _OVERFLOW = "<name>", "<blank>", "<more>"
_SPELT = kind_ids(
    "identifier", "type_identifier", "integral_type", "floating_point_type", "boolean_type",
    "void_type", "true", "false", "null_literal", "this", "super", "decimal_integer_literal",
)  # fmt: skip
_STRINGS = kind_ids("string_literal")
_IS_CALL = is_kind("method_invocation")
_DECLARES_FIRST = is_kind("variable_declarator", "lambda_expression")
_DECLARES_ANY = is_kind("formal_parameter", "catch_formal_parameter", "inferred_parameters")
_IS_LOOP = is_kind("enhanced_for_statement")
_IS_IDENTIFIER = is_kind("identifier")
_NOT_PROSE = re.compile(rb"\\.|[^A-Za-z0-9\\]+")


class Origin(IntEnum):
    """Where a token comes from. A body's token holds any sum of the first four."""

    PARAMETER = 1
    LOCAL = 2
    FIELD = 4
    SIBLING = 8
    MODIFIERS = 16
    OWNER = 17
    OUTER = 18
    SUPERTYPE = 19
    UNUSED_FIELD = 20
    NEIGHBOUR = 24  # the first of 24: six places, by same or other parameters and return type


# An enum is slow in a loop.
_PARAMETER, _LOCAL = int(Origin.PARAMETER), int(Origin.LOCAL)
_FIELD, _SIBLING, _NEIGHBOUR = int(Origin.FIELD), int(Origin.SIBLING), int(Origin.NEIGHBOUR)
_NEIGHBOUR_STEPS = [step for step in range(-NEIGHBOURS, NEIGHBOURS + 1) if step]


class Features(NamedTuple):
    words: NDArray[np.uint32]  # [token, word]; 0 pads
    traits: NDArray[np.uint16]  # [token, (origin, uses, first role, last role)]
    contexts: NDArray[np.uint16]  # [context, (left token, left half, right half, right token)]
    tokens: Sequence[str] = ()  # to spell copied words; a stored corpus does without

    def without_scope(self) -> "Features":
        """The method as if it had no neighbours and its type had no other fields."""
        kept = int((self.traits[:, 0] < Origin.UNUSED_FIELD).sum())
        return Features(self.words[:kept], self.traits[:kept], self.contexts, self.tokens[:kept])

    def with_token_replaced(self, old: str, new: str) -> "Features":
        rows = [
            row for row, token in enumerate(self.tokens) if token_words(token) == token_words(old)
        ]
        words = self.words.copy()
        words[rows] = np.frombuffer(_packed_words(new), "<u4")
        return self._replace(words=words)


def hash_word(word: str) -> int:
    return crc32(word.encode()) or 1


@lru_cache(maxsize=1 << 14)
def token_words(token: str) -> Words:
    return (token,) if token[:1] == "<" else split_words(token)[:WORDS_PER_TOKEN] or (_BLANK,)


@lru_cache(maxsize=1 << 16)
def _packed_words(token: str) -> bytes:
    hashes = [hash_word(word) for word in token_words(token)]
    return struct.pack(f"<{len(hashes)}I", *hashes).ljust(4 * WORDS_PER_TOKEN, b"\0")


def extract(methods: Sequence[Method]) -> list[Features]:
    if not methods:
        return []
    forest = flatten([method.node for method in methods])
    paths = path_contexts(forest)
    leaf_starts = np.searchsorted(
        np.searchsorted(forest.starts, forest.leaves, "right"), np.arange(len(methods) + 1), "right"
    ).tolist()
    leaves = [forest.nodes[leaf] for leaf in forest.leaves.tolist()]
    kinds = np.array(forest.kinds)
    texts = _texts(leaves, kinds[forest.leaves].tolist())
    declares, calls = _leaf_facts(forest, kinds)

    tables: list[list[str]] = []
    origins: list[int] = []
    slots: list[int] = []
    for method, (start, end) in zip(methods, pairwise(leaf_starts), strict=True):
        own, called = texts[start:end], calls[start:end]
        _mask_name(method, own, leaves[start:end], called)
        slot_of = _slots_of(own)
        slots += map(slot_of.__getitem__, own)
        origins += _origins(
            method, slot_of, compress(own, declares[start:end]), compress(own, called)
        )
        tokens = list(slot_of)
        for token, origin in _scope_tokens(method, slot_of):
            tokens.append(token)
            origins.append(origin)
        tables.append(tokens)

    bounds = np.cumsum([0, *map(len, tables)])
    leaf_slots = np.array(slots)
    traits = _traits(
        origins, leaf_slots + np.repeat(bounds[:-1], np.diff(leaf_starts)), paths.roles
    )
    packed = b"".join(map(_packed_words, chain.from_iterable(tables)))
    words = np.frombuffer(packed, "<u4").reshape(len(origins), -1)
    columns = leaf_slots[paths.left_leaves], paths.left_halves, paths.right_halves
    contexts = np.stack([*columns, leaf_slots[paths.right_leaves]], axis=1).astype(np.uint16)
    spans = tables, pairwise(bounds.tolist()), pairwise(paths.starts.tolist())
    return [
        Features(words[start:end], traits[start:end], contexts[first:last], tokens)
        for tokens, (start, end), (first, last) in zip(*spans, strict=True)
    ]


def _texts(leaves: list[Node], kinds: list[int]) -> list[str]:
    return [
        (leaf.text or b"").decode()
        if kind in _SPELT
        else _prose(leaf)
        if kind in _STRINGS
        else _BLANK
        for leaf, kind in zip(leaves, kinds, strict=True)
    ]


def _prose(string: Node) -> str:
    return '"' + " ".join(_NOT_PROSE.sub(b" ", string.text or b"").decode().split()[:12])


def _leaf_facts(forest: Forest, kinds: Ints) -> tuple[list[bool], list[bool]]:
    """Whether each leaf declares a variable, and whether it names a callee."""
    parents = kinds[forest.parents[forest.leaves]]
    later = forest.later_siblings[forest.leaves]
    declares = _IS_IDENTIFIER[kinds[forest.leaves]] & (
        _DECLARES_ANY[parents]
        | (_DECLARES_FIRST[parents] & (forest.earlier_siblings[forest.leaves] == 0))
        | (_IS_LOOP[parents] & (later == 2))
    )
    return declares.tolist(), (_IS_CALL[parents] & (later == 1)).tolist()


def _mask_name(method: Method, texts: list[str], leaves: list[Node], calls: list[bool]) -> None:
    place = -1
    for _ in range(texts.count(method.name)):
        place = texts.index(method.name, place + 1)
        leaf = leaves[place]
        if leaf == method.name_node or (calls[place] and _is_recursion(leaf, method)):
            texts[place] = _MASKED_NAME


def _slots_of(texts: list[str]) -> dict[str, int]:
    """Numbers the distinct tokens. Those that find no room are replaced in `texts`."""
    distinct = dict.fromkeys(texts)
    if len(distinct) > MAX_BODY_TOKENS:
        kept = set(islice(distinct, MAX_BODY_TOKENS))
        texts[:] = [token if token in kept else _OVERFLOW for token in texts]
        distinct = dict.fromkeys(texts)
    return dict(zip(distinct, count(), strict=False))


def _origins(
    method: Method, slot_of: dict[str, int], declared: Iterable[str], called: Iterable[str]
) -> list[int]:
    scope = method.scope
    parameters = {parameter.name for parameter in method.parameters}
    fields = scope.fields
    origins = [_PARAMETER * (token in parameters) + _FIELD * (token in fields) for token in slot_of]
    for token in set(declared) - parameters:
        origins[slot_of[token]] += _LOCAL
    for token in set(called):
        if (overloads := scope.overloads.get(token)) and overloads[:2] != [method]:
            origins[slot_of[token]] += _SIBLING
    return origins


def _traits(origins: list[int], rows: Ints, roles: Ints) -> NDArray[np.uint16]:
    """Of all tokens. `rows` gives each leaf's token."""
    traits = np.zeros((len(origins), 4), np.uint16)
    uses = np.bincount(rows, minlength=len(origins))
    traits[:, 0], traits[:, 1] = origins, uses
    by_token = roles[np.argsort(rows, kind="stable")] & 0xFFFF
    used = np.flatnonzero(uses)
    ends = np.cumsum(uses[used])
    traits[used, 2], traits[used, 3] = by_token[ends - uses[used]], by_token[ends - 1]
    return traits


def _is_recursion(callee: Node, method: Method) -> bool:
    call = callee.parent or callee
    arity = len(parts(call.child_by_field_name("arguments")))
    if text(call.child_by_field_name("object")) not in ("", "this"):
        return False
    overloads = method.scope.overloads[method.name][:32]
    return [other for other in overloads if len(other.parameters) == arity] == [method]


def _scope_tokens(method: Method, used: dict[str, int]) -> Iterator[tuple[str, int]]:
    scope = method.scope
    yield " ".join(sorted(method.modifiers.keywords)), Origin.MODIFIERS
    if scope.name:
        yield scope.name, Origin.OWNER
    if scope.outer and scope.outer.name:
        yield scope.outer.name, Origin.OUTER
    for supertype in scope.supertypes[:3]:
        yield supertype, Origin.SUPERTYPE
    subject_type = (
        method.parameter_types[0]
        if method.return_type in ("void", scope.name) and method.parameters
        else method.return_type
    )
    for field in scope.fields_by_type.get(subject_type, [])[:3]:
        if field.name not in used:
            yield field.name, Origin.UNUSED_FIELD
    for place, step in enumerate(_NEIGHBOUR_STEPS):
        if 0 <= (index := method.index + step) < len(scope.methods):
            other = scope.methods[index]
            likeness = 2 * (other.parameter_types == method.parameter_types)
            likeness += other.return_type == method.return_type
            yield other.name, _NEIGHBOUR + 4 * place + likeness
