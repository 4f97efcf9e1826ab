"""Finds the methods of a file, each with its signature and the scope around it."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable
from hashlib import blake2b
from operator import itemgetter
from typing import NamedTuple

from propcache.api import cached_property
from tree_sitter import Node

from namelint.java.syntax import parse_tree, parts, simple_type, text
from namelint.java.tokens import tokenise
from namelint.java.words import split_words

_TYPE_BODIES = frozenset({"class_body", "interface_body", "enum_body", "annotation_type_body"})
_OPENING = re.compile(rb"\{")
# A method's text leaves out the methods this far inside it, or nesting would cost its square.
_MAX_NESTING = 8


class Variable(NamedTuple):
    """A field, record component, enum constant or parameter."""

    name: str
    type: str
    name_node: Node
    declaration: Node

    @property
    def full_type(self) -> list[str]:
        """The type's tokens, type arguments included."""
        return tokenise(text(self.declaration.child_by_field_name("type")))


class Modifiers(NamedTuple):
    keywords: frozenset[str]
    annotations: dict[str, Node]


def modifiers_of(declaration: Node | None) -> Modifiers:
    keywords, annotations = [], {}
    first = declaration.child(0) if declaration is not None and declaration.child_count else None
    if first is not None and first.type == "modifiers":
        for child in first.children:
            if not child.is_named:
                keywords.append(child.type)
            elif name := child.child_by_field_name("name"):
                annotations[simple_type(name)] = child
    return Modifiers(frozenset(keywords), annotations)


class Scope:
    """A named or anonymous type, or the implicit class of a compact source file."""

    def __init__(self, body: Node, file: JavaFile) -> None:
        self.body = body
        self.file = file
        self.declaration = body.parent
        self.kind = self.declaration.type if self.declaration else "program"
        self.methods: list[Method] = []

    @cached_property
    def name(self) -> str:
        """Empty for an anonymous class."""
        return text(self.declaration and self.declaration.child_by_field_name("name"))

    @property
    def is_anonymous(self) -> bool:
        return self.kind in ("object_creation_expression", "enum_constant")

    @cached_property
    def outer(self) -> Scope | None:
        return self.file.scope_around(self.declaration) if self.declaration else None

    @cached_property
    def modifiers(self) -> Modifiers:
        return modifiers_of(self.declaration)

    @cached_property
    def interfaces(self) -> list[str]:
        clauses = [part for part in parts(self.declaration) if part.type.endswith("_interfaces")]
        return [simple_type(name) for clause in clauses for name in parts(parts(clause)[0])]

    @cached_property
    def supertypes(self) -> list[str]:
        field = "type" if self.kind == "object_creation_expression" else "superclass"
        extended = self.declaration and self.declaration.child_by_field_name(field)
        return [simple_type(extended), *self.interfaces] if extended else self.interfaces

    @cached_property
    def members(self) -> list[Node]:
        members = parts(self.body)
        if members and members[-1].type == "enum_body_declarations":
            members += parts(members.pop())
        return members

    @cached_property
    def fields(self) -> dict[str, Variable]:
        found = []
        if self.declaration and self.kind == "record_declaration":
            found += parameters_of(self.declaration)
        for member in self.members:
            if member.type == "enum_constant":
                found += _named(member, self.name, member)
            elif declarators := member.children_by_field_name("declarator"):
                declared_type = simple_type(member.child_by_field_name("type"))
                for declarator in declarators:
                    found += _named(declarator, declared_type, member)
        return {field.name: field for field in found}

    @cached_property
    def fields_by_type(self) -> dict[str, list[Variable]]:
        by_type = defaultdict(list)
        for field in self.fields.values():
            by_type[field.type].append(field)
        return dict(by_type)

    @cached_property
    def overloads(self) -> dict[str, list[Method]]:
        by_name = defaultdict(list)
        for method in self.methods:
            by_name[method.name].append(method)
        return dict(by_name)


class Method:
    def __init__(self, node: Node, scope: Scope) -> None:
        self.node = node
        self.scope = scope
        self.index = len(scope.methods)
        self.name_node = node.child_by_field_name("name") or node
        self.name = text(self.name_node)
        self.words = split_words(self.name)
        self.body = node.child_by_field_name("body")
        self.too_deep: list[Node] = []  # the methods that its text leaves out

    @property
    def line(self) -> int:
        return self.name_node.start_point[0] + 1

    @cached_property
    def return_type(self) -> str:
        return simple_type(self.node.child_by_field_name("type"))

    @cached_property
    def parameters(self) -> list[Variable]:
        return parameters_of(self.node)

    @cached_property
    def parameter_types(self) -> tuple[str, ...]:
        return tuple(parameter.type for parameter in self.parameters)

    @cached_property
    def modifiers(self) -> Modifiers:
        return modifiers_of(self.node)

    @cached_property
    def tokens(self) -> list[str]:
        """Of the body, without its braces."""
        return tokenise(self.source_of(self.body).decode())[1:-1] if self.body else []

    def source_of(self, node: Node) -> bytes:
        """Of the method's own node or body, without the methods that are nested too deep."""
        source, (first, last) = self.scope.file.parsed_source, node.byte_range
        if not self.too_deep:
            return source[first:last]
        cuts = [first, *(at for n in self.too_deep for at in n.byte_range if at > first), last]
        return b"".join(source[start:end] for start, end in zip(cuts[::2], cuts[1::2], strict=True))

    @property
    def fingerprint(self) -> str:
        """Changes when the declaration's tokens do, and not with layout or comments."""
        tokens = tokenise(self.source_of(self.node).decode())
        return blake2b("\0".join(tokens).encode(), digest_size=8).hexdigest()

    @property
    def signature(self) -> str:
        """Identifies the method in its file, wherever it stands: `Cart.Line.add(Item,int)`."""
        names = [f"{self.name}({','.join(self.parameter_types)})"]
        scope: Scope | None = self.scope
        while scope is not None and scope.declaration is not None:
            names.append(scope.name or f"new {''.join(scope.supertypes)}")
            scope = scope.outer
        return ".".join(reversed(names))


