"""Finds the identifier that stands where the name's words should: the *target*.

A target is in doubt when the file has a *twin* (a sibling with the same body, whose name fits it),
a *namesake* (the identifier that the name asks for) or a *family* of parallel methods that keep a
pattern which this one breaks, or when the two words are known rivals.
"""

import math
from itertools import pairwise
from typing import NamedTuple

from namelint.java.words import differing_words, first_word
from namelint.rules.lexicon import Lexicon
from namelint.rules.outline import FILLER, MAX_PEERS, MAX_TWIN_TOKENS, Profile, Stems, stems_of

_TINY = 14
_SHORT = 60
STRONG_RIVALS = 12


class Lead(NamedTuple):
    target: str
    wanted: str  # the name's word; empty if the target has them all
    found: str  # the target's word in its place; empty if it only lacks one
    missing: Stems  # the name's words that the target should have had
    namesake: str = ""
    twin: Profile | None = None
    parallel: Profile | None = None  # a sibling that this method looks like a half-edited copy of


def verb_of(profile: Profile, lexicon: Lexicon) -> Stems:
    """The first word, if it is a verb: bodies seldom repeat that."""
    first = profile.method.words[0]
    return stems_of(first) if lexicon.leads(first) > 0.5 else frozenset()


def find_lead(profile: Profile, verb: Stems, lexicon: Lexicon) -> Lead | None:
    if len(profile.tokens) > MAX_TWIN_TOKENS or not profile.name_stems or not profile.body_stems:
        return None
    if profile.tokens[0] == "throw" or _is_wither(profile):
        return None
    missing, parallel = profile.missing, _half_edited_copy(profile, lexicon)
    has_opposite_verb = missing & verb and not profile.body_stems.isdisjoint(
        lexicon.antonyms(*verb)
    )
    if not (missing - verb or has_opposite_verb):
        twin = _better_twin(profile) if missing else None
        swapped = twin and _best_lead(
            profile, profile.mentions, missing, frozenset(), twin, lexicon
        )
        return swapped or _near_miss(profile) or _other_outcome(profile, verb, lexicon) or parallel
    lead = _best_lead(profile, profile.mentions, missing, verb, _better_twin(profile), lexicon)
    if lead and parallel:
        return (lead if lead.twin or lead.namesake else parallel)._replace(
            parallel=parallel.parallel
        )
    return lead or parallel or _near_miss(profile)


def _is_wither(profile: Profile) -> bool:
    """`resize(value, height)` in `setWidth` rightly uses every field but the one in its name."""
    if not profile.parameters or "," not in profile.tokens:
        return False
    fields, method = profile.method.scope.fields, profile.method
    kept = [fields[token] for token in profile.mentions if token in fields and not token.isupper()]
    if profile.tokens[:3] == ["return", "new", method.scope.name]:
        return bool(kept)
    return any(
        field.type in method.parameter_types
        and field.type != "String"
        and (f" , {field.name} " in profile.essence or f" {field.name} , " in profile.essence)
        for field in kept
    )


def _near_miss(profile: Profile) -> Lead | None:
    """An accessor of `color` where the name says `textColor`, or the other way round."""
    if not (target := profile.accessed) or not (used := profile.field(target)):
        return None
    stems, name = stems_of(target), profile.name_stems
    if not (stems < name or name < stems):
        return None
    namesakes = [
        other
        for other in profile.outline.by_stems.get(name, ())
        if (field := profile.field(other)) and field.type == used.type
        if style_of(other) == style_of(target)
    ]
    if not namesakes:
        return None
    wanted, found = max(name - stems, default=""), max(stems - name, default="")
    return Lead(target, wanted, found, name - stems, min(namesakes), _better_twin(profile))


def _half_edited_copy(profile: Profile, lexicon: Lexicon) -> Lead | None:
    """A sibling's name differs by one word, and some of that word is still in this body."""
    size, name = len(profile.tokens), profile.name_stems
    for wanted in sorted(name):
        for found, sibling in profile.family.variants.get((name - {wanted}, size), ())[:MAX_PEERS]:
            if found == wanted or found not in profile.body_stems or wanted in sibling.body_stems:
                continue
            swapped = differing_words(profile.method.words, sibling.method.words)
            if sibling.skeleton != profile.skeleton or [*map(len, swapped)] != [1, 1]:
                continue
            are_rivals = lexicon.rivals(wanted).get(found, 0) >= STRONG_RIVALS
            for ours, theirs in zip(profile.tokens, sibling.tokens, strict=True):
                is_leftover = ours == theirs and stems_of(ours) & {found, wanted} == {found}
                # What most of the file uses is a helper, whatever its name.
                if is_leftover and ours in profile.mentions and profile.outline.users[ours] <= 6:
                    missing = frozenset([wanted])
                    namesake = _namesake(profile, ours, frozenset(), missing, found)
                    if namesake or are_rivals:
                        return Lead(ours, wanted, found, missing, namesake, parallel=sibling)
    return None


