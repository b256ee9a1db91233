import json
import operator
import os
import shutil

import pytest
from helpers import EXAMPLES

from deep3dsketch import generate
from deep3dsketch.cli import sharing
from deep3dsketch.errors import Deep3DSketchError


@pytest.fixture(autouse=True)
def two_processes(monkeypatch):
    monkeypatch.setattr(sharing, "CORES", 2)
    monkeypatch.setattr(sharing, "_WORTH_A_PROCESS", 1)


def test_two_processes_share_the_jobs():
    assert len(set(sharing.in_order(operator.call, [os.getpid] * 4))) == 2


def test_a_killed_worker_is_reported():
    with pytest.raises(Deep3DSketchError, match="was killed"):
        list(sharing.in_order(exec, [f"import os; os.getpid() == {os.getpid()} or os._exit(9)"] * 4))


def test_a_shared_folder_gives_the_same_files_in_order(tmp_path, command):
    for name in ("a", "b"):
        shutil.copy(EXAMPLES / "table.svg", tmp_path / f"{name}.svg")
    (tmp_path / "c.png").write_text("no picture")
    status, output, _ = command("generate", tmp_path, "--json")
    lines = [json.loads(line) for line in output.splitlines()]
    assert status == 1 and [(line["input"][-5], "error" in line) for line in lines] == [("a", 0), ("b", 0), ("c", 1)]
    for name in ("a", "b"):
        assert (tmp_path / f"{name}.glb").read_bytes() == generate(EXAMPLES / "table.svg").to_bytes(name=name)
