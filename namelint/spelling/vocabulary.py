"""What the tables beside this file say about a word. `research.spelling` writes them."""

from bisect import bisect_left
from enum import IntEnum
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from namelint.spelling.slips import Slip

TABLES = Path(__file__).parent / "tables"
RAREST_SLIP = -60


class Standing(IntEnum):
    UNLISTED = 0
    OBSCURE = 1  # only in the largest dictionary, which has its share of old misspellings
    LISTED = 2


class Entry(NamedTuple):
    standing: int = Standing.UNLISTED
    repositories: int = 0  # that use it, if three or more do
    settled: int = 0  # those of them that use it in several files


@cache
def common_words() -> dict[str, int]:
    """What a writer may have meant, in order, each with the number of repositories that use it."""
    cells = _table("common.tsv").decode().split()
    return dict(zip(cells[::2], map(int, cells[1::2]), strict=True))


def common_words_starting(start: str) -> list[str]:
    words = _common_in_order()
    return words[bisect_left(words, start) : bisect_left(words, start + "~")]


@cache
def _common_in_order() -> list[str]:
    return list(common_words())


@cache
def accepted_words() -> frozenset[str]:
    """Jargon, abbreviations, variants and foreign words that look like a slip and are none."""
    return frozenset(_table("accepted.txt").decode().split())


@lru_cache(maxsize=1 << 14)
def entry(word: str) -> Entry:
    return Entry(*_row("words.tsv", word))


def pair_repositories(first: str, second: str) -> int:
    """How many have an identifier in which one word follows the other."""
    return sum(_row("pairs.tsv", f"{first} {second}"))


@lru_cache(maxsize=1 << 12)
def log_chance(slip: Slip) -> float:
    """How readily writers make this slip, up to a constant."""
    return (_row("slips.tsv", f"{slip.meant} {slip.typed}") or [RAREST_SLIP])[0] / 10


@cache
def _table(name: str) -> bytes:
    return (TABLES / name).read_bytes()


def _row(name: str, key: str) -> list[int]:
    """Searches the sorted file as it is, since to parse it would take longer than a check."""
    table, wanted = _table(name), key.encode() + b"\t"

    def line_at(offset: int) -> bytes:
        return table[table.rfind(b"\n", 0, offset) + 1 : table.find(b"\n", offset)]

    line = line_at(bisect_left(range(len(table)), wanted, key=line_at))
    return [int(cell) for cell in line[len(wanted) :].split()] if line.startswith(wanted) else []
