// Keeps the undo stack over a reload. Each tab has its own; a new tab starts from the one that was edited last.
// Web storage is written at once, so no edit is lost to a closing page. Opened files are too large for it.
import { BLANK, BLANK_SHEET } from "./document.js";
import { READ_FRAME, offPad } from "./frames.js";
import { PEN_WIDTH, erased } from "./strokes.js";

const KEY = "deep3dsketch.documents.3";
const KEY_OF_ONE_SHEET = "deep3dsketch.documents.2";
const KEY_OF_MARKS = "deep3dsketch.drawing.1";
const MOST_STEPS = 50; // to undo, and to redo
const MOST_FILES = 20;

const outcome = (request) => new Promise((resolve, reject) => {
  Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) });
});

async function files(mode) {
  const opening = indexedDB.open("deep3dsketch");
  opening.onupgradeneeded = () => opening.result.createObjectStore("pictures", { autoIncrement: true });
  return (await outcome(opening)).transaction("pictures", mode).objectStore("pictures");
}

/** { id, file }, where the id is null if the browser keeps no files. After a reload, the strokes then stand in. */
export async function keepFile(original) {
  const file = new File([await original.arrayBuffer()], original.name); // the original may be moved or changed
  try {
    const store = await files("readwrite"), id = await outcome(store.add(file));
    store.delete(IDBKeyRange.upperBound(id - MOST_FILES));
    await new Promise((oncomplete, onabort) => Object.assign(store.transaction, { oncomplete, onabort }));
    return { id, file };
  } catch {
    return { id: null, file };
  }
}

async function keptFile(id) {
  const file = id && await files("readonly").then((store) => outcome(store.get(id))).catch(() => null);
  return file ? { id, file } : null;
}

/** A document with each stroke and edit replaced by `item(it)`, and each file by `file(it)`. */
function converted(doc, item, file) {
  const sheets = Object.entries(doc.sheets).map(([name, sheet]) => [name, { ...sheet, strokes: sheet.strokes.map(item), picture: file(sheet.picture) }]);
  return { ...BLANK, ...doc, sheets: Object.fromEntries(sheets), edits: doc.edits.map(item), project: file(doc.project) };
}

/** Whether it was kept. A stroke or an edit is written once, however many documents hold it. */
export function save({ documents, position }, { forNewTabs }) {
  const first = Math.max(position - MOST_STEPS, 0), kept = documents.slice(first, position + MOST_STEPS + 1), indices = new Map();
  const indexOf = (item) => indices.get(item) ?? indices.set(item, indices.size).size - 1;
  const packed = kept.map((doc) => converted(doc, indexOf, (opened) => opened?.id));
  const text = JSON.stringify({ items: [...indices.keys()], position: position - first, documents: packed });
  try {
    sessionStorage.setItem(KEY, text);
    if (forNewTabs) localStorage.setItem(KEY, text);
    return true;
  } catch { // full or switched off: the drawing matters more than its past
    return kept.length > 1 && save({ documents: [documents[position]], position: 0 }, { forNewTabs });
  }
}

export async function load() {
  try {
    const stored = (store) => JSON.parse(store.getItem(KEY)) ?? fromOneSheet(JSON.parse(store.getItem(KEY_OF_ONE_SHEET)));
    const saved = stored(sessionStorage) ?? stored(localStorage);
    if (!saved) return { position: 0, documents: [fromMarks(JSON.parse(localStorage.getItem(KEY_OF_MARKS)) ?? [])] };
    const ids = [...new Set(saved.documents.flatMap((doc) => [doc.project, ...Object.values(doc.sheets).map(({ picture }) => picture)]))];
    const found = await Promise.all(ids.map(keptFile));
    const documents = saved.documents.map((doc) => converted(doc, (index) => saved.items[index], (id) => found[ids.indexOf(id)]));
    return { documents, position: saved.position };
  } catch { // switched off or damaged
    return { position: 0, documents: [BLANK] };
  }
}

/** Version 2 had one sheet and no edits, and moved a picture's strokes to the pad's coordinates. */
function fromOneSheet(saved) {
  if (!saved) return null;
  const count = saved.strokes.length, hasPicture = saved.documents.some(({ picture }) => picture);
  const documents = saved.documents.map(({ strokes, picture, ...rest }) => {
    const sketch = picture ? { strokes: strokes.map((index) => index + count), picture, frame: READ_FRAME } : { strokes };
    return { ...rest, sheets: { sketch }, edits: [] };
  });
  return { items: [...saved.strokes, ...offPad(hasPicture ? saved.strokes : [], READ_FRAME)], documents, position: saved.position };
}

/** Release 0.1.0 kept a list of marks, each by the pen, by the eraser, or the dots read from a picture. */
function fromMarks(marks) {
  let strokes = [];
  for (const { tool, points } of marks) {
    if (tool === "eraser") strokes = points.reduce((left, point, i) => erased(left, points[i - 1] ?? point, point), strokes);
    else for (const line of tool === "dots" ? points.map((dot) => [dot]) : [points]) strokes.push({ width: PEN_WIDTH, points: line });
  }
  return { ...BLANK, sheets: { sketch: { ...BLANK_SHEET, strokes } } };
}
