"""Times DEODR or PyTorch3D on a saved case. rasterizer.py runs this under the peer's own interpreter."""

import sys

import numpy as np
from timing import median_ms


def deodr(points, depths, faces, size, sigma):
    from deodr.differentiable_renderer import Scene2D
    from deodr.triangulated_mesh import TriMeshAdjacencies

    faces, count = faces.astype(np.uint32), points.shape[1]
    adjacencies, no = TriMeshAdjacencies(faces, clockwise=False), np.zeros(len(faces), dtype=bool)
    pixels, incoming = (points.astype(float) * (1, -1) + 1) * size / 2 - 0.5, np.ones((size, size, 1))
    scene = Scene2D(
        faces, faces, pixels[0], depths[0].astype(float), no, np.zeros((count, 2)), np.zeros(count),
        np.ones((count, 1)), no, None, size, size, 1, np.zeros((0, 0, 1)),
        background_color=np.zeros(1), backface_culling=True,
    )  # fmt: skip

    def work():
        for scene.ij, scene.depths in zip(pixels, depths.astype(float), strict=True):
            scene.edgeflags = adjacencies.edge_on_silhouette(scene.ij)
            image, _ = scene.render(sigma=1)
            scene.render_backward(incoming.copy(), make_copies=False)
        return image

    assert 0.1 < work().mean() < 0.9 and scene.ij_b.any()
    return median_ms(work) / len(points)


def pytorch3d(points, depths, faces, size, sigma):
    import torch
    from pytorch3d.renderer import BlendParams, sigmoid_alpha_blend
    from pytorch3d.renderer.mesh.rasterize_meshes import rasterize_meshes
    from pytorch3d.renderer.mesh.rasterizer import Fragments
    from pytorch3d.structures import Meshes

    vertices = torch.tensor(np.dstack([points, depths])[:1], dtype=torch.float32, requires_grad=True)

    def work():
        meshes = Meshes(vertices, torch.tensor(faces)[None].long())
        fragments = Fragments(*rasterize_meshes(meshes, size, np.log(1e4 - 1) * sigma, faces_per_pixel=50))
        colours = torch.ones_like(fragments.bary_coords)
        sigmoid_alpha_blend(colours, fragments, BlendParams(sigma=sigma))[..., 3].sum().backward()

    return median_ms(work, 0, warm=False)


if __name__ == "__main__":
    case = dict(np.load(sys.argv[2]))
    print(
        {"deodr": deodr, "pytorch3d": pytorch3d}[sys.argv[1]](
            **case | {key: case[key].item() for key in ("size", "sigma")}
        )
    )
