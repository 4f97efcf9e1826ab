"""The variables and types that are declared inside methods, and where each can be seen."""

from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from namelint.java.methods import JavaFile, parameters_of
from namelint.java.syntax import parts, text
from namelint.project.summarise import KINDS, written_type
from namelint.project.written import UNKNOWN, Written, parse_written

_BLOCKS = frozenset({"block", "constructor_body", "switch_block_statement_group", "switch_rule"})
_WITH_PARAMETERS = frozenset({"method_declaration", "constructor_declaration", "lambda_expression"})
DECLARING = (
    _BLOCKS
    | _WITH_PARAMETERS
    | {"switch_block", "for_statement", "enhanced_for_statement", "catch_clause"}
    | {"try_with_resources_statement"}
)


class Local(NamedTuple):
    name: str
    written: Written
    visible: range  # of bytes
    value: Node | None = None  # what a `var` takes its type from
    is_element: bool = False  # of the value, as in a for-each loop


def locals_of(node: Node) -> Iterator[Local]:
    """Those that a node declares itself, and not those of the blocks inside it."""
    kind, whole = node.type, range(node.start_byte, node.end_byte)
    if kind in _WITH_PARAMETERS:
        for parameter in parameters_of(node):
            declaration = parameter.declaration
            yield Local(parameter.name, written_type(declaration, declaration), whole)
        if given := node.child_by_field_name("parameters"):
            untyped = [each for each in (given, *parts(given)) if each.type == "identifier"]
            yield from (Local(text(name), UNKNOWN, whole) for name in untyped)
        if (body := node.child_by_field_name("body")) and body.type not in _BLOCKS:
            yield from _patterns(body, node.end_byte)
    elif kind == "enhanced_for_statement":
        if value := node.child_by_field_name("value"):
            visible = range(value.end_byte, node.end_byte)
            yield Local(_name(node), written_type(node, node), visible, value, is_element=True)
    elif kind == "catch_clause":
        for caught in parts(node)[:1]:
            types = [t for part in parts(caught) if part.type == "catch_type" for t in parts(part)]
            written = parse_written(text(types[0])) if len(types) == 1 else UNKNOWN
            yield Local(_name(caught), written, whole)
    elif kind == "try_with_resources_statement":
        end = (node.child_by_field_name("body") or node).end_byte
        for resource in parts(node.child_by_field_name("resources")):
            yield _declared(resource, resource, end)
    else:
        statements = node.named_children
        if kind == "switch_block":  # a variable outlives its `case`
            statements = [inner for group in statements for inner in group.named_children]
        for statement in statements:
            if statement.type == "local_variable_declaration":
                for declarator in statement.children_by_field_name("declarator"):
                    yield _declared(statement, declarator, node.end_byte)
            if kind in _BLOCKS:
                yield from _patterns(statement, node.end_byte)


def _name(node: Node) -> str:
    return text(node.child_by_field_name("name"))


def _declared(declaration: Node, declarator: Node, end: int) -> Local:
    written, value = written_type(declaration, declarator), declarator.child_by_field_name("value")
    return Local(_name(declarator), written, range(declarator.start_byte, end), value)


def _patterns(statement: Node, block_end: int) -> Iterator[Local]:
    """A pattern's variable lasts for its statement; after `!` or `case`, for the block."""
    is_label = statement.type == "switch_label"
    if not is_label and b"instanceof" not in (statement.text or b""):
        return
    stack = [(statement, block_end if is_label else statement.end_byte)]
    while stack:
        node, end = stack.pop()
        kind, inner = node.type, parts(node)
        if kind in ("type_pattern", "record_pattern_component") or (
            kind == "instanceof_expression" and _name(node)
        ):
            written = parse_written(text(inner[-2])) if len(inner) > 1 else UNKNOWN
            yield Local(text(inner[-1]), written, range(inner[-1].start_byte, end))
        if kind not in _BLOCKS and kind not in ("switch_block", "class_body"):
            stack += [(part, block_end if kind == "unary_expression" else end) for part in inner]


def local_type_bodies(file: JavaFile) -> dict[str, list[Node]]:
    """By the type's name."""
    bodies: dict[str, list[Node]] = {}
    for body in file.type_bodies:
        declaration = body.parent
        if declaration and declaration.type in KINDS:
            around = declaration.parent
            if around and around.type in _BLOCKS:
                bodies.setdefault(_name(declaration), []).append(body)
    return bodies
