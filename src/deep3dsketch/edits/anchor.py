"""Finding an edit's place again on a model that has been made anew.

The strokes on the pad are all that stays put. An anchor records how the mesh that was drawn on lay against the pad,
and how far knobs had moved each part from where the fit left it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.assembly import Assembly
from deep3dsketch.edits.checks import numbers
from deep3dsketch.edits.pad import onto_pad
from deep3dsketch.errors import InputError
from deep3dsketch.fitting.observation import Observation
from deep3dsketch.geometry.camera import camera_axes
from deep3dsketch.geometry.frame import affine, bounds
from deep3dsketch.sketch.polylines import transformed

type Boxes = Mapping[str, Floats]  # for each name among the parts, its lowest and highest corner (2, 3)

_STILL = 1e-5
_LONG = 0.2  # an edit is stretched with its part only along the sides that are this long
_SURENESS = np.array([3.0, 0.3, 1.0])  # that a refitted model's origin has stayed, along x, y and z
_MOST_MOVED = 200
_KEYS = {"origin", "scale", "drawing", "to_pad", "azimuth", "moved"}


def boxes_of(assembly: Assembly) -> Boxes:
    added = [part for part in assembly.parts if not part.cut]
    return {
        name: np.array(bounds(np.concatenate([part.mesh.vertices for part in added if part.name == name])), float)
        for name in dict.fromkeys(part.name for part in added)
    }


@dataclass(frozen=True, eq=False)
class Anchor:
    drawing: str  # the name of the one whose pad this is
    to_pad: Floats  # (3, 4) from the assembly's frame
    azimuth: float  # of the drawing's camera
    moved: Mapping[str, Floats] = field(default_factory=dict)  # (2, 2, 3): a name's box as fitted, and as it is
    origin: Floats = field(default_factory=lambda: np.zeros(3))  # of the assembly, in the mesh's frame
    scale: float = 1.0  # of the mesh, against the assembly

    @classmethod
    def of(cls, assembly: Assembly, drawing: str, seen: Observation, fitted: Boxes) -> Anchor:
        pairs = {name: np.stack([fitted[name], box]) for name, box in boxes_of(assembly).items() if name in fitted}
        moved = {name: pair for name, pair in pairs.items() if np.ptp(pair, axis=0).max() > _STILL}
        to_pad = onto_pad(seen)
        return cls(drawing, to_pad / to_pad[2, 3], float(seen.camera.view.azimuth), moved)

    def placed(self, origin: Floats, scale: float) -> Anchor:
        return replace(self, origin=origin, scale=scale)

    def as_json(self) -> dict[str, Any]:
        return {
            "origin": self.origin.tolist(),
            "scale": self.scale,
            "drawing": self.drawing,
            "to_pad": self.to_pad.tolist(),
            "azimuth": self.azimuth,
            "moved": {name: pair.round(6).tolist() for name, pair in self.moved.items()},
        }

    @classmethod
    def parsed(cls, given: object) -> Anchor:
        complaint = "its anchor must be a model's, unchanged"
        if not isinstance(given, Mapping) or given.keys() != _KEYS or not isinstance(given["drawing"], str):
            raise InputError(complaint)
        moved = given["moved"]
        if not isinstance(moved, Mapping) or len(moved) > _MOST_MOVED or not all(isinstance(k, str) for k in moved):
            raise InputError(complaint)
        anchor = cls(
            given["drawing"],
            numbers(given["to_pad"], (3, 4), complaint),
            float(numbers(given["azimuth"], (), complaint)),
            {name: numbers(pair, (2, 2, 3), complaint) for name, pair in moved.items()},
            numbers(given["origin"], (3,), complaint),
            float(numbers(given["scale"], (), complaint)),
        )
        if anchor.to_pad[2, 3] != 1 or not anchor.scale > 1e-9 or not anchor._pad_zoom > 1e-18:
            raise InputError(complaint)
        return anchor

    @property
    def _pad_zoom(self) -> float:
        """The pad's units to one of the assembly's, at its origin."""
        slopes = self.to_pad[:2, :3] - np.outer(self.to_pad[:2, 3], self.to_pad[2, :3])
        return float(np.sqrt(np.linalg.norm(np.cross(*slopes))))

    def refitted(self, now: Anchor) -> Floats:
        """(4, 4) from this assembly's frame to another's, so that the two lie alike on the pad."""
        if now.drawing != self.drawing:  # it has been taken away
            return np.eye(4)
        # A little more or less azimuth is the same model better seen. A quarter turn is another idea of its front.
        turn = camera_axes((0, 90 * round((now.azimuth - self.azimuth) / 90))).round().astype(float)
        planes = now.to_pad[:2] - np.outer(self.to_pad[:2, 3], now.to_pad[2])  # they meet in the old origin's ray
        origin = np.linalg.lstsq(planes[:, :3] / _SURENESS, -planes[:, 3])[0] / _SURENESS
        return affine(turn * self._pad_zoom / now._pad_zoom, origin)

    def motion(self, name: str) -> Floats:
        """(4, 4) from where the fit left the parts of that name to where the knobs have put them."""
        if name not in self.moved:
            return np.eye(4)
        before, after = self.moved[name]
        zoom = (np.ptp(after, axis=0) + _STILL) / (np.ptp(before, axis=0) + _STILL)
        return affine(np.diag(zoom), after.mean(axis=0) - zoom * before.mean(axis=0))


def carried(camera: Floats, points: Floats, then: Anchor, now: Anchor, assembly: Assembly, *, rigid: bool) -> Floats:
    """The camera (4, 4) that sees the assembly's part under `points` (N, 2) where `camera` saw it on the old mesh."""
    camera, refit = camera @ affine(then.scale * np.eye(3), then.origin), then.refitted(now)
    if not len(points) or not (then.moved or now.moved):
        return np.asarray(camera @ np.linalg.inv(refit))
    boxes = boxes_of(assembly)
    backs = {name: then.motion(name) @ np.linalg.inv(now.motion(name) @ refit) for name in boxes}
    name, touched = _touched(camera, points, {n: np.sort(transformed(boxes[n], backs[n]), axis=0) for n in boxes})
    back, plain = backs[name], np.linalg.inv(refit)[:3, :3]
    # A leg that is made twice as thick, or a back that leans further, must not distort what was drawn on it.
    linear = np.where((np.ptp(boxes[name], axis=0) > _LONG) & (not rigid), back[:3, :3], plain)
    return np.asarray(camera @ affine(linear, touched - linear @ transformed(touched[None], np.linalg.inv(back))[0]))


