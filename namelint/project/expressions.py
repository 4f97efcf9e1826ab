"""The static type of an expression, and the member that it refers to."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from tree_sitter import Node

from namelint.java.syntax import parts, text
from namelint.project.generics import Use, bindings_of, seen_from, with_bounds
from namelint.project.jdk import jdk_type
from namelint.project.locals import DECLARING, Local, locals_of
from namelint.project.members import has_same_signature
from namelint.project.resolver import outwards
from namelint.project.summarise import type_parameters_of, written_type
from namelint.project.summary import Member, Type
from namelint.project.written import UNKNOWN, Written, parse_written

if TYPE_CHECKING:
    from namelint.project.view import View

_TYPE_BODIES = frozenset({"class_body", "interface_body", "enum_body", "annotation_type_body"})
_LITERALS = {
    "string_literal": "java.lang.String",
    "class_literal": "java.lang.Class",
    "character_literal": "char",
    "true": "boolean",
    "false": "boolean",
}
_MAX_DEPTH = 100  # of a chain of calls, which is followed by recursion


class Meaning(NamedTuple):
    use: Use | None = None
    member: Member | None = None


class _Frame(NamedTuple):
    """A block, method or type body around an expression."""

    outer: _Frame | None
    node: Node
    owner: Type
    bindings: Mapping[str, Use]  # the type variables of the methods around it

    def use(self, written: Written) -> Use:
        return Use(written, self.owner, self.bindings)


class Expressions:
    def __init__(self, view: View) -> None:
        self._view = view
        self._resolver = view.resolver
        self._meanings: dict[int, Meaning] = {}
        self._frames: dict[int, _Frame] = {}
        self._locals: dict[int, dict[str, list[Local]]] = {}
        self._depth = 0

    def meaning(self, node: Node | None, frame: _Frame | None = None) -> Meaning:
        if node is None or self._depth > _MAX_DEPTH:
            return Meaning()
        if node.id not in self._meanings:
            self._meanings[node.id] = Meaning()  # `var a = a` ends here
            self._depth += 1
            self._meanings[node.id] = self._read(node, frame or self._frame_around(node))
            self._depth -= 1
        return self._meanings[node.id]

    def _frame_around(self, node: Node) -> _Frame:
        way, above = [], node.parent
        while above is not None and above.id not in self._frames:
            way.append(above)
            above = above.parent
        frame = self._frames[above.id] if above else None
        for step in reversed(way):
            if step.type in _TYPE_BODIES:
                frame = _Frame(frame, step, self._view.type_with_body(step), {})
            elif frame is None and step.type == "method_declaration":  # a compact source file
                frame = self._compact_frame()
            if frame and step.type in DECLARING:
                bindings = with_bounds(type_parameters_of(step), frame.owner, frame.bindings)
                frame = _Frame(frame, step, frame.owner, bindings)
            if frame:
                self._frames[step.id] = frame
        return frame or self._compact_frame()

    def _compact_frame(self) -> _Frame:
        root = self._view.file.root
        return _Frame(None, root, self._view.type_with_body(root), {})

    def _read(self, node: Node, frame: _Frame) -> Meaning:
        kind, field = node.type, node.child_by_field_name
        if kind == "identifier":
            return self._identifier(node, frame)
        if kind == "method_invocation":
            return self._call(node, frame)
        if kind == "field_access":
            return self._field_access(node, frame)
        if kind == "this":
            return Meaning(Use.of(frame.owner))
        if kind == "super":
            return Meaning(self._superclass(frame.owner))
        if kind == "parenthesized_expression":
            return self.meaning(next(iter(parts(node)), None), frame)
        if kind == "assignment_expression":
            return Meaning(self.meaning(field("left"), frame).use)
        if kind == "object_creation_expression" and node.children[-1].type == "class_body":
            return Meaning(Use.of(self._view.type_with_body(node.children[-1])))
        if kind in ("cast_expression", "object_creation_expression"):
            return Meaning(frame.use(written_type(node, node)))
        if kind == "array_creation_expression":
            sizes = node.children_by_field_name("dimensions")
            count = sum(child.type == "[" for size in sizes for child in size.children)
            return Meaning(frame.use(parse_written(text(field("type")) + "[]" * count)))
        if kind == "array_access":
            return Meaning(self._element(self.meaning(field("array"), frame).use))
        if kind == "ternary_expression":
            uses = [self.meaning(field(side), frame).use for side in ("consequence", "alternative")]
            first, second = (use and use.type(self._resolver) for use in uses)
            return Meaning(uses[0] if first and first == second else None)
        if kind in ("type_identifier", "scoped_type_identifier", "generic_type"):
            return Meaning(frame.use(parse_written(text(node))))
        return Meaning(frame.use(Written(_LITERALS[kind])) if kind in _LITERALS else None)

    def _identifier(self, node: Node, start: _Frame) -> Meaning:
        name = text(node)
        for frame in _outwards(start):
            if frame.node.type in DECLARING:
                for local in reversed(self._locals_in(frame.node).get(name, ())):
                    if node.start_byte in local.visible:
                        return Meaning(self._local(local, frame))
            elif member := self._view.members(frame.owner).variable(name):
                return self._member(Use.of(frame.owner), member)
        for member in self._view.imported(name):
            if member.kind != "method":
                return self._member(Use.of(member.owner), member)
        is_type_name = name[:1].isupper() and name not in start.owner.file.static_imports
        found = self._resolver.resolve(name, start.owner) if is_type_name else None
        return Meaning(Use.of(found) if found else None)

    def _locals_in(self, node: Node) -> dict[str, list[Local]]:
        if node.id not in self._locals:
            by_name = self._locals[node.id] = {}
            for local in locals_of(node):
                by_name.setdefault(local.name, []).append(local)
        return self._locals[node.id]

    def _local(self, local: Local, frame: _Frame) -> Use | None:
        if local.written.name not in ("var", "val"):  # the second is Lombok's
            return frame.use(local.written)
        value = self.meaning(local.value).use
        return self._element(value) if local.is_element else value

    def _element(self, container: Use | None) -> Use | None:
        if container is None:
            return None
        container = container.settled()
        if dimensions := container.written.dimensions:
            return container.with_dimensions(dimensions - 1)
        iterable = jdk_type("java.lang.Iterable")
        return bindings_of(iterable, container, self._resolver).get("T") if iterable else None

    def _superclass(self, subtype: Type) -> Use | None:
        ancestry = self._resolver.ancestry(subtype)
        for ancestor, link in ancestry.types.items():
            if link and link[0] is subtype and ancestor.kind != "interface":
                is_certain = ancestry.is_complete or link[1] in subtype.supertypes
                return Use(link[1], subtype, known=ancestor) if is_certain else None
        return None

    def _field_access(self, node: Node, frame: _Frame) -> Meaning:
        name = text(node.child_by_field_name("field"))
        receiver = self._receiver(node, frame)
        if name == "this":
            return Meaning(receiver)
        if receiver is None:
            is_qualified_type = name[:1].isupper() and _is_package(node.children[0])
            found = self._resolver.resolve(text(node), frame.owner) if is_qualified_type else None
            return Meaning(Use.of(found) if found else None)
        if (owner := receiver.type(self._resolver)) is None:
            return Meaning()
        if member := self._view.members(owner).variable(name):
            return self._member(receiver, member)
        nested = self._resolver.nested(owner, name)
        return Meaning(Use.of(nested) if nested else None)

    def _receiver(self, node: Node, frame: _Frame) -> Use | None:
        receiver = self.meaning(node.child_by_field_name("object"), frame).use
        if receiver and node.child_count > 2 and node.children[2].type == "super":
            named = receiver.type(self._resolver)  # `Outer.super` or `Interface.super`
            if named and named.kind != "interface":
                return self._superclass(named)
        return receiver

    def _call(self, node: Node, frame: _Frame) -> Meaning:
        name = text(node.child_by_field_name("name"))
        if node.child_by_field_name("object"):
            receiver = self._receiver(node, frame)
            owner = receiver and receiver.type(self._resolver)
        else:
            around = outwards(frame.owner)
            owner = next((each for each in around if self._view.members(each).methods(name)), None)
            receiver = Use.of(owner or frame.owner)
        if receiver is None or (owner is None and node.child_by_field_name("object")):
            return Meaning()
        named = self._view.members(owner).methods(name) if owner else self._view.imported(name)
        arguments = parts(node.child_by_field_name("arguments"))
        fitting = self._overloads(named, arguments, owner or frame.owner, frame)
        if not fitting or any(method.written != fitting[0].written for method in fitting):
            return Meaning()
        meaning = self._member(receiver, fitting[0])
        return meaning if len(fitting) == 1 else Meaning(meaning.use)

    def _overloads(
        self, named: Sequence[Member], arguments: list[Node], owner: Type, frame: _Frame
    ) -> list[Member]:
        """Those that the call may mean: by the number of arguments, and then by exact types."""
        fitting: list[Member] = []
        for method in named:
            if (method.kind == "method" and method.takes(len(arguments))) and not any(
                nearer.owner is not method.owner
                and has_same_signature(nearer, method, owner, self._resolver)
                for nearer in fitting
            ):
                fitting.append(method)
        if len(fitting) < 2:
            return fitting
        given = tuple(self._simple_type(argument, frame) for argument in arguments)
        return [method for method in fitting if method.parameters == given] or fitting

    def _simple_type(self, node: Node, frame: _Frame) -> str:
        if node.type == "decimal_integer_literal":
            return "long" if text(node)[-1] in "lL" else "int"
        use = self.meaning(node, frame).use
        return use.settled().written.simple if use else ""

    def _member(self, receiver: Use, member: Member) -> Meaning:
        use = seen_from(receiver, member, member.written, self._resolver)
        # A call infers the method's own type variables, so their bounds would say too little.
        inferred = {name: Use(UNKNOWN, member.owner) for name, _ in member.type_parameters}
        return Meaning(use._replace(bindings={**use.bindings, **inferred}), member)


def _outwards(frame: _Frame | None) -> Iterator[_Frame]:
    while frame is not None:
        yield frame
        frame = frame.outer


def _is_package(node: Node) -> bool:
    """By its looks: at least two names in lower case."""
    name = text(node) if node.type == "field_access" else ""
    return name.islower() and name.replace(".", "").isidentifier() and not name.startswith("this.")
