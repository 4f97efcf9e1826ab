"""opposite-meaning: the body does the reverse, or answers the negated question."""

from collections.abc import Iterator
from itertools import pairwise

from tree_sitter import Node

from namelint.features import Features
from namelint.features.effects import features_of
from namelint.java.syntax import excerpt, parts, text
from namelint.java.words import camel_case, first_word, replace_word, split_words, stem
from namelint.meaning import words
from namelint.meaning.body import arguments_of, code_of, name_of, operator_of, shape_of
from namelint.meaning.ordering import Direction, sort_order, winners
from namelint.meaning.profile import MAX_PEERS, Profile
from namelint.meaning.promise import promise_of
from namelint.meaning.stems import as_spelt, stems_of
from namelint.meaning.truth import SOME, SWITCH, Claim, Conditions, agreement, claim_of, switches
from namelint.rules.candidate import Candidate, Replacement

RULE = "opposite-meaning"
_SHORT, _MAX_TOKENS = 45, 120
_SWITCHING = frozenset({"true", "false", "|=", "&=", "TRUE", "FALSE", '"true"', '"false"'})
_FLIPPING = frozenset({"!", "==", "!=", "<", "<=", ">", ">=", "false", "->", "::"})
_STEPPING = frozenset({"+", "-", "*", "/", "++", "--", "+=", "-=", "*=", "/="})
_INVERSE = {"+": "-", "-": "+", "*": "/", "/": "*", "min": "max", "max": "min",
            "true": "false", "false": "true", "==": "!=", "!=": "==",
            "<": ">=", ">=": "<", ">": "<=", "<=": ">"}  # fmt: skip


def for_any(profile: Profile) -> Iterator[Candidate]:
    if len(profile.tokens) <= (_MAX_TOKENS if profile.is_suspect else _SHORT):
        yield from _opposite_claim(profile)
        yield from _opposite_direction(profile)
    if profile.verb and words.verb_is_arithmetic(profile.verb):
        yield from _opposite_effect(profile)


def for_gap(profile: Profile) -> Iterator[Candidate]:
    if not (profile.verb and words.verb_is_arithmetic(profile.verb)):
        yield from _opposite_effect(profile)


def _may_reverse(profile: Profile) -> bool:
    """From the tokens alone, since most bodies are not worth a walk."""
    if not _STEPPING.isdisjoint(profile.tokens):
        return True
    if not (verb := words.verb(profile.verb)):
        return False
    reverse = words.opposites(stem(profile.verb)) | words.opposites(stem(verb.effects[0]))
    verbs = (words.verb(first_word(token)) for token in profile.mentions)
    return not reverse.isdisjoint(profile.body_stems) or any(
        other and stem(other.effects[0]) in reverse for other in verbs
    )


def _opposite_effect(profile: Profile) -> Iterator[Candidate]:
    promise = promise_of(profile) if _may_reverse(profile) else None
    if not promise or promise.is_kept(profile):
        return
    sums = [e for e in promise.other + promise.honest if e.is_sum]
    is_arithmetic = words.verb_is_arithmetic(promise.word) and promise.word != "add"
    if not (wrong := promise.reversed or (sums if is_arithmetic and not promise.unknown else [])):
        return
    method, effect = profile.method, wrong[0]
    node = effect.node
    repair: tuple[Replacement, ...] = ()
    if effect.is_call:
        deed, node = f"calls `{name_of(node)}`", node.child_by_field_name("name") or node
    else:
        deed = f"does `{excerpt(node)}`"
        for operator in (child for child in node.children if child.type in _STEPPING):
            inverse = operator.type.replace(operator.type[0], _INVERSE[operator.type[0]])
            repair = (Replacement(operator, inverse),) * (wrong == promise.reversed[:1])
    is_verb = promise.word == profile.verb
    opposites = [*promise.verb.opposites] * is_verb or words.opposite_spellings(stem(promise.word))
    other = (
        effect.verb
        if effect.verb in opposites or not promise.reversed
        else next(iter(opposites), effect.verb)
    )
    relation = "the opposite of" if promise.reversed else "another operation than"
    yield Candidate(
        method, RULE if promise.reversed else "wrong-action",
        "operator" if effect.is_sum else "opposite effect",
        f"{deed}, which is {relation} `{promise.word}`",
        features_of(profile, promise, effect), node, f"this does not {promise.verb.effects[0]}",
        better_name=replace_word(method.name, method.words.index(promise.word), other),
        repair=repair, swap=(promise.word, effect.verb), blames_body=True,
    )  # fmt: skip


