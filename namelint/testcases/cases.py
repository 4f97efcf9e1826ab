"""Finds a file's tests, each with the code that it reaches in that file."""

from __future__ import annotations

import re
from collections import defaultdict, deque
from collections.abc import Collection
from functools import cache, lru_cache

from propcache.api import cached_property
from tree_sitter import Node, Query, QueryCursor

from namelint.java.methods import JavaFile, Method, Scope
from namelint.java.syntax import JAVA, text
from namelint.java.words import Words
from namelint.testcases.marks import header_of, is_live_test
from namelint.testcases.names import Name, read_name
from namelint.testcases.vocabulary import assertions, spelt, stems_of

_SET_UP = re.compile(rb"@(?:\w+\.)*(?:Before|Rule|ClassRule)")
STRING = r'"""(?s:\\.|[^\\])*?"""|"(?:[^"\\\n]|\\.)*+"|\'(?:[^\'\\\n]|\\.)*+\''
_COMMENT = re.compile(rf"({STRING})|//[^\n]*|/\*(?s:.*?)\*/")
_IDENTIFIER = re.compile(r"[\w$]+")
_CALLED = re.compile(r"(?<![\w$])[a-z][\w$]*+(?=\s*\()|(?<=::)[\w$]+")
_UNQUALIFIED_CALL = re.compile(r"(?<![\w$.@])(?<!new )(?:this\.|super\.)?([a-z_][\w$]*+)\s*\(")
_STRING = re.compile(STRING)
_KEYWORDS = frozenset({"if", "for", "while", "switch", "catch", "try", "return", "synchronized"})
_MOST_BYTES = 150_000
_MOST_HELPERS = 60


def searchable(source: bytes) -> str:
    """Bounded, since any number of tests may search it."""
    return source[:_MOST_BYTES].decode(errors="ignore")


@lru_cache(maxsize=8)
def parsed(source: bytes) -> JavaFile:
    return JavaFile(source)


def without_comments(code: str) -> str:
    return _COMMENT.sub(r"\1", code) if "//" in code or "/*" in code else code


def without_strings(code: str) -> str:
    return _STRING.sub('""', code) if '"' in code else code


class Case:
    """One test. Its text answers the cheap questions, so that few tests need their tree."""

    def __init__(self, method: Method, suite: Suite) -> None:
        self.method = method
        self.suite = suite
        self.body = method.body or method.node
        self.code = without_comments(text(self.body))
        self.lowered = self.code.lower()
        self.stems: Words = stems_of(method.name)

    @cached_property
    def header(self) -> str:
        return header_of(self.method).decode()

    @cached_property
    def name(self) -> Name:
        return read_name(self.method.name)

    @cached_property
    def called(self) -> frozenset[str]:
        return frozenset(_CALLED.findall(without_strings(self.code)))

    @cached_property
    def calls(self) -> list[Node]:
        """In the order of their names."""
        found = QueryCursor(_call_query()).captures(self.body).get("call", [])
        return sorted(found, key=lambda call: name_node(call).start_byte)

    def call_of(self, name: str) -> Node | None:
        return next((call for call in self.calls if text(name_node(call)) == name), None)

    @cached_property
    def helpers(self) -> dict[str, str]:
        """The file's methods, fields and classes that the test uses, directly or not."""
        return self.suite.declarations.used_by(self.header + self.code)

    @cached_property
    def reach(self) -> str:
        """Its annotations, its body and its helpers."""
        return "\n".join([self.header, self.code, *self.helpers.values()])

    @cached_property
    def context(self) -> str:
        """Its reach, and all that is set up before it runs."""
        return f"{self.reach}\n{self.suite.set_up(self.method.scope)}"

    @cached_property
    def foreign_calls(self) -> set[str]:
        """Of inherited or imported helpers, which may set up or check anything."""
        names = set(_UNQUALIFIED_CALL.findall(without_strings(self.reach)))
        return names - self.helpers.keys() - _KEYWORDS - spelt("known-call")

    @cached_property
    def opaque_calls(self) -> set[str]:
        """Those that are not a test framework's assertions."""
        return self.foreign_calls - assertions().keys() - {"fail"}


class Suite:
    """The tests of one file."""

    def __init__(self, file: JavaFile) -> None:
        self.file = file
        self.cases: list[Case] = []
        self._set_up_methods: dict[Scope, list[Method]] = defaultdict(list)
        self._set_ups: dict[Scope, str] = {}
        for method in file.methods:
            if is_live_test(method):
                self.cases.append(Case(method, self))
            elif _SET_UP.search(header_of(method)) or method.name == "setUp":
                self._set_up_methods[method.scope].append(method)

    @cached_property
    def source(self) -> str:
        return searchable(self.file.source)

    @cached_property
    def names(self) -> set[Words]:
        return {case.stems for case in self.cases}

    @cached_property
    def leading_stems(self) -> set[str]:
        return {word for case in self.cases for word in case.stems[:2]}

    @cached_property
    def declarations(self) -> Declarations:
        tested = {scope for case in self.cases for scope in outwards(case.method.scope)}
        return Declarations(self.file, tested)

    def set_up(self, scope: Scope) -> str:
        if scope not in self._set_ups:
            methods = [m for around in outwards(scope) for m in self._set_up_methods[around]]
            code = without_comments("\n".join(text(method.body) for method in methods))
            self._set_ups[scope] = "\n".join([code, *self.declarations.used_by(code).values()])
        return self._set_ups[scope]


class Declarations:
    """A file's methods by name, and for a file of tests its fields and helper classes too."""

    def __init__(self, file: JavaFile, tested: Collection[Scope] = ()) -> None:
        self.nodes: dict[str, list[Node]] = {}
        self._read: dict[str, tuple[str, frozenset[str]]] = {}
        for method in file.methods:
            if not method.scope.is_anonymous:
                self.nodes.setdefault(method.name, []).append(method.body or method.node)
        for scope in tested:
            for name, field in scope.fields.items():
                self.nodes.setdefault(name, []).append(field.declaration)
        for name, scopes in file.scopes_by_name.items() if tested else ():
            for scope in scopes:
                if name and scope not in tested:
                    self.nodes.setdefault(name, []).extend(
                        member.child_by_field_name("body") or member
                        for member in scope.members
                        if member.type != "method_declaration" or member.child_by_field_name("body")
                    )

    def used_by(self, code: str) -> dict[str, str]:
        """The code of those that some code uses, directly or not, the nearest first."""
        used: dict[str, str] = {}
        waiting = deque(sorted(self._named_in(code)))
        while waiting and len(used) < _MOST_HELPERS:
            if (name := waiting.popleft()) not in used:
                if name not in self._read:
                    own = without_comments("\n".join(map(text, self.nodes[name])))
                    self._read[name] = own, self._named_in(own)
                used[name], more = self._read[name]
                waiting += sorted(more - used.keys())
        return used

    def _named_in(self, code: str) -> frozenset[str]:
        return frozenset(filter(self.nodes.__contains__, _IDENTIFIER.findall(code)))


def outwards(scope: Scope | None) -> list[Scope]:
    around = []
    while scope is not None:
        around.append(scope)
        scope = scope.outer
    return around


def stems_in(code: str) -> frozenset[str]:
    return frozenset().union(*map(stems_of, set(_IDENTIFIER.findall(code))))


def name_node(call: Node) -> Node:
    """Of a call or a method reference."""
    return call.child_by_field_name("name") or call.children[-1]


@cache
def _call_query() -> Query:
    return Query(JAVA, "[(method_invocation) (method_reference)] @call")
