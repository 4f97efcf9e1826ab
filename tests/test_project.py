import random
import re
import subprocess
import sys
from collections import UserDict
from contextlib import closing

import pytest

from namelint.java.methods import JavaFile
from namelint.java.syntax import parts
from namelint.project.files import Folder, Overlay
from namelint.project.git_files import GitFiles
from namelint.project.index import Project
from namelint.sources.git import Repository

MAIN = "src/main/java/"
SHOP = {
    "shop/Base.java": """package shop;
        import shop.parts.Item;
        public abstract class Base<T> implements Store<T> {
            protected static final int LIMIT = 3;
            protected Item first;
            private int hidden;
            /* é */ int width;
            /** @deprecated */
            public int size() { return this.width; }
            public Base<T> size(int width) { this.width = width; return this; }
            public T top() { return null; }
            public static class Shelf { Item item; }
        }""",
    "shop/Store.java": "package shop; interface Store<E> { int SLOTS = 2; void put(E e); static void make() {} }",
    "shop/parts/Item.java": "package shop.parts; public record Item(String label, Colour colour, int... sizes) {}",
    "shop/parts/Colour.java": "package shop.parts; public enum Colour { RED, GREEN; public static Colour best() { return RED; } }",
    "shop/parts/Order.java": """package shop.parts;
        import lombok.*;
        @Data @Builder public class Order {
            private final Item item;
            private boolean isPaid;
            @Getter(AccessLevel.NONE) private int secret;
            @Accessors(fluent = true) private Colour colour;
            private static int count;
        }""",
}
CART = """package shop;
    import java.util.*;
    import org.library.Widget;
    import shop.parts.*;
    import static shop.parts.Colour.*;
    class Cart extends Base<Item> {
        List<Item> items; Map<String, List<Order>> orders; Item[][] grid; Widget widget;
        Order pick(int at) { return null; }
        Item pick(String label) { return null; }
        %s
    }"""


def encoded(sources, root=""):
    return {root + path: source.encode() for path, source in sources.items()}


def view_of(sources, path):
    return Project.of_sources(sources).view(path, JavaFile(sources[path]))


def cart(members=""):
    return view_of(
        encoded({**SHOP, "shop/Cart.java": CART % members}, MAIN), f"{MAIN}shop/Cart.java"
    )


def resolved(view, name):
    return view.resolve(name, view.file.methods[0].scope)


def probed(view):
    """The argument of `probe(...)`."""
    at = view.file.source.index(b"probe(") + len("probe")
    return parts(view.file.root.descendant_for_byte_range(at, at + 1).parent)[0]


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("probe(first);", "Item"),
        ("probe(this);", "Cart"),
        ("probe(super.top());", "Item"),
        ("probe(this.top().colour());", "Colour"),
        ("probe(size(1).top());", "Item"),
        ("probe(items.get(0).label().trim());", "String"),
        ("probe(items.stream().findFirst().get());", "Item"),
        ("probe(items.stream().map(i -> 1).findFirst().get());", None),
        ("probe(orders.get(key).iterator().next().getItem());", "Item"),
        ("for (var e : orders.entrySet()) probe(e.getValue().get(0));", "Order"),
        ("for (var row : grid) probe(row[0]);", "Item"),
        ("probe(grid[0]);", None),
        ("var a = new Order(); var b = a; probe(b.colour());", "Colour"),
        ("var a = a; probe(a);", None),
        ("probe(((Order) widget).getItem());", "Item"),
        ("probe(widget.getItem());", None),
        ("probe(Order.builder().item(null).build());", "Order"),
        ("probe(Colour.values()[0]);", "Colour"),
        ("probe(GREEN);", "Colour"),
        ("probe(best());", "Colour"),
        ("probe(java.util.concurrent.TimeUnit.DAYS);", "TimeUnit"),
        ("probe(new Shelf().item);", "Item"),
        ("Map.Entry<Item, Order> e; probe(e.getKey());", "Item"),
        ("probe(pick(1));", "Order"),
        ('probe(pick("a"));', "Item"),
        ("probe(pick(widget.any()));", None),
        ("Order first = null; probe(first);", "Order"),
        ("{ Order first = null; } probe(first);", "Item"),
        ("probe(first); Order first = null;", "Item"),
        ("run(first -> probe(first));", None),
        ("run((Order first) -> probe(first));", "Order"),
        ("if (o instanceof Order first) probe(first);", "Order"),
        ("if (o instanceof Order first) {} probe(first);", "Item"),
        ("if (!(o instanceof Order first)) return; probe(first);", "Order"),
        ("switch (o) { case Order first -> probe(first); }", "Order"),
        ("try (Scanner first = null) { probe(first); }", "Scanner"),
        ("try {} catch (Exception first) { probe(first); }", "Exception"),
        ("Order a; new Object() { void f() { probe(a); } };", "Order"),
        ("Order item; new Shelf() { void f() { probe(item); } };", "Item"),
        ("new Object() { void f() { probe(Cart.this.first); } };", "Item"),
        ("class Local { Order o; } probe(new Local().o);", "Order"),
        ("probe(bounded.getItem());", "Item"),
        ("probe(free);", None),
        ("probe(getClass().getAnnotation(Marker.class));", None),
    ],
)
def test_the_type_of_an_expression(code, expected):
    view = cart(f"<B extends Order, Colour2> void m(B bounded, Colour2 free) {{ {code} }}")
    found = view.type_of(probed(view), view.file.methods[-1])
    assert (found and found.name) == expected


