"""The add-on's modules that need no Blender. `make check-programs` tries the rest in the real one."""

import importlib.util
import json
import socket
import tomllib
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import pytest
from helpers import EXAMPLES
from scipy.spatial.transform import Rotation

import deep3dsketch.geometry.camera as camera
from deep3dsketch.geometry.frame import rotation_from

FOLDER = EXAMPLES.parent / "integrations" / "blender"


def loaded(path):
    spec = importlib.util.spec_from_file_location(path.stem, path)
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


client, page = (loaded(FOLDER / "deep3dsketch_blender" / f"{name}.py") for name in ("client", "page"))


def test_the_extension_holds_every_module_and_the_projects_version(tmp_path):
    archive = zipfile.ZipFile(loaded(FOLDER / "build.py").build(tmp_path))
    assert {path.name for path in FOLDER.glob("*/*.py")} < set(archive.namelist())
    project = tomllib.loads((EXAMPLES.parent / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert tomllib.loads(archive.read("blender_manifest.toml").decode())["version"] == project["version"]


@pytest.mark.parametrize("elevation", [0, 25, 90])
@pytest.mark.parametrize("seed", range(3))
def test_a_model_is_laid_on_the_strokes_that_were_drawn_of_it(seed, elevation):
    rng = np.random.default_rng(seed)
    ours, azimuth, to_blender = rng.normal(size=(50, 3)), rng.uniform(-180, 180), rotation_from("z", "-y").T
    axes = np.asarray(camera.camera_axes((elevation, azimuth)), float)
    viewer = Rotation.from_euler("z", rng.uniform(0, 6)).as_matrix() @ to_blender.T @ axes
    strokes = 3 * (ours @ axes * (1, 1, 0)) @ viewer.T + rng.normal(size=3)
    since_turned = Rotation.from_rotvec(0.5 * viewer[:, 1]).as_matrix() @ viewer
    found = page.Page.of(strokes, since_turned)
    matrix = found.placement(ours @ to_blender, elevation, azimuth)
    placed = ours @ to_blender @ matrix[:3, :3].T + matrix[:3, 3]
    np.testing.assert_allclose((placed - strokes) @ viewer[:, :2], 0, atol=1e-4)
    np.testing.assert_allclose(
        np.diff(found.flattened(strokes), axis=0), np.diff(3 * ours @ axes[:, :2] * (1, -1), axis=0), atol=1e-4
    )


def test_an_address_is_checked_before_anything_is_sent():
    assert client.checked_address(" localhost:80/ ", online=False) == "http://localhost:80"
    for address in ("file:///a", "http://", "localhost:port"):
        with pytest.raises(client.StudioError, match="should look like"):
            client.checked_address(address, online=True)
    with pytest.raises(client.StudioError, match="Allow Online Access"):
        client.checked_address("studio.invalid", online=False)


def test_without_a_studio_it_says_how_to_start_one():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(client.StudioError, match="run:  deep3dsketch studio"):
            client.requested(f"http://127.0.0.1:{unused.getsockname()[1]}", {}).result()


@pytest.mark.parametrize(
    ("status", "body", "message"),
    [(422, json.dumps({"detail": "no drawing"}), "no model: no drawing"), (200, "<html>", "not a deep3dsketch studio")],
)
def test_a_request_returns_at_once_and_a_bad_answer_is_explained(status, body, message):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response(status)
            self.end_headers()
            self.wfile.write(body.encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        future = client.requested(f"http://127.0.0.1:{server.server_port}", {"parts": True})
        assert not future.done()
        server.handle_request()
    with pytest.raises(client.StudioError, match=message):
        future.result()
