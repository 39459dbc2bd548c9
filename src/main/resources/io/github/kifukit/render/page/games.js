import { followAddress } from "./address.js";
import { partOf, partsOf } from "./dom.js";
import { Viewer } from "./viewer.js";

export const viewers = partsOf(document, ".game").map((game) => new Viewer(game));
followAddress(viewers);

/** The keys go to the game with the focus, unless the reader has scrolled from it to another. */
function viewerForKeys() {
  /** @param {Viewer} viewer */
  const heightInView = (viewer) => {
    const { top, bottom } = partOf(viewer.game, ".viewer").getBoundingClientRect();
    return Math.max(0, Math.min(bottom, innerHeight) - Math.max(top, 0));
  };
  const focused = viewers.find(({ game }) => game.contains(document.activeElement));
  const inView = viewers.filter(heightInView).sort((a, b) => heightInView(b) - heightInView(a));
  if (focused && inView.length > 0 && heightInView(focused) >= heightInView(inView[0]) / 3)
    return focused;
  return inView.at(0) ?? focused ?? (viewers.length === 1 ? viewers[0] : undefined);
}

/** @type {Record<string, (viewer: Viewer) => void>} */
const keys = {
  ArrowLeft: (viewer) => viewer.back(),
  ArrowRight: (viewer) => viewer.forward(),
  ArrowUp: (viewer) => viewer.sibling(-1),
  ArrowDown: (viewer) => viewer.sibling(1),
  Home: (viewer) => viewer.start(),
  End: (viewer) => viewer.end(),
  Escape: (viewer) => viewer.mainLine(),
  f: (viewer) => viewer.flip(),
};
addEventListener("keydown", (event) => {
  const isTyping =
    event.target instanceof Element && event.target.matches("input, select, textarea");
  if (!keys[event.key] || isTyping || event.altKey || event.ctrlKey || event.metaKey) return;
  const active = viewerForKeys();
  // Where there is no variation, up and down still scroll the page.
  if (!active || (/Up|Down/.test(event.key) && (active.node.parent?.children.length ?? 0) < 2))
    return;
  if (active.game.classList.contains("trying")) return;
  if (!active.game.contains(document.activeElement)) active.game.focus({ preventScroll: true });
  event.preventDefault();
  keys[event.key](active);
});
