"""unlikely-name: the name says nothing, or nothing in the method speaks for it."""

from collections.abc import Iterator

from namelint.features import Features
from namelint.features.effects import features_of
from namelint.java.words import split_words, stem
from namelint.meaning import words
from namelint.meaning.profile import Profile
from namelint.meaning.promise import promise_of
from namelint.meaning.stems import stems_of
from namelint.rules.candidate import Candidate

RULE = "unlikely-name"


def for_any(profile: Profile) -> Iterator[Candidate]:
    """A name made only of placeholders, vague verbs and numbers."""
    method = profile.method
    if len(method.words) > 3 or len(profile.tokens) < 5 or method.name.isupper():
        return
    empty = [w for w in method.words if w in words.spelt("placeholder") or w.isdigit()]
    rest = [word for word in method.words if word not in empty]
    if empty and all(word in words.spelt("vague") for word in rest):
        around = split_words(f"{profile.outline.view.file.package} {method.scope.name}")
        features: Features = {
            "is numbered": method.words[-1].isdigit(),
            "has a vague verb": bool(rest),
            "may be a real word": not words.spelt("nonsense").intersection(empty),
            "is for show": not words.spelt("showing").isdisjoint(around),
            "plain name is taken": method.name.rstrip("0123456789_") in method.scope.overloads
            and method.words[-1].isdigit(),
            "only prints": all(effect.kind in ("write", "log") for effect in profile.effects),
        }
        claim = "says nothing about what the body does"
        yield Candidate(method, RULE, "placeholder", claim, features)


def for_stranger(profile: Profile) -> Iterator[Candidate]:
    method = profile.method
    absent = [word for word in method.words if stem(word) in profile.missing]
    absent = [word for word in absent if stem(word) not in stems_of(method.scope.name)] or absent
    if absent:
        promise = promise_of(profile)
        features = features_of(profile, promise, None) if promise else {}
        quoted = " or ".join(f"`{word}`" for word in absent[:3])
        claim = f"does not describe the body, where nothing speaks of {quoted}"
        yield Candidate(method, RULE, "unsupported", claim, features)


def improbable(profile: Profile) -> Candidate:
    """The plain rule, for audits: the name's probability is low, and no more."""
    claim = "is an improbable name for this body"
    return Candidate(profile.method, RULE, "improbable", claim, confidence="low")
