import json
import os
import random
import shutil

import pytest
from generated_java import method, reformatted
from helpers import (
    FAULT_LINE,
    FAULTY,
    MISSPELT,
    SOUND,
    Repo,
    assert_fails_cleanly,
    namelint,
    posix_only,
    reported,
    write,
)  # fmt: skip

from namelint.check import check
from namelint.java.changes import changed_methods
from namelint.java.methods import JavaFile

MODES = pytest.mark.parametrize("mode", [{"staged": True}, {"diff": "main"}], ids=str)
GET_WIDTH = "    int getWidth() {\n        return height;\n    }\n"
GET_HEIGHT = GET_WIDTH.replace("Width", "Height")


@MODES
def test_only_the_changed_method_is_reported(repo, mode):
    repo.commit({"Size.java": SOUND, "Old.java": FAULTY})
    repo.stage({"Size.java": FAULTY, "Old.java": FAULTY.replace("{", "{ void reset() {}", 1)})
    report = check(**mode)
    assert [(f.path, f.name) for f in report.findings] == [("Size.java", "getWidth")]
    assert report.methods == 2


@MODES
@pytest.mark.parametrize(
    "edited",
    [
        FAULTY.replace("    ", "\t").replace("{\n\t\t", "{ "),
        FAULTY.replace("return height;", "// why\n return /* so */ height;"),
        FAULTY.replace("\n", "\r\n"),
        FAULTY.replace(GET_WIDTH, "").replace(GET_HEIGHT, GET_WIDTH + GET_HEIGHT),
        "import java.util.List;\n\n" + FAULTY,
        FAULTY.replace("    private int width;\n", "    private int width, depth;\n"),
    ],
    ids=["layout", "comments", "line ends", "move", "shifted lines", "other lines"],
)
def test_an_edit_that_leaves_the_tokens_reports_nothing(repo, mode, edited):
    repo.commit({"Size.java": FAULTY})
    repo.stage({"Size.java": edited})
    assert reported(**mode) == []


@MODES
def test_a_deleted_line_changes_its_method_and_no_other(repo, mode):
    logging = FAULTY.replace(GET_WIDTH, GET_WIDTH.replace("{", "{\n        log();"))
    repo.commit({"A.java": logging, "B.java": FAULTY.replace("{", "{\n    void gone() {}", 1)})
    repo.stage({"A.java": FAULTY, "B.java": FAULTY})
    (finding,) = check(**mode).findings
    assert (finding.path, finding.anchor.line) == ("A.java", FAULT_LINE)


@MODES
def test_a_renamed_file_and_a_method_moved_between_files_are_not_new(repo, mode):
    repo.commit({"Size.java": FAULTY, "Link.java": MISSPELT, "Other.java": "class Other {\n}\n"})
    repo.git("mv", "Size.java", "Moved.java")
    repo.stage({"Link.java": "class Link {\n}\n", "Other.java": MISSPELT.replace("Link", "Other")})
    assert reported(**mode) == []


def test_a_file_renamed_without_git_is_not_new_but_a_copy_is(repo):
    repo.commit({"Size.java": FAULTY})
    shutil.move("Size.java", "Moved.java")
    assert reported(diff="main") == []
    shutil.copy("Moved.java", "Size.java")
    assert reported(diff="main") == ["getWidth"]


@MODES
def test_a_new_method_exposes_an_old_twin(repo, mode):
    repo.commit({"Size.java": FAULTY.replace(GET_HEIGHT, "")})
    repo.stage({"Size.java": FAULTY})
    assert reported(**mode) == ["getWidth"]


def test_staged_reads_the_index_and_diff_reads_the_working_tree(repo):
    repo.commit({"A.java": SOUND, "B.java": SOUND, ".gitignore": "Ignored.java\n"})
    repo.stage({"A.java": FAULTY})
    for name, source in {"A": SOUND, "B": FAULTY, "Untracked": FAULTY, "Ignored": FAULTY}.items():
        write(f"{name}.java", source)
    assert [f.path for f in check(staged=True).findings] == ["A.java"]
    assert [f.path for f in check(diff="main").findings] == ["B.java", "Untracked.java"]


