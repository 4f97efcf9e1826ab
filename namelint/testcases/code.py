"""Searches in code as text, which cost a small part of what its tree does."""

import re

from namelint.java.words import stem
from namelint.testcases.vocabulary import stems_of

STRING = r'"""(?s:\\.|[^\\])*?"""|"(?:[^"\\\n]|\\.)*+"|\'(?:[^\'\\\n]|\\.)*+\''
_STRING = re.compile(STRING)
_COMMENT = re.compile(rf"({STRING})|//[^\n]*|/\*(?s:.*?)\*/")
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Za-z][a-z]*|\d+|.")
_PUNCTUATION = {c: " " for c in range(128) if not (chr(c).isalnum() or chr(c) in "_$")}
_NEGATIVE = re.compile(
    r"false|never\(|null|empty|(?<![a-z])not\(|(?:assert|is|does)not|nointer|disabl|zero"
    r"|!(?!=)|(?<!get)\(0[,)]|, 0\)|\"\""
)
_RESULTS = re.compile(
    r"assert\w+\((?:-?[\d.]+\w?,|null,|true,|false,)?|\.is\w+\((?:-?[\d.]*|true|false)\)|get\(0\)"
    r"|\b(?:is|equalTo)\((?:-?[\d.]+|true|false)\)|[nN]ullValue|[!=]= null\)|\(\) ->"
)
MOST_BYTES = 150_000
_LONGEST_IDENTIFIER = 80
_MOST_TRIES = 20


def searchable(source: bytes) -> str:
    """Bounded, since any number of tests may search it."""
    return source[:MOST_BYTES].decode(errors="ignore")


def without_comments(code: str) -> str:
    return _COMMENT.sub(r"\1", code) if "//" in code or "/*" in code else code


def without_strings(code: str) -> str:
    return _STRING.sub('""', code) if '"' in code else code


def without_results(code: str) -> str:
    """Without the names of assertions and the plain values that they expect."""
    return _RESULTS.sub("(", code)


def identifiers_in(code: str) -> list[str]:
    return code.translate(_PUNCTUATION).split()


def stems_in(code: str) -> frozenset[str]:
    return frozenset().union(*map(stems_of, set(identifiers_in(code))))


def exceptions_in(code: str) -> set[str]:
    names = identifiers_in(code) if "Exception" in code else ()
    return {name for name in names if name.endswith("Exception") and name[:-9][:1].isupper()}


def root_of(word: str) -> str:
    """What all spellings of a stem start with."""
    return word[:-1] if len(word) > 3 and word[-1] == "y" else word


def find_word(word: str, code: str, lowered: str) -> int:
    """Where a stem starts a word of the code, or -1. A short stem must be that word's own."""
    root, at = root_of(word), -1
    for _ in range(_MOST_TRIES):
        if (at := lowered.find(root, at + 1)) < 0:
            break
        before, here = code[at - 1 : at], code[at : at + 2]
        starts = not before.isalpha() or here.istitle() or (before.islower() and here.isupper())
        if starts and (
            len(word) > 3 or ((own := _WORD.match(code, at)) and stem(own[0].lower()) == word)
        ):
            return at
    return -1


def has_word(word: str, code: str) -> bool:
    return find_word(word, code, code.lower()) >= 0


def identifier_at(code: str, at: int) -> str:
    before = code[max(at - _LONGEST_IDENTIFIER, 0) : at].translate(_PUNCTUATION)
    after = code[at : at + _LONGEST_IDENTIFIER].translate(_PUNCTUATION)
    return before.rpartition(" ")[2] + after.partition(" ")[0]


def is_negative(statement: str) -> bool:
    """Whether a statement, in lower case, seems to deny what it speaks of."""
    if "verify(" in statement:
        return "never(" in statement or "times(0" in statement
    return len(_NEGATIVE.findall(statement)) % 2 == 1
