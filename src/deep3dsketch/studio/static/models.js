// Keeps the model in step with the document: one request is in flight, and the next is for the latest document.
import { Unavailable, ask, bytesOf } from "./api.js";
import { usable, weightsOf } from "./choices.js";
import { automatic } from "./document.js";
import { readMesh } from "./glb.js";

const FIRST_PAUSE = 250, LONGEST_PAUSE = 3000; // milliseconds before a request is sent again

async function modelFor(fields) {
  const answer = await ask("api/model", fields);
  return { ...answer, fields, mesh: await readMesh(bytesOf(answer.file)) };
}

const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const identity = ({ category, confidence, elevation, azimuth, faces, knobs }) => [category, confidence, elevation, azimuth, faces, knobs];

export class Models {
  shown = null; // an answer, with its mesh and the fields that asked for it
  problem = ""; // why it is not the document's
  isWorking = false;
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

  /** Models of the other readings, as far as they have come. */
  get others() {
    return this.#readings.map((reading) => this.#previews.get(JSON.stringify(reading))).filter(Boolean);
  }

  async follow(doc) {
    this.#doc = doc;
    if (!doc.strokes.length) this.#show(null, doc);
    if (this.#keyOf(doc) !== this.#refusedKey && !this.#pause) [this.problem, this.#refusedKey] = ["", null];
    if (this.isWorking) return this.onChange();
    while (this.#nextStep()) {
      this.isWorking = true;
      this.onChange();
      await this.#attempt();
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

  #fieldsOf({ picture, strokes, choices, view }) {
    return { ...(picture ? { sketch: picture.file } : { strokes }), ...usable(choices, this.info), ...view };
  }

  #keyOf(doc) {
    return JSON.stringify([doc.strokes, Boolean(doc.picture), usable(doc.choices, this.info), doc.view, doc.knobs]);
  }

  get #readings() {
    if (!this.shown || this.isDraft) return [];
    const choices = usable(automatic(this.#shownFor.doc).choices, this.info);
    return this.shown.other_readings.map((reading) => ({ ...choices, ...reading }));
  }

  #nextStep() {
    if (this.#refusedKey) return null;
    if (this.isStale || this.isDraft) return () => this.#make(this.#doc);
    const reading = this.#readings.find((each) => !this.#previews.has(JSON.stringify(each)));
    return reading && (() => this.#preview(reading));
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

  /** A draft for a new drawing, and otherwise the finished model. */
  async #make(doc) {
    const fields = this.#fieldsOf(doc), knobsOf = (category) => doc.knobs[category] ?? {};
    const draft = doc.strokes !== this.#shownFor.doc?.strokes && weightsOf(doc.choices, this.info).has_designs;
    try {
      // Only the answer tells the category, and so whose knobs apply.
      let model = await modelFor({ ...fields, draft, knobs: knobsOf(fields.category ?? this.shown?.category) });
      const knobs = knobsOf(model.category);
      if (!draft && !isSame(knobs, model.fields.knobs)) model = await modelFor({ ...fields, knobs });
      // An overtaken answer shows the way while a slider moves, but never replaces the right one.
      if (this.isStale || this.#keyOf(doc) === this.#shownFor.key) this.#show(model, doc);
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
    if (doc.strokes !== this.#shownFor.doc?.strokes) this.#previews = new Map();
    this.shown = model;
    this.#shownFor = { doc, key: this.#keyOf(doc) };
  }
}
