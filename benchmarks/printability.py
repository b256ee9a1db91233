"""Whether the meshes for a folder of sketches would print, judged on their STL files at the default size.

python benchmarks/printability.py FOLDER_OF_SKETCHES [EVERY_NTH]
"""

import io
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
import trimesh
from timing import print_table

from deep3dsketch import generate
from deep3dsketch.assembly.thickness import face_depths

THIN_MILLIMETRES = 1.0


def main():
    found = defaultdict(list)
    for path in sorted(Path(sys.argv[1]).rglob("*.png"))[:: int(sys.argv[2]) if len(sys.argv) > 2 else 1]:
        result = generate(path)
        mesh = trimesh.load_mesh(io.BytesIO(result.to_bytes("stl")), file_type="stl")
        arrays = np.array(mesh.vertices), np.array(mesh.faces, dtype=np.int32), np.array(mesh.face_normals)
        thin = mesh.area_faces[face_depths(*arrays, THIN_MILLIMETRES) < THIN_MILLIMETRES].sum() / mesh.area
        kind = "other" if result.category == "other" else result.finish
        found[kind].append([mesh.is_volume, mesh.body_count == 1, thin, len(mesh.faces)])
    rows = []
    for kind, figures in found.items():
        solid, whole, thin, faces = np.array(figures).T
        shares = f"{solid.mean():.1%}", f"{whole.mean():.1%}", f"{thin.mean():.2%}", f"{thin.max():.1%}"
        rows.append([kind, len(figures), *shares, int(np.median(faces))])
    print_table(["Finish", "Meshes", "Solid", "One piece", "Area under 1 mm, mean", "Worst", "Median faces"], rows)


if __name__ == "__main__":
    main()
