"""Tells production code from tests, generated files and build output."""

import re

_TEST_FOLDER = re.compile(
    r"(?:^|/)(?:tests?|testData|testFixtures|src/(?:it|[a-z]\w*Tests?|[\w-]+-tests?|test[A-Z-][\w-]*))/"
)
_TEST_FILE = re.compile(r"(?:Tests?|TestCase|[a-z0-9]IT)\.java$")
_BUILD_FOLDER = re.compile(r"(?:^|/)(?:target|build|out|node_modules|gen|generated[\w-]*)/")
# Below a source root, folders are packages, and a package may well be called `build` or `test`.
_PACKAGES = re.compile(r"(?:^|(?<=/))(?:src/main/java|com|org|net|io)/.*")
_COMMENT = re.compile(rb"//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_FIRST_TYPE = re.compile(rb"^[a-z \t]*\b(?:class|interface|enum|record)\s+[\w$]+[^\n.]*", re.M)
_GENERATED_NOTE = re.compile(
    rb"@generated|do not (?:edit|modify)\b(?! the (?!file|code))"
    rb"|(?:^|[/*]\s*|(?:file|code|class|source) (?:is|was|has been) )"
    rb"(?:(?:auto-?|automatically |machine[- ])generated\b(?! (?:method|catch|constructor))"
    rb"|(?:code )?generated (?:by|from|automatically)\b)"
)
_GENERATED_ANNOTATION = re.compile(rb"^\s*@(?:[\w.]+\.)?Generated\b", re.M)
_HEADER_BYTES = 8000


def is_test(path: str) -> bool:
    """`path` has forward slashes and starts at the project's root."""
    return bool(_TEST_FILE.search(path) or _TEST_FOLDER.search(_PACKAGES.sub("", path)))


def is_build_output(path: str) -> bool:
    return bool(_BUILD_FOLDER.search(_PACKAGES.sub("", path)))


def is_generated(source: bytes) -> bool:
    """Whether the text above the first type says so."""
    header = source[:_HEADER_BYTES]
    lowered = header.lower()
    if b"generated" not in lowered and b"do not " not in lowered:
        return False
    if first_type := _FIRST_TYPE.search(header):
        header = header[: first_type.start()]
    return bool(_GENERATED_ANNOTATION.search(header)) or any(
        _GENERATED_NOTE.search(comment.lower()) for comment in _COMMENT.findall(header)
    )
