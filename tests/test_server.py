"""`namelint server`, as an editor meets it."""

import random
import shutil
import sys
from collections import defaultdict
from pathlib import Path

import pytest
from editor import CAPABLE, CODECS, CREATED, DELETED, Editor, uri
from helpers import FAULTY, MISSPELT, PROJECT, SOUND, json_of, namelint, posix_only, run, write

ERROR, WARNING, HINT = 1, 2, 4
CALLER = """\
class Radio {
    int frameSize(Link link, java.io.InputStream in) throws java.io.IOException {
        /* é😀 */ return link.recieveFrame(in).length;
    }
}
"""


@pytest.fixture
def start():
    editors = []

    def start(*arguments, **options):
        editors.append(Editor(*arguments, **options))
        return editors[-1]

    yield start
    for editor in editors:
        editor.process.kill()
        editor.process.wait()


@pytest.fixture
def editor(repo, start):
    return start()


def rules(diagnostics):
    return [diagnostic.get("code") for diagnostic in diagnostics]


def test_unsaved_text_gets_what_the_command_line_says_of_it(editor):
    write("Size.java", SOUND)
    assert editor.check("Size.java", SOUND) == []
    (found,) = editor.check("Size.java", FAULTY)
    assert Path("Size.java").read_text() == SOUND

    (expected,) = json_of("check", write("Size.java", FAULTY))["findings"]
    assert (found["code"], found["severity"]) == (expected["rule"], ERROR)
    assert found["message"].startswith(expected["message"])
    assert editor.marked(uri("Size.java"), found["range"]) == "getWidth"
    evidence = found["relatedInformation"][0]
    assert evidence["message"] == expected["evidence"]["label"]
    assert "height" in editor.marked(evidence["location"]["uri"], evidence["location"]["range"])

    editor.close("Size.java")
    assert editor.diagnostics("Size.java") == []
    assert editor.quit() == 0


@pytest.mark.parametrize("encoding", CODECS)
def test_positions_are_counted_as_the_editor_asks(repo, start, encoding):
    editor = start(CAPABLE | {"general": {"positionEncodings": [encoding]}})
    assert editor.encoding == encoding
    one_line = "\ufeff/* é😀 */ " + MISSPELT.replace("\n", " ")
    odd_breaks = "// \f \u2028\r" + MISSPELT.replace("byte[]", "/*😀é*/ byte[]").replace(
        "\n", "\r\n"
    )
    write("Radio.java", CALLER)
    for text in one_line, odd_breaks:
        (found,) = editor.check("Link.java", text)
        assert editor.marked(uri("Link.java"), found["range"]) == "recieveFrame"
        assert editor.hover("Link.java", found["range"]["start"])["range"] == found["range"]
        assert editor.choose("Link.java", found, "Rename") == {
            uri("Link.java"): text.replace("recieve", "receive"),
            uri("Radio.java"): CALLER.replace("recieve", "receive"),
        }


def test_a_hover_on_a_name_lists_what_suggest_would(editor):
    editor.type("Size.java", FAULTY)
    shown = editor.hover("Size.java", {"line": 8, "character": 10})["contents"]["value"]
    assert editor.hover("Size.java", {"line": 9, "character": 16}) is None
    assert editor.hover("Size.java", {"line": 99, "character": 0}) is None
    assert editor.hover("Unopened.java", {"line": 0, "character": 0}) is None
    (expected,) = json_of("suggest", f"{write('Size.java', FAULTY)}:9")
    assert shown.split("`")[1::2] == ["getWidth", *(s["name"] for s in expected["suggestions"])]


def test_a_repair_mends_the_body(editor):
    (found,) = editor.check("Size.java", FAULTY)
    assert editor.choose("Size.java", found, "Repair") == {uri("Size.java"): SOUND}
    evidence = found["relatedInformation"][0]["location"]["range"]
    assert editor.actions("Size.java", evidence) == editor.actions("Size.java", found["range"])
    top = {"line": 0, "character": 0}
    assert editor.actions("Size.java", {"start": top, "end": top}) == []


@pytest.mark.parametrize("capabilities", [CAPABLE, {}], ids=["capable", "plain"])
def test_a_rename_reaches_unsaved_and_unopened_callers(repo, start, capabilities):
    editor = start(capabilities)
    write("Radio.java", "class Radio {}")
    editor.type("Radio.java", CALLER)
    (found,) = editor.check("Link.java", MISSPELT)

    write("Tower.java", tower := CALLER.replace("Radio", "Tower"))
    texts = {"Link.java": MISSPELT, "Radio.java": CALLER, "Tower.java": tower}
    assert editor.choose("Link.java", found, "Rename `recieveFrame` to `receiveFrame`") == {
        uri(path): text.replace("recieve", "receive") for path, text in texts.items()
    }


