"""The shipped model and judge, on faults and on their nearest innocent neighbours."""

import re

import pytest
from helpers import CASES, findings_in, write

from namelint.check import check
from namelint.explain import explain

FIELDS = "private int width; private int height; private boolean enabled; private List<Item> items;"

FAULTS = {
    "getter": (
        "wrong-subject",
        "int getHeight() { return height; } int getWidth() { return height; }",
    ),
    "lone getter": ("wrong-subject", "int getWidth() { return height; }"),
    "fluent setter": (
        "wrong-subject",
        "Box height(int height) { this.height = height; return this; }"
        " Box width(int width) { this.height = width; return this; }",
    ),
    "prefixed static field": (
        "wrong-subject",
        "static int sHost; static int sPort; static void setHost(int v) { sHost = v; }"
        " static void setPort(int v) { sHost = v; }",
    ),
    "delegate in an override": (
        "wrong-subject",
        "Socket socket; @Override public int getLocalPort() { return socket.getLocalPort(); }"
        " @Override public int getRemotePort() { return socket.getLocalPort(); }",
    ),
    "key": (
        "wrong-subject",
        'static final String HOST = "h", USER = "u"; String getHost() { return read(HOST); }'
        " String getUser() { return read(HOST); }",
    ),
    "assigned parameter": ("wrong-subject", "void setWidth(int width) { width = width; }"),
    "assigned to itself": ("wrong-subject", "void setWidth(int w) { this.width = width; }"),
    "ignored flag": ("wrong-subject", "void setEnabled(boolean on) { enabled = true; }"),
    "ignored flag in an override": (
        "wrong-subject",
        "Panel panel; @Override public void setVisible(boolean visible) { panel.setVisible(true); }",
    ),
    "longer body": (
        "wrong-subject",
        "long sent; long received; void recordSent(int bytes) { check(bytes); sent += bytes; log.debug(bytes); }"
        " void recordReceived(int bytes) { check(bytes); sent += bytes; log.debug(bytes); }",
    ),
    "opposite delegate": ("opposite-meaning", "Lock guard; void lock() { guard.unlock(); }"),
    "negated amount": ("opposite-meaning", "int size; boolean isEmpty() { return size > 0; }"),
    "has is empty": ("opposite-meaning", "boolean hasItems() { return items.isEmpty(); }"),
    "antonym": ("opposite-meaning", "boolean isDisabled() { return enabled; }"),
    "negated field": ("opposite-meaning", "boolean isEnabled() { return !enabled; }"),
    "switch": ("opposite-meaning", "void disable() { enabled = true; }"),
    "operator": ("opposite-meaning", "int add(int a, int b) { return a - b; }"),
    "opposite call": ("opposite-meaning", "void removeItem(Item item) { items.add(item); }"),
    "idle command": ("wrong-action", "int sendEmail() { return items.size(); }"),
    "command that only formats": (
        "wrong-action",
        'String publishReport(String line) { return line.replace("a", "b").trim(); }',
    ),
    "getter that sets": ("wrong-action", "void getWidth(int width) { this.width = width; }"),
    "question that clears": ("wrong-action", "void hasItems() { items.clear(); }"),
    "query that deletes": (
        "wrong-action",
        "Repository users; void findUser(long id) { users.deleteById(id); }",
    ),
    "placeholder": (
        "unlikely-name",
        "String foo(Path p) throws IOException { return Files.readString(p); }",
    ),
    "misspelling": ("misspelt-name", "int calcualteArea() { return width * height; }"),
}

