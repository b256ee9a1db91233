"""An SVG as a picture. It is first rewritten as plain SVG, which resvg draws quickly and as its author saw it."""

import binascii
import io
import math
import re
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import resvg_py

from deep3dsketch.errors import InputError
from deep3dsketch.sketch.formats import css, svg_units
from deep3dsketch.sketch.formats.isolation import serve
from deep3dsketch.sketch.formats.limits import MAX_SVG_DEPTH, MAX_SVG_ELEMENTS, check_embedded_pixels

_NAMESPACE = "http://www.w3.org/2000/svg"
_XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
_EMBEDDED = re.compile(r"data:image/(png|jpe?g|gif|webp)(;[^,]*)?;base64,")
_REFERENCE = re.compile(r"""url\(\s*["']?#([^"')\s]+)""")
_REFERRED_TO = {"pattern", "mask", "clipPath", "marker"}  # drawn anew wherever `url()` names them
_NOT_DRAWN = {"style", "script", "text", "metadata", "foreignObject"}
_SHAPES = {"path", "line", "polyline", "polygon", "rect", "circle", "ellipse"}
_GENERATORS = {"feFlood", "feImage", "feTurbulence"}
_THINNEST_STROKE = 1.0  # pixels; resvg fades a thinner one
_SHORTEST_DASHES = 4.0  # pixels for the whole pattern; finer ones are a line


def draw(contents: bytes, size: int) -> bytes:
    root = ElementTree.fromstring(contents.lstrip())
    if root.tag not in ("svg", f"{{{_NAMESPACE}}}svg"):
        raise InputError("not a picture, though it mentions SVG")
    text = ElementTree.tostring(_Document(root).plain(size), encoding="unicode")
    return resvg_py.svg_to_bytes(svg_string=text, width=size, height=size, dpi=96, skip_system_fonts=True)


class _Context(NamedTuple):
    """What an element takes from its ancestors."""

    scale: float  # pixels to a user unit; NaN where that is not known
    viewport: tuple[float, float]
    variables: css.Style  # custom properties, and `color-scheme`
    stroke_width: float = 1.0
    dash_period: float = math.nan
    in_mask: bool = False
    copying: tuple[Element, ...] = ()  # the targets of the `use` elements on the way here


class _Document:
    def __init__(self, root: Element) -> None:
        self._root = root
        self._namespace = root.tag.removesuffix("svg")
        self._by_id = {element.attrib["id"]: element for element in reversed(root.findall(".//*[@id]"))}
        self._copies = Element("defs")
        self._pictures: set[Element] = set()
        self._pixels = 0
        self._styles: dict[Element, css.Style] = {}
        # Once before the cascade, which is slow on a vast tree, and again with the references that it adds.
        self._extent(root, 1, {})
        self._styles = css.cascade(root)
        self._extent(root, 1, {})

    def plain(self, size: int) -> Element:
        page = svg_units.viewport(self._root.attrib, svg_units.view_box(self._root.attrib) or (math.nan, math.nan))
        plain = self._plain(self._root, _Context(size / max(page), page, {}))
        plain.set("xmlns", _NAMESPACE)
        plain.append(self._copies)
        return plain

    def _name(self, element: Element) -> str:
        return element.tag.removeprefix(self._namespace)

    def _children(self, element: Element) -> list[Element]:
        if self._name(element) == "switch" and element.find("{*}foreignObject") is not None:
            return []  # draw.io's labels, with a picture of the text to fall back on
        return [child for child in element if (name := self._name(child)) not in _NOT_DRAWN and "{" not in name]

    def _linked(self, element: Element) -> Element | None:
        link = _link(element)
        return self._by_id.get(link[1:]) if link.startswith("#") else None

    def _extent(self, element: Element, level: int, known: dict[Element, tuple[int, int]]) -> tuple[int, int]:
        """How many elements drawing this one draws, and how deep they nest. Refuses what is past the limits."""
        if element not in known and level <= MAX_SVG_DEPTH:
            known[element] = 0, 0  # what it adds within itself: resvg cuts cycles
            values = [*element.attrib.values(), *self._styles.get(element, {}).values()]
            named = [self._by_id.get(name) for value in values if "url(" in value for name in _REFERENCE.findall(value)]
            parts = self._children(element) + [e for e in named if e is not None and self._name(e) in _REFERRED_TO]
            if (linked := self._linked(element)) is not None:
                parts.append(linked)
            count = depth = 1
            for part in parts:
                part_count, part_depth = self._extent(part, level + 1, known)
                count, depth = count + part_count, max(depth, part_depth + 1)
                if count > MAX_SVG_ELEMENTS:
                    raise InputError(f"draws more than the limit of {MAX_SVG_ELEMENTS:,} elements for an SVG")
            known[element] = count, depth
        if level > MAX_SVG_DEPTH or known[element][1] > MAX_SVG_DEPTH:
            raise InputError(f"nested deeper than the limit of {MAX_SVG_DEPTH} levels for an SVG")
        return known[element]

    def _plain(self, element: Element, context: _Context) -> Element:
        name = self._name(element)
        attributes = {key: value for key, value in element.items() if "{" not in key and key not in ("href", "style")}
        if context.copying:
            attributes.pop("id", None)
        style, context = _resolved_style(attributes, self._styles[element], context)
        properties = attributes | style
        context = _within(name, properties, context)
        if name in _SHAPES:
            style |= _visible_stroke(properties, context)
        if "filter" in properties and not context.in_mask and self._only_retouches(properties["filter"]):
            style["filter"] = "none"
        if link := self._plain_link(element, context):
            attributes["href"] = link
        if style:
            attributes["style"] = ";".join(f"{key}:{value}" for key, value in style.items())
        plain = Element(name, attributes)
        plain.extend([self._plain(child, context) for child in self._children(element)])
        return plain

    def _plain_link(self, element: Element, context: _Context) -> str | None:
        """None for a link to outside the document: resvg would open any file."""
        link, target = _link(element), self._linked(element)
        if header := _EMBEDDED.match(link):
            if element not in self._pictures:
                self._pictures.add(element)
                self._pixels += _pixel_count(binascii.a2b_base64(link[header.end() :] + "=="))
                check_embedded_pixels(self._pixels)
            return link
        if target is None or target in context.copying:
            return None
        if self._name(element) != "use":
            return link
        # Each use has its own scale and variables, and so needs its own copy.
        viewport = svg_units.viewport(element.attrib, context.viewport)
        copy = self._plain(target, context._replace(viewport=viewport, copying=(*context.copying, target)))
        copy.set("id", f"deep3dsketch-copy-{len(self._copies)}")
        self._copies.append(copy)
        return f"#{copy.get('id')}"

    def _only_retouches(self, value: str) -> bool:
        """Whether a filter textures, blurs or shades its element, as opposed to drawing something in its place.

        Such a filter costs a pass over the page for each stroke, and the strokes are clearer without it.
        """
        target = self._by_id.get(match[1]) if (match := _REFERENCE.search(value)) else None
        if target is None or not len(target) or self._name(target[0]) not in _GENERATORS:
            return True
        return any(source.startswith("Source") for step in target.iter() for source in step.attrib.values())


