"""The colour of every place on a model, from the drawing's artwork and the camera that it was drawn through.

Each part has its own picture, which holds only the regions that belong to it, spread outward. What faces away from
the camera is mirrored within its part until it faces it, and a hidden part is mirrored onto its counterpart.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import NamedTuple, Self

import numpy as np

from deep3dsketch.arrays import Floats, Ints, Mask, Pixels, kernel
from deep3dsketch.assembly.assembly import Assembly
from deep3dsketch.assembly.decals import Decal, Decals
from deep3dsketch.assembly.part import Part
from deep3dsketch.assembly.sight import Sight
from deep3dsketch.geometry.camera import DISTANCE, Camera, projection_matrix
from deep3dsketch.geometry.closest import FaceTree
from deep3dsketch.geometry.frame import Mesh, bounds, face_normals
from deep3dsketch.geometry.surface import points_on
from deep3dsketch.render.hard import rasterise
from deep3dsketch.sketch.artwork import SIDE, TO_PIXELS, ZOOM, Artwork
from deep3dsketch.sketch.drawing import SIZE, Drawing
from deep3dsketch.sketch.pigments import MOST_COLOURS

_GRAZING = 0.15  # the cosine to the camera below which a face would stretch details into streaks
_INSET = 2.0 * ZOOM  # pixels: such a face takes the colour this far within its part
_HIDDEN = 0.3  # a part that shows less than this share of what its counterpart shows takes that one's colours
_SIDE_ON, _FROM_BEHIND = (
    0.9,
    0.5,
)  # a line of sight's part along x; and what a view counts for on the side that it hides
_SAME_COLOUR = 24  # levels, in two drawings
_OBLIQUE = 0.2  # the least component of the line of sight along an axis for mirroring in it to help


class Samples(NamedTuple):
    colours: Pixels  # (N, 3), blended at edges
    indices: Pixels  # (N,) in the palette


class Backs(NamedTuple):
    """Which of the details that were drawn show on the far side too. They do across a thing's own mirror plane."""

    alike: bool = False  # whether its back is like its front
    face: tuple[float, float, float, float] | None = None  # the box, in the drawing, of what is never repeated


@dataclass(frozen=True, eq=False)
class Colours(ABC):
    """Of a model that may have been scaled and shifted since."""

    _: KW_ONLY
    unit: float  # the length of one unit of the drawing
    _zoom: float = 1.0  # points are multiplied by this, and then shifted, to reach the assembly's frame
    _shift: Floats | float = 0.0

    def at(self, points: Floats) -> Samples:
        """For points (N, 3) on or near the surface."""
        return self._in_assembly(np.ascontiguousarray(points * self._zoom + self._shift, np.float64))

    @abstractmethod
    def _in_assembly(self, points: Floats) -> Samples: ...

    def __call__(self, points: Floats) -> Pixels:
        return self.at(points).colours

    def placed(self, ends: Floats) -> Self:
        """For a scaled and shifted copy of the model, in which the origin and (1, 0, 0) have gone to `ends` (2, 3)."""
        scale = float(ends[1, 0] - ends[0, 0])
        return replace(self, unit=self.unit * scale, _zoom=1 / scale, _shift=-ends[0] / scale)


@dataclass(frozen=True, eq=False)
class Colouring(Colours):
    palette: Pixels  # (K, 3) in sRGB, most used first
    _tree: FaceTree
    _projections: Floats  # (F, 3, 4) from each face of the solid to the artwork's pixels
    _boxes: Ints  # (F, 5): where the face's decal starts in `_texels`, and its left, top, width and height
    _texels: Pixels  # (T, 3), as a decal has them

    def _in_assembly(self, points: Floats) -> Samples:
        faces = self._tree.closest(points)
        return Samples(*_sampled(points, faces, self._projections, self._boxes, self._texels, self.palette))


