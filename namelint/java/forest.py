"""The syntax trees of many methods as flat arrays."""

from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from tree_sitter import Node

from namelint.java.syntax import COMMENTS, JAVA

Ints = NDArray[np.int64]

# Trees are cut breadth first, so a huge method keeps its outline.
MAX_NODES = 2000

KIND_NAMES = [JAVA.node_kind_for_id(kind) or "" for kind in range(JAVA.node_kind_count)]
# Hashes of names, because the grammar's own numbers are an accident of its build.
_KIND_HASHES = np.array([crc32(name.encode()) for name in KIND_NAMES], np.int64)


def kind_ids(*names: str) -> frozenset[int]:
    return frozenset(kind for kind, name in enumerate(KIND_NAMES) if name in names)


def is_kind(*names: str) -> NDArray[np.bool_]:
    """A table to index with an array of kinds."""
    return np.array([name in names for name in KIND_NAMES])


_ATOMS = kind_ids("identifier", "type_identifier", "string_literal", "character_literal")
_OPERATIONS = kind_ids(
    "binary_expression", "unary_expression", "assignment_expression", "update_expression"
)
_IS_LIST = is_kind(
    "block", "argument_list", "formal_parameters", "array_initializer", "switch_block",
    "switch_block_statement_group", "class_body", "modifiers",
)  # fmt: skip
_COMMENTS = kind_ids(*COMMENTS)


class Forest(NamedTuple):
    """One entry a node, breadth first within each tree, so that siblings are neighbours."""

    nodes: list[Node]
    kinds: list[int]
    starts: Ints  # of each tree, then the end of the last
    parents: Ints  # -1 for a root
    earlier_siblings: Ints
    later_siblings: Ints
    labels: Ints  # the kind with its operator
    placed_labels: Ints  # with the place under the parent too, where that place means a role
    leaves: Ints  # the nodes without children, in source order within each tree


def flatten(roots: Sequence[Node]) -> Forest:
    nodes: list[Node] = []
    kinds: list[int] = []
    child_counts: list[int] = []
    operators: dict[int, int] = {}
    starts = [0]
    for root in roots:
        source = root.text or b""
        has_comments = b"//" in source or b"/*" in source
        queue = [root]
        for node in queue:
            kind = node.kind_id
            kinds.append(kind)
            if kind in _ATOMS or len(queue) >= MAX_NODES:
                child_counts.append(0)
                continue
            children = node.named_children
            if has_comments:
                children = [child for child in children if child.kind_id not in _COMMENTS]
            if len(children) > MAX_NODES:
                children = children[:MAX_NODES]
            if kind in _OPERATIONS:
                operators[len(child_counts)] = operator_of(node).kind_id
            child_counts.append(len(children))
            queue += children
        nodes += queue
        starts.append(len(nodes))

    counts, kind_array, bounds = np.array(child_counts), np.array(kinds), np.array(starts)
    is_child = np.ones(len(nodes), bool)
    is_child[bounds[:-1]] = False
    parents = np.full(len(nodes), -1)
    parents[is_child] = np.repeat(np.arange(len(nodes)), counts)
    earlier = np.zeros(len(nodes), np.int64)
    earlier[is_child] = positions_within(counts)
    later = np.where(is_child, counts[parents] - earlier - 1, 0)

    labels = _KIND_HASHES[kind_array]
    labels[list(operators)] += _KIND_HASHES[list(operators.values())]
    place = np.where(_IS_LIST[kind_array[parents]], 0, 1 + (earlier == 0) + 2 * later.clip(max=2))
    leaves = np.flatnonzero(counts == 0)
    offsets = np.array([nodes[leaf].start_byte for leaf in leaves.tolist()])
    leaves = leaves[np.lexsort((offsets, np.searchsorted(bounds, leaves, "right")))]
    return Forest(nodes, kinds, bounds, parents, earlier, later, labels, labels + place, leaves)


def operator_of(operation: Node) -> Node:
    return operation.child_by_field_name("operator") or next(
        child for child in operation.children if not child.is_named
    )


def positions_within(sizes: Ints) -> Ints:
    """0, 1, 2... within each of consecutive groups of these sizes."""
    return np.arange(sizes.sum()) - np.repeat(np.cumsum(sizes) - sizes, sizes)
