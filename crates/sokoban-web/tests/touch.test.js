// On a phone, by touch.

import assert from "node:assert/strict";

import { playing } from "./profile.js";
import { PHONE, way } from "./site.js";

/** Five squares wide and high, with the player, the box and the goal across the middle. */
const SQUARE = "#title=Square&level=5w-w3fw-wpbgw-w3fw-5w";
const TILE = 74;

/**
 * The middle of the board's square that is so many from its middle one.
 * @param {import("./site.js").Tab} tab
 */
async function square(tab, right, down) {
  // The board is the longest stretch of the middle column that is not the colour behind it.
  const middle = await tab.page.evaluate(() => {
    const canvas = document.querySelector("canvas");
    const column = (x) => new Uint32Array(canvas.getContext("2d").getImageData(x, 0, 1, canvas.height).data.buffer);
    const [edge, inside] = [column(0), column(canvas.width >> 1)];
    const stretches = Array.from(inside, (pixel, y) => (pixel === edge[y] ? " " : "#")).join("").matchAll(/#+/g);
    const longest = Array.from(stretches).reduce((a, b) => (a[0].length > b[0].length ? a : b));
    return ((longest.index + longest[0].length / 2) * canvas.clientHeight) / canvas.height;
  });
  return { x: PHONE.viewport.width / 2 + right * TILE, y: middle + down * TILE };
}

playing("a tap walks, a swipe steps, Undo repeats, and a drag wins", PHONE, async ({ open }) => {
  const tab = await open(SQUARE);
  await tab.says(/Square/);
  const corner = await square(tab, 1, -1);
  await tab.touch([[corner]]);
  await tab.shows(/You are at D2/);
  await tab.touch([way(corner, { ...corner, y: corner.y + 45 })]);
  await tab.shows(/You are at D3/);
  await tab.tap("Undo", 1500);
  await tab.shows(/You are at B3/);
  await tab.touch([way(await square(tab, 0, 0), await square(tab, 1, 0))]);
  await tab.says(/Solved!/);
});

playing("a pinch zooms the board and not the page, and moves nothing", PHONE, async ({ open }) => {
  const tab = await open(SQUARE);
  await tab.says(/Square/);
  const [middle, before] = [await square(tab, 0, 0), await tab.picture()];
  await tab.touch([-1, 1].map((side) => way({ ...middle, x: middle.x + side * 40 }, { ...middle, x: middle.x + side * 120 })));
  await tab.page.waitForTimeout(500);
  assert.notEqual(await tab.picture(), before);
  assert.equal(await tab.page.evaluate(() => visualViewport.scale), 1);
  await tab.shows(/You are at B3/);
});

playing("a list is flicked, a tap on the field asks for the keyboard, and Back closes", PHONE, async ({ open }) => {
  const tab = await open();
  await tab.tap("Levels");
  const [field, first] = [tab.page.locator("#field"), tab.page.getByRole("option").first()];
  await tab.says(/Round the Bend/);
  assert.equal(await tab.page.locator("#field:focus").count(), 0);
  await field.tap();
  await tab.page.keyboard.insertText("e");
  await tab.shows(/Text: e/);
  await first.and(tab.page.locator("[aria-posinset='1']")).waitFor();
  await tab.touch([way({ x: 200, y: 480 }, { x: 200, y: 180 })]);
  await first.and(tab.page.locator(":not([aria-posinset='1'])")).waitFor();

  // The first empties the search.
  await tab.page.goBack();
  await tab.shows(/^(?!.*Text: e)/);
  await tab.page.goBack();
  await field.waitFor({ state: "hidden" });
  await tab.shows(/You are at/);
});

playing("the canvas keeps clear of a notch, with whole pixels", PHONE, async ({ open }) => {
  const tab = await open();
  await tab.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 48, bottom: 34 } });
  await tab.page.waitForFunction(() => document.querySelector("canvas").height === ((844 - 48 - 34) * 3) / 2);
  assert.deepEqual(await tab.page.locator("canvas").boundingBox(), { x: 0, y: 48, width: 390, height: 762 });
});
