// A new player for each test.

import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";

import { launch, serve, Tab } from "./site.js";

const [browser, folder] = [await launch(), await mkdtemp(path.join(tmpdir(), "sokoban-"))];
after(() => Promise.all([browser.close(), rm(folder, { recursive: true })]));

/**
 * A test in which no script fails, and no other host is asked for anything.
 * @param {string} name
 * @param {import("playwright-core").BrowserContextOptions} device
 */
export function playing(name, device, body) {
  test(name, async (context) => {
    const [host, profile, faults] = [await serve(), await browser.newContext({ locale: "en", ...device }), []];
    context.after(() => profile.close().then(host.close));
    profile.setDefaultTimeout(20_000);
    profile.on("weberror", (fault) => faults.push(fault.error()));
    profile.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(host.address).origin) faults.push(request.url());
    });
    await body({ host, profile, open: (link = "") => Tab.open(profile, host.address + link) });
    assert.deepEqual(faults, []);
  });
}

/**
 * Writes a file for the player to pick, and returns its path.
 * @param {string} name
 * @param {string | Uint8Array} contents
 */
export async function file(name, contents) {
  await writeFile(path.join(folder, name), contents);
  return path.join(folder, name);
}
