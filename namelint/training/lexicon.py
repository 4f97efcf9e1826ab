"""Learns word knowledge from code: rivals, aliases, antonyms, what verbs imply, and spellings."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any

from namelint.java.effects import SHAPES, callee, shape_of
from namelint.java.methods import JavaFile
from namelint.java.words import differing_words, split_words, stem
from namelint.rules.outline import Outline, Profile
from namelint.rules.slips import intended_words
from namelint.rules.stems import FILLER, stems_in, stems_of
from namelint.training.repositories import Repository
from namelint.training.vocabularies import MIN_REPOSITORIES

_FILES_A_REPOSITORY = 500
_MAX_GROUP = 12
_SHORT = 60
_LETTERS = re.compile(rb"[A-Z]?[a-z]{3,}")
_NEGATING = [("", "un"), ("", "de"), ("", "dis"), ("", "in"), ("", "non"), ("en", "de"),
             ("en", "dis"), ("in", "de"), ("in", "ex"), ("in", "out"), ("im", "ex"), ("at", "de"),
             ("a", "de"), ("up", "down")]  # fmt: skip
_FLIPS = [{"true", "false"}, {"+", "-"}, {"++", "--"}, {"+=", "-="}, {"<", ">"}, {"==", "!="}]
# Opposites that neither a prefix nor a flipped operator gives away.
_SEED_ANTONYMS = """
    add/remove add/delete insert/delete create/delete create/destroy push/pop min/max
    minimum/maximum first/last start/stop start/end begin/end open/close show/hide visible/hidden
    read/write send/receive sent/received acquire/release pause/resume suspend/resume before/after
    next/previous next/prev left/right top/bottom upper/lower up/down high/low highest/lowest
    success/failure success/fail accept/reject allow/deny grant/revoke enter/exit login/logout
    expand/collapse greater/less positive/negative even/odd present/absent forward/backward
    commit/rollback oldest/newest earliest/latest largest/smallest ascending/descending asc/desc
"""

_Pair = tuple[str, str]


@dataclass
class Tally:
    """One repository's evidence."""

    rivals: set[_Pair] = field(default_factory=set)
    aliases: set[_Pair] = field(default_factory=set)
    flips: set[_Pair] = field(default_factory=set)
    words: set[str] = field(default_factory=set)
    verbs: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    calls: Counter[str] = field(default_factory=Counter)
    commands: Counter[str] = field(default_factory=Counter)
    echoed: Counter[tuple[str, bool]] = field(default_factory=Counter)
    named: Counter[tuple[str, bool]] = field(default_factory=Counter)


def tally(repository: Repository) -> Tally:
    found = Tally()
    sources = [source for _, source in repository.production_files()]
    for source in random.Random(0).sample(sources, min(len(sources), _FILES_A_REPOSITORY)):
        found.words.update(word.decode().lower() for word in set(_LETTERS.findall(source)))
        for family in Outline(JavaFile(source)).families.values():
            _tally_siblings(family.members, found)
            for profile in family.members:
                _tally_method(profile, found)
    found.verbs = dict(found.verbs)
    return found


def _tally_method(profile: Profile, found: Tally) -> None:
    words = profile.method.words
    if not words or not profile.tokens or profile.tokens[0] == "throw":
        return
    for word in set(words):
        found.verbs[word]["anywhere"] += 1
    verb = found.verbs[words[0]]
    verb.update(("first", shape_of(profile.method)))
    if len(profile.tokens) > _SHORT:
        return
    effects = profile.effects
    verb["short"] += 1
    verb["pure"] += bool(effects.returned) and not effects.writes and not effects.commands
    found.calls.update(map(callee, effects.calls))
    found.commands.update(map(callee, effects.commands))
    _tally_echoes(profile, found)


def _tally_echoes(profile: Profile, found: Tally) -> None:
    name = profile.name_stems
    if profile.body_stems:
        found.echoed.update((word, word not in profile.missing) for word in name)
    found.named.update((word, word in name) for word in stems_in(profile.echoes))
    if len(profile.missing) == 1 and len(profile.tokens) <= 16:
        for token in profile.mentions:
            stems = stems_of(token)
            if len(extra := stems - profile.name_stems) == 1 and (
                profile.name_stems - stems == profile.missing
            ):
                found.aliases.add((*profile.missing, *extra))  # type: ignore[arg-type]


def _tally_siblings(members: list[Profile], found: Tally) -> None:
    groups = defaultdict(list)
    for member in members:
        words = member.method.words
        for at in range(len(words)):
            groups[words[:at], words[at + 1 :]].append(member)
    for group in groups.values():
        for first, second in combinations(group[:_MAX_GROUP], 2):
            ours, theirs = differing_words(first.method.words, second.method.words)
            if not ours or not FILLER.isdisjoint(ours + theirs):
                continue
            one, other = sorted((stem(ours[0]), stem(theirs[0])))
            uses_own = stem(ours[0]) in first.body_stems - second.body_stems
            if uses_own and stem(theirs[0]) in second.body_stems - first.body_stems:
                found.rivals.add((one, other))
            if one != other and _is_flipped(first, second):
                found.flips.add((one, other))


