// The document is all that the user has drawn, opened and chosen. Undo, storage and requests each take it whole.
// A document is never changed: an edit makes another.
import { CHOICES } from "./choices.js";

export const BLANK = {
  strokes: [],
  picture: null, // { id, file }: the file that the strokes were read from, until they are edited
  choices: {}, // by their names in CHOICES; one that is missing is automatic
  view: null, // { elevation, azimuth }
  knobs: {}, // by category, so that each design finds its own again
  format: "glb",
  size: "",
};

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

  #go(position, gesture = null) {
    this.position = position;
    this.#gesture = gesture;
    this.onChange();
  }
}
