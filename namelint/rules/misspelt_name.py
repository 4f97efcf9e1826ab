"""A word of the name is a slip for another."""

import json
from collections.abc import Iterator
from functools import cache

from namelint.java.methods import Method
from namelint.java.words import replace_word
from namelint.project.view import View
from namelint.rules.candidate import Candidate
from namelint.rules.exemptions import is_pinned
from namelint.rules.trees import Tree, probability
from namelint.spelling.corrections import regular_plural
from namelint.spelling.doubts import Doubt, doubts
from namelint.spelling.vocabulary import TABLES, common_words

RULE = "misspelt-name"
CLASSIFIER = TABLES / "classifier.json"
MEDIUM, LOW = 0.8, 0.5
_DELIBERATE_USES = (
    "word is in prose",
    "word is in a string",
    "word is in a type's name",
    "word is in a package's name",
    "word is in a related file",
)


def candidates(view: View) -> Iterator[Candidate]:
    for doubt in doubts(view, lambda method: is_chosen_here(method, view)):
        if confidence := _confidence(doubt):
            yield Candidate(
                doubt.method,
                RULE,
                "real word" if doubt.is_real_word else "no word",
                f"misspells `{doubt.correction}` as `{doubt.word}`",
                doubt.features,
                better_name=replace_word(doubt.method.name, doubt.place, doubt.correction),
                swap=(doubt.word, doubt.correction),
                confidence=confidence,
            )


def is_chosen_here(method: Method, view: View) -> bool:
    return not is_pinned(method, view)


def _confidence(doubt: Doubt) -> str | None:
    if doubt.is_real_word:  # too rare for the classifier to learn
        return "low" if any(doubt.features[use] for use in _DELIBERATE_USES) else "medium"
    if regular_plural(doubt.word) in common_words():
        return "medium"
    belief = probability(_trees(), doubt.features)
    return "medium" if belief >= MEDIUM else "low" if belief >= LOW else None


@cache
def _trees() -> list[Tree]:
    trees: list[Tree] = json.loads(CLASSIFIER.read_bytes())
    return trees
