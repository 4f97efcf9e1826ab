"""The network itself as a runtime."""

from typing import Any

import torch
from numpy.typing import NDArray
from safetensors.torch import load_file

from namelint.model.folder import WEIGHTS, ModelFolder
from namelint.model.network import Network


def load_network(folder: ModelFolder) -> Network:
    network = Network(folder.config)
    network.load_state_dict(load_file(folder.path / WEIGHTS))
    return network


class TorchRuntime:
    def __init__(self, network: Network) -> None:
        self._network = network.eval()

    def run(self, method: str, *arrays: NDArray[Any]) -> list[NDArray[Any]]:
        device = self._network.names.weight.device
        with torch.inference_mode():
            result = getattr(self._network, method)(
                *(torch.tensor(a, device=device) for a in arrays)
            )
        return [part.cpu().numpy() for part in (result if isinstance(result, tuple) else [result])]
