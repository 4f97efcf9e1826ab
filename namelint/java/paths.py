"""Path-contexts (Alon et al. 2018): pairs of leaves with the path through the tree between them.

A method can have quadratically many, so they are counted, and only the sampled ones are built.
A path is two climbs, each from a leaf up to the node where the path turns.
"""

from typing import NamedTuple

import numpy as np

from namelint.java.forest import Forest, Ints, positions_within

MAX_LENGTH = 8
MAX_WIDTH = 2
MAX_CONTEXTS = 200
_ROLE_LENGTH = 2


class PathContexts(NamedTuple):
    """The contexts of all trees in a row. Leaves are indices into `Forest.leaves`."""

    starts: Ints  # of each tree's contexts, then the end of the last
    left_leaves: Ints
    left_halves: Ints  # hashes of the climbs
    right_halves: Ints
    right_leaves: Ints
    roles: Ints  # for every leaf, a hash of its nearest ancestors


def path_contexts(forest: Forest, limit: int = MAX_CONTEXTS) -> PathContexts:
    leaves, branches, lengths, halves, roles = _climbs(forest)

    # Sorted by branch, then length, the climbs that can end a given path are one run.
    keys = branches * MAX_LENGTH + lengths
    order = np.argsort(keys, kind="stable")
    leaves, branches, lengths, halves = (
        leaves[order],
        branches[order],
        lengths[order],
        halves[order],
    )
    table_size = (len(forest.nodes) + MAX_WIDTH) * MAX_LENGTH
    up_to = np.cumsum(np.bincount(keys, minlength=table_size))

    widths = np.arange(1, MAX_WIDTH + 1)
    sibling_keys = (branches[:, None] + widths) * MAX_LENGTH
    run_starts = up_to[sibling_keys]
    run_sizes = up_to[sibling_keys + (MAX_LENGTH - lengths)[:, None]] - run_starts
    run_sizes *= widths <= forest.later_siblings[branches][:, None]
    paths_before = np.concatenate([[0], np.cumsum(run_sizes)])

    tree_bounds = paths_before[np.searchsorted(branches, forest.starts) * MAX_WIDTH]
    totals = np.diff(tree_bounds)
    kept = totals.clip(max=limit)
    trees = np.repeat(np.arange(len(kept)), kept)
    ranks = tree_bounds[trees] + positions_within(kept) * totals[trees] // kept[trees]
    runs = np.searchsorted(paths_before, ranks, "right") - 1
    left = runs // MAX_WIDTH
    right = run_starts.ravel()[runs] + ranks - paths_before[runs]
    starts = np.concatenate([[0], np.cumsum(kept)])
    return PathContexts(
        starts, leaves[left], mix(halves[left], 1), mix(halves[right], 2), leaves[right], roles
    )


def _climbs(forest: Forest) -> tuple[Ints, Ints, Ints, Ints, Ints]:
    """Every climb's leaf, branch (its last node below the turn), length and hash; leaves' roles."""
    leaves = np.arange(len(forest.leaves))
    branches = forest.leaves
    trail = np.zeros(len(leaves), np.int64)
    roles = trail.copy()
    levels = []
    for length in range(1, MAX_LENGTH):
        goes_on = forest.parents[branches] >= 0
        leaves, branches = leaves[goes_on], branches[goes_on]
        trail = mix(trail[goes_on], forest.placed_labels[branches])
        turns = forest.parents[branches]
        halves = mix(trail, forest.labels[turns])
        levels.append((leaves, branches, np.full(len(leaves), length), halves))
        if length <= _ROLE_LENGTH:
            roles[leaves] = halves
        branches = turns
    leaves, branches, lengths, halves = map(np.concatenate, zip(*levels, strict=True))
    return leaves, branches, lengths, halves, roles


def mix(state: Ints, value: Ints | int) -> Ints:
    """One step of a 32-bit hash."""
    return ((state * 31 + value) * 0x2545F4914F6CDD1D >> 24) & 0xFFFFFFFF
