// Drawing on the model. A stroke or a button becomes an edit: the tool, the stroke on the screen, and the camera.
import { byId, element, icon, setText } from "./dom.js";
import { pathOf } from "./fill.js";
import { Surface } from "./surface.js";
import { inWords } from "./words.js";

// The keys but turn and pick are the API's names for the tools.
const TOOLS = {
  turn: { label: "Turn", icon: "Hand", hint: "Drag to turn it" },
  outline: { label: "Reshape", icon: "Spline", hint: "Draw a new edge, from edge to edge" },
  add: { label: "Add", icon: "Shapes", hint: "Draw a new part that touches it" },
  hole: { label: "Cut", icon: "Scissors", hint: "Draw around a hole" },
  engrave: { label: "Carve", icon: "Hammer", hint: "Draw lines on it" },
  paint: { label: "Paint", icon: "Brush", hint: "Paint on it" },
  pick: { label: "Pick", icon: "Pointer", hint: "Tap a part" },
};
const MIRRORED = ["add", "pick"]; // unless the user says otherwise
const MOST_POINTS = 2000; // in a stroke; the API takes 5,000
const LINE = { width: 8, colour: "#d9480f" };
const BRUSHES = { thin: 14, thick: 50 }; // in the surface's units
// Places within a fingertip of a tap, nearest first and in CSS pixels, since a leg may be thinner than a finger.
const AROUND = [[0, 0], ...[6, 12, 18].flatMap((radius) => [0, 1, 2, 3, 4, 5, 6, 7].map((eighth) => (
  [Math.cos, Math.sin].map((along) => radius * along(eighth * Math.PI / 4))
)))];

export class Editor extends Surface {
  tool = null; // while the model is only looked at
  colour = "#e8453c";
  #model = null;
  #mirror = {}; // by tool, as far as the user has chosen
  #brush = "thin";
  #picked = null; // { point, clip, name, all }: a tap, and the camera at that moment
  #awaited = new Map(); // the edits that no answer has had yet, each with the line that stands for it until then

