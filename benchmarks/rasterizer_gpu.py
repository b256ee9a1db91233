"""The soft rasterizer on a GPU beside one CPU core: milliseconds a picture, forward and backward."""

from functools import partial

import numpy as np
import torch
from rasterizer import CASES, make_case
from timing import median_ms, print_table

from deep3dsketch.render import soft_silhouette

COPIES, CALLS = 16, 10  # enough work that launching and waiting do not count


def gradient(points, faces, incoming, sigma):
    pictures = soft_silhouette(points, faces, size=incoming.shape[-1], sigma=sigma)
    return torch.autograd.grad(pictures, points, incoming)[0]


def measure(points, faces, size, sigma, **_):
    points, faces, incoming = torch.tensor(points), torch.tensor(faces), torch.randn(len(points), size, size)
    many, weights = (each.cuda().repeat(COPIES, 1, 1) for each in (points, incoming))
    on_cpu = partial(gradient, points.requires_grad_(), faces, incoming, sigma)
    on_gpu = partial(gradient, many.requires_grad_(), faces.cuda(), weights, sigma)

    def calls():
        for _ in range(CALLS):
            on_gpu()
        torch.cuda.synchronize()

    cpu, gpu = median_ms(on_cpu, 0.2) / len(points), median_ms(calls, 0.3) / (CALLS * len(many))
    difference = np.linalg.norm(on_gpu()[: len(points)].cpu() - on_cpu()) / np.linalg.norm(on_cpu())
    return [len(faces), size, len(many), gpu, cpu, f"{difference:.3%}"]


if __name__ == "__main__":
    torch.set_num_threads(1)
    headings = ["Faces", "Size", "Pictures a call", torch.cuda.get_device_name(), "1 core", "Difference in gradient"]
    print_table(headings, [measure(**make_case(*case)) for case in CASES])