def test_diff_starts_at_the_merge_base(repo):
    repo.commit({"Size.java": FAULTY})
    repo.git("branch", "topic")
    repo.commit({"Size.java": SOUND})
    repo.git("switch", "topic")
    repo.commit({"Link.java": MISSPELT})
    assert reported(diff="main") == ["recieveFrame"]


@pytest.mark.parametrize("mode", [{"staged": True}, {"diff": "HEAD"}, {"diff": "main"}], ids=str)
@pytest.mark.parametrize("hashes", ["sha1", "sha256"])
def test_before_the_first_commit(folder, mode, hashes):
    Repo.create(folder, f"--object-format={hashes}").stage({"Size.java": FAULTY})
    assert reported(**mode) == ["getWidth"]


@MODES
def test_from_a_subfolder_of_a_worktree(repo, tmp_path, monkeypatch, mode):
    repo.commit({"app/Size.java": SOUND, "lib/Size.java": SOUND})
    repo.git("worktree", "add", "-q", "-b", "topic", tmp_path / "tree")
    Repo(tmp_path / "tree").stage({"app/Size.java": FAULTY, "lib/Size.java": FAULTY})
    monkeypatch.chdir(tmp_path / "tree/app")
    assert [f.path for f in check(**mode).findings] == ["app/Size.java"]
    assert len(reported("..", **mode)) == 2


@MODES
def test_during_a_merge_the_other_branchs_work_is_not_new(repo, mode):
    repo.commit({"Size.java": SOUND})
    repo.git("branch", "topic")
    repo.commit({"Size.java": FAULTY})
    repo.git("switch", "topic")
    repo.commit({"notes.txt": ""})
    repo.git("merge", "--no-commit", "main")
    assert reported(**mode) == []
    repo.stage({"Link.java": MISSPELT, "Size.java": FAULTY + "// merged\n"})
    assert reported(**mode) == ["recieveFrame"]


def test_an_unresolved_conflict_is_not_a_clean_run(repo):
    repo.commit({"Size.java": SOUND})
    repo.git("branch", "topic")
    repo.commit({"Size.java": FAULTY})
    repo.git("switch", "topic")
    repo.commit({"Size.java": SOUND.replace("return width", "return 0")})
    repo.git("merge", "main", check=False)
    report = check(staged=True)
    assert (report.exit_code, report.problems[0].cause) == (2, "has an unresolved merge conflict")


def test_a_shallow_clone_works_or_names_the_fix(tmp_path, folder):
    origin = Repo.create(tmp_path / "origin")
    origin.commit({"Size.java": SOUND})
    origin.git("switch", "-c", "topic")
    origin.commit({"Size.java": FAULTY})
    clone = Repo(folder)
    clone.git("clone", "-q", "--depth=1", origin.root.as_uri(), ".")
    assert reported(diff="HEAD") == []
    assert_fails_cleanly(namelint("check", "--diff", "main"), "git fetch origin main:")
    clone.git("fetch", "--depth=1", "origin", "main:refs/remotes/origin/main")
    assert_fails_cleanly(namelint("check", "--diff", "main", "--exit-zero"), "--unshallow")
    clone.git("fetch", "--unshallow")
    assert reported(diff="main") == ["getWidth"]  # through origin/main


def test_a_ref_is_never_an_option_and_git_is_needed(repo):
    repo.commit()
    assert_fails_cleanly(namelint("check", "--diff=--output=x"), "cannot find the base")
    assert_fails_cleanly(namelint("check", "--staged", env=os.environ | {"PATH": ""}), "need git")


def test_outside_a_repository(monkeypatch, tmp_path):
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path))
    assert_fails_cleanly(namelint("check", "--staged"), "not a git repository")


