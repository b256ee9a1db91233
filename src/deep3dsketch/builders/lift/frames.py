"""What is drawn about furniture's legs: braces and rockers; and a whole side frame, where no design is near."""

from itertools import combinations, product

import numpy as np
import shapely

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.part import Part
from deep3dsketch.assembly.standing import centre_of_mass
from deep3dsketch.builders.lift.patches import tidied
from deep3dsketch.builders.lift.profiles import breadth, extent, fixed, placed, slabs, straight_runs, tidied_lines
from deep3dsketch.builders.lift.scene import Detail, Plane, Scene
from deep3dsketch.builders.trace.tidying import between_corners
from deep3dsketch.designs.primitives import both_sides, gathered, sweep
from deep3dsketch.geometry.frame import Mesh, bounds
from deep3dsketch.geometry.polygons import Shape, filled, grown, linework, polygons, roundness, runs
from deep3dsketch.sketch.polylines import joined

_REACH = 13.0  # between a brace's end and its leg, on the page
_BAR = 3.0  # half the width of a member that was drawn as one line
_FAR, _BETTER = 0.82, 0.1  # the agreement below which no design is near, and by how much the profile must beat it
_SOLE = 0.115  # half the flat under a rocker, against the height of the centre of mass


def lift_braces(scene: Scene) -> list[Detail]:
    """Straight strokes that the design leaves unexplained, and that run from one leg to the next."""
    legs = _legs(scene)
    if legs is None:
        return []
    on_page = scene.seen.project(legs.reshape(-1, 3)).reshape(4, 2, 2)
    # Neighbours, the nearest first: a brace seen square-on is between the near pair.
    pairs = [pair for pair in combinations(range(4), 2) if np.ptp(np.sign(legs[list(pair), 1, ::2]), axis=0).min() == 0]
    pairs.sort(key=lambda pair: -(legs[list(pair), 1] @ scene.toward).sum())
    found: dict[tuple[int, int], list[Floats]] = {}
    for run in straight_runs(scene.edges, 35):
        shares, gaps = _along(on_page, run[[0, -1]])
        options = [
            (gaps[a, 0] + gaps[b, 1] + 3 * rank, a, b)
            for rank, pair in enumerate(pairs[:2])
            for a, b in (pair, pair[::-1])
        ]
        _, a, b = min(options)
        ends = np.array([shares[a, 0], shares[b, 1]])
        apart = np.abs(on_page[a] - on_page[b])[:, 0].min() > 3 * _REACH  # or else it is one of the legs
        slanted = np.ptp(ends) > 0.3
        reach = _REACH * (1.8 if slanted else 1) + _radius(scene)  # a cross is hardly drawn by chance
        if not apart or max(gaps[a, 0], gaps[b, 1]) > reach or ends.min() > 0.66:
            continue
        in_the_air = scene.explained(run[::3]).mean() < 0.5 and scene.shows(("",), run).mean() > 0.6
        if slanted or (ends.min() > 0.15 and in_the_air):
            found.setdefault((min(a, b), max(a, b)), []).append(ends if a < b else ends[::-1])
    meshes, crossed, radius = [], False, max(0.55 * _radius(scene), 2.0) * scene.seen.unit
    for pair, drawn in found.items():
        braces = _merged(drawn)
        if len(braces) > 3 or sum(np.ptp(ends) > 0.3 for ends in braces) == 1:  # hatching, or a stray line
            continue
        for index, ends in enumerate(braces):
            path = legs[list(pair), 0] + (legs[list(pair), 1] - legs[list(pair), 0]) * ends[:, None]
            bar = sweep(path, radius * (1 + 0.04 * index), 4)
            side, slanted = path[0, 0] * path[1, 0] > 0, np.ptp(ends) > 0.3
            meshes += [bar] if slanted and not side else both_sides(bar, axis="x" if side else "z")
            crossed |= bool(slanted)
    parts = [Part("braces", mesh, "swept") for mesh in meshes]
    if scene.named(("legs",)):
        return [fixed(("stretchers", "shelf") if crossed else (), ("legs",), parts)] if parts else []
    # A cross is easily taken for end panels and a beam.
    posts = [Part("legs", sweep(leg, _BAR * scene.seen.unit, 4), "swept") for leg in legs]
    return [fixed(("supports", "beam"), ("supports",), parts + posts)] if crossed else []


def _legs(scene: Scene) -> Floats | None:
    """(4, 2, 3): each leg's foot and head. Under end supports, where legs would be."""
    if scene.named(("supports",)) and not scene.named(("drawers",)):
        low, high = bounds(scene.vertices(("supports",)))
        corners = product((low[0], high[0]), (low[2], high[2]))
        return np.array([[(0.97 * x, y, 0.95 * z) for y in (low[1], high[1])] for x, z in corners])
    legs = [part.mesh.vertices for part in scene.named(("legs",))]
    if len(legs) != 4:
        return None
    shares = [(leg[:, 1] - leg[:, 1].min()) / np.ptp(leg[:, 1]) for leg in legs]
    return np.array([[leg[up < 0.1].mean(0), leg[up > 0.9].mean(0)] for leg, up in zip(legs, shares, strict=True)])


