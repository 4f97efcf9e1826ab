"""Tests that expect or set up another number, or HTTP status, than the one in their name."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache

from tree_sitter import Node

from namelint.features import Features
from namelint.java.syntax import text
from namelint.java.words import first_word, split_words, stem
from namelint.testcases.cases import Case
from namelint.testcases.checks import EMPTY, checks_of
from namelint.testcases.code import identifiers_in, stems_in, without_strings
from namelint.testcases.expressions import arguments, called_name, number, receiver, size_of
from namelint.testcases.facts import is_checked
from namelint.testcases.mismatch import Mismatch, wrong_check, wrong_set_up
from namelint.testcases.names import OUTCOME, stance
from namelint.testcases.outcomes import check_features
from namelint.testcases.vocabulary import find, numbers, spelt, statuses, stemmed, stems_of

_NUMBER = re.compile(r"(?<![\w.])\d[\d_]*(?:\.\d+)?")
_STATUS_CODE = re.compile(r"(?<![\d.])[2-5]\d\d(?!\d)")
_ABOUT_STATUS = re.compile(r"[sS]tatus|[cC]ode")
_NEAR_STATUSES = ({"400", "422"}, {"401", "403"})  # people use the same words for both
_LOOP = re.compile(r"\b(?:for|while)\s*\(|forEach|range")
_MOST_DIGITS = 5


def other_amounts(case: Case) -> Iterator[Mismatch]:
    if numbers().keys().isdisjoint(case.words) and case.method.name.replace("_", "").isalpha():
        return
    if not spelt("sharing").isdisjoint(case.words):
        return
    for at in range(len(case.words)):
        if (amount := _amount_at(case.words, at)) is None:
            continue
        clause = case.name.clause_at(at)
        if case.words[at] == "once" and at + 1 < clause.end:
            continue  # it means `when`
        if not spelt("bound").isdisjoint(case.words[max(at - 2, 0) : at + 3]):
            continue
        if stance(clause.words, at - clause.start) is not True:
            continue
        is_result = clause.part == OUTCOME and at > clause.start  # not so in `parse_csv_twoRows`
        if found := (_other_result if is_result else _other_input)(case, at, amount):
            found.features |= {
                "amount": amount,
                "is_in_digits": case.words[at].isdigit(),
                "is_adverb": case.words[at].endswith("ce"),
                "is_single": case.words[at] == "single",
                "amounts_said": sum(w in numbers() or w.isdigit() for w in case.words),
                "amount_in_code": _is_written(amount, case.code),
                "amount_in_helpers": _is_written(amount, case.reach.replace(case.code, "")),
                "amount_in_set_up": _is_written(amount, case.set_up),
                "noun_is_plural": "".join(case.words[at + 1 : clause.end][-1:]).endswith("s"),
            }
            yield found


def _amount_at(words: tuple[str, ...], at: int) -> int | None:
    """Digits count only after a small word: `Base64` and `testParse2` give no amount."""
    word, before = words[at], words[at - 1] if at else ""
    if word.isdecimal() and len(word) <= _MOST_DIGITS and word not in statuses():
        amount = int(word) if before in spelt("link", "opens-phrase", "sign") else None
    else:
        amount = numbers().get(word)
    if amount is None or not numbers().keys().isdisjoint((before, *words[at + 1 : at + 2])):
        return None
    return -amount if before in spelt("sign") else amount


def _is_written(amount: int, code: str) -> bool:
    """Also in another unit: `0.1` for ten percent, or `5000` for five seconds."""
    digits = str(abs(amount)).strip("0")
    return any(re.sub(r"\D", "", each).strip("0") == digits for each in _NUMBER.findall(code))


def _other_result(case: Case, at: int, amount: int) -> Mismatch | None:
    checked = "".join(case.statements[1])
    if amount > 0 and str(amount) in _NUMBER.findall(checked):
        return None
    checks = [it._replace(amount=0) if it.result == "empty" else it for it in checks_of(case)]
    checks = [check for check in checks if check.amount is not None]
    if not checks or any(check.amount == amount for check in checks):
        return None
    nouns = set(case.stems[at + 1 : at + 3]) or set(case.stems[max(at - 3, 0) : at])
    check = max(reversed(checks), key=lambda it: len(nouns & stems_in(text(it.node))))
    is_times = case.words[at].endswith("ce") or "times" in case.words[at + 1 : at + 2]
    counts_noun = not nouns.isdisjoint(stems_in(text(check.node)))
    if is_times:
        is_counted = check.is_call
    elif at + 1 == case.name.clause_at(at).end:  # `returnsTwo`, but not `picksFirstOne`
        is_counted = case.words[at - 1] in spelt("link", "sign", "having")
    else:
        is_counted = counts_noun or check.about == EMPTY
    if not is_counted or case.words[at - 1] in spelt("changing"):
        return None
    features = check_features(case, checks) | {
        "is_checked": True,
        "counts_noun": counts_noun,
        "counts_size": check.about == EMPTY,
        "counts_calls": check.is_call,
        "difference": (check.amount or 0) - amount,
    }
    return wrong_check(case, "amount", at, features, check)


def _other_input(case: Case, at: int, amount: int) -> Mismatch | None:
    if amount > 1 and _is_written(amount, case.code):
        return None
    after = case.words[at + 1 : case.name.clause_at(at).end][:2]
    nouns, is_repeat = set(map(stem, after)), case.words[at] == "twice" or "times" in after
    if not is_repeat and not (after and (amount == 1 or any(it.endswith("s") for it in after))):
        return None
    if _LOOP.search(case.code) or after[:1] == ("of",):
        return None
    counted = list(_counted(case, set(case.stems) if is_repeat else nouns, is_repeat))
    repeats = Counter(map(called_name, case.calls))
    if not counted or any(count == amount for count, _, _ in counted):
        return None
    count, form, node = counted[-1]
    features: Features = {
        f"counts: {form}": 1,
        "counted": len(counted),
        "difference": count - amount,
        "other_repeats_fit": amount in repeats.values(),
        "other_arguments_fit": any(len(arguments(call)) == amount for call in case.calls),
    }
    return wrong_set_up(case, "amount", at, features, node)


def _counted(case: Case, nouns: set[str], is_repeat: bool) -> Iterator[tuple[float, str, Node]]:
    """What in the set-up the number may speak of."""
    repeats = Counter(map(called_name, case.calls))
    for call in case.calls:
        name, given = called_name(call), arguments(call)
        is_named = bool(name) and not nouns.isdisjoint(set(stems_of(name)) - stemmed("accessor"))
        if is_repeat:
            if is_named and called_name(receiver(call)) != "verify":
                yield repeats[name], "repeats", call
        elif is_checked(call):
            continue
        elif size := size_of(call):
            yield size, "members", call
        elif is_named and len(given) == 1 and (value := number(given[0])) is not None:
            yield value, "argument", call
        elif first_word(name) in spelt("filling") and f".{name}(" not in case.set_up:
            yield repeats[name], "additions", call


def other_status(case: Case) -> Iterator[Mismatch]:
    """`returns404` or `returnsNotFound` expects another HTTP status."""
    words = case.words
    if _status_words().isdisjoint(words) or not _ABOUT_STATUS.search(case.code):
        return
    named = [
        (code, at)
        for code, phrase in statuses().items()
        if (at := max(find(words, (code,)), find(words, phrase))) >= 0
    ]
    if not named or any(code in _statuses_in(case.code) for code, _ in named):
        return
    code, at = max(named, key=lambda each: (each[1] + len(statuses()[each[0]]), -each[1]))
    clause = case.name.clause_at(at)
    is_returned = not stemmed("responding").isdisjoint(case.stems[clause.start : at])
    is_said = clause.part == OUTCOME and (code in case.words or code >= "400" or is_returned)
    if not is_said or not stance(clause.words, at - clause.start):
        return
    for check in reversed(checks_of(case)):
        own = without_strings(text(check.node))
        if _ABOUT_STATUS.search(own) and check.holds and (expected := _statuses_in(own)):
            features = check_features(case, [check]) | {
                "is_in_digits": code in words,
                "is_returned": is_returned,
                "is_near": {code, *expected} in _NEAR_STATUSES,
                "amount": int(code),
                "difference": int(min(expected)) // 100 - int(code) // 100,
                "amount_in_helpers": code in _statuses_in(case.reach),
            }
            claim = f"does not test status {code}: it expects {min(expected)}"
            yield Mismatch(case, "status", at, features, claim, check.node, "expects otherwise")
            return


@cache
def _status_words() -> frozenset[str]:
    return frozenset(word for code, words in statuses().items() for word in (code, words[-1]))


def _statuses_in(code: str) -> set[str]:
    found = set(_STATUS_CODE.findall(code)) & statuses().keys()
    for words in map(split_words, set(identifiers_in(code))):
        if not _status_words().isdisjoint(words):
            spelt_out = [
                status for status, phrase in statuses().items() if find(words, phrase) >= 0
            ]
            found.update(spelt_out[-1:])  # `NOT_FOUND` is not `FOUND`
    return found
