// Keeps the undo stack over a reload. Each tab has its own; a new tab starts from the one that was edited last.
// Web storage is written at once, so no edit is lost to a closing page. Pictures are too large for it.
import { BLANK } from "./document.js";
import { PEN_WIDTH, erased } from "./strokes.js";

const KEY = "deep3dsketch.documents.2";
const KEY_OF_MARKS = "deep3dsketch.drawing.1";
const MOST_STEPS = 50; // to undo, and to redo
const MOST_PICTURES = 20;

const outcome = (request) => new Promise((resolve, reject) => {
  Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) });
});

async function pictures(mode) {
  const opening = indexedDB.open("deep3dsketch");
  opening.onupgradeneeded = () => opening.result.createObjectStore("pictures", { autoIncrement: true });
  return (await outcome(opening)).transaction("pictures", mode).objectStore("pictures");
}

/** The picture's id, or null if the browser keeps none. After a reload, its strokes then stand in for it. */
export async function keepPicture(file) {
  try {
    const store = await pictures("readwrite"), id = await outcome(store.add(file));
    store.delete(IDBKeyRange.upperBound(id - MOST_PICTURES));
    await new Promise((oncomplete, onabort) => Object.assign(store.transaction, { oncomplete, onabort }));
    return id;
  } catch {
    return null;
  }
}

async function keptPicture(id) {
  const file = id && await pictures("readonly").then((store) => outcome(store.get(id))).catch(() => null);
  return file ? { id, file } : null;
}

/** Whether it was kept. A stroke is written once, however many documents hold it. */
export function save({ documents, position }, { forNewTabs }) {
  const first = Math.max(position - MOST_STEPS, 0), kept = documents.slice(first, position + MOST_STEPS + 1);
  const strokes = [...new Set(kept.flatMap((doc) => doc.strokes))], indices = new Map(strokes.map((stroke, i) => [stroke, i]));
  const text = JSON.stringify({
    strokes,
    position: position - first,
    documents: kept.map((doc) => ({ ...doc, picture: doc.picture?.id, strokes: doc.strokes.map((each) => indices.get(each)) })),
  });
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
    const saved = JSON.parse(sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY));
    if (!saved) return { position: 0, documents: [fromMarks(JSON.parse(localStorage.getItem(KEY_OF_MARKS)) ?? [])] };
    const ids = [...new Set(saved.documents.map((doc) => doc.picture))], found = await Promise.all(ids.map(keptPicture));
    const documents = saved.documents.map((doc) => (
      { ...BLANK, ...doc, picture: found[ids.indexOf(doc.picture)], strokes: doc.strokes.map((index) => saved.strokes[index]) }
    ));
    return { documents, position: saved.position };
  } catch { // switched off or damaged
    return { position: 0, documents: [BLANK] };
  }
}

/** Release 0.1.0 kept a list of marks, each by the pen, by the eraser, or the dots read from a picture. */
function fromMarks(marks) {
  let strokes = [];
  for (const { tool, points } of marks) {
    if (tool === "eraser") strokes = points.reduce((left, point, i) => erased(left, points[i - 1] ?? point, point), strokes);
    else for (const line of tool === "dots" ? points.map((dot) => [dot]) : [points]) strokes.push({ width: PEN_WIDTH, points: line });
  }
  return { ...BLANK, strokes };
}
