"""Which methods differ from an earlier version. Layout, comments and position do not count."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence

from namelint.java.methods import JavaFile, Method

# The first is only a cheap way to most of the second's matches.
_IN_PLACE: tuple[Callable[[Method], Hashable], ...] = (
    lambda method: (method.scope.name, method.source_of(method.node)),
    lambda method: (method.scope.name, method.fingerprint),
)


def changed_methods(file: JavaFile, parents: Sequence[bytes]) -> set[Method]:
    """Those that no parent has: a merge brings in the other branch's work, which is not new."""
    changed = set(file.declared_methods)
    for parent in parents:
        old = JavaFile(parent).declared_methods
        changed.intersection_update(unmatched(file.declared_methods, old)[0])
    return changed


def unmatched(new: Sequence[Method], old: Sequence[Method]) -> tuple[list[Method], list[Method]]:
    """The methods that only `new` has, and those that only `old` has. A copy counts as new."""
    for key in _IN_PLACE:
        new, old = _without_matches(new, old, key)
    # What is left may have moved between types, unless it takes the place of an old method.
    edited = {method.signature for method in new} & {method.signature for method in old}
    return _without_matches(
        new, old, lambda method: method if method.signature in edited else method.fingerprint
    )


def _without_matches(
    new: Sequence[Method], old: Sequence[Method], key: Callable[[Method], Hashable]
) -> tuple[list[Method], list[Method]]:
    new_keys, old_keys = [*map(key, new)], [*map(key, old)]
    common = Counter(new_keys) & Counter(old_keys)
    return _beyond(new, new_keys, common.copy()), _beyond(old, old_keys, common)


def _beyond(
    methods: Sequence[Method], keys: list[Hashable], matches: Counter[Hashable]
) -> list[Method]:
    left = []
    for method, key in zip(methods, keys, strict=True):
        matches[key] -= 1
        if matches[key] < 0:
            left.append(method)
    return left
