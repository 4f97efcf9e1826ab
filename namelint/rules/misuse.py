"""A setter that drops its value, and arithmetic with the wrong operator."""

from collections.abc import Iterator

from tree_sitter import Node

from namelint.java.effects import callee
from namelint.java.roles import head, main_use, unwrap
from namelint.java.syntax import parts, text
from namelint.java.words import camel_case, replace_word, split_words
from namelint.rules.outline import Profile, stems_of
from namelint.rules.witness import OPPOSITE_MEANING, WRONG_ACTION, WRONG_SUBJECT, Signs, Witness

_MAX_TOKENS = 30
_OPERATORS = {
    "add": "+", "plus": "+", "sum": "+", "increment": "+",
    "subtract": "-", "minus": "-", "decrement": "-",
    "multiply": "*", "times": "*", "mul": "*", "divide": "/", "div": "/",
}  # fmt: skip
_OPERATION = {"+": "add", "-": "subtract", "*": "multiply", "/": "divide"}
_STEP = {"+": "increment", "-": "decrement"}
_OPERATOR_TOKENS = frozenset({"+", "-", "*", "/", "+=", "-=", "*=", "/=", "++", "--"})


def dropped_value_witness(profile: Profile) -> Witness | None:
    """The value that a setter is given does not reach what its name says."""
    if len(profile.parameters) != 1 or not 3 < len(profile.tokens) <= 2 * _MAX_TOKENS:
        return None
    method, (value,), tokens = profile.method, profile.parameters, profile.tokens
    is_fluent = tokens[-3:-1] == ["return", "this"] and profile.field(method.name)
    if method.words[0] not in ("set", "with") and not is_fluent:
        return None
    if tokens[:2] == ["return", "new"]:
        return _unchanged_copy(profile)
    if profile.accessed and not profile.essence.startswith(" #0 ="):
        return None
    is_read = any(
        token == value and tokens[at - 1] != "." and tokens[at + 1] != "="
        for at, token in enumerate(tokens[:-1])
    )
    for node, target, given in _handovers(profile):
        is_circular = text(parts(node)[0]) == value and (given == value or profile.field(given))
        is_circular = is_circular and len(profile.effects.writes) == 1 and not profile.effects.calls
        is_about_subject = bool(stems_of(target) & profile.name_stems)
        # `this.size = other`, where the parameter is called `size`.
        is_bypassed = (
            target == value != given and bool(profile.field(given)) and not given.isupper()
        )
        is_bypassed = is_bypassed and " = #0 " not in profile.essence and "this" in text(node)
        if is_circular or is_bypassed or (is_about_subject and not is_read):
            if is_circular:
                claim = "assigns to its own parameter, so the value that it is given is lost"
            else:
                claim = f"stores `{given}`; did you mean its parameter `{value}`?"
            signs: Signs = {
                "assigns to the parameter": bool(is_circular),
                "assigns a field to itself": given == target,
                "stores another field": bool(profile.field(given)),
                "parameter is read": is_read,
                "has a flag or number": given in ("true", "false") or given.isdigit(),
                "parameter is a flag": method.parameter_types[0].lower() == "boolean",
                "parameter has the subject": bool(profile.parameter_stems & profile.name_stems),
                "missing words": len(profile.name_stems - stems_of(target)),
            }
            label = f"`{value}` does not get here"
            return Witness(
                "dropped value", WRONG_SUBJECT, claim, signs, node, label, blames_body=True
            )
    return None


def _handovers(profile: Profile) -> Iterator[tuple[Node, str, str]]:
    """Each assignment or setter call with a simple value: the node, its target and the value."""
    for node in profile.effects.writes + profile.effects.commands:
        if node.type == "assignment_expression":
            target, values = text(head(parts(node)[0])), parts(node)[1:]
        elif node.type == "method_invocation" and callee(node).startswith("set"):
            target, values = callee(node), parts(node.child_by_field_name("arguments"))
            values = values if len(values) == 1 else []
        else:
            continue
        for value in values:
            if not (value := unwrap(value)).named_child_count or value.type == "field_access":
                yield node, target, text(head(value) or value)


def _unchanged_copy(profile: Profile) -> Witness | None:
    """`withTimeout(value)` passes the fields in order, and replaces another one than `timeout`."""
    method = profile.method
    if profile.tokens[2] != method.scope.name:
        return None
    call = profile.effects.returned[0]
    arguments = [
        text(a).removeprefix("this.") for a in parts(call.child_by_field_name("arguments"))
    ]
    fields = [name for name in method.scope.fields if not name.isupper()]
    changed = [pair for pair in zip(fields, arguments, strict=False) if pair[0] != pair[1]]
    kept = [name for name in arguments if name in fields and stems_of(name) == profile.name_stems]
    if len(fields) != len(arguments) or [given for _, given in changed] != profile.parameters:
        return None
    if not kept or kept == profile.parameters:
        return None
    replaced = changed[0][0]
    return Witness(
        "dropped value",
        WRONG_SUBJECT,
        f"keeps the old `{kept[0]}` and replaces `{replaced}`",
        {"copies unchanged": 1},
        main_use(method, kept[0]).node,
        "this is the old value",
        better_name=camel_case(["with", *split_words(replaced)]),
        blames_body=True,
    )


def operator_witness(profile: Profile) -> Witness | None:
    """The name says one operation, and the body does only another."""
    words = profile.method.words
    if not words or words[0] not in _OPERATORS or len(profile.tokens) > _MAX_TOKENS:
        return None
    tokens, wanted = profile.tokens, _OPERATORS[words[0]]
    used = [at for at, token in enumerate(tokens) if token in _OPERATOR_TOKENS]
    signs = {tokens[at][0] for at in used}
    is_unary = any(tokens[at] == "-" and tokens[at - 1] in "(,=return" for at in used)
    if len(signs) != 1 or wanted in signs or is_unary or profile.effects.calls:
        return None
    outcomes = profile.effects.returned + profile.effects.writes
    outcomes = [node for node in outcomes if tokens[used[0]] in text(node)]
    if len(outcomes) != 1 or any(token[0] == '"' or token in "[<>?" for token in tokens):
        return None
    (found,) = signs
    is_inverse = {wanted, found} in ({"+", "-"}, {"*", "/"})
    names = _STEP if words[0].startswith(("inc", "dec")) and found in _STEP else _OPERATION
    return Witness(
        "operator",
        OPPOSITE_MEANING if is_inverse else WRONG_ACTION,
        f"uses `{tokens[used[0]]}`; did you mean `{tokens[used[0]].replace(found, wanted)}`?",
        {"antonyms": is_inverse, "missing words": len(profile.missing) - 1},
        outcomes[0],
        f"this does not {words[0] if len(words[0]) > 5 else _OPERATION[wanted]}",
        better_name=replace_word(profile.method.name, 0, names[found]),
        blames_body=True,
    )
