"""Names about which the file says nothing, so that only the model can speak."""

import re

from namelint.java.words import stem
from namelint.rules.action import effect_signs
from namelint.rules.lexicon import Lexicon
from namelint.rules.outline import Profile, stems_of
from namelint.rules.polarity import opposite_name
from namelint.rules.witness import OPPOSITE_MEANING, UNLIKELY_NAME, Signs, Witness

_MAX_TOKENS = 80
_MAX_REVERSAL_TOKENS = 32
# These have an opposite in one sense, and are mostly used in another.
_MANY_SENSES = ("up", "down", "next", "create", "start", "check", "match", "order", "mark")
_PLACEHOLDER = re.compile(
    r"(foo|bar|baz|qux|foo bar|blah|asdf|xxx|xyz|abc|aaa|stuff|thing|do stuff|do thing|do something"
    r"|my (method|function)|some (method|function))( \d+)?|(method|func|function) \d+"
)


def placeholder_witness(profile: Profile) -> Witness | None:
    """A name that says nothing, on a body that does something."""
    method = profile.method
    if len(method.words) > 3 or not _PLACEHOLDER.fullmatch(" ".join(method.words)):
        return None
    if len(profile.tokens) < 5 or (profile.name_stems and not profile.missing):
        return None
    if not profile.name_stems.isdisjoint(profile.signature_stems | stems_of(method.scope.name)):
        return None
    is_word = method.words[0] in ("bar", "thing", "function", "func", "method", "abc", "xyz")
    signs: Signs = {
        "may be a real word": is_word and not method.words[-1].isdigit(),
        "file has the subject": any(
            name != method.name for name in profile.outline.by_stems.get(profile.name_stems, ())
        ),
        "only prints": "println" in profile.mentions,
    }
    claim = "says nothing about what the body does"
    return Witness("placeholder", UNLIKELY_NAME, claim, signs, is_in_file=False)


def reversal_witness(profile: Profile, lexicon: Lexicon) -> Witness | None:
    """A word with an opposite, in a short body that has neither."""
    if not 4 < len(profile.tokens) <= _MAX_REVERSAL_TOKENS or profile.tokens[0] == "throw":
        return None
    words = [word for word in profile.method.words if lexicon.antonyms(stem(word))]
    if len(words) != 1 or stem(words[0]) not in profile.missing:
        return None
    if words[0] in _MANY_SENSES or profile.method.scope.name == profile.method.return_type:
        return None
    better_name = opposite_name(profile, lexicon)
    if better_name in profile.mentions:
        return None
    return Witness(
        "reversal",
        OPPOSITE_MEANING,
        f"has the body of a method called `{better_name}`",
        {
            **effect_signs(profile, lexicon),
            "better name is taken": better_name in profile.method.scope.overloads,
        },
        better_name=better_name,
        is_in_file=False,
    )


def stranger_witness(profile: Profile, lexicon: Lexicon) -> Witness | None:
    method = profile.method
    if len(profile.name_stems) < 2 or not 5 < len(profile.tokens) <= _MAX_TOKENS:
        return None
    if profile.tokens[0] == "throw" or not profile.is_stranger:
        return None
    if lexicon.leads(method.words[0]) < 0.5 or method.words[0] in ("get", "is", "has", "on", "set"):
        return None
    signs = effect_signs(profile, lexicon)
    return Witness("stranger", UNLIKELY_NAME, "does not describe the body", signs, is_in_file=False)
