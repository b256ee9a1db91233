// The drawing pad. A drawing is a list of marks, in units where the pad's shorter side runs from -500 to 500.
import { ARROWS, boxAround, followSize } from "./dom.js";

const WIDTHS = { pen: 6, eraser: 56, dots: 7 };
const SENT_SIZE = 320;
const STORAGE_KEY = "deep3dsketch.drawing.1";

function paint(context, marks, leastWidth = 0) {
  context.lineCap = context.lineJoin = "round";
  for (const { tool, points } of marks) {
    context.strokeStyle = tool === "eraser" ? "#fff" : "#22252b";
    context.lineWidth = Math.max(WIDTHS[tool], leastWidth);
    context.beginPath();
    points.forEach(([x, y], index) => {
      if (!index || tool === "dots") context.moveTo(x, y);
      context.lineTo(x + 0.01, y);
    });
    context.stroke();
  }
}

function blankPage(context, scale, [x, y]) {
  const { width, height } = context.canvas;
  context.resetTransform();
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  context.setTransform(scale, 0, 0, scale, width / 2 - x * scale, height / 2 - y * scale);
}

export class Pad {
  tool = "pen";
  #history = [[]];
  #position = 0;
  #stroke = null;
  #pointer = null;
  #cursor = null;

  constructor(canvas, onChange) {
    this.canvas = canvas;
    this.onChange = onChange;
    try {
      this.#history = [JSON.parse(localStorage.getItem(STORAGE_KEY)) ?? []];
    } catch { /* storage is switched off: start empty */ }
    followSize(canvas, () => this.#draw());
    canvas.addEventListener("pointerdown", (event) => {
      if (this.#stroke || ![0, 5].includes(event.button)) return;
      canvas.setPointerCapture(event.pointerId);
      this.#pointer = event.pointerId;
      this.#cursor = null;
      this.#lower(this.#place(event), event.button === 5 ? "eraser" : this.tool); // 5 is a stylus's other end
    });
    canvas.addEventListener("pointermove", (event) => {
      if (event.pointerId !== this.#pointer) return;
      const moves = event.getCoalescedEvents?.() ?? [];
      this.#stroke.points.push(...(moves.length ? moves : [event]).map((move) => this.#place(move)));
      this.#draw();
    });
    canvas.addEventListener("lostpointercapture", (event) => event.pointerId === this.#pointer && this.#lift());
    canvas.addEventListener("keydown", (event) => this.#key(event));
    canvas.addEventListener("blur", () => { this.#cursor = null; this.#lift(); });
  }

  get marks() { return this.#history[this.#position]; }
  get isEmpty() { return this.marks.every((mark) => mark.tool === "eraser"); }
  get canUndo() { return this.#position > 0; }
  get canRedo() { return this.#position < this.#history.length - 1; }

  undo() { if (this.canUndo) this.#go(this.#position - 1); }
  redo() { if (this.canRedo) this.#go(this.#position + 1); }

  /** `how` is handed to the listener. */
  replace(marks, how) {
    this.#history.splice(this.#position + 1, Infinity, marks);
    this.#go(this.#position + 1, how);
  }

  /** The drawing as a small PNG, cropped so that it is as sharp wherever and however large it was drawn. */
  picture() {
    const { centre, half } = boxAround(this.marks.filter((mark) => mark.tool !== "eraser").flatMap((m) => m.points));
    const canvas = Object.assign(document.createElement("canvas"), { width: SENT_SIZE, height: SENT_SIZE });
    const context = canvas.getContext("2d", { willReadFrequently: true });
    const scale = SENT_SIZE / (2.2 * Math.max(...half) + 30);
    blankPage(context, scale, centre);
    paint(context, this.marks, 1.5 / scale);
    // toBlob would wait for the browser to be idle.
    return new Blob([Uint8Array.from(atob(canvas.toDataURL().split(",")[1]), (letter) => letter.charCodeAt(0))]);
  }

  #go(position, how) {
    this.#position = position;
    this.#draw();
    this.onChange(how);
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify(this.marks));
    } catch { /* full or switched off: the drawing lasts as long as the page */ }
  }

  #place({ clientX, clientY }) {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const scale = 1000 / Math.min(width, height);
    return [Math.round((clientX - left - width / 2) * scale), Math.round((clientY - top - height / 2) * scale)];
  }

  #lower(point, tool) {
    this.#stroke = { tool, points: [point] };
    this.canvas.dispatchEvent(new Event("pendown"));
    this.#draw();
  }

  #lift() {
    const stroke = this.#stroke;
    this.#stroke = this.#pointer = null;
    if (stroke) this.replace([...this.marks, stroke], "stroke");
    else this.#draw();
  }

  #key(event) {
    const arrow = ARROWS[event.key];
    if ((!arrow && event.key !== " ") || this.#pointer !== null) return;
    event.preventDefault();
    this.#cursor ??= [0, 0];
    if (arrow) {
      this.#cursor = this.#cursor.map((at, i) => Math.max(-490, Math.min(490, at + arrow[i] * (event.shiftKey ? 5 : 25))));
      this.#stroke?.points.push(this.#cursor);
      this.#draw();
    } else if (this.#stroke) this.#lift();
    else this.#lower(this.#cursor, this.tool);
  }

  #draw() {
    const context = this.canvas.getContext("2d");
    blankPage(context, Math.min(this.canvas.width, this.canvas.height) / 1000, [0, 0]);
    paint(context, this.#stroke ? [...this.marks, this.#stroke] : this.marks);
    if (!this.#cursor) return;
    Object.assign(context, { strokeStyle: "#2f62d9", lineWidth: 4 }).beginPath();
    context.arc(...this.#cursor, this.#stroke ? 7 : 14, 0, 2 * Math.PI);
    context.stroke();
  }
}

/** An example's paths as strokes, so that they can be erased and added to. */
export async function strokesOf(address) {
  const page = new DOMParser().parseFromString(await (await fetch(address)).text(), "image/svg+xml");
  const side = page.documentElement.viewBox.baseVal.width;
  return [...page.querySelectorAll("path")].map((path) => {
    const length = path.getTotalLength(), steps = Math.ceil(length / 3);
    const places = Array.from({ length: steps + 1 }, (_, i) => path.getPointAtLength(length * i / steps));
    return { tool: "pen", points: places.map(({ x, y }) => [x, y].map((at) => Math.round((at / side - 0.5) * 1000))) };
  });
}