def test_a_refused_rename_changes_nothing_and_says_why(editor, start):
    reflective = MISSPELT.replace("{", '{\n    String entry = "recieveFrame";', 1)
    (found,) = editor.check("Link.java", reflective)
    assert editor.choose("Link.java", found, "Rename") == {}
    (told,) = editor.heard("window/showMessage")
    assert "string" in told["message"]

    eager = start({"textDocument": {"codeAction": {"disabledSupport": True}}})
    eager.type("Link.java", reflective)
    rename, _ = eager.actions("Link.java", found["range"])
    assert "edit" not in rename and rename["disabled"]["reason"] in told["message"]


def test_a_rename_is_refused_where_its_columns_are_not_known(editor):
    write("Radio.java", CALLER.encode("latin-1", "ignore"))
    (found,) = editor.check("Link.java", MISSPELT)
    assert editor.choose("Link.java", found, "Rename") == {}
    assert "Radio.java is not UTF-8" in editor.heard("window/showMessage")[0]["message"]


def test_a_rename_that_an_edit_has_overtaken_is_not_made(editor):
    (found,) = editor.check("Link.java", MISSPELT)
    rename = editor.actions("Link.java", found["range"])[0]
    editor.type("Link.java", "\n" + MISSPELT)
    assert "edit" not in editor.request("codeAction/resolve", **rename)
    assert "has changed" in editor.heard("window/showMessage")[0]["message"]


def test_a_suppression_silences_its_own_finding_and_no_other(editor):
    (found,) = editor.check("Size.java", text := FAULTY.replace("\n", "\r\n"))
    (quiet,) = editor.choose("Size.java", found, "Suppress").values()
    comment = "    // namelint: ignore[wrong-subject]\r\n"
    assert quiet == text.replace("    int getWidth", f"{comment}    int getWidth")
    assert editor.check("Size.java", quiet) == []

    method = " ".join(MISSPELT.splitlines()[1:-1])
    crowded = f"class Link {{ /* é */ {method} {method.replace('recieveFrame', 'readMesage')} }}"

    def misspellings(text):
        return [each for each in editor.check("Link.java", text) if each["code"] == "misspelt-name"]

    first, _ = misspellings(crowded)
    (quieter,) = editor.choose("Link.java", first, "Suppress").values()
    (left,) = misspellings(quieter)
    assert "readMesage" in left["message"]

    (warning,) = editor.check("Size.java", SOUND + "// namelint: ignore[wrong-subjekt]")
    assert "unknown rule" in warning["message"] and warning["range"]["start"]["line"] == 12


def test_it_follows_the_settings_and_the_baseline(editor):
    assert rules(editor.check(write("Size.java", FAULTY), FAULTY)) == ["wrong-subject"]
    (watch,) = editor.heard("client/registerCapability")[0]["registrations"]
    assert {"globPattern": "**/namelint.toml"} in watch["registerOptions"]["watchers"]

    def after(settings):
        editor.changed_on_disk(write("namelint.toml", settings))
        return editor.diagnostics("Size.java")

    assert after('ignore = ["wrong-subject"]') == after('exclude = ["Size.java"]') == []
    (broken,) = after("ignroe = []")
    assert broken["severity"] == WARNING and "did you mean `ignore`" in broken["message"]
    assert editor.hover("Size.java", {"line": 8, "character": 10}) is None
    assert rules(after("")) == ["wrong-subject"]

    namelint("check", "--write-baseline")
    editor.changed_on_disk("namelint-baseline.json", CREATED)
    assert editor.diagnostics("Size.java") == []
    edited = FAULTY.replace("int getWidth", "final int getWidth")
    assert rules(editor.check("Size.java", edited)) == ["wrong-subject"]


def test_every_finding_and_doubt_of_the_command_line_is_shown_at_its_level(editor):
    shutil.copytree(PROJECT / "tests/rules", "src")
    expected = defaultdict(list)
    for found in json_of("check", "--min-confidence", "low")["findings"]:
        level = {"high": ERROR, "medium": WARNING, "low": HINT}[found["confidence"]]
        expected[found["path"]].append((found["line"] - 1, found["rule"], level))
    assert any(level == HINT for rows in expected.values() for *_, level in rows)
    for path, rows in expected.items():
        shown = editor.check(path, Path(path).read_text("utf-8"))
        assert [(d["range"]["start"]["line"], d["code"], d["severity"]) for d in shown] == rows
        editor.close(path)


