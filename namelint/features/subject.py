"""What the ranker is told about a target that stands where the name's word should.

Little of it counts the type's other misfits, so that one fault does not excuse the next.
"""

import re

from namelint.features import Features
from namelint.java.roles import Use
from namelint.java.words import differing_words, stem
from namelint.meaning import lexicon, words
from namelint.meaning.profile import MAX_PEERS, Profile
from namelint.meaning.stems import abbreviates, are_parallel, in_order, stems_of
from namelint.meaning.substitutes import Lookup, Sibling, Substitute, style_of

_DELEGATION = re.compile(
    r"(?: return)? (?:\S+ (?:\( \) )?\. )*(\S+) \(([^()]*)\) ;(?: return this ;)?"
)


def features_of(profile: Profile, swap: Substitute, use: Use, better_name: str) -> Features:
    return {
        **_of_words(profile, swap),
        **_of_target(profile, swap, use),
        **_of_family(profile, swap, better_name),
        **_of_place(profile, swap.target),
        **(_of_sibling(profile, swap, swap.sibling) if swap.sibling else {}),
        **(_of_namesake(profile, swap) if swap.namesake else {}),
    }


def _of_words(profile: Profile, swap: Substitute) -> Features:
    stems, name, method = stems_of(swap.target), profile.name_stems, profile.method
    wanted, found, lacking, extra = swap.wanted, swap.found, swap.missing, stems - name
    rivals, are_opposite = lexicon.rivals(wanted).get(found, 0), words.are_opposite(wanted, found)
    pairs = [(word, other) for word in lacking for other in extra]
    ours, theirs = (("^", *in_order(each), "$") for each in (method.name, swap.target))
    beside = [
        ours[ours.index(wanted) + step] == theirs[theirs.index(found) + step]
        for step in (-1, 1)
        if wanted in ours and found in theirs
    ]
    return {
        "extra words": len(extra),
        "lacking words": len(lacking),
        "target spells the subject": bool(wanted) and wanted in swap.target.lower(),
        "name spells the target": bool(found) and found in method.name.lower(),
        "shared words": len(stems & name),
        "only lacks a word": not found,
        "only adds a word": not wanted,
        "target is parallel": are_parallel(method.name, swap.target),
        "swap is in place": sum(beside),
        "subject is the last word": stem(method.words[-1]) == wanted,
        "verb is swapped": wanted not in profile.subject,
        "subject is mentioned": not lacking & profile.missing,
        "subject is generic": wanted in words.stems("generic"),
        "target's word is generic": found in words.stems("generic"),
        "rivals": rivals,
        "opposites": are_opposite,
        "peers": words.are_peers(wanted, found),
        "synonyms": any(words.are_synonyms(*pair) for pair in pairs),
        "aliases": max((lexicon.aliases(word).get(other, 0) for word, other in pairs), default=0),
        "alias share": lexicon.aliases(wanted).get(found, 0) / (rivals + 3),
        "abbreviates": not are_opposite and any(abbreviates(*pair) for pair in pairs),
        "depends on the view": wanted in words.stems("relative"),
        "subject is usually echoed": lexicon.echoed(wanted),
        "target's word is usually named": lexicon.named(found),
        "subject's rivals": len(lexicon.rivals(wanted)),
        "target's rivals": len(lexicon.rivals(found)),
        "parameter has the subject": bool(lacking) and lacking <= profile.parameter_stems,
        "parameter has the target": found in profile.parameter_stems,
        "signature has the subject": not lacking.isdisjoint(profile.signature_stems),
        "signature has the target": found in profile.signature_stems,
        "type has the subject": not lacking.isdisjoint(stems_of(method.scope.name)),
        "type has the target": found in stems_of(method.scope.name),
    }


