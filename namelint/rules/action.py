"""The verb against the body's effects. What a verb implies is learnt from the corpus."""

from tree_sitter import Node

from namelint.java.effects import callee, receiver_root, shape_of
from namelint.java.roles import head
from namelint.java.syntax import parts, text
from namelint.java.words import camel_case, first_word, stem
from namelint.rules.lexicon import Lexicon, Verb
from namelint.rules.outline import Profile
from namelint.rules.stems import FILLER, stems_in, stems_of
from namelint.rules.witness import WRONG_ACTION, Signs, Witness

_MAX_TOKENS = 80
_NEVER_VOID = 0.04
_MOSTLY = 0.6
_PURE_CALL = 0.2
# The corpus tells how often a verb returns nothing, but not whether what it does is irreversible.
_CONSEQUENTIAL = frozenset({"delete", "save", "send", "charge", "drop", "persist"})
# These may also describe a function of the arguments, as in `removeSpaces`.
_TRANSFORMING = frozenset({"print", "write", "remove", "delete", "clear", "close", "drop"})
_EFFECTFUL = _CONSEQUENTIAL | _TRANSFORMING | {"upload", "publish"}
_ALSO_NOUNS = frozenset({"write", "drop"})
_MUTATING = _EFFECTFUL | {"add", "put", "set", "insert", "reset", "increment"}
_INSPECTING = frozenset({"validate", "verify", "find", "list", "count", "calculate", "compute"})
_ASKING = frozenset({"is", "has", "contains", "find", "count"})
_CHANGES = frozenset(map(stem, _CONSEQUENTIAL | {"remove", "clear"}))
_MAKING = stems_of("clone_copy_build_builder")
_SHAPE_IN_WORDS = {"void": "nothing", "boolean": "a boolean", "number": "a number"}


def action_witness(profile: Profile, lexicon: Lexicon) -> Witness | None:
    method = profile.method
    if not 2 < len(profile.tokens) <= _MAX_TOKENS or profile.tokens[0] == "throw":
        return None
    word = method.words[0]
    verb = lexicon.verb(word)
    if verb is None or (word not in FILLER and stem(word) not in profile.missing):
        return None  # the body passes the promise on
    shape, witness = shape_of(method), None
    is_question = verb.shapes["void"] < _NEVER_VOID and (verb.leads > 0.8 or word == "size")
    if word in _EFFECTFUL:
        witness = _idle(profile, shape, lexicon)
    elif is_question or word in _INSPECTING:
        witness = _side_effect(profile) or _wrong_shape(profile, verb, shape, is_question)
    if witness:
        witness.signs |= effect_signs(profile, lexicon)
    return witness


def _verb_of(call: Node) -> str:
    return first_word(callee(call))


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
        "most commanding call": max(
            (lexicon.commands(callee(c)) for c in effects.calls), default=0
        ),
        "commands a parameter": any(
            receiver_root(c) in profile.parameters for c in effects.commands
        ),
        "calls a sibling": any(callee(call) in method.scope.overloads for call in effects.calls),
        "creates": "new" in profile.tokens,
        "missing words": len(subject & profile.missing),
        "shared words": len(subject - profile.missing),
        "signature has the subject": not subject.isdisjoint(known),
        "type has the subject": not profile.name_stems.isdisjoint(stems_of(method.scope.name)),
        "file has the subject": bool(subject) and subject <= profile.outline.stems,
    }


def _side_effect(profile: Profile) -> Witness | None:
    words = profile.method.words
    # A `get` may well take from a queue.
    unexpected = _CONSEQUENTIAL | {"remove", "clear"} if words[0] in _ASKING else _CONSEQUENTIAL
    if profile.body_stems.isdisjoint(_CHANGES) or not profile.name_stems.isdisjoint(_CHANGES):
        return None
    if "or" in words or "and" in words or not {"if", "catch", "finally"}.isdisjoint(profile.tokens):
        return None  # it says so, or it is a cache or a clean-up
    calls = [
        (call, _verb_of(call))
        for call in profile.effects.calls
        if _verb_of(call) in unexpected and profile.field(receiver_root(call))
        if _verb_of(call) != "send" or call in profile.effects.commands  # a request may be a query
    ]
    if not calls:
        return None
    if all(action == "send" for _, action in calls) and words[0] not in ("is", "has"):
        return None  # a message may ask for what the name promises
    if words[0] == "get" and all(action in ("save", "persist") for _, action in calls):
        return None  # it makes the thing that it is asked for
    if calls[0][1] not in _CONSEQUENTIAL and profile.tokens.count(";") > 1:
        return None  # a scratch collection is cleared, then filled
    if words[0] == "get" and profile.effects.returned and profile.tokens.count(";") > 2:
        return None  # a longer `get` may prepare what it returns
    call, action = calls[0]
    return Witness(
        "side effect",
        WRONG_ACTION,
        f"calls `{callee(call)}`, which `{profile.method.words[0]}` does not lead one to expect",
        {
            "consequential calls": len(calls),
            "deletes": action in ("delete", "drop", "destroy"),
        },
        head(call),
        "this changes state",
        better_name=camel_case([action, *profile.method.words[1:]]),
    )


