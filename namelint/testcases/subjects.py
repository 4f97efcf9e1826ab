"""Tests that are named for one method, never reach it, and exercise its sibling."""

import re
from functools import lru_cache

from tree_sitter import Node

from namelint.java.syntax import text
from namelint.java.words import first_word
from namelint.meaning.words import are_opposite
from namelint.project.summary import Member, Type
from namelint.project.view import View
from namelint.testcases.cases import Case, Declarations, name_node, parsed
from namelint.testcases.expressions import called_name, receiver
from namelint.testcases.guesses import Guess, Guesser
from namelint.testcases.mismatch import DOUBT, Mismatch
from namelint.testcases.vocabulary import stems_of

_FEW_STATEMENTS = 6
_MOST_CALLS = 60


def wrong_subject(case: Case, guesser: Guesser, view: View) -> Mismatch | None:
    for guess in guesser.guesses(case):
        call = case.call_of(guess.called)
        if call is None or _is_stubbed(call):
            continue
        if _calls(case.context, guess.named) or f'"{guess.named}"' in case.context:
            continue
        is_confirmed, named = _confirm(case, guess, call, guesser.tested[0], view)
        if is_confirmed:
            claim = f"never calls `{guess.named}`: it tests `{guess.called}`"
            found = Mismatch("subject", claim, name_node(call), "tested instead", named)
            return found._replace(probability=DOUBT) if guess.is_longer else found
    return None


def _is_stubbed(call: Node) -> bool:
    return called_name(call.parent and call.parent.parent) in ("when", "given")


def _confirm(
    case: Case, guess: Guess, call: Node, tested: str, view: View
) -> tuple[bool, Member | None]:
    """Whether the receiver has the named method too, and that method if it is the project's."""
    target = call.children[0] if call.type == "method_reference" else receiver(call)
    if target is not None and target.type in ("this", "super"):
        return False, None
    if target is None and guess.called not in view.summary.static_imports:
        return False, None  # an inherited helper
    owner = view.type_of(target) if target else None
    if owner is None and call.type == "method_invocation" and (member := view.member_of(call)):
        owner = member.owner
    if owner is None:  # a library's type, which other tests may show to have the method
        use = rf"\b{re.escape(text(target))}\s*\.{re.escape(guess.named)}\("
        is_shown = target is not None and bool(re.search(use, case.suite.source))
        return is_shown and not guess.is_loose, None
    # In a long test, a call on another class only sets the scene.
    is_short = case.code.count(";") <= _FEW_STATEMENTS and not case.opaque_calls
    if (guess.is_loose or not is_short) and not _is_under_test(owner, tested, case, view):
        return False, None
    members = view.members(owner)
    for named in members.methods(guess.named):
        if any(
            _are_siblings(named, called) and (not guess.is_loose or _are_of_a_kind(named, called))
            for called in members.methods(guess.called)
        ):
            return not (_is_inner_step(named) or _reaches(case, guess.named, view)), named
    return False, None


def _is_under_test(owner: Type, tested: str, case: Case, view: View) -> bool:
    if any(each.name == tested for each in (owner, *view.supertypes(owner))):
        return True
    subtype = view.resolve(tested, case.method.scope) if tested else None
    return subtype is not None and owner in view.supertypes(subtype)


def _is_inner_step(named: Member) -> bool:
    """Not public, and called by its own class: a test may well reach it from elsewhere."""
    uses = named.owner.file.source.count(f"{named.name}(".encode())
    return "public" not in named.modifiers and uses > len(named.owner.members_by_name[named.name])


def _are_siblings(named: Member, called: Member) -> bool:
    """Whether a call of one could stand where a call of the other does."""
    if not named.owner.path or "private" in named.modifiers:
        return False
    is_old_form = "deprecated" in named.modifiers - called.modifiers or (
        ("static" in named.modifiers) != ("static" in called.modifiers)
    )
    if is_old_form and _leads_to(named, called.name):
        return False
    if first_word(named.name) in ("is", "has") and _are_opposite(named.name, called.name):
        return False  # to assert one is to deny the other
    takes_same = named.parameters[:1] == called.parameters[:1]
    if len(stems_of(named.name)) == 1:  # one word is weak evidence
        return named.parameters == called.parameters and bool(
            named.parameters or named.type == called.type
        )
    return takes_same or named.type == called.type != "void"


def _are_of_a_kind(named: Member, called: Member) -> bool:
    return (named.parameters, named.type) == (called.parameters, called.type)


def _are_opposite(one: str, other: str) -> bool:
    return are_opposite(stems_of(one)[-1], stems_of(other)[-1])


def _reaches(case: Case, name: str, view: View) -> bool:
    """Whether a method that the test calls goes on to it, within that method's file."""
    calls = [call for call in case.calls[:_MOST_CALLS] if call.type == "method_invocation"]
    members = [view.member_of(call) for call in calls]
    for helper in sorted(case.opaque_calls):
        members += view.methods(helper, case.method.scope)
    return any(member and _leads_to(member, name) for member in members)


def _leads_to(member: Member, name: str) -> bool:
    source = member.owner.file.source
    if not member.owner.path or name.encode() not in source:
        return False
    return any(_calls(code, name) for code in _declarations(source).used_by(member.name).values())


def _calls(code: str, name: str) -> bool:
    escaped = re.escape(name)
    return name in code and bool(re.search(rf"(?<![\w$]){escaped}\s*\(|::{escaped}\b", code))


@lru_cache(maxsize=8)
def _declarations(source: bytes) -> Declarations:
    return Declarations(parsed(source))
