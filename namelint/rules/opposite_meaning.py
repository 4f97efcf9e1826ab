"""opposite-meaning: the body does the reverse, or answers the negated question."""

from collections.abc import Iterator

from tree_sitter import Node

from namelint.java.syntax import excerpt, text
from namelint.java.words import camel_case, replace_word, split_words, stem
from namelint.meaning import words
from namelint.meaning.body import arguments_of, name_of, operator_of, shape_of
from namelint.meaning.ordering import Direction, sort_order, winners
from namelint.meaning.profile import MAX_PEERS, Profile
from namelint.meaning.promise import Promise
from namelint.meaning.stems import as_spelt, stems_of
from namelint.meaning.truth import SOME, SWITCH, Claim, Conditions, agreement, claim_of, switches
from namelint.rules.candidate import Candidate, Features, Replacement
from namelint.rules.effect_features import features_of

RULE = "opposite-meaning"
_MAX_TOKENS = 120
_SWITCHING = frozenset({"true", "false", "|=", "&=", "!", "TRUE", "FALSE", '"true"', '"false"'})
_INVERSE = {"+": "-", "-": "+", "*": "/", "/": "*", "min": "max", "max": "min",
            "true": "false", "false": "true", "==": "!=", "!=": "==",
            "<": ">=", ">=": "<", ">": "<=", "<=": ">"}  # fmt: skip


def for_any(profile: Profile) -> Iterator[Candidate]:
    if len(profile.tokens) <= _MAX_TOKENS:
        yield from _opposite_claim(profile)
        yield from _opposite_direction(profile)
    if profile.verb and words.verb_is_arithmetic(profile.verb):
        yield from _opposite_effect(profile)


def for_suspect(profile: Profile) -> Iterator[Candidate]:
    if not (profile.verb and words.verb_is_arithmetic(profile.verb)):
        yield from _opposite_effect(profile)


def _opposite_effect(profile: Profile) -> Iterator[Candidate]:
    promise = Promise.of(profile)
    if not promise or not promise.reversed or promise.is_kept(profile):
        return
    method, effect = profile.method, promise.reversed[0]
    node = effect.node
    repair: tuple[Replacement, ...] = ()
    if effect.is_call:
        deed, node = f"calls `{name_of(node)}`", node.child_by_field_name("name") or node
    else:
        deed = f"does `{excerpt(node)}`"
        operator = node.child_by_field_name("operator")
        if operator and operator.type[0] in "+-*/":
            repair = (Replacement(operator, _INVERSE[operator.type[0]] + operator.type[1:]),)
    opposites = words.opposite_spellings(stem(promise.word))
    other = effect.verb if effect.verb in opposites else next(iter(opposites), effect.verb)
    yield Candidate(
        method, RULE, "opposite effect", f"{deed}, which is the opposite of `{promise.word}`",
        features_of(profile, promise, effect), node, "this does the opposite",
        better_name=replace_word(method.name, method.words.index(promise.word), other),
        repair=repair, swap=(promise.word, effect.verb), blames_body=True,
    )  # fmt: skip


def _claims(profile: Profile) -> tuple[str, list[Claim]]:
    method, shape = profile.method, shape_of(profile.method)
    verb = words.verb(profile.verb)
    if shape == "boolean" and (not verb or verb.mood != "command"):
        return "answer", Conditions(method, profile.body).answers()
    if shape in ("void", "self"):
        may_switch = (
            not _SWITCHING.isdisjoint(profile.tokens) or "boolean" in method.parameter_types
        )
        if may_switch or (profile.missing and any(map(str.isupper, profile.mentions))):
            return "switch", [*switches(method, profile.body)]
    if (
        "filter" in profile.tokens
        or "removeIf" in profile.tokens
        or (
            shape in ("collection", "number") and "if" in profile.tokens and "for" in profile.tokens
        )
    ):
        return "filter", Conditions(method, profile.body).filters()
    return "", []


