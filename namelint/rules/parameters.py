"""A value that the name promises to use, and that the body loses or ignores."""

from collections.abc import Iterator

from tree_sitter import Node

from namelint.java.effects import callee
from namelint.java.methods import Variable
from namelint.java.roles import head, main_use, unwrap
from namelint.java.syntax import parts, text
from namelint.java.tokens import positions
from namelint.java.words import camel_case, split_words
from namelint.rules.outline import MAX_PEERS, Profile
from namelint.rules.stems import stems_of
from namelint.rules.witness import WRONG_SUBJECT, Signs, Witness

_MAX_TOKENS = 60


def parameter_witness(profile: Profile) -> Witness | None:
    tokens = profile.tokens
    if not profile.parameters or not 3 < len(tokens) <= _MAX_TOKENS or tokens[0] == "throw":
        return None
    is_setter = _is_setter(profile)
    if is_setter and profile.accessed and not profile.essence.startswith(" #0 ="):
        return None
    if is_setter and (witness := _unchanged_copy(profile) or _dropped_value(profile)):
        return witness
    for parameter in profile.method.parameters:
        is_promised = is_setter or not stems_of(parameter.name).isdisjoint(profile.name_stems)
        if is_promised and not _is_read(profile, parameter.name):
            return _ignored(profile, parameter, is_setter)
    return None


def _is_setter(profile: Profile) -> bool:
    method = profile.method
    is_fluent = profile.tokens[-3:-1] == ["return", "this"] and profile.field(method.name)
    return len(profile.parameters) == 1 and (method.words[0] in ("set", "with") or bool(is_fluent))


def _is_read(profile: Profile, name: str) -> bool:
    tokens = profile.tokens
    return any(
        tokens[at - 1] != "." and tokens[at + 1 : at + 2] not in (["="], ["("])
        for at in positions(tokens, name)
    )


def _dropped_value(profile: Profile) -> Witness | None:
    """The setter's assignment goes the wrong way, or takes a field for the parameter."""
    (value,), effects = profile.parameters, profile.effects
    if "instanceof" in profile.tokens:
        return None
    is_alone = len(effects.writes) == 1 and not effects.calls and "if" not in profile.tokens
    is_stored = " = #0 " in profile.essence or "else" in profile.tokens
    for node, target, given in _handovers(profile):
        if given in effects.locals or node not in effects.writes:
            continue
        is_field = bool(profile.field(given)) and not given.isupper()
        is_circular = is_alone and text(parts(node)[0]) == value and (given == value or is_field)
        is_idle = "".join(text(node).split()).replace("this.", "") == f"{given}={given}"
        # `this.size = other`, where the parameter is called `size`.
        is_bypassed = target == value and is_field and "this" in text(node) and not is_stored
        is_bypassed = is_bypassed and f" {given} . " not in profile.essence
        if is_circular:
            claim = "assigns to its own parameter, so the value that it is given is lost"
        elif given != value and (is_idle or is_bypassed):
            claim = f"stores `{given}`; did you mean its parameter `{value}`?"
        else:
            continue
        signs: Signs = {
            "assigns to the parameter": is_circular,
            "assigns a field to itself": is_idle,
            "stores another field": is_field,
            "parameter is read": _is_read(profile, value),
            "missing words": len(profile.name_stems - stems_of(target)),
        }
        label = f"`{value}` does not get here"
        return Witness("dropped value", WRONG_SUBJECT, claim, signs, node, label, blames_body=True)
    return None


def _ignored(profile: Profile, parameter: Variable, is_setter: bool) -> Witness | None:
    """Something else stands where the parameter should: a literal, a field or another parameter."""
    method, effects, name = profile.method, profile.effects, profile.name_stems
    stems, tokens = stems_of(parameter.name), profile.tokens
    if not (is_setter or stems <= name or "by" in method.words or parameter.type == "String"):
        return None
    if "super" in tokens or (not is_setter and " = null ;" in profile.essence):
        return None  # an override that pins the value, or a method that lets go of it
    handed = [
        (node, given)
        for node, target, given in _handovers(profile)
        if is_setter and stems_of(target) & name and given not in effects.locals
        if _could_stand_for(given, parameter.type)
    ]
    fields = [f for f in map(profile.field, profile.mentions) if f and f.type == parameter.type]
    repeated = [
        other
        for other in method.parameters
        if other.type == parameter.type and tokens.count(other.name) > 1 and other != parameter
    ]
    has_flag = parameter.type.lower() == "boolean" and not {"true", "false"}.isdisjoint(tokens)
    if not (handed or fields or repeated or has_flag):
        return None
    nearby = method.scope.methods[max(0, method.index - MAX_PEERS) : method.index + MAX_PEERS]
    signs: Signs = {
        "is a setter": is_setter,
        "hands over another value": bool(handed),
        "hands over its own field": any(stems_of(given) == name for _, given in handed),
        "uses a field of the parameter's type": bool(fields),
        "that field echoes the name": any(stems_of(field.name) & name for field in fields),
        "that field is a constant": any(field.name.isupper() for field in fields),
        "repeats another parameter": bool(repeated),
        "has a flag or number": has_flag,
        "parameter's fit": profile.fit(parameter.name) if stems else 0,
        "parameter has the subject": stems <= name,
        "name has a conjunction": not {"by", "for"}.isdisjoint(method.words),
        "unread parameters": sum(not _is_read(profile, p) for p in profile.parameters),
        "neighbours ignore parameters": sum(
            any(p.name not in other.tokens for p in other.parameters)
            for other in nearby
            if other.body
        ),
        "writes": len(effects.writes),
        "commands": len(effects.commands),
        "throws": effects.throws,
        "statements": tokens.count(";"),
        "calls its namesake": method.name in profile.mentions,
        "missing words": len(profile.missing),
    }
    node, claim = parameter.name_node, f"never reads its parameter `{parameter.name}`"
    label = "never read"
    if handed:
        node, label = handed[0][0], f"`{parameter.name}` does not get here"
        claim = f"stores `{handed[0][1]}`; did you mean its parameter `{parameter.name}`?"
    return Witness("ignored", WRONG_SUBJECT, claim, signs, node, label, blames_body=True)


def _could_stand_for(given: str, parameter_type: str) -> bool:
    if given in ("true", "false"):
        return parameter_type.lower() == "boolean"
    return given != "null" and not given.startswith('"')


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
    if profile.tokens[:3] != ["return", "new", method.scope.name]:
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
    if not kept or not profile.name_stems or kept == profile.parameters:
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
