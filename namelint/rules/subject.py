"""The name speaks of one thing and the body of another: the mark that copy and paste leaves.

The *target* is the identifier that stands where the name's missing words should. It is in doubt
when the file has a *twin* (a sibling with the same body, whose name fits it) or a *namesake* (the
identifier that the name asks for), or when the two words are known rivals.
"""

import math
from typing import NamedTuple

from namelint.java.roles import VERB_FOR_ROLE, Role, Use, main_use
from namelint.java.words import camel_case, differing_words, split_words, stem
from namelint.rules.lexicon import Lexicon
from namelint.rules.outline import FILLER, MAX_TWIN_TOKENS, Profile, Stems, stems_of
from namelint.rules.witness import OPPOSITE_MEANING, WRONG_SUBJECT, Signs, Witness

_TINY = 14
_SHORT = 60
_MAX_PEERS = 8
_STRONG_RIVALS = 12


class _Lead(NamedTuple):
    rank: tuple[float, ...]
    target: str
    namesake: str
    wanted: str  # the name's word
    found: str  # the target's word in its place


def subject_witness(profile: Profile, lexicon: Lexicon) -> Witness | None:
    if len(profile.tokens) > MAX_TWIN_TOKENS or not profile.name_stems or not profile.body_stems:
        return None
    if profile.tokens[0] == "throw":
        return None
    verb = _verb(profile, lexicon)
    missing = profile.missing
    is_mentioned = not missing - verb
    if missing & verb and not profile.body_stems.isdisjoint(lexicon.antonyms(*verb)):
        is_mentioned = False
    if is_mentioned:
        return _outcome_witness(profile, verb, lexicon)
    twin = _better_twin(profile)
    lead = _best_lead(profile, profile.mentions, missing, verb, twin, lexicon)
    return _witness(profile, lead, missing, verb, twin, lexicon) if lead else None


def _verb(profile: Profile, lexicon: Lexicon) -> Stems:
    """The first word, if it is a verb: bodies seldom repeat that."""
    first = profile.method.words[0]
    return stems_of(first) if lexicon.leads(first) > 0.5 else frozenset()


def _outcome_witness(profile: Profile, verb: Stems, lexicon: Lexicon) -> Witness | None:
    """The body mentions the subject, say in a guard, but returns or sets only something else."""
    tokens, subject = profile.tokens, profile.name_stems - verb
    if not 6 < len(tokens) <= _SHORT or not subject:
        return None
    outcomes = set()
    for at, token in enumerate(tokens[:-2]):
        if token == "return":
            value = tokens[at + 1 : tokens.index(";", at)]
            outcomes.add(value[-1] if len(value) == 1 or value[:-1] == ["this", "."] else "?")
        elif token == "=" and tokens[at + 1] in profile.parameters and tokens[at + 2] == ";":
            outcomes.add(tokens[at - 1])
    outcomes -= {"this", "null", "true", "false"}
    if len(outcomes) != 1 or not profile.field(target := min(outcomes)):
        return None
    missing = subject - stems_of(target)
    lead = _best_lead(profile, outcomes, missing, verb, None, lexicon) if missing else None
    if lead is None or lead.namesake not in profile.mentions or not profile.field(lead.namesake):
        return None
    witness = _witness(profile, lead, missing, verb, None, lexicon)
    witness.signs["subject is mentioned"] = 1
    return witness


def _better_twin(profile: Profile) -> Profile | None:
    family = profile.outline.families[profile.method.scope]
    twins = [
        twin
        for twin in family.twins[profile.essence][:_MAX_PEERS]
        if (twin.name_stems - profile.name_stems) - twin.missing
        and len(twin.parameters) == len(profile.parameters)
    ]
    return min(twins, key=lambda twin: len(twin.missing), default=None)


