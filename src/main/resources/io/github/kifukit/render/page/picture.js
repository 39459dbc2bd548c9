import { partOf, partsOf, words } from "./dom.js";

/** @typedef {import("./scene.js").Scene} Scene */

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

/**
 * How anything looks is said only by the blank picture.
 * @param {HTMLTemplateElement} blank
 * @param {Scene} scene
 */
export function pictureOf(blank, { pieces, last, hands, overlay }) {
  const isShogi = blank.dataset.board === "shogi";
  const picture = new Picture(blank);
  for (const [place, { color, piece }] of pieces) {
    const part = isShogi && place === last ? `last ${color}` : color;
    picture.put(part, picture.centreOf(place), piece);
  }
  if (last) {
    const part = isShogi ? "last" : `last ${pieces.get(last)?.color ?? "white"}`;
    picture.put(part, picture.centreOf(last));
  }
  for (const [side, hand] of isShogi ? Object.entries(hands) : []) {
    const [size, step, letters] = hand.split(",");
    [...letters].forEach((letter, index) => {
      const offset = [0, (index + 1 - letters.length) * Number(step)];
      picture.put(`hand ${side}`, offset, letter)?.setAttribute("font-size", size);
    });
  }
  if (overlay) picture.cover(overlay, blank.dataset.from === "white");
  return picture.finish();
}
