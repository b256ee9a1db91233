"""Models from drawings, inside Blender. A running studio makes them, so this needs only what Blender comes with."""

import bpy

from . import interface, operators

_register, _unregister = bpy.utils.register_classes_factory(
    (interface.Preferences, interface.Settings, interface.Panel, operators.FromStrokes, operators.FromPicture)
)


def register() -> None:
    _register()
    bpy.types.Scene.deep3dsketch = bpy.props.PointerProperty(type=interface.Settings)


def unregister() -> None:
    del bpy.types.Scene.deep3dsketch
    _unregister()