INNOCENT = {
    "synonym": "int getCount() { return items.size(); }",
    "abbreviation": "int bsize; int getBufferSize() { return bsize; }",
    "deprecated alias": "int getWidth() { return width; } @Deprecated int getSpan() { return width; }",
    "negation": "boolean isDisabled() { return !enabled; }",
    "double negation": "boolean hasItems() { return !items.isEmpty(); }",
    "derived value": "int getArea() { return width * height; }",
    "inverse wrapper": "void add(int n) { width += n; } void subtract(int n) { add(-n); }",
    "constant override": "@Override public int getWidth() { return 0; }",
    "inherited field": "int getDepth() { return depth; } void setDepth(int d) { this.depth = d; }",
    "Lombok's accessors": "@Getter @Setter int depth; int getVolume() { return getDepth() * getWidth(); }",
    "flag named like a command": "boolean sendReceipts() { return enabled; }",
    "getter that fills its argument": "void getBounds(Rect out) { out.set(0, 0, width, height); }",
    "wither": "Box withWidth(int w) { return new Box(w, height); } Box withHeight(int h) { return new Box(width, h); }",
    "null or empty": "String label; boolean hasLabel() { return !Strings.isNullOrEmpty(label); }",
    "British spelling": "void normaliseColour() { width = 0; } int centreLicence() { return width; }",
    "domain word": "void setRbsp(byte[] rbsp) { store(rbsp); } Object getKeycloakRealm() { return load(); }",
    "latch": "CountDownLatch doneLatch; boolean isDone() { return doneLatch.getCount() == 0; }",
    "turned comparison": "Instant departure; boolean departsBefore(Instant t) { return t.isAfter(departure); }",
    "remove built from add": "Set<Integer> skippedPages; void removePage(int page) { skippedPages.add(page); }",
    "setter that keeps the other fields": "void setWidth(int w) { resize(w, height); }",
    "command by a collaborator": "Exporter exporter; File savePage(Page p, String n) { return exporter.extract(p, n); }",
    "lifecycle hook": "@BeforeEach void getWidth() { width = 1; }",
    "namesake of another type": "List<File> bannerImages; List<Image> bannerAtlas;"
    " List<Image> getBannerAtlas() { return bannerAtlas; } List<Image> getBannerImages() { return bannerAtlas; }",
    "atomic flag": "AtomicBoolean disableCache; void enableCache() { disableCache.set(false); }",
    "negated opposite call": "Hatch lid; boolean isOpen() { return lid.isOpen(); } boolean isClosed() { return !lid.isOpen(); }",
    "none match": "boolean isVisible() { return items.stream().noneMatch(Item::isHidden); }",
    "helper for both": "Object loadWidth() { return loadWidthOrHeight(); } Object loadHeight() { return loadWidthOrHeight(); }",
    "index compared with zero": "int emptyFrom; boolean isEmpty() { return emptyFrom == 0; }",
    "unrelated null check": "String root; String tail; boolean isRootTail() { return root != null && Text.isEmpty(tail); }",
    "fraction": "Box divide(int n) { return new Box(width, height * n); }",
    "builder's flag": "void hasBorder(boolean border) { this.enabled = border; }",
    "question about several": "boolean isKnown(Item i) { return items.contains(i); } List<Boolean> isKnown(List<Item> all) { return test(all); }",
    "helper named like a command": "String sendTitle(String title) { return title.strip().toUpperCase(); }",
    "copy into a kept object": "Item spare; Item item; void setItem(Item item) { spare.copy(item); this.item = spare; }",
    "placeholder that only prints": 'void doSomething() { System.out.println("hello"); }',
    "a habit of the type": " ".join(
        f"int get{side}Gap() {{ return read{side}Margin(); }} int get{side}Margin() {{ return read{side}Margin(); }}"
        for side in ("North", "South", "East", "West", "Inner")
    ),
    "can, and a state": "boolean canOpen(Door state) { return state != Door.OPENED; }",
    "doing, and done": "boolean isLoading() { return !store.isLoad(); }",
    "switch with two branches": "void enableGrid() { if (button == null) { grid = false; } else { grid = button.on(); } }",
    "lets go of its parameter": "Item item; void unbindItem(Item item) { this.item = null; }",
    "pinned by an override": "@Override public void setVisible(boolean visible) { super.setVisible(true); }",
    "deletes by adding": "class DeletionLog { Set<Long> rows; void delete(long row) { rows.add(row); } }",
    "another word for it": "long cursor; long offset; long getOffset() { return cursor; }",
    "misspelt override": "@Override public void onRecieve(Item item) { items.add(item); }",
}  # fmt: skip


@pytest.mark.parametrize(("rule", "members"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_reported(rule, members):
    (finding,) = findings_in(f"class Box {{ {FIELDS} {members} }}")
    assert finding.rule == rule
    assert finding.name not in finding.suggestions
    assert finding.name == re.findall(r"(\w+)\([^()]*\) (?:throws \w+ )?\{", members)[-1]


@pytest.mark.parametrize("members", INNOCENT.values(), ids=INNOCENT)
def test_an_innocent_method_is_left_alone(members):
    assert findings_in(f"class Box extends Base {{ {FIELDS} {members} }}") == []


def test_an_interface_method_without_override_is_reported_only_for_its_body():
    members = "public void onRecieve(Item item) { items.add(item); } public int foo() { return items.size(); }"
    members += FAULTS["getter"][1].replace("int get", "public int get")
    findings = findings_in(f"class Box implements Listener {{ {FIELDS} {members} }}")
    assert [finding.name for finding in findings] == ["getWidth"]


DOUBTS = {
    "one more word than its field": (
        "class Box { int color; int borderColor; int getBorderColor() { return color; } }",
        "returns `color`; did you mean `borderColor`?",
    ),
    "another method of super": (
        "class Box extends Base { @Override void resized(int n) { super.painted(n); } }",
        "calls `painted`; did you mean `resized`?",
    ),
    "lookup that ignores its key": (
        "class Box { String owner; Item getOfGroup(String group) { return map.get(owner); } }",
        "never reads its parameter `group`",
    ),
}


@pytest.mark.parametrize(("source", "claim"), DOUBTS.values(), ids=DOUBTS)
def test_a_weaker_case_is_doubted(source, claim):
    """The judge may not uphold these, so only the witness is pinned down."""
    reasons = explain(f"{write('Box.java', source)}:1").reasons
    assert any(claim in reason for reason in reasons)


def test_a_type_that_inverts_on_purpose_is_left_alone():
    members = "Iterator it; public boolean hasNext() { return it.hasPrevious(); }"
    assert findings_in(f"class ReversedIterator {{ {members} }}") == []


def test_a_placeholder_is_right_in_a_sample():
    source = f"class Box {{ {FAULTS['placeholder'][1]} }}"
    assert findings_in(f"package org.acme.samples; {source}") == []
    assert len(findings_in(f"package com.example.demo; {source}")) == 1


def test_the_marked_cases():
    expected = {}
    for file in CASES.glob("*.java"):
        lines = file.read_text().split("\n")
        for number, line in enumerate(lines, 1):
            if marker := re.search(r"// expect \S+ (\S+)", line):
                expected[file.name, number] = marker[1]
        write(file.name, "\n".join(line.partition("// expect")[0] for line in lines))
    found = {(f.path, f.place.line): f.suggestions for f in check().findings}
    assert found.keys() <= expected.keys() and len(found) >= 30
    assert sum(expected[place] in names for place, names in found.items()) >= 0.6 * len(found)
