// A worker: does one job after another.

import { initSync, Solver } from "./solver.js";

/** @type {Solver | undefined} */
let solver;

/** @param {string} address */
function canFetch(address) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

addEventListener("message", ({ data: { module, bytes, wanted } }) => {
  if (!solver) initSync({ module });
  solver ??= new Solver();
  const last = solver.work(bytes, {
    tell(finding) {
      postMessage({ finding: finding.slice(), isLast: false });
      return canFetch(wanted);
    },
  });
  postMessage({ finding: last, isLast: true });
});
