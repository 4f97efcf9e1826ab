"""What the classifier is told about a doubtful word and its likeliest correction."""

import math
from collections.abc import Sequence
from itertools import pairwise, takewhile
from operator import eq

from propcache.api import cached_property

from namelint.java.methods import Method, Scope
from namelint.java.syntax import COMMENTS
from namelint.java.words import split_words, stem
from namelint.project.view import View
from namelint.spelling.corrections import Correction
from namelint.spelling.text import Usage, words_in
from namelint.spelling.vocabulary import (
    Standing,
    common_words,
    common_words_starting,
    entry,
    pair_repositories,
)

_VOWELS = frozenset("aeiouy")
_PREFIXES = "un", "re", "de", "pre", "sub", "non", "in", "co", "multi", "auto"
_SUFFIXES = "s", "es", "ed", "er", "or", "ers", "ors", "ee", "able", "ing", "ize", "ify", "ness"
_WELL_KNOWN = 15  # repositories
_MAX_RELATED_TYPES = 3


class Surroundings:
    """One file's vocabulary, and that of the types which its methods refer to."""

    def __init__(self, view: View) -> None:
        self._view = view
        self.usage = Usage(view.file.source)
        self._others: dict[str, Usage] = {}
        self._members: dict[Scope, set[str]] = {}
        self._own: dict[Method, set[str]] = {}

    def own_words(self, method: Method) -> set[str]:
        """Of its signature and body, and not those that only its name has."""
        if method not in self._own:
            source = method.source_of(method.node).replace(method.name.encode(), b" ")
            self._own[method] = words_in(source)
        return self._own[method]

    def member_words(self, scope: Scope) -> set[str]:
        if scope not in self._members:
            names = [scope.name, *scope.fields, *scope.overloads]
            self._members[scope] = {word for name in names for word in split_words(name)}
        return self._members[scope]

    def related(self, method: Method) -> list[Usage]:
        """The project's files that declare the types of its signature, and its supertypes."""
        names = [method.return_type, *method.parameter_types, *method.scope.supertypes]
        found: dict[str, Usage] = {}
        for name in dict.fromkeys(names):
            if name[:1].isupper() and len(found) < _MAX_RELATED_TYPES:
                type = self._view.resolve(name.rstrip("[]"), method.scope)
                if type and type.path not in ("", self._view.path):
                    found[type.path] = self._others.setdefault(type.path, Usage(type.file.source))
        return list(found.values())

    @cached_property
    def strange_share_of_names(self) -> float:
        methods = self._view.file.declared_methods
        words = {word for method in methods for word in method.words if len(word) > 2}
        return len(words.difference(common_words())) / (len(words) + 5)


def likeliest(
    corrections: Sequence[Correction], method: Method, index: int, around: Surroundings
) -> Correction:
    return max(corrections, key=lambda each: log_odds(each, method, index, around))


def log_odds(correction: Correction, method: Method, index: int, around: Surroundings) -> float:
    """That it is the word which was meant, up to a constant."""
    word = correction.word
    return (
        correction.log_chance
        + 0.7 * math.log1p(entry(word).repositories)
        + 0.5 * math.log1p(sum(_pair_counts(method.words, index, word)))
        + 2 * (word in around.usage.identifiers)
        + 2 * (word in around.own_words(method))
    )


def features_of(
    method: Method, index: int, correction: Correction, around: Surroundings
) -> dict[str, float]:
    return (
        _of_word(method.words[index])
        | _of_slip(method.words[index], correction)
        | _of_name(method, index, correction.word)
        | _of_surroundings(method, index, correction.word, around)
    )


def _of_word(word: str) -> dict[str, float]:
    standing, repositories, settled = entry(word)
    common = common_words()
    halves = [(word[:cut], word[cut:]) for cut in range(2, len(word) - 1)]
    compounds = [pair for pair in halves if pair[0] in common and pair[1] in common]
    roots = [word.removesuffix(suffix) for suffix in _SUFFIXES if word.endswith(suffix)]
    return {
        "letters": len(word),
        "share of vowels": sum(letter in _VOWELS for letter in word) / len(word),
        "word's standing": standing,
        "word's repositories": repositories,
        "word's settled repositories": settled,
        "compound's shorter half": max((min(map(len, pair)) for pair in compounds), default=0),
        "compound's repositories": max((pair_repositories(*p) for p in compounds), default=0),
        "is a letter and a word": common.get(word[1:], 0) >= _WELL_KNOWN,
        "is a word and a letter": common.get(word[:-1], 0) >= _WELL_KNOWN,
        "has a prefix": any(word.startswith(p) and _is_word(word[len(p) :]) for p in _PREFIXES),
        "has a suffix": any(root in common or root + "e" in common for root in roots),
        "is a plural": word.endswith("s") and _is_word(word[:-1]),
        "ends in a, i, o or u": word[-1] in "aiou",
    }


