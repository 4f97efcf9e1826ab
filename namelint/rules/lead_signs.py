"""What the judge is told about a lead."""

import re

from namelint.java.roles import Role, Use
from namelint.java.words import Words, differing_words, first_word, split_words, stem
from namelint.rules.leads import STRONG_RIVALS, Lead, style_of
from namelint.rules.lexicon import Lexicon
from namelint.rules.outline import FILLER, MAX_PEERS, RELATIVE_WORDS, Profile, Stems, stems_of
from namelint.rules.witness import Signs

_DELEGATION = re.compile(
    r"(?: return)? (?P<receiver>(?:\S+ (?:\( \) )?\. )*)(?P<callee>\S+) \((?P<arguments>[^()]*)\) ;"
    r"(?: return this ;)?"
)
_NEGATIONS = frozenset({"!", "-", "~", "!="})
_NEGATING_WORDS = stems_of("not_none_negate_negative_reverse_invert_inverse")
_ARITHMETIC = frozenset({"+", "-", "*", "/", "%", "<", ">", "<=", ">=", "&&", "||", "?"})


def signs_of(
    profile: Profile, lead: Lead, verb: Stems, use: Use, better_name: str, lexicon: Lexicon
) -> Signs:
    signs = {
        **_word_signs(profile, lead, verb, lexicon),
        **_target_signs(profile, lead.target, use),
        **_family_signs(profile, lead, better_name),
        **(_twin_signs(profile, lead.twin) if lead.twin else {}),
        **(_namesake_signs(profile, lead, verb, use) if lead.namesake else {}),
        **_form_signs(profile, lead),
    }
    return signs | _patterns(signs)


def _patterns(signs: Signs) -> Signs:
    """Signs that count only together. Real faults are too few for the judge to find these alone."""

    def all_of(*names: str) -> bool:
        return all(signs.get(name) for name in names)

    is_bare = all_of("is a plain accessor") or all_of("is a plain delegate")
    is_straight = not any(
        signs[name] for name in ("negates", "has a flag or number", "abbreviates")
    )
    is_straight = is_straight and not signs["subject is mentioned"]
    are_distinct = signs["antonyms"] or signs["rivals"] >= 3 * signs["aliases"]
    are_rivals = signs["antonyms"] or signs["rivals"] >= STRONG_RIVALS
    patterns = {
        "swapped field": all_of(
            "namesake is a field", "namesake has the target's type", "namesake is parallel"
        ),
        "swapped twin": all_of("twin fits", "twin has the same types", "twin is parallel"),
        "swapped opposite": all_of("antonyms", "target is the outcome")
        and signs["role"] >= Role.CALLED
        and signs["other names"] <= 2
        and not signs["computes"],
        "swapped parameter": is_bare and all_of("parameter has the subject", "target is parallel"),
        "swapped pair": all_of("crossed", "target is the outcome")
        and (all_of("target is parallel") or all_of("namesake is parallel"))
        and not signs["depends on the view"],
        "swapped mirror": all_of("is a plain delegate", "has a receiver", "antonyms")
        and signs["extra words"] == 1
        and not signs["depends on the view"],
        "swapped type": all_of("signature has the target", "namesake is parallel")
        and not signs["signature has the subject"]
        and are_rivals,
        "swapped delegate": all_of("is a plain delegate", "delegate is of this type"),
    }
    found = {name: bool(holds and is_straight and are_distinct) for name, holds in patterns.items()}
    swaps = sum(found.values())
    return {
        **found,
        "swaps": swaps,
        "rival field": found["swapped field"] and is_bare and bool(are_rivals),
        "opposite twin": bool(patterns["swapped twin"] and signs["antonyms"]),
        "bare swaps": is_bare * swaps,
        "bare swaps of rivals": is_bare * swaps * bool(are_rivals),
    }


def _content(identifier: str) -> Words:
    return tuple(stem(word) for word in split_words(identifier) if word not in FILLER)


def _are_parallel(one: str, other: str) -> bool:
    """Whether each has a word or two where the other has something else, as copies do."""
    ours, theirs = differing_words(_content(one), _content(other))
    return 0 < len(ours) <= 2 and 0 < len(theirs) <= 2 and set(ours).isdisjoint(theirs)


def _form_signs(profile: Profile, lead: Lead) -> Signs:
    method, twin = profile.method, lead.twin and lead.twin.method
    call = _DELEGATION.fullmatch(profile.essence)
    in_order = " , ".join(f"#{number}" for number in range(len(profile.parameters)))
    is_plain = bool(
        call and call["callee"] == lead.target and call["arguments"].strip() == in_order
    )
    receiver = call["receiver"].rstrip(" .") if call else ""
    field = profile.field(receiver)
    own_types = method.scope.name, *method.scope.supertypes
    return {
        "is a plain delegate": is_plain,
        "has a receiver": bool(receiver),
        "depends on the view": lead.wanted in RELATIVE_WORDS,
        "delegate is of this type": receiver == "super" or bool(field and field.type in own_types),
        "target is parallel": _are_parallel(method.name, lead.target),
        "namesake is parallel": bool(lead.namesake) and _are_parallel(lead.namesake, lead.target),
        "twin is parallel": bool(twin and _are_parallel(method.name, twin.name)),
        "twin names the target": bool(twin and stems_of(lead.target) == stems_of(twin.name)),
        "twin's distance": abs(twin.index - method.index) if twin else 0,
        "twin comes first": bool(twin and twin.index < method.index),
        "creates": "new" in profile.tokens,
        "subject's letters": len(lead.wanted),
    }