def _other_outcome(profile: Profile, verb: Stems, lexicon: Lexicon) -> Lead | None:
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
    return (
        lead
        if lead and lead.namesake in profile.mentions and profile.field(lead.namesake)
        else None
    )


def _better_twin(profile: Profile) -> Profile | None:
    twins = [
        twin
        for twin in profile.family.twins[profile.essence][:MAX_PEERS]
        if twin.name_stems != profile.name_stems
        and (not twin.missing or twin.name_stems - profile.name_stems - twin.missing)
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
) -> Lead | None:
    size, name = len(profile.tokens), profile.name_stems
    subject = name - verb
    twin_stems = twin.name_stems - name if twin else frozenset()
    rivals = [(word, lexicon.rivals(word), lexicon.antonyms(word)) for word in missing]
    # The last link of a chain says more than what it starts from.
    ends = {token for token, after in pairwise([*profile.tokens, ""]) if after != "."}
    odd_ones = _odd_ones(profile)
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
        if _is_typo(wanted, found):
            return None
        if not rivalry and missing - verb:
            wanted = max(missing - verb)
        if is_twins and rivalry < STRONG_RIVALS:
            found = max(extra & twin_stems)
        namesake = ""
        if wanted in verb or not (missing - verb).isdisjoint(profile.outline.stems):
            lacking = frozenset([wanted]) if wanted in verb else missing - verb
            namesake = _namesake(profile, target, subject, lacking, found)
        is_plain = size <= _TINY and target in ends and (shared or profile.field(target))
        is_rival = rivalry >= STRONG_RIVALS and size <= (_SHORT if shared else _SHORT // 2)
        is_odd = target in odd_ones
        if is_twins or namesake or is_plain or is_rival or is_odd:
            strength = 2 * is_twins + 2 * bool(namesake) + min(shared, 2) + math.log1p(rivalry) / 2
            strength += (target in ends) + is_odd
            lead = Lead(target, wanted, found, missing - verb or missing, namesake, twin)
            leads.append((strength, -len(extra), target, lead))
    return max(leads)[-1] if leads else None


def _is_typo(one: str, other: str) -> bool:
    ours, theirs = differing_words(tuple(one), tuple(other))
    return min(len(one), len(other)) >= 6 and len(ours) + len(theirs) <= 1


def _odd_ones(profile: Profile) -> set[str]:
    """Where siblings of the same form all use their own name's words, what this one has instead."""
    if len(profile.tokens) > _SHORT // 2 or profile.family.fits[profile.skeleton, True] < 2:
        return set()
    if (
        profile.family.fits[profile.skeleton, False] * 2
        > profile.family.fits[profile.skeleton, True]
    ):
        return set()
    pattern = profile.family.fitting_example[profile.skeleton]
    odd = {token for token in profile.mentions - pattern.mentions if stems_of(token)}
    return odd if len(odd) <= 2 else set()


def _namesake(profile: Profile, target: str, subject: Stems, missing: Stems, found: str) -> str:
    """An identifier like the target, but with the name's words."""
    stems = stems_of(target)
    extra = stems - profile.name_stems
    wanted = [stems - {found} | missing, stems - extra | missing, subject]
    if len(extra) > 1:
        wanted[1:1] = [stems - {word} | missing for word in sorted(extra)]
    outline, method = profile.outline, profile.method
    is_called = _is_called(profile, target)
    style = style_of(target, is_called)
    for key in filter(None, wanted):
        fitting = [
            name
            for name in outline.by_stems.get(key, ())
            if style_of(name, is_called) == style
            and (name != method.name or _is_shared_name(profile))
            and (name not in method.scope.overloads or is_called or profile.field(name))
        ]
        if fitting:
            return min(fitting, key=lambda name: (not profile.field(name), name))
    return ""


def _is_shared_name(profile: Profile) -> bool:
    """Whether something else has the method's own name: a field, or another object's method."""
    method = profile.method
    return bool(profile.field(method.name)) or (
        "." in profile.tokens and method.name in profile.outline.selected
    )


def _is_called(profile: Profile, token: str) -> bool:
    at = profile.tokens.index(token)
    return profile.tokens[at + 1 : at + 2] == ["("]


def style_of(token: str, is_called: bool = False) -> str:
    """Only a constant can stand in for a constant, and only a getter for a getter."""
    if token[0] == '"':
        return "string"
    if token[0].isupper():
        return "constant" if token.isupper() else "type"
    first = first_word(token)
    return first if is_called and first in FILLER else "other"
