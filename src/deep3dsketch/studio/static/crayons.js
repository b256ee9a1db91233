// The box of crayons, which the pen, the fill and the brush share.
import { byId, element } from "./dom.js";

const CRAYONS = {
  black: "#000000", grey: "#8a8f98", white: "#ffffff", brown: "#8b5a2b", peach: "#f2c59b", red: "#e8453c", orange: "#f7941d",
  yellow: "#ffd83d", lime: "#8fd14f", green: "#2e9e4f", sky: "#8fd3f4", blue: "#2f62d9", purple: "#8e4ec6", pink: "#f49ac1",
};

/** Fills the popover `box`. `users` has, by the id of each button that opens it, how to `get` and `set` that colour. */
export function crayonBox(box, users) {
  let [user] = Object.values(users);
  const any = element("input", { id: "colour", type: "color", ariaLabel: "Another colour", onchange: () => user.set(any.value) });
  const crayons = Object.entries(CRAYONS).map(([name, value]) => {
    const crayon = element("button", { value, ariaLabel: name, onclick: () => { user.set(value); box.hidePopover(); } });
    crayon.style.background = value;
    return crayon;
  });
  box.append(...crayons, element("label", {}, any));
  for (const [id, each] of Object.entries(users)) {
    byId(id).onclick = () => {
      any.value = (user = each).get();
      for (const crayon of crayons) crayon.ariaPressed = crayon.value === any.value;
    };
  }
}
