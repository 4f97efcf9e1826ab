"""What a baseline keeps, where it is found, and what it may point at."""

import json
import os
import random
import shutil
from pathlib import Path

import pytest
from helpers import FAULTY, MISSPELT, PROJECT, SOUND, Repo, posix_only, reported, write

from namelint.check import check
from namelint.errors import NamelintError
from namelint.report import baseline
from namelint.sources.settings import RULES

USUAL = Path("namelint-baseline.json")


def stored(file=USUAL):
    return [entry["path"] for entry in json.loads(Path(file).read_text())["findings"]]


def paths(*arguments, **options):
    return [finding.path for finding in check(*arguments, **options).findings]


@pytest.fixture
def adopted(repo):
    repo.commit({"a/Link.java": MISSPELT, "b/Size.java": FAULTY})
    check(write_baseline=True)
    repo.commit()
    assert stored() == ["a/Link.java", "b/Size.java"]
    return repo


@pytest.mark.parametrize("folder_name", [".", "b", ".."])
def test_the_usual_file_applies_unnamed_from_any_folder(adopted, monkeypatch, folder_name):
    before = USUAL.read_bytes()
    monkeypatch.chdir(folder_name)
    assert (check(adopted.root).findings, check(adopted.root).baselined) == ([], 2)
    check(adopted.root, write_baseline=True)
    assert [file.read_bytes() for file in adopted.root.parent.rglob(USUAL.name)] == [before]


def test_a_first_baseline_from_outside_goes_into_the_repository(repo, monkeypatch):
    write("src/Size.java", FAULTY)
    monkeypatch.chdir("..")
    check("work/src", write_baseline=True)
    assert stored(repo.root / USUAL) == ["src/Size.java"]


def test_a_baseline_of_the_first_release_applies_unnamed():
    shutil.copy(PROJECT / "tests/stored/baseline-1.json", USUAL)
    assert check(write("Size.java", FAULTY)).baselined == 1


@pytest.mark.parametrize("rule", RULES)
def test_a_finding_stays_accepted_if_only_its_rule_changes(adopted, rule):
    baseline.write(USUAL, [entry._replace(rule=rule) for entry in baseline.read(USUAL)])
    write("copy/Size.java", FAULTY)
    write("copy/Link.java", MISSPELT)
    assert (paths(), check().baselined) == (["copy/Link.java", "copy/Size.java"], 2)


@pytest.mark.parametrize("run", [{}, {"select": ["wrong-subject"]}, {"min_confidence": "high"}])
def test_an_accepted_misspelling_does_not_hide_the_methods_other_fault(run):
    write(
        "Traffic.java",
        """class Traffic {
            private long recievedBytes, sentBytes;
            long getSentBytes() { return sentBytes; }
            long getRecievedBytes() { return sentBytes; }
        }""",
    )
    assert check(write_baseline=True, select=["misspelt-name"]).baselined == 1
    assert [finding.rule for finding in check(**run).findings] == ["wrong-subject"]


@pytest.mark.parametrize(
    "narrower",
    [{"min_confidence": "high"}, {"select": ["wrong-action"]}, {"ignore": ["misspelt-name"]},
     {"exclude": ["a"]}, {"allow_words": ["recieve"]}, {"paths": "b"}],
)  # fmt: skip
@pytest.mark.parametrize("folder_name", ["a", "moved"])
def test_a_narrower_run_keeps_every_entry(adopted, narrower, folder_name):
    Path("a").rename(folder_name)
    check(write_baseline=True, **narrower)
    assert set(stored()) == {f"{folder_name}/Link.java", "b/Size.java"}


@pytest.mark.parametrize("content", [b"\0", MISSPELT.replace("64", "64 +")])
def test_an_unreadable_method_keeps_its_entry(adopted, content):
    write("a/Link.java", content)
    check(write_baseline=True)
    assert stored() == ["a/Link.java", "b/Size.java"]