def _radius(scene: Scene) -> float:
    """Of a leg, in the drawing's units."""
    if len(legs := scene.named(("legs",))) != 4:
        return _BAR
    vertices = legs[0].mesh.vertices
    return float(np.ptp(vertices[vertices[:, 1] >= np.median(vertices[:, 1]), 0])) / scene.seen.unit / 2


def _along(legs: Floats, points: Floats) -> tuple[Floats, Floats]:
    """(legs, points): the share of the way up each leg that is nearest to each point, and the distance from there."""
    feet, heads = (legs[:, end] @ (1, 1j) for end in range(2))
    offsets, lengths = points @ (1, 1j) - feet[:, None], (heads - feet)[:, None]
    shares = (offsets / lengths).real.clip(0.06, 0.97)
    return shares, np.abs(offsets - shares * lengths)


def _merged(braces: list[Floats]) -> list[Floats]:
    """A brace's two edges are one brace; a level one is level; and two that cross do so in the middle."""
    groups: list[list[Floats]] = []
    for ends in braces:
        if group := next((group for group in groups if np.abs(group[0] - ends).max() < 0.2), None):
            group.append(ends)
        else:
            groups.append([ends])
    means = [np.mean(group, axis=0) for group in groups]
    slanted = [ends for ends in means if np.ptp(ends) > 0.3]
    level = [np.full(2, ends.mean()) for ends in means if np.ptp(ends) <= 0.3]
    if len(slanted) == 2 and np.prod(np.diff(slanted)) < 0:
        cross = np.sort(slanted).mean(axis=0)
        slanted = [cross, cross[::-1]]
    return level + slanted


def lift_rockers(scene: Scene) -> list[Detail]:
    """A long, sagging stroke at the foot of a chair, in the plane of its side."""
    low, high = bounds(scene.vertices(("seat",)))
    if abs(scene.toward[0]) < 0.35 or not scene.named(("legs",)):
        return []
    legs, unit = _legs(scene), scene.seen.unit
    half = (0.85 * high[0] if legs is None else float(np.abs(legs[:, 1, 0]).max())) / unit
    plane = scene.plane("x").shifted(half)
    (start, under), (end, _) = bounds(plane.local(np.array([low, high]))[:, :2])
    edges = scene.figure(plane).edges
    lines = [run for line in joined(edges) for run in between_corners(line) if len(run) > 40]
    fits = [(run, np.polyfit(run[:, 0], run[:, 1], 2)) for run in lines if np.ptp(run[:, 0]) > 0.95 * (end - start)]
    fits = [(run, terms) for run, terms in fits if _is_rocker(run, terms, under)]
    if not fits:
        return []
    _, terms = min(fits, key=lambda fit: fit[0][:, 1].mean())
    others = np.concatenate(edges)
    if (others[:, 1] < np.polyval(terms, others[:, 0]) - 14).mean() > 0.02:  # it is not the lowest thing
        return []
    # The lowest point goes under the centre of mass, on a short flat, so that the chair stands.
    vertices, faces = gathered(part.mesh for part in scene.named(("seat", "back", "arms")))
    middle, up, _ = centre_of_mass(Mesh(plane.local(vertices), faces))
    middle, floor = 0.85 * middle + 0.15 * (start + end) / 2, float(np.polyval(terms, (start + end) / 2))
    sole = _SOLE * (up - floor) + 4
    tips = others[np.abs(others[:, 1] - np.polyval(terms, others[:, 0])) < 7, 0]
    places = np.linspace(min(tips.min(), start), max(tips.max(), end), 17)

    def height(x: Floats) -> Floats:
        return np.asarray(floor + terms[0] * ((x - middle) ** 2 - sole**2).clip(0))

    places = np.unique([*places[np.abs(places - middle) > sole + 3], middle - sole, middle + sole])
    band = shapely.Polygon(
        [*np.column_stack([places, height(places) - _BAR]), *np.column_stack([places, height(places) + _BAR])[::-1]]
    )
    feet = np.array([start + 7, end - 7]) if legs is None else np.unique(plane.local(legs[:, 1])[:, 0].round())[[0, -1]]
    radius = max(_radius(scene), 2.2)
    posts = [sweep([(x, y, 0), (x, under + 3, 0)], radius, 4) for x, y in zip(feet, height(feet), strict=True)]
    side = [*slabs("rockers", band, 2 * radius + 2), *(Part("legs", post, "swept") for post in posts)]
    return [fixed(("legs", "stretchers"), ("legs",), _on_both_sides(plane, side))]


def _is_rocker(run: Floats, terms: Floats, seat: float) -> bool:
    span = np.ptp(run[:, 0])
    sags = 0.035 < terms[0] * span / 4 < 0.25 and np.abs(np.polyval(terms, run[:, 0]) - run[:, 1]).max() < 5
    return bool(sags and run[:, 1].max() < seat - 12 and abs(run[-1, 1] - run[0, 1]) < 0.3 * span)


