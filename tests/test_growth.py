"""Twice the input may cost about twice as much, whatever its shape. Nothing here is timed."""

import random
import sys
import tracemalloc

import pytest
from helpers import FAULTY, write

from namelint.check import check
from namelint.fix import workspace
from namelint.pipeline.workers import chunked
from namelint.report import render
from namelint.rules.places import place_at


def peak_memory(source, findings):
    file = write("Size.java", source)
    check(write("Warm.java", FAULTY), cache=False)
    tracemalloc.start()
    try:
        assert len(check(file).findings) == findings
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def one_line(classes):
    members = " ".join(FAULTY.split()) + f" /* {'宽😀' * 2000} */ "
    return "".join(members.replace("Size", f"Size{n}") for n in range(classes))


def nested(depth):
    opening = "".join(f"void nest{n}() {{ use(first, second, new A() {{ " for n in range(depth))
    return FAULTY.replace("{", "{" + opening + "}); }" * depth, 1)


def test_memory_with_many_findings_on_one_line():
    assert peak_memory(one_line(40), 40) < 2.5 * peak_memory(one_line(20), 20)


def test_memory_with_nested_anonymous_classes():
    assert peak_memory(nested(600), 1) < 2.5 * peak_memory(nested(300), 1)


def calls_of(work):
    calls = 0

    def count(*_):
        nonlocal calls
        calls += 1

    work()
    sys.setprofile(count)
    try:
        assert work()
    finally:
        sys.setprofile(None)
    return calls


def calls_to_check(source):
    file = write("Size.java", source)
    return calls_of(lambda: check(file, cache=False).suppressed)


def test_sarif_does_not_compare_each_namesake_with_every_other(monkeypatch):
    def calls_to_render(classes):
        report = check(write("Size.java", one_line(classes)), cache=False)
        assert len(report.findings) == classes
        return calls_of(lambda: render(report, "sarif"))

    monkeypatch.setattr(workspace, "MAX_NAMESAKES", 5)
    assert calls_to_render(40) < 2.1 * calls_to_render(20)


def test_comments_above_many_findings_are_read_once():
    def commented(number):
        classes = "".join(FAULTY.replace("Size", f"Size{n}") for n in range(number))
        return "// namelint: ignore\n" + "// a note\n" * 200 * number + f"class A {{ {classes} }}"

    assert calls_to_check(commented(20)) < 2.2 * calls_to_check(commented(10))


def test_a_change_at_any_depth_is_seen(repo):
    repo.commit({"Size.java": nested(30)})
    repo.stage({"Size.java": nested(30).replace("nest29() {", "nest29() { go();")})
    assert check(staged=True).methods


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-32-le"])
def test_columns_count_from_the_start_of_a_line_of_any_length(encoding):
    chance = random.Random(0)
    for _ in range(50):
        above, before, marked, after = (
            "".join(chance.choices("a é宽😀", k=chance.randrange(limit)))
            for limit in (3000, chance.choice([50, 5000]), 100, 1000)
        )
        source = f"{above}\n{before}{marked}{after}\nbelow".encode()
        start = len(f"{above}\n{before}".encode())
        place = place_at(source, 2, len(before.encode()), (start, start + len(marked.encode())))
        unit = len("x".encode(encoding))
        assert place.text[place.start : place.end] == marked
        assert place.columns(encoding) == tuple(
            len(text.encode(encoding)) // unit + 1 for text in (before, before + marked)
        )


def test_the_cache_keeps_the_columns_of_a_long_line():
    write("Size.java", source := one_line(2))
    assert check().findings == check().findings
    assert check().findings[1].place.columns()[0] == source.rindex("getWidth") + 1


def test_chunks_keep_the_order_and_shrink_towards_the_end():
    sizes = random.Random(0).choices([10, 5_000, 90_000], k=3000)
    chunks = [*chunked(sizes, int, sum(sizes), processes=2)]
    assert [size for chunk in chunks for size in chunk] == sizes
    assert sum(chunks[0]) > 2 * sum(chunks[-2])
