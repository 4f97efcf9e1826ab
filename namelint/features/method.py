"""What the ranker is told about every candidate's method."""

from itertools import islice

from namelint.features import Features
from namelint.java.words import split_words, stem
from namelint.meaning import lexicon, words
from namelint.meaning.body import IN_THROW, SHAPES, shape_of
from namelint.meaning.effects import UNKNOWN
from namelint.meaning.profile import Profile
from namelint.meaning.stems import are_opposite, stems_in, stems_of

_MAX_CALLS = 12
_NEGATING = frozenset({"!", "-", "~", "!="})
_COMPUTING = frozenset({"+", "-", "*", "/", "%", "<", ">", "<=", ">=", "&&", "||", "?"})


def of_method(profile: Profile) -> Features:
    method, tokens, mentions = profile.method, profile.tokens, profile.mentions
    keywords, annotations = method.modifiers
    name, first, shape = profile.name_stems, method.words[0], shape_of(method)
    usage, effects = lexicon.usage(first), profile.effects
    subject = profile.subject - words.stems("generic")
    absent = profile.missing & subject
    type_stems = stems_of(method.scope.name)
    around = profile.signature_stems | profile.parameter_stems | profile.string_stems | type_stems
    unexplained = [
        word
        for word in absent - around
        if words.synonyms(word).isdisjoint(profile.body_stems | around)
    ]
    calls = [effect for effect in effects if effect.is_call]
    verb, missing, family = words.verb(profile.verb), profile.missing, profile.family
    fields = [*filter(None, map(profile.field, mentions))]
    callees = [call.name for call in profile.body.calls[:_MAX_CALLS] if call.receiver is None]
    called = [p for callee in callees for p in family.by_name.get(stems_of(callee), ())[:2]]
    prose = profile.javadoc | profile.remarks
    twins = [other for other in profile.lookalikes if other.essence == profile.essence]
    opposites = [other for other in profile.lookalikes if are_opposite(name, other.name_stems)]
    return {
        "screen": profile.suspicion,
        "has a twin": bool(twins),
        "opposite is a twin": any(other in twins for other in opposites),
        "opposite is alike": any(other not in twins for other in opposites),
        "verb takes away": verb is not None and verb.effects[0] in words.spelt("taking away"),
        "tokens": len(tokens),
        "statements": tokens.count(";"),
        "words": len(method.words),
        "parameters": len(profile.parameters),
        "shape": SHAPES.index(shape),
        "takes a flag": "boolean" in method.parameter_types,
        "is an accessor": first in ("get", "set", "is", "has", "with"),
        "is a bare accessor": bool(profile.accessed),
        "is a handler": not words.spelt("handler").isdisjoint((first, method.words[-1])),
        "has a verb": bool(profile.verb),
        "verb has this shape": usage.shapes[shape] if usage else -1,
        "verb is pure": usage.pure if usage else -1,
        "verb leads": usage.leads if usage else -1,
        "verb is missing": stem(first) in profile.missing,
        "verb is usually echoed": lexicon.echoed(stem(first)),
        "name has a second verb": any(lexicon.leads(word) > 0.6 for word in method.words[1:]),
        "name joins two things": not {"and", "or", "if"}.isdisjoint(method.words),
        "share of the name missing": len(profile.missing) / (len(name) or 1),
        "missing subjects": len(absent),
        "echoed subjects": len(subject - absent),
        "unexplained subjects": len(unexplained),
        "unexplained is usually echoed": max(map(lexicon.echoed, unexplained), default=0),
        "unexplained is in a sibling": any(len(profile.family.by_word[w]) > 1 for w in unexplained),
        "fields' types have the missing": not missing.isdisjoint(stems_in(f.type for f in fields)),
        "called siblings have the missing": any(
            not missing.isdisjoint(p.body_stems) for p in called
        ),
        "missing has a synonym here": any(words.synonyms(w) & profile.body_stems for w in missing),
        "missing has an alias here": max(
            (lexicon.aliases(w).get(o, 0) for w in missing for o in profile.body_stems), default=0
        ),
        "missing has an opposite here": any(
            words.opposites(w) & profile.body_stems for w in missing
        ),
        "remarks have the missing": not missing.isdisjoint(profile.remarks),
        "comments tie name to body": not missing.isdisjoint(prose)
        and len(prose & profile.body_stems - name - words.stems("generic")),
        "is annotated": len(annotations.keys() - {"Override"}),
        "signature has the name": not name.isdisjoint(profile.signature_stems),
        "parameters have the name": not name.isdisjoint(profile.parameter_stems),
        "strings have the missing": not profile.missing.isdisjoint(profile.string_stems),
        "type has the missing": not profile.missing.isdisjoint(type_stems),
        "type inverts": not (words.stems("inverting") | {"not"}).isdisjoint(type_stems),
        "name inverts": not words.stems("inverting").isdisjoint(name),
        "is a field's name": bool(profile.field(method.name)),
        "name starts with a capital": method.name[0].isupper() or "_" in method.name,
        "verb may be a noun": bool(usage and usage.leads < 0.5),
        "unused parameters": sum(p not in tokens for p in profile.parameters),
        "uses its fields": len(fields),
        "name is in a field": any(
            not absent.isdisjoint(stems_of(field)) for field in islice(method.scope.fields, 64)
        ),
        "body inverts": not words.stems("inverting").isdisjoint(profile.body_stems),
        "negates": not _NEGATING.isdisjoint(tokens),
        "computes": not _COMPUTING.isdisjoint(tokens),
        "has a flag or number": any(
            t in ("true", "false", "null") or t.isdigit() for t in mentions
        ),
        "creates": len(profile.body.creations),
        "throws": "throw" in mentions,
        "branches": len(profile.body.branches),
        "calls": len(calls),
        "calls of unknown verbs": sum(effect.kind == UNKNOWN for effect in calls),
        "rare calls": sum(lexicon.commanded(call.name) < 0 for call in profile.body.calls),
        "calls of siblings": sum(call.receiver is None for call in profile.body.calls),
        "changes": sum(effect.changes_state for effect in effects),
        "calls its namesake": method.name in mentions,
        "calls super": "super" in mentions,
        "says Override": "Override" in annotations or method.scope.is_anonymous,
        "is deprecated": "Deprecated" in annotations or "deprecat" in profile.javadoc,
        "is static": "static" in keywords,
        "is private": "private" in keywords,
        "is protected or default": not keywords.isdisjoint(("protected", "default")),
        "is overloaded": len(method.scope.overloads[method.name]) > 1,
        "comment excuses": not words.stems("excuse").isdisjoint(profile.remarks | profile.javadoc),
    }


