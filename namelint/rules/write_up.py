"""Turns upheld candidates into findings, with their places and suggested names."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from namelint.java.syntax import excerpt
from namelint.java.words import is_legal_name, split_words, stem
from namelint.meaning import words
from namelint.model.features import extract
from namelint.model.model import Model
from namelint.project.summary import Member
from namelint.project.view import View
from namelint.rules.candidate import Candidate
from namelint.rules.edits import edits_of
from namelint.rules.finding import Finding, Place
from namelint.rules.places import place_in_line, place_of
from namelint.rules.registry import RANKED

SUGGESTIONS = 3
_WORTH_SUGGESTING = 0.02  # of the likeliest other name's probability


def write_up(upheld: Sequence[tuple[View, Candidate]], model: Model) -> Iterator[Finding]:
    methods = [candidate.method for _, candidate in upheld]
    features, own = extract(methods), [method.words for method in methods]
    scores = model.namer.score(features, own)
    rows = [row for row, (_, candidate) in enumerate(upheld) if candidate.rule in RANKED]
    guesses = model.namer.suggest([features[row] for row in rows], SUGGESTIONS + 1)
    guessed = dict(zip(rows, guesses, strict=True))
    for row, (view, candidate) in enumerate(upheld):
        others = [s for s in guessed.get(row, ()) if split_words(s.name) != own[row]]
        names = [
            s.name for s in others if s.probability >= _WORTH_SUGGESTING * others[0].probability
        ]
        yield _finding(view, candidate, scores[row].probability, names)


def _suggestions(candidate: Candidate, guesses: list[str]) -> tuple[str, ...]:
    """Names that a sibling already has come last."""
    method = candidate.method
    by_words: dict[tuple[str, ...], str] = {}
    for name in (candidate.better_name, *guesses):
        spelt = split_words(name)
        is_stutter = len(spelt) > 1 and words.spelt("accessing").issuperset(spelt[:2])
        is_stutter |= (
            any(stem(one) == stem(other) for one, other in pairwise(spelt)) and name in guesses
        )
        if is_legal_name(name) and spelt != method.words and not is_stutter:
            by_words.setdefault(spelt, name)
    names = [*by_words.values()][:SUGGESTIONS]
    return tuple(sorted(names, key=lambda name: name in method.scope.overloads))


def _related(view: View, candidate: Candidate) -> Place | None:
    related, label = candidate.related, candidate.related_label
    if not isinstance(related, Member):
        return related and place_of(view.file.source, related, label)
    if not (found := view.place_of(related)):
        return None
    path, line, start, end, text = found
    return place_in_line(text, line, start, end, label, "" if path == view.path else path)


def _finding(view: View, candidate: Candidate, probability: float, guesses: list[str]) -> Finding:
    method, source = candidate.method, view.file.source
    suggestions = _suggestions(candidate, guesses)
    is_taken = candidate.better_name in method.scope.overloads
    edits = edits_of(candidate, view)
    repair = candidate.repair[0] if edits and (is_taken or candidate.related) else None
    return Finding(
        view.path,
        candidate.rule,
        candidate.confidence or "low",
        f"`{method.name}` {candidate.claim}",
        method.name,
        method.signature,
        method.fingerprint,
        place_of(source, method.name_node),
        (method.node.start_point[0] + 1, method.node.end_point[0] + 1),
        float(f"{probability:.3g}"),
        suggestions,
        tuple(name for name in suggestions if name in method.scope.overloads),
        candidate.evidence and place_of(source, candidate.evidence, candidate.evidence_label),
        _related(view, candidate),
        repair=edits,
        remedy=f"use `{repair.text}` in place of `{excerpt(repair.node)}`" if repair else "",
    )
