"""`@SuppressWarnings("namelint")` and `// namelint: ignore[RULE]`, on a method or around it."""

import re
from functools import cached_property

from tree_sitter import Node, Query, QueryCursor

from namelint.java.methods import JavaFile, Method, modifiers_of
from namelint.java.syntax import COMMENTS, JAVA, text

_COMMENT = re.compile(r"namelint:\s*ignore\b(?!-)\s*(?:\[([^\]]*)\])?")
_ANNOTATION = re.compile(r'"namelint(?::\s*([^"]*))?"')


class Suppressions:
    def __init__(self, file: JavaFile) -> None:
        self._file = file
        self._has_any = b"namelint" in file.source

    def silence(self, method: Method, rule: str, evidence: Node | None = None) -> bool:
        if not self._has_any:
            return False
        requests = [*self._by_row.get(evidence.start_point[0], ())] if evidence else []
        node: Node | None = method.node
        while node is not None:
            if node.type.endswith("_declaration") or node.type == "enum_constant":
                requests += self._requests(node)
            node = node.parent
        return any(not rules or rule in re.split(r"[,\s]+", rules) for rules in requests)

    def _requests(self, declaration: Node) -> list[str]:
        """The rule lists asked for above the declaration or in its header; empty means all."""
        annotation = modifiers_of(declaration).annotations.get("SuppressWarnings")
        requests = _ANNOTATION.findall(text(annotation))
        body = declaration.child_by_field_name("body") or declaration
        for row in range(declaration.start_point[0], body.start_point[0] + 1):
            requests += self._by_row.get(row, ())
        above = declaration.prev_sibling
        while above is not None and above.type in COMMENTS:
            before = above.prev_sibling
            if before is None or before.end_point[0] < above.start_point[0]:
                requests += _COMMENT.findall(text(above))
            above = before
        return requests

    @cached_property
    def _by_row(self) -> dict[int, list[str]]:
        query = Query(JAVA, "[(line_comment) (block_comment)] @comment")
        rows: dict[int, list[str]] = {}
        for comment in QueryCursor(query).captures(self._file.root).get("comment", []):
            if requests := _COMMENT.findall(text(comment)):
                rows.setdefault(comment.start_point[0], []).extend(requests)
        return rows
