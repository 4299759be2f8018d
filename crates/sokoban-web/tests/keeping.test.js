// Nothing is lost.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { readFile } from "node:fs/promises";
import path from "node:path";

import { file, playing } from "./profile.js";

const WIN = "ArrowRight ArrowRight ArrowRight";
const LONG_WIN = "ArrowRight ArrowUp ArrowDown ArrowRight ArrowRight";
const FAULTS = path.resolve(import.meta.dirname, "../../sokoban-store/tests/faults");

/** @param {import("./site.js").Tab} tab */
async function hasWon(tab, moves) {
  await tab.press("Control+b");
  await tab.page.getByRole("option", { name: new RegExp(`Special Delivery, solved.*${moves}`) }).waitFor();
}

/** Has IndexedDB never finish, as when the tab ends first. */
const stall = (/** @type {import("./site.js").Tab} */ tab) =>
  tab.page.evaluate(() => {
    IDBIndex.prototype.getAll = () => ({});
  });

playing("a game goes on after a reload", {}, async ({ open }) => {
  const tab = await open();
  await tab.press("ArrowRight ArrowRight");
  await tab.page.reload();
  await tab.shows(/./);
  await tab.press("ArrowRight");
  await tab.says(/Solved!/);
});

playing("a win survives closing the tab at once", {}, async ({ open }) => {
  const tab = await open();
  await stall(tab);
  await tab.press(WIN);
  await tab.page.close();
  await hasWon(await open(), 3);
});

playing("two tabs merge", {}, async ({ open }) => {
  const [first, second] = [await open(), await open()];
  await first.page.bringToFront();
  await first.press(WIN);
  await first.says(/Solved!/);
  await second.page.bringToFront();
  await second.press(LONG_WIN);
  await second.says(/Solved!/);
  await Promise.all([first.page.close(), second.page.close()]);
  await hasWon(await open(), 3);
});

playing("a tab that has not heard of the other's win keeps it too", {}, async ({ open, profile }) => {
  await profile.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  const [first, second] = [await open(), await open()];
  await first.press(WIN);
  await first.says(/Solved!/);
  await second.press(LONG_WIN);
  await second.says(/Solved!/);
  await Promise.all([first.page.close(), second.page.close()]);
  await hasWon(await open(), 3);
});

playing("a draft is open in one tab only", {}, async ({ open }) => {
  const first = await open();
  await first.press("F6");
  await first.says(/Editing/);
  const second = await open();
  const { held } = await second.page.evaluate(() => navigator.locks.query());
  assert.equal(held.length, 1);
  await second.press("F6");
  await second.says(/Editing/);
  const both = await second.page.evaluate(() => navigator.locks.query());
  assert.deepEqual([both.held.length, both.pending.length], [2, 0]);
});

for (const [failure, words] of [["QuotaExceededError", /no room/], ["SecurityError", /does not let/]]) {
  playing(`play goes on after ${failure}, and a backup keeps it`, {}, async ({ open, profile }) => {
    await profile.addInitScript((name) => {
      const refuse = () => {
        throw new DOMException("refused", name);
      };
      Storage.prototype.setItem = IDBObjectStore.prototype.put = refuse;
    }, failure);
    const tab = await open();
    await tab.says(words);
    await tab.shows(/Not saved/);
    await tab.press(WIN);
    await tab.says(/Solved!/);
    const download = tab.page.waitForEvent("download");
    await tab.choose("backup");
    const backup = await file("backup.zip", await readFile(await (await download).path()));

    const fresh = await open();
    await fresh.drop(backup);
    await fresh.says(/Merged a backup of 1 solved level/);
    await hasWon(fresh, 3);
  });
}

for (const version of [1, 2]) {
  playing(`a zipped folder of format ${version} opens whole`, {}, async ({ open }) => {
    const cwd = path.join(FAULTS, `../fixtures/version-${version}`);
    const tab = await open();
    await tab.drop(await file("old.zip", execFileSync("git", ["archive", "--format=zip", "HEAD"], { cwd })));
    await tab.says(/Merged a backup of 1 solved level and 1 level file/);
    await tab.press("F3");
    await tab.shows(/Theme, high contrast/);
    await tab.press("Escape Control+b");
    await tab.page.keyboard.insertText("Long way round");
    await tab.page.getByRole("option", { name: /Long way round.*solved/, selected: true }).waitFor();
    await tab.press("Enter");
    await tab.shows(/Best/);
    await tab.press("F7");
    await tab.shows(version === 1 ? /22 moves/ : /First push/);
  });
}

