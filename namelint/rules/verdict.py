"""From parsed files to findings: the rules' candidates, ranked, suppressed and written up."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from propcache.api import cached_property

from namelint.java.methods import JavaFile, Method
from namelint.meaning.profile import Outline, Profile
from namelint.model.model import Model
from namelint.project.view import View
from namelint.rules import registry
from namelint.rules.candidate import Candidate
from namelint.rules.exemptions import is_pinned
from namelint.rules.finding import CONFIDENCES, Finding, Policy, is_at_least
from namelint.rules.suppressions import Suppressions

if TYPE_CHECKING:
    from namelint.rules.ranker import Ranker


@dataclass(eq=False)
class Case:
    """One file, what is asked about it, and the answers."""

    path: str
    file: JavaFile
    policy: Policy
    view: View
    changed: Collection[Method] | None = None  # None asks about every method
    findings: list[Finding] = field(default_factory=list)
    suppressed: int = 0
    hidden: int = 0  # findings that are weaker than the policy shows

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.view)

    @cached_property
    def suppressions(self) -> Suppressions:
        return Suppressions(self.file)

    def concerns(self, method: Method | None) -> bool:
        return self.changed is None or method in self.changed

    def profiles(self) -> list[Profile]:
        """The methods asked about, and the old ones that a new twin or parallel may expose."""
        if set(registry.RANKED).isdisjoint(self.policy.rules):
            return []
        if self.changed is None:
            return self.outline.profiles
        profiles = self.outline.profiles if self.changed else []
        lengths = {len(method.tokens) - 2 * method.tokens.count("this") for method in self.changed}
        return [p for p in profiles if len(p.tokens) - 2 * p.tokens.count("this") in lengths]

    def admits(self, candidate: Candidate) -> bool:
        allowed = self.policy.allowed_words
        return (
            candidate.rule in self.policy.rules
            and (self.concerns(candidate.method) or self.concerns(candidate.twin))
            and candidate.method.name.lower() not in allowed
            and not (candidate.swap and candidate.swap[0] in allowed)
        )


Found = list[tuple[Case, Candidate]]


class Checker:
    """Keeps what is costly to load, so that a worker loads it once."""

    def __init__(self, model: Model) -> None:
        self.model = model

    @cached_property
    def ranker(self) -> "Ranker":
        from namelint.rules.ranker import Ranker

        return Ranker(self.model)

    def check(self, cases: Sequence[Case]) -> None:
        """Fill in the cases' findings."""
        found: Found = []
        if self.model.folder.config.spells:
            found += self._ranked(cases)
            for case in cases:
                rules = tuple(rule for rule in case.policy.rules if rule in registry.SELF_RANKED)
                for check in registry.checks("candidates", rules):
                    found += [
                        (case, c) for c in check(case.view) if c.confidence and case.admits(c)
                    ]
        # That nothing speaks of a misspelt word is no second finding.
        misspelt = {candidate.method for _, candidate in found if candidate.rule == "misspelt-name"}
        found = [
            pair
            for pair in found
            if pair[1].kind != "unsupported" or pair[1].method not in misspelt
        ]
        found += self._improbable(cases, {candidate.method for _, candidate in found})
        shown = []
        for case, candidate in found:
            if not is_at_least(candidate.confidence or "low", case.policy.min_confidence):
                cover = case.suppressions.cover(candidate.method.node)
                case.hidden += not case.suppressions.holds(
                    cover, candidate.rule, candidate.evidence
                )
            elif case.suppressions.silence(candidate.method, candidate.rule, candidate.evidence):
                case.suppressed += 1
            else:
                shown.append((case, candidate))
        if shown:
            from namelint.rules.write_up import write_up

            views = [(case.view, candidate) for case, candidate in shown]
            for (case, _), finding in zip(shown, write_up(views, self.model), strict=True):
                case.findings.append(finding)

    def _ranked(self, cases: Sequence[Case]) -> Found:
        """The strongest candidate about each method's meaning, if it has a confidence."""
        case_of = {profile: case for case in cases for profile in case.profiles()}
        asked, doubts = [], set()
        for profile in self.ranker.screen([*case_of]) if case_of else ():
            case = case_of[profile]
            for candidate in filter(case.admits, self.ranker.candidates(profile)):
                if self.ranker.is_worth_asking(candidate):
                    asked.append((case, candidate))
                elif case.changed is not None:
                    # A change is small enough to ask about it all. Only doubts can come of that,
                    # so that what is shown does not depend on how the check started.
                    asked.append((case, candidate))
                    doubts.add(candidate)
        if asked:
            self.ranker.rank([candidate for _, candidate in asked])
        upheld = [(case, candidate) for case, candidate in asked if candidate.confidence]
        for _, candidate in upheld:
            candidate.confidence = "low" if candidate in doubts else candidate.confidence
        upheld.sort(key=lambda pair: _strength(pair[1]))
        return [
            *{(case, candidate.method): (case, candidate) for case, candidate in upheld}.values()
        ]

    def _improbable(self, cases: Sequence[Case], reported: set[Method]) -> Found:
        audits = [case for case in cases if case.policy.min_probability is not None]
        if not audits:
            return []
        from namelint.model.features import extract
        from namelint.rules.unlikely_name import improbable

        audited = [
            (case, candidate)
            for case in audits
            for profile in case.outline.profiles
            if profile.method not in reported and case.admits(candidate := improbable(profile))
            if not is_pinned(profile.method, case.view)
        ]
        methods = [candidate.method for _, candidate in audited]
        scores = self.model.namer.score(extract(methods), [method.words for method in methods])
        return [
            (case, candidate)
            for (case, candidate), score in zip(audited, scores, strict=True)
            if score.steps and score.probability < (case.policy.min_probability or 0)
        ]


def _strength(candidate: Candidate) -> tuple[int, bool, float]:
    """Among equals, a candidate that points at the fault makes the better message."""
    level = CONFIDENCES.index(candidate.confidence or "low")
    return level, candidate.evidence is not None, candidate.score