def test_members_are_inherited_as_in_java():
    view = cart("public int size() { return 0; }")
    scope = view.file.methods[0].scope
    members = view.members(view.type_of_scope(scope))
    assert [m.owner.name for m in members["size"]] == ["Cart", "Base", "Base"]
    assert {"LIMIT", "SLOTS", "width", "put", "toString"} <= set(members)
    assert not {"hidden", "make"} & set(members)
    assert [(m.accesses, "deprecated" in m.modifiers) for m in members["size"]] == [
        ("", False), ("width", True), ("width", False),
    ]  # fmt: skip
    assert [view.variable(name, scope).kind for name in ("first", "SLOTS", "RED")] == [
        "field", "constant", "constant",
    ]  # fmt: skip
    assert view.variable("items", scope)[2:4] == ("List", ("Item",))
    assert view.methods("put", scope)[0].modifiers == {"public", "abstract"}
    path, line, start, end, text = view.place_of(view.variable("width", scope))
    assert (path, line, text[start:end]) == (f"{MAIN}shop/Base.java", 7, "width")
    assert view.place_of(members["toString"][0]) is None


def test_lombok_and_records_imply_methods():
    view = cart()

    def implied(name):
        return {m.name: m.accesses for m in resolved(view, name).members if m.is_implied}

    assert implied("Item") == {"label": "label", "colour": "colour", "sizes": "sizes"}
    assert implied("Order") == {
        "getItem": "item", "isPaid": "isPaid", "setPaid": "isPaid", "setSecret": "secret",
        "colour": "colour", "builder": "",
    }  # fmt: skip


@pytest.mark.parametrize(
    ("member", "owner", "may"),
    [
        ("public void put(Item item) {}", "Store", True),
        ("public void put(Order order) {}", None, False),
        ("public boolean equals(Object o) {}", "Object", True),
        ("public boolean equals(Cart o) {}", None, False),
        ("Object o = new Comparator<Item>() { public int compare(Item a, Item b) {} };", "Comparator", True),
        ("Comparator<Item> o = new Comparator<>() { public int compare(Item a, Item b) {} };", "Comparator", True),
        ("class Raw implements Comparable { public int compareTo(Object o) {} }", "Comparable", True),
        ("class Own<X> extends ArrayList<X> { public boolean add(X x) {} }", "ArrayList", True),
        ("enum E { A { void f() {} }; abstract void f(); }", "E", True),
        ("class W extends Widget { public void draw() {} }", None, True),
        ("class W extends Widget { private void draw() {} }", None, False),
        ("@Override void gone() {}", None, True),
    ],
)  # fmt: skip
def test_overrides(member, owner, may):
    view = cart(member)
    method = view.file.methods[-1]
    found = view.overridden(method)
    assert (found and found.owner.name, view.may_override(method)) == (owner, may)


USER = b"package a; import b.B; class A { void m() {} }"


@pytest.mark.parametrize(
    "by_preference",
    [
        ["x/one/src/main/java", "x/two/src/main/java", "y/src/main/java", "x/one/src/test/java"],
        ["x/one/src/main/java", "x/one/src/main/extra", "z"],
    ],
)
def test_the_nearer_module_wins_and_main_code_over_tests(by_preference):
    for skipped in range(len(by_preference)):
        paths = [f"{root}/b/B.java" for root in by_preference[skipped:]]
        sources = dict.fromkeys([*paths, "x/one/target/b/B.java"], b"package b; class B {}")
        sources["x/one/src/main/java/a/A.java"] = USER
        assert resolved(view_of(sources, "x/one/src/main/java/a/A.java"), "B").path == paths[0]


def test_a_flat_folder_and_a_type_in_another_types_file():
    sources = {
        "A.java": USER,
        "B.java": b"package b; class B {}",
        "C.java": b"package a;\nclass C {}\nfinal class D {}",
        "E.java": b"package other; class E {}",
    }
    view = view_of(sources, "A.java")
    assert [resolved(view, name).path for name in "BCD"] == ["B.java", "C.java", "C.java"]
    assert resolved(view, "E") is None


def test_cycles_and_missing_supertypes_end():
    chance = random.Random(1)
    names = ["A", "B", "C", "A.N", "B.N", "C.N.N", "N", "Gone", "T"]
    for _ in range(100):
        sources = {
            f"p/{name}.java": "package p; import static p.{}.*; class {}<T extends {}> extends {}<T> {{ T t; "
            "class N extends {} {{}} public void m(T a) {{ probe(t.t.m(a).t); }} }}".format(
                chance.choice(names), name, *chance.choices(names, k=3)
            ).encode()
            for name in "ABC"
        }
        view = view_of(sources, "p/A.java")
        [method] = view.file.methods
        own = view.type_of_scope(method.scope)
        assert view.type_of(probed(view), method) is None
        assert view.variable("t", method.scope).owner == own
        assert view.overridden(method) != view.declaration_of(method)
        assert not (b"extends Gone<" in view.file.source and view.is_fully_known(own))


