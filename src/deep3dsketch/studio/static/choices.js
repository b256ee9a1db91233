// The page's menus. Each is the API's form field of the same name, and is automatic until it is chosen.
import { element } from "./dom.js";

/** `options` is given the chosen weights and /api/info. A choice that `isReading` ends with its drawing. */
export const CHOICES = {
  category: { label: "Category", isReading: true, options: (weights) => weights.categories },
  finish: { label: "Finish", options: (weights) => (weights.has_designs ? ["clean", "freeform"] : []) },
  weights: { label: "Weights", firstIsDefault: true, options: (_, info) => info.weights.map(({ name }) => name) },
};

export const weightsOf = (choices, info) => info.weights.find(({ name }) => name === choices.weights) ?? info.weights[0];
const optionsOf = (name, choices, info) => CHOICES[name]?.options(weightsOf(choices, info), info) ?? [];

/** The choices that these weights can follow. The others stay in the document, for when they can be again. */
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
    select.replaceChildren(...values.map((value) => new Option(value || "automatic", value)));
  }
  Object.assign(select, { value: usable(choices, info)[select.id] ?? values[0], disabled: !options.length });
}
