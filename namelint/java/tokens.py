"""Java text as tokens: much cheaper than a walk over the tree, and blind to layout and comments."""

import re
from collections.abc import Iterator

_TOKEN = re.compile(
    r"""(?:\s+|//[^\n]*|/\*(?s:.*?)\*/)*+
    ( [\w$]+
    | [(){};,.]
    | \"\"\"(?s:\\.|[^\\])*?\"\"\"
    | "(?:[^"\\\n]+|\\.)*+"
    | '(?:[^'\\\n]+|\\.)*+'
    | \+\+ | -- | && | \|\| | -> | :: | [-+*/%&|^!=<>]=
    | \S )""",
    re.VERBOSE,
)


def tokenise(source: str) -> list[str]:
    """`source` must not end in a comment."""
    tokens: list[str] = _TOKEN.findall(source)
    if '"""' in source:  # re-indenting a text block does not change its value
        return [re.sub(r"\n[ \t]*", "\n", token) for token in tokens]
    return tokens


def positions(tokens: list[str], wanted: str) -> Iterator[int]:
    at = -1
    for _ in range(tokens.count(wanted)):
        yield (at := tokens.index(wanted, at + 1))


def byte_spans(source: str, wanted: str) -> Iterator[tuple[int, int]]:
    """Where the token `wanted` stands in the UTF-8 form of `source`."""
    characters = offset = 0
    for match in _TOKEN.finditer(source):
        if match[1] == wanted:
            offset += len(source[characters : match.start(1)].encode())
            characters = match.start(1)
            yield offset, offset + len(wanted.encode())
