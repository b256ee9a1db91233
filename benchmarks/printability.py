"""Whether the meshes for a folder of sketches would print and stand, judged on their STL files.

python benchmarks/printability.py FOLDER_OF_SKETCHES [EVERY_NTH] [--stand] [--size 30mm] [--max-faces 200]
"""

import argparse
import io
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
import trimesh
from timing import print_table

from deep3dsketch import InputError
from deep3dsketch.assembly.standing import stands
from deep3dsketch.assembly.thickness import face_depths
from deep3dsketch.geometry.closest import FaceTree
from deep3dsketch.geometry.frame import Mesh, rotation_from
from deep3dsketch.inference.pipeline import Generator
from deep3dsketch.sketch.read import read_drawing

THIN_MILLIMETRES = 1.0


def judged(contents):
    """Solid, one piece, stands; the thin share by faces' middles and by random points; the number of faces."""
    solid = trimesh.load_mesh(io.BytesIO(contents), file_type="stl")
    mesh, normals = Mesh(np.array(solid.vertices), np.array(solid.faces)), np.array(solid.face_normals)
    by_faces = solid.area_faces[face_depths(*mesh, normals, THIN_MILLIMETRES) < THIN_MILLIMETRES].sum() / solid.area
    points, on = trimesh.sample.sample_surface(solid, 10_000, seed=1)
    by_points = np.mean(FaceTree(mesh).depths(points, normals[on], THIN_MILLIMETRES) < THIN_MILLIMETRES)
    upright = Mesh(mesh.vertices @ rotation_from("z", "-y"), mesh.faces)
    return solid.is_volume, solid.body_count == 1, stands(upright), by_faces, by_points, len(mesh.faces)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("every", type=int, nargs="?", default=1)
    parser.add_argument("--stand", action="store_true")
    parser.add_argument("--size")
    parser.add_argument("--max-faces", type=int)
    asked = parser.parse_args()
    generator = Generator(stand=asked.stand, size=asked.size, max_faces=asked.max_faces, colour=False)
    found, refused = defaultdict(list), 0
    for path in sorted(asked.folder.rglob("*.png"))[:: asked.every]:
        try:
            result = generator(read_drawing(path), "stl")
        except InputError as error:
            refused += 1
            print(f"{path}: {error}", file=sys.stderr)
            continue
        solid, whole, upright, thin, *_ = figures = judged(result.to_bytes("stl"))
        if not (solid and whole and (upright or not asked.stand) and thin < 0.01):
            print(f"{path}: {solid=:d} {whole=:d} {upright=:d} {thin=:.1%}", file=sys.stderr)
        for group in ("other" if result.category == "other" else result.finish, "all"):
            found[group].append(figures)
    rows = []
    for group in sorted(found, key="all".__eq__):
        *counts, by_faces, by_points, faces = np.array(found[group]).T
        thin = (f"{shares.mean():.2%} ({shares.max():.1%})" for shares in (by_faces, by_points))
        rows.append([group, len(faces), *(int(count.sum()) for count in counts), *thin, int(np.median(faces))])
    thin = "Under 1 mm at faces' middles (worst)", "At random points (worst)"
    print_table(["Finish", "Meshes", "Solid", "One piece", "Stands", *thin, "Median faces"], rows)
    print(f"Refused: {refused}")


if __name__ == "__main__":
    main()
