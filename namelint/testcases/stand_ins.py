"""Words of a name that the body lacks, where something else stands in their place.

`testGetIdleCount` calls `getActiveCount`, `chargesGoldRate` passes `Tier.SILVER`, or `...Disabled`
has the body of `...Enabled`.
"""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import takewhile
from typing import NamedTuple

from propcache.api import cached_property

from namelint.features import Features
from namelint.java.words import Words, camel_case, differing_words, first_word, split_words
from namelint.meaning.words import are_synonyms, verb
from namelint.project.view import View
from namelint.testcases.cases import Case, Suite
from namelint.testcases.code import identifier_at, is_negative, without_results
from namelint.testcases.known import METHOD, TYPE, Known
from namelint.testcases.mismatch import Mismatch
from namelint.testcases.subjects import consult_index
from namelint.testcases.twins import Parallels, is_plain_swap, own_words
from namelint.testcases.vocabulary import (
    contraries,
    echo,
    find,
    participles,
    rivals,
    signs,
    spelt,
    stemmed,
    stems_of,
)

_NO_CLAIM = ("filler", "link", "opens-clause", "opens-phrase", "joins", "negation", "throwing")
_FEW_STATEMENTS = 8
_LEAST_ECHO = 0.15
_MOST_WORDS = 24
_MOST_IDENTIFIERS = 150


class StandIn(NamedTuple):
    used: str  # an identifier of the body
    word: str = ""  # its stem that takes the name's stem's place, if one does
    named: str = ""  # a known identifier that the name asks for


