"""A car that is drawn from the side: its own profile and wheels, with the design's width."""

from dataclasses import replace

import numpy as np
import shapely
from scipy import ndimage
from scipy.spatial import KDTree

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.lift.facades import Facade, relief_on
from deep3dsketch.builders.lift.patches import SMALL, Patch, tidied
from deep3dsketch.builders.lift.profiles import enclosed, ends_at, extent, fixed, placed, slabs, transposed
from deep3dsketch.builders.lift.scene import Detail, Plane, Scene
from deep3dsketch.builders.trace.tidying import circle_of
from deep3dsketch.builders.trace.wheels import Wheel
from deep3dsketch.designs.primitives import both_sides, box, lathe, loft
from deep3dsketch.geometry.frame import Mesh, bounds
from deep3dsketch.geometry.polygons import Shape, filled, grown, opened, overlap, polygons
from deep3dsketch.sketch.polylines import resampled

_BODY = "body", "cabin", "bed"
_LEAN = 0.16  # by how much of the half-width the sides lean in, from sill to roof
_BEVEL = 4.0
_DRAWN = 0.5  # of the rim of a wheel that makes no bulge
_RIM = np.exp(1j * np.linspace(-1.25 * np.pi, 0.25 * np.pi, 14))  # the body may hide its top
# Changes to a wheel's place and radius, in radii. Its bottom moves little.
_TRIALS = np.array(
    [(x, y + r, r) for x in (-0.2, -0.1, 0, 0.1, 0.2) for y in (0, 0.12, 0.3) for r in (-0.4, -0.27, -0.13, 0, 0.13)]
)
_UNEVEN = 17.0  # wheels further apart in height than this were drawn from a corner


def _name(patch: Patch, face: Shape, under: str) -> str | None:
    _, low, _, high = face.bounds
    bottom, middle = ((patch.centre[1] - patch.size[1] * share - low) / (high - low) for share in (0.5, 0))
    if bottom > 0.3 and middle > 0.55 and patch.size.min() > 6 and patch.size[0] < 150:
        return None if under == "windows" else "windows"
    if patch.size.max() < 0.8 * SMALL and patch.form != "free" and under in ("", "doors"):
        return "lights" if abs(patch.centre[0] - face.centroid.x) > 95 else "handles" if middle > 0.3 else None
    return "doors" if not under and patch.size[1] > 0.3 * (high - low) and patch.size[0] < 95 else None


def _window(patch: Patch, face: Shape, under: str) -> str | None:
    return "windows" if 8 < patch.size[1] < 0.7 * extent(face)[1] and patch.size[0] > 12 and not under else None


SIDE_WINDOWS = Facade(("cabin",), "x", ("windows",), _window, seams="none", needs="windows")
_SIDE = Facade(("body",), "x", (), _name, seams="any")


def lift_car(scene: Scene) -> list[Detail]:
    half = float(np.abs(scene.vertices(_BODY)[:, 0]).max()) / scene.seen.unit
    middle = scene.plane("x")
    side, stock = middle.shifted(0.92 * half), middle.outline(scene.named(_BODY))
    figure = enclosed(scene.figure(side), stock)
    if not figure.cells:
        return []
    # Closed, so that a wheel which hangs free in its arch is part of it.
    area = polygons(filled(grown(grown(figure.area, 4.5, sharp=True), -3.5, sharp=True)))[0]
    ink = KDTree(np.concatenate([resampled(edge, 1.5) for edge in figure.edges]), balanced_tree=False)
    if not _carry(wheels := _inked(_bulges(area), ink, 0), area):  # they are flush with the sill, or on a drawn road
        discs = polygons(middle.outline(scene.named(("wheels",))))
        wheels = _inked([Wheel(disc.centroid.x, disc.centroid.y, extent(disc)[1] / 2) for disc in discs], ink, _DRAWN)
        if not _carry(wheels, area):
            return []
    if not (profile := _profile(area, wheels)) or overlap(profile, stock) < 0.45:
        return []
    _, low, _, high = profile.bounds
    track = max(float(np.abs(scene.vertices(("wheels",))[:, 0]).max()) / scene.seen.unit, half + 3)

    def leaning(part: Part) -> Part:
        vertices = part.mesh.vertices.copy()
        vertices[:, 2] *= 1 - _LEAN * (vertices[:, 1] - low) / (high - low)
        return replace(part, mesh=Mesh(vertices, part.mesh.faces))

    body = placed(middle, map(leaning, slabs("body", profile, 2 * half, _BEVEL)))
    tyres = placed(middle, (part for wheel in _levelled(wheels, low) for part in _axle(wheel, track)))
    discs = shapely.union_all([grown(wheel.disc, 2) for wheel in wheels])
    marks = relief_on(Scene(scene.seen, body), _SIDE, side, figure, profile.difference(discs)).build(body)
    panes = [middle.local(part.mesh.vertices) for part in marks if part.name == "windows"]
    trim = [*_bed(scene, middle, profile, half), *_lights(profile, half, middle.axes[0, 2])]
    trim += _windscreens(profile, np.concatenate(panes or [middle.local(scene.vertices(("cabin",)))]), half)
    parts = [*body, *placed(middle, map(leaning, trim)), *marks]
    gone = *_BODY, "windows", "windscreens", "lights", "spoiler"
    return [fixed(gone, _BODY, parts), fixed(("wheels", "axles"), ("wheels",), tyres)]


