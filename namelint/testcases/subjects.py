"""What other files say of a word that a test lacks: whether its calls reach it, or could."""

from functools import lru_cache

from tree_sitter import Node

from namelint.features import Features
from namelint.java.syntax import text
from namelint.project.summary import Member, Type
from namelint.project.view import View
from namelint.testcases.cases import Case, Declarations, parsed
from namelint.testcases.code import has_word, searchable
from namelint.testcases.expressions import called_name, receiver
from namelint.testcases.known import METHOD, Known
from namelint.testcases.mismatch import Mismatch
from namelint.testcases.twins import READS_OWN_NAME
from namelint.testcases.vocabulary import assertions, stems_of

_MOST_CALLS = 4


def consult_index(found: Mismatch, named: str, used: str, known: Known, view: View) -> None:
    case, word = found.case, found.case.stems[found.at]
    names = [name for name in reversed(case.called) if known.sort_of(name) == METHOD]
    names.sort(key=lambda name: (name != used, name not in known.methods))
    calls = [call for name in names[:_MOST_CALLS] if (call := case.call_of(name))]
    members = {call: member for call in calls if (member := _member_of(call, view))}
    foreign = [each for each in members.values() if each.owner.path not in ("", view.path)]
    spoken = [_code_of(each) for each in foreign if word.encode() in each.owner.file.source.lower()]
    others = {name for each in foreign for name in each.owner.names_by_stem[word]}
    found.features |= {
        "calls": len(names),
        "calls_unknown": len(calls) - len(members),
        "calls_in_project": len(foreign),
        "callee_has_word": any(has_word(word, own) for own, _ in spoken),
        "callee_reaches_word": any(has_word(word, reach) for _, reach in spoken),
        "callee_reaches_named": bool(named) and any(f"{named}(" in reach for _, reach in spoken),
        "owners_have_word": len(others),
        "owners_have_phrase": any(set(stems_of(name)) <= {"get", *case.stems} for name in others),
        "class_has_word": has_word(word, known.tested_source),
    }
    if found.twin and case.method.scope.supertypes:
        found.features |= _base_class_features(case, view)
    if calls and called_name(calls[0]) == used:
        found.features["used_is_stubbed"] = _is_stubbed(calls[0])
        if called := members.get(calls[0]):
            target = receiver(calls[0])
            owner = (view.type_of(target) if target else None) or called.owner
            found.features["owner_is_tested"] = _is_tested(owner, known.tested, view)
            siblings = view.members(owner).methods(named) if named else ()
            found.named = max(
                siblings, key=lambda it: it.parameters == called.parameters, default=None
            )
            found.features["owner_has_named"] = 1 if siblings else -1
            if found.named:
                found.features |= _sibling_features(found.named, called)


def _base_class_features(case: Case, view: View) -> Features:
    """A base class may choose a test's input by its name."""
    own = view.type_of_scope(case.method.scope)
    sources = [searchable(each.file.source) for each in view.supertypes(own) if each.path]
    return {
        "base_reads_name": any(map(READS_OWN_NAME.search, sources)),
        "base_is_unknown": not view.is_fully_known(own),
        "only_inherited_calls": case.opaque_calls >= case.called.keys() - assertions().keys(),
    }


def _member_of(call: Node, view: View) -> Member | None:
    """Of overloads, any will do."""
    is_reference = call.type == "method_reference"
    if not is_reference and (member := view.member_of(call)):
        return member
    target = call.children[0] if is_reference else receiver(call)
    owner = view.type_of(target) if target else None
    return next(iter(view.members(owner).methods(called_name(call))), None) if owner else None


def _is_stubbed(call: Node) -> bool:
    return called_name(call.parent and call.parent.parent) in ("when", "given", "expect")


def _is_tested(owner: Type, tested: str, view: View) -> bool:
    return any(each.name == tested for each in (owner, *view.supertypes(owner)))


def _sibling_features(named: Member, called: Member) -> Features:
    """Whether a call of one could stand where a call of the other does."""
    is_own = bool(named.owner.path)
    return {
        "named_is_the_jdks": not is_own,
        "same_parameters": named.parameters == called.parameters,
        "same_type": named.type == called.type,
        "same_staticness": ("static" in named.modifiers) == ("static" in called.modifiers),
        "named_is_private": "private" in named.modifiers,
        "named_is_public": "public" in named.modifiers,
        "named_is_deprecated": "deprecated" in named.modifiers,
        "named_is_boolean": named.type == "boolean",
        "named_is_void": named.type == "void",
        "named_reaches_used": is_own and f"{called.name}(" in _code_of(named)[1],
        "named_uses": named.owner.file.source.count(f"{named.name}(".encode()),
    }


def _code_of(member: Member) -> tuple[str, str]:
    """The method with its overloads, and all that they use in their file."""
    source = member.owner.file.source
    declarations = _declarations(source)
    headed = (node.parent or node for node in declarations.nodes.get(member.name, ()))
    return "\n".join(map(text, headed)), "\n".join(declarations.used_by(member.name).values())


@lru_cache(maxsize=8)
def _declarations(source: bytes) -> Declarations:
    return Declarations(parsed(source))
