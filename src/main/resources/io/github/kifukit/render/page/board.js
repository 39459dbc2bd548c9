import { partOf, partsOf } from "./dom.js";
import { pictureOf } from "./picture.js";

/** The blank pictures by board, side and view. Without a view, the board is whole. */
const blanks = new Map();
for (const blank of partsOf(document, "template[data-board]")) {
  const { board, from, view } = blank.dataset;
  blanks.set(`${board} ${from} ${view}`, blank);
  if (!blank.closest(".game")) blanks.set(`${board} ${from} `, blank);
}

/** Shows the positions of one game. */
export class Board {
  /** @param {HTMLElement} game */
  constructor(game) {
    this.frame = partOf(game, ".board");
    this.name = game.dataset.board;
    this.isShogi = this.name === "shogi";
    this.flipped = "flipped" in game.dataset;
    const whole = this.blank("")?.content.querySelector("svg")?.viewBox.baseVal;
    this.frame.hidden = !whole;
    game.style.setProperty("--shape", String(whole ? whole.width / whole.height : 1));
  }

  /**
   * @param {string} view
   * @returns {HTMLTemplateElement | undefined}
   */
  blank(view) {
    return blanks.get(`${this.name} ${this.flipped ? "white" : "black"} ${view}`);
  }

  /** @param {import("./scene.js").Scene} scene */
  show(scene) {
    const blank = this.blank(scene.overlay?.dataset.view ?? "");
    if (blank) this.frame.replaceChildren(pictureOf(blank, scene));
  }
}
