// The document is all that the user has drawn, opened and chosen. Undo, storage and requests each take it whole.
// A document is never changed: an edit makes another.
import { CHOICES } from "./choices.js";

export const SHEETS = ["sketch", "front", "side", "top"]; // as the API's fields are named

export const BLANK_SHEET = {
  strokes: [],
  picture: null, // { id, file }: the file that the strokes were read from, until they are edited
  frame: null, // { centre, unit }: where the pad lies in the strokes' coordinates, if they are not its own
};

export const BLANK = {
  sheets: {}, // by their names in SHEETS; one that is missing is blank
  edits: [], // drawn on the model, as the API takes them
  project: null, // { id, file }: the saved work that was opened, which holds its model
  choices: {}, // by their names in CHOICES; one that is missing is automatic
  view: null, // { elevation, azimuth }
  knobs: {}, // by category, so that each design finds its own again
  format: "glb",
  size: "",
};

export const sheetOf = (doc, name) => doc.sheets[name] ?? BLANK_SHEET;
export const drawnSheets = (doc) => SHEETS.filter((name) => sheetOf(doc, name).strokes.length);
export const hasSides = (doc) => drawnSheets(doc).some((name) => name !== "sketch");
/** Whether a drawing is seen from wherever it is, and not from a named side. */
export const hasFreeView = (doc) => drawnSheets(doc).includes("sketch") && (hasSides(doc) || !doc.choices.layout);
export const knobsOf = ({ knobs }, category) => knobs[category] ?? {};

/** The edit that forgets what the user has said that the drawing is. */
export function automatic({ choices }) {
  return { view: null, choices: Object.fromEntries(Object.entries(choices).filter(([name]) => !CHOICES[name]?.isReading)) };
}

export class UndoStack {
  #gesture = null;

  constructor({ documents, position }, onChange) {
    Object.assign(this, { documents, position, onChange });
  }

  get current() { return this.documents[this.position]; }
  get canUndo() { return this.position > 0; }
  get canRedo() { return this.position < this.documents.length - 1; }

  undo() { if (this.canUndo) this.#go(this.position - 1); }
  redo() { if (this.canRedo) this.#go(this.position + 1); }

  /** Edits in a row with one `gesture`, such as a slider's while it is dragged, are one step. */
  edit(changes, gesture = null) {
    const position = this.position + (gesture && gesture === this.#gesture ? 0 : 1);
    this.documents.splice(position, Infinity, { ...this.current, ...changes });
    this.#go(position, gesture);
  }

  endGesture() { this.#gesture = null; }

  /** As if one of the model's edits had never been drawn: it leaves no step to undo. */
  retract(edit) {
    const step = this.documents.findIndex(({ edits }) => edits.includes(edit));
    if (step < 1) return;
    this.documents = this.documents.toSpliced(step, 1).map((doc) => ({ ...doc, edits: doc.edits.filter((each) => each !== edit) }));
    this.#go(this.position - (this.position >= step));
  }

  #go(position, gesture = null) {
    this.position = position;
    this.#gesture = gesture;
    this.onChange();
  }
}
