// The model's pane: orbit, zoom, and the drawn view with the strokes laid over it.
import { ARROWS, boxAround, element, followSize } from "./dom.js";
import { Renderer, projected } from "./renderer.js";

const ZOOM = 0.92;

/** Near the drawn view, but turned enough to show depth. */
function showing({ elevation, azimuth }) {
  const offAxis = azimuth - Math.round(azimuth / 90) * 90;
  const turn = Math.abs(offAxis) < 18 ? (azimuth > 45 ? -30 : 30) - offAxis : 0;
  return { elevation: Math.min(Math.max(elevation, 16), 40), azimuth: azimuth + turn };
}

export class Viewer {
  #model = null;
  #chosenView = null;
  #asDrawn = false;
  #zoom = ZOOM;
  #pointers = new Map();
  #frame = 0;

  constructor(canvas, overlay, onAsDrawn) {
    Object.assign(this, { overlay, onAsDrawn, renderer: new Renderer(canvas) });
    for (const each of [canvas, overlay]) followSize(each, () => this.#redraw());
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextrestored", () => { this.renderer = new Renderer(canvas); this.#redraw(); });
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.#pointers.set(event.pointerId, [event.clientX, event.clientY]);
    });
    canvas.addEventListener("lostpointercapture", (event) => this.#pointers.delete(event.pointerId));
    canvas.addEventListener("pointermove", (event) => this.#drag(event));
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.#zoomBy(Math.exp(-event.deltaY * (event.deltaMode ? 0.03 : 0.001)));
    }, { passive: false });
    canvas.addEventListener("keydown", (event) => {
      const factor = { "+": 1.15, "=": 1.15, "-": 1 / 1.15 }[event.key], arrow = ARROWS[event.key];
      if ((!arrow && !factor) || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      if (arrow) this.#turn(arrow[0] * 10, arrow[1] * 10);
      else this.#zoomBy(factor);
    });
  }

  /** `model` has mesh, elevation, azimuth and ink, or is null. */
  show(model) {
    this.#model = model;
    this.#redraw();
  }

  /** Follow the drawing again, and not the user's last orbit. */
  reset() {
    this.#chosenView = null;
    this.#zoom = ZOOM;
  }

  toggleAsDrawn() {
    this.reset();
    this.onAsDrawn(this.#asDrawn = !this.#asDrawn);
    this.#redraw();
  }

  get #view() {
    return this.#chosenView ?? (this.#asDrawn ? this.#model : showing(this.#model));
  }

  #drag({ pointerId, clientX: x, clientY: y }) {
    const last = this.#pointers.get(pointerId);
    if (!last) return;
    const other = [...this.#pointers.values()].find((place) => place !== last);
    this.#pointers.set(pointerId, [x, y]);
    if (!other) return this.#turn((x - last[0]) * 0.45, (y - last[1]) * 0.45);
    this.#zoomBy((Math.hypot(x - other[0], y - other[1]) + 1) / (Math.hypot(last[0] - other[0], last[1] - other[1]) + 1));
  }

  #turn(across, down) {
    if (!this.#model) return;
    const { elevation, azimuth } = this.#view;
    this.#chosenView = { elevation: Math.min(Math.max(elevation + down, -89), 89), azimuth: azimuth - across };
    this.onAsDrawn(this.#asDrawn = false);
    this.#redraw();
  }

  #zoomBy(factor) {
    this.#zoom = Math.min(Math.max(this.#zoom * factor, 0.3), 6);
    this.#redraw();
  }

  #redraw() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.renderer.draw(this.#model?.mesh, this.#model && this.#view, this.#zoom);
      this.#drawStrokes();
    });
  }

  #drawStrokes() {
    const context = this.overlay.getContext("2d"), { width, height } = this.overlay;
    context.clearRect(0, 0, width, height);
    if (!this.#asDrawn || !this.#model) return;
    const unit = Math.min(width, height) / 2, ink = boxAround(this.#model.ink);
    const mesh = boxAround(projected(this.#model.mesh, this.#model, this.#zoom));
    const scale = Math.max(...mesh.half) / Math.max(...ink.half), radius = unit / 200;
    context.fillStyle = "#d9480f";
    for (const [x, y] of this.#model.ink) {
      const across = mesh.centre[0] + (x - ink.centre[0]) * scale, down = (y - ink.centre[1]) * scale - mesh.centre[1];
      context.fillRect(width / 2 + across * unit - radius, height / 2 + down * unit - radius, 2 * radius, 2 * radius);
    }
  }
}

let thumbnails;

export function thumbnail(model) {
  const canvas = thumbnails?.gl?.canvas ?? element("canvas", { width: 96, height: 96 });
  (thumbnails ??= new Renderer(canvas)).draw(model.mesh, showing(model), 1.05);
  return canvas.toDataURL();
}
