"""The unit that an expression is in, from its words and the factors that scale it."""

import math
from typing import NamedTuple

from tree_sitter import Node

from namelint.java.syntax import parts, text
from namelint.java.words import Words, split_words
from namelint.meaning import words
from namelint.meaning.body import Body, arguments_of, name_of, operator_of
from namelint.meaning.words import Unit

_MAX_DEPTH = 10
_TOLERANCE = 0.1  # 1000 and 1024 are both a thousand


class Quantity(NamedTuple):
    source: Unit  # what the expression's words say
    size: float  # of the unit that it is in, once scaled


def unit_in(name: Words) -> Unit | None:
    """The unit of a name's result: the last one, as in `millisToSeconds`. None for a rate."""
    if "from" in name:
        name = name[: name.index("from")]
    if not name or not words.spelt("rate").isdisjoint(name):
        return None
    is_suffix = name[-1] != "min" or "in" in name  # or it is a minimum
    return words.unit("".join(name[-2:])) or words.unit(name[-1]) if is_suffix else None


def are_the_same(one: float, other: float) -> bool:
    return abs(math.log(one / other)) < _TOLERANCE


def quantity_of(
    expression: Node, body: Body, given: Unit | None, depth: int = 0
) -> Quantity | None:
    """`given` is the unit of a variable whose own name has none."""
    node = body.value_of(expression)
    operator, operands = operator_of(node), parts(node)
    if depth > _MAX_DEPTH:
        return None
    if operator in ("*", "/"):
        for amount, scale in (operands[:2], operands[1::-1])[: 1 + (operator == "*")]:
            factor = _number(scale, depth)
            if factor and (inner := quantity_of(amount, body, given, depth + 1)):
                return inner._replace(size=inner.size * factor ** (1 if operator == "/" else -1))
        return None
    if name_of(node) in ("round", "floor", "ceil", "abs", "toIntExact") and arguments_of(node):
        return quantity_of(arguments_of(node)[0], body, given, depth + 1)
    unit = unit_in(split_words(name_of(node))) or (given if node.type == "identifier" else None)
    return Quantity(unit, unit.size) if unit else None


def _number(node: Node, depth: int) -> float | None:
    """A literal, or a product of literals."""
    if node.type.startswith("decimal"):
        return float(text(node).replace("_", "").rstrip("LlFfDd")) or None
    if depth < _MAX_DEPTH and (node.type == "parenthesized_expression" or operator_of(node) == "*"):
        factors = [_number(part, depth + 1) or 0 for part in parts(node)]
        return math.prod(factors) or None
    return None