def _of_slip(word: str, correction: Correction) -> dict[str, float]:
    meant, slip = correction.word, correction.slips[-1]
    longer = [other for other in common_words_starting(word) if not other.startswith(meant)]
    return {
        "slips": len(correction.slips),
        "slip": slip.kind,
        "slip's chance": correction.log_chance,
        "letters before the slip": _shared_start(word, meant),
        "letters after the slip": _shared_start(word[::-1], meant[::-1]),
        "slip is in a vowel": _consonants(word) == _consonants(meant),
        "letters lost": len(meant) - len(word),
        "is cut short": meant.startswith(word),
        "letters cut from another word": max(map(len, longer), default=len(word)) - len(word),
        "has the correction's stem": stem(word) == stem(meant),
        "correction's repositories": entry(meant).repositories,
        "correction's standing": entry(meant).standing,
        "correction's odds": correction.log_chance + math.log1p(entry(meant).repositories),
    }


def _of_name(method: Method, index: int, meant: str) -> dict[str, float]:
    words, word = method.words, method.words[index]
    others = [other for other in words if other != word and other.isalpha()]
    before, after = "".join(words[index - 1 : index]), "".join(words[index + 1 : index + 2])
    pairs = _pair_counts(words, index, meant)
    return {
        "name's words": len(words),
        "name's other strange words": sum(other not in common_words() for other in others),
        "name's short words": sum(len(other) <= 3 for other in others[1:]),
        "is the first word": index == 0,
        "is in capitals": word.upper() in method.name,
        "borrows a neighbour's letter": meant in (before[-1:] + word, word + after[:1]),
        "correction's commoner pair": max(pairs),
        "correction's rarer pair": min(pairs),
    }


def _of_surroundings(
    method: Method, index: int, meant: str, around: Surroundings
) -> dict[str, float]:
    usage, related = around.usage, around.related(method)
    word, above = method.words[index], method.node.prev_sibling
    comment = words_in(above.text or b"") if above and above.type in COMMENTS else set()
    own, members = around.own_words(method), around.member_words(method.scope)
    pairs = _pairs(method.words, index, meant)
    features: dict[str, float] = {
        "file's strange words": usage.strange_share,
        "file's accented words": usage.accented_share,
        "file's strange names": around.strange_share_of_names,
        "correction is in a member": meant in members,
        "correction's pairs in the file": sum(pair in usage.pairs for pair in pairs),
        "correction is near, and the word only a name": (
            any(meant in words for words in (own, comment, members))
            and not (word in own or word in comment)
        ),
        "correction's lead in identifiers": usage.identifiers[meant] - usage.identifiers[word],
    }
    for role, each in ("word", word), ("correction", meant):
        features |= {
            f"{role} is in the method": each in own,
            f"{role} is in the method's comment": each in comment,
            f"{role}'s identifiers": usage.identifiers[each],
            f"{role} is in a type's name": each in usage.in_type_names,
            f"{role} is in a package's name": each in usage.in_package_names,
            f"{role} is in prose": each in usage.in_prose,
            f"{role} is in a string": each in usage.in_strings,
            f"{role} is in a related file": any(each in other.identifiers for other in related),
        }
    return features


def _pairs(words: Sequence[str], index: int, word: str) -> list[tuple[str, str]]:
    """What `word` would make at that place, with the word before and the word after."""
    return list(pairwise([*words[max(index - 1, 0) : index], word, *words[index + 1 : index + 2]]))


def _pair_counts(words: Sequence[str], index: int, word: str) -> list[int]:
    return [pair_repositories(*pair) for pair in _pairs(words, index, word)] or [0]


def _shared_start(one: str, other: str) -> int:
    return len(list(takewhile(bool, map(eq, one, other))))


def _is_word(word: str) -> bool:
    return word in common_words() or entry(word).standing == Standing.LISTED


def _consonants(word: str) -> list[str]:
    return [letter for letter in word if letter not in _VOWELS]
