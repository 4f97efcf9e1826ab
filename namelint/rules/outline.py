"""The words of each method and the indexes of a file, which the witnesses share."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache

from namelint.java.effects import Effects, effects_of
from namelint.java.methods import JavaFile, Method, Scope, Variable
from namelint.java.words import RESERVED, split_words, stem

Stems = frozenset[str]

_FILLER_TEXT = """
    get set is has with to of by for from on in at as the a an and or if do m s f my
"""
FILLER = frozenset(_FILLER_TEXT.split())
_NEGATING_PREFIXES = ("un", "in", "de", "dis", "non", "im")
MAX_TWIN_TOKENS = 200
MAX_PEERS = 8
_MAX_NESTING = 8
_ACCESSOR = re.compile(r" return (\S+) ;| (?:\S+ \. )?(\S+) = #0 ;(?: return this ;)?")


@lru_cache(maxsize=1 << 16)
def stems_of(token: str) -> Stems:
    """The meaningful words of an identifier, or of a string that looks like a key."""
    if token in RESERVED and token not in _TYPE_WORDS:
        return frozenset()
    if token.startswith(("'", '"""')) or (
        token[:1] == '"' and (" " in token or not token.isascii())
    ):
        return frozenset()
    return frozenset(stem(word) for word in split_words(token) if word not in FILLER)


_TYPE_WORDS = frozenset({"int", "long", "short", "byte", "char", "float", "double", "boolean"})


# What is next or a row to a wrapper may well be previous or a column to what it wraps.
RELATIVE_WORDS = stems_of("next_previous_prev_first_last_input_output_read_write_row_column")


def stems_in(tokens: Iterable[str]) -> Stems:
    return frozenset().union(*map(stems_of, tokens))


class Profile:
    """A method as words. Parameters' names are left out of the body's: they echo the name."""

    def __init__(self, method: Method, outline: "Outline") -> None:
        self.method = method
        self.outline = outline
        self.family = outline.families[method.scope]
        self.tokens = method.tokens
        self.parameters = [parameter.name for parameter in method.parameters]
        self.mentions = set(self.tokens)
        for name in self.parameters:
            if name in self.mentions and not self._selects(name):
                self.mentions.remove(name)
        self.name_stems = stems_of(method.name)
        self.body_stems = stems_in(self.mentions)
        self.missing = self._uncovered(self.name_stems - self.body_stems)

    def _selects(self, name: str) -> bool:
        """Whether the parameter's name also stands for a member: `this.name`, `name(...)`."""
        tokens, at = self.tokens, -1
        for _ in range(tokens.count(name)):
            at = tokens.index(name, at + 1)
            if tokens[at - 1] in (".", "::") or tokens[at + 1 : at + 2] == ["("]:
                return True
        return False

    def _uncovered(self, stems: Stems) -> Stems:
        """Drop the words that the body has cut short, lengthened or run together with others."""
        if not stems:
            return stems
        body = self.body_stems
        joined = " ".join(filter(stems_of, self.mentions)).lower().replace("_", "")
        return frozenset(
            word
            for word in stems
            if not (
                len(word) > 3
                and word in joined
                and not any(prefix + word in joined for prefix in _NEGATING_PREFIXES)
            )
            and body.isdisjoint([word[:end] for end in range(3, min(len(word), 12))])
        )

    @cached_property
    def effects(self) -> Effects:
        return effects_of(self.method)

    @cached_property
    def signature_stems(self) -> Stems:
        return stems_in([self.method.return_type, *self.method.parameter_types])

    @cached_property
    def parameter_stems(self) -> Stems:
        return stems_in(self.parameters)

    @cached_property
    def essence(self) -> str:
        """The body, whatever its parameters are called and whether or not it says `this`."""
        numbers = {name: f"#{number}" for number, name in enumerate(self.parameters)}
        tokens = self.tokens
        if numbers:
            tokens = [
                token if tokens[at - 1] == "." else numbers.get(token, token)
                for at, token in enumerate(tokens)
            ]
        return f" {' '.join(tokens)}".replace(" this . ", " ")

    @cached_property
    def skeleton(self) -> str:
        """The body with every name and literal blanked."""
        blanked = ["_" if t[-1] == '"' or stems_of(t) else t for t in self.tokens]
        return f" {' '.join(blanked)}".replace(" this . ", " ")

    @property
    def is_stranger(self) -> bool:
        """Whether no word of the name is in the body, the signature or the type's name."""
        return self.missing == self.name_stems and self.name_stems.isdisjoint(
            self.signature_stems | self.parameter_stems | stems_of(self.method.scope.name)
        )

    @property
    def accessed(self) -> str:
        """The variable that a plain getter returns or a plain setter assigns."""
        match = _ACCESSOR.fullmatch(self.essence) if len(self.tokens) < 10 else None
        return match[1] or match[2] if match else ""

    def field(self, name: str) -> Variable | None:
        scope: Scope | None = self.method.scope
        for _ in range(_MAX_NESTING):
            if scope is None:
                break
            if name in scope.fields:
                return scope.fields[name]
            scope = scope.outer
        return None


