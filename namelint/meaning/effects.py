"""What a body does, in the classes that `tables/verbs.tsv` uses for what verbs promise."""

from __future__ import annotations

from typing import NamedTuple

from tree_sitter import Node

from namelint.java.methods import Method
from namelint.java.roles import head, unwrap
from namelint.java.syntax import parts, text
from namelint.java.words import Words, split_words
from namelint.meaning import lexicon, words
from namelint.meaning.body import (
    IN_CATCH,
    IN_THROW,
    Body,
    Call,
    Write,
    code_of,
    name_of,
    operator_of,
    root_of,
)
from namelint.memo import memoised

UNKNOWN = "run"
ARITHMETIC = {"+": "plus", "-": "subtract", "*": "multiply", "/": "divide"}
_RARELY = 0.05
_CHANGING = frozenset({"add", "remove", "clear", "destroy", "set", "increase", "decrease"})


class Effect(NamedTuple):
    kinds: tuple[str, ...]  # the main one first
    verb: str  # of the call, or of the operator
    node: Node
    target: str  # what it acts on, as far as that has a name
    changes_state: bool  # outside the method, and not only in a local or a result
    context: int = 0
    root: str = ""  # the variable that its target is reached from

    @property
    def kind(self) -> str:
        return self.kinds[0]

    @property
    def is_call(self) -> bool:
        return self.node.type.startswith("method_")

    @property
    def is_sum(self) -> bool:
        """Whether it is arithmetic with an operator."""
        return self.verb in ARITHMETIC.values() and not self.is_call


@memoised
def verb_in(name: Words) -> int | None:
    """Where the name's verb stands: `close` in `close`, `doClose` and `safeCloseAll`."""
    for at, word in enumerate(name[:2]):
        verb = words.verb(word)
        if verb and verb.effects[0] != UNKNOWN:
            return at
        if word not in words.spelt("lead-in"):
            break
    return None


def effects_of(method: Method, body: Body) -> list[Effect]:
    """What only serves an exception is left out, and logging changes no state."""
    parameters = {parameter.name for parameter in method.parameters}
    found = [
        Effect(("log",), "log", call.node, "", False, call.context)
        if _is_logging(call)
        else _of_call(call, body, parameters)
        for call in body.calls
        if not call.context & IN_THROW
    ]
    found += [_of_write(write, body, parameters) for write in body.writes]
    return sorted(found, key=lambda effect: effect.node.start_byte)


def _is_logging(call: Call) -> bool:
    receiver = split_words(root_of(call.receiver) or name_of(call.receiver))
    return not words.spelt("logger").isdisjoint(receiver) or bool(
        call.context & IN_CATCH and call.name.startswith("print")
    )


def _is_fresh(root: str, body: Body) -> bool:
    """Whether it is a local that the method made itself, so that changing it is no effect."""
    value = body.locals.get(root)
    return value is not None and (
        value.type.endswith("creation_expression") or not value.named_child_count
    )


def _of_call(call: Call, body: Body, parameters: set[str]) -> Effect:
    name = split_words(call.name)
    at = verb_in(name)
    word = "" if at is None else name[at]
    verb = words.verb(word)
    is_noun = not call.is_statement and 0 <= lexicon.commanded(call.name) < _RARELY
    if verb and verb.mood == "command" and is_noun:  # as in `emptyList`
        verb = words.verb(word := "get")
    kinds = verb.effects if verb else (UNKNOWN,)
    root, target = root_of(call.receiver), name_of(call.receiver)
    arguments = call.arguments if call.is_statement else []
    if root[:1].isupper() and arguments:  # `Collections.sort(copy)` acts on its argument
        root = root_of(arguments[0])
    if kinds[0] == "set" and len(arguments) == 1:
        target = call.name if len(name) > 1 else target
        if operator := _step_in(arguments[0], name[1:] or split_words(target), body):
            return _arithmetic(operator, call.node, target, True, call.context)
    if call.is_statement:
        changes = not verb or (verb.mood != "query" and kinds[0] != "validate")
    else:
        is_held = bool(root) and root not in parameters and not root[0].isupper()
        is_held = is_held and root not in body.locals and kinds[0] in _CHANGING - {"set"}
        changes = bool(verb) and (is_held or (verb is not None and verb.mood == "command"))
    changes = changes and not _is_fresh(root, body)
    return Effect(kinds, word, call.node, target, changes, call.context, root)


def _of_write(write: Write, body: Body, parameters: set[str]) -> Effect:
    target, root = name_of(write.target), root_of(write.target)
    is_variable = write.target.type == "identifier" and (root in body.locals or root in parameters)
    changes = not is_variable and not _is_fresh(root, body)
    operator = write.operator[0]
    if write.operator == "=" and write.value is not None:
        operator = _step_in(write.value, split_words(target), body)
    if operator in ARITHMETIC:
        return _arithmetic(operator, write.node, target, changes, write.context)
    value = unwrap(write.value) if write.value is not None else write.node
    kinds: tuple[str, ...] = ("set",)
    if value.type == "null_literal" or text(value) in ("0", '""'):
        kinds = "clear", "set"
    elif value.type.endswith("creation_expression"):
        kinds = "create", "set"
    elif operator_of(value) == "!" and name_of(parts(value)[-1]) == target:
        kinds = "toggle", "set"
    return Effect(kinds, "", write.node, target, changes, write.context, root)


def _arithmetic(operator: str, node: Node, target: str, changes: bool, context: int) -> Effect:
    verb = words.verb(ARITHMETIC[operator])
    assert verb is not None
    return Effect(verb.effects[:1], ARITHMETIC[operator], node, target, changes, context)


def _step_in(value: Node, target: Words, body: Body) -> str:
    """The operator by which a new value comes from the old one, through any clamp or wrap."""
    value = body.value_of(value)
    operator, operands = operator_of(value), parts(value)
    if value.type == "method_invocation":
        callee = name_of(value)
        if callee in ("min", "max", "clamp"):
            steps = [_step_in(a, target, body) for a in parts(operands[-1]) if a.named_child_count]
            return next(filter(None, steps), "")
        operator = next((o for o, verb in ARITHMETIC.items() if _has_effect(callee, verb)), "")
    elif value.type != "binary_expression":
        return ""
    if operator == "%":
        return _step_in(operands[0], target, body) if operands[0].named_child_count else ""
    old = split_words(text(head(operands[0])))
    return operator if target and old[-len(target) :] == target and operator in ARITHMETIC else ""


def _has_effect(callee: str, operation: str) -> bool:
    return callee == operation or (callee, operation) in (("add", "plus"), ("minus", "subtract"))


def computed(body: Body) -> list[Effect]:
    """The arithmetic in values, for a name that promises some."""
    return [
        _arithmetic(operator_of(node), node, "", False, 0)
        for node in body.sums
        if operator_of(node) in ARITHMETIC and '"' not in code_of(node)
    ]
