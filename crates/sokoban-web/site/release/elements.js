// The page's elements.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

export const board = element("board", HTMLElement);
export const canvas = element("canvas", HTMLCanvasElement);

/**
 * Lays `cover` over a part of the canvas.
 * @param {HTMLElement} cover
 * @param {import("./game.js").Area | undefined} area
 */
export function place(cover, area) {
  for (const side of /** @type {const} */ (["left", "top", "width", "height"])) {
    cover.style[side] = `${area?.[side] ?? 1}px`;
  }
}
