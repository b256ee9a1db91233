"""What was drawn in the viewport, in world coordinates. Each stroke has the keys that the studio takes."""

from collections.abc import Sequence
from typing import Any

import bpy
import numpy as np
from mathutils import Color

type Stroke = dict[str, Any]


def annotations(context: bpy.types.Context) -> list[Stroke]:
    """The active layer's. Its colour only marks the layer, so they count as a plain pen's."""
    layers = context.scene.annotation.layers if context.scene.annotation else None
    frames = layers[layers.active_index].frames if layers else ()
    begun = (frame for frame in frames if frame.frame_number <= context.scene.frame_current)
    frame = max(begun, key=lambda frame: frame.frame_number, default=None)
    return [
        {"points": np.array([point.co for point in stroke.points])}
        for stroke in (frame.strokes if frame else ())
        if stroke.points and stroke.display_mode == "3DSPACE"
    ]


def grease_pencil(context: bpy.types.Context) -> list[Stroke]:
    """The active object's visible strokes at the current frame; in Edit Mode, those that are selected, if any are."""
    owner = context.active_object
    if not owner or owner.type != "GREASEPENCIL":
        return []
    found = [
        (stroke, np.array(owner.matrix_world @ layer.matrix_local))
        for layer in owner.data.layers
        if not _is_hidden(layer) and (frame := layer.current_frame())
        for stroke in frame.drawing.strokes
    ]
    selected = [pair for pair in found if pair[0].select] if owner.mode == "EDIT" else []
    return [made for stroke, matrix in selected or found if (made := _stroke(stroke, matrix, owner.material_slots))]


def _is_hidden(node: Any) -> bool:
    return bool(node) and (node.hide or _is_hidden(node.parent_group))


def _stroke(stroke: Any, matrix: np.ndarray, slots: Sequence[bpy.types.MaterialSlot]) -> Stroke | None:
    material = slots[stroke.material_index].material if stroke.material_index < len(slots) else None
    style = material.grease_pencil if material else None
    if style and style.hide:
        return None
    points = np.array([point.position for point in stroke.points]) @ matrix[:3, :3].T + matrix[:3, 3]
    radius = np.mean([point.radius for point in stroke.points]) * np.linalg.norm(matrix[:3, :3], axis=0).mean()
    tint = np.mean([point.vertex_color for point in stroke.points], axis=0)
    made = {
        "points": np.vstack([points, points[:1]]) if stroke.cyclic else points,
        "width": 2 * float(radius) or None,
        "colour": _colour(style.color if style else (0, 0, 0), tint),
    }
    if stroke.fill_id:
        made["fill"] = _colour(style.fill_color if style else (0.5, 0.5, 0.5), stroke.fill_color)
        if stroke.hide_stroke:
            made["colour"] = made["fill"]
    return made


def _colour(own: Sequence[float], tint: Sequence[float]) -> str:
    """A material's colour under a painted one. Both are linear."""
    mixed = Color(np.array(own[:3]) * (1 - tint[3]) + np.array(tint[:3]) * tint[3]).from_scene_linear_to_srgb()
    return f"#{bytes(round(255 * min(max(channel, 0), 1)) for channel in mixed).hex()}"
