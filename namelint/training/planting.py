"""Plants blatant faults in real files. They show the judge cases that released code seldom has."""

import random
import re
from collections.abc import Callable, Iterator, Sequence

from namelint.java.methods import JavaFile
from namelint.java.syntax import text
from namelint.java.tokens import byte_spans, tokenise
from namelint.java.words import camel_case, is_legal_name, replace_word, split_words, stem
from namelint.rules.exemptions import is_pinned
from namelint.rules.leads import style_of
from namelint.rules.lexicon import STRONG_RIVALS, Lexicon
from namelint.rules.outline import Outline, Profile
from namelint.rules.polarity import opposite_name
from namelint.rules.slots import share_a_slot
from namelint.rules.stems import stems_of

_PLACEHOLDERS = ("foo", "bar", "baz", "doStuff", "doSomething", "method1", "myMethod", "xxx")
_QUESTIONS = ("get", "get", "is", "has", "find", "count", "contains", "to")
_INSPECTIONS = ("get", "find", "list", "calculate", "validate", "is")
_COMMANDS = ("send", "save", "upload", "delete", "print", "write", "close", "clear", "open", "load")
_OPERATIONS = {"+": ("subtract", "multiply"), "-": ("add", "sum"), "*": ("divide", "add")}
_SWAPS = {"subject", "plain swap"}
_MAX_TOKENS = 60
_WITHOUT_TWIN = 0.2

# A file's path, its spoilt source, and the spoilt method's line.
Planted = tuple[str, bytes, int]


