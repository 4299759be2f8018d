// The canvas, and its size.

import { canvas, element } from "./elements.js";
import { Canvas } from "./game.js";

const context = canvas.getContext("2d", { alpha: false });
const theme = document.querySelector("meta[name=theme-color]");

/** @type {import("./game.js").Page["paint"]} */
export function paint(rows, width, top) {
  const pixels = /** @type {Uint8ClampedArray<ArrayBuffer>} */ (rows);
  context?.putImageData(new ImageData(pixels, width), 0, top);
  // The colour of the top edge goes on under a notch.
  const colour = `rgb(${rows.subarray(0, 3).join()})`;
  if (top === 0 && colour !== theme?.getAttribute("content")) {
    theme?.setAttribute("content", colour);
    document.documentElement.style.background = colour;
  }
}

/** @param {import("./page.js").Act} act */
export function watchSize(act) {
  const [room, touch] = [element("room", HTMLElement), matchMedia("(pointer: coarse)")];
  let known = "";
  const fit = () => {
    const seen = visualViewport;
    const isCovered = seen?.scale === 1 && seen.height < innerHeight - 1;
    Object.assign(document.body.style, {
      top: isCovered ? `${seen.offsetTop}px` : "",
      height: isCovered ? `${seen.height}px` : "",
    });
    const { width, height } = room.getBoundingClientRect();
    const now = [width, height, devicePixelRatio, touch.matches].join();
    if (known === now) return;
    known = now;
    const size = new Canvas(width, height, devicePixelRatio, touch.matches);
    Object.assign(canvas, { width: size.width, height: size.height });
    canvas.style.width = `${size.width / size.density}px`;
    canvas.style.height = `${size.height / size.density}px`;
    act((game) => game.resize(size), { drawsAtOnce: true });
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", fit, { once: true });
  };
  fit();
  new ResizeObserver(fit).observe(room);
  touch.addEventListener("change", fit);
  visualViewport?.addEventListener("resize", fit);
  visualViewport?.addEventListener("scroll", fit);
  // A phone may drop the pixels of a tab that is out of sight.
  canvas.addEventListener("contextrestored", () => {
    known = "";
    fit();
  });
}
