"""Runs the network's methods on numpy arrays: exported graphs on the CPU, torch on a GPU."""

from pathlib import Path
from typing import Any, Protocol

from numpy.typing import NDArray

from namelint.model.devices import INT8
from namelint.model.folder import ModelFolder, graph_file


class Runtime(Protocol):
    def run(self, method: str, *arrays: NDArray[Any]) -> list[NDArray[Any]]: ...


class OnnxRuntime:
    def __init__(self, folder: ModelFolder, is_int8: bool = False) -> None:
        self._folder = folder
        self._is_int8 = is_int8
        self._sessions: dict[str, Any] = {}

    def run(self, method: str, *arrays: NDArray[Any]) -> list[NDArray[Any]]:
        if method not in self._sessions:
            file = graph_file(method, self._is_int8)
            self._sessions[method] = open_graph(self._folder.path / file)
        session = self._sessions[method]
        inputs = {port.name: arrays[int(port.name[2:])] for port in session.get_inputs()}
        return list(session.run(None, inputs))


def open_graph(path: Path) -> Any:
    """One thread: a large run gets its parallelism from worker processes."""
    import onnxruntime

    onnxruntime.disable_telemetry_events()  # Windows' own tracing ignores the variable
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 4
    options.enable_mem_pattern = options.enable_cpu_mem_arena = False
    return onnxruntime.InferenceSession(str(path), options, ["CPUExecutionProvider"])


def open_runtime(folder: ModelFolder, device: str) -> Runtime:
    """`device` is "cpu" or INT8 for onnxruntime, or another device of torch's, such as "cpu:0"."""
    if device in ("cpu", INT8):
        return OnnxRuntime(folder, device == INT8)
    from namelint.model.torch_runtime import TorchRuntime, load_network

    return TorchRuntime(load_network(folder).to(device))
