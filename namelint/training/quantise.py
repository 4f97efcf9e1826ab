"""Derives graphs that multiply 8-bit integers. They round the shared weights as they are opened."""

import copy
from pathlib import Path

import numpy as np
import onnx
from onnx import helper, numpy_helper

from namelint.model.folder import COMMON_TERMS, INT8_GRAPHS, NEXT_COMMON_WORD, graph_file

_DOMAIN = "com.microsoft"
_LARGEST = 63  # with all eight bits, sums overflow on processors without VNNI
_MIN_SIZE = 64  # of a matrix's sides


def int8_graphs(folder: Path, is_tuned: bool = False) -> dict[str, onnx.ModelProto]:
    graphs = {
        name: _quantised(onnx.load(folder / graph_file(name), load_external_data=False))
        for name in INT8_GRAPHS
    }
    if not is_tuned:  # tuning puts a team's own words last
        graphs[NEXT_COMMON_WORD] = _with_common_terms(graphs["next_word"])
    return graphs


def _with_common_terms(next_word: onnx.ModelProto) -> onnx.ModelProto:
    """Terms are in order of frequency, so it reads only the start of their weights."""
    model = copy.deepcopy(next_word)
    for tensor in model.graph.initializer:
        if ".speller.generate." in tensor.name and tensor.dims[0] > COMMON_TERMS:
            (length,) = (entry for entry in tensor.external_data if entry.key == "length")
            length.value = str(int(length.value) // tensor.dims[0] * COMMON_TERMS)
            tensor.dims[0] = COMMON_TERMS
    return model


def _quantised(exact: onnx.ModelProto) -> onnx.ModelProto:
    model = copy.deepcopy(exact)
    graph = model.graph
    shapes = {tensor.name: tensor.dims for tensor in graph.initializer}
    matrices = {
        node.output[0]
        for node in graph.node
        if node.op_type == "Transpose" and min(shapes.get(node.input[0], [0])) >= _MIN_SIZE
    }
    biases = {
        node.input[0]: node
        for node in graph.node
        if node.op_type == "Add" and node.input[1].endswith(".bias")
    }
    nodes, merged = [], []
    for node in graph.node:
        if node.op_type == "MatMul" and node.input[1] in matrices:
            add = biases.get(node.output[0])
            merged += [add] if add else []
            bias, result = add.input[1] if add else "", (add or node).output[0]
            nodes += _product(node.input[0], node.input[1], bias, result)
        elif node not in merged:
            nodes.append(node)
    graph.ClearField("node")
    graph.node.extend(nodes)
    graph.initializer.extend(
        [
            numpy_helper.from_array(np.array(_LARGEST, np.float32), "largest"),
            numpy_helper.from_array(np.array([0], np.int64), "rows"),
        ]
    )
    model.opset_import.append(helper.make_opsetid(_DOMAIN, 1))
    return model


def _product(vectors: str, matrix: str, bias: str, result: str) -> list[onnx.NodeProto]:
    """Each column has its own scale. onnxruntime computes all but the last node only once."""
    sizes, peaks, scales, scaled, rounded, integers = (f"{result}.{step}" for step in range(6))
    inputs = [vectors, integers, scales, "", bias]
    return [
        helper.make_node("Abs", [matrix], [sizes]),
        helper.make_node("ReduceMax", [sizes, "rows"], [peaks], keepdims=0),
        helper.make_node("Div", [peaks, "largest"], [scales]),
        helper.make_node("Div", [matrix, scales], [scaled]),
        helper.make_node("Round", [scaled], [rounded]),
        helper.make_node("Cast", [rounded], [integers], to=onnx.TensorProto.INT8),
        helper.make_node("DynamicQuantizeMatMul", inputs, [result], domain=_DOMAIN),
    ]
