"""Whether a correction is sure enough to be applied without anyone reading it."""

import math

from namelint.java.methods import Method
from namelint.java.words import split_words
from namelint.project.view import View
from namelint.spelling.corrections import common_corrections, corrections_among, regular_plural
from namelint.spelling.features import Surroundings, log_odds
from namelint.spelling.slips import neighbours
from namelint.spelling.vocabulary import Entry, entry

_CLEAR_LEAD = math.log(20)  # twenty times as likely


def is_clear_correction(method: Method, name: str, view: View) -> bool:
    """Whether the word that `name` puts in is far likelier than any other that could be meant.

    A rival may be too rare to be suggested itself: any word of the dictionary or the file counts.
    """
    pairs = enumerate(zip(method.words, split_words(name), strict=False))
    changed = [(place, typed, meant) for place, (typed, meant) in pairs if typed != meant]
    if not changed:
        return False
    (place, typed, meant), around = changed[0], Surroundings(view)
    if meant == regular_plural(typed):
        return True
    own = around.own_words(method) | around.usage.identifiers.keys()
    words = {word for word in neighbours(typed) if word in own or entry(word) != Entry()}
    words |= {meant, *(correction.word for correction in common_corrections(typed))}
    odds = {
        correction.word: log_odds(correction, method, place, around)
        for correction in corrections_among(words, typed, 2)
    }
    return odds.pop(meant, -math.inf) - max(odds.values(), default=-math.inf) >= _CLEAR_LEAD
