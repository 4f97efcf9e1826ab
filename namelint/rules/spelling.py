"""A word of the name that is in no dictionary and is one slip away from a common word."""

from functools import lru_cache
from typing import NamedTuple

from namelint.java.words import replace_word, stem
from namelint.rules.lexicon import Lexicon
from namelint.rules.outline import Profile
from namelint.rules.slips import Slip, intended_words
from namelint.rules.stems import stems_in, stems_of
from namelint.rules.witness import MISSPELT_NAME, Witness

_MIN_LENGTH, _MAX_LENGTH = 5, 24
_VOWELS = frozenset("aeiouy")
_AFFIXES = ("un", "re", "de", "pre", "sub", "non"), ("s", "ed", "er", "or", "ers", "able", "ing")


class _Correction(NamedTuple):
    weight: float
    word: str
    slip: Slip
    place: int


def spelling_witness(profile: Profile, lexicon: Lexicon) -> Witness | None:
    words = profile.method.words
    for index, word in enumerate(words):
        if word in lexicon.corrections or not _MIN_LENGTH <= len(word) <= _MAX_LENGTH:
            continue
        if corrections := _corrections(word, lexicon):
            in_file = profile.outline.stems
            best = max(corrections, key=lambda c: (stem(c.word) in in_file, c.weight, c.word))
            return _witness(profile, index, best, len(corrections), lexicon)
    return None


@lru_cache(maxsize=4096)
def _corrections(word: str, lexicon: Lexicon) -> list[_Correction]:
    if not (word.isascii() and word.isalpha()) or lexicon.lookalikes.get(word) == 0:
        return []
    return [
        _Correction(count * (4 if slip <= Slip.DROPPED else 1), intended, slip, place)
        for intended, slip, place in intended_words(word)
        if (count := lexicon.corrections.get(intended))
    ]


def _witness(
    profile: Profile, index: int, best: _Correction, choices: int, lexicon: Lexicon
) -> Witness:
    method, outline = profile.method, profile.outline
    word, known = method.words[index], lexicon.corrections
    ours, theirs = stem(word), stem(best.word)
    others = outline.by_stem.get(ours, [])[:20]
    nearby = profile.body_stems | profile.signature_stems | profile.parameter_stems
    prefixes, suffixes = _AFFIXES
    signs: dict[str, float] = {
        "slip": best.slip,
        "letters": len(word),
        "letters before the slip": best.place,
        "letters after the slip": len(word) - best.place,
        "slip is a vowel": set(word) ^ set(best.word) <= _VOWELS,
        "corrections": choices,
        "word's repositories": lexicon.lookalikes.get(word, 0),
        "correction's repositories": known[best.word],
        "correction is nearby": theirs != ours and theirs in nearby,
        "correction is in the file": theirs != ours and theirs in outline.stems,
        "word is nearby": ours in nearby,
        "word's other uses": len({*others} - {method.name}),
        "word is in a type": ours in stems_in(n for n in others if n[0].isupper())
        or ours in stems_of(method.scope.name) | profile.signature_stems,
        "word is in capitals": word.upper() in method.name,
        "word is a compound": any(
            word[:cut] in known and word[cut:] in known for cut in range(4, len(word) - 3)
        ),
        "word is a letter and a word": word[1:] in known or word[:-1] in known,
        "word is derived": any(word.startswith(p) and word[len(p) :] in known for p in prefixes)
        or any(
            word.endswith(s) and (word[: -len(s)] in known or word[: -len(s)] + "e" in known)
            for s in suffixes
        ),
        "word is cut short": best.word.startswith(word),
    }
    return Witness(
        "spelling",
        MISSPELT_NAME,
        f"misspells `{best.word}` as `{word}`",
        signs,
        better_name=replace_word(method.name, index, best.word),
        swap=(word, best.word),
        is_in_file=False,
    )
