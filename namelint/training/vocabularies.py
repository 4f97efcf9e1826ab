"""Chooses the rows of a new network's tables from the corpus."""

from dataclasses import replace

import numpy as np

from namelint.model.config import NetworkConfig
from namelint.model.vocabulary import SPECIAL_TERMS, UNKNOWN_NAME, Vocabulary, whole_paths
from namelint.training.corpus import Corpus, Selection

# A term from fewer repositories is one project's own: useless elsewhere, and not ours to ship.
MIN_REPOSITORIES = 3
_ENOUGH_REPOSITORIES = 10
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