playing("a file that finds no room does not keep a win out", {}, async ({ open, profile, host }) => {
  const devtools = await profile.newCDPSession(await profile.newPage());
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(host.address).origin, quotaSize: 6_000_000 });
  const tab = await open();
  const noise = randomBytes(9_000_000).toString("base64").replace(/.{60}/g, "; $&\n");
  await tab.drop(await file("large.sok", `#####\n#@$.#\n#####\n\n${noise}`));
  await tab.says(/no room/);
  await tab.press("Control+b");
  await tab.page.keyboard.insertText("Special Delivery");
  await tab.page.getByRole("option", { name: /Special Delivery/, selected: true }).waitFor();
  await tab.press(`Enter ${WIN}`);
  await tab.says(/Solved!/);
  await tab.page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes("records")));
  await tab.page.close();
  await hasWon(await open(), 3);
});

playing("a dropped zip and a picked file stay, and no message names a folder", {}, async ({ open }) => {
  const tab = await open();
  await tab.drop(path.join(FAULTS, "stored.zip"));
  await tab.page.waitForFunction(() => !document.title.includes("Special Delivery"));
  const zipped = await tab.page.title();
  await tab.page.reload();
  await tab.page.waitForFunction((title) => document.title === title, zipped);

  const picker = tab.page.waitForEvent("filechooser");
  await tab.press("o");
  await (await picker).setFiles(await file("mine.sok", "Picked\n\n#####\n#@$.#\n#####"));
  await tab.says(/Picked/);
  await tab.drop(await file("letter.txt", "Dear player"));
  await tab.says(/letter\.txt/);
  await tab.press("F1");
  await tab.says(/Help/);
  assert.doesNotMatch(await tab.page.locator("#news").textContent(), /home|folder/);
});

playing("a file is removed, even the one that is being played", {}, async ({ open }) => {
  const tab = await open();
  await tab.drop(await file("unwanted.sok", "Unwanted\n\n#####\n#@$.#\n#####"));
  await tab.says(/Unwanted/);
  await tab.press("Control+b");
  await tab.page.getByRole("option", { name: /^Unwanted/, selected: true }).first().waitFor();
  await tab.press("Control+x ArrowDown Enter");
  await tab.says(/Removed unwanted.sok/);
  await tab.page.reload();
  await tab.shows(/Special Delivery/);
  await tab.press("Control+b");
  await tab.page.keyboard.insertText("Unwanted");
  await tab.says(/No level matches/);
});

playing("the game works offline", {}, async ({ open, profile, host }) => {
  await (await open()).isInstalled();
  host.close();
  await profile.setOffline(true);
  const tab = await open("index.html?from=home");
  await tab.press("g");
  await tab.says(/You can still win/);
  await tab.press(WIN);
  await tab.says(/Solved!/);
});

playing("an update waits until every tab is closed", {}, async ({ open, host }) => {
  const first = await open();
  await first.isInstalled();
  const releaseOf = async (tab) => (await tab.page.locator("script").getAttribute("src")).split("/")[0];
  const old = await releaseOf(first);
  host.edit = (name) => ({
    name: name.startsWith(old) ? "gone" : name.replace("newer", old),
    change: (bytes) => (name.includes("/") ? bytes : String(bytes).replaceAll(old, "newer")),
  });
  await first.page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
  });
  const second = await open();
  assert.equal(await releaseOf(second), old);
  await second.press(`g ${WIN}`);
  await second.says(/Solved!/);

  await Promise.all([first.page.close(), second.page.close()]);
  await new Promise((resolve) => setTimeout(resolve, 1000));
  const third = await open();
  assert.equal(await releaseOf(third), "newer");
  await hasWon(third, 3);
});
