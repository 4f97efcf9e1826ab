"""Code vectors, as JSON Lines or as numpy arrays."""

import io
import json
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from namelint.model.batch import Floats


class Embedding(NamedTuple):
    path: str
    line: int
    name: str
    vector: Floats


def as_json_line(method: Embedding) -> str:
    vector = method.vector.astype(float).round(6).tolist()
    return json.dumps(method._asdict() | {"vector": vector}) + "\n"


def as_npz(methods: Sequence[Embedding]) -> bytes:
    archive = io.BytesIO()
    np.savez_compressed(
        archive,
        paths=np.array([method.path for method in methods], str),
        lines=np.array([method.line for method in methods], int),
        names=np.array([method.name for method in methods], str),
        vectors=np.array([method.vector for method in methods], np.float32),
    )
    return archive.getvalue()