class JavaFile:
    """A parsed file.

    `declared_methods` holds, in order, those with no syntax error, and `methods` those of them
    that have a body.
    """

    def __init__(self, source: bytes) -> None:
        self.source = source
        self.error_line = 0  # of the first syntax error
        self._read(source)
        if self.root.has_error:
            self._recover()

    def _read(self, source: bytes) -> None:
        self.parsed_source = source  # with any repairs
        self.root = parse_tree(source)
        self._scopes: dict[int, Scope] = {}
        self.declared_methods: list[Method] = []
        self.lost_methods = 0
        self.type_bodies = _type_bodies(self.root, source)
        found = [
            (node.start_byte, node, holder)
            for holder in _holders(self.root, self.type_bodies)
            for node in holder.named_children
            if node.type == "method_declaration"
        ]
        around: list[Method] = []
        for start, node, holder in sorted(found, key=itemgetter(0)):
            scope = self._scope_from(holder)
            method = Method(node, scope)
            scope.methods.append(method)
            while around and around[-1].node.end_byte <= start:
                around.pop()
            if len(around) >= _MAX_NESTING:
                around[-_MAX_NESTING].too_deep.append(node)
            around.append(method)
            if node.has_error:
                self.lost_methods += 1
            else:
                self.declared_methods.append(method)
        self.methods = [method for method in self.declared_methods if method.body is not None]

    def _recover(self) -> None:
        from namelint.java.repair import with_known_forms_rewritten, without_broken_members

        if (source := with_known_forms_rewritten(self.source)) != self.source:
            self._read(source)
        if not self.root.has_error:
            return
        self.error_line = _first_error_line(self.root)
        intact = len(self.methods)
        trimmed, broken_lines = without_broken_members(source)
        if broken_lines:
            self._read(trimmed)
            if not self.root.has_error or len(self.methods) >= intact:
                self.lost_methods += sum(broken_lines.values())
                self.error_line = max(self.error_line, min(broken_lines))
            else:
                self._read(source)

    def close(self) -> None:
        """Breaks the cycles, so that all is freed at once: the collector takes thrice as long."""
        for each in (*self.scopes, self):
            vars(each).clear()

    @cached_property
    def marks_overrides(self) -> bool:
        return any("Override" in method.modifiers.annotations for method in self.methods)

    @cached_property
    def package(self) -> str:
        declarations = [part for part in parts(self.root) if part.type == "package_declaration"]
        return text(parts(declarations[0])[-1]) if declarations else ""

    @property
    def scopes(self) -> Iterable[Scope]:
        """Those with a method, and any other that has been asked for."""
        return self._scopes.values()

    @cached_property
    def scopes_by_name(self) -> dict[str, list[Scope]]:
        by_name = defaultdict(list)
        for scope in self.scopes:
            by_name[scope.name].append(scope)
        return dict(by_name)

    def scope_around(self, node: Node) -> Scope:
        return self._scope_from(node.parent)

    def _scope_from(self, body: Node | None) -> Scope:
        while body is not None and body.type not in _TYPE_BODIES:
            body = body.parent
        body = body or self.root
        if body.id not in self._scopes:
            self._scopes[body.id] = Scope(body, self)
        return self._scopes[body.id]


def parameters_of(declaration: Node) -> list[Variable]:
    found = []
    for parameter in parts(declaration.child_by_field_name("parameters")):
        if parameter.type == "formal_parameter":
            declared_type = simple_type(parameter.child_by_field_name("type"))
            found += _named(parameter, declared_type, parameter)
        elif parameter.type == "spread_parameter" and len(pieces := parts(parameter)) > 1:
            found += _named(pieces[-1], simple_type(pieces[-2]) + "[]", parameter)
    return found


def _named(holder: Node, declared_type: str, declaration: Node) -> list[Variable]:
    name = holder.child_by_field_name("name")
    if holder.child_by_field_name("dimensions"):
        declared_type += "[]"
    return [Variable(text(name), declared_type, name, declaration)] if name else []


def _first_error_line(node: Node) -> int:
    while inner := next((child for child in node.children if child.has_error), None):
        node = inner
    return node.start_point[0] + 1


def _type_bodies(root: Node, source: bytes) -> list[Node]:
    """In order. To try each brace is far quicker than a query, which visits every node."""
    opened = (root.named_descendant_for_byte_range(*b.span()) for b in _OPENING.finditer(source))
    return [node for node in opened if node and node.type in _TYPE_BODIES]


def _holders(root: Node, type_bodies: list[Node]) -> set[Node]:
    """The nodes that a method can stand in: after a syntax error, any that has one."""
    holders = [root]
    for node in holders:
        holders += [child for child in node.named_children if child.has_error]
    holders += type_bodies
    after_constants = [parts(body)[-1:] for body in holders if body.type == "enum_body"]
    return set(holders).union(*after_constants)
