"""The baseline: the soft silhouette as a scalar Numba loop over each face's box that skips saturated pixels."""

import math

import numba
import numpy as np


@numba.njit(inline="always", fastmath=True)
def nearest(corners, x, y):
    best, edge, share, away_x, away_y, left, right = 1e30, 0, 0.0, 0.0, 0.0, 0, 0
    for k in range(3):
        ax, ay = corners[k]
        dx, dy = corners[(k + 1) % 3][0] - ax, corners[(k + 1) % 3][1] - ay
        t = min(max(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy + 1e-20), 0.0), 1.0)
        rx, ry = x - ax - t * dx, y - ay - t * dy
        side = dx * (y - ay) - dy * (x - ax)
        left, right = left + (side > 0), right + (side < 0)
        if rx * rx + ry * ry < best:
            best, edge, share, away_x, away_y = rx * rx + ry * ry, k, t, rx, ry
    return best, 1.0 if left == 3 or right == 3 else -1.0, edge, share, away_x, away_y


@numba.njit(parallel=True, fastmath=True, error_model="numpy")
def forward_and_backward(points, faces, size, sigma, incoming):
    clear, gradient = np.ones((len(points), size, size), np.float32), np.zeros_like(points)
    limit = math.log(1e4 - 1) * sigma
    for item in numba.prange(len(points)):
        p = points[item]
        for backward in range(2):
            for a, b, c in faces:
                corners = (p[a, 0], p[a, 1]), (p[b, 0], p[b, 1]), (p[c, 0], p[c, 1])
                xs, ys, reach = (p[a, 0], p[b, 0], p[c, 0]), (p[a, 1], p[b, 1], p[c, 1]), math.sqrt(limit)
                left, right = (min(xs) - reach + 1) * size / 2 - 0.5, (max(xs) + reach + 1) * size / 2 - 0.5
                top, bottom = (1 - max(ys) - reach) * size / 2 - 0.5, (1 - min(ys) + reach) * size / 2 - 0.5
                for row in range(max(math.ceil(top), 0), min(math.floor(bottom) + 1, size)):
                    for column in range(max(math.ceil(left), 0), min(math.floor(right) + 1, size)):
                        if clear[item, row, column] < 1e-6:
                            continue
                        x, y = (2 * column + 1 - size) / size, (size - 2 * row - 1) / size
                        squared, sign, edge, share, away_x, away_y = nearest(corners, x, y)
                        if sign < 0 and squared > limit:
                            continue
                        cover = 1 / (1 + math.exp(-sign * squared / sigma))
                        if not backward:
                            clear[item, row, column] *= 1 - cover
                            continue
                        pull = -2 * incoming[item, row, column] * clear[item, row, column] * cover * sign / sigma
                        for vertex, weight in (((a, b, c)[edge], 1 - share), ((b, c, a)[edge], share)):
                            gradient[item, vertex, 0] += pull * weight * away_x
                            gradient[item, vertex, 1] += pull * weight * away_y
    return 1 - clear, gradient