class StandIns:
    """Serves the tests of one file."""

    def __init__(self, suite: Suite, view: View) -> None:
        self._suite = suite
        self._view = view

    @cached_property
    def _known(self) -> Known:
        return Known(self._suite, self._view)

    @cached_property
    def _parallels(self) -> Parallels:
        return Parallels(self._suite)

    def mismatches(self, case: Case, twin: Case | None) -> Iterator[Mismatch]:
        own = own_words(case, twin) if twin else ()
        skipped = stemmed(*_NO_CLAIM)
        places = [
            at
            for at, word in enumerate(case.stems[:_MOST_WORDS])
            if (word not in skipped or word in own) and not word.isdigit() and case.find(word) < 0
        ]
        telling = {at for at in places if case.stems[at] in own or _may_be_code(case, at)}
        for at in sorted(telling.union(self._uncalled_lead(case, places))):
            if found := self._mismatch(case, at, twin if case.stems[at] in own else None):
                found.features["lacking"] = len(places)
                yield found

    def _uncalled_lead(self, case: Case, lacking: list[int]) -> list[int]:
        """`getFeeTotal_...` has `fee` only in a local's name."""
        lead = case.method.name.removeprefix("test").lstrip("_").partition("_")[0]
        lead = lead[:1].lower() + lead[1:]
        words = case.stems[: len(split_words(lead))]
        if not words or lead in case.code or (lacking and lacking[0] < len(words)):
            return []
        if lead not in self._known.methods:
            return []
        called = {word for name in case.called for word in stems_of(name)}
        is_shuffled = any(sorted(stems_of(name)) == sorted(words) for name in case.called)
        return [0] if is_shuffled else [at for at, word in enumerate(words) if word not in called]

    def _mismatch(self, case: Case, at: int, twin: Case | None) -> Mismatch | None:
        word = case.stems[at]
        if _is_shown_otherwise(case, at):
            return None
        unused = [
            name for name in self._known.with_word(word, case) if name not in case.identifiers
        ]
        spelt_out = [name for name in unused if _content(name).issubset(case.stems)]
        spelt_out.sort(key=self._rank, reverse=True)
        named = "".join(spelt_out[:1])
        parallel = next(
            (each for each in self._parallels.of(case, at) if case.find(each.stems[at]) >= 0), None
        )
        alternatives = [*rivals(word), *(parallel.stems[at : at + 1] if parallel else ())]
        alternatives += own_words(twin, case) if twin else ()
        if not (unused or twin or any(map(case.lowered.__contains__, alternatives))):
            return None
        swaps = [swap for name in unused if (swap := _swap(case, word, name, alternatives))]
        stand_in = (
            max(
                swaps,
                key=lambda each: (each.word in alternatives, each.named == named),
                default=None,
            )
            or _alternative(case, at, alternatives, named, is_backed=bool(twin or parallel))
            or next(filter(None, (self._sibling(case, each) for each in spelt_out[:3])), None)
        )
        if not stand_in and not twin:
            return None
        stand_in = stand_in or StandIn("")
        features = self._features(case, at, stand_in)
        features |= {
            "known_with_word": len(unused),
            "spelt_out": len(spelt_out),
            "swaps": len(swaps),
            "has_parallel": bool(parallel),
            "is_parallel_word": bool(parallel and parallel.stems[at] == stand_in.word),
            "is_twin_word": bool(twin and stand_in.word in twin.stems),
            "is_own_word": bool(twin),
            "is_plain_swap": bool(twin and is_plain_swap(case, twin, at)),
        }
        if parallel:
            features["parallel_likeness"] = _likeness(case, parallel)
            features["parallel_shows_word"] = parallel.find(word) >= 0
        consult = partial(self._consult, stand_in)
        return Mismatch(case, "word", at, features, consult=consult)

    def _rank(self, name: str) -> tuple[int, bool, int]:
        return len(_content(name)), name in self._known.methods, -len(name)

    def _sibling(self, case: Case, named: str) -> StandIn | None:
        """Something of the same sort that the body uses, and the name does not speak of."""
        known, sort, words = self._known, self._known.sort_of(named), stems_of(named)
        is_member, is_helper = named in known.methods, named in known.helpers
        is_query = words[0] in stemmed("accessor")

        def likeness(name: str) -> tuple[bool, int, bool]:
            own = stems_of(name)
            is_alike = (own[0] in stemmed("accessor")) == is_query
            return (name in known.methods) == is_member, len(set(own) & set(words)), is_alike

        used = [
            name
            for name in list(case.called if sort == METHOD else case.identifiers)[
                :_MOST_IDENTIFIERS
            ]
            if (name in known.helpers) == is_helper
            and known.fields.get(name) == known.fields.get(named)
            and (name[0].isupper(), name.isupper()) == (named[0].isupper(), named.isupper())
            and not _content(name).issubset(case.stems)
            and known.sort_of(name) == sort
        ]
        best = max(reversed(used), key=likeness, default="")
        if not best:
            return None
        is_peer, shared, _ = likeness(best)
        is_short = case.code.count(";") <= _FEW_STATEMENTS
        if sort == METHOD:
            is_owned = is_member or known.share_receiver(named, best, case)
            is_sibling = is_peer and (shared > is_query or (is_owned and is_short))
        else:
            is_sibling = bool(shared) or (is_short and sort != TYPE)
        return StandIn(best, named=named) if is_sibling else None

    def _features(self, case: Case, at: int, stand_in: StandIn) -> Features:
        known, word = self._known, case.stems[at]
        used, other, named = stand_in
        features: Features = {"has_class": bool(known.tested_source)}
        if named:
            words = stems_of(named)
            phrase = (
                words[1:]
                if words[0] in stemmed("accessor") and words[0] not in case.stems
                else words
            )
            start = find(case.stems, phrase)
            end = start + len(phrase)
            features |= {
                f"named: {known.sort_of(named)}": 1,
                "named_is_member": named in known.methods,
                "named_is_helper": named in known.helpers,
                "named_is_implicit": named in spelt("implicit-call"),
                "named_words": len(words),
                "named_unsaid": len(set(words).difference(case.stems)),
                "named_start": start + 1,
                "named_is_exact": camel_case(case.words[max(start, 0) : end]) == named,
                "named_fills_clause": start >= 0 and case.name.clause_at(start).end == end,
                "named_opens_clause": start >= 0 and _opens_clause(case, start),
                "named_is_query": words[0] in stemmed("accessor"),
                "named_acts": bool(verb(case.words[at])) and word == words[0],
            }
        if used:
            own, place = stems_of(used), case.code.find(used)
            uses = [each for each in case.lowered.split(";") if used.lower() in each] or [""]
            lacks, has = differing_words(stems_of(named), own)
            features |= {
                f"used: {known.sort_of(used)}": 1,
                "used_is_member": used in known.methods,
                "used_is_helper": used in known.helpers,
                "same_receiver": bool(named) and known.share_receiver(named, used, case),
                "used_is_part": named.startswith(used),
                "used_words": len(own),
                "used_said": len(set(own).intersection(case.stems)),
                "used_times": case.code.count(used),
                "used_in_string": case.code.count('"', 0, place) % 2,
                "used_in_check": all("assert" in each or "verify" in each for each in uses),
                "used_in_denial": any(map(is_negative, uses)),
                "used_is_negated": other in contraries(word) and any(map(is_negative, uses)),
                "used_is_argument": case.code[place + len(used) :][:1] in (",", ")"),
                "statements_after": case.code.count(";", case.code.rfind(used)),
                "used_lacks": len(lacks),
                "used_has": len(has),
                "used_shares": len(own) - len(has),
                "is_opposite": other in contraries(word),
                "is_rival": other in rivals(word),
                "is_synonym": any(are_synonyms(word, each) for each in own),
                "same_effect": _have_one_effect(case.words[at], used),
                "neighbours_match": _neighbours_match(case.stems, at, own, other),
            }
        members = [name for name in case.called if name in known.methods]
        said = [name for name in members if _content(name).issubset(case.stems)]
        features["members_said"] = len(said)
        features["members_said_words"] = max(map(len, map(_content, said)), default=0)
        features["members_unsaid"] = len(members) - len(said)
        return features

    def _consult(self, stand_in: StandIn, found: Mismatch) -> None:
        case, (used, other, named) = found.case, stand_in
        word, others = case.stems[found.at], case.neighbours
        mark = _content(used).difference(case.stems) if not other else {other}
        users = [each for each in others if used and used in each.identifiers]
        found.features |= {
            "users": len(users) / (len(others) or 1),
            "users_say_it": sum(not mark.isdisjoint(each.stems) for each in users),
            "users_say_word": sum(word in each.stems and each.find(word) < 0 for each in users),
            "users_say_neither": sum(mark.isdisjoint(each.stems) for each in users),
            "named_by_others": sum(named in each.identifiers for each in others) if named else 0,
            "named_in_helpers": bool(named) and named in case.reach,
            "named_in_set_up": bool(named) and named in case.set_up,
        }
        consult_index(found, named, used, self._known, self._view)
        is_call = named and used in case.called and self._known.sort_of(named) == METHOD
        untested = " ".join(_run_at(case, found.at, found.twin.words if found.twin else ()))
        if found.twin and found.features["is_own_word"]:
            found.kind = "twin"
            found.claim = f"does not test `{untested}`: it has the same body as `{found.twin.name}`"
        elif is_call and f"{named}(" not in case.reach + case.set_up:
            found.kind, found.claim = "subject", f"never calls `{named}`: it tests `{used}`"
        else:
            found.claim = f"does not test `{untested}`: it uses `{used}`"
        if found.kind != "twin":
            found.evidence, found.evidence_label = case.node_of(used), "tested instead"


