// At a desk, by keys.

import assert from "node:assert/strict";

import { playing } from "./profile.js";

const RIGHT = "ArrowRight ArrowRight ArrowRight";

playing("a win is told, and then nothing is drawn", {}, async ({ open }) => {
  const tab = await open();
  await tab.press(RIGHT);
  await tab.says(/Solved!/);
  await tab.press("Enter");
  await tab.says(/Round the Bend/);
  await tab.isInstalled();
  await tab.page.waitForTimeout(2000);
  const frames = await tab.page.evaluate(async () => {
    let count = 0;
    window.requestAnimationFrame = () => ++count;
    await new Promise((resolve) => setTimeout(resolve, 1500));
    return count;
  });
  assert.equal(frames, 0);
});

playing("the coach and the endless levels come from workers", {}, async ({ open }) => {
  const tab = await open();
  await tab.press("g");
  await tab.says(/You can still win/);
  await tab.press("e Enter");
  await tab.says(/Puzzle of the day/);
  await tab.shows(/Boxes 0/);
});

playing("Tab goes through the buttons, and typed lines are those of --plain", {}, async ({ open }) => {
  const tab = await open();
  await tab.press("Tab");
  await tab.page.getByRole("button", { name: "Menu" }).and(tab.page.locator(":focus")).waitFor();
  await tab.press("Enter");
  await tab.page.getByRole("option", { name: /Hint/ }).waitFor();
  await tab.page.keyboard.type("quit");
  await tab.says(/No command/);
  await tab.press("Escape");
  await tab.page.getByRole("textbox", { name: /Type a command/ }).fill("push d3 f3");
  await tab.press("Enter");
  await tab.says(/Solved!/);
});

playing("a field takes an input method, and a rare letter fetches its font", {}, async ({ open }) => {
  const tab = await open();
  await tab.press("Control+k");
  const font = tab.page.waitForRequest(/font\.bin/);
  await tab.devtools.send("Input.imeSetComposition", { text: "そう", selectionStart: 2, selectionEnd: 2 });
  await tab.devtools.send("Input.insertText", { text: "倉庫" });
  await tab.page.keyboard.type("!");
  await tab.shows(/倉庫!/);
  await font;
});

playing("the game speaks the browser's language", { locale: "fr-FR" }, async ({ open }) => {
  const tab = await open();
  await tab.shows(/caisse/);
  assert.equal(await tab.page.locator("html").getAttribute("lang"), "fr");
});

playing("a language comes with its letters, and the options have all the others", { locale: "ja" }, async ({ open, profile }) => {
  const asked = [];
  profile.on("request", (request) => request.serviceWorker() || asked.push(request.url().split("/").pop()));
  const tab = await open();
  await tab.shows(/お届けもの/);
  assert.deepEqual(asked.filter((name) => /^(..|font)\.bin$/.test(name)), ["ja.bin"]);
  const german = tab.page.waitForEvent("requestfinished", (request) => request.url().endsWith("/de.bin"));
  await tab.press("F3");
  await german;
  await tab.press("ArrowRight ArrowRight");
  await tab.shows(/Sprache/);
  await tab.page.reload();
  await tab.shows(/Eilzustellung/);
});

playing("reduced motion turns the animation off", { reducedMotion: "reduce" }, async ({ open }) => {
  const tab = await open();
  await tab.press("F3");
  await tab.shows(/Animation, off/);
});

playing("a link's words stay text, and its solution is no record", {}, async ({ open, profile, host }) => {
  await profile.grantPermissions(["clipboard-read", "clipboard-write"]);
  const tab = await open("#title=%3Cb%3EMine&solution=R&level=5w-wpbgw-5w");
  await tab.says(/<b>Mine/);
  assert.equal(await tab.page.locator("b").count(), 0);
  await tab.page.reload();
  await tab.says(/<b>Mine/);
  await tab.press("Control+b");
  await tab.page.getByRole("option", { name: /<b>Mine(?!.*solved)/, selected: true }).waitFor();

  await tab.page.goto(`${host.address}#title=Another&level=6w-wpbfgw-6w`);
  await tab.says(/Another/);
  await tab.press("c");
  await tab.press("Enter");
  await tab.says(/Copied/);
  const copied = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(copied, `${host.address}#title=Another&level=6w-wpbfgw-6w`);
});

playing("a win is reviewed, and spliced with a better beginning", {}, async ({ open }) => {
  const tab = await open("#level=9w-w7fw-wpfb3fgw-w7fw-9w");
  await tab.says(/You are at B3/);
  const type = async (line) => {
    await tab.page.getByRole("textbox", { name: /Type a command/ }).fill(line);
    await tab.press("Enter");
  };
  await type("udududrRRRR");
  await tab.says(/Solved!/);
  await type("review");
  await tab.says(/could be 6 fewer/);
  for (const line of ["cancel", "restart", "rR"]) await type(line);
  await tab.says(/saves 6 moves/);
  await type("join");
  await tab.says(/5 moves, 4 pushes/);
});
