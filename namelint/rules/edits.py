"""From a candidate's repair to edits that compile, or to none."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from namelint.java.methods import Method
from namelint.java.syntax import parse_tree, parts, text
from namelint.java.words import is_legal_name
from namelint.project.locals import DECLARING, locals_of
from namelint.project.resolver import outwards
from namelint.project.summary import Member
from namelint.project.view import View
from namelint.rules.candidate import Candidate, Replacement
from namelint.rules.finding import Edit, Position

_ASSIGNMENT = re.compile(r"([\w$.]+) = (.*)", re.DOTALL)
_HEADER = re.compile(rb"\([^{;]*")
_NOT_OF_A_TYPE = re.compile(rb"\bfinal\b|@\w+|\b[a-z_]\w*\s*(?=[,)])|\s")
_MAX_HEADER_LINES = 20

# The first byte, the one after the last, and the new text.
Splice = tuple[int, int, str]


def edits_of(candidate: Candidate, view: View) -> tuple[Edit, ...]:
    splices: list[Splice] = []
    for replacement in candidate.repair:
        for node in _uses(candidate.method, replacement):
            if (written := _written_at(node, replacement, candidate.method, view)) is None:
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


def _written_at(node: Node, replacement: Replacement, method: Method, view: View) -> str | None:
    """The replacement as it must be spelt here. None if no spelling would compile."""
    new, parent = replacement.text, node.parent or node
    parameters = {parameter.name: parameter.type for parameter in method.parameters}
    if not node.is_named:  # an operator; only `+` takes strings
        operands = (view.type_of(operand) for operand in parts(parent))
        is_text = method.return_type == "String" or any(t and t.name == "String" for t in operands)
        return None if is_text and node.type[0] == "+" else new
    if assignment := _ASSIGNMENT.fullmatch(new):
        target, value = assignment.groups()
        field = view.variable(target.removeprefix("this."), method.scope)
        if _is_local(target, node):
            return new
        if (
            not field
            or "final" in field.modifiers
            or parameters.get(value, field.type) != field.type
        ):
            return None
        spelt = _reached(field, node, method, view)
        return spelt and f"{spelt if 'static' in field.modifiers else target} = {value}"
    if not is_legal_name(new) or node.type == "unary_expression":  # names nothing new
        return new
    if new in parameters and not replacement.every:
        return new if _type_taken(node, view) == parameters[new] else None
    return _other_member(node, new, method, view)


def _type_taken(value: Node, view: View) -> str | None:
    """By the field or setter that the value goes to."""
    taker = value.parent or value
    while taker.type not in ("assignment_expression", "method_invocation") and taker.parent:
        taker = taker.parent
    member = view.member_of(taker.child_by_field_name("left") or taker)
    return member and next(iter(member.parameters), member.type)


def _other_member(node: Node, new: str, method: Method, view: View) -> str | None:
    """`node` is a member's name, or a value in a field's place."""
    receiver, role = _receiver(node), _role(node)
    is_called = bool(role and role[0])
    whole = node.parent if node.parent and (receiver or is_called) else node
    owner = receiver and view.type_of(receiver)
    if receiver and not owner:
        return new  # of a library, where only the rule's word can be taken

    def named(name: str) -> list[Member]:
        if owner:
            return [m for m in view.members(owner).named(name) if (m.kind == "method") == is_called]
        if is_called:
            return [*view.methods(name, method.scope)]
        return [*filter(None, [view.variable(name, method.scope)])]

    # Where overloads leave the old member open, each needs its like.
    olds, news = [*filter(None, [view.member_of(whole)])] or named(text(node)), named(new)
    alike = [next((m for m in news if _are_alike(old, m)), None) for old in olds] or news[:1]
    member = alike[0] if alike and all(alike) else None
    if member is None or not is_visible(member, view):
        return None
    if view.declaration_of(method) in alike and text(receiver) in ("", "this"):
        return None  # it would call itself for ever
    if _is_assigned(whole) and "final" in member.modifiers:
        return None
    if receiver is None:
        return _reached(member, node, method, view)
    is_of_type = text(receiver).rpartition(".")[2] == (owner and owner.name)
    needs_static = is_of_type and whole.type != "method_reference"
    return None if needs_static and "static" not in member.modifiers else new


def _are_alike(old: Member, new: Member) -> bool:
    headers = _header(old), _header(new)
    is_same = not all(headers) or headers[0] == headers[1]
    return is_same and (old.written, old.parameters) == (new.written, new.parameters)


def _header(member: Member) -> bytes:
    """A method's parameter types with their arguments, and what it throws, if a source shows it."""
    if member.kind != "method" or member.is_implied or not member.owner.path:
        return b""
    lines = member.owner.file.lines[member.line - 1 : member.line + _MAX_HEADER_LINES]
    header = _HEADER.search(b" ".join(lines), member.column)
    return _NOT_OF_A_TYPE.sub(b"", header[0]) if header else b""


def is_visible(member: Member, view: View) -> bool:
    if "private" in member.modifiers:
        return member.owner.path == view.path
    is_open = not member.modifiers.isdisjoint(("public", "protected"))
    return is_open or member.owner.file.package == view.summary.package


def _reached(member: Member, at: Node, method: Method, view: View) -> str | None:
    """The member's name, qualified if a parameter or local hides it."""
    name, is_static = member.name, "static" in member.modifiers
    if not is_static and "static" in method.modifiers.keywords:
        return None
    if member.kind == "method" or not _is_local(name, at):
        return name
    own = view.type_of_scope(method.scope)
    home = next((t for t in outwards(own) if view.members(t).variable(name)), None)
    if home == own and not is_static:
        return f"this.{name}"
    return f"{home.name}.{'this.' * (not is_static)}{name}" if home and home.name else None


def _is_assigned(node: Node) -> bool:
    parent = node.parent or node
    is_target = parent.type == "assignment_expression" and node == parent.child(0)
    return is_target or parent.type == "update_expression"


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
