"""What a change did to a file's suppressions."""

from collections.abc import Sequence

from propcache.api import cached_property

from namelint.java.methods import JavaFile, Method, Scope
from namelint.rules.suppressions import Cover, Silence, Suppressions


class _Earlier:
    """The suppressions of a file in one parent."""

    def __init__(self, source: bytes) -> None:
        self._file = JavaFile(source if b"namelint" in source else b"")
        self._suppressions = Suppressions(self._file)
        self._by_signature = {method.signature: method for method in self._file.declared_methods}

    @cached_property
    def _by_fingerprint(self) -> dict[str, Method]:
        return {method.fingerprint: method for method in self._file.declared_methods}

    def cover(self, method: Method) -> Cover:
        """A method that was not there yet gets what its type had."""
        old = self._by_signature.get(method.signature)
        if old := old or self._by_fingerprint.get(method.fingerprint):
            return self._suppressions.cover(old.node)
        scope: Scope | None = method.scope
        while scope and not (scope.name and scope.name in self._file.scopes_by_name):
            scope = scope.outer
        body = self._file.scopes_by_name[scope.name][0].body if scope else None
        return self._suppressions.inherited(body)


class SuppressionChanges:
    def __init__(self, file: JavaFile, parents: Sequence[bytes]) -> None:
        self._file = file
        self._now = Suppressions(file)
        self._parents = [_Earlier(parent) for parent in parents]

    def methods(self) -> set[Method]:
        """Those whose suppressions differ from every parent's."""
        return {
            method
            for method in self._file.declared_methods
            if all(self._now.cover(method.node) != old.cover(method) for old in self._parents)
        }

    def is_new(self, silence: Silence) -> bool:
        method, rule, evidence = silence
        return not any(self._now.holds(old.cover(method), rule, evidence) for old in self._parents)

    def was_silenced(self, method: Method, rule: str) -> bool:
        return all(any(rule == r for r, _ in old.cover(method)) for old in self._parents)
