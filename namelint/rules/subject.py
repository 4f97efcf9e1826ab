"""The name speaks of one thing and the body of another: the mark that copy and paste leaves."""

from itertools import pairwise

from namelint.java.roles import VERB_FOR_ROLE, Role, Use, main_use
from namelint.java.words import camel_case, replace_word, split_words, stem
from namelint.rules.body_signs import negates_in_words
from namelint.rules.file_signs import others_with_swap
from namelint.rules.lead_signs import signs_of
from namelint.rules.leads import SHORT, Lead, leads_of, verb_of
from namelint.rules.lexicon import Lexicon
from namelint.rules.outline import Profile
from namelint.rules.stems import FILLER, Stems, stems_of
from namelint.rules.witness import OPPOSITE_MEANING, WRONG_SUBJECT, Signs, Witness

_RARELY = 0.1
_HABIT = 4  # methods; so many make the same swap only on purpose


def subject_witnesses(profile: Profile, lexicon: Lexicon) -> list[Witness | None]:
    verb = verb_of(profile, lexicon)
    return [_witness(profile, lead, verb, lexicon) for lead in leads_of(profile, verb, lexicon)]


def _witness(profile: Profile, lead: Lead, verb: Stems, lexicon: Lexicon) -> Witness | None:
    method, sibling = profile.method, lead.sibling
    is_opposite = lead.found in lexicon.antonyms(lead.wanted)
    if _holds_another_form(profile, lead):
        return None
    if is_opposite and not lead.is_twin and _explains_the_opposite(profile, lead):
        return None
    if is_opposite and len(profile.tokens) <= SHORT and negates_in_words(profile):
        return None
    if "or" in split_words(lead.target) and "or" not in method.words and lead.found:
        return None  # one helper that serves both
    if others_with_swap(profile, lead) >= _HABIT:
        return None
    use = main_use(method, lead.target)
    better_name = sibling.method.name if sibling else _renamed(profile, lead, use)
    is_reversal = is_opposite and lead.wanted == stem(method.words[0])
    signs = signs_of(profile, lead, verb, use, better_name, lexicon)
    is_plain = _is_a_plain_swap(profile, lead, signs, lexicon)
    deed = f"{VERB_FOR_ROLE[use.role]} `{lead.target}`"
    witness = Witness(
        "plain swap" if is_plain else "subject",
        OPPOSITE_MEANING if is_reversal else WRONG_SUBJECT,
        deed,
        signs,
        use.node,
        deed,
        better_name=better_name,
        swap=(_as_spelt(lead.wanted, method.name), _as_spelt(lead.found, lead.target)),
        repair=(lead.target, lead.namesake or _repaired(profile, lead)),
        blames_body=bool(sibling or lead.namesake or is_opposite),
        is_in_file=not is_plain or bool(profile.field(lead.namesake)),
    )
    if sibling:
        name = sibling.method.name
        witness.claim += f", {'exactly ' * lead.is_twin}as `{name}` does"
        witness.twin = sibling.method
        witness.related = sibling.method.name_node
        witness.related_label = f"`{name}` has {'the same' if lead.is_twin else 'a parallel'} body"
    if lead.namesake:
        witness.claim += f"; did you mean `{lead.namesake}`?"
        if declared := profile.field(lead.namesake):
            witness.related = declared.name_node
            witness.related_label = f"`{lead.namesake}` is declared here"
    return witness


def _is_a_plain_swap(profile: Profile, lead: Lead, signs: Signs, lexicon: Lexicon) -> bool:
    """Blatant with no sibling to show it, and too rare in released code to learn among the rest."""
    if lead.sibling or profile.tokens.count(";") > 1 + (profile.tokens[-2] == "this"):
        return False
    if signs.get("swapped opposite"):
        is_sole_change = signs["extra words"] == 1 and not signs["depends on the view"]
        is_a_call = signs["role"] == Role.CALLED and signs["has a receiver"]
        return bool(is_a_call and is_sole_change and lead.wanted == stem(profile.method.words[0]))
    are_distinct = lead.found in lexicon.foes(lead.wanted) and signs["alias share"] < _RARELY
    return bool(signs.get("swapped field") and profile.accessed and are_distinct)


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
    if profile.tokens[:2] == ["return", "!"]:
        return True
    if not {lead.wanted + "ion", lead.wanted + "al"}.isdisjoint(
        stems_of(profile.method.scope.name)
    ):
        return True  # a `DeletionLog` deletes by adding
    receivers = [token for token, after in pairwise(profile.tokens) if after == "."]
    return stem(profile.method.words[0]) == lead.wanted and any(
        word.endswith(("ed", "den")) and stem(word) not in profile.name_stems
        for receiver in receivers
        for word in split_words(receiver)
    )


def _as_spelt(word_stem: str, identifier: str) -> str:
    return next((word for word in split_words(identifier) if stem(word) == word_stem), "")


def _repaired(profile: Profile, lead: Lead) -> str:
    """The target with the name's words in place of the one that does not fit."""
    wanted = [word for word in profile.method.words if stem(word) in lead.missing]
    words = list(split_words(lead.target))
    at = next((at for at, word in enumerate(words) if stem(word) == lead.found), len(words))
    return camel_case(words[:at] + wanted + words[at + 1 :])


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
