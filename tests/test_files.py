"""No command loses or passes over a file of the user's without saying so."""

import io
import os
import shutil
import stat
import sys
import threading

import numpy as np
import pytest
from helpers import EXAMPLES

from deep3dsketch.cli.outputs import plan
from deep3dsketch.data.dataset import Dataset
from deep3dsketch.data.prepare import open_data, prepare
from deep3dsketch.errors import Deep3DSketchError, InputError
from deep3dsketch.files import atomic_write, write_bytes

CHAIR = EXAMPLES / "chair.svg"
MINE = b'{"mine": 1}'
posix = pytest.mark.skipif(os.name != "posix", reason="links, modes and pipes")


@pytest.fixture
def meshes(mesh_folder, tmp_path):
    return shutil.copytree(mesh_folder, tmp_path / "meshes")


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@posix
@pytest.mark.parametrize("mode", [0o600, 0o664, 0o750])
def test_saving_keeps_a_link_and_the_mode_and_owner_behind_it(tmp_path, mode):
    (real := tmp_path / "real.glb").write_bytes(b"old")
    (link := tmp_path / "link.glb").symlink_to(real.name)
    owner = (1234, 5678) if os.geteuid() == 0 else (os.geteuid(), os.getegid())
    os.chown(real, *owner)
    real.chmod(mode)
    with atomic_write(link) as stream:
        assert stat.S_IMODE(os.fstat(stream.fileno()).st_mode) == mode
        stream.write(b"new")
    assert link.is_symlink() and contents(tmp_path) == {real: b"new", link: b"new"}
    assert (stat.S_IMODE(real.stat().st_mode), real.stat().st_uid, real.stat().st_gid) == (mode, *owner)


@posix
def test_saving_fills_a_dangling_link_and_a_pipe_and_refuses_a_loop(tmp_path):
    (tmp_path / "ahead").symlink_to("new")
    write_bytes(tmp_path / "ahead", b"mesh")
    assert (tmp_path / "new").read_bytes() == b"mesh"

    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=write_bytes, args=(pipe, b"mesh")).start()
    assert pipe.read_bytes() == b"mesh" and pipe.is_fifo()

    (loop := tmp_path / "loop").symlink_to("loop")
    with pytest.raises(Deep3DSketchError, match="cannot write"):
        write_bytes(loop, b"mesh")
    assert loop.is_symlink()


def test_a_read_only_file_is_not_replaced(tmp_path, monkeypatch):
    (path := tmp_path / "a.glb").write_bytes(MINE)
    monkeypatch.setattr("os.access", lambda *_: False)  # root may write to anything
    with pytest.raises(Deep3DSketchError, match="read-only"):
        write_bytes(path, b"new")
    assert contents(tmp_path) == {path: MINE}


@pytest.mark.parametrize("output", ["plank/0.glb", "arrays.npz", "other/"])
def test_prepare_replaces_no_other_kind_of_file(meshes, command, output):
    np.savez(meshes / "arrays.npz", index=np.arange(3))
    write_bytes(meshes / "other" / "prepared.npz", MINE)
    before = contents(meshes)
    status, _, errors = command("prepare", meshes, "-o", f"{meshes}/{output}")
    assert status == 1 and "not prepared data" in errors and "skipped" not in errors
    with pytest.raises(InputError, match="not prepared data"):
        Dataset().save(meshes / output)
    assert contents(meshes) == before


def test_prepare_replaces_an_empty_file_and_its_own(meshes, tmp_path, command):
    (output := tmp_path / "data").touch()
    assert command("prepare", meshes, "-o", output)[0] == command("prepare", meshes / "post", "-o", output)[0] == 0
    assert Dataset.load(output).categories == ["post"]


def test_prepare_names_the_kinds_of_file_that_it_passes_over(meshes):
    for name in ("a.fbx", "b.fbx", "c.fbx", "d.FBX", "e.blend", "0.mtl", "wood.png", ".DS_Store"):
        (meshes / "post" / name).touch()
    prepare(meshes, (said := []).append)
    assert len(said) == 2 and "e.blend" in said[0] and "c.fbx and 1 more" in said[1]


