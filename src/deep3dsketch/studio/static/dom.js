import * as lucide from "./vendor/lucide.js";

export const byId = (id) => document.getElementById(id);

/** Strings among the children stay text, so nothing from a file or the server becomes markup. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const icon = (name) => lucide.createElement(lucide[name], { "aria-hidden": true });

/** Screen readers repeat a text that is set again. */
export function setText(holder, text) {
  if (holder.textContent !== text) holder.textContent = text;
}

/** Keeps a canvas's pixels matched to its box, and calls `redraw` when they change. */
export function followSize(canvas, redraw) {
  new ResizeObserver(() => {
    if (!canvas.clientWidth) return; // hidden
    canvas.width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
    canvas.height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
    redraw();
  }).observe(canvas);
}

export function saveFile(file) {
  const href = URL.createObjectURL(file);
  element("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
