// Joins the pad, the settings and the viewer to the server.
import { byId, element } from "./dom.js";
import { readMesh } from "./glb.js";
import { showKnobs } from "./knobs.js";
import { Pad, strokesOf } from "./pad.js";
import { Viewer, thumbnail } from "./viewer.js";

const info = await (await fetch("api/info")).json();
const pad = new Pad(byId("pad"), drawingChanged);
const viewer = new Viewer(byId("viewer"), byId("overlay"), (on) => byId("as-drawn").setAttribute("aria-pressed", on));

let sketch = null; // what the server is sent: the pad's picture, or the user's own file
let view = null; // set once the user overrides it
let knobs = {};
let knobsCategory = null;
let work = new AbortController();

function say(text, isError = false) {
  Object.assign(byId("status"), { textContent: text, className: isError ? "error" : "" });
}

async function post(path, fields, signal) {
  const settings = { category: byId("category").value, finish: byId("finish").value, weights: byId("weights").value };
  const body = new FormData();
  for (const [name, value] of Object.entries({ sketch, ...settings, ...view, knobs: JSON.stringify(knobs), ...fields })) {
    if (value !== "") body.append(name, value);
  }
  const response = await fetch(path, { method: "POST", body, signal }).catch((error) => {
    throw signal?.aborted ? error : new Error("The studio's server does not answer. Is it still running?");
  });
  if (!response.ok) throw new Error((await response.json()).detail);
  return response;
}

async function modelFor(fields, signal) {
  const answer = await (await post("api/model", fields, signal)).json();
  signal.throwIfAborted();
  return { ...answer, mesh: readMesh(answer.file) };
}

/** Runs `task` in place of whatever was running, so that a late answer never replaces a newer one. */
async function latest(task) {
  work.abort();
  const { signal } = work = new AbortController();
  document.body.classList.add("working");
  try {
    await task(signal);
  } catch (error) {
    if (!signal.aborted) say(error.message, true);
  }
  if (!signal.aborted) document.body.classList.remove("working");
}

function show(model, stage) {
  viewer.show(model);
  Object.assign(document.body.dataset, { stage, shown: Number(document.body.dataset.shown ?? 0) + 1 });
  byId("viewer-hint").hidden = Boolean(model && viewer.renderer.gl);
  byId("save").disabled = !model;
  byId("title").textContent = model?.category ?? "";
  byId("detail").textContent = model ? `${Math.round(100 * model.confidence)}% · ${model.finish} · ${model.faces} faces` : "";
  say(model?.notes.join("; ") ?? "");
  if (stage === "draft") return;
  byId("design").hidden = model?.finish !== "clean";
  byId("readings").replaceChildren();
  if (!model) return;
  for (const angle of ["elevation", "azimuth"]) byId(angle).value = model[angle];
  knobsCategory = model.category;
  showKnobs(byId("knobs"), model, (name, value) => { knobs[name] = value; update(); });
}

async function offerReadings(model, signal) {
  for (const reading of model.other_readings) {
    const other = await modelFor({ ...reading, draft: true, knobs: "" }, signal);
    const choose = () => {
      byId("category").value = reading.category;
      view = { elevation: reading.elevation, azimuth: reading.azimuth };
      readingChanged();
    };
    const label = reading.category === model.category ? "turned" : reading.category;
    byId("readings").append(element("button", { onclick: choose }, element("img", { src: thumbnail(other), alt: "" }), label));
  }
}

function showButtons() {
  byId("undo").disabled = !pad.canUndo;
  byId("redo").disabled = !pad.canRedo;
  byId("clear").disabled = !pad.marks.length;
  byId("pad-hint").hidden = !pad.isEmpty;
  byId("reset-reading").hidden = !view && !byId("category").value;
  byId("reset-knobs").hidden = !Object.keys(knobs).length;
}

function update({ withDraft = false } = {}) {
  showButtons();
  return latest(async (signal) => {
    if (!sketch) return show(null, "empty");
    let model;
    try {
      if (withDraft && chosenWeights().has_designs) show(await modelFor({ draft: true }, signal), "draft");
      model = await modelFor({}, signal);
    } catch (error) {
      // A first dot, or a page rubbed clean, is no fault of the user's.
      if (signal.aborted || !error.message.startsWith("no drawing found")) throw error;
      return show(null, "empty");
    }
    if (model.category !== knobsCategory && Object.keys(knobs).length) { // they were another design's
      knobs = {};
      return update();
    }
    show(model, "finished");
    await offerReadings(model, signal);
  });
}

