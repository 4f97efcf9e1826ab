"""The places where a file has a method's name, and what each may refer to."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tree_sitter import Node

from namelint.java.syntax import COMMENTS, parts, text
from namelint.project.resolver import outwards
from namelint.project.summarise import KINDS
from namelint.project.summary import Member, Type
from namelint.project.view import View

_STRINGS = frozenset({"string_fragment", "multiline_string_fragment", "escape_sequence"})
_DECLARATIONS = frozenset({"method_declaration", "annotation_type_element_declaration"})
_LINK_BEFORE = re.compile(rb"(?:\{@link(?:plain)?|@see)[\s*]+([\w$.]*)#\Z")
_LINK_PARAMETERS = re.compile(rb"\(([^()]*)\)")
_LINK_BYTES = 400


class Site(NamedTuple):
    view: View
    offset: int  # of the name, in bytes
    kind: str  # declaration, call, reference, import, link or string
    node: Node  # the whole of it
    owner: Type | None = None  # where the name is looked up; None if that is unknown
    arguments: int | None = None  # how many, where the site says

    @property
    def where(self) -> str:
        return f"{self.view.path}:{self.view.file.source.count(10, 0, self.offset) + 1}"

    @property
    def is_unqualified(self) -> bool:
        return self.kind == "call" and not self.node.child_by_field_name("object")

    def types_searched(self, name: str) -> Iterator[Type]:
        """An unqualified call tries the types around it, until one has a method of the name."""
        for around in outwards(self.owner) if self.is_unqualified else filter(None, [self.owner]):
            yield around
            if self.view.members(around).methods(name):
                return

    def candidates(self, name: str) -> Sequence[Member]:
        """All that it may mean. Empty if that is unknown."""
        searched = list(self.types_searched(name))
        members = self.view.members(searched[-1]) if searched else None
        found = list(members.methods(name)) if members is not None else []
        if self.kind == "declaration":
            row, column = (self.node.child_by_field_name("name") or self.node).start_point
            return [
                m for m in found if (m.owner, m.line, m.column) == (self.owner, row + 1, column)
            ]
        if self.kind == "import" and members is not None:  # brings in a field of the name too
            return [member for member in members.named(name) if "static" in member.modifiers]
        if self.is_unqualified and not found:
            found = [member for member in self.view.imported(name) if member.kind == "method"]
        return [m for m in found if self.arguments is None or m.takes(self.arguments)]


def sites_of(name: str, view: View) -> Iterator[Site]:
    """Without variables, types and the prose of comments."""
    spelt, source = name.encode(), view.file.source
    for match in re.finditer(re.escape(spelt) + rb"(?!\w)", source):
        leaf = view.file.root.descendant_for_byte_range(*match.span())
        if leaf is None or leaf.parent is None:
            continue
        if leaf.type in _STRINGS:
            before = source[max(leaf.start_byte, match.start() - 1) : match.start()]
            if not before.isalnum() and before != b"_":
                yield Site(view, match.start(), "string", leaf)
        elif leaf.type in COMMENTS:
            yield from _link(view, leaf, name, *match.span())
        elif leaf.byte_range == match.span():
            yield from _in_code(view, leaf, leaf.parent)


def _in_code(view: View, leaf: Node, parent: Node) -> Iterator[Site]:
    at, is_named = leaf.start_byte, leaf == parent.child_by_field_name("name")
    if parent.type in _DECLARATIONS and is_named:
        yield Site(view, at, "declaration", parent, _type_around(view, parent))
    elif parent.type == "method_invocation" and is_named:
        count = len(parts(parent.child_by_field_name("arguments")))
        yield Site(view, at, "call", parent, _receiver(view, parent), count)
    elif parent.type == "method_reference" and leaf == parent.children[-1]:
        yield Site(view, at, "reference", parent, view.type_of(parent.children[0]))
    elif is_named and _is_imported_member(parent):
        owner = "".join(text(parent.child_by_field_name("scope")).split())
        yield Site(view, at, "import", parent, view.resolver.qualified(owner, view.summary))


def _is_imported_member(name: Node) -> bool:
    whole = name.parent or name
    is_static = whole.type == "import_declaration" and whole.children[1].type == "static"
    return is_static and parts(whole)[-1] == name


def _type_around(view: View, node: Node) -> Type:
    return view.type_of_scope(view.file.scope_around(node))


def _receiver(view: View, call: Node) -> Type | None:
    receiver = call.child_by_field_name("object")
    if receiver is None:
        return _type_around(view, call)
    if call.children[2].type == "super":  # `Outer.super.name()`
        return member.owner if (member := view.member_of(call)) else None
    return view.type_of(receiver)


def _link(view: View, comment: Node, name: str, start: int, end: int) -> Iterator[Site]:
    source = view.file.source
    link = _LINK_BEFORE.search(source, max(comment.start_byte, start - _LINK_BYTES), start)
    if not link:
        return
    documented = comment.next_named_sibling
    is_of_type = documented is not None and documented.type in KINDS
    body = documented.child_by_field_name("body") if documented and is_of_type else None
    around = view.type_with_body(body) if body else _type_around(view, comment)
    if link[1]:
        owner = view.resolve(link[1].decode(), around)
    else:
        owner = next((each for each in outwards(around) if name in view.members(each)), None)
    listed = _LINK_PARAMETERS.match(source, end, end + _LINK_BYTES)
    if listed or not (owner and view.members(owner).variable(name)):
        count = listed[1].count(b",") + bool(listed[1].strip()) if listed else None
        yield Site(view, start, "link", comment, owner, count)
