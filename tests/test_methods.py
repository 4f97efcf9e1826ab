import random

import javalang
import pytest
from generated_java import method
from helpers import CASES, methods_of
from tree_sitter import Query, QueryCursor

from namelint.java.methods import JavaFile
from namelint.java.syntax import JAVA
from namelint.java.words import NamesByStem, camel_case, is_legal_name, split_words, stem

EVERY_KIND = """
interface Shape { double area(); default boolean isFlat() { return true; } }
enum Coin implements Shape {
    PENNY { int cents() { return 1; } };
    private int year;
    int cents() { return 0; }
}
abstract class Outer<T> extends Base<T> implements java.io.Serializable, Shape {
    private static final int[] SIZES = {1}, OTHER = {2};
    Runnable task = new Runnable() { public void run() {} };
    Outer() {}
    native void poke();
    @Deprecated @SuppressWarnings("x")
    protected <U> java.util.List<U>[] convert(final int a[], String... rest) {
        class Local { void local() {} }
        return null;
    }
    static class Inner { void inner() {} }
}
"""


def test_methods_are_found_in_every_kind_of_type():
    assert [
        m.signature for m in methods_of(EVERY_KIND + "record P(int x) { int y() { return x; } }")
    ] == [
        "Shape.isFlat()",
        "Coin.PENNY.cents()",
        "Coin.cents()",
        "Outer.new Runnable.run()",
        "Outer.convert(int[],String[])",
        "Outer.Local.local()",
        "Outer.Inner.inner()",
        "P.y()",
    ]


def test_a_method_knows_its_signature_and_scope():
    convert = methods_of(EVERY_KIND)[4]
    assert convert.return_type == "List[]"
    assert convert.modifiers.keywords == {"protected"}
    assert list(convert.modifiers.annotations) == ["Deprecated", "SuppressWarnings"]
    assert convert.scope.supertypes == ["Base", "Serializable", "Shape"]
    assert list(convert.scope.fields) == ["SIZES", "OTHER", "task"]
    assert list(convert.scope.overloads) == ["poke", "convert"]


def test_a_compact_source_file_has_methods_and_fields():
    (main,) = methods_of("int count = 0;\nvoid main() { count++; }")
    assert (main.signature, list(main.scope.fields)) == ("main()", ["count"])


def test_discovery_agrees_with_javalang():
    rng = random.Random(0)
    sources = [EVERY_KIND, *(file.read_text() for file in CASES.glob("*.java"))]
    sources += [f"class A {{\n{method(rng, 'a')}\n{method(rng, 'b')}\n}}" for _ in range(20)]
    compared = 0
    for source in sources:
        try:
            tree = javalang.parse.parse(source)
        except (javalang.parser.JavaSyntaxError, javalang.tokenizer.LexerError):
            continue  # newer than Java 8
        declared = [node for _, node in tree.filter(javalang.tree.MethodDeclaration)]
        expected = sorted((m.position.line, m.name) for m in declared if m.body is not None)
        assert sorted((m.line, m.name) for m in methods_of(source)) == expected
        compared += 1
    assert compared >= 20


@pytest.mark.parametrize(
    "broken",
    [
        "int x = ;",
        "call(1, 2;",
        "if (x) {",
        "}",
        'String s = "open;',
        "int x = 1",
        "for (;;",
        "/ # ?",
    ],
)
def test_a_syntax_error_costs_only_its_method(broken):
    file = JavaFile(
        f"""class A {{
    int before() {{
        return 1;
    }}

    @Override
    public void broken() {{
        {broken}
    }}

    int after() {{
        return 2;
    }}

    int last() {{ return 3; }}
}}
""".encode()
    )
    intact = [m for m in file.methods if m.name != "broken"]
    assert [(m.signature, m.line) for m in intact] == [
        ("A.before()", 2),
        ("A.after()", 11),
        ("A.last()", 15),
    ]
    assert not intact[1].modifiers.annotations
    assert file.error_line


@pytest.mark.parametrize(
    "source",
    [
        "class A { int f(Object o) { return switch (o) { case Outer.P(int x) -> x; default -> 0; }; } }",
        "class A { boolean f(Object o) { return o instanceof a.B.P(C.Q(int x), int y) && x > 0; } }",
        "class A { void f(Object o) { switch (o) { case final String s -> go(); default -> go(); } } }",
        "class A { void f(Object o) { switch (o) { case P(final int x) -> go(); default -> go(); } } }",
        "class A { void f(Object o) { switch (o) { case B _, C _ -> go(); default -> go(); } } }",
        "import module java.base;\nclass A { void f() {} }",
        "class A extends B { A(int x) { check(x); super(x); } void f() {} }",
        "class A { void f(String @Nullable ... names) {} }",
        "class A { void f() { int caf\\u00e9 = 1; } }",
    ],
)  # fmt: skip
def test_valid_java_that_the_grammar_lacks_is_recovered(source):
    file = JavaFile(source.encode())
    assert ([m.name for m in file.methods], file.error_line) == (["f"], 0)


@pytest.mark.parametrize(
    ("identifier", "words"),
    [
        ("parseHTTPUrl2", ("parse", "http", "url", "2")),
        ("MAX_SIZE", ("max", "size")),
        ("_$", ()),
        ("get名前", ("get", "名前")),
        ("getGröße", ("get", "größe")),
    ],
)
def test_identifiers_split_into_words(identifier, words):
    assert split_words(identifier) == words


def test_keywords_and_numbers_are_not_names():
    assert is_legal_name(camel_case(["new", "list"]))
    assert not any(is_legal_name(camel_case(words)) for words in (["new"], ["2", "d"], []))


def test_names_by_stem_are_the_same_searched_or_indexed():
    chance = random.Random(0)
    words = [
        "entry",
        "entries",
        "copied",
        "note",
        "noting",
        "key",
        "keys",
        "eye",
        "stopped",
        "closing",
        "id",
        "ids",
        "x",
        "é",
    ]
    words += [f"word{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"] + [*map(str, range(30))]
    names = [camel_case(chance.sample(words, 3)) for _ in range(200)]
    index = NamesByStem(names)
    for word in map(stem, words * 2):
        assert index[word] == [name for name in names if word in map(stem, split_words(name))]


def test_the_methods_found_are_those_of_the_tree_even_in_damaged_source():
    chance, query = random.Random(1), Query(JAVA, "(method_declaration) @method")
    for _ in range(500):
        start = chance.randrange(len(EVERY_KIND))
        damage = chance.choice(["", "{", "}", '"', "/*", "(", "void f() {}"])
        file = JavaFile((EVERY_KIND[:start] + damage + EVERY_KIND[start + 3 :]).encode())
        found = {method.node for scope in file.scopes for method in scope.methods}
        assert found == set(QueryCursor(query).captures(file.root).get("method", []))
