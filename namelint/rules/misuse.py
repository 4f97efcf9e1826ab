"""A setter that drops its value, and arithmetic with the wrong operator."""

from namelint.java.roles import head, main_use, unwrap
from namelint.java.syntax import parts, text
from namelint.java.words import camel_case, replace_word
from namelint.rules.outline import Profile, stems_of
from namelint.rules.witness import OPPOSITE_MEANING, WRONG_ACTION, WRONG_SUBJECT, Witness

_MAX_TOKENS = 30
_OPERATORS = {
    "add": "+", "plus": "+", "sum": "+", "increment": "+", "increase": "+",
    "subtract": "-", "minus": "-", "sub": "-", "decrement": "-", "decrease": "-",
    "multiply": "*", "times": "*", "mul": "*", "divide": "/", "div": "/",
}  # fmt: skip
_OPERATION = {"+": "add", "-": "subtract", "*": "multiply", "/": "divide"}
_STEP = {"+": "increment", "-": "decrement"}
_OPERATOR_TOKENS = frozenset({"+", "-", "*", "/", "+=", "-=", "*=", "/=", "++", "--"})


def dropped_value_witness(profile: Profile) -> Witness | None:
    """The value that a setter is given does not reach what its name says."""
    if len(profile.parameters) != 1 or not 3 < len(profile.tokens) <= _MAX_TOKENS:
        return None
    method, (value,), tokens = profile.method, profile.parameters, profile.tokens
    if method.words[:1] not in (("set",), ("with",)) and not profile.field(method.name):
        return None
    if "new" in tokens:
        return _unchanged_copy(profile)
    if len(tokens) <= 9 and f" = #0 ;" in profile.essence and "#0 =" not in profile.essence:
        return None
    is_read = any(
        token == value and tokens[at - 1] != "." and tokens[at + 1] != "="
        for at, token in enumerate(tokens[:-1])
    )
    for write in profile.effects.writes:
        if write.type != "assignment_expression" or not (target := head(parts(write)[0])):
            continue
        left, right = (text(unwrap(side)) for side in parts(write))
        is_about_subject = bool(stems_of(text(target)) & profile.name_stems)
        sets_parameter = left == value and len(profile.effects.writes) == 1
        is_circular = sets_parameter and right.removeprefix("this.") in (value, *method.scope.fields)
        if (is_circular and not profile.effects.calls) or (not is_read and is_about_subject):
            claim = "assigns to its own parameter" if is_circular else f"never uses `{value}`"
            return Witness(
                "dropped value",
                WRONG_SUBJECT,
                f"{claim}, so the value that it is given is lost",
                {
                    "assigns to the parameter": is_circular,
                    "assigns a field to itself": right.removeprefix("this.") == text(target),
                    "has a flag or number": right in ("true", "false") or right.isdigit(),
                    "parameter is a flag": method.parameter_types[0].lower() == "boolean",
                    "parameter has the subject": bool(profile.parameter_stems & profile.name_stems),
                    "missing words": len(profile.name_stems - stems_of(text(target))),
                },
                write,
                f"`{value}` does not reach the field",
                blames_body=True,
            )
    return None


def _unchanged_copy(profile: Profile) -> Witness | None:
    """`withTimeout(value)` builds a copy that keeps the old `timeout`."""
    method = profile.method
    if not profile.essence.startswith(f" return new {method.scope.name} "):
        return None
    call = profile.effects.returned[0]
    arguments = [text(argument) for argument in parts(call.child_by_field_name("arguments"))]
    fields = method.scope.fields
    passed = [a.removeprefix("this.") for a in arguments if a not in profile.parameters]
    kept = [name for name in passed if name in fields and stems_of(name) == profile.name_stems]
    if not kept or any(argument not in fields for argument in passed):
        return None
    order = list(fields) if len(fields) == len(arguments) else []
    changed = [name for name, given in zip(order, arguments, strict=False) if given not in passed]
    return Witness(
        "dropped value",
        WRONG_SUBJECT,
        f"keeps the old `{kept[0]}`; did you mean `{profile.parameters[0]}`?",
        {"copies unchanged": 1, "missing words": 0, "extra words": len(arguments) - len(passed)},
        main_use(method, kept[0]).node,
        "this is the old value",
        better_name=camel_case(["with", ""]) + changed[0][0].upper() + changed[0][1:] if changed else "",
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
    if len(outcomes) != 1 or any(token[0] == '"' or token == "[" for token in tokens):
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
