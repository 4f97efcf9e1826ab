"""Tests that assert the opposite of a property in their name: `isNotExhausted`, `doesNotSend`."""

import re

from namelint.java.syntax import text
from namelint.meaning.words import are_opposite, opposites
from namelint.testcases.checks import EMPTY, EQUAL, NULL, SAME, THROW, TRUE, UNKNOWN, Check
from namelint.testcases.expressions import called_name, receiver
from namelint.testcases.mismatch import Mismatch
from namelint.testcases.names import stance
from namelint.testcases.outcome import Outcome
from namelint.testcases.vocabulary import find, spelt, stemmed, stems_of

_DENIAL = re.compile(r"[fF]alse|FALSE|Not[A-Z]|\bnot\(|never\(|times\(0|!")
_COUNTED = re.compile(r"times\(|atMost")
_COMMON = (NULL, EMPTY, EQUAL, SAME)  # any test may check these, of anything
_MOST_CHECKS = 5


def opposite_property(outcome: Outcome) -> Mismatch | None:
    if not _may_be_checked(outcome):
        return None
    agreements = [(check, _agreement(outcome, check)) for check in outcome.checks]
    contrary = [check for check, agrees in agreements if agrees is False]
    if not contrary or any(agrees for _, agrees in agreements) or not outcome.is_all_seen:
        return None
    check = contrary[-1]
    nodes = {each.node for each in contrary}
    subjects = {each.subject for each in contrary if each.subject}
    is_all_checked = all(
        each.node in nodes or (each.subject in subjects and each.about != UNKNOWN)
        for each in outcome.checks
    )
    is_all_promised = outcome.is_plain and outcome.stems[outcome.at :] == check.about
    later = outcome.checks[outcome.checks.index(check) + 1 :]
    is_step = any(each.node not in nodes and _is_on_same(each, check) for each in later)
    if is_all_checked or (is_all_promised and check.about not in _COMMON and not is_step):
        return outcome.mismatch("call" if check.is_call else "property", check)
    return None


def _is_on_same(one: Check, other: Check) -> bool:
    return one.subject is not None and text(one.subject) == text(other.subject)


def _may_be_checked(outcome: Outcome) -> bool:
    """A cheap test of the text, before the assertions are read."""
    case, head = outcome.case, outcome.head
    code = case.lowered
    if head in ("true", "false") or code.count("assert") + code.count("verify") > _MOST_CHECKS:
        return False
    if not outcome.is_alone and not spelt("off", "refusal").isdisjoint(case.method.words[-3:]):
        return False  # `shouldHaveCachingDisabled`
    if head in ("null", "empty", "equal", "same") or head in spelt("success", "refusal"):
        return True
    said = [word for word in outcome.stems[outcome.at :][:3] if word not in stemmed("link")]
    if any(word in code for word in said):
        is_affirmed = spelt("negation").isdisjoint(outcome.words)
        return not is_affirmed or bool(_DENIAL.search(case.code))
    return ("true" in code or "false" in code) and any(
        other in code for word in said for other in (*opposites(word), word.removeprefix("un"))
    )


def _agreement(outcome: Outcome, check: Check) -> bool | None:
    """Whether a check says what the name does. None if they speak of different things."""
    if check.about in (TRUE, THROW, UNKNOWN):
        return None
    if check.is_call and check.holds and _COUNTED.search(text(check.node)):
        return None  # it is called, but no more than so often
    at, is_same = _place_of(check, outcome)
    said = stance(outcome.words, at) if at >= 0 and _is_claimed(outcome, check, at) else None
    if said is None or (said and is_same and outcome.may_name_method):
        return None
    return (said == is_same) == check.holds


def _place_of(check: Check, outcome: Outcome) -> tuple[int, bool]:
    """Where the outcome has the checked property, or -1; and False if it has its opposite."""
    stems, about = outcome.stems, check.about
    if (at := find(stems, about)) >= 0:
        return at, True
    if check.is_call:
        # `doesNotSend` may speak of `sendMail`, but `doesNotSendFax` does not.
        at = find(stems, about[:1])
        said = set(stems[at + 1 :]) - stemmed("link")
        shown = {*about[1:], *stems_of(text(receiver(check.node)))}
        return (-1 if said and about[1:] and said.isdisjoint(shown) else at), True
    if len(about) > 1 or called_name(check.subject).endswith("ing"):
        return -1, True
    if about[0] in stemmed("approval") and outcome.head in spelt("success", "refusal"):
        return outcome.at, outcome.head in spelt("success")
    return next((at for at, word in enumerate(stems) if are_opposite(word, about[0])), -1), False


def _is_claimed(outcome: Outcome, check: Check, at: int) -> bool:
    """Whether the word at a place is what the outcome says, and not a part of something else."""
    words = outcome.words
    is_last = at == len(words) - 1
    if check.about == NULL:
        stands_free = is_last  # not so in `shouldNotSetNullNode`
    elif check.about == EMPTY:
        stands_free = is_last or (outcome.is_plain and outcome.is_empty_container)
    elif check.about == EQUAL:
        stands_free = at == outcome.at and outcome.is_plain and words[0] != "equals"
    else:
        stands_free = "set" not in outcome.stems[: at + 1]  # to clear a thing is to set it
    return (
        stands_free
        and (at == outcome.at or words[at - 1] in spelt("link", "negation"))
        and spelt("negation", "off").isdisjoint(words[at + 1 :])  # `containsNoElements`
    )
