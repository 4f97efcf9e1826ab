"""Calls every kind of witness on a method."""

from namelint.java.effects import SHAPES, shape_of
from namelint.rules.action import action_witness
from namelint.rules.exemptions import is_pinned
from namelint.rules.lexicon import Lexicon
from namelint.rules.operators import operator_witness
from namelint.rules.outline import Profile
from namelint.rules.parameters import parameter_witness
from namelint.rules.polarity import polarity_witness
from namelint.rules.spelling import spelling_witness
from namelint.rules.stems import stems_of
from namelint.rules.strangers import placeholder_witness, stranger_witness
from namelint.rules.subject import subject_witnesses
from namelint.rules.witness import OPPOSITE_MEANING, Signs, Witness

# A type called so does the opposite on purpose.
_INVERTING = stems_of("not_negated_negation_inverted_inverse_reversed_descending")


def witnesses_of(profile: Profile, lexicon: Lexicon) -> list[Witness]:
    if not profile.method.words:
        return []
    found = [
        *subject_witnesses(profile, lexicon),
        polarity_witness(profile, lexicon),
        parameter_witness(profile),
        operator_witness(profile),
    ]
    pinned = is_pinned(profile)
    if not pinned:
        found += [
            action_witness(profile, lexicon),
            placeholder_witness(profile),
            stranger_witness(profile, lexicon),
            spelling_witness(profile, lexicon),
        ]
    witnesses = [witness for witness in found if witness and (witness.blames_body or not pinned)]
    if not stems_of(profile.method.scope.name).isdisjoint(_INVERTING):
        witnesses = [witness for witness in witnesses if not _is_a_reversal(witness)]
    for witness in witnesses:
        witness.signs |= _method_signs(profile, pinned) | {f"kind: {witness.kind}": 1}
    return witnesses


def _is_a_reversal(witness: Witness) -> bool:
    return witness.rule == OPPOSITE_MEANING or bool(witness.signs.get("antonyms"))


def _method_signs(profile: Profile, pinned: bool) -> Signs:
    method = profile.method
    keywords, annotations = method.modifiers
    return {
        "tokens": len(profile.tokens),
        "words": len(method.words),
        "parameters": len(profile.parameters),
        "shape": SHAPES.index(shape_of(method)),
        "is an accessor": method.words[0] in ("get", "set", "is", "has", "with"),
        "is a handler": method.words[0] in ("on", "handle", "visit", "before", "after"),
        "is pinned": pinned,
        "is deprecated": "Deprecated" in annotations,
        "is annotated": bool(annotations.keys() - {"Override", "Deprecated"}),
        "is static": "static" in keywords,
        "is private": "private" in keywords,
        "is overloaded": len(method.scope.overloads[method.name]) > 1,
    }
