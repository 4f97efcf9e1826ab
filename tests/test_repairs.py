"""Body repairs, whatever the ranker makes of them. `«old|new»` marks each change."""

import json
import re
import shutil

import pytest
from helpers import FAULTY, SOUND, json_of, run, write
from test_fixing import accept_suggestion, read, with_sarif_fix

from namelint.check import check
from namelint.fix.content import edited
from namelint.java.methods import JavaFile
from namelint.meaning.profile import Outline
from namelint.project.index import Project
from namelint.report import render
from namelint.rules import registry
from namelint.rules.edits import edits_of

SIZE = "int width, height; int getHeight() { return height; } "
CHANGE = re.compile(r"«(.*?)\|(.*?)»")

# The last method is the one in doubt. Without a mark, no repair would be right.
CASES = {
    "field": SIZE + "int getWidth() { return «height|width»; }",
    "every use": SIZE + "int getWidth() { return «height|width» < 0 ? 0 : this.«height|width»; }",
    "shadowed by a parameter": SIZE + "void setWidth(int width) { «height|this.width» = width; }",
    "a parameter keeps its name": SIZE
    + "void setWidth(int height) { this.«height|width» = height; }",
    "shadowed by a local": SIZE
    + "int getWidth() { int width = «height|this.width»; return width; }",
    "shadowed static": "static int width, height; "
    "static void setWidth(int width) { «height|A.width» = width; }",
    "another object's": SIZE + "static int getWidth(A size) { return size.«height|width»; }",
    "call": SIZE + "int getWidth() { return width; } "
    "static int widthOf(A size) { return size.«getHeight|getWidth»(); }",
    "call of the JDK": "java.util.Deque<String> names; "
    "String removeFirst() { return names.«removeLast|removeFirst»(); }",
    "other type arguments": "int widthOf(java.util.List<String> all) { return 1; } "
    "int heightOf(java.util.List<A> all) { return 2; } "
    "int getWidth(java.util.List<A> all) { return heightOf(all); }",
    "call with an argument": "int widthOf(final java.util.List<A> some) { return 1; } "
    "int heightOf(java.util.List<A> all) { return 2; } "
    "int getWidth(java.util.List<A> all) { return «heightOf|widthOf»(all); }",
    "constant": "static final int MAX_WIDTH = 1, MAX_HEIGHT = 2; "
    "int getMaxWidth() { return «MAX_HEIGHT|MAX_WIDTH»; }",
    "final field": "final int width = 1; int height; void setWidth(int value) { height = value; }",
    "instance field in a static method": "int width; static int height; "
    "static int getWidth() { return height; }",
    "checked exception": "int readWidth() throws Exception { return 1; } "
    "int readHeight() { return 2; } int getWidth() { return readHeight(); }",
    "instance method of a type": "static class B { int width() { return 1; } "
    "static int height() { return 2; } } int getWidth() { return B.height(); }",
    "other than its setter": "int w, h; void setWidth(int v) { w = v; } "
    "int getHeight() { return h; } int getWidth() { return «h|w»; }",
    "its setter's has another type": "String w; int h; void setWidth(String v) { w = v; } "
    "int getHeight() { return h; } int getWidth() { return h; }",
    "literal": "String name; String getName() { return «null|name»; }",
    "literal in a static method": "String name; static String getName() { return null; }",
    "ignored parameter": "int width; void setWidth(int width) { this.width = «0|width»; }",
    "parameter of another type": "int width; void setWidth(String width) { this.width = 0; }",
    "lost value": "int width; void setWidth(int width) { «|this.»width = width; }",
    "lost static value": "static int width; static void setWidth(int width) { «|A.»width = width; }",
    "assigned backwards": "int width; void setWidth(int width) { «width = this.width|this.width = width»; }",
    "dropped copy": "java.time.LocalDate day; void setYear(int year) { «|day = »day.withYear(year); }",
    "dropped copy of a final": "final java.time.LocalDate day = null; "
    "void setYear(int year) { day.withYear(year); }",
    "dropped copy of a call": "java.time.LocalDate day() { return null; } "
    "void setYear(int year) { day().withYear(year); }",
    "step": "int count; void incrementCount() { count «-=|+=» 1; }",
    "arithmetic": "int add(int a, int b) { return a «-|+» b; }",
    "concatenation": "String subtract(String a, String b) { return a + b; }",
    "switch": "boolean enabled; void enable() { enabled = «false|true»; }",
    "switch by a call": "void setEnabled(boolean on) {} void disable() { setEnabled(«true|false»); }",
    "negation dropped": "boolean open; boolean isOpen() { return «!|»open; }",
    "negation added": "boolean closed; boolean isOpen() { return «|!»closed; }",
    "negated over lines": "java.util.Map<String, java.util.List<A>> items; "
    'boolean hasItems() { return «|!»items.get("é")\n.isEmpty(); }',
    "comparison": "int[] items; boolean isEmpty() { return items.length «>|<=» 0; }",
    "equality": "Object owner; boolean hasOwner() { return owner «==|!=» null; }",
    "extreme by import": "static int min(int a, int b) { return a; } "
    "int largest(int a, int b) { return min(a, b); }",
    "lost value of another type": "int width; void setWidth(String width) { width = width; }",
    "ignored in a call": "void setWidth(int width) {} A inner; "
    "A withWidth(int width) { inner.setWidth(«0|width»); return this; }",
    "extreme": "int largest(int a, int b) { return Math.«min|max»(a, b); }",
}


