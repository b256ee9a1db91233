"""Soft silhouettes on a GPU. Triton, which comes with PyTorch on Linux, compiles the kernel on first use.

A program takes a few faces and sweeps the pixels in their reach. A pixel sums log(1 - D) over its faces by atomic
adds, in an order that varies, so the last bits differ from run to run. Nothing here waits for the device.
"""

import math

import torch
import triton
import triton.language as tl
from torch import Tensor

from deep3dsketch.render import coverage
from deep3dsketch.render.soft import check_arguments

_FACES, _PIXELS, _WARPS = 8, 16, 1  # that a program takes at once
_REACH, _FAR = tl.constexpr(float(coverage.REACH)), tl.constexpr(float(coverage.FAR))


@triton.jit
def _corner(
    points: tl.tensor, faces: tl.tensor, real: tl.tensor, first: tl.tensor, vertices: tl.tensor, size: tl.tensor
) -> tuple[tl.tensor, ...]:
    """Its place in `points`, and its x and y in pixels. A missing point is too far away to be drawn."""
    index = tl.load(faces, mask=real, other=-1)
    known = (index >= 0) & (index < vertices)
    place = 2 * (first + index)
    x, y = tl.load(points + place, mask=known, other=_FAR), tl.load(points + place + 1, mask=known, other=_FAR)
    return place, x * (0.5 * size) + 0.5 * (size - 1), 0.5 * (size - 1) - y * (0.5 * size)


@triton.jit
def _span(a: tl.tensor, b: tl.tensor, c: tl.tensor, reach: tl.tensor, size: tl.tensor) -> tuple[tl.tensor, ...]:
    """The first pixel in reach of three coordinates, and how many are."""
    low = tl.maximum(tl.ceil(tl.minimum(tl.minimum(a, b), c) - reach), 0.0)
    high = tl.minimum(tl.floor(tl.maximum(tl.maximum(a, b), c) + reach), size - 1.0)
    seen = (tl.abs(a) + tl.abs(b) + tl.abs(c) < _FAR) & (low <= high)
    return tl.where(seen, low, 0.0).to(tl.int32), tl.where(seen, high - low + 1, 0.0).to(tl.int32)


@triton.jit
def _nearest_on(x: tl.tensor, y: tl.tensor, dx: tl.tensor, dy: tl.tensor) -> tuple[tl.tensor, ...]:
    """From an edge's start: the squared distance, the way from the edge, the share along it, and the side."""
    along = tl.minimum(tl.maximum((x * dx + y * dy) * (1 / (dx * dx + dy * dy + 1e-12)), 0.0), 1.0)
    away_x, away_y = x - along * dx, y - along * dy
    return away_x * away_x + away_y * away_y, away_x, away_y, along, y * dx - x * dy


@triton.jit
def _add_pull(gradient: tl.tensor, x: tl.tensor, y: tl.tensor, size: tl.tensor) -> None:
    """Pulls are in pixels, and count -2 times."""
    x, y = tl.sum(x, axis=1, keep_dims=True), tl.sum(y, axis=1, keep_dims=True)
    tl.atomic_add(gradient, -x * size, mask=x != 0, sem="relaxed")
    tl.atomic_add(gradient + 1, y * size, mask=y != 0, sem="relaxed")


