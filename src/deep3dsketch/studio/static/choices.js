// The page's menus. Each is the API's form field of the same name, and is automatic until it is chosen.
import { element } from "./dom.js";
import { inWords } from "./words.js";

const SIDES = ["front", "side", "top"];
const withOneMore = (names) => SIDES.filter((side) => !names.includes(side)).map((side) => [...names, side]);
const PAIRS = withOneMore([]).flatMap(withOneMore);
const LAYOUTS = [...PAIRS, ...PAIRS.flatMap(withOneMore)].map(String);

/**
 * `options` is given the chosen weights, /api/info and all the choices. A choice that `isReading` ends with its
 * drawing, and making one undoes the one that it `replaces`.
 */
export const CHOICES = {
  category: { label: "Category", isReading: true, replaces: "kind", options: (weights) => weights.categories },
  kind: { label: "Thing", isReading: true, replaces: "category", options: (weights, info) => (weights.has_designs ? info.kinds : []) },
  form: {
    label: "Form",
    isReading: true,
    options: (weights, info, { finish }) => (weights.has_designs && finish !== "clean" ? info.forms : []),
  },
  layout: { label: "Views drawn", isReading: true, automatic: "one", options: (weights) => (weights.has_designs ? LAYOUTS : []) },
  finish: { label: "Finish", options: (weights) => (weights.has_designs ? ["clean", "freeform"] : []) },
  stand: { label: "Base if it topples", firstIsDefault: true, options: () => ["no", "yes"] },
  weights: { label: "Weights", firstIsDefault: true, options: (_, info) => info.weights.map(({ name }) => name) },
};

export const weightsOf = (choices, info) => info.weights.find(({ name }) => name === choices.weights) ?? info.weights[0];
const optionsOf = (name, choices, info) => CHOICES[name]?.options(weightsOf(choices, info), info, choices) ?? [];

/** The choices that can be followed now. The others stay in the document, for when they can be again. */
export function usable(choices, info) {
  return Object.fromEntries(Object.entries(choices).filter(([name, value]) => optionsOf(name, choices, info).includes(value)));
}

export function menu(name, onChange) {
  const select = element("select", { id: name, onchange: () => onChange(select.value) });
  return element("label", {}, CHOICES[name].label, select);
}

export function showChoice(select, choices, info) {
  const options = optionsOf(select.id, choices, info);
  const values = CHOICES[select.id].firstIsDefault ? options : ["", ...options];
  if (String([...select.options].map(({ value }) => value)) !== String(values)) { // an open menu would close
    select.replaceChildren(...values.map((value) => new Option(inWords(value || (CHOICES[select.id].automatic ?? "automatic")), value)));
  }
  Object.assign(select, { value: usable(choices, info)[select.id] ?? values[0], disabled: !options.length });
}