class _Planter:
    """Each way of spoiling gives the method's new text, or None where it does not apply."""

    def __init__(self, names: list[str], lexicon: Lexicon, rng: random.Random) -> None:
        self.names, self.lexicon, self.rng = names, lexicon, rng

    def _renamed(self, profile: Profile, name: str) -> bytes | None:
        method = profile.method
        start, end = (at - method.node.start_byte for at in method.name_node.byte_range)
        source = method.node.text or b""
        return source[:start] + name.encode() + source[end:] if is_legal_name(name) else None

    def _with_verb(self, profile: Profile, verbs: Sequence[str]) -> bytes | None:
        return self._renamed(profile, replace_word(profile.method.name, 0, self.rng.choice(verbs)))

    def _flipped(self, profile: Profile, flips: list[tuple[str, str]]) -> bytes | None:
        source = text(profile.method.node)
        possible = [flip for flip in flips if source.count(flip[0]) == 1]
        return source.replace(*self.rng.choice(possible)).encode() if possible else None

    def _swapped(self, profile: Profile, old: str, new: str) -> bytes:
        method = profile.method
        source, body = method.node.text or b"", method.body or method.node
        offset = body.start_byte - method.node.start_byte
        spans = [
            (offset + start, offset + end)
            for start, end in byte_spans(text(body), old)
            if old not in profile.parameters or source[offset + start - 1] == ord(".")
        ]
        for start, end in reversed(spans[-1:] if self.rng.random() < 0.3 else spans):
            source = source[:start] + new.encode() + source[end:]
        return source

    def _subjects(self, profile: Profile) -> list[str]:
        fitting = [t for t in sorted(profile.mentions) if stems_of(t) & profile.name_stems]
        is_sound = profile.missing <= stems_of(profile.method.words[0])
        return fitting if is_sound else []

    def neighbours_word(self, profile: Profile) -> bytes | None:
        members = profile.family.members
        at = members.index(profile)
        swaps = [
            (ours, theirs)
            for other in members[max(0, at - 3) : at]
            if other.skeleton == profile.skeleton and len(other.tokens) == len(profile.tokens)
            if other.method.return_type == profile.method.return_type
            if other.method.parameter_types == profile.method.parameter_types
            for ours, theirs in zip(profile.tokens, other.tokens, strict=True)
            if ours != theirs and ours in self._subjects(profile) and theirs in other.mentions
        ]
        # Plain accessors are most of all methods, and the easiest case.
        are_rivals = any(
            self.lexicon.rivals(word).get(other, 0) >= STRONG_RIVALS
            for ours, theirs in swaps
            for word in stems_of(ours) - stems_of(theirs)
            for other in stems_of(theirs)
        )
        if not swaps or (profile.accessed and not are_rivals and self.rng.random() < 0.8):
            return None
        return self._swapped(profile, *self.rng.choice(swaps))

    def neighbours_slot(self, profile: Profile) -> bytes | None:
        """As above, from a neighbour that is alike only around that word."""
        members = profile.family.members
        at = members.index(profile)
        swaps = [
            (ours, theirs)
            for ours in self._subjects(profile)
            for other in members[max(0, at - 3) : at + 2]
            if other.method.words[:1] == profile.method.words[:1]
            for theirs in other.echoes
            if theirs not in profile.mentions and style_of(ours) == style_of(theirs)
            if share_a_slot(profile, ours, other, theirs)
            if _type_of(profile, ours) == _type_of(profile, theirs)
        ]
        is_wanted = swaps and not profile.accessed
        return self._swapped(profile, *self.rng.choice(swaps)) if is_wanted else None

    def _with_rival(self, identifier: str, profile: Profile) -> str:
        """The identifier with a word that name and body share turned into one of its rivals."""
        shared = profile.name_stems & profile.body_stems
        choices = [
            (at, rival, count)
            for at, word in enumerate(split_words(identifier))
            if stem(word) in shared
            for rival, count in self.lexicon.rivals(stem(word)).items()
            if count > 3 * self.lexicon.aliases(stem(word)).get(rival, 0)
            if rival not in profile.name_stems | profile.body_stems
            if count >= 2 * STRONG_RIVALS or rival in profile.outline.stems
        ]
        if not choices:
            return ""
        ((at, rival, _),) = self.rng.choices(choices, [count**2 for *_, count in choices])
        return replace_word(identifier, at, self.lexicon.spelling(rival))

    def rival_call(self, profile: Profile) -> bytes | None:
        foreign = [token for token in self._subjects(profile) if not profile.field(token)]
        if not foreign or (token := self.rng.choice(foreign)) in profile.effects.locals:
            return None
        rival = self._with_rival(token, profile)
        return self._swapped(profile, token, rival) if rival else None

    def stale_name(self, profile: Profile) -> bytes | None:
        """The body of a copy was adapted, and its name was not."""
        if not self._subjects(profile) or (profile.accessed and self.rng.random() < 0.7):
            return None
        name = self._with_rival(profile.method.name, profile)
        return None if name in profile.method.scope.overloads else self._renamed(profile, name)

    def opposite_word(self, profile: Profile) -> bytes | None:
        opposed = sum(bool(self.lexicon.antonyms(stem(word))) for word in profile.method.words)
        is_short = opposed == 1 and len(profile.tokens) <= _MAX_TOKENS // 2
        return self._renamed(profile, opposite_name(profile, self.lexicon)) if is_short else None

    def opposite_call(self, profile: Profile) -> bytes | None:
        swaps = [
            (
                token,
                replace_word(
                    token, at, self.lexicon.spelling(max(antonyms, key=antonyms.__getitem__))
                ),
            )
            for token in self._subjects(profile)
            if token.isidentifier() and f" {token} (" in profile.essence
            for at, word in enumerate(split_words(token))
            if stem(word) in profile.name_stems and (antonyms := self.lexicon.antonyms(stem(word)))
        ]
        return self._swapped(profile, *swaps[0]) if swaps and len(profile.tokens) <= 30 else None

    def negated(self, profile: Profile) -> bytes | None:
        if profile.method.return_type != "boolean":
            return self._flipped(profile, [("true", "false"), ("false", "true"), ("|= ", "&= ~")])
        if len(profile.tokens) > 16:
            return None
        flips = [("return !", "return "), (" == 0;", " > 0;"), (" > 0;", " == 0;")]
        flips += [(" != null", " == null")]
        is_plain = {"!", "==", "!=", "<", ">"}.isdisjoint(
            profile.tokens
        ) and self.rng.random() < 0.2
        return self._flipped(profile, flips + [("return ", "return !")] * is_plain)

    def dropped_value(self, profile: Profile) -> bytes | None:
        if profile.method.words[0] != "set" or len(profile.parameters) != 1:
            return None
        value = profile.parameters[0]
        constant = "true" if profile.method.parameter_types == ("boolean",) else f"this.{value}"
        flips = [(f"this.{value} = ", f"{value} = "), (f" = {value};", f" = {constant};")]
        return self._flipped(profile, flips)

    def unchanged_copy(self, profile: Profile) -> bytes | None:
        kept = [token for token in sorted(profile.mentions) if profile.field(token)]
        if profile.method.words[0] != "with" or profile.tokens[:2] != ["return", "new"] or not kept:
            return None
        return self._renamed(profile, camel_case(["with", *split_words(kept[0])]))

    def other_operation(self, profile: Profile) -> bytes | None:
        operators = [token[0] for token in profile.tokens if token.rstrip("=") in _OPERATIONS]
        if len(operators) != 1 or len(profile.tokens) > 10:
            return None
        return self._renamed(profile, self.rng.choice(_OPERATIONS[operators[0]]))

    def command_as_question(self, profile: Profile) -> bytes | None:
        is_command = profile.method.return_type == "void" and len(profile.tokens) <= 24
        if not is_command or (profile.method.words[0] == "set" and self.rng.random() < 0.85):
            return None
        return self._with_verb(profile, _QUESTIONS)

    def change_as_inspection(self, profile: Profile) -> bytes | None:
        changes = not profile.body_stems.isdisjoint(stems_of("delete_save_charge_remove"))
        return self._with_verb(profile, _INSPECTIONS) if changes else None

    def list_as_number(self, profile: Profile) -> bytes | None:
        is_list = profile.method.return_type == "List" and not profile.accessed
        return self._with_verb(profile, ("count", "count", "is", "has")) if is_list else None

    def value_as_command(self, profile: Profile) -> bytes | None:
        if profile.method.return_type == "void" or (profile.accessed and self.rng.random() < 0.95):
            return None
        name = self.rng.choice([profile.method.name, *self.rng.choices(self.names, k=3)])
        is_kept = name != profile.method.name and self.rng.random() < 0.5
        verb = split_words(name)[0] if is_kept else self.rng.choice(_COMMANDS)
        return self._renamed(profile, replace_word(name, 0, verb))

    def unrelated(self, profile: Profile) -> bytes | None:
        return self._renamed(profile, self.rng.choice(self.names))

    def placeholder(self, profile: Profile) -> bytes | None:
        return self._renamed(profile, self.rng.choice(_PLACEHOLDERS))


