"""A cache for the small functions that a check calls millions of times."""

from collections.abc import Callable, Hashable
from typing import TypeVar

_Key = TypeVar("_Key", bound=Hashable)
_Value = TypeVar("_Value")

_MAX_ENTRIES = 1 << 15


class _Memo(dict[_Key, _Value]):
    def __init__(self, function: Callable[[_Key], _Value]) -> None:
        self._function = function

    def __missing__(self, key: _Key) -> _Value:
        if len(self) >= _MAX_ENTRIES:
            self.clear()
        value = self[key] = self._function(key)
        return value


def memoised(function: Callable[[_Key], _Value]) -> Callable[[_Key], _Value]:
    """A hit is one dictionary look-up, where `lru_cache` must also reorder its list."""
    return _Memo(function).__getitem__
