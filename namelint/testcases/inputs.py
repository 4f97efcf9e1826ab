"""Tests named for a null, empty, negative or zero input, which plainly give another."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from namelint.java.syntax import text
from namelint.java.words import Words, first_word, stem
from namelint.meaning.words import are_opposite
from namelint.project.view import View
from namelint.testcases.cases import Case, parsed, stems_in
from namelint.testcases.checks import origin
from namelint.testcases.expressions import (
    arguments,
    bare,
    called_name,
    is_literal,
    number,
    receiver,
)
from namelint.testcases.mismatch import Mismatch, wrong_set_up
from namelint.testcases.names import stance
from namelint.testcases.settings import is_checked, settings_of
from namelint.testcases.vocabulary import find, signs, spelt, stemmed, stems_of

_KINDS = {"null": "null", "negative": "negative", "zero": "zero"}
_KINDS |= dict.fromkeys(("empty", "blank", "no"), "empty")
_NUMBERS = ("negative", "zero")
_NEARLY_EMPTY = re.compile(r"null|\(0\s*[,)]|, 0\)")
_CONSTANT = re.compile(r"\.([A-Z]{3,})[,)]")
_MOST_CONSTANTS = 2
_PLAIN_TEXT = re.compile(r'"\w(?:[\w .,@-]*[\w.])?"')  # `"id@"` has an empty part


def opposite_input(case: Case, view: View) -> Mismatch | None:
    words = case.method.words
    if _KINDS.keys().isdisjoint(words) or "or" in words or case.method.parameters:
        return None
    for clause, kind, noun in _claims(case):
        sign = signs()[stem(kind)]
        if sign.search(case.code) or sign.search(case.reach):
            continue
        if kind == "empty" and _NEARLY_EMPTY.search(case.reach):
            continue
        if node := (
            _setting(case, kind, noun)
            or _argument(case, clause, kind, noun)
            or _parameter(case, kind, noun, view)
            or _filling(case, clause, kind, noun)
        ):
            return wrong_set_up(kind, clause, node)
    return None


def opposite_constant(case: Case) -> Mismatch | None:
    """`sortAscending` passes `Order.DESCENDING`."""
    constants = set(_CONSTANT.findall(case.code))
    if not constants or len(constants) > _MOST_CONSTANTS:
        return None
    for clause in (case.name.subject, *case.name.conditions):
        word = stem(clause[-1]) if clause and stance(clause, len(clause) - 1) else ""
        for constant in sorted(constants):
            other = stem(constant.lower())
            if (
                word not in stemmed("on", "off", "failure")
                and are_opposite(word, other)
                and other not in case.stems
                and word not in case.context.lower()
                and spelt("lacking").isdisjoint(clause)
            ):
                for call in case.calls:
                    given = [text(argument).rpartition(".")[2] for argument in arguments(call)]
                    if constant in given and stem(first_word(called_name(call))) in case.stems:
                        return wrong_set_up("other-constant", clause, call)
    return None


def _claims(case: Case) -> Iterator[tuple[Words, str, Words]]:
    """Each clause about such an input, with its kind and the stems of what it is said of."""
    subject, conditions = case.name.subject, case.name.conditions
    skipped = spelt("link", "opens-clause", "opens-phrase", "joins")
    for clause in (subject, *conditions):
        for at, word in enumerate(clause):
            if word not in _KINDS or not stance(clause, at) or clause[0] in ("than", "to"):
                continue
            after = [each for each in clause[at + 1 :] if each not in skipped]
            before = [each for each in clause[:at] if each not in skipped]
            if word == "no" and not (after and clause[0] != "and" and clause in conditions[-1:]):
                continue
            if clause is subject and (not at or (_KINDS[word] == "empty" and not after)):
                continue  # `nullStatement` is a term, and `testFindEmpty` may be a result
            noun = after or (before if clause is not subject else [])
            yield clause, _KINDS[word], tuple(map(stem, noun))


def _setting(case: Case, kind: str, noun: Words) -> Node | None:
    """`withNullName` calls `setName("Ada")`."""
    named = [each for each in settings_of(case) if noun and each.label in (noun, ("add", *noun))]
    if any(f"{name}()" in case.code for each in named if (name := called_name(each.node))):
        return None  # it is also given nothing
    return named[0].node if named and all(_is_other(kind, each.value) for each in named) else None


def _tested_calls(case: Case) -> list[Node]:
    return [
        call
        for call in case.calls
        if called_name(call) not in ("fail", "test")
        and find(case.stems, stems_of(called_name(call))) in (0, 1)
    ]


def _parameter(case: Case, kind: str, noun: Words, view: View) -> Node | None:
    """`add_nullItem` gives the parameter `item` a string."""
    calls = [call for call in _tested_calls(case) if call.type == "method_invocation"]
    given = [
        origin(bare(argument), case)
        for call in (calls if noun else ())
        for name, argument in zip(_parameter_names(call, view), arguments(call), strict=False)
        if stems_of(name) == noun
    ]
    return calls[0] if given and all(_is_other(kind, value) for value in given) else None


def _parameter_names(call: Node, view: View) -> list[str]:
    member = view.member_of(call)
    if member is None or not member.owner.path:
        return []
    methods = parsed(member.owner.file.source).methods
    declared = (m for m in methods if m.name == member.name and m.line == member.line)
    return [parameter.name for method in declared for parameter in method.parameters]


def _filling(case: Case, clause: Words, kind: str, noun: Words) -> Node | None:
    """`total_emptyCart` adds to `cart`, and takes nothing out."""
    if kind != "empty" or "no" in clause or len(noun) != 1:
        return None
    if not stemmed("filling", "emptying").isdisjoint(case.stems):
        return None  # it starts empty, or ends so
    on_it = [call for call in case.calls if stems_of(text(receiver(call))) == noun]
    if not on_it or first_word(called_name(on_it[0])) not in spelt("filling"):
        return None
    is_asked = on_it[-1] in _tested_calls(case)
    return on_it[0] if is_asked and stemmed("emptying").isdisjoint(stems_in(case.code)) else None


def _argument(case: Case, clause: Words, kind: str, noun: Words) -> Node | None:
    """`parse_null` passes a string, or `withNoSamples` a list of three."""
    tested = _tested_calls(case)
    given = [origin(bare(argument), case) for call in tested for argument in arguments(call)]
    if kind == "null" and any(value.type == "object_creation_expression" for value in given):
        return None  # one of its fields may be what is null
    is_input = stemmed("input").issuperset(noun) or (len(given) == 1 and kind in _NUMBERS)
    if kind == "empty" and not noun:  # `whenEmpty` may be said of the receiver
        is_input = len(given) == 1 and all(
            not text(receiver(call))[:1].islower() for call in tested
        )
    if given and is_input and "no" not in clause and all(_is_other(kind, v) for v in given):
        return next(filter(arguments, tested))
    if kind != "empty" or ("no" in clause and not (len(noun) == 1 and clause[-1].endswith("s"))):
        return None
    lists = [call for call in case.calls if _is_collection(call) and not is_checked(call)]
    is_only_input = len(lists) == 1 and _stands_alone(lists[0]) and "new " not in case.code
    return lists[0] if is_only_input and not case.helpers and not case.opaque_calls else None


def _stands_alone(value: Node) -> bool:
    around = value.parent
    return around is not None and (around.type != "argument_list" or around.named_child_count == 1)


def _is_collection(node: Node) -> bool:
    """Made on the spot, of at least one plain value."""
    name, members = called_name(node), arguments(node)
    is_maker = name != "of" or text(receiver(node)).endswith(("List", "Set", "Map", "Stream"))
    is_filled = bool(members) and not any(map(called_name, members))
    return name in spelt("collection-maker") and is_maker and is_filled


def _is_other(kind: str, value: Node) -> bool:
    """Whether the value is plainly not of the kind."""
    if kind in _NUMBERS:
        inner = arguments(value)  # `Duration.ofMillis(5)`
        amount = number(inner[0] if len(inner) == 1 else value)
        return amount is not None and (amount >= 0 if kind == "negative" else amount != 0)
    if kind == "null":
        # An object made without arguments has null fields, which may be what is meant.
        is_object = value.type == "object_creation_expression" and (
            bool(arguments(value)) or "<" in text(value)
        )
        return is_object or is_literal(value) or _is_collection(value)
    return _is_collection(value) or bool(_PLAIN_TEXT.fullmatch(text(value)))
