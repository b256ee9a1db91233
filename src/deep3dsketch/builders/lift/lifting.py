"""Finding what a drawing adds to its design, and carrying that along when a knob is changed."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.lift.balance import balanced
from deep3dsketch.builders.lift.facades import is_seen, lift_facade
from deep3dsketch.builders.lift.plans import Plan, plan_for
from deep3dsketch.builders.lift.scene import Detail, Scene, named, printable, vertices_of
from deep3dsketch.builders.lift.warp import Warp, fit_warp
from deep3dsketch.fitting.observation import Observation
from deep3dsketch.geometry.camera import Camera
from deep3dsketch.geometry.frame import Mesh, bounds
from deep3dsketch.geometry.solids import to_mesh, to_solid
from deep3dsketch.options import Values

_ASTRAY = 0.3  # the agreement below which the design is too far from the strokes to be stretched toward them
_ALIKE = 1e-3


@dataclass(frozen=True)
class Lifting:
    warp: Warp = field(default_factory=Warp)
    details: Sequence[Detail] = ()
    fitted: Sequence[Part] = ()  # the design's parts, warped, as they were when the details were found
    recessed: Collection[str] = ()  # parts whose recesses are filled, to make way for drawn ones
    camera: Camera | None = None  # where it is not the fit's
    choices: Values = field(default_factory=dict)  # the fit's
    undrawn: frozenset[str] = frozenset()  # parts that are left out, though their switches are on
    must_stand: bool = False
    tolerance: float = 1e-5  # for merging the faces of the whole

    def __call__(self, parts: Sequence[Part], choices: Values) -> tuple[Part, ...]:
        """The design's parts, with any knobs changed, as drawn and thick enough to print.

        Where a choice has been changed, and has remade the parts that a detail stands in for, those are wanted.
        """
        parts, drawn, gone = self.warp(parts), [], set(self.undrawn)
        rechosen, recessed = self.is_rechosen(choices), list[str]()
        for detail in self.details:
            before, now = named(self.fitted, detail.anchors), named(parts, detail.anchors)
            remade = rechosen and not _alike(named(self.fitted, detail.replaces), named(parts, detail.replaces))
            if now and not remade:
                motion = motion_between(vertices_of(before), vertices_of(now))
                drawn += _moved(detail.build(_moved(_filled(now, self.recessed), np.linalg.inv(motion))), motion)
                gone.update(detail.replaces)
                recessed += [name for name in self.recessed if name in detail.anchors]
        kept = [part for part in _filled(parts, recessed) if part.name not in gone]
        if self.must_stand:
            parts = balanced([*kept, *drawn])
            kept, drawn = parts[: len(kept)], parts[len(kept) :]
        return *printable(kept, drawn), *drawn

    def is_rechosen(self, choices: Values) -> bool:
        return any(self.choices.get(name, option) != option for name, option in choices.items())

    @property
    def overruled(self) -> set[str]:
        """The design's parts that are neither kept nor followed."""
        replaced = {name for detail in self.details for name in detail.replaces}
        return (replaced | self.undrawn) - {name for detail in self.details for name in detail.anchors}


def lift(category: str, choices: Values, parts: Sequence[Part], seen: Observation) -> Lifting:
    plan, scene = plan_for(category, choices), Scene(seen, parts)
    if plan == Plan() or not scene.edges:
        return Lifting(must_stand=True)
    if plan.remake and (remade := plan.remake(scene)):
        return Lifting(details=remade.details, fitted=parts, camera=remade.camera, choices=choices)
    facade = plan.facade if plan.facade and is_seen(scene, plan.facade) else None
    stock, recessed = (facade.stock, facade.recessed) if facade else ((), ())
    warp = fit_warp(
        plan.modes if plan.modes and scene.agreement > _ASTRAY else (), _filled(parts, recessed), seen, stock
    )
    parts = warp(parts)
    scene = Scene(seen, [part for part in _filled(parts, recessed) if part.name not in stock])
    details = lift_facade(scene, facade) if facade else []
    recessed = recessed if details else ()
    for lifter in plan.lifters:
        taken = {name for detail in details for name in detail.replaces}
        details += [found for found in lifter(scene) if taken.isdisjoint(found.replaces or found.anchors)]
    taken = {name for detail in details for name in detail.replaces}
    present = {name for name in plan.optional if choices.get(name) == "yes"} - taken
    undrawn = frozenset(name for name in present if scene.is_undrawn(name))
    return Lifting(warp, details, parts, recessed, choices=choices, undrawn=undrawn, must_stand=True)


def _alike(before: Sequence[Part], now: Sequence[Part]) -> bool:
    """But for an affine map."""
    if not before or not now:
        return not before and not now
    old, new = vertices_of(before), vertices_of(now)
    return old.shape == new.shape and bool(
        np.abs(vertices_of(_moved(before, motion_between(old, new))) - new).max() < _ALIKE
    )


def _filled(parts: Sequence[Part], names: Collection[str]) -> list[Part]:
    return [replace(p, mesh=to_mesh(to_solid(p.mesh).hull())) if p.name in names else p for p in parts]


def motion_between(before: Floats, now: Floats) -> Floats:
    """The affine map (4, 4) that best takes one set of points to the other; failing that, box to box."""
    motion = np.eye(4)
    if before.shape == now.shape:
        if not np.array_equal(before, now):
            motion[:, :3] = np.linalg.lstsq(np.column_stack([before, np.ones(len(before))]), now)[0]
        return motion
    (low, high), (new_low, new_high) = bounds(before), bounds(now)
    zoom = (new_high - new_low) / (high - low)
    motion[:3, :3], motion[3, :3] = np.diag(zoom), new_low - low * zoom
    return motion


def _moved(parts: Sequence[Part], motion: Floats) -> list[Part]:
    return [replace(p, mesh=Mesh(p.mesh.vertices @ motion[:3, :3] + motion[3, :3], p.mesh.faces)) for p in parts]
