"""Signs in the two words that a lead sets against each other."""

from namelint.java.words import stem
from namelint.rules.leads import Lead
from namelint.rules.lexicon import Lexicon
from namelint.rules.outline import MAX_PEERS, Profile
from namelint.rules.stems import RELATIVE_WORDS, Stems, are_parallel, in_order, stems_of
from namelint.rules.witness import Signs


def word_signs(profile: Profile, lead: Lead, verb: Stems, lexicon: Lexicon) -> Signs:
    stems, name, method = stems_of(lead.target), profile.name_stems, profile.method
    wanted, found, lacking, extra = lead.wanted, lead.found, lead.missing, stems - name
    rivals, are_opposite = lexicon.rivals(wanted).get(found, 0), found in lexicon.antonyms(wanted)
    in_file = profile.outline.by_stem.get(wanted, ())
    return {
        "extra words": len(extra),
        "shared words": len(stems & name),
        "target's words": len(stems),
        "only lacks a word": not found,
        "only adds a word": not wanted,
        "target is parallel": are_parallel(method.name, lead.target),
        "swap is in place": _shared_neighbours(method.name, lead),
        "subject is the last word": stem(method.words[-1]) == wanted,
        "verb is swapped": wanted in verb,
        "verb is missing": bool(profile.missing & verb),
        "share of the name missing": len(profile.missing) / len(name),
        "subject is mentioned": not lacking & profile.missing,
        "rivals": rivals,
        "antonyms": are_opposite,
        "aliases": max((lexicon.aliases(w).get(o, 0) for w in lacking for o in extra), default=0),
        "alias share": lexicon.aliases(wanted).get(found, 0) / (rivals + 3),
        "abbreviates": not are_opposite and any(_abbreviates(w, o) for w in lacking for o in extra),
        "depends on the view": wanted in RELATIVE_WORDS,
        "subject is usually echoed": lexicon.echoed(wanted),
        "target's word is usually named": lexicon.named(found),
        "subject's rivals": len(lexicon.rivals(wanted)),
        "target's rivals": len(lexicon.rivals(found)),
        "subject leads": lexicon.leads(wanted),
        "target's word leads": lexicon.leads(found),
        "parameter has the subject": bool(lacking) and lacking <= profile.parameter_stems,
        "parameter has the target": found in profile.parameter_stems,
        "signature has the subject": not lacking.isdisjoint(profile.signature_stems),
        "signature has the target": found in profile.signature_stems,
        "type has the subject": not lacking.isdisjoint(stems_of(method.scope.name)),
        "type has the target": found in stems_of(method.scope.name),
        "subject's uses in the file": len(in_file),
        "rivals in the file": sum(
            stems_of(other) - {wanted} | {found} in profile.outline.by_stems
            for other in in_file[: 2 * MAX_PEERS]
            if other != method.name and found not in stems_of(other)
        ),
    }


def _abbreviates(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    letters = iter(long)
    return (
        short[0] == long[0]
        and len(short) < len(long)
        and all(letter in letters for letter in short)
    )


def _shared_neighbours(name: str, lead: Lead) -> int:
    """On how many sides the two words have the same word beside them."""
    ours, theirs = (("^", *in_order(identifier), "$") for identifier in (name, lead.target))
    if lead.wanted not in ours or lead.found not in theirs:
        return 0
    at, other = ours.index(lead.wanted), theirs.index(lead.found)
    return (ours[at - 1] == theirs[other - 1]) + (ours[at + 1] == theirs[other + 1])
