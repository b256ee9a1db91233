"""How long an SVG's lengths come out on the page."""

import math
import re

_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_UNITS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}


def numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(_NUMBER, text)]


def length(text: str) -> float:
    """In user units; NaN if it is missing or relative, so that no comparison with it holds."""
    match = re.fullmatch(rf"({_NUMBER})(\w*)", text.strip())
    return float(match[1]) * _UNITS.get(match[2], math.nan) if match else math.nan


def transform_scale(transform: str) -> float:
    """The square root of the factor by which areas grow."""
    area = 1.0
    for name, arguments in re.findall(r"(matrix|scale)\s*\(([^)]*)\)", transform):
        match name, numbers(arguments):
            case "matrix", [a, b, c, d, _, _]:
                area *= a * d - b * c
            case "scale", [x, y]:
                area *= x * y
            case "scale", [x]:
                area *= x * x
    return math.sqrt(abs(area))


def viewport(attributes: dict[str, str], default: tuple[float, float]) -> tuple[float, float]:
    """The width and height that an element asks for."""
    width, height = length(attributes.get("width", "")), length(attributes.get("height", ""))
    return width if width > 0 else default[0], height if height > 0 else default[1]


def view_box(attributes: dict[str, str]) -> tuple[float, float] | None:
    """Its width and height."""
    match numbers(attributes.get("viewBox", "")):
        case [_, _, width, height] if width > 0 and height > 0:
            return width, height
    return None
