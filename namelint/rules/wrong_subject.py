"""wrong-subject: the name speaks of one thing, and the body of another."""

from collections.abc import Iterator
from functools import partial

from tree_sitter import Node

from namelint.features import Features
from namelint.features.subject import features_of, of_project
from namelint.java.roles import VERB_FOR_ROLE, Role, Use, main_use, unwrap
from namelint.java.syntax import excerpt, parts, text
from namelint.java.tokens import positions
from namelint.java.words import camel_case, replace_word, split_words, stem
from namelint.meaning import lexicon, words
from namelint.meaning.body import arguments_of, code_of, name_of, shape_of
from namelint.meaning.origins import origin_of
from namelint.meaning.profile import MAX_PEERS, Profile
from namelint.meaning.stems import FILLER, as_spelt, stems_in, stems_of
from namelint.meaning.substitutes import Substitute, look_up, substitutes_in
from namelint.meaning.units import are_the_same, quantity_of, unit_in
from namelint.rules.candidate import Candidate, Replacement

RULE = "wrong-subject"
_SHORT = 60  # tokens


def for_any(profile: Profile) -> Iterator[Candidate]:
    if len(profile.tokens) <= _SHORT:
        yield from _wrong_unit(profile)
        yield from _lost_parameter(profile)
        yield from _constant_beside_its_field(profile)
        yield from _fewer_than_all(profile)


def for_gap(profile: Profile) -> Iterator[Candidate]:
    for swap in substitutes_in(profile):
        yield _substituted(profile, swap)
    yield from _twin_of_an_accessor(profile)
    yield from _other_key(profile)


def for_suspect(profile: Profile) -> Iterator[Candidate]:
    """The name of a method that was copied from another type."""
    if not (origin := origin_of(profile)):
        return
    method, (original, theirs, ours) = profile.method, origin
    stems, at = stems_in(theirs), method.words.index(theirs[0], 1)
    users = {name for word in stems for name in profile.outline.by_stem[word]}
    features: Features = {
        "file uses the subject": len(users - method.scope.overloads.keys()),
        "siblings have the subject": len(users & method.scope.overloads.keys()) - 1,
        "signature has the target": not stems_in(ours).isdisjoint(profile.signature_stems),
        "original's signature has the subject": not stems.isdisjoint(
            stems_in([original.type, *original.parameters])
        ),
        "target ends the type's name": split_words(method.scope.name)[-1] == ours[-1],
        "target is a verb": max(map(lexicon.leads, ours)),
        "subject is a verb": max(map(lexicon.leads, theirs)),
        "target is the whole type": split_words(method.scope.name) == ours,
        "type is an enum": method.scope.kind == "enum_declaration",
        "original takes as many": original.takes(len(method.parameters)),
        "type refers to the original": original.owner.name in profile.outline.used
        or original.owner.name in method.scope.supertypes,
        "subject is usually echoed": max(map(lexicon.echoed, stems), default=0),
        "synonyms": any(words.are_synonyms(a, b) for a in stems for b in stems_in(ours)),
    }
    yield Candidate(
        method, RULE, "origin",
        f"speaks of `{' '.join(theirs)}`, as in `{original.owner.name}`, but works on"
        f" `{' '.join(ours)}`",
        features, related=original, related_label="it may be a copy of this",
        better_name=camel_case([*method.words[:at], *ours, *method.words[at + len(theirs) :]]),
        swap=(theirs[-1], ours[-1]),
    )  # fmt: skip


