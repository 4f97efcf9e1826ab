"""Types as the source writes them, such as `Map.Entry<K, List<? extends Item>>[]`."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

_NOISE = re.compile(r"@[\w$.]+\s*(?:\([^()]*\))?|/\*.*?(?:\*/|\Z)|//[^\n]*", re.DOTALL)
_TOKEN = re.compile(r"[\w$]+|[<>,\[?.]")


class Written(NamedTuple):
    name: str  # with its qualifier, if it has one; `?` where nothing is known
    arguments: tuple[Written, ...] = ()
    dimensions: int = 0

    @property
    def simple(self) -> str:
        """As `java.syntax.simple_type` gives it."""
        return self.name.rpartition(".")[2] + "[]" * bool(self.dimensions)


UNKNOWN = Written("?")


@lru_cache(maxsize=8192)
def parse_written(text: str) -> Written:
    """A wildcard reads as its bound."""
    levels = [[Written("")]]  # the list of arguments that each open bracket has begun
    for token in _TOKEN.findall(_NOISE.sub(" ", text)):
        level = levels[-1]
        name, arguments, dimensions = level[-1]
        if token == "<":
            levels.append([Written("")])
        elif token == ",":
            level.append(Written(""))
        elif token == "[":
            level[-1] = Written(name, arguments, dimensions + 1)
        elif token != ">":
            level[-1] = Written(name + token if token == "." or name.endswith(".") else token)
        elif len(levels) > 1:
            levels.pop()
            given = tuple(argument for argument in level if argument.name)
            levels[-1][-1] = levels[-1][-1]._replace(arguments=given)
    return levels[0][0]
