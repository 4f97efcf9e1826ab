"""What a test asserts, in one form for JUnit, TestNG, AssertJ, Truth, Hamcrest and Mockito."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from tree_sitter import Node

from namelint.java.syntax import parts, text
from namelint.java.words import Words, first_word, stem
from namelint.testcases.cases import Case
from namelint.testcases.code import without_strings
from namelint.testcases.expressions import (
    arguments,
    bare,
    called_name,
    is_literal,
    is_prose,
    next_in_chain,
    number,
    receiver,
    size_of,
    truth,
)
from namelint.testcases.vocabulary import assertions, spelt, stemmed, stems_of

TRUE, NULL, EQUAL, SAME, EMPTY, SIZE, THROW = (
    (stem(word),) for word in ("true", "null", "equal", "same", "empty", "size", "throw")
)
UNKNOWN: Words = ()
_RESULTS: dict[Words, tuple[str, str]] = {
    TRUE: ("true", "false"),
    NULL: ("null", "object"),
    EQUAL: ("equal", "unequal"),
    SAME: ("same", "distinct"),
    EMPTY: ("empty", "filled"),
    (stem("contain"),): ("holds", "lacks"),
    THROW: ("throws", "quiet"),
}

_EXPECTED = re.compile(r"\bexpected(?:Exceptions)?\s*=\s*\{?\s*(?:\w+\.)*?(?!None)(\w+)\.class")
_THROWN_TYPE = re.compile(r"(\w+)\.class\b|\bassertThat(\w+Exception)\(")
_CHECKS_SOMETHING = re.compile(r"\b(?:assert|verify|expect|fail\()")
_ASSIGNED = re.compile(r"(?<![\w$.])([\w$]++)\s*+=(?!=)")
_SIZES = ("size", "length", "count", "getSize")


class Check(NamedTuple):
    about: Words  # the stems of a property: `null`, `equal`, or `exhaust` for `isExhausted()`
    holds: bool
    node: Node  # the assertion
    subject: Node | None = None
    value: Node | None = None  # what the subject is to equal
    is_call: bool = False  # a mock is verified to get the call, or not to
    amount: float | None = None  # the number, size or count of calls that is expected

    @property
    def result(self) -> str:
        """What it expects, in the terms of `promises.tsv`."""
        if self.is_call:
            return "called" if self.holds else "uncalled"
        if self.about == EQUAL and self.holds and self.value:
            if self.amount is not None:
                return "number" if self.amount else "zero"
            if is_literal(self.value) and self.value.type != "class_literal":
                return "empty" if text(self.value) == '""' else "literal"
        return _RESULTS.get(self.about, ("other", "other"))[not self.holds]


@lru_cache(maxsize=1)
def checks_of(case: Case) -> list[Check]:
    found = []
    if _EXPECTED.search(case.header):
        found.append(Check(THROW, True, case.method.node.children[0]))
    for call in case.calls:
        if call.type == "method_invocation":
            found += _checks_in(call, case)
    for statement in case.body.named_children if "assert " in case.code else ():
        if statement.type == "assert_statement":
            found += _condition(parts(statement)[0], True, statement, case)
    return _without_empty_catches(found, case) if "catchThrowable" in case.code else found


def _without_empty_catches(checks: list[Check], case: Case) -> list[Check]:
    """To catch what a call throws, and assert that it is null, is to expect no exception."""
    nulls = {origin(c.subject, case): c for c in checks if c.result == "null" and c.subject}
    empty = {check.node for check in checks if check.about == THROW and check.node in nulls}
    return [
        check._replace(holds=False) if check.node in empty else check
        for check in checks
        if check not in map(nulls.get, empty)
    ]


def is_all_seen(case: Case) -> bool:
    """Whether no helper, here or elsewhere, could assert more."""
    return not (
        any(map(_CHECKS_SOMETHING.search, case.helpers.values()))
        or any(check.about == UNKNOWN and not check.subject for check in checks_of(case))
    )


def thrown_type(check: Check) -> str:
    """The exception that a check of `THROW` expects, if it names one."""
    node = check.node
    if node.type == "catch_clause":
        return text(parts(parts(node)[0])[-2]).rpartition(".")[2]
    if node.type == "method_invocation":
        links = [node]
        while following := next_in_chain(links[-1]):
            links.append(following)
        for link in links:
            code = " ".join(text(a) for a in arguments(link) if a.type == "class_literal")
            if found := _THROWN_TYPE.search(f"{code} {called_name(link)}("):
                return found[1] or found[2]
        return ""
    found = _EXPECTED.search(text(node))
    return found[1] if found else ""


def _checks_in(call: Node, case: Case) -> Iterator[Check]:
    name, given = called_name(call), arguments(call)
    verb = first_word(name)
    if name in ("assertThat", "assertWithMessage", "assertThatCode") or (
        name == "then" and given and not receiver(call)
    ):
        if len(given) > 1:
            yield from _matcher(given[-1], given[-2], call, case)
        elif given:
            yield from _fluent(call, given[0], case)
    elif name == "verify" and given and (verified := next_in_chain(call)):
        yield _verification(verified, given[0], given[1:])
    elif name in spelt("no-interaction") and given:
        yield Check(UNKNOWN, False, call, given[0], is_call=True, amount=0)
    elif name == "fail":
        if caught := _catch_after(call):
            yield Check(THROW, True, caught)
    elif re.fullmatch(r"assertThat(?!No)\w+Exception", name) or (
        name == "expect" and [a.type for a in given] == ["class_literal"]
    ):
        yield Check(THROW, True, call)
    elif name in assertions() and verb in ("assert", "expect", "catch", "then"):
        yield from _plain(call, given, case)
    elif _is_other_assertion(call):
        yield Check(UNKNOWN, True, call)


def _verification(call: Node, mock: Node, modes: list[Node]) -> Check:
    mode = called_name(modes[0]) if modes else "only"
    amount = {"never": 0.0, "only": 1.0}.get(mode)
    if mode == "times" and (given := arguments(modes[0])):
        amount = number(given[0])
    return Check(stems_of(called_name(call)), amount != 0, call, mock, is_call=True, amount=amount)


def _is_other_assertion(call: Node) -> bool:
    name = called_name(call)
    if first_word(name) == "check":
        return not receiver(call)
    return name != "assertAll" and (
        first_word(name) in ("assert", "verify", "expect") or name == "andExpect"
    )


def _plain(call: Node, given: list[Node], case: Case) -> Iterator[Check]:
    about, holds = assertions()[called_name(call)]
    if (about,) == THROW:
        yield Check(THROW, holds, call)
    elif (about,) in (EQUAL, SAME) and len(given) > 1:
        if len(given) > 2:  # JUnit 4 puts its message first; the others put it last
            has_message_first = is_prose(given[0]) and (len(given) > 3 or not is_prose(given[2]))
            given = given[1:3] if has_message_first else given[:2]
        is_last = is_literal(bare(given[1])) or size_of(given[1]) is not None  # as in TestNG
        value, subject = given[::-1] if is_last and not is_literal(bare(given[0])) else given
        yield from _comparison((about,), holds, call, subject, value, case)
    elif subjects := [argument for argument in given if not is_prose(argument)]:
        yield from _property((about,), holds, call, subjects[0], case)


def _fluent(start: Node, subject: Node, case: Case) -> Iterator[Check]:
    link: Node | None = start
    while link and (link := next_in_chain(link)):
        name, given = called_name(link), arguments(link)
        if name == "that" and given:
            subject = given[0]
        elif name == "should" and (verified := next_in_chain(link)):
            yield _verification(verified, subject, given)
            return
        elif name in spelt("no-interaction"):
            yield Check(UNKNOWN, False, link, subject, is_call=True, amount=0)
        elif name in assertions():
            yield from _listed(name, True, link, subject, given, case)
        elif name not in ("as", "describedAs", "withFailMessage", "usingRecursiveComparison"):
            is_denied = "not" in stems_of(name)
            is_assertion = first_word(name) in ("is", "has", "does", "contains", "starts", "ends")
            yield Check(_predicate(name) if is_assertion else UNKNOWN, not is_denied, link, subject)
            if not is_assertion:
                return  # `extracting` and its like change the subject


def _matcher(matcher: Node, subject: Node, call: Node, case: Case) -> Iterator[Check]:
    holds = True
    while (name := called_name(matcher)) in ("is", "not") and len(arguments(matcher)) == 1:
        holds, matcher = holds == (name == "is"), arguments(matcher)[0]
    if name in assertions():
        yield from _listed(name, holds, call, subject, arguments(matcher), case)
    elif name:
        yield Check(UNKNOWN, holds, call, subject)
    else:
        yield from _comparison(EQUAL, holds, call, subject, matcher, case)


def _listed(
    name: str, is_affirmed: bool, node: Node, subject: Node, given: list[Node], case: Case
) -> Iterator[Check]:
    about, holds = assertions()[name]
    holds = holds == is_affirmed
    if (about,) in (EQUAL, SAME) and given:
        yield from _comparison((about,), holds, node, subject, given[0], case)
    elif (about,) == SIZE:
        size = number(given[0]) if given and holds else None
        yield Check(UNKNOWN if size is None else EMPTY, size == 0, node, subject, amount=size)
    elif about == "zero":
        yield Check(EQUAL, holds, node, subject, node, amount=0)
    elif name.startswith("contains"):
        size = len(given) if holds or is_affirmed else None
        yield Check(EMPTY, size == 0, node, subject, amount=size)
    else:
        yield from _property((about,), holds, node, subject, case)


def _property(about: Words, holds: bool, node: Node, subject: Node, case: Case) -> Iterator[Check]:
    if about == TRUE:
        yield from _condition(subject, holds, node, case)
    else:
        yield Check(about, holds, node, subject)


def _comparison(
    about: Words, holds: bool, node: Node, subject: Node, value: Node, case: Case
) -> Iterator[Check]:
    value = bare(value)
    if (expected := truth(value)) is not None:
        yield from _condition(subject, expected == holds, node, case)
    elif value.type == "null_literal":
        yield Check(NULL, holds, node, subject)
    elif holds and (size := number(value)) is not None and _is_size(subject):
        yield Check(EMPTY, size == 0, node, subject, value, amount=size)
    elif holds and (size := size_of(value)) is not None:
        yield Check(EMPTY, size == 0, node, subject, value, amount=size or None)
    else:
        yield Check(about, holds, node, subject, value, amount=number(value) if holds else None)


def _condition(subject: Node, holds: bool, node: Node, case: Case) -> Iterator[Check]:
    """A boolean is checked. That it is true also says what its getter says."""
    subject = bare(subject)
    while subject.type == "unary_expression" and subject.children[0].type == "!":
        subject, holds = bare(parts(subject)[0]), not holds
    if subject.type == "binary_expression":
        left, right, operator = parts(subject)[0], parts(subject)[-1], subject.children[1].type
        if operator in ("==", "!="):
            left, right = (right, left) if is_literal(left) else (left, right)
            yield from _comparison(EQUAL, holds == (operator == "=="), node, left, right, case)
        else:
            yield Check(UNKNOWN, holds, node, subject)
        return
    subject = origin(subject, case)
    yield Check(TRUE, holds, node, subject)
    if name := called_name(subject):
        if name in ("isPresent", "isNotEmpty"):
            yield Check(EMPTY, not holds, node, subject)
        elif stemmed("negation").isdisjoint(stems_of(name)):
            yield Check(_predicate(name), holds, node, subject)


def origin(node: Node, case: Case) -> Node:
    """For a local that is given a value once, that value."""
    if node.type == "identifier":
        return _constant_locals(case).get(text(node), node)
    return node


@lru_cache(maxsize=1)
def _constant_locals(case: Case) -> dict[str, Node]:
    assigned = Counter(_ASSIGNED.findall(without_strings(case.code)))
    return {
        name: bare(value)
        for statement in case.body.named_children
        for declarator in statement.children_by_field_name("declarator")
        if (value := declarator.child_by_field_name("value"))
        and assigned[name := text(declarator.children[0])] == 1
    }


def _predicate(name: str) -> Words:
    return tuple(
        word for word in stems_of(name) if word not in stemmed("copula", "link", "negation")
    )


def _is_size(node: Node) -> bool:
    return called_name(node) in _SIZES or text(node.child_by_field_name("field")) == "length"


def _catch_after(fail: Node) -> Node | None:
    """`try { ...; fail(); } catch (...)`"""
    block = fail.parent and fail.parent.parent
    attempt = block and block.parent
    if attempt and attempt.type.startswith("try_") and attempt.child_by_field_name("body") == block:
        return next((part for part in parts(attempt) if part.type == "catch_clause"), None)
    return None
