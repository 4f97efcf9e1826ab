"""Nothing hides a finding without being asked to, or without a trace."""

import json
import runpy
from pathlib import Path

import pytest
from helpers import FAULT_LINE, FAULTY, MISSPELT, PROJECT, SOUND, json_of, namelint, write

from namelint.check import check

MODES = pytest.mark.parametrize("mode", [{"staged": True}, {"diff": "main"}], ids=str)
SUPPRESSED = {
    "above": FAULTY.replace("    int getWidth", "    // namelint: ignore\n    int getWidth"),
    "annotation": FAULTY.replace("int getWidth", '@SuppressWarnings("namelint") int getWidth'),
    "in the body": FAULTY.replace("height;\n    }\n}", "height; // namelint: ignore\n    }\n}"),
    "on the type": "// namelint: ignore[wrong-subject]\n" + FAULTY,
    "annotated type": '@SuppressWarnings("namelint")\n' + FAULTY,
}
FORMS = pytest.mark.parametrize("suppressed", SUPPRESSED.values(), ids=SUPPRESSED)
OTHER_METHOD = "    int area() { return width * height; }\n"


def messages(notices):
    return [notice.message for notice in notices]


@pytest.mark.parametrize(
    ("request_", "is_silenced", "unknown"),
    [
        ("ignore(misspelt-name)", False, None),
        ("ignore (misspelt-name)", False, None),
        ("ignore misspelt-name", False, None),
        ("ignore: misspelt-name, wrong-action", False, None),
        ("ignore=misspelt-name", False, None),
        ("ignore[misspelt-name", False, None),
        ("ignore(wrong-subject)", True, None),
        ("ignore wrong-action, wrong-subject as the API is published", True, None),
        ("ignore (third-party API)", True, None),
        ("ignore -- on purpose", True, None),
        ("ignore[wrong-subjet]", False, "`wrong-subjet`; did you mean `wrong-subject`?"),
        ("ignore misspelled-name", False, "`misspelled-name`; did you mean `misspelt-name`?"),
        ("ignore[wrong-subject, spelling]", True, "`spelling`"),
        ("ignore[]", False, "lists no rule"),
    ],
)
def test_a_suppression_that_names_rules_silences_only_those(request_, is_silenced, unknown):
    write("Size.java", f"// namelint: {request_}\n{FAULTY}")
    for report in (check(), check()):  # the second from the cache
        assert (len(report.findings), report.suppressed) == (not is_silenced, is_silenced)
        assert [unknown in text for text in messages(report.warnings)] == [True] * bool(unknown)


def test_an_unknown_rule_draws_a_warning_even_without_a_finding():
    write("Size.java", '\n@SuppressWarnings("namelint:wrong-subjet")\n' + SOUND)
    done = namelint("check", "--quiet")
    assert done.returncode == 0
    assert done.stderr.startswith("namelint: warning: Size.java:2: a suppression has the unknown")
    assert json_of("check")["warnings"][0]["line"] == 2


def test_whatever_fail_on_names_is_shown_and_fails():
    write("Size.java", SOUND.replace("getWidth", "launchRocket"))
    assert check(fail_on="low", min_probability=1).exit_code == 1
    assert check(fail_on="low", min_probability=1).findings == (
        check(fail_on="low", min_probability=1, min_confidence="low").findings
    )
    write("Size.java", MISSPELT)
    write("namelint.toml", 'min-confidence = "high"\n')
    assert (check().exit_code, check(fail_on="medium").exit_code) == (0, 1)


@MODES
@FORMS
@pytest.mark.parametrize("before", [SOUND, FAULTY, None], ids=["sound", "faulty", "absent"])
def test_a_new_suppression_is_told(repo, mode, suppressed, before):
    repo.commit({"Size.java": before} if before else {})
    repo.stage({"Size.java": suppressed})
    report = check(**mode)
    assert report.exit_code == 0
    assert messages(report.silenced) == ["a new suppression hides wrong-subject on `getWidth`"]


@MODES
@FORMS
def test_a_method_whose_suppression_was_removed_is_checked(repo, mode, suppressed):
    repo.commit({"Size.java": suppressed})
    repo.stage({"Size.java": FAULTY})
    assert [(f.name, f.place.line) for f in check(**mode).findings] == [("getWidth", FAULT_LINE)]


@FORMS
def test_an_old_suppression_is_not_the_changes(repo, suppressed):
    repo.commit({"Size.java": suppressed})
    edited = suppressed.replace("    int getHeight", OTHER_METHOD + "    int getHeight")
    repo.stage({"Size.java": edited.replace("    ", "\t").replace("getWidth()", "getWidth( )")})
    report = check(staged=True)
    assert (report.findings, report.silenced, report.methods) == ([], [], 1)


def test_a_new_method_under_a_types_old_suppression_is_not_told(repo):
    repo.commit({"Size.java": SUPPRESSED["on the type"].replace("getWidth", "getHeightToo")})
    repo.stage({"Size.java": SUPPRESSED["on the type"]})
    report = check(staged=True)
    assert (report.suppressed, report.silenced) == (1, [])


