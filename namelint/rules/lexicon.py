"""What the training corpus says about words. `namelint.training.lexicon` writes it."""

from functools import cached_property
from typing import Any, NamedTuple

from namelint.java.effects import SHAPES
from namelint.java.words import first_word

STRONG_RIVALS = 20  # repositories
_NOTHING: dict[str, int] = {}
_USUAL_SHARE = 80  # percent, for a word too rare to count


class Verb(NamedTuple):
    """Shares of the methods whose name starts with one word."""

    shapes: dict[str, float]
    pure: float  # return a value, and write and command nothing
    leads: float  # of the names that hold the word, the share that start with it


class Lexicon:
    """Pairs are of stems, and every count is a count of repositories."""

    def __init__(self, tables: dict[str, Any]) -> None:
        self._tables = tables
        self._pairs: dict[tuple[str, str], dict[str, int]] = {}
        self._foes: dict[str, frozenset[str]] = {}
        self._verbs: dict[str, Verb | None] = {}

    def _partners(self, table: str, word: str) -> dict[str, int]:
        if word not in self._tables[table]:
            return _NOTHING
        if (table, word) not in self._pairs:
            self._pairs[table, word] = _counts(self._tables[table][word])
        return self._pairs[table, word]

    def rivals(self, word: str) -> dict[str, int]:
        """Words that tell two sibling methods apart, in name and body alike: width and height."""
        return self._partners("rivals", word)

    def aliases(self, word: str) -> dict[str, int]:
        """Words that a body uses where the name says `word`: size and count."""
        return self._partners("aliases", word)

    def antonyms(self, word: str) -> dict[str, int]:
        return self._partners("antonyms", word)

    def foes(self, word: str) -> frozenset[str]:
        """Antonyms and strong rivals."""
        if word not in self._foes:
            strong = [other for other, count in self.rivals(word).items() if count >= STRONG_RIVALS]
            self._foes[word] = frozenset([*strong, *self.antonyms(word)])
        return self._foes[word]

    def echoed(self, word: str) -> float:
        """Of the short methods with this word in their name, the share whose body has it too."""
        return self._echoes.get(word, _USUAL_SHARE) / 100

    def named(self, word: str) -> float:
        """Of the identifiers with this word that echo a name, the share where the name has it."""
        return self._namings.get(word, _USUAL_SHARE) / 100

    def spelling(self, word_stem: str) -> str:
        """The usual form of a stem."""
        form: str = self._tables["forms"].get(word_stem, word_stem)
        return form

    def verb(self, word: str) -> Verb | None:
        if word not in self._verbs:
            shares = [int(share) / 1000 for share in self._tables["verbs"].get(word, "").split()]
            shapes = dict(zip(SHAPES, shares, strict=False))
            self._verbs[word] = Verb(shapes, *shares[len(SHAPES) :]) if shares else None
        return self._verbs[word]

    def leads(self, word: str) -> float:
        return verb.leads if (verb := self.verb(word)) else 0

    def commands(self, callee: str) -> float:
        """How often a call of this name is made for its effect, not its result."""
        if callee in self._callees:
            return self._callees[callee] / 1000
        verb = self.verb(first_word(callee))
        return verb.shapes["void"] if verb else 0.5

    @cached_property
    def _callees(self) -> dict[str, int]:
        return _counts(self._tables["callees"])

    @cached_property
    def _echoes(self) -> dict[str, int]:
        return _counts(self._tables["echoed"])

    @cached_property
    def _namings(self) -> dict[str, int]:
        return _counts(self._tables["named"])

    @cached_property
    def corrections(self) -> dict[str, int]:
        """Common dictionary words: what a misspelling may be a misspelling of."""
        return _counts(self._tables["corrections"])

    @cached_property
    def lookalikes(self) -> dict[str, int]:
        """Words one edit from a correction. Those in a dictionary have the count 0."""
        return _counts(self._tables["lookalikes"])


def _counts(pairs: str) -> dict[str, int]:
    """Tables are strings of `word count word count`, so that loading skips those not needed."""
    cells = pairs.split()
    return dict(zip(cells[::2], map(int, cells[1::2]), strict=True))
