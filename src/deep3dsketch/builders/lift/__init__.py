"""Lifting a drawing onto its fitted design, which supplies the camera, the planes and the symmetry."""

from deep3dsketch.builders.lift.lifting import Lifting, lift

__all__ = ["Lifting", "lift"]
