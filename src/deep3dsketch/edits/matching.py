"""Finding the stretch of silhouette that a stroke is meant to replace."""

from typing import NamedTuple

import numpy as np
import shapely
from scipy.spatial import KDTree

from deep3dsketch.arrays import Floats
from deep3dsketch.edits.gesture import Gesture
from deep3dsketch.edits.space import Seen
from deep3dsketch.edits.workpiece import MissError
from deep3dsketch.geometry.polygons import rings
from deep3dsketch.geometry.solids import to_solid
from deep3dsketch.sketch.polylines import arc_lengths, resampled

# In units.
STEP, _MOST_HANDLES = 2.5, 160
_REACH = 30.0  # from a stroke's end to the outline
_OFF = "start and end the line on the model's outline"


class Match(NamedTuple):
    cost: float
    old: Floats  # (N, 2) on the silhouette
    new: Floats  # (N, 2) where each should go
    inward: int  # 1 if the solid is on the left of `old`, or else -1
    seen: Seen


def best_match(gesture: Gesture, line: Floats) -> Match:
    """On the whole's silhouette; or on that of the part at its ends, which may be seen against other parts."""
    if arc_lengths(line)[-1] < 3 * STEP:
        raise MissError("the line is too short")
    middle = shapely.LineString(line[len(line) // 12 : len(line) - len(line) // 12])  # a loop's ends may overlap
    if not middle.is_simple or middle.buffer(1).area < 1.7 * middle.length:
        raise MissError("an outline cannot cross itself")
    piece, view = gesture.piece, gesture.view
    ends = line[[0, -1], None] + 5 * np.array([(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)])
    hits = gesture.seen.surface(ends.reshape(-1, 2))
    owners = np.unique(piece.owners(view.outward(hits))) if len(hits) and len(piece.parts) > 1 else ()
    matches = _matches(gesture.seen, line)
    for index in owners:
        own = _matches(view.seeing(to_solid(piece.parts[index].mesh)), line)
        matches += [match._replace(cost=1.5 * match.cost + 5) for match in own if _is_in_sight(match, gesture.seen)]
    if not matches:
        raise MissError(_OFF)
    return min(matches, key=lambda match: match.cost)


def _matches(seen: Seen, line: Floats) -> list[Match]:
    matches = []
    for ring in (resampled(ring, 1.0)[:-1] for ring in rings(seen.silhouette) if arc_lengths(ring)[-1] > 12):
        gaps, (start, end) = KDTree(ring).query(line[[0, -1]])
        for way in (1, -1) if gaps.max() < _REACH else ():
            if (steps := (way * (end - start)) % len(ring) or len(ring)) < 5:
                continue
            arc = ring[(start + way * np.arange(steps + 1)) % len(ring)]
            count = int(np.clip(max(steps, arc_lengths(line)[-1]) / STEP, 8, _MOST_HANDLES))
            old, new = (resampled(each, arc_lengths(each)[-1] / count) for each in (arc, line))
            # The stroke's ends are eased onto the outline, so that they leave no step.
            along = np.linspace(0, arc_lengths(line)[-1], len(new))[:, None]
            for index, distances, gap in ((0, along, gaps[0]), (-1, along[::-1], gaps[1])):
                new += (old[index] - new[index]) * (1 - distances / min(3 * gap + 6, along[-1, 0])).clip(0) ** 2
            cost = np.linalg.norm(new - old, axis=1).mean() + 4 * (gaps - 3).clip(0).sum()
            cost += abs(steps - along[-1, 0]) / 4
            matches.append(Match(cost, old, new, way, seen))
    return matches


def _beside(match: Match, distance: float) -> Floats:
    """The old outline, moved so far into the solid."""
    ahead = np.gradient(match.old, axis=0)
    left = ahead[:, ::-1] * (-1, 1) / np.linalg.norm(ahead, axis=1, keepdims=True).clip(1e-9)
    return np.asarray(match.old + distance * match.inward * left)


def _is_in_sight(match: Match, whole: Seen) -> bool:
    """Whether a part's outline stands out against what is behind it, and is not buried in another part."""
    inner, outer = match.seen.walls(_beside(match, 1)[::3]).fronts, whole.walls(_beside(match, -1)[::3]).fronts
    return bool((outer > inner - 1).mean() < 0.3)


def contour_of(match: Match) -> Floats:
    """(N, 3) the places on the surface that make the old outline."""
    heights = np.mean(match.seen.walls(_beside(match, 0.6)), axis=0)
    if not len(known := np.flatnonzero(np.isfinite(heights))):
        raise MissError(_OFF)
    return np.column_stack([match.old, np.interp(np.arange(len(heights)), known, heights[known])])
