"""A *slot* is a place in a body, known by the tokens around it: `delegate . _ (`.

Where a type's methods fill a slot each with their own name's words, one that does not stands out.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from namelint.java.tokens import positions
from namelint.rules.stems import stems_of

if TYPE_CHECKING:
    from namelint.rules.outline import Profile

Slot = tuple[str, str]
_BOUNDARIES = frozenset("{};")
_JOINING = frozenset({".", "::", "(", ","})


class Custom(NamedTuple):
    """How the methods of a type fill one slot."""

    methods: int
    echoes: int  # methods that put a word of their name there
    matches: int  # methods that put their whole subject there, or nothing else
    tokens: Counter[str]
    variety: float  # distinct tokens, as a share of all


def slots_of(profile: Profile, token: str) -> Iterator[Slot]:
    return (_slot(profile.plain, at) for at in positions(profile.plain, token))


def share_a_slot(one: Profile, its_token: str, other: Profile, other_token: str) -> bool:
    return not set(slots_of(one, its_token)).isdisjoint(slots_of(other, other_token))


def _slot(tokens: list[str], at: int) -> Slot:
    before, after = tokens[at - 1], "".join(tokens[at + 1 : at + 2])
    if before in _JOINING:
        before = tokens[at - 2] + before
    elif before in _BOUNDARIES:
        before = ";"
    if after == "=" or (after == "." and before[-1] != "."):
        after += "".join(tokens[at + 2 : at + 3])
    return before, after


class Slots:
    def __init__(self, members: Sequence[Profile]) -> None:
        self._fillers: dict[Slot, list[tuple[Profile, str]]] = defaultdict(list)
        self._customs: dict[Slot, Custom] = {}
        for member in members:
            tokens = member.plain
            for at, token in enumerate(tokens):
                if token[0] != "#" and stems_of(token):
                    self._fillers[_slot(tokens, at)].append((member, token))

    def custom(self, slot: Slot) -> Custom:
        if slot not in self._customs:
            fillers = dict.fromkeys(self._fillers[slot])
            echoes = [
                (m, stems_of(token)) for m, token in fillers if stems_of(token) & m.name_stems
            ]
            self._customs[slot] = Custom(
                len({member for member, _ in fillers}),
                len({member for member, _ in echoes}),
                len({m for m, stems in echoes if stems <= m.name_stems or m.name_stems <= stems}),
                tokens := Counter(token for _, token in fillers),
                len(tokens) / len(fillers),
            )
        return self._customs[slot]
