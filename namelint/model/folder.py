"""The model folder's format. Every file in it is data: JSON, text, safetensors or an ONNX graph."""

import json
import zlib
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from propcache.api import cached_property

import namelint.models
from namelint.errors import NamelintError
from namelint.model.config import NetworkConfig

if TYPE_CHECKING:
    from namelint.model.vocabulary import Vocabulary

# Version 1 also held a copy of the rules' trees and word counts, which nothing reads now.
FORMAT_VERSION = 2
DEFAULT = "default"

MANIFEST = "model.json"
WEIGHTS = "weights.safetensors"
VOCABULARY = "vocabulary.json"
CARD = "README.md"
REPOSITORIES = "repositories.tsv"
# Derived from `next_word`: it spells only the commonest terms, and can still copy any word.
NEXT_COMMON_WORD, COMMON_TERMS = "next_common_word", 2048
INT8_GRAPHS = "encode", "next_word"


def graph_file(name: str, is_int8: bool = False) -> str:
    return f"{name}.int8.onnx" if is_int8 else f"{name}.onnx"


def checksum(path: Path) -> int:
    status = path.stat()
    return _checksum(path.absolute(), status.st_ino, status.st_size, status.st_mtime_ns)


@lru_cache(maxsize=32)
def _checksum(path: Path, *_version: int) -> int:
    total = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            total = zlib.crc32(block, total)
    return total


class ModelFolder:
    def __init__(self, location: str | Path = DEFAULT) -> None:
        is_shipped = location == DEFAULT
        self.path = Path(namelint.models.__path__[0], DEFAULT) if is_shipped else Path(location)
        if not (self.path / MANIFEST).is_file():
            raise NamelintError(f"{self.path} is not a model folder: it has no {MANIFEST}")
        try:
            manifest = json.loads((self.path / MANIFEST).read_bytes())
            if manifest["format_version"] not in range(1, FORMAT_VERSION + 1):
                raise NamelintError(
                    f"the model in {self.path} has format version {manifest['format_version']},"
                    f" and this namelint reads up to version {FORMAT_VERSION}; upgrade namelint"
                )
            self.config = NetworkConfig(**manifest["network"])
            self.checksums: dict[str, int] = dict(manifest["checksums"])
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise self.damage(f"{MANIFEST} cannot be read ({error})") from error
        self.identity = f"{zlib.crc32(json.dumps(manifest, sort_keys=True).encode()):08x}"

    @property
    def has_int8_graphs(self) -> bool:
        return graph_file(INT8_GRAPHS[0], True) in self.checksums

    @property
    def has_common_word_graph(self) -> bool:
        return graph_file(NEXT_COMMON_WORD, True) in self.checksums

    def verify(self) -> "ModelFolder":
        needed = [WEIGHTS, VOCABULARY, graph_file("encode"), graph_file("score_names")]
        needed += [graph_file("next_word")] * self.config.spells
        needed += [graph_file(name, True) for name in INT8_GRAPHS if self.has_int8_graphs]
        needed += [graph_file(NEXT_COMMON_WORD, True)] * self.has_common_word_graph
        for name in needed:
            try:
                if checksum(self.path / name) != self.checksums.get(name):
                    raise self.damage(f"{name} does not match its checksum")
            except OSError as error:
                raise self.damage(f"{name}: {error.strerror}") from error
        return self

    def damage(self, cause: str) -> NamelintError:
        return NamelintError(f"the model in {self.path} is damaged: {cause}")

    def read(self, name: str) -> Any:
        return json.loads((self.path / name).read_bytes())

    @cached_property
    def vocabulary(self) -> "Vocabulary":
        from namelint.model.vocabulary import Vocabulary

        return Vocabulary(**self.read(VOCABULARY))
