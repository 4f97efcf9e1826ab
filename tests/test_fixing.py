import codecs
import json
import os
import random
import re
import shlex
import sys
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from helpers import (
    FAULTY,
    NAMELINT,
    PROJECT,
    SOUND,
    assert_fails_cleanly,
    namelint,
    posix_only,
    run,
    write,
)

from namelint.check import check
from namelint.errors import NamelintError
from namelint.fix import drafts
from namelint.fix.content import edited
from namelint.pipeline import runner
from namelint.report import render
from namelint.rules.edits import edit_at
from namelint.rules.finding import Edit, Position
from namelint.sources.text import normalise

PRIVATE = """\
class Link {
    // café
    private byte[] recieveFrame(java.io.InputStream in) throws java.io.IOException {
        return in.readNBytes(64);
    }

    int frameLength(java.io.InputStream in) throws java.io.IOException {
        return /* é😀 */ recieveFrame(in).length;
    }
}
"""
SHARED = PRIVATE.replace("private ", "")
CALLER = """\
class User {
    byte[] readFrame(Link link) throws java.io.IOException {
        return link.recieveFrame(System.in);
    }
}
"""


def corrected(source):
    return source.replace("recieve", "receive")


def read(path):
    return Path(path).read_bytes().decode()


@pytest.mark.parametrize(
    ("name", "is_safe"),
    [
        ("reypedNode", False),  # `reaped`, or the rarer `retyped`
        ("getQuaritle", False),  # `quartile` or `quantile`
        ("recieveNode", True),
        ("calcualteNode", True),
        ("countEntrys", True),
    ],
)
def test_a_rename_is_safe_only_if_its_word_clearly_beats_the_rivals(name, is_safe):
    source = f"class Tree {{\n    private int {name}(int depth) {{ return depth * 2 + 1; }}\n}}\n"
    report = check(write("Tree.java", source), min_confidence="low", select=["misspelt-name"])
    (finding,) = report.findings
    options = {"fix": True, "min_confidence": "low", "select": ["misspelt-name"]}
    assert check(**options).fixing.unsafe == (not is_safe)
    assert (read("Tree.java") != source) == is_safe
    check(unsafe_fixes=True, **options)
    assert read("Tree.java") == source.replace(name, finding.suggestions[0])


def test_fix_renames_a_private_method_and_says_what_is_left():
    write("a/Link.java", PRIVATE)
    write("b/Wire.java", wire := SHARED.replace("Link", "Wire"))
    assert namelint("check").stderr.endswith("--fix may fix 1, and 1 more with --unsafe-fixes.\n")
    done = namelint("check", "--fix", "--output-format", "json")
    assert (read("a/Link.java"), read("b/Wire.java")) == (corrected(PRIVATE), wire)
    assert [finding["path"] for finding in json.loads(done.stdout)["findings"]] == ["b/Wire.java"]
    assert json.loads(done.stdout)["summary"]["fixed"] == 1
    assert "fixed a/Link.java:3: rename `recieveFrame` to `receiveFrame`" in done.stderr
    assert done.stderr.endswith("Fixed 1 finding in 1 file; 1 more with --unsafe-fixes.\n")


def test_unsafe_fixes_reach_callers_that_are_not_checked():
    write("Link.java", SHARED)
    write("UserTest.java", CALLER)
    assert not check("Link.java", unsafe_fixes=True).fixing and read("Link.java") == SHARED
    report = check("Link.java", fix=True, unsafe_fixes=True)
    assert (read("Link.java"), read("UserTest.java")) == (corrected(SHARED), corrected(CALLER))
    assert report.exit_code == 0 and not report.findings


def test_a_refused_rename_stays_a_finding_with_its_reason():
    write("Link.java", PRIVATE)
    write("beans.xml", '<bean init-method="recieveFrame"/>')
    done = namelint("check", "--fix", "--unsafe-fixes")
    assert read("Link.java") == PRIVATE and "misspelt-name" in done.stdout
    assert "at Link.java:3: `recieveFrame` occurs in beans.xml" in done.stderr
    assert done.stderr.endswith("Fixed 0 findings; 1 refused.\n")


