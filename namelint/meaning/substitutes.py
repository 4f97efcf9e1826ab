"""Finds the identifiers that stand where the name's words should: the *targets*.

A target is in doubt when a like sibling uses it and has the name for it, when its word excludes
the name's, or when it has a *namesake*: the member beside it that the name asks for.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from namelint.java.tokens import positions
from namelint.java.words import NamesByStem, differing_words, first_word, split_words
from namelint.meaning import lexicon, words
from namelint.meaning.body import IN_CATCH, IN_THROW
from namelint.meaning.profile import MAX_PEERS, Profile
from namelint.meaning.stems import FILLER, Stems, stems_of
from namelint.project.summary import Member, Type

_MAX_WORDS = 12
_MAX_TARGETS = 40
_MAX_NAMES = 32  # that are tried for one word
_TINY, _SHORT, _MEDIUM = 14, 50, 100  # tokens; the longer the body, the stronger the reason
_MAX_SUBSTITUTES = 3
# By a body's tokens, the screen's log odds from which its file is searched, and then other files.
# Below that, real faults are nearly all in copies, which are always compared with their original.
_LEAST_SUSPICION = {_TINY: (-math.inf, -1.4), 30: (-1.6, -0.7), _SHORT: (0, 0), _MEDIUM: (1.5, 0)}
_NONE: Stems = frozenset()


class Sibling(NamedTuple):
    profile: Profile
    likeness: float  # of the two bodies, from 0 to 1
    is_twin: bool


class Substitute(NamedTuple):
    target: str
    wanted: str  # the name's word; empty if the target has them all
    found: str  # the target's word in its place; empty if it only lacks one
    missing: Stems  # the name's words that the target should have had
    namesake: str = ""
    sibling: Sibling | None = None  # the method that this one looks like a copy of
    is_far: bool = False  # only another file shows the namesake


class Lookup(NamedTuple):
    """What the project knows of a target."""

    owner: Type | None  # the type that it is a member of
    namesake: Member | None = None


def substitutes_in(profile: Profile) -> list[Substitute]:
    """The few likeliest, best first."""
    name, size, original = profile.name_stems, len(profile.tokens), profile.original
    in_file, elsewhere = next(
        (odds for most, odds in _LEAST_SUSPICION.items() if size <= most), (math.inf, math.inf)
    )
    is_searched = profile.suspicion >= in_file
    if not 0 < len(name) <= _MAX_WORDS or not (is_searched or original or profile.strays_to_super):
        return []
    left_over = original.name_stems - name if original else _NONE
    targets = [
        token
        for token in dict.fromkeys(profile.tokens)
        if token in profile.mentions and 0 < len(stems := stems_of(token)) <= _MAX_WORDS
        if stems != name and not token[0].isdigit()
        if is_searched or not stems.isdisjoint(left_over) or _is_of_super(profile, token)
    ][:_MAX_TARGETS]
    excluded = _NONE.union(*map(lexicon.alternatives, name)) - name if size <= _MEDIUM else _NONE
    wanted = profile.missing - words.stems("generic") if size > _TINY else profile.missing
    is_lacking = size <= _SHORT and bool(wanted)
    found = []
    for target in targets:
        sibling = _copied_from(profile, target)
        is_marked = not stems_of(target).isdisjoint(excluded) or _is_of_super(profile, target)
        if sibling or is_marked or is_lacking or target == profile.accessed:
            found.append(_substitute(profile, target, sibling, is_marked))
    if is_lacking and profile.suspicion >= elsewhere and not any(s and s.namesake for s in found):
        for target in _salient(profile, targets):
            if member := look_up(profile, target, profile.missing).namesake:
                found = [s for s in found if s and s.target != target]
                sibling = _copied_from(profile, target)
                found.append(_substitute(profile, target, sibling, False, member.name))
    return sorted(filter(None, found), key=lambda s: _rank(profile, s))[:_MAX_SUBSTITUTES]


def _salient(profile: Profile, targets: list[str]) -> list[str]:
    """The members that best stand for the body: like the name, particular to it, and late."""
    body = profile.body
    called = {call.name: call for call in body.calls if not call.context & (IN_THROW | IN_CATCH)}
    ranked = []
    for at, target in enumerate(targets):
        is_variable = target not in called and style_of(target) in ("constant", "other")
        is_inherited = not profile.field(target) and bool(profile.method.scope.supertypes)
        is_member = target in body.receivers or is_inherited or target.isupper()
        is_known = target in body.locals or not target.isidentifier()
        if (target in called or is_variable) and is_member and not is_known:
            is_common = (
                target in called and len(stems_of(target)) == 1 and lexicon.commanded(target) >= 0
            )
            is_rival = any(_rivalry(w, o) for w in profile.missing for o in stems_of(target))
            if is_rival or not is_common:
                ranked.append((is_rival + profile.fit(target) + target.isupper() / 2, at, target))
    return [target for *_, target in sorted(ranked, reverse=True)[:_MAX_SUBSTITUTES]]


def _substitute(
    profile: Profile, target: str, sibling: Sibling | None, is_marked: bool, namesake: str = ""
) -> Substitute | None:
    name, stems, size = profile.name_stems, stems_of(target), len(profile.tokens)
    other = sibling.profile.name_stems if sibling else _NONE
    if sibling:
        asked = name - other - stems
    else:
        asked = name - stems if target == profile.accessed or is_marked else profile.missing
    is_far = bool(namesake)
    namesake = namesake or _namesake_in_file(profile, target, asked)
    if namesake:
        missing, extra = stems_of(namesake) - stems, stems - stems_of(namesake)
    elif sibling:
        missing, extra = asked, stems & other - name
    elif is_marked:
        is_near = len(stems - name) == 1 < len(stems) or _is_of_super(profile, target)
        missing, extra = name - stems if is_near else profile.missing, stems - name
    else:
        return None
    pairs = [(word, other) for word in missing or [""] for other in extra or [""]]
    wanted, found = max(pairs, key=lambda pair: (_rivalry(*pair), pair))
    is_plain = words.are_opposite(wanted, found) or words.are_peers(wanted, found)
    if not sibling and not _is_of_super(profile, target):
        is_verb = bool(wanted) and wanted not in profile.subject  # effects mostly speak for verbs
        is_verb = is_verb and not (is_far and len(profile.method.words) == 1)
        is_rival = found in lexicon.alternatives(wanted)
        if (is_verb and not (namesake and is_rival)) or not (namesake or is_rival):
            return None
        if not namesake and size > (_MEDIUM if is_plain and wanted in profile.missing else _TINY):
            return None
        if not (is_rival or is_far or _is_a_likely_slip(profile, target, namesake)):
            return None
        if size > _TINY and target in profile.body.locals:
            return None
    if _is_typo(wanted, found):
        return None
    missing = missing if namesake or sibling else frozenset([wanted])
    return Substitute(target, wanted, found, missing, namesake, sibling, is_far)


def _is_a_likely_slip(profile: Profile, target: str, namesake: str) -> bool:
    """Two names that are alike, two variables of one type, or the delegate's other method."""
    if style_of(target) == "type":
        return False
    used, declared = profile.field(target), profile.field(namesake)
    is_alike = not stems_of(target).isdisjoint(stems_of(namesake)) or target.isupper()
    is_sole = target == profile.accessed or profile.essence.endswith(
        f" {target} ( {profile.forwarded} ) ;".replace("  ", " ")
    )
    return is_alike or bool(used and declared and used.type == declared.type) or is_sole


