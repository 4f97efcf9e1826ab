import json
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from helpers import CASES, FAULTY, MISSPELT, SOUND, posix_only, write

from namelint.check import check
from namelint.report import FORMATS, render
from namelint.report.line_hashes import line_hashes
from namelint.report.sarif import MAX_RESULTS
from namelint.rules.finding import Place

# Before the name: 1 + 2 UTF-16 units, 2 code points, 2 + 4 bytes.
WIDE = FAULTY.replace("    int getWidth", "/*é😀*/ int getWidth")


@pytest.fixture
def report():
    write("src/a #%é/Size.java", WIDE)
    write("src/Link.java", MISSPELT)
    write("src/Broken.java", b"\0")
    return check()


def results(report):
    return json.loads(render(report, "sarif"))["runs"][0]["results"]


def test_sarif_passes_the_schema(report, validate_sarif):
    validate_sarif(json.loads(render(report, "sarif")))
    validate_sarif(json.loads(render(replace(report, findings=[]), "sarif")))
    validate_sarif(json.loads(render(check(CASES), "sarif")))


def test_sarif_has_what_code_scanning_needs(report):
    (run,) = json.loads(render(report, "sarif"))["runs"]
    assert run["columnKind"] == "utf16CodeUnits" and "automationDetails" not in run
    for rule in run["tool"]["driver"]["rules"]:
        assert (
            0 < len(rule["shortDescription"]["text"]) < len(rule["fullDescription"]["text"]) < 1024
        )
        assert rule["help"]["markdown"] and rule["properties"]["precision"]
    misspelt, result = run["results"]
    assert (misspelt["level"], result["level"]) == ("warning", "error")
    where = result["locations"][0]["physicalLocation"]
    assert where["artifactLocation"]["uri"] == "src/a%20%23%25%C3%A9/Size.java"
    assert where["region"] == {"startLine": 9, "endLine": 9, "startColumn": 13, "endColumn": 21}
    related = [r["physicalLocation"]["region"]["startLine"] for r in result["relatedLocations"]]
    assert related == [10, 2]
    assert result["properties"]["suggestions"][-1] == "getHeight"  # a sibling has it
    assert (
        "Broken.java" in run["invocations"][0]["toolExecutionNotifications"][0]["message"]["text"]
    )


def test_a_results_identity_survives_moved_lines():
    write("Size.java", FAULTY)
    (before,) = results(check())
    write("Size.java", "\n\n// moved\n" + FAULTY)
    assert results(check())[0]["partialFingerprints"] == before["partialFingerprints"]


def test_sarif_keeps_the_surest_results_within_githubs_limit(report):
    weak, sure = report.findings
    kept = results(replace(report, findings=[weak] * MAX_RESULTS + [sure]))
    assert (len(kept), kept[0]["ruleId"]) == (MAX_RESULTS, sure.rule)
    assert len({result["partialFingerprints"]["namelintMethod/v1"] for result in kept}) == len(kept)


def test_each_format_counts_columns_its_own_way(report):
    assert json.loads(render(report, "json"))["findings"][1]["column"] == 12
    diagnostic = json.loads(render(report, "rdjson"))["diagnostics"][1]
    assert diagnostic["location"]["range"]["start"] == {"line": 9, "column": 16}
    assert render(report, "concise").splitlines()[1].startswith("src/a #%é/Size.java:9:12: error[")
    assert (
        render(report, "github")
        .splitlines()[1]
        .startswith(
            "::error file=src/a #%25é/Size.java,line=9,endLine=9,col=12,endColumn=20,title="
        )
    )


def test_gitlab_and_checkstyle(report):
    minor, major = json.loads(render(report, "gitlab"))
    assert (minor["severity"], major["severity"]) == ("minor", "major")
    assert minor["location"] == {"path": "src/Link.java", "lines": {"begin": 2}}
    assert minor["fingerprint"] != major["fingerprint"]
    file = ElementTree.fromstring(render(report, "checkstyle"))[1]
    assert (file.get("name"), file[0].get("line")) == ("src/a #%é/Size.java", "9")


def test_paths_start_at_the_repository_for_machines_and_here_for_people(repo, monkeypatch):
    write("app/Size.java", FAULTY)
    monkeypatch.chdir("app")
    report = check()
    assert report.findings[0].path == "app/Size.java"
    assert render(report, "concise").startswith("Size.java:9:9")


@posix_only
@pytest.mark.parametrize("output_format", FORMATS)
def test_names_and_source_stay_text(output_format):
    comment = "/* \x1b[2J \x07 \u202e ##[error] */"
    write("::x\n::error::<&>\x1b[2J.java", FAULTY.replace("height;", f"height; {comment}"))
    text = render(check(), output_format)
    assert not any(danger in text for danger in ("\x1b[2J", "\x07", "\u202e", "##[", "\n::error::"))
    assert not text.startswith("::x")
    if output_format == "checkstyle":
        assert "<&>" in ElementTree.fromstring(text)[0].get("name")


def test_an_alert_is_the_same_in_a_pull_request_and_on_main(repo):
    repo.commit({"Size.java": SOUND})
    write("Size.java", FAULTY)
    (in_review,), (on_main,) = results(check(diff="main")), results(check())
    assert in_review["locations"] != on_main["locations"]
    assert in_review["partialFingerprints"] == on_main["partialFingerprints"]
    expected = line_hashes(FAULTY.encode(), {9})[9]
    assert on_main["partialFingerprints"]["primaryLocationLineHash"] == expected


def test_line_hashes_are_those_of_upload_sarif():
    assert line_hashes(b"", {1}) == {1: "c129715d7a2bc9a3:1"}
    for end in (b"\n", b"\r\n", b"\r"):
        hashes = line_hashes(end.join([b" a", b"b", b"  \t\tc", b" d"]), {1, 4})
        assert hashes == {1: "271789c17abda88f:1", 4: "a23a3dc5e078b07b:1"}
    repeated = line_hashes(b"same\n" * 99, {1, 3})
    assert repeated[3] == repeated[1].replace(":1", ":3")


@pytest.fixture
def witnessed_elsewhere(repo, monkeypatch):
    write("app/Size.java", FAULTY)
    monkeypatch.chdir("app")
    report = check()
    witness = Place(3, 4, 9, "int[] width;", "`int[] width` is here", "lib/Base.java")
    return replace(report, findings=[replace(report.findings[0], witness=witness)])


def test_sarif_links_every_related_location_in_whichever_file(witnessed_elsewhere):
    (result,) = results(witnessed_elsewhere)
    related = result["relatedLocations"]
    assert all(f"]({location['id']})" in result["message"]["text"] for location in related)
    assert r"[`int\[\] width` is here](" in result["message"]["text"]
    assert related[-1]["physicalLocation"]["artifactLocation"]["uri"] == "lib/Base.java"


def test_rdjson_paths_start_where_reviewdog_runs(witnessed_elsewhere):
    (diagnostic,) = json.loads(render(witnessed_elsewhere, "rdjson"))["diagnostics"]
    assert diagnostic["location"]["path"] == "Size.java"
    assert diagnostic["related_locations"][-1]["location"]["path"] == "../lib/Base.java"