def test_one_run_reaches_a_fixed_point():
    names = ["recieveFrame", "recieveHeader", "recievePacket", "recieveAdress", "receveFrame"]
    methods = [f"private int {name}() {{ return in.available(); }}" for name in names]
    write(
        "Link.java", "class Link {\njava.io.ByteArrayInputStream in;\n" + "\n".join(methods) + "}"
    )
    check(fix=True, select=["misspelt-name"])
    once = read("Link.java")
    assert "receiveHeader" in once and "receivePacket" in once and "recieveA" not in once
    assert once.count("receiveFrame") == 1
    assert not check(fix=True, select=["misspelt-name"]).fixing.fixed and read("Link.java") == once


def test_a_fix_that_never_settles_is_left_out(monkeypatch):
    def with_endless_repair(finding, file):
        at = Position(finding.place.line + 1, 0)
        is_chosen = finding.path == "Size.java"
        return replace(finding, repair=(Edit("", at, at, " "),) * is_chosen)

    monkeypatch.setattr(runner, "as_reported", with_endless_repair)
    write("Size.java", FAULTY)
    write("Link.java", PRIVATE)
    report = check(fix=True, unsafe_fixes=True)
    assert (read("Size.java"), read("Link.java")) == (FAULTY, corrected(PRIVATE))
    assert [finding.name for finding, _ in report.fixing.refused] == ["getWidth"]


FORMS = {
    "CRLF with a mark": lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "mixed, no last line end": lambda text: text.replace("{\n", "{\r\n").rstrip().encode(),
    "Latin-1": lambda text: text.encode("latin-1", "replace"),
    "Shift JIS": lambda text: text.replace("é😀", "受信する").encode("shift_jis", "replace"),
    "form feed and DOS end": lambda text: text.replace("// ", "\f//\u2028").encode() + b"\x1a",
}


@pytest.mark.parametrize("form", FORMS)
def test_other_bytes_stay_and_git_applies_the_patch(form, repo):
    before, after = FORMS[form](PRIVATE), FORMS[form](corrected(PRIVATE))
    file = write("a b/é/Link.java", before)
    file.chmod(0o764)
    mode = file.stat().st_mode
    done = namelint("check", "--dry-run", cwd="a b", encoding=None, errors=None)
    assert done.returncode == 1 and file.read_bytes() == before
    assert done.stderr.rstrip().endswith(b"Would fix 1 finding in 1 file.")
    check(fix=True)
    assert (file.read_bytes(), file.stat().st_mode) == (after, mode)
    file.write_bytes(before)
    repo.git("-c", "core.autocrlf=false", "apply", write("fixes.patch", done.stdout))
    assert file.read_bytes() == after


def test_edits_land_on_the_same_text_in_any_bytes():
    noise = [b"a", b"\r", b"\n", b"\r\n", b"\xe9", b"\xe2\x82", b"\xf0\x9f", b"\x80", b"\x0c"]
    noise += ["é😀\u2028".encode(), codecs.BOM_UTF8]
    chance = random.Random(1)
    for _ in range(500):
        content = b"OLD".join(b"".join(chance.choices(noise, k=chance.randrange(6))) for _ in "123")
        source = normalise(content)
        places = source.index(b"OLD"), source.rindex(b"OLD")
        edits = [edit_at(source, at, at + 3, "newer") for at in places]
        assert edited(content, edits) == content.replace(b"OLD", b"newer")


def test_a_patch_replaces_only_an_earlier_patch_of_ours():
    write("Link.java", PRIVATE)
    for _ in range(2):
        assert namelint("check", "--dry-run", "--output-file", "out").returncode == 1
    assert run("git", "apply", "out").returncode == 0 and read("Link.java") == corrected(PRIVATE)
    write("out", own := "diff --git a/A.java b/A.java\n")
    assert_fails_cleanly(namelint("check", "--dry-run", "--output-file", "out"), "not namelint's")
    assert read("out") == own


@posix_only
def test_a_terminal_gets_the_patch_escaped():
    write("Link.java", PRIVATE.replace("café", "\x1b]0;title\x07"))
    ours, theirs = os.openpty()
    run(sys.executable, "-m", "namelint", "check", "--dry-run", capture_output=False, stdout=theirs)
    shown = os.read(ours, 10_000)
    os.close(ours), os.close(theirs)
    assert b"receiveFrame" in shown and b"\x1b" not in shown


