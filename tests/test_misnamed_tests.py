"""Test files in a run. What the rule reports is marked in `rules/misnamed-test/`."""

import json
import random
import re

import pytest
from helpers import FAULTY, PROJECT, SOUND, namelint, write

from namelint.check import check
from namelint.java.methods import JavaFile
from namelint.java.tokens import tokenise
from namelint.project.index import Project
from namelint.rules.misnamed_test import TREES, candidates
from namelint.testcases.names import read_name
from namelint.testcases.review import Review

SAMPLES = PROJECT / "tests/rules/misnamed-test/accounts/src/test/java"
PATH = "src/test/java/DoorTest.java"
HONEST = """
    @Test
    void testAlarmEnabled() {
        assertEquals(2, ring("door", true).length());
    }
"""
COPIED = HONEST.replace("Enabled", "Disabled")
MISNAMED = """
    @Test
    void open_locked_returnsFalse() {
        assertTrue(door.open());
    }
"""
WRONG_GETTER = (
    "int width, height; int getWidth() { return width; } int getHeight() { return width; }"
)


def door(*members):
    return "class DoorTest {" + "".join(members) + "}\n"


def found(report):
    return [(finding.rule, finding.name) for finding in report.findings]


def view_of(source):
    return Project.of_sources({}).view(PATH, JavaFile(source.encode()))


@pytest.mark.parametrize(
    ("name", "subject", "conditions", "outcome"),
    [
        ("testPop", "pop", [], ""),
        ("shouldReturnNullWhenStoreThrows", "", ["when store throws"], "should return null"),
        ("givenA_whenB_thenNotEmpty", "", ["given a", "when b"], "then not empty"),
        ("find_unknownId_returnsNull", "find", ["unknown id"], "returns null"),
        ("find_storeThrows_returnsNull", "find", ["store throws"], "returns null"),
        ("testPopWhenEmptyThrows", "pop", ["when empty"], "throws"),
        ("matchesWhenEmptyThenFalse", "matches", ["when empty"], "then false"),
        ("pay_sendsReceipt", "pay", [], "sends receipt"),
        ("doesNotHeatBelowMinimum", "", [], "does not heat below minimum"),
        ("boxes_at_one_place_are_equal", "boxes", ["at one place"], "are equal"),
        ("should_throw_if_key_is_null", "", ["if key is null"], "should throw"),
        ("shouldRetry_timeout_returnsTrue", "should retry", ["timeout"], "returns true"),
        ("putThenGet", "put then get", [], ""),
    ],
)
def test_a_name_is_read_as_subject_conditions_and_outcome(name, subject, conditions, outcome):
    parts = {part: [] for part in ("subject", "condition", "outcome")}
    for clause in read_name(name).clauses:
        parts[clause.part].append(str(clause))
    assert "".join(parts["subject"]) == subject and "".join(parts["outcome"]) == outcome
    assert parts["condition"] == conditions


def kinds_raised(name, body):
    review = Review(view_of(door(f"@Test void {name}() {{ {body} }}")))
    return {found.kind for found in review.mismatches(review.suite.cases[0])}


@pytest.mark.parametrize(
    ("false_name", "sound_name", "body", "kind"),
    [
        (
            "errorIsThrown",
            "noLockErrorThrownWhenShut",
            "assertDoesNotThrow(door::shut);",
            "outcome",
        ),
        ("shouldNotThrow", "shouldNotThrowNpe", "assertThrows(Jam.class, door::shut);", "outcome"),
        ("returnsKeys", "returnsImmutableKeys", "assertThrows(E.class, keys::clear);", "outcome"),
        ("key_isNull", "supplierReturnsNull", 'assertEquals("a", or(() -> null));', "outcome"),
        ("shutDoorIsOpen", "testIsOpen", "assertFalse(door.isOpen());", "property"),
        ("shouldNotRing", "shouldNotRingTwice", "door.open(); verify(bell).ring();", "property"),
        ("open_sendsOnce", "open_retriesOnce", "verify(bell, times(2)).ring();", "amount"),
        ("openWithoutAlarm", "openWithAlarm", "door.alarm = true; door.open();", "setting"),
        ("rejectsZeroWidth", "rejectsWidthBelowZero", "new Door(-1);", "input"),
    ],
)
def test_a_body_contradicts_one_name_and_not_its_near_neighbour(false_name, sound_name, body, kind):
    assert kind in kinds_raised(false_name, body)
    assert kind not in kinds_raised(sound_name, body)


def test_many_tests_that_deny_one_word_are_a_convention():
    def levels(count):
        members = (MISNAMED.replace("open", f"open{'Wide' * each}") for each in range(count))
        return {found.confidence for found in candidates(view_of(door(*members)))}

    assert (levels(3), levels(4)) == ({"medium"}, {"low"})


