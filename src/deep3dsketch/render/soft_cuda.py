"""Soft silhouettes on a CUDA device. Numba compiles the kernels on first use, so installing needs no compiler.

Each face gets one warp, whose threads share the pixels in its reach. A pixel sums -log(1 - D) over its faces by
atomic adds, in an order that varies, so the last bits differ from run to run.
"""

import math
import warnings
from inspect import unwrap
from typing import Any

import numpy as np
import torch
from numba import config, cuda
from torch import Tensor

from deep3dsketch.arrays import Floats, Ints, inlined
from deep3dsketch.render.coverage import ONE, OPAQUE, REACH, ZERO, Three, corners_of, face_of, odds_at, pull_at, span_of
from deep3dsketch.render.soft import check_arguments

_WARP = 32
_THREADS, _MOST_BLOCKS = 4 * _WARP, 2**16
# The simulator's arrays cannot be passed to code that was compiled for the CPU.
_corners_of = cuda.jit(device=True)(unwrap(corners_of))


@inlined
def _box(xs: Three, ys: Three, sharpness: Any, size: int) -> tuple[int, int, int, int]:
    """The top, left, width and pixel count of what a face can reach."""
    reach = np.float32(math.sqrt(REACH / sharpness))
    top, bottom = span_of(ys, reach, 0, 0, size)
    left, right = span_of(xs, reach, 0, 0, size)
    return top, left, right - left, max(bottom - top, 0) * max(right - left, 0)


def _forward(points: Floats, faces: Ints, sharpness: Any, density: Floats) -> None:
    for job in range(cuda.grid(1) // _WARP, len(points) * len(faces), cuda.gridsize(1) // _WARP):
        item, f = job // len(faces), job % len(faces)
        xs, ys = _corners_of(points[item], faces, f)
        face = face_of(xs, ys)
        top, left, width, count = _box(xs, ys, sharpness, density.shape[1])
        for pixel in range(cuda.grid(1) % _WARP, count, _WARP):
            row, column = top + pixel // width, left + pixel % width
            odds = odds_at(face, np.float32(column), np.float32(row), sharpness)
            if odds > ZERO:
                cuda.atomic.add(density, (item, row, column), math.log1p(odds))


def _backward(points: Floats, faces: Ints, sharpness: Any, weights: Floats, pulls: Floats) -> None:
    for job in range(cuda.grid(1) // _WARP, len(points) * len(faces), cuda.gridsize(1) // _WARP):
        item, f = job // len(faces), job % len(faces)
        xs, ys = _corners_of(points[item], faces, f)
        face = face_of(xs, ys)
        top, left, width, count = _box(xs, ys, sharpness, weights.shape[1])
        for pixel in range(cuda.grid(1) % _WARP, count, _WARP):
            row, column = top + pixel // width, left + pixel % width
            weight = weights[item, row, column]
            if weight == ZERO:  # nearly everywhere but at the rim
                continue
            x, y, share_a, share_b = pull_at(face, np.float32(column), np.float32(row), sharpness, weight)
            if x != ZERO or y != ZERO:
                for corner, share in enumerate((share_a, share_b, ONE - share_a - share_b)):
                    cuda.atomic.add(pulls, (item, faces[f, corner], 0), x * share)
                    cuda.atomic.add(pulls, (item, faces[f, corner], 1), y * share)


_FORWARD, _BACKWARD = cuda.jit(_forward), cuda.jit(_backward)


class CudaSilhouettes:
    """As `SoftSilhouettes`, for float32 tensors on a CUDA device, or on the CPU under Numba's simulator."""

    def __init__(self, points: Tensor, faces: Tensor, *, size: int, sigma: float) -> None:
        check_arguments(tuple(points.shape), faces.numpy(force=True), size, sigma)
        self._to_pixels = points.new_tensor([size / 2, -size / 2])
        self._points = (points * self._to_pixels + (size - 1) / 2).contiguous()
        self._faces = faces.to(points.device, torch.int32).contiguous()
        self._sharpness = np.float32((2 / size) ** 2 / sigma)
        self._launch(_FORWARD, density := points.new_zeros(len(points), size, size))
        self._clearness = torch.threshold((-density).exp(), OPAQUE, 0)
        self.pictures = 1 - self._clearness

    def gradient(self, picture_gradient: Tensor) -> Tensor:
        weights, pulls = (picture_gradient * self._clearness).contiguous(), torch.zeros_like(self._points)
        self._launch(_BACKWARD, weights, pulls)
        return -2 * pulls * self._to_pixels

    def _launch(self, kernel: Any, *tensors: Tensor) -> None:
        blocks = min(math.ceil(len(self._points) * len(self._faces) * _WARP / _THREADS), _MOST_BLOCKS)
        if not blocks:
            return
        tensors = self._points, self._faces, *tensors
        if config.ENABLE_CUDASIM:
            points, faces, *rest = (tensor.numpy() for tensor in tensors)
            kernel[blocks, _THREADS](points, faces, self._sharpness, *rest)
            return
        # Numba warns of launches that are too small to fill the device.
        with cuda.gpus[self._points.device.index], warnings.catch_warnings(action="ignore"):
            stream = cuda.external_stream(torch.cuda.current_stream(self._points.device).cuda_stream)
            points, faces, *rest = (cuda.as_cuda_array(tensor, sync=False) for tensor in tensors)
            kernel[blocks, _THREADS, stream](points, faces, self._sharpness, *rest)
