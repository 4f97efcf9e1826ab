"""The verb against the body's effects. What a verb implies is learnt from the corpus."""

from namelint.java.effects import callee, receiver_root, shape_of
from namelint.java.roles import head
from namelint.java.syntax import text
from namelint.java.words import camel_case, split_words, stem
from namelint.rules.lexicon import Lexicon, Verb
from namelint.rules.outline import Profile, stems_of
from namelint.rules.witness import WRONG_ACTION, Signs, Witness

_MAX_TOKENS = 120
_RARE_SHAPE = 0.035
_RARE_VOID = 0.16
_RARELY_PURE = 0.2
_A_QUERY = 0.1
# Calls that change the world for good, which no reader expects behind a question.
_CONSEQUENTIAL = frozenset({"delete", "save", "send", "charge", "drop", "persist", "destroy", "pay"})
_INSPECTING = frozenset({"validate", "verify", "check", "list", "calculate", "compute"})
_SHAPE_IN_WORDS = {"void": "nothing", "boolean": "a boolean", "number": "a number"}


def action_witness(profile: Profile, lexicon: Lexicon) -> Witness | None:
    method = profile.method
    if not method.words or not 2 < len(profile.tokens) <= _MAX_TOKENS:
        return None
    word = method.words[0]
    verb = lexicon.verb(word)
    if verb is None or profile.tokens[0] == "throw":
        return None
    if word not in ("get", "is", "has", "to") and stem(word) not in profile.missing:
        return None  # the body passes the promise on
    shape = shape_of(method)
    witness = None
    if word in _INSPECTING or verb.shapes["void"] < _A_QUERY:
        witness = _side_effect(profile)
    if witness is None and (verb.leads > 0.5 or word in ("to", "count")):
        witness = _wrong_shape(profile, verb, shape) or _idle(profile, verb, shape, lexicon)
    if witness:
        witness.signs |= effect_signs(profile, lexicon)
    return witness


def effect_signs(profile: Profile, lexicon: Lexicon) -> Signs:
    effects, method = profile.effects, profile.method
    verb = lexicon.verb(method.words[0])
    subject = profile.name_stems - stems_of(method.words[0])
    known = profile.signature_stems | profile.parameter_stems
    return {
        "verb has this shape": verb.shapes[shape_of(method)] if verb else -1,
        "verb is void": verb.shapes["void"] if verb else -1,
        "verb is boolean": verb.shapes["boolean"] if verb else -1,
        "verb is pure": verb.pure if verb else -1,
        "verb leads": verb.leads if verb else -1,
        "writes": len(effects.writes),
        "commands": len(effects.commands),
        "calls": len(effects.calls),
        "throws": effects.throws,
        "most commanding call": max((lexicon.commands(callee(c)) for c in effects.calls), default=0),
        "commands a parameter": any(receiver_root(c) in profile.parameters for c in effects.commands),
        "calls a sibling": any(callee(call) in method.scope.overloads for call in effects.calls),
        "creates": "new" in profile.tokens,
        "missing words": len(subject & profile.missing),
        "shared words": len(subject - profile.missing),
        "signature has the subject": not subject.isdisjoint(known),
        "type has the subject": not profile.name_stems.isdisjoint(stems_of(method.scope.name)),
        "file has the subject": bool(subject) and subject <= profile.outline.stems,
    }


def _side_effect(profile: Profile) -> Witness | None:
    if _CONSEQUENTIAL_STEMS.isdisjoint(profile.body_stems):
        return None
    if not _CONSEQUENTIAL_STEMS.isdisjoint(profile.name_stems) or {"or", "and"} & {*profile.method.words}:
        return None
    calls = [
        (call, words[0])
        for call in profile.effects.calls
        if (words := split_words(callee(call))) and words[0] in _CONSEQUENTIAL
        if profile.field(receiver_root(call))
    ]
    if not calls:
        return None
    call, action = calls[0]
    return Witness(
        "side effect",
        WRONG_ACTION,
        f"calls `{callee(call)}`, which `{profile.method.words[0]}` does not lead one to expect",
        {
            "consequential calls": len(calls),
            "deletes": action in ("delete", "drop", "destroy"),
            "only sends": {action for _, action in calls} == {"send"},
            "is conditional": "if" in profile.tokens or "->" in profile.tokens,
        },
        head(call),
        "this changes state",
        better_name=camel_case([action, *profile.method.words[1:]]),
    )


_CONSEQUENTIAL_STEMS = frozenset(map(stem, _CONSEQUENTIAL))


def _wrong_shape(profile: Profile, verb: Verb, shape: str) -> Witness | None:
    """`isValid` returns nothing, or `countRows` returns a list."""
    method = profile.method
    if shape == "void":
        is_odd = verb.shapes[shape] < _RARE_VOID
    else:
        is_narrow = max(verb.shapes["boolean"], verb.shapes["number"]) > 0.6
        is_odd = is_narrow and shape in ("collection", "text", "number", "boolean")
        is_odd = is_odd and verb.shapes[shape] < 2 * _RARE_SHAPE
    if not is_odd or "assert" in profile.tokens or stem("assert") in profile.body_stems:
        return None
    effects = profile.effects
    better_name = ""
    stores_parameter = " = #0 ;" in profile.essence
    if stores_parameter:
        better_name = camel_case(["set", *method.words[1:]])
    elif shape == "void" and len(effects.commands) == 1:
        better_name = camel_case([*split_words(callee(effects.commands[0]))[:1], *method.words[1:]])
    elif shape != "void":
        better_name = camel_case(["get", *method.words[1:]])
    returned = method.node.child_by_field_name("type")
    what = _SHAPE_IN_WORDS.get(shape, f"`{method.return_type}`")
    return Witness(
        "shape",
        WRONG_ACTION,
        f"returns {what}, but `{method.words[0]}` promises {_promise(verb)}",
        {"stores a parameter": stores_parameter},
        returned,
        f"returns {what}",
        better_name=better_name,
    )


def _promise(verb: Verb) -> str:
    usual = max(verb.shapes, key=lambda shape: verb.shapes[shape])
    return _SHAPE_IN_WORDS.get(usual, "a result") if verb.shapes[usual] > 0.6 else "a result"


def _idle(profile: Profile, verb: Verb, shape: str, lexicon: Lexicon) -> Witness | None:
    """`sendEmail` only works out a value."""
    if shape in ("void", "self") or verb.pure > _RARELY_PURE + 0.15 or verb.shapes["void"] < 0.4:
        return None
    effects = profile.effects
    if effects.writes or effects.commands or effects.throws or not effects.returned:
        return None
    if not any(stems_of(token) for token in profile.tokens) or "->" in profile.tokens:
        return None  # a stub, or an action that is handed back to run later
    if any(lexicon.commands(callee(call)) > _RARELY_PURE for call in effects.calls):
        return None
    result = effects.returned[-1]
    return Witness(
        "idle",
        WRONG_ACTION,
        f"only works out a value; it does not {profile.method.words[0]} anything",
        {"returns a field": bool(profile.field(text(head(result))))},
        result,
        "only a value is returned",
    )
