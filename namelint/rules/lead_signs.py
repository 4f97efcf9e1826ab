"""What the judge is told about a lead."""

from namelint.java.roles import Use
from namelint.java.words import differing_words
from namelint.rules.leads import Lead, style_of
from namelint.rules.lexicon import Lexicon
from namelint.rules.outline import MAX_PEERS, Profile, Stems, stems_of
from namelint.rules.witness import Signs

_NEGATIONS = frozenset({"!", "-", "~", "!="})
_ARITHMETIC = frozenset({"+", "-", "*", "/", "%", "<", ">", "<=", ">=", "&&", "||", "?"})


def signs_of(
    profile: Profile, lead: Lead, verb: Stems, use: Use, better_name: str, lexicon: Lexicon
) -> Signs:
    return {
        **_word_signs(profile, lead, verb, lexicon),
        **_target_signs(profile, lead.target, use),
        **_family_signs(profile, lead, better_name),
        **(_twin_signs(profile, lead.twin) if lead.twin else {}),
        **(_namesake_signs(profile, lead, verb, use) if lead.namesake else {}),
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
        "aliased at all": sum(lexicon.aliases(lead.wanted).values()),
        "antonyms": lead.found in lexicon.antonyms(lead.wanted),
        "abbreviates": any(_abbreviates(w, other) for w in lacking for other in profile.body_stems),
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
    return short[0] == long[0] and all(letter in letters for letter in short)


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
        "negates": not _NEGATIONS.isdisjoint(tokens),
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
            lead.wanted in owner.body_stems and lead.found in owner.missing for owner in owners
        ),
    }


def _twin_signs(profile: Profile, twin: Profile) -> Signs:
    ours, theirs = differing_words(profile.method.words, twin.method.words)
    family = profile.family
    method, other = profile.method, twin.method
    return {
        "twins": len(family.twins[profile.essence]) - 1,
        "twin fits": not twin.missing - stems_of(other.words[0]),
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