@triton.jit(do_not_specialize=["jobs", "face_count", "vertices", "size"])
def _sweep(
    points: tl.tensor, faces: tl.tensor, pixels: tl.tensor, gradient: tl.tensor,
    jobs: tl.tensor, face_count: tl.tensor, vertices: tl.tensor, size: tl.tensor,
    sharpness: tl.tensor, reach: tl.tensor, backward: tl.constexpr, face_block: tl.constexpr, pixel_block: tl.constexpr,
) -> None:  # fmt: skip
    """Forward, add log(1 - D) to `pixels`. Backward, read weights there, as in `coverage.pull_at`."""
    job = tl.program_id(0).to(tl.int64) * face_block + tl.arange(0, face_block)[:, None]
    item, corners = job // face_count, faces + 3 * (job % face_count)
    a, ax, ay = _corner(points, corners, job < jobs, item * vertices, vertices, size)
    b, bx, by = _corner(points, corners + 1, job < jobs, item * vertices, vertices, size)
    c, cx, cy = _corner(points, corners + 2, job < jobs, item * vertices, vertices, size)
    left, width = _span(ax, bx, cx, reach, size)
    top, height = _span(ay, by, cy, reach, size)
    count, width = width * height, tl.maximum(width, 1)
    one, other = (bx - ax) * (cy - by), (by - ay) * (cx - bx)
    noise = 1e-6 * (tl.abs(one) + tl.abs(other))
    winding = tl.where(one - other > noise, 1.0, tl.where(other - one > noise, -1.0, 0.0))
    nothing = tl.zeros((face_block, pixel_block), tl.float32)
    a_x, a_y, b_x, b_y, all_x, all_y = nothing, nothing, nothing, nothing, nothing, nothing
    done, most = 0, tl.max(count)
    while done < most:
        pixel = done + tl.arange(0, pixel_block)[None, :]
        row, column = top + pixel // width, left + pixel % width
        x, y, place = column.to(tl.float32), row.to(tl.float32), pixels + (item * size + row) * size + column
        ab, ab_x, ab_y, ab_along, ab_side = _nearest_on(x - ax, y - ay, bx - ax, by - ay)
        bc, bc_x, bc_y, bc_along, bc_side = _nearest_on(x - bx, y - by, cx - bx, cy - by)
        ca, ca_x, ca_y, ca_along, ca_side = _nearest_on(x - cx, y - cy, ax - cx, ay - cy)
        inside = tl.minimum(tl.minimum(ab_side * winding, bc_side * winding), ca_side * winding) > 0
        slope = tl.where(inside, sharpness, -sharpness)
        logit = tl.minimum(tl.minimum(ab, bc), ca) * slope
        reached, odds = (pixel < count) & (logit > -_REACH), tl.exp(tl.minimum(logit, 20.0))
        if backward:
            strength = tl.load(place, mask=reached, other=0.0) * slope * odds / (1 + odds)
            is_bc, is_ca = bc < ab, ca < tl.minimum(ab, bc)
            pull_x = tl.where(reached, strength * tl.where(is_ca, ca_x, tl.where(is_bc, bc_x, ab_x)), 0.0)
            pull_y = tl.where(reached, strength * tl.where(is_ca, ca_y, tl.where(is_bc, bc_y, ab_y)), 0.0)
            share_a = tl.where(reached, tl.where(is_ca, ca_along, tl.where(is_bc, 0.0, 1 - ab_along)), 0.0)
            share_b = tl.where(reached, tl.where(is_ca, 0.0, tl.where(is_bc, 1 - bc_along, ab_along)), 0.0)
            a_x, a_y = a_x + pull_x * share_a, a_y + pull_y * share_a
            b_x, b_y = b_x + pull_x * share_b, b_y + pull_y * share_b
            all_x, all_y = all_x + pull_x, all_y + pull_y
        else:  # 1 + odds would round off a faint face
            density = tl.where(odds < 0.01, odds * (1 - odds * (0.5 - odds / 3)), tl.log(1 + odds))
            tl.atomic_add(place, -density, mask=reached, sem="relaxed")
        done += pixel_block
    if backward:
        _add_pull(gradient + a, a_x, a_y, size)
        _add_pull(gradient + b, b_x, b_y, size)
        _add_pull(gradient + c, all_x - a_x - b_x, all_y - a_y - b_y, size)


class GpuSilhouettes:
    """As `SoftSilhouettes`, for float32 tensors on a GPU, or on the CPU under Triton's interpreter."""

    def __init__(self, points: Tensor, faces: Tensor, *, size: int, sigma: float) -> None:
        # To read faces that are already on the device would wait for it; the kernel leaves out any bad one.
        readable = faces if faces.is_cpu else torch.zeros((), dtype=faces.dtype).expand(faces.shape)
        check_arguments(tuple(points.shape), readable.numpy(force=True), size, sigma)
        self._points, self._faces = points.contiguous(), faces.to(points.device, torch.int64).contiguous()
        self._size, self._sharpness = int(size), float((2 / size) ** 2 / sigma)
        self._launch(logarithms := points.new_zeros(len(points), size, size), None)
        self._clearness = torch.threshold_(logarithms.exp_(), coverage.OPAQUE, 0)
        self.pictures = 1 - self._clearness

    def gradient(self, picture_gradient: Tensor) -> Tensor:
        self._launch((picture_gradient * self._clearness).contiguous(), gradient := torch.zeros_like(self._points))
        return gradient

    def _launch(self, pixels: Tensor, gradient: Tensor | None) -> None:
        points, faces = self._points, self._faces
        if jobs := len(points) * len(faces):
            with torch.cuda.device_of(points):
                _sweep[(triton.cdiv(jobs, _FACES),)](
                    points, faces, pixels, gradient,
                    jobs, len(faces), points.shape[1], self._size,
                    self._sharpness, math.sqrt(coverage.REACH / self._sharpness),
                    gradient is not None, _FACES, _PIXELS, num_warps=_WARPS, enable_fp_fusion=True,
                )  # fmt: skip
