"""The rules: one module and one page each. The page serves the docs, `namelint rule` and SARIF.

A rule about meaning raises candidates for the ranker, from functions of a profile. `for_any` sees
every method, `for_suspect` those that the screen doubts, `for_gap` also those with a word out of
place, and `for_stranger` those that the screen doubts most.
Any other rule has `candidates(view)`, and sets their confidence itself.
"""

from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from namelint.rules.candidate import Candidate

Check = Callable[[Any], Iterator["Candidate"]]
RANKED = ("wrong-subject", "opposite-meaning", "wrong-action", "unlikely-name")
SELF_RANKED = ("misspelt-name", "misnamed-test")


@cache
def checks(function: str, rules: tuple[str, ...]) -> list[Check]:
    modules = [import_module(f"namelint.rules.{rule.replace('-', '_')}") for rule in rules]
    return [getattr(module, function) for module in modules if hasattr(module, function)]


def page_of(rule: str) -> str:
    return (Path(__file__).parent / "pages" / f"{rule}.md").read_text("utf-8")


def summary_of(rule: str) -> str:
    return page_of(rule).split("\n\n")[1].strip()
