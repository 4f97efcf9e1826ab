"""What a type declares and inherits, and which of its methods override which."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from namelint.project.generics import Use, seen_from
from namelint.project.resolver import Resolver
from namelint.project.summary import Member, Type
from namelint.project.written import parse_written


class Members(Mapping[str, Sequence[Member]]):
    """By name, the nearest first, so an overridden method follows the one that overrides it."""

    def __init__(self, owner: Type, resolver: Resolver) -> None:
        self._owner = owner
        self._ancestors = resolver.ancestry(owner).types
        self._found: dict[str, list[Member]] = {}

    def named(self, name: str) -> Sequence[Member]:
        if name not in self._found:
            self._found[name] = [
                member
                for ancestor in self._ancestors
                if name in ancestor.members_by_name
                for member in ancestor.members_by_name[name]
                if self._has(member)
            ]
        return self._found[name]

    def variable(self, name: str) -> Member | None:
        return next((member for member in self.named(name) if member.kind != "method"), None)

    def methods(self, name: str) -> list[Member]:
        return [member for member in self.named(name) if member.kind == "method"]

    def _has(self, member: Member) -> bool:
        declarer, owner = member.owner, self._owner
        return declarer is owner or member.is_inherited(declarer.file.package == owner.file.package)

    def __contains__(self, name: object) -> bool:
        return name in self._owner.members_by_name or super().__contains__(name)

    def __getitem__(self, name: str) -> Sequence[Member]:
        if found := self.named(name):
            return found
        raise KeyError(name)

    def __iter__(self) -> Iterator[str]:
        package, had = self._owner.file.package, set(self._owner.members_by_name)
        for ancestor in self._ancestors:
            had |= ancestor.names_inherited[ancestor.file.package == package]
        names = chain.from_iterable(ancestor.members_by_name for ancestor in self._ancestors)
        return filter(had.__contains__, dict.fromkeys(names))

    def __len__(self) -> int:
        return sum(1 for _ in self)


def is_overridable(member: Member) -> bool:
    return member.modifiers.isdisjoint(("static", "private"))


def has_same_signature(member: Member, farther: Member, within: Type, resolver: Resolver) -> bool:
    """With the type arguments that `within` gives to their owners, or erased."""
    if len(member.parameters) != len(farther.parameters):
        return False

    def signature(method: Member, receiver: Type) -> list[str]:
        written = map(parse_written, method.parameters)
        return [seen_from(Use.of(receiver), method, each, resolver).erased() for each in written]

    own = signature(member, within)
    given = signature(farther, within)
    if not within.name and not any(each.arguments for each in within.supertypes):
        inferred = dict(farther.owner.type_parameters)  # as in `new Comparator<>() {}`
        for at, parameter in enumerate(farther.parameters):
            given[at] = own[at] if parameter in inferred else given[at]
    return own in (given, signature(farther, farther.owner))