def _wrong_shape(profile: Profile, verb: Verb, shape: str, is_question: bool) -> Witness | None:
    """`isValid` changes its object and returns nothing, or `countRows` returns a list."""
    method, signs = profile.method, Signs()
    if shape == "void":
        effects = profile.effects
        if not is_question or method.words[0] in ("should", "can") or effects.throws:
            return None
        if not {"for", "while", "if"}.isdisjoint(profile.tokens) or "from" in method.words:
            return None  # it collects or initialises
        mutations = [call for call in effects.commands if _verb_of(call) in _MUTATING]
        if not mutations + effects.writes or len(mutations) < len(effects.commands):
            return None
        changed = {receiver_root(node) for node in mutations}
        changed |= {text(write).partition(".")[0] for write in effects.writes}
        if not changed.isdisjoint(profile.parameters) or len(profile.parameters) > 1:
            return None  # it hands back its result in an argument
        stores = " = #0 ;" in profile.essence
        is_flag = method.parameter_types in (("boolean",), ("Boolean",))
        if is_flag and not (stores and method.words[0] == "get"):
            return None  # the builders' habit of `isEnabled(true)`
        new_verb = _verb_of(mutations[0]) if mutations and not stores else "set" if stores else ""
        if method.words[0] == "get" and new_verb not in ("set", "remove", "clear", "delete"):
            return None  # it fetches something, to keep or to show
        if method.words[0] == "get" and new_verb == "set" and not profile.accessed:
            return None
        signs["stores a parameter"] = stores
        signs["changes only fields"] = all(profile.field(receiver_root(c)) for c in mutations)
        signs["removes"] = new_verb in ("remove", "clear", "delete")
    else:
        expects = max(("boolean", "number"), key=lambda usual: verb.shapes[usual])
        if verb.shapes[expects] < _MOSTLY or verb.shapes[shape] > 2 * _NEVER_VOID:
            return None
        if method.return_type.endswith("]") or method.return_type == "Map":
            return None  # one answer for each of several things
        if len(method.scope.overloads[method.name]) > 1:
            return None  # the same question, asked of several things at once
        if shape != "collection" or method.words[0] not in ("is", "count", "size"):
            return None
        new_verb = "get"
    better_name = camel_case([new_verb, *method.words[1:]]) if new_verb else ""
    returned = method.node.child_by_field_name("type")
    what = _SHAPE_IN_WORDS.get(shape, f"`{method.return_type}`")
    return Witness(
        "shape",
        WRONG_ACTION,
        f"returns {what}, but `{method.words[0]}` promises {_promise(verb)}",
        signs,
        returned,
        f"returns {what}",
        better_name=better_name,
    )


def _promise(verb: Verb) -> str:
    usual = max(verb.shapes, key=lambda shape: verb.shapes[shape])
    return _SHAPE_IN_WORDS.get(usual, "a result") if verb.shapes[usual] > _MOSTLY else "a result"


def _idle(profile: Profile, shape: str, lexicon: Lexicon) -> Witness | None:
    """`sendEmail` only works out a value."""
    if shape in ("void", "self", "boolean"):  # a boolean may answer "should it be sent?"
        return None
    words = profile.method.words
    if len(words) == 1 or (words[0] in _TRANSFORMING and (profile.parameters or shape == "text")):
        return None
    if "new" in profile.tokens or not profile.body_stems.isdisjoint(_MAKING):
        return None  # it builds a request, or a copy to keep
    effects = profile.effects
    if effects.writes or effects.commands or effects.throws or not effects.returned:
        return None
    if "->" in profile.tokens:
        return None  # an action that is handed back to run later
    if any(profile.field(token) and not token.isupper() for token in profile.mentions):
        arities = [len(parts(call.child_by_field_name("arguments"))) for call in effects.calls]
        if arities and (shape == "object" or max(arities) > 1):
            return None  # a collaborator may well have done the job
    elif not profile.is_stranger or set(profile.parameters).isdisjoint(profile.tokens):
        return None  # a stub, or a helper that prepares the command's subject
    subject = profile.name_stems - stems_of(words[0])
    if words[0] in _ALSO_NOUNS or not subject.isdisjoint(stems_in(map(callee, effects.calls))):
        return None  # `writePosition` is a noun, and `removeFirst` may call `pollFirst`
    if any(
        "And" in callee(call) or lexicon.commands(callee(call)) > _PURE_CALL
        for call in effects.calls
    ):
        return None
    result = effects.returned[-1]
    return Witness(
        "idle",
        WRONG_ACTION,
        f"only works out a value; it does not {profile.method.words[0]} anything",
        {
            "no word is used": profile.is_stranger,
            "returns a literal text": '"' in text(result)[:1],
            "returns a field": bool(profile.field(text(head(result)))),
        },
        result,
        "only a value is returned",
    )
