"""What a test sets up: the values that it gives to setters, stubs, maps and locals."""

from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from namelint.java.syntax import text
from namelint.java.words import Words, first_word
from namelint.testcases.cases import Case
from namelint.testcases.expressions import arguments, bare, called_name, receiver
from namelint.testcases.vocabulary import spelt, stemmed, stems_of


class Setting(NamedTuple):
    label: Words  # the stems of what is set
    value: Node
    node: Node


def settings_of(case: Case) -> Iterator[Setting]:
    for call in case.calls:
        name, given = called_name(call), arguments(call)
        if not given or first_word(name) in spelt("asks") or is_checked(call):
            continue
        if name in spelt("stubs"):
            if len(given) == 1 and (stubbed := arguments(receiver(call) or call)):
                yield Setting(_label(called_name(stubbed[0])), bare(given[0]), call)
        elif len(given) == 1:
            yield Setting(_label(name), bare(given[0]), call)
        elif len(given) == 2 and first_word(name) in ("set", "put", "with", "configure"):
            yield Setting(_label(text(given[0]).rpartition("(")[2]), bare(given[1]), call)
    for statement in case.body.named_children:
        for declarator in statement.children_by_field_name("declarator"):
            if value := declarator.child_by_field_name("value"):
                yield Setting(_label(text(declarator.children[0])), bare(value), declarator)


def is_checked(call: Node) -> bool:
    """Whether it is an assertion's argument, or a link in one's chain."""
    if first_word(called_name(call.parent and call.parent.parent)) in spelt("asks"):
        return True
    inner = receiver(call)
    while inner and called_name(inner) not in ("", "assertThat", "verify", "then"):
        inner = receiver(inner)
    return bool(called_name(inner))


def _label(identifier: str) -> Words:
    words = stems_of(identifier)
    return words[1:] if len(words) > 1 and words[0] in stemmed("setter") else words
