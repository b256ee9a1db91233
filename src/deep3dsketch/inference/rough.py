"""A finished mesh bent toward other knobs, to stand in for the real one while a slider is dragged."""

from dataclasses import replace

import numpy as np
from scipy.spatial import KDTree

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.assembly import Assembly
from deep3dsketch.builders.lift.lifting import motion_between
from deep3dsketch.geometry.frame import bounds
from deep3dsketch.geometry.solids import to_solid
from deep3dsketch.options import Values


def bent(
    assembly: Assembly, vertices: Floats, knobs: Values, *, is_design: bool, is_plain: bool
) -> tuple[Floats, Assembly] | None:
    """The vertices (N, 3) moved, and an assembly that has the new knobs and measures.

    None if a choice changes; or if the model `is_plain`, with no colours or edits, and is as quickly built.
    """
    changed = {name: value for name, value in knobs.items() if assembly.knobs.get(name, value) != value}
    if any(isinstance(value, str) for value in changed.values()):
        return None
    if is_design or changed.keys() != {"thickness"}:
        if is_plain:
            return None
        after = assembly.edited(knobs)
        return (_with_its_parts if is_design else _with_its_surface)(assembly, after, vertices), after
    # Tracing again is what takes the time, and it does little else than scale the depth.
    before = assembly.measures["thickness"]
    now = before._replace(value=before.low * (before.high / before.low) ** float(changed["thickness"]))
    axis = 2 * int(np.abs(assembly.cameras[0].axes[::2, 2]).argmax())
    middle, moved = np.mean(bounds(assembly.solid.vertices), axis=0)[axis], vertices.copy()
    moved[:, axis] = middle + (vertices[:, axis] - middle) * now.value / before.value
    return moved, replace(
        assembly, knobs={**assembly.knobs, **changed}, measures={**assembly.measures, "thickness": now}
    )


def _with_its_parts(before: Assembly, after: Assembly, vertices: Floats) -> Floats:
    """Each vertex moves as the nearest part does."""
    owners, moved = before.owners(vertices), vertices.copy()
    for index in np.unique(owners):
        part = before.parts[index]
        old, new = ([p for p in each.parts if p.name == part.name and not p.cut] for each in (before, after))
        if len(old) == len(new):
            old, new = [part], [new[old.index(part)]]
        if new:
            motion = motion_between(*(np.concatenate([p.mesh.vertices for p in each]) for each in (old, new)))
            moved[owners == index] = vertices[owners == index] @ motion[:3, :3] + motion[3, :3]
    return moved


def _with_its_surface(before: Assembly, after: Assembly, vertices: Floats) -> Floats:
    """Each vertex moves as the nearest of the old solid's must, to reach the new one."""
    old = before.solid.vertices.astype(float)
    steps = np.array([hit.position for hit in to_solid(after.solid).nearest_point(old)]) - old
    return np.asarray(vertices + steps[KDTree(old).query(vertices)[1]])
