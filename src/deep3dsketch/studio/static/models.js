// Keeps the model in step with the document: one request is in flight, and the next is for the latest document.
import { Unavailable, ask, bytesOf, call } from "./api.js";
import { usable, weightsOf } from "./choices.js";
import { automatic, drawnSheets, hasFreeView, hasSides, knobsOf } from "./document.js";
import { readMesh } from "./scene.js";
import { alternativeName } from "./words.js";

const FIRST_PAUSE = 250, LONGEST_PAUSE = 3000; // milliseconds before a request is sent again

async function modelFor(fields) {
  const answer = await ask("api/model", fields);
  return { ...answer, fields, owners: new Uint16Array(bytesOf(answer.owners).buffer), mesh: await readMesh(bytesOf(answer.file)) };
}

const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const identity = ({ category, confidence, elevation, azimuth, faces, knobs }) => [category, confidence, elevation, azimuth, faces, knobs];

const numbers = new WeakMap();
let count = 0;
/** Strokes and edits never change, so a number for each is enough to compare documents. */
const numberOf = (item) => numbers.get(item) ?? numbers.set(item, ++count).get(item);
const drawingKey = (doc) => doc && JSON.stringify(drawnSheets(doc).map((name) => [name, Boolean(doc.sheets[name].picture), doc.sheets[name].strokes.map(numberOf)]));

export class Models {
  shown = null; // an answer, with its mesh, and the fields and the document that asked for it
  problem = ""; // why it is not the document's
  isWorking = false;
  isSliding = false; // so that a rougher model will do for now
  #doc = null;
  #shownFor = {}; // { doc, key }
  #refusedKey = null;
  #previews = new Map(); // the shown drawing's other readings as models, or nothing for one that was refused
  #pause = 0;

  constructor(info, onChange) {
    Object.assign(this, { info, onChange });
  }

