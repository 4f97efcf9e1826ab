"""Gathers the candidates about meaning, and decides which become findings.

Each stage is dearer than the last and sees fewer methods: the screen, the rules, a first set of
trees, the verifier with the naming model, and the trees that weigh it all.
"""

import json
import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from propcache.api import cached_property

from namelint.features.method import of_calls, of_comments, of_method
from namelint.meaning.profile import MAX_TOKENS, Profile, is_plain_accessor
from namelint.model.model import Model
from namelint.model.sequences import tokens_of
from namelint.model.verifier import FOLDER, Verifier
from namelint.rules import explanations, registry
from namelint.rules.candidate import Candidate
from namelint.rules.exemptions import is_imposed, is_pinned
from namelint.rules.network_features import add_network_features
from namelint.rules.trees import log_odds

_FAMILIES = {
    "subject": "subject",
    **dict.fromkeys(("unsupported", "other effect", "idle"), "support"),
    **dict.fromkeys(("opposite effect", "side effect", "shape"), "effect"),
}
FILE = "ranker.json"


def family_of(kind: str) -> str:
    """Each family has its own trees, on one scale, so that common kinds do not drown out rare."""
    return _FAMILIES.get(kind, "logic")


def _consult(candidate: Candidate, profile: Profile, consult: Callable[[], None] | None) -> None:
    if consult:
        consult()
    else:
        candidate.features |= of_calls(profile)
    if not candidate.blames_body and is_pinned(candidate.method, profile.outline.view):
        candidate.is_cleared = True


class Ranker:
    def __init__(self, model: Model, folder: Path = FOLDER) -> None:
        self.model = model
        self._folder = folder

    @cached_property
    def verifier(self) -> Verifier:
        return Verifier(self._folder)

    @cached_property
    def fitted(self) -> dict[str, Any]:
        fitted: dict[str, Any] = json.loads((self._folder / FILE).read_bytes())
        return fitted

    def screen(self, profiles: Sequence[Profile]) -> list[Profile]:
        """Those that have something to check, each with its suspicion set."""
        kept = [
            profile
            for profile in profiles
            if profile.method.words and 2 < len(profile.tokens) <= MAX_TOKENS
            if profile.tokens[0] != "throw" and not is_plain_accessor(profile.method)
        ]
        if kept:
            bodies = [tokens_of(profile.method) for profile in kept]
            names = [profile.method.words for profile in kept]
            for profile, odds in zip(kept, self.verifier.screen(bodies, names), strict=True):
                profile.suspicion = odds
        return kept

    def candidates(self, profile: Profile) -> Iterator[Candidate]:
        stages = ["for_any"]
        stages += ["for_gap"] * profile.has_a_gap
        stages += ["for_suspect"] * profile.is_suspect
        stages += ["for_stranger"] * profile.is_a_stranger
        checks = [check for stage in stages for check in registry.checks(stage, registry.RANKED)]
        found = [candidate for check in checks for candidate in check(profile)]
        if found and is_imposed(profile.method):
            found = [candidate for candidate in found if candidate.blames_body]
        shared = of_method(profile) if found else {}
        for candidate in found:
            candidate.features |= shared | of_comments(profile, candidate.swap, candidate.target)
            candidate.features |= explanations.of_candidate(profile, candidate)
            candidate.consult = partial(_consult, candidate, profile, candidate.consult)
            candidate.features[f"kind: {candidate.kind}"] = 1
            yield candidate

    def odds(self, stage: str, candidate: Candidate) -> float:
        return log_odds(self.fitted[stage][family_of(candidate.kind)], candidate.features)

    def is_worth_asking(self, candidate: Candidate) -> bool:
        """Without the costly features: could this still become a finding?"""
        return bool(self.odds("first", candidate) >= self.fitted["floor"])

    def complete(self, candidates: Sequence[Candidate]) -> None:
        """Add the costly features: those of other files, and the networks'."""
        for candidate in candidates:
            if candidate.consult:
                candidate.consult()
        add_network_features(candidates, self.model, self.verifier)

    def rank(self, candidates: Sequence[Candidate]) -> None:
        """Set their scores and confidences."""
        self.complete(candidates)
        for candidate in candidates:
            candidate.score = -math.inf if candidate.is_cleared else self.odds("trees", candidate)
            levels = self.levels(candidate).items()
            candidate.confidence = next(
                (name for name, at in levels if candidate.score >= at), None
            )

    def levels(self, candidate: Candidate) -> dict[str, float]:
        """The score that each confidence needs, the surest first.

        One kind has earned `high`: a wrong subject whose remedy is at hand, with a sibling or a
        field of the same file to show it.
        """
        levels: dict[str, float] = self.fitted["levels"]
        features = candidate.features
        is_beside = features.get("namesake is a field") and not features.get("namesake is far")
        has_remedy = features.get("project: namesake is interchangeable") and (
            candidate.twin or is_beside
        )
        may_block = has_remedy and not features["reasons"]
        return {name: at for name, at in levels.items() if may_block or name != "high"}
