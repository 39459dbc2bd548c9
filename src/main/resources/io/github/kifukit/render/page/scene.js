import { words } from "./dom.js";

/**
 * @typedef {object} Scene
 * @property {Map<string, { color: string, piece: string }>} pieces
 * @property {string} [last] the place that is marked as that of the last move
 * @property {Record<string, string>} hands by side: the size, step and letters of a shogi hand
 * @property {SVGSVGElement | null} [overlay]
 */

/**
 * Adds up the changes on the way to a node. Only a node that changes a hand tells of it.
 * @param {string[]} lines those of a data-replay, from the first node to this one
 * @param {Element} item the node's element, which holds its markup
 */
export function sceneAfter(lines, item) {
  /** @type {Scene} */
  const scene = {
    pieces: new Map(),
    hands: {},
    overlay: item.querySelector("template")?.content.querySelector("svg"),
  };
  for (const line of lines) {
    const [changes, last, ...hands] = line.split(";");
    for (const change of words(changes)) {
      const [first, row, color, piece, length] = change.split(",");
      for (let i = 0; i < Number(length); i++) {
        const place = `${Number(first) + i},${row}`;
        if (color) scene.pieces.set(place, { color, piece });
        else scene.pieces.delete(place);
      }
    }
    for (const [side, hand] of hands.map((it) => it.split("="))) scene.hands[side] = hand;
    scene.last = last;
  }
  return scene;
}
