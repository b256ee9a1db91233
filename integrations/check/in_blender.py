"""Installs the add-on and uses it, in Blender's own Python: in_blender.py EXTENSION STUDIO_ADDRESS PICTURE"""

import math
import socket
import sys
import time
from concurrent.futures import wait
from importlib import import_module
from types import SimpleNamespace
from unittest.mock import Mock

import bpy
import numpy as np

EXTENSION, ADDRESS, PICTURE = sys.argv[1:]
ADD_ON = "bl_ext.user_default.deep3dsketch"
ROUND = np.linspace(0, 2 * math.pi, 40)
# Right and up, in metres.
CAP = [(math.cos(angle / 2), 1 + 0.9 * math.sin(angle / 2)) for angle in ROUND]
STEM = [(-0.25, 1), (-0.3, 0), (0.3, 0), (0.25, 1)]
CHAIR = [[(0, 0), (0, 2), (0.12, 2), (0.12, 1), (1, 1), (1, 0), (0.9, 0), (0.9, 0.88), (0.1, 0.88), (0.1, 0), (0, 0)]]


def passed(text):
    print(f"passed: {text}", flush=True)


def point_at(address):
    bpy.context.preferences.addons[ADD_ON].preferences.address = address


def meshes_of(root):
    return [each for each in (root, *root.children_recursive) if each.type == "MESH"]


def vertices_of(root):
    bpy.context.view_layer.update()
    return np.array([each.matrix_world @ vertex.co for each in meshes_of(root) for vertex in each.data.vertices])


def box(points):
    return np.array([np.min(points, axis=0), np.max(points, axis=0)])


def refusal(operator, **properties):
    try:
        operator(**properties)
    except RuntimeError as error:
        return str(error)
    raise AssertionError("nothing was refused")


def install():
    bpy.ops.extensions.package_install_files(filepath=EXTENSION, repo="user_default", enable_on_install=True)
    point_at(ADDRESS)
    # Without a screen, a mock stands in for the sidebar.
    bpy.types.VIEW3D_PT_deep3dsketch.draw(panel := Mock(), bpy.context)
    rows = [call.args for call in panel.layout.prop.call_args_list]
    assert len(rows) > 5 and all(hasattr(*row) for row in rows)
    passed(f"Blender {bpy.app.version_string} installs the extension")


def from_grease_pencil():
    pencil = bpy.data.objects.new("Drawing", bpy.data.grease_pencils.new("Drawing"))
    bpy.context.collection.objects.link(pencil)
    pencil.location, bpy.context.view_layer.objects.active = (5, 2, 1), pencil
    drawing = pencil.data.layers.new("Lines").frames.new(1).drawing
    drawing.add_strokes([len(STEM), len(CAP)])
    for number, (points, fill) in enumerate([(STEM, (0.8, 0.7, 0.4, 1)), (CAP, (0.7, 0.03, 0.03, 1))]):
        stroke = drawing.strokes[number]
        stroke.cyclic, stroke.fill_id, stroke.fill_color = True, number + 1, fill
        for point, (x, z) in zip(stroke.points, points, strict=True):
            point.position = x, 0, z
    bpy.context.scene.deep3dsketch.kind = "mushroom"
    bpy.ops.object.mode_set(mode="PAINT_GREASE_PENCIL")
    bpy.ops.ed.undo_push(message="Drawn")
    before = set(bpy.data.objects.keys())

    assert bpy.ops.deep3dsketch.from_strokes("EXEC_DEFAULT", True, source="GREASE_PENCIL") == {"FINISHED"}
    root = bpy.context.active_object
    assert root.name == "mushroom"
    np.testing.assert_allclose(box(vertices_of(root)), [(4, 1, 1), (6, 3, 2.9)], atol=0.15)
    nodes = meshes_of(root)[0].active_material.node_tree.nodes
    (texture,) = (node.image for node in nodes if node.type == "TEX_IMAGE")
    red, green, _, _ = np.reshape(texture.pixels[:], (-1, 4)).T
    assert np.mean((red > 0.7) & (green < 0.3)) > 0.1
    passed("Grease Pencil strokes give a model where they were drawn, in their colours")

    bpy.ops.ed.undo()
    assert set(bpy.data.objects.keys()) == before
    bpy.ops.ed.redo()
    assert "mushroom" in bpy.data.objects
    passed("one undo takes it away, and one redo brings it back")


