"""Innocent reasons for a name and its body to differ.

Each is rare, so the ranker is also told their sum: what it learns of one then holds for the rest.
"""

from itertools import pairwise

from namelint.features import Features
from namelint.java.syntax import parts
from namelint.java.words import split_words, stem
from namelint.meaning import words
from namelint.meaning.body import name_of, operator_of, shape_of
from namelint.meaning.profile import MAX_PEERS, Profile
from namelint.meaning.stems import stems_of
from namelint.rules.candidate import Candidate

_OF_EFFECTS = frozenset({"opposite effect", "other effect", "unsupported", "idle", "subject"})
_HABIT = 3  # more other methods than this do it on purpose


def of_candidate(profile: Profile, candidate: Candidate) -> Features:
    method, kind, features = profile.method, candidate.kind, candidate.features
    wanted, found = map(stem, candidate.swap or ("", ""))
    is_opposite = words.are_opposite(wanted, found) or kind == "opposite effect"
    is_flag = method.parameter_types in (("boolean",), ("Boolean",))
    reasons = {
        "a setter in the builders' style": is_flag and method.words[0] in ("is", "has", "can"),
        "a question or a value named like a command": _is_named_for_its_value(profile, kind),
        "a handler": kind != "subject"
        and (
            method.words[0] in ("on", "handle", "before", "after", "visit")
            or (len(method.words) == 2 and method.words[1] in words.spelt("handler"))
        ),
        "a turned comparison": wanted in words.poles("comparison") and _turns_its_operands(profile),
        "derived from the other": kind == "subject" and _is_derived(profile, candidate),
        "keeps the other as it is": bool(features.get("parameter stands beside the target"))
        and bool(features.get("target is a field") or "get" in split_words(candidate.target)),
        "the opposite, with a twist": is_opposite
        and (_twists(profile) or bool(features.get("target is negated"))),
        "none stands for all": kind == "answer"
        and bool(features.get("form: null") or features.get("form: number"))
        and not (words.spelt("all") | words.spelt("any")).isdisjoint(method.words),
        "an answer that comes later": kind == "shape"
        and not words.stems("later").isdisjoint(stems_of(method.return_type)),
        "an event, or a numbered name": kind in _OF_EFFECTS - {"subject"}
        and (method.words[-1].endswith("ed") or method.words[-1].isdigit()),
        "only on failure": bool(features.get("target is used on failure")),
        "lets go of its parameter": kind == "ignored" and bool(features["verb takes away"]),
        "speaks of something else": kind in ("answer", "switch", "filter")
        and bool(
            (features["unexplained words"] and features["extra words"])
            or (features["name negates something else"] and features["shared words"])
        ),
        "the word is in use here": kind == "origin" and features["file uses the subject"] > 0,
        "says which ones": kind == "not all"
        and bool(features["shared words"] or features["has arguments"]),
        "the other end of a transfer": kind == "opposite effect"
        and wanted in words.stems("relative")
        and not features["callee is a sibling"],
        "one part of a new value": kind == "operator" and bool(features["effect is a part"]),
        "a sample, or named for its field": kind == "placeholder"
        and bool(features["is for show"] or not profile.missing),
        "kept in a list of the opposite": kind in _OF_EFFECTS
        and (_records_the_opposite(profile) or _strikes_off_the_opposite(profile)),
        "a habit of the type": _is_a_habit(profile, candidate),
        "a word is split": any(
            stem(a + b) in profile.body_stems for a, b in pairwise(method.words)
        ),
        "has two branches": kind == "switch"
        and ("else" in profile.tokens or (is_flag and "if" in profile.tokens)),
        "stands for nothing": kind == "subject"
        and candidate.target.isupper()
        and not words.stems("sentinel").isdisjoint(stems_of(candidate.target)),
        "depends on the view": kind in ("answer", "switch")
        and bool(features["depends on the view"]),
        "inverts on purpose": bool(features.get("type inverts"))
        and (is_opposite or kind == "answer"),
    }
    return {f"reason: {name}": 1 for name, holds in reasons.items() if holds} | {
        "reasons": sum(reasons.values())
    }


def _is_named_for_its_value(profile: Profile, kind: str) -> bool:
    """`boolean deleteOnExit()` says whether to, and `writeTimeout()` is a noun."""
    is_value = not profile.parameters and shape_of(profile.method) not in ("void", "self")
    is_bare = profile.tokens[0] == "return" and not any(e.changes_state for e in profile.effects)
    is_bare = is_bare and (kind == "opposite effect" or not profile.body.calls)
    return kind in _OF_EFFECTS - {"subject"} and bool(profile.verb) and is_value and is_bare


def _turns_its_operands(profile: Profile) -> bool:
    """`less(a, b)` is `b.greater(a)`."""
    used = [token for token in profile.tokens if token in profile.parameters or token == "this"]
    return (
        len(used) == 2 and bool(profile.parameters) and used[0] == profile.parameters[-1] != used[1]
    )


def _is_derived(profile: Profile, candidate: Candidate) -> bool:
    """`right` is `left + width`, and the namesake cannot be had directly."""
    returned = [value for value, _ in profile.body.returns if operator_of(value) in ("+", "-")]
    operands = [name_of(operand) for value in returned for operand in parts(value)]
    return candidate.target in operands and all(operands)


def _twists(profile: Profile) -> bool:
    """`unregister` may call `register(false)`, and `subtract` may add the negative."""
    arguments = [a for call in profile.body.calls[-2:] for a in call.arguments]
    twisting = words.stems("inverting") | words.stems("nothing")
    return any(
        a.type in ("true", "false", "null_literal", "unary_expression")
        or not twisting.isdisjoint(stems_of(name_of(a)))
        for a in arguments
    )


def _records_the_opposite(profile: Profile) -> bool:
    """`removePage` may add to `skippedPages`, and `delete` to the rows of a `DeletionLog`."""
    verb = words.verb(profile.verb)
    if not verb or verb.effects[0] not in ("remove", "reject", "hide", "disable", "stop"):
        return False
    added = [e.target for e in profile.effects if e.kind == "add" and e.changes_state]
    holders = [word for target in added for word in split_words(target)]
    is_past = any(word.endswith(("ed", "den")) for word in holders)
    around = [*holders, *stems_of(profile.method.scope.name)]
    return bool(added) and (is_past or any(w.startswith(profile.verb[:5]) for w in around))


def _strikes_off_the_opposite(profile: Profile) -> bool:
    """`resume` may remove from `pausedJobs`."""
    opposites = words.opposites(stem(profile.verb))
    return any(e.kind == "remove" and stems_of(e.target) & opposites for e in profile.effects)


def _is_a_habit(profile: Profile, candidate: Candidate) -> bool:
    """Others with the same verb do just the same. Other faults, of other kinds, do not count."""
    method = profile.method
    if candidate.kind == "subject":
        return candidate.features["others copy like this"] >= _HABIT or (
            candidate.features["others make this swap"] > _HABIT
        )
    if candidate.kind not in _OF_EFFECTS | {"shape", "side effect"}:
        return False
    nearby = profile.family.members[max(0, method.index - MAX_PEERS) : method.index + MAX_PEERS]
    alike = [
        other
        for other in nearby
        if other.method.words[:1] == method.words[:1] and other.name_stems != profile.name_stems
        if other.method.return_type == method.return_type and other.skeleton == profile.skeleton
    ]
    lacking = [other for other in alike if stem(method.words[0]) in other.missing]
    return len(lacking) > _HABIT and method.words[0] != "get"
