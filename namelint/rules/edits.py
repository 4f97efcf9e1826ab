"""From a candidate's repair to edits that compile, or to none."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from tree_sitter import Node

from namelint.java.methods import Method, Scope, modifiers_of
from namelint.java.syntax import parse_tree, text
from namelint.project.locals import DECLARING, locals_of
from namelint.project.summary import Member
from namelint.rules.finding import Edit, Position

if TYPE_CHECKING:
    from namelint.rules.candidate import Candidate, Replacement

# The first byte, the one after the last, and the new text.
Splice = tuple[int, int, str]


def edits_of(candidate: Candidate) -> tuple[Edit, ...]:
    splices: list[Splice] = []
    for replacement in candidate.repair:
        for node in _uses(candidate.method, replacement):
            if (written := _written_at(node, replacement, candidate)) is None:
                return ()
            splices += _least(node, written)
    splices.sort()
    # Neither a line end nor a byte of another encoding survives in the text that was read.
    is_portable = not any("\n" in new or "\ufffd" in new for *_, new in splices)
    if not splices or not is_portable or not _parses(candidate.method, splices):
        return ()
    return tuple(edit_at(candidate.method.scope.file.source, *splice) for splice in splices)


def edit_at(source: bytes, start: int, end: int, new: str, path: str = "") -> Edit:
    """`start` and `end` count bytes of the source."""

    def position(at: int) -> Position:
        before = source[source.rfind(b"\n", 0, at) + 1 : at]
        return Position(source.count(b"\n", 0, at) + 1, len(before.decode()))

    return Edit(path, position(start), position(end), new)


def _uses(method: Method, replacement: Replacement) -> Iterator[Node]:
    """The replaced node, or else each use of `every` that means the same member."""
    first, token = replacement.node, replacement.every.encode()
    if not token:
        yield first
        return
    uses, stack = [], [method.body or method.node]
    while stack:
        node = stack.pop()
        if not node.child_count and node.text == token and (role := _role(node)):
            uses.append((node, role))
        if node.type != "class_body":  # there the name may mean something else
            stack += reversed(node.children)
    roles = [role for role in (_role(first), *(role for _, role in uses)) if role]
    yield from (node for node, role in uses if role == roles[0])


def _role(name: Node) -> tuple[bool, str] | None:
    """Whether it is called, and of what it is a member. None for anything but a member."""
    parent = name.parent
    if parent is None or name.type != "identifier":
        return None
    receiver = _receiver(name)
    is_called = parent.type == "method_reference" and receiver is not None
    is_called |= parent.type == "method_invocation" and name == parent.child_by_field_name("name")
    if receiver is None and not is_called and _is_local(text(name), name):
        return None
    return is_called, "".join(text(receiver).split()) or "this"


def _receiver(name: Node) -> Node | None:
    parent = name.parent
    if parent is None or name == parent.child(0):
        return None
    if parent.type in ("field_access", "method_reference"):
        return parent.child(0)
    return parent.child_by_field_name("object") if parent.type == "method_invocation" else None


def _is_local(name: str, at: Node) -> bool:
    around = at.parent
    while around is not None:
        declared = locals_of(around) if around.type in DECLARING else ()
        # A loop's variable is not visible in its own declaration, but is no member there either.
        is_own = around.type == "enhanced_for_statement" and at.parent == around
        is_own &= at == around.child_by_field_name("name")
        if any(
            each.name == name and (is_own or at.start_byte in each.visible) for each in declared
        ):
            return True
        around = around.parent
    return False


def _written_at(node: Node, replacement: Replacement, candidate: Candidate) -> str | None:
    """The replacement as it must be spelt here. None if no spelling would do."""
    method, new = candidate.method, replacement.text
    if not new.isidentifier():
        return new
    if not replacement.every and any(new == parameter.name for parameter in method.parameters):
        return new
    parent, receiver = node.parent or node, _receiver(node)
    is_called = parent.type == "method_invocation" and node == parent.child_by_field_name("name")
    if _is_assigned(parent if receiver else node) and _is_final(new, candidate):
        return None
    if receiver is not None:
        return new
    if replacement.node.type == "unary_expression":  # the name was there, after a `!`
        return new
    home = next((scope for scope in _outwards(method.scope) if new in scope.fields), None)
    if isinstance(candidate.related, Member) and candidate.related.name == new:
        is_static, owner = "static" in candidate.related.modifiers, candidate.related.owner.name
    elif home and not is_called:
        is_static, owner = "static" in _keywords(home, new), home.name
    else:
        is_static, owner = None, ""
    if is_static is False and "static" in method.modifiers.keywords:
        return None
    if is_called or not _is_local(new, node):
        return new
    if is_static:
        return f"{owner}.{new}" if owner else None
    if home is None or home is method.scope:
        return f"this.{new}"
    return f"{home.name}.this.{new}" if home.name else None


def _outwards(scope: Scope | None) -> Iterator[Scope]:
    while scope is not None:
        yield scope
        scope = scope.outer


def _keywords(scope: Scope, field: str) -> frozenset[str]:
    declaration = scope.fields[field].declaration
    if declaration.type in ("enum_constant", "constant_declaration"):
        return frozenset({"static", "final"})
    return modifiers_of(declaration).keywords


def _is_assigned(node: Node) -> bool:
    parent = node.parent or node
    is_target = parent.type == "assignment_expression" and node == parent.child(0)
    return is_target or parent.type == "update_expression"


def _is_final(name: str, candidate: Candidate) -> bool:
    related = candidate.related
    return isinstance(related, Member) and related.name == name and "final" in related.modifiers


def _least(node: Node, new: str) -> Iterator[Splice]:
    """Leaves alone what the new text only wraps or unwraps, with its line ends and encoding."""
    (start, end), old, wanted = node.byte_range, node.text or b"", new.encode()
    is_compound = bool(node.child_count)
    if is_compound and old in wanted:
        before, _, after = wanted.partition(old)
        splices = [(start, start, before.decode()), (end, end, after.decode())]
    elif is_compound and old.endswith(wanted):
        splices = [(start, end - len(wanted), "")]
    else:
        splices = [(start, end, new)] * (old != wanted)
    yield from (splice for splice in splices if splice[0] < splice[1] or splice[2])


def _parses(method: Method, splices: list[Splice]) -> bool:
    source, (done, last) = method.scope.file.parsed_source, method.node.byte_range
    pieces = [b"class A {"]
    for start, end, new in splices:
        pieces += [source[done:start], new.encode()]
        done = end
    return not parse_tree(b"".join([*pieces, source[done:last], b"}"])).has_error
