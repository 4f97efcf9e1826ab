import random
from string import ascii_lowercase

import pytest
from helpers import reported, write

from namelint.check import check
from namelint.java.changes import changed_methods
from namelint.java.methods import JavaFile
from namelint.project.index import Project
from namelint.rules.misspelt_name import _DELIBERATE_USES, _trees, candidates
from namelint.spelling.slips import neighbours, slips_between
from namelint.spelling.vocabulary import TABLES, Entry, accepted_words, entry, pair_repositories

FEED = "interface Feed {\n    void close();\n}\n"
MISSPELT_FEED = FEED.replace("}", "    byte[] recieveFrame();\n}")
MODES = pytest.mark.parametrize("mode", [{"staged": True}, {"diff": "main"}], ids=str)


def found_in(source, **others):
    files = {f"{name}.java": text.encode() for name, text in {"A": source, **others}.items()}
    return list(candidates(Project.of_sources(files).view("A.java", JavaFile(files["A.java"]))))


def rows(table):
    return [line.split("\t") for line in (TABLES / table).read_text().splitlines()]


def test_every_neighbour_is_one_slip_away_and_two_slips_are_found():
    chance = random.Random(0)
    for _ in range(40):
        word = "".join(chance.choices(ascii_lowercase[:5], k=chance.randint(1, 8)))
        near = sorted(neighbours(word))
        assert all(len(slips_between(word, other, 1)) == 1 for other in near)
        far = chance.choice(near) + "zz"
        assert slips_between(word, far, 1) is None
        assert len(slips_between(word, "z" + word + "z", 2)) == 2


def test_a_search_of_the_tables_finds_each_row_and_nothing_between():
    chance, words, pairs = random.Random(0), rows("words.tsv"), rows("pairs.tsv")
    assert words == sorted(words) and pairs == sorted(pairs)
    for word, *cells in [words[0], words[-1], *chance.sample(words, 300)]:
        assert entry(word) == Entry(*map(int, cells))
        assert entry(word + "0") == Entry()
    for pair, count in [pairs[0], pairs[-1], *chance.sample(pairs, 300)]:
        assert pair_repositories(*pair.split()) == int(count)
    assert entry("") == entry("~") == Entry()


def test_accepted_words_are_in_order_and_in_lower_case():
    assert (TABLES / "accepted.txt").read_text().split() == sorted(map(str.lower, accepted_words()))


def test_the_classifier_asks_only_for_features_that_exist():
    def asked(tree):
        return {tree[0], *asked(tree[2]), *asked(tree[3])} if isinstance(tree, list) else set()

    (found,) = found_in(MISSPELT_FEED)
    assert set(_DELIBERATE_USES).union(*map(asked, _trees())) <= found.features.keys()


def test_a_word_of_the_projects_own_is_a_correction():
    (found,) = found_in("class A { int zorblaxium; int getZorblaxuim() { return zorblaxium; } }")
    assert (found.swap, found.better_name) == (("zorblaxuim", "zorblaxium"), "getZorblaxium")


def test_a_long_word_may_have_two_slips():
    (found,) = found_in("class A { void addDepenendency(String dependency) { use(dependency); } }")
    assert found.better_name == "addDependency"


def test_a_real_word_is_only_a_doubt_where_a_related_type_uses_it():
    source = "class A { Shelf plants; Shelf getPants() { return plants; } }"
    for shelf, confidence in ("class Shelf {}", "medium"), ("class Shelf { int pants; }", "low"):
        assert [found.confidence for found in found_in(source, Shelf=shelf)] == [confidence]


def test_an_unmarked_override_of_another_files_method_is_left_alone():
    source = "class A implements Feed { public byte[] recieveFrame() { return null; } }"
    assert found_in(source, Feed=MISSPELT_FEED) == []
    assert len(found_in(source, Feed=FEED)) == 1


def test_a_method_without_a_body_can_be_a_change():
    changed = changed_methods(JavaFile(MISSPELT_FEED.encode()), [FEED.encode()])
    assert [method.name for method in changed] == ["recieveFrame"]


@MODES
def test_a_change_answers_for_the_word_that_it_brings_into_a_type(repo, mode):
    repo.commit({"Feed.java": FEED, "Old.java": MISSPELT_FEED.replace("Feed", "Old")})
    repeated = MISSPELT_FEED.replace("Feed", "Old").replace("}", "    void recieveAll();\n}")
    repo.stage({"Feed.java": MISSPELT_FEED, "Old.java": repeated})
    assert [(f.path, f.name) for f in check(**mode).findings] == [("Feed.java", "recieveFrame")]


def test_a_baseline_keeps_a_method_without_a_body(repo):
    repo.commit({"Feed.java": MISSPELT_FEED})
    assert reported() == ["recieveFrame"]
    check(write_baseline=True)
    check(write_baseline=True, select=["wrong-action"])
    assert reported() == []


def test_a_method_without_a_body_can_be_suppressed():
    write("Feed.java", MISSPELT_FEED.replace("Frame();", "Frame(); // namelint: ignore"))
    assert check().suppressed == 1
