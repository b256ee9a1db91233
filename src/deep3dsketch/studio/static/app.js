// Turns what the user does into edits of the document, and shows the document and its model.
import { ask, bytesOf, call } from "./api.js";
import { crayonBox } from "./crayons.js";
import { BLANK_SHEET, UndoStack, automatic, drawnSheets } from "./document.js";
import { byId, element, icon, saveFile, setText } from "./dom.js";
import { Editor } from "./editor.js";
import { Models } from "./models.js";
import { documentIn, sheetIn } from "./opening.js";
import { Settings } from "./settings.js";
import { Sheets } from "./sheets.js";
import { load, save } from "./storage.js";
import { strokesOf } from "./strokes.js";
import { Viewer } from "./viewer.js";
import { alternativeName, capitalised, inWords, nameOf } from "./words.js";

const NOT_ENCLOSED = "There is nothing to fill here. Close the outline, and tap inside it.";
const NOT_KEPT = "This browser cannot keep your work, so a reload will lose it.";
const KEYS = { p: "pen", f: "fill", e: "eraser", v: "my-lines", s: "next-side", m: "edit" };

for (const holder of document.querySelectorAll("[data-icon]")) holder.prepend(icon(holder.dataset.icon));
const [info, saved] = await Promise.all([ask("api/info"), load()]);
export const stack = new UndoStack(saved, () => documentChanged({ forNewTabs: true }));
const models = new Models(info, render);
const settings = new Settings(stack, models);
const viewer = new Viewer(byId("scene"), byId("overlay"), byId("viewer"), (areShown) => { byId("my-lines").ariaPressed = areShown; });
const editor = new Editor(byId("viewer"), viewer, stack, (reason) => say(capitalised(reason)));
const sheets = new Sheets(stack, () => say(NOT_ENCLOSED), () => Object.assign(viewer, { sheet: sheets.name }).show(models.shown));
const { pad } = sheets;

let message = ""; // from the user's last action
let opening = null; // the drawing that is on its way
let inViewer; // the model that the viewer was last given
let inStrip = []; // the other readings that are shown

function documentChanged(where) {
  models.follow(stack.current); // first, so that the server works while the browser stores
  const wanted = save(stack, where) ? "" : NOT_KEPT;
  if (wanted !== message) say(wanted);
}

function say(text) {
  message = text;
  render();
}

function render() {
  const model = models.shown, { isStale, isRough } = models;
  sheets.show();
  if (model !== inViewer) showModel(model);
  settings.show();
  showReadings(models.others);
  setText(byId("status"), message || capitalised(models.problem));
  document.body.classList.toggle("working", models.isWorking || Boolean(opening));
  document.body.classList.toggle("stale", Boolean(model) && (isStale || (isRough && Boolean(models.problem))));
  document.body.classList.toggle("sliding", models.isSliding && !models.problem);
  byId("undo").disabled = !stack.canUndo;
  byId("redo").disabled = !stack.canRedo;
  byId("clear").disabled = !drawnSheets(stack.current).length;
  for (const button of byId("download").querySelectorAll("button:not(#file-options)")) button.disabled = !model || isRough;
}

function showModel(model) {
  const staysPut = Boolean(model && inViewer) && !inViewer.fields.draft && models.fitKey(model.doc) === models.fitKey(inViewer.doc);
  Object.assign(viewer, { sheet: sheets.name }).show(inViewer = model, staysPut);
  editor.show(model);
  const { dataset } = document.body, stage = !model ? "empty" : models.isDraft ? "draft" : models.isRough ? "quick" : "finished";
  Object.assign(dataset, { stage, shown: Number(dataset.shown ?? 0) + 1 });
  setText(byId("title"), model ? nameOf(model) : "");
}

function showReadings(others) {
  const key = [models.shown?.category, ...others];
  if (key.length === inStrip.length && key.every((each, i) => each === inStrip[i])) return;
  inStrip = key;
  byId("readings").replaceChildren(...others.map((other) => {
    const { category, layout, elevation, azimuth } = other.fields, view = elevation === undefined ? null : { elevation, azimuth };
    const onclick = () => stack.edit({ choices: { ...automatic(stack.current).choices, category, layout }, view });
    return element("button", { onclick }, other.thumbnail ??= viewer.thumbnail(other), alternativeName(other, models.shown));
  }));
}

function startAnew(work) {
  opening = null;
  viewer.reset();
  sheets.close();
  stack.edit({ ...automatic(stack.current), knobs: {}, edits: [], project: null, ...work });
}

const startFrom = (sketch) => startAnew({ sheets: { sketch } });

