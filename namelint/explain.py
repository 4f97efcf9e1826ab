"""The Python API of `explain`: what the rules and the model make of one method."""

import math
from collections.abc import Iterator
from pathlib import Path

from namelint.check import check
from namelint.java.forest import Forest, flatten
from namelint.java.methods import Method
from namelint.java.paths import path_contexts
from namelint.meaning.profile import MAX_TOKENS, Outline, Profile
from namelint.model.devices import choose_device
from namelint.model.features import extract
from namelint.model.folder import ModelFolder
from namelint.model.model import Model
from namelint.naming import method_at
from namelint.pipeline.projects import Projects
from namelint.project.view import View
from namelint.report.explanation import AttendedPath, Explanation
from namelint.rules import registry
from namelint.rules.candidate import Candidate
from namelint.rules.exemptions import is_pinned
from namelint.rules.ranker import Ranker
from namelint.sources.settings import TEST_RULE
from namelint.sources.walk import SourceFile

_NOTHING_AGAINST = "Nothing in the body or the project speaks against the name."
_SILENCED = "A suppression, the baseline or a setting silences its finding."


def explain(
    target: str, top: int = 5, model: str | Path | None = None, device: str = "auto"
) -> Explanation:
    """`target` is `FILE:LINE`, with any line of the method."""
    file, method = method_at(target, model, needs_body=False)
    opened = Model(ModelFolder(file.settings.model).verify(), choose_device(device, 1))
    features = extract([method])
    (score,) = opened.namer.score(features, [method.words])
    (suggestions,) = opened.namer.suggest(features, top)
    (reading,) = opened.namer.read(features)
    project, path, *_ = Projects(None, {}).read(file)
    view = project.view(path, method.scope.file)
    steps = [*method.words, "(end)"] if opened.folder.config.spells else [method.name]

    forest = flatten([method.node])
    contexts = path_contexts(forest)
    paths = [
        _path(forest, contexts.left_leaves[row], contexts.right_leaves[row], reading.attention[row])
        for row in (-reading.attention).argsort(kind="stable")[:top]
    ]
    return Explanation(
        file.path,
        method,
        score.probability,
        [(word, math.exp(log)) for word, log in zip(steps, score.steps, strict=False)],
        suggestions,
        paths,
        _reasons(file, method, view, opened, model),
    )


def _path(forest: Forest, left: int, right: int, attention: float) -> AttendedPath:
    up, down = [forest.leaves[left]], [forest.leaves[right]]
    while up[-1] != down[-1]:  # breadth first, the later of two nodes is never above the other
        later = up if up[-1] > down[-1] else down
        later.append(forest.parents[later[-1]])
    nodes = [forest.nodes[node] for node in up + down[-2::-1]]
    return AttendedPath(float(attention), nodes, len(up) - 1)


def _reasons(
    file: SourceFile, method: Method, view: View, opened: Model, model: str | Path | None
) -> list[str]:
    """The outcome comes from a real check, so that it cannot differ from one."""
    report = check(file.location, cache=False, device=opened.device, model=model)
    found = [f for f in report.findings if (f.place.line, f.name) == (method.line, method.name)]
    if report.skipped_files:
        return [f"Not reported: the file is skipped ({', '.join(report.skipped_files)})."]
    reasons = [f"Reported as {f.rule}, with {f.confidence} confidence: {f.message}" for f in found]
    if not opened.folder.config.spells:
        limit = "This model reports only a name that it knows, and finds improbable."
        return [*(reasons or ["Not reported."]), limit]
    is_among_tests = bool(report.tests) and not report.methods
    rules = (TEST_RULE,) if is_among_tests else registry.SELF_RANKED
    reported = {finding.rule for finding in found}
    doubts = [*_unreported(method, view, tuple(rule for rule in rules if rule not in reported))]
    judged = (p for p in Outline(view).profiles if len(p.tokens) <= MAX_TOKENS)
    profile = next((p for p in judged if p.method is method), None)
    if profile and not is_among_tests:
        doubts += _weighed(profile, Ranker(opened), not reported.isdisjoint(registry.RANKED))
    if not found:
        reasons = ["Not reported." + f" {_NOTHING_AGAINST}" * (not doubts)]
    reasons += doubts
    if is_among_tests:
        reasons.append(f"In a test file only {TEST_RULE} applies, unless `include-tests` is set.")
    elif not profile:
        reasons.append("Only its spelling is checked, since its body is absent or too long.")
    elif is_pinned(method, view):
        reasons.append("Its author cannot change this name, so only a fault in the body counts.")
    return reasons


def _unreported(method: Method, view: View, rules: tuple[str, ...]) -> Iterator[str]:
    """What the rules which set their own confidence have against it."""
    for candidates in registry.checks("candidates", rules):
        for candidate in candidates(view):
            if candidate.method is method:
                is_doubt = candidate.confidence == "low"
                yield f"{candidate.rule} has {candidate.confidence} confidence: {_claim(candidate)}"
                yield "`--min-confidence low` shows such doubts." if is_doubt else _SILENCED


def _weighed(profile: Profile, ranker: Ranker, is_reported: bool) -> Iterator[str]:
    """The strongest candidate first."""
    candidates = [*ranker.candidates(profile)] if ranker.screen([profile]) else []
    if not candidates:
        return
    asked = [candidate for candidate in candidates if ranker.is_worth_asking(candidate)]
    ranker.rank(asked)
    for candidate in sorted(asked, key=lambda candidate: -candidate.score):
        if not is_reported and candidate.confidence in ("medium", "high"):
            yield _SILENCED
            is_reported = True
        if candidate.is_cleared:
            yield f"{candidate.rule} sees nothing better in that type: {_claim(candidate)}"
            continue
        needs = ", ".join(f"{name} needs {at:.1f}" for name, at in ranker.levels(candidate).items())
        yield f"{candidate.rule} scores {candidate.score:.1f} ({needs}): {_claim(candidate)}"
    for candidate in candidates:
        if candidate not in asked:
            yield f"{candidate.rule} finds this common in sound code: {_claim(candidate)}"


def _claim(candidate: Candidate) -> str:
    return f"`{candidate.method.name}` {candidate.claim}"
