"""Signs in the doubted method's own body."""

import re

from namelint.java.roles import Use
from namelint.rules.leads import Lead, style_of
from namelint.rules.outline import Profile
from namelint.rules.stems import stems_of
from namelint.rules.witness import Signs

_DELEGATION = re.compile(
    r"(?: return)? (?P<receiver>(?:\S+ (?:\( \) )?\. )*)(?P<callee>\S+) \((?P<arguments>[^()]*)\) ;"
    r"(?: return this ;)?"
)
_NEGATIONS = frozenset({"!", "-", "~", "!="})
_NEGATING_WORDS = stems_of("not_none_negate_negative_reverse_invert_inverse")
_LOGGING = frozenset({"log", "logger", "LOG", "LOGGER", "Log", "println"})
_ARITHMETIC = frozenset({"+", "-", "*", "/", "%", "<", ">", "<=", ">=", "&&", "||", "?"})


def negates_in_words(profile: Profile) -> bool:
    return not _NEGATING_WORDS.isdisjoint(profile.body_stems - profile.name_stems)


def target_signs(profile: Profile, target: str, use: Use) -> Signs:
    declared, essence = profile.field(target), profile.essence
    return {
        "role": use.role,
        "target is the outcome": use.is_outcome,
        "target is a field": bool(declared),
        "target is a constant": target.isupper(),
        "target is a type": style_of(target) == "type",
        "target is a string": style_of(target) == "string",
        "target is a sibling": use.is_callee and target in profile.method.scope.overloads,
        "target is selected": f". {target} " in essence or f": {target} " in essence,
        "target is super's": f" super . {target} " in essence,
        "target is inherited": target.isidentifier() and not declared and not use.is_callee,
        "target has the method's type": profile.trades_in(declared),
        "target's users": profile.outline.users[target],
    }


def form_signs(profile: Profile, lead: Lead) -> Signs:
    tokens, mentions = profile.tokens, profile.mentions
    call = _DELEGATION.fullmatch(profile.essence)
    arguments = profile.forwarded
    others = [token for token in profile.echoes if token != lead.target]
    return {
        "is a plain accessor": bool(profile.accessed),
        "is a plain delegate": bool(
            call and call["callee"] == lead.target and call["arguments"].strip() == arguments
        ),
        "has a receiver": bool(call and call["receiver"]),
        "passes its parameters on": f" {lead.target} ( {arguments} )" in profile.essence,
        "calls its namesake": profile.method.name in mentions,
        "other names": sum(bool(stems_of(token)) for token in mentions) - 1,
        "best other fit": max(map(profile.fit, others), default=0),
        "echoes of the target": sum(lead.found in stems_of(token) for token in mentions),
        "negates": not _NEGATIONS.isdisjoint(tokens) or negates_in_words(profile),
        "computes": not _ARITHMETIC.isdisjoint(tokens),
        "has a flag or number": any(t in ("true", "false", "null") or t.isdigit() for t in tokens),
        "creates": "new" in mentions,
        "logs": not _LOGGING.isdisjoint(mentions),
    }
