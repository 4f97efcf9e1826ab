"""The JDK's common types, from the table that `research/jdk_table.py` writes.

A row holds a type's name, package, kind, type parameters, supertypes, and then its members. Each
member is `name|modifiers|type`, and a method adds `|parameters|type parameters`. Lists are
joined with semicolons.
"""

from functools import cache
from pathlib import Path

from namelint.project.summary import Summary, Type, TypeParameters
from namelint.project.written import parse_written


def jdk_type(qualified_name: str) -> Type | None:
    return _read(qualified_name) if qualified_name in _rows() else None


@cache
def _rows() -> dict[str, str]:
    table = Path(__file__).with_name("jdk.tsv").read_bytes().decode()
    return dict(row.split("\t", 1) for row in table.rstrip().split("\n"))


@cache
def _read(qualified_name: str) -> Type:
    package, kind, variables, supertypes, *members = (
        _rows()[qualified_name].rstrip("\r").split("\t")
    )
    name = qualified_name.rpartition(".")[2]
    found = Type(name, qualified_name, kind, Summary("", package=package))
    found.type_parameters = _type_parameters(variables)
    found.supertypes = tuple(map(parse_written, _split(supertypes)))
    for member in members:
        name, modifiers, written, *signature = member.split("|")
        parameters, variables = signature or ("", "")
        found.declare(
            name,
            "method" if signature else "field",
            parse_written(written),
            _keywords(modifiers),
            parameters=tuple(_split(parameters.replace("...", "[]"))),
            type_parameters=_type_parameters(variables),
            is_variadic=parameters.endswith("..."),
        )
    return found


@cache
def _keywords(modifiers: str) -> frozenset[str]:
    return frozenset(_split(modifiers))


@cache
def _type_parameters(variables: str) -> TypeParameters:
    pairs = (variable.partition(" extends ") for variable in _split(variables))
    return tuple((name, parse_written(bound or "?")) for name, _, bound in pairs)


def _split(joined: str) -> list[str]:
    return joined.split(";") if joined else []
