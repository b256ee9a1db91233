"""What the package does to the machine that it is installed on, and what it asks of it."""

import os
import shlex
import subprocess
import sys

import pytest
from helpers import EXAMPLES

from deep3dsketch.extras import MissingExtraError, needing

CHAIR = str(EXAMPLES / "chair.svg")
# ONNX Runtime's native code is out of an audit hook's sight, so it must not even load with its telemetry on.
WATCHED = """
import os, sys
def watch(event, details):
    reporting = event == "import" and details[0] == "onnxruntime" and os.environ.get("ORT_DISABLE_TELEMETRY") != "1"
    if reporting or event.startswith("socket."):
        os._exit(99)
sys.addaudithook(watch)
"""


@pytest.mark.parametrize(
    "use",
    [
        f"import deep3dsketch; deep3dsketch.generate({CHAIR!r}).save('a.3mf')",
        f"sys.argv[1:] = ['generate', {CHAIR!r}, '-o', 'a.3mf', '--preview']; import deep3dsketch.__main__",
    ],
    ids=["python", "command"],
)
def test_generating_opens_no_socket_and_leaves_nothing_at_home(tmp_path, use):
    (home := tmp_path / "home").mkdir()
    # Nothing else is passed on: libraries keep quiet where a variable such as CI is set.
    env = {name: os.environ[name] for name in ("PYTHONPATH", "NUMBA_CACHE_DIR", "SYSTEMROOT") if name in os.environ}
    env |= dict.fromkeys(["HOME", "USERPROFILE", "LOCALAPPDATA", "TMPDIR"], str(home))
    subprocess.run([sys.executable, "-c", WATCHED + use], env=env, cwd=tmp_path, check=True)
    assert (tmp_path / "a.3mf").is_file() and list(home.iterdir()) == []


@pytest.mark.parametrize(
    ("has_pip", "installer"),
    [(True, [sys.executable, "-m", "pip", "install"]), (False, ["uv", "pip", "install", "--python", sys.executable])],
)
def test_a_missing_extra_names_an_installer_that_this_environment_has(monkeypatch, has_pip, installer):
    monkeypatch.setattr("deep3dsketch.extras.find_spec", lambda name: has_pip and name == "pip")
    with pytest.raises(MissingExtraError, match="absent is not installed") as caught, needing("train"):
        raise ModuleNotFoundError(name="absent")
    assert shlex.split(str(caught.value).partition("run: ")[2]) == [*installer, "deep3dsketch[train]"]


def test_ctrl_c_exits_with_130(command, monkeypatch, tmp_path):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("os.fsync", interrupt)
    assert command("generate", CHAIR, "-o", tmp_path, "--weights", "paper")[0] == 130
    assert list(tmp_path.iterdir()) == []
