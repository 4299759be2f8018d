// The built site on a plain static host, in a folder of that, and a player's Chromium.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";

import { chromium } from "playwright-core";

const WORKSPACE = path.resolve(import.meta.dirname, "../../..");
export const TARGET = path.resolve(WORKSPACE, process.env.CARGO_TARGET_DIR ?? "target");
const FOLDER = "/any/folder/";
const KINDS = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

/** `edit` may change a file on its way, by its name. */
export async function serve() {
  const host = { address: "", edit: (/** @type {string} */ name) => ({ name }), close: () => {} };
  const server = createServer(async (request, response) => {
    const asked = new URL(request.url, host.address).pathname.slice(FOLDER.length) || "index.html";
    const { name, change = (bytes) => bytes } = host.edit(asked);
    const bytes = await readFile(path.join(TARGET, "web", name)).catch(() => {});
    response.writeHead(bytes ? 200 : 404, { "Content-Type": KINDS[path.extname(name)] ?? "text/plain" });
    response.end(bytes && change(bytes));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.address = `http://localhost:${server.address().port}${FOLDER}`;
  host.close = () => server.close().closeAllConnections();
  return host;
}

export function launch() {
  const onPath = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, "chromium"));
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) });
}

/** One tab. It knows the game only as a player does: by its pixels, and by what a screen reader gets. */
export class Tab {
  /**
   * @param {import("playwright-core").BrowserContext} profile
   * @param {string} address
   */
  static async open(profile, address) {
    const tab = new Tab();
    tab.page = await profile.newPage();
    tab.devtools = await profile.newCDPSession(tab.page);
    // Listening later would race with the key that opens it.
    tab.page.on("filechooser", () => {});
    await tab.page.goto(address);
    await tab.shows(/./);
    return tab;
  }

  /** @param {RegExp} words */
  async shows(words, where = "#description") {
    const part = this.page.locator(where);
    await part.filter({ hasText: words }).waitFor({ state: "attached" }).catch(async () => {
      assert.match(await part.textContent(), words);
    });
  }

  /** @param {RegExp} words */
  says(words) {
    return this.shows(words, "#news");
  }

  /** @param {string} keys */
  async press(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  /** @param {string} words What to search the menu for. */
  async choose(words) {
    await this.press("Control+k");
    await this.page.keyboard.insertText(words);
    await this.press("Enter");
  }

  /**
   * Puts fingers down, moves each along its way, and lifts them.
   * @param {{ x: number, y: number }[][]} ways
   */
  async touch(ways, milliseconds = 0) {
    const send = (type, touchPoints) => this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const step of ways[0].keys()) {
      await send(step ? "touchMove" : "touchStart", ways.map((way, id) => ({ id, ...way[step] })));
    }
    await this.page.waitForTimeout(milliseconds);
    await send("touchEnd", []);
  }

  /**
   * Touches the picture of a button or an item.
   * @param {string | RegExp} name
   */
  async tap(name, milliseconds = 0) {
    const control = this.page.getByRole("button", { name }).or(this.page.getByRole("option", { name }));
    const { x, y, width, height } = await control.first().boundingBox();
    await this.touch([[{ x: x + width / 2, y: y + height / 2 }]], milliseconds);
  }

  /**
   * Drops a file on the page.
   * @param {string} file
   */
  async drop(file) {
    const data = { items: [], files: [file], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await this.devtools.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
    }
  }

  picture() {
    return this.page.evaluate(() => document.querySelector("canvas").toDataURL());
  }

  /** Waits until the service worker has the whole site. */
  isInstalled() {
    return this.page.waitForFunction(() => navigator.serviceWorker.controller);
  }
}

/** Eight points from `from` to `to`. */
export const way = (from, to) =>
  Array.from({ length: 8 }, (_, step) => ({
    x: from.x + ((to.x - from.x) * step) / 7,
    y: from.y + ((to.y - from.y) * step) / 7,
  }));
