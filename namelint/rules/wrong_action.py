"""wrong-action: the verb promises other behaviour."""

from collections.abc import Iterator

from tree_sitter import Node

from namelint.features.effects import features_of
from namelint.java.syntax import excerpt, text
from namelint.java.words import camel_case, replace_word, stem
from namelint.meaning import lexicon, words
from namelint.meaning.body import IN_CATCH, shape_of
from namelint.meaning.effects import Effect
from namelint.meaning.profile import Profile
from namelint.meaning.promise import promise_of
from namelint.rules.candidate import Candidate

RULE = "wrong-action"
_SHAPE_IN_WORDS = {"void": "nothing", "boolean": "a boolean", "number": "a number"}
# A body can keep these promises in too many ways to list.
_LOOSE = frozenset({"get", "ask", "search", "compute", "validate", "aggregate"})
_LOSING = frozenset({"remove", "delete", "clear", "save", "deleteById", "deleteAll", "persist"})


def for_any(profile: Profile) -> Iterator[Candidate]:
    verb = words.verb(profile.verb)
    if verb and verb.mood == "query" and not _LOSING.isdisjoint(profile.tokens):
        yield from _side_effect(profile)


def for_suspect(profile: Profile) -> Iterator[Candidate]:
    yield from _wrong_shape(profile)
    promise = promise_of(profile) if profile.verb else None
    if not promise or promise.word != profile.verb or profile.verb in words.spelt("filler"):
        return
    if promise.verb.mood == "query" or promise.verb.effects[0] == "validate":
        if promise.verb.mood != "query" or _LOSING.isdisjoint(profile.tokens):
            yield from _side_effect(profile)
        if promise.verb.effects[0] in _LOOSE or any(e.changes_state for e in profile.effects):
            return
    is_made = "create" in promise.verb.effects and profile.body.creations
    if promise.kept or promise.reversed or is_made:
        return
    method, word = profile.method, promise.word
    done = promise.other or [e for e in promise.honest if e.is_call and e.changes_state]
    if done:
        node, deed = _described(done[0])
        yield Candidate(
            method, RULE, "other effect", f"{deed}, and nothing in it does what `{word}` promises",
            features_of(profile, promise, done[0]), node, f"this does not {word}",
            better_name=_with_verb(profile, done[0].verb), swap=(word, done[0].verb),
            blames_body=done[0].changes_state,
        )  # fmt: skip
    elif promise.verb.mood != "query" and not any(
        effect.changes_state or (effect.is_call and effect in promise.honest)
        for effect in profile.effects
    ):
        returns = profile.body.returns
        what = "works out a value" if returns else "makes checks"
        if returns or "throw" in profile.tokens:
            yield Candidate(
                method, RULE, "idle", f"only {what}; it does not {word} anything",
                features_of(profile, promise, None),
                returns[-1].value if returns else None, "only a value is returned",
            )  # fmt: skip


def _described(effect: Effect) -> tuple[Node, str]:
    node = effect.node
    if effect.is_call:
        name = node.child_by_field_name("name") or node.named_children[-1]
        return name, f"calls `{text(name)}`"
    return node, f"does `{excerpt(node)}`"


def _with_verb(profile: Profile, verb: str) -> str:
    at = profile.method.words.index(profile.verb)
    return replace_word(profile.method.name, at, verb) if verb else ""


def _side_effect(profile: Profile) -> Iterator[Candidate]:
    """A question that changes something."""
    promise = promise_of(profile)
    changes = [
        effect
        for effect in profile.effects
        if effect.changes_state and effect.kind in words.spelt("consequential") | {"set"}
        if stem(effect.verb) not in profile.name_stems and not effect.context & IN_CATCH
        if effect.root not in profile.parameters and effect.root not in profile.body.locals
        if effect.kind != "set" or shape_of(profile.method) == "void"
    ]
    if promise and changes:
        effect = min(changes, key=lambda effect: effect.kind == "set")
        node, deed = _described(effect)
        yield Candidate(
            profile.method, RULE, "side effect",
            f"{deed}, which `{profile.verb}` does not lead one to expect",
            features_of(profile, promise, effect), node, "this changes state",
            better_name=_with_verb(profile, effect.verb or effect.kind),
            swap=(profile.verb, effect.verb), blames_body=effect.kind != "set",
        )  # fmt: skip


def _wrong_shape(profile: Profile) -> Iterator[Candidate]:
    """`isValid` returns nothing, or `countRows` returns a list."""
    method, word = profile.method, profile.method.words[0]
    usage, verb, shape = lexicon.usage(word), words.verb(word), shape_of(profile.method)
    if word == "set" and profile.accessed and not profile.parameters and shape != "self":
        yield Candidate(
            method, RULE, "shape", f"only returns `{profile.accessed}`; it sets nothing",
            {"is a getter": 1}, profile.body.returns[0].value, "nothing is set",
            better_name=camel_case(["is" if shape == "boolean" else "get", *method.words[1:]]),
        )  # fmt: skip
    if not (usage and verb) or verb.mood != "query":
        return
    usual = (
        "boolean" if verb.effects[0] == "ask" else "number" if verb.effects[0] == "count" else ""
    )
    if shape == "self" or (shape != "void" and (not usual or shape == usual)):
        return
    if promise := promise_of(profile):
        changes = [effect for effect in profile.effects if effect.changes_state]
        what = _SHAPE_IN_WORDS.get(shape, f"`{method.return_type}`")
        new_verb = (changes[0].verb or changes[0].kind) if changes else "get"
        yield Candidate(
            method, RULE, "shape",
            f"returns {what}, but `{word}` promises {_SHAPE_IN_WORDS.get(usual, 'a result')}",
            features_of(profile, promise, changes[0] if changes else None)
            | {"returns what it finds": "null" in profile.tokens and "for" in profile.tokens},
            method.node.child_by_field_name("type"), f"returns {what}",
            better_name=camel_case([new_verb, *method.words[1:]]) if words.verb(new_verb) else "",
        )  # fmt: skip
