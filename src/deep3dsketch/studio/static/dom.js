export const byId = (id) => document.getElementById(id);

/** Strings among the children stay text, so nothing from a file or the server becomes markup. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Keeps a canvas's pixels matched to its box, and calls `redraw` when they change. */
export function followSize(canvas, redraw) {
  new ResizeObserver(() => {
    canvas.width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
    canvas.height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
    redraw();
  }).observe(canvas);
}

export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The centre and half the sides of the box around points. */
export function boxAround(points) {
  const low = [...points[0]], high = [...points[0]];
  for (const point of points) {
    point.forEach((value, i) => { low[i] = Math.min(low[i], value); high[i] = Math.max(high[i], value); });
  }
  return { centre: low.map((value, i) => (value + high[i]) / 2), half: low.map((value, i) => (high[i] - value) / 2) };
}
