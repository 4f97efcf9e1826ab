"""What the ranker is told about a verb and the effects of its body."""

from namelint.features import Features
from namelint.java.syntax import parts, text
from namelint.java.words import split_words, stem
from namelint.meaning import lexicon, words
from namelint.meaning.body import (
    IN_BRANCH,
    IN_LAMBDA,
    IN_LOOP,
    arguments_of,
    code_of,
    name_of,
    shape_of,
)
from namelint.meaning.effects import Effect
from namelint.meaning.profile import Profile
from namelint.meaning.promise import Promise
from namelint.meaning.stems import stems_in, stems_of


def features_of(profile: Profile, promise: Promise, effect: Effect | None) -> Features:
    changes = [effect for effect in profile.effects if effect.changes_state]
    features: Features = {
        "honest effects": len(promise.honest),
        "kept effects": len(promise.kept),
        "reversed effects": len(promise.reversed),
        "other effects": len(promise.other),
        "unknown effects": len(promise.unknown),
        "unknown changes": sum(effect.changes_state for effect in promise.unknown),
        "changes": len(changes),
        "kinds of change": len({effect.kind for effect in changes}),
        "verb is usually kept": lexicon.kept(promise.word),
        "verb is a step": promise.word != profile.verb,
        f"mood: {promise.verb.mood}": 1,
        f"promises: {promise.verb.effects[0]}": 1,
    }
    return features | (_of_effect(profile, promise, effect) if effect else {})


def _of_effect(profile: Profile, promise: Promise, effect: Effect) -> Features:
    word, source = stem(promise.word), split_words(code_of(effect.node)[:400])
    target = split_words(effect.target)
    callee = name_of(effect.node) if effect.is_call else ""
    other_name = profile.name_stems - {word} | {stem(effect.verb)}
    opposites = [other_name, *(profile.name_stems - {word} | {o} for o in words.opposites(word))]
    twins = [p for name in opposites for p in profile.family.by_name.get(name, ())[:4]]
    twins = [twin for twin in twins if twin is not profile]
    return {
        f"does: {effect.kind}": 1,
        "effect is a call": effect.is_call,
        "effect changes state": effect.changes_state,
        "effect is guarded": bool(effect.context & IN_BRANCH),
        "effect is repeated": bool(effect.context & IN_LOOP),
        "effect is deferred": bool(effect.context & IN_LAMBDA),
        "effect is last": all(
            effect.node.end_byte >= e.node.end_byte for e in profile.effects[-1:]
        ),
        "effect is consequential": effect.kind in words.spelt("consequential"),
        "effect takes a parameter": any(
            stems_of(p) <= stems_in(source) for p in profile.parameters
        ),
        "effect has the subject": len(profile.subject & stems_in(source)),
        "effect is a part": effect.is_sum
        and len(parts(effect.node.parent)) > 1
        and (effect.node.parent or effect.node).type == "argument_list",
        "effect negates": "-" in code_of(effect.node).partition("(")[2] or "negate" in source,
        "opposites": words.are_opposite(word, stem(effect.verb)),
        "rivals": lexicon.rivals(word).get(stem(effect.verb), 0),
        "aliases": lexicon.aliases(word).get(stem(effect.verb), 0),
        "callee has other words": len(stems_of(callee) - profile.name_stems - {stem(effect.verb)}),
        "callee is a sibling": callee in profile.method.scope.overloads and not effect.target,
        "callee is commanded": lexicon.commanded(callee),
        "target is a field": bool(profile.field(effect.target)),
        "target is a parameter": effect.root in profile.parameters,
        "target is a local": effect.root in profile.body.locals,
        "arguments": len(arguments := arguments_of(effect.node)),
        "passes its parameters on": bool(arguments)
        and [*map(text, arguments)] == profile.parameters,
        "passes a literal": any(a.type.endswith(("literal", "true", "false")) for a in arguments),
        "effect is all that it does": sum(e.changes_state for e in profile.effects) <= 1,
        "type has the verb": any(
            w.startswith(word[:5]) for w in split_words(profile.method.scope.name)
        ),
        "target has the verb": any(w.startswith(word[:5]) for w in target),
        "target has a participle": any(w.endswith(("ed", "den", "ing")) for w in target),
        "target's other words": len(stems_of(effect.target) - profile.name_stems),
        "opposite is a sibling": bool(twins),
        "opposite has the same effect": any(
            (other.kind, other.target) == (effect.kind, effect.target)
            for twin in twins
            for other in twin.effects
        ),
        "opposite has the promised effect": any(
            other.kind in promise.verb.effects and other.target == effect.target
            for twin in twins
            for other in twin.effects
        ),
        "returns nothing": shape_of(profile.method) == "void",
    }
