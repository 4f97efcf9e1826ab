"""The words of a file's method names that may be misspelt."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from namelint.java.methods import Method
from namelint.memo import memoised
from namelint.project.view import View
from namelint.spelling.corrections import Correction, common_corrections, corrections_among
from namelint.spelling.features import Surroundings, features_of, likeliest
from namelint.spelling.slips import Kind
from namelint.spelling.vocabulary import Standing, accepted_words, common_words, entry

_MIN_LETTERS, _MAX_LETTERS = 4, 24
_EVERYDAY, _SETTLED = 40, 10  # repositories, from which on a real word is beyond doubt
# Other slips join too many honest pairs: `ping` and `pong`, `tile` and `time`.
_SLIPS_BETWEEN_WORDS = frozenset({Kind.DROPPED, Kind.UNDOUBLED, Kind.SWAPPED})


class Doubt(NamedTuple):
    method: Method
    place: int  # of the word in the name
    correction: str
    is_real_word: bool
    features: dict[str, float]

    @property
    def word(self) -> str:
        return self.method.words[self.place]


def doubts(view: View, is_chosen_here: Callable[[Method], bool]) -> Iterator[Doubt]:
    """Each word once in a type, at the first method whose name the type is free to choose."""
    around, seen = Surroundings(view), set()
    for method in view.file.declared_methods:
        for place, word in enumerate(method.words):
            if _is_beyond_doubt(word) or (method.scope, word) in seen:
                continue
            is_real = word in common_words() or entry(word).standing == Standing.LISTED
            corrections = (_for_real_word if is_real else _for_non_word)(word, method, around)
            if corrections and not _is_split_wrongly(method, place) and is_chosen_here(method):
                seen.add((method.scope, word))
                best = likeliest(corrections, method, place, around)
                features = features_of(method, place, best, around)
                yield Doubt(method, place, best.word, is_real, features)


@memoised
def _is_beyond_doubt(word: str) -> bool:
    return (
        not (_MIN_LETTERS <= len(word) <= _MAX_LETTERS and word.isascii() and word.isalpha())
        or common_words().get(word, 0) >= _EVERYDAY
        or word in accepted_words()
        or (entry(word).settled >= _SETTLED and entry(word).standing == Standing.LISTED)
    )


def _is_split_wrongly(method: Method, place: int) -> bool:
    """`ASCIItext` splits as `ASCI Itext`, and neither half is a slip."""
    words = method.words
    return any(
        (first + second[0]).upper() in method.name and second[1:] in common_words()
        for first, second in pairwise(words[max(place - 1, 0) : place + 2])
        if second not in common_words() and first.isalpha()
    )


def _for_non_word(word: str, method: Method, around: Surroundings) -> list[Correction]:
    """A common word; or, if no other repository knows it, one of the project's own."""
    if (corrections := common_corrections(word)) or entry(word).repositories:
        return corrections
    own = (each for each in around.own_words(method) if each[0] == word[0] and each.isalpha())
    return corrections_among((each for each in own if len(each) > _MIN_LETTERS), word)


def _for_real_word(word: str, method: Method, around: Surroundings) -> list[Correction]:
    """One that the method or another member has, where the method never uses this one."""
    return [
        each
        for each in common_corrections(word)
        if _could_be_slip(word, each)
        if each.word in around.member_words(method.scope) or each.word in around.own_words(method)
        if word not in around.own_words(method)
    ]


def _could_be_slip(word: str, correction: Correction) -> bool:
    """A difference at either end is meant: `altitude` and `latitude`, `watches` and `watchers`."""
    slip, *others = correction.slips
    return not others and slip.kind in _SLIPS_BETWEEN_WORDS and 0 < slip.place < len(word) - 1
