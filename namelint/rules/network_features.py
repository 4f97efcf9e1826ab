"""What the verifier and the naming model make of each candidate."""

import math
from collections.abc import Sequence

from namelint.java.words import Words, split_words
from namelint.model.model import Model
from namelint.model.sequences import tokens_of
from namelint.model.verifier import VERDICTS, Verifier
from namelint.rules.candidate import Candidate

_FLOOR = -40.0


def add_network_features(candidates: Sequence[Candidate], model: Model, verifier: Verifier) -> None:
    if candidates:
        _add_verifier(candidates, verifier)
    # On unseen code, the naming model helps only to choose between two subjects.
    if rivals := [candidate for candidate in candidates if candidate.replaced]:
        _add_namer(rivals, model)


def _false_odds(logits: list[float]) -> float:
    return math.log(sum(math.exp(logit - logits[0]) for logit in logits[1:]))


def _add_verifier(candidates: Sequence[Candidate], verifier: Verifier) -> None:
    """It is asked about the name, the better name, and the name on the repaired body."""
    questions: dict[tuple[object, ...], int] = {}
    names: list[Words] = []
    bodies, rows = [], []
    for candidate in candidates:
        method, better = candidate.method, split_words(candidate.better_name)
        asked = {"name": (method.words, None)}
        asked |= {"better name": (better, None)} if better else {}
        asked |= {"repaired": (method.words, candidate.replaced)} if candidate.replaced else {}  # type: ignore[dict-item]
        for name, swap in asked.values():
            if questions.setdefault((method, name, swap), len(names)) == len(names):
                body = [swap[1] if t == swap[0] else t for t in method.tokens] if swap else None
                bodies.append(tokens_of(method, body))
                names.append(name)
        rows.append({what: questions[method, *question] for what, question in asked.items()})
    answers = verifier.verify(bodies, names)
    for candidate, row in zip(candidates, rows, strict=True):
        own = answers[row.pop("name")]
        features = candidate.features
        features["net: false"] = _false_odds(own)
        for verdict, logit in zip(VERDICTS[1:], own[1:], strict=True):
            features[f"net: {verdict}"] = logit - own[0]
        for what, at in row.items():
            features[f"net: {what}'s gain"] = _false_odds(own) - _false_odds(answers[at])


def _add_namer(candidates: Sequence[Candidate], model: Model) -> None:
    """It sees no siblings here: it would learn from a twin to avoid the twin's name."""
    from namelint.model.features import extract

    names = {candidate.method: [candidate.method.words] for candidate in candidates}
    bodies = [features.without_scope() for features in extract([*names])]
    for candidate in candidates:
        if better := split_words(candidate.better_name):
            names[candidate.method].append(better)
    scores = {
        method: dict(zip(asked, answers, strict=True))
        for (method, asked), answers in zip(
            names.items(), model.namer.compare(bodies, [*names.values()]), strict=True
        )
    }
    for candidate in candidates:
        own = scores[candidate.method][candidate.method.words]
        candidate.features |= {
            "net: name": max(own.log_probability, _FLOOR),
            "net: first word": own.steps[0],
            "net: weakest word": min(own.steps),
            "net: mean word": own.log_probability / len(own.steps),
        }
        if other := scores[candidate.method].get(split_words(candidate.better_name)):
            better_odds = max(other.log_probability, _FLOOR)
            candidate.features["net: better name"] = math.exp(better_odds)
            candidate.features["net: gain"] = better_odds - candidate.features["net: name"]