def versions(case):
    return [CHANGE.sub(side, f"class A {{ {CASES[case]} }}") for side in (r"\1", r"\2")]


def repaired(source, encoding="utf-8"):
    """By each candidate that has a repair."""
    file = JavaFile(source.encode(encoding).decode(errors="replace").encode())
    view = Project.of_sources({"A.java": file.source}).view("A.java", file)
    profile, results = Outline(view).profiles[-1], set()
    for stage in ("for_any", "for_gap", "for_suspect"):
        for candidate in (
            c for rule in registry.checks(stage, registry.RANKED) for c in rule(profile)
        ):
            if candidate.consult:
                candidate.consult()
            if edits := edits_of(candidate, view):
                results.add(edited(source.encode(encoding), edits).decode(encoding))
    return results


@pytest.mark.parametrize("case", CASES)
def test_repair(case):
    before, after = versions(case)
    assert repaired(before) == {after} - {before}


def test_a_repair_keeps_the_line_ends_and_encoding_of_what_it_wraps():
    before, after = versions("negated over lines")
    assert repaired(before, "latin-1") == {after}


@pytest.mark.skipif(not shutil.which("javac"), reason="needs a JDK")
def test_every_case_compiles_before_and_after(tmp_path):
    sources = [source for case in CASES for source in versions(case)]
    files = [write(f"p{n}/A.java", f"package p{n}; {source}") for n, source in enumerate(sources)]
    done = run("javac", "-encoding", "UTF-8", "-d", tmp_path / "classes", *files)
    assert done.returncode == 0, done.stderr


def test_only_unsafe_fixes_repair_a_body():
    write("Size.java", FAULTY)
    report = check(fix=True)
    assert (report.exit_code, report.fixing.unsafe, read("Size.java")) == (1, 1, FAULTY)
    report = check(fix=True, unsafe_fixes=True)  # from the cache
    assert (report.exit_code, read("Size.java")) == (0, SOUND)
    assert report.fixing.fixed[0][1] == "Repair the body of `getWidth`: `return width;`"


def test_each_format_holds_the_repair(repo):
    for output_format, apply in (("sarif", with_sarif_fix), ("rdjson", accept_suggestion)):
        write("Size.java", FAULTY)
        apply(json.loads(render(check(), output_format)))
        assert read("Size.java") == SOUND
    write("Size.java", FAULTY)
    edit = {"line": 10, "column": 16, "end_line": 10, "end_column": 22, "text": "width"}
    assert json_of("check")["findings"][0]["repair"] == [edit]
