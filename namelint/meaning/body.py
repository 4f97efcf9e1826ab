"""What a body returns, writes and calls: one walk over its syntax tree, with no judgement."""

from typing import NamedTuple

from tree_sitter import Node

from namelint.java.methods import Method
from namelint.java.roles import head, unwrap
from namelint.java.syntax import parts, text
from namelint.java.tokens import tokenise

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

# Where in the body a node stands.
IN_BRANCH, IN_LOOP, IN_LAMBDA, IN_CATCH, IN_THROW = 1, 2, 4, 8, 16
_ENTERS = {
    "switch_block": IN_BRANCH,
    "for_statement": IN_LOOP,
    "enhanced_for_statement": IN_LOOP,
    "while_statement": IN_LOOP,
    "do_statement": IN_LOOP,
    "lambda_expression": IN_LAMBDA,
    "catch_clause": IN_CATCH,
    "finally_clause": IN_CATCH,
    "throw_statement": IN_THROW,
    "assert_statement": IN_THROW,
}
_DECLARING = frozenset({"enhanced_for_statement", "resource", "catch_formal_parameter"})
_MAX_HOPS = 4


class Call(NamedTuple):
    node: Node  # an invocation or a method reference
    name: str
    receiver: Node | None
    is_statement: bool  # its result is dropped
    context: int

    @property
    def arguments(self) -> list[Node]:
        return arguments_of(self.node)


class Write(NamedTuple):
    node: Node
    target: Node
    operator: str
    value: Node | None  # None for `++` and `--`
    context: int


class Return(NamedTuple):
    value: Node
    context: int


def shape_of(method: Method) -> str:
    """The kind of thing that the method returns."""
    returned = method.return_type
    if returned.endswith("]"):
        return "collection"
    return _SHAPE_OF_TYPE.get(returned, "self" if returned == method.scope.name else "object")


def arguments_of(call: Node) -> list[Node]:
    return parts(call.child_by_field_name("arguments"))


def operator_of(expression: Node) -> str:
    operator = expression.child_by_field_name("operator")
    return operator.type if operator else ""


def code_of(node: Node | None) -> str:
    """Its tokens between single spaces, so that layout and comments do not show."""
    return " ".join(tokenise(text(node)))


def name_of(expression: Node | None) -> str:
    """The identifier that an expression comes down to, or its array's."""
    while expression is not None and expression.type == "array_access":
        expression = expression.child(0)
    return text(head(expression)) if expression is not None else ""


def root_of(expression: Node | None) -> str:
    """The variable or type that a chain starts from; empty for the method's own object."""
    name = ""
    while expression is not None:
        expression = unwrap(expression)
        if expression.type == "identifier":
            return text(expression)
        if expression.type == "this":
            return name and f"this.{name}"
        name = text(expression.child_by_field_name("field"))
        is_element = expression.type == "array_access"
        expression = expression.child_by_field_name("array" if is_element else "object")
    return ""


class Body:
    def __init__(self, method: Method) -> None:
        self.calls: list[Call] = []
        self.writes: list[Write] = []
        self.returns: list[Return] = []  # not those of lambdas
        self.branches: list[Node] = []  # `if` and `?:`
        self.sums: list[Node] = []  # binary expressions, but for indices and conditions
        self.creations: list[Node] = []
        self.locals: dict[str, Node | None] = {}  # each with its first value
        self.receivers: dict[str, Node] = {}  # by the name that is selected from them
        self._walk(method.body)
        self._reassigned = {text(write.target) for write in self.writes}

    def _walk(self, top: Node | None) -> None:
        stack = [(node, 0, True) for node in parts(top)[::-1]]
        statement, source = None, top and top.text
        has_comments = bool(source and (b"//" in source or b"/*" in source))
        while stack:
            node, context, is_value = stack.pop()
            children = parts(node) if has_comments else node.named_children
            match kind := node.type if children else "":
                case "argument_list" | "block" | "parenthesized_expression" | "":
                    pass  # the commonest, which need no other comparison
                case "method_invocation":
                    receiver = node.child_by_field_name("object")
                    name = text(node.child_by_field_name("name"))
                    self.calls.append(Call(node, name, receiver, node == statement, context))
                    if receiver is not None:
                        self.receivers.setdefault(name, receiver)
                case "method_reference":
                    name = text(children[-1])
                    self.calls.append(Call(node, name, children[0], False, context | IN_LAMBDA))
                    self.receivers.setdefault(name, children[0])
                case "field_access":
                    self.receivers.setdefault(text(children[-1]), children[0])
                case "expression_statement":
                    statement = children[0]
                case "assignment_expression":
                    write = Write(node, children[0], operator_of(node), children[-1], context)
                    self.writes.append(write)
                case "update_expression":
                    operator = "++" if any(c.type == "++" for c in node.children) else "--"
                    self.writes.append(Write(node, children[0], operator, None, context))
                case "variable_declarator":
                    self.locals[text(children[0])] = node.child_by_field_name("value")
                case "return_statement" if not context & IN_LAMBDA:
                    self.returns += [Return(unwrap(value), context) for value in parts(node)]
                case "binary_expression" if is_value:
                    self.sums.append(node)
                case "object_creation_expression":
                    self.creations += [] if context & IN_THROW else [node]
                case "if_statement" | "ternary_expression":
                    self.branches.append(node)
                    stack += [(arm, context | IN_BRANCH, is_value) for arm in children[:0:-1]]
                    stack.append((children[0], context, False))
                    continue
                case "array_access":
                    is_value = False
                case "class_body" | "string_literal" | "generic_type":
                    continue
                case "lambda_expression":
                    named = [children[0], *children[0].named_children]
                    self.locals |= {text(n): None for n in named if n.type == "identifier"}
            if kind in _DECLARING:
                self.locals[text(node.child_by_field_name("name"))] = None
            if kind in _ENTERS:
                context |= _ENTERS[kind]
            for child in reversed(children):
                if child.named_child_count:
                    stack.append((child, context, is_value))

    def value_of(self, expression: Node) -> Node:
        """The expression, through casts and through locals that are assigned once."""
        expression = unwrap(expression)
        for _ in range(_MAX_HOPS):
            name = text(expression) if expression.type == "identifier" else ""
            if (value := self.locals.get(name)) is None or name in self._reassigned:
                break
            expression = unwrap(value)
        return expression