def _of_target(profile: Profile, swap: Substitute, use: Use) -> Features:
    target, essence, method = swap.target, profile.essence, profile.method
    declared, call = profile.field(target), _DELEGATION.fullmatch(essence)
    others = [token for token in profile.mentions if stems_of(token) and token != target]
    return {
        "role": use.role,
        "target is the outcome": use.is_outcome,
        "target is negated": use.is_negated,
        "only the name is negated": not use.is_negated and swap.wanted in words.stems("negation"),
        "target is used on failure": use.is_on_failure,
        "target's uses": profile.tokens.count(target),
        "echoes of the subject": sum(swap.wanted in stems_of(token) for token in others),
        "target is a field": bool(declared),
        "target is a constant": target.isupper(),
        "target is a type": style_of(target) == "type",
        "target is a string": style_of(target) == "string",
        "target is a sibling": use.is_callee and target in method.scope.overloads,
        "target is selected": f". {target} " in essence or f": {target} " in essence,
        "target is super's": f" super . {target} " in essence,
        "target is one argument of several": f", {target} " in essence or f" {target} ," in essence,
        "target has the method's type": bool(declared and _trades_in(profile, declared.type)),
        "target's users": profile.outline.users[target],
        "is a bare delegate": bool(
            call and (call[1], call[2].strip()) == (target, profile.forwarded)
        ),
        "passes its parameters on": f" {target} ( {profile.forwarded} )" in essence,
        "other names": len(others),
        "best other fit": max(map(profile.fit, others), default=0),
        "echoes of the target": sum(swap.found in stems_of(token) for token in others),
        "parameter stands beside the target": any(
            f"#{at} , {target} " in essence or f" {target} , #{at}" in essence
            for at in range(min(len(profile.parameters), 3))
        ),
        "target serves both": "Or" in target and "or" not in method.words,
    }


def _trades_in(profile: Profile, type_name: str) -> bool:
    return type_name in (profile.method.return_type, *profile.method.parameter_types)


def _accessors_beside(profile: Profile) -> list[Profile]:
    """The setter of a getter, or the getter of a setter."""
    return [p for p in profile.family.by_name[profile.name_stems][:MAX_PEERS] if p is not profile]


def _of_family(profile: Profile, swap: Substitute, better_name: str) -> Features:
    family, beside = profile.family, _accessors_beside(profile)
    owners = family.by_name.get(stems_of(better_name), [])[:MAX_PEERS]
    named_alike = profile.nearest(family.by_word.get(swap.wanted, []))
    swapping = [p for p in named_alike if swap.wanted in p.missing and swap.found in p.body_stems]
    return {
        "accessor uses the subject": any(swap.wanted not in other.missing for other in beside),
        "accessor uses the target": any(other in swapping for other in beside),
        "others make this swap": len({p.name_stems for p in swapping} - {profile.name_stems}),
        "others copy like this": sum(
            bool(p.original and swap.found in p.original.name_stems) for p in swapping
        ),
        "others echo the subject": any(swap.wanted not in p.missing for p in named_alike),
        "better name is taken": better_name in profile.method.scope.overloads,
        "target has an owner": any(swap.target in owner.mentions for owner in owners),
        "crossed": any(
            owner.skeleton == profile.skeleton and profile.method.name not in owner.mentions
            for owner in owners
            if swap.wanted in owner.body_stems and swap.found in owner.missing
        ),
    }


def _of_place(profile: Profile, target: str) -> Features:
    """Where like siblings each have their own name in the target's place, this one should too."""
    at, name = profile.tokens.index(target), profile.name_stems
    like = {p.name_stems: p.tokens[at] for p in profile.lookalikes}
    own = {theirs: token for theirs, token in like.items() if token != target}
    echoing = [t for theirs, t in own.items() if not stems_of(t).isdisjoint(theirs - name)]
    exact = [t for theirs, t in own.items() if stems_of(t) >= theirs - name != set()]
    return {
        "like siblings": len(like),
        "like siblings with the target": len(like) - len(own),
        "like siblings that echo here": len(echoing),
        "like siblings that fit here": len(exact),
        "share that fits here": len(exact) / (len(own) + 1),
    }


