import { partOf } from "./dom.js";

/** @typedef {import("./viewer.js").Viewer} Viewer */

/**
 * Keeps the address and the boards in step: #g2-17 is node 17 of game 2. A step replaces the
 * address, so that Back undoes a jump or a change of game, and not every single move.
 * @param {Viewer[]} viewers
 */
export function followAddress(viewers) {
  const addressed = () =>
    viewers.find(({ game }) => game.id === location.hash.slice(1).split("-")[0]);
  let current = addressed();
  let isReading = false;
  let isJump = false;
  let retry = 0;

  /** @param {string} hash */
  function write(hash) {
    clearTimeout(retry);
    if (hash === location.hash) return;
    try {
      history[isJump ? "pushState" : "replaceState"](null, "", hash);
      history.scrollRestoration = "manual";
    } catch {
      // Browsers refuse or ignore a flood of addresses, as from a key that is held down.
    }
    isJump = false;
    if (hash !== location.hash) retry = setTimeout(write, 500, hash);
  }

  function read() {
    clearTimeout(retry);
    const viewer = addressed();
    history.scrollRestoration = viewer ? "manual" : "auto";
    isReading = true;
    if (viewer) viewer.goTo(viewer.nodes.get(location.hash.slice(1)) ?? viewer.root);
    else if (!location.hash) current?.start();
    isReading = false;
    current = viewer;
    show();
  }

  function show() {
    if (!current) return;
    current.game.focus({ preventScroll: true });
    current.game.scrollIntoView();
    // A long heading must give way to the board and the comment.
    if (current.panel.getBoundingClientRect().bottom > innerHeight)
      partOf(current.game, ".viewer").scrollIntoView();
  }

  for (const viewer of viewers) {
    viewer.game.addEventListener("leave", () => {
      isJump = true;
    });
    viewer.game.addEventListener("step", () => {
      if (isReading) return;
      isJump ||= viewer !== current && viewers.length > 1;
      current = viewer;
      write(`#${viewer.node.item.id}`);
    });
  }
  addEventListener("hashchange", read);
  // The browser itself scrolls to the move in the list, which may leave the board out of view.
  addEventListener("load", () => requestAnimationFrame(show));
  read();
}
