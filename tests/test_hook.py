import sys

import pytest
from helpers import FAULTY, MISSPELT, SOUND, run, write

pytestmark = pytest.mark.installs


@pytest.fixture
def hooked(repo, project_clone):
    revision = project_clone.git("rev-parse", "HEAD")
    config = f"repos:\n- repo: {project_clone.root.as_uri()}\n  rev: {revision}\n  hooks:\n  - id: namelint\n"
    repo.commit({".pre-commit-config.yaml": config, "Old.java": FAULTY, "Size.java": SOUND})
    assert pre_commit("install").returncode == 0
    return repo


def pre_commit(*arguments):
    return run(sys.executable, "-m", "pre_commit", *arguments)


def commit(*arguments):
    done = run("git", "commit", "-m", "change", *arguments)
    return done.returncode, done.stdout + done.stderr


def test_a_commit_is_blocked_by_what_is_staged(hooked):
    hooked.stage({"Size.java": FAULTY})
    write("Size.java", SOUND)
    code, output = commit()
    assert code == 1 and "Size.java:9" in output and "Old.java" not in output


@pytest.mark.parametrize("arguments", [["-a"], ["Size.java"]])
def test_a_commit_through_a_temporary_index(hooked, arguments):
    write("Size.java", FAULTY)
    code, output = commit(*arguments)
    assert code == 1 and "Size.java:9" in output


def test_an_old_fault_does_not_block_and_a_clean_run_is_silent(hooked):
    hooked.stage({"Old.java": "// touched\n" + FAULTY})
    assert pre_commit("run").returncode == 0
    code, output = commit()
    assert code == 0 and "Passed" in output
    assert "getWidth" not in output and "Checked" not in output


def test_a_warning_is_shown_and_does_not_block(hooked):
    hooked.stage({"Link.java": MISSPELT})
    code, output = commit()
    assert code == 0 and "warning[misspelt-name]" in output


def test_all_files_checks_whole_files(hooked):
    hooked.stage({"Size.java": "// touched\n" + SOUND})
    done = pre_commit("run", "--all-files")
    assert done.returncode == 1 and "Old.java:9" in done.stdout


def test_a_ref_range_is_read_from_its_commits(hooked):
    start = hooked.git("rev-parse", "HEAD")
    end = hooked.commit({"Size.java": FAULTY, "Old.java": "// touched\n" + FAULTY})
    hooked.commit({"Size.java": SOUND})
    done = pre_commit("run", "--from-ref", start, "--to-ref", end)
    assert done.returncode == 1 and "Size.java:9" in done.stdout and "Old.java" not in done.stdout


def test_a_commit_in_a_linked_worktree(hooked, tmp_path, monkeypatch):
    hooked.git("worktree", "add", "-q", tmp_path / "tree")
    monkeypatch.chdir(tmp_path / "tree")
    write("Size.java", FAULTY)
    code, output = commit("-a")
    assert code == 1 and "Size.java:9" in output
