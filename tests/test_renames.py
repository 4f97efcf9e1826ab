"""Renames, from a finding at the method marked `/*!*/`. Each `OLD` must change, and nothing else."""

import shutil
from pathlib import Path

import pytest
from helpers import run, write

from namelint.fix.content import edited
from namelint.fix.offers import fixes_of
from namelint.fix.workspace import Workspace
from namelint.java.methods import JavaFile
from namelint.project.index import Project
from namelint.rules.finding import Finding
from namelint.rules.places import place_at

MARK = "/*!*/"


def rename(files, new="receive", rule="misspelt-name", old="recieve"):
    files = {path: source.replace("OLD", old) for path, source in files.items()}
    for path, source in files.items():
        write(path, source)
    path = next(path for path, source in files.items() if MARK in source)
    source = files[path].encode()
    at = source.index(MARK.encode()) + len(MARK)
    row, column = JavaFile(source).root.descendant_for_byte_range(at, at + 1).start_point
    place = place_at(source, row + 1, column, (at, at + len(old)))
    finding = Finding(path, rule, "high", "", old, "", "", place, (1, 1), 0.0, (new,))
    (fix,) = fixes_of(finding, Workspace(Project.of_folder(Path.cwd()), Path.cwd()))
    return fix


def renamed(files, **options):
    fix = rename(files, **options)
    assert not fix.refusal
    for path, source in files.items():
        content = edited(Path(path).read_bytes(), [e for e in fix.edits if e.path == path])
        assert write(path, content).read_text("utf-8") == source.replace("OLD", "receive")
    return fix


EVERY_USE = {
    "a/Port.java": """package a;
        /** See {@link #OLD()}, {@linkplain Base#OLD}, {@link Radio#recieve} and {@link b.Other#recieve}; recieve. */
        public interface Port { int /*!*/OLD(); static int OLD(int times) { return times; } }""",
    "a/Base.java": "package a; public class Base { public int OLD() { return 1; } }",
    "a/Joined.java": "package a; public class Joined extends Base implements Port {}",
    "a/Radio.java": """package a;
        public class Radio extends Base {
            int recieve;
            @Override public int OLD() { return super.OLD() + recieve; }
            class Dial { int turn() { return OLD() + Radio.super.OLD() + Radio.this.OLD(); } }
            enum Band implements Port { FM { public int OLD() { return 2; } } }
        }""",
    "b/Other.java": "package b; public class Other { public int recieve() { return 0; } }",
    "b/User.java": """package b;
        import static a.Port.OLD;
        import a.Port;
        import java.util.*;
        import java.util.function.*;
        class User<T extends a.Port> {
            /** @see a.Port#OLD(int) */
            int use(List<a.Radio> radios, T port, Other other) {
                ToIntFunction<a.Port> unbound = Port::OLD;
                IntSupplier bound = port::OLD, others = other::recieve;
                a.Port made = new a.Port() { public int OLD() { return 3; } };
                for (var radio : radios) { radio.OLD(); }
                return /* é😀 */ radios.get(0).OLD() + OLD(2) + other.recieve() + made.OLD();
            }
        }""",
}


def test_a_rename_reaches_every_kind_of_use_and_no_namesake():
    fix = renamed(EVERY_USE)
    assert fix.is_preferred and not fix.is_safe


@pytest.mark.skipif(not shutil.which("javac"), reason="needs a JDK")
def test_the_renamed_project_compiles(tmp_path):
    renamed(EVERY_USE)
    done = run("javac", "-encoding", "UTF-8", "-d", tmp_path / "classes", *EVERY_USE)
    assert done.returncode == 0, done.stderr


def test_a_private_method_is_safe_whatever_other_files_call():
    files = {
        "A.java": "class A { private void /*!*/OLD() { OLD(1); } private void OLD(int n) {} }",
        "B.java": "class B { void f(Library any) { any.recieve(); } }",
        "README.md": "Call `recieve`.",
        "report.json": '[{"check_name": "misspelt-name", "description": "`recieve` ..."}]',
        "target/classes/beans.xml": "<bean init-method='recieve'/>",
    }
    assert renamed(files).is_safe


@pytest.mark.parametrize(
    "source",
    [
        "class A extends Library { private void /*!*/OLD() {} }",
        "class A { private void /*!*/OLD() {} Object o = new Library() { { OLD(); } }; }",
        "class A { private void /*!*/OLD() {} public void OLD(int n) {} }",
    ],
)
def test_a_private_method_is_unsafe_where_others_may_be_affected(source):
    assert not renamed({"A.java": source}).is_safe


def test_a_rename_for_meaning_leaves_overloads_and_is_left_to_a_person():
    source = """class A {
        private void /*!*/OLD(int n) {}
        private void recieve(String s) {}
        void f(String s) { OLD(1); recieve(s); }
    }"""
    fix = renamed({"A.java": source}, rule="wrong-action")
    assert not fix.is_safe and not fix.is_preferred
    unclear = source.replace("OLD(1)", "OLD(Library.make())")
    assert "cannot tell" in rename({"A.java": unclear}, rule="wrong-action").refusal


