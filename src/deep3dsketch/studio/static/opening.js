// From a file to a sheet or a whole document. The server finds the strokes, so the pad shows what was read.
import { ask, bytesOf } from "./api.js";
import { CHOICES } from "./choices.js";
import { BLANK, BLANK_SHEET } from "./document.js";
import { READ_FRAME, frameFor } from "./frames.js";
import { keepFile } from "./storage.js";

export async function sheetIn(file) {
  const { strokes, fills } = await ask("api/read", { sketch: file });
  return { strokes: [...strokes, ...fills], picture: await keepFile(file), frame: READ_FRAME };
}

/** Saved work. */
export async function documentIn(file) {
  const { name, category, strokes, pictures, fields, knobs, edits } = await ask("api/open", { project: file }), sheets = {};
  for (const [sheet, drawn] of Object.entries(strokes)) sheets[sheet] = { ...BLANK_SHEET, strokes: drawn, frame: frameFor(drawn) };
  for (const [sheet, base64] of Object.entries(pictures)) sheets[sheet] = await sheetIn(new File([bytesOf(base64)], `${name}.picture`));
  const { elevation, azimuth, size = BLANK.size, stand } = fields;
  const chosen = Object.entries({ ...fields, stand: stand ? "yes" : null }).filter(([field, value]) => field in CHOICES && value);
  return {
    sheets, edits, size, project: await keepFile(file), choices: Object.fromEntries(chosen), knobs: { [category]: knobs },
    view: elevation === undefined ? null : { elevation, azimuth },
  };
}
