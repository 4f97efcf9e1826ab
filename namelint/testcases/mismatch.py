"""A possible disagreement between a test's name and its body, for the classifier to weigh."""

from collections.abc import Callable
from dataclasses import dataclass

from tree_sitter import Node

from namelint.features import Features
from namelint.java.methods import Method
from namelint.java.syntax import excerpt
from namelint.project.summary import Member
from namelint.testcases.cases import Case
from namelint.testcases.checks import THROW, Check, thrown_type


@dataclass(eq=False)
class Mismatch:
    case: Case
    kind: str
    at: int  # the word of the name that is in doubt
    features: Features
    claim: str = ""  # follows the test's name, and says what is not tested
    evidence: Node | None = None
    evidence_label: str = ""
    named: Member | None = None  # the method that the test is named for
    twin: Method | None = None
    consult: Callable[["Mismatch"], None] | None = None  # fills in what costs most to learn


def wrong_set_up(case: Case, kind: str, at: int, features: Features, node: Node) -> Mismatch:
    claim = f"does not test `{case.name.clause_at(at)}`: it sets up `{excerpt(node)}`"
    return Mismatch(case, kind, at, features, claim, node, "sets up otherwise")


def wrong_check(case: Case, kind: str, at: int, features: Features, check: Check) -> Mismatch:
    if check.about == THROW and check.holds:
        instead = f"expects `{name}`" if (name := thrown_type(check)) else "expects an exception"
    else:
        instead = f"checks `{excerpt(check.node)}`"
    claim = f"does not test `{case.name.clause_at(at)}`: it {instead}"
    return Mismatch(case, kind, at, features, claim, check.node, "expects otherwise")
