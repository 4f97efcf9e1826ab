"""Second attempts at source that the grammar rejects. No rewrite moves a byte or a line end."""

import re

from namelint.java.syntax import parse_tree

_LABEL = re.compile(rb"\bcase\s+(?:final\s+)?[A-Za-z][^;{}\"':]{0,400}?(?=->|:|\bwhen\b)")
_INSTANCEOF = re.compile(rb"\binstanceof\s+[\w.]+(?:<[^(;]{0,200}>)?\s*\([^;{}&|]{0,400}\)")
_QUALIFIER = re.compile(rb"\.(?=[\w.]{1,200}\s*[(<])")
_FINAL = re.compile(rb"\bfinal\b")
_BLANKED = re.compile(
    rb"(?<=import )\s*module(?=\s+\w)"  # import module java.base;
    rb"|(?:@[\w.]+(?:\([^()]{0,200}\))?\s*){1,8}(?=\.\.\.)"  # String @Nullable ... names
)
_LATE_CONSTRUCTOR_CALL = re.compile(rb"(?:^|(?<=[;}]))([ \t]*+)(super|this)(?=\s*\()", re.M)
# In GBK and Shift JIS, a character's second byte can be that of a backslash.
_FALSE_ESCAPE = re.compile(rb"(?<=\xef\xbf\xbd)\\")
_FIELD = re.compile(rb"[ \t]*+\w[\w .,<>\[\]?]*+=[^{}]*;[ \t]*")
_ESCAPE_IN_NAME = re.compile(rb"(?<=\w)\\(?=u[0-9a-fA-F]{4})")
_HEADER = re.compile(
    rb"[ \t]*(?!(?:return|new|throw|else|record)\b)(?:@?[\w.<>\[\]?,&]+[ \t]+){1,16}+[\w$]+[ \t]*\("
)


def with_known_forms_rewritten(source: bytes) -> bytes:
    """Valid Java that the grammar lacks, changed into something close that it has."""
    source = _BLANKED.sub(lambda match: _blank(match[0]), source)
    source = _LATE_CONSTRUCTOR_CALL.sub(lambda match: match[1] + match[2].upper(), source)
    source = _ESCAPE_IN_NAME.sub(b"_", _FALSE_ESCAPE.sub(b" ", source))
    source = _INSTANCEOF.sub(lambda match: _simple_pattern(match[0]), source)
    return _LABEL.sub(lambda match: _simple_pattern(_first_pattern(match[0])), source)


def _simple_pattern(pattern: bytes) -> bytes:
    return _FINAL.sub(b"     ", _QUALIFIER.sub(b"_", pattern))


def _first_pattern(label: bytes) -> bytes:
    """`case A _, B _` without its alternatives."""
    depth = 0
    for at, byte in enumerate(label):
        depth += (byte in b"(<") - (byte in b")>")
        if byte == ord(",") and not depth and label[:at].rstrip().endswith((b" _", b")")):
            return label[:at] + _blank(label[at:])
    return label


def without_broken_members(source: bytes) -> tuple[bytes, dict[int, bool]]:
    """Blank each member that does not parse alone. Also gives, by line, whether it was a method.

    A missing brace misleads the parser about all that follows, but not the indentation.
    """
    lines, broken, start = source.split(b"\n"), {}, 0
    while start < len(lines):
        end = start + 1
        is_method = bool(_HEADER.match(lines[start])) and b" record " not in lines[start]
        if is_method or _FIELD.fullmatch(lines[start]):
            end = _end_of_member(lines, start) if is_method else end
            if parse_tree(b"class A {\n" + b"\n".join(lines[start:end]) + b"\n}").has_error:
                lines[start:end] = map(_blank, lines[start:end])
                # Something must be left for the member's annotations to belong to.
                lines[start] = b"A a;" + lines[start][4:]
                broken[start + 1] = is_method
        start = end
    return b"\n".join(lines), broken


def _end_of_member(lines: list[bytes], start: int) -> int:
    indent = len(lines[start]) - len(lines[start].lstrip())
    for row in range(start + 1, len(lines)):
        content = lines[row].lstrip()
        depth = len(lines[row]) - len(content)
        if content and depth <= indent and not content.startswith((b"{", b")", b"//", b"throws")):
            return row + (depth == indent and content.startswith(b"}"))
    return len(lines)


def _blank(source: bytes) -> bytes:
    return re.sub(rb"[^\n]", b" ", source)
