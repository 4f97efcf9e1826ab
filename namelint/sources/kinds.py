"""Tells production code from tests, generated files and build output."""

import re
from collections.abc import Callable
from functools import lru_cache

from namelint.memo import memoised

_TEST_SOURCES = re.compile(r"(?:^|/)src/(?:tests?|[a-z]\w*Tests?|[\w-]+-tests?|test[A-Z-][\w-]*)/")
# Any other `src/it` starts an Italian package: `src/it/unibo`.
_INTEGRATION_TESTS = re.compile(
    r"(?:^|/)src/it/(?:java|kotlin|scala|groovy|resources|projects|(?:[^/]+/)*src|\w*-[^/]*)/"
)
_TEST_FOLDER = re.compile(r"(?:^|/)(?:tests?|testData|testFixtures)/")
_TEST_FILE = re.compile(r"(?:Tests?|TestCase|[a-z0-9]IT)\.java$")
_FIXTURES = re.compile(
    r"(?:^|/)(?:[\w-]*resources[\w-]*|test-?data|(?:test-?)?fixtures|samples|inputs?|golden)/",
    re.IGNORECASE,
)
_SAMPLE_PROJECTS = re.compile(r"(?:^|/)src/(?:it/(?!java/)|test/(?:[^/]+/)+src/)")
_TEST_MARK = re.compile(rb"@(?:[\w.]*Test|(?:\w+\.)*Theory)")
_SIGNS_OF_A_TEST = re.compile(
    rb"\bimport\s+(?:static\s+)?[\w.]*"
    rb"\b(?:junit|testng|assertj|hamcrest|mockito|easymock|truth|jmh|cucumber)\b"
    rb"|@(?:[\w.]*Test|RunWith)\b|\bextends\s+[\w.]*TestCase\b"
    rb"|\bpublic\s+void\s+test\w+\s*\(\s*\)|\bstatic\s+void\s+main\s*\("
)
_GENERATED_FOLDER = re.compile(r"(?:^|/)generated(?:[-_A-Z][\w-]*)?/")
_OUTPUT_FOLDER = re.compile(
    r"(?:^|/)(?:node_modules|out/(?:production|test|artifacts)|(?:target|build)/(?:classes"
    r"|test-classes|resources|tmp|intermediates|checkout|its?|generate[\w-]*|spotless[\w-]*))/"
)
# With a `src` below them, these are modules: `tools/build/src/main/java`.
_LIKELY_OUTPUT_FOLDER = re.compile(r"(?:^|/)(?:target|build)/|^(?:out|gen)/|/gen/$")
# Below a source root, folders are packages, and a package may well be called `build` or `test`.
_MAIN_PACKAGES = re.compile(r"(?<![^/])src/main/(?!generated).*")
_PACKAGES = re.compile(
    r"(?<![^/])(?:com|org|net|io|(?<=src/)(?:edu|gov|[a-z]{2}(?!/java/)))/"
    r"(?!(?:[^/]+/)*src/|build/|target/).*"
)
_SOURCES = re.compile(r"(?<![^/])src/.*")

_HEADER_BYTES = 32_000
_HEADER_PART = re.compile(
    rb"(?P<comment>(?://[^\n]*\s*)+|/\*.*?(?:\*/|\Z))"
    rb'|"(?:[^"\\\n]|\\.)*+"?'
    rb"|import\s+(?P<lombok>lombok\.(?:Generated\b|\*))"
    rb"|(?P<annotation>@(?!lombok\.)(?:\w+\.)*+Generated(?:Code)?\b)(?P<arguments>\s*\()?"
    rb"|(?P<type>(?<![\w.$])(?:class|interface|enum|record)\s)",
    re.DOTALL,
)
_COMMENT_LAYOUT = re.compile(r"(?:[\s*]|(?<!\S)/+|(?<=\*)/|</?\w+>|<!--|-->)+")
_NEW_SENTENCE = re.compile(r"^[ \t/*]*+(?=Generated|Auto)", re.M)
_GENERATED_TAG = re.compile(r"^[ \t/*]*+@generated(?: SignedSource.*)?[ \t*/\r]*$", re.M)
_BARE_WARNING = re.compile(r"DO NOT EDIT(?: THIS FILE)?[.!]*")