def _bulges(area: Shape) -> list[Wheel]:
    """One for each bulge under the body: the circle that fits it, within reason."""
    left, _, right, _ = area.bounds
    places = np.arange(left + 1, right - 1, 2.0)
    bottoms = ends_at(transposed(area), places)[0]
    sills = ndimage.grey_closing(np.pad(bottoms, 20, constant_values=np.percentile(bottoms, 70)), 37)[20:-20]
    wheels = []
    for (span,) in ndimage.find_objects(ndimage.label(sills - bottoms > 2.5)[0]):
        x, half, low = places[span].mean(), np.ptp(places[span]) / 2 + 2, bottoms[span].min()
        if half > 5 and (sills - bottoms)[span].max() > max(4, 0.25 * half):
            radius = np.clip(circle_of(np.column_stack([places, bottoms])[span])[1], half, 1.2 * half)
            wheels.append(Wheel(x, low + radius, radius))
    ground = min((wheel.y - wheel.radius for wheel in wheels), default=0)
    return [wheel for wheel in wheels if wheel.y - wheel.radius < ground + _UNEVEN]


def _inked(wheels: list[Wheel], ink: KDTree, least: float) -> list[Wheel]:
    """Each moved to the drawn rim nearby. Beyond the best two, one that has no such rim is a bumper or a step."""
    found = []
    for wheel in wheels:
        trials = np.array(wheel) + _TRIALS * wheel.radius
        rims = trials[:, :1] + 1j * trials[:, 1:2] + trials[:, 2:] * _RIM
        misses = ink.query(np.stack([rims.real, rims.imag], axis=2), distance_upper_bound=9)[0] / (
            1.2 + 0.08 * wheel.radius
        )
        scores = (1 / (1 + misses**2)).mean(axis=1) - 0.1 * np.abs(_TRIALS).sum(axis=1)
        weights = np.exp(40 * (scores - scores.max()))
        x, y, radius = np.average(trials, axis=0, weights=weights)
        found.append((scores.max(), Wheel(x, y, radius + 1)))  # to the outside of the line
    found.sort(key=lambda pair: -pair[0] * pair[1].radius ** 0.3)
    if len(found) > 2:
        good, size = 0.9 * found[1][0], 0.75 * min(found[0][1].radius, found[1][1].radius)
        found[2:] = [(score, wheel) for score, wheel in found[2:] if score > good and wheel.radius > size]
    return sorted(wheel for score, wheel in found if score > least)


def _carry(wheels: list[Wheel], area: Shape) -> bool:
    """Whether they lie well to either side of its middle."""
    return bool(wheels) and wheels[0].x + 18 < area.centroid.x < wheels[-1].x - 18


def _levelled(wheels: list[Wheel], sill: float) -> list[Wheel]:
    """On one ground, and of one size."""
    radii = np.array([wheel.radius for wheel in wheels])
    radii = np.full(len(radii), radii.clip(max=1.25 * radii.min()).mean())
    ground = min(float(np.mean([wheel.y - wheel.radius for wheel in wheels])), sill - 4)
    radii = np.maximum(radii, (sill - ground + 6) / 2)
    return [Wheel(wheel.x, ground + radius, radius) for wheel, radius in zip(wheels, radii.tolist(), strict=True)]


def _axle(wheel: Wheel, track: float) -> list[Part]:
    x, y, radius = wheel
    tyre = [(-0.5 * radius - 9, 1), (-2, 1), (0, 1 - 2 / radius), (0, 0.45), (-1.5, 0.45 - 1.5 / radius)]
    mesh = lathe([(track + out, share * radius) for out, share in tyre], "z", (x, y, 0), 24)
    axle = lathe([(side * (track - 5), 0.3 * radius + 1) for side in (-1, 1)], "z", (x, y + 0.3 * radius, 0), 8)
    return [Part("wheels", piece, "turned") for piece in (*both_sides(mesh, axis="z"), axle)]