def _is_flipped(first: Profile, second: Profile) -> bool:
    if max(len(first.tokens), len(second.tokens)) > _SHORT:
        return False
    ours, theirs = differing_words(tuple(first.essence.split()), tuple(second.essence.split()))
    return ours + theirs == ("!",) or (len(ours) == len(theirs) == 1 and {*ours, *theirs} in _FLIPS)


def build_lexicon(tallies: Iterable[Tally], dictionary: set[str]) -> dict[str, Any]:
    """`dictionary` holds correctly spelt English words, in all their forms."""
    rivals, aliases, flips = Counter[_Pair](), Counter[_Pair](), Counter[_Pair]()
    words, callers, in_names = Counter[str](), Counter[str](), Counter[str]()
    commanded: dict[str, float] = defaultdict(float)
    verbs: dict[str, list[Counter[str]]] = defaultdict(list)
    tallies = list(tallies)
    for found in tallies:
        rivals.update(found.rivals)
        aliases.update(found.aliases)
        flips.update(found.flips)
        words.update(found.words)
        callers.update(found.calls.keys())
        in_names.update(found.verbs.keys())
        for name, count in found.calls.items():
            commanded[name] += found.commands[name] / count
        for word, counts in found.verbs.items():
            verbs[word].append(counts)

    antonyms = {pair: n for pair, n in flips.items() if n >= 8 and n > rivals[pair] / 4}
    for pair, count in (rivals + flips).items():
        if count >= MIN_REPOSITORIES and _differ_by_negating_prefix(*pair):
            antonyms[pair] = count
    for seed in _SEED_ANTONYMS.split():
        one, other = sorted(map(stem, seed.split("/")))
        antonyms[one, other] = max(MIN_REPOSITORIES, rivals[one, other] + flips[one, other])
    paired = {word for pair in antonyms for word in pair}
    forms = {stem(word): word for word, _ in in_names.most_common()[::-1] if stem(word) in paired}
    return {
        "rivals": _pair_table(_both_ways(rivals)),
        "aliases": _pair_table(aliases),
        "antonyms": _pair_table(_both_ways(antonyms)),
        "forms": {key: word for key, word in sorted(forms.items()) if key != word},
        "verbs": {
            word: _verb_row(counts)
            for word, counts in sorted(verbs.items())
            if sum(count["first"] > 0 for count in counts) >= 12
        },
        "callees": _row({n: round(1000 * commanded[n] / c) for n, c in callers.items() if c >= 10}),
        "echoed": _share_row(found.echoed for found in tallies),
        "named": _share_row(found.named for found in tallies),
        **_spellings(words, in_names, dictionary),
    }


def _differ_by_negating_prefix(one: str, other: str) -> bool:
    return any(
        plain.startswith(positive) and negated == negative + plain.removeprefix(positive)
        for plain, negated in ((one, other), (other, one))
        for positive, negative in _NEGATING
        if len(plain) > len(positive) + 2
    )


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


def _share_row(repositories: Iterable[Counter[tuple[str, bool]]]) -> str:
    """For each word, the percentage of its counts that are under True. One vote a repository."""
    shares = defaultdict(list)
    for counts in repositories:
        for word in {word for word, _ in counts}:
            shares[word].append(counts[word, True] / (counts[word, True] + counts[word, False]))
    return _row({w: round(100 * sum(s) / len(s)) for w, s in shares.items() if len(s) >= 8})


def _spellings(words: Counter[str], in_names: Counter[str], dictionary: set[str]) -> dict[str, str]:
    corrections = {
        word: count
        for word, count in words.items()
        if len(word) >= 4 and count >= 6 and (in_names[word] >= 2 or count >= 25)
        if word in dictionary or count >= 80
    }
    near = {other for word in corrections for other, _, _ in intended_words(word)
            if other in dictionary or words[other] >= MIN_REPOSITORIES}  # fmt: skip
    lookalikes = {w: 0 if w in dictionary else words[w] for w in near - corrections.keys()}
    return {"corrections": _row(corrections), "lookalikes": _row(lookalikes)}


def _both_ways(pairs: dict[_Pair, int]) -> dict[_Pair, int]:
    return {**pairs, **{(other, one): count for (one, other), count in pairs.items()}}


def _pair_table(pairs: dict[_Pair, int]) -> dict[str, str]:
    table: dict[str, dict[str, int]] = defaultdict(dict)
    for (word, partner), count in sorted(pairs.items()):
        if count >= MIN_REPOSITORIES and len(split_words(word + " " + partner)) == 2:
            table[word][partner] = count
    return {word: _row(partners) for word, partners in table.items()}


def _row(counts: dict[str, int]) -> str:
    return " ".join(f"{word} {count}" for word, count in sorted(counts.items()))