@MODES
def test_unusual_git_settings(repo, monkeypatch, mode):
    repo.commit({"é d/Size.java": SOUND, ".gitattributes": "*.java -diff\n"})
    for setting in (
        "diff.noprefix=true", "diff.mnemonicPrefix=true", "diff.relative=true", "color.ui=always",
        "diff.interHunkContext=20", "diff.external=false", "diff.renames=copies",
        "core.autocrlf=true", "core.quotePath=true", "diff.context=9", "core.abbrev=4",
        "diff.orderFile=absent",
    ):  # fmt: skip
        repo.git("config", *setting.split("="))
    monkeypatch.setenv("GIT_DIFF_OPTS", "-u9")
    repo.stage({"é d/Size.java": ("// new\n" + FAULTY).replace("\n", "\r\n")})
    monkeypatch.chdir("é d")
    (finding,) = check(**mode).findings
    assert (finding.path, finding.anchor.line) == ("é d/Size.java", FAULT_LINE + 2)


@posix_only
@MODES
@pytest.mark.parametrize("name", ['"q".java', "a\tb\n.java", "-x.java", ":(top)*.java", "[a].java"])
def test_any_file_name(repo, mode, name):
    repo.commit({name: SOUND})
    repo.stage({name: FAULTY})
    (finding,) = check(**mode).findings
    assert (finding.path, finding.anchor.line) == (name, FAULT_LINE + 1)


@posix_only
@MODES
def test_modes_links_submodules_and_deletions_are_not_changes(repo, folder, mode):
    head = repo.commit({"Size.java": FAULTY, "Gone.java": MISSPELT})
    (folder / "Size.java").chmod(0o755)
    (folder / "Link.java").symlink_to("Size.java")
    (folder / "Gone.java").unlink()
    repo.stage()
    repo.git("update-index", "--add", "--cacheinfo", f"160000,{head},module.java")
    report = check(**mode)
    assert (report.findings, report.problems) == ([], [])


def test_a_changed_file_that_cannot_be_read_fails_the_run(repo):
    repo.stage({"Size.java": FAULTY.encode("utf-16"), "Fine.java": SOUND})
    assert check(staged=True).exit_code == 2


def test_sarif_is_anchored_on_the_changed_line_with_the_name_related(repo):
    repo.commit({"Size.java": SOUND})
    write("Size.java", FAULTY)
    done = namelint("check", "--diff", "main", "--output-format", "sarif")
    (result,) = json.loads(done.stdout)["runs"][0]["results"]
    places = result["locations"][0], result["relatedLocations"][0]
    lines = [place["physicalLocation"]["region"]["startLine"] for place in places]
    assert lines == [FAULT_LINE + 1, FAULT_LINE]


@pytest.mark.parametrize("seed", range(20))
def test_changed_methods_agree_with_a_naive_comparison(seed):
    rng = random.Random(seed)
    old = {f"m{number}": method(rng, f"m{number}") for number in range(8)}
    new = {name: rng.choice([text, method(rng, name)]) for name, text in old.items()}
    new["added"] = method(rng, "added")
    del new[rng.choice(list(old))]
    shuffled = rng.sample(list(new.values()), len(new))
    file = JavaFile(reformatted(rng, "class A {" + " ".join(shuffled) + "}").encode())
    parent = ("class A {" + "\n".join(old.values()) + "}").encode()
    expected = {name for name, text in new.items() if text != old.get(name)}
    assert {found.name for found in changed_methods(file, [parent])} == expected


@MODES
@pytest.mark.parametrize("home", ["Square.java", "Size.java"])
def test_an_edit_is_not_taken_for_the_move_of_a_deleted_look_alike(repo, mode, home):
    square = "class Square {\n    int height;\n" + GET_WIDTH + "}\n"
    repo.commit({"Size.java": SOUND} | {home: SOUND * (home == "Size.java") + square})
    repo.stage({home: ""} | {"Size.java": FAULTY})
    assert reported(**mode) == ["getWidth"]