/** Gives `use` what is `coming` when it has come, unless another drawing has been asked for by then. */
async function open(name, coming, use) {
  opening = coming;
  say("");
  try {
    const drawing = await coming;
    if (opening !== coming) return;
    opening = null;
    use(drawing);
  } catch (error) {
    if (opening !== coming) return;
    opening = null;
    say(`${name}: ${error.message}`);
  }
}

/** With the sheets for each side out, a picture goes onto the one in use. */
function openFile(file) {
  if (!file) return;
  if (file.name.toLowerCase().endsWith(info.project_suffix)) return open(file.name, documentIn(file), startAnew);
  const { name } = sheets;
  open(file.name, sheetIn(file), byId("sheets").hidden ? startFrom : (sheet) => sheets.put(sheet, name));
}

/** `making` gives files for the shown model. */
async function download(making) {
  byId("file-menu").hidePopover();
  try {
    for (const file of await making({ format: stack.current.format, size: stack.current.size.trim() })) saveFile(file);
    say("");
  } catch (error) {
    say(capitalised(error.message));
  }
}

function useTool(tool) {
  pad.tool = tool;
  for (const name of ["pen", "fill", "eraser"]) byId(name).ariaPressed = name === tool;
  if (tool !== "eraser") byId("pad-colour").firstChild.style.background = pad.colours[tool];
}

function toggleEditing() {
  if (!models.shown) return;
  editor.use(editor.tool ? null : "turn");
  (editor.tool ? byId("changing").firstChild : byId("edit")).focus();
}

function slide(isSliding) {
  if (isSliding === models.isSliding) return;
  models.isSliding = isSliding;
  models.follow(stack.current);
}

const colouringTool = () => (pad.tool === "eraser" ? "pen" : pad.tool);
crayonBox(byId("crayons"), {
  "pad-colour": { get: () => pad.colours[colouringTool()], set: (colour) => { pad.colours[colouringTool()] = colour; useTool(colouringTool()); } },
  "model-colour": { get: () => editor.colour, set: (colour) => editor.useColour(colour) },
});
byId("file").accept = ["image/*", ...info.sketch_suffixes, info.project_suffix].join(); // the first offers a phone's camera
for (const name of info.examples) {
  const src = `examples/${name}.svg`, onclick = () => {
    byId("examples").hidePopover();
    open(name, call(src).then(async (svg) => ({ ...BLANK_SHEET, strokes: strokesOf(await svg.text()) })), startFrom);
  };
  byId("examples").append(element("button", { name, onclick }, element("img", { src, alt: "" }), inWords(name)));
}

const clicks = {
  pen: () => useTool("pen"),
  fill: () => useTool("fill"),
  eraser: () => useTool("eraser"),
  undo: () => stack.undo(),
  redo: () => stack.redo(),
  clear: () => { useTool("pen"); startAnew({ sheets: {} }); },
  open: () => byId("file").click(),
  "my-lines": () => viewer.toggleLines(),
  "next-side": () => viewer.nextSide(),
  edit: toggleEditing,
  done: toggleEditing,
  "save-work": () => download(async (options) => [await models.work(options)]),
};
for (const [id, action] of Object.entries(clicks)) byId(id).onclick = action;
byId("file").onchange = ({ target }) => { openFile(target.files[0]); target.value = ""; };
byId("download").onsubmit = (event) => {
  event.preventDefault();
  download(async (options) => Object.entries(await models.files(options)).map(([name, base64]) => new File([bytesOf(base64)], name)));
};
document.onpointerdown = ({ target }) => {
  stack.endGesture();
  slide(target.type === "range");
  if (message) say("");
};
document.onpointerup = document.onpointercancel = byId("settings").onchange = () => slide(false);
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => { event.preventDefault(); openFile(event.dataTransfer.files[0]); };
document.onpaste = (event) => openFile(event.clipboardData.files[0]);
document.onkeydown = (event) => {
  if (!event.repeat && event.target.type === "range") stack.endGesture();
  const key = event.key.toLowerCase(), command = event.ctrlKey || event.metaKey;
  if (event.target.matches(command ? "#size" : "#size, select") || event.altKey) return;
  const id = command ? { z: event.shiftKey ? "redo" : "undo", y: "redo" }[key] : KEYS[key];
  if (!id) return;
  event.preventDefault();
  clicks[id]();
};

if (!viewer.renderer) {
  document.body.classList.add("blind");
  byId("viewer-hint").textContent = "This browser has no WebGL 2. Downloads still work.";
}
useTool("pen");
documentChanged({ forNewTabs: false });
