"""Counts how often a word of a test's name is in its body, and what is there in its place."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from namelint.project.view import View
from namelint.testcases.cases import Suite
from namelint.testcases.code import stems_in
from namelint.testcases.vocabulary import TABLES, rivals, stemmed

_FEWEST_REPOSITORIES = 5
_TESTS_A_FILE = 10
_MOST_STATEMENTS = 12
_LEAST_SHARE = 0.06
_LEAST_LIFT = 5
_MOST_ALIASES = 6


def write_echoes(repositories: Iterable[Iterable[View]]) -> None:
    """Each repository has one vote."""
    shares: dict[str, list[float]] = defaultdict(list)
    instead: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    voters = Counter[str]()
    for views in repositories:
        named, shown = Counter[str](), Counter[str]()
        bodies: dict[str, list[frozenset[str]]] = defaultdict(list)
        for case in (case for view in views for case in Suite(view.file).cases[:_TESTS_A_FILE]):
            words = set(case.stems)
            lacking = {word for word in words if case.find(word) < 0}
            named.update(words)
            shown.update(words - lacking)
            if case.code.count(";") <= _MOST_STATEMENTS:
                unsaid = stems_in(case.code) - words
                for word in ("", *(lacking - stemmed("filler"))):
                    bodies[word].append(unsaid)
        for word, times in named.items():
            shares[word].append(shown[word] / times)
        for word, lacked in bodies.items():
            voters[word] += 1
            for other, times in Counter(other for body in lacked for other in body).items():
                instead[word][other].append(times / len(lacked))
    usual = {other: sum(votes) / voters[""] for other, votes in instead.pop("").items()}
    rows = ["stem\tshare\taliases\n"]
    for word, each in sorted(shares.items()):
        if len(each) >= _FEWEST_REPOSITORIES and word.isalpha():
            found = {
                other: share
                for other, votes in instead[word].items()
                if len(votes) >= _FEWEST_REPOSITORIES
                and other.isalpha()
                and other not in rivals(word)
                if (share := sum(votes) / voters[word])
                >= max(_LEAST_SHARE, _LEAST_LIFT * usual[other])
            }
            best = sorted(found, key=lambda other: (-found[other], other))[:_MOST_ALIASES]
            rows.append(f"{word}\t{sum(each) / len(each):.2f}\t{' '.join(best) or '-'}\n")
    (TABLES / "echoes.tsv").write_text("".join(rows), "utf-8")
