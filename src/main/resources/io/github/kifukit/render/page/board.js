import { partOf, partsOf, words } from "./dom.js";

/**
 * @typedef {object} Scene
 * @property {Map<string, { color: string, piece: string }>} pieces
 * @property {string} [last] the place that is marked as that of the last move
 * @property {Record<string, string>} hands by side: the size, step and letters of a shogi hand
 * @property {SVGSVGElement | null} [overlay]
 */

/** The blank pictures by board, side and view. Without a view, the board is whole. */
const blanks = new Map();
for (const blank of partsOf(document, "template[data-board]")) {
  const { board, from, view } = blank.dataset;
  blanks.set(`${board} ${from} ${view}`, blank);
  if (!blank.closest(".game")) blanks.set(`${board} ${from} `, blank);
}

/** A copy of a blank picture, on which its own parts are placed. A place is "column,row". */
class Picture {
  /** @param {HTMLTemplateElement} blank */
  constructor(blank) {
    this.svg = /** @type {SVGSVGElement} */ (partOf(blank.content, "svg").cloneNode(true));
    this.box = words(blank.dataset.box).map(Number);
    this.columns = words(blank.dataset.columns);
    this.rows = words(blank.dataset.rows);
    this.samples = new Map(partsOf(this.svg, "[data-part]").map((it) => [it.dataset.part, it]));
  }

  /**
   * Returns nothing for a place that is out of view.
   * @param {string} place
   */
  centreOf(place) {
    const [column, row] = place.split(",");
    const [across, down] = [this.columns.indexOf(column), this.rows.indexOf(row)];
    const [left, top, width, height] = this.box;
    if (across < 0 || down < 0) return undefined;
    return [
      left + (width * (across + 0.5)) / this.columns.length,
      top + (height * (down + 0.5)) / this.rows.length,
    ];
  }

  /**
   * A copy stands beside its sample, so that it inherits the same and lies at the same depth.
   * @param {string} part
   * @param {number[] | undefined} offset
   */
  put(part, offset, text = "") {
    const sample = this.samples.get(part);
    if (!sample || !offset) return undefined;
    const copy = /** @type {Element} */ (sample.cloneNode());
    copy.setAttribute("transform", `translate(${offset}) ${copy.getAttribute("transform") ?? ""}`);
    copy.textContent = text;
    sample.before(copy);
    return copy;
  }

  /**
   * An overlay is drawn from black's side, with the board's top left point at 0, 0.
   * @param {SVGSVGElement} overlay
   * @param {boolean} flipped
   */
  cover(overlay, flipped) {
    const [left, top] = words(overlay.dataset.view).map(Number);
    const spacing = this.box[2] / this.columns.length;
    const markup = /** @type {Element} */ (partOf(overlay, "g").cloneNode(true));
    const turn = `translate(${this.centreOf(`${left},${top}`)}) rotate(${flipped ? 180 : 0})`;
    const shift = `translate(${-left * spacing} ${-top * spacing})`;
    markup.setAttribute("transform", `${turn} ${shift} ${markup.getAttribute("transform")}`);
    for (const mark of flipped ? partsOf(markup, "text, use") : []) {
      const [x, y] = ["x", "y"].map((name) => mark.getAttribute(name));
      mark.setAttribute("transform", `rotate(180 ${x} ${y})`);
    }
    this.svg.append(markup);
  }

  finish() {
    for (const sample of this.samples.values()) sample.remove();
    return this.svg;
  }
}

/** Shows the positions of one game. How anything looks is said only by the blank pictures. */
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

  /** @param {Scene} scene */
  show({ pieces, last, hands, overlay }) {
    const blank = this.blank(overlay?.dataset.view ?? "");
    if (!blank) return;
    const picture = new Picture(blank);
    for (const [place, { color, piece }] of pieces) {
      const part = this.isShogi && place === last ? `last ${color}` : color;
      picture.put(part, picture.centreOf(place), piece);
    }
    if (last) {
      const part = this.isShogi ? "last" : `last ${pieces.get(last)?.color ?? "white"}`;
      picture.put(part, picture.centreOf(last));
    }
    for (const [side, hand] of this.isShogi ? Object.entries(hands) : []) {
      const [size, step, letters] = hand.split(",");
      [...letters].forEach((letter, index) => {
        const offset = [0, (index + 1 - letters.length) * Number(step)];
        picture.put(`hand ${side}`, offset, letter)?.setAttribute("font-size", size);
      });
    }
    if (overlay) picture.cover(overlay, this.flipped);
    this.frame.replaceChildren(picture.finish());
  }
}