def test_a_test_file_gets_this_rule_alone_and_fails_nothing():
    write("src/main/java/Size.java", SOUND)
    write(PATH, door(HONEST, MISNAMED, WRONG_GETTER))
    write("src/test/java/Helper.java", FAULTY)
    report = check()
    assert found(report) == [("misnamed-test", "open_locked_returnsFalse")]
    assert report.exit_code == 0 and report.skipped == {"src/test/java/Helper.java": "tests"}
    assert " and 2 tests in 2 files: 1 reported" in report.summary
    assert check().summary == report.summary  # from the cache
    assert json.loads(namelint("check", "--output-format", "json").stdout)["summary"]["tests"] == 2
    assert ("wrong-subject", "getHeight") in found(check(include_tests=True))
    assert check(ignore=["misnamed-test"]).skipped[PATH] == "tests"


def test_the_message_says_what_is_not_tested():
    write(PATH, door(HONEST, COPIED, MISNAMED))
    copy, outcome = check().findings
    assert copy.message.endswith("test `disabled`: it has the same body as `testAlarmEnabled`")
    assert copy.witness.line == 3
    assert outcome.message.endswith("test `returns false`: it checks `assertTrue(door.open())`")


@pytest.mark.parametrize(
    ("place", "is_checked"),
    [
        ("src/main/java", True),
        ("src/it/java", True),
        ("app/src/androidTest/java", True),
        ("src/test/java/com/acme/resources", True),
        ("samples/shop/src/test/java", True),
        ("src/test/resources", False),
        ("src/test/resources/demo/src/test/java", False),
        ("src/it/first-case/src/test/java", False),
        ("plugin/testData/inspection", False),
        ("tests/fixtures", False),
    ],
)
def test_tests_are_checked_wherever_they_stand_but_fixtures_are_not(place, is_checked):
    write(f"{place}/DoorTest.java", door(MISNAMED))
    assert bool(check().findings) == is_checked


@pytest.mark.parametrize("source", [door(MISNAMED, "@Test void broken() { ( }"), "@Test ((("])
def test_a_broken_test_file_is_told_of_and_fails_nothing(source):
    write("Size.java", SOUND)
    report = check(["Size.java", write(PATH, source)], strict=True)
    assert report.exit_code == 0 and [notice.path for notice in report.warnings] == [PATH]


def test_a_change_is_blamed_only_for_its_own_tests(repo):
    repo.commit({PATH: door(HONEST, MISNAMED)})
    repo.stage({PATH: door(HONEST, COPIED, MISNAMED)})
    for report in (check(staged=True), check(diff="HEAD")):
        assert found(report) == [("misnamed-test", "testAlarmDisabled")]
        assert "1 changed test in" in report.summary
    done = namelint("hook", PATH)
    assert done.returncode == 0 and "testAlarmDisabled" in done.stdout


def test_a_baseline_or_a_comment_accepts_a_finding(repo):
    write(PATH, door(MISNAMED))
    check(write_baseline=True)
    write(PATH, door(MISNAMED, HONEST, "// namelint: ignore[misnamed-test]", COPIED))
    report = check()
    assert (report.findings, report.baselined, report.suppressed) == ([], 1, 1)


def test_the_cache_follows_the_class_under_test():
    members = "boolean lockFront() { return true; } boolean lockBack() { return true; }"
    write(PATH, door("Door door; @Test void testLockBack() { assertTrue(door.lockFront()); }"))
    write("src/main/java/Door.java", f"class Door {{ {members} }}")
    assert ("misnamed-test", "testLockBack") in found(check())
    write("src/main/java/Door.java", "class Door { boolean lockFront() { return true; } }")
    assert found(check()) == []


def test_the_example_is_reported():
    assert found(check(PROJECT / "examples/TimeoutTest.java")) == [
        ("misnamed-test", "negativeTimeoutIsKept")
    ]


@pytest.mark.parametrize("trees", sorted(TREES.glob("*.json")), ids=lambda path: path.stem)
def test_the_trees_read_no_feature_that_the_rule_has_lost(trees):
    """An absent feature counts as 0, so a renamed one would otherwise go unnoticed."""
    code = "".join(file.read_text() for file in TREES.parent.glob("*.py"))
    for feature in set(re.findall(r'\["([^"]+)",-?\d', trees.read_text())):
        family, side = feature.partition(": ")[0], re.sub("^(own|twin|more)_", "", feature)
        spellings = (f'"{family}"', f'"{family}: ', f'}}_{side}"')
        assert any(each in code for each in spellings), feature


def test_any_name_on_any_damaged_body_gives_at_most_one_finding():
    chance = random.Random(0)
    methods = [m for file in sorted(SAMPLES.iterdir()) for m in JavaFile(file.read_bytes()).methods]
    names = [method.name for method in methods] + ["test", "_", "$", "should", "x_y", "тест", "no_"]
    reported = 0
    for _ in range(60):
        members = []
        for method in chance.sample(methods, 12):
            tokens = tokenise(method.body.text.decode())
            at = chance.randrange(1, len(tokens) - 1)
            del tokens[at : at + chance.choice((0, 1, 3))]
            body = "".join(token + " " * token.isalnum() for token in tokens)
            members += [f"@Test void {name}() {body}" for name in chance.sample(names, 2)]
        blamed = [candidate.method for candidate in candidates(view_of(door(*members)))]
        assert len(blamed) == len(set(blamed))
        reported += len(blamed)
    assert reported