def from_annotation():
    """Drawn in the side view, so the chair has to turn."""
    bpy.context.scene.annotation = bpy.data.annotations.new("Notes")
    frame = bpy.context.scene.annotation.layers.new("Note").frames.new(1)
    for points in CHAIR:
        (stroke := frame.strokes.new()).display_mode = "3DSPACE"
        stroke.points.add(len(points))
        for point, (y, z) in zip(stroke.points, points, strict=True):
            point.co = -3, y, z
    bpy.context.scene.deep3dsketch.kind = "chair"
    bpy.ops.deep3dsketch.from_strokes(source="ANNOTATION")
    root = bpy.context.active_object
    parts = {each.name: each for each in meshes_of(root)}
    assert {"seat", "back"} <= parts.keys() and all(each.active_material for each in parts.values()), parts
    np.testing.assert_allclose(box(vertices_of(root))[:, 1:], [(0, 0), (1, 2)], atol=0.2)
    assert vertices_of(parts["back"])[:, 1].mean() < 0.3 and abs(vertices_of(root)[:, 0].mean() + 3) < 0.2
    passed(f"annotation strokes give a chair that faces as drawn, with the parts {', '.join(sorted(parts))}")


def from_picture():
    settings = bpy.context.scene.deep3dsketch
    settings.kind, settings.max_faces, bpy.context.scene.cursor.location = "", 500, (0, 7, 3)
    bpy.ops.deep3dsketch.from_picture(filepath=PICTURE)
    root = bpy.context.active_object
    low, high = box(vertices_of(root))
    np.testing.assert_allclose([*(low + high)[:2] / 2, low[2]], (0, 7, 3), atol=0.02)
    assert root.name == "duck" and sum(len(each.data.polygons) for each in meshes_of(root)) <= 500
    passed("a picture gives a model at the 3D cursor")


def in_background():
    """Blender has no event loop here, so this sends the timer's events to the operator's own methods."""
    operators = import_module(f"{ADD_ON}.operators")
    methods = {name: vars(operators.FromStrokes)[name] for name in ("request", "invoke")}
    operator = type("Driven", (operators.Modelling,), methods | {"source": "ANNOTATION", "report": Mock()})()
    copied = {name: getattr(bpy.context, name) for name in ("scene", "preferences", "mode", "view_layer", "collection")}
    context = Mock(**copied, space_data=None, window=SimpleNamespace(modal_operators=[]))
    tick, count, began = SimpleNamespace(type="TIMER"), len(bpy.data.objects), time.thread_time()
    assert operator.invoke(context, tick) == {"RUNNING_MODAL"} and operator.modal(context, tick) == {"PASS_THROUGH"}
    assert not operator.future.done() and time.thread_time() - began < 0.1
    wait([operator.future])
    assert operator.modal(context, tick) == {"FINISHED"} and len(bpy.data.objects) > count
    context.window_manager.event_timer_remove.assert_called_once()
    passed("from the interface, the command returns before the studio has answered")


def refusals():
    count, make = len(bpy.data.objects), bpy.ops.deep3dsketch
    assert "Select a Grease Pencil object" in refusal(make.from_strokes, source="GREASE_PENCIL")
    assert "not a picture" in refusal(make.from_picture, filepath=EXTENSION)
    assert "Cannot read" in refusal(make.from_picture, filepath=f"{EXTENSION}.absent")
    point_at(f"{ADDRESS}elsewhere")
    assert "not a deep3dsketch studio" in refusal(make.from_picture, filepath=PICTURE)
    with socket.socket() as unused:  # held, so that nothing else can be listening there
        unused.bind(("127.0.0.1", 0))
        point_at(f"127.0.0.1:{unused.getsockname()[1]}")
        assert "run:  deep3dsketch studio" in refusal(make.from_picture, filepath=PICTURE)
    assert len(bpy.data.objects) == count
    passed("with no strokes, a bad file or no studio, it says what to do")


for check in (install, from_grease_pencil, from_annotation, from_picture, in_background, refusals):
    check()
bpy.ops.preferences.addon_disable(module=ADD_ON)
assert not hasattr(bpy.context.scene, "deep3dsketch")
print("everything passed", flush=True)
