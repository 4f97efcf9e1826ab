"""Names about which the file says nothing, so that only the model can speak."""

import re

from namelint.java.effects import callee
from namelint.java.words import split_words
from namelint.rules.action import effect_signs
from namelint.rules.lexicon import Lexicon
from namelint.rules.outline import Profile
from namelint.rules.stems import stems_of
from namelint.rules.witness import UNLIKELY_NAME, Signs, Witness

_MAX_TOKENS = 80
# Not `example` or `demo`: project templates put real code there.
_SHOWING_PACKAGES = frozenset({"sample", "samples", "test", "testapp", "benchmark", "benchmarks"})
_PRINTING = frozenset({"println", "log", "debug", "info"})
_PLACEHOLDER = re.compile(
    r"(foo|bar|baz|qux|foo bar|blah|asdf|xxx|abc|aaa|thing|do stuff|do thing|do something"
    r"|my (method|function)|some (method|function))( \d+)?|(method|func|function) \d+"
)


def placeholder_witness(profile: Profile) -> Witness | None:
    """A name that says nothing, on a body that does something."""
    method = profile.method
    if len(method.words) > 3 or not _PLACEHOLDER.fullmatch(" ".join(method.words)):
        return None
    if method.name.isupper():
        return None  # a pattern or an abbreviation
    if len(profile.tokens) < 5 or (profile.name_stems and not profile.missing):
        return None
    if not profile.name_stems.isdisjoint(profile.signature_stems | stems_of(method.scope.name)):
        return None
    if profile.tokens[0] == "throw" or _is_for_show(profile):
        return None
    is_word = method.words[0] in ("bar", "thing", "function", "func", "method", "abc")
    signs: Signs = {
        "may be a real word": is_word and not method.words[-1].isdigit(),
        "file has the subject": any(
            name != method.name for name in profile.outline.by_stems.get(profile.name_stems, ())
        ),
    }
    claim = "says nothing about what the body does"
    return Witness("placeholder", UNLIKELY_NAME, claim, signs, is_in_file=False)


def _is_for_show(profile: Profile) -> bool:
    """In samples and fixtures, a placeholder is the right name."""
    if not _SHOWING_PACKAGES.isdisjoint(split_words(profile.outline.file.package)):
        return True
    if "test" in split_words(profile.method.scope.name)[1:]:
        return True
    calls = [callee(call) for call in profile.effects.commands]
    return bool(calls) and not profile.effects.returned and _PRINTING.issuperset(calls)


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
