import pytest
import trimesh
from hypothesis import settings
from PIL import Image, ImageDraw

from deep3dsketch.data.prepare import prepare

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=25)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def mesh_folder(tmp_path_factory):
    """Two categories that are easy to tell apart, and that no design covers."""
    folder = tmp_path_factory.mktemp("meshes")
    for index in range(3):
        for name, mesh in {
            "plank": trimesh.creation.box((1, 0.15 + 0.03 * index, 0.5)),
            "post": trimesh.creation.box((0.2 + 0.03 * index, 1, 0.2)),
        }.items():
            (folder / name).mkdir(exist_ok=True)
            mesh.export(folder / name / f"{index}.glb")
    return folder


@pytest.fixture(scope="session")
def prepared(mesh_folder, tmp_path_factory):
    """Files of shapes and of drawings."""
    folder = tmp_path_factory.mktemp("prepared")
    for name, box in {"plank": (8, 50, 120, 75), "post": (50, 8, 75, 120), "other": (20, 20, 100, 100)}.items():
        picture = Image.new("L", (128, 128), 255)
        ImageDraw.Draw(picture).ellipse(box, outline=0, width=2)
        (folder / "drawn" / name).mkdir(parents=True)
        picture.save(folder / "drawn" / name / "0.png")
    prepare(mesh_folder, pytest.fail).save(folder / "shapes.npz")
    prepare(folder / "drawn", pytest.fail).save(folder / "drawings.npz")
    return [folder / "shapes.npz", folder / "drawings.npz"]


@pytest.fixture
def tiny_presets(monkeypatch):
    """Each preset with a network that trains in seconds and needs no download."""
    from tiny import made_tiny

    from deep3dsketch.training.presets import PRESETS

    for name, preset in PRESETS.items():
        monkeypatch.setitem(PRESETS, name, made_tiny(preset))
    return PRESETS


@pytest.fixture
def no_export(monkeypatch):
    """Tracing a network for ONNX takes far longer than training a tiny one."""
    monkeypatch.setattr("deep3dsketch.training.loop.save_weights", lambda *_: None)


@pytest.fixture
def command(monkeypatch, capsys):
    """Runs the command in this process, and returns its status, output and errors."""
    from deep3dsketch.cli import main

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["deep3dsketch", *map(str, arguments)])
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code or 0, *capsys.readouterr()

    return run
