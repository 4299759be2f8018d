// A real input element stands in for the line being typed: only that has a phone's keyboard
// and an input method.

import { board, element, place } from "./elements.js";

const input = element("field", HTMLInputElement);
let [isComposing, shown] = [false, ""];

/** @param {import("./game.js").Field | undefined} field */
export function showField(field) {
  // Touching the element in every frame would have the page laid out again.
  const area = field?.area;
  const state = [field?.label, field?.text, field?.caret, field?.isOffered, area?.top, area?.left, area?.width].join();
  if (state === shown && (!field || field.text === input.value)) return;
  shown = state;
  if (!field) {
    if (document.activeElement === input) board.focus();
    input.hidden = true;
    return;
  }
  const isNew = input.hidden || input.ariaLabel !== field.label;
  Object.assign(input, { hidden: false, ariaLabel: field.label });
  place(input, area);
  // In a search, a phone's keyboard waits for a tap on the field.
  const isWelcome = document.activeElement?.id !== "line";
  if (isNew && isWelcome && (field.isAlone || !matchMedia("(pointer: coarse)").matches)) input.focus();
  if (isComposing) return;
  const caret = Array.from(field.text).slice(0, field.caret).join("").length;
  if (input.value !== field.text) input.value = field.text;
  if (document.activeElement !== input) return;
  if (field.isOffered) input.select();
  else if (input.selectionEnd !== caret) input.setSelectionRange(caret, caret);
}

/** @param {import("./page.js").Act} act */
export function watchField(act) {
  // A tap puts the caret where the game has it, or selects what is offered.
  input.addEventListener("click", () => {
    shown = "";
    act((game) => game.wake());
  });
  input.addEventListener("compositionstart", () => (isComposing = true));
  input.addEventListener("compositionend", () => (isComposing = false));
  input.addEventListener("input", () => {
    const before = Array.from(input.value.slice(0, input.selectionEnd ?? undefined));
    act((game) => game.edit(input.value, before.length), { drawsAtOnce: true });
  });
}
