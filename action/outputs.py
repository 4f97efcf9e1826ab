"""Hands values to later steps."""

import os
from pathlib import Path


def set_outputs(values: dict[str, object]) -> None:
    delimiter = os.urandom(16).hex()
    with Path(os.environ["GITHUB_OUTPUT"]).open("a", encoding="utf-8") as outputs:
        for name, value in values.items():
            outputs.write(f"{name}<<{delimiter}\n{value}\n{delimiter}\n")