def _is_of_super(profile: Profile, target: str) -> bool:
    """Whether the method hands its own arguments to `super` just as a sibling override would."""
    if target not in profile.method.scope.overloads:
        return False
    call = f" super . {target} ( {profile.forwarded} )".replace("  ", " ")
    return "super" in profile.mentions and call in profile.essence


def _rank(profile: Profile, substitute: Substitute) -> tuple[float, str]:
    target, wanted, found, _, namesake, sibling, *_ = substitute
    strength = 2 * (sibling.likeness if sibling else 0) + 2 * bool(namesake)
    strength += min(len(stems_of(target) & profile.name_stems), 2)
    strength += math.log1p(_rivalry(wanted, found)) / 2 + (wanted in profile.missing) + bool(found)
    return -strength, target


def _rivalry(word: str, other: str) -> int:
    is_known = 100 * words.are_opposite(word, other) + 30 * words.are_peers(word, other)
    return lexicon.rivals(word).get(other, 0) + is_known


def _is_typo(one: str, other: str) -> bool:
    ours, theirs = differing_words(tuple(one), tuple(other))
    return min(len(one), len(other)) >= 6 and max(len(ours), len(theirs)) <= 1


def _copied_from(profile: Profile, target: str) -> Sibling | None:
    """A like sibling that uses the target, which fits its name better than this one."""
    name, stems, size = profile.name_stems, stems_of(target), len(profile.tokens)
    by_word, best = profile.family.by_word, None
    others = [s for word in sorted(stems - name) for s in by_word.get(word, ())[:_MAX_NAMES]]
    others += profile.family.by_name.get(stems, ())[:MAX_PEERS]
    others += [s for s in [profile.original] if s and not stems.isdisjoint(s.name_stems - name)]
    for sibling in others:
        other = sibling.name_stems
        if not 0.6 < len(sibling.tokens) / size < 1.67 or target not in sibling.tokens:
            continue
        if other == name or len(sibling.parameters) != len(profile.parameters):
            continue
        wanted = name - other - stems
        is_twin = sibling.essence == profile.essence
        if not is_twin and not (wanted and other - name <= stems and _are_kin(profile, sibling)):
            continue
        ours, theirs = (method.body_stems - (name ^ other) for method in (profile, sibling))
        likeness = len(ours & theirs) / len(ours | theirs) if ours or theirs else 1
        if is_twin or likeness >= 0.5:
            distance = abs(sibling.method.index - profile.method.index)
            key = is_twin, likeness + sibling.fit(target), -distance
            if best is None or key > best[0]:
                best = key, Sibling(sibling, likeness, is_twin)
    return best and best[1]


