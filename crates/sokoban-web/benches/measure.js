// The figures of docs/performance.md. `page` or `solver` as an argument measures that part alone.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import path from "node:path";

import { launch, PHONE, serve, Tab, TARGET, way } from "../tests/site.js";

const LEVELS = path.join(process.env.SOKOBAN_SHARED ?? "", "levels");
const SLOW_NETWORK = { offline: false, latency: 40, downloadThroughput: 1_250_000, uploadThroughput: 1_250_000 };
const [browser, host] = [await launch(), await serve()];

/** @param {number[]} times */
function spread(times) {
  const at = (share) => times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))].toFixed(1);
  return `median ${at(0.5)}, 95% ${at(0.95)}, worst ${at(1)} ms, of ${times.length}`;
}

async function firstLevel() {
  const profile = await browser.newContext(PHONE);
  const page = await profile.newPage();
  const devtools = await profile.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(() => {
    const { putImageData } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.putImageData = function (...parts) {
      putImageData.apply(this, parts);
      window.first ??= { time: performance.now(), files: performance.getEntries() };
    };
  });
  await page.goto(host.address);
  await page.waitForFunction(() => window.first);
  const figures = await page.evaluate(() => ({
    time: window.first.time,
    bytes: window.first.files.reduce((sum, file) => sum + (file.transferSize ?? 0), 0),
  }));
  await profile.close();
  return figures;
}

/**
 * How long each task on the page's thread takes while `play` runs, on a CPU that is `rate` times slower.
 * @param {(tab: Tab) => Promise<void>} prepare
 * @param {(tab: Tab) => Promise<void>} play
 */
async function tasks(prepare, play, rate = 4) {
  const profile = await browser.newContext(PHONE);
  const tab = await Tab.open(profile, host.address);
  await tab.isInstalled();
  await prepare(tab);
  await tab.page.waitForTimeout(2500);
  await tab.devtools.send("Emulation.setCPUThrottlingRate", { rate });
  await browser.startTracing(tab.page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  await play(tab);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  await profile.close();
  const frames = traceEvents.filter(({ name }) => name === "FireAnimationFrame");
  const all = traceEvents.filter(({ name, tid, dur }) => name === "RunTask" && tid === frames[0].tid && dur);
  const drawing = all.filter(({ ts, dur }) => frames.some((frame) => frame.ts >= ts && frame.ts < ts + dur));
  const times = (events) => events.map(({ dur }) => dur / 1000);
  return { all: times(all), frames: times(drawing) };
}

async function measurePage() {
  const starts = [];
  for (let run = 0; run < 5; run++) starts.push(await firstLevel());
  console.log(`fetched before the first level: ${starts[0].bytes} bytes`);
  console.log(`the first level: ${spread(starts.map(({ time }) => time))}`);

  const walk = async (tab) => {
    for (const key of Array(10).fill(["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]).flat()) {
      await tab.press(key);
      await tab.page.waitForTimeout(150);
    }
  };
  const flick = async (tab) => {
    for (let turn = 0; turn < 6; turn++) {
      const ends = [480, 180].map((y) => ({ x: 200, y }));
      await tab.touch([way(ends[turn % 2], ends[1 - (turn % 2)])]);
      await tab.page.waitForTimeout(700);
    }
  };
  const openHard = async (tab) => {
    await tab.drop(path.join(LEVELS, "XSokoban_90.xsb"));
    await tab.says(/of 90/);
    await tab.press(Array(28).fill("n").join(" "));
    await tab.says(/29 of 90/);
    // The first sound opens the speaker, which is no frame's work.
    await tab.press("ArrowLeft");
  };
  const search = async (tab) => {
    await tab.press("Control+b");
    await tab.page.locator("#field").fill("e");
    await tab.says(/Text: e/);
  };
  console.log(`a frame, walking: ${spread((await tasks(openHard, walk)).frames)}`);
  console.log(`a frame, flicking the library: ${spread((await tasks(search, flick)).frames)}`);
  const think = async (tab) => {
    await tab.press("i");
    await tab.page.waitForTimeout(4000);
    await walk(tab);
    await tab.press("g");
    await tab.page.waitForTimeout(4000);
  };
  for (const rate of [1, 4]) {
    console.log(`a task while the solver works, ${rate}x slower: ${spread((await tasks(openHard, think, rate)).all)}`);
  }
}

/** It needs `cargo xtask targets`, whose example has the site's profile, and a release build of the tools. */
async function measureSolver() {
  const example = path.join(TARGET, "wasm32-unknown-unknown/wasm/examples");
  const [glue, module] = await Promise.all(["web.js", "web_bg.wasm"].map((name) => readFile(path.join(example, name))));
  const page = await browser.newPage();
  await page.evaluate(
    ([script, bytes]) => {
      const require = () => ({ readFileSync: () => Uint8Array.from(bytes) });
      new Function("exports", "require", "__dirname", script)((window.sokoban = {}), require, "");
    },
    [String(glue), Array.from(module)],
  );
  for (const name of ["Microban_155.xsb", "XSokoban_90.xsb"]) {
    const file = path.join(LEVELS, name);
    const boards = (await readFile(file, "utf8")).replaceAll("\r", "").match(/(^ *#[# .$*@+]*\n)+/gm);
    const here = await page.evaluate((all) => {
      const start = performance.now();
      return { solved: all.filter((board) => window.sokoban.solve(board, 120_000)).length, time: performance.now() - start };
    }, boards);
    const start = performance.now();
    execFileSync(path.join(TARGET, "release/sokoban-cli"), ["solve", file, "--jobs=1", "--time-limit=120"], { stdio: "ignore" });
    const native = performance.now() - start;
    console.log(`${name}: ${here.solved} of ${boards.length} in ${here.time.toFixed()} ms, natively ${native.toFixed()} ms`);
  }
}

if (process.argv[2] !== "solver") await measurePage();
if (process.argv[2] !== "page") await measureSolver();
await browser.close();
host.close();