def colouring_of(
    assembly: Assembly,
    drawing: Drawing,
    artwork: Artwork,
    project: Callable[[Floats], Floats],
    camera: Camera,
    backs: Backs,
    *,
    designed: bool,
) -> Colouring:
    """`project` goes from the assembly to the drawing. What is `designed` follows the drawn lines only loosely."""
    solid = assembly.solid
    parts = [part for part in assembly.parts if not part.cut or part.form != "free"]  # a hollow has its own colour
    normals, _ = face_normals(solid)
    centres, projection = solid.vertices[solid.faces].mean(axis=1), TO_PIXELS @ projection_matrix(project, camera)
    owners = assembly.of_parts(replace(part, cut=False) for part in parts).owners(centres)
    unit = ZOOM * projection[2, 3] / float(np.linalg.norm(np.cross(projection[0, :3], camera.axes[:, 2])))
    toward = _toward(camera, centres)
    hard = np.array([designed or part.form == "box" for part in parts])
    sight = _sight(solid, projection, camera, normals, toward, owners, unit)

    middles = np.array([np.mean(bounds(part.mesh.vertices), axis=0) for part in parts])
    shown = np.bincount(sight.parts[sight.parts >= 0], minlength=len(parts))
    names, rigid = [part.name for part in parts], bool(hard[shown.argmax()])
    decals = Decals(drawing, artwork, sight, names, backs.face, loose=designed, rigid=rigid)
    sources, signs = _counterparts(parts, middles, shown, camera)
    signs = _facing(normals, signs[owners], toward, hard[owners])
    grazing = (normals * signs * toward).sum(axis=1) < _GRAZING
    shifts = middles[sources[owners]] - signs * (middles[owners] + normals * grazing[:, None] * _INSET / ZOOM * unit)
    projections = np.concatenate(
        [projection[:, :3] * signs[:, None], (shifts @ projection[:, :3].T + projection[:, 3])[..., None]], axis=2
    )

    plain = grazing | (signs[:, 1] < 0) | ((signs[:, 2] < 0) & (not backs.alike))
    sides = np.where(plain, 2, (signs < 0).any(axis=1))
    axes = np.where(hard[sources[owners]], np.abs(normals).argmax(axis=1), -1)
    keys, which = np.unique(np.column_stack([sources[owners], axes, sides]), axis=0, return_inverse=True)
    palette, pictures = artwork.palette.tolist(), list[Decal]()
    for index, axis, side in keys.tolist():
        if colour := parts[index].colour:
            palette += [list(colour)] * (list(colour) not in palette)
            pictures.append(Decal.of_one_colour(palette.index(list(colour))))
        else:
            pictures.append(decals.of(index, axis, side, _pixels(projection, parts[index].mesh.vertices)))
    starts = np.cumsum([0, *(decal.texels[..., 0].size for decal in pictures)])
    boxes = np.array([(s, d.left, d.top, *d.texels.shape[1::-1]) for s, d in zip(starts, pictures, strict=False)])
    texels = np.concatenate([decal.texels.reshape(-1, 3) for decal in pictures])
    colouring = Colouring(
        np.array(palette, dtype=np.uint8), FaceTree(solid), projections, boxes[which], texels, unit=unit
    )
    return _by_use(colouring, texels, points_on(solid, 2000))


def merged(colourings: Sequence[Colouring], cameras: Sequence[Camera], solid: Mesh) -> Colouring:
    """Of one solid, from several views: each face takes its colours from the one that sees it most squarely."""
    toward = np.array([camera.axes[:, 2] for camera in cameras])
    facing = face_normals(solid)[0] @ toward.T
    # A side view holds for the other side too, but a front says little of the back.
    chosen = np.maximum(facing, -facing * np.where(np.abs(toward[:, 0]) > _SIDE_ON, 1, _FROM_BEHIND)).argmax(axis=1)
    palette, texels, boxes = colourings[0].palette, list[Pixels](), []
    for each in colourings:
        gaps = np.abs(each.palette[:, None].astype(int) - palette).max(axis=2).min(axis=1)
        palette = np.concatenate([palette, each.palette[gaps > _SAME_COLOUR]])[:MOST_COLOURS]
        ranks = np.abs(each.palette[:, None].astype(int) - palette).sum(axis=2).argmin(axis=1).astype(np.uint8)
        boxes.append(each._boxes + np.array([sum(map(len, texels)), 0, 0, 0, 0]))
        texels.append(np.column_stack([ranks[each._texels[:, :2]], each._texels[:, 2]]))
    own = chosen, np.arange(len(chosen))
    projections, every = np.array([each._projections for each in colourings])[own], np.concatenate(texels)
    whole = replace(
        colourings[0], palette=palette, _projections=projections, _boxes=np.array(boxes)[own], _texels=every
    )
    return _by_use(whole, every, points_on(solid, 2000))


def _by_use(colouring: Colouring, texels: Pixels, samples: Floats) -> Colouring:
    """With the commonest colour on the surface first, and without those that no decal has."""
    used = np.union1d(texels[:, 0], texels[texels[:, 2] > 0, 1])
    counts = np.bincount(colouring.at(samples).indices, minlength=len(colouring.palette))
    order, ranks = used[np.argsort(-counts[used], kind="stable")], np.zeros(len(counts), dtype=np.uint8)
    ranks[order] = np.arange(len(order))
    renumbered = np.column_stack([ranks[texels[:, :2]], texels[:, 2]])
    return replace(colouring, palette=colouring.palette[order], _texels=renumbered)


