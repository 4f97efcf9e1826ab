"""The Python API of `explain`: what the model and the judge make of one method."""

import math
from pathlib import Path

from namelint.check import check
from namelint.java.forest import Forest, flatten
from namelint.java.methods import Method
from namelint.java.paths import path_contexts
from namelint.model.devices import choose_device
from namelint.model.features import extract
from namelint.model.folder import ModelFolder
from namelint.model.model import Model
from namelint.naming import method_at
from namelint.pipeline.projects import Projects
from namelint.project.view import View
from namelint.report.explanation import AttendedPath, Explanation
from namelint.rules.exemptions import is_pinned
from namelint.rules.opinion import add_opinions
from namelint.rules.outline import Outline
from namelint.rules.verdict import Court
from namelint.rules.witnesses import witnesses_of
from namelint.sources.walk import SourceFile


def explain(
    target: str, top: int = 5, model: str | Path | None = None, device: str = "auto"
) -> Explanation:
    """`target` is `FILE:LINE`, with any line of the method."""
    file, method = method_at(target, model)
    opened = Model(ModelFolder(file.settings.model).verify(), choose_device(device, 1))
    features = extract([method])
    ((score, suggestions),) = opened.namer.score_and_suggest(features, [method.words], top)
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
        _reasons(file, method, view, Court(opened), model),
    )


def _path(forest: Forest, left: int, right: int, attention: float) -> AttendedPath:
    up, down = [forest.leaves[left]], [forest.leaves[right]]
    while up[-1] != down[-1]:  # breadth first, the later of two nodes is never above the other
        later = up if up[-1] > down[-1] else down
        later.append(forest.parents[later[-1]])
    nodes = [forest.nodes[node] for node in up + down[-2::-1]]
    return AttendedPath(float(attention), nodes, len(up) - 1)


def _reasons(
    file: SourceFile, method: Method, view: View, court: Court, model: str | Path | None
) -> list[str]:
    """The outcome comes from a real check, so that it cannot differ from one."""
    report = check(file.location, cache=False, device=court.model.device, model=model)
    found = [f for f in report.findings if (f.place.line, f.name) == (method.line, method.name)]
    if report.skipped_files:
        return [f"Not reported: the file is skipped ({', '.join(report.skipped_files)})."]
    reasons = [f"Reported as {f.rule}, with {f.confidence} confidence: {f.message}" for f in found]
    profile = next(p for p in Outline(view.file).profiles if p.method is method)
    if not found:
        reasons.append("Not reported.")
    if is_pinned(profile):
        reasons.append("Its author cannot change this name, so only a fault in the body counts.")
    if not court.model.folder.config.spells:
        limit = file.settings.min_probability
        return [
            *reasons,
            f"This model reports a name that it knows, at a probability under {limit}.",
        ]
    witnesses = witnesses_of(profile, court.lexicon)
    if not witnesses:
        return [*reasons, "Nothing in the file or the body speaks against the name."]
    add_opinions([(method, witnesses)], court.model)
    for witness in witnesses:
        belief, needed = court.judge.belief(witness), court.judge.threshold(witness)
        reasons.append(
            f"Weighed {witness.rule} ({witness.claim}): the judge gives {belief:.2f},"
            f" and a finding needs {needed:.2f}."
        )
        if not court.judge.is_worth_asking(witness):
            reasons.append("That doubt is too weak for a check to ask the model about it.")
        elif not found and court.confidence(witness, belief):
            reasons.append("A suppression, the baseline or a setting silences that finding.")
    return reasons
