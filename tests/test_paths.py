import random
from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from generated_java import method, reformatted
from helpers import methods_of

from namelint.java.forest import flatten
from namelint.java.paths import MAX_CONTEXTS, path_contexts
from namelint.java.syntax import parts
from namelint.model.features import MAX_TOKENS, extract


def trails(node, above=()):
    """For each leaf, the (node, place among siblings) pairs from below the root down to it."""
    children = [] if node.type in ("string_literal", "character_literal") else parts(node)
    if not children:
        yield above
    for place, child in enumerate(children):
        yield from trails(child, (*above, (child, place)))


def naive_contexts(root):
    """The paper's definition, pair by pair: the leaves' numbers and the kinds on the path."""
    for (i, left), (j, right) in combinations(enumerate(trails(root)), 2):
        turn = next(depth for depth, (a, b) in enumerate(zip(left, right, strict=False)) if a != b)
        if len(left) + len(right) - 2 * turn <= 8 and right[turn][1] - left[turn][1] <= 2:
            top = left[turn - 1][0] if turn else root
            yield (
                i,
                j,
                (top.type, *(tuple(n.type for n, _ in side[turn:]) for side in (left, right))),
            )


def random_methods(seed, count):
    rng = random.Random(seed)
    return methods_of("class A {" + " ".join(method(rng) for _ in range(count)) + "}")


def same(one, other):
    return all(np.array_equal(a, b) for a, b in zip(one, other, strict=True))


@pytest.mark.parametrize("seed", range(4))
def test_path_contexts_agree_with_a_naive_reference(seed):
    kinds_of_hash = {}
    for found in random_methods(seed, 25):
        contexts = path_contexts(flatten([found.node]), limit=10**9)
        expected = {(i, j): kinds for i, j, kinds in naive_contexts(found.node)}
        pairs = list(zip(contexts.left_leaves, contexts.right_leaves, strict=True))
        assert Counter(pairs) == Counter(expected.keys())
        for pair, *halves in zip(pairs, contexts.left_halves, contexts.right_halves, strict=True):
            assert kinds_of_hash.setdefault(tuple(halves), expected[pair]) == expected[pair]


def test_a_large_method_keeps_a_sample_of_distinct_contexts():
    numbers = ", ".join(map(str, range(600)))
    (found,) = methods_of(f"class A {{ void f() {{ g(new int[] {{{numbers}}}, h({numbers})); }} }}")
    contexts = path_contexts(flatten([found.node]))
    assert len(set(zip(contexts.left_leaves, contexts.right_leaves, strict=True))) == MAX_CONTEXTS
    assert len(extract([found])[0].tokens) <= MAX_TOKENS


def test_features_do_not_depend_on_what_else_is_in_the_bulk():
    methods = random_methods(9, 30)
    for found, together in zip(methods, extract(methods), strict=True):
        assert same(extract([found])[0], together)


def test_features_do_not_depend_on_layout_or_comments():
    rng = random.Random(1)
    for _ in range(30):
        source = f"class A {{ {method(rng)} }}"
        assert same(*(extract(methods_of(text))[0] for text in (source, reformatted(rng, source))))


def test_features_never_hold_the_declared_name():
    source = "class A { int total; int NAME(int n) { return n < 1 ? total : NAME(n - 1); } }"
    sums, secrets = (extract(methods_of(source.replace("NAME", n)))[0] for n in ("total", "secret"))
    assert same(sums, secrets)


def test_an_operator_is_part_of_the_path():
    plus, minus = extract(
        methods_of("class A { int f() { return a + b; } int f() { return a - b; } }")
    )
    assert not np.array_equal(plus.contexts, minus.contexts)
