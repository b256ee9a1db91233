"""The soft rasterizer beside its peers: milliseconds a picture, forward and backward, and error against the reference.

The peers need environments of their own:

    uv venv --python 3.11 deodr
    uv pip install --python deodr "numpy<2" scipy trimesh typing_extensions imageio matplotlib
    uv pip install --python deodr --no-deps deodr==0.2.3
    micromamba create -p ./pytorch3d -c conda-forge "pytorch3d=0.7.4=cpu*"
    python benchmarks/rasterizer.py --deodr deodr/bin/python --pytorch3d pytorch3d/bin/python
"""

import argparse
import subprocess
import tempfile
from pathlib import Path

import numba
import numpy as np
import torch
import torch.utils.checkpoint
import trimesh
from plain_loop import forward_and_backward
from timing import median_ms, print_table

from deep3dsketch.geometry.camera import camera_axes, project, random_views
from deep3dsketch.render import soft_silhouette
from deep3dsketch.render.reference import dense_soft_silhouette

SMALL, LARGE = trimesh.creation.icosphere(3), trimesh.creation.uv_sphere(count=(80, 160))
CASES = [
    (SMALL, 56, 1e-4),
    (SMALL, 112, 3e-5),
    (SMALL, 224, 1e-5),
    (LARGE, 224, 1e-5),
    (SMALL, 1024, 1e-6),
    (LARGE, 1024, 1e-6),
]


def make_case(sphere, size, sigma):
    """A lumpy ball from 32 views, or 4 where the job is large."""
    unit = np.array(sphere.vertices)
    vertices = unit * (0.36 + 0.06 * np.sin(5 * unit[:, :1]) * np.cos(4 * unit[:, 1:2]))
    views = random_views(np.random.default_rng(0), 32 if sphere is SMALL and size < 1000 else 4)
    points, nearness = project(vertices.astype(np.float32), camera_axes(views))
    return {"points": points, "depths": 2 / nearness, "faces": np.array(sphere.faces), "size": size, "sigma": sigma}


def ours_and_plain(cores, points, faces, size, sigma, **_):
    torch.set_num_threads(cores)
    numba.set_num_threads(cores)
    tensor, indices = torch.tensor(points, requires_grad=True), torch.tensor(faces)
    incoming = torch.randn(len(points), size, size)

    def ours():
        return torch.autograd.grad(soft_silhouette(tensor, indices, size=size, sigma=sigma), tensor, incoming)[0]

    def plain():
        return forward_and_backward(points, faces, size, sigma, incoming.numpy())[1]

    assert np.linalg.norm(ours().numpy() - plain()) < 0.05 * np.linalg.norm(plain()), "they must do the same job"
    return median_ms(ours) / len(points), median_ms(plain) / len(points)


def peer(name, python, case):
    if not python:
        return "not run"
    with tempfile.TemporaryDirectory() as folder:
        np.savez(path := Path(folder, "case.npz"), **case)
        return float(subprocess.check_output([python, Path(__file__).with_name("rasterizer_peers.py"), name, path]))


def errors(points, faces, size, sigma, **_):
    """The dense reference needs too much memory for all faces at once; clearness multiplies over groups of them."""
    fast, exact = (torch.tensor(points[:1], dtype=kind, requires_grad=True) for kind in (torch.float32, torch.float64))
    incoming, indices = torch.randn(1, size, size), torch.tensor(faces)
    picture = soft_silhouette(fast, indices, size=size, sigma=sigma)
    picture.backward(incoming)
    groups = [
        torch.utils.checkpoint.checkpoint(
            dense_soft_silhouette, exact, group, size=size, sigma=sigma, use_reentrant=False
        )
        for group in indices.split(8)
    ]
    reference = 1 - (1 - torch.stack(groups)).prod(dim=0)
    reference.backward(incoming.double())
    return f"{(picture - reference).abs().max():.0e}", f"{(fast.grad - exact.grad).norm() / exact.grad.norm():.3%}"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--deodr", metavar="PYTHON")
    parser.add_argument("--pytorch3d", metavar="PYTHON")
    arguments, rows = parser.parse_args(), []
    for sphere, size, sigma in CASES:
        case, usual = make_case(sphere, size, sigma), sphere is SMALL and size < 1000
        (ours_1, plain_1), (ours_2, plain_2) = ours_and_plain(1, **case), ours_and_plain(2, **case)
        deodr, pytorch3d = peer("deodr", arguments.deodr, case), peer("pytorch3d", usual and arguments.pytorch3d, case)
        deodr = f"{deodr:.3g} ({deodr / ours_1:.1f}x)" if arguments.deodr else deodr
        plain = f"{plain_1:.3g} ({plain_1 / ours_1:.1f}x)", f"{plain_2:.3g} ({plain_2 / ours_2:.1f}x)"
        rows.append([len(sphere.faces), size, ours_1, plain[0], deodr, ours_2, plain[1], pytorch3d])
    one, two = (
        ["Ours, 1 core", "Plain loop, 1 core", "DEODR, 1 core"],
        ["Ours, 2 cores", "Plain loop, 2 cores", "PyTorch3D"],
    )
    print_table(["Faces", "Size", *one, *two], rows)
    accuracy = [[size, *errors(**make_case(sphere, size, sigma))] for sphere, size, sigma in CASES[:3]]
    print_table(["Size", "Largest error in value", "Error in gradient"], accuracy)


if __name__ == "__main__":
    main()
