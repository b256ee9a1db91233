"""A drawing's colours as they were meant: flat areas with crisp edges, without the paper and without the lines."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely
from PIL import Image, ImageDraw
from scipy import ndimage
from skimage.measure import find_contours

from deep3dsketch.arrays import Floats, Ints, Mask, Pixels
from deep3dsketch.geometry.masks import nearest_where
from deep3dsketch.sketch.drawing import SIZE, Drawing
from deep3dsketch.sketch.paper import WHITE
from deep3dsketch.sketch.pigments import (
    FAINTEST,
    MOST_COLOURS,
    Swatch,
    full_strength,
    lab,
    off_segments,
    opened,
    palette_of,
    patches_of,
    pigment,
    without_ink,
)
from deep3dsketch.sketch.polylines import arc_lengths

ZOOM, _MARGIN = 2, 12  # pixels to a unit of the drawing, and units around it
SIDE = (SIZE + 2 * _MARGIN) * ZOOM
TO_PIXELS = np.array([[ZOOM, 0, _MARGIN * ZOOM], [0, ZOOM, _MARGIN * ZOOM], [0, 0, 1]])

_BLUR = 1.3 * ZOOM  # how far a line's colour reaches beyond its edge
_SPILL = 6 * ZOOM + 1  # a strip of colour outside the lines that is narrower than this went over them
_BLOT = 4 * ZOOM + 1  # the least width of a blot of ink
_SMALL = 150 * ZOOM**2  # an area that can have only one colour
_BALL = 22 * ZOOM  # half the widest gap in an outline that still encloses something
_BROAD = 4.0  # units: grey paint that would make every line less broad than this is shading
_SHORT = 25  # units: a stroke too short for its colour to be sure
_MOST_CELLS = 600
_COLOURED_IN, _INKED_IN = 0.3, 0.7  # the painted share of an area from which all of it is taken to be
_HUED, _OTHER_PEN = 12.0, 32.0  # in CIELAB: the chroma of a colour that is no grey, and between two pens' hues
_DARK = 100  # levels


@dataclass(frozen=True, eq=False)
class Artwork:
    """Its pictures are SIDE square, and TO_PIXELS takes the drawing's units there."""

    palette: Pixels  # (K, 3), most used first
    colours: Ints  # (R,) each region's index in the palette
    bare: Mask  # (R,) where the paper shows
    vague: Mask  # (R,) those of them that have a wide gap, and may be no part of the figure
    regions: Ints  # at each pixel, the nearest area of one colour
    with_wires: Ints  # the same, but a line that bounds no area is a region too
    drawn: Mask  # where an area is, and not only its nearest
    ink: Mask  # along the middle of the strokes
    pens: Ints  # each stroke's index in the palette
    pen: int | None  # the commonest of those, if any line was drawn

    def outlines(self) -> Iterator[tuple[Pixels, list[Floats]]]:
        """Each area that is not white: its colour, and the rings around and in it, in the drawing's units."""
        areas = np.where(ndimage.maximum_filter(self.drawn, 3), self.regions + 1, 0)
        for region, box in enumerate(ndimage.find_objects(areas)):
            if box and (colour := self.palette[self.colours[region]]).min() < 255 and not self.vague[region]:
                rings = sorted(find_contours(np.pad(areas[box] == region + 1, 1)), key=len, reverse=True)
                corner = np.array([box[1].start, box[0].start]) - 1
                lines = (shapely.LineString(ring[:, ::-1] + corner).simplify(1) for ring in rings)
                yield colour, [shapely.get_coordinates(line) / ZOOM - _MARGIN for line in lines]


