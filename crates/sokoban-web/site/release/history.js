// Each open screen is an entry in the browser's history, so that going back closes it.

let [wanted, isTravelling] = [0, false];
/** @returns {number} */
const depth = () => history.state?.depth ?? 0;

/** @param {number} screens */
export function followDepth(screens) {
  wanted = screens;
  if (isTravelling) return;
  for (let next = depth() + 1; next <= wanted; next++) history.pushState({ depth: next }, "");
  isTravelling = depth() > wanted;
  if (isTravelling) history.go(wanted - depth());
}

/** @param {import("./page.js").Act} act */
export function watchHistory(act) {
  /** The level of a link is kept, so a reload need not open it again. */
  const follow = (/** @type {import("./game.js").Game} */ game) => {
    const isLink = game.follow(location.href);
    if (isLink) history.replaceState(history.state, "", location.pathname);
    return isLink;
  };
  act(follow);
  addEventListener("popstate", () =>
    act((game) => {
      if (!follow(game) && !isTravelling && depth() < wanted) game.back();
      isTravelling = false;
    }),
  );
}
