// A canvas that takes one stroke at a time from a mouse, a finger, a stylus or the keyboard.
// Points run right and down from its middle; unless `scale` is overridden, its shorter side runs from -500 to 500.
import { ARROWS, followSize } from "./dom.js";

const PALM_MILLISECONDS = 1500; // a touch this soon after the stylus was near is the hand that holds it
const STYLUS_ERASER = 5; // the button that a stylus's other end reports

let stylusSeen = -Infinity;

export class Surface {
  gesture = null; // { points, isEraser, pointer, isTouch } while the pen is down
  #cursor = null; // the keyboard's pen

  constructor(canvas) {
    this.canvas = canvas;
    followSize(canvas, () => this.draw());
    const isOurs = (event) => event.pointerId === this.gesture?.pointer;
    for (const type of ["pointerdown", "pointermove", "pointerup"]) {
      canvas.addEventListener(type, (event) => {
        if (event.pointerType !== "pen") return;
        stylusSeen = event.timeStamp;
        if (this.gesture?.isTouch) this.drop(); // the palm landed first
      });
    }
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    canvas.addEventListener("pointermove", (event) => {
      if (!isOurs(event)) return;
      const moves = event.getCoalescedEvents?.() ?? [];
      for (const move of moves.length ? moves : [event]) this.#moveTo(this.#place(move));
      this.draw();
    });
    // The system cancels a touch that it takes for a palm.
    canvas.addEventListener("pointercancel", (event) => { if (isOurs(event) && this.gesture.isTouch) this.drop(); });
    for (const type of ["pointerup", "lostpointercapture"]) canvas.addEventListener(type, (event) => isOurs(event) && this.#lift());
    canvas.addEventListener("keydown", (event) => this.#key(event));
    canvas.addEventListener("blur", () => {
      this.#cursor = null;
      if (this.gesture?.pointer === undefined) this.#lift();
    });
  }

  /** CSS pixels to a unit. */
  get scale() { return Math.min(this.canvas.clientWidth, this.canvas.clientHeight) / 1000; }
  get isListening() { return true; }
  /** Whether the tool acts at one point, so that one press of the space bar is enough. */
  get isTap() { return false; }

  isPalm({ pointerType, timeStamp }) { return pointerType === "touch" && timeStamp - stylusSeen < PALM_MILLISECONDS; }

  moved(from, to) {}
  lifted(gesture) {}
  /** A second finger has landed during a finger's stroke. */
  crowded() {}
  paint(context) {}

  drop() {
    this.gesture = null;
    this.draw();
  }

  draw() {
    const context = this.canvas.getContext("2d"), { width, height, clientWidth } = this.canvas;
    const scale = this.scale * width / clientWidth;
    context.reset();
    context.setTransform(scale, 0, 0, scale, width / 2, height / 2);
    this.paint(Object.assign(context, { lineCap: "round", lineJoin: "round" }));
    if (!this.#cursor || !this.isListening) return;
    Object.assign(context, { strokeStyle: "#5b3fd9", lineWidth: 4 }).beginPath();
    context.arc(...this.#cursor, this.gesture ? 7 : 14, 0, 2 * Math.PI);
    context.stroke();
  }

  #place({ clientX, clientY }) {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return [clientX - left - width / 2, clientY - top - height / 2].map((at) => Math.round(at / this.scale));
  }

  #press(event) {
    const isTouch = event.pointerType === "touch";
    if (!this.isListening || this.isPalm(event)) return;
    if (isTouch && this.gesture?.isTouch) return this.crowded();
    if (this.gesture || ![0, STYLUS_ERASER].includes(event.button)) return;
    this.canvas.setPointerCapture(event.pointerId);
    this.#cursor = null;
    this.#lower(this.#place(event), { isEraser: event.button === STYLUS_ERASER, pointer: event.pointerId, isTouch });
  }

  #lower(point, how) {
    this.gesture = { ...how, points: [] };
    this.#moveTo(point);
    this.draw();
  }

  #moveTo(point) {
    const last = this.gesture.points.at(-1);
    if (last?.every((at, i) => at === point[i])) return;
    this.gesture.points.push(point);
    this.moved(last ?? point, point);
  }

  #lift() {
    const { gesture } = this;
    this.gesture = null;
    if (gesture) this.lifted(gesture);
    this.draw();
  }

  #key(event) {
    const arrow = ARROWS[event.key];
    if (!this.isListening || (!arrow && event.key !== " ") || this.gesture?.pointer !== undefined) return;
    event.preventDefault();
    this.#cursor ??= [0, 0];
    if (arrow) {
      this.#cursor = this.#cursor.map((at, i) => Math.max(-490, Math.min(490, at + arrow[i] * (event.shiftKey ? 5 : 25))));
      if (this.gesture) this.#moveTo(this.#cursor);
      return this.draw();
    }
    const wasDown = Boolean(this.gesture);
    if (!wasDown) this.#lower(this.#cursor, {});
    if (wasDown || this.isTap) this.#lift();
  }
}
