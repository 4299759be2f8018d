// The accessibility tree and the live region. All words go in as text.

import { board, element, place } from "./elements.js";

/** Quick moves are told together. */
const PAUSE = 200;
const MOST_NEWS = 40;
const [groups, items, buttons, news, description] = ["groups", "items", "buttons", "news", "description"].map(
  (id) => element(id, HTMLElement),
);
const line = element("line", HTMLInputElement);
/** @type {Map<string, HTMLElement>} */
let shown = new Map();
let timer = 0;

const paragraph = (/** @type {string} */ textContent) => Object.assign(document.createElement("p"), { textContent });

/** @param {import("./game.js").Game} game */
export function speakSoon(game) {
  timer ||= setTimeout(() => {
    timer = 0;
    speak(game.outline());
  }, PAUSE);
}

/** @param {import("./game.js").Outline} outline */
function speak(outline) {
  const { title, language, prompt, controls } = outline;
  document.title = [title, "Sokoban"].filter(Boolean).join(" - ");
  document.documentElement.lang = language;
  board.ariaLabel = groups.ariaLabel = items.ariaLabel = title;
  line.ariaLabel = line.placeholder = prompt;
  news.append(...outline.news.map(paragraph));
  while (news.childElementCount > MOST_NEWS) news.firstElementChild?.remove();
  const lines = outline.description;
  if (lines.join("") !== description.textContent) description.replaceChildren(...lines.map(paragraph));

  // Elements that stay are left in place, so that they keep the focus.
  const old = shown;
  shown = new Map(controls.map((control) => [control.id, show(control, old.get(control.id))]));
  for (const [id, gone] of old) {
    if (gone === document.activeElement && !shown.has(id)) board.focus();
    if (!shown.has(id)) gone.remove();
  }
  for (const list of [groups, items, buttons]) {
    const own = controls.filter(({ place }) => list === (place ? (place.isGroup ? groups : items) : buttons));
    own.forEach(({ id }, index) => {
      const child = shown.get(id);
      if (child && list.children[index] !== child) list.insertBefore(child, list.children[index] ?? null);
    });
    list.hidden = own.length === 0;
  }
}

/**
 * @param {import("./game.js").Control} control
 * @param {HTMLElement} [known]
 */
function show({ id, label, isEnabled, place: within, area }, known) {
  const made = known ?? document.createElement(within ? "div" : "button");
  made.dataset.id = id;
  // The arrow keys do what the others do.
  made.tabIndex = area && !within ? 0 : -1;
  made.ariaDisabled = String(!isEnabled);
  if (made.textContent !== label) made.textContent = label;
  if (within) {
    made.role = "option";
    made.ariaSelected = String(within.isSelected);
    made.ariaPosInSet = String(within.number);
    made.ariaSetSize = String(within.length);
  }
  place(made, area);
  return made;
}

/** @param {import("./page.js").Act} act */
export function watchSpeech(act) {
  addEventListener("click", ({ target }) => {
    const id = target instanceof HTMLElement && target.dataset.id;
    if (id) act((game) => game.activate(id), { drawsAtOnce: true });
  });
  line.addEventListener("keydown", (event) => {
    if (event.key === "Escape") board.focus();
    if (event.key !== "Enter" || event.isComposing) return;
    act((game) => game.obey(line.value));
    line.value = "";
  });
}
