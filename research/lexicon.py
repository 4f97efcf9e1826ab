"""Counts what the corpus says about words, and checks each row of the verb table against it."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any

from namelint.java.methods import JavaFile
from namelint.java.words import differing_words, stem
from namelint.meaning import lexicon
from namelint.meaning.body import SHAPES, shape_of
from namelint.meaning.profile import Outline, Profile
from namelint.meaning.promise import promise_of
from namelint.meaning.stems import FILLER, stems_in, stems_of
from namelint.project.index import Project
from namelint.training.repositories import Repository
from namelint.training.vocabularies import MIN_REPOSITORIES
from research.corpus import production_files

_MAX_GROUP = 12
_SHORT = 60

_Pair = tuple[str, str]
_Votes = Counter[tuple[str, bool]]


@dataclass
class Tally:
    """One repository's evidence."""

    rivals: set[_Pair] = field(default_factory=set)
    aliases: set[_Pair] = field(default_factory=set)
    verbs: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    commanded: _Votes = field(default_factory=Counter)
    echoed: _Votes = field(default_factory=Counter)
    named: _Votes = field(default_factory=Counter)
    kept: _Votes = field(default_factory=Counter)


def tally(repository: Repository, files: int) -> Tally:
    found, alone = Tally(), Project.of_sources({})
    for path, source in production_files(repository, files):
        profiles = Outline(alone.view(path, JavaFile(source))).profiles
        for family in {profile.family for profile in profiles}:
            _tally_siblings(family.members, found)
        for profile in profiles:
            if profile.method.words and profile.tokens and profile.tokens[0] != "throw":
                _tally_method(profile, found)
    return found


def _tally_method(profile: Profile, found: Tally) -> None:
    words = profile.method.words
    for word in set(words):
        found.verbs[word]["anywhere"] += 1
    verb = found.verbs[words[0]]
    verb.update(("first", shape_of(profile.method)))
    if len(profile.tokens) > _SHORT:
        return
    verb["short"] += 1
    changes = any(effect.changes_state for effect in profile.effects)
    verb["pure"] += bool(profile.body.returns) and not changes
    found.commanded.update((call.name, call.is_statement) for call in profile.body.calls)
    if promise := promise_of(profile):
        is_query = promise.verb.mood == "query"
        found.kept[
            promise.word, not changes if is_query else bool(promise.kept or promise.honest)
        ] += 1
    _tally_echoes(profile, found)


def _tally_echoes(profile: Profile, found: Tally) -> None:
    name, missing = profile.name_stems, profile.missing
    if profile.body_stems:
        found.echoed.update((word, word not in missing) for word in name)
    echoes = [token for token in profile.mentions if not name.isdisjoint(stems_of(token))]
    found.named.update((word, word in name) for word in stems_in(echoes))
    if len(missing) == 1 and len(profile.tokens) <= 16:
        for stems in map(stems_of, profile.mentions):
            if len(stems - name) == 1 and name - stems == missing:
                found.aliases.add((min(missing), min(stems - name)))


def _tally_siblings(members: list[Profile], found: Tally) -> None:
    groups = defaultdict(list)
    for member in members:
        words = member.method.words
        for at in range(len(words)):
            groups[words[:at], words[at + 1 :]].append(member)
    for group in groups.values():
        for first, second in combinations(group[:_MAX_GROUP], 2):
            ours, theirs = differing_words(first.method.words, second.method.words)
            if ours and FILLER.isdisjoint(ours + theirs):
                one, other = stem(ours[0]), stem(theirs[0])
                uses_own = one in first.body_stems - second.body_stems
                if uses_own and other in second.body_stems - first.body_stems:
                    found.rivals |= {(one, other), (other, one)}


def build(tallies: list[Tally]) -> dict[str, Any]:
    verbs: dict[str, list[Counter[str]]] = defaultdict(list)
    for found in tallies:
        for word, counts in found.verbs.items():
            verbs[word].append(counts)
    return {
        "rivals": _pair_table(found.rivals for found in tallies),
        "aliases": _pair_table(found.aliases for found in tallies),
        "verbs": {
            word: _verb_row(counts)
            for word, counts in sorted(verbs.items())
            if sum(count["first"] > 0 for count in counts) >= 12
        },
        "callees": _share_row((found.commanded for found in tallies), 10, 1000),
        "echoed": _share_row((found.echoed for found in tallies), 8),
        "named": _share_row((found.named for found in tallies), 8),
        "kept": _share_row((found.kept for found in tallies), MIN_REPOSITORIES),
    }


def write(tables: dict[str, Any]) -> None:
    lexicon.FILE.write_text(json.dumps(tables, separators=(",", ":")))


def _verb_row(repositories: list[Counter[str]]) -> str:
    """Each repository has one vote, so that no large one sets the norm."""

    def share(part: str, whole: str) -> int:
        shares = [counts[part] / counts[whole] for counts in repositories if counts[whole]]
        return round(1000 * sum(shares) / max(len(shares), 1))

    shapes = [share(shape, "first") for shape in SHAPES]
    # A few repositories do not show that a verb never returns nothing.
    voters = sum(counts["first"] > 0 for counts in repositories)
    shapes[SHAPES.index("void")] = max(shapes[SHAPES.index("void")], 2000 // voters)
    return " ".join(map(str, [*shapes, share("pure", "short"), share("first", "anywhere")]))


def _share_row(repositories: Iterable[_Votes], quorum: int, whole: int = 100) -> str:
    """For each word, the share of its counts that are under True. One vote a repository."""
    shares = defaultdict(list)
    for counts in repositories:
        for word in {word for word, _ in counts}:
            shares[word].append(counts[word, True] / (counts[word, True] + counts[word, False]))
    return _row({w: round(whole * sum(s) / len(s)) for w, s in shares.items() if len(s) >= quorum})


def _pair_table(repositories: Iterable[set[_Pair]]) -> dict[str, str]:
    table: dict[str, dict[str, int]] = defaultdict(dict)
    for (word, partner), count in sorted(
        Counter(p for pairs in repositories for p in pairs).items()
    ):
        if count >= MIN_REPOSITORIES:
            table[word][partner] = count
    return {word: _row(partners) for word, partners in table.items()}


def _row(counts: dict[str, int]) -> str:
    return " ".join(f"{word} {count}" for word, count in sorted(counts.items()))