def test_min_confidence_in_the_settings_turns_hints_off(editor):
    write("namelint.toml", "min-probability = 1")
    assert [found["severity"] for found in editor.check("Size.java", SOUND)] == [HINT, HINT]
    write("namelint.toml", 'min-probability = 1\nmin-confidence = "medium"')
    assert editor.check("Size.java", SOUND) == []


def test_a_finding_follows_another_file_as_it_is_edited_closed_deleted_and_made(editor):
    fields = "class Shape {\n    /* é😀 */ protected int width;\n    protected int height;\n}\n"
    size = "class Size extends Shape {\n" + FAULTY.partition("\n\n")[2]
    shape = write("Shape.java", fields)

    def witnesses():
        return [
            editor.marked(related["location"]["uri"], related["location"]["range"])
            for found in editor.diagnostics("Size.java")
            for related in found["relatedInformation"]
            if related["location"]["uri"] == uri(shape)
        ]

    editor.type("Size.java", size)
    assert witnesses() == ["width"]
    editor.type(shape, fields.replace("width", "colour"))
    assert witnesses() == []
    editor.close(shape)
    assert witnesses() == ["width"]
    shape.unlink()
    editor.changed_on_disk(shape, DELETED)
    assert witnesses() == []
    editor.changed_on_disk(write(shape, fields), CREATED)
    assert witnesses() == ["width"]


def test_each_workspace_folder_is_judged_from_its_own_root(start, folder):
    write("tests/one/namelint.toml", 'ignore = ["wrong-subject"]')
    write("tests/two/README", "")
    editor = start(folders=["tests/one", "tests/two"])
    assert editor.check("tests/one/src/Size.java", FAULTY) == []
    assert rules(editor.check("tests/two/src/Size.java", FAULTY)) == ["wrong-subject"]
    assert editor.check("tests/two/generated/Size.java", FAULTY) == []


def test_only_java_files_on_disk_are_checked(editor):
    editor.type("notes.txt", FAULTY)
    old = {"uri": uri("Size.java").replace("file:", "git:"), "version": 1, "languageId": "java"}
    editor.notify("textDocument/didOpen", textDocument=old | {"text": FAULTY})
    assert editor.check("Size.java", SOUND) == []
    assert len(editor.heard("textDocument/publishDiagnostics")) == 1


@posix_only
def test_a_project_behind_a_link_keeps_the_editors_paths(start):
    write("real/Radio.java", CALLER)
    Path("link").symlink_to("real")
    editor = start({}, folders=["link"])
    (found,) = editor.check("link/Link.java", MISSPELT)
    changes = editor.actions("link/Link.java", found["range"])[0]["edit"]["changes"]
    assert set(changes) == {uri("link/Link.java"), uri("link/Radio.java")}


def test_half_typed_code_keeps_the_other_findings_and_never_breaks_the_server(editor):
    typing = FAULTY.replace(
        "    int getHeight", "    int area() { return width * ; }\n    int getHeight"
    )
    found, note = editor.check("Size.java", typing)
    assert found["code"] == "wrong-subject"
    assert (note["severity"], note["range"]["start"]["line"]) == (HINT, 4)
    assert note["message"] == "checked in part: syntax error at line 5"
    assert "not checked" in editor.check("Size.java", "\0" + FAULTY)[0]["message"]

    chance = random.Random(0)
    whole = {"start": {"line": 0, "character": 0}, "end": {"line": 99, "character": 0}}
    for _ in range(60):
        cut = chance.randrange(len(text := FAULTY + MISSPELT))
        stray = chance.choice(["", "{", "}", '"', "/*", "(", "\ud83d", "😀", "@", "\r"])
        text = text[:cut] + stray + text[cut + chance.choice([0, 3, 999]) :]
        for found in editor.check("Size.java", text):
            assert "internal error" not in found["message"], text
            editor.hover("Size.java", found["range"]["start"])
        editor.actions("Size.java", whole)
    assert editor.check("Size.java", SOUND) == []


def test_versions_that_are_typed_over_are_not_checked(editor):
    for number in range(100):
        editor.type("Size.java", f"{FAULTY}// {number}")
    assert editor.check("Size.java", SOUND) == []
    versions = [params["version"] for params in editor.heard("textDocument/publishDiagnostics")]
    assert versions == sorted(versions) and len(versions) < 50


def test_it_ends_with_its_editor(editor):
    editor.type("Size.java", FAULTY)
    editor.process.stdin.close()
    assert editor.process.wait(60) == 1


@pytest.mark.parametrize("command", [["check", "Size.java"], ["--help"]])
def test_other_commands_do_not_load_the_protocol(command):
    write("Size.java", FAULTY)
    imports = run(sys.executable, "-X", "importtime", "-m", "namelint", *command).stderr
    assert "namelint.check" in imports and "pygls" not in imports and "lsprotocol" not in imports
