"""Counts negations: a name and a body that speak of the same thing must agree in sign."""

from itertools import pairwise

from tree_sitter import Node

from namelint.java.syntax import text
from namelint.java.words import camel_case, replace_word, split_words, stem
from namelint.rules.claims import NEGATIONS, Reading, reading_of
from namelint.rules.lexicon import Lexicon
from namelint.rules.outline import Profile
from namelint.rules.stems import FILLER, RELATIVE_WORDS
from namelint.rules.witness import OPPOSITE_MEANING, Witness

_AMOUNTS = frozenset(map(stem, ("size", "length", "count")))
_FLIPPING = frozenset({"!", "==", "!=", "<", "<=", "false", "~"})


def polarity_witness(profile: Profile, lexicon: Lexicon) -> Witness | None:
    may_flip = profile.missing or not _FLIPPING.isdisjoint(profile.tokens)
    if not may_flip and NEGATIONS.isdisjoint(profile.name_stems | profile.body_stems):
        return None
    if (reading := reading_of(profile)) is None or _has_tangled_name(profile, lexicon):
        return None
    name, body, node, is_question = reading
    if not (body.context & NEGATIONS).isdisjoint(profile.name_stems):
        return None  # the name's negation is part of a key or a variable's name
    theirs = body.topic | body.context
    opposed = [
        (word, other)
        for word in name.topic - theirs
        for other in lexicon.antonyms(word)
        if other in theirs
    ]
    ours = name.topic - {word for word, _ in opposed} | {other for _, other in opposed}
    is_same_amount = name.is_amount and (body.is_amount or bool(body.topic & _AMOUNTS))
    is_same_amount |= profile.name_stems == {stem("null")} and "null" in profile.tokens
    if reading.agrees != bool(opposed) or not _is_plainly_said(profile, reading, opposed, lexicon):
        return None
    if not _is_on_topic(reading, ours, bool(opposed), is_same_amount):
        return None
    label = "answers the opposite question" if is_question else "switches it the other way"
    return Witness(
        "polarity",
        OPPOSITE_MEANING,
        f"{'returns' if is_question else 'runs'} `{_excerpt(node)}`, which says the opposite",
        {
            "is a question": is_question,
            "antonyms": bool(opposed),
            "missing words": len(ours - theirs),
            "extra words": len(body.topic - ours),
            "shared words": len(ours & body.topic),
            "is an amount": is_same_amount,
            "is compared": body.is_compared,
            "calls its namesake": profile.method.name in profile.tokens and "(" in profile.tokens,
            "target is a constant": any(token.isupper() for token in profile.mentions),
            "name is negative": not name.is_positive,
            "context words": len(body.context),
            "twins": len(profile.family.twins[profile.essence]) - 1,
            "statements": profile.tokens.count(";"),
        },
        node,
        label,
        better_name=opposite_name(profile, lexicon),
        blames_body=True,
    )


def _is_on_topic(reading: Reading, ours: frozenset[str], is_opposed: bool, is_amount: bool) -> bool:
    topic = reading.body.topic
    if is_opposed and ours >= topic:
        return True
    if not ours <= topic | reading.body.context:
        return False
    if reading.is_question:
        return is_amount or bool(ours and topic <= ours | _AMOUNTS)
    return topic <= ours


def _is_plainly_said(
    profile: Profile, reading: Reading, opposed: list[tuple[str, str]], lexicon: Lexicon
) -> bool:
    word, topic = profile.method.words[0], reading.body.topic
    if _differ_in_tense(profile, reading):
        return False
    if len(opposed) > 1 or any(ours in RELATIVE_WORDS for ours, _ in opposed):
        return False
    if topic & _AMOUNTS and not reading.name.is_amount and word != "has":
        return False  # `isDone` may well mean that `doneLatch.getCount() == 0`
    is_number = reading.body.is_amount and reading.body.is_compared and "&" not in profile.tokens
    if is_number and not topic & _AMOUNTS and word != "has":
        return False  # 0 may be an index or a state, as well as none
    verb = lexicon.verb(word)
    if not reading.is_question:
        if opposed and profile.tokens.count(";") > 2:
            return False  # the end of one thing is the start of the next
        if word in ("set", "enable", "disable") or stem(word) in NEGATIONS:
            return True
        is_its_state = stem(word) in topic or not topic.isdisjoint(lexicon.antonyms(stem(word)))
        return is_its_state and not (verb and verb.pure > 0.3)
    if opposed and profile.parameters:
        return False  # `a.isBefore(b)` is `b.isAfter(a)`
    # A command may report its success, and a comparison its result.
    return not verb or max(verb.shapes["void"], verb.shapes["number"]) <= 0.3


def _differ_in_tense(profile: Profile, reading: Reading) -> bool:
    """What can be installed is not installing, and what is compressed is there to decompress."""
    ours, theirs = profile.method.words, split_words(text(reading.node))
    if ours[0] in ("can", "should"):
        return any(word.endswith(("ing", "ed")) and word not in ours for word in theirs)
    if reading.is_question and any(w.endswith("ing") and w not in theirs for w in ours):
        return True
    return reading.is_question and any(
        word.startswith(("de", "un")) and word[2:] + "ed" in ours for word in theirs
    )


def _has_tangled_name(profile: Profile, lexicon: Lexicon) -> bool:
    """Counting says nothing of `isTrueOrNull`, `isInValid` or `hasNotFoundItems`."""
    words = profile.method.words
    is_split_antonym = any(lexicon.antonyms(stem(a + b)) for a, b in pairwise(words))
    has_inner_negation = len(words) > 3 and not profile.name_stems.isdisjoint(NEGATIONS)
    name = profile.name_stems
    has_both = any(not name.isdisjoint(lexicon.antonyms(word)) for word in name)
    return is_split_antonym or has_both or has_inner_negation or "or" in words or "and" in words


def opposite_name(profile: Profile, lexicon: Lexicon) -> str:
    name, words = profile.method.name, profile.method.words
    if "not" in words:
        return camel_case([word for word in words if word != "not"])
    for at, word in enumerate(words):
        if antonyms := lexicon.antonyms(stem(word)):
            used = profile.body_stems
            best = lexicon.spelling(max(antonyms, key=lambda a: (a in used, antonyms[a])))
            return replace_word(name, at, _inflect_like(word, best))
    if words[0] in ("is", "has"):
        return camel_case([words[0], "not" if words[0] == "is" else "no", *words[1:]])
    return "" if words[0] in FILLER else "un" + name


def _inflect_like(model: str, word: str) -> str:
    """`enabled` becomes `disabled`, and `enable` becomes `disable`."""
    root = stem(model)[-3:]
    if not stem(word).endswith(root) or root not in model or root not in word:
        return word
    return word[: word.rindex(root)] + model[model.rindex(root) :]


def _excerpt(node: Node) -> str:
    excerpt = " ".join(text(node).split())
    return excerpt if len(excerpt) <= 60 else excerpt[:57] + "..."