def _are_kin(profile: Profile, sibling: Profile) -> bool:
    ours, theirs = profile.method.words, sibling.method.words
    return ours[0] == theirs[0] or ours[-1] == theirs[-1] or len(ours + theirs) == 2


def _position(profile: Profile, target: str) -> tuple[bool, bool]:
    """Whether the target is called, and whether it belongs to the method's own object."""
    tokens = profile.tokens
    at = tokens.index(target)
    if target in profile.parameters:
        at = next((i for i in positions(tokens, target) if tokens[i - 1] == "."), at)
    is_called = tokens[at + 1 : at + 2] == ["("] or tokens[at - 1] == "::"
    return is_called, tokens[at - 1] not in (".", "::") or tokens[at - 2] == "this"


def _could_replace(profile: Profile, name: str, target: str, is_called: bool, is_own: bool) -> bool:
    method, style = profile.method, style_of(target, is_called)
    is_own = is_own or f":: {target}" in profile.essence
    if is_called and is_own and name == method.name and len(method.scope.overloads[name]) == 1:
        return False  # it would call itself
    is_named_so = is_called and profile.fit(name) == 1 and "set" not in (style, first_word(name))
    return is_named_so or style_of(name, is_called) == style


def _namesake_in_file(profile: Profile, target: str, asked: Stems) -> str:
    names = _replacements(profile, target, asked, [profile.outline.by_stem]) if asked else []
    if not (names := [name for name in names if _is_whole(profile, target, name)]):
        return ""
    is_called, is_own = _position(profile, target)
    for name in names:
        scopes = profile.family.scopes
        is_declared = any(name in (s.overloads if is_called else s.fields) for s in scopes)
        is_near = not stems_of(name).isdisjoint(stems_of(target)) or len(profile.tokens) <= _TINY
        is_used = name in profile.outline.used and (is_called or name not in scopes[0].overloads)
        is_beside = is_own and is_declared and (is_called or bool(profile.field(target)) or is_near)
        if (is_beside or (is_near and is_used)) and _could_replace(
            profile, name, target, is_called, is_own
        ):
            return name
    return ""


