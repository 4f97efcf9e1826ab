"""Verdicts on real methods, stored as pointers; and the sheets from which they are read."""

import csv
from pathlib import Path
from typing import NamedTuple

from tree_sitter import Node

from namelint.java.methods import Method
from namelint.java.syntax import COMMENTS, text
from namelint.meaning.stems import stems_of

_MAX_FIELDS, _MAX_SIBLINGS = 8, 4


class Pointer(NamedTuple):
    repo: str
    commit: str
    path: str
    line: int  # of the method's name


class Label(NamedTuple):
    pointer: Pointer
    question: str  # "meaning" or "spelling"
    is_fault: bool
    batch: str  # how the method came to be read


def read_labels(table: Path) -> list[Label]:
    with table.open(encoding="utf-8", newline="") as lines:
        return [
            Label(
                Pointer(row["repo"], row["commit"], row["path"], int(row["line"])),
                row["question"],
                row["model_label"] == "fault",
                row["batch"],
            )
            for row in csv.DictReader(lines, delimiter="\t")
        ]


def sheet_entry(method: Method) -> str:
    """The method in its class, with no hint of whether or why it was flagged."""
    scope, used, subject = method.scope, set(method.tokens), stems_of(method.name)
    fields = sorted(
        scope.fields.values(), key=lambda f: -len(stems_of(f.name) & subject) - (f.name in used)
    )

    def kinship(other: Method) -> float:
        shared = len(stems_of(other.name) & subject) / (len(stems_of(other.name) | subject) or 1)
        theirs = set(other.tokens)
        alike = len(used & theirs) / (len(used | theirs) or 1)
        return shared + 2 * alike**4 + (other.name in used)

    siblings = sorted((m for m in scope.methods if m is not method), key=kinship, reverse=True)
    return "\n".join(
        [
            f"type {scope.name or '(anonymous)'} : {', '.join(scope.supertypes)}",
            "fields: " + "; ".join(f"{f.type} {f.name}" for f in fields[:_MAX_FIELDS]),
            *(f"sibling: {_one_line(m.node, 170)}" for m in siblings[:_MAX_SIBLINGS]),
            f"METHOD: {_comment_above(method)}{_one_line(method.node, 900)}",
        ]
    )


def _comment_above(method: Method) -> str:
    above = method.node.prev_sibling
    return _one_line(above, 160) + " " if above and above.type in COMMENTS else ""


def _one_line(node: Node, limit: int) -> str:
    line = " ".join(
        text(node).replace(" * ", " ").split() if node.type in COMMENTS else text(node).split()
    )
    return line if len(line) <= limit else line[:limit] + "..."