  /** Whether the document has changed, in a way that matters, since the shown model was asked for. */
  get isStale() { return this.#shownFor.key !== this.#keyOf(this.#doc); }
  get isDraft() { return Boolean(this.shown?.fields.draft); }
  /** Whether a better model of the same document is to come. */
  get isRough() { return this.isDraft || Boolean(this.shown?.fields.quick); }

  /** Models of the other readings, as far as they have come. */
  get others() {
    return this.#readings.map((reading) => this.#previews.get(JSON.stringify(reading))).filter(Boolean);
  }

  /** The same for two documents that differ only in their knobs and edits. */
  fitKey(doc) {
    return JSON.stringify([drawingKey(doc), usable(doc.choices, this.info), doc.view, Boolean(doc.project)]);
  }

  async follow(doc) {
    this.#doc = doc;
    if (!drawnSheets(doc).length) this.#show(null, doc);
    if (this.#keyOf(doc) !== this.#refusedKey && !this.#pause) [this.problem, this.#refusedKey] = ["", null];
    if (this.isWorking) return this.onChange();
    while (this.#nextStep()) {
      this.isWorking = true;
      const attempt = this.#attempt();
      this.onChange();
      await attempt;
    }
    [this.isWorking, this.#pause] = [false, 0];
    if (!this.#refusedKey) this.problem = "";
    this.onChange();
  }

  /** The shown model's files in base64, by name, whatever the document has become since. */
  async files({ format, size }) {
    const { shown } = this, filesOf = ({ name, file, companions }) => ({ [`${name}.${format}`]: file, ...companions });
    if (format === "glb" && !size) return filesOf(shown);
    const answer = await ask("api/model", { ...shown.fields, format, size });
    const { faces } = ["stl", "3mf"].includes(format) ? shown : answer; // a print is thickened, which changes its faces
    if (isSame(identity({ ...answer, faces }), identity(shown))) return filesOf(answer);
    this.#shownFor.key = null;
    this.follow(this.#doc);
    throw new Error("The server now makes another model of this drawing. Look at it, and download again.");
  }

  /** The shown model's drawings, choices and edits, as a file that can be opened again. */
  async work({ size }) {
    const { name, fields: { draft, quick, ...fields } } = this.shown;
    return new File([await call("api/save", { ...fields, size })], name + this.info.project_suffix);
  }

  #fieldsOf(doc) {
    const drawings = drawnSheets(doc).map((name) => {
      const { picture, strokes } = doc.sheets[name];
      return picture ? [name, picture.file] : [name === "sketch" ? "strokes" : `${name}_strokes`, strokes];
    });
    const { layout, ...choices } = usable(doc.choices, this.info);
    return { ...Object.fromEntries(drawings), ...choices, layout: hasSides(doc) ? undefined : layout, ...(hasFreeView(doc) && doc.view) };
  }

  #keyOf(doc) {
    return JSON.stringify([this.fitKey(doc), doc.knobs, doc.edits.map(numberOf)]);
  }

  get #readings() {
    if (!this.shown || this.isDraft || this.shown.doc.edits.length) return [];
    const choices = usable(automatic(this.shown.doc).choices, this.info);
    const byName = Map.groupBy([this.shown, ...this.shown.other_readings], (reading) => alternativeName(reading, this.shown));
    const distinct = [...byName.values()].slice(1).map(([reading]) => reading), { doc, category } = this.shown;
    if (hasFreeView(doc)) return distinct.map((reading) => ({ ...choices, ...reading }));
    const { layout } = this.shown.fields; // the views are known, so only the category is in doubt
    return distinct.filter((reading) => reading.category !== category).map((reading) => ({ ...choices, layout, category: reading.category }));
  }

  #nextStep() {
    if (this.#refusedKey) return null;
    if (this.isStale || this.isDraft || (this.isRough && !this.isSliding)) return () => this.#make(this.#doc);
    const reading = !this.isSliding && this.#readings.find((each) => !this.#previews.has(JSON.stringify(each)));
    return reading ? () => this.#preview(reading) : null;
  }

  async #attempt() {
    try {
      if (this.#pause) this.info = await ask("api/info"); // a restarted server may offer other weights
      await this.#nextStep()?.();
      this.#pause = 0;
      if (!this.#refusedKey) this.problem = "";
    } catch (error) {
      this.problem = `${error.message} Trying again…`;
      this.#pause = Math.min(2 * this.#pause || FIRST_PAUSE, LONGEST_PAUSE);
      this.onChange();
      await new Promise((resolve) => setTimeout(resolve, this.#pause));
    }
  }

  /** A draft for a new drawing, and otherwise the finished model. A draft would lack the edits, so they get none. */
  async #make(doc) {
    const { edits, project } = doc, isNew = drawingKey(doc) !== drawingKey(this.#shownFor.doc);
    const draft = isNew && !edits.length && !project && weightsOf(doc.choices, this.info).has_designs;
    const fields = { ...this.#fieldsOf(doc), edits, project: project?.file, quick: this.isSliding };
    try {
      // Only the answer tells the category, and so whose knobs apply.
      let model = await modelFor({ ...fields, draft, knobs: knobsOf(doc, fields.category ?? this.shown?.category) });
      const knobs = knobsOf(doc, model.category);
      if (!draft && !isSame(knobs, model.fields.knobs)) model = await modelFor({ ...fields, knobs });
      // An overtaken answer shows the way while a slider moves, but never replaces the right one.
      if (this.isStale || this.#keyOf(doc) === this.#shownFor.key) this.#show({ ...model, doc }, doc);
    } catch (error) {
      if (error instanceof Unavailable) throw error;
      if (this.#keyOf(doc) !== this.#keyOf(this.#doc)) return; // nobody is waiting for it
      if (error.message.startsWith("no drawing found")) this.#show(null, doc); // a first dot is no fault
      else [this.problem, this.#refusedKey] = [error.message, this.#keyOf(doc)];
    }
  }

  async #preview(reading) {
    const previews = this.#previews, fields = this.#fieldsOf({ ...this.#doc, choices: {}, view: null });
    const model = await modelFor({ ...fields, ...reading, draft: true }).catch((error) => {
      if (error instanceof Unavailable) throw error;
    });
    previews.set(JSON.stringify(reading), model);
  }

  #show(model, doc) {
    if (drawingKey(doc) !== drawingKey(this.#shownFor.doc)) this.#previews = new Map();
    this.shown = model;
    this.#shownFor = { doc, key: this.#keyOf(doc) };
  }
}
