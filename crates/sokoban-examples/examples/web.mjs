// Solves a level under Node. The argument is the script that wasm-bindgen wrote.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const { default: sokoban } = await import(pathToFileURL(process.argv[2]));

const level = `
##########
#    #   #
# $  # . #
# #      #
#@ $ #  .#
#    #   #
##########`;

const solution = sokoban.solve(level, 10_000);
console.log(solution, sokoban.verify(level, solution));

assert.equal(sokoban.solve(level, 0), undefined);
assert.equal(sokoban.distance(level, 1, 1), 3);
assert.throws(() => sokoban.verify(level, "uu"), /do not win/);
