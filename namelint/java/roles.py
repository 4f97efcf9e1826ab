"""What an identifier does in a body. A word that merely appears there proves nothing."""

from collections.abc import Iterator
from enum import IntEnum
from itertools import islice
from typing import NamedTuple

from tree_sitter import Node

from namelint.java.methods import Method
from namelint.java.syntax import parts, text
from namelint.java.tokens import byte_spans

_MAX_USES = 8
_WRAPPERS = frozenset({"parenthesized_expression", "cast_expression"})
_SELECTED = {"field_access": "field", "method_invocation": "name", "method_reference": ""}
_FAILING = "catch_clause", "throw_statement"
_NEGATIONS = ("!", None), ("-", None), ("=", "false"), ("==", "false"), ("==", "null_literal")
_OTHER_BODIES = frozenset({"lambda_expression", "class_body"})


class Role(IntEnum):
    """From the weakest evidence to the strongest."""

    MENTIONED = 0
    TESTED = 1
    PASSED = 2
    RECEIVER = 3
    CREATED = 4
    CALLED = 5
    ASSIGNED = 6
    RETURNED = 7


VERB_FOR_ROLE = {
    Role.MENTIONED: "uses",
    Role.TESTED: "tests",
    Role.PASSED: "uses",
    Role.RECEIVER: "acts on",
    Role.CREATED: "creates",
    Role.CALLED: "calls",
    Role.ASSIGNED: "assigns",
    Role.RETURNED: "returns",
}


class Use(NamedTuple):
    node: Node
    role: Role
    is_callee: bool
    is_outcome: bool  # part of a return or of a plain statement, not of a guard or a local's value
    is_negated: bool  # by `!`, by `!=` or by being set to false
    is_on_failure: bool  # in a catch or a throw


def main_use(method: Method, token: str) -> Use:
    """The token's most telling use in the body."""
    body = method.body or method.node
    uses = []
    for start, end in islice(byte_spans(text(body), token), _MAX_USES):
        node = body.named_descendant_for_byte_range(body.start_byte + start, body.start_byte + end)
        uses.append(_use(node or body))
    return max(uses, key=lambda use: (use.is_outcome, use.role))


def _use(leaf: Node) -> Use:
    node, is_callee = leaf, False
    while (parent := node.parent) is not None:
        if parent.type in _SELECTED and node != parent.child(0):
            if node.type == "argument_list":
                break
            is_callee |= parent.type != "field_access"
        elif parent.type == "method_invocation" and node == parent.child_by_field_name("name"):
            is_callee = True
        elif parent.type not in _WRAPPERS and parent.type not in ("generic_type", "class_literal"):
            break
        node = parent
    holder = parent.type if parent else ""
    if holder == "argument_list":
        role = Role.PASSED
    elif holder == "object_creation_expression":
        role = Role.CREATED
    elif is_callee:
        role = Role.CALLED
    elif holder == "return_statement":
        role = Role.RETURNED
    elif holder == "update_expression" or (
        parent and holder == "assignment_expression" and node == parent.child(0)
    ):
        role = Role.ASSIGNED
    elif holder in ("method_invocation", "field_access", "array_access"):
        role = Role.RECEIVER
    else:
        role = (
            Role.TESTED if holder in ("binary_expression", "unary_expression") else Role.MENTIONED
        )
    is_negated = False
    while parent is not None and not parent.type.endswith(("_statement", "_declaration")):
        is_negated ^= _negates(parent)
        parent = parent.parent
    is_outcome = parent is not None and parent.type in ("return_statement", "expression_statement")
    while parent is not None and parent.type not in (*_FAILING, "method_declaration"):
        parent = parent.parent
    is_on_failure = parent is not None and parent.type in _FAILING
    return Use(leaf, role, is_callee, is_outcome, is_negated, is_on_failure)


def _negates(expression: Node) -> bool:
    operator, right = map(expression.child_by_field_name, ("operator", "right"))
    if operator is None:
        return text(expression.child_by_field_name("name")) in ("noneMatch", "not")
    return (operator.type, right and right.type) in _NEGATIONS or (
        operator.type == "!=" and right is not None and right.type != "null_literal"
    )


def own_nodes(method: Method) -> Iterator[Node]:
    """The body's nodes in order, but for those of lambdas and inner classes, which run later."""
    stack = parts(method.body)[::-1]
    while stack:
        node = stack.pop()
        yield node
        if node.type not in _OTHER_BODIES:
            stack += parts(node)[::-1]


def unwrap(expression: Node) -> Node:
    while expression.type in _WRAPPERS and (inner := parts(expression)):
        expression = inner[-1]
    return expression


def head(expression: Node) -> Node | None:
    """The identifier that an expression comes down to: `c` in `a.b().c` and in `(int) a.c(d)`."""
    expression = unwrap(expression)
    if expression.type == "identifier":
        return expression
    field = _SELECTED.get(expression.type)
    return expression.child_by_field_name(field) if field else None