@lru_cache(maxsize=1 << 14)
def _content(identifier: str) -> frozenset[str]:
    words = frozenset(stems_of(identifier))
    return words - stemmed("accessor", "opens-phrase") or words


def _may_be_code(case: Case, at: int) -> bool:
    """Few bodies spell out a word such as `properly`, unless the name starts or ends with it."""
    return at in (0, len(case.stems) - 1) or echo(case.stems[at]) >= _LEAST_ECHO


def _is_shown_otherwise(case: Case, at: int) -> bool:
    """`""` shows `empty`, and `unpack` shows `UnPack`."""
    word, sign = case.stems[at], signs().get(case.stems[at])
    joined = ["".join(case.words[start : start + 2]) for start in (at - 1, at) if start >= 0]
    if word in participles() and case.find(participles()[word]) >= 0:
        return True
    return bool(
        sign
        and sign.search(
            case.header
            + (case.code if word in stemmed("failure", "negation") else without_results(case.code))
        )
    ) or any(
        len(each) > len(word) + 1 and (each in case.code or each.title() in case.code)
        for each in joined
    )


def _swap(case: Case, word: str, named: str, alternatives: list[str]) -> StandIn | None:
    """What the body uses that is the known name but for this word."""
    words, rest = stems_of(named), _content(named) - {word}
    if words[1:] and _content(named).issubset(case.stems):
        for used in case.called:  # `put` for `putIfAbsent`, or the same words in another order
            if (named.startswith(used) and used not in spelt("accessor")) or sorted(
                stems_of(used)
            ) == sorted(words):
                return StandIn(used, "", named)
    if not words[1:] or not all(each in case.lowered for each in rest):
        return None
    at = words.index(word)
    for used in list(case.identifiers)[:_MOST_IDENTIFIERS]:
        if used[0].isupper() == named[0].isupper() and (own := stems_of(used))[:at] == words[:at]:
            if at and rest and own[at:] == words[at + 1 :] and used in case.called:
                return StandIn(used, "", named)  # `submit` for `submitUrgent`
            is_swap = len(own) == len(words) and own[at + 1 :] == words[at + 1 :]
            if is_swap and own[at] not in case.stems and (rest or own[at] in alternatives):
                return StandIn(used, own[at], named)
    return None