def _opposite_claim(profile: Profile) -> Iterator[Candidate]:
    """All that the body says about the name's topic has the other sign."""
    kind, claims = _claims(profile)
    if not claims:
        return
    method, name = profile.method, claim_of(profile.method.words)
    verb = words.verb(profile.verb)
    if kind == "filter" and verb and "remove" in verb.effects and "removeIf" not in profile.tokens:
        name = name.times(-1)
    about = [found for claim in claims if (found := agreement(name, claim))]
    about = [a for a in about if a.shared or a.opposed] or about
    quantifier = next((k for k in ("all", "any") if words.spelt(k) & {*method.words}), "")
    if kind == "answer" and quantifier:
        for claim in (a.claim for a in about if a.agrees):
            if claim.node and claim.quantifier not in ("", quantifier):
                yield Candidate(
                    method, RULE, "quantifier",
                    f"asks `{excerpt(claim.node)}` of {claim.quantifier}, not of {quantifier}",
                    {"claims": len(claims)}, claim.node, f"asked of {claim.quantifier}",
                    better_name=method.name.replace(quantifier.title(), claim.quantifier.title()),
                    blames_body=True,
                )  # fmt: skip
                return
    wrong = [found for found in about if not found.agrees]
    if not wrong or len(wrong) < len(about):
        return
    found = min(wrong, key=lambda a: (a.unexplained, a.extra))
    claim, node = found.claim, found.claim.node or method.name_node
    theirs = split_words(text(node))
    flag = name_of(node.child_by_field_name("left") or node)
    beside = [p for p in profile.family.by_name[profile.name_stems][:MAX_PEERS] if p is not profile]
    features: Features = {
        f"form: {claim.form}": 1,
        "claims": len(claims),
        "claims on the topic": len(about),
        "opposites": len(found.opposed),
        "shared words": found.shared,
        "unexplained words": found.unexplained,
        "extra words": found.extra,
        "is about some": SOME in name.topic & claim.topic,
        "is about a switch": SWITCH in name.topic,
        "target is a switch": SWITCH in claim.topic,
        "name is negative": name.sign < 0,
        "name says empty": "empty" in method.words,
        "name has a conjunction": not {"or", "and", "if", "when"}.isdisjoint(method.words),
        "is quantified": bool(claim.quantifier),
        "depends on the view": any(word in words.stems("relative") for word, _ in found.opposed),
        "differs in tense": any(w.endswith("ing") for w in set(theirs) ^ set(method.words)),
        "asks what may be": method.words[0] in ("can", "should", "needs", "may", "must"),
        "flag is tested too": kind == "switch" and profile.tokens.count(flag) > 1,
        "accessor uses the target": any(flag in other.mentions for other in beside),
        "accessor negates too": any(("!" in p.tokens) == ("!" in profile.tokens) for p in beside),
        "arguments": len(node.child_by_field_name("arguments").named_children)  # type: ignore[union-attr]
        if node.type == "method_invocation" else 0,
    }  # fmt: skip
    deed, label = {
        "answer": ("depends on", "answers the opposite question"),
        "switch": ("runs", "switches it the other way"),
        "filter": ("selects by", "selects the others"),
    }[kind]
    returns = profile.body.returns
    if kind == "answer" and len(returns) == 1:
        deed, node = "returns", returns[0].value
    swap = found.opposed[0] if found.opposed else None
    yield Candidate(
        method, RULE, kind, f"{deed} `{excerpt(node)}`, which says the opposite",
        features, node, label, better_name=_opposite_name(profile, swap),
        repair=_negation(node) if deed == "returns" or kind == "switch" else (),
        swap=swap and (as_spelt(swap[0], method.name), as_spelt(swap[1], text(node))),
        blames_body=True,
    )  # fmt: skip


def _negation(node: Node) -> tuple[Replacement, ...]:
    """Of a returned condition, or of the value that a statement sets."""
    operator = node.child_by_field_name("operator")
    if node.type == "assignment_expression" or (node.parent or node).type == "expression_statement":
        value = node.child_by_field_name("right") or arguments_of(node)[-1]
        return (Replacement(value, _INVERSE[value.type]),) if value.type in _INVERSE else ()
    if operator_of(node) == "!":
        return (Replacement(node, text(node.named_children[-1])),)
    if operator and operator.type in _INVERSE:
        return (Replacement(operator, _INVERSE[operator.type]),)
    return (Replacement(node, f"!{text(node)}" if name_of(node) else f"!({text(node)})"),)


def _opposite_name(profile: Profile, swap: tuple[str, str] | None = None) -> str:
    name, spelt = profile.method.name, profile.method.words
    if "not" in spelt:
        return camel_case([word for word in spelt if word != "not"])
    for at, word in enumerate(spelt):
        others = words.opposite_spellings(stem(word)) if stems_of(word) else []
        if others and (not swap or swap[0] == stem(word)):
            is_past = word.endswith("ed")
            used = profile.body_stems
            best = max(others, key=lambda o: (o.endswith("ed") == is_past, stem(o) in used))
            return replace_word(name, at, best)
    if spelt[0] in ("is", "has"):
        return camel_case([spelt[0], "not" if spelt[0] == "is" else "no", *spelt[1:]])
    return ""


def _opposite_direction(profile: Profile) -> Iterator[Candidate]:
    """`findCheapest` takes the maximum, or `newestFirst` sorts in ascending order."""
    name, order, extreme = profile.method.words, words.poles("order"), words.poles("extreme")
    said = [word for word in name if word in order or word in extreme]
    if len(said) != 1 or name[0] == "set":
        return
    (word,) = said
    found: list[Direction]
    if word in order or name[-1] == "first" or profile.verb == "sort":
        kind, side = "order", order.get(word) or -extreme[word]
        found = [direction] if (direction := sort_order(profile.body)) else []
        what = f"sorts in {words.pole_word('order', -side)} order"
    else:
        kind, side, found = "extreme", extreme[word], [*winners(profile.body)]
        what = f"picks the {'least' if side > 0 else 'greatest'} value"
    if not found or any(direction.side == side for direction in found):
        return
    direction, method = found[0], profile.method
    node = direction.node.child_by_field_name("name") or direction.node
    features: Features = {
        f"form: {direction.how}": 1,
        "claims": len(found),
        "word is a bound": word in ("min", "max", "minimum", "maximum"),
        "subject is mentioned": stem(word) not in profile.missing,
    }
    swap = stem(word), ""
    yield Candidate(
        method, RULE, kind, f"{what}, but its name says `{word}`", features, node, f"this {what}",
        better_name=_opposite_name(profile, swap), swap=(word, ""), blames_body=True,
        repair=(Replacement(node, _INVERSE[text(node)]),) if text(node) in _INVERSE else (),
    )  # fmt: skip
