"""The closest face of a mesh to each of many points, or along each of many rays, by a bounding volume hierarchy."""

import numpy as np

from deep3dsketch.arrays import Floats, Ints, inlined, kernel
from deep3dsketch.geometry.frame import Mesh, face_normals
from deep3dsketch.geometry.vectors import Vector, corners, cross, dot, minus, row

_LEAF = 4  # faces
_ON = 2e-5  # a point this close to a face, as a share of the longest side, lies on it
_OPPOSITE = -0.7  # the cosine between the normals of a wall's two sides


class FaceTree:
    """A complete binary tree of boxes. Node 1 is the root, and node n has the children 2n and 2n + 1."""

    def __init__(self, mesh: Mesh) -> None:
        self._vertices = np.ascontiguousarray(mesh.vertices, np.float64)
        levels = max(-(-len(mesh.faces) // _LEAF) - 1, 1).bit_length()
        # Faces are repeated to fill the leaves.
        self._order = np.arange(_LEAF << levels) * len(mesh.faces) // (_LEAF << levels)
        faces = np.ascontiguousarray(mesh.faces, np.int32)
        self._boxes = _built(self._vertices, faces, self._order, levels)
        self._faces = faces[self._order]
        self._on = _ON * float(np.ptp(self._vertices, axis=0).max())

    def closest(self, points: Floats) -> Ints:
        """A face's index for each of `points` (N, 3). Fastest where each point is near the one before."""
        found = _closest(np.ascontiguousarray(points, np.float64), self._vertices, self._faces, self._boxes, self._on)
        return np.asarray(self._order[found])

    def depths(self, points: Floats, outward: Floats, most: float) -> Floats:
        """The way from points that have these normals straight in to a wall that faces away; up to `most`."""
        points, outward = (np.ascontiguousarray(each, np.float64) for each in (points, outward))
        normals = face_normals(Mesh(self._vertices, self._faces))[0]
        return _depths(points, outward, float(most), self._vertices, self._faces, normals, self._boxes, self._on)


@kernel
def _built(vertices: Floats, faces: Ints, order: Ints, levels: int) -> Floats:
    """Each node's lowest corner, and minus its highest. `order` is rearranged so that each node has a stretch of it."""
    centres, boxes = np.empty((3, len(faces))), np.full((2 << levels, 6), np.inf)
    for f in range(len(faces)):
        for axis in range(3):
            centres[axis, f] = vertices[faces[f, 0], axis] + vertices[faces[f, 1], axis] + vertices[faces[f, 2], axis]
    for level in range(levels):
        length = len(order) >> level
        for start in range(0, len(order), length):
            longest, most = 0, -1.0
            for axis in range(3):
                low, high = np.inf, -np.inf
                for i in range(start, start + length):
                    low, high = min(low, centres[axis, order[i]]), max(high, centres[axis, order[i]])
                if high - low > most:
                    longest, most = axis, high - low
            _halve(order[start : start + length], centres[longest])
    for i in range(len(order)):
        leaf = (1 << levels) + i // _LEAF
        for corner in range(3):
            for axis in range(3):
                value = vertices[faces[order[i], corner], axis]
                boxes[leaf, axis], boxes[leaf, axis + 3] = (
                    min(boxes[leaf, axis], value),
                    min(boxes[leaf, axis + 3], -value),
                )
    for node in range((1 << levels) - 1, 0, -1):
        for side in range(6):
            boxes[node, side] = min(boxes[2 * node, side], boxes[2 * node + 1, side])
    return boxes


@inlined
def _halve(order: Ints, keys: Floats) -> None:
    """Puts the half with the lower keys first, by Hoare's quickselect."""
    left, right, middle = 0, len(order) - 1, len(order) // 2
    while left < right:
        pivot, i, j = keys[order[middle]], left, right
        while i <= j:
            while keys[order[i]] < pivot:
                i += 1
            while keys[order[j]] > pivot:
                j -= 1
            if i <= j:
                order[i], order[j] = order[j], order[i]
                i, j = i + 1, j - 1
        left, right = i if j < middle else left, j if middle < i else right


@kernel
def _closest(points: Floats, vertices: Floats, faces: Ints, boxes: Floats, on: float) -> Ints:
    found, stack, face = np.empty(len(points), np.int32), np.empty(64, np.int64), 0
    for i in range(len(points)):
        point = row(points, i)
        a, b, c = corners(vertices, faces, face)
        least, stack[0], height = squared_distance(point, a, b, c), 1, 1
        while height > 0 and least > on * on:
            height -= 1
            node = stack[height]
            if _to_box(point, boxes, node) >= least:
                continue
            if 2 * node < len(boxes):
                nearer = 2 * node + (_to_box(point, boxes, 2 * node + 1) < _to_box(point, boxes, 2 * node))
                stack[height], stack[height + 1] = nearer ^ 1, nearer
                height += 2
                continue
            first = (node - len(boxes) // 2) * _LEAF
            for other in range(first, first + _LEAF):
                a, b, c = corners(vertices, faces, other)
                squared = squared_distance(point, a, b, c)
                if squared < least:
                    least, face = squared, other
        found[i] = face
    return found


@kernel
def _depths(
    points: Floats,
    outward: Floats,
    most: float,
    vertices: Floats,
    faces: Ints,
    normals: Floats,
    boxes: Floats,
    on: float,
) -> Floats:
    depths, stack = np.empty(len(points)), np.empty(64, np.int64)
    for i in range(len(points)):
        point, n = row(points, i), row(outward, i)
        inverse = 1 / (1e-30 - n[0]), 1 / (1e-30 - n[1]), 1 / (1e-30 - n[2])
        least, stack[0], height = most, 1, 1
        while height > 0:
            height -= 1
            node, enters, leaves = stack[height], 0.0, least
            for axis in range(3):
                low = (boxes[node, axis] - on - point[axis]) * inverse[axis]
                high = (on - boxes[node, axis + 3] - point[axis]) * inverse[axis]
                enters, leaves = max(enters, min(low, high)), min(leaves, max(low, high))
            if enters > leaves:
                continue
            if 2 * node < len(boxes):
                stack[height], stack[height + 1] = 2 * node, 2 * node + 1
                height += 2
                continue
            first = (node - len(boxes) // 2) * _LEAF
            for face in range(first, first + _LEAF):
                wall = row(normals, face)
                if dot(n, wall) > _OPPOSITE:
                    continue
                a, b, c = corners(vertices, faces, face)
                depth = -dot(minus(a, point), wall) / dot(n, wall)
                if not 0 < depth < least:
                    continue
                hit = minus(point, (n[0] * depth, n[1] * depth, n[2] * depth))
                p, q, r = minus(a, hit), minus(b, hit), minus(c, hit)
                if min(dot(cross(p, q), wall), dot(cross(q, r), wall), dot(cross(r, p), wall)) > -1e-12:
                    least = depth
        depths[i] = least
    return depths


@inlined
def _to_box(point: Vector, boxes: Floats, node: int) -> float:
    squared = 0.0
    for axis in range(3):
        squared += max(boxes[node, axis] - point[axis], boxes[node, axis + 3] + point[axis], 0.0) ** 2
    return squared


@inlined
def squared_distance(point: Vector, a: Vector, b: Vector, c: Vector) -> float:
    """From a point to a triangle."""
    a, b, c = minus(a, point), minus(b, point), minus(c, point)
    normal = cross(minus(b, a), minus(c, a))
    if min(dot(cross(a, b), normal), dot(cross(b, c), normal), dot(cross(c, a), normal)) > 0:
        return dot(a, normal) ** 2 / dot(normal, normal)
    return min(_to_segment(a, b), _to_segment(b, c), _to_segment(c, a))


@inlined
def _to_segment(a: Vector, b: Vector) -> float:
    """Squared, from the origin."""
    back = minus(a, b)
    share = min(max(dot(a, back) / (dot(back, back) + 1e-300), 0.0), 1.0)
    offset = minus(a, (share * back[0], share * back[1], share * back[2]))
    return dot(offset, offset)
