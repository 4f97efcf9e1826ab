"""The hash of a line by which GitHub code scanning tells one alert from another."""

import re
from collections import Counter
from collections.abc import Collection

_WINDOW, _BASE, _END_OF_FILE = 100, 37, "\uffff"


def line_hashes(content: bytes, lines: Collection[int]) -> dict[int, str]:
    """As upload-sarif computes them, since it warns of each supplied hash that differs.

    A line's hash covers the 100 UTF-16 units from its start, without spaces and tabs, and ends in
    the count of lines so far that have it.
    """
    text = re.sub("[ \t]", "", re.sub("\r\n?", "\n", content.decode("utf-8", "replace")))
    padded = text + _END_OF_FILE + "\0" * _WINDOW
    starts = [0, *(match.end() for match in re.finditer("\n", text))]
    seen: Counter[bytes] = Counter()
    hashes = {}
    for line, start in enumerate(starts[: max(lines)], 1):
        window = padded[start : start + _WINDOW].encode("utf-16-le")[: 2 * _WINDOW]
        seen[window] += 1
        if line in lines:
            total = 0
            for low, high in zip(window[::2], window[1::2], strict=True):
                total = (total * _BASE + low + (high << 8)) % 2**64
            hashes[line] = f"{total:x}:{seen[window]}"
    return hashes
