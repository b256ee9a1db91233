"""The trace builder: a solid from the drawing's own regions and strokes, with no design."""

from deep3dsketch.builders.trace.building import trace

__all__ = ["trace"]
