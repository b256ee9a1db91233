// Strokes from a file keep their own coordinates, to which edits on the model are tied. A frame shows them on the pad.
import { boxAround } from "./strokes.js";

export const READ_FRAME = { centre: [500, 500], unit: 1 }; // the square of /api/read

const originals = new WeakMap(); // of the strokes on the pad, so that one that is not changed is not rounded either

export const asObject = (stroke) => (Array.isArray(stroke) ? { points: stroke } : stroke);

function moved(stroke, place, scale) {
  const { points, holes, width, ...rest } = asObject(stroke);
  return { ...rest, points: points.map(place), holes: holes?.map((hole) => hole.map(place)), width: width && width * scale };
}

export function ontoPad(strokes, frame) {
  if (!frame) return strokes;
  return strokes.map((stroke) => {
    const shown = moved(stroke, (point) => point.map((at, i) => (at - frame.centre[i]) / frame.unit), 1 / frame.unit);
    originals.set(shown, stroke);
    return shown;
  });
}

export function offPad(strokes, frame) {
  if (!frame) return strokes;
  return strokes.map((stroke) => originals.get(stroke) ?? moved(stroke, (point) => point.map((at, i) => at * frame.unit + frame.centre[i]), frame.unit));
}

/** A frame for strokes in any unit. Those that could have been drawn on the pad stay where they were. */
export function frameFor(strokes) {
  const { centre, half } = boxAround(strokes.flatMap((stroke) => asObject(stroke).points)), reach = Math.max(...half);
  const isPads = reach > 50 && reach < 1000 && centre.every((at) => Math.abs(at) < 300);
  return isPads ? { centre: [0, 0], unit: 1 } : { centre, unit: reach / 450 || 1 };
}
