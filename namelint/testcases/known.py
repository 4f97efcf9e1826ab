"""The names that a file's tests could use: the file's own, and those of the class under test.

Only text is searched here, to spare all but a few tests the project's index, which is far slower.
"""

import re
from itertools import accumulate

from namelint.java.syntax import text
from namelint.java.words import RESERVED
from namelint.project.view import View
from namelint.testcases.cases import Case, Suite, outwards
from namelint.testcases.code import MOST_BYTES, identifier_at, identifiers_in, root_of, searchable
from namelint.testcases.vocabulary import assertions, spelt, stems_of

METHOD, CONSTANT, TYPE, FIELD, OTHER = "method", "constant", "type", "field", "other"

_TEST_AFFIXES = re.compile(r"^Test_?|_?(?:Unit|Integration)?(?:Tests?|TestCase|IT|Spec|Should)$")
_HUMP = re.compile(r"[A-Z]?[a-z0-9]+|[A-Z]+(?![a-z])")
_CONSTANT = re.compile(r"\b[A-Z][A-Z_0-9]{2,}(?=\s*[,;()=}])")
_QUALIFIER = re.compile(r"\.[A-Z]{3}")
_RECORD = re.compile(r" record \w+\(([^)]*)")
_LONGEST_FIELD = 200
_MOST_NAMES = 3000
_MOST_MATCHES = 12
_MOST_QUALIFIERS = 4
_LARGEST_ENUM = 6000  # in bytes


class Known:
    def __init__(self, suite: Suite, view: View) -> None:
        self._suite, self._view = suite, view
        self.tested, self.tested_source = _class_under_test(view)
        self.methods = _methods_in(self.tested_source)
        scopes = {
            each
            for scope in {case.method.scope for case in suite.cases}
            for each in outwards(scope)
        }
        fields = {name: each for scope in scopes for name, each in scope.fields.items()}
        parts = [text(each.declaration)[:_LONGEST_FIELD] for each in fields.values()]
        self._code = "".join([*parts, *(case.code for case in suite.cases)])[:MOST_BYTES]
        self.helpers = {m.name for m in suite.other_methods if not m.scope.is_anonymous}
        self.fields = {name: each.type for name, each in fields.items()}
        names = {*identifiers_in(self._code), *self.methods, *self.helpers, *self.fields}
        if "enum " in self.tested_source:
            names.update(_CONSTANT.findall(self.tested_source))
        self._text = "\n".join(["", *sorted(names)[:_MOST_NAMES], ""])
        self._lowered = self._text.lower()
        self._by_word: dict[str, list[str]] = {}
        self._constants: dict[str, list[str]] = {}

    def with_word(self, word: str, case: Case) -> list[str]:
        """Those that have a stem, and are no mere locals."""
        constants = self._constants_for(case) if _QUALIFIER.search(case.code) else ()
        return self._in_file(word) + [name for name in constants if word in stems_of(name)]

    def _in_file(self, word: str) -> list[str]:
        if word not in self._by_word:
            found = self._by_word[word] = []
            root, end = root_of(word), 0
            while (at := self._lowered.find(root, end)) >= 0 and len(found) < _MOST_MATCHES:
                end = max(self._text.find("\n", at), at + 1)
                name = self._text[self._text.rfind("\n", 0, at) + 1 : end]
                if word in stems_of(name) and self.sort_of(name) != OTHER:
                    found.append(name)
        return self._by_word[word]

    def _constants_for(self, case: Case) -> list[str]:
        """Of the types whose constants a test uses: from an enum of its package, or this file."""
        ends = [use.start() for use in _QUALIFIER.finditer(case.code)][:_MOST_QUALIFIERS]
        found = []
        for name in {"".join(identifiers_in(case.code[max(at - 50, 0) : at])[-1:]) for at in ends}:
            if name not in self._constants:
                source = self._view.source_near(name) or b""
                is_enum = len(source) < _LARGEST_ENUM and b"enum " in source
                uses = self._suite.source.split(f"{name}.")[1:_MOST_NAMES] if name else []
                listed = searchable(source) if is_enum else " ".join(use[:40] for use in uses)
                self._constants[name] = list(set(_CONSTANT.findall(listed)))
            found += self._constants[name]
        return sorted(found)

    def share_receiver(self, named: str, used: str, case: Case) -> bool:
        """Whether the file calls one on what the test calls the other on."""
        target = identifier_at(case.code, at - 1) if (at := case.code.find(f".{used}(")) > 0 else ""
        return target.isidentifier() and f"{target}.{named}(" in self._code

    def sort_of(self, name: str) -> str:
        if name in self.fields:
            return FIELD
        if name[:1].isupper():
            return CONSTANT if name.isupper() else TYPE
        if (
            name in assertions()
            or name in spelt("known-call")
            or name.startswith(("assert", "verify"))
        ):
            return OTHER
        is_method = name in self.methods or name in self.helpers or f"{name}(" in self._code
        return METHOD if is_method else OTHER


def _class_under_test(view: View) -> tuple[str, str]:
    """Its name and text: `Cart` for `CartTotalsTest`."""
    name = _TEST_AFFIXES.sub("", view.path.rpartition("/")[2].removesuffix(".java"))
    for shorter in reversed(list(accumulate(_HUMP.findall(name)))):
        if (source := view.source_near(shorter)) and source != view.file.source:
            return shorter, searchable(source)
    return name, ""


def _methods_in(source: str) -> set[str]:
    """What it declares, and what it calls without a receiver."""
    names = {before[before.rfind(" ") + 1 :] for before in source.split("(")}
    if " record " in source and (header := _RECORD.search(source)):
        names.update(
            identifiers_in(each)[-1] for each in header[1].split(",") if identifiers_in(each)
        )
    return {name for name in names if name.isidentifier() and name[0].islower()} - RESERVED
