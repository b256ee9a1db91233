// Turns what the user does into edits of the document, and shows the document and its model.
import { ask, bytesOf, call } from "./api.js";
import { CHOICES, menu, showChoice } from "./choices.js";
import { UndoStack, automatic } from "./document.js";
import { byId, element } from "./dom.js";
import { showKnobs } from "./knobs.js";
import { Models } from "./models.js";
import { Pad } from "./pad.js";
import { keepPicture, load, save } from "./storage.js";
import { strokesOf } from "./strokes.js";
import { Viewer, thumbnail } from "./viewer.js";

const ANGLES = ["elevation", "azimuth"];
const NOT_ENCLOSED = "There is nothing to fill here. Close the outline, and click inside it.";
const NOT_KEPT = "This browser cannot keep your work, so a reload will lose it.";

const [info, saved] = await Promise.all([ask("api/info"), load()]);
const stack = new UndoStack(saved, () => documentChanged({ forNewTabs: true }));
const models = new Models(info, render);
const pad = new Pad(byId("pad"), byId("pad-hint"), (strokes) => stack.edit({ strokes, picture: null }), () => say(NOT_ENCLOSED));
const viewer = new Viewer(byId("viewer"), byId("overlay"), (on) => byId("as-drawn").setAttribute("aria-pressed", on));

let message = ""; // from the user's last action
let opening = null; // the drawing that is on its way
let inViewer; // the model that the viewer was last given
let inPanel = null; // the model whose knobs are shown: drafts and overtaken answers would make them flicker
let inStrip = []; // the other readings that are shown

const nameOf = ({ category, kind }) => (category === "other" && kind) || category;

function documentChanged(where) {
  message = save(stack, where) ? "" : NOT_KEPT;
  models.follow(stack.current);
}

function say(text) {
  message = text;
  render();
}

/** Screen readers repeat a text that is set again. */
function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

function render() {
  const doc = stack.current, model = models.shown, { isStale, isDraft } = models;
  pad.show(doc.strokes);
  if (model !== inViewer) showModel(inViewer = model);
  if (!inPanel || !model || !(isStale || isDraft)) inPanel = model;
  showSettings(doc);
  showReadings(models.others);
  setText("status", message || models.problem);
  document.body.classList.toggle("working", models.isWorking || Boolean(opening));
  document.body.classList.toggle("stale", Boolean(model) && (isStale || (isDraft && Boolean(models.problem))));
  byId("undo").disabled = !stack.canUndo;
  byId("redo").disabled = !stack.canRedo;
  byId("clear").disabled = !doc.strokes.length;
  byId("save").disabled = !model || isDraft;
}

function showModel(model) {
  viewer.show(model);
  const { dataset } = document.body, stage = !model ? "empty" : models.isDraft ? "draft" : "finished";
  Object.assign(dataset, { stage, shown: Number(dataset.shown ?? 0) + 1 });
  byId("viewer-hint").hidden = Boolean(model && viewer.renderer.gl);
  setText("title", model ? nameOf(model) : "");
  setText("detail", model ? `${Math.round(100 * model.confidence)}% · ${model.finish} · ${model.faces} faces` : "");
  const notes = model?.notes ?? [];
  if (byId("notes").textContent !== notes.join("")) byId("notes").replaceChildren(...notes.map((note) => element("li", {}, note)));
}

function showSettings(doc) {
  for (const name of Object.keys(CHOICES)) showChoice(byId(name), doc.choices, models.info);
  for (const angle of ANGLES) byId(angle).value = (doc.view ?? inPanel)?.[angle] ?? 0;
  for (const name of ["format", "size"]) if (byId(name).value !== doc[name]) byId(name).value = doc[name];
  byId("reset-reading").hidden = !doc.view && !Object.keys(doc.choices).some((name) => CHOICES[name]?.isReading);
  byId("design").hidden = !Object.keys(inPanel?.knobs ?? {}).length;
  if (!inPanel) return;
  byId("reset-knobs").hidden = !doc.knobs[inPanel.category];
  showKnobs(byId("knobs"), inPanel, doc.knobs[inPanel.category] ?? {}, (name, value, gesture) => {
    editKnobs({ ...stack.current.knobs[inPanel.category], [name]: value }, gesture);
  });
}

function showReadings(others) {
  if (others.length === inStrip.length && others.every((other, i) => other === inStrip[i])) return;
  inStrip = others;
  byId("readings").replaceChildren(...others.map((other) => {
    const { category, elevation, azimuth } = other.fields;
    const onclick = () => stack.edit({ choices: { ...automatic(stack.current).choices, category }, view: { elevation, azimuth } });
    const label = category === models.shown.category ? "turned" : category;
    return element("button", { onclick }, element("img", { src: other.thumbnail ??= thumbnail(other), alt: "" }), label);
  }));
}

