import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import PROJECT, Repo


@pytest.fixture(scope="session", autouse=True)
def isolated_environment(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    (home / "gitconfig").write_text(
        "[user]\nname = namelint tests\nemail = tests@example.invalid\n"
        "[init]\ndefaultBranch = main\n"
    )
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(("GIT_", "GITHUB_", "PRE_COMMIT")) or name.endswith("_COLOR"):
                patch.delenv(name)
        patch.setenv("GIT_CONFIG_GLOBAL", str(home / "gitconfig"))
        patch.setenv("GIT_CONFIG_NOSYSTEM", "1")
        patch.setenv("NAMELINT_CACHE_DIR", str(home / "cache"))
        patch.setenv("PRE_COMMIT_HOME", str(home / "pre-commit"))
        yield


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Every test starts in an empty folder."""
    (work := tmp_path / "work").mkdir()
    monkeypatch.chdir(work)
    return work


@pytest.fixture
def repo(folder):
    return Repo.create(folder)


@pytest.fixture(scope="session")
def project_clone(tmp_path_factory, isolated_environment):
    """A git repository of the project as it stands, uncommitted work included."""
    clone = tmp_path_factory.mktemp("project")
    listing = Repo(PROJECT).git("ls-files", "-z", "--cached", "--others", "--exclude-standard")
    for name in filter(None, listing.split("\0")):
        if (PROJECT / name).is_file():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(PROJECT / name, clone / name)
    repository = Repo.create(clone)
    repository.commit()
    return repository


@pytest.fixture(scope="session")
def validate_sarif():
    """The OASIS schema may not be redistributed, so it is looked for outside the project."""
    default = PROJECT.parent / "shared/acceptance/sarif-schema-2.1.0.json"
    schema = Path(os.environ.get("SARIF_SCHEMA", default))
    if not schema.is_file():
        pytest.skip("set SARIF_SCHEMA to a copy of sarif-schema-2.1.0.json")
    from jsonschema import Draft4Validator

    return Draft4Validator(json.loads(schema.read_bytes())).validate


@pytest.fixture(scope="session")
def installed(tmp_path_factory, project_clone):
    """The programs of a fresh environment into which pip has installed namelint from git."""
    environment = tmp_path_factory.mktemp("environment")
    subprocess.run([sys.executable, "-m", "venv", environment], check=True)
    programs = environment / ("Scripts" if os.name == "nt" else "bin")
    url = f"git+{project_clone.root.as_uri()}"
    subprocess.run([programs / "python", "-m", "pip", "install", "-q", url], check=True)
    return programs
