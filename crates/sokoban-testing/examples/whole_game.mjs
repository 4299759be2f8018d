// Wins a level under Node, and draws it. The argument is the script that wasm-bindgen wrote.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const { default: sokoban } = await import(pathToFileURL(process.argv[2]));

const game = sokoban.Game.start();
const start = game.draw();
assert.equal(game.record(), undefined);
assert.match(game.press("right right g"), /You can still win/);
assert.match(game.press("right"), /^Solved!/);
assert.equal(game.record(), 3);

const won = game.draw();
assert.equal(won.length, 640 * 480);
assert.ok(new Set(won).size > 20, "the frame has the colours of a board");
assert.notDeepEqual(won, start);
assert.match(game.press("tab"), /Special Delivery, solved at par/);
console.log("won a level, stored it and drew it");
