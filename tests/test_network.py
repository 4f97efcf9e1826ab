import numpy as np
import onnx
import pytest
import torch
from helpers import CASES, write

from namelint import naming
from namelint.check import check
from namelint.java.methods import JavaFile
from namelint.java.words import is_legal_name, split_words
from namelint.model.batch import collate, spell
from namelint.model.config import INPUTS, POOLINGS, NetworkConfig
from namelint.model.devices import INT8
from namelint.model.features import extract
from namelint.model.folder import (
    COMMON_TERMS,
    INT8_GRAPHS,
    NEXT_COMMON_WORD,
    ModelFolder,
    graph_file,
)
from namelint.model.namer import Namer
from namelint.model.network import Network
from namelint.model.torch_runtime import TorchRuntime
from namelint.model.vocabulary import SPECIAL_TERMS, UNKNOWN_NAME, Vocabulary
from namelint.training.quantise import int8_graphs

METHODS = [m for file in sorted(CASES.glob("*.java")) for m in JavaFile(file.read_bytes()).methods]
FEATURES = extract(METHODS)
NAMES = [method.words for method in METHODS]
DEVICES = [
    "cpu:0",  # torch, on the CPU
    pytest.param("cuda", marks=pytest.mark.skipif(not torch.cuda.is_available(), reason="no GPU")),
]


@pytest.fixture(scope="module")
def namer():
    return Namer.open(ModelFolder().verify())


def softmax(scores):
    return np.exp(scores) / np.exp(scores).sum(axis=0)


@pytest.mark.parametrize("inputs", INPUTS)
@pytest.mark.parametrize("pooling", POOLINGS)
@pytest.mark.parametrize("is_training", [False, True])
def test_the_paper_model_follows_the_papers_equations(pooling, inputs, is_training):
    torch.manual_seed(0)
    shape = {"width": 8, "code_width": 12, "terms": 20, "paths": 30, "names": 7}
    network = Network(NetworkConfig(spells=False, pooling=pooling, inputs=inputs, **shape))
    weights = {k.removesuffix(".weight"): v.numpy() for k, v in network.state_dict().items()}
    rng = np.random.default_rng(0)
    rows, paths = rng.permutation(20)[:9], rng.permutation(30)[:9]
    lefts, rights = np.arange(9), rng.permutation(9)

    seen = [
        weights["terms"][rows[lefts]],
        weights["code2vec.paths"][paths],
        weights["terms"][rows[rights]],
    ]
    c = np.hstack([part * is_seen for part, is_seen in zip(seen, INPUTS[inputs], strict=True)])
    w = np.hstack([weights[f"code2vec.{part}"] for part in ("left", "path", "right")])
    combined = np.tanh(c @ w.T)
    alpha = softmax(combined @ weights["code2vec.attend"].T)
    if pooling == "uniform":
        alpha = np.full_like(alpha, 1 / 9)
    if pooling == "hard" or (pooling == "train-soft-predict-hard" and not is_training):
        alpha = alpha == alpha.max()
    expected = softmax(weights["names"] @ (alpha * combined).sum(axis=0))

    contexts, tokens = np.zeros((1, 12, 4), int), np.zeros((1, 9, 5), int)
    contexts[0, :9] = np.stack([lefts, paths, paths, rights], axis=1)
    contexts[0, 9:, 0] = -1  # padding
    tokens[0, :, 4] = rows
    code = (
        network.train(is_training).encode(torch.tensor(contexts), torch.tensor(tokens), None).code
    )
    np.testing.assert_allclose(network.score_names(code).softmax(1)[0].detach(), expected, 1e-4)


def test_the_next_word_is_a_distribution(namer):
    batch = collate(FEATURES[:8], namer.vocabulary, namer.config)
    prefixes = spell(NAMES[:8], batch, namer.vocabulary, namer.config).prefixes
    encoding = namer.runtime.run("encode", *batch)
    (next_word,) = namer.runtime.run("next_word", *encoding[2:], *batch[1:], prefixes)
    np.testing.assert_allclose(next_word.sum(axis=2), 1, 1e-4)
    np.testing.assert_allclose(encoding[1].sum(axis=1), 1, 1e-4)


def test_suggestions_are_ranked_legal_names_with_their_exact_probability(namer):
    suggested = namer.suggest(FEATURES, 5)
    scored = namer.compare(FEATURES, [[split_words(s.name) for s in best] for best in suggested])
    for best, scores in zip(suggested, scored, strict=True):
        chances = [suggestion.probability for suggestion in best]
        assert len({s.name for s in best if is_legal_name(s.name)}) == 5
        assert chances == sorted(chances, reverse=True) and sum(chances) <= 1.001
        assert chances == pytest.approx([score.probability for score in scores], rel=1e-3)


def test_a_name_has_one_probability_whether_or_not_it_is_suggested(namer):
    answers = namer.score_and_suggest(FEATURES, NAMES, 2)
    assert {m.name in dict(best) for m, (_, best) in zip(METHODS, answers, strict=True)} == {0, 1}
    exact = [score.probability for score in namer.score(FEATURES, NAMES)]
    assert [chance for chance, _ in answers] == pytest.approx(exact, rel=1e-3)


