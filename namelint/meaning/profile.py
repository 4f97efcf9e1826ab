"""A method as words, among its siblings and in its project. The rules share these."""

from __future__ import annotations

import re
from bisect import bisect
from collections import Counter, defaultdict
from itertools import chain
from operator import eq

from propcache.api import cached_property

from namelint.java.methods import Method, Scope, Variable
from namelint.java.syntax import COMMENTS, text
from namelint.java.tokens import positions
from namelint.java.words import NamesByStem, split_words, stem
from namelint.meaning import lexicon, words
from namelint.meaning.body import Body, code_of
from namelint.meaning.effects import Effect, effects_of, verb_in
from namelint.meaning.stems import Stems, stems_in, stems_of
from namelint.project.view import View

MAX_TOKENS = 400  # a longer body does too many things to contradict a name
MAX_PEERS = 8
_STRANGER, _SUSPECT, _BEYOND_DOUBT = 0.9, -0.5, -1.6  # of the screen's log odds
_TINY, _SHORT = 20, 80
_MAX_NESTING = 8
_ALIKE = 0.6  # of their tokens, that two bodies of one length have in the same places
_NEGATING_PREFIXES = ("un", "in", "de", "dis", "non", "im")
_ACCESSOR = re.compile(r" return (\S+) ;| (?:\S+ \. )?(\S+) = #0 ;(?: return this ;)?")
_COMMENT = re.compile(rb"//[^\n]*|/\*.*?\*/|(\"(?:[^\"\\\n]|\\.)*\")", re.DOTALL)


def is_plain_accessor(method: Method) -> bool:
    """It only returns or assigns the field that it is named for, so no rule need look further."""
    tokens = method.tokens
    if not 2 < len(tokens) < 10:
        return False
    tokens = [token for token in tokens if token not in ("this", ".")]
    if tokens[::2] == ["return", ";"]:
        field, fits = tokens[1], method.words[:1] in (("get",), ("is",), ("has",))
    elif tokens[1:2] == ["="] and tokens[3:] in ([";"], [";", "return", ";"]):
        field = tokens[0]
        fits = method.words[:1] in (("set",), ("with",)) and "this" in method.tokens[:1]
        fits = fits and [p.name for p in method.parameters] == tokens[2:3]
    else:
        return False
    return (fits or field == method.name) and stems_of(field) == stems_of(method.name)


