// The pad and its sheets: one for a drawing from anywhere, and one each for the front, the side and the top.
import { BLANK_SHEET, SHEETS, drawnSheets, hasSides, sheetOf } from "./document.js";
import { byId, element, setText } from "./dom.js";
import { offPad, ontoPad } from "./frames.js";
import { Pad } from "./pad.js";

const TABS = { sketch: "Any way", front: "Front", side: "Side", top: "Top" };
const HINTS = { sketch: "Draw one thing", front: "Draw it from the front", side: "Draw it from the side", top: "Draw it from above" };

export class Sheets {
  name = "sketch"; // of the sheet on the pad
  #isOpen = false;
  #doc = null;
  #onPad = null;

  constructor(stack, onLeak, onTurnOver) {
    this.stack = stack;
    this.pad = new Pad(byId("pad"), byId("pad-hint"), (strokes) => {
      const { frame } = this.#onPad;
      this.put({ ...BLANK_SHEET, strokes: offPad(strokes, frame), frame });
    }, onLeak);
    const turnTo = (name) => {
      this.name = name;
      this.show();
      onTurnOver();
    };
    byId("sheets").append(...SHEETS.map((name) => element("button", { name, onclick: () => turnTo(name) }, TABS[name])));
    byId("sides").onclick = () => {
      this.#isOpen = byId("sheets").hidden;
      turnTo(this.#isOpen && !drawnSheets(stack.current).length ? "front" : "sketch");
    };
  }

  put(sheet, name = this.name) {
    const doc = this.stack.current, { layout, ...others } = doc.choices;
    // Of a picture with several views, the pad holds only the main one.
    const choices = name === "sketch" && sheetOf(doc, name).picture ? others : doc.choices;
    this.stack.edit({ sheets: { ...doc.sheets, [name]: sheet }, choices, project: null });
  }

  /** Back to the usual pad, for a new drawing. */
  close() {
    [this.name, this.#isOpen, this.#doc] = ["sketch", false, null];
  }

  show() {
    const doc = this.stack.current, drawn = drawnSheets(doc);
    if (doc !== this.#doc) this.#followChange(doc, this.#doc);
    const sheet = sheetOf(doc, this.name);
    if (sheet !== this.#onPad) this.pad.show(ontoPad(sheet.strokes, sheet.frame));
    [this.#doc, this.#onPad] = [doc, sheet];
    this.#isOpen ||= hasSides(doc) || this.name !== "sketch"; // no sheet shapes the model unseen
    byId("sides").ariaExpanded = this.#isOpen;
    byId("sheets").hidden = !this.#isOpen;
    for (const tab of byId("sheets").children) {
      tab.ariaPressed = tab.name === this.name;
      tab.classList.toggle("drawn", drawn.includes(tab.name));
    }
    setText(byId("pad-words"), HINTS[this.name]);
  }

  /** Undo, a reload or an opened file brings up a sheet that it has changed. */
  #followChange(doc, before) {
    const strokesOf = (each, name) => sheetOf(each ?? { sheets: {} }, name).strokes;
    const changed = SHEETS.filter((name) => {
      const [now, was] = [strokesOf(doc, name), strokesOf(before, name)];
      return now.length !== was.length || now.some((stroke, i) => stroke !== was[i]);
    });
    const drawn = changed.filter((name) => strokesOf(doc, name).length), wanted = drawn.length || changed.length > 1 ? drawn : changed;
    if (wanted.length && !wanted.includes(this.name)) [this.name] = wanted;
  }
}
