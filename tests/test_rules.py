"""The shipped rules and weights, on faults and on their nearest innocent neighbours.

In `rules/`, each fault is marked `// expect RULE NAME` on its line, and all else must stay silent.
A folder below a rule's is one project.
"""

import json
import random
import re
from pathlib import Path

import pytest
from helpers import CASES, FAULTY, PROJECT, findings_in, methods_of, write

from namelint.check import check
from namelint.model.sequences import tokens_of
from namelint.model.verifier import Verifier
from namelint.report import render

RULES = PROJECT / "tests" / "rules"
MARKER = re.compile(r" *// expect (\S+) (\S+)")


def copied_without_markers(source):
    """Gives the markers, by path and line."""
    markers = {}
    for file in sorted(source.rglob("*.java")) if source.is_dir() else [source]:
        path, text = file.relative_to(source.parent).as_posix(), file.read_text("utf-8")
        for number, line in enumerate(text.split("\n"), 1):
            if marker := MARKER.search(line):
                markers[path, number] = marker.groups()
        write(path, MARKER.sub("", text))
    return markers


@pytest.mark.parametrize(
    "source", sorted(RULES.glob("*/*")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_just_the_marked_methods_are_reported(source):
    expected = copied_without_markers(source)
    findings = check(cache=False).findings
    assert {(f.path, f.place.line): f.rule for f in findings} == {
        place: rule for place, (rule, _) in expected.items()
    }
    assert not any(finding.name in finding.suggestions for finding in findings)


def test_the_reviewers_cases():
    expected = copied_without_markers(CASES)
    found = {(f.path, f.place.line): f.suggestions for f in check().findings}
    assert found.keys() <= expected.keys() and len(found) >= 30
    assert sum(expected[place][1] in names for place, names in found.items()) >= 0.6 * len(found)


def test_the_networks_give_their_stored_scores():
    stored = json.loads((PROJECT / "tests/stored/verifier-scores.json").read_text())
    methods = methods_of((CASES / "LayeredCache.java").read_text())
    asked = [*map(tokens_of, methods)], [method.words for method in methods]
    assert [method.name for method in methods] == stored["names"]
    assert Verifier().screen(*asked) == pytest.approx(stored["screen"], abs=0.03)
    for logits, expected in zip(Verifier().verify(*asked), stored["verifier"], strict=True):
        assert logits == pytest.approx(expected, abs=0.03)


def test_the_ranker_reads_no_feature_that_the_rules_have_lost():
    """An absent feature counts as 0, so a renamed one would otherwise go unnoticed."""
    files = [*PROJECT.glob("namelint/rules/*.py"), *PROJECT.glob("namelint/features/*.py")]
    code = "".join(file.read_text() for file in files)
    trees = (PROJECT / "models/verifier/ranker.json").read_text()
    for feature in set(re.findall(r'\["([^"]+)",-?\d', trees)):
        family, _, name = feature.partition(": ")
        if family in ("form", "mood", "promises", "does", "net"):
            assert f'"{family}: ' in code, feature
        else:
            assert f'"{name or feature}"' in code or f'"{feature}"' in code, feature


SERVICE = {
    "saveGuest": ("void saveGuest(Guest guest) {{ guests.{}(guest); }}", "save", "delete"),
    "findRoom": ("Room findRoom(long id) {{ return {}.findById(id); }}", "rooms", "guests"),
    "removeRoom": ("void removeRoom(Room room) {{ rooms.{}(room); }}", "delete", "save"),
    "getCheckIn": ("int getCheckIn() {{ return {}; }}", "checkIn", "checkOut"),
    "getCheckOut": ("int getCheckOut() {{ return {}; }}", "checkOut", "checkOut"),
    "isOpen": ("boolean isOpen() {{ return {}open; }}", "", "!"),
    "countRooms": ("long countRooms() {{ return {}.count(); }}", "rooms", "guests"),
}


def test_other_faults_do_not_lower_a_finding():
    def confidences(faulty):
        members = [text.format(pair[name in faulty]) for name, (text, *pair) in SERVICE.items()]
        fields = "Store<Guest> guests; Store<Room> rooms; int checkIn, checkOut; boolean open;"
        source = f"class Hotel {{ {fields} {' '.join(members)} }}"
        return {finding.name: finding.confidence for finding in findings_in(source)}

    chance = random.Random(0)
    for name in ("saveGuest", "getCheckIn", "isOpen"):
        alone = confidences({name})[name]
        for _ in range(3):
            assert confidences({name, *chance.sample(sorted(SERVICE), 3)}).get(name) == alone


def test_a_finding_without_a_sibling_or_field_to_show_it_fails_no_run():
    for rule in ("opposite-meaning", "wrong-action", "unlikely-name"):
        copied_without_markers(RULES / rule)
        report = check(rule)
        assert report.findings and report.exit_code == 0


def test_a_fault_in_the_body_gets_a_remedy_and_no_probability():
    report = check(write("Size.java", FAULTY))
    text = render(report, "full")
    assert "help: use `width` in place of `height`" in text and "probability" not in text


def test_doubts_are_counted_until_they_are_asked_for():
    copied_without_markers(CASES)
    default, everything = check(), check(min_confidence="low")
    doubts = [finding for finding in everything.findings if finding.confidence == "low"]
    assert default.hidden == len(doubts) > 0 and everything.hidden == 0
    assert "not shown" in default.summary and "not shown" not in everything.summary
    assert not any("improbable" in doubt.message for doubt in doubts)
    assert any("improbable" in f.message for f in check(min_probability=0.01).findings)


def test_an_override_that_does_not_say_so_is_reported_only_for_its_body():
    write("Sink.java", "interface Sink { int foo(); int getWidth(); }")
    members = "public int foo() { return width * height; } public int getWidth() { return height; }"
    source = f"class Box implements Sink {{ int width, height; {members} @Override void x() {{}} }}"
    assert [finding.name for finding in findings_in(source)] == ["getWidth"]
    Path("Sink.java").write_text("interface Sink { int getWidth(); }")
    assert [finding.name for finding in findings_in(source)] == ["foo", "getWidth"]


def test_a_command_that_only_formats_is_at_least_a_doubt():
    source = (
        'class Box { String publishReport(String line) { return line.replace("a", "b").trim(); } }'
    )
    assert [f.rule for f in findings_in(source, min_confidence="low")] == ["wrong-action"]


def test_a_particle_tells_two_names_apart():
    for one, other in ("fromCity", "toCity"), ("checkOut", "checkIn"), ("lightOff", "lightOn"):
        getters = [f"int get{n[0].upper()}{n[1:]}() {{ return {one}; }}" for n in (one, other)]
        (finding,) = findings_in(f"class Trip {{ int {one}, {other}; {' '.join(getters)} }}")
        assert finding.message.endswith(f"did you mean `{other}`?")


def test_a_command_that_is_done_in_other_words_is_not_called_idle():
    source = "class Link { byte[] receiveFrame(InputStream in) { return in.readNBytes(64); } }"
    assert not [f for f in findings_in(source, min_confidence="low") if f.rule == "wrong-action"]
