"""The settings, and the panel in the viewport's sidebar."""

import bpy
from bpy.props import BoolProperty, EnumProperty, IntProperty, StringProperty

from .client import USUAL_ADDRESS

_FORMS = "auto", "round", "turned", "flat", "block"
_FEWEST_FACES = 20


class Preferences(bpy.types.AddonPreferences):
    bl_idname = __package__

    address: StringProperty(name="Studio", default=USUAL_ADDRESS, description="What `deep3dsketch studio` printed")

    def draw(self, _: bpy.types.Context) -> None:
        self.layout.prop(self, "address")


class Settings(bpy.types.PropertyGroup):
    kind: StringProperty(name="Kind", description="What was drawn, such as dog or mug. Empty: recognised")
    form: EnumProperty(name="Form", items=[(form, form.title(), "") for form in _FORMS])
    max_faces: IntProperty(name="Most Faces", min=0, description="Simplify to so many triangles. 0: no limit")
    parts: BoolProperty(name="Separate Parts", default=True, description="An object for each named part")
    colour: BoolProperty(name="Colour", default=True, description="Take the drawing's colours")
    stand: BoolProperty(name="Stand", description="Add a base if the model would topple")

    def fields(self) -> dict[str, object]:
        """As the studio's API takes them."""
        fields = {
            "kind": self.kind.strip() or None,
            "form": None if self.form == "auto" else self.form,
            "max_faces": max(self.max_faces, _FEWEST_FACES) if self.max_faces else None,
            "parts": self.parts,
            "colour": self.colour,
            "stand": self.stand,
        }
        return {name: value for name, value in fields.items() if value is not None}


class Panel(bpy.types.Panel):
    bl_idname = "VIEW3D_PT_deep3dsketch"
    bl_label = "deep3dsketch"
    bl_space_type = "VIEW_3D"
    bl_region_type = "UI"
    bl_category = "Sketch"

    def draw(self, context: bpy.types.Context) -> None:
        buttons = self.layout.column(align=True)
        buttons.operator("deep3dsketch.from_strokes", text="Model from Grease Pencil").source = "GREASE_PENCIL"
        buttons.operator("deep3dsketch.from_strokes", text="Model from Annotation").source = "ANNOTATION"
        buttons.operator("deep3dsketch.from_picture", text="Model from Picture...")
        for name in Settings.__annotations__:
            self.layout.prop(context.scene.deep3dsketch, name)
        self.layout.prop(context.preferences.addons[__package__].preferences, "address")
