"""The name speaks of one thing and the body of another: the mark that copy and paste leaves."""

from itertools import pairwise

from namelint.java.roles import VERB_FOR_ROLE, Role, Use, main_use
from namelint.java.words import camel_case, replace_word, split_words, stem
from namelint.rules.lead_signs import signs_of
from namelint.rules.leads import Lead, find_lead, verb_of
from namelint.rules.lexicon import Lexicon
from namelint.rules.outline import FILLER, Profile, stems_of
from namelint.rules.witness import OPPOSITE_MEANING, WRONG_SUBJECT, Witness


def subject_witness(profile: Profile, lexicon: Lexicon) -> Witness | None:
    verb = verb_of(profile, lexicon)
    if (lead := find_lead(profile, verb, lexicon)) is None:
        return None
    method, sibling = profile.method, lead.twin or lead.parallel
    is_opposite = lead.found in lexicon.antonyms(lead.wanted)
    if _holds_another_form(profile, lead):
        return None
    if is_opposite and not lead.twin and _explains_the_opposite(profile, lead):
        return None
    use = main_use(method, lead.target)
    better_name = sibling.method.name if sibling else _renamed(profile, lead, use)
    kind, signs = "subject", signs_of(profile, lead, verb, use, better_name, lexicon)
    if not lead.twin and (signs["swapped mirror"] or signs["rival field"]):
        # Real code has so few of these that the other signs would only add noise.
        kind, signs = (
            "plain swap",
            {sign: signs[sign] for sign in ("antonyms", "rivals", "crossed")},
        )
    deed = f"{VERB_FOR_ROLE[use.role]} `{lead.target}`"
    witness = Witness(
        kind,
        OPPOSITE_MEANING if is_opposite and lead.wanted in verb else WRONG_SUBJECT,
        deed,
        signs,
        use.node,
        deed,
        better_name=better_name,
        swap=(_as_spelt(lead.wanted, method.name), _as_spelt(lead.found, lead.target)),
        blames_body=bool(sibling or lead.namesake or is_opposite),
    )
    if sibling:
        name = sibling.method.name
        witness.claim += f", {'exactly ' * bool(lead.twin)}as `{name}` does"
        witness.twin = sibling.method
        witness.related = sibling.method.name_node
        witness.related_label = f"`{name}` has {'the same' if lead.twin else 'a parallel'} body"
    if lead.namesake:
        witness.claim += f"; did you mean `{lead.namesake}`?"
        if declared := profile.field(lead.namesake):
            witness.related = declared.name_node
            witness.related_label = f"`{lead.namesake}` is declared here"
    return witness


def _holds_another_form(profile: Profile, lead: Lead) -> bool:
    """A `List<File>` could not have been returned in place of a `List<Certificate>`."""
    used, declared = profile.field(lead.target), profile.field(lead.namesake)
    if not (profile.accessed and used and declared):
        return False
    return used.type == declared.type and used.full_type != declared.full_type


def _explains_the_opposite(profile: Profile, lead: Lead) -> bool:
    """`unRegister` may call `unregister`, and `removePage` may add to `skippedPages`."""
    if not {"un", "de", "dis", "not"}.isdisjoint(profile.method.words):
        return True
    receivers = [token for token, after in pairwise(profile.tokens) if after == "."]
    return stem(profile.method.words[0]) == lead.wanted and any(
        word.endswith(("ed", "den")) and stem(word) not in profile.name_stems
        for receiver in receivers
        for word in split_words(receiver)
    )


def _as_spelt(word_stem: str, identifier: str) -> str:
    return next((word for word in split_words(identifier) if stem(word) == word_stem), "")


def _renamed(profile: Profile, lead: Lead, use: Use) -> str:
    """The name with the target's words in place of those that the body lacks."""
    words, missing = profile.method.words, lead.missing
    theirs = [word for word in split_words(lead.target) if word not in FILLER]
    if not (lead.wanted and lead.found):
        return camel_case([word for word in words[:1] if word in FILLER] + theirs)
    if lead.wanted not in missing or (len(missing) == 1 and use.is_callee and not lead.namesake):
        at = [*map(stem, words)].index(lead.wanted)
        return replace_word(profile.method.name, at, _as_spelt(lead.found, lead.target))
    if lead.namesake:
        unexplained = stems_of(lead.target) - stems_of(lead.namesake)
    elif len(missing) == 1 and use.role != Role.RETURNED and use.role != Role.ASSIGNED:
        unexplained = frozenset([lead.found])
    else:
        unexplained = stems_of(lead.target)
    inserted = [word for word in theirs if stem(word) in unexplained - profile.name_stems]
    renamed = []
    for word in words:
        if stem(word) in missing:
            renamed += inserted
            inserted = []
        else:
            renamed.append(word)
    return camel_case(renamed)
