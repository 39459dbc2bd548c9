import { Viewer } from "./viewer.js";

export const viewers = [...document.querySelectorAll(".game")].map(game => new Viewer(game));
let active = viewers[0];
for (const viewer of viewers) viewer.game.addEventListener("pointerdown", () => (active = viewer));
const keys = {
  ArrowLeft: viewer => viewer.back(),
  ArrowRight: viewer => viewer.forward(),
  ArrowUp: viewer => viewer.sibling(-1),
  ArrowDown: viewer => viewer.sibling(1),
  Home: viewer => viewer.start(),
  End: viewer => viewer.end(),
  Escape: viewer => viewer.mainLine(),
  f: viewer => viewer.flip(),
};
addEventListener("keydown", event => {
  // Where there is no variation, up and down still scroll the page.
  const scrolls = /Up|Down/.test(event.key) && !(active.node.parent?.children.length > 1);
  if (!keys[event.key] || scrolls || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key](active);
});
