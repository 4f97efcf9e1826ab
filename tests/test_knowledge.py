"""Mining a real history, and fitting a judge."""

import random
from pathlib import Path

from helpers import FAULTY, SOUND

from namelint.rules.judge import Judge
from namelint.rules.witness import WRONG_SUBJECT, Witness
from namelint.training.evidence import Evidence
from namelint.training.history import mine
from namelint.training.judge import fit_judge, rows_from
from namelint.training.labels import Label, Pointer
from namelint.training.repositories import from_path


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


def doubt(number, kind, **signs):
    pointer = Pointer(f"team/repo{number}", "commit", f"{kind}.java", 1)
    question = "spelling" if kind == "spelling" else "meaning"
    return Evidence(pointer, question, kind, str(signs), {f"kind: {kind}": 1, **signs})


def test_an_unread_doubt_is_fine_unless_it_is_about_spelling():
    sampled = doubt(1, "subject")._replace(stands_for=10)
    rows = rows_from([sampled, sampled, doubt(2, "spelling")], [])
    assert [(row.evidence, row.is_fault, row.weight) for row in rows] == [(sampled, False, 10)]


def test_the_judge_learns_which_witness_of_a_faulty_method_is_the_right_one():
    rng, evidence, labels = random.Random(0), [], []
    for kind in ("subject", "spelling", "stranger", "polarity"):
        for number in range(300):
            is_fault = number < 120
            evidence.append(doubt(number, kind, telling=0, noise=rng.random()))
            labels.append(Label(evidence[-1].pointer, evidence[-1].question, is_fault, "round"))
            if is_fault:
                evidence.append(doubt(number, kind, telling=1, noise=rng.random()))
    levels = {"medium": 0.5, "high": 0.9, "misspelt": 0.5}
    judge = Judge(fit_judge(rows_from(evidence, labels), levels))
    telling, idle = (
        Witness("subject", WRONG_SUBJECT, "", {"telling": value, "noise": 0.5}) for value in (1, 0)
    )
    assert judge.is_worth_asking(telling) and not judge.is_worth_asking(idle)
    assert judge.belief(telling) > 0.9 and judge.belief(idle) < 0.1