def _word_signs(profile: Profile, lead: Lead, verb: Stems, lexicon: Lexicon) -> Signs:
    stems, name = stems_of(lead.target), profile.name_stems
    extra, lacking = stems - name, lead.missing
    return {
        "missing words": len(lacking),
        "extra words": len(extra),
        "shared words": len(stems & name),
        "verb is swapped": lead.wanted in verb,
        "verb is missing": bool(profile.missing & verb),
        "rivals": lexicon.rivals(lead.wanted).get(lead.found, 0),
        "aliases": max((lexicon.aliases(w).get(o, 0) for w in lacking for o in extra), default=0),
        "alias share": lexicon.aliases(lead.wanted).get(lead.found, 0)
        / (lexicon.rivals(lead.wanted).get(lead.found, 0) + 3),
        "aliased at all": sum(lexicon.aliases(lead.wanted).values()),
        "antonyms": lead.found in lexicon.antonyms(lead.wanted),
        "abbreviates": any(_abbreviates(word, other) for word in lacking for other in extra)
        and lead.found not in lexicon.antonyms(lead.wanted),
        "digits are swapped": lead.wanted.isdigit() and lead.found.isdigit(),
        "parameter has the subject": bool(lacking) and lacking <= profile.parameter_stems,
        "parameter has the target": lead.found in profile.parameter_stems,
        "signature has the subject": not lacking.isdisjoint(profile.signature_stems),
        "signature has the target": lead.found in profile.signature_stems,
        "type has the subject": not lacking.isdisjoint(stems_of(profile.method.scope.name)),
        "type has the target": lead.found in stems_of(profile.method.scope.name),
        "subject is mentioned": not lacking & profile.missing,
        "is a half-edited copy": bool(lead.parallel),
        "file has the subject": lacking <= profile.outline.stems,
    }


def _abbreviates(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    letters = iter(long)
    return (
        short[0] == long[0]
        and len(short) < len(long)
        and all(letter in letters for letter in short)
    )


def _target_signs(profile: Profile, target: str, use: Use) -> Signs:
    tokens, method = profile.tokens, profile.method
    declared = profile.field(target)
    return {
        "role": use.role,
        "target is the outcome": use.is_outcome,
        "target is a field": bool(declared),
        "target is a constant": target.isupper(),
        "target is a type": style_of(target) == "type",
        "target is a string": style_of(target) == "string",
        "target is a sibling": use.is_callee and target in method.scope.overloads,
        "target has the method's type": bool(declared and _suits(profile, declared.type)),
        "target is inherited": target.isidentifier() and not declared and not use.is_callee,
        "target's users": profile.outline.users[target],
        "other names": sum(bool(stems_of(token)) for token in profile.mentions) - 1,
        "negates": not _NEGATIONS.isdisjoint(tokens)
        or not _NEGATING_WORDS.isdisjoint(profile.body_stems - profile.name_stems),
        "computes": not _ARITHMETIC.isdisjoint(tokens),
        "has a flag or number": any(t in ("true", "false", "null") or t.isdigit() for t in tokens),
        "is a plain accessor": bool(profile.accessed),
        "calls its namesake": method.name in profile.mentions,
    }


def _suits(profile: Profile, declared_type: str) -> bool:
    return declared_type in (profile.method.return_type, *profile.method.parameter_types)


def _family_signs(profile: Profile, lead: Lead, better_name: str) -> Signs:
    family = profile.family
    # The setter of a getter, or the getter of a setter.
    peers = [p for p in family.by_subject[profile.name_stems][:MAX_PEERS] if p is not profile]
    owners = family.by_subject.get(stems_of(better_name), [])[:MAX_PEERS]
    found_stems = {lead.found}
    return {
        "family fits": family.fits[profile.skeleton, True],
        "family misfits": family.fits[profile.skeleton, False],
        "peer uses the subject": any(lead.wanted not in peer.missing for peer in peers),
        "peer uses the target": any(
            found_stems <= peer.body_stems and lead.wanted in peer.missing for peer in peers
        ),
        "better name is taken": better_name in profile.method.scope.overloads,
        "target has an owner": any(lead.target in owner.mentions for owner in owners),
        "type's share of misfits": family.misfits / len(family.members),
        "crossed": any(
            lead.wanted in owner.body_stems and lead.found in owner.missing
            for owner in owners
            if owner.skeleton == profile.skeleton and owner.method.name not in profile.mentions
        ),
    }


def _twin_signs(profile: Profile, twin: Profile) -> Signs:
    ours, theirs = differing_words(profile.method.words, twin.method.words)
    family = profile.family
    method, other = profile.method, twin.method
    return {
        "twins": len(family.twins[profile.essence]) - 1,
        "twin fits": not twin.missing - stems_of(first_word(other.name)),
        "twin differs by a word": len(ours) == len(theirs) == 1,
        "twin shares words": len(method.words) - len(ours),
        "twin has the same types": (method.return_type, method.parameter_types)
        == (other.return_type, other.parameter_types),
        "twin has the same modifiers": method.modifiers.keywords == other.modifiers.keywords
        and method.modifiers.annotations.keys() == other.modifiers.annotations.keys(),
        "twin is deprecated": "Deprecated" in other.modifiers.annotations,
    }


def _namesake_signs(profile: Profile, lead: Lead, verb: Stems, use: Use) -> Signs:
    declared, used = profile.field(lead.namesake), profile.field(lead.target)
    return {
        "namesake": 1,
        "namesake is exact": stems_of(lead.namesake)
        in (profile.name_stems, profile.name_stems - verb),
        "namesake is a field": bool(declared),
        "namesake is a sibling": use.is_callee and lead.namesake in profile.method.scope.overloads,
        "namesake has the target's type": bool(declared and used and declared.type == used.type),
        "namesake has the method's type": bool(declared and _suits(profile, declared.type)),
        "namesake's users": profile.outline.users[lead.namesake],
    }
