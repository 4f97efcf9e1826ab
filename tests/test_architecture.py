import ast

from helpers import PROJECT

# Each layer may import only itself and those before it.
LAYERS = [
    "errors", "files", "memo", "models", "sources", "java", "project", "meaning", "features", "spelling", "testcases", "model", "rules", "fix", "report", "pipeline", "check",
    "naming", "explain", "training", "server", "cli", "__main__",
]  # fmt: skip
TORCH_USERS = {"model/network.py", "model/torch_runtime.py", "model/devices.py"}
PACKAGE = PROJECT / "namelint"
MODULES = [file for file in sorted(PACKAGE.rglob("*.py")) if file != PACKAGE / "__init__.py"]


def imports(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module.split(".")


def test_imports_point_one_way():
    for file in MODULES:
        layer = file.relative_to(PACKAGE).parts[0].removesuffix(".py")
        used = {name[1] for name in imports(file) if name[0] == "namelint" and name[1:]}
        assert used <= set(LAYERS[: LAYERS.index(layer) + 1]), file


def test_only_the_network_and_training_know_torch_and_nothing_unpickles():
    for file in MODULES:
        path, used = file.relative_to(PACKAGE).as_posix(), {name[0] for name in imports(file)}
        assert "torch" not in used or path in TORCH_USERS or path.startswith("training/"), path
        assert "pickle" not in used and "torch.load(" not in file.read_text("utf-8")