@pytest.mark.parametrize(
    "change",
    [
        lambda post: shutil.copy2(post / "0.glb", post / "9.glb"),  # with its old date
        lambda post: os.utime(post / "1.glb", (2**32, 2**32)),
        lambda post: (post / "2.glb").unlink(),
    ],
    ids=["added", "changed", "removed"],
)
def test_a_folders_prepared_file_does_not_silently_hide_a_later_change(meshes, command, change):
    assert command("prepare", meshes, "-o", meshes)[0] == 0
    open_data([meshes], pytest.fail)
    change(meshes / "post")
    open_data([meshes / "prepared.npz"], pytest.fail)
    open_data([meshes], (said := []).append)
    assert len(said) == 1 and "(post/" in said[0] and "`prepare` again" in said[0]
    assert command("prepare", meshes, "-o", meshes)[::2] == (0, "")


def test_a_prepared_file_may_stand_alone_in_a_folder(prepared, tmp_path):
    shutil.copy(prepared[0], tmp_path / "prepared.npz")
    assert open_data([tmp_path], pytest.fail).categories == ["plank", "post"]


def test_a_report_replaces_only_a_report(tmp_path, command):
    write_bytes(tmp_path / "chair" / "a.svg", CHAIR.read_bytes())
    line = "evaluate", tmp_path / "chair", "--weights", "paper", "--report"
    assert command(*line, tmp_path / "report")[0] == command(*line, tmp_path / "report")[0] == 0
    for path in (tmp_path / "report").iterdir():
        folder = tmp_path / path.stem / "mine"
        write_bytes(folder / path.name, MINE)
        for report in (folder, folder / path.name):
            status, output, errors = command(*line, report)
            assert (status, output) == (1, "") and path.name in errors
        assert contents(folder) == {folder / path.name: MINE}


@pytest.mark.parametrize(
    ("verb", "name"),
    [
        *(("train", name) for name in ("settings.json", "weights.onnx", "checkpoint.safetensors")),
        *(("tables", name) for name in ("study.json", "tables.md", "table1.csv", "gallery.png", "runs")),
    ],
)
def test_training_replaces_no_unrelated_file(prepared, tmp_path, command, tiny_presets, no_export, verb, name):
    (tmp_path / name).write_bytes(MINE)
    for more in ([], ["--resume"]) if verb == "train" else (["--test", prepared[0]],):
        status, _, errors = command(verb, prepared[0], "-o", tmp_path, "--steps", 1, *more)
        assert status == 1 and str(tmp_path) in errors
        assert contents(tmp_path) == {tmp_path / name: MINE}


def test_a_preview_replaces_no_sketch_and_by_default_nothing(tmp_path):
    sketch, other = tmp_path / "a.png", tmp_path / "a.preview.png"
    other.write_bytes(MINE)
    assert plan([sketch], None, None, preview=False)[0].mesh.name == "a.glb"
    assert plan([sketch], None, None, preview=True)[0].preview.name == "a-2.preview.png"
    assert plan([sketch], str(tmp_path), None, preview=True)[0].preview == other
    assert plan([sketch, other], str(tmp_path), None, preview=True)[0].preview != other
    with pytest.raises(InputError, match="would be replaced"):
        plan([other], str(tmp_path / "a.glb"), None, preview=True)


@posix
def test_generate_names_the_files_that_it_skips_in_a_folder(tmp_path, command):
    for name in ("chair.svg", "b/table.psd", "scan", "old.stl", "old.preview.png", ".DS_Store", ".git/a.txt"):
        write_bytes(tmp_path / name, CHAIR.read_bytes())
    (tmp_path / "more").symlink_to("b")
    status, output, errors = command("generate", tmp_path, "--weights", "paper")
    skipped = {line.split(":")[0] for line in errors.splitlines() if line.startswith("skipped")}
    assert status == 0 and len(output.splitlines()) == 1
    assert skipped == {f"skipped {tmp_path / name}" for name in ("b/table.psd", "scan", "more")}


def test_a_name_that_the_code_page_lacks_is_escaped(tmp_path, command, monkeypatch):
    shutil.copy(CHAIR, tmp_path / "椅子.svg")
    with monkeypatch.context() as patch:
        for name in ("stdout", "stderr"):
            patch.setattr(sys, name, io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True))
        status = command("generate", tmp_path / "椅子.svg", tmp_path / "桌.svg", "--weights", "paper")[0]
        output, errors = sys.stdout.buffer.getvalue(), sys.stderr.buffer.getvalue()
    assert status == 1 and rb"\u6905\u5b50.glb" in output and rb"\u684c.svg" in errors
    assert (tmp_path / "椅子.glb").is_file()