class Profile:
    """Parameters' names are left out of the body's words: they echo the name."""

    def __init__(self, method: Method, family: Family) -> None:
        self.method = method
        self.family = family
        self.outline = family.outline
        self.tokens = method.tokens
        self.name_stems = stems_of(method.name)
        self.suspicion = 0.0  # the screen's log odds that the name is false

    @cached_property
    def parameters(self) -> list[str]:
        return [parameter.name for parameter in self.method.parameters]

    @cached_property
    def mentions(self) -> set[str]:
        mentions = set(self.tokens)
        return mentions - {p for p in self.parameters if p in mentions and not self._selects(p)}

    def _selects(self, name: str) -> bool:
        """Whether the parameter's name also stands for a member: `this.name`, `name(...)`."""
        tokens = self.tokens
        return any(
            tokens[at - 1] in (".", "::") or tokens[at + 1 : at + 2] == ["("]
            for at in positions(tokens, name)
        )

    @cached_property
    def body_stems(self) -> Stems:
        return stems_in(self.mentions)

    @cached_property
    def missing(self) -> Stems:
        """The name's words that the body lacks, even cut short or run together with others."""
        body = self.body_stems
        if not (lacking := self.name_stems - body):
            return lacking
        # `addToCart` promises no `to`, but `getToCity` rules out `from`.
        lacking -= {
            w for w in lacking & words.spelt("particle") if body.isdisjoint(words.opposites(w))
        }
        joined = " ".join(filter(stems_of, self.mentions)).lower().replace("_", "")
        return frozenset(
            word
            for word in lacking
            if not (
                len(word) > 3
                and word in joined
                and not any(prefix + word in joined for prefix in _NEGATING_PREFIXES)
            )
            and body.isdisjoint([word[:end] for end in range(3, min(len(word), 12))])
        )

    @property
    def is_suspect(self) -> bool:
        return self._doubt >= _SUSPECT

    @property
    def is_a_stranger(self) -> bool:
        return self._doubt >= _STRANGER

    @property
    def _doubt(self) -> float:
        """A long body does so much that a name is harder to refute."""
        return self.suspicion - max(0, len(self.tokens) / _SHORT - 1)

    @cached_property
    def has_a_gap(self) -> bool:
        """It is suspect, or has a slip that is too small for the screen: one word in many."""
        if self.is_suspect or self.original:
            return True
        if len(self.tokens) > _SHORT:
            return False
        if self.strays_to_super:
            return True
        if self.suspicion < _BEYOND_DOUBT and not self.accessed:
            return False
        lacking, others = self.missing, self.body_stems - self.name_stems
        if len(self.tokens) <= _TINY and not lacking.isdisjoint(self.subject):
            return True
        return any(
            not (lexicon.alternatives if word in lacking else words.opposites)(word).isdisjoint(
                others
            )
            for word in self.name_stems
        )

    @property
    def strays_to_super(self) -> bool:
        """It calls `super`, but not for the method that it overrides."""
        return "super" in self.tokens and f" super . {self.method.name} (" not in self.essence

    def nearest(self, siblings: list[Profile]) -> list[Profile]:
        """A few on each side of this one, so that a huge type costs no more for each method."""
        at = bisect(siblings, self.method.index, key=lambda other: other.method.index)
        return [p for p in siblings[max(0, at - MAX_PEERS) : at + MAX_PEERS] if p is not self]

    @cached_property
    def lookalikes(self) -> list[Profile]:
        """Nearby siblings under another name, whose bodies match this one token for token."""
        tokens, name = self.tokens, self.name_stems
        if len(same_length := self.family.by_length[len(tokens)]) == 1:
            return []
        return [
            other
            for other in self.nearest(same_length)
            if other.name_stems != name
            and sum(map(eq, tokens, other.tokens)) >= _ALIKE * len(tokens)
        ]

    @cached_property
    def original(self) -> Profile | None:
        """The sibling that this looks copied from, with one of its words left unchanged."""
        name = self.name_stems
        for other in self.lookalikes:
            ours, theirs = name - other.name_stems, other.name_stems - name
            if ours and other.tokens == self.tokens and not ours <= self.body_stems:
                return other
            is_parallel = 0 < len(theirs) <= 2 and 0 < len(ours) <= 2
            if is_parallel and theirs <= self.body_stems and ours.isdisjoint(other.body_stems):
                return other
        return None

    @cached_property
    def verb(self) -> str:
        """As it is spelt; empty if the name starts with no verb that promises anything."""
        at = verb_in(self.method.words)
        return "" if at is None else self.method.words[at]

    @cached_property
    def subject(self) -> Stems:
        """The name without its first word, if that is mostly a verb: bodies seldom repeat it."""
        first = self.method.words[0]
        is_verb = lexicon.leads(first) > 0.5 or (self.verb and len(self.method.words) > 1)
        return self.name_stems - stems_of(self.verb or first) if is_verb else self.name_stems

    @cached_property
    def body(self) -> Body:
        return Body(self.method)

    @cached_property
    def effects(self) -> list[Effect]:
        return effects_of(self.method, self.body)

    @cached_property
    def signature_stems(self) -> Stems:
        return stems_in([self.method.return_type, *self.method.parameter_types])

    @cached_property
    def parameter_stems(self) -> Stems:
        return stems_in(self.parameters)

    @cached_property
    def string_stems(self) -> Stems:
        """Of sentences too, such as log messages."""
        strings = [token[:200] for token in self.mentions if token[0] == '"']
        return frozenset(stem(word) for string in strings for word in split_words(string))

    @cached_property
    def javadoc(self) -> Stems:
        """The words of the comment above."""
        above = self.method.node.prev_sibling
        return _prose(text(above)) if above and above.type in COMMENTS else frozenset()

    @cached_property
    def remarks(self) -> Stems:
        """The words of the comments inside."""
        found = _COMMENT.finditer(self.method.source_of(self.method.node))
        return _prose(" ".join(match[0].decode() for match in found if not match[1]))

    @cached_property
    def essence(self) -> str:
        """The body, whatever its parameters are called and whether or not it says `this`."""
        tokens = self.tokens
        if numbers := {name: f"#{number}" for number, name in enumerate(self.parameters)}:
            tokens = [
                token if tokens[at - 1] == "." else numbers.get(token, token)
                for at, token in enumerate(tokens)
            ]
        return f" {' '.join(tokens)}".replace(" this .", "")

    @cached_property
    def skeleton(self) -> str:
        """The body with every name and literal blanked."""
        blanked = ["_" if t[-1] == '"' or stems_of(t) else t for t in self.tokens]
        return f" {' '.join(blanked)}".replace(" this . ", " ")

    @cached_property
    def accessed(self) -> str:
        """The variable that a bare getter returns or a bare setter assigns."""
        match = _ACCESSOR.fullmatch(self.essence) if len(self.tokens) < 10 else None
        return match[1] or match[2] if match else ""

    @property
    def forwarded(self) -> str:
        """The parameters, as `essence` has them where they are passed on in order."""
        return " , ".join(f"#{number}" for number in range(len(self.parameters)))

    def fit(self, token: str) -> float:
        """From 0 to 1, how nearly the token's words are the name's."""
        stems = stems_of(token)
        return len(stems & self.name_stems) / (len(stems | self.name_stems) or 1)

    def field(self, name: str) -> Variable | None:
        """One that this file declares around the method."""
        for scope in self.family.scopes:
            if name in scope.fields:
                return scope.fields[name]
        return None