function editKnobs(values, gesture) {
  stack.edit({ knobs: { ...stack.current.knobs, [inPanel.category]: values } }, gesture);
}

function choose(name, value) {
  const choices = { ...stack.current.choices, [name]: value };
  delete choices[value ? CHOICES[name].replaces : name];
  stack.edit({ choices });
}

function startAnew(drawing) {
  opening = null;
  viewer.reset();
  stack.edit({ ...automatic(stack.current), knobs: {}, picture: null, ...drawing });
}

/** Starts anew when `coming` has come, unless another drawing has been asked for by then. */
async function open(name, coming) {
  opening = coming;
  say("");
  try {
    const drawing = await coming;
    if (opening === coming) startAnew(drawing);
  } catch (error) {
    if (opening !== coming) return;
    opening = null;
    say(`${name}: ${error.message}`);
  }
}

/** The server finds the strokes, so that any format works and the pad shows what was read. */
async function drawingIn(original) {
  const { strokes, fills } = await ask("api/read", { sketch: original });
  const file = new File([await original.arrayBuffer()], original.name); // the original may be moved or changed
  const centred = (points) => points.map((point) => point.map((at) => Math.round(at - 500)));
  const moved = [...strokes, ...fills].map((each) => ({ ...each, points: centred(each.points), holes: each.holes?.map(centred) }));
  return { strokes: moved, picture: { id: await keepPicture(file), file } };
}

const openFile = (file) => file && open(file.name, drawingIn(file));

async function download() {
  const { format, size } = stack.current;
  try {
    for (const [name, base64] of Object.entries(await models.files({ format, size: size.trim() }))) {
      const href = URL.createObjectURL(new Blob([bytesOf(base64)]));
      element("a", { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    }
    say("");
  } catch (error) {
    say(error.message);
  }
}

function useTool(tool) {
  pad.tool = tool;
  for (const name of ["pen", "fill", "eraser"]) byId(name).setAttribute("aria-pressed", name === tool);
  Object.assign(byId("colour"), { value: pad.colours[tool] ?? byId("colour").value, disabled: tool === "eraser" });
}

for (const [name, { isReading }] of Object.entries(CHOICES)) {
  byId("choices").insertBefore(menu(name, (value) => choose(name, value)), isReading ? byId("view") : null);
}
byId("format").append(...info.formats.map((name) => new Option(name.toUpperCase(), name)));
byId("file").accept = ["image/*", ...info.sketch_suffixes].join(); // the first offers a phone's camera
for (const name of info.examples) {
  const src = `examples/${name}.svg`, onclick = () => open(name, call(src).then((svg) => ({ strokes: strokesOf(svg) })));
  byId("examples").append(element("button", { onclick }, element("img", { src, alt: "" }), name));
}

const clicks = {
  pen: () => useTool("pen"),
  fill: () => useTool("fill"),
  eraser: () => useTool("eraser"),
  undo: () => stack.undo(),
  redo: () => stack.redo(),
  clear: () => { useTool("pen"); startAnew({ strokes: [] }); },
  open: () => byId("file").click(),
  "as-drawn": () => viewer.toggleAsDrawn(),
  "reset-reading": () => stack.edit(automatic(stack.current)),
  "reset-knobs": () => editKnobs(undefined),
};
for (const [id, action] of Object.entries(clicks)) byId(id).onclick = action;
for (const angle of ANGLES) {
  byId(angle).oninput = ({ target }) => {
    stack.edit({ view: Object.fromEntries(ANGLES.map((name) => [name, byId(name).valueAsNumber])) }, target);
  };
}
byId("colour").oninput = ({ target }) => { pad.colours[pad.tool] = target.value; };
byId("format").onchange = ({ target }) => stack.edit({ format: target.value });
byId("size").oninput = ({ target }) => stack.edit({ size: target.value }, target);
byId("file").onchange = ({ target }) => { openFile(target.files[0]); target.value = ""; };
byId("download").onsubmit = (event) => { event.preventDefault(); download(); };
document.onpointerdown = () => stack.endGesture();
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => { event.preventDefault(); openFile(event.dataTransfer.files[0]); };
document.onpaste = (event) => openFile(event.clipboardData.files[0]);
document.onkeydown = (event) => {
  if (!event.repeat && event.target.type === "range") stack.endGesture();
  const key = event.key.toLowerCase(), command = event.ctrlKey || event.metaKey;
  if (event.target.matches(command ? "#size" : "#size, select") || event.altKey) return;
  const id = command ? { z: event.shiftKey ? "redo" : "undo", y: "redo" }[key] : { p: "pen", f: "fill", e: "eraser", v: "as-drawn" }[key];
  if (!id) return;
  event.preventDefault();
  clicks[id]();
};

if (!viewer.renderer.gl) byId("viewer-hint").textContent = "This browser has no WebGL 2. Downloads still work.";
useTool("pen");
documentChanged({ forNewTabs: false });
