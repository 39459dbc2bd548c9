import { partOf, partsOf } from "../page/dom.js";
import { Trial } from "./trial.js";

// A book has hundreds of boards, so each is drawn when it comes near the screen.
for (const element of partsOf(document, ".trial")) {
  const trial = new Trial(element);
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      trial.show(trial.turn);
    },
    { rootMargin: "100%" },
  );
  observer.observe(element);
}
document.body.classList.add("tried");

for (const posed of partsOf(document, ".posed")) {
  const game = /** @type {HTMLElement} */ (posed.parentElement);
  /** @param {boolean} isTrying */
  const setTrying = (isTrying) => {
    game.classList.toggle("trying", isTrying);
    posed.hidden = !isTrying;
  };
  // Whoever sends a link to a move means to show it.
  const linksToMove = () => new RegExp(`^#${game.id}-[1-9]`).test(location.hash);
  setTrying(!linksToMove());
  addEventListener("hashchange", () => linksToMove() && setTrying(false));
  partOf(posed, ".posed-leave").onclick = () => {
    setTrying(false);
    game.tabIndex = -1;
    game.focus();
  };
}