def test_a_large_tree_gets_nearly_the_same_suggestions_unless_the_cpu_is_asked_for(monkeypatch):
    def best(**options):
        methods = naming.suggest(CASES, 3, naming.Options(**options)).methods
        assert all(len(method.suggestions) == 3 for method in methods)
        return [method.suggestions[0] for method in methods]

    exact = best()
    monkeypatch.setattr(naming, "_LARGE_TREE_BYTES", 0)
    rounded, asked = best(), best(device="cpu")
    assert [s.probability for s in asked] == pytest.approx([s.probability for s in exact], rel=1e-3)
    assert rounded != asked
    assert np.mean([a.name == b.name for a, b in zip(exact, rounded, strict=True)]) > 0.95


def test_on_a_large_tree_a_rare_word_is_still_copied_and_scored(namer):
    word = next(term for term in namer.vocabulary.terms[COMMON_TERMS:] if len(term) > 4)
    source = f"class A {{ int {word}; int f() {{ return {word}; }} int g() {{ return 1; }} }}"
    features, names = extract(JavaFile(source.encode()).methods), [("get", word)] * 2
    rounded = Namer.open(ModelFolder(), INT8).score_and_suggest(features, names, 1)
    assert word in split_words(rounded[0][1][0].name)
    assert rounded[1][0] == pytest.approx(namer.score(features, names)[1].probability, rel=0.5)


@pytest.mark.parametrize("spells", [False, True])
def test_a_model_of_very_few_words_names_a_tiny_method(spells):
    torch.manual_seed(0)
    vocabulary = Vocabulary([*SPECIAL_TERMS, "get", "size"], [UNKNOWN_NAME, "get size"], [-1])
    config = NetworkConfig(spells=spells, terms=4, spelt_terms=4, paths=1, names=2)
    tiny = Namer(TorchRuntime(Network(config)), vocabulary, config)
    features = extract(JavaFile(b"class A { void f() {} }").methods) * 20
    answers = tiny.score_and_suggest(features, [("get", "size")] * 20, 1)
    assert [(0 < chance < 1, len(best)) for chance, best in answers] == [(True, 1)] * 20


def test_suggestions_do_not_depend_on_the_pool(namer, monkeypatch):
    def names():
        return [[s.name for s in best] for best in namer.suggest(FEATURES, 3)]

    together = names()
    monkeypatch.setattr("namelint.model.namer._POOL_SIZE", 7)
    assert names() == together


def test_many_files_keep_their_order_with_any_number_of_jobs(monkeypatch):
    monkeypatch.setattr(naming, "_LARGE_TREE_BYTES", 0)
    monkeypatch.setattr(naming, "_COST", 1000)
    for number in range(700):
        write(f"A{number:03}.java", f"class A {{ int x; int get{number}() {{ return x; }} }}")
    one, two = (naming.suggest(".", 1, naming.Options(jobs=jobs)).methods for jobs in (1, 2))
    assert [method.name for method in one] == [f"get{number}" for number in range(700)]
    assert one == two


def test_the_shipped_int8_graphs_derive_from_the_exact_ones():
    folder = ModelFolder().path
    assert int8_graphs(folder) == {
        name: onnx.load(folder / graph_file(name, True), load_external_data=False)
        for name in (*INT8_GRAPHS, NEXT_COMMON_WORD)
    }


def test_any_name_has_a_probability_and_unknown_words_are_copied(namer):
    source = b"class A { int zqxWibble; int f() { return zqxWibble; } }"
    features = extract(JavaFile(source).methods)
    names = [("get", "zqx", "wibble"), ("get", "vrrt"), ("get", "vrrtvrrt"), ("a",) * 30, ()]
    copied, unseen, longer, *odd = namer.compare(features, [names])[0]
    assert copied.probability > 0.3 > unseen.probability > longer.probability > 0
    assert all(-np.inf < score.log_probability < 0 for score in odd)


def test_a_score_does_not_depend_on_its_batch(namer):
    alone = [namer.score([f], [name])[0] for f, name in zip(FEATURES, NAMES, strict=True)]
    for one, batched in zip(alone, namer.score(FEATURES, NAMES), strict=True):
        assert one.steps == pytest.approx(batched.steps, abs=1e-4)


@pytest.mark.parametrize("device", DEVICES)
def test_torch_and_onnxruntime_give_the_same_findings(device):
    ours, theirs = (
        check(CASES, device=d, cache=False, include_tests=True, min_confidence="low").findings
        for d in ("cpu", device)
    )
    assert len(ours) > 30
    for one, other in zip(ours, theirs, strict=True):
        assert (one.message, one.confidence) == (other.message, other.confidence)
        assert one.suggestions == other.suggestions
        assert one.probability == pytest.approx(other.probability, rel=0.02)


def test_the_shipped_model_is_under_25_megabytes():
    assert sum(file.stat().st_size for file in ModelFolder().path.iterdir()) <= 25_000_000
