// Strokes as the API takes them: { points, width, colour }, or { points, holes, fill } for an area.
// None is ever changed, so documents can share them.

export const PEN_WIDTH = 6;
export const ERASER_RADIUS = 28;
const STEP = 2; // how closely a cut is placed

/** An area has a line around it only if it has a width or a colour. */
export const hasLine = ({ fill, width, colour }) => Boolean(!fill || width || colour);

/** The pieces of a stroke where `keeps(point)` holds; the stroke itself if that is everywhere. */
export function pieces(stroke, keeps) {
  const runs = [];
  let run = null, last = null, isWhole = true;
  stroke.points.forEach((end, index) => {
    const start = stroke.points[index - 1] ?? end;
    const steps = Math.ceil(Math.hypot(end[0] - start[0], end[1] - start[1]) / STEP) || 1;
    for (let step = 1; step <= steps; step++) {
      const point = step === steps ? end : start.map((at, i) => Math.round(at + (end[i] - at) * step / steps));
      if (!keeps(point)) {
        if (run && run.at(-1) !== last) run.push(last);
        [run, isWhole] = [null, false];
      } else if (!run) runs.push(run = [point]);
      else if (point === end) run.push(point);
      last = point;
    }
  });
  return isWhole ? [stroke] : runs.filter((points) => points.length > 1).map((points) => ({ ...stroke, points }));
}

/** What is left after the eraser has gone from one point to another; the same list if it met nothing. */
export function erased(strokes, [x0, y0], [x1, y1]) {
  const across = x1 - x0, down = y1 - y0, squared = across ** 2 + down ** 2 || 1;
  const isClear = ([x, y]) => {
    const along = Math.min(Math.max(((x - x0) * across + (y - y0) * down) / squared, 0), 1);
    return Math.hypot(x - x0 - along * across, y - y0 - along * down) > ERASER_RADIUS;
  };
  const left = strokes.flatMap((stroke) => (stroke.fill ? [stroke] : pieces(stroke, isClear)));
  return left.length === strokes.length && left.every((stroke, i) => stroke === strokes[i]) ? strokes : left;
}

/** The centre and half the sides of the box around points. */
export function boxAround(points) {
  const ends = [0, 1].map((axis) => points.reduce(([low, high], point) => [Math.min(low, point[axis]), Math.max(high, point[axis])], [Infinity, -Infinity]));
  return { centre: ends.map(([low, high]) => (low + high) / 2), half: ends.map(([low, high]) => (high - low) / 2) };
}

/** An example's paths as strokes and fills, so that they can be erased and added to. */
export function strokesOf(svg) {
  const page = new DOMParser().parseFromString(svg, "image/svg+xml");
  const side = page.documentElement.viewBox.baseVal.width;
  return [...page.querySelectorAll("path")].flatMap((path) => {
    const length = path.getTotalLength(), steps = Math.ceil(length / 3), fill = path.getAttribute("fill");
    const places = Array.from({ length: steps + 1 }, (_, i) => path.getPointAtLength(length * i / steps));
    const points = places.map(({ x, y }) => [x, y].map((at) => Math.round((at / side - 0.5) * 1000)));
    return [...(fill ? [{ points, fill }] : []), ...(path.getAttribute("stroke") === "none" ? [] : [{ width: PEN_WIDTH, points }])];
  });
}
