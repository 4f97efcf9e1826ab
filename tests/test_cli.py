import json
import os
import shutil
import sys
from pathlib import Path

import pytest
from helpers import (
    FAULTY,
    MISSPELT,
    SOUND,
    assert_fails_cleanly,
    json_of,
    namelint,
    posix_only,
    run,
    write,
)  # fmt: skip

from namelint.model.folder import ModelFolder
from namelint.report import FORMATS


def test_a_finding_shows_the_source_the_name_and_the_disagreement():
    write("Size.java", FAULTY)
    done = namelint("check")
    assert done.stdout.splitlines()[:11] == [
        "error[wrong-subject]: `getWidth` returns `height`, exactly as `getHeight` does;"
        " did you mean `width`?",
        "  --> Size.java:9:9",
        "   |",
        " 2 |     private int width;",
        "   |                 ----- `width` is declared here",
        "...",
        " 9 |     int getWidth() {",
        "   |         ^^^^^^^^",
        "10 |         return height;",
        "   |                ------ returns `height`",
        "   |",
    ]
    assert "= confidence: high\n" in done.stdout
    assert "help: use `width` in place of `height`" in done.stdout
    assert done.stderr.startswith("Checked 2 methods in 1 file: 1 reported, 0 skipped.")


@pytest.mark.parametrize("output_format", FORMATS)
def test_every_format_exits_1_on_a_blocking_finding(output_format):
    write("Size.java", FAULTY)
    done = namelint("check", "--output-format", output_format, "--output-file", "out/report")
    assert (done.returncode, done.stdout) == (1, "")
    assert "getWidth" in Path("out/report").read_text()


@pytest.mark.parametrize(
    ("source", "arguments", "code", "is_shown"),
    [
        (SOUND, [], 0, False),
        (FAULTY, ["--exit-zero"], 0, True),
        (FAULTY, ["--ignore", "wrong-subject,wrong-action"], 0, False),
        (FAULTY, ["--select", "misspelt-name"], 0, False),
        (MISSPELT, [], 0, True),
        (MISSPELT, ["--fail-on", "medium"], 1, True),
        (MISSPELT, ["--min-confidence", "high"], 0, False),
        (SOUND, ["--min-confidence", "low", "--min-probability", "1"], 0, True),
        (SOUND, ["--min-confidence", "low", "--min-probability", "0"], 0, False),
    ],
)
def test_options_decide_what_is_shown_and_what_blocks(source, arguments, code, is_shown):
    write("A.java", source)
    done = namelint("check", *arguments)
    assert (done.returncode, bool(done.stdout)) == (code, is_shown)


@pytest.mark.parametrize(
    ("arguments", "fragment"),
    [
        (["check", "absent"], "absent: no such file"),
        (["check", "notes.txt"], "not a .java file"),
        (["check", "--nonsense"], "--nonsense"),
        (["check", "--jobs", "0"], "--jobs"),
        (["check", "--min-probability", "nan"], "from 0 to 1"),
        (["check", "--select", "wrong-subjet"], "did you mean `wrong-subject`"),
        (["check", "--staged", "--diff", "main"], "cannot be combined"),
        (["check", "--model", "."], "not a model folder"),
        (["check", "--output-file", "notes.txt/x"], "cannot write"),
        (["suggest", "A.java:2"], "not in a method"),
        (["explain", "A.java"], "expected FILE:LINE"),
        (["similar", "toStrnig"], "toString"),
        (["rule", "none"], "wrong-subject"),
        (["train"], "name a folder"),
        (["chek"], "chek"),
    ],
)
def test_a_mistake_is_one_line_and_exit_2(arguments, fragment):
    write("notes.txt", "")
    write("A.java", SOUND)
    assert_fails_cleanly(namelint(*arguments), fragment)


@pytest.mark.parametrize(
    "name", ["weights.safetensors", "encode.onnx", "vocabulary.json", "model.json"]
)
def test_a_damaged_model_is_exit_2_even_for_a_sound_file(folder, name):
    write("A.java", SOUND)
    shutil.copytree(ModelFolder().path, "model")
    content = bytearray((folder / "model" / name).read_bytes())
    content[len(content) // 2] ^= 0xFF
    write(folder / "model" / name, bytes(content))
    assert_fails_cleanly(namelint("check", "--model", "model"), "damaged", name)


def test_a_model_from_a_later_version_asks_for_an_upgrade():
    write("model/model.json", json.dumps({"format_version": 99}))
    assert_fails_cleanly(namelint("check", "--model", "model"), "version 99", "upgrade")


def test_an_absent_device_names_the_install_command():
    torch = pytest.importorskip("torch")
    if torch.cuda.is_available():
        pytest.skip("this machine has a GPU")
    assert_fails_cleanly(namelint("check", "--device", "cuda"), 'pip install ".[torch]"')


def test_an_unreadable_file_fails_the_run_only_if_it_had_to_be_checked():
    write("Good.java", SOUND)
    write("bad/Bad.java", "not java at all {{")
    done = namelint("check")
    assert done.returncode == 0 and "bad/Bad.java: not checked: syntax error" in done.stderr
    assert done.stderr.endswith("Could not check 1 file.\n")
    for arguments in (["--strict"], ["Good.java", "bad/Bad.java"], ["bad", "--exit-zero"]):
        assert namelint("check", *arguments).returncode == 2


def test_checking_imports_only_what_it_needs():
    write("Size.java", FAULTY)
    log = run(sys.executable, "-X", "importtime", "-m", "namelint", "check", "--no-cache").stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "onnxruntime" in imported
    assert not imported & {"torch", "git", "sarif_om", "namelint.training", "socket"}


def test_colour_can_be_forced_and_forbidden():
    write("Size.java", FAULTY)
    forced = os.environ | {"FORCE_COLOR": "1"}
    assert "\x1b[" in namelint("check", env=forced).stdout
    assert "\x1b[" not in namelint("check", env=forced | {"NO_COLOR": "1"}).stdout


@posix_only
def test_progress_is_shown_on_a_terminal_only():
    import pty

    write("A.java", SOUND)
    program = "import namelint.cli as c, namelint.cli.terminal as t; t._QUIET_SECONDS = 0; c.main()"
    assert "of 1 files" not in run(sys.executable, "-c", program, "check").stderr
    screen, terminal = pty.openpty()
    run(sys.executable, "-c", program, "check", capture_output=False, stderr=terminal)
    assert b"1 of 1 files" in os.read(screen, 1000)


def test_suggest_covers_every_method_with_a_body_or_one_line():
    write("test/ATest.java", SOUND.replace("int getHeight", "@Override int getHeight"))
    height, width = json_of("suggest", "--top", "2")
    assert (height["path"], height["line"], height["name"]) == ("test/ATest.java", 5, "getHeight")
    assert [s["name"] for s in height["suggestions"]][:1] == ["getHeight"]
    assert height["probability"] == pytest.approx(height["suggestions"][0]["probability"], 1e-3)
    assert len(width["suggestions"]) == 2
    assert [row["name"] for row in json_of("suggest", "test/ATest.java:10")] == ["getWidth"]
