"""What a file declares, as plain data."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from propcache.api import cached_property

from namelint.java.words import NamesByStem
from namelint.project.files import digest_of
from namelint.project.written import UNKNOWN, Written

# Each type variable's name, with its first bound.
TypeParameters = tuple[tuple[str, Written], ...]


class Member(NamedTuple):
    name: str
    kind: str  # field, constant or method
    type: str  # a simple name; for a method, of what it returns
    type_arguments: tuple[str, ...]
    parameters: tuple[str, ...]
    modifiers: frozenset[str]  # implied keywords too, and `deprecated`
    owner: Type
    line: int  # of the name; an implied member stands at the field or type that implies it
    column: int  # in bytes, from 0
    is_implied: bool = False
    accesses: str = ""  # the field that a method only returns or assigns
    written: Written = UNKNOWN
    type_parameters: TypeParameters = ()
    is_variadic: bool = False

    def takes(self, count: int) -> bool:
        """Whether a call can have so many arguments."""
        return count == len(self.parameters) or (
            self.is_variadic and count >= len(self.parameters) - 1
        )

    def is_inherited(self, is_in_same_package: bool) -> bool:
        modifiers = self.modifiers
        if self.owner.kind == "interface" and self.kind == "method" and "static" in modifiers:
            return False
        if "public" in modifiers or "protected" in modifiers:
            return True
        return is_in_same_package and "private" not in modifiers


class Declared(Mapping[str, Sequence[Member]]):
    """A type's own members by name. Most are never asked for, so they may wait to be read."""

    def __init__(self) -> None:
        self._entries: dict[str, list[Member | Callable[[], Member]]] = {}

    def add(self, name: str, entry: Member | Callable[[], Member]) -> None:
        self._entries.setdefault(name, []).append(entry)

    def __getitem__(self, name: str) -> Sequence[Member]:
        entries = self._entries[name]
        members = [entry if isinstance(entry, Member) else entry() for entry in entries]
        entries[:] = members
        return members

    def __contains__(self, name: object) -> bool:
        return name in self._entries

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)


class Type:
    """Equal to the same declaration in another summary of its file."""

    def __init__(
        self, name: str, qualified_name: str, kind: str, file: Summary, outer: Type | None = None
    ) -> None:
        self.name = name  # empty for an anonymous class
        self.qualified_name = qualified_name
        self.kind = kind  # class, interface, enum, record or annotation
        self.file = file
        self.path = file.path  # empty for the JDK
        self.outer = outer
        self.line = self.column = 0  # of the name
        self.offset = 0  # of the body, in bytes
        self.is_implied = False
        self.modifiers: frozenset[str] = frozenset()
        self.type_parameters: TypeParameters = ()
        self.supertypes: tuple[Written, ...] = ()  # without Object
        self.members_by_name = Declared()  # declared or implied, and not inherited
        self.nested: dict[str, Type] = {}
        self._identity = f"{file.path}:{qualified_name}"

    @property
    def members(self) -> list[Member]:
        return [member for named in self.members_by_name.values() for member in named]

    @cached_property
    def names_by_stem(self) -> NamesByStem:
        return NamesByStem(self.members_by_name)

    @cached_property
    def names_inherited(self) -> list[set[str]]:
        """By a subtype in another package, and by one in the same."""
        return [
            {member.name for member in self.members if member.is_inherited(is_in_same_package)}
            for is_in_same_package in (False, True)
        ]

    def declare(self, *arguments: Any, **keywords: Any) -> Member:
        """Adds the `member` that these make."""
        member = self.member(*arguments, **keywords)
        self.members_by_name.add(member.name, member)
        return member

    def member(
        self,
        name: str,
        kind: str,
        written: Written,
        modifiers: frozenset[str],
        at: tuple[int, int] = (0, 0),
        parameters: tuple[str, ...] = (),
        *,
        is_implied: bool = False,
        accesses: str = "",
        type_parameters: TypeParameters = (),
        is_variadic: bool = False,
    ) -> Member:
        if kind == "field" and "static" in modifiers and "final" in modifiers:
            kind = "constant"
        arguments = tuple([argument.simple for argument in written.arguments])
        return Member(
            name, kind, written.simple, arguments, parameters, modifiers, self, *at,
            is_implied, accesses, written, type_parameters, is_variadic,
        )  # fmt: skip

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Type) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    def __repr__(self) -> str:
        return f"<{self.kind} {self.qualified_name}>"


class Summary:
    def __init__(self, path: str, source: bytes = b"", package: str = "") -> None:
        self.path = path
        self.source = source
        self.package = package
        self.is_damaged = False  # a syntax error may have hidden members
        self.types: dict[str, Type] = {}  # at the top level
        self.by_offset: dict[int, Type] = {}  # nested ones too
        self.imports: dict[str, str] = {}  # qualified names, by simple name
        self.wildcards: list[str] = []  # packages and types
        self.static_imports: dict[str, list[str]] = {}  # owners, by the member's name or `*`

    @cached_property
    def digest(self) -> str:
        return digest_of(self.source)

    @cached_property
    def lines(self) -> list[bytes]:
        return self.source.split(b"\n")
