"""Fits the trees that screen mismatches, and those that score them."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from namelint.features import Features
from namelint.rules.misnamed_test import TREES, family_of
from namelint.rules.trees import Tree
from research.boosting import as_trees, boost, tabulate
from research.testcases.samples import Row

_WEIGHTS = {"real": 3.0, "written": 9.0, "renamed": 2.5}
_PLANTED_WEIGHT = 0.05
_UNLABELLED_WEIGHT = 1.5  # such a test counts as sound, and a few are not
SCREEN: dict[str, Any] = {"rounds": 40, "num_leaves": 14, "learning_rate": 0.25}
SCORE: dict[str, Any] = {
    "rounds": 300,
    "num_leaves": 18,
    "learning_rate": 0.05,
    "feature_fraction": 0.25,
    "lambda_l2": 6,
    "min_data_in_leaf": 8,
}

# Labels are few, so the trees are told which way these features point.
_FOR = """
    echo is_plain is_opposite is_rival is_all_seen is_last_check asked_words_said asks_of_subject
    is_verb_of_throwing is_returned has_parallel is_parallel_word parallel_likeness is_twin_word
    is_own_word swaps named_is_member named_is_exact named_fills_clause named_opens_clause
    named_acts neighbours_match used_is_member namesakes_show_it users_say_it owner_has_named
    owner_is_tested same_parameters same_type same_staticness named_is_public owners_have_phrase
    twin_shown own_unshown_echo more_unshown_echo twin_surprise twin_likeness precedents_differ
    shared holder_said counts_noun parameter noun_is_input is_spelt_in_full expects_the_jdks
    contrary_checks same_receiver
"""
_AGAINST = """
    doubts
    statements characters opaque_calls helpers in_header in_helpers in_set_up in_comments
    in_outer_name in_class_name inside_a_word start_shown synonyms_shown aliases_shown sign_shown
    sign_in_helpers sign_in_set_up namesakes_lack_it users_say_word named_in_helpers
    named_in_set_up callee_has_word callee_reaches_word callee_reaches_named named_is_private
    named_is_deprecated named_reaches_used named_is_implicit named_unsaid used_is_stubbed
    used_is_negated is_synonym same_effect members_said_words other_checks has_rule
    loosely_agreeing label_unsaid clause_unmatched said_twice amount_in_code amount_in_helpers
    amount_in_set_up is_near looks_inside branches overrides own_shown twin_unshown_echo
    more_shown precedents_alike joins named_is_the_jdks base_reads_name base_is_unknown
    only_inherited_calls gives_null clause_denials other_repeats_fit other_arguments_fit empties
"""
_SIGNS = dict.fromkeys(_FOR.split(), 1) | dict.fromkeys(_AGAINST.split(), -1)

Vector = NDArray[np.float64]


def weights_of(rows: Sequence[Row]) -> Vector:
    """Many findings in one file, or one repository, are a habit, and count as few."""
    in_file = Counter((row.repo, row.path, row.source, row.is_fault) for row in rows)
    weights = []
    for row in rows:
        weight = _WEIGHTS.get(row.source, _PLANTED_WEIGHT)
        alike = in_file[row.repo, row.path, row.source, row.is_fault]
        if row.source == "real":
            weight = (_UNLABELLED_WEIGHT if row.is_fault is None else weight) / max(
                alike / 2, 1
            ) ** 0.5
        weights.append(weight)
    return np.array(weights)


def write_trees(rows: Sequence[Row]) -> None:
    lacking = [row for row in rows if family_of(row.cheap) == "lacking"]
    trees = {"screen": _fit(lacking, [row.cheap for row in lacking], SCREEN)}
    for family in ("lacking", "contrary"):
        own = [row for row in rows if row.full and family_of(row.full) == family]
        trees[family] = _fit(own, [row.full or {} for row in own], SCORE)
    for name, each in trees.items():
        (TREES / f"{name}.json").write_text(json.dumps(each, separators=(",", ":")) + "\n")


def _fit(rows: Sequence[Row], features: Sequence[Features], settings: dict[str, Any]) -> list[Tree]:
    names, table = tabulate(features)
    return as_trees(fit_table(rows, names, table, settings), names)


def fit_table(rows: Sequence[Row], names: list[str], table: Any, settings: dict[str, Any]) -> Any:
    """A fault needs only one mismatch to show it, so a first fit picks that one."""
    faults, weights = np.array([bool(row.is_fault) for row in rows]), weights_of(rows)
    tests = [(row.repo, row.path, row.line, row.source) for row in rows]
    sizes = Counter(tests)
    shared = np.where(faults, weights / [sizes[test] for test in tests], weights)
    scores = boost(table, faults, shared, **SCREEN).predict(table)
    best: dict[tuple[str, str, int, str], float] = {}
    for test, score in zip(tests, scores, strict=True):
        best[test] = max(best.get(test, 0), score)
    kept = ~faults | (scores >= [best[test] for test in tests])
    signs = [_SIGNS.get(name, 0) for name in names]
    return boost(table[kept], faults[kept], weights[kept], monotone_constraints=signs, **settings)