  /** `onMiss` is told why an edit did nothing. */
  constructor(canvas, viewer, stack, onMiss) {
    super(canvas);
    Object.assign(this, { viewer, stack, onMiss });
    byId("changing").append(...Object.entries(TOOLS).map(([name, { label, icon: picture }]) => (
      element("button", { name, onclick: () => this.use(name) }, icon(picture), label)
    )));
    const clicks = {
      mirror: () => { this.#mirror[this.tool] = !this.#isMirrored; },
      brush: () => { this.#brush = this.#brush === "thin" ? "thick" : "thin"; },
      thicker: () => this.#changePart({ tool: "thicken", factor: 1.5 }),
      thinner: () => this.#changePart({ tool: "thicken", factor: 1 / 1.5 }),
      all: () => { this.#picked.all = !this.#picked.all; },
      delete: () => { this.#changePart({ tool: "delete" }); this.#picked = null; },
    };
    for (const [id, action] of Object.entries(clicks)) byId(id).onclick = () => { action(); this.#showTools(); };
    for (const button of byId("forms").children) {
      button.onclick = () => {
        byId("forms").hidePopover();
        this.#changePart({ tool: "form", form: button.name });
      };
    }
    canvas.addEventListener("keydown", ({ key }) => { if (key === "Escape") this.drop(); });
    viewer.controls.addEventListener("change", () => this.gesture && this.drop()); // the stroke was for another view
    // A resting hand must not turn the model under a stylus.
    canvas.addEventListener("pointerdown", (event) => {
      if (this.isListening && this.isPalm(event)) event.stopImmediatePropagation();
    }, { capture: true });
  }

  get isListening() { return Boolean(this.#model && this.tool && this.tool !== "turn"); }
  get isTap() { return this.tool === "pick"; }
  get #isMirrored() { return this.#mirror[this.tool] ?? MIRRORED.includes(this.tool); }
  get #line() { return this.tool === "paint" ? { width: BRUSHES[this.#brush], colour: this.colour } : LINE; }

  /** One of TOOLS, or null to stop. */
  use(tool) {
    [this.tool, this.#picked] = [tool, null];
    this.viewer.edit({ isOn: Boolean(tool), isDrawing: Boolean(tool) && tool !== "turn" });
    this.drop();
    this.#showTools();
  }

  useColour(colour) {
    this.colour = colour;
    if (this.#picked) this.#changePart({ tool: "paint", colour });
    this.#picked = null; // its tint would hide the paint
    this.#showTools();
  }

  /** Takes back the fresh edits that missed this model, and picks the same part on it. */
  show(model) {
    this.#model = model;
    if (!model && this.tool) this.use(null);
    if (!this.tool && !this.#awaited.size) return;
    for (const [index, edit] of (model?.doc.edits ?? []).entries()) {
      const miss = this.#awaited.delete(edit) && model.missed.find((each) => each.edit === index);
      if (miss) queueMicrotask(() => { this.stack.retract(edit); this.onMiss(miss.reason); });
    }
    this.#showTools();
    this.draw();
  }

  crowded() { this.drop(); }

  lifted({ points }) {
    if (this.tool === "pick") {
      const { clip } = this.viewer, near = AROUND.map((step) => this.#onScreen(points[0].map((at, i) => at + step[i] / this.scale)));
      const point = near.find((each) => this.viewer.faceAt(each, clip) !== undefined);
      this.#picked = point && { point, clip };
      return this.#showTools();
    }
    const { width, colour } = this.#line, paint = this.tool === "paint" && { colour, width: this.#onScreen([0, -width])[1] };
    const step = Math.ceil(points.length / MOST_POINTS), stroke = points.filter((_, i) => (points.length - 1 - i) % step === 0);
    this.#add({ tool: this.tool, ...paint }, stroke.map((point) => this.#onScreen(point)), this.viewer.clip, { points, width, colour });
  }

  paint(context) {
    const awaited = this.stack?.current.edits.map((edit) => this.#awaited.get(edit)) ?? [];
    for (const line of [...awaited, this.gesture && !this.isTap && { ...this.#line, ...this.gesture }].filter(Boolean)) {
      Object.assign(context, { strokeStyle: line.colour, lineWidth: line.width }).stroke(pathOf(line));
    }
  }

  /** From the surface's units to normalised device coordinates. */
  #onScreen([x, y]) {
    return [x / this.canvas.clientWidth, -y / this.canvas.clientHeight].map((at) => Number((2 * at * this.scale).toFixed(4)));
  }

  #add(how, points, clip, line) {
    const { anchor, symmetric } = this.#model, mirror = symmetric ? this.#isMirrored : undefined;
    const edit = { ...how, strokes: [points], camera: this.viewer.fromFile(clip), anchor, mirror };
    this.#awaited.set(edit, line);
    this.stack.edit({ edits: [...this.stack.current.edits, edit] });
  }

  #changePart(how) {
    const { point, clip, name, all } = this.#picked;
    this.#add({ ...how, part: name, all }, [point], clip, null);
  }

  /** The indices of the picked part, and of those that change with it. */
  #pickedParts() {
    const { parts, owners } = this.#model ?? {}, picked = this.#picked;
    if (!picked || !owners?.length) return [];
    const index = owners[this.viewer.faceAt(picked.point, picked.clip)], part = parts[index];
    if (!part || part.name !== (picked.name ??= part.name)) {
      this.#picked = null;
      return [];
    }
    const twin = this.#model.symmetric && this.#isMirrored ? part.twin : null;
    return [...parts.keys()].filter((each) => each === index || each === twin || (picked.all && parts[each].name === part.name));
  }

  #showTools() {
    const { tool } = this, chosen = this.#pickedParts(), part = this.#picked?.name;
    this.viewer.highlight(chosen.length ? (face) => chosen.includes(this.#model.owners[face]) : null);
    document.body.classList.toggle("editing", Boolean(tool));
    this.canvas.classList.toggle("turning", tool === "turn");
    for (const button of byId("changing").children) button.ariaPressed = button.name === tool;
    setText(byId("advice"), part ? inWords(part) : TOOLS[tool]?.hint ?? "");
    Object.assign(byId("mirror"), { hidden: !this.#model?.symmetric || !this.isListening || (tool === "pick" && !part), ariaPressed: this.#isMirrored });
    const namesakes = this.#model?.parts.filter(({ name }) => name === part) ?? [];
    Object.assign(byId("all"), { hidden: namesakes.length <= chosen.length && !this.#picked?.all, ariaPressed: Boolean(this.#picked?.all) });
    Object.assign(byId("brush"), { hidden: tool !== "paint", ariaPressed: this.#brush === "thick" });
    byId("model-colour").hidden = tool !== "paint" && !part;
    byId("model-colour").firstChild.style.background = this.colour;
    for (const button of document.querySelectorAll("#tray .part")) button.hidden = !part;
  }
}
