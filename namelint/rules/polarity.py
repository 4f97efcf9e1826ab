"""Counts negations: a name and a body that speak of the same thing must agree in sign."""

from itertools import pairwise
from typing import NamedTuple

from tree_sitter import Node

from namelint.java.effects import shape_of
from namelint.java.roles import head, unwrap
from namelint.java.syntax import parts, text
from namelint.java.words import camel_case, replace_word, split_words, stem
from namelint.rules.lexicon import Lexicon
from namelint.rules.outline import FILLER, RELATIVE_WORDS, Profile, Stems, stems_in, stems_of
from namelint.rules.witness import OPPOSITE_MEANING, Witness

_NEGATIONS = frozenset(
    map(stem, ("not", "no", "non", "without", "never", "cannot", "empty", "null"))
)
_NEUTRAL = frozenset(
    map(stem, ("should", "can", "was", "are", "have", "be", "flag", "mark", "make"))
)
_AMOUNTS = frozenset(map(stem, ("size", "length", "count")))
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


class _Claim(NamedTuple):
    is_positive: bool
    topic: Stems
    context: Stems = frozenset()  # the words of the receiver and of constant arguments
    is_amount: bool = False  # a matter of some or none
    is_compared: bool = False

    def negated(self) -> "_Claim":
        return self._replace(is_positive=not self.is_positive)


def _claim_of(stems: Stems) -> _Claim:
    negations = len(stems & _NEGATIONS) - (stems >= _NOTHINGS)  # null-or-empty is one idea
    return _Claim(negations % 2 == 0, stems - _NEGATIONS - _NEUTRAL, is_amount="empty" in stems)


def polarity_witness(profile: Profile, lexicon: Lexicon) -> Witness | None:
    if not 2 < len(profile.tokens) <= _MAX_TOKENS or not profile.name_stems:
        return None
    is_question = profile.tokens[0] == "return" and shape_of(profile.method) == "boolean"
    name = _claim_of(profile.name_stems)
    may_flip = not name.is_positive or not _FLIPPING.isdisjoint(profile.tokens)
    if not may_flip and profile.body_stems.isdisjoint(_NEGATIONS) and not profile.missing:
        return None
    found = _answer(profile, lexicon) if is_question else _sole_switch(profile, lexicon)
    if found is None or _has_tangled_name(profile, lexicon):
        return None
    node, body = found
    if not (body.context & _NEGATIONS).isdisjoint(profile.name_stems):
        return None  # the name's negation is part of a key or a variable's name
    theirs = body.topic | body.context
    opposed = [
        (word, other)
        for word in name.topic - theirs
        for other in lexicon.antonyms(word)
        if other in theirs
    ]
    ours = name.topic - {word for word, _ in opposed} | {other for _, other in opposed}
    is_same_amount = name.is_amount and (body.is_amount or bool(body.topic & _AMOUNTS))
    is_same_amount |= profile.name_stems == {stem("null")} and "null" in profile.tokens
    if is_question:
        is_on_topic = ours <= theirs and (
            is_same_amount or (ours and body.topic <= ours | _AMOUNTS)
        )
    else:
        is_on_topic = ours <= theirs and body.topic <= ours
    if any(word in RELATIVE_WORDS for word, _ in opposed):
        return None
    if body.topic & _AMOUNTS and not name.is_amount and profile.method.words[0] != "has":
        return None  # `isDone` may well mean that `doneLatch.getCount() == 0`
    if opposed and is_question and profile.parameters:
        return None  # `a.isBefore(b)` is `b.isAfter(a)`
    if len(opposed) > 1 or not (is_on_topic or (opposed and ours >= body.topic)):
        return None
    if (name.is_positive == body.is_positive) != bool(opposed):
        return None
    label = "answers the opposite question" if is_question else "switches it the other way"
    return Witness(
        "polarity",
        OPPOSITE_MEANING,
        f"{'returns' if is_question else 'runs'} `{_excerpt(node)}`, which says the opposite",
        {
            "is a question": is_question,
            "antonyms": bool(opposed),
            "missing words": len(ours - theirs),
            "extra words": len(body.topic - ours),
            "shared words": len(ours & body.topic),
            "is an amount": is_same_amount,
            "is compared": body.is_compared,
            "calls its namesake": profile.method.name in profile.tokens and "(" in profile.tokens,
            "target is a constant": any(token.isupper() for token in profile.mentions),
            "name is negative": not name.is_positive,
        },
        node,
        label,
        better_name=opposite_name(profile, lexicon),
        blames_body=True,
    )


