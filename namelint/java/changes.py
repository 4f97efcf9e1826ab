"""Which methods differ from an earlier version. Layout, comments and position do not count."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence

from namelint.java.methods import JavaFile, Method

# From the cheapest and surest match to the loosest: the last finds a method that has moved.
_MATCHES: tuple[Callable[[Method], Hashable], ...] = (
    lambda method: (method.scope.name, method.node.text),
    lambda method: (method.scope.name, method.fingerprint),
    lambda method: method.fingerprint,
)


def changed_methods(file: JavaFile, parents: Sequence[bytes]) -> set[Method]:
    """Those that no parent has: a merge brings in the other branch's work, which is not new."""
    changed = set(file.methods)
    for parent in parents:
        changed.intersection_update(unmatched(file.methods, JavaFile(parent).methods)[0])
    return changed


def unmatched(new: Sequence[Method], old: Sequence[Method]) -> tuple[list[Method], list[Method]]:
    """The methods that only `new` has, and those that only `old` has. A copy counts as new."""
    for key in _MATCHES:
        new_keys, old_keys = [*map(key, new)], [*map(key, old)]
        common = Counter(new_keys) & Counter(old_keys)
        new, old = _beyond(new, new_keys, common.copy()), _beyond(old, old_keys, common)
    return list(new), list(old)


def _beyond(
    methods: Sequence[Method], keys: list[Hashable], matches: Counter[Hashable]
) -> list[Method]:
    left = []
    for method, key in zip(methods, keys, strict=True):
        matches[key] -= 1
        if matches[key] < 0:
            left.append(method)
    return left
