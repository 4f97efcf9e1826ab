"""From parsed files to findings: witnesses, then the model's opinion, then the judge."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from namelint.java.methods import JavaFile, Method
from namelint.java.words import is_legal_name, split_words
from namelint.model.folder import JUDGE, LEXICON
from namelint.model.model import Model
from namelint.project.view import View
from namelint.rules.exemptions import is_pinned
from namelint.rules.finding import Finding, Policy, is_at_least
from namelint.rules.judge import Judge
from namelint.rules.lexicon import Lexicon
from namelint.rules.outline import Outline, Profile
from namelint.rules.places import place_of
from namelint.rules.suppressions import Suppressions
from namelint.rules.witness import MISSPELT_NAME, UNLIKELY_NAME, Witness
from namelint.rules.witnesses import witnesses_of

SUGGESTIONS = 3
_WORTH_SUGGESTING = 0.02  # of the likeliest other name's probability


@dataclass
class Case:
    """One file before the judge."""

    path: str
    file: JavaFile
    policy: Policy
    view: View
    changed: Collection[Method] | None = None  # None asks about every method
    findings: list[Finding] = field(default_factory=list)
    suppressed: int = 0

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.file)

    @cached_property
    def suppressions(self) -> Suppressions:
        return Suppressions(self.file)

    def concerns(self, method: Method | None) -> bool:
        return self.changed is None or method in self.changed

    def suspects(self) -> list[Profile]:
        """The methods asked about, and the old ones that a new twin or parallel may expose."""
        if self.changed is None:
            return self.outline.profiles
        profiles = self.outline.profiles if self.changed else []
        lengths = {len(method.tokens) - 2 * method.tokens.count("this") for method in self.changed}
        return [p for p in profiles if len(p.tokens) - 2 * p.tokens.count("this") in lengths]

    def admits(self, method: Method, witness: Witness) -> bool:
        allowed = self.policy.allowed_words
        return (
            witness.rule in self.policy.rules
            and (self.concerns(method) or self.concerns(witness.twin))
            and method.name.lower() not in allowed
            and not (witness.swap and witness.swap[0] in allowed)
        )


class Ruling(NamedTuple):
    case: Case
    method: Method
    witness: Witness
    confidence: str


class Court:
    """Keeps what is costly to load, so that a worker loads it once."""

    def __init__(self, model: Model) -> None:
        self.model = model

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.model.folder.read(LEXICON))

    @cached_property
    def judge(self) -> Judge:
        return Judge(self.model.folder.read(JUDGE))

    def hear(self, cases: Sequence[Case]) -> None:
        """Fill in the cases' findings."""
        rulings = self._judged(cases) if self.model.folder.config.spells else []
        rulings += self._improbable(cases, {ruling.method for ruling in rulings})
        reported = []
        for ruling in rulings:
            case, method, witness, confidence = ruling
            if is_at_least(confidence, case.policy.min_confidence):
                if case.suppressions.silence(method, witness.rule, witness.evidence):
                    case.suppressed += 1
                else:
                    reported.append(ruling)
        if reported:
            self._write_up(reported)

    def _judged(self, cases: Sequence[Case]) -> list[Ruling]:
        doubted = []
        for case in cases:
            for profile in case.suspects():
                witnesses = [
                    witness
                    for witness in witnesses_of(profile, self.lexicon)
                    if case.admits(profile.method, witness) and self.judge.is_worth_asking(witness)
                ]
                if witnesses:
                    doubted.append((case, profile.method, witnesses))
        if not doubted:
            return []
        from namelint.rules.opinion import add_opinions

        add_opinions([(method, witnesses) for _, method, witnesses in doubted], self.model)
        return [
            Ruling(case, method, *ruling)
            for case, method, witnesses in doubted
            for is_spelling in (False, True)
            if (
                ruling := self._strongest(
                    [w for w in witnesses if (w.rule == MISSPELT_NAME) == is_spelling]
                )
            )
        ]

    def _strongest(self, witnesses: list[Witness]) -> tuple[Witness, str] | None:
        upheld = [
            (confidence == "high", witness.is_in_file, belief, number, confidence)
            for number, witness in enumerate(witnesses)
            if (confidence := self.confidence(witness, belief := self.judge.belief(witness)))
        ]
        return (witnesses[max(upheld)[3]], max(upheld)[4]) if upheld else None

    def confidence(self, witness: Witness, belief: float) -> str | None:
        if witness.rule == UNLIKELY_NAME:
            ceiling = self.model.folder.thresholds.unlikely_probability
            if math.exp(witness.signs["model: name"]) >= ceiling:
                return None
        return self.judge.confidence(witness, belief)

    def _improbable(self, cases: Sequence[Case], judged: set[Method]) -> list[Ruling]:
        """The plain rule, for audits: the name's probability is low, and no more."""
        witness = Witness("improbable", UNLIKELY_NAME, "is an improbable name for this body")
        audited: list[tuple[Case, Profile]] = [
            (case, profile)
            for case in cases
            if case.policy.min_confidence == "low"
            for profile in case.outline.profiles
            if profile.method not in judged and case.admits(profile.method, witness)
            if not is_pinned(profile)
        ]
        if not audited:
            return []
        from namelint.model.features import extract

        methods = [profile.method for _, profile in audited]
        scores = self.model.namer.score(extract(methods), [method.words for method in methods])
        return [
            Ruling(case, method, witness, "low")
            for (case, _), method, score in zip(audited, methods, scores, strict=True)
            if score.steps and score.probability < case.policy.min_probability
        ]

    def _write_up(self, rulings: list[Ruling]) -> None:
        from namelint.model.features import extract

        features = extract([ruling.method for ruling in rulings])
        own = [ruling.method.words for ruling in rulings]
        answers = self.model.namer.score_and_suggest(features, own, SUGGESTIONS + 1)
        for ruling, (score, suggestions) in zip(rulings, answers, strict=True):
            others = [s for s in suggestions if split_words(s.name) != ruling.method.words]
            names = [
                s.name for s in others if s.probability >= _WORTH_SUGGESTING * others[0].probability
            ]
            ruling.case.findings.append(_finding(ruling, score.probability, names))


def _finding(ruling: Ruling, probability: float, model_names: list[str]) -> Finding:
    case, method, witness, confidence = ruling
    by_words: dict[tuple[str, ...], str] = {}
    for name in [witness.better_name] + ([] if witness.rule == MISSPELT_NAME else model_names):
        if is_legal_name(name) and split_words(name) != method.words:
            by_words.setdefault(split_words(name), name)
    suggestions = tuple(by_words.values())[:SUGGESTIONS]
    source = case.file.source
    return Finding(
        case.path,
        witness.rule,
        confidence,
        f"`{method.name}` {witness.claim}",
        method.name,
        method.signature,
        method.fingerprint,
        place_of(source, method.name_node),
        (method.node.start_point[0] + 1, method.node.end_point[0] + 1),
        float(f"{probability:.3g}"),
        suggestions,
        tuple(name for name in suggestions if name in method.scope.overloads),
        witness.evidence and place_of(source, witness.evidence, witness.evidence_label),
        witness.related and place_of(source, witness.related, witness.related_label),
    )
