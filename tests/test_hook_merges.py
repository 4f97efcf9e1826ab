"""Merges and pushes, with git and pre-commit calling the hook of this checkout."""

import json
import shlex

import pytest
from helpers import FAULTY, NAMELINT, SOUND, Repo, run

STAGES = "pre-merge-commit", "pre-push"
THEIRS = FAULTY.replace("Width", "Depth").replace("width", "depth")


@pytest.fixture
def topic(repo, tmp_path):
    """A pushed branch. Since it began, someone has pushed a fault to main."""
    hook = {"id": "namelint", "name": "namelint", "language": "system", "types": ["java"]}
    hook["entry"] = shlex.join([*NAMELINT, "hook"])
    config = json.dumps({"repos": [{"repo": "local", "hooks": [hook]}]})
    repo.git("remote", "add", "origin", Repo.create(tmp_path / "origin", "--bare").root)
    repo.commit({".pre-commit-config.yaml": config, "Size.java": SOUND})
    repo.git("branch", "topic")
    repo.commit({"Theirs.java": THEIRS})
    repo.git("switch", "topic")
    repo.commit({"notes.txt": ""})
    repo.git("push", "origin", "main", "topic")
    stages = [f"--hook-type={stage}" for stage in STAGES]
    assert run(NAMELINT[0], "-m", "pre_commit", "install", *stages).returncode == 0
    return repo


@pytest.mark.parametrize("update", [["merge", "--no-edit"], ["rebase"]])
def test_taking_in_main_blocks_nothing_and_ones_own_fault_still_does(topic, update):
    for command in ([*update, "main"], ["push", "--force", "origin", "topic"]):
        done = run("git", *command)
        assert done.returncode == 0, done.stdout + done.stderr
    topic.commit({"Size.java": FAULTY, "Theirs.java": "// touched\n" + THEIRS})
    done = run("git", "push", "origin", "topic")
    assert done.returncode == 1 and "Size.java:9" in done.stdout and "Theirs" not in done.stdout


def test_a_fault_from_an_unpublished_branch_is_caught_at_the_push(topic):
    topic.git("switch", "-c", "side", "main")
    topic.commit({"Size.java": FAULTY})
    topic.git("switch", "topic")
    topic.git("merge", "--no-edit", "side")
    done = run("git", "push", "origin", "topic")
    assert done.returncode == 1 and "Size.java:9" in done.stdout and "Theirs" not in done.stdout
