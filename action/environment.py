"""The Action's own virtual environment. Runs on a bare Python, without namelint."""

import hashlib
import os
import platform
import subprocess
import sys
import venv
from pathlib import Path

from outputs import set_outputs

PROJECT = Path(__file__).resolve().parent.parent


def requirement() -> str:
    return f"{PROJECT}[torch]" if os.environ["INPUT_DEVICE"] in ("cuda", "mps") else str(PROJECT)


def cache_key() -> str:
    """Changes with whatever the environment is built from; `hashFiles` cannot see this folder."""
    digest = hashlib.sha256(f"{sys.executable} {sys.version} {requirement()}".encode())
    sources = [*PROJECT.glob("namelint/**/*.py"), *PROJECT.glob("namelint/**/*.md")]
    for file in [
        PROJECT / "pyproject.toml",
        PROJECT / "models/default/model.json",
        *sorted(sources),
    ]:
        digest.update(file.read_bytes())
    return f"namelint-{sys.platform}-{platform.machine()}-{digest.hexdigest()[:20]}"


def main(step: str) -> int:
    key = cache_key()
    folder = Path(os.environ["RUNNER_TEMP"], key)
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if step == "plan":
        set_outputs({"key": key, "folder": folder, "python": python})
    elif not (finished := folder / "installed").exists():
        venv.create(folder, clear=True, with_pip=True)
        # -I, or a pull request could put a `pip` of its own in the working folder.
        pip = [str(python), "-I", "-m", "pip", "--disable-pip-version-check"]
        if failure := subprocess.call([*pip, "install", "--quiet", requirement()]):
            return failure
        finished.touch()
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