_FLIPPING = frozenset({"!", "==", "!=", "<", "<=", "false", "~"})


def _has_tangled_name(profile: Profile, lexicon: Lexicon) -> bool:
    """Counting says nothing of `isTrueOrNull`, `isInValid` or `hasNotFoundItems`."""
    words = profile.method.words
    is_split_antonym = any(lexicon.antonyms(stem(a + b)) for a, b in pairwise(words))
    has_inner_negation = len(words) > 3 and not profile.name_stems.isdisjoint(_NEGATIONS)
    return is_split_antonym or has_inner_negation or "or" in words or "and" in words


def opposite_name(profile: Profile, lexicon: Lexicon) -> str:
    name, words = profile.method.name, profile.method.words
    if "not" in words:
        return camel_case([word for word in words if word != "not"])
    for at, word in enumerate(words):
        if antonyms := lexicon.antonyms(stem(word)):
            used = profile.body_stems
            best = lexicon.spelling(max(antonyms, key=lambda a: (a in used, antonyms[a])))
            return replace_word(name, at, _inflect_like(word, best))
    if words[0] in ("is", "has"):
        return camel_case([words[0], "not" if words[0] == "is" else "no", *words[1:]])
    return "" if words[0] in FILLER else "un" + name


def _inflect_like(model: str, word: str) -> str:
    """`enabled` becomes `disabled`, and `enable` becomes `disable`."""
    root = stem(model)[-3:]
    if not stem(word).endswith(root) or root not in model or root not in word:
        return word
    return word[: word.rindex(root)] + model[model.rindex(root) :]


def _excerpt(node: Node) -> str:
    excerpt = " ".join(text(node).split())
    return excerpt if len(excerpt) <= 60 else excerpt[:57] + "..."


def _answer(profile: Profile, lexicon: Lexicon) -> tuple[Node, _Claim] | None:
    verb = lexicon.verb(profile.method.words[0])
    if verb and verb.shapes["void"] > 0.3:
        return None  # a command that reports its success
    returned = profile.effects.returned
    if "," in profile.tokens or (
        profile.parameters and f" {profile.method.name} ( #" in profile.essence
    ):
        return None  # the arguments change the question, or this is a negating decorator
    if any("Or" in token and "NullOrEmpty" not in token for token in profile.mentions):
        return None
    claim = _claim_in(returned[0], profile) if len(returned) == 1 else None
    return (returned[0], claim) if claim else None


def _claim_in(expression: Node, profile: Profile) -> _Claim | None:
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
        return _claim_in(operands[1], profile)  # the left side only guards it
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


def _sole_switch(profile: Profile, lexicon: Lexicon) -> tuple[Node, _Claim] | None:
    """The one place where the body turns something on or off."""
    flags = [p.name for p in profile.method.parameters if p.type.lower() == "boolean"]
    if not flags and {"true", "false", "|=", "&="}.isdisjoint(profile.tokens):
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
            target, value = node, arguments[0]
        else:
            continue
        spelt = "".join(text(unwrap(value)).split())
        if spelt.removeprefix("!") in (flags or ("true", "false")):
            switches.append((node, head(target), spelt != "false" and spelt[0] != "!"))
    if len(switches) != 1 or switches[0][1] is None:
        return None
    node, identifier, is_on = switches[0]
    claim = _claim_of(stems_of(text(identifier)))
    verb = stem(profile.method.words[0])
    if verb == stem("enable") or verb == stem("disable"):
        # `enableCache` says what `cacheEnabled = true` and `cache = true` both say.
        if claim.topic.isdisjoint({stem("enable"), stem("disable")}):
            claim = claim._replace(topic=claim.topic | {stem("enable")})
    elif (
        verb != "set" and verb not in claim.topic and claim.topic.isdisjoint(lexicon.antonyms(verb))
    ):
        return None
    elif profile.tokens.count(text(identifier)) > 1 or text(identifier).endswith("ing"):
        return None  # a flag that is tested and then cleared says "pending", not "done"
    nearby = [*profile.mentions - {text(identifier)}, profile.method.scope.name]
    claim = claim._replace(context=stems_in(nearby) | profile.signature_stems)
    return node, claim if is_on else claim.negated()