def _claims(profile: Profile) -> tuple[str, list[Claim]]:
    method, shape = profile.method, shape_of(profile.method)
    verb = words.verb(profile.verb)
    if shape == "boolean":
        is_question = not verb or verb.mood == "query" or "ask" in verb.effects
        may_differ = profile.missing or not _FLIPPING.isdisjoint(profile.tokens)
        may_differ = may_differ or claim_of(tuple(profile.body_stems - profile.name_stems)).sign < 0
        if is_question and may_differ and method.name != "equals":
            return "answer", Conditions(method, profile.body).answers()
        return "", []
    if shape in ("void", "self"):
        may_switch = not _SWITCHING.isdisjoint(profile.tokens) or (
            "boolean" in method.parameter_types and ("!" in profile.tokens or profile.missing)
        )
        if may_switch or (profile.has_a_gap and any(map(str.isupper, profile.mentions))):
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
    if kind == "filter" and verb and ("remove" in verb.effects) != ("removeIf" in profile.tokens):
        name = name.times(-1) if "++" not in profile.tokens else name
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
    theirs = split_words(code_of(node))
    first = claim_of(method.words[:1]).topic - {SWITCH, SOME}
    spoken_of = claim.topic.union(dict(found.opposed), *map(words.synonyms, claim.topic))
    if kind == "switch" and not first & profile.missing <= spoken_of:
        return  # `removeMark` may well turn `marked` off
    flag = name_of(node.child_by_field_name("left") or node)
    beside = [p for p in profile.family.by_name[profile.name_stems][:MAX_PEERS] if p is not profile]
    features: Features = {
        f"form: {claim.form}": 1,
        "is exact": not found.unexplained and not found.extra,
        "is all that it does": len(claims) <= 2 and profile.tokens.count(";") <= 1,
        "claims": len(claims),
        "claims on the topic": len(about),
        "opposites": len(found.opposed),
        "shared words": found.shared,
        "unexplained words": found.unexplained,
        "extra words": found.extra,
        "other words around": len(claim.context - profile.name_stems),
        "stems from another object": node.child_by_field_name("object") is not None,
        "is about some": SOME in name.topic & claim.topic,
        "is about a switch": SWITCH in name.topic,
        "target is a switch": SWITCH in claim.topic,
        "name is negative": name.sign < 0,
        "name negates something else": any(
            word in words.spelt("negation") and stem(after) not in profile.body_stems
            for word, after in pairwise(method.words[1:])
        ),
        "name says empty": "empty" in method.words,
        "name has a conjunction": not {"or", "and", "if", "when"}.isdisjoint(method.words),
        "is quantified": bool(claim.quantifier),
        "depends on the view": any(word in words.stems("relative") for word, _ in found.opposed),
        "differs in tense": any(w.endswith("ing") for w in set(theirs) ^ set(method.words)),
        "asks what may be": method.words[0] in ("can", "should", "needs", "may", "must"),
        "flag is tested too": kind == "switch" and profile.tokens.count(flag) > 1,
        "accessor uses the target": any(flag in other.mentions for other in beside),
        "accessor negates too": any(("!" in p.tokens) == ("!" in profile.tokens) for p in beside),
        "arguments": len(arguments_of(node)),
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
        return (Replacement(node, text(parts(node)[-1])),)
    if operator and operator.type in _INVERSE:
        return (Replacement(operator, _INVERSE[operator.type]),)
    return (Replacement(node, f"!{text(node)}" if name_of(node) else f"!({text(node)})"),)


def _opposite_name(profile: Profile, swap: tuple[str, str] | None = None) -> str:
    name, spelt = profile.method.name, profile.method.words
    if "not" in spelt:
        return camel_case([word for word in spelt if word != "not"])
    for at, word in enumerate(spelt):
        others = words.opposite_spellings(stem(word)) if stems_of(word) else []
        others = [*verb.opposites] or others if not at and (verb := words.verb(word)) else others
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
    if len(said) != 1 or name[0] in ("set", "at"):  # `atLeast` takes the greater
        return
    (word,) = said
    found: list[Direction]
    if word in order or name[-1] == "first" or profile.verb == "sort":
        kind, side = "order", order.get(word) or -extreme[word]
        found = [direction] if (direction := sort_order(profile.body)) else []
        what = f"sorts in {words.pole_word('order', -side)} order"
    else:
        kind, side, found = "extreme", extreme[word], [*winners(profile.body)]
        if word in words.spelt("of age") and "age" in profile.body_stems:
            side = -side  # the oldest has the earliest date, and the greatest age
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
