"""Tests named for a null, empty, negative or zero input, or a switch, which give none."""

import re
from collections.abc import Iterator
from functools import partial

from tree_sitter import Node

from namelint.features import Features
from namelint.java.syntax import text
from namelint.java.words import Words, first_word, stem
from namelint.project.view import View
from namelint.testcases.cases import Case, parsed
from namelint.testcases.checks import checks_of, origin
from namelint.testcases.code import stems_in, without_results
from namelint.testcases.contraries import is_spelt_call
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
from namelint.testcases.facts import is_checked, settings_of
from namelint.testcases.mismatch import Mismatch, wrong_set_up
from namelint.testcases.names import OUTCOME, SUBJECT, stance
from namelint.testcases.vocabulary import assertions, find, signs, spelt, stemmed, stems_of

_KINDS = {kind: kind for kind in ("null", "negative", "positive", "zero", "enabled", "disabled")}
_KINDS |= dict.fromkeys(("empty", "blank", "no"), "empty")
_NUMBERS = ("negative", "positive", "zero")
_NEARLY_EMPTY = re.compile(r"null|\(0\s*[,)]|, 0\)")
_PLAIN_TEXT = re.compile(r'"\w+(?:(?:[ .,@/-]|\\\\|, )\w+)*\.?"')  # `"id@"` has an empty part


def other_inputs(case: Case, view: View) -> Iterator[Mismatch]:
    if _KINDS.keys().isdisjoint(case.words):
        return
    inputs = without_results(case.code)
    for at, word in enumerate(case.words):
        kind = _KINDS.get(word)
        if not kind or signs()[stem(kind)].search(inputs) or case.method.parameters:
            continue
        clause = case.name.clause_at(at)
        if case.words[at - 1] in spelt("negation"):
            continue
        verbs = set(case.words[clause.start : at]) - spelt("link", "negation")
        is_taken = len(verbs) == 1 and not verbs.isdisjoint(spelt("taking"))  # `rejectsNullName`
        if not (is_taken if clause.part == OUTCOME else stance(clause.words, at - clause.start)):
            continue
        if (
            clause.words[0] in ("to", "than", "into")
            or "or" in case.words
            or is_spelt_call(case, clause)
        ):
            continue
        is_term = not at and len(case.name.clauses) == 1
        if is_term or case.words[at - 1] in spelt("bound"):
            continue  # `nullStatement` is a term
        small = stemmed("link", "opens-clause", "opens-phrase", "joins")
        after = [each for each in case.stems[at + 1 : clause.end] if each not in small]
        before = [each for each in case.stems[clause.start : at] if each not in small]
        noun = tuple(after or before)
        if not after and signs()[stem(kind)].search(case.code) and len(clause.words) < 3:
            continue  # `find_null` may give the result
        noun = () if not after and clause.part == SUBJECT else noun
        if evidence := dict(_evidence(case, word, noun)):
            features: Features = {f"evidence: {form}": 1 for form in evidence}
            features |= {
                f"input: {word}": 1,
                "noun_words": len(noun),
                "noun_is_input": stemmed("input").issuperset(noun),
                "noun_shown": all(case.find(each) >= 0 for each in noun),
                "nearly_empty": bool(_NEARLY_EMPTY.search(inputs)),
                "gives_null": "null" in inputs,
                "makes_objects": case.code.count("new "),
                "says_change": not stemmed("filling", "emptying").isdisjoint(case.stems),
                "empties": not stemmed("emptying").isdisjoint(stems_in(case.code)),
                "arguments": sum(len(arguments(call)) for call in _tested_calls(case)),
                "sign_in_helpers": bool(signs()[stem(kind)].search("".join(case.helpers.values()))),
            }
            found = wrong_set_up(case, "input", at, features, next(iter(evidence.values())))
            if "an argument" in evidence:
                found.consult = partial(_consult_parameters, kind, noun, view)
            yield found


