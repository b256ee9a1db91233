"""What ten times the strokes, regions or faces cost, in processor time and in memory. Linux only.

python benchmarks/growth.py
"""

import ctypes
import time
from functools import partial
from pathlib import Path

import numpy as np
import trimesh
from timing import megabytes, print_table

from deep3dsketch import generate
from deep3dsketch.assembly.assembly import Assembly
from deep3dsketch.assembly.export import Export
from deep3dsketch.assembly.finishing import finished
from deep3dsketch.assembly.part import Part
from deep3dsketch.assembly.thickness import thickened
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.options import FORMATS, Size
from deep3dsketch.sketch.polylines import resampled
from deep3dsketch.sketch.read import read_drawing

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"
RING = np.column_stack([np.cos(turns := np.linspace(0, 2 * np.pi, 25)), np.sin(turns)])
PEN = {"colour": "#000000", "width": 0.5}
LEAST_MB = 5  # smaller peaks are lost among the allocator's own


def pieces(name, count):
    """An example, cut into about so many strokes."""
    drawing = read_drawing(EXAMPLES / f"{name}.svg")
    step, lines = len(drawing.points) // count + 1, [resampled(stroke.points) for stroke in drawing.strokes]
    return [line[start : start + step + 1] for line in lines for start in range(0, len(line) - 1, step)]


def scratches(name, count):
    """An example, drawn again in short strokes. Ten times as many cross a hundred times as often."""
    points, rng = read_drawing(EXAMPLES / f"{name}.svg").points, np.random.default_rng(0)
    starts = np.linspace(0, len(points) - 12, count).astype(int)
    lines = [line for start in starts if np.ptp(line := points[start : start + 12], axis=0).max() < 12]
    return [line + rng.normal(0, 0.5, 2) for line in lines]


def regions(count):
    """A green disc with red spots, placed as a sunflower's seeds are."""
    seeds = np.sqrt((np.arange(count) + 0.5) / count) * np.exp(2.39996j * np.arange(count))
    spots = [{"points": RING * 45 / count**0.5 + (90 * z.real, 90 * z.imag), "fill": "#e63c32"} | PEN for z in seeds]
    return [{"points": RING * 105, "fill": "#50aa50"} | PEN, *spots]


def faces(count):
    """Two lumpy balls, one of them so flat that its rim is too thin to print."""
    ball = trimesh.creation.uv_sphere(count=[round((count / 8) ** 0.5)] * 2)
    lumpy = ball.vertices * (1 + 0.15 * np.sin(5 * ball.vertices[:, :1]))
    return tuple(Part("", Mesh(lumpy * scale, np.asarray(ball.faces))) for scale in ((1, 1, 1), (1.5, 0.1, 1.5)))


def modelled(sketch):
    return generate(sketch).to_bytes()


def finish(parts, max_faces=None, stand=False, printed=None):
    return finished(Assembly(parts, ()), max_faces=max_faces, stand=stand, apart=False, printed=printed)


def export(parts):
    return [Export("", {"": parts[0].mesh}).encoded(name) for name in FORMATS]


CASES = {
    "Strokes of a chair, end to end": (partial(pieces, "chair"), 50, modelled),
    "Strokes of a snail, end to end": (partial(pieces, "snail"), 50, modelled),
    "Strokes of a chair, over each other": (partial(scratches, "chair"), 200, modelled),
    "Strokes of a snail, over each other": (partial(scratches, "snail"), 200, modelled),
    "Coloured regions": (regions, 30, modelled),
    "Faces: union": (faces, 10_000, finish),
    "Faces: thickening parts": (faces, 10_000, thickened),
    "Faces: thickening a print": (faces, 10_000, partial(finish, printed=Size(0.1))),
    "Faces: `--max-faces`, `--stand`": (faces, 10_000, partial(finish, max_faces=1000, stand=True)),
    "Faces: every format": (faces, 10_000, export),
}


def cost(work, given):
    """Milliseconds, and the megabytes that the process grows by at its peak."""
    ctypes.CDLL(None).malloc_trim(0)  # or freed memory would be used again unseen
    Path("/proc/self/clear_refs").write_text("5")  # resets the peak
    before, began = megabytes("VmRSS"), time.process_time()
    work(given)
    return 1000 * (time.process_time() - began), max(megabytes("VmHWM") - before, LEAST_MB)


def main():
    rows = []
    for name, (make, count, work) in CASES.items():
        work(small := make(count))
        (ms, mb), (more_ms, more_mb) = cost(work, small), cost(work, make(10 * count))
        rows.append([name, f"{count:,}", ms, mb, f"{more_ms / ms:.1f}", f"{more_mb / mb:.1f}"])
    print_table(["", "Count", "ms", "MB", "Ten times as many: time", "Memory"], rows)


if __name__ == "__main__":
    main()
