import json
import os
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from helpers import FAULTY, MISSPELT, PROJECT, SOUND, json_of, namelint, run, write

from namelint.explain import explain
from namelint.naming import embed, name_vectors, search
from namelint.report.page import render_page

LOOPS = """class Loops {
    int sum(int[] values) { int sum = 0; for (int v : values) { sum += v; } return sum; }
    void close() throws Exception { socket.close(); }
    long total(long[] prices) { long all = 0; for (long p : prices) { all += p; } return all; }
}
"""


def test_explain_gives_the_distribution_the_words_the_paths_and_the_reason():
    write("Size.java", FAULTY)
    explanation = explain("Size.java:10")
    assert [word for word, _ in explanation.words] == ["get", "width", "(end)"]
    assert np.prod([p for _, p in explanation.words]) == pytest.approx(explanation.probability)
    assert explanation.reasons[0].startswith("Reported as wrong-subject, with high confidence")
    attention = [path.attention for path in explanation.paths]
    assert attention == sorted(attention, reverse=True) and 0 < sum(attention) <= 1.001
    for _, nodes, turn in explanation.paths:
        assert all(nodes[at].parent == nodes[at + 1] for at in range(turn))
        assert all(nodes[at].parent == nodes[at - 1] for at in range(turn + 1, len(nodes)))
    assert " ^ method_declaration v " in namelint("explain", "Size.java:9", "--top", "20").stdout


@pytest.mark.parametrize(
    ("path", "source", "reason"),
    [
        ("A.java", SOUND, "Nothing in the body or the project speaks against the name"),
        ("A.java", SOUND.replace("int getWidth", "@Override int getWidth"), "cannot change"),
        ("A.java", FAULTY.replace("Width() {", "Width() { // namelint: ignore"), "suppression"),
        ("test/A.java", FAULTY, "skipped (tests)"),
    ],
)
def test_explain_says_why_a_method_was_not_reported(path, source, reason):
    reasons = " ".join(explain(f"{write(path, source)}:9").reasons)
    assert reasons.startswith("Not reported") and reason in reasons


def reasons_for(source, line=2):
    return explain(f"{write('Link.java', source)}:{line}").reasons


def test_explain_never_clears_a_name_that_a_rule_doubts():
    reported = " ".join(reasons_for(MISSPELT))
    assert reported.startswith("Reported as misspelt-name") and "Nothing" not in reported
    verdict, doubt, cause, *_ = reasons_for(
        MISSPELT.replace("Link {", "Link {\n// namelint: ignore"), 3
    )
    assert verdict == "Not reported." and "`receive`" in doubt and "suppression" in cause


def test_explain_takes_a_method_without_a_body():
    verdict, limit = reasons_for("interface Link {\n    byte[] recieveFrame();\n}")
    assert verdict.startswith("Reported as misspelt-name") and "Only its spelling" in limit
    assert namelint("explain", "Link.java:2", "--html", "page.html").returncode == 0


def test_explain_admits_that_a_long_body_is_not_judged():
    source = "class Link {\n    void flush() {" + "out.write(0);" * 150 + "}\n}"
    assert "Only its spelling" in reasons_for(source)[-1]


def test_explain_applies_only_the_rule_for_tests_to_a_test():
    tests = PROJECT / "examples/TimeoutTest.java"
    for line, outcome in (8, "Not reported. Nothing"), (13, "Reported as misnamed-test"):
        verdict, limit = explain(f"{tests}:{line}").reasons
        assert verdict.startswith(outcome) and "only misnamed-test applies" in limit


def test_the_page_is_self_contained_and_keeps_source_as_text():
    write("A.java", 'class A { String tag() { return "</text><script>alert(1)</script>"; } }')
    page = render_page(explain("A.java:1"))
    assert "<script" not in page and not re.search(r"src=|href=|url\(|@import", page)


PROBE = """<script>
const paths = id => [...document.querySelectorAll(`#${id} path`)];
const box = document.querySelector("#source svg").getBoundingClientRect();
const inside = r => r.left >= box.left - 5 && r.right <= box.right && r.bottom <= box.bottom;
const style = getComputedStyle(document.body);
document.body.textContent = JSON.stringify({
  widths: paths("tree").map(p => parseFloat(getComputedStyle(p).strokeWidth)),
  drawn: paths("source").filter(p => p.getTotalLength() && inside(p.getBoundingClientRect())).length,
  paper: style.backgroundColor.match(/\\d+/)[0], ink: style.color.match(/\\d+/)[0]});
</script>"""


@pytest.mark.parametrize("is_dark", [False, True])
def test_the_page_draws_in_a_browser(folder, is_dark):
    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("needs Chromium")
    write("Loops.java", LOOPS)
    assert namelint("explain", "Loops.java:2", "--html", "page.html").returncode == 0
    page = re.sub("<meta http-equiv.*", "", Path("page.html").read_text())  # it forbids the probe
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking"
    flags += " disable-component-update disable-sync dump-dom"
    flags += " no-sandbox" * (hasattr(os, "geteuid") and os.geteuid() == 0)
    flags += f" blink-settings=preferredColorScheme={int(not is_dark)}"
    probed = write(folder / "probed.html", page + PROBE).as_uri()
    arguments = [f"--{flag}" for flag in flags.split()] + [f"--user-data-dir={folder / 'profile'}"]
    seen = json.loads(re.search(r'\{"widths.*?}', run(chromium, *arguments, probed).stdout)[0])
    assert seen["drawn"] == len(seen["widths"]) == 5
    assert seen["widths"] == sorted(seen["widths"], reverse=True)
    assert (int(seen["ink"]) - int(seen["paper"])) * (1 if is_dark else -1) > 180


def test_name_vectors_put_like_names_together():
    assert "length" in [row["name"] for row in json_of("similar", "size")]
    assert "setWidth" in [
        row["name"] for row in json_of("analogy", "getHeight", "setHeight", "getWidth")
    ]
    nearest = name_vectors().similar(["get", "value"], 20)
    assert not {"get", "value"} & {name for name, _ in nearest}
    assert [cosine for _, cosine in nearest] == sorted((c for _, c in nearest), reverse=True)


@pytest.mark.parametrize(
    "analogy", ["getName setName getId setId", "min max first last", "enable disable show hide"]
)
def test_everyday_analogies(analogy):
    *given, answer = analogy.split()
    assert answer in [name for name, _ in name_vectors().analogy(*given, top=5)]


def test_embed_writes_the_same_vectors_in_both_formats():
    write("Loops.java", LOOPS)
    rows = [json.loads(line) for line in namelint("embed").stdout.splitlines()]
    assert namelint("embed", "--output-file", "out.npz").returncode == 0
    with np.load("out.npz", allow_pickle=False) as arrays:
        assert list(arrays["names"]) == [row["name"] for row in rows] == ["sum", "close", "total"]
        np.testing.assert_allclose(arrays["vectors"], [row["vector"] for row in rows], atol=1e-5)
        np.testing.assert_allclose(
            arrays["vectors"][1], embed("Loops.java:3").methods[0].vector, atol=1e-5
        )


def test_search_finds_the_like_method_and_not_the_query():
    write("Loops.java", LOOPS)
    assert [match.name for match in search("Loops.java:2").methods] == ["total", "close"]
    assert "Loops.java:4: total" in namelint("search", "Loops.java:2", ".", "--top", "1").stdout
