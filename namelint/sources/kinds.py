"""Tells production code from tests, generated files and build output."""

import re

_TEST_SOURCES = re.compile(
    r"(?:^|/)src/(?:it|tests?|[a-z]\w*Tests?|[\w-]+-tests?|test[A-Z-][\w-]*)/"
)
_TEST_FOLDER = re.compile(r"(?:^|/)(?:tests?|testData|testFixtures)/")
_TEST_FILE = re.compile(r"(?:Tests?|TestCase|[a-z0-9]IT)\.java$")
_BUILD_FOLDER = re.compile(r"(?:^|/)(?:target|build|node_modules)/")
_GENERATED_FOLDER = re.compile(r"(?:^|/)generated[\w-]*/")
_IDE_FOLDER = re.compile(r"(?:^|/)(?:out|gen)/")
# Below a source root, folders are packages, and a package may well be called `build` or `test`.
_MAIN_PACKAGES = re.compile(r"(?<![^/])src/main/(?!generated).*")
_PACKAGES = re.compile(r"(?<![^/])(?:com|org|net|io)/(?!(?:[^/]+/)*src/|build/|target/).*")
_SOURCES = re.compile(r"(?<![^/])src/.*")

_COMMENT = re.compile(rb"//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_COMMENT_LAYOUT = re.compile(rb"[\s/*]+")
_FIRST_TYPE = re.compile(rb"^[a-z \t]*\b(?:class|interface|enum|record)\s+[\w$]+[^\n.]*", re.M)
_GENERATED_NOTE = re.compile(
    rb"@generated|do not edit\b(?! (?:or|the|this (?:header|notice))\b)|generated.*do not modify"
    rb"|(?:^|[.:!>-] |(?:file|code|class|source) (?:is|was|has been) )"
    rb"(?:(?:auto-?|automatically |machine[- ])generated\b(?! (?:method|catch|constructor))"
    rb"|(?:code )?generated (?:by|from|automatically)\b)"
)
_GENERATED_ANNOTATION = re.compile(rb"^\s*@(?:[\w.]+\.)?Generated\b", re.M)
_HEADER_BYTES = 8000


def is_test(path: str) -> bool:
    """`path` has forward slashes and starts at the project's root."""
    above, is_main = _MAIN_PACKAGES.subn("", path)
    if is_main:  # `BloodTest.java` is no test there
        return bool(_TEST_SOURCES.search(above))
    folders = _PACKAGES.sub("", path)
    return bool(
        _TEST_FILE.search(path) or _TEST_SOURCES.search(folders) or _TEST_FOLDER.search(folders)
    )


def is_build_output(path: str) -> bool:
    above, has_sources = _SOURCES.subn("", folders := _PACKAGES.sub("", path))
    return bool(
        _BUILD_FOLDER.search(above)
        or _GENERATED_FOLDER.search(_MAIN_PACKAGES.sub("", folders))
        or (not has_sources and _IDE_FOLDER.search(above))
    )


def is_generated(source: bytes) -> bool:
    """Whether the text above the first type says so."""
    header = source[:_HEADER_BYTES]
    lowered = header.lower()
    if b"generated" not in lowered and b"edit" not in lowered:
        return False
    if first_type := _FIRST_TYPE.search(header):
        header = header[: first_type.start()]
    return bool(_GENERATED_ANNOTATION.search(header)) or any(
        _GENERATED_NOTE.search(_COMMENT_LAYOUT.sub(b" ", comment.lower()).strip())
        for comment in _COMMENT.findall(header)
    )
