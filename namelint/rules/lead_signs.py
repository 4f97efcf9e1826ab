"""What the judge is told about a lead."""

from namelint.java.roles import Role, Use
from namelint.rules.body_signs import form_signs, target_signs
from namelint.rules.file_signs import family_signs, namesake_signs, sibling_signs, slot_signs
from namelint.rules.leads import Lead
from namelint.rules.lexicon import Lexicon
from namelint.rules.outline import Profile
from namelint.rules.stems import Stems
from namelint.rules.witness import Signs
from namelint.rules.word_signs import word_signs


def signs_of(
    profile: Profile, lead: Lead, verb: Stems, use: Use, better_name: str, lexicon: Lexicon
) -> Signs:
    signs = {
        **word_signs(profile, lead, verb, lexicon),
        **target_signs(profile, lead.target, use),
        **form_signs(profile, lead),
        **family_signs(profile, lead, better_name),
        **slot_signs(profile, lead),
        **(sibling_signs(profile, lead, lead.sibling) if lead.sibling else {}),
        **(namesake_signs(profile, lead, verb, use) if lead.namesake else {}),
    }
    return signs | _patterns(signs)


def _patterns(signs: Signs) -> Signs:
    """Signs that count only together. Real faults are too few for the judge to find these alone."""

    def all_of(*names: str) -> bool:
        return all(signs.get(name) for name in names)

    excuses = "negates", "has a flag or number", "abbreviates", "subject is mentioned"
    are_distinct = signs["antonyms"] or signs["rivals"] >= 3 * signs["aliases"]
    if any(signs[excuse] for excuse in excuses) or not are_distinct:
        return {}
    is_bare = all_of("is a plain accessor") or all_of("is a plain delegate")
    patterns = {
        "swapped field": all_of(
            "namesake is a field", "namesake has the target's type", "namesake is parallel"
        ),
        "swapped twin": all_of(
            "twins", "sibling fits", "sibling has the same types", "sibling is parallel"
        ),
        "swapped opposite": all_of("antonyms", "target is the outcome")
        and signs["role"] >= Role.CALLED
        and signs["other names"] <= 2
        and not signs["computes"],
        "swapped parameter": is_bare and all_of("parameter has the subject", "target is parallel"),
        "swapped pair": all_of("crossed", "target is the outcome")
        and (all_of("target is parallel") or all_of("namesake is parallel"))
        and not signs["depends on the view"],
    }
    swaps = sum(patterns.values())
    return {**patterns, "swaps": swaps, "bare swaps": is_bare * swaps}
