"""A disagreement between a test's name and its body."""

from typing import NamedTuple

from tree_sitter import Node

from namelint.java.methods import Method
from namelint.java.syntax import excerpt
from namelint.java.words import Words
from namelint.project.summary import Member

DOUBT = 0.3  # the probability of a kind that is more often wrong than right


class Mismatch(NamedTuple):
    kind: str
    claim: str  # follows the test's name, and says what is not tested
    evidence: Node | None = None
    evidence_label: str = ""
    named: Member | None = None  # the method that the test is named for
    twin: Method | None = None
    probability: float = 1  # that the name is false


def wrong_set_up(kind: str, clause: Words, node: Node) -> Mismatch:
    claim = f"does not test `{' '.join(clause)}`: it sets up `{excerpt(node)}`"
    return Mismatch(kind, claim, node, "sets up otherwise")