def _on_both_sides(plane: Plane, parts: list[Part]) -> list[Part]:
    return [Part(part.name, mesh, part.form) for part in placed(plane, parts) for mesh in both_sides(part.mesh)]


def lift_side_frame(scene: Scene) -> list[Detail]:
    """The profile as drawn. The seat, the back and a lone support have the design's width; the rest is at each side."""
    if abs(scene.toward[0]) < 0.94 or scene.named(("frame",)) or scene.agreement > _FAR:
        return []
    plane, names = scene.plane("x"), {part.name for part in scene.parts}
    half = float(scene.vertices(("seat",))[:, 0].max()) / plane.unit
    figure = scene.figure(plane.shifted(0.7 * half))
    figure = figure.pierced(cell for cell in figure.cells if breadth(cell) > 24 or roundness(cell) > 0.42)
    members = grown(shapely.union_all([tidied(cell) for cell in figure.cells]), 1, sharp=True)
    drawn = members.union(grown(linework(tidied_lines(figure.wires)), _BAR))
    profile = filled(polygons(drawn)[0], 60)
    if profile.area < 0.9 * drawn.area or not (seat := _seat(profile)):
        return []
    left, low, right, high = profile.bounds
    rear = -plane.axes[0, 2]
    back = _back(profile.intersection(shapely.box(left, seat.bounds[3] - 3, right, high)), rear)
    if back is None or rear * (back.centroid.x - seat.centroid.x) < 0.25 * extent(seat)[0]:
        return []
    profile, half = _soled(profile, seat), max(half, 0.5 * extent(seat)[0])
    below = profile.intersection(shapely.box(left - 99, low - 99, right + 99, seat.bounds[1] + 2))
    rows, lefts, rights = runs(below, np.linspace(below.bounds[1], seat.bounds[1], 14)[2:-1])
    lone = len(rows) - len(set(rows)) < 3
    parts = [*slabs("seat", seat, 2 * half, 1), *slabs("back", back, 2 * half - 0.4, 1)]
    if lone:
        parts += slabs("base", below, 2 * half - 0.8, 1)
    sides = slabs("frame", grown(profile, 0.15, sharp=True), 8, 1, half - 3.6)
    needless = lone and profile.difference(shapely.union_all([below, seat, back])).area < 0.08 * profile.area
    details = [fixed(names, names, placed(plane, parts) + ([] if needless else _on_both_sides(plane, sides)))]
    slanting = lone and np.ptp(lefts + rights) > 0.8 * extent(seat)[0]  # as no design's pedestal does
    return details if slanting or scene.gain(details) > _BETTER else []


def _seat(profile: Shape) -> Shape | None:
    """The lowest long, level member in the middle of the height."""
    _, low, _, high = profile.bounds
    heights = np.arange(low + 0.25 * (high - low), low + 0.68 * (high - low))
    rows, lefts, rights = runs(profile, heights)
    long = rights - lefts > max(0.8 * (rights - lefts).max(initial=0), 0.2 * (high - low))
    if not long.any():
        return None
    long &= rows < rows[long].min() + 22
    box = shapely.box(
        lefts[long].min(), heights[rows[long].min()] - 1, rights[long].max(), heights[rows[long].max()] + 1
    )
    return box if extent(box)[1] > 4 else grown(box, 1, sharp=True)


def _back(above: Shape, rear: float) -> Shape | None:
    """The rearmost member of what is above the seat."""
    _, low, _, high = above.bounds
    if above.is_empty or high - low < 40:
        return None
    heights = np.linspace(low + 0.1, high - 0.5, 40)
    rows, lefts, rights = runs(above, heights)
    last = np.diff(rows, append=99) > 0 if rear > 0 else np.diff(rows, prepend=-1) > 0
    heights, lefts, rights = heights[rows[last]], lefts[last], rights[last]
    plain = rights - lefts < 1.6 * np.median(rights - lefts)
    lefts, rights = (np.interp(heights, heights[plain], side[plain]) for side in (lefts, rights))
    outline = shapely.Polygon([*np.column_stack([lefts, heights]), *np.column_stack([rights, heights])[::-1]])
    return outline.simplify(0.8) if np.abs(np.diff(lefts)).max() < 12 else None


def _soled(profile: Shape, seat: Shape) -> Shape:
    """Level underneath, to either side of the seat's middle. Legs that were drawn short are let down."""
    left, low, right, high = profile.bounds
    levels, middle = low + np.arange(1.5, 0.4 * (seat.bounds[1] - low), 1.0), profile.centroid.x
    reach = _SOLE * (profile.centroid.y - low) + 5
    for level in levels:
        _, lefts, rights = runs(profile, np.array([level]))
        if lefts.min() < min(middle, seat.centroid.x) - reach and rights.max() > max(middle, seat.centroid.x) + reach:
            break
    feet = [shapely.box(start, level, end, level + 2 * _BAR - 1) for start, end in zip(lefts, rights, strict=True)]
    return shapely.union_all([profile.intersection(shapely.box(left, level, right, high)), *feet])
