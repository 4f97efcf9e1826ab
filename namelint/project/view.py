"""One file's window on its project. Nothing is read until it is asked for, or more than once."""

from collections.abc import Sequence

from propcache.api import cached_property
from tree_sitter import Node

from namelint.java.methods import JavaFile, Method, Scope
from namelint.project.expressions import Expressions
from namelint.project.finder import Finder, paths_near
from namelint.project.index import Dependency, Project, summary_of
from namelint.project.locals import local_type_bodies
from namelint.project.members import Members, has_same_signature, is_overridable
from namelint.project.resolver import Resolver, outwards
from namelint.project.summarise import read_type
from namelint.project.summary import Member, Summary, Type


class View:
    """None always means unknown, as a library's type is. It never means absent."""

    def __init__(self, project: Project, path: str, file: JavaFile) -> None:
        self.project = project
        self.path = path
        self.file = file
        self._asked: dict[tuple[str, str], str] = {}
        self._members: dict[Type, Members] = {}
        self._imported: dict[str, list[Member]] = {}

    @property
    def dependencies(self) -> list[Dependency]:
        """All that the answers so far rest on, failed look-ups too: see `Project.still_gives`."""
        return [(*question, answer) for question, answer in self._asked.items()]

    @cached_property
    def summary(self) -> Summary:
        return summary_of(self.path, self.file.source, self.file)

    @cached_property
    def resolver(self) -> Resolver:
        return Resolver(self._finder, self._local_type)

    @cached_property
    def _finder(self) -> Finder:
        return Finder(self.project, self.summary, self._asked)

    def type_called(self, name: str) -> Type | None:
        """In a file of that name, whether or not this one can refer to it."""
        question = "ending", f"{name}.java"
        paths = self._asked[question] = self.project.answer(*question)
        return self._finder.nearest(name, paths.split("\0"), self.path) if paths else None

    def type_of_scope(self, scope: Scope) -> Type:
        return self.type_with_body(scope.body)

    def type_with_body(self, body: Node) -> Type:
        if (offset := _offset(body)) not in self._types:
            way = [body]  # a loop, since anonymous classes can nest deeper than the stack
            while way[-1].parent and _offset(way[-1]) not in self._types:
                way.append(self.file.scope_around(way[-1]).body)
            outer = None
            for each in reversed(way):
                known = self._types.get(_offset(each))
                outer = known or read_type(each, self.summary, outer, self._types)
        return self._types[offset]

    def resolve(self, name: str, scope: Scope | Type) -> Type | None:
        """A type's simple or qualified name. For a member's type, the scope is its owner."""
        where = scope if isinstance(scope, Type) else self.type_of_scope(scope)
        return self.resolver.resolve(name, where)

    def source_near(self, name: str) -> bytes | None:
        """The text of a type of this file's package, which costs far less than resolving it."""
        for path in paths_near(name, self.path, self.file.package):
            self._asked["content", path] = digest = self.project.answer("content", path)
            if digest:
                return self.project.read(path)
        return None

    def members(self, type: Type) -> Members:
        """Declared and inherited, by name, the nearest first. Overridden methods are there too."""
        if type not in self._members:
            self._members[type] = Members(type, self.resolver)
        return self._members[type]

    def supertypes(self, type: Type) -> list[Type]:
        """All that are known, direct or not: superclasses, interfaces, and last Object."""
        return list(self.resolver.ancestry(type).types)[1:]

    def is_fully_known(self, type: Type) -> bool:
        """Whether every supertype is resolved, and no syntax error may hide a member."""
        return not type.file.is_damaged and self.resolver.ancestry(type).is_complete

    def variable(self, name: str, scope: Scope) -> Member | None:
        """The field or constant in reach: own, inherited, outer or statically imported."""
        for around in outwards(self.type_of_scope(scope)):
            if found := self.members(around).variable(name):
                return found
        return next((member for member in self.imported(name) if member.kind != "method"), None)

    def methods(self, name: str, scope: Scope) -> Sequence[Member]:
        """Those that an unqualified call chooses from."""
        for around in outwards(self.type_of_scope(scope)):
            if found := self.members(around).methods(name):
                return found
        return [member for member in self.imported(name) if member.kind == "method"]

    def imported(self, name: str) -> Sequence[Member]:
        """What the static imports bring in under a name."""
        if name not in self._imported:
            imports = self.summary.static_imports
            names = imports.get(name) or imports.get("*", [])
            owners = filter(None, (self.resolver.qualified(each, self.summary) for each in names))
            self._imported[name] = [
                member
                for owner in owners
                for member in self.members(owner).named(name)
                if "static" in member.modifiers and "private" not in member.modifiers
            ]
        return self._imported[name]

    def type_of(self, expression: Node, method: Method | None = None) -> Type | None:
        """None for arrays and primitives too. The node's place decides, whatever the method."""
        use = self._expressions.meaning(expression).use
        return use.type(self.resolver) if use else None

    def member_of(self, expression: Node) -> Member | None:
        """What a call, field access or identifier refers to. None if overloads leave it open."""
        return self._expressions.meaning(expression).member

    def declaration_of(self, method: Method) -> Member | None:
        named = self.type_of_scope(method.scope).members_by_name.get(method.name, ())
        at = method.line, method.name_node.start_point[1]
        return next((member for member in named if (member.line, member.column) == at), None)

    def overridden(self, method: Method) -> Member | None:
        """The nearest method that it overrides or implements."""
        own = self.declaration_of(method)
        return next(iter(self.all_overridden(own)), None) if own else None

    def all_overridden(self, member: Member) -> list[Member]:
        owner = member.owner
        return [
            farther
            for farther in (self.members(owner).methods(member.name))
            if farther.owner != owner
            and is_overridable(member)
            and is_overridable(farther)
            and has_same_signature(member, farther, owner, self.resolver)
        ]

    def may_override(self, method: Method) -> bool:
        """Whether it does, says so, or could override a method of an unknown supertype."""
        if "Override" in method.modifiers.annotations:
            return True
        own = self.declaration_of(method)
        if own is None or not is_overridable(own):
            return False
        # A library's package is another one, so only what it makes public or protected counts.
        is_open = not own.modifiers.isdisjoint(("public", "protected"))
        is_unsure = is_open and not self.resolver.ancestry(own.owner).is_complete
        return is_unsure or bool(self.all_overridden(own))

    def place_of(self, member: Member) -> tuple[str, int, int, int, str] | None:
        """Path, line, the name's start and end in characters, and the line. None for the JDK."""
        owner = member.owner
        if not owner.path:
            return None
        line = owner.file.lines[member.line - 1]
        start = len(line[: member.column].decode(errors="replace"))
        name = member.name
        if member.is_implied:
            name = member.accesses or next(t.name for t in outwards(owner) if not t.is_implied)
        return owner.path, member.line, start, start + len(name), line.decode(errors="replace")

    @cached_property
    def _expressions(self) -> Expressions:
        return Expressions(self)

    @cached_property
    def _types(self) -> dict[int, Type]:
        """By the body's offset. Local and anonymous classes join as they are met."""
        return dict(self.summary.by_offset)

    @cached_property
    def _local_types(self) -> dict[tuple[str, int], list[Node]]:
        found: dict[tuple[str, int], list[Node]] = {}
        for name, bodies in local_type_bodies(self.file).items():
            for body in bodies:
                around = self.file.scope_around(body).body
                found.setdefault((name, _offset(around)), []).append(body)
        return found

    def _local_type(self, name: str, around: Type) -> Type | None:
        """A class in one of the type's methods, if only one has that name."""
        bodies = (
            self._local_types.get((name, around.offset), ()) if around.path == self.path else ()
        )
        return self.type_with_body(bodies[0]) if len(bodies) == 1 else None


def _offset(body: Node) -> int:
    return body.start_byte if body.parent else -1
