// The Adjust panel, the file's options and the notes: everything about the document but its strokes.
import { CHOICES, menu, showChoice } from "./choices.js";
import { automatic, hasFreeView, hasSides, knobsOf } from "./document.js";
import { byId, element, setText } from "./dom.js";
import { showKnobs } from "./knobs.js";
import { FORMAT_USES, capitalised, measured } from "./words.js";

const ANGLES = ["elevation", "azimuth"];

export class Settings {
  #model = null; // whose knobs are shown: drafts and overtaken answers would make them flicker
  #inMenus = {};
  #notes = "";

  constructor(stack, models) {
    Object.assign(this, { stack, models });
    for (const [name, { isReading }] of Object.entries(CHOICES)) {
      const row = menu(name, (value) => this.#choose(name, value));
      if (isReading) byId("view").before(row);
      else byId("choices").append(row);
    }
    for (const angle of ANGLES) {
      byId(angle).oninput = ({ target }) => {
        stack.edit({ view: Object.fromEntries(ANGLES.map((name) => [name, byId(name).valueAsNumber])) }, target);
      };
    }
    byId("format").append(...models.info.formats.map((name) => new Option([name.toUpperCase(), FORMAT_USES[name] ?? []].flat().join(": "), name)));
    byId("format").onchange = ({ target }) => stack.edit({ format: target.value });
    byId("size").oninput = ({ target }) => stack.edit({ size: target.value }, target);
    byId("reset-reading").onclick = () => stack.edit(automatic(stack.current));
    byId("reset-knobs").onclick = () => this.#editKnobs(undefined);
    byId("adjust").onclick = () => this.open(byId("settings").hidden);
    byId("close-settings").onclick = () => this.open(false);
    byId("settings").onkeydown = ({ key }) => { if (key === "Escape") this.open(false); };
  }

  open(isOpen) {
    byId("settings").hidden = !isOpen;
    byId("adjust").ariaExpanded = isOpen;
    byId(isOpen ? "close-settings" : "adjust").focus();
  }

  show() {
    const doc = this.stack.current, { shown, isStale, isDraft, info } = this.models;
    if (!this.#model || !shown || !(isStale || isDraft)) this.#model = shown;
    const model = this.#model;
    if (doc.choices !== this.#inMenus.choices || info !== this.#inMenus.info) {
      for (const name of Object.keys(CHOICES)) showChoice(byId(name), doc.choices, info);
      this.#inMenus = { choices: doc.choices, info };
    }
    byId("layout").parentNode.hidden = hasSides(doc);
    for (const angle of ANGLES) {
      const slider = Object.assign(byId(angle), { value: (doc.view ?? model)?.[angle] ?? 0, disabled: !hasFreeView(doc) });
      setText(slider.parentNode.querySelector("small"), measured({ value: slider.valueAsNumber, unit: "deg" }));
    }
    for (const name of ["format", "size"]) if (byId(name).value !== doc[name]) byId(name).value = doc[name];
    byId("reset-reading").hidden = !doc.view && !Object.keys(doc.choices).some((name) => CHOICES[name]?.isReading);
    byId("design").hidden = !Object.keys(model?.knobs ?? {}).length;
    this.#showNotes(shown?.notes ?? []);
    const isChosen = shown?.fields.category || shown?.fields.kind;
    setText(byId("detail"), shown ? `${isChosen ? "Your choice" : `${Math.round(100 * shown.confidence)}% sure`} · ${shown.faces} faces` : "");
    if (!model) return;
    byId("reset-knobs").hidden = !Object.keys(knobsOf(doc, model.category)).length;
    const { measures } = shown.category === model.category && !isDraft ? shown : model; // they follow a dragged slider
    showKnobs(byId("knobs"), { ...model, measures }, knobsOf(doc, model.category), (name, value, gesture) => {
      this.#editKnobs({ ...knobsOf(this.stack.current, this.#model.category), [name]: value }, gesture);
    });
  }

  /** A note that names one of the command's options gets a button in its place. */
  #showNotes(notes) {
    if (this.#notes === String(notes)) return;
    this.#notes = String(notes);
    const cures = {
      "--stand": ["This would fall over.", "Add a base", () => this.#choose("stand", "yes")],
      "--layout": ["Is this one thing from several sides?", "Name the views", () => { this.open(true); byId("layout").focus(); }],
    };
    byId("notes").replaceChildren(...notes.map((note) => {
      const [text, label, onclick] = Object.entries(cures).find(([option]) => note.includes(option))?.[1] ?? [capitalised(note)];
      return element("li", {}, text, ...(label ? [element("button", { onclick }, label)] : []));
    }));
  }

  #editKnobs(values, gesture) {
    this.stack.edit({ knobs: { ...this.stack.current.knobs, [this.#model.category]: values } }, gesture);
  }

  #choose(name, value) {
    const choices = { ...this.stack.current.choices, [name]: value };
    delete choices[value ? CHOICES[name].replaces : name];
    this.stack.edit({ choices });
  }
}
