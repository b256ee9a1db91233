"""Senseless drawings with random options: each must give one solid or a refusal, in bounded time and memory.

python benchmarks/fuzz.py [COUNT [FIRST_SEED]]
"""

import faulthandler
import io
import resource
import sys
import time
import traceback
from collections import defaultdict

import numpy as np
import trimesh
from PIL import Image, ImageDraw
from timing import print_table

from deep3dsketch import InputError, generate
from deep3dsketch.categories import CATEGORIES
from deep3dsketch.kinds import FORMS, KINDS
from deep3dsketch.sketch.framing import fitted

MOST_SECONDS, MOST_BYTES = 120, 2 * 10**9


def scribbles(rng):
    return [rng.normal(0, 1, (rng.integers(2, 80), 2)).cumsum(axis=0) for _ in range(rng.integers(1, 12))]


def spiral(rng):
    turns = np.linspace(0, rng.uniform(7, 150), 1500)
    return [np.column_stack([turns * np.cos(turns), turns * np.sin(turns) * rng.uniform(0.2, 1)])]


def dots(rng):
    return list(rng.random((rng.choice([2, 5, 40, 400]), 1, 2)))


def self_crossing(rng):
    return [rng.random((rng.choice([4, 7, 30, 150]), 2))]


def coincident(rng):
    """Boxes on a coarse grid share sides and corners, and some are drawn again a hair away."""
    corners = [rng.integers(0, 5, (2, 2)) for _ in range(rng.integers(1, 9))]
    boxes = [np.array([a, (a[0], b[1]), b, (b[0], a[1]), a], dtype=float) for a, b in corners]
    return [*boxes, *(box[::-1] + rng.choice([0, 1e-9, 1e-4]) for box in boxes[::2]), np.eye(2)]


def rings(rng):
    turns = np.linspace(0, 2 * np.pi, 50)
    ring = np.column_stack([np.cos(turns), np.sin(turns)])
    return [ring * rng.uniform(0.02, 1, 2) + rng.normal(0, 0.4, 2) for _ in range(rng.choice([1, 3, 12, 60]))]


def as_sketch(lines, rng):
    """Strokes or a picture, plain or coloured."""
    fills = [f"#{rng.bytes(3).hex()}" if len(line) > 2 else None for line in lines] * (rng.random() < 0.3)
    if rng.random() < 0.5:
        strokes = [{"points": line.tolist(), "colour": "#000000"} for line in lines]
        return [stroke | {"fill": fill} for stroke, fill in zip(strokes, fills, strict=False) if fill] + strokes
    pen, width = ImageDraw.Draw(picture := Image.new("RGB", (400, 400), "white")), int(rng.choice([1, 3, 9]))
    lines = np.split(fitted(np.concatenate(lines), 400), np.cumsum([len(line) for line in lines])[:-1])
    for line, fill in zip(lines, fills, strict=False):
        if fill:
            pen.polygon(line.ravel().tolist(), fill)
    for line in lines:
        pen.line(line.ravel().tolist(), "black", width)
        pen.circle(line[0].tolist(), width / 2, "black")
    return picture


def outcome(seed):
    rng = np.random.default_rng(seed)
    family = (scribbles, spiral, dots, self_crossing, coincident, rings)[seed % 6]
    category, kind, form = (str(rng.choice(list(names))) for names in (CATEGORIES, KINDS, FORMS))
    options = [{}, {"category": category, "finish": "clean"}, {"kind": kind}, {"form": form}][rng.integers(4)]
    options |= {"stand": rng.random() < 0.3, "max_faces": 500 if rng.random() < 0.2 else None}
    try:
        result = generate(as_sketch(family(rng), rng), **options)
        result.to_bytes("glb")
        solid = trimesh.load_mesh(io.BytesIO(result.to_bytes("stl")), file_type="stl")
    except InputError:
        return family, "refused"
    except Exception:
        print(f"seed {seed}, {options}:\n{traceback.format_exc(-3)}", file=sys.stderr)
        return family, "fault"
    if not (is_solid := solid.is_volume and solid.body_count == 1):
        print(f"seed {seed}, {options}: not one solid", file=sys.stderr)
    return family, "solid" if is_solid else "fault"


def main(count=300, first=0):
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    found = defaultdict(list)
    for seed in range(int(first), int(first) + int(count)):
        faulthandler.dump_traceback_later(MOST_SECONDS, exit=True)
        began = time.process_time()
        family, end = outcome(seed)
        found[family.__name__.replace("_", "-")].append((end, time.process_time() - began, seed))
    rows = []
    for name, cases in found.items():
        ends, (_, seconds, seed) = [end for end, *_ in cases], max(cases, key=lambda case: case[1])
        rows.append([name, *map(ends.count, ("solid", "refused", "fault")), seconds, seed])
    print_table(["Drawings", "One solid", "Refused", "Faults", "Slowest, processor s", "Its seed"], rows)
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB")
    sys.exit(any(row[3] for row in rows))


if __name__ == "__main__":
    main(*sys.argv[1:])
