"""Builds the tables of `namelint.spelling` from the corpus's counts and the SCOWL word lists."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path

from namelint.spelling.slips import neighbours, slips_between
from namelint.spelling.vocabulary import RAREST_SLIP, TABLES, Standing, accepted_words
from namelint.training.vocabularies import MIN_REPOSITORIES
from research.word_counts import SETTLED_FILES, Tally

_LISTS = "american-english-large", "british-english-large"
_LARGEST_LIST = "american-english-insane"
_COMMON_IF_LISTED, _COMMON_IF_ACCEPTED, _COMMON_IF_SETTLED = 4, 10, 25  # repositories
_COMMON_PAIR = 4
_UNAMBIGUOUS = 7  # letters: a rare word one slip from a word this long is nearly always a slip


def write_tables(tallies: Iterable[Tally], dictionaries: Path) -> None:
    used, settled, pairs = Counter[str](), Counter[str](), Counter[str]()
    for tally in tallies:
        used.update(tally.files.keys())
        settled.update(word for word, files in tally.files.items() if files >= SETTLED_FILES)
        pairs.update(tally.pairs)
    listed = {word for name in _LISTS for word in _read(dictionaries / name)}
    common = {
        word: count
        for word, count in used.items()
        if (word in listed and count >= _COMMON_IF_LISTED)
        or (word in accepted_words() and count >= _COMMON_IF_ACCEPTED)
        or settled[word] >= _COMMON_IF_SETTLED
        if len(word) > 1
    }
    largest = _read(dictionaries / _LARGEST_LIST)
    rare = used.keys() - largest - common.keys() - accepted_words()
    obscure, slips = set[str](), Counter[tuple[str, str]]()
    for word in common:
        near = neighbours(word)
        obscure |= near & largest
        for typed in near & rare if len(word) >= _UNAMBIGUOUS else ():
            (slip,) = slips_between(word, typed, 1) or ()
            slips[slip.meant, slip.typed] += used[typed]

    standing = dict.fromkeys(obscure, Standing.OBSCURE) | dict.fromkeys(listed, Standing.LISTED)
    words = {word: f"{level}" for word, level in standing.items()}
    for word, count in used.items():
        if count >= MIN_REPOSITORIES:
            words[word] = f"{standing.get(word, Standing.UNLISTED)}\t{count}\t{settled[word]}"
    _write("common.tsv", common)
    _write("words.tsv", {word: row for word, row in words.items() if len(word) > 2})
    _write("pairs.tsv", {pair: count for pair, count in pairs.items() if count >= _COMMON_PAIR})
    _write("slips.tsv", _log_chances(slips, common))


def _log_chances(slips: Counter[tuple[str, str]], common: dict[str, int]) -> dict[str, int]:
    """In tenths: how often each slip was made, over how often there was occasion for it."""
    occasions = Counter[str]()
    for word, count in common.items():
        marked = "^" + word
        for at in range(len(marked)) if len(word) >= _UNAMBIGUOUS else ():
            for letters in {marked[at], marked[at : at + 2]}:
                occasions[letters] += count
    chances = {
        f"{meant} {typed}": round(10 * math.log(100 * count / (occasions[meant] + 2000)))
        for (meant, typed), count in slips.items()
    }
    return {slip: chance for slip, chance in chances.items() if chance > RAREST_SLIP}


def _read(word_list: Path) -> set[str]:
    words = word_list.read_text("utf-8").lower().split()
    return {word for word in words if word.isascii() and word.isalpha()}


def _write(name: str, rows: Mapping[str, object]) -> None:
    lines = sorted(f"{key}\t{row}\n" for key, row in rows.items())
    (TABLES / name).write_bytes("".join(lines).encode())