def _touched(camera: Floats, points: Floats, boxes: Boxes) -> tuple[str, Floats]:
    """The box that most of the points' rays meet first, or else pass nearest; and a place (3,) where they do."""
    points, inverse = points[np.linspace(0, len(points) - 1, 16).astype(int)], np.linalg.inv(camera)
    level = camera[2, 3] / camera[3, 3]  # the origin's depth
    here, beyond = (transformed(np.insert(points, 2, level + step, axis=1), inverse) for step in (0, 1e-4))
    ways = (beyond - here) / np.linalg.norm(beyond - here, axis=1, keepdims=True)
    places = here[:, None] + ways[:, None] * np.linspace(-0.7, 0.7, 70)[:, None]  # (N, S, 3), the nearest first
    low, high = np.array(list(boxes.values())).transpose(1, 0, 2)[:, :, None, None]
    gaps = np.linalg.norm(places - places.clip(low, high), axis=3).clip(0.012) + 1e-5 * np.arange(70)  # (B, N, S)
    best = np.fmin(gaps.min(axis=2), 1e3)  # NaN for a ray at infinity
    rays = best.min(axis=0) < best.min() + 2e-3
    box = int(np.bincount(best.argmin(axis=0)[rays]).argmax())
    rays &= best.argmin(axis=0) == box
    return list(boxes)[box], places[rays, gaps[box, rays].argmin(axis=1)].mean(axis=0)