function forgetOverrides() {
  byId("category").value = "";
  view = null;
  knobs = {};
}

function drawingChanged(how) {
  if (how === "new" || how === "opened") {
    forgetOverrides();
    viewer.reset();
  }
  if (how !== "opened") sketch = pad.isEmpty ? null : pad.picture();
  update({ withDraft: true });
}

function readingChanged() {
  knobs = {};
  update();
}

/** The server finds the ink, so that any format works and the pad shows what was read. */
function openFile(file) {
  if (!file) return;
  latest(async (signal) => {
    const fields = { sketch: file, draft: true, category: "", knobs: "" };
    const { ink } = await modelFor(fields, signal).catch((error) => { throw new Error(`${file.name}: ${error.message}`); });
    sketch = file;
    pad.replace([{ tool: "dots", points: ink.map(([x, y]) => [x - 500, y - 500]) }], "opened");
  });
}

const chosenWeights = () => info.weights.find(({ name }) => name === byId("weights").value);

function weightsChanged() {
  const { categories, has_designs: hasDesigns } = chosenWeights(), before = byId("category").value;
  byId("category").replaceChildren(new Option("automatic", ""), ...categories.map((name) => new Option(name)));
  byId("category").value = categories.includes(before) ? before : "";
  byId("finish").disabled = !hasDesigns;
  if (!hasDesigns) byId("finish").value = "auto";
}

function useTool(tool) {
  pad.tool = tool;
  for (const name of ["pen", "eraser"]) byId(name).setAttribute("aria-pressed", name === tool);
}

byId("weights").append(...info.weights.map(({ name }) => new Option(name)));
byId("format").append(...info.formats.map((name) => new Option(name.toUpperCase(), name)));
for (const name of info.examples) {
  const src = `examples/${name}.svg`, onclick = async () => pad.replace(await strokesOf(src), "new");
  byId("examples").append(element("button", { onclick }, element("img", { src, alt: "" }), name));
}

const clicks = {
  pen: () => useTool("pen"),
  eraser: () => useTool("eraser"),
  undo: () => pad.undo(),
  redo: () => pad.redo(),
  clear: () => { useTool("pen"); pad.replace([], "new"); },
  open: () => byId("file").click(),
  "as-drawn": () => viewer.toggleAsDrawn(),
  "reset-reading": () => { forgetOverrides(); update(); },
  "reset-knobs": readingChanged,
};
for (const [id, action] of Object.entries(clicks)) byId(id).onclick = action;
byId("category").onchange = byId("finish").onchange = readingChanged;
byId("weights").onchange = () => { weightsChanged(); readingChanged(); };
byId("elevation").onchange = byId("azimuth").onchange = () => {
  view = { elevation: byId("elevation").value, azimuth: byId("azimuth").value };
  update();
};
byId("file").onchange = ({ target }) => { openFile(target.files[0]); target.value = ""; };
byId("pad").addEventListener("pendown", () => { byId("pad-hint").hidden = true; });
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => { event.preventDefault(); openFile(event.dataTransfer.files[0]); };
document.onpaste = (event) => openFile(event.clipboardData.files[0]);
document.onkeydown = (event) => {
  const key = event.key.toLowerCase(), command = event.ctrlKey || event.metaKey;
  if (event.target.matches(command ? "#size" : "#size, select") || event.altKey) return;
  const id = command ? { z: event.shiftKey ? "redo" : "undo", y: "redo" }[key] : { p: "pen", e: "eraser", v: "as-drawn" }[key];
  if (!id) return;
  event.preventDefault();
  clicks[id]();
};
byId("download").onsubmit = async (event) => {
  event.preventDefault();
  try {
    const format = byId("format").value;
    const response = await post("api/generate", { format, size: byId("size").value.trim() });
    const href = URL.createObjectURL(await response.blob());
    element("a", { href, download: `${byId("title").textContent}.${format}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    say("");
  } catch (error) {
    say(error.message, true);
  }
};

if (!viewer.renderer.gl) byId("viewer-hint").textContent = "This browser has no WebGL 2. Downloads still work.";
weightsChanged();
drawingChanged();
