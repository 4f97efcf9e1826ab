"""The two networks that see name and body together.

Axes: B bodies, L their words, N names for each, W a name's words, D the width.
A body is [B, L, (row, stem, class, class before, class after, place)], and names are
[B, N, W, (row, stem)]. Row 0 pads.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from namelint.model.sequences import CLASSES, NAME_WORDS
from namelint.model.verifier import VERDICTS

_NEVER = -1e4
_HEADS = 4


def _matches(body: Tensor, names: Tensor) -> Tensor:
    """[B, N, W, L]: where a word of the name stands in the body."""
    stems = names[..., 1, None]
    return ((stems == body[:, None, None, :, 1]) & (stems != 0)).float()


class Roles(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.table = nn.Parameter(torch.randn(4 * CLASSES, width) * 0.3)

    def forward(self, body: Tensor) -> Tensor:
        a, b, c, d = (
            functional.embedding(body[..., 2 + at], table)
            for at, table in enumerate(torch.split(self.table, CLASSES))
        )
        return a + b + c + d  # a sum over an axis is several times as slow in onnxruntime


class Screen(nn.Module):
    """Cheap enough for every method: each word of the name against a weighted mean of the body."""

    def __init__(self, words: int, width: int = 32) -> None:
        super().__init__()
        self.words = nn.Embedding(words, width + 2)
        self.name_words = nn.Embedding(words, width)
        self.roles = Roles(4)
        self.places = nn.Parameter(torch.randn(NAME_WORDS, width) * 0.3)
        self.read = nn.Linear(3 * width, width)
        self.each = nn.Linear(3 * width + 3, 48)
        self.out = nn.Sequential(nn.Linear(96, 32), nn.ReLU(), nn.Linear(32, 1))
        nn.init.normal_(self.words.weight, std=0.3)
        nn.init.normal_(self.name_words.weight, std=0.3)

    def forward(self, body: Tensor, names: Tensor) -> Tensor:
        """[B, N]: log odds that the name is false."""
        words, roles = self.words(body[..., 0]), self.roles(body)
        weights = words[..., :2] + roles[..., :2] + (body[..., :1] == 0) * _NEVER
        pooled = weights.softmax(1).transpose(1, 2) @ words[..., 2:]
        gist = self.read(torch.cat([pooled.flatten(1), words[:, 0, 2:]], 1))[:, None, None]
        matches = _matches(body, names)
        echoes = (matches @ roles[:, None, :, 2:].sigmoid()).clamp(max=1.5)
        name = self.name_words(names[..., 0]) + self.places
        cells = [name, name * gist, gist.expand_as(name), echoes, matches.amax(3, keepdim=True)]
        each = self.each(torch.cat(cells, 3)).relu() * (names[..., :1] != 0)
        odds: Tensor = self.out(torch.cat([each.sum(2), each.amax(2)], 2))
        return odds[..., 0]


class Attention(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(width)
        self.query = nn.Linear(width, width)
        self.key_value = nn.Linear(width, 2 * width)
        self.out = nn.Linear(width, width)

    def forward(self, states: Tensor, bias: Tensor, memory: Tensor | None = None) -> Tensor:
        asking = self.norm(states)
        keys, values = self.key_value(asking if memory is None else memory).chunk(2, -1)
        query, keys, values = (
            x.unflatten(2, (_HEADS, -1)).transpose(1, 2) for x in (self.query(asking), keys, values)
        )
        scores = query @ keys.transpose(2, 3) * query.shape[3] ** -0.5 + bias.to(query.dtype)
        answer: Tensor = self.out((scores.softmax(3) @ values).transpose(1, 2).flatten(2))
        return states + answer


def _feed_forward(width: int) -> nn.Module:
    return nn.Sequential(
        nn.LayerNorm(width), nn.Linear(width, 2 * width), nn.ReLU(), nn.Linear(2 * width, width)
    )


class Verifier(nn.Module):
    """The body is read once; then each name's words attend to it, and to each other."""

    def __init__(self, words: int, width: int = 128) -> None:
        super().__init__()
        self.words = nn.Embedding(words, width)
        self.roles = Roles(width)
        self.window = nn.Linear(3 * width, width)
        self.body_attention = Attention(width)
        self.body_forward = _feed_forward(width)
        self.body_norm = nn.LayerNorm(width)
        self.places = nn.Parameter(torch.randn(NAME_WORDS, width) * 0.3)
        self.echo = nn.Linear(width, width)
        self.pull = nn.Parameter(torch.tensor([[3.0, 1, 0, 0], [0, 0, -2, -2]]).repeat(2, 1, 1))
        self.reading = nn.ModuleList([Attention(width), Attention(width)])
        self.mixing = nn.Linear(2 * width, width)
        self.name_forward = nn.ModuleList([_feed_forward(width), _feed_forward(width)])
        self.out = nn.Sequential(
            nn.LayerNorm(2 * width),
            nn.Linear(2 * width, width),
            nn.ReLU(),
            nn.Linear(width, len(VERDICTS)),
        )

    def forward(self, body: Tensor, names: Tensor) -> Tensor:
        """[B, N, verdict]: logits."""
        is_word = body[..., :1] != 0
        padding = (~is_word[:, None, None, :, 0]) * _NEVER
        states = (self.words(body[..., 0]) + self.roles(body)) * is_word
        wide = functional.pad(states, (0, 0, 1, 1))
        states = states + self.window(torch.cat([wide[:, :-2], states, wide[:, 2:]], 2)).relu()
        states = self.body_attention(states, padding)
        memory = self.body_norm(states + self.body_forward(states))

        matches = _matches(body, names)
        own = matches.flatten(1, 2)[:, None]  # [B, 1, N W, L]
        # Some heads look for the word itself, and some for what the whole name leaves unexplained.
        explained = matches.amax(2, keepdim=True).expand_as(matches).flatten(1, 2)[:, None]
        echoes = (own[:, 0] / own[:, 0].sum(2, keepdim=True).clamp(min=1)) @ memory
        name = (self.words(names[..., 0]) + self.places).flatten(1, 2) + self.echo(echoes)
        is_name = names[..., :1] != 0
        for layer in range(2):
            pull = self.pull[layer, :, :, None, None]
            name = self.reading[layer](name, padding + pull[0] * own + pull[1] * explained, memory)
            name = name + self.name_forward[layer](name)
            words = name.unflatten(1, (-1, NAME_WORDS))
            mean = (words * is_name).sum(2) / is_name.sum(2)
            whole = torch.cat([mean, (words + ~is_name * _NEVER).amax(2)], 2)
            if not layer:
                name = (words + self.mixing(whole)[:, :, None]).flatten(1, 2)
        logits: Tensor = self.out(whole)
        return logits
