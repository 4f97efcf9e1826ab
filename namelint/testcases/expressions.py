"""Plain facts about the expressions in a test."""

from tree_sitter import Node

from namelint.java.syntax import parts, text
from namelint.java.words import first_word
from namelint.testcases.cases import name_node
from namelint.testcases.vocabulary import spelt

_CONTAINERS = ("List", "Set", "Map", "Stream", "Optional")
_NUMBERS = ("integer_literal", "floating_point_literal")


def arguments(call: Node) -> list[Node]:
    return parts(call.child_by_field_name("arguments"))


def called_name(node: Node | None) -> str:
    is_call = node is not None and node.type in ("method_invocation", "method_reference")
    return text(name_node(node)) if node and is_call else ""


def receiver(call: Node) -> Node | None:
    return call.child_by_field_name("object")


def next_in_chain(call: Node) -> Node | None:
    parent = call.parent
    is_chained = parent and parent.type == "method_invocation" and receiver(parent) == call
    return parent if is_chained else None


def bare(node: Node) -> Node:
    """Without parentheses and casts."""
    while node.type in ("parenthesized_expression", "cast_expression"):
        node = parts(node)[-1]
    return node


def truth(node: Node) -> bool | None:
    if node.type in ("true", "false", "field_access", "string_literal"):
        return {"true": True, "false": False}.get(
            text(node).removeprefix("Boolean.").strip('"').lower()
        )
    return None


def number(node: Node) -> float | None:
    if node.type == "object_creation_expression" or called_name(node) == "valueOf":
        given = arguments(node)  # `new BigDecimal("2.5")`
        node = given[0] if len(given) == 1 and "Big" in text(node) else node
        node = node.children[1] if node.type == "string_literal" else node
    if node.type == "field_access" and text(node).endswith(".ZERO"):
        return 0
    if node.type.endswith((*_NUMBERS, "string_fragment")) or node.type == "unary_expression":
        try:
            return float(text(node).replace("_", "").rstrip("lLfFdD"))
        except ValueError:
            return None
    return None


def size_of(node: Node) -> int | None:
    """Of a collection, array or optional that is made on the spot."""
    name, given, maker = called_name(node), arguments(node), text(receiver(node))
    if name in spelt("collection-maker") and (name != "of" or maker.endswith(_CONTAINERS)):
        return len(given) // (2 if "Map" in maker + name else 1)
    if first_word(name) == "empty" and not given:
        return 0
    members = node.child_by_field_name("value") if node.type.startswith("array_creation") else node
    return len(parts(members)) if members and members.type == "array_initializer" else None


def is_literal(node: Node) -> bool:
    return node.type.endswith("_literal") or node.type in ("true", "false") or bool(number(node))


def is_prose(node: Node) -> bool:
    """A string, or a sum that has one."""
    while node.type == "binary_expression" and text(node.child_by_field_name("operator")) == "+":
        if node.children[-1].type == "string_literal":
            return True
        node = node.children[0]
    return node.type in ("string_literal", "lambda_expression")