def _pixels(projection: Floats, points: Floats) -> Floats:
    seen = points @ projection[:, :3].T + projection[:, 3]
    return np.asarray(seen[:, :2] / seen[:, 2:])


def _toward(camera: Camera, points: Floats) -> Floats:
    """The direction from each point to the camera."""
    rays = camera.axes[:, 2] - points * camera.placement.perspective / DISTANCE
    return np.asarray(rays / np.linalg.norm(rays, axis=1, keepdims=True))


def _sight(
    solid: Mesh, projection: Floats, camera: Camera, normals: Floats, toward: Floats, owners: Ints, unit: float
) -> Sight:
    depths = solid.vertices @ camera.axes[:, 2]
    # Unlike depth, this is linear across a projected face.
    nearness = depths / (1 - depths * camera.placement.perspective / DISTANCE) / unit + 4 * SIZE
    points = ((_pixels(projection, solid.vertices) + 0.5) / SIDE * 2 - 1) * (1, -1)
    faces, planes = rasterise(points, nearness, solid.faces, SIDE)
    axes = np.abs(normals).argmax(axis=1)
    parts, axes, facing = (np.append(each, -1)[faces] for each in (owners, axes, (normals * toward).sum(axis=1)))
    return Sight(faces, parts, axes, facing, normals, planes)


def _counterparts(parts: list[Part], middles: Floats, shown: Ints, camera: Camera) -> tuple[Ints, Floats]:
    """For each part, the one whose picture it takes; and along which axes (P, 3) it is mirrored, as signs."""
    sources, signs = np.arange(len(parts)), np.ones((len(parts), 3))
    sides = np.array([np.ptp(part.mesh.vertices, axis=0) for part in parts])
    names, near = np.array([part.name for part in parts]), 0.04 * sides.max()
    centre = np.mean(bounds(np.concatenate([part.mesh.vertices for part in parts])), axis=0)
    for mirror in ((-1, 1, 1), (1, 1, -1)):
        places = centre + (middles - centre) * mirror
        for index in np.flatnonzero((sources == np.arange(len(parts))) & (shown < _HIDDEN * shown.max())):
            gaps = np.abs(middles - places[index]).max(axis=1) + np.abs(sides - sides[index]).max(axis=1)
            gaps[(names != names[index]) | (_HIDDEN * shown <= shown[index])] = np.inf
            if gaps.min() < near:
                sources[index], signs[index] = gaps.argmin(), mirror
    return sources, signs


def _facing(normals: Floats, signs: Floats, toward: Floats, hard: Mask) -> Floats:
    """The signs (F, 3), changed so that each mirrored face looks at the camera if it can."""
    signs = signs.copy()
    for axes, allowed in (([0, 2], True), ([1], hard[:, None])):  # a box's bottom is like its top, but not a bowl's
        along = normals * signs * toward
        helps: Mask = (along < -0.02) & (np.abs(toward) > _OBLIQUE) & (along.sum(axis=1, keepdims=True) < 0)
        signs[:, axes] *= np.where(helps[:, axes] & allowed, -1, 1)
    return signs


@kernel
def _sampled(
    points: Floats, faces: Ints, projections: Floats, boxes: Ints, texels: Pixels, palette: Pixels
) -> tuple[Pixels, Pixels]:
    """Bilinear, by each palette entry's share of the four texels around."""
    colours, indices = np.empty((len(points), 3), np.uint8), np.empty(len(points), np.uint8)
    seen, shares = np.empty(3), np.empty(len(palette))
    for i in range(len(points)):
        f = faces[i]
        for k in range(3):
            seen[k] = projections[f, k, 3]
            for axis in range(3):
                seen[k] += projections[f, k, axis] * points[i, axis]
        width, height = boxes[f, 3], boxes[f, 4]
        x = min(max(seen[0] / seen[2] - boxes[f, 1], 0.0), width - 1)
        y = min(max(seen[1] / seen[2] - boxes[f, 2], 0.0), height - 1)
        shares[:] = 0
        for corner in range(4):
            column, row = int(x) + corner % 2, int(y) + corner // 2
            texel = boxes[f, 0] + min(row, height - 1) * width + min(column, width - 1)
            weight, ink = (1 - abs(x - column)) * (1 - abs(y - row)), texels[texel, 2] / 255
            shares[texels[texel, 0]] += weight * (1 - ink)
            shares[texels[texel, 1]] += weight * ink
        red = green = blue = 0.5
        best = 0
        for k in range(len(palette)):
            red, green = red + shares[k] * palette[k, 0], green + shares[k] * palette[k, 1]
            blue, best = blue + shares[k] * palette[k, 2], k if shares[k] > shares[best] else best
        colours[i, 0], colours[i, 1], colours[i, 2], indices[i] = red, green, blue, best
    return colours, indices