class Family:
    """The methods of one type, indexed by what they have in common."""

    def __init__(self) -> None:
        self.members: list[Profile] = []

    @cached_property
    def twins(self) -> dict[str, list[Profile]]:
        twins = defaultdict(list)
        for member in self.members:
            if len(member.tokens) <= MAX_TWIN_TOKENS:
                twins[member.essence].append(member)
        return twins

    @cached_property
    def by_subject(self) -> dict[Stems, list[Profile]]:
        by_subject = defaultdict(list)
        for member in self.members:
            by_subject[member.name_stems].append(member)
        return by_subject

    @cached_property
    def fits(self) -> Counter[tuple[str, bool]]:
        """How many methods of each skeleton do, and do not, use all the words of their name."""
        short = (member for member in self.members if len(member.tokens) <= MAX_TWIN_TOKENS)
        return Counter((member.skeleton, not member.missing) for member in short)

    @cached_property
    def fitting_example(self) -> dict[str, Profile]:
        short = (member for member in self.members if len(member.tokens) <= MAX_TWIN_TOKENS)
        return {member.skeleton: member for member in short if not member.missing}

    @cached_property
    def misfits(self) -> int:
        return sum(bool(member.missing) for member in self.members)

    @cached_property
    def variants(self) -> dict[tuple[Stems, int], list[tuple[str, Profile]]]:
        """By a name with one word left out and the body's length: that word and its method."""
        variants = defaultdict(list)
        for member in self.members:
            for word in sorted(member.name_stems & member.body_stems):
                variants[member.name_stems - {word}, len(member.tokens)].append((word, member))
        return variants


class Outline:
    def __init__(self, file: JavaFile) -> None:
        self.file = file
        self.families: dict[Scope, Family] = defaultdict(Family)
        self.profiles = [Profile(method, self) for method in file.methods]
        for profile in self.profiles:
            profile.family.members.append(profile)

    @cached_property
    def users(self) -> Counter[str]:
        """For each token, the number of methods whose body has it."""
        users: Counter[str] = Counter()
        for profile in self.profiles:
            users.update(profile.mentions)
        return users

    @cached_property
    def selected(self) -> set[str]:
        """The members of other objects that the file uses."""
        return {
            token
            for profile in self.profiles
            for owner, dot, token in zip(
                profile.tokens, profile.tokens[1:], profile.tokens[2:], strict=False
            )
            if dot == "." and owner != "this"
        }

    @cached_property
    def by_stems(self) -> dict[Stems, list[str]]:
        """The file's fields, methods and the identifiers that it uses, by their words."""
        names = set(self.users)
        for scope in self.families:
            names.update(scope.fields, scope.overloads, scope.outer.fields if scope.outer else ())
        by_stems = defaultdict(list)
        for name in names:
            by_stems[stems_of(name)].append(name)
        return by_stems

    @cached_property
    def by_stem(self) -> dict[str, list[str]]:
        by_stem: dict[str, list[str]] = defaultdict(list)
        for stems, names in sorted(self.by_stems.items(), key=lambda item: min(item[1])):
            for word in stems:
                by_stem[word] += sorted(names)
        return by_stem

    @cached_property
    def stems(self) -> Stems:
        return frozenset().union(*self.by_stems)

    @cached_property
    def uses_override(self) -> bool:
        return any("Override" in method.modifiers.annotations for method in self.file.methods)
