"""The shape of a network. The shipped model and the paper's are two values of one class."""

from dataclasses import dataclass

POOLINGS = ("soft", "uniform", "hard", "train-soft-predict-hard", "element-wise")
# Which of (left value, path, right value) the network sees of a path-context.
INPUTS = {
    "full": (True, True, True),
    "values-only": (True, False, True),
    "value-and-path": (True, True, False),
    "paths-only": (False, True, False),
    "one-value": (True, False, False),
}


@dataclass(frozen=True)
class NetworkConfig:
    spells: bool = True  # reads and writes words; otherwise whole tokens, paths and names
    width: int = 160
    code_width: int = 96
    layers: int = 2
    heads: int = 5
    dropout: float = 0.0
    pooling: str = "soft"
    inputs: str = "full"
    # Rows of the tables. Training lowers those that the corpus cannot fill.
    terms: int = 12_288
    spelt_terms: int = 4096
    paths: int = 32_768
    names: int = 10_240


PRESETS = {
    "default": NetworkConfig(),
    "paper": NetworkConfig(
        spells=False, width=128, code_width=384, layers=0, dropout=0.25, terms=32_768
    ),
}
