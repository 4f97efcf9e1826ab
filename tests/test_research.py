"""Mining a real history, and fitting the ranker."""

import random
from pathlib import Path

from helpers import FAULTY, SOUND

from namelint.rules.trees import log_odds
from namelint.training.repositories import from_path
from research.evidence import Row
from research.history import mine
from research.labels import Pointer
from research.ranker import Table


def test_mining_finds_a_correction_and_passes_over_a_refactoring(repo):
    bad = repo.commit({"Size.java": FAULTY})
    fix = repo.commit({"Size.java": SOUND})
    repo.commit(
        {"Name.java": "class Name {\n String text;\n String getLabel() {\n return text;\n }\n}"}
    )
    repo.commit(
        {"Name.java": "class Name {\n String label;\n String getLabel() {\n return label;\n }\n}"}
    )
    found = [(f.bad_commit, f.fix_commit, f.bad.name) for f in mine(from_path(Path()))]
    assert found == [(bad, fix, "getWidth")]


def row(number, origin, **features):
    pointer = Pointer(f"team/repo{number}", "commit", "A.java", 1)
    return Row(origin, pointer, "", "subject", f"name {features}", 1.0, features)


def test_the_ranker_learns_which_candidate_of_a_faulty_method_is_the_right_one():
    chance, rows = random.Random(0), [row(0, "counted")._replace(weight=1000)]
    for number in range(600):
        origin = "mined" if number < 200 else "untouched"
        rows.append(row(number, origin, telling=0, noise=chance.random()))
        rows += [row(number, origin, telling=1, noise=chance.random())] * (origin == "mined")
    fitted = Table(rows, {}).fit()
    telling, idle = (
        log_odds(fitted["trees"]["subject"], {"telling": n, "noise": 0.5}) for n in (1, 0)
    )
    assert telling > 2 and idle < -2
