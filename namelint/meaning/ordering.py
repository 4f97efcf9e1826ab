"""Which way a body sorts, and which side wins its comparisons: 1 for more, and -1 for less."""

from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from namelint.java.roles import unwrap
from namelint.java.syntax import parts, text
from namelint.java.tokens import tokenise
from namelint.meaning.body import Body, Call, name_of, operator_of

_REVERSING = frozenset({"reversed", "reverseOrder", "reverse", "descending", "DESC"})
_FIRSTS = {"findFirst": 1, "getFirst": 1, "first": 1, "limit": 1, "getLast": -1, "last": -1}


class Direction(NamedTuple):
    side: int
    node: Node
    how: str  # call, clamp, comparison or sort


def sort_order(body: Body) -> Direction | None:
    """1 is ascending."""
    sorts = [call for call in body.calls if call.name in ("sort", "sorted")]
    if len(sorts) != 1 or not (side := _comparator_order(sorts[0], body)):
        return None
    is_turned = any(call.name == "reverse" for call in body.calls)
    return Direction(-side if is_turned else side, sorts[0].node, "sort")


def _comparator_order(call: Call, body: Body) -> int:
    """0 if the comparator is defined elsewhere."""
    is_static = name_of(call.receiver) in ("Collections", "Arrays")
    arguments = call.arguments[is_static:]
    if not arguments:
        return 1
    comparator = body.value_of(arguments[-1])
    tokens = tokenise(text(comparator))
    if "thenComparing" in tokens:
        tokens = tokens[: tokens.index("thenComparing")] + tokens[-3:]
    side = -1 if sum(token in _REVERSING for token in tokens) % 2 else 1
    if comparator.type == "lambda_expression" and "->" in tokens:
        names = [text(p.child_by_field_name("name") or p) for p in parts(parts(comparator)[0])]
        used = [token for token in tokens[tokens.index("->") :] if token in names]
        is_negated = tokens[tokens.index("->") + 1] == "-"
        return side * (1 if (used[0] == names[0]) != is_negated else -1) if len(used) == 2 else 0
    is_known = any(t.startswith("comparing") or t.endswith("Order") for t in tokens)
    return (-side if "-" in tokens else side) if is_known else 0


def winners(body: Body) -> Iterator[Direction]:
    """Each place where the greater or the lesser of some values is picked."""
    for call in body.calls:
        if call.name in ("min", "max"):
            side, arguments = 1 if call.name == "max" else -1, call.arguments
            if name_of(call.receiver) != "Math":
                yield Direction(side * (_comparator_order(call, body) or 1), call.node, "call")
            else:
                is_clamp = any(
                    a.type.endswith("literal") or name_of(a).isupper() for a in arguments
                )
                yield Direction(side, call.node, "clamp" if is_clamp else "call")
        elif (end := _end_taken(call)) and (order := sort_order(body)):
            yield Direction(-order.side * end, order.node, "sort")
    for branch in body.branches:
        condition, arm = parts(branch)[:2]
        if side := _winner(unwrap(condition), arm):
            yield Direction(side, unwrap(condition), "comparison")


def _end_taken(call: Call) -> int:
    return _FIRSTS.get(call.name, call.name == "get" and [*map(text, call.arguments)] == ["0"])


def _winner(condition: Node, arm: Node) -> int:
    """For `if (a > b) b = a`, `if (a > b) return a` and `a > b ? a : b`."""
    while operator_of(condition) in ("||", "&&"):
        condition = unwrap(parts(condition)[-1])
    sides, operator = parts(condition), operator_of(condition)
    if operator[:1] in ("<", ">") and name_of(sides[0]) == "compareTo":
        sides = parts(sides[0])
    elif name_of(condition) in ("isAfter", "isBefore", "after", "before"):
        operator = ">" if name_of(condition).endswith("fter") else "<"
    if operator not in ("<", ">", "<=", ">=") or sides[-1].type.endswith("literal"):
        return 0
    left, right = (set(tokenise(text(side))) for side in (sides[0], sides[-1]))
    left, right = left - right, right - left
    statement = (parts(arm) or [arm])[0] if arm.type == "block" else arm
    tokens = tokenise(text(statement))
    side = 1 if operator[0] == ">" else -1
    if tokens[1:2] == ["="]:  # the variable that is replaced has lost
        return side * ((tokens[0] in right) - (tokens[0] in left))
    if statement.type.endswith("_statement") and tokens[0] != "return":
        return 0
    picked = {token for token in tokens if token.isidentifier()} - {"return"}
    return side * ((picked <= left) - (picked <= right)) if picked else 0
