"""The server in a real editor, set up as the docs say."""

import json
import os
import shutil
from pathlib import Path

import pytest
from helpers import FAULTY, MISSPELT, NAMELINT, PROJECT, SOUND, run, write
from test_docs import blocks
from test_server import CALLER


def has_neovim():
    return (
        shutil.which("nvim")
        and run("nvim", "--clean", "-l", "-", input="assert(vim.lsp.config)").returncode == 0
    )


@pytest.mark.skipif(not has_neovim(), reason="needs Neovim 0.11 or newer")
def test_neovim_shows_findings_in_unsaved_text_and_applies_each_kind_of_fix(repo, tmp_path):
    link = MISSPELT.replace("recieve", "receive").replace("byte[]", "/* é😀 */ byte[]")
    repo.commit({"Size.java": SOUND, "Link.java": link, "Radio.java": CALLER})
    (documented,) = blocks("docs/editors.md", "lua")
    program = ", ".join(f"[[{word}]]" for word in NAMELINT)
    setup = write(tmp_path / "init.lua", documented.replace("{ 'namelint',", f"{{ {program},"))
    homes = {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("CONFIG", "DATA", "STATE", "CACHE")}

    session = PROJECT / "tests/neovim.lua"
    done = run("nvim", "--headless", "-u", setup, "-l", session, env=os.environ | homes)

    assert done.returncode == 0, done.stderr
    wrong, misspelt = ["wrong-subject", "getWidth"], ["misspelt-name", "recieveFrame"]
    assert json.loads(done.stdout) == [wrong, wrong, misspelt]
    assert Path("Repaired.txt").read_text("utf-8") == SOUND
    suppressed = "// namelint: ignore[wrong-subject]\n    int getWidth"
    assert Path("Size.java").read_text("utf-8") == FAULTY.replace("int getWidth", suppressed)
    assert Path("Link.java").read_text("utf-8") == link
    assert Path("Radio.java").read_text("utf-8") == CALLER.replace("recieve", "receive")