def test_a_sparse_checkout_keeps_the_rest_and_a_deletion_does_not(adopted):
    adopted.git("sparse-checkout", "set", "b")
    check(write_baseline=True)
    assert not Path("a").exists() and stored() == ["a/Link.java", "b/Size.java"]
    adopted.git("sparse-checkout", "disable")
    shutil.rmtree("a")
    write("b/Size.java", SOUND)
    check(write_baseline=True)
    assert stored() == []


def test_a_submodules_entries_apply_inside_it_and_outlast_its_absence(repo, tmp_path, monkeypatch):
    (library := Repo.create(tmp_path / "library")).commit({"Size.java": FAULTY})
    repo.git("-c", "protocol.file.allow=always", "submodule", "add", library.root, "lib")
    repo.commit({"Link.java": MISSPELT})
    check(write_baseline=True)
    with monkeypatch.context() as patch:
        patch.chdir("lib")
        assert check().baselined == 1
    repo.git("submodule", "deinit", "--force", "lib")
    check(write_baseline=True)
    assert stored() == ["Link.java", "lib/Size.java"]


def test_a_renamed_file_and_class_stay_accepted_and_a_copy_does_not(adopted):
    write("c/Size.java", FAULTY)
    assert paths() == paths("c") == ["c/Size.java"]
    adopted.git("mv", "b/Size.java", "b/Extent.java")
    write("b/Extent.java", FAULTY.replace("Size", "Extent"))
    assert len(paths()) == 1
    shutil.rmtree("c")
    assert paths() == []
    check(write_baseline=True)
    assert stored() == ["a/Link.java", "b/Extent.java"]


def test_moves_and_partial_rewrites_never_bring_a_finding_back():
    chance = random.Random(0)
    files = [write(f"d{n % 3}/S{n}.java", [FAULTY, MISSPELT][n % 2]) for n in range(6)]
    check(write_baseline=True)
    for step in range(12):
        number = chance.randrange(len(files))
        files[number] = files[number].rename(f"d{chance.randrange(3)}/M{step}.java")
        level = chance.choice(["high", "medium"])
        check(f"d{chance.randrange(3)}", write_baseline=True, min_confidence=level)
        assert (reported(), len(stored())) == ([], len(files))


def test_a_baseline_outside_may_serve_two_repositories(tmp_path):
    known = tmp_path / "known.json"
    for name, source in (("a", FAULTY), ("b", MISSPELT)):
        Repo.create(name).commit({f"{name.upper()}.java": source})
        check(name, write_baseline=True, baseline=known)
    assert stored(known) == ["A.java", "B.java"] and paths(baseline=known) == []


@pytest.mark.parametrize("writes", [False, True])
@pytest.mark.parametrize("value", ["../outside.json", ".git/known.json"])
def test_the_setting_cannot_leave_the_checkout(repo, value, writes):
    write("namelint.toml", f'baseline = "{value}"')
    with pytest.raises(NamelintError, match="must lie in the repository"):
        check(write_baseline=writes)
    assert not Path(value).exists()


@posix_only
@pytest.mark.parametrize("writes", [False, True])
def test_nor_can_a_link_with_the_usual_name(repo, tmp_path, writes):
    USUAL.symlink_to(outside := write(tmp_path / "outside.json", ""))
    with pytest.raises(NamelintError, match="leads out of the checkout"):
        check(write_baseline=writes)
    assert outside.read_text() == ""


@posix_only
def test_a_pipe_or_a_huge_file_is_refused_at_once():
    write("namelint.toml", 'baseline = "known.json"')
    os.mkfifo("known.json")
    with pytest.raises(NamelintError, match="must be a regular file"):
        check()
    Path("known.json").unlink()
    os.truncate(write("known.json", ""), 6 << 30)
    with pytest.raises(NamelintError, match="limit of 64 MiB"):
        check()


def test_writing_does_not_replace_another_file():
    with pytest.raises(NamelintError, match="cannot read the baseline"):
        check(write_baseline=True, baseline=write("Size.java", FAULTY))
    assert Path("Size.java").read_text() == FAULTY
