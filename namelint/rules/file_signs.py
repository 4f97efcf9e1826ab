"""Signs in the rest of the file: siblings, their customs, and the namesake."""

from namelint.java.roles import Use
from namelint.java.words import differing_words, first_word
from namelint.rules.leads import Lead
from namelint.rules.outline import MAX_PEERS, Profile
from namelint.rules.slots import slots_of
from namelint.rules.stems import Stems, are_parallel, stems_of
from namelint.rules.witness import Signs


def others_with_swap(profile: Profile, lead: Lead) -> int:
    others = profile.family.lacking.get(lead.wanted, ())[: 2 * MAX_PEERS]
    names = {other.name_stems for other in others if lead.found in other.body_stems}
    return len(names - {profile.name_stems})


def _peers(profile: Profile) -> list[Profile]:
    """The setter of a getter, or the getter of a setter."""
    peers = profile.family.by_subject[profile.name_stems][:MAX_PEERS]
    return [peer for peer in peers if peer is not profile]


def family_signs(profile: Profile, lead: Lead, better_name: str) -> Signs:
    family, peers = profile.family, _peers(profile)
    owners = family.by_subject.get(stems_of(better_name), [])[:MAX_PEERS]
    return {
        "peer uses the subject": any(lead.wanted not in peer.missing for peer in peers),
        "peer uses the target": any(
            lead.found in peer.body_stems and lead.wanted in peer.missing for peer in peers
        ),
        "others make this swap": others_with_swap(profile, lead),
        "others lack the subject": len(family.lacking.get(lead.wanted, ())),
        "type's methods": len(family.members),
        "type's share of twins": family.aliases / len(family.members),
        "type's share of misfits": family.misfits / len(family.members),
        "better name is taken": better_name in profile.method.scope.overloads,
        "target has an owner": any(lead.target in owner.mentions for owner in owners),
        "crossed": any(
            owner.skeleton == profile.skeleton and owner.method.name not in profile.mentions
            for owner in owners
            if lead.wanted in owner.body_stems and lead.found in owner.missing
        ),
    }


def slot_signs(profile: Profile, lead: Lead) -> Signs:
    customs = [profile.family.slots.custom(slot) for slot in slots_of(profile, lead.target)]
    if not customs:
        return {}
    custom = max(customs, key=lambda custom: (custom.matches, custom.echoes, custom.methods))
    stems, name = stems_of(lead.target), profile.name_stems
    return {
        "slot echoes names": (custom.echoes - bool(stems & name)) / custom.methods,
        "slot matches names": (custom.matches - (stems <= name or name <= stems)) / custom.methods,
        "slot's variety": custom.variety,
        "target fills the slot": max(custom.tokens[lead.target] for custom in customs) - 1,
        "namesake fills the slot": max(custom.tokens[lead.namesake] for custom in customs),
    }


def sibling_signs(profile: Profile, lead: Lead, sibling: Profile) -> Signs:
    method, other = profile.method, sibling.method
    ours, theirs = differing_words(method.words, other.words)
    difference = sibling.name_stems - profile.name_stems
    return {
        "twins": lead.is_twin and len(profile.family.twins[profile.essence]) - 1,
        "sibling's likeness": lead.likeness,
        "sibling has the same form": sibling.skeleton == profile.skeleton,
        "sibling has other operators": not all(map(stems_of, {*profile.plain} ^ {*sibling.plain})),
        "sibling fits": not sibling.missing - stems_of(first_word(other.name)),
        "sibling uses the namesake": lead.namesake in sibling.mentions,
        "target fits the sibling": sibling.fit(lead.target),
        "target fits the sibling better": sibling.fit(lead.target) - profile.fit(lead.target),
        "target has all that differs": difference <= stems_of(lead.target),
        "target is the sibling's name": lead.target == other.name,
        "sibling is parallel": are_parallel(method.name, other.name),
        "sibling differs by a word": len(ours) == len(theirs) == 1,
        "sibling's distance": abs(other.index - method.index),
        "sibling comes first": other.index < method.index,
        "sibling has the same types": method.return_type == other.return_type
        and method.parameter_types == other.parameter_types,
        "sibling has the same parameters": bool(profile.parameters)
        and profile.parameters == sibling.parameters,
        "sibling has the same modifiers": method.modifiers.keywords == other.modifiers.keywords
        and method.modifiers.annotations.keys() == other.modifiers.annotations.keys(),
    }


def namesake_signs(profile: Profile, lead: Lead, verb: Stems, use: Use) -> Signs:
    namesake, name = lead.namesake, profile.name_stems
    declared, used = profile.field(namesake), profile.field(lead.target)
    return {
        "namesake": 1,
        "namesake's fit": profile.fit(namesake),
        "namesake is exact": stems_of(namesake) in (name, name - verb),
        "namesake is parallel": are_parallel(namesake, lead.target),
        "namesake is used here": namesake in profile.mentions,
        "namesake is used by a peer": any(namesake in peer.mentions for peer in _peers(profile)),
        "namesake is the method": namesake == profile.method.name,
        "namesake is a field": bool(declared),
        "namesake is a sibling": use.is_callee and namesake in profile.method.scope.overloads,
        "namesake has the target's type": bool(declared and used and declared.type == used.type),
        "namesake has the method's type": profile.trades_in(declared),
    }