def _substituted(profile: Profile, swap: Substitute) -> Candidate:
    method, sibling = profile.method, swap.sibling
    use = main_use(method, swap.target)
    better_name = sibling.profile.method.name if sibling else _renamed(profile, swap, use)
    is_opposite = words.are_opposite(swap.wanted, swap.found)
    deed = f"{VERB_FOR_ROLE[use.role]} `{swap.target}`"
    candidate = Candidate(
        method,
        "opposite-meaning" if is_opposite and swap.wanted == stem(method.words[0]) else RULE,
        "subject",
        deed,
        features_of(profile, swap, use, better_name),
        use.node,
        deed,
        better_name=better_name,
        swap=(as_spelt(swap.wanted, method.name), as_spelt(swap.found, swap.target)),
        blames_body=bool(sibling or swap.namesake or is_opposite),
        replaced=(swap.target, swap.namesake or _repaired(profile, swap)),
    )
    if sibling:
        other = candidate.twin = sibling.profile.method
        candidate.claim += f", {'exactly ' * sibling.is_twin}as `{other.name}` does"
        candidate.related = other.name_node
        likeness = "the same" if sibling.is_twin else "a parallel"
        candidate.related_label = f"`{other.name}` has {likeness} body"
    candidate.consult = partial(_consult_project, candidate, profile, swap, use)
    return candidate


def _consult_project(candidate: Candidate, profile: Profile, swap: Substitute, use: Use) -> None:
    """The target's own type has the last word on what could stand in its place.

    A delegate that has nothing better to call clears the doubt.
    """
    lookup = look_up(profile, swap.target, swap.missing)
    candidate.features |= of_project(profile, swap, lookup)
    declared = lookup.namesake
    namesake = declared.name if declared else "" if lookup.owner else swap.namesake
    is_unexplained = (
        (swap.sibling and not candidate.features["target is super's"])
        or candidate.features["opposites"]
        or not use.is_callee
    )
    candidate.is_cleared = bool(lookup.owner and not declared and not is_unexplained)
    if namesake:
        candidate.claim += f"; did you mean `{namesake}`?"
        candidate.replaced = swap.target, namesake
    if declared and declared.owner.path:
        candidate.related, candidate.related_label = declared, f"`{namesake}` is declared here"
    if candidate.features.get("project: namesake is interchangeable"):
        candidate.repair = (Replacement(use.node, namesake, swap.target),)


def _repaired(profile: Profile, swap: Substitute) -> str:
    """The target with the name's words in place of the one that does not fit."""
    wanted = [word for word in profile.method.words if stem(word) in swap.missing]
    spelt = list(split_words(swap.target))
    at = next((at for at, word in enumerate(spelt) if stem(word) == swap.found), len(spelt))
    return camel_case(spelt[:at] + wanted + spelt[at + 1 :])


def _renamed(profile: Profile, swap: Substitute, use: Use) -> str:
    """The name with the target's words in place of those that the body lacks."""
    name, stems = profile.method.words, stems_of(swap.target)
    theirs = [word for word in split_words(swap.target) if word not in FILLER]
    if not (swap.wanted and swap.found):
        return camel_case([word for word in name[:1] if word in FILLER] + theirs)
    if swap.namesake:
        stems -= stems_of(swap.namesake)
    elif use.role not in (Role.RETURNED, Role.ASSIGNED):
        stems = frozenset([swap.found])
    inserted, renamed = [word for word in theirs if stem(word) in stems - profile.name_stems], []
    for word in name:
        if stem(word) in swap.missing:
            renamed += inserted
            inserted = []
        else:
            renamed.append(word)
    return camel_case(renamed)


def _twin_of_an_accessor(profile: Profile) -> Iterator[Candidate]:
    """Two getters read the same member, and their setters show that each has its own."""
    method, family = profile.method, profile.family
    setters = [p for p in family.by_name[profile.name_stems][:MAX_PEERS] if p.parameters]
    if method.words[0] != "get" or profile.parameters or len(setters) != 1 or not profile.missing:
        return
    written, returns = setters[0].body.writes, profile.body.returns
    if len(written) != 1 or len(returns) != 1:
        return
    wanted, found = name_of(written[0].target), name_of(returns[0].value)
    if not wanted or wanted in profile.mentions or not found or found in setters[0].mentions:
        return
    for twin in family.members[max(0, method.index - MAX_PEERS) : method.index + MAX_PEERS]:
        if twin.name_stems != profile.name_stems and twin.essence == profile.essence:
            use = main_use(method, found)
            yield Candidate(
                method, RULE, "other than its setter",
                f"returns `{found}`, as `{twin.method.name}` does; did you mean `{wanted}`?",
                {"target is selected": returns[0].value.type == "field_access"},
                use.node, f"returns `{found}`", written[0].target, f"its setter writes `{wanted}`",
                twin.method, repair=(Replacement(use.node, wanted),), blames_body=True,
            )  # fmt: skip
            return


