"""The words of each method and the indexes of a file, which the witnesses share."""

import re
from collections import Counter, defaultdict
from functools import cached_property

from namelint.java.effects import Effects, effects_of
from namelint.java.methods import JavaFile, Method, Scope, Variable
from namelint.java.tokens import positions
from namelint.rules.slots import Slots
from namelint.rules.stems import Stems, stems_in, stems_of

_NEGATING_PREFIXES = ("un", "in", "de", "dis", "non", "im")
MAX_TWIN_TOKENS = 200
MAX_PEERS = 8
_MAX_NESTING = 8
_ACCESSOR = re.compile(r" return (\S+) ;| (?:\S+ \. )?(\S+) = #0 ;(?: return this ;)?")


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
        tokens = self.tokens
        return any(
            tokens[at - 1] in (".", "::") or tokens[at + 1 : at + 2] == ["("]
            for at in positions(tokens, name)
        )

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
    def plain(self) -> list[str]:
        """The body, whatever its parameters are called and whether or not it says `this`."""
        tokens = self.tokens
        if numbers := {name: f"#{number}" for number, name in enumerate(self.parameters)}:
            tokens = [
                token if tokens[at - 1] == "." else numbers.get(token, token)
                for at, token in enumerate(tokens)
            ]
        if "this" not in tokens:
            return tokens
        return "\0".join(["", *tokens]).replace("\0this\0.", "").split("\0")[1:]

    @cached_property
    def essence(self) -> str:
        return f" {' '.join(self.plain)}"

    @cached_property
    def echoes(self) -> list[str]:
        """The identifiers and keys of the body that share a word with the name."""
        name = self.name_stems
        return sorted(token for token in self.mentions if not name.isdisjoint(stems_of(token)))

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

    @property
    def forwarded(self) -> str:
        """The parameters, as `essence` has them where they are passed on in order."""
        return " , ".join(f"#{number}" for number in range(len(self.parameters)))

    def fit(self, token: str) -> float:
        """From 0 to 1, how nearly the token's words are the name's."""
        stems = stems_of(token)
        return len(stems & self.name_stems) / len(stems | self.name_stems)

    def trades_in(self, variable: Variable | None) -> bool:
        """Whether the method takes or returns the variable's type."""
        types = self.method.return_type, *self.method.parameter_types
        return bool(variable and variable.type in types)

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
    def _comparable(self) -> list[Profile]:
        return [member for member in self.members if len(member.tokens) <= MAX_TWIN_TOKENS]

    @cached_property
    def twins(self) -> dict[str, list[Profile]]:
        twins = defaultdict(list)
        for member in self._comparable:
            twins[member.essence].append(member)
        return twins

    @cached_property
    def by_subject(self) -> dict[Stems, list[Profile]]:
        by_subject = defaultdict(list)
        for member in self.members:
            by_subject[member.name_stems].append(member)
        return by_subject

    @cached_property
    def misfits(self) -> int:
        return sum(bool(member.missing) for member in self.members)

    @cached_property
    def aliases(self) -> int:
        """How many bodies go by more than one name."""
        return sum(
            twins[0].name_stems != twins[-1].name_stems for twins in self.twins.values() if twins
        )

    @cached_property
    def lacking(self) -> dict[str, list[Profile]]:
        """For each word, the methods that have it in their name but not in their body."""
        lacking = defaultdict(list)
        for member in self.members:
            for word in member.missing:
                lacking[word].append(member)
        return lacking

    @cached_property
    def owners(self) -> dict[str, list[Profile]]:
        """For each token, the methods that use it and whose name it echoes."""
        owners = defaultdict(list)
        for member in self._comparable:
            for token in member.echoes:
                owners[token].append(member)
        return owners

    @cached_property
    def slots(self) -> Slots:
        return Slots(self._comparable)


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
