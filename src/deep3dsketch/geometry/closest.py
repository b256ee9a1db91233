"""The closest face of a mesh to each of many points, through a bounding volume hierarchy."""

import numpy as np

from deep3dsketch.arrays import Floats, Ints, inlined, kernel
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.vectors import Vector, corners, cross, dot, minus, row

_LEAF = 4  # faces
_ON = 2e-5  # a point this close to a face, as a share of the longest side, lies on it


class FaceTree:
    """A complete binary tree of boxes. Node 1 is the root, and node n has the children 2n and 2n + 1."""

    def __init__(self, mesh: Mesh) -> None:
        self._vertices = np.ascontiguousarray(mesh.vertices, np.float64)
        levels = max(-(-len(mesh.faces) // _LEAF) - 1, 1).bit_length()
        # Faces are repeated to fill the leaves.
        order, centres = np.arange(_LEAF << levels) * len(mesh.faces) // (_LEAF << levels), self._vertices[mesh.faces]
        centres = np.ascontiguousarray(centres.mean(axis=1).T)
        for level in range(levels):
            nodes = order.reshape(1 << level, -1)
            places = centres[:, nodes]
            longest = places[np.ptp(places, axis=2).argmax(axis=0), np.arange(len(nodes))]
            order = np.take_along_axis(nodes, longest.argpartition(nodes.shape[1] // 2, axis=1), axis=1).ravel()
        self._order, self._faces = order, np.ascontiguousarray(mesh.faces[order], np.int32)
        leaves = self._vertices[self._faces].reshape(1 << levels, -1, 3)
        self._boxes = np.zeros((2 << levels, 6))  # the lowest corner, and minus the highest
        self._boxes[1 << levels :] = np.hstack([leaves.min(axis=1), -leaves.max(axis=1)])
        for level in reversed(range(levels)):
            self._boxes[1 << level : 2 << level] = self._boxes[2 << level : 4 << level].reshape(-1, 2, 6).min(axis=1)
        self._on = _ON * float(np.ptp(self._vertices, axis=0).max())

    def closest(self, points: Floats) -> Ints:
        """A face's index for each of `points` (N, 3). Fastest where each point is near the one before."""
        found = _closest(np.ascontiguousarray(points, np.float64), self._vertices, self._faces, self._boxes, self._on)
        return np.asarray(self._order[found])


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
