"""Reads names, conditions and switches as yes-or-no claims, so that their signs can be compared."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from namelint.java.methods import Method
from namelint.java.roles import unwrap
from namelint.java.syntax import parts, text
from namelint.java.tokens import tokenise
from namelint.java.words import Words, split_words, stem
from namelint.meaning import words
from namelint.meaning.body import (
    IN_CATCH,
    IN_LOOP,
    Body,
    arguments_of,
    code_of,
    name_of,
    operator_of,
)
from namelint.meaning.stems import FILLER, Stems, stems_in

# Two topics that many words share: being switched on, and there being some of a thing.
SWITCH, SOME = "<switch>", "<some>"
_MARKS = (("on", SWITCH, 1), ("off", SWITCH, -1), ("some", SOME, 1), ("nothing", SOME, -1))
_MATCHES = {"anyMatch": ("any", 1), "allMatch": ("all", 1), "noneMatch": ("all", -1)}
_FLIPPED = {"<": ">", ">": "<", "<=": ">=", ">=": "<=", "==": "==", "!=": "!="}
# For `amount OPERATOR literal`: whether it says that there is some.
_SOME = {("==", "0"): -1, ("!=", "0"): 1, (">", "0"): 1, (">=", "1"): 1, ("<=", "0"): -1,
         ("<", "1"): -1, ("==", "null"): -1, ("!=", "null"): 1}  # fmt: skip
_FOUND = {(">=", "0"): 1, ("!=", "-1"): 1, (">", "-1"): 1, ("<", "0"): -1, ("==", "-1"): -1}
_KEYED = ("put", "set", "Property", "Boolean", "Attribute", "Status", "State")
_MAX_DEPTH = 12


class Claim(NamedTuple):
    sign: int
    topic: Stems
    node: Node | None = None
    context: Stems = frozenset()  # the words of the receiver and the arguments
    form: str = "word"  # or amount, null, constant, comparison, parity
    quantifier: str = ""  # `all` or `any`, where it is said of a collection's elements

    def times(self, sign: int) -> Claim:
        if sign > 0:
            return self
        quantifier = {"all": "any", "any": "all"}.get(self.quantifier, "")
        return self._replace(sign=-self.sign, quantifier=quantifier)


def claim_of(name: Words, node: Node | None = None) -> Claim:
    sign, topic = 1, set()
    marks: dict[str, int] = {}
    for at, word in enumerate(name):
        if at and word in ("if", "when", "unless"):
            break  # what follows is a condition
        if "safe" in name[at + 1 : at + 2]:
            continue  # `nullSafeEquals` says nothing of null
        if word in words.spelt("negation"):
            sign = -sign
            continue
        mark = next(
            ((t, s) for kind, t, s in _MARKS if {word, word.removesuffix("s")} & words.spelt(kind)),
            None,
        )
        if mark and (
            word != "on" or (at and (at == len(name) - 1 or name[0] in ("turn", "switch")))
        ):
            marks[mark[0]] = min(mark[1], marks.get(mark[0], 1))  # null or empty is one idea
        elif word not in words.spelt("auxiliary") and (word not in FILLER or word == "in"):
            topic.add(stem(word))
    for side in marks.values():
        sign *= side
    return Claim(sign, frozenset(topic | marks.keys()), node)


def _about(expression: Node) -> Claim:
    name = name_of(expression)
    context = stems_in(token for token in tokenise(text(expression)) if token != name)
    return claim_of(split_words(name), expression)._replace(context=context)


class Conditions:
    """The claims that make a condition true."""

    def __init__(self, method: Method, body: Body) -> None:
        self._body = body
        self._parameters = [parameter.name for parameter in method.parameters]

    def answers(self) -> list[Claim]:
        """Those under which a question returns true, early returns included."""
        claims = []
        for value, context in self._body.returns:
            if value.type not in ("true", "false"):
                claims += self.of(value)
            elif not context & IN_CATCH and (guard := _guard_of(value)):
                sign = 1 if value.type == "true" else -1
                found = [claim.times(guard[1]) for claim in self.of(guard[0])]
                if context & IN_LOOP:
                    found = [
                        *map(_of_any, found),
                        Claim(1, frozenset([SOME]), guard[0], form="loop"),
                    ]
                claims += [claim.times(sign) for claim in found]
        return claims

    def filters(self) -> list[Claim]:
        """Those under which an element is kept, counted or removed."""
        claims = []
        for call in self._body.calls:
            if call.name in ("filter", "removeIf") and call.arguments:
                claims += self.of(call.arguments[-1])
        kept = [c.node for c in self._body.calls if c.name == "add" and c.context & IN_LOOP]
        kept += [w.node for w in self._body.writes if w.operator == "++" and w.context & IN_LOOP]
        for condition, sign in filter(None, map(_guard_of, kept)):
            claims += [claim.times(sign) for claim in self.of(condition)]
        return claims

    def of(self, expression: Node, depth: int = 0) -> list[Claim]:
        node = self._body.value_of(expression)
        operator, operands = operator_of(node), parts(node)
        if depth > _MAX_DEPTH:
            return []
        if operator == "!" or (name_of(node) == "not" and arguments_of(node)):
            inner = operands[-1] if operator else arguments_of(node)[0]
            return [claim.times(-1) for claim in self.of(inner, depth + 1)]
        if operator in ("&&", "||"):
            claims = [claim for side in operands for claim in self.of(side, depth + 1)]
            # In `a == null || a.isOpen()`, the first only keeps the second from failing.
            used = set(tokenise(text(operands[-1])))
            claims = [c for c in claims if not _guards(c, used, operands[0])]
            if _is_a_range(operands[0], operands[-1]):
                sign = 1 if operator == "&&" else -1
                claims.append(Claim(sign, words.stems("range"), node, form="range"))
            return claims
        if operator in _FLIPPED:
            return self._compared(node, depth + 1)
        if node.type == "lambda_expression":
            return self.of(operands[-1], depth + 1)
        if node.type in ("method_reference", "instanceof_expression"):
            return [claim_of(split_words(text(operands[-1])), node)]
        if node.type == "method_invocation":
            return self._called(node, depth + 1)
        return [_about(node)] if name_of(node) else []

    def _called(self, call: Node, depth: int) -> list[Claim]:
        name, arguments = name_of(call), arguments_of(call)
        receiver = call.child_by_field_name("object")
        if name in _MATCHES and arguments:
            quantifier, sign = _MATCHES[name]
            inner = [claim.times(sign) for claim in self.of(arguments[0], depth)]
            some = [Claim(sign, frozenset([SOME]), call, form="loop")] * (name != "allMatch")
            return [claim._replace(quantifier=quantifier) for claim in inner] + some
        if name == "get" and receiver is not None and not arguments:
            return self.of(receiver, depth)  # an atomic flag
        if name.startswith("get") and arguments and _is_constant(arguments[0]):
            return [_constant(arguments[0], call)._replace(form="word")]  # a setting, by its key
        constants = [o for o in (receiver, *arguments) if o is not None and _is_constant(o)]
        if name.startswith("equals") and constants:
            return [_constant(constants[0], call)]
        claim = _about(call)
        if receiver is not None and len(arguments) == 1:
            if not words.poles("comparison").keys().isdisjoint(split_words(name)):
                side = self._orientation(receiver, arguments[0])
                return [claim.times(side)._replace(form="comparison")] if side else []
            if SOME in claim.topic:  # to be in `borrowed` is to be borrowed
                held = claim_of(split_words(name_of(receiver)))
                return [claim._replace(sign=claim.sign * held.sign, topic=claim.topic | held.topic)]
        return [] if SOME in claim.topic and _holds_the_lacking(receiver) else [claim]

    def _compared(self, node: Node, depth: int) -> list[Claim]:
        operator, (left, *_, right) = operator_of(node), map(self._body.value_of, parts(node))
        if _is_constant(left) and not _is_constant(right):
            left, right, operator = right, left, _FLIPPED[operator]
        literal, sign = (
            code_of(right).replace(" ", "").rstrip("LfFd").removesuffix(".0"),
            1 if operator == "==" else -1,
        )
        is_equality = operator in ("==", "!=")
        if literal in ("true", "false"):
            return [c.times(sign if literal == "true" else -sign) for c in self.of(left, depth)]
        inner = parts(left)
        if (operator_of(left), text(inner[-1]) if inner else "") in (("%", "2"), ("&", "1")):
            side = sign * (1 if literal == "0" else -1)
            return [Claim(side, frozenset(["even"]), node, form="parity")] if is_equality else []
        if operator_of(left) == "&" and (says := _SOME.get((operator, literal))):
            return [_constant(mask, node).times(says) for mask in inner if _is_constant(mask)]
        if "ndexOf" in name_of(left) and (says := _FOUND.get((operator, literal))):
            return [Claim(says, frozenset([SOME]), node, form="amount")]
        if name_of(left) in ("compare", "compareTo") and literal == "0" and arguments_of(left):
            left, right = [parts(left)[0], *arguments_of(left)][-2:]
            literal = "0" if name_of(right) == "ZERO" else ""
        elif _holds_the_lacking(left.child_by_field_name("object")):
            return []
        subject, claims = _about(left), []
        if says := _SOME.get((operator, literal)):
            form = "null" if literal == "null" else "amount"
            context = subject.context | subject.topic
            if form == "null" or not subject.topic.isdisjoint(words.stems("amount")):
                claims.append(Claim(says * subject.sign, frozenset([SOME]), node, context, form))
            else:
                claims.append(
                    Claim(says * subject.sign, frozenset([SOME]), node, context, "number")
                )
        if is_equality:
            return claims or ([_constant(right, node).times(sign)] if _is_constant(right) else [])
        side = 1 if operator[0] == ">" else -1
        if literal == "0":
            topic = frozenset([stem(words.pole_word("sign", side))])
            claims.append(Claim(1, topic, node, form="comparison"))
        if side := side * self._orientation(left, right):
            context = subject.topic | _about(right).topic
            claims.append(Claim(side, frozenset(["greater"]), node, context, "comparison"))
        return claims

    def _orientation(self, left: Node, right: Node) -> int:
        """1 if the left side is what the name speaks of, -1 if the right is, and 0 if unclear."""

        def rank(side: Node) -> float:
            tokens = tokenise(text(side))
            if _is_constant(side) or not words.stems("limit").isdisjoint(stems_in(tokens)):
                return len(self._parameters) + 1
            return max((at for at, p in enumerate(self._parameters, 1) if p in tokens), default=0)

        return (rank(left) < rank(right)) - (rank(left) > rank(right))


def _is_a_range(one: Node, other: Node) -> bool:
    """Whether two comparisons bound one value from both sides."""
    sides = []
    for comparison in (unwrap(one), unwrap(other)):
        if (operator := operator_of(comparison)) not in ("<", ">", "<=", ">="):
            return False
        left, *_, right = map(code_of, parts(comparison))
        sides.append({(left, operator[0]), (right, _FLIPPED[operator[0]])})
    return any((value, _FLIPPED[side]) in sides[1] for value, side in sides[0])


def _holds_the_lacking(receiver: Node | None) -> bool:
    """That there are no `missingKeys` is good news or bad, as the question is put."""
    return claim_of(split_words(name_of(receiver))).sign < 0


def _guards(claim: Claim, used_later: set[str], first: Node) -> bool:
    node = claim.node
    if claim.form != "null" or node is None or node.end_byte > first.end_byte:
        return False
    return not used_later.isdisjoint({name_of(side) for side in parts(node)})


def _of_any(claim: Claim) -> Claim:
    return claim._replace(quantifier="any")


def _is_constant(node: Node) -> bool:
    return node.type.endswith(("literal", "true", "false")) or name_of(node).isupper()


def _constant(constant: Node, node: Node) -> Claim:
    spelt = split_words(name_of(constant) or text(constant)[:60])
    return claim_of(spelt, node)._replace(form="constant")


def _guard_of(node: Node) -> tuple[Node, int] | None:
    """The condition of the nearest `if` around the node, and 1 or -1 for the arm that it is in."""
    for _ in range(3):
        if (parent := node.parent) is None:
            break
        if parent.type == "if_statement" and (condition := parent.child_by_field_name("condition")):
            return unwrap(condition), 1 if node == parent.child_by_field_name("consequence") else -1
        node = parent
    return None


def switches(method: Method, body: Body) -> Iterator[Claim]:
    """What the body turns on or off, and the states that it enters."""
    flags = [p.name for p in method.parameters if p.type.lower() == "boolean"]
    settings = [(w.node, w.target, w.operator, w.value) for w in body.writes if w.value is not None]
    settings = [setting for setting in settings if text(setting[1]) not in body.locals]
    for call in body.calls:
        arguments = call.arguments if call.name.startswith(("set", "put")) else []
        if len(arguments) == 1 or (len(arguments) == 2 and call.name.endswith(_KEYED)):
            target = call.receiver if call.name in ("set", "put") else None
            target = arguments[0] if arguments[1:] and name_of(arguments[0]).isupper() else target
            settings.append((call.node, target or call.node, "=", arguments[-1]))
    for node, target, operator, value in settings:
        value, sign = unwrap(value), 1
        if operator_of(value) in ("!", "~"):
            value, sign = unwrap(parts(value)[-1]), -1
        spelt = (name_of(value) or text(value)).strip('"').lower()
        if operator in ("|=", "&="):
            yield _constant(value, node).times(sign)._replace(form="word")
        elif text(value) in flags or spelt in ("true", "false"):
            claim = _about(target)._replace(
                node=node, form="flag" if text(value) in flags else "word"
            )
            yield claim.times(-sign if spelt == "false" else sign)
        elif _is_constant(value) and operator == "=" and spelt[:1].isalpha() and spelt != "null":
            yield _constant(value, node)._replace(context=_about(target).topic)


class Agreement(NamedTuple):
    claim: Claim
    agrees: bool
    shared: int  # words of the name that the claim has too
    opposed: list[tuple[str, str]]
    unexplained: int  # words of the name that the claim says nothing about
    extra: int


def agreement(name: Claim, claim: Claim) -> Agreement | None:
    """None if the two are not about the same thing."""
    ours = name.topic - {SWITCH, SOME}
    theirs = claim.topic - {SWITCH, SOME}
    shared = {
        word for word in ours if word in theirs or not theirs.isdisjoint(words.synonyms(word))
    }
    opposed = [
        (word, other)
        for word in sorted(ours - shared)
        for other in sorted(theirs - ours)
        if words.are_opposite(word, other)
        and not any(each.startswith(other) for each in ours - {word})
    ]
    opposed = [*dict(opposed).items()]
    unexplained = ours - shared - dict(opposed).keys() - claim.context - words.stems("generic")
    is_about_some = SOME in name.topic & claim.topic
    is_about_some |= claim.form == "null" and bool(ours) and ours == claim.context
    is_switched = SWITCH in name.topic and claim.form in ("word", "flag")
    is_switched = is_switched and not unexplained and (SWITCH in claim.topic or bool(ours))
    if not (shared or opposed or is_about_some or is_switched):
        return None
    agrees = name.sign * claim.sign * (-1) ** len(opposed) > 0
    extra = len(theirs - ours) - len(opposed)
    return Agreement(claim, agrees, len(shared), opposed, len(unexplained), extra)
