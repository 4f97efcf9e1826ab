"""What a body does, in outline: what it returns, writes and calls."""

from typing import NamedTuple

from tree_sitter import Node

from namelint.java.methods import Method
from namelint.java.roles import head, own_nodes, unwrap
from namelint.java.syntax import parts, text

SHAPES = ("void", "boolean", "number", "text", "collection", "self", "object")
_SHAPE_OF_TYPE = {
    name: shape
    for shape, names in {
        "void": "void Void",
        "boolean": "boolean Boolean",
        "number": "byte short int long float double Short Integer Long Float Double BigDecimal",
        "text": "String CharSequence",
        "collection": "List Set Collection Map Iterable Stream ArrayList",
    }.items()
    for name in names.split()
}


class Effects(NamedTuple):
    returned: list[Node]
    writes: list[Node]  # assignments and increments of anything but a local variable
    commands: list[Node]  # calls whose result is dropped
    calls: list[Node]  # all of them
    locals: set[str]
    throws: bool


def shape_of(method: Method) -> str:
    """The kind of thing that the method returns."""
    returned = method.return_type
    if returned.endswith("]"):
        return "collection"
    return _SHAPE_OF_TYPE.get(returned, "self" if returned == method.scope.name else "object")


def effects_of(method: Method) -> Effects:
    returned, writes, commands, calls = [], [], [], []
    local_names: set[str] = set()
    throws = False
    for node in own_nodes(method):
        match node.type:
            case "return_statement":
                returned += [unwrap(value) for value in parts(node)]
            case "variable_declarator" | "enhanced_for_statement" | "resource":
                local_names.add(text(node.child_by_field_name("name")))
            case "assignment_expression" | "update_expression":
                if text(parts(node)[0]) not in local_names:
                    writes.append(node)
            case "expression_statement":
                commands += [call for call in parts(node) if call.type == "method_invocation"]
            case "method_invocation":
                calls.append(node)
            case "throw_statement":
                throws = True
    return Effects(returned, writes, commands, calls, local_names, throws)


def callee(call: Node) -> str:
    return text(head(call))


def receiver_root(call: Node) -> str:
    """The variable or type that a chain of calls starts from; empty for the method's own object."""
    node = call
    while inner := node.child_by_field_name("object"):
        if inner.type == "this":
            break
        node = unwrap(inner)
    return "" if node.type == "method_invocation" else text(head(node))
