"""What the corpus says about words. `research.lexicon` writes it.

Pairs are of stems, and every count is a count of repositories.
"""

import json
from functools import cache, lru_cache
from typing import Any, NamedTuple

from namelint.meaning import words
from namelint.meaning.body import SHAPES
from namelint.memo import memoised

FILE = words.TABLES / "lexicon.json"
_STRONG_RIVALS = 20
_USUAL_SHARE = 80  # percent, for a word too rare to count


class Usage(NamedTuple):
    """Shares of the methods whose name starts with one word."""

    shapes: dict[str, float]
    pure: float  # return a value, and change nothing
    leads: float  # of the names that hold the word, the share that start with it


@cache
def _tables() -> dict[str, Any]:
    tables: dict[str, Any] = json.loads(FILE.read_bytes())
    return tables


@lru_cache(maxsize=1 << 13)
def _counts(table: str, word: str | None = None) -> dict[str, int]:
    """Rows are strings of `word count word count`, so that loading skips those not needed."""
    cells = (_tables()[table] if word is None else _tables()[table].get(word, "")).split()
    return dict(zip(cells[::2], map(int, cells[1::2]), strict=True))


def rivals(word: str) -> dict[str, int]:
    """Words that tell two sibling methods apart, in name and body alike: width and height."""
    return _counts("rivals", word)


def aliases(word: str) -> dict[str, int]:
    """Words that a body uses where the name says `word`: size and count."""
    return _counts("aliases", word)


@memoised
def alternatives(word: str) -> frozenset[str]:
    """Opposites, peers and strong rivals."""
    strong = [other for other, count in rivals(word).items() if count >= _STRONG_RIVALS]
    return words.opposites(word).union(words.peers(word), strong)


def echoed(word: str) -> float:
    """Of the short methods with this word in their name, the share whose body has it too."""
    return _counts("echoed").get(word, _USUAL_SHARE) / 100


def named(word: str) -> float:
    """Of the identifiers with this word that echo a name, the share where the name has it."""
    return _counts("named").get(word, _USUAL_SHARE) / 100


def commanded(callee: str) -> float:
    """How often a call of this name is made for its effect, not its result; -1 if it is rare."""
    return _counts("callees").get(callee, -1000) / 1000


@memoised
def usage(word: str) -> Usage | None:
    """`word` is as it is spelt."""
    shares = [int(share) / 1000 for share in _tables()["verbs"].get(word, "").split()]
    shapes = dict(zip(SHAPES, shares, strict=False))
    return Usage(shapes, *shares[len(SHAPES) :]) if shares else None


def leads(word: str) -> float:
    return found.leads if (found := usage(word)) else 0


def kept(verb: str) -> float:
    """Of the methods named with this verb, the share whose effects are what its row allows."""
    return _counts("kept").get(verb, -100) / 100
