// Starts the game, and draws a frame whenever it has changed.

import { element } from "./elements.js";
import { brotli, bytesOf, compile, fetchLanguages, unpacked } from "./fetching.js";
import { showField, watchField } from "./field.js";
import { download, pick, watchFiles } from "./files.js";
import init, { Files, firstLanguage, Game } from "./game.js";
import { followDepth, watchHistory } from "./history.js";
import { watchInput } from "./input.js";
import { paint, watchSize } from "./screen.js";
import { play } from "./sound.js";
import { speakSoon, watchSpeech } from "./speech.js";
import { Keeper } from "./storage.js";
import initUnpack from "./unpack.js";
import { Workers } from "./workers.js";

/**
 * Does something with the game, and then all that follows from it.
 * @typedef {<T>(deed: (game: Game) => T, options?: { drawsAtOnce: boolean }) => T} Act
 */

const FRAME = 20;

async function start() {
  await initUnpack({ module_or_path: compile("unpack.bin") });
  await init({ module_or_path: unpacked("game.bin", brotli()) });

  let [frame, timer] = [0, 0];
  /** @type {Game | undefined} */
  let running;
  /** @type {Promise<void> | undefined} */
  let font;
  const [files, site] = [new Files(), new URL(".", location.href)];
  const keeper = new Keeper(files, `sokoban:${site.pathname}`, (keeping) => {
    if (running) act((game) => game.setKeeping(keeping));
  });
  await keeper.open();
  await fetchLanguages(firstLanguage(files, navigator.language));
  const workers = new Workers(() => compile("solver.bin"), (...news) => act((game) => game.hear(...news)));
  const refused = () => act((game) => game.paste());

  /** @type {import("./game.js").Page} */
  const page = {
    paint,
    play,
    pick,
    download,
    copy: (text) => void Promise.resolve().then(() => navigator.clipboard.writeText(text)).catch(refused),
    paste: () =>
      void Promise.resolve()
        .then(() => navigator.clipboard.readText())
        .then((text) => act((game) => game.paste(text)), refused),
    think: (job, bytes, seat) => workers.think(job, bytes.slice(), seat),
    cancel: (job) => workers.cancel(job),
    fetchFont() {
      font ??= bytesOf("font.bin")
        .then((table) => act((game) => game.setFont(table)))
        .catch(() => (font = undefined));
    },
  };
  const wantsMotion = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const game = (running = new Game(files, page, navigator.language, site.href, wantsMotion));

  /** @type {Act} */
  function act(deed, options) {
    const result = deed(game);
    keeper.keep();
    followDepth(game.depth());
    // The options are a dialog, so the player cannot choose a language before this.
    if (game.depth() > 0) void fetchLanguages();
    if (options?.drawsAtOnce) draw();
    schedule();
    return result;
  }

  function schedule() {
    clearTimeout(timer);
    const timeout = game.timeout() ?? Infinity;
    if (game.isStale || timeout <= FRAME) frame ||= requestAnimationFrame(animate);
    else if (timeout < Infinity) timer = setTimeout(() => act(() => game.wake()), timeout);
  }

  function animate() {
    frame = 0;
    act(() => (game.timeout() ?? Infinity) <= FRAME && game.wake(), { drawsAtOnce: true });
  }

  function draw() {
    if (!game.isStale) return;
    showField(game.draw());
    speakSoon(game);
    if (game.hasReads()) setTimeout(() => act(() => game.read()));
  }

  for (const watch of [watchSize, watchInput, watchField, watchFiles, watchSpeech, watchHistory]) watch(act);
  // A phone ends a hidden tab with no further word.
  addEventListener("pagehide", () => act(() => game.hide()));
  document.addEventListener("visibilitychange", () => document.hidden && act(() => game.hide()));
  addEventListener("focus", () => keeper.exchange());
  void navigator.serviceWorker?.register("offline.js").catch(() => {});
}

const fail = () => (element("failure", HTMLElement).hidden = false);
addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && fail());
await start().catch((error) => {
  fail();
  throw error;
});