def _other_key(profile: Profile) -> Iterator[Candidate]:
    """`sortByPrice` or `findByOwner` goes by another property."""
    method = profile.method
    wanted = method.words[method.words.index("by") + 1 :] if "by" in method.words else ()
    if not wanted or not stems_in(wanted) <= profile.missing or not stems_in(wanted):
        return
    for call in profile.body.calls:
        if call.name.startswith(("comparing", "filter", "groupingBy")) and call.arguments:
            within = call.arguments[0].byte_range
            keys = [
                key
                for key in profile.body.calls
                if within[0] <= key.node.start_byte < within[1] and not key.arguments
            ]
            if len(keys) == 1 and (found := stems_of(keys[0].name)):
                pairs = [(stem(word), other) for word in wanted for other in found]
                features: Features = {
                    "sorts": call.name != "filter",
                    "synonyms": any(words.are_synonyms(*pair) for pair in pairs),
                    "rivals": max(lexicon.rivals(word).get(other, 0) for word, other in pairs),
                    "aliases": max(lexicon.aliases(word).get(other, 0) for word, other in pairs),
                    "target spells the subject": "".join(wanted) in keys[0].name.lower(),
                    "target's word is generic": found <= words.stems("generic"),
                    "parameter has the subject": stems_in(wanted) <= profile.parameter_stems,
                }
                key, spelt = keys[0].name, [w for w in split_words(keys[0].name) if w not in FILLER]
                yield Candidate(
                    method, RULE, "key", f"goes by `{key}`, not by `{camel_case(wanted)}`",
                    features, main_use(method, key).node, f"this reads `{key}`",
                    better_name=camel_case([*method.words[: -len(wanted)], *spelt]),
                    swap=(wanted[-1], spelt[-1]), blames_body=True,
                )  # fmt: skip
            return


def _wrong_unit(profile: Profile) -> Iterator[Candidate]:
    method = profile.method
    promised = unit_in(method.words) if shape_of(method) == "number" else None
    if words.verb_is_arithmetic(method.words[0]) or method.words[0] in words.spelt("by the unit"):
        promised = None  # `plusWeeks` and `readByte` do not count weeks or bytes
    for value, _ in profile.body.returns[-1:] if promised else ():
        source = unit_in(method.words[:-2]) if method.words[-2:-1] == ("to",) else None
        given = quantity_of(value, profile.body, source if len(method.parameters) == 1 else None)
        if not (given and promised) or given.source.dimension != promised.dimension:
            continue
        if not are_the_same(given.size, promised.size):
            unit = words.unit_of_size(promised.dimension, given.size)
            features: Features = {
                "is scaled": given.size != given.source.size,
                "is another unit": bool(unit),
                "is scaled the wrong way": are_the_same(
                    given.source.size**2 / given.size, promised.size
                ),
                "is a call": "(" in code_of(value),
                "unit is plural": method.words[-1].endswith("s"),
                "is of time": promised.dimension == "time",
            }
            what = f"is in {unit}" if unit else f"does not convert {given.source.name}"
            yield Candidate(
                method, RULE, "unit",
                f"returns `{excerpt(value)}`, which {what}{',' if unit else ' to'}"
                f"{' not' * bool(unit)} {promised.name}",
                features, value, f"this is not in {promised.name}",
                better_name=replace_word(method.name, len(method.words) - 1, unit) if unit else "",
                swap=(method.words[-1], unit or given.source.name), blames_body=True,
            )  # fmt: skip


