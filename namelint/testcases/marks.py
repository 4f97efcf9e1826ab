"""Tells a test from any other method."""

import re

from namelint.java.methods import Method

_MARK = re.compile(rb"@(?:\w+\.)*(?:Test|ParameterizedTest|RepeatedTest|TestTemplate|Theory)\b")
_NOT_A_TEST = re.compile(rb"@(?:\w+\.)*(?:Before|After|DataProvider|Factory|Override)")
_SWITCHED_OFF = re.compile(rb"@(?:\w+\.)*(?:Ignore|Disabled)\b|\benabled\s*=\s*false")
_COMMENT_LINE = re.compile(rb"(?m)^\s*//.*|/\*(?s:.*?)\*/(?=\s)")


def header_of(method: Method) -> bytes:
    """Its annotations, modifiers and return type."""
    header = method.scope.file.source[method.node.start_byte : method.name_node.start_byte]
    return _COMMENT_LINE.sub(b"", header) if b"/" in header else header


def is_live_test(method: Method) -> bool:
    """Whether JUnit or TestNG would run it."""
    header, scope = header_of(method), method.scope
    if _MARK.search(header):
        return not _SWITCHED_OFF.search(header)
    if b"public" not in header or b"void" not in header or b"static" in header:
        return False
    if "Test" in scope.modifiers.annotations:  # TestNG
        return not _NOT_A_TEST.search(header)
    return (  # JUnit 3
        method.name.startswith("test")
        and not method.parameters
        and any("Test" in name for name in scope.supertypes)
    )
