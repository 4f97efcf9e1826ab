"""The network, written once. Axes are named in `batch`; D is the width and V the spelt terms.

code2vec's core makes a code vector of the path-contexts and scores whole names against it. With
`spells`, the tokens then read their contexts and each other, and a decoder spells a name word by
word, from its vocabulary or by copying from the tokens.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from namelint.model.batch import MAX_PREFIX, MAX_USES, PLACES, ROLES
from namelint.model.config import INPUTS, NetworkConfig
from namelint.model.features import MAX_TOKENS, ORIGINS, WORDS_PER_TOKEN

_NEVER = -1e4


class Encoding(NamedTuple):
    code: Tensor  # [B, code width]
    attention: Tensor  # [B, C]
    states: Tensor  # [B, 1 + T, D]: the code vector's, then the tokens'
    keys: Tensor  # [B, M, D]


class Table(nn.Module):
    """An embedding that may be stored in half precision."""

    def __init__(self, rows: int, width: int, scale: float) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(rows, width) * scale)
        self.has_sparse_gradient = False

    def forward(self, rows: Tensor) -> Tensor:
        return functional.embedding(rows, self.weight, sparse=self.has_sparse_gradient).float()


def _one_hot(indices: Tensor, size: int) -> Tensor:
    """Gathers and sums become matrix products, which every runtime does fast. Padding is zero."""
    return (indices.unsqueeze(-1) == torch.arange(size, device=indices.device)).float()


def _padding(rows: Tensor) -> Tensor:
    return (rows[..., 0] < 0).float() * _NEVER


class Code2Vec(nn.Module):
    """tanh(W [left; path; right]), pooled by attention. W is split so a token is projected once."""

    def __init__(self, config: NetworkConfig) -> None:
        super().__init__()
        self.config = config
        self.left = nn.Linear(config.width, config.code_width, bias=False)
        self.right = nn.Linear(config.width, config.code_width, bias=False)
        self.paths = Table(config.paths, config.code_width if config.spells else config.width, 0.1)
        if not config.spells:
            self.path = nn.Linear(config.width, config.code_width, bias=False)
        vectors = config.code_width if config.pooling == "element-wise" else 1
        self.attend = nn.Linear(config.code_width, vectors, bias=False)
        self.dropout = nn.Dropout(config.dropout)

    def combine(self, tokens: Tensor, contexts: Tensor, ends: Tensor) -> Tensor:
        sees_left, sees_path, sees_right = INPUTS[self.config.inputs]
        left, right = self.left(self.dropout(tokens)), self.right(self.dropout(tokens))
        combined = ends @ torch.cat([left * sees_left, right * sees_right], dim=1)
        if sees_path and self.config.spells:
            halves = self.paths(contexts[..., 1]) + self.paths(contexts[..., 2])
            combined = combined + halves.to(combined.dtype)
        elif sees_path:
            combined = combined + self.path(self.dropout(self.paths(contexts[..., 1])))
        return torch.tanh(combined)

    def pool(self, combined: Tensor, contexts: Tensor) -> tuple[Tensor, Tensor]:
        pooling = self.config.pooling
        scores = self.attend(combined).float() * (pooling != "uniform")
        weights = (scores.transpose(1, 2) + _padding(contexts).unsqueeze(1)).softmax(dim=-1)
        if pooling == "hard" or (pooling == "train-soft-predict-hard" and not self.training):
            weights = _one_hot(weights.argmax(dim=-1), weights.shape[-1])
        if pooling == "element-wise":
            return (weights * combined.transpose(1, 2)).sum(dim=-1), weights.mean(dim=1)
        return (weights @ combined).squeeze(1).float(), weights.squeeze(1)


class Block(nn.Module):
    """A transformer layer: `x` attends to `memory`, or to itself."""

    def __init__(self, config: NetworkConfig, expansion: int, *, attends_to_self: bool) -> None:
        super().__init__()
        width = config.width
        self.heads = config.heads
        self.before_attention = nn.LayerNorm(width)
        self.query = nn.Linear(width, width, bias=False)
        if attends_to_self:
            self.key = nn.Linear(width, width, bias=False)
            self.value = nn.Linear(width, width, bias=False)
        self.merge = nn.Linear(width, width, bias=False)
        self.before_feed = nn.LayerNorm(width)
        self.expand = nn.Linear(width, expansion * width)
        self.contract = nn.Linear(expansion * width, width, bias=False)

    def forward(self, x: Tensor, padding: Tensor, memory: Tensor | None = None) -> Tensor:
        normal = self.before_attention(x)
        key, value = (self.key(normal), self.value(normal)) if memory is None else (memory, memory)
        query, key, value = (
            part.unflatten(-1, (self.heads, -1)).transpose(1, 2)
            for part in (self.query(normal), key, value)
        )
        scores = query @ key.transpose(2, 3) * (self.query.in_features / self.heads) ** -0.5
        weights = (scores + padding[:, None, None, :].to(scores.dtype)).softmax(dim=-1)
        x = x + self.merge((weights @ value).transpose(1, 2).flatten(2))
        result: Tensor = x + self.contract(self.expand(self.before_feed(x)).relu())
        return result


class Reader(nn.Module):
    """Tokens from their words; then tokens informed by their path-contexts and each other."""

    def __init__(self, config: NetworkConfig) -> None:
        super().__init__()
        width = config.width
        self.place_scale = Table(PLACES, width, 0.2)
        self.place = Table(PLACES, width, 0.1)
        # Origin, uses, first role, last role and position, in one table.
        sizes = [ORIGINS, MAX_USES, ROLES, ROLES]
        self.traits = Table(sum(sizes), width, 0.1)
        self.register_buffer("offsets", torch.tensor([0, *sizes[:-1]]).cumsum(0), persistent=False)
        self.position = Table(MAX_TOKENS, width, 0.05)
        self.normalise = nn.LayerNorm(width)
        self.from_contexts = nn.Linear(2 * config.code_width, width, bias=False)
        self.from_code = nn.Linear(config.code_width, width)
        self.blocks = nn.ModuleList(
            Block(config, 2, attends_to_self=True) for _ in range(config.layers)
        )
        self.finish = nn.LayerNorm(width)
        self.to_key = nn.Linear(width, width, bias=False)

    def place_words(self, vectors: Tensor, words: Tensor) -> Tensor:
        places = _one_hot(words[..., 2], PLACES)
        scale, shift = places @ (1 + self.place_scale.weight), places @ self.place.weight
        return vectors.to(scale.dtype) * scale + shift

    def tokens(self, placed: Tensor, owners: Tensor, tokens: Tensor) -> Tensor:
        traits = self.traits(tokens[..., :4].clamp(min=0) + self.get_buffer("offsets")).sum(dim=2)
        traits = traits + self.position(torch.arange(tokens.shape[1], device=tokens.device))
        result: Tensor = self.normalise(owners.transpose(1, 2) @ placed + traits.to(placed.dtype))
        return result

    def states(
        self, vectors: Tensor, combined: Tensor, ends: Tensor, code: Tensor, padding: Tensor
    ) -> Tensor:
        means = (ends.transpose(1, 2) @ combined) / (ends.sum(dim=1).unsqueeze(-1) + 1)
        vectors = vectors + self.from_contexts(
            torch.unflatten(means, 1, (2, -1)).transpose(1, 2).flatten(2)
        )
        states = torch.cat([self.from_code(code).unsqueeze(1), vectors], dim=1)
        for block in self.blocks:
            states = block(states, padding)
        result: Tensor = self.finish(states)
        return result


class Speller(nn.Module):
    """The next word of a name. It keeps no state, so any prefixes can be asked about at once."""

    def __init__(self, config: NetworkConfig) -> None:
        super().__init__()
        width = config.width
        self.length = Table(MAX_PREFIX + 1, width, 0.3)
        self.salience = nn.Linear(width, 1, bias=False)
        self.start = nn.Linear(5 * width, width)
        self.blocks = nn.ModuleList(Block(config, 4, attends_to_self=False) for _ in range(2))
        self.finish = nn.LayerNorm(width)
        self.generate = nn.Linear(width, config.spelt_terms)
        self.point = nn.Linear(width, width, bias=False)
        self.weigh_matches = nn.Linear(width, 4)
        self.register_buffer("temperature", torch.ones(1))

    def forward(
        self,
        states: Tensor,
        keys: Tensor,
        padding: Tensor,
        words: Tensor,
        prefixes: Tensor,
        spoken: Tensor,
    ) -> Tensor:
        present = prefixes[..., 1] != 0  # [B, Q, P]
        spoken = spoken * present.unsqueeze(-1)
        hashes = words[:, None, :, 3]  # [B, 1, M]
        inside = words[:, None, :, 2] >= WORDS_PER_TOKEN  # not a token's first word
        is_last = (hashes == prefixes[:, :, :1, 1]) & present[:, :, :1]
        previous = torch.where(inside, functional.pad(hashes[..., :-1], (1, 0)), 0)
        is_last_two = (is_last & (previous == prefixes[:, :, 1:2, 1])).float()
        is_last = is_last.float()

        # Where in the method the last word may have been copied from.
        sources = self.salience(keys).transpose(1, 2) + 3 * is_last_two + (1 - is_last) * _NEVER
        copied = (sources.softmax(dim=-1) * is_last) @ keys
        summary = states[:, :1].expand(-1, prefixes.shape[1], -1)
        known = spoken[:, :, 0], spoken[:, :, 1], spoken.sum(dim=2), copied, summary
        x = self.start(torch.cat(known, dim=-1)) + self.length(present.sum(dim=-1))
        for block in self.blocks:
            x = block(x, padding, states)
        x = self.finish(x)

        was_said = (hashes.unsqueeze(2) == prefixes[..., 1:]).float().sum(dim=2).clamp(max=1)
        follows, follows_two = (
            functional.pad(match[..., :-1], (1, 0)) * inside for match in (is_last, is_last_two)
        )
        matches = torch.stack([follows, follows_two, was_said, torch.ones_like(was_said)], dim=2)
        pointers = (self.point(x) @ keys.transpose(1, 2)) * keys.shape[-1] ** -0.5
        pointers = pointers + (matches * self.weigh_matches(x).unsqueeze(-1)).sum(dim=2)
        logits = [self.generate(x).float(), pointers + _padding(words).unsqueeze(1)]
        joint = torch.cat(logits, dim=-1)
        return (joint if self.training else joint / self.get_buffer("temperature")).softmax(dim=-1)


class Network(nn.Module):
    def __init__(self, config: NetworkConfig) -> None:
        super().__init__()
        self.config = config
        self.terms = Table(config.terms, config.width, 0.3)
        self.code2vec = Code2Vec(config)
        self.names = Table(config.names, config.code_width, 0.05)
        if config.spells:
            self.reader = Reader(config)
            self.speller = Speller(config)

    def encode(self, contexts: Tensor, tokens: Tensor, words: Tensor) -> Encoding:
        size = tokens.shape[1]
        rights = torch.where(contexts[..., 0] < 0, -1, contexts[..., 3])
        ends = torch.cat([_one_hot(contexts[..., 0], size), _one_hot(rights, size)], dim=-1)
        if self.config.spells:
            owners = _one_hot(words[..., 0], size)
            placed = self.reader.place_words(self.terms(words[..., 1]), words)
            vectors = self.reader.tokens(placed, owners, tokens)
        else:
            vectors = self.terms(tokens[..., 4])
        combined = self.code2vec.combine(vectors, contexts, ends)
        code, attention = self.code2vec.pool(combined, contexts)
        if not self.config.spells:
            return Encoding(code, attention, vectors, vectors)
        states = self.reader.states(vectors, combined, ends, code, _state_padding(tokens))
        keys = owners @ self.reader.to_key(states[:, 1:]) + placed
        return Encoding(code, attention, states, keys)

    def score_names(self, code: Tensor) -> Tensor:
        """[B, names] logits of the whole-name head."""
        return functional.linear(code, self.names.weight.float())

    def next_word(
        self, states: Tensor, keys: Tensor, tokens: Tensor, words: Tensor, prefixes: Tensor
    ) -> Tensor:
        """[B, Q, V + M] probabilities: of spelling each term, then of copying each word."""
        spoken = self.terms(prefixes[..., 0])
        result: Tensor = self.speller(states, keys, _state_padding(tokens), words, prefixes, spoken)
        return result


def _state_padding(tokens: Tensor) -> Tensor:
    return functional.pad(_padding(tokens), (1, 0))