def _best_lead(
    profile: Profile,
    targets: set[str],
    missing: Stems,
    verb: Stems,
    twin: Profile | None,
    lexicon: Lexicon,
) -> _Lead | None:
    size, name = len(profile.tokens), profile.name_stems
    subject = name - verb
    twin_stems = twin.name_stems - name if twin else frozenset()
    rivals = [(word, lexicon.rivals(word), lexicon.antonyms(word)) for word in missing]
    leads = []
    for target in targets:
        stems = stems_of(target)
        if not (extra := stems - name) or target[0].isdigit():
            continue
        shared = len(stems & name)
        is_twins = not extra.isdisjoint(twin_stems)
        rivalry, wanted, found = max(
            (rival.get(other, 0) * (word not in verb) + 100 * (other in antonym), word, other)
            for word, rival, antonym in rivals
            for other in extra
        )
        if not (shared or is_twins or rivalry or size <= _SHORT // 2):
            continue
        if not rivalry and missing - verb:
            wanted = max(missing - verb)
        namesake = ""
        if wanted in verb or not (missing - verb).isdisjoint(profile.outline.stems):
            lacking = frozenset([wanted]) if wanted in verb else missing - verb
            namesake = _namesake(profile, target, subject, lacking, found)
        is_plain = size <= _TINY and (shared or profile.field(target))
        is_rival = rivalry >= _STRONG_RIVALS and size <= (_SHORT if shared else _SHORT // 2)
        if is_twins or namesake or is_plain or is_rival:
            strength = 2 * is_twins + 2 * bool(namesake) + min(shared, 2) + math.log1p(rivalry) / 2
            leads.append(_Lead((strength, -len(extra)), target, namesake, wanted, found))
    return max(leads, default=None)


def _namesake(profile: Profile, target: str, subject: Stems, missing: Stems, found: str) -> str:
    """An identifier like the target, but with the name's words."""
    stems = stems_of(target)
    extra = stems - profile.name_stems
    wanted = [stems - {found} | missing, stems - extra | missing, subject]
    if len(extra) > 1:
        wanted[1:1] = [stems - {word} | missing for word in sorted(extra)]
    outline, method = profile.outline, profile.method
    style = _style(target)
    for key in wanted:
        fitting = [
            name
            for name in outline.by_stems.get(key, ())
            if _style(name) == style
            and (name != method.name or _is_shared_name(profile))
            and (name not in method.scope.overloads or _is_called(profile, target) or profile.field(name))
        ]
        if fitting:
            return min(fitting, key=lambda name: (not profile.field(name), name))
    return ""


def _is_shared_name(profile: Profile) -> bool:
    """Whether something else has the method's own name: an overload, or a field."""
    method = profile.method
    return len(method.scope.overloads[method.name]) > 1 or bool(profile.field(method.name))


def _is_called(profile: Profile, token: str) -> bool:
    at = profile.tokens.index(token)
    return profile.tokens[at + 1 : at + 2] == ["("]


def _style(token: str) -> str:
    """Only a constant can stand in for a constant, and only a getter for a getter."""
    if token[0] == '"':
        return "string"
    if token[0].isupper():
        return "constant" if token.isupper() else "type"
    first = "".join(split_words(token)[:1])
    return first if first in ("get", "set", "with") else "other"


def _witness(
    profile: Profile,
    lead: _Lead,
    missing: Stems,
    verb: Stems,
    twin: Profile | None,
    lexicon: Lexicon,
) -> Witness:
    method, target, namesake = profile.method, lead.target, lead.namesake
    use = main_use(method, target)
    is_opposite = lead.found in lexicon.antonyms(lead.wanted)
    better_name = twin.method.name if twin else _renamed(profile, lead, missing - verb, use)
    witness = Witness(
        "subject",
        OPPOSITE_MEANING if is_opposite and lead.wanted in verb else WRONG_SUBJECT,
        f"{VERB_FOR_ROLE[use.role]} `{target}`",
        {
            **_word_signs(profile, lead, missing, verb, lexicon),
            **_target_signs(profile, target, use),
            **_family_signs(profile, lead, better_name),
        },
        use.node,
        f"{VERB_FOR_ROLE[use.role]} `{target}`",
        better_name=better_name,
        swap=(_as_spelt(lead.wanted, method.name), _as_spelt(lead.found, target)),
        blames_body=bool(twin or namesake or is_opposite),
    )
    if twin:
        witness.claim += f", exactly as `{twin.method.name}` does"
        witness.signs |= _twin_signs(profile, twin)
        witness.twin = twin.method
        witness.related = twin.method.name_node
        witness.related_label = f"`{twin.method.name}` has the same body"
    if namesake:
        witness.claim += f"; did you mean `{namesake}`?"
        witness.signs |= _namesake_signs(profile, lead, verb, use)
        if declared := profile.field(namesake):
            witness.related = declared.name_node
            witness.related_label = f"`{namesake}` is declared here"
    return witness


def _as_spelt(word_stem: str, identifier: str) -> str:
    return next(word for word in split_words(identifier) if stem(word) == word_stem)


def _renamed(profile: Profile, lead: _Lead, missing: Stems, use: Use) -> str:
    """The name with the target's words in place of those that the body lacks."""
    words = profile.method.words
    theirs = [word for word in split_words(lead.target) if word not in FILLER]
    replaced = missing if missing and lead.wanted in missing else {lead.wanted}
    if lead.namesake:
        unexplained = stems_of(lead.target) - stems_of(lead.namesake)
    elif len(replaced) == 1 and use.role != Role.RETURNED and use.role != Role.ASSIGNED:
        unexplained = frozenset([lead.found])
    else:
        unexplained = stems_of(lead.target)
    inserted = [word for word in theirs if stem(word) in unexplained - profile.name_stems]
    renamed = []
    for word in words:
        if stem(word) in replaced:
            renamed += inserted
            inserted = []
        else:
            renamed.append(word)
    return camel_case(renamed)


def _word_signs(
    profile: Profile, lead: _Lead, missing: Stems, verb: Stems, lexicon: Lexicon
) -> Signs:
    stems, name = stems_of(lead.target), profile.name_stems
    extra, lacking = stems - name, (missing - verb) or missing
    return {
        "missing words": len(lacking),
        "extra words": len(extra),
        "shared words": len(stems & name),
        "verb is swapped": lead.wanted in verb,
        "verb is missing": bool(missing & verb),
        "rivals": lexicon.rivals(lead.wanted).get(lead.found, 0),
        "aliases": max(lexicon.aliases(w).get(other, 0) for w in lacking for other in extra),
        "aliased at all": sum(lexicon.aliases(lead.wanted).values()),
        "antonyms": lead.found in lexicon.antonyms(lead.wanted),
        "abbreviates": any(_abbreviates(w, other) for w in lacking for other in profile.body_stems),
        "digits are swapped": lead.wanted.isdigit() and lead.found.isdigit(),
        "parameter has the subject": lacking <= profile.parameter_stems,
        "parameter has the target": lead.found in profile.parameter_stems,
        "signature has the subject": not lacking.isdisjoint(profile.signature_stems),
        "signature has the target": lead.found in profile.signature_stems,
        "type has the subject": not lacking.isdisjoint(stems_of(profile.method.scope.name)),
        "type has the target": lead.found in stems_of(profile.method.scope.name),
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
        "target is a type": _style(target) == "type",
        "target is a string": _style(target) == "string",
        "target is a sibling": use.is_callee and target in method.scope.overloads,
        "target has the method's type": bool(declared and _suits(profile, declared.type)),
        "target's users": profile.outline.users[target],
        "other names": sum(bool(stems_of(token)) for token in profile.mentions) - 1,
        "negates": not _NEGATIONS.isdisjoint(tokens),
        "computes": not _ARITHMETIC.isdisjoint(tokens),
        "has a flag or number": any(t in ("true", "false", "null") or t.isdigit() for t in tokens),
        "calls its namesake": method.name in profile.mentions,
    }


_NEGATIONS = frozenset({"!", "-", "~", "!="})
_ARITHMETIC = frozenset({"+", "-", "*", "/", "%", "<", ">", "<=", ">=", "&&", "||", "?"})


def _suits(profile: Profile, declared_type: str) -> bool:
    return declared_type in (profile.method.return_type, *profile.method.parameter_types)


def _family_signs(profile: Profile, lead: _Lead, better_name: str) -> Signs:
    family = profile.outline.families[profile.method.scope]
    # The setter of a getter, or the getter of a setter.
    peers = [p for p in family.by_subject[profile.name_stems][:_MAX_PEERS] if p is not profile]
    owners = family.by_subject.get(stems_of(better_name), [])[:_MAX_PEERS]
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
        "crossed": any(
            lead.wanted in owner.body_stems and lead.found in owner.missing for owner in owners
        ),
    }


def _twin_signs(profile: Profile, twin: Profile) -> Signs:
    ours, theirs = differing_words(profile.method.words, twin.method.words)
    family = profile.outline.families[profile.method.scope]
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


def _namesake_signs(profile: Profile, lead: _Lead, verb: Stems, use: Use) -> Signs:
    declared, used = profile.field(lead.namesake), profile.field(lead.target)
    return {
        "namesake": 1,
        "namesake is exact": stems_of(lead.namesake) in (profile.name_stems, profile.name_stems - verb),
        "namesake is a field": bool(declared),
        "namesake is a sibling": use.is_callee and lead.namesake in profile.method.scope.overloads,
        "namesake has the target's type": bool(declared and used and declared.type == used.type),
        "namesake has the method's type": bool(declared and _suits(profile, declared.type)),
        "namesake's users": profile.outline.users[lead.namesake],
    }
