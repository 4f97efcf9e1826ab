"""A name's verb, set against the body's effects."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from namelint.java.words import split_words, stem
from namelint.meaning import words
from namelint.meaning.body import IN_CATCH, name_of
from namelint.meaning.effects import UNKNOWN, Effect, computed
from namelint.meaning.profile import Profile
from namelint.meaning.stems import stems_of
from namelint.meaning.words import Verb

# Nearly every body does these on its way to something else.
_INCIDENTAL = frozenset({"get", "ask", "count", "convert", "validate", "compare", "search", "log"})

# Done to a result, these are how anything is made: `removeBlanks` adds the rest to a new list.
_BUILDING = frozenset({"add", "create"})
_SCALING = {"increase": "multiply", "decrease": "divide"}


class Promise(NamedTuple):
    word: str
    verb: Verb
    kept: list[Effect]  # just what was promised
    honest: list[Effect]  # other ways to do it
    reversed: list[Effect]
    other: list[Effect]  # known, and none of those
    unknown: list[Effect]
    incidental: list[Effect]

    def is_kept(self, profile: Profile) -> bool:
        """Adding to a log does not make up for removing from the subscribers."""

        def is_on_subject(effect: Effect) -> bool:
            return any(t[:6] == n[:6] for t in stems_of(effect.target) for n in profile.name_stems)

        is_outweighed = any(map(is_on_subject, self.reversed)) and not any(
            map(is_on_subject, self.kept)
        )
        return bool(self.kept) and not is_outweighed

    def group_of(self, effect: Effect) -> list[Effect]:
        verb, word = self.verb, stem(self.word)
        called = split_words(name_of(effect.node)) if effect.is_call else ()
        is_sum = effect.is_sum
        if word in map(stem, called):
            return self.kept
        is_reverse = words.are_opposite(word, stem(effect.verb)) and effect.kind != "get"
        if (
            effect.kind in verb.effects or (effect.is_call and verb.effects[0] in effect.kinds)
        ) and not is_reverse:
            return (
                self.kept if effect.changes_state or effect.is_call or is_sum else self.incidental
            )
        is_minor = not (effect.changes_state or effect.is_call or effect.target == "")
        if is_minor or effect.context & IN_CATCH:
            return self.incidental
        if effect.kind == UNKNOWN:
            return self.unknown
        if effect.kind in _BUILDING and not effect.changes_state and not is_sum:
            return self.incidental if "filter" in verb.honest or not effect.is_call else self.other
        if is_reverse or any(
            words.are_opposite(stem(kind), stem(effect.kind)) for kind in verb.effects[: 1 + is_sum]
        ):
            return self.reversed
        if effect.kind == "log" and "log" in verb.honest:
            return self.honest
        if effect.kind in _INCIDENTAL and not effect.changes_state:
            return self.incidental
        return self.honest if effect.kind in verb.honest else self.other


@lru_cache(maxsize=1)  # several rules ask in turn
def promise_of(profile: Profile) -> Promise | None:
    name, word = profile.method.words, profile.verb
    verb = words.verb(word)
    steps = words.poles("in-out" if word == "zoom" else "step")
    step = next((w for w in name[-1:] + name[:1] if w in steps), "")
    if step and (not verb or verb.effects[0] in ("move", "resize")):
        word, verb = step, words.verb("increase" if steps[step] > 0 else "decrease")
    if verb is None:
        return None
    if verb.effects[0] in _SCALING and word not in words.spelt("additive"):
        verb = verb._replace(effects=(*verb.effects, _SCALING[verb.effects[0]]))
    effects = profile.effects
    is_sums = all(effect.kind in _INCIDENTAL for effect in effects if effect.is_call)
    if words.verb_is_arithmetic(word) and is_sums and profile.parameters:
        effects = effects + computed(profile.body)
    promise = Promise(word, verb, [], [], [], [], [], [])
    for effect in sorted(effects, key=lambda effect: not effect.changes_state):
        promise.group_of(effect).append(effect)
    return promise
