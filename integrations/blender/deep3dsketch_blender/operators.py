"""The two commands. From the interface they wait for the studio in the background; from a script they block."""

from concurrent.futures import Future
from pathlib import Path
from typing import ClassVar

import bpy
import numpy as np
from bpy.types import Context, Event, Operator

from . import scene, strokes
from .client import Model, StudioError, checked_address, requested
from .page import FRONT_VIEW, Page

_POLL_SECONDS = 0.1
_SOURCES = {
    "GREASE_PENCIL": (strokes.grease_pencil, "Select a Grease Pencil object that has strokes"),
    "ANNOTATION": (strokes.annotations, "Draw with the Annotate tool first, with its Placement on 3D Cursor"),
}


class Modelling:
    bl_options: ClassVar = {"UNDO"}
    in_background = False
    _page: Page | None = None
    _timer: bpy.types.Timer | None = None

    def request(self, context: Context) -> Future[Model]:
        raise NotImplementedError

    def _ask(self, context: Context, picture: Path | None = None, **fields: object) -> Future[Model]:
        address = context.preferences.addons[__package__].preferences.address
        address = checked_address(address, online=bpy.app.online_access)
        return requested(address, context.scene.deep3dsketch.fields() | fields, picture)

    def execute(self, context: Context) -> set[str]:
        try:
            self.future = self.request(context)
        except StudioError as error:
            return self._refuse(error)
        if not self.in_background:
            return self._finish(context)
        self._timer = context.window_manager.event_timer_add(_POLL_SECONDS, window=context.window)
        context.window_manager.modal_handler_add(self)
        context.workspace.status_text_set("deep3dsketch is making the model. Esc cancels")
        return {"RUNNING_MODAL"}

    def modal(self, context: Context, event: Event) -> set[str]:
        if event.type == "ESC":
            self.cancel(context)
            return {"CANCELLED"}
        # A stroke or a move that is under way must not have its mode changed.
        busy = any(
            not other.bl_idname.lower().startswith("deep3dsketch") for other in context.window.modal_operators[:1]
        )
        if event.type != "TIMER" or not self.future.done() or busy:
            return {"PASS_THROUGH"}
        self.cancel(context)
        return self._finish(context)

    def cancel(self, context: Context) -> None:
        if self._timer:  # Blender also calls this when the file browser is closed
            context.window_manager.event_timer_remove(self._timer)
            context.workspace.status_text_set(None)

    def _finish(self, context: Context) -> set[str]:
        try:
            model = self.future.result()
        except StudioError as error:
            return self._refuse(error)
        root = scene.add(context, model, self._page)
        self.report({"INFO"}, "; ".join([f"Made {root.name}", *model.notes]))
        return {"FINISHED"}

    def _refuse(self, error: StudioError) -> set[str]:
        self.report({"ERROR"}, str(error))
        return {"CANCELLED"}


class FromStrokes(Modelling, Operator):
    """Make a model from the strokes, where they were drawn"""

    bl_idname = "deep3dsketch.from_strokes"
    bl_label = "Model from Strokes"

    source: bpy.props.EnumProperty(
        name="Source", items=[("GREASE_PENCIL", "Grease Pencil", ""), ("ANNOTATION", "Annotation", "")]
    )

    def request(self, context: Context) -> Future[Model]:
        read, advice = _SOURCES[self.source]
        if not (drawn := read(context)):
            raise StudioError(advice)
        viewport = getattr(context.space_data, "region_3d", None)
        viewer = np.array(viewport.view_rotation.to_matrix()) if viewport else FRONT_VIEW
        self._page = page = Page.of(np.concatenate([stroke["points"] for stroke in drawn]), viewer)
        return self._ask(context, strokes=[stroke | {"points": page.flattened(stroke["points"])} for stroke in drawn])

    def invoke(self, context: Context, _: Event) -> set[str]:
        self.in_background = True
        return self.execute(context)


class FromPicture(Modelling, Operator):
    """Make a model from a drawing's file, at the 3D cursor"""

    bl_idname = "deep3dsketch.from_picture"
    bl_label = "Model from Picture"

    filepath: bpy.props.StringProperty(subtype="FILE_PATH", options={"SKIP_SAVE"})

    def request(self, context: Context) -> Future[Model]:
        return self._ask(context, Path(bpy.path.abspath(self.filepath)))

    def invoke(self, context: Context, _: Event) -> set[str]:
        self.in_background = True
        context.window_manager.fileselect_add(self)
        return {"RUNNING_MODAL"}