def artwork_of(drawing: Drawing) -> Artwork | None:
    inks = np.array([stroke.colour for stroke in drawing.strokes], dtype=float)
    if not drawing.paint and np.ptp(inks, axis=0).max() < _OTHER_PEN:
        return None
    widths = np.array([stroke.width for stroke in drawing.strokes])
    lengths = np.array([arc_lengths(stroke.points)[-1] + 1 for stroke in drawing.strokes]) * (widths > 0)
    pen = inks[_typical(lab(inks), lengths)]
    several = lengths[np.linalg.norm((lab(inks) - lab(pen))[:, 1:], axis=1) > _OTHER_PEN].sum() > 0.08 * lengths.sum()
    if not several and not _may_be_coloured_in(drawing, lengths.sum()):
        return None

    paper = np.array(drawing.paint.paper if drawing.paint else WHITE, dtype=np.float32)
    lines = _drawn_lines([stroke.points for stroke in drawing.strokes])
    distances, strokes = nearest_where(lines > 0, lines - 1)
    clearance = distances - widths[strokes] * ZOOM / 2
    cells, closed = _cells(drawing, distances)
    regions, swatches = _areas(drawing, cells, paper, pen, clearance)
    areas = np.bincount(regions.ravel(), minlength=len(swatches) + 1)[1:]
    fills = np.array([swatch.colour for swatch in swatches]).reshape(-1, 3)
    bare = (fills == paper).all(axis=1)
    fills[bare] = WHITE if paper.max() > _DARK else paper
    chosen = drawing.paint and drawing.paint.chosen
    if not chosen and not _is_coloured(
        fills[~bare], areas[~bare], areas[~bare].sum() + 0.5 * areas[bare].sum(), pen if lengths.any() else None
    ):
        if not several:
            return None
        fills[bare] = _outlined_in(regions, strokes, inks, fills)[bare]

    swatches = [s._replace(colour=fill, area=area) for s, fill, area in zip(swatches, fills, areas, strict=True)]
    if drawing.paint and not chosen:  # a thin line's colour is mixed with what lies beside it
        beside = np.vstack([fills[np.argsort(-areas)[:MOST_COLOURS]], paper])
        for index in np.flatnonzero((widths > 0) & (np.abs(inks - pen).max(axis=1) > FAINTEST)):
            is_plain = lengths[index] > _SHORT and widths[index] > 1.5
            doubt = _OTHER_PEN * ((0.35 if widths[index] > 2.5 else 1) if is_plain else 2 - several / 2)
            if off_segments(inks[index], pen[None], beside, -1, 0.6).min() < doubt:
                inks[index] = pen
    swatches += [Swatch(*pair) for pair in zip(inks, lengths * widths * ZOOM**2, strict=True)]
    order = sorted(range(len(swatches)), key=lambda i: (i >= len(fills) or areas[i] < _SMALL, -swatches[i].area))
    palette, indices = palette_of([swatches[i] for i in order])
    colours, wires = indices[np.argsort(order)], len(fills) + strokes
    gaps, nearest = nearest_where(regions > 0, regions - 1) if regions.any() else (np.full(wires.shape, np.inf), wires)
    bare = np.append(bare, np.zeros(len(inks), dtype=np.bool_))
    vague = bare & (np.bincount(regions[cells > closed], minlength=len(bare) + 1)[1:] > 0)
    is_wire = (gaps > distances + widths[strokes] * ZOOM / 2 + 2 * _BLUR) | (vague[nearest] & (clearance < _BLUR))
    return Artwork(
        palette.round().clip(0, 255).astype(np.uint8),
        colours,
        bare,
        vague,
        nearest,
        np.where(is_wire & (widths[strokes] > 0), wires, nearest),
        regions > 0,
        lines > 0,
        colours[len(fills) :],
        int(np.bincount(colours[len(fills) :], lengths).argmax()) if lengths.any() else None,
    )


def _may_be_coloured_in(drawing: Drawing, length: float) -> bool:
    """A quick look, which spares a pen drawing with a blot or a scribble the rest. `length` is that of its lines."""
    if not (paint := drawing.paint) or paint.chosen:
        return bool(paint)
    pixels = paint.pixels[::2, ::2]
    offsets = pixels[pixels[..., 3] > 127, :3].astype(int) - paint.paper
    each = 4 * np.linalg.det(np.linalg.solve(drawing.to_page, paint.to_page)[:2, :2])  # a sample's area
    hued, marked = np.ptp(offsets, axis=1) > FAINTEST, np.abs(offsets).max(axis=1) > FAINTEST
    return bool(each * hued.sum() > _SMALL / ZOOM**2 / 2 or each * marked.sum() > _BROAD * length)


def _cells(drawing: Drawing, distances: Floats) -> tuple[Ints, int]:
    """The areas between the lines, numbered from 1, which is the outside; and the last that has no gap."""
    cells, count = ndimage.label(_drawn_lines([edge.points for edge in drawing.graph.edges]) == 0)
    further, _ = ndimage.label(_nearly_enclosed(distances) & (cells == 1))
    return np.where(further > 0, further + count, cells), count


