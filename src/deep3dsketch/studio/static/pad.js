// The drawing pad. Its shorter side runs from -500 to 500, or further where that is needed to show all the ink.
import { ARROWS, followSize } from "./dom.js";
import { enclosed, fillUnder, pathOf } from "./fill.js";
import { PEN_WIDTH, erased, pieces } from "./strokes.js";

const PALM_MILLISECONDS = 1500; // a touch this soon after the stylus was near is the hand that holds it
const THINNEST = 3;
const INK = "#22252b";
const TOO_PALE = /^#([ef].){3}/i; // to be seen on the pad, as chalk is

export class Pad {
  tool = "pen";
  colours = { pen: "#000000", fill: "#e8453c" }; // each tool keeps its own
  #strokes = [];
  #reach = [500, 500]; // how far from the middle the pad must show
  #gesture = null; // { tool, pointer, isTouch, points, strokes } while the pen is down
  #cursor = null;
  #stylusSeen = -Infinity;

  /** `onChange` is given all the strokes when the pen is lifted, and `onLeak` is called if a fill finds no area. */
  constructor(canvas, hint, onChange, onLeak) {
    Object.assign(this, { canvas, hint, onChange, onLeak });
    followSize(canvas, () => this.#draw());
    const isOurs = (event) => event.pointerId === this.#gesture?.pointer;
    for (const type of ["pointerdown", "pointermove", "pointerup"]) {
      canvas.addEventListener(type, (event) => {
        if (event.pointerType !== "pen") return;
        this.#stylusSeen = event.timeStamp;
        if (this.#gesture?.isTouch) this.#drop(); // the palm landed first
      });
    }
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    canvas.addEventListener("pointermove", (event) => {
      if (!isOurs(event)) return;
      const moves = event.getCoalescedEvents?.() ?? [];
      for (const move of moves.length ? moves : [event]) this.#moveTo(this.#place(move));
      this.#draw();
    });
    // The system cancels a touch that it takes for a palm.
    canvas.addEventListener("pointercancel", (event) => { if (isOurs(event) && this.#gesture.isTouch) this.#drop(); });
    canvas.addEventListener("lostpointercapture", (event) => isOurs(event) && this.#lift());
    canvas.addEventListener("keydown", (event) => this.#key(event));
    canvas.addEventListener("blur", () => {
      this.#cursor = null;
      if (this.#gesture?.pointer === undefined) this.#lift();
    });
  }

  show(strokes) {
    if (strokes === this.#strokes) return;
    const points = strokes.flatMap((stroke) => stroke.points);
    this.#reach = [0, 1].map((axis) => points.reduce((most, point) => Math.max(most, Math.abs(point[axis])), 500));
    this.#strokes = strokes;
    this.#drop();
  }

  /** CSS pixels to a unit. */
  get #scale() {
    return Math.min(this.canvas.clientWidth / this.#reach[0], this.canvas.clientHeight / this.#reach[1]) / 2;
  }

  /** The strokes as they will be if the pen is lifted now. What it drew past the edge is left out. */
  get #outcome() {
    if (this.#gesture?.tool !== "pen") return this.#gesture?.strokes ?? this.#strokes;
    const [right, bottom] = [this.canvas.clientWidth, this.canvas.clientHeight].map((side) => side / 2 / this.#scale);
    const isInside = ([x, y]) => Math.abs(x) <= right && Math.abs(y) <= bottom;
    return [...this.#strokes, ...pieces({ width: PEN_WIDTH, colour: this.colours.pen, points: this.#gesture.points }, isInside)];
  }

  #place({ clientX, clientY }) {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return [clientX - left - width / 2, clientY - top - height / 2].map((at) => Math.round(at / this.#scale));
  }

  #press(event) {
    const isTouch = event.pointerType === "touch";
    if (isTouch && event.timeStamp - this.#stylusSeen < PALM_MILLISECONDS) return;
    if (this.#gesture || ![0, 5].includes(event.button)) return;
    this.canvas.setPointerCapture(event.pointerId);
    this.#cursor = null;
    const tool = event.button === 5 ? "eraser" : this.tool; // 5 is a stylus's other end
    this.#lower(this.#place(event), { tool, pointer: event.pointerId, isTouch });
  }

  #lower(point, how) {
    if (how.tool === "fill") return this.#fill(point);
    this.#gesture = { ...how, points: [], strokes: this.#strokes };
    this.#moveTo(point);
    this.#draw();
  }

  #moveTo(point) {
    const { tool, points, strokes } = this.#gesture, last = points.at(-1);
    if (last?.every((at, i) => at === point[i])) return;
    if (tool === "eraser") this.#gesture.strokes = erased(strokes, last ?? point, point);
    points.push(point);
  }

  #fill(point) {
    const area = enclosed(this.#strokes, point, Math.max(...this.#reach));
    if (!area) return this.onLeak();
    const others = this.#strokes.filter(({ fill, points }) => !fill || String(points) !== String(area.points));
    this.onChange([...others, { ...area, fill: this.colours.fill }]);
  }

  #lift() {
    let strokes = this.#outcome;
    if (this.#gesture?.tool === "eraser" && strokes === this.#strokes) { // it met no line, so it was meant for a fill
      const fill = fillUnder(strokes, this.#gesture.points[0]);
      if (fill) strokes = strokes.filter((stroke) => stroke !== fill);
    }
    this.#drop();
    if (strokes !== this.#strokes) this.onChange(strokes);
  }

  #drop() {
    this.#gesture = null;
    this.#draw();
  }

  #key(event) {
    const arrow = ARROWS[event.key];
    if ((!arrow && event.key !== " ") || this.#gesture?.pointer !== undefined) return;
    event.preventDefault();
    this.#cursor ??= [0, 0];
    if (arrow) {
      this.#cursor = this.#cursor.map((at, i) => Math.max(-490, Math.min(490, at + arrow[i] * (event.shiftKey ? 5 : 25))));
      if (this.#gesture) this.#moveTo(this.#cursor);
      this.#draw();
    } else if (this.#gesture) this.#lift();
    else this.#lower(this.#cursor, { tool: this.tool });
  }

  #draw() {
    const context = this.canvas.getContext("2d"), { width, height, clientWidth } = this.canvas;
    const scale = this.#scale * width / clientWidth;
    this.hint.hidden = Boolean(this.#gesture || this.#strokes.length);
    context.reset();
    context.setTransform(scale, 0, 0, scale, width / 2, height / 2);
    Object.assign(context, { lineCap: "round", lineJoin: "round" });
    const { fills = [], lines = [] } = Object.groupBy(this.#outcome, ({ fill }) => (fill ? "fills" : "lines"));
    for (const area of fills) Object.assign(context, { fillStyle: area.fill }).fill(pathOf(area), "evenodd");
    for (const line of lines) {
      const strokeStyle = !line.colour || TOO_PALE.test(line.colour) ? INK : line.colour;
      Object.assign(context, { strokeStyle, lineWidth: Math.max(line.width ?? 0, THINNEST) }).stroke(pathOf(line));
    }
    if (!this.#cursor) return;
    Object.assign(context, { strokeStyle: "#2f62d9", lineWidth: 4 }).beginPath();
    context.arc(...this.#cursor, this.#gesture ? 7 : 14, 0, 2 * Math.PI);
    context.stroke();
  }
}