def test_stdin_is_printed_back_fixed_and_no_file_is_written():
    write("Link.java", SOUND)
    options = "check", "--stdin-filename", "Link.java", "--fix", "--unsafe-fixes"
    assert namelint(*options, input=PRIVATE).stdout == corrected(PRIVATE)
    write("User.java", CALLER)
    done = namelint(*options, input=SHARED)
    assert done.stdout == SHARED and "User.java would have to change too" in done.stderr
    assert "misspelt-name" in done.stderr
    assert (read("Link.java"), read("User.java")) == (SOUND, CALLER)


def test_no_file_is_written_if_one_has_changed_since_it_was_read():
    write("Link.java", SHARED)
    write("User.java", CALLER)
    finished = []

    def edit_late(done, total):
        finished.extend([total] * (done == total))
        if len(finished) == 3:  # the check of the fixed text
            write("User.java", "// mine\n" + CALLER)

    with pytest.raises(NamelintError, match="changed while it was being fixed"):
        check(fix=True, unsafe_fixes=True, progress=edit_late)
    assert (read("Link.java"), read("User.java")) == (SHARED, "// mine\n" + CALLER)


def test_a_failed_write_puts_the_other_files_back(monkeypatch):
    def overwrite(location, content, real=drafts._overwrite):
        real(location, content[:50] if location.endswith("User.java") else content)
        if location.endswith("User.java"):
            monkeypatch.setattr(drafts, "_overwrite", real)
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(drafts, "_overwrite", overwrite)
    write("Link.java", SHARED)
    write("User.java", CALLER)
    with pytest.raises(NamelintError, match="No space left"):
        check(fix=True, unsafe_fixes=True)
    assert (read("Link.java"), read("User.java")) == (SHARED, CALLER)


def test_a_read_only_file_stops_the_whole_rename():
    write("Link.java", SHARED)
    write("User.java", CALLER).chmod(0o444)
    ((_, reason),) = check(fix=True, unsafe_fixes=True).fixing.refused
    assert reason == "User.java is read-only" and read("Link.java") == SHARED


@posix_only
def test_nothing_is_written_through_a_link_out(repo, tmp_path):
    outside = write(tmp_path / "outside/Link.java", PRIVATE)
    Path("Link.java").symlink_to(outside)
    assert check(fix=True).fixing.refused
    with pytest.raises(NamelintError, match="leads out"):
        check("Link.java", fix=True)
    assert read(outside) == PRIVATE


def test_staged_fixes_go_to_the_working_tree_and_fail_the_hook(repo):
    repo.commit({"User.java": CALLER})
    repo.stage({"Link.java": SHARED})
    done = namelint("check", "--staged", "--fix", "--unsafe-fixes")
    assert (read("Link.java"), read("User.java")) == (corrected(SHARED), corrected(CALLER))
    assert done.returncode == 1 and done.stderr.endswith("The fixes are not staged.\n")
    assert repo.git("show", ":Link.java") == SHARED.strip()


@pytest.mark.parametrize("path", ["Link.java", "User.java", "Untracked.java"])
def test_staged_never_touches_or_breaks_unstaged_edits(repo, path):
    repo.stage({"Link.java": SHARED, "User.java": CALLER})
    write(path, "// mine\n" + (SHARED if path == "Link.java" else CALLER))
    before = {file: file.read_bytes() for file in Path().glob("*.java")}
    ((_, reason),) = check(staged=True, fix=True, unsafe_fixes=True).fixing.refused
    assert path in reason
    assert before == {file: file.read_bytes() for file in before}


def test_diff_fixes_only_what_the_change_brought(repo):
    repo.commit({"Wire.java": (old := PRIVATE.replace("Link", "Wire"))})
    write("Link.java", PRIVATE.replace("64", "32"))
    assert check(diff="HEAD", fix=True).exit_code == 0
    assert "recieve" not in read("Link.java") and read("Wire.java") == old


def test_options_that_contradict_each_other():
    assert_fails_cleanly(namelint("check", "--fix", "--write-baseline"), "--write-baseline")
    assert_fails_cleanly(namelint("check", "--dry-run", "--output-format", "json"), "patch")


