import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from deep3dsketch import InputError
from deep3dsketch.geometry.camera import camera_axes, project
from deep3dsketch.geometry.template import template_sphere
from deep3dsketch.render import soft_silhouette
from deep3dsketch.render.reference import dense_soft_silhouette
from deep3dsketch.render.soft import SoftSilhouettes

INTERPRETED = os.environ.get("TRITON_INTERPRET") == "1"


def on_the_gpu(points, faces, **settings):
    device = "cpu" if INTERPRETED else "cuda"
    return soft_silhouette(points.to(device), faces.to(device), **settings).cpu()


@pytest.fixture(params=["cpu", "gpu"])
def render(request, monkeypatch):
    if request.param == "cpu":
        return soft_silhouette
    if not INTERPRETED and not torch.cuda.is_available():
        pytest.skip("needs a GPU, or Triton's interpreter")
    monkeypatch.delattr("deep3dsketch.render.autograd.SoftSilhouettes")
    return on_the_gpu


def value_and_gradient(render, points, faces, size, sigma):
    points = torch.tensor(np.asarray(points, dtype=np.float32), dtype=torch.float64, requires_grad=True)
    picture = render(points, torch.tensor(faces), size=size, sigma=sigma)
    weights = torch.randn(picture.shape, generator=torch.Generator().manual_seed(0), dtype=picture.dtype)
    (picture * weights).sum().backward()
    return picture.detach(), points.grad


def assert_matches_reference(points, faces, size, sigma, *, by_vertex=True, render=soft_silhouette):
    value, gradient = value_and_gradient(render, points, faces, size, sigma)
    true_value, true_gradient = value_and_gradient(dense_soft_silhouette, points, faces, size, sigma)
    assert gradient.isfinite().all()
    if not by_vertex:
        gradient, true_gradient = gradient.sum(dim=1), true_gradient.sum(dim=1)
    assert (value - true_value).abs().max() < 3e-4
    assert (gradient - true_gradient).norm() <= 5e-3 * true_gradient.norm() + 1e-3


@given(st.integers(0, 10**6), st.integers(1, 37), st.sampled_from([1e-5, 1e-4, 1e-3, 3e-2]), st.integers(1, 3))
def test_random_faces_match_the_reference(seed, size, sigma, batch):
    points = np.random.default_rng(seed).uniform(-1.4, 1.4, (batch, 18, 2))
    assert_matches_reference(points, np.arange(18).reshape(6, 3), size, sigma)


@pytest.mark.parametrize(("size", "sigma"), [(19, 1e-4), (12, 3e-2), (1, 1e-3)])
def test_faces_that_share_corners_match_the_reference(size, sigma, render):
    points = np.random.default_rng(size).uniform(-1.3, 1.3, (2, 9, 2))
    faces = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 4, 8], [1, 5, 6]]
    assert_matches_reference(points, faces, size, sigma, render=render)


def test_a_bent_sphere_matches_the_reference(render):
    vertices, faces = template_sphere()
    points, _ = project(vertices * (1.6 + 0.3 * np.sin(20 * vertices[:, :1])), camera_axes([[17, 33]]))
    assert_matches_reference(points, faces, 28, 1e-4, render=render)


@pytest.mark.parametrize(
    "corners",
    [
        [(0.1, 0.2)] * 3,
        [(-0.5, -0.3), (0.6, 0.4), (0.6, 0.4)],
        [(-0.75, -0.5), (0, 0), (0.375, 0.25)],
        [(-0.5, 0.0625), (0.5, 0.0625), (0.1, 0.0625)],
        [(-0.5, 0.1), (0.5, 0.1), (0.1, 0.1000001)],
        [(3, 3), (4, 3), (3, 4)],
        [(-30, -30), (30, -30), (0, 30)],
    ],
    ids=["point", "two corners alike", "edge-on", "along pixel centres", "sliver", "off screen", "covers all"],
)
def test_awkward_faces_match_the_reference(corners, render):
    # Where edges coincide, either may take the gradient, so only its sum is defined.
    assert_matches_reference([corners], [[0, 1, 2]], 16, 3e-3, by_vertex=False, render=render)