def _type_of(profile: Profile, token: str) -> str:
    return field.type if (field := profile.field(token)) else ""


# Each way of spoiling, how often to use it in a repository, and the witnesses that it is for.
_WAYS: list[tuple[Callable[[_Planter, Profile], bytes | None], int, set[str]]] = [
    (_Planter.neighbours_word, 10, _SWAPS),
    (_Planter.neighbours_slot, 12, _SWAPS),
    (_Planter.rival_call, 4, _SWAPS),
    (_Planter.stale_name, 4, _SWAPS),
    (_Planter.opposite_call, 4, _SWAPS),
    (_Planter.opposite_word, 6, {"polarity"}),
    (_Planter.negated, 10, {"polarity"}),
    (_Planter.dropped_value, 4, {"dropped value", "ignored"}),
    (_Planter.unchanged_copy, 3, {"dropped value"}),
    (_Planter.other_operation, 2, {"operator"}),
    (_Planter.command_as_question, 8, {"shape"}),
    (_Planter.change_as_inspection, 12, {"side effect"}),
    (_Planter.list_as_number, 1, {"shape"}),
    (_Planter.value_as_command, 20, {"idle"}),
    (_Planter.unrelated, 8, {"stranger"}),
    (_Planter.placeholder, 1, {"placeholder"}),
]


def plant(
    files: Sequence[tuple[str, JavaFile]], lexicon: Lexicon, rng: random.Random
) -> Iterator[tuple[set[str], list[Planted]]]:
    """For each way of spoiling, the kinds of witness that should see it, and the spoilt files."""
    sound = [
        (path, profile)
        for path, file in files
        if len(file.source) < 30_000
        for profile in Outline(file).profiles
        if 2 < len(profile.tokens) <= _MAX_TOKENS and profile.name_stems
    ]
    free = [(path, profile) for path, profile in sound if not is_pinned(profile)]
    names = [profile.method.name for _, profile in free if len(profile.method.words) > 1]
    planter = _Planter(names, lexicon, rng)
    for spoil, wanted, kinds in _WAYS if names else ():
        planted: list[Planted] = []
        pool = sound if "subject" in kinds else free
        for path, profile in rng.sample(pool, len(pool)):
            if len(planted) < wanted and (spoilt := spoil(planter, profile)):
                source, (start, end) = profile.outline.file.source, profile.method.node.byte_range
                if "subject" in kinds and rng.random() < _WITHOUT_TWIN:
                    source = _without_twins(profile, spoilt)
                planted.append((path, source[:start] + spoilt + source[end:], profile.method.line))
        yield kinds, planted


def _without_twins(profile: Profile, spoilt: bytes) -> bytes:
    """The file with those siblings blanked that use what was planted."""
    source = bytearray(profile.outline.file.source)
    planted = set(tokenise(spoilt.decode())) - set(tokenise(text(profile.method.node)))
    for sibling in profile.family.members:
        if not planted.isdisjoint(sibling.mentions):
            span = slice(*sibling.method.node.byte_range)
            source[span] = re.sub(rb"[^\n]", b" ", source[span])
    return bytes(source)