def look_up(profile: Profile, target: str, asked: Stems) -> Lookup:
    """This may read other files, so it is kept for the few methods that are in doubt."""
    view = profile.outline.view
    is_called, is_own = _position(profile, target)
    if style_of(target) in ("type", "string"):
        return Lookup(None)
    if is_own:
        is_inherited = not profile.field(target) and target not in profile.method.scope.overloads
        found = [view.variable(target, profile.method.scope)] if not is_called else []
        member = next(iter(found or view.methods(target, profile.method.scope)), None)
        is_reached = member is not None and (not is_inherited or "static" in member.modifiers)
        owner: Type | None
        owner = member.owner if member and is_reached else view.type_of_scope(profile.method.scope)
    else:
        receiver = profile.body.receivers.get(target)
        owner = view.type_of(receiver) if receiver else None
    if owner is None:
        return Lookup(None)
    members = view.members(owner)
    indexes = [each.names_by_stem for each in (owner, *view.supertypes(owner))]
    for name in _replacements(profile, target, asked, indexes):
        types = {member.type for member in members.named(target)}
        counts = [
            len(call.arguments)
            for call in profile.body.calls
            if call.name == target and call.node.type == "method_invocation"
        ] or [len(each.parameters) for each in members.methods(target)]
        for member in members.named(name):
            is_alike = (member.kind == "method") == is_called
            is_alike &= "abstract" not in member.modifiers or not _is_of_super(profile, target)
            is_alike &= member.type in types or _is_whole(profile, target, name)
            is_alike &= not is_called or any(member.takes(count) for count in counts)
            if is_alike and _could_replace(profile, name, target, is_called, is_own):
                return Lookup(owner, member)
    return Lookup(owner if target in members else None)


def _replacements(
    profile: Profile, target: str, asked: Stems, indexes: Sequence[NamesByStem]
) -> list[str]:
    """Names like the target, but with words that the name asks for; the best first."""
    stems, name = stems_of(target), profile.name_stems
    expected, kept, generic, ranked = stems | name, stems & name, words.stems("generic"), []
    for other in {n for index in indexes for word in asked for n in index[word][:_MAX_NAMES]}:
        theirs = stems_of(other)
        if not (kept <= theirs and theirs - expected <= generic) or theirs.isdisjoint(asked):
            continue
        if theirs >= stems and len(profile.tokens) > _TINY and not theirs >= profile.subject:
            continue
        changed = len(set(split_words(other)) ^ set(split_words(target)))
        ranked.append((len(theirs - expected), -len(theirs & name), changed, other))
    return [other for *_, other in sorted(ranked)]


def _is_whole(profile: Profile, target: str, name: str) -> bool:
    """Whether the name is like the target, or else has all that the body lacks."""
    lacking = (profile.missing & profile.subject or profile.missing) - words.stems("generic")
    return lacking <= stems_of(name) or not stems_of(name).isdisjoint(stems_of(target))


def style_of(token: str, is_called: bool = False) -> str:
    """Only a constant can stand in for a constant, and only a getter for a getter."""
    if token[0] == '"':
        return "string"
    if token[0].isupper():
        return "constant" if token.isupper() else "type"
    first = first_word(token)
    return first if is_called and first in FILLER else "other"