# Tools whose output is made afresh. Wizards and assistants write a file once, for people to edit.
_GENERATORS = (
    "antlr|apache axis|apache cxf|avro|cup|flatbuffers|freemarker|grpc|javacc|jaxb|jax-ws|jflex"
    "|jjtree|jooq|jextract|modello|msgfmt|mybatis generator|objectbox|openapi.generator|protoc"
    "|protocol buffer compiler|ragel|sablecc|swagger.code.?gen(?:erator)?|swig|thrift|wsdl|xjc"
    "|idl-to-java|aidl|javatm architecture for xml binding|eclipse implementation of jaxb|xtext"
)
_PROGRAM = r"[\w/-]+\.(?:py|sh|pl|rb|js|ts|dart|xslt?|ftl|vm|groovy)|(?:[a-z]\w*\.){3,}\w+"
_AUTOMATICALLY = r"(?:auto[- ]?|automatically |machine[- ])"
_IS = r"(?:is|was|has been)"
_THIS_FILE = r"(?:this|the following) (?:java )?(?:source(?: file| code)?|file|code)"
_THIS_TYPE = r"this (?:class|interface|enum)"
# A sentence about the file itself, not about what the file's code does.
_CLAIM = re.compile(
    rf"(?:^|[.:!-] |@|(?:{_THIS_FILE}|{_THIS_TYPE}) {_IS} |this is an? )"
    rf"(?:code |file )?{_AUTOMATICALLY}?generated\b"
    r"(?= ?(?:$|[^\w ])| (?:by|from|with|using|for|on|at|automatically|file|code|class|do)\b)"
)
_NAMES_A_GENERATOR = re.compile(
    r"(?: (?:automatically|from \S+|(?:file|code)\.?))? (?:by|with|using|from(?= wsdl))[ :]"
    rf"(?:the |gnu |script:? )*(?:{_GENERATORS}|{_PROGRAM})\b"
)
_WARNING = re.compile(
    r"(?:do not|don't|never|should not be|must not be) (?:manually |hand.)?(?:edit|modif|change)"
    r"(?:y|ed|ied|d)?(?= ?(?:$|[^\w ])| (?:it|this|by hand|manually|directly|unless|the class)\b)"
    r"|(?:changes|modifications|edits)\b.{0,40} be (?:overwritten|lost)|for manual editing"
)
_SAYS_ENOUGH = re.compile(
    rf"{_THIS_FILE} {_IS} (?:{_AUTOMATICALLY}generated|generated automatically)"
    rf"|this is an? {_AUTOMATICALLY}?generated (?:source )?file"
    rf"|^{_AUTOMATICALLY}generated(?: file| code)?[.!]*$"
)


def _by_folder(test: Callable[[str], bool]) -> Callable[[str], bool]:
    """For a test of a path in which the file's name plays no part."""
    remembered = memoised(test)
    return lambda path: remembered(path[: path.rfind("/") + 1] + "A.java" * (path[-1:] != "/"))


def is_test(path: str) -> bool:
    """As far as `path` tells, which has forward slashes and starts at the project's root."""
    if is_in_tests(path):
        return True
    is_named_so = _TEST_FILE.search(path, path.rfind("/") + 1)
    return bool(is_named_so) and not _MAIN_PACKAGES.search(path)  # where `BloodTest.java` is none


@_by_folder
def is_in_tests(path: str) -> bool:
    if _INTEGRATION_TESTS.search(path):
        return True
    above, is_main = _MAIN_PACKAGES.subn("", path)
    if is_main:
        return bool(_TEST_SOURCES.search(above))
    folders = _PACKAGES.sub("", path)
    return bool(_TEST_SOURCES.search(folders) or _TEST_FOLDER.search(folders))


@_by_folder
def is_fixture(path: str) -> bool:
    """Whether a file among the tests is their input, which may be wrong on purpose."""
    folders = _PACKAGES.sub("", path)
    root = _TEST_SOURCES.search(folders) or _TEST_FOLDER.search(folders)
    return bool(
        _SAMPLE_PROJECTS.search(folders) or (root and _FIXTURES.search(folders, root.start()))
    )


def may_hold_tests(source: bytes) -> bool:
    """Quicker than parsing by far, and never wrong when it says no."""
    return bool(_TEST_MARK.search(source)) or b"void test" in source


def has_signs_of_a_test(source: bytes) -> bool:
    """What tells `CartTest` from `BloodTest`, where no folder does. A `main` is a test by hand."""
    return bool(_SIGNS_OF_A_TEST.search(source))


@_by_folder
def is_build_output(path: str) -> bool:
    above, has_sources = _SOURCES.subn("", folders := _PACKAGES.sub("", path))
    return bool(
        _OUTPUT_FOLDER.search(above)
        or _GENERATED_FOLDER.search(_MAIN_PACKAGES.sub("", folders))
        or (not has_sources and _LIKELY_OUTPUT_FOLDER.search(above))
    )


def is_generated(source: bytes) -> bool:
    """Whether a generator has left its mark above the first type."""
    header = source[:_HEADER_BYTES]
    if b"generated" not in header.lower() and b"DO NOT EDIT" not in header:
        return False
    comments, imports_lombok = [], False
    for part in _HEADER_PART.finditer(header):
        if part["type"]:
            break
        imports_lombok |= bool(part["lombok"])
        # People write Lombok's annotation themselves, to keep a class out of coverage reports.
        if part["annotation"] and (part["arguments"] or not imports_lombok):
            return True
        if part["comment"]:
            comments.append(part["comment"].decode("utf-8", "replace"))
    return any(map(_is_generators_note, comments))


@lru_cache(maxsize=16)  # files share their licence
def _is_generators_note(comment: str) -> bool:
    prose = _COMMENT_LAYOUT.sub(" ", _NEW_SENTENCE.sub(". ", comment)).strip(" .")
    if _GENERATED_TAG.search(comment) or _BARE_WARNING.fullmatch(prose):
        return True
    prose = prose.lower()
    ends = [claim.end() for claim in _CLAIM.finditer(prose)]
    return bool(ends) and bool(
        _WARNING.search(prose)
        or _SAYS_ENOUGH.search(prose)
        or any(_NAMES_A_GENERATOR.match(prose, end) for end in ends)
    )
