"""What the patches on each category's surface are called, which also says which are left out."""

from deep3dsketch.builders.lift.facades import Facade
from deep3dsketch.builders.lift.patches import SMALL, Patch
from deep3dsketch.geometry.polygons import Shape


def _on_cabinet(patch: Patch, face: Shape, under: str) -> str | None:
    width, height = patch.size
    if under == "handles" or (patch.form == "free" and patch.size.max() > SMALL):
        return None
    if patch.size.prod() < 700 or (under and min(width, height) < 18 and max(width, height) < 90):
        return "handles"
    return "drawers" if width > 1.1 * height else "doors"


def _on_telephone(patch: Patch, face: Shape, under: str) -> str | None:
    share = patch.size.prod() / face.area
    if share > 0.1 and patch.centre[1] > face.centroid.y - 10:
        return "screen" if share < 0.75 or not under else None
    return (
        None
        if patch.form == "free" or (under == "keys" and patch.size.max() < 12)
        else "keys"
        if share < 0.1
        else "keypad"
    )


def _on_display(patch: Patch, face: Shape, under: str) -> str | None:
    if patch.size.prod() > 0.2 * face.area:
        return "screen"
    if patch.form == "free" or under in ("screen", "dials"):
        return None
    if patch.size.max() > 2.5 * SMALL:  # the bezel's facets are left out
        return "panel" if patch.size[1] > 16 and patch.centre[1] < face.centroid.y - SMALL else None
    return "dials" if patch.form == "oval" else "buttons"


def _on_loudspeaker(patch: Patch, face: Shape, under: str) -> str | None:
    if patch.form == "oval":
        return "drivers" if patch.size.max() > 0.7 * SMALL or under == "drivers" else "dials"
    return None if patch.form == "free" else "panel"


CABINET = Facade(("body",), "z", ("fronts", "handles"), _on_cabinet, sharp=True)
TELEPHONE = Facade(("case",), "z", ("screen", "keys"), _on_telephone)
DISPLAY = Facade(("case",), "z", ("dials",), _on_display, recessed=("case",), needs="screen")
LOUDSPEAKER = Facade(("case",), "z", ("drivers", "panel"), _on_loudspeaker, needs="drivers")
