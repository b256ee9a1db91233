"""Soft silhouettes and their gradients, on NumPy arrays."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from deep3dsketch.arrays import Floats, Ints
from deep3dsketch.errors import InputError
from deep3dsketch.render import soft_kernels
from deep3dsketch.render.simd import HEIGHT, WIDTH
from deep3dsketch.threads import CORES, side_by_side

MAX_SIZE = 8192
_WORTH_A_THREAD = 50_000  # pixels, with a face counted as ten; less is done before a thread wakes


class _Job(NamedTuple):
    items: slice
    first_row: int
    clearness: Floats  # of its band of rows, with a margin


class SoftSilhouettes:
    """Renders points (B, V, 2) in picture coordinates and faces (F, 3) to `pictures` (B, size, size)."""

    def __init__(self, points: Floats, faces: Ints, *, size: int, sigma: float, threads: int = CORES) -> None:
        check_arguments(points.shape, faces, size, sigma)
        self._to_pixels = np.array([size / 2, -size / 2], dtype=np.float32)
        self._points = np.empty(points.shape, dtype=np.float32)
        for axis in range(2):  # broadcasting along a last axis of two is slow
            self._points[..., axis] = points[..., axis] * self._to_pixels[axis] + (size - 1) / 2
        self._faces = np.ascontiguousarray(faces, dtype=np.uint32)
        self._sharpness = np.float32((2 / size) ** 2 / sigma)
        work = len(points) * (size * size + 10 * len(faces))
        self._jobs = _share_out(len(points), size, min(threads, 1 + work // _WORTH_A_THREAD))
        self.pictures: Floats = np.empty((len(points), size, size), dtype=np.float32)

        def render(job: _Job) -> None:
            items, first_row, clearness = job
            soft_kernels.forward(
                self._points[items], self._faces, self._sharpness, first_row, clearness, self.pictures[items]
            )

        side_by_side(render, self._jobs)

    def gradient(self, picture_gradient: Floats) -> Floats:
        """A loss's gradient with respect to the points, from that with respect to `pictures`."""
        incoming = np.ascontiguousarray(np.broadcast_to(picture_gradient, self.pictures.shape), dtype=np.float32)

        def pull(job: _Job) -> Floats:
            items, first_row, clearness = job
            return soft_kernels.backward(
                self._points[items], self._faces, self._sharpness, first_row, clearness, incoming[items]
            )

        gradient = np.zeros_like(self._points)
        for job, share in zip(self._jobs, side_by_side(pull, self._jobs), strict=True):
            gradient[job.items] += share
        for axis in range(2):
            gradient[..., axis] *= self._to_pixels[axis]
        return gradient


def _share_out(batch: int, size: int, threads: int) -> list[_Job]:
    """Whole pictures for each thread if there are enough, else bands of rows."""

    def cuts(count: int) -> Iterable[tuple[int, int]]:
        return pairwise(count * i // threads for i in range(threads + 1))

    def room(items: int, rows: int) -> Floats:
        return np.empty((items, rows + HEIGHT - 1, size + WIDTH - 1), dtype=np.float32)

    if batch >= threads:
        return [_Job(slice(start, end), 0, room(end - start, size)) for start, end in cuts(batch)]
    return [_Job(slice(None), first, room(batch, last - first)) for first, last in cuts(size)]


def check_arguments(shape: tuple[int, ...], faces: Ints, size: int, sigma: float) -> None:
    if len(shape) != 3 or shape[2] != 2:
        raise InputError(f"points must have shape (B, V, 2), not {shape}")
    if faces.ndim != 2 or faces.shape[1] != 3 or faces.dtype.kind not in "iu":
        raise InputError(f"faces must be integers of shape (F, 3), not {faces.dtype} of shape {faces.shape}")
    if faces.size and not 0 <= faces.min() <= faces.max() < shape[1]:
        raise InputError(f"faces must index the {shape[1]} points")
    if not isinstance(size, int | np.integer) or not 1 <= size <= MAX_SIZE:
        raise InputError(f"size must be a whole number from 1 to {MAX_SIZE}, not {size}")
    if not 1e-20 <= sigma <= 1e3:
        raise InputError(f"sigma must be positive (from 1e-20 to 1e3), not {sigma}")
