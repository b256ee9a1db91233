// The product's names, as the page says them.

const PLAINER = { bear_animal: "bear", car_sedan: "car", mouse_animal: "mouse", flower_with_stem: "flower", pipe_for_smoking: "pipe",
                  "t-shirt": "T-shirt", tv: "TV", suv: "SUV", watercraft: "boat" };
const THREE_DIGITS = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const FACINGS = ["facing you", "facing left", "facing away", "facing right"];

export const FORMAT_USES = { glb: "games, web", stl: "3D printer", "3mf": "colour printer", obj: "3D programs", ply: "3D programs" };

export const capitalised = (text) => text.replace(/^./, (letter) => letter.toUpperCase());
export const inWords = (name) => capitalised(Object.hasOwn(PLAINER, name) ? PLAINER[name] : name.replaceAll(/[_-]/g, " ").replaceAll(",", ", "));
export const nameOf = ({ category, kind }) => inWords(category === "other" ? kind ?? "your drawing" : category);

const facingOf = ({ azimuth }) => FACINGS.at(Math.round(azimuth / 90) % 4);

/** What another reading is called beside the shown one. */
export const alternativeName = (other, shown) => (other.category === shown.category ? capitalised(facingOf(other)) : nameOf(other));

export function measured({ value, unit }) {
  const metres = Math.abs(value) < 1 ? [1000 * value, "\u00a0mm"] : [value, "\u00a0m"];
  const [number, sign] = { m: metres, deg: [value, "°"], ratio: [100 * value, "%"] }[unit];
  return THREE_DIGITS.format(Number(number.toFixed(2))) + sign;
}
