"""A kernel is compiled again when anything compiled into it changes, and only then."""

import importlib
import os
import subprocess
import sys

import pytest

SOURCES = {
    "constants": "import numpy as np\nSCALE = 2\nTABLE = np.array([0, 10])\nUNUSED = 0\n",
    "native": """
from numba import types
from numba.extending import intrinsic

@intrinsic
def offset(_):
    return types.int64(), lambda context, *_: context.get_constant(types.int64, 1000)
""",
    "inner": """
from deep3dsketch.arrays import inlined
from constants import SCALE

@inlined
def scaled(x):
    return SCALE * x + 100  # a remark
""",
    "outer": """
from deep3dsketch.arrays import inlined, kernel
from constants import TABLE
from inner import scaled
from native import offset

@kernel
def run(x):
    return later(x) + TABLE[x] + offset()

@inlined
def later(x):
    return scaled(x)
""",
}


@pytest.fixture
def run_afresh(tmp_path, monkeypatch):
    """Imports the modules as a new process would, and gives the kernel's answer and whether it came from the disk."""
    for name, source in SOURCES.items():
        (tmp_path / f"{name}.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def run():
        kernel = importlib.import_module("outer").run
        answer = kernel(1)
        for name in SOURCES:
            del sys.modules[name]
        return answer, bool(kernel.stats.cache_hits)

    return run


def test_a_kernel_is_kept_until_what_it_takes_from_another_module_changes(run_afresh, tmp_path, monkeypatch):
    assert run_afresh() == (1112, False)
    assert run_afresh() == (1112, True)
    for module, old, new, expected in [
        ("constants", "UNUSED = 0", "UNUSED = 1", (1112, True)),
        ("inner", "a remark", "another", (1112, True)),
        ("inner", "+ 100", "+ 200", (1212, False)),
        ("constants", "SCALE = 2", "SCALE = 3", (1213, False)),
        ("constants", "10]", "20]", (1223, False)),
        ("native", "1000", "2000", (2223, False)),
    ]:
        path = tmp_path / f"{module}.py"
        path.write_text(path.read_text().replace(old, new))
        assert run_afresh() == expected, new
    monkeypatch.setitem(sys.modules["deep3dsketch.arrays"]._OPTIONS, "fastmath", False)
    assert run_afresh() == (2223, False)


LIST_FINGERPRINTS = """
import importlib, pathlib, deep3dsketch
root = pathlib.Path(deep3dsketch.__file__).parent
for path in sorted(root.rglob("*.py")):
    if "\\n@kernel" in path.read_text(encoding="utf-8"):
        module = importlib.import_module(".".join(path.relative_to(root.parent).with_suffix("").parts))
        caches = [getattr(value, "_cache", None) for value in vars(module).values()]
        print([cache.fingerprint for cache in caches if hasattr(cache, "fingerprint")])
"""


def test_every_process_finds_the_same_kernels():
    first, second = (
        subprocess.check_output([sys.executable, "-c", LIST_FINGERPRINTS], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first == second
    assert first and b"[]" not in first
