"""Finds a file's tests, each with the code that it reaches in that file."""

from __future__ import annotations

import re
from collections import defaultdict, deque
from collections.abc import Collection
from functools import cache, lru_cache

from propcache.api import cached_property
from tree_sitter import Node, Query, QueryCursor

from namelint.java.methods import JavaFile, Method, Scope
from namelint.java.syntax import COMMENTS, JAVA, text
from namelint.java.words import RESERVED, Words, stem
from namelint.testcases.code import (
    exceptions_in,
    find_word,
    identifiers_in,
    searchable,
    without_comments,
    without_strings,
)
from namelint.testcases.marks import header_of, is_live_test
from namelint.testcases.names import Name, read_name, telling_words
from namelint.testcases.vocabulary import assertions, spelt

_SET_UP = re.compile(rb"@(?:\w+\.)*(?:Before|Rule|ClassRule)")
_CALLED = re.compile(r"(?<![\w$])[a-z][\w$]*+(?=\s*\()|(?<=::)[\w$]+")
_UNQUALIFIED_CALL = re.compile(r"(?<![\w$.@])(?<!new )(?:this\.|super\.)?([a-z_][\w$]*+)\s*\(")
_NEAR = 60
_MOST_HELPERS = 60


@lru_cache(maxsize=8)
def parsed(source: bytes) -> JavaFile:
    return JavaFile(source)


class Case:
    """One test. Its text answers the cheap questions, so that few tests need their tree."""

    def __init__(self, method: Method, suite: Suite) -> None:
        self.method = method
        self.suite = suite
        self.index = len(suite.cases)
        self.body = method.body or method.node
        self.code = without_comments(text(self.body))
        self.lowered = self.code.lower()
        self.words = telling_words(method.words)
        self.stems: Words = tuple(map(stem, self.words))

    def find(self, word: str) -> int:
        """Where a stem first stands in the code, or -1."""
        return find_word(word, self.code, self.lowered)

    @cached_property
    def header(self) -> str:
        return header_of(self.method).decode()

    @cached_property
    def name(self) -> Name:
        return read_name(self.method.name)

    @cached_property
    def identifiers(self) -> dict[str, None]:
        """In their order, with the words of its strings."""
        return dict.fromkeys(identifiers_in(self.code))

    @cached_property
    def called(self) -> dict[str, None]:
        return dict.fromkeys(_CALLED.findall(without_strings(self.code)))

    @cached_property
    def statements(self) -> tuple[list[str], list[str]]:
        """In lower case: those that set up or act, and those that check."""
        acting: list[str] = []
        checking: list[str] = []
        for each in self.lowered.split(";"):
            is_check = "assert" in each or "verify" in each or "expect" in each or "then(" in each
            (checking if is_check else acting).append(each)
        return acting, checking

    @property
    def neighbours(self) -> list[Case]:
        """The other tests, but in a huge file only the nearest."""
        near = self.suite.cases[max(self.index - _NEAR, 0) : self.index + _NEAR]
        return [case for case in near if case is not self]

    @cached_property
    def _captures(self) -> dict[str, list[Node]]:
        return QueryCursor(_call_query()).captures(self.body)

    @cached_property
    def calls(self) -> list[Node]:
        """In the order of their names."""
        return sorted(self._captures.get("call", []), key=lambda call: name_node(call).start_byte)

    @property
    def creations(self) -> list[Node]:
        return sorted(self._captures.get("new", []), key=lambda node: node.start_byte)

    def call_of(self, name: str) -> Node | None:
        return next((call for call in self.calls if text(name_node(call)) == name), None)

    def node_of(self, identifier: str) -> Node | None:
        """Its first use, or the string that holds it."""
        source, start = self.body.text or b"", self.body.start_byte
        for use in re.finditer(rb"(?<![\w$])%s(?![\w$])" % re.escape(identifier.encode()), source):
            node = self.body.descendant_for_byte_range(start + use.start(), start + use.end())
            if node and node.type not in COMMENTS:
                return node
        return None

    @cached_property
    def helpers(self) -> dict[str, str]:
        """The file's methods, fields and classes that the test uses, directly or not."""
        return self.suite.declarations.used_by(self.header + self.code)

    @cached_property
    def reach(self) -> str:
        """Its annotations, its body and its helpers."""
        return "\n".join([self.header, self.code, *self.helpers.values()])

    @property
    def set_up(self) -> str:
        return self.suite.set_up(self.method.scope)

    @cached_property
    def opaque_calls(self) -> set[str]:
        """Of inherited or imported helpers, which may set up or check anything."""
        names = set(_UNQUALIFIED_CALL.findall(without_strings(self.reach)))
        return names - self.helpers.keys() - RESERVED - spelt("known-call") - assertions().keys()


class Suite:
    """The tests of one file."""

    def __init__(self, file: JavaFile) -> None:
        self.file = file
        self.cases: list[Case] = []
        self.other_methods: list[Method] = []
        self._set_ups: dict[Scope, str] = {}
        for method in file.methods:
            if is_live_test(method):
                self.cases.append(Case(method, self))
            else:
                self.other_methods.append(method)

    @cached_property
    def source(self) -> str:
        return searchable(self.file.source)

    @cached_property
    def exceptions(self) -> set[str]:
        return exceptions_in(self.source)

    @cached_property
    def declarations(self) -> Declarations:
        tested = {scope for case in self.cases for scope in outwards(case.method.scope)}
        return Declarations(self.file, tested)

    @cached_property
    def _set_up_methods(self) -> dict[Scope, list[Method]]:
        by_scope = defaultdict(list)
        for method in self.other_methods:
            if _SET_UP.search(header_of(method)) or method.name == "setUp":
                by_scope[method.scope].append(method)
        return by_scope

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
        return frozenset(filter(self.nodes.__contains__, identifiers_in(code)))


def outwards(scope: Scope | None) -> list[Scope]:
    around = []
    while scope is not None:
        around.append(scope)
        scope = scope.outer
    return around


def name_node(call: Node) -> Node:
    """Of a call or a method reference."""
    return call.child_by_field_name("name") or call.children[-1]


@cache
def _call_query() -> Query:
    return Query(
        JAVA, "[(method_invocation) (method_reference)] @call (object_creation_expression) @new"
    )
