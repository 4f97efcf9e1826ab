"""Tests that switch a flag the other way than their name: `givenCachingDisabled` passes true."""

import re

from namelint.java.syntax import text
from namelint.java.words import Words, stem
from namelint.meaning.words import are_opposite, verb
from namelint.testcases.cases import Case, stems_in
from namelint.testcases.expressions import arguments, called_name, receiver, truth
from namelint.testcases.mismatch import Mismatch, wrong_set_up
from namelint.testcases.names import stance
from namelint.testcases.settings import Setting, settings_of
from namelint.testcases.vocabulary import find, spelt, stemmed, stems_of

_ASSERTION = re.compile(r"\bassert[^;]*;")
_FLAG = re.compile(r"\b(?:true|false)\b")
_STATES = ("enabled", "disabled")


def opposite_flag(case: Case) -> Mismatch | None:
    if ("true" not in case.code and "false" not in case.code) or not _has_one_state(case):
        return None
    name = case.name
    clauses = [clause for clause in name.conditions if len(clause) > 1 or clause[0] in _STATES]
    if name.subject[-1:] in (("enabled",), ("disabled",), ("off",)):
        clauses.append(name.subject)
    if not _is_near_a_flag(case, clauses):
        return None
    if len(set(_FLAG.findall(_ASSERTION.sub("", case.lowered)))) != 1:
        return None
    agreements = [
        (clause, setting, _agreement(case, clause, setting))
        for setting in settings_of(case)
        for clause in clauses
    ]
    if not any(agrees for *_, agrees in agreements):
        for clause, setting, agrees in agreements:
            if agrees is False:
                return wrong_set_up("flag", clause, setting.node)
    return None


def opposite_switch(case: Case) -> Mismatch | None:
    """`whenWrapIsDisabled` calls `enableWrap()`, or `whenUnlocked` calls `lock()`."""
    for clause in case.name.conditions:
        state = clause[-1]
        if not state.endswith("ed") or clause[0] not in ("when", "if", "given", "with", "while"):
            continue
        said = stem(state)
        if said in case.lowered or not stance(clause, len(clause) - 1):
            continue
        for name in sorted(case.called):
            action, *rest = stems_of(name)
            if (
                _negates(said, action)
                and action not in case.stems
                and set(rest) <= set(map(stem, clause))
                and said not in case.context.lower()
                and (call := case.call_of(name))
                and not arguments(call)
                and call.parent
                and call.parent.type == "expression_statement"
            ):
                return wrong_set_up("switch", clause, call)
    return None


def _is_near_a_flag(case: Case, clauses: list[Words]) -> bool:
    """A cheap test of the text: a word of a clause stands in a statement with true or false."""
    near = "".join(part for part in case.lowered.split(";") if "true" in part or "false" in part)
    words = {word for clause in clauses for word in clause} - spelt(
        "link", "opens-clause", "opens-phrase"
    )
    return any(stem(word)[-3:] in near for word in words)


def _has_one_state(case: Case) -> bool:
    """Not so if the name speaks of several, or the body has other ways to say `disabled`."""
    words = case.method.words
    return not (
        "or" in words
        or ("and" in words and words[-1] in _STATES)
        or ("disabled" in words and ("enabled" in words or "disabled" in case.lowered))
    )


def _agreement(case: Case, clause: Words, setting: Setting) -> bool | None:
    """Whether a setting does what the clause says. None if they speak of different things."""
    value, label = truth(setting.value), setting.label
    if value is None or not label or not stemmed("negation").isdisjoint(label):
        return None
    if verb(called_name(setting.node)) and len(label) == 1 and label[0] not in stemmed("on"):
        return None  # in `register(true)`, the flag is not `registered`
    flag = tuple(word for word in label if word not in stemmed("on", "off"))
    if clause is case.name.subject:
        # `testSetCacheEnabled` names the setter, and `cacheDisabled` may be what is asserted.
        asserted = stems_in("".join(_ASSERTION.findall(case.code)))
        if find(case.stems, label) >= 0 or asserted.issuperset(flag):
            return None
    # In `inactiveAccount`, the noun is what the setter is called on.
    holder = stems_of(text(receiver(setting.node)))
    said = _state_in(clause, flag)
    if said is None and len(clause) > 1 and holder[-1:] == (stem(clause[-1]),):
        said = _state_in(("when", *clause[:-1]), flag)
    return None if said is None else said == (value == stemmed("off").isdisjoint(label))


def _state_in(clause: Words, flag: Words) -> bool | None:
    """Whether the clause has the flag on or off. None if it does not say."""
    if not flag:  # `setEnabled`
        if sum(word not in spelt("link", "opens-clause") for word in clause) > 2:
            return None
        flag = (stem("enabled"),)
    stems = tuple(map(stem, clause))
    at, is_same = find(stems, flag), True
    if at < 0 and len(flag) == 1:
        at = next((at for at, word in enumerate(stems) if _negates(word, flag[0])), -1)
        is_same = False
    said = _state_at(clause, at, len(flag), is_same) if at >= 0 else None
    return None if said is None else said == is_same


def _state_at(clause: Words, at: int, size: int, is_same: bool) -> bool | None:
    after = tuple(word for word in clause[at + size :] if word not in (*spelt("link"), "flag"))
    if after:  # `cachingIsNotEnabled`
        is_state = after[-1] in spelt("on", "off") and spelt("negation").issuperset(after[:-1])
        if not is_state or not stance(clause, at):
            return None
        return (len(after) == 1) == (after[-1] in spelt("on"))
    if at and clause[at - 1] in _STATES:  # `withDisabledCaching`
        return clause[at - 1] == "enabled"
    said = stance(clause, at)  # `whenUserIsActive`
    is_mere_noun = said and is_same and clause[at - 1] not in spelt("copula", "opens-clause")
    return None if is_mere_noun or clause[0] in ("but", "to", "for", "and") else said


def _negates(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return are_opposite(one, other) and (long.endswith(short) or short == stem("enabled"))
