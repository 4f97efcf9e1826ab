"""What `explain` found out about a method, and that as text for a terminal."""

from dataclasses import dataclass
from typing import NamedTuple

from tree_sitter import Node

from namelint.java.forest import operator_of
from namelint.java.methods import Method
from namelint.java.syntax import text
from namelint.model.beam import Suggestion
from namelint.report.wording import percentage, printable


class AttendedPath(NamedTuple):
    attention: float
    nodes: list[Node]  # from the left leaf to the right one
    turn: int  # the index of the topmost


@dataclass(frozen=True)
class Explanation:
    path: str
    method: Method
    probability: float
    words: list[tuple[str, float]]  # each given those before it; empty for an unknown whole name
    suggestions: list[Suggestion]
    paths: list[AttendedPath]
    reasons: list[str]

    def label(self, node: Node) -> str:
        """A node as the network sees it."""
        if node == self.method.name_node:
            return "<name>"
        if not node.named_child_count or node.type == "string_literal":
            return " ".join(text(node).split())[:24]
        has_operator = node.type.startswith(("binary", "unary", "assignment", "update"))
        kind = node.type.removesuffix("_expression").removesuffix("_statement")
        return f"{kind} {operator_of(node).type}" if has_operator else kind

    def spell_out(self, path: AttendedPath) -> str:
        labels = [self.label(node) for node in path.nodes]
        return " ^ ".join(labels[: path.turn + 1]) + " v " + " v ".join(labels[path.turn + 1 :])


def render_text(explanation: Explanation) -> str:
    method = explanation.method
    own = percentage(explanation.probability) if explanation.words else "not a name that it knows"
    lines = [
        f"{explanation.path}:{method.line}: {method.name}",
        *(f"  {reason}" for reason in explanation.reasons),
        "",
        "Names that the model would give it",
        *(f"  {percentage(chance):>11}  {name}" for name, chance in explanation.suggestions),
        "",
        f"Probability of `{method.name}`: {own}",
        *(f"  {percentage(chance):>11}  {word}" for word, chance in explanation.words),
        "",
        "What the model looked at most: two tokens, joined up (^) and down (v) the syntax tree",
        *(
            f"  {percentage(p.attention):>11}  {explanation.spell_out(p)}"
            for p in explanation.paths
        ),
    ]
    return "".join(printable(line) + "\n" for line in lines)
