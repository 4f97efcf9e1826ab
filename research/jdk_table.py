"""Writes namelint/project/jdk.tsv from the installed JDK: `python research/jdk_table.py`.

The table holds the types of jdk_types.txt with all their supertypes, and of each only the
signatures of its public and protected members.
"""

import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).parent
TABLE = HERE.parent / "namelint" / "project" / "jdk.tsv"
KEYWORDS = {"public", "protected", "static", "final", "abstract", "default"}
IGNORED = {"native", "synchronized", "transient", "volatile", "strictfp", "sealed"}
_MEMBER = re.compile(r"^  (\w.*);\n((?:    .*\n)*)", re.M)


def wanted() -> set[str]:
    rows = map(str.split, (HERE / "jdk_types.txt").read_text().splitlines())
    return {f"{package}.{name}" for package, *names in rows for name in names}


def split(text: str, separator: str) -> list[str]:
    """At the separators outside angle brackets."""
    pieces, depth = [""], 0
    for character in text:
        depth += (character == "<") - (character == ">")
        if character in separator and not depth:
            pieces.append("")
        else:
            pieces[-1] += character
    return [piece.strip() for piece in pieces if piece.strip()]


def type_parameters(text: str) -> str:
    variables = (split(variable, "&")[0] for variable in split(text[1:-1], ","))
    return ";".join(variable.removesuffix(" extends java.lang.Object") for variable in variables)


def simple(written: str) -> str:
    name, suffix = re.findall(r"^([\w.$]*[\w$]).*?((?:\[\]|\.\.\.)*)$", written)[0]
    return str(re.split(r"[.$]", name)[-1] + ("..." if suffix.endswith("...") else suffix[:2]))


def members(listing: str) -> Iterator[str]:
    for declaration, details in _MEMBER.findall(listing[listing.index("\n{\n") :]):
        head, bracket, rest = declaration.partition("(")
        words = split(head, " ")
        keywords = [word for word in words if word in KEYWORDS]
        words = [word for word in words if word not in KEYWORDS | IGNORED]
        variables = type_parameters(words.pop(0)) if words[0].startswith("<") else ""
        if len(words) == 2 and "ACC_SYNTHETIC" not in details:  # a constructor has one word
            keywords += ["deprecated"] * ("Deprecated: true" in details)
            columns = [words[1], ";".join(keywords), words[0].replace("$", ".")]
            parameters = ";".join(map(simple, split(rest.partition(")")[0], ",")))
            yield "|".join([*columns, parameters, variables] if bracket else columns)


def row(listing: str) -> tuple[str, list[str], str]:
    """A type's binary name, those of its supertypes, and its row."""
    header, flags = re.findall(r"^(\w.*)\n  minor version.*\n.*\n  flags: (.*)", listing, re.M)[0]
    words = split(re.sub(r"^.*?\b(?:class|interface) ", "", header), " ,")
    name, bracket, variables = words[0].partition("<")
    supertypes = [w for w in words[1:] if w not in ("extends", "implements", "java.lang.Object")]
    kinds = [kind for kind in ("annotation", "interface", "enum") if f"_{kind.upper()}" in flags]
    columns = [
        name.replace("$", "."),
        name.rpartition(".")[0],
        (*kinds, "class")[0],
        type_parameters(bracket + variables),
        ";".join(supertypes).replace("$", "."),
        *members(listing),
    ]
    return name, [supertype.partition("<")[0] for supertype in supertypes], "\t".join(columns)


def main() -> None:
    rows: dict[str, str] = {}
    names = wanted()
    while missing := sorted(names - rows.keys()):
        command = ["javap", "-protected", "-verbose", *missing]
        output = subprocess.run(command, check=True, capture_output=True).stdout
        for listing in re.split(r"^Classfile .*\n", output.decode(errors="replace"), flags=re.M)[
            1:
        ]:
            name, supertypes, rows[name] = row(listing)
            names.update(supertypes)
        if unknown := set(missing) - rows.keys():
            raise SystemExit(f"javap does not know {sorted(unknown)}")
    TABLE.write_bytes("".join(f"{rows[name]}\n" for name in sorted(rows)).encode())
    print(f"{len(rows)} types, {TABLE.stat().st_size} bytes")


if __name__ == "__main__":
    main()
