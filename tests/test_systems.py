"""What the docs and the workflow say of other systems and libraries."""

import os
import re

import pytest
from platformdirs.macos import MacOS
from platformdirs.unix import Unix

from game.paths import ASSETS


def text_of(name):
    return (ASSETS.parent / name).read_text("utf-8")


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX paths")
@pytest.mark.parametrize(("system", "folders"), [("Linux", Unix), ("macOS", MacOS)])
def test_the_data_folder_is_where_the_docs_say(monkeypatch, tmp_path, system, folders):
    documented = dict(re.findall(r"^\| (.+) \| `(.+)` \|$", text_of("docs/saving.md"), re.MULTILINE))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    assert folders("midnight21").user_data_dir == os.path.expanduser(documented[system])
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    moved = documented["Linux or macOS, with `XDG_DATA_HOME` set"]
    assert folders("midnight21").user_data_dir == os.path.expandvars(moved)


def test_the_workflow_uses_no_retired_runner_or_action():
    workflow = text_of(".github/workflows/build.yml")
    assert min(map(int, re.findall(r"ubuntu-(\d+)", workflow))) >= 24
    assert min(map(int, re.findall(r"upload-artifact@v(\d+)", workflow))) >= 6


def test_the_cabinet_recipe_installs_the_sound_tools_that_it_uses():
    recipe = text_of("docs/kiosk.md")
    assert "alsactl store" in recipe and re.search(r"apt install .*alsa-utils", recipe)
