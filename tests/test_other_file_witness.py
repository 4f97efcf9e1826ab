import json
from dataclasses import replace

import click
from helpers import FAULTY, write

from namelint.check import check
from namelint.report import render
from namelint.rules.finding import Place


def test_a_witness_in_another_file_has_its_own_path_and_line(repo, monkeypatch):
    write("app/src/Size.java", FAULTY)
    monkeypatch.chdir("app")
    report = check()
    witness = Place(120, 8, 13, "    int width;", "declared here", "base/Shape.java")
    report.findings = [replace(report.findings[0], witness=witness)]
    own, other = click.unstyle(render(report, "full")).split("   ::: ")
    assert "   --> src/Size.java:9:9\n" in own and "int width;" not in own
    assert other.startswith("../base/Shape.java:120:9\n    |\n120 |     int width;\n")
    shown = json.loads(render(report, "json"))["findings"][0]["witness"]
    assert (shown["path"], shown["line"], shown["column"]) == ("base/Shape.java", 120, 9)
