"""Writes a trained network into a model folder: one weights file, which the ONNX graphs share."""

import copy
import json
import logging
import warnings
from pathlib import Path
from typing import Any

import onnx
import torch
from onnxscript.optimizer import optimize_ir
from safetensors.torch import save
from torch import Tensor, nn

from namelint.model.folder import WEIGHTS, graph_file
from namelint.model.network import Network
from namelint.training.quantise import int8_graphs

# For each of the network's methods, the axes of each argument: named if dynamic.
_Shape = tuple[str | int, ...]
_EXAMPLE_SIZES = {"B": 3, "C": 17, "T": 9, "S": 10, "M": 19, "Q": 6, "P": 7}


class _Graph(nn.Module):
    def __init__(self, network: nn.Module, method: str) -> None:
        super().__init__()
        self.network = network
        self.method = method

    def forward(self, *arguments: Tensor) -> tuple[Tensor, ...]:
        result = getattr(self.network, self.method)(*arguments)
        return tuple(result) if isinstance(result, tuple) else (result,)


def export(trained: Network, folder: Path, is_tuned: bool = False) -> None:
    network = copy.deepcopy(trained).cpu().eval().requires_grad_(False)
    large_tables = [network.terms, network.names, network.code2vec.paths]
    for table in large_tables + ([network.reader.traits] if network.config.spells else []):
        table.half().has_sparse_gradient = False
    (folder / WEIGHTS).write_bytes(save(network.state_dict()))

    config = network.config
    tokens, words = ("B", "T", 5), ("B", "M", 4)
    graphs: dict[str, tuple[list[_Shape], list[_Shape]]] = {
        "encode": ([], [("B", "C", 4), tokens, words]),
        "score_names": ([("B", config.code_width)], []),
    }
    if config.spells:
        encoding: list[_Shape] = [("B", "S", config.width), ("B", "M", config.width)]
        graphs["next_word"] = encoding, [tokens, words, ("B", "Q", "P", 2)]
    for method, (floats, integers) in graphs.items():
        model = trace(network, method, floats, integers)
        _share_weights(model, folder / WEIGHTS)
        (folder / graph_file(method)).write_bytes(model.SerializeToString())
    if config.spells:
        for name, model in int8_graphs(folder, is_tuned).items():
            (folder / graph_file(name, True)).write_bytes(model.SerializeToString())


def trace(
    network: nn.Module, method: str, floats: list[_Shape], integers: list[_Shape]
) -> onnx.ModelProto:
    examples = tuple(
        torch.zeros([_EXAMPLE_SIZES[a] if isinstance(a, str) else a for a in shape], dtype=dtype)
        for shapes, dtype in ((floats, torch.float32), (integers, torch.int64))
        for shape in shapes
    )
    names = [f"in{number}" for number in range(len(examples))]
    dynamic = tuple(
        {place: torch.export.Dim.AUTO for place, axis in enumerate(shape) if isinstance(axis, str)}
        for shape in floats + integers
    )
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            _Graph(network, method).eval(),
            examples,
            input_names=names,
            dynamic_shapes=(dynamic,),
            optimize=False,
            verbose=False,
        )
    assert program is not None
    # Folding a weight's transposition would put a second copy of it in the graph.
    optimize_ir(program.model, should_fold=lambda n: False if n.op_type == "Transpose" else None)
    model: onnx.ModelProto = program.model_proto
    # The exporter's notes hold stack traces, with paths of the machine that trained.
    root = model.graph
    noted: list[Any] = [model, root, *root.node, *root.initializer, *root.input, *root.output]
    for part in noted:
        part.ClearField("metadata_props")
    root.ClearField("value_info")
    return model


def _share_weights(model: onnx.ModelProto, weights: Path) -> None:
    """Point the graph's tensors into the safetensors file, whose header gives their offsets."""
    with weights.open("rb") as file:
        header_size = int.from_bytes(file.read(8), "little")
        header = json.loads(file.read(header_size))
    for tensor in model.graph.initializer:
        if entry := header.get(tensor.name.removeprefix("network.")):
            start, end = entry["data_offsets"]
            offset = 8 + header_size + start
            onnx.external_data_helper.set_external_data(tensor, weights.name, offset, end - start)
            tensor.ClearField("raw_data")
