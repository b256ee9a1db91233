"""Finding a sheet of paper on a desk, and seeing it square-on."""

import numpy as np
from PIL import Image
from scipy import ndimage

from deep3dsketch.arrays import Floats, Mask
from deep3dsketch.sketch.paper import Paper, background
from deep3dsketch.sketch.polylines import homography_between, transformed
from deep3dsketch.sketch.view import View

_LEAST_SHARES = 0.03, 0.1  # of the picture, for the desk and for the sheet
_LEAST_SUPPORT = 0.4  # of a side's length, along which the desk must show
_DARKER = 0.65  # than the paper
_FOCAL_LENGTH, _FOCAL_SPREAD = 0.7, 0.3  # a phone's, in diagonals of the picture, and the spread of its logarithm
_SKEW_SPREAD = 0.015  # the usual error in the cosine of a sheet's right angle
_SIZE = 1400  # the most pixels along a straightened sheet
_TRIM = 0.012  # of each side, so that no desk is left


def sheet_corners(view: View, desk: Floats, flat: bool) -> Floats | None:
    """In the picture, clockwise from the top left, if the desk shows along all four sides."""
    corners = _corners(view, desk > 0.5)
    if corners is None and not flat:  # the network misses parts of some desks, but most are darker than paper
        lineless = ndimage.grey_closing(np.asarray(Image.fromarray(view.pixels).convert("L").reduce(2)), 5)
        corners = _corners(view, lineless < _DARKER * np.percentile(lineless, 92))
    return corners


def _corners(view: View, desk: Mask) -> Floats | None:
    rows, columns = (slice(-(-part.start // 2), part.stop // 2) for part in view.inside)
    on_desk = desk[rows, columns]
    if not on_desk.size or on_desk.mean() < _LEAST_SHARES[0] or on_desk.mean() > 1 - _LEAST_SHARES[1]:
        return None
    labels, _ = ndimage.label(~on_desk)
    sheet = ndimage.binary_fill_holes(labels == 1 + np.bincount(labels.ravel())[1:].argmax())
    inside = np.argwhere(sheet)[:, ::-1]
    corners = inside[(inside @ np.array([[-1, 1, 1, -1], [-1, -1, 1, 1]])).argmax(axis=0)].astype(float)
    # Halfway between each pixel of the sheet and its neighbour on the desk.
    edge = np.concatenate([np.argwhere(np.diff(sheet, axis=axis)) + np.eye(2)[axis] / 2 for axis in (0, 1)])[:, ::-1]
    for reach in (6.0, 2.5, 1.2):
        sides = [_side(edge, corners[i - 1], corners[i], reach) for i in range(4)]
        if any(side is None for side in sides):
            return None
        crossings = np.cross(np.array(sides), np.roll(np.array(sides), -1, axis=0))
        if np.abs(crossings[:, 2]).min() < 0.5:  # the sine of a corner's angle
            return None
        corners = crossings[:, :2] / crossings[:, 2:]
    return transformed(2 * (corners + np.array([columns.start, rows.start])) + 0.5, view.to_picture)


def straightened(paper: Paper, corners: Floats) -> Paper:
    longest = float(np.linalg.norm(corners - np.roll(corners, 1, axis=0), axis=1).max())
    sides = _true_sides(corners, paper.picture.size)
    size = (sides * min(longest, _SIZE) / sides.max()).round().clip(1)
    square = np.array([[0, 0], [1, 0], [1, 1], [0, 1]])
    upright = (square + _TRIM * (2 * square - 1)) * size
    shrink = max(round(longest / _SIZE), 1)
    # Pillow counts from the corners of pixels.
    warp = homography_between(upright, (corners + 0.5) / shrink).ravel()[:8].tolist()
    picture = paper.picture.reduce(shrink).transform(
        (int(size[0]), int(size[1])), Image.Transform.PERSPECTIVE, warp, Image.Resampling.BILINEAR,
        fillcolor=paper.colour if paper.picture.mode == "RGB" else paper.colour[0],
    )  # fmt: skip
    return Paper(picture, background(picture)[0], False, paper.to_page @ homography_between(upright - 0.5, corners))


def _side(edge: Floats, start: Floats, end: Floats, reach: float) -> Floats | None:
    """The line (a, b, c), with ax + by + c = 0, through the points of the edge that lie along a side."""
    length = float(np.linalg.norm(end - start)) or 1
    local = (edge - start) @ (1, 1j) * np.conj((end - start) @ (1, 1j)) / length
    near = edge[(np.abs(local.imag) < reach) & (np.abs(local.real - length / 2) < 0.46 * length)]
    if len(near) < max(_LEAST_SUPPORT * length, 4):
        return None
    normal = np.linalg.eigh(np.cov(near.T))[1][:, 0]
    return np.append(normal, -normal @ near.mean(axis=0))


def _true_sides(corners: Floats, size: tuple[int, int]) -> Floats:
    """In proportion, after Zhang and He, "Whiteboard scanning and image enhancement" (2007)."""
    rays = np.column_stack([(corners - np.divide(size, 2)) / np.hypot(*size), np.ones(4)])
    depths = np.linalg.solve(np.stack([rays[1], -rays[2], rays[3]], axis=1), rays[0])  # those of a parallelogram
    sides = np.stack([depths[0] * rays[1], depths[2] * rays[3]]) - rays[0]
    # Of the likely focal lengths, take the one that makes its angles most nearly right.
    tries = np.linspace(-4, 4, 81)
    sides = sides * (_FOCAL_LENGTH * np.exp(_FOCAL_SPREAD * tries))[:, None, None] ** np.array([0, 0, 1])
    lengths: Floats = np.linalg.norm(sides, axis=2)
    cosines = (sides[:, 0] * sides[:, 1]).sum(axis=1) / lengths.prod(axis=1)
    best: Floats = lengths[((cosines / _SKEW_SPREAD) ** 2 + tries**2).argmin()]
    return best
