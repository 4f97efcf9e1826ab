"""Carries type arguments from a receiver to its members. Nothing is resolved until it is needed."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from namelint.project.resolver import Resolver, outwards
from namelint.project.summary import Member, Type, TypeParameters
from namelint.project.written import UNKNOWN, Written

_MAX_STEPS = 200  # bounds can be cyclic


class Use(NamedTuple):
    """A written type, with all that it takes to read it."""

    written: Written
    where: Type
    bindings: Mapping[str, Use] = {}  # of type variables
    known: Type | None = None  # where no name has to be resolved

    @classmethod
    def of(cls, known: Type) -> Use:
        return cls(Written(known.name), known, known=known)

    def with_dimensions(self, dimensions: int) -> Use:
        return self._replace(written=self.written._replace(dimensions=dimensions))

    def settled(self) -> Use:
        """With a type variable replaced by its argument, or else by its bound."""
        use = self
        for _ in range(_MAX_STEPS):
            name, _, dimensions = use.written
            inner = None if use.known else use.bindings.get(name) or _bound(name, use.where)
            if inner is None:
                return use
            use = inner.with_dimensions(inner.written.dimensions + dimensions)
        return Use(UNKNOWN, self.where)

    def erased(self) -> str:
        """The simple name by which signatures are compared."""
        return self.settled().written.simple.replace("?", "Object")

    def type(self, resolver: Resolver) -> Type | None:
        use = self.settled()
        if use.written.dimensions:
            return None
        return use.known or resolver.resolve(use.written.name, use.where)


def _bound(name: str, where: Type) -> Use | None:
    for around in outwards(where):
        for variable, bound in around.type_parameters:
            if variable == name:
                return Use(bound, around)
    return None


def with_bounds(
    variables: TypeParameters, where: Type, bindings: Mapping[str, Use]
) -> Mapping[str, Use]:
    """Adds a method's own type variables, which hide those of its type."""
    if not variables:
        return bindings
    inner = dict(bindings)
    inner.update((name, Use(bound, where, inner)) for name, bound in variables)
    return inner


def bindings_of(ancestor: Type, receiver: Use, resolver: Resolver) -> Mapping[str, Use]:
    """What an ancestor's type variables stand for in the receiver."""
    start = receiver.type(resolver) if ancestor.type_parameters else None
    links = resolver.ancestry(start).types if start else {}
    if start is None or ancestor not in links:
        return {}
    way = []
    while link := links[ancestor]:
        way.append((ancestor, *link))
        ancestor = link[0]
    bindings = _bind(start, receiver.settled())
    for supertype, subtype, written in reversed(way):
        bindings = _bind(supertype, Use(written, subtype, bindings))
    return bindings


def _bind(generic: Type, use: Use) -> dict[str, Use]:
    pairs = zip(generic.type_parameters, use.written.arguments, strict=False)
    return {
        name: Use(argument, use.where, use.bindings)
        for (name, _), argument in pairs
        if argument != UNKNOWN
    }


def seen_from(receiver: Use, member: Member, written: Written, resolver: Resolver) -> Use:
    """A type in a member's signature."""
    bindings = bindings_of(member.owner, receiver, resolver)
    return Use(written, member.owner, with_bounds(member.type_parameters, member.owner, bindings))
