"""Chooses where the network runs, importing torch only when it may be used."""

import shutil
from importlib.util import find_spec

from namelint.errors import NamelintError

DEVICES = ("auto", "cpu", "cuda", "mps")
INT8 = "cpu-int8"  # faster, and a little less exact
INSTALL_TORCH = 'run `pip install ".[torch]"` in a clone of namelint'
# Importing torch and starting CUDA take seconds, in which one core names thousands of methods.
_METHODS_A_CORE_THAT_PAY_FOR_TORCH = 20_000


def require_torch(purpose: str) -> None:
    if not all(map(find_spec, ("torch", "onnxscript"))):
        raise NamelintError(f"{purpose} needs the torch extra: {INSTALL_TORCH}")


def choose_device(wanted: str, methods_a_core: float = float("inf")) -> str:
    """`methods_a_core` estimates how many methods each core would put through the network."""
    if wanted == "auto":
        pays = methods_a_core >= _METHODS_A_CORE_THAT_PAY_FOR_TORCH
        may_have_gpu = pays and shutil.which("nvidia-smi") and find_spec("torch")
        return "cuda" if may_have_gpu and _is_present("cuda") else "cpu"
    if wanted in ("cuda", "mps"):
        require_torch(f"--device {wanted}")
        if not _is_present(wanted):
            raise NamelintError(
                f"torch finds no {wanted} device; use --device cpu, or, if this machine has one,"
                " uninstall torch and install the build for it that pytorch.org/get-started names"
                f" (on Windows, pip's default has no CUDA); then {INSTALL_TORCH}"
            )
    return wanted


def _is_present(device: str) -> bool:
    import torch

    return torch.cuda.is_available() if device == "cuda" else torch.backends.mps.is_available()