def _alternative(
    case: Case, at: int, words: list[str], named: str, is_backed: bool
) -> StandIn | None:
    """Unless another test backs it, the word must stand alone, or among the same words."""
    for word in words:
        if word in case.lowered and word not in case.stems and (place := case.find(word)) >= 0:
            used = identifier_at(case.code, place)
            is_alone = _content(used) == {word} and case.code.count(";") <= _FEW_STATEMENTS
            if is_backed or is_alone or _neighbours_match(case.stems, at, stems_of(used), word):
                return StandIn(used, word, named)
    return None


def _opens_clause(case: Case, at: int) -> bool:
    return spelt("link", "opens-clause").issuperset(case.words[case.name.clause_at(at).start : at])


def _likeness(one: Case, other: Case) -> float:
    shared = one.identifiers.keys() & other.identifiers.keys()
    return 2 * len(shared) / (len(one.identifiers) + len(other.identifiers) or 1)


def _have_one_effect(word: str, used: str) -> bool:
    one, other = verb(word) or verb(word[:-1]), verb(first_word(used))
    return bool(one and other and one.effects[0] == other.effects[0])


def _neighbours_match(stems: Words, at: int, own: Words, other: str) -> int:
    """On how many sides the two words have the same neighbour: `marginLeft` and `marginTop`."""
    if other not in own:
        return 0
    place = own.index(other)
    sides = (
        (stems[max(at - 1, 0) : at], own[max(place - 1, 0) : place]),
        (stems[at + 1 : at + 2], own[place + 1 : place + 2]),
    )
    return sum(bool(mine) and mine == theirs for mine, theirs in sides)


def _run_at(case: Case, at: int, shared: Words) -> Words:
    """The word, with the words next to it that the body, and a twin's name, lack too."""
    clause = case.name.clause_at(at)

    def is_lacking(place: int) -> bool:
        word = case.stems[place]
        is_small = word in stemmed("filler", "opens-clause", "opens-phrase")
        return not is_small and case.words[place] not in shared and case.find(word) < 0

    before = takewhile(is_lacking, range(at - 1, clause.start - 1, -1))
    after = takewhile(is_lacking, range(at + 1, clause.end))
    return case.words[min(before, default=at) : max(after, default=at) + 1]
