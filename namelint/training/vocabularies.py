"""Chooses the rows of a new network's tables from the corpus."""

import math
from dataclasses import replace

import numpy as np

from namelint.model.config import NetworkConfig
from namelint.model.network import Network
from namelint.model.vocabulary import SPECIAL_TERMS, UNKNOWN, UNKNOWN_NAME, Vocabulary, whole_paths
from namelint.training.corpus import Corpus, Selection

# A term from fewer repositories is one project's own: useless elsewhere, and not ours to ship.
MIN_REPOSITORIES = 3
_ENOUGH_REPOSITORIES = 10
_OWN_WORDS = 256
_PATH_SAMPLE = 50_000


def build_vocabulary(
    corpus: Corpus, data: Selection, repositories: int, config: NetworkConfig
) -> tuple[Vocabulary, NetworkConfig]:
    """Also gives `config` with the tables' real sizes."""
    spread = MIN_REPOSITORIES if repositories >= _ENOUGH_REPOSITORIES else 1
    names = [UNKNOWN_NAME, *corpus.common_terms("name", spread, config.names - 1)]
    room = config.terms - len(SPECIAL_TERMS)
    if config.spells:
        spelt = corpus.common_terms("name word", spread, config.spelt_terms - len(SPECIAL_TERMS))
        terms = [*dict.fromkeys(spelt + corpus.common_terms("word", spread, room))][:room]
        config = replace(config, spelt_terms=len(SPECIAL_TERMS) + len(spelt))
        paths = []
    else:
        terms = corpus.common_terms("token", spread, room)
        contexts = np.concatenate([e.features.contexts for e in data.sample(_PATH_SAMPLE)])
        distinct, counts = np.unique(whole_paths(contexts.astype(np.int64)), return_counts=True)
        paths = [-1, *distinct[np.argsort(-counts, kind="stable")][: config.paths - 1].tolist()]
        config = replace(config, paths=len(paths))
    terms = SPECIAL_TERMS + terms
    return Vocabulary(terms, names, paths), replace(config, terms=len(terms), names=len(names))


def with_own_words(
    network: Network, vocabulary: Vocabulary, corpus: Corpus
) -> tuple[Network, Vocabulary]:
    """For tuning: let the decoder spell the corpus's commonest words that it could only copy."""
    config, old = network.config, vocabulary.terms
    if not config.spells:
        return network, vocabulary
    spelt = old[: config.spelt_terms]
    wanted = corpus.common_terms("name word", 1, config.spelt_terms)
    known = set(spelt)
    added = [word for word in wanted if word not in known][:_OWN_WORDS]
    terms = [*dict.fromkeys(spelt + added + old)]
    row_of = {term: row for row, term in enumerate(old)}

    weights = network.state_dict()
    weights["terms.weight"] = weights["terms.weight"][[row_of.get(t, UNKNOWN) for t in terms]]
    for name in ("speller.generate.weight", "speller.generate.bias"):
        weights[name] = weights[name][[*range(len(spelt)), *[UNKNOWN] * len(added)]]
    # The new words share what the unknown word had.
    weights["speller.generate.bias"][len(spelt) :] -= math.log(len(added) + 1)
    grown = Network(replace(config, terms=len(terms), spelt_terms=len(spelt + added)))
    grown.load_state_dict(weights)
    return grown, Vocabulary(terms, vocabulary.names, vocabulary.paths)
