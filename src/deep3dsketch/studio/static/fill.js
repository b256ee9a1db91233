// The fill tool. It floods a coarse picture of the lines, and gives the flood's outline as a stroke with a fill.
import { hasLine } from "./strokes.js";

const CELLS = 400; // along the picture's longer side
const GAPS = [14, 0, 60]; // that may be left in an outline, in the pad's units; the first that holds the flood is used

export function pathOf({ points, holes = [] }) {
  const path = new Path2D();
  for (const [first, ...rest] of [points, ...holes]) {
    path.moveTo(...first);
    for (const [x, y] of [first, ...rest]) path.lineTo(x + 0.01, y); // so that a dot has a length
  }
  return path;
}

/** The uppermost of the fills that lies at a point. */
export function fillUnder(strokes, point) {
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  return strokes.findLast((stroke) => stroke.fill && context.isPointInPath(pathOf(stroke), ...point, "evenodd"));
}

/** The area about a point that lines enclose, as { points, holes }; or null. All ink is within `reach` of the middle. */
export function enclosed(strokes, point, reach) {
  const cell = 2 * (reach + Math.max(...GAPS)) / CELLS, [x, y] = point.map((at) => Math.floor(at / cell + CELLS / 2));
  const walls = (gap) => {
    const context = new OffscreenCanvas(CELLS, CELLS).getContext("2d", { willReadFrequently: true });
    context.setTransform(1 / cell, 0, 0, 1 / cell, CELLS / 2, CELLS / 2);
    Object.assign(context, { lineCap: "round", lineJoin: "round", lineWidth: Math.max(gap, 1.2 * cell) });
    for (const stroke of strokes.filter(hasLine)) context.stroke(pathOf(stroke));
    return context.getImageData(0, 0, CELLS, CELLS).data.filter((_, i) => i % 4 === 3).map((alpha) => alpha > 100);
  };
  if (Math.min(x, y) < 0 || Math.max(x, y) >= CELLS) return null;
  for (const gap of GAPS) {
    const inside = new Uint8Array(CELLS ** 2), fat = walls(gap);
    if (fat[y * CELLS + x]) continue;
    inside[y * CELLS + x] = 1;
    spread(inside, fat, Infinity);
    if (inside[0]) continue; // it ran out
    spread(inside, walls(0), gap / cell); // back into the corners
    spread(inside, [], 1); // and under the lines
    const [points, ...holes] = rings(inside).map((ring) => ring.map((corner) => corner.map((at) => Math.round((at - CELLS / 2) * cell))));
    return { points, holes };
  }
  return null;
}

function spread(inside, walls, steps) {
  let front = [...inside.keys()].filter((index) => inside[index]);
  for (let step = 0; step < steps && front.length; step++) {
    front = front.flatMap((index) => [index - 1, index + 1, index - CELLS, index + CELLS].filter((next) => {
      const isFree = inside[next] === 0 && !walls[next];
      if (isFree) inside[next] = 1;
      return isFree;
    }));
  }
}

/** The outline, and then each hole's. Every third corner is enough, since lines cover the edge. */
function rings(inside) {
  const onward = new Map(), found = []; // from a cell's corner to the next ones along the edge
  inside.forEach((isInside, index) => {
    if (!isInside) return;
    const corners = [index, index + 1, index + CELLS + 1, index + CELLS];
    [-CELLS, 1, CELLS, -1].forEach((step, side) => {
      if (!inside[index + step]) onward.set(corners[side], [...onward.get(corners[side]) ?? [], corners[(side + 1) % 4]]);
    });
  });
  for (const start of onward.keys()) {
    const ring = [];
    for (let at = start; onward.get(at).length; at = onward.get(at).pop()) ring.push([at % CELLS, Math.floor(at / CELLS)]);
    if (ring.length) found.push(ring.filter((_, i) => i % 3 === 0 || ring.length < 30));
  }
  return found;
}