def _nearly_enclosed(distances: Floats) -> Mask:
    """The wide spaces that a ball rolled in from outside cannot reach, given each pixel's distance from the lines."""
    step, margin = 4, _BALL // 4
    coarse = ndimage.distance_transform_edt(np.pad(distances[::step, ::step] > step / 2, margin, constant_values=True))
    labels, _ = ndimage.label(coarse > margin)
    unreached = ndimage.distance_transform_edt(labels != labels[0, 0]) > margin + 2
    wide = ndimage.binary_propagation(unreached & (coarse > 4), mask=unreached & (coarse > 0))
    return np.asarray(wide[margin:-margin, margin:-margin].repeat(step, axis=0).repeat(step, axis=1))


def _typical(places: Floats, weights: Floats) -> int:
    """The index of the place (N, 3) nearest to their weighted median."""
    middle = np.quantile(places, 0.5, axis=0, weights=weights + 1e-9, method="inverted_cdf")
    return int((np.linalg.norm(places - middle, axis=1) + 1e3 * (weights == 0)).argmin())


def _drawn_lines(lines: list[Floats]) -> Ints:
    """One pixel wide, and numbered from 1."""
    pen = ImageDraw.Draw(picture := Image.new("I", (SIDE, SIDE)))
    for number, line in enumerate(lines, 1):
        pen.line(((line[[0, *range(len(line))]] + _MARGIN) * ZOOM + 0.5).ravel().tolist(), number)
    return np.asarray(picture)


