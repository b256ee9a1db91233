"""Names as mesh files can hold them. Importing this is quick."""

import re
from pathlib import Path

MATERIAL_ENDING, TEXTURE_ENDING = ".mtl", ".texture.png"


def printable_name(name: str) -> str:
    return "".join(letter if letter.isprintable() else "_" for letter in name)


def one_word(name: str) -> str:
    """In OBJ and MTL, a space or a # ends a name, a backslash joins two lines, and a hyphen starts an option."""
    return re.sub(r"[ #\\]|^-", "_", printable_name(name))


def companions(path: Path) -> tuple[Path, Path]:
    """The material and the texture of a coloured OBJ at this path."""
    stem = one_word(path.stem)
    return path.with_name(stem + MATERIAL_ENDING), path.with_name(stem + TEXTURE_ENDING)