def _constant_beside_its_field(profile: Profile) -> Iterator[Candidate]:
    method, tokens = profile.method, profile.tokens
    if len(tokens) != 3 or profile.parameters or not profile.body.returns:
        return
    if not profile.body.returns[0].value.type.endswith(("literal", "true", "false")):
        return
    spelt = camel_case(method.words[1:]) if method.words[0] in ("get", "is") else method.name
    field = method.scope.fields.get(spelt)
    if field and field.type == method.return_type and "static" not in method.modifiers.keywords:
        value = profile.body.returns[0].value
        features: Features = {
            "returns null": tokens[1] == "null",
            "field is filled": f"this . {spelt} =" in profile.family.code,
            "target's users": profile.outline.users[spelt],
        }
        yield Candidate(
            method, RULE, "constant", f"always returns `{tokens[1]}`; did you mean `{spelt}`?",
            features, value, "a constant", field.name_node, f"`{spelt}` is declared here",
            repair=(Replacement(value, spelt),), blames_body=True,
        )  # fmt: skip


def _fewer_than_all(profile: Profile) -> Iterator[Candidate]:
    """`findAllLoans` filters them, or returns one."""
    method = profile.method
    if (
        method.words[1:2] != ("all",)
        or shape_of(method) == "boolean"
        or profile.parameters
        or len(profile.body.returns) != 1
    ):
        return
    for call in profile.body.calls:
        spelt = split_words(call.name)
        is_selecting = "by" in spelt and spelt[0] not in ("order", "sort", "group")
        condition = stems_of(call.name) if is_selecting else frozenset()
        if call.name == "filter":
            condition = stems_in(split_words(code_of(call.node.child_by_field_name("arguments"))))
        is_one = call.name in ("next", "findFirst", "getFirst") and shape_of(method) == "object"
        if condition or is_one:
            features: Features = {
                "returns one": is_one,
                "shared words": len(condition & profile.subject),
                "extra words": len(condition - profile.subject),
                "has arguments": call.name != "filter" and bool(call.arguments),
            }
            what = "only one of them" if is_one else f"only those that `{call.name}` lets through"
            node = call.node.child_by_field_name("name")
            yield Candidate(method, RULE, "not all", f"returns {what}", features, node, "not all")
            return


def _lost_parameter(profile: Profile) -> Iterator[Candidate]:
    """A value that the name promises to use, and that the body loses or ignores."""
    method, name = profile.method, profile.name_stems
    is_fluent = profile.tokens[-3:-1] == ["return", "this"] and profile.field(method.name)
    is_setter = len(method.parameters) == 1 and bool(
        method.words[0] in ("set", "with") or is_fluent
    )
    if is_setter:
        yield from _misplaced_value(profile)
    for parameter in method.parameters:
        stems = stems_of(parameter.name)
        is_promised = is_setter or (
            stems and (stems <= name or ("by" in method.words and stems & name))
        )
        if not is_promised or _is_read(profile, parameter.name):
            continue
        handed = [
            (node, value, target)
            for node, target, value in _handovers(profile)
            if is_setter and stems_of(name_of(target) or text(target)) & name
        ]
        fields = [f for f in map(profile.field, profile.mentions) if f and f.type == parameter.type]
        repeated = [
            other
            for other in method.parameters
            if other.type == parameter.type and profile.tokens.count(other.name) > 1
        ]
        if not (handed or fields or repeated):
            continue
        given = name_of(handed[0][1]) or text(handed[0][1]) if handed else ""
        nearby = profile.family.members[max(0, method.index - 4) : method.index + 4]
        features: Features = {
            "is a setter": is_setter,
            "hands over another value": bool(handed),
            "hands over its own field": bool(given) and stems_of(given) == name,
            "hands over a flag": given in ("true", "false") and parameter.type.lower() == "boolean",
            "target is named so": bool(handed) and stems_of(name_of(handed[0][2])) == name,
            "hands over null": given == "null",
            "uses a field of the parameter's type": bool(fields),
            "that field echoes the name": any(stems_of(field.name) & name for field in fields),
            "repeats another parameter": bool(set(repeated) - {parameter}),
            "parameter's fit": profile.fit(parameter.name),
            "unread parameters": sum(not _is_read(profile, p) for p in profile.parameters),
            "all nearby ignore parameters": all(
                not set(p.parameters) <= set(p.tokens) for p in nearby if p.parameters
            ),
        }
        claim = f"never reads its parameter `{parameter.name}`"
        candidate = Candidate(method, RULE, "ignored", claim, features, blames_body=True)
        candidate.evidence, candidate.evidence_label = parameter.name_node, "never read"
        if handed:
            candidate.claim = f"stores `{given}`; did you mean its parameter `{parameter.name}`?"
            candidate.evidence = handed[0][0]
            candidate.evidence_label = f"`{parameter.name}` does not get here"
            candidate.repair = (Replacement(handed[0][1], parameter.name),)
        yield candidate
        return


