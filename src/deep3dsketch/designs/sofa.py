"""Straight and L-shaped sofas."""

from deep3dsketch.designs import furniture
from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.designs.primitives import Parts, box, mirrored


def build(k: Knobs) -> Parts:
    half_x = k.length("width", 1.35, 2.8, "x") / 2
    parts = furniture.upholstered(k, half_x, k.count("seats", 1, 3) + (half_x > 1.1), highest_back=0.78)
    side = k.choice("chaise", none=10, left=1, right=1)
    if side != "none":
        seat, frame = parts["seat"][0].vertices, parts["frame"][0].vertices
        floor, front = float(frame[:, 1].min()), float(seat[:, 2].max()) + k.length("chaise_length", 0.4, 1.5, "z")
        across = half_x - min(0.85, 0.9 * half_x), half_x - 0.015
        pieces = [box(across, (floor + 0.002, float(seat[:, 1].max()) - 0.002), (0, front), 0.03)]
        if k.switch("corner_back", 0.45):
            top = float(parts["back"][0].vertices[:, 1].max()) - 0.003
            pieces.append(
                box(
                    (half_x - 0.2, half_x + 0.003),
                    (floor + 0.006, top),
                    (float(frame[:, 2].min()) + 0.02, front + 0.004),
                    0.03,
                )
            )
        if floor > 0:
            pieces += [
                box((x - 0.025, x + 0.025), (0, floor + 0.03), (front - 0.11, front - 0.06))
                for x in (across[0] + 0.08, across[1] - 0.08)
            ]
        parts["chaise"] = pieces if side == "left" else [mirrored(piece) for piece in pieces]
    return parts
