"""What the network may see of a method. Training and checking both come through here.

Words are hashes, so that features need no vocabulary and an unknown word can still be copied.
Nothing here depends on the declared name.
"""

import re
import struct
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from tree_sitter import Node

from namelint.java.forest import Forest, flatten, kind_ids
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
_CALLS = kind_ids("method_invocation")
_DECLARES_FIRST = kind_ids("variable_declarator", "lambda_expression")
_DECLARES_ANY = kind_ids("formal_parameter", "catch_formal_parameter", "inferred_parameters")
_LOOPS = kind_ids("enhanced_for_statement")
_IDENTIFIERS = kind_ids("identifier")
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


_PARAMETER, _FIELD = int(Origin.PARAMETER), int(Origin.FIELD)  # an enum is slow in a loop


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
    leaves = list(zip(forest.leaves.tolist(), _leaf_facts(forest), strict=True))
    roles = (paths.roles & 0xFFFF).tolist()

    slots: list[int] = []
    tables = []
    for number, method in enumerate(methods):
        span = slice(leaf_starts[number], leaf_starts[number + 1])
        tables.append(_token_table(method, forest, leaves[span], roles[span], slots))
    slot_of = np.array(slots)
    columns = slot_of[paths.left_leaves], paths.left_halves, paths.right_halves
    contexts = np.stack([*columns, slot_of[paths.right_leaves]], axis=1).astype(np.uint16)
    return [
        Features(
            np.frombuffer(b"".join(map(_packed_words, tokens)), "<u4").reshape(len(tokens), -1),
            np.array(traits, np.uint16),
            contexts[paths.starts[number] : paths.starts[number + 1]],
            tokens,
        )
        for number, (tokens, traits) in enumerate(tables)
    ]


_PLAIN, _DECLARED, _CALLED = range(3)


def _leaf_facts(forest: Forest) -> list[int]:
    """Whether each leaf declares a variable, names a callee, or neither."""
    kinds = np.array(forest.kinds)
    parents = kinds[forest.parents[forest.leaves]]
    later = forest.later_siblings[forest.leaves]
    declares = np.isin(kinds[forest.leaves], list(_IDENTIFIERS)) & (
        np.isin(parents, list(_DECLARES_ANY))
        | (np.isin(parents, list(_DECLARES_FIRST)) & (forest.earlier_siblings[forest.leaves] == 0))
        | (np.isin(parents, list(_LOOPS)) & (later == 2))
    )
    calls = np.isin(parents, list(_CALLS)) & (later == 1)
    facts: list[int] = (declares * _DECLARED + calls * _CALLED).tolist()
    return facts


def _token_table(
    method: Method,
    forest: Forest,
    leaves: list[tuple[int, int]],
    roles: list[int],
    slots: list[int],
) -> tuple[list[str], list[list[int]]]:
    """The method's distinct tokens with their traits. Appends each leaf's token to `slots`."""
    scope, nodes, kinds = method.scope, forest.nodes, forest.kinds
    parameters = {parameter.name for parameter in method.parameters}
    slot_of: dict[str, int] = {}
    traits: list[list[int]] = []
    for (leaf, fact), role in zip(leaves, roles, strict=True):
        node, kind = nodes[leaf], kinds[leaf]
        if kind in _SPELT:
            token = text(node)
            if token == method.name and (
                node == method.name_node or (fact == _CALLED and _is_recursion(node, method))
            ):
                token = _MASKED_NAME
        elif kind in _STRINGS:
            token = '"' + " ".join(_NOT_PROSE.sub(b" ", node.text or b"").decode().split()[:12])
        else:
            token = _BLANK
        slot = slot_of.get(token)
        if slot is None:
            if len(slot_of) >= MAX_BODY_TOKENS:
                token = _OVERFLOW
            slot = slot_of.setdefault(token, len(slot_of))
            if slot == len(traits):
                origin = _PARAMETER * (token in parameters) + _FIELD * (token in scope.fields)
                traits.append([origin, 0, role, role])
        row = traits[slot]
        row[1] += 1
        row[3] = role
        if fact == _DECLARED and token not in parameters:
            row[0] |= Origin.LOCAL
        elif fact == _CALLED and any(o is not method for o in scope.overloads.get(token, ())[:2]):
            row[0] |= Origin.SIBLING
        slots.append(slot)
    tokens = list(slot_of)
    for token, origin in _scope_tokens(method, slot_of):
        tokens.append(token)
        traits.append([origin, 0, 0, 0])
    return tokens, traits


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
    places = [*range(method.index - NEIGHBOURS, method.index + NEIGHBOURS + 1)]
    places.remove(method.index)
    for place, index in enumerate(places):
        if 0 <= index < len(scope.methods):
            other = scope.methods[index]
            likeness = 2 * (other.parameter_types == method.parameter_types)
            likeness += other.return_type == method.return_type
            yield other.name, Origin.NEIGHBOUR + 4 * place + likeness
