"""Java's rules for what a type's name means, and for what a type inherits from."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from namelint.project.finder import Finder
from namelint.project.jdk import jdk_type
from namelint.project.summary import Summary, Type
from namelint.project.written import Written

_NOT_CLASSES = frozenset(
    {"", "?", "var", "void", "boolean", "byte", "char", "short", "int", "long", "float", "double"}
)
# Limits that no real hierarchy reaches keep the cost of a file constant, and the stack short.
_MAX_ANCESTORS = 100
_MAX_PENDING = 20


class Ancestry(NamedTuple):
    # The type itself, its superclasses, its interfaces and Object: each with the subtype that
    # names it, and how that writes it.
    types: dict[Type, tuple[Type, Written] | None]
    is_complete: bool


def outwards(start: Type | None) -> Iterator[Type]:
    while start is not None:
        yield start
        start = start.outer


class Resolver:
    def __init__(self, finder: Finder, local_type: Callable[[str, Type], Type | None]) -> None:
        self._finder = finder
        self._local_type = local_type
        self._resolved: dict[tuple[str, Type], Type | None] = {}
        self._supertypes: dict[Type, list[tuple[Type | None, Written]]] = {}
        self._ancestries: dict[Type, Ancestry] = {}
        self._pending = (
            0  # types whose supertypes are being resolved; answers meanwhile are partial
        )

    def resolve(self, name: str, where: Type) -> Type | None:
        """What a simple or qualified name means in the body of a type."""
        if name in _NOT_CLASSES:
            return None
        if (name, where) not in self._resolved:
            self._resolved[name, where] = self._dotted(name, where, where.file)
        return self._resolved[name, where]

    def qualified(self, name: str, asker: Summary) -> Type | None:
        """Takes a package to end before the first capital, or else before the last name."""
        steps = name.split(".")
        at = next((i for i, step in enumerate(steps) if step[:1].isupper()), len(steps) - 1)
        package, top = ".".join(steps[:at]), steps[at]
        found = (
            (asker.types.get(top) if package == asker.package else None)
            or self._finder.near(package, top, asker)
            or self._finder.far(package, top, asker)
        )
        return self._descend(found, steps[at + 1 :])

    def nested(self, owner: Type, name: str) -> Type | None:
        """A member type, declared or inherited."""
        if name in owner.nested:
            return owner.nested[name]
        for ancestor in self.ancestry(owner).types:
            if not ancestor.path:
                found = jdk_type(f"{ancestor.qualified_name}.{name}")
            else:
                found = ancestor.nested.get(name)
            if found and "private" not in found.modifiers:
                return found
        return None

    def ancestry(self, start: Type) -> Ancestry:
        if start in self._ancestries:
            return self._ancestries[start]
        links: dict[Type, tuple[Type, Written] | None] = {start: None}
        queue, is_complete = [start], True
        for subtype in queue:
            for found, written in self._direct_supertypes(subtype):
                if found is None or len(queue) >= _MAX_ANCESTORS:
                    is_complete = False
                elif found not in links:
                    links[found] = subtype, written
                    queue.append(found)
                    is_complete &= found.file is start.file or not found.file.is_damaged
        queue[1:] = sorted(queue[1:], key=lambda ancestor: ancestor.kind == "interface")
        if (root := jdk_type("java.lang.Object")) and root not in links:
            links[root] = start, Written(root.qualified_name)
            queue.append(root)
        ancestry = Ancestry({ancestor: links[ancestor] for ancestor in queue}, is_complete)
        if not self._pending:
            self._ancestries[start] = ancestry
        return ancestry

    def _direct_supertypes(self, subtype: Type) -> list[tuple[Type | None, Written]]:
        if subtype not in self._supertypes:
            # Unknown until found, which ends any cycle.
            self._supertypes[subtype] = [(None, written) for written in subtype.supertypes]
            if self._pending < _MAX_PENDING:
                self._pending += 1
                self._supertypes[subtype] = [
                    (self._dotted(written.name, subtype.outer, subtype.file), written)
                    for written in subtype.supertypes
                ]
                self._pending -= 1
        return self._supertypes[subtype]

    def _dotted(self, name: str, where: Type | None, file: Summary) -> Type | None:
        if not file.path:
            return jdk_type(name)
        first, *rest = name.split(".")
        if rest and not first[:1].isupper():
            return self.qualified(name, file)
        for around in outwards(where):
            if any(first == variable for variable, _ in around.type_parameters):
                return None
            found = around.nested.get(first) or self._local_type(first, around)
            if found := found or self.nested(around, first):
                return self._descend(found, rest)
        return self._descend(self._in_file(first, file), rest)

    def _descend(self, found: Type | None, names: list[str]) -> Type | None:
        for name in names:
            found = found and self.nested(found, name)
        return found

    def _in_file(self, name: str, file: Summary) -> Type | None:
        if name in file.types:
            return file.types[name]
        if name in file.imports:
            return self.qualified(file.imports[name], file)
        if name in file.static_imports:
            return self._nested_in_any(file.static_imports[name], name, file)
        packages = [file.package, *(w for w in file.wildcards if w.islower()), "java.lang"]
        owners = [w for w in file.wildcards if not w.islower()] + file.static_imports.get("*", [])
        # All that is near comes first, so that `String` never lists the tree.
        for search in (self._finder.near, self._finder.far):
            for package in packages:
                if found := search(package, name, file):
                    return found
        return self._nested_in_any(owners, name, file) or self._finder.hosted(name, file)

    def _nested_in_any(self, owners: list[str], name: str, file: Summary) -> Type | None:
        found = (self.qualified(f"{owner}.{name}", file) for owner in owners)
        return next(filter(None, found), None)
