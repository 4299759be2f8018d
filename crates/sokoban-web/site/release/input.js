// Keys, the mouse, fingers and the clipboard.

import { board, canvas, element } from "./elements.js";

/** The pixels of a touchpad's scrolling that count as one turn of a wheel. */
const NOTCH = 50;

/** @param {import("./page.js").Act} act */
export function watchInput(act) {
  const [field, line] = [element("field", HTMLInputElement), element("line", HTMLInputElement)];

  addEventListener("keydown", (event) => {
    const { key, code, target } = event;
    const isTyped = event.getModifierState("AltGraph") || (event.altKey && !/^[\w ]+$/.test(key));
    const ctrl = (event.ctrlKey || event.metaKey) && !isTyped;
    const isElements =
      target === line ||
      (target instanceof HTMLButtonElement && ["Enter", " "].includes(key)) ||
      (target === field && !ctrl && ([...key].length === 1 || (key === "Backspace" && field.value)));
    // Safari tells of an input method's last key by this number alone.
    const isComposing = event.isComposing || event.keyCode === 229;
    const isBrowsers = (event.altKey && !isTyped) || (ctrl && event.shiftKey);
    if (isElements || isComposing || isBrowsers) return;
    if (act((game) => game.key(key, code, ctrl), { drawsAtOnce: !event.repeat })) event.preventDefault();
  });

  for (const kind of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    canvas.addEventListener(kind, (event) => {
      const { pointerId, offsetX: x, offsetY: y } = event;
      if (event.pointerType === "mouse") {
        if (kind === "pointerdown") canvas.setPointerCapture(pointerId);
        if (kind === "pointerdown" && document.activeElement !== field) board.focus();
        const isClickable = act((game) => game.mouse(kind, event.button, x, y));
        canvas.style.cursor = isClickable ? "pointer" : "";
      } else if (event.buttons || kind !== "pointermove") {
        // A phone's keyboard opens only within the gesture.
        act((game) => game.finger(kind, pointerId, x, y), { drawsAtOnce: kind === "pointerup" });
      }
    });
  }
  // These would move the focus, zoom, or open a menu.
  for (const kind of ["mousedown", "touchend", "contextmenu"]) {
    canvas.addEventListener(kind, (event) => event.cancelable && event.preventDefault());
  }

  let scrolled = 0;
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      scrolled += event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : NOTCH);
      if (Math.abs(scrolled) < NOTCH) return;
      act((game) => game.wheel(scrolled < 0, event.ctrlKey, event.offsetX, event.offsetY));
      scrolled = 0;
    },
    { passive: false },
  );

  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (!text || event.target === line) return;
    event.preventDefault();
    act((game) => game.paste(text));
  });
  board.focus();
}
