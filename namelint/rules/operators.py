"""Arithmetic with another operator than the name's."""

from namelint.java.syntax import text
from namelint.java.words import replace_word
from namelint.rules.outline import Profile
from namelint.rules.witness import OPPOSITE_MEANING, WRONG_ACTION, Witness

_MAX_TOKENS = 30
_OPERATORS = {
    "add": "+", "plus": "+", "sum": "+", "increment": "+",
    "subtract": "-", "minus": "-", "decrement": "-",
    "multiply": "*", "times": "*", "mul": "*", "divide": "/", "div": "/",
}  # fmt: skip
_OPERATION = {"+": "add", "-": "subtract", "*": "multiply", "/": "divide"}
_STEP = {"+": "increment", "-": "decrement"}
_OPERATOR_TOKENS = frozenset({"+", "-", "*", "/", "+=", "-=", "*=", "/=", "++", "--"})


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
    if "new" in tokens or tokens.count(";") - (tokens[-3:-1] == ["return", "this"]) > 1:
        return None  # a fraction divides by multiplying, and a longer body does other sums too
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