def _of_sibling(profile: Profile, swap: Substitute, like: Sibling) -> Features:
    sibling, target = like.profile, swap.target
    method, other = profile.method, sibling.method
    ours, theirs = differing_words(method.words, other.words)
    nearby = profile.family.members[max(0, method.index - MAX_PEERS) : method.index + MAX_PEERS]
    twins = [
        p for p in nearby if len(p.tokens) == len(profile.tokens) and p.essence == profile.essence
    ]
    gained, lost = (
        set(one.essence.split()) - set(other.essence.split())
        for one, other in ((profile, sibling), (sibling, profile))
    )
    renamed = [token for token in gained if not stems_of(token).isdisjoint(swap.missing)]
    return {
        "sibling is the original": sibling is profile.original,
        "tokens renamed in the copy": len(renamed),
        "other tokens gained": len(gained) - len(renamed),
        "tokens lost": len(lost),
        "copy differs in a value": any(
            not stems_of(token) or token[0] in '"0123456789' for token in gained | lost
        ),
        "sibling has the subject": not swap.missing.isdisjoint(sibling.body_stems),
        "sibling's name is a part": sibling.name_stems < profile.name_stems,
        "sibling is overloaded alike": len(method.scope.overloads[method.name])
        == len(method.scope.overloads[other.name]),
        "twins": like.is_twin and max(len(twins) - 1, 1),
        "sibling's likeness": like.likeness,
        "sibling has the same form": sibling.skeleton == profile.skeleton,
        "sibling fits": sibling.missing.isdisjoint(sibling.subject),
        "sibling uses the namesake": swap.namesake in sibling.mentions,
        "sibling is deprecated": "Deprecated" in other.modifiers.annotations,
        "target fits the sibling": sibling.fit(target),
        "target fits the sibling better": sibling.fit(target) - profile.fit(target),
        "target has all that differs": sibling.name_stems - profile.name_stems <= stems_of(target),
        "target is the sibling's name": target == other.name,
        "sibling is parallel": are_parallel(method.name, other.name),
        "sibling differs by a word": len(ours) == len(theirs) == 1,
        "sibling's distance": abs(other.index - method.index),
        "sibling comes first": other.index < method.index,
        "sibling has the same types": (method.return_type, method.parameter_types)
        == (other.return_type, other.parameter_types),
        "sibling has the same parameters": bool(profile.parameters)
        and profile.parameters == sibling.parameters,
        "sibling has the same modifiers": method.modifiers.keywords == other.modifiers.keywords
        and method.modifiers.annotations.keys() == other.modifiers.annotations.keys(),
    }


def _of_namesake(profile: Profile, swap: Substitute) -> Features:
    namesake = swap.namesake
    declared, used = profile.field(namesake), profile.field(swap.target)
    return {
        "namesake": 1,
        "namesake is far": swap.is_far,
        "namesake's fit": profile.fit(namesake),
        "namesake is exact": stems_of(namesake) in (profile.name_stems, profile.subject),
        "namesake is parallel": are_parallel(namesake, swap.target),
        "namesake is used here": namesake in profile.mentions,
        "namesake's users": profile.outline.users[namesake],
        "namesake is used by an accessor": any(
            namesake in other.mentions for other in _accessors_beside(profile)
        ),
        "namesake has no other use": profile.outline.users[namesake]
        <= len(_accessors_beside(profile)),
        "namesake is the method": namesake == profile.method.name,
        "namesake is a field": bool(declared),
        "namesake has the target's type": bool(
            declared and used and declared.full_type == used.full_type
        ),
        "namesake has another type": bool(
            declared and used and declared.full_type != used.full_type
        ),
    }


def of_project(profile: Profile, swap: Substitute, lookup: Lookup) -> Features:
    view, (owner, declared) = profile.outline.view, lookup
    if owner is None:
        return {}
    members = view.members(owner)
    used = members.named(swap.target)[:MAX_PEERS]
    features: Features = {
        "target reads the subject": any(swap.wanted in stems_of(m.accesses) for m in used),
        "target's type has the subject": any(swap.wanted in stems_of(m.type) for m in used),
        "owner is the JDK's": not owner.path,
        "owner has the subject": swap.wanted in stems_of(owner.name),
        "owner has nothing better": not declared and view.is_fully_known(owner),
    }
    if declared:
        features |= {
            "namesake is declared": 1,
            "namesake is a variable": declared.kind != "method",
            "namesake is elsewhere": declared.owner.path != view.path,
            "namesake is deprecated": "deprecated" in declared.modifiers,
            "namesake has the method's type": _trades_in(profile, declared.type),
            "namesake is interchangeable": any(
                (one.written, one.parameters) == (other.written, other.parameters)
                for one in members.named(declared.name)[:MAX_PEERS]
                for other in used
            ),
            "namesake is an overload": declared.name == profile.method.name
            and declared.owner == view.type_of_scope(profile.method.scope),
            "namesake is exact": stems_of(declared.name) in (profile.name_stems, profile.subject),
            "namesake is an alias": any(
                declared.accesses and declared.accesses in (m.accesses, m.name) for m in used
            ),
        }
    return {f"project: {name}": value for name, value in features.items()}