def _profile(area: Shape, wheels: list[Wheel]) -> Shape | None:
    """The drawn area above a level sill, with its wheel arches filled."""
    left, low, right, high = area.bounds
    places = np.linspace(left, right, 42)[1:-1]
    bottoms = ends_at(transposed(area), places)[0]
    clear = np.all([abs(places - wheel.x) > 1.15 * wheel.radius + 2 for wheel in wheels], axis=0)
    if clear.sum() < 5:
        return None
    sill = max(
        float(np.percentile(bottoms[clear], np.arange(25, 70, 5)).mean()),
        min(wheel.y - 0.65 * wheel.radius for wheel in wheels),
        low + 2,
    )
    first, last, above = wheels[0], wheels[-1], shapely.box(left - 1, sill, right + 1, high + 1)
    skirt = shapely.box(first.x - 1.5 * first.radius, sill, last.x + 1.5 * last.radius, sill + 14)
    whole = filled(area.union(area.convex_hull.intersection(skirt)))
    whole = grown(grown(whole, 2.5, sharp=True), -2.5, sharp=True)
    found = polygons(opened(whole.intersection(above), 3, sharp=True), 1500)
    return tidied(found[0]) if found else None


def _lights(profile: Shape, half: float, forward: float) -> list[Part]:
    left, low, right, _ = profile.bounds
    nose = right if forward > 0 else left
    tip = profile.intersection(shapely.box(nose - 16, -999, nose + 16, 999))
    radius, y = float(np.clip(0.17 * extent(tip)[1], 3, 7)), max(tip.centroid.y, low + 5)
    ends = ends_at(profile, y + np.linspace(-radius, radius, 5))[int(forward > 0)] * forward
    if not np.ptp(ends) < 2.5 * radius:
        return []
    lamp = lathe([(forward * x, radius) for x in (ends.min() - 4, ends.max() + 1)], "x", (0, y, 0.58 * half), 12)
    return [Part("lights", piece, "turned") for piece in both_sides(lamp, axis="z")]


def _windscreens(profile: Shape, panes: Floats, half: float) -> list[Part]:
    """On the two slopes of the cabin, as high as its windows."""
    (left, low, _), (right, high, _) = bounds(panes)
    roof = profile.intersection(shapely.box(left, -999, right, 999)).bounds[3]
    heights = np.linspace(max(low + 2, roof - 0.45 * extent(profile)[1]), min(high, roof - 6), 6)
    peak = profile.intersection(shapely.box(left, roof - 5, right, 999)).centroid.x
    parts = []
    for outward, ends in zip((-1, 1), ends_at(profile, heights, peak), strict=True):
        # Upward from the last step that is more bonnet than glass.
        start = max(np.flatnonzero(~(np.abs(np.diff(ends)) < 2.6 * np.diff(heights))[:3]), default=-1) + 1
        line = (ends + 1j * heights)[start:]
        line = line[: np.argmin([*(np.abs(np.diff(line).real) < 2.6 * np.diff(line).imag), False]) + 1]
        if len(line) > 1 and line[-1].imag - line[0].imag > 5:
            normals = -1j * outward * np.gradient(line) / np.abs(np.gradient(line))
            rim = line[:, None] + normals[:, None] * np.array([1.2, 1.2, -3.5, -3.5])
            across = np.broadcast_to((half - _BEVEL - 4) * np.array([-1, 1, 1, -1]), rim.shape)
            parts.append(Part("windscreens", loft(np.stack([rim.real, rim.imag, across], axis=2)), "swept"))
    return parts


def _bed(scene: Scene, plane: Plane, profile: Shape, half: float) -> list[Part]:
    """A pickup's hollow: behind the cabin, where the profile is well below its roof."""
    if len(scene.named(("bed",))) < 3:
        return []
    left, low, right, high = profile.bounds
    top = profile.intersection(shapely.box(left, low + 0.8 * (high - low), right, 999))
    left, right = ends_at(profile, low + np.array([0.35 * (high - low)]))[:, 0]
    ends = (left, top.bounds[0]) if plane.axes[0, 2] > 0 else (top.bounds[2], right)
    start, end = ends[0] + 11, ends[1] - 11
    if end - start < 30:
        return []
    bed = profile.intersection(shapely.box(start, -999, end, 999))
    floor = low + max(0.55 * bed.area / (end - start), 6)
    return [Part("body", box((start, end), (floor, high), (9 - half, half - 9)), "box", cut=True)]