def test_another_rules_suppression_does_not_bring_up_an_old_finding(repo):
    repo.commit({"A.java": FAULTY, "B.java": "// namelint: ignore[misspelt-name]\n" + FAULTY})
    repo.stage({"B.java": FAULTY, "A.java": "// namelint: ignore[misspelt-name]\n" + FAULTY})
    report = check(staged=True)
    assert (report.findings, report.silenced) == ([], [])


def test_a_method_that_moves_and_leaves_its_suppression_behind_is_reported(repo):
    repo.commit({"A.java": SUPPRESSED["on the type"], "B.java": "class B {}"})
    repo.stage({"A.java": "class A {}", "B.java": FAULTY})
    assert [finding.path for finding in check(staged=True).findings] == ["B.java"]


@MODES
@pytest.mark.parametrize("file", ["namelint.toml", "src/namelint.toml"])
@pytest.mark.parametrize(
    "setting", ['exclude = ["*.java"]', 'ignore = ["wrong-subject"]', 'allow-words = ["getWidth"]']
)
def test_new_settings_are_told_with_what_they_hide(repo, mode, file, setting):
    repo.commit({"src/Size.java": SOUND})
    repo.stage({"src/Size.java": FAULTY, file: setting})
    assert [*map(str, check(**mode).silenced)] == [
        f"{file}: changes `{setting.split()[0]}`",
        f"src/Size.java:{FAULT_LINE}: the new settings hide wrong-subject on `getWidth`",
    ]
    repo.commit()
    repo.stage({"src/Other.java": FAULTY, file: "# a comment\n" + setting})
    assert check(**mode).silenced == []


def test_deleted_and_untracked_settings_count(repo):
    repo.commit({"namelint.toml": 'fail-on = "medium"'})
    write("src/Link.java", MISSPELT)
    write("src/namelint.toml", "")
    expected = ["changes `fail-on`", "the new settings no longer fail on misspelt-name"]
    assert [m.partition(" on `")[0] for m in messages(check(diff="main").silenced)] == expected
    Path("src/namelint.toml").unlink()
    Path("namelint.toml").unlink()
    assert [m.partition(" on `")[0] for m in messages(check(diff="main").silenced)] == expected


def test_a_change_may_mend_broken_settings(repo):
    repo.commit({"namelint.toml": "strict = "})
    repo.stage({"namelint.toml": "strict = true", "Size.java": FAULTY})
    report = check(staged=True)
    assert report.exit_code == 1 and "cannot be compared" in report.silenced[0].message


def test_what_a_merge_brings_in_is_not_told(repo):
    repo.commit({"Size.java": FAULTY})
    repo.git("switch", "-qc", "other")
    repo.commit({"Size.java": SUPPRESSED["above"], "namelint.toml": 'ignore = ["wrong-action"]'})
    repo.git("switch", "-q", "main")
    repo.git("merge", "--no-ff", "--no-commit", "other")
    assert check(staged=True).silenced == []


@MODES
@pytest.mark.parametrize("file", ["accepted.json", "namelint-baseline.json"])
def test_a_new_baseline_entry_is_told(repo, mode, file):
    write("namelint.toml", f'baseline = "{file}"' * (file == "accepted.json"))
    write("Link.java", MISSPELT)
    check(write_baseline=True)
    repo.commit({"Size.java": SOUND})
    write("Size.java", FAULTY)
    check(write_baseline=True)
    repo.stage()
    assert [*map(str, check(**mode).silenced)] == [
        f"{file}: accepts 1 more finding",
        f"Size.java:{FAULT_LINE}: a new baseline entry hides wrong-subject on `getWidth`",
    ]


def test_a_first_baseline_is_told_and_entries_that_follow_a_move_are_not(repo):
    repo.commit({"src/Size.java": FAULTY})
    write("src/namelint-baseline.json", "")
    check(write_baseline=True)
    assert [*map(str, check(diff="main").silenced)] == [
        "src/namelint-baseline.json: accepts 1 more finding"
    ]
    repo.commit()
    repo.git("mv", "src/Size.java", "src/Moved.java")
    check(write_baseline=True)
    assert check(diff="main").silenced == []


def test_a_new_generated_mark_or_a_move_among_the_tests_is_told(repo):
    repo.commit({"Size.java": SOUND, "Link.java": MISSPELT})
    Path("Link.java").unlink()
    repo.stage({"Size.java": "// Generated by protoc\n" + FAULTY, "test/Link.java": MISSPELT})
    assert [*map(str, check(staged=True).silenced)] == [
        "Size.java: the file is now marked as generated, so it is skipped",
        "test/Link.java: moved from Link.java, and now skipped (tests)",
    ]


def test_the_terminal_json_and_step_summary_all_tell(repo):
    repo.stage({"b&.java": SUPPRESSED["annotation"]})
    told = f"b&.java:{FAULT_LINE}: a new suppression hides wrong-subject on `getWidth`"
    done = namelint("check", "--staged", "--quiet", "--output-format", "json")
    assert (done.returncode, done.stderr) == (0, f"namelint: silenced by this change: {told}\n")
    assert json.loads(done.stdout)["silenced"][0]["line"] == FAULT_LINE
    summary = runpy.run_path(PROJECT / "action/summary.py")["render_summary"](check(staged=True))
    assert "### Silenced by this change\n\n- b&#38;.java" in summary
    assert summary.endswith("hides wrong-subject on <code>getWidth</code>\n")