def _prose(comment: str) -> Stems:
    if "namelint" in comment:  # a suppression must not also clear the doubt that it names
        comment = re.sub(r"(?m)(//|/\*)?[^\n/]*namelint.*", "", comment)
    spelt = split_words(comment[:1000])
    return frozenset(stem(word) for word in spelt if word not in words.spelt("filler"))


class Family:
    """The methods of one type, indexed by what they have in common."""

    def __init__(self, scope: Scope, outline: Outline) -> None:
        self.outline = outline
        self.members: list[Profile] = []
        self.scopes = [scope]  # from the inside out
        while (outer := self.scopes[-1].outer) and len(self.scopes) < _MAX_NESTING:
            self.scopes.append(outer)

    @cached_property
    def code(self) -> str:
        """Of the whole type, constructors included."""
        return code_of(self.scopes[0].body) if self.scopes[0].declaration else ""

    @cached_property
    def by_name(self) -> dict[Stems, list[Profile]]:
        by_name = defaultdict(list)
        for member in self.members:
            by_name[member.name_stems].append(member)
        return by_name

    @cached_property
    def by_length(self) -> dict[int, list[Profile]]:
        by_length = defaultdict(list)
        for member in self.members:
            by_length[len(member.tokens)].append(member)
        return by_length

    @cached_property
    def by_word(self) -> dict[str, list[Profile]]:
        """By each word of their names."""
        by_word = defaultdict(list)
        for member in self.members:
            for word in member.name_stems:
                by_word[word].append(member)
        return by_word


class Outline:
    def __init__(self, view: View) -> None:
        self.view = view
        self.profiles: list[Profile] = []
        families: dict[Scope, Family] = {}
        for method in view.file.methods:
            if method.scope not in families:
                families[method.scope] = Family(method.scope, self)
            self.profiles.append(Profile(method, families[method.scope]))
            families[method.scope].members.append(self.profiles[-1])

    @cached_property
    def users(self) -> Counter[str]:
        """For each token, the number of methods whose body has it."""
        return Counter(chain.from_iterable(set(profile.tokens) for profile in self.profiles))

    @cached_property
    def used(self) -> dict[str, None]:
        """The tokens of all bodies, in order."""
        return dict.fromkeys(chain.from_iterable(profile.tokens for profile in self.profiles))

    @cached_property
    def by_stem(self) -> NamesByStem:
        """The file's fields and methods, and the identifiers and keys that it uses."""
        scopes = chain.from_iterable(self.view.file.scopes_by_name.values())
        declared = (name for scope in scopes for name in chain(scope.fields, scope.overloads))
        return NamesByStem(dict.fromkeys(declared) | self.used, stems_of)
