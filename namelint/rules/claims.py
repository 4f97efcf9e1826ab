"""Reads a name and a short body as yes-or-no claims, so that their signs can be compared."""

from typing import NamedTuple

from tree_sitter import Node

from namelint.java.effects import shape_of
from namelint.java.roles import head, unwrap
from namelint.java.syntax import parts, text
from namelint.java.words import split_words, stem
from namelint.rules.outline import Profile
from namelint.rules.stems import Stems, stems_in, stems_of

NEGATIONS = frozenset(
    map(stem, ("not", "no", "non", "without", "never", "cannot", "empty", "null"))
)
_NEUTRAL = frozenset(
    map(stem, ("should", "can", "was", "are", "have", "be", "flag", "mark", "make"))
)
_NOTHINGS = frozenset(map(stem, ("null", "empty")))
_MAX_TOKENS = 40
# For `x OPERATOR literal`: whether it says that there is some x.
_SAYS_SOME = {
    **{("==", literal): False for literal in ("0", "null", "false")},
    **{("!=", literal): True for literal in ("0", "null", "false")},
    ("==", "true"): True,
    ("!=", "true"): False,
    (">", "0"): True,
    (">=", "1"): True,
    ("<=", "0"): False,
    ("<", "1"): False,
}


class Claim(NamedTuple):
    is_positive: bool
    topic: Stems
    context: Stems = frozenset()  # the words of the receiver and of constant arguments
    is_amount: bool = False  # a matter of some or none
    is_compared: bool = False

    def negated(self) -> "Claim":
        return self._replace(is_positive=not self.is_positive)


class Reading(NamedTuple):
    name: Claim
    body: Claim
    node: Node  # the returned expression, or the statement that switches something
    is_question: bool

    @property
    def agrees(self) -> bool:
        return self.name.is_positive == self.body.is_positive


def reading_of(profile: Profile) -> Reading | None:
    if not 2 < len(profile.tokens) <= _MAX_TOKENS or not profile.name_stems:
        return None
    is_question = profile.tokens[0] == "return" and shape_of(profile.method) == "boolean"
    found = _answer(profile) if is_question else _sole_switch(profile)
    return found and Reading(_claim_of(profile.name_stems), found[1], found[0], is_question)


def _claim_of(stems: Stems) -> Claim:
    negations = len(stems & NEGATIONS) - (stems >= _NOTHINGS)  # null-or-empty is one idea
    return Claim(negations % 2 == 0, stems - NEGATIONS - _NEUTRAL, is_amount="empty" in stems)


def _answer(profile: Profile) -> tuple[Node, Claim] | None:
    returned = profile.effects.returned
    if (
        "," in profile.tokens
        or len(profile.parameters) > 1
        or "super" in profile.tokens
        or (profile.parameters and profile.method.name in profile.mentions)
    ):
        return None  # the arguments change the question, or this is a negating decorator
    if any("Or" in token and "NullOrEmpty" not in token for token in profile.mentions):
        return None
    claim = _claim_in(returned[0], profile) if len(returned) == 1 else None
    return (returned[0], claim) if claim else None


def _claim_in(expression: Node, profile: Profile) -> Claim | None:
    expression = unwrap(expression)
    operands = parts(expression)
    operator = text(expression.child_by_field_name("operator"))
    if expression.type == "unary_expression":
        inner = _claim_in(operands[0], profile) if operator == "!" else None
        return inner.negated() if inner else None
    if expression.type != "binary_expression":
        if (identifier := head(expression)) is None or text(identifier) in profile.parameters:
            return None
        context = stems_in(t for t in profile.mentions if t != text(identifier))
        return _claim_of(stems_of(text(identifier)))._replace(context=context)
    if operator == "&&" and text(unwrap(operands[0]).child_by_field_name("right")) == "null":
        is_guard = text(parts(unwrap(operands[0]))[0]) in text(operands[1])
        return _claim_in(operands[1], profile) if is_guard else None
    if operator == "&":
        masks = [o for o in operands if stems_of(text(head(o))) & profile.name_stems]
        return _claim_in(masks[-1], profile) if masks else None
    says_some = _SAYS_SOME.get((operator, text(operands[1])))
    subject = operands[0]
    if says_some is None and operator in ("==", "!=") and text(head(operands[1])).isupper():
        says_some, subject = operator == "==", operands[1]
    claim = _claim_in(subject, profile) if says_some is not None else None
    if claim is None:
        return None
    claim = claim._replace(is_compared=True, is_amount=text(operands[1]).isdigit())
    return claim if says_some else claim.negated()


def _sole_switch(profile: Profile) -> tuple[Node, Claim] | None:
    """The one place where the body turns something on or off."""
    flags = [p.name for p in profile.method.parameters if p.type.lower() == "boolean"]
    if not flags and {"true", "false", "|=", "&="}.isdisjoint(profile.tokens):
        return None
    if "else" in profile.tokens:
        return None
    is_overload = profile.method.name in profile.tokens and not flags
    if (
        is_overload
        or len(profile.parameters) > 1
        or len(profile.effects.writes + profile.effects.commands) > 3
    ):
        return None
    switches = []
    for node in profile.effects.writes + profile.effects.commands:
        if node.type == "assignment_expression":
            target, value = parts(node)
            operator = text(node.child_by_field_name("operator"))
            if operator == "|=" or (operator == "&=" and text(value)[0] == "~"):
                mask = value if operator == "|=" else parts(value)[-1]
                switches.append((node, head(mask), operator == "|="))
                continue
        elif node.type == "method_invocation" and split_words(text(head(node)))[:1] == ("set",):
            arguments = parts(node.child_by_field_name("arguments"))
            if len(arguments) != 1:
                continue
            holder = node.child_by_field_name("object")  # `stopped.set(true)`
            target, value = holder if holder and text(head(node)) == "set" else node, arguments[0]
        else:
            continue
        spelt = "".join(text(unwrap(value)).split())
        if spelt.removeprefix("!") in (flags or ("true", "false")):
            switches.append((node, head(target), spelt != "false" and spelt[0] != "!"))
    if len(switches) != 1 or switches[0][1] is None:
        return None
    node, identifier, is_on = switches[0]
    claim = _claim_of(stems_of(text(identifier)))
    if profile.method.words[0].startswith(("enabl", "disabl")):
        # `enableCache` says what `cacheEnabled = true` and `cache = true` both say.
        if claim.topic.isdisjoint({stem("enable"), stem("disable")}):
            claim = claim._replace(topic=claim.topic | {stem("enable")})
    elif profile.tokens.count(text(identifier)) > 1 or text(identifier).endswith("ing"):
        return None  # a flag that is tested and then cleared says "pending", not "done"
    nearby = [*profile.mentions - {text(identifier)}, profile.method.scope.name]
    claim = claim._replace(context=stems_in(nearby) | profile.signature_stems)
    return node, claim if is_on else claim.negated()