def of_comments(profile: Profile, swap: tuple[str, str] | None, target: str) -> Features:
    """A comment that names both words knows of the difference."""
    wanted, found = map(stem, swap or ("", ""))
    prose = profile.javadoc | profile.remarks
    named = split_words(target)
    return {
        "remarks have the subject": wanted in profile.remarks,
        "remarks have the target": found in profile.remarks,
        "comments have both words": wanted in prose and found in prose,
        "comments name the target": bool(named) and {*map(stem, named)} - {wanted} <= prose,
    }


def of_calls(profile: Profile) -> Features:
    """What the JDK's methods do is plain from their names. Any other call may do the job."""
    view, calls = profile.outline.view, profile.body.calls[:_MAX_CALLS]
    members = [view.member_of(call.node) for call in calls if not call.context & IN_THROW]
    types = [profile.method.return_type, *profile.method.parameter_types]
    types = [name for name in types if name[:1].isupper() and len(name) > 1]
    resolved = [view.resolve(name.rstrip("[]"), profile.method.scope) for name in types]
    return {
        "project: unknown calls": members.count(None),
        "project: calls of its own": sum(
            bool(m and m.owner.path and not (m.accesses or m.is_implied)) for m in members
        ),
        "project: calls of the JDK": sum(bool(m and not m.owner.path) for m in members),
        "project: unknown types": resolved.count(None),
        "project: type has unknown ancestors": not view.is_fully_known(
            view.type_of_scope(profile.method.scope)
        ),
    }
