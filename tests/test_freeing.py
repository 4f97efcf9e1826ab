import gc

from helpers import CASES

from namelint.check import check
from namelint.java.methods import Method


def test_checked_methods_are_freed_without_the_collector(monkeypatch):
    def alive():
        return sum(type(each) is Method for each in gc.get_objects())

    gc.collect()
    monkeypatch.setattr(gc, "collect", lambda generation: 0)
    gc.disable()
    try:
        before = alive()
        report = check(CASES, cache=False, include_tests=True)
        assert alive() - before < report.methods / 2  # a candidate keeps its own
    finally:
        gc.enable()
