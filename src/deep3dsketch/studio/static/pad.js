// The drawing pad. Its shorter side runs from -500 to 500, or further where that is needed to show all the ink.
import { enclosed, fillUnder, pathOf } from "./fill.js";
import { PEN_WIDTH, erased, hasLine, pieces } from "./strokes.js";
import { Surface } from "./surface.js";

const THINNEST = 3;
const INK = "#22252b";
const TOO_PALE = /^#([ef].){3}/i; // to be seen on the pad, as chalk is

export class Pad extends Surface {
  tool = "pen";
  colours = { pen: "#000000", fill: "#e8453c" }; // each tool keeps its own
  #strokes = [];
  #reach = [500, 500]; // how far from the middle the pad must show

  /** `onChange` is given all the strokes when the pen is lifted, and `onLeak` is called if a fill finds no area. */
  constructor(canvas, hint, onChange, onLeak) {
    super(canvas);
    Object.assign(this, { hint, onChange, onLeak });
  }

  show(strokes) {
    if (strokes === this.#strokes) return;
    const points = strokes.flatMap((stroke) => stroke.points);
    this.#reach = [0, 1].map((axis) => points.reduce((most, point) => Math.max(most, Math.abs(point[axis])), 500));
    this.#strokes = strokes;
    this.drop();
  }

  get scale() { return Math.min(this.canvas.clientWidth / this.#reach[0], this.canvas.clientHeight / this.#reach[1]) / 2; }
  get isTap() { return this.tool === "fill"; }

  moved(from, to) {
    const { gesture } = this;
    gesture.tool ??= gesture.isEraser ? "eraser" : this.tool;
    if (gesture.tool === "eraser") gesture.left = erased(gesture.left ?? this.#strokes, from, to);
  }

  lifted(gesture) {
    if (gesture.tool === "fill") return this.#fill(gesture.points[0]);
    let strokes = this.#outcome(gesture);
    if (gesture.tool === "eraser" && strokes === this.#strokes) { // it met no line, so it was meant for a fill
      const fill = fillUnder(strokes, gesture.points[0]);
      if (fill) strokes = strokes.filter((stroke) => stroke !== fill);
    }
    if (strokes !== this.#strokes) this.onChange(strokes);
  }

  paint(context) {
    this.hint.hidden = Boolean(this.gesture || this.#strokes.length);
    const strokes = this.#outcome(this.gesture);
    for (const area of strokes.filter(({ fill }) => fill)) Object.assign(context, { fillStyle: area.fill }).fill(pathOf(area), "evenodd");
    for (const line of strokes.filter(hasLine)) {
      const strokeStyle = !line.colour || TOO_PALE.test(line.colour) ? INK : line.colour;
      Object.assign(context, { strokeStyle, lineWidth: Math.max(line.width ?? 0, THINNEST) }).stroke(pathOf(line));
    }
  }

  /** The strokes as they will be if the pen is lifted now. What it drew past the edge is left out. */
  #outcome(gesture) {
    if (gesture?.tool !== "pen") return gesture?.left ?? this.#strokes;
    const [right, bottom] = [this.canvas.clientWidth, this.canvas.clientHeight].map((side) => side / 2 / this.scale);
    const isInside = ([x, y]) => Math.abs(x) <= right && Math.abs(y) <= bottom;
    return [...this.#strokes, ...pieces({ width: PEN_WIDTH, colour: this.colours.pen, points: gesture.points }, isInside)];
  }

  #fill(point) {
    const area = enclosed(this.#strokes, point, Math.max(...this.#reach));
    if (!area) return this.onLeak();
    const others = this.#strokes.filter(({ fill, points }) => !fill || String(points) !== String(area.points));
    this.onChange([...others, { ...area, fill: this.colours.fill }]);
  }
}
