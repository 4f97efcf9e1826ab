"""Finds the identifiers that stand where the name's words should: the *targets*.

A target is in doubt when a like *sibling* uses it and has the name for it, when the two words are
known rivals, or when the file has a *namesake*: the identifier that the name asks for. A sibling
with the very same body is a *twin*. The longer the body, the stronger the reason must be.
"""

import math
from typing import NamedTuple

from namelint.java.words import differing_words, first_word
from namelint.rules.lexicon import Lexicon
from namelint.rules.outline import MAX_PEERS, MAX_TWIN_TOKENS, Profile
from namelint.rules.slots import share_a_slot
from namelint.rules.stems import FILLER, MAX_WORDS, Stems, stems_of, without_each

_TINY = 14
SHORT = 30
_MEDIUM = 80
_MAX_LEADS = 3
_NONE: Stems = frozenset()


class Lead(NamedTuple):
    target: str
    wanted: str  # the name's word; empty if the target has them all
    found: str  # the target's word in its place; empty if it only lacks one
    missing: Stems  # the name's words that the target should have had
    namesake: str = ""
    sibling: Profile | None = None  # the method that this one looks like a copy of
    likeness: float = 0  # of the two bodies, from 0 to 1
    is_twin: bool = False


def verb_of(profile: Profile, lexicon: Lexicon) -> Stems:
    """The first word, if it is a verb: bodies seldom repeat that."""
    first = profile.method.words[0]
    return stems_of(first) if lexicon.leads(first) > 0.5 else frozenset()


def leads_of(profile: Profile, verb: Stems, lexicon: Lexicon) -> list[Lead]:
    """The few likeliest, best first."""
    name, size = profile.name_stems, len(profile.tokens)
    if size > MAX_TWIN_TOKENS or not 0 < len(name) <= MAX_WORDS or not profile.body_stems:
        return []
    if profile.tokens[0] == "throw":
        return []
    owners = profile.family.owners
    foes = _NONE.union(*map(lexicon.foes, name)) if size <= _MEDIUM else _NONE
    is_lacking = size <= SHORT and bool(profile.missing - verb)
    leads = []
    for target in profile.mentions:
        stems = stems_of(target)
        if not 0 < len(stems) <= MAX_WORDS or stems == name:
            continue
        lead = _copied(profile, target, lexicon) if target in owners else None
        if not lead and not stems.isdisjoint(foes):
            lead = _rival(profile, target, verb, lexicon)
        if not lead and "super" in profile.mentions:
            lead = _other_super(profile, target, lexicon)
        if not lead and is_lacking:
            lead = _variant(profile, target, verb, lexicon)
        if not lead and size <= _TINY and (is_lacking or target == profile.accessed):
            lead = _stray(profile, target, verb, lexicon)
        if lead and not _is_typo(lead.wanted, lead.found):
            leads.append(lead)
    if not leads or _is_wither(profile):
        return []
    return sorted(leads, key=lambda lead: _rank(profile, lead, lexicon))[:_MAX_LEADS]


def _rank(profile: Profile, lead: Lead, lexicon: Lexicon) -> tuple[float, str]:
    shared = len(stems_of(lead.target) & profile.name_stems)
    strength = 2 * lead.likeness + 2 * bool(lead.namesake) + min(shared, 2)
    strength += math.log1p(_rivalry(lead.wanted, lead.found, lexicon)) / 2
    return -strength - (lead.wanted in profile.missing) - bool(lead.found), lead.target


def _rivalry(word: str, other: str, lexicon: Lexicon) -> int:
    return lexicon.rivals(word).get(other, 0) + 100 * (other in lexicon.antonyms(word))


def _likeliest_swap(ours: Stems, theirs: Stems, lexicon: Lexicon) -> tuple[str, str]:
    pairs = [(word, other) for word in ours or [""] for other in theirs or [""]]
    return max(pairs, key=lambda pair: (_rivalry(pair[0], pair[1], lexicon), pair))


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


def _copied(profile: Profile, target: str, lexicon: Lexicon) -> Lead | None:
    """A like sibling uses the target, which fits its name better than this one."""
    name, stems, size = profile.name_stems, stems_of(target), len(profile.tokens)
    best = None
    for sibling in profile.family.owners[target][:MAX_PEERS]:
        other = sibling.name_stems
        if other == name or not 0.6 < len(sibling.tokens) / size < 1.67:
            continue
        wanted, found = name - other - stems, stems & other - name
        if not found and not (wanted and other <= stems):
            continue
        if len(sibling.parameters) != len(profile.parameters):
            continue
        is_twin = sibling.essence == profile.essence
        if not is_twin and not (wanted and other - name <= stems):
            continue
        ours, theirs = (method.body_stems - (name ^ other) for method in (profile, sibling))
        likeness = len(ours & theirs) / len(ours | theirs) if ours or theirs else 1
        if is_twin or (likeness >= 0.5 and _are_kin(profile, sibling, target)):
            fit = sibling.fit(target)
            key = is_twin, likeness + fit, -abs(sibling.method.index - profile.method.index)
            if best is None or key > best[0]:
                best = key, sibling, wanted, found, likeness
    if best is None:
        return None
    (is_twin, *_), sibling, wanted, found, likeness = best
    swap = _likeliest_swap(wanted, found, lexicon)
    namesake = _namesake(profile, target, wanted, found)
    return Lead(target, *swap, wanted, namesake, sibling, likeness, is_twin)


