"""The features that every kind of mismatch has: of the word in doubt, and of its test."""

import re

from namelint.features import Features
from namelint.java.syntax import text
from namelint.meaning.words import synonyms, verb
from namelint.testcases.cases import Case
from namelint.testcases.code import has_word
from namelint.testcases.names import stance
from namelint.testcases.vocabulary import aliases, echo, signs, spelt, stemmed, stems_of

_SMALL_WORDS = ("link", "negation", "opens-clause", "opens-phrase", "joins")
_FEW_STATEMENTS = 4
_DOUBTS = (
    "opaque_calls",
    "joins",
    "branches",
    "other_checks",
    "clause_unmatched",
    "label_unsaid",
    "loosely_agreeing",
    "sign_in_helpers",
    "gives_null",
    "is_near",
    "amount_in_helpers",
    "callee_reaches_named",
    "named_in_helpers",
    "used_is_negated",
    "named_is_private",
)
_BRANCH = re.compile(r"\b(?:if|for|while|switch)\s*\(")


def word_features(case: Case, at: int) -> Features:
    """Those that cost little."""
    words, word, name = case.words, case.words[at], case.name
    clause = name.clause_at(at)
    inside, own = at - clause.start, case.stems[at]
    before, after = clause.words[:inside], clause.words[inside + 1 :]
    features: Features = {
        f"part: {clause.part}": 1,
        "is_plain": name.is_plain,
        "follows_condition": clause.start > 0
        and name.clause_at(clause.start - 1).words[0] in spelt("opens-clause"),
        "clauses": len(name.clauses),
        "words": len(words),
        "words_before": at,
        "words_after": len(words) - at - 1,
        "clause_before": sum(each not in spelt(*_SMALL_WORDS) for each in before),
        "clause_after": len(after),
        "is_affirmed": {True: 1, None: 0, False: -1}[stance(clause.words, inside)],
        "negations": sum(each in spelt("negation", "lacking", "skipping") for each in words),
        "clause_denials": sum(
            each in spelt("negation", "lacking", "skipping") for each in clause.words
        ),
        "failures": sum(each in spelt("failure") for each in words),
        "joins": sum(each in spelt("joins") or each == "but" for each in words),
        "echo": echo(own),
        "letters": len(word),
        "is_verb": bool(verb(word) or verb(word[:-1])),
        "ends_in_s": word.endswith("s"),
        "ends_in_ed": word.endswith("ed"),
        "ends_in_ing": word.endswith("ing"),
        "starts_with_test": case.method.words[0] == "test",
        "underscores": case.method.name.count("_"),
        "statements": case.code.count(";"),
        "checking": len(case.statements[1]),
        "characters": len(case.code),
        "in_class_name": own in stems_of(case.method.scope.name),
        "inside_a_word": own in case.lowered,
        "start_shown": len(own) > 4 and case.find(own[:4]) >= 0,
        "synonyms_shown": sum(case.find(each) >= 0 for each in synonyms(own)),
        "aliases_shown": sum(case.find(each) >= 0 for each in aliases(own)),
        "sign_shown": own in signs() and (1 if signs()[own].search(case.code) else -1),
    }
    for place, other in (("opener", clause.start), ("before", at - 1), ("after", at + 1)):
        if other != at and 0 <= other < len(words) and words[other] in spelt(*_SMALL_WORDS):
            features[f"{place}: {words[other]}"] = 1
    return features


def context_features(case: Case, at: int) -> Features:
    """Those that need the test's helpers, its set-up and its neighbours."""
    word, helpers = case.stems[at], "\n".join(case.helpers.values())
    namesakes = [each for each in case.neighbours if word in each.stems]
    others = [each for each in case.stems if each != word and each not in stemmed("filler")]
    lacking = [each for each in others if case.find(each) < 0]
    sign = signs().get(word)
    return {
        "helpers": len(case.helpers),
        "opaque_calls": len(case.opaque_calls),
        "inherits": bool(case.method.scope.supertypes),
        "overrides": "@Override" in case.header,
        "parameters": len(case.method.parameters),
        "annotations": case.header.count("@"),
        "branches": len(_BRANCH.findall(case.code)),
        "in_header": has_word(word, case.header),
        "in_helpers": has_word(word, helpers),
        "in_set_up": has_word(word, case.set_up),
        "in_comments": case.find(word) < 0 and has_word(word, text(case.body)),
        "in_outer_name": word in stems_of(getattr(case.method.scope.outer, "name", "")),
        "sign_in_helpers": bool(sign and sign.search(helpers)),
        "sign_in_set_up": bool(sign and sign.search(case.set_up)),
        "namesakes": len(namesakes),
        "namesakes_show_it": sum(each.find(word) >= 0 for each in namesakes),
        "namesakes_lack_it": sum(each.find(word) < 0 for each in namesakes),
        "others_shown": len(others) - len(lacking),
        "others_lacking": len(lacking),
        "others_echo": sum(map(echo, lacking)),
    }


def doubts(features: Features) -> int:
    """Trees find a conjunction of many conditions only from many labels, so here is their count."""
    return (features["statements"] > _FEW_STATEMENTS) + sum(map(bool, map(features.get, _DOUBTS)))
