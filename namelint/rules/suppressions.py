"""`@SuppressWarnings("namelint")` and `// namelint: ignore[RULE]`, on a method or around it."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from propcache.api import cached_property
from tree_sitter import Node, Query, QueryCursor

from namelint.java.methods import JavaFile, Method
from namelint.java.syntax import JAVA, simple_type, text
from namelint.sources.settings import RULES, closest

_COMMENT = re.compile(
    r"namelint:\s*ignore\b(?!-)"
    r"(?:(?:\s*\[|[({<=])(?P<list>[^\])}>]{0,400})|[ \t:=(]*(?P<prose>[\w, \t-]{0,400}))"
)
_ANNOTATION = re.compile(r'"namelint(?::(?P<list>[^"]*))?"')
_WORD = re.compile(r"[\w-]+")
_SPACE = re.compile(rb"\s*")
_CODE_BYTES = 200

# A silenced rule with the code of the one line where it holds, or b"" for a whole declaration.
Cover = frozenset[tuple[str, bytes]]


class Silence(NamedTuple):
    method: Method
    rule: str
    evidence: Node | None


class Suppressions:
    def __init__(self, file: JavaFile) -> None:
        self.warnings: list[tuple[int, str]] = []  # each with its line
        self.used: list[Silence] = []
        self._source = file.source
        self._by_row: dict[int, set[str]] = defaultdict(set)
        self._code: dict[int, bytes] = {}  # what comes before each row's first request
        self._by_start: dict[int, set[str]] = defaultdict(set)  # of the declaration
        self._inherited: dict[int, Cover] = {}
        if b"namelint" in file.source:
            found = QueryCursor(_query()).captures(file.root)
            self._read_comments(sorted(found.get("comment", []), key=lambda n: n.start_byte))
            self._read_annotations(found.get("annotation", []))

    def silence(self, method: Method, rule: str, evidence: Node | None = None) -> bool:
        """Whether a finding is suppressed. One that is goes into `used`."""
        if is_silenced := self.holds(self.cover(method.node), rule, evidence):
            self.used.append(Silence(method, rule, evidence))
        return is_silenced

    def holds(self, cover: Cover, rule: str, evidence: Node | None) -> bool:
        """`cover` may come from an earlier version of this file."""
        code = self._code.get(evidence.start_point[0], b"") if evidence else b""
        return (rule, b"") in cover or (rule, code) in cover

    def cover(self, declaration: Node) -> Cover:
        """All that is silenced in a declaration, in a form that layout does not change."""
        if not self._by_row and not self._by_start:
            return frozenset()
        rows = self._rows_between(declaration.start_point[0], declaration.end_point[0])
        inline = {(rule, self._code[row]) for row in rows for rule in self._by_row[row]}
        return self.inherited(declaration) | inline

    def inherited(self, node: Node | None) -> Cover:
        """What the declarations around the node, itself included, silence throughout."""
        unknown = []
        while node is not None and node.id not in self._inherited:
            unknown.append(node)
            node = node.parent
        cover = self._inherited[node.id] if node is not None else frozenset()
        for inner in reversed(unknown):
            if inner.type.endswith("_declaration") or inner.type == "enum_constant":
                body = inner.child_by_field_name("body") or inner
                header = self._rows_between(inner.start_point[0], body.start_point[0])
                asked = [self._by_start.get(inner.start_byte, ()), *map(self._by_row.get, header)]
                cover |= {(rule, b"") for rules in asked for rule in rules or ()}
            self._inherited[inner.id] = cover
        return cover

    def _rows_between(self, first: int, last: int) -> list[int]:
        return self._rows[bisect_left(self._rows, first) : bisect_right(self._rows, last)]

    @cached_property
    def _rows(self) -> list[int]:
        return sorted(self._by_row)

    def _read_comments(self, comments: list[Node]) -> None:
        above: set[str] = set()  # asked for by the run of comments so far
        starts = {comment.start_byte for comment in comments}
        for comment in comments:
            if rules := set(self._requested(comment, _COMMENT)):
                (row, column), start = comment.start_point, comment.start_byte
                code = b"".join(self._source[start - min(column, _CODE_BYTES) : start].split())
                self._by_row[row] |= rules
                self._code.setdefault(row, b"line " + code)
                above |= set() if code else rules
            if above and (space := _SPACE.match(self._source, comment.end_byte)):
                self._by_start[space.end()] |= above
                above = above if space.end() in starts else set()

    def _read_annotations(self, annotations: list[Node]) -> None:
        for annotation in annotations:
            if simple_type(annotation.child_by_field_name("name")) == "SuppressWarnings":
                modifiers = annotation.parent or annotation
                self._by_start[modifiers.start_byte].update(
                    self._requested(annotation, _ANNOTATION)
                )

    def _requested(self, node: Node, pattern: re.Pattern[str]) -> Iterator[str]:
        line = node.start_point[0] + 1
        for request in pattern.finditer(text(node)):
            if request["list"] is None:  # what follows is a reason, unless it starts with rules
                words = _WORD.findall(request.groupdict().get("prose") or "")
                names = list(takewhile(_is_like_a_rule, words)) or list(RULES)
            elif not (names := _WORD.findall(request["list"])):
                self.warnings.append((line, "this suppression lists no rule, so it silences none"))
            for name in names:
                if name in RULES:
                    yield name
                else:
                    warning = f"a suppression has the unknown rule `{name}`; {closest(name, RULES)}"
                    self.warnings.append((line, warning))


def _is_like_a_rule(word: str) -> bool:
    from difflib import get_close_matches

    return bool(get_close_matches(word.lower(), RULES, 1, 0.8))


@cache
def _query() -> Query:
    return Query(JAVA, "[(line_comment) (block_comment)] @comment (annotation) @annotation")