def _are_kin(profile: Profile, sibling: Profile, target: str) -> bool:
    ours, theirs = profile.method.words, sibling.method.words
    if ours[0] != theirs[0] and ours[-1] != theirs[-1] and len(ours + theirs) > 2:
        return False
    return share_a_slot(profile, target, sibling, target)


def _rival(profile: Profile, target: str, verb: Stems, lexicon: Lexicon) -> Lead | None:
    """The target has the opposite or the rival of a word of the name."""
    stems, name, size = stems_of(target), profile.name_stems, len(profile.tokens)
    lacking, extra = name - stems, stems - name
    is_near = len(extra) == 1 < len(stems)
    wanted, found = _likeliest_swap(lacking if is_near else profile.missing, extra, lexicon)
    is_opposite = found in lexicon.antonyms(wanted)
    if found not in lexicon.foes(wanted) or (wanted in verb and not is_opposite):
        return None
    missing = frozenset([wanted])
    namesake = _namesake(profile, target, missing, frozenset([found]))
    if not namesake and size > (SHORT if is_opposite else _TINY):
        return None
    if wanted not in profile.missing and not namesake and len(lacking - verb) > 1:
        return None
    return Lead(target, wanted, found, missing, namesake)


def _other_super(profile: Profile, target: str, lexicon: Lexicon) -> Lead | None:
    """An override hands its arguments to another method of `super` than the one it overrides."""
    own, name, stems = profile.method.name, profile.name_stems, stems_of(target)
    if own in profile.mentions or "Override" not in profile.method.modifiers.annotations:
        return None
    call = ["super", ".", target, "(", *profile.forwarded.split(), ")"]
    if not name - stems or " ".join(call) not in profile.essence:
        return None
    return Lead(target, *_likeliest_swap(name - stems, stems - name, lexicon), name - stems, own)


def _variant(profile: Profile, target: str, verb: Stems, lexicon: Lexicon) -> Lead | None:
    """The file has the target with one word changed to the word that the body lacks."""
    swaps = [
        (_rivalry(wanted, found, lexicon), wanted, found)
        for found, rest in without_each(stems_of(target))
        if found not in profile.name_stems
        for wanted in profile.missing - verb
        if rest | {wanted} in profile.outline.by_stems
    ]
    for _, wanted, found in sorted(swaps, reverse=True)[:_MAX_LEADS]:
        missing = frozenset([wanted])
        namesake = _namesake(profile, target, missing, frozenset([found]))
        if _is_more_than_the_name(profile, namesake):
            return Lead(target, wanted, found, missing, namesake)
    return None


def _stray(profile: Profile, target: str, verb: Stems, lexicon: Lexicon) -> Lead | None:
    """A tiny body passes over the identifier that has just the name's words."""
    name = profile.name_stems
    missing, extra = profile.missing - verb, stems_of(target) - name
    if target[0].isdigit() or not (extra or profile.accessed) or not (extra or missing):
        return None
    namesake = _namesake(profile, target, missing, extra, name - verb)
    if not _is_more_than_the_name(profile, namesake):
        return None
    return Lead(target, *_likeliest_swap(missing, extra, lexicon), missing, namesake)


def _is_more_than_the_name(profile: Profile, namesake: str) -> bool:
    """That a delegate could have a method of this one's name is, alone, no evidence."""
    return bool(namesake and (namesake != profile.method.name or profile.field(namesake)))


def _is_typo(one: str, other: str) -> bool:
    ours, theirs = differing_words(tuple(one), tuple(other))
    return min(len(one), len(other)) >= 6 and len(ours) + len(theirs) <= 1


def _namesake(
    profile: Profile, target: str, missing: Stems, found: Stems, subject: Stems = _NONE
) -> str:
    """An identifier like the target, but with the name's words."""
    stems, name = stems_of(target), profile.name_stems
    outline, method = profile.outline, profile.method
    wanted = [stems - found | missing, stems & name | missing, subject]
    if len(found) > 1:
        wanted[1:1] = [stems - {word} | missing for word in sorted(found)]
    named = [outline.by_stems.get(key) for key in wanted if key and key != stems]
    if not any(named):
        return ""
    at = profile.tokens.index(target)
    is_called = profile.tokens[at + 1 : at + 2] == ["("] or profile.tokens[at - 1] == "::"
    is_selected = profile.tokens[at - 1] in (".", "::") and profile.tokens[at - 2] != "this"
    style = style_of(target, is_called)
    may_be_own = (is_selected and is_called) or len(method.scope.overloads[method.name]) > 1

    def fits(other: str) -> bool:
        if style_of(other, is_called) != style:
            return False
        if other not in method.scope.overloads or profile.field(other):
            return True
        return is_called and (may_be_own or other != method.name)

    for names in filter(None, named):
        fitting = list(filter(fits, names))
        if fitting:
            return min(fitting, key=lambda other: (not profile.field(other), other))
    return ""


def style_of(token: str, is_called: bool = False) -> str:
    """Only a constant can stand in for a constant, and only a getter for a getter."""
    if token[0] == '"':
        return "string"
    if token[0].isupper():
        return "constant" if token.isupper() else "type"
    first = first_word(token)
    return first if is_called and first in FILLER else "other"
