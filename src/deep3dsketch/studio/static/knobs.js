// Sliders and switches for a model's parameters.
import { CHOICES } from "./choices.js";
import { element, setText } from "./dom.js";
import { inWords, measured } from "./words.js";

const isSwitch = (options) => options.includes("yes");

function control(name, options, onChange) {
  if (!options) {
    return element("input", {
      type: "range", min: 0, max: 1, step: 0.01, name, oninput: ({ target }) => onChange(name, target.valueAsNumber, target),
    });
  }
  if (isSwitch(options)) {
    return element("input", { type: "checkbox", name, onchange: ({ target }) => onChange(name, target.checked ? "yes" : "no") });
  }
  const choices = options.map((option) => new Option(inWords(option), option));
  return element("select", { name, onchange: ({ target }) => onChange(name, target.value) }, ...choices);
}

/**
 * Choices come first. Controls that are still needed stay in place, so that the keyboard's focus does too.
 * What the user has `chosen` is shown over the model's own value, which may be an older one.
 */
export function showKnobs(holder, { knobs, options, measures, finish }, chosen, onChange) {
  const hasMenu = (name) => finish !== "clean" && name in CHOICES; // a tracing's form
  const names = Object.keys(knobs).filter((name) => options[name]?.length !== 1 && !hasMenu(name));
  names.sort((a, b) => (b in options) - (a in options));
  const keys = names.map((name) => `${name}:${options[name]}`);
  for (const row of [...holder.children]) if (!keys.includes(row.dataset.key)) row.remove();
  names.forEach((name, index) => {
    let row = [...holder.children].find((child) => child.dataset.key === keys[index]);
    if (!row) {
      row = element("label", {}, element("span", {}, inWords(name), element("small", { ariaHidden: true })), control(name, options[name], onChange));
      row.dataset.key = keys[index];
      holder.insertBefore(row, holder.children[index] ?? null);
    }
    const value = name in chosen && (options[name]?.includes(chosen[name]) ?? true) ? chosen[name] : knobs[name];
    Object.assign(row.lastChild, { value, checked: value === "yes" });
    if (measures[name]) setText(row.querySelector("small"), row.lastChild.ariaValueText = measured(measures[name]));
  });
}