def _evidence(case: Case, word: str, noun: Words) -> Iterator[tuple[str, Node]]:
    """Each place that plainly gives something else, the most telling first."""
    kind = _KINDS[word]
    named = [each for each in settings_of(case) if noun and each.label in (noun, ("add", *noun))]
    if named and word != "no" and all(_is_other(kind, origin(each.value, case)) for each in named):
        yield "setting", named[0].node
    acts = [call for call in (*case.calls, *case.creations) if arguments(call) and _is_act(call)]
    fitting = [call for call in acts if any(_is_other(kind, it) for it in arguments(call))]
    only = fitting if len(fitting if kind in _NUMBERS else acts) == 1 else []
    tested = list(filter(arguments, _tested_calls(case))) or only
    on_noun = [call for call in case.calls if stems_of(text(receiver(call))[:40])[-1:] == noun[-1:]]
    given = [_is_other(kind, origin(bare(it), case)) for call in tested for it in arguments(call)]
    is_input = word != "no" or not stemmed("input").isdisjoint(noun)
    if any(given) and is_input and not (noun and on_noun):
        yield "all arguments" if all(given) else "an argument", tested[0]
    if kind != "empty":
        return
    filling = [call for call in acts if first_word(called_name(call)) in spelt("filling")]
    if filling and stemmed("filling", "emptying").isdisjoint(case.stems):
        if stems_of(text(receiver(filling[0]))) == noun:
            yield "filled", filling[0]
        elif (word == "no" and len(noun) == 1) or (noun and stemmed("store").issuperset(noun)):
            yield "something filled", filling[0]
    sized = (
        [call for call in on_noun if called_name(call) == "size"] if noun and not filling else []
    )
    if sized and any(check.amount and check.subject in sized for check in checks_of(case)):
        yield "size", sized[0]
    lists = [call for call in acts if size_of(call) and not is_checked(call)]
    if len(lists) == 1 and (word != "no" or case.words[-1].endswith("s")):
        yield "only list", lists[0]


def _is_act(call: Node) -> bool:
    name = called_name(call)
    is_framework = name in assertions() or (name in spelt("known-call") and not size_of(call))
    return not is_framework and first_word(name) not in (
        "assert",
        "verify",
        "is",
        "has",
        "contains",
    )


def _tested_calls(case: Case) -> list[Node]:
    return [
        call
        for call in case.calls
        if called_name(call) not in spelt("known-call")
        and find(case.stems, stems_of(called_name(call))) >= 0
    ]


def _consult_parameters(kind: str, noun: Words, view: View, found: Mismatch) -> None:
    """Whether a parameter that the noun names is given something else."""
    case = found.case
    calls = [call for call in _tested_calls(case) if call.type == "method_invocation"]
    given = [
        origin(bare(argument), case)
        for call in (calls[:2] if noun else ())
        for name, argument in zip(_parameter_names(call, view), arguments(call), strict=False)
        if not set(stems_of(name)).isdisjoint(noun)
    ]
    if given:
        found.features["parameter"] = 1 if all(_is_other(kind, it) for it in given) else -1


def _parameter_names(call: Node, view: View) -> list[str]:
    member = view.member_of(call) if arguments(call) else None
    if member is None or not member.owner.path:
        return []
    methods = parsed(member.owner.file.source).declared_methods
    declared = (m for m in methods if m.name == member.name and m.line == member.line)
    return [parameter.name for method in declared for parameter in method.parameters]


def _is_other(kind: str, value: Node) -> bool:
    """Whether the value is plainly not of the kind."""
    if kind in ("enabled", "disabled"):
        return truth(value) == (kind == "disabled")
    if kind in _NUMBERS:
        inner = arguments(value)  # `Duration.ofMillis(5)`
        amount = number(inner[0] if len(inner) == 1 else value)
        if amount is None:
            return False
        return kind != ("zero" if amount == 0 else "negative" if amount < 0 else "positive")
    if kind == "null":
        # An object made without arguments has null fields, which may be what is meant.
        is_object = value.type == "object_creation_expression" and (
            bool(arguments(value)) or "<" in text(value)
        )
        return is_object or is_literal(value) or size_of(value) is not None
    return value.type == "null_literal" or bool(
        size_of(value) or _PLAIN_TEXT.fullmatch(text(value))
    )