OPEN = "public class A { public void /*!*/OLD() {} }"
STATIC = "package p; public class A { public static void /*!*/OLD() {} }"
REFUSALS = {
    "sibling": ("already has", "class A { void /*!*/OLD() {} void receive(int n) {} }", {}),
    "inherited": (
        "already has",
        "class A extends B { private void /*!*/OLD() {} }",
        {"B.java": "class B { void receive() {} }"},
    ),
    "in a subtype": (
        "already has",
        OPEN,
        {"B.java": "class B extends A {}", "C.java": "class C extends B { void receive() {} }"},
    ),
    "in an anonymous subtype": (
        "already has",
        OPEN,
        {"B.java": "class B { A a = new A() { void receive() {} }; }"},
    ),
    "our call is captured": (
        "means another method",
        "class A { private void /*!*/OLD() {} class B { void receive() { OLD(); } } }",
        {},
    ),
    "captures an outer call": (
        "means another method",
        "class A { void receive() {} class B { private void /*!*/OLD() { receive(); } } }",
        {},
    ),
    "captures an imported call": (
        "means another method",
        "import static lib.Net.*; class A { private void /*!*/OLD() { receive(); } }",
        {},
    ),
    "two static imports": (
        "means another method",
        STATIC,
        {"B.java": "import static p.A.*; import static lib.Net.*; class B { { receive(); } }"},
    ),
    "import of a field too": (
        "cannot tell",
        STATIC.replace("{ public", "{ public static int recieve; public"),
        {"B.java": "import static p.A.OLD; class B {}"},
    ),
    "lambda": ("at B.java:1", OPEN, {"B.java": "class B { Library f = a -> a.OLD(); }"}),
    "string": ("in a string", OPEN, {"B.java": 'class B { String s = "a\\nOLD"; }'}),
    "text block": ("in a string", OPEN, {"B.java": 'class B { String s = """\nOLD"""; }'}),
    "resource": ("occurs in res/a.xml", OPEN, {"res/a.xml": "<a onClick='OLD'/>"}),
    "other language": ("occurs in B.kt", OPEN, {"B.kt": "fun f() = A().OLD()"}),
    "kept generated code": (
        "occurs in src/generated/B.java",
        OPEN,
        {"src/generated/B.java": "class B { { new A().OLD(); } }"},
    ),
    "generated user": (
        "is generated",
        OPEN,
        {"B.java": "// Generated by protoc. DO NOT EDIT!\nclass B { { new A().OLD(); } }"},
    ),
    "syntax error": ("syntax error", OPEN, {"B.java": "class B { void f() { a.OLD( } }"}),
    "annotation": ("`@FXML`", "class A { @FXML private void /*!*/OLD() {} }", {}),
    "annotated override": (
        "`@Bean`",
        OPEN,
        {"B.java": "class B extends A { @Bean public void OLD() {} }"},
    ),
    "mapper": ("`@Mapper`", "@Mapper interface A { void /*!*/OLD(); }", {}),
    "derived query": ("by its name", "interface A extends Repository { void /*!*/OLD(); }", {}),
    "native": ("native code", "class A { private native void /*!*/OLD(); }", {}),
    "record": ("component", "record A(int OLD) { public int /*!*/OLD() { return 1; } }", {}),
    "implied accessor": (
        "`B` fixes the name",
        "interface A { int /*!*/OLD(); }",
        {"B.java": "record B(int OLD) implements A {}"},
    ),
    "library's": ("may override", "class A extends Lib { @Override void /*!*/OLD() {} }", {}),
    "second version": (
        "declared again",
        STATIC,
        {"debug/p/A.java": STATIC.replace(MARK, "")},
    ),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_a_refusal_gives_its_reason(case):
    reason, source, others = REFUSALS[case]
    fix = rename({"p/A.java" if "package" in source else "A.java": source, **others})
    assert reason in fix.refusal
    assert not fix.edits and not fix.is_safe


def test_a_name_that_java_calls_is_never_given():
    files = {"A.java": "class A { private Object /*!*/OLD() { return 1; } }"}
    assert "Java itself" in rename(files, old="readResovle", new="readResolve").refusal


@pytest.mark.parametrize(
    ("other", "reason"),
    [
        ({"page.jsp": "${user.adress}"}, "`adress` occurs in page.jsp"),
        ({"B.java": 'class B { String column = "user.adress"; }'}, "in a string at B.java:1"),
        ({"B.java": 'class B { String message = "no adress given"; }'}, ""),
    ],
)
def test_an_accessor_is_also_bound_by_its_property(other, reason):
    files = {"A.java": "class A { public String /*!*/OLD() { return null; } }", **other}
    refusal = rename(files, old="getAdress", new="getAddress").refusal
    assert reason in refusal and bool(reason) == bool(refusal)