def _areas(drawing: Drawing, cells: Ints, paper: Floats, pen: Floats, clearance: Floats) -> tuple[Ints, list[Swatch]]:
    """Each pixel's area from 1, or 0; and each area's colour."""
    offsets, believed = _paint(drawing, paper)
    sizes, regions = np.bincount(cells.ravel()), np.zeros(cells.shape, dtype=np.int32)
    marked, clear = np.maximum.reduce(np.abs(offsets.transpose(2, 0, 1), order="C")) > FAINTEST, clearance > _BLUR
    # Hatching leaves most of the paper bare, as ruling does. Only the reader tells them apart.
    cover = ndimage.uniform_filter((marked & clear).astype(np.float32), 13)
    painted = cover > ndimage.uniform_filter(clear.astype(np.float32), 13) * np.where(believed, 0.1, 0.75) + 1e-3
    found, paint_of = list[Swatch](), drawing.paint
    shadows = [(np.zeros(3), -0.4, 0.3)] if paint_of and paint_of.photographed else []

    def add(box: tuple[slice, ...], area: Mask, samples: Floats) -> None:
        samples = without_ink(samples, pen - paper)
        colour = pigment(samples) if len(samples) else np.zeros(3)
        blends: list[tuple[Floats, float, float]] = [*shadows]
        if len(samples) and not (paint_of and paint_of.chosen):
            if np.abs(samples - colour).max(axis=1).mean() > 0.12 * np.abs(colour).max():  # crayon, pressed unevenly
                blends.append((paper, -0.3, 0.45))
                colour = (paper + full_strength(samples, colour)).clip(0, 255) - paper
            if clearance[box][area].max() < 2 * _BLUR:
                blends += [(pen, 0, 0.8), (paper, 0, 0.5)]
        found.append(Swatch(paper + colour * (np.abs(colour).max() > FAINTEST), int(area.sum()), tuple(blends)))
        regions[box][area] = len(found)

    boxes = ndimage.find_objects(cells)
    for cell in np.argsort(-sizes[1:], kind="stable")[:_MOST_CELLS].tolist():
        if not (box := boxes[cell]):
            continue
        area = cells[box] == cell + 1
        if (widest := clearance[box][area].max()) < 0.5:
            continue
        inside, outside = area & (clearance[box] > min(_BLUR, widest - 0.6)), cell == 0
        paint = inside & (painted[box] if widest > 2 * _BLUR else marked[box])
        if not outside and believed[box][inside].mean() > 0.6 and marked[box][inside].mean() > 0.08:
            paint = inside & (paint | believed[box])  # wide hatching
        share, is_blot = paint.sum() / inside.sum(), False
        if not outside and (ink := inside & marked[box]).any() and ink.sum() < _INKED_IN * inside.sum():
            # A pupil or a broad line on bare paper, which unlike hatching is solid.
            is_blot = np.abs(paper + pigment(offsets[box][ink][::7]) - pen).max() < 2 * FAINTEST
            is_blot = is_blot and (ink & (blots := opened(area & marked[box], _BLOT))).sum() > 0.7 * ink.sum()
        if outside or is_blot or share < _COLOURED_IN:
            if not outside:
                add(box, area, offsets[:0, 0])
            paint = blots & inside if is_blot else opened(paint & believed[box], _SPILL)
            if is_blot:
                area &= ndimage.maximum_filter(blots, 7) & (
                    offsets[box] @ (pen - paper) > np.sum((pen - paper) ** 2) / 2
                )
            else:
                area &= ndimage.maximum_filter(paint, 5) & (painted[box] | ~clear[box])
            if not paint.any():
                continue
        patches = patches_of(offsets[box], paint, paper) if paint.sum() > _SMALL else [paint]
        for patch, share in zip(patches, _shared_out(area, patches), strict=True):
            if share.any():
                add(box, share, offsets[box][patch][:: int(patch.sum()) // 2000 + 1])
    return regions, found


def _paint(drawing: Drawing, paper: Floats) -> tuple[Floats, Mask]:
    """Each pixel's colour less the paper's, and where the reader saw paint."""
    if not (paint := drawing.paint):
        return np.zeros((SIDE, SIDE, 3), dtype=np.float32), np.zeros((SIDE, SIDE), dtype=np.bool_)
    corner = np.array([[1, 0, 0.5], [0, 1, 0.5], [0, 0, 1]])  # Pillow counts from a pixel's corner
    warp = corner @ np.linalg.solve(paint.to_page, drawing.to_page) @ np.linalg.inv(corner @ TO_PIXELS)
    how = (SIDE, SIDE), Image.Transform.PERSPECTIVE, (warp / warp[2, 2]).ravel()[:8].tolist()
    colours = Image.fromarray(paint.pixels[..., :3]).transform(*how, fillcolor=paint.paper)
    return np.asarray(colours) - paper, np.asarray(Image.fromarray(paint.pixels[..., 3]).transform(*how)) > 127


def _shared_out(area: Mask, patches: list[Mask]) -> list[Mask]:
    """Each pixel to its nearest patch, with smooth borders."""
    if len(patches) == 1:
        return [area]
    _, owners = nearest_where(np.any(patches, axis=0), np.argmax(patches, axis=0))
    votes = [ndimage.uniform_filter((owners == i).astype(np.float32), 3 * ZOOM + 1) for i in range(len(patches))]
    owners = np.argmax(votes, axis=0)
    return [area & (owners == i) for i in range(len(patches))]


def _is_coloured(fills: Floats, areas: Ints, whole: float, pen: Floats | None) -> bool:
    """A fill in the pen's own hue is shading, unless it covers much of the figure and is not black as the pen is."""
    if not len(fills):
        return False
    places = lab(fills)
    hues, own = places[:, 1:] @ (1, 1j), complex(*lab(pen)[1:]) if pen is not None else 0j
    hued = np.abs(hues) > _HUED
    foreign = hued & ((abs(own) < _OTHER_PEN) | (np.abs(np.angle(hues * np.conj(own))) > 0.5))
    return bool(
        areas[foreign].sum() > 0.01 * whole
        or areas[hued | (places[:, 0] > 30) | (abs(own) > _OTHER_PEN)].sum() > 0.45 * whole
    )


def _outlined_in(regions: Ints, strokes: Ints, inks: Floats, fills: Floats) -> Floats:
    """Where only the pens have colour, an area takes a tint of the one that is most around it."""
    rim = (regions > 0) & (ndimage.minimum_filter(regions, 3) == 0)
    pens, kinds = np.unique(inks // 32, axis=0, return_inverse=True)
    votes = np.zeros((len(fills), len(pens)))
    np.add.at(votes, (regions[rim] - 1, kinds[strokes[rim]]), 1)
    chosen = np.array([np.median(inks[kinds == kind], axis=0) for kind in range(len(pens))])[votes.argmax(axis=1)]
    hued = np.linalg.norm(lab(chosen)[:, 1:], axis=1) > _HUED if len(chosen) else np.zeros(0, dtype=np.bool_)
    return np.where(hued[:, None], 0.75 * chosen + 0.25 * 255, fills)