def replaced(content, start, end, text, encoding):
    """As a reader of the format would: each place is a line and a column in code units, from 1."""
    unit = len("x".encode(encoding))
    lines = [line.decode().encode(encoding) for line in content.splitlines(keepends=True)]
    first, last = (sum(map(len, lines[: row - 1])) + (at - 1) * unit for row, at in (start, end))
    whole = b"".join(lines)
    return (whole[:first] + text.encode(encoding) + whole[last:]).decode(encoding).encode()


def with_sarif_fix(log):
    (result,) = log["runs"][0]["results"]
    for change in result["fixes"][0]["artifactChanges"]:
        file = Path(change["artifactLocation"]["uri"])
        for each in reversed(change["replacements"]):
            region, text = each["deletedRegion"], each["insertedContent"]["text"]
            ends = [(region[f"{end}Line"], region[f"{end}Column"]) for end in ("start", "end")]
            file.write_bytes(replaced(file.read_bytes(), *ends, text, "utf-16-le"))


def accept_suggestion(document):
    (diagnostic,) = document["diagnostics"]
    (suggestion,) = diagnostic["suggestions"]
    ends = [tuple(suggestion["range"][end].values()) for end in ("start", "end")]
    file = Path(diagnostic["location"]["path"])
    file.write_bytes(replaced(file.read_bytes(), *ends, suggestion["text"], "utf-8"))


def test_sarif_holds_a_rename_across_files(repo, validate_sarif):
    write("a/Link.java", SHARED)
    write("a/User.java", CALLER)
    log = json.loads(render(check(), "sarif"))
    with_sarif_fix(log)
    assert (read("a/Link.java"), read("a/User.java")) == (corrected(SHARED), corrected(CALLER))
    validate_sarif(log)


@pytest.mark.parametrize(
    "source",
    [
        PRIVATE,
        PRIVATE.replace("\n", "\r\n"),
        "\ufeff" + " ".join(PRIVATE.replace("//", "int").split()),
    ],
    ids=["LF", "CRLF", "one line after a mark"],
)
def test_rdjson_suggests_a_whole_rename_at_once(source):
    write("Link.java", source := source.replace("café", "café;"))
    accept_suggestion(json.loads(render(check(), "rdjson")))
    assert read("Link.java") == corrected(source)


def test_rdjson_never_suggests_half_a_rename():
    write("Link.java", SHARED)
    write("User.java", CALLER)
    (diagnostic,) = json.loads(render(check(), "rdjson"))["diagnostics"]
    assert diagnostic["suggestions"] == []


@posix_only
def test_the_reviewdog_recipe_suggests_the_fix_for_what_the_request_changed(repo):
    page = (PROJECT / "docs/other-ci.md").read_text("utf-8")
    (workflow,) = [b for b in re.findall(r"```yaml\n(.*?)```", page, re.S) if "reviewdog" in b]
    command = yaml.safe_load(workflow)["jobs"]["suggest"]["steps"][-1]["run"]
    base = repo.commit({"Size.java": FAULTY})
    repo.commit({"src/Link.java": PRIVATE})
    programs = f'namelint() {{ {shlex.join(NAMELINT)} "$@"; }}; reviewdog() {{ cat; }}; '
    done = run("bash", "-eo", "pipefail", "-c", programs + command, env=os.environ | {"BASE": base})
    assert done.returncode == 0, done.stderr
    accept_suggestion(json.loads(done.stdout))
    assert read("src/Link.java") == corrected(PRIVATE)


def test_namesakes_in_many_types_are_all_renamed_in_one_round():
    for number in range(30):
        source = PRIVATE if number % 2 else SHARED
        write(f"Link{number}.java", source.replace("Link", f"Link{number}"))
    checks = []
    report = check(fix=True, unsafe_fixes=True, progress=lambda done, _: checks.append(done))
    assert len(report.fixing.fixed) == 30 and not report.findings
    assert checks.count(1) <= 4


def test_the_hook_fixes_what_is_staged(repo):
    repo.stage({"Link.java": PRIVATE})
    done = namelint("hook", "--fix", "Link.java")
    assert (done.returncode, read("Link.java")) == (1, corrected(PRIVATE))
    assert "fixed Link.java:3" in done.stderr
