"""How a file uses words, in its code and in its comments."""

import re
from collections import Counter
from itertools import pairwise

from propcache.api import cached_property

from namelint.java.words import split_words
from namelint.spelling.vocabulary import common_words

_ONLY_LETTERS = bytes(b if b > 127 or chr(b).isalpha() else ord(" ") for b in range(256))
_COMMENT = re.compile(rb"/[/*].*|\n[ \t]*\*.*")
_STRING = re.compile(rb'"[^"\n]*"')
_HEADING = re.compile(rb"\n(?:package|import) .*")


def runs_of_letters(source: bytes) -> list[str]:
    return source.translate(_ONLY_LETTERS).decode(errors="replace").split()


def words_in(source: bytes) -> set[str]:
    return {word for run in set(runs_of_letters(source)) for word in split_words(run)}


class Usage:
    """Reads lines, not syntax: it serves statistics, and other files too, which are not parsed."""

    def __init__(self, source: bytes) -> None:
        self._source = source

    @cached_property
    def _runs(self) -> set[str]:
        return set(runs_of_letters(self._source))

    @cached_property
    def identifiers(self) -> Counter[str]:
        """How many different identifiers hold each word."""
        return Counter(word for run in self._runs for word in split_words(run))

    @cached_property
    def pairs(self) -> set[tuple[str, str]]:
        """The words that follow each other in an identifier."""
        return {pair for run in self._runs for pair in pairwise(split_words(run))}

    @cached_property
    def in_type_names(self) -> set[str]:
        names = (run for run in self._runs if run[0].isupper() and not run.isupper())
        return {word for words in map(split_words, names) if len(words) > 1 for word in words}

    @cached_property
    def in_prose(self) -> set[str]:
        """The words that stand alone in a comment, other than as a parameter's name."""
        prose = re.sub(rb"@param +\w+", b"", b" ".join(_COMMENT.findall(self._source)))
        return set(runs_of_letters(prose.lower()))

    @cached_property
    def in_strings(self) -> set[str]:
        return words_in(b" ".join(_STRING.findall(self._source)))

    @cached_property
    def in_package_names(self) -> set[str]:
        return set(runs_of_letters(b" ".join(_HEADING.findall(b"\n" + self._source))))

    @cached_property
    def strange_share(self) -> float:
        """High in a file that is written in another language, or in a field's own terms."""
        words = [word for word in self.identifiers if len(word) > 3 and word.isascii()]
        return len(set(words).difference(common_words())) / (len(words) + 10)

    @cached_property
    def accented_share(self) -> float:
        accented = [word for word in self.identifiers if "\xdf" <= max(word) <= "\u024f"]
        return len(accented) / (len(self.identifiers) + 10)