def _is_read(profile: Profile, name: str) -> bool:
    tokens = profile.tokens
    return any(
        tokens[at - 1] != "." and tokens[at + 1 : at + 2] not in (["="], ["("])
        for at in positions(tokens, name)
    )


def _handovers(profile: Profile) -> Iterator[tuple[Node, Node, Node]]:
    """Each assignment or setter call with a simple value: the node, its target and the value."""
    body = profile.body
    found = [(w.node, w.target, w.value) for w in body.writes if w.operator == "=" and w.value]
    found += [
        (call.node, call.arguments[0] if call.arguments[1:] else call.node, call.arguments[-1])
        for call in body.calls
        if call.name.startswith(("set", "put", "with")) and 0 < len(call.arguments) <= 2
    ]
    for node, target, value in found:
        is_simple = not (value := unwrap(value)).named_child_count or value.type == "field_access"
        if is_simple and text(value) not in body.locals and text(target) not in body.locals:
            yield node, target, value


def _misplaced_value(profile: Profile) -> Iterator[Candidate]:
    """A setter that assigns the wrong way, drops the changed copy, or changes another field."""
    method, (value,), tokens = profile.method, profile.parameters, profile.tokens
    if profile.accessed and not profile.essence.startswith(" #0 ="):
        return
    body, found = profile.body, []
    if len(body.writes) == 1 and not body.calls and not body.branches:
        node, target = body.writes[0][:2]
        if text(target) == value and target.type == "identifier":
            repair = (Replacement(node, f"this.{value} = {value}"),) * bool(profile.field(value))
            found = [("assigns to its own parameter, so the value is lost", node, repair, "")]
    elif not body.writes and (dropped := [call for call in body.calls if call.is_statement]):
        node, name = dropped[0].node, dropped[0].name
        is_copy = name.startswith(("with", "plus", "minus")) or 0 <= lexicon.commanded(name) < 0.02
        member = profile.outline.view.member_of(node) if is_copy and len(dropped) == 1 else None
        if member and member.type == member.owner.name and member.owner.file.package == "java.time":
            repair = (Replacement(node, f"{text(dropped[0].receiver)} = {text(node)}"),)
            found = [(f"drops the changed copy that `{name}` returns", node, repair, "")]
    elif tokens[:3] == ["return", "new", method.scope.name] and body.returns:
        node = body.returns[0].value
        arguments = [code_of(argument).removeprefix("this . ") for argument in arguments_of(node)]
        fields = [name for name in method.scope.fields if not name.isupper()]
        changed = [pair for pair in zip(fields, arguments, strict=False) if pair[0] != pair[1]]
        kept = [a for a in arguments if a in fields and stems_of(a) == profile.name_stems]
        if (
            len(fields) == len(arguments)
            and [given for _, given in changed] == [value] != kept != []
        ):
            better_name = camel_case(["with", *split_words(changed[0][0])])
            claim = f"keeps the old `{kept[0]}` and replaces `{changed[0][0]}`"
            found = [(claim, parts(node)[-1], (), better_name)]
    for claim, node, repair, better_name in found:
        yield Candidate(
            method, RULE, "lost value", claim, {}, node, f"`{value}` does not get to its field",
            better_name=better_name, repair=repair, blames_body=True,
        )  # fmt: skip