def test_a_syntax_error_may_hide_members():
    for body, is_known in (("", True), ("void f( {}", False)):
        sources = {
            "A.java": b"class A extends B { void m() {} }",
            "B.java": f"class B {{\n  {body}\n}}".encode(),
        }
        view = view_of(sources, "A.java")
        assert [view.is_fully_known(resolved(view, name)) for name in "AB"] == [is_known] * 2


class Counted(UserDict):
    reads = 0

    def __getitem__(self, path):
        self.reads += 1
        return super().__getitem__(path)


def test_one_of_50000_files_in_a_line_of_inheritance_reads_few():
    sources = Counted(
        (f"p/C{n}.java", f"package p; class C{n} extends C{n + 1} {{ int f{n}; void m() {{}} }}".encode())
        for n in range(50_000)
    )  # fmt: skip
    view = view_of(sources, "p/C0.java")
    assert sources.reads == 1
    scope = view.file.methods[0].scope
    assert view.variable("f50", scope).owner.name == "C50"
    assert not view.is_fully_known(view.type_of_scope(scope))
    assert sources.reads < 200


def write(root, sources):
    for path, source in sources.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(source)


def test_only_a_type_outside_the_source_root_lists_the_tree(tmp_path):
    write(tmp_path, encoded({**SHOP, "shop/Cart.java": CART % ""}, MAIN))
    view = Project.of_folder(tmp_path).view(f"{MAIN}shop/Cart.java", cart().file)
    assert all(resolved(view, name) for name in ("Base", "Item", "String", "List", "Shelf"))
    assert {question for question, _, _ in view.dependencies} == {"content"}
    assert resolved(view, "Widget") is None
    assert ("ending", "org/library/Widget.java", "") in view.dependencies


def test_dependencies_fail_for_the_changes_that_matter():
    view = cart()
    assert resolved(view, "Widget") is None
    sources = encoded(SHOP, MAIN)

    def still_holds(changes):
        changed = {path: text for path, text in (sources | changes).items() if text}
        return Project.of_sources(changed).still_gives(view.dependencies)

    assert still_holds({f"{MAIN}shop/parts/Order.java": b"class Order {}", "Other.java": b" "})
    assert not still_holds({f"{MAIN}shop/Store.java": b"package shop; interface Store {}"})
    assert not still_holds({f"{MAIN}shop/Base.java": None})
    assert not still_holds({"lib/org/library/Widget.java": b"package org.library; class Widget {}"})


def test_disk_index_commit_and_unsaved_text_each_show_their_own_state(tmp_path, monkeypatch):
    def state(field):
        return {"tools/build/src/b/B.java": f"package b; class B {{ int {field}; }}".encode()}

    monkeypatch.chdir(tmp_path)
    write(tmp_path, state("committed"))
    for command in ("init -q", "add .", "-c user.name=a -c user.email=a@b commit -qm a"):
        subprocess.run(["git", *command.split()], check=True)
    write(tmp_path, state("staged"))
    subprocess.run(["git", "add", "."], check=True)
    write(tmp_path, state("saved"))
    with closing(Repository()) as repository:
        for field, files in {
            "committed": GitFiles(repository, "HEAD"),
            "staged": GitFiles(repository),
            "saved": Folder(tmp_path),
            "unsaved": Overlay(Folder(tmp_path), state("unsaved")),
        }.items():
            view = Project(files).view("app/a/A.java", JavaFile(USER))
            assert [member.name for member in resolved(view, "B").members] == [field]


def test_damaged_source_raises_nothing():
    chance = random.Random(2)
    body = "void m(Item... a) { for (var i : items) if (i instanceof Item(var l, Colour c)) try (var r = top()) { pick(l).getItem(); } catch (E e) { new Shelf() { int n() { return item.x; } }; } }"
    whole = {**SHOP, "shop/Cart.java": CART % body}
    typed = 0
    for _ in range(150):
        path = chance.choice([*whole, *["shop/Cart.java"] * 5])
        tokens = re.findall(r"\w+|\W", whole[path])
        at = chance.randrange(len(tokens))
        del tokens[at : at + chance.choice([1, 2, 5, 500])]
        view = view_of(encoded({**whole, path: "".join(tokens)}), "shop/Cart.java")
        nodes = [view.file.root]
        for node in nodes:
            nodes += node.named_children
            typed += view.type_of(node) is not None
        for method in view.file.methods:
            view.may_override(method)
    assert typed > 1000


def test_checking_dependencies_loads_no_parser():
    code = "import sys, namelint.project.index; sys.exit('tree_sitter' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
