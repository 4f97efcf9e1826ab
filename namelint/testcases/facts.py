"""What a test sets up or checks, as things that are so or not: on, present, called."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from tree_sitter import Node

from namelint.java.syntax import parts, text
from namelint.java.words import Words, first_word
from namelint.testcases.cases import Case
from namelint.testcases.checks import (
    EMPTY,
    EQUAL,
    NULL,
    SAME,
    THROW,
    TRUE,
    Check,
    checks_of,
    origin,
)
from namelint.testcases.expressions import (
    arguments,
    bare,
    called_name,
    is_literal,
    number,
    receiver,
    size_of,
    truth,
)
from namelint.testcases.vocabulary import spelt, stemmed, stems_of


class Setting(NamedTuple):
    label: Words  # the stems of what is set
    value: Node
    node: Node
    form: str


class Fact(NamedTuple):
    label: Words
    holds: bool
    form: str
    node: Node
    holder: Words = ()  # what it is said of
    check: Check | None = None


@lru_cache(maxsize=1)
def settings_of(case: Case) -> list[Setting]:
    """The values that it gives to setters, stubs, maps, fields and locals."""
    found = [setting for call in case.calls if (setting := _setting_in(call))]
    for statement in case.body.named_children:
        for each in statement.children_by_field_name("declarator") or parts(statement)[:1]:
            if each.type in ("variable_declarator", "assignment_expression") and each.children[2:]:
                label, value = _label(text(each.children[0]).rpartition(".")[2]), each.children[-1]
                found.append(Setting(label, bare(value), each, each.type.partition("_")[0]))
    return found


def _setting_in(call: Node) -> Setting | None:
    name, given = called_name(call), arguments(call)
    if not given or len(given) > 2 or first_word(name) in spelt("asks") or is_checked(call):
        return None
    if name in spelt("stubs"):
        stubbed = arguments(receiver(call) or call)
        if len(given) == 1 and stubbed:
            return Setting(_label(called_name(stubbed[0])), bare(given[0]), call, "stub")
    elif len(given) == 1:
        form = "setter" if first_word(name) in spelt("setter") else "call"
        return Setting(_label(name), bare(given[0]), call, form)
    elif first_word(name) in ("set", "put", "with", "configure"):
        return Setting(_label(text(given[0]).rpartition("(")[2]), bare(given[1]), call, "entry")
    return None


def is_checked(call: Node) -> bool:
    """Whether it is an assertion's argument, or a link in one's chain."""
    if first_word(called_name(call.parent and call.parent.parent)) in spelt("asks"):
        return True
    inner = receiver(call)
    while inner and called_name(inner) not in ("", "assertThat", "verify", "then"):
        inner = receiver(inner)
    return bool(called_name(inner))


def set_facts(case: Case) -> Iterator[Fact]:
    for label, value, node, form in settings_of(case):
        holder = stems_of(text(receiver(node))[:40])
        if (flag := truth(value)) is not None:
            yield Fact(label, flag, f"flag by {form}", node, holder)
        elif (is_there := _presence(origin(value, case))) is not None:
            yield Fact(label, is_there, f"value by {form}", node, holder)
    for call in case.calls:
        is_statement = call.parent and call.parent.type == "expression_statement"
        if is_statement and not is_checked(call) and not any(map(_is_flag, arguments(call))):
            holder = stems_of(text(receiver(call))[:40])
            yield Fact(stems_of(called_name(call)), True, "action", call, holder)


def _is_flag(value: Node) -> bool:
    return truth(value) is not None


def _presence(value: Node) -> bool | None:
    if (amount := number(value) if size_of(value) is None else size_of(value)) is not None:
        return amount != 0
    if is_literal(value):
        return text(value).strip('" ') not in ("", "null")
    return (value.type == "object_creation_expression" and bool(arguments(value))) or None


def checked_facts(case: Case) -> Iterator[Fact]:
    for check in checks_of(case):
        about, subject = check.about, check.subject
        asked = _asked_of(origin(subject, case)) if subject else ()
        if check.is_call:
            yield Fact(asked, check.holds, "mock", check.node, check=check)
            if about:
                yield Fact(about, check.holds, "call", check.node, asked, check)
        elif about in (NULL, EMPTY):
            yield Fact(asked, not check.holds, check.result, check.node, check=check)
        elif check.result in ("zero", "number", "literal"):
            yield Fact(asked, check.result != "zero", check.result, check.node, check=check)
        elif about == TRUE and not called_name(subject):
            yield Fact(asked, check.holds, "truth", check.node, check=check)
        elif about and about not in (TRUE, THROW, EQUAL, SAME) and subject:
            holder = _asked_of(receiver(subject) or subject)
            yield Fact(about, check.holds, "property", check.node, holder, check)


def _asked_of(subject: Node) -> Words:
    """`alarm` in `house.getAlarms().size()`"""
    while called_name(subject) in spelt("measure") and (inner := receiver(subject)):
        subject = inner
    return _label(called_name(subject) or text(subject).rpartition(".")[2][:60])


def _label(identifier: str) -> Words:
    words = stems_of(identifier)
    return words[1:] if len(words) > 1 and words[0] in stemmed("setter") else words