def _link(element: Element) -> str:
    return element.get("href") or element.get(_XLINK_HREF, "")


def _resolved_style(attributes: css.Style, declared: css.Style, context: _Context) -> tuple[css.Style, _Context]:
    """The element's declarations with plain values. Attributes that need resolving are moved among them."""
    if defined := {key: value for key, value in declared.items() if key.startswith("--") or key == "color-scheme"}:
        context = context._replace(variables=context.variables | defined)
    paints = [key for key in attributes if key.startswith(("fill", "stroke", "stop-", "color", "opacity"))]
    moved = {key: attributes.pop(key) for key in paints if css.NEEDS_RESOLVING.search(attributes[key])}
    style = {}
    for key, value in (moved | declared).items():
        if key.startswith("-"):
            continue
        if (plain := css.resolved(value, context.variables)) is not None:
            style[key] = plain
        elif key == "stroke" and key not in attributes:  # any pen is better than none
            style[key] = "currentColor"
    return style, context


def _within(name: str, properties: css.Style, context: _Context) -> _Context:
    scale, viewport = context.scale, context.viewport
    if "transform" in properties:
        scale *= svg_units.transform_scale(properties["transform"])
    if name in ("svg", "symbol"):
        width, height = svg_units.viewport(properties, viewport)
        viewport = svg_units.view_box(properties) or (width, height)
        scale *= min(width / viewport[0], height / viewport[1])
    pen, dashes = properties.get("stroke-width", "inherit"), properties.get("stroke-dasharray", "inherit")
    return _Context(
        scale=math.nan if name in _REFERRED_TO else scale or math.nan,
        viewport=viewport,
        variables=context.variables,
        stroke_width=context.stroke_width if pen == "inherit" else svg_units.length(pen),
        dash_period=context.dash_period if dashes == "inherit" else _dash_period(dashes),
        in_mask=context.in_mask or name == "mask",  # Cairo's masks turn white through a filter
        copying=context.copying,
    )


def _dash_period(dashes: str) -> float:
    return sum(svg_units.length(dash) for dash in re.split(r"[\s,]+", dashes.strip()))


def _visible_stroke(properties: css.Style, context: _Context) -> css.Style:
    style = {}
    fixed = properties.get("vector-effect") == "non-scaling-stroke"  # in pixels; resvg would scale it
    width = context.stroke_width * (1 if fixed else context.scale)
    if context.scale > 0 and width > 0 and (fixed or width < _THINNEST_STROKE):
        style["stroke-width"] = f"{max(width, _THINNEST_STROKE) / context.scale:g}"
    if context.dash_period * context.scale < _SHORTEST_DASHES:
        style["stroke-dasharray"] = "none"
    return style


def _pixel_count(picture: bytes) -> int:
    from PIL import Image  # most drawings embed none

    Image.MAX_IMAGE_PIXELS = None  # only the header is read, and this process is ours
    try:
        return math.prod(Image.open(io.BytesIO(picture), formats=("PNG", "JPEG", "GIF", "WEBP")).size)
    except OSError:  # resvg leaves out a damaged picture
        return 0


if __name__ == "__main__":
    serve(draw)
