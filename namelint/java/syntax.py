"""The tree-sitter grammar, and small helpers over its nodes."""

import tree_sitter_java
from tree_sitter import Language, Node, Parser

JAVA = Language(tree_sitter_java.language())
COMMENTS = frozenset({"line_comment", "block_comment"})


def parse_tree(source: bytes) -> Node:
    return Parser(JAVA).parse(source).root_node


def text(node: Node | None) -> str:
    return (node.text or b"").decode() if node is not None else ""


def parts(node: Node | None) -> list[Node]:
    """The named children, without comments."""
    if node is None:
        return []
    return [child for child in node.named_children if child.type not in COMMENTS]


def simple_type(node: Node | None) -> str:
    """A type without package or type arguments: `java.util.List<T>[]` is `List[]`."""
    dimensions = ""
    while node is not None and node.named_child_count:
        if node.type == "array_type":
            dimensions += "[]"
        inner = parts(node)
        node = inner[0 if node.type in ("array_type", "generic_type") else -1] if inner else None
    return text(node) + dimensions


def excerpt(node: Node) -> str:
    """For a message: on one line, and short."""
    line = " ".join((node.text or b"")[:400].decode(errors="ignore").split())
    return line if len(line) <= 60 else line[:57] + "..."