def test_needles_and_large_faces_match_the_reference():
    """A needle's winding is easily lost to rounding, and a large face fills the list of tiles more than once."""
    rng = np.random.default_rng(0)
    points = rng.uniform(-1.2, 1.2, (4, 3, 3, 2))
    points[:, 1:, 2] = points[:, 1:, 1] + rng.normal(0, 2e-7, (4, 2, 2))
    assert_matches_reference(points.reshape(4, 9, 2), np.arange(9).reshape(3, 3), 99, 1e-4, by_vertex=False)


def test_any_number_of_faces_may_cover_a_pixel(render):
    points = np.tile([(0.1, -1), (1, -1), (0.1, 1)], (1, 1, 1))
    faint = np.tile([[0, 1, 2]], (3000, 1))
    assert_matches_reference(points, faint, 8, 7e-3, render=render)
    assert 0.5 < SoftSilhouettes(points, faint, size=8, sigma=7e-3).pictures[0, 4, 3] < 0.95


@pytest.mark.parametrize("wild", [np.nan, np.inf, 1e30])
def test_a_face_with_a_wild_corner_is_left_out(wild, render):
    points = [[(-0.5, -0.5), (0.5, -0.4), (0, 0.5), (wild, 0.2)]]
    both = value_and_gradient(render, points, [[0, 1, 2], [0, 1, 3]], 16, 1e-3)
    alone = value_and_gradient(render, points, [[0, 1, 2]], 16, 1e-3)
    slack = 1e-5 if render is on_the_gpu else 0  # atomic adds have no fixed order
    torch.testing.assert_close(both, alone, rtol=slack, atol=slack)


def test_up_is_row_zero_and_right_is_the_last_column(render):
    picture = render(torch.tensor([[(0.2, 1), (1, 1), (1, 0.2)]]), torch.tensor([[0, 1, 2]]), size=8)
    assert picture[0, 0, -1] > 0.99
    assert picture[0, 4:].sum() == picture[0, :, :4].sum() == 0


@pytest.mark.parametrize("batch", [1, 5])
def test_threads_change_nothing(batch):
    rng = np.random.default_rng(0)
    points, faces, incoming = rng.uniform(-1, 1, (batch, 30, 2)), np.arange(30).reshape(10, 3), rng.random((401, 401))

    def render(threads):
        rendered = SoftSilhouettes(points, faces, size=401, sigma=1e-4, threads=threads)
        return rendered.pictures, rendered.gradient(incoming)

    with ThreadPoolExecutor(4) as callers:
        (pictures, gradient), *others = callers.map(render, [1, 2, 3, 4])
    for other_pictures, other_gradient in others:
        np.testing.assert_array_equal(pictures, other_pictures)
        np.testing.assert_allclose(gradient, other_gradient, atol=1e-4 * np.abs(gradient).max())


def test_no_faces_give_an_empty_picture(render):
    assert not render(torch.zeros(2, 3, 2), torch.zeros(0, 3, dtype=torch.long), size=5).any()


@pytest.mark.parametrize(
    "change",
    [
        {"faces": torch.tensor([[0, 1, 3]])},
        {"faces": torch.tensor([[0, 1, -1]])},
        {"faces": torch.zeros(1, 3)},
        {"points": torch.zeros(3, 2)},
        {"size": 0},
        {"sigma": 0},
    ],
)
def test_bad_arguments_are_refused(change):
    good = {"points": torch.zeros(1, 3, 2), "faces": torch.tensor([[0, 1, 2]]), "size": 8, "sigma": 1e-3}
    with pytest.raises(InputError, match=next(iter(change))):
        soft_silhouette(**good | change)


@pytest.mark.skipif(not find_spec("triton"), reason="Triton is for Linux")
def test_the_triton_kernel_passes_the_same_tests_in_the_interpreter():
    """The interpreter is chosen as Triton loads, so it needs a process of its own. It is slow with many faces."""
    chosen = "(gpu or bad_arguments) and not (bent or any_number)"
    arguments = [sys.executable, "-m", "pytest", __file__, "-q", "-k", chosen, "-p", "no:cacheprovider"]
    done = subprocess.run(arguments, env=os.environ | {"TRITON_INTERPRET": "1"}, capture_output=True, text=True)
    assert done.returncode == 0 and "skipped" not in done.stdout, done.stdout
