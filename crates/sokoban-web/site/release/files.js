// Files on their way in and out.

import { element } from "./elements.js";
import { bytesToRead } from "./game.js";

const picker = element("picker", HTMLInputElement);

export const pick = () => picker.click();

/** @type {import("./game.js").Page["download"]} */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {File | FileSystemEntry | null} item
 * @returns {AsyncGenerator<{ name: string, file: File }>}
 */
async function* filesIn(item) {
  if (item instanceof File) {
    yield { name: item.name, file: item };
  } else if (item?.isFile) {
    const entry = /** @type {FileSystemFileEntry} */ (item);
    yield { name: item.fullPath, file: await new Promise(entry.file.bind(entry)) };
  } else if (item) {
    const reader = /** @type {FileSystemDirectoryEntry} */ (item).createReader();
    /** @type {FileSystemEntry[]} */
    let entries;
    while ((entries = await new Promise(reader.readEntries.bind(reader))).length) {
      for (const entry of entries) if (!entry.name.startsWith(".")) yield* filesIn(entry);
    }
  }
}

/** @param {import("./page.js").Act} act */
export function watchFiles(act) {
  /** @param {(File | FileSystemEntry | null)[]} items */
  async function receive(items) {
    for (const item of items) {
      for await (const { name, file } of filesIn(item)) {
        const bytes = new Uint8Array(await file.slice(0, bytesToRead(name)).arrayBuffer());
        act((game) => game.receive(name, bytes));
      }
    }
    act((game) => game.openReceived());
  }

  picker.addEventListener("change", () => {
    void receive(Array.from(picker.files ?? []));
    picker.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const [items, text] = [Array.from(event.dataTransfer?.items ?? []), event.dataTransfer?.getData("text")];
    if (event.dataTransfer?.files.length) void receive(items.map((it) => it.webkitGetAsEntry() ?? it.getAsFile()));
    else if (text) act((game) => game.paste(text));
  });
}
