import { add, partOf, words } from "./dom.js";

/** @typedef {Map<string, { color: string, piece: string }>} Pieces */

/**
 * @param {Element} parent
 * @param {string} piece
 * @param {boolean} turned
 */
export function drawKoma(parent, piece, turned) {
  const size = "玉飛角龍馬".includes(piece) ? 1.04 : "歩と香杏".includes(piece) ? 0.9 : 0.97;
  const koma = add(parent, "g", { transform: `scale(${turned ? -size : size})` });
  add(koma, "use", { href: "#koma" });
  const ink = "と杏圭全馬龍".includes(piece) ? "#b3200e" : "#1b140a";
  add(koma, "text", { y: 11.5, "font-size": 24.5, "font-weight": 700, fill: ink }, piece);
}

/** Draws the board of one game. A place is "column,row", from the top left as black sees it. */
export class Board {
  /** @param {HTMLElement} game */
  constructor(game) {
    this.svg = partOf(game, ".board");
    this.isShogi = game.classList.contains("shogi");
    this.columns = words(game.dataset.columns);
    this.rows = words(game.dataset.rows);
    this.stars = words(game.dataset.stars);
    this.flipped = "flipped" in game.dataset;
    this.height = this.isShogi ? 44 : 40;
    this.whole = [0, 0, this.columns.length - 1, this.rows.length - 1];
    /** The first column and row that are shown, then the last. */
    this.view = this.whole;
    this.svg.toggleAttribute("hidden", this.columns.length === 0);
    const [, , width, height] = this.frame;
    game.style.setProperty("--shape", String(width / height));
  }

  /** The left, top, right and bottom of the view, without the margin. */
  get edges() {
    const [left, top, right, bottom] = this.view;
    const [x1, y1] = this.flipped ? this.centre(right, bottom) : this.centre(left, top);
    const [x2, y2] = this.flipped ? this.centre(left, top) : this.centre(right, bottom);
    return [x1 - 20, y1 - this.height / 2, x2 + 20, y2 + this.height / 2];
  }

  get frame() {
    const [left, top, right, bottom] = this.edges;
    const [x, y, margins] = this.isShogi ? [14, 18, 32] : [22, 22, 34];
    return [left - x, top - y, right - left + margins, bottom - top + margins];
  }

  /**
   * Returns the centre of a square, or a crossing of lines.
   * @param {number} column
   * @param {number} row
   */
  centre(column, row) {
    const [across, down] = this.flipped
      ? [this.columns.length - 1 - column, this.rows.length - 1 - row]
      : [column, row];
    return [40 * (across + 0.5), this.height * (down + 0.5)];
  }

  /** @param {string} place */
  groupAt(place, attributes = {}) {
    const [column, row] = place.split(",").map(Number);
    const [left, top, right, bottom] = this.view;
    const group = add(this.svg, "g", {
      transform: `translate(${this.centre(column, row)})`,
      ...attributes,
    });
    group.toggleAttribute("hidden", column < left || column > right || row < top || row > bottom);
    return group;
  }

  drawGrid() {
    const [x, y, width, height] = this.frame;
    const [x1, y1, x2, y2] = this.edges;
    this.svg.setAttribute("viewBox", this.frame.join(" "));
    add(this.svg, "rect", { x, y, width, height, fill: "url(#wood)" });
    const inset = this.isShogi ? 0 : 20;
    const [right, bottom] = [
      40 * this.columns.length - inset,
      this.height * this.rows.length - inset,
    ];
    let lines = "";
    for (let at = inset; at <= right; at += 40) lines += `M${at} ${inset}V${bottom}`;
    for (let at = inset; at <= bottom; at += this.height) lines += `M${inset} ${at}H${right}`;
    const ink = { stroke: "#3d2a0e", fill: "none" };
    // An inner picture cuts the lines off at the edges of the view.
    const [cutX, cutY, cutWidth, cutHeight] = [x1 - 1, y1 - 1, x2 - x1 + 2, y2 - y1 + 2];
    const grid = add(this.svg, "svg", {
      x: cutX,
      y: cutY,
      width: cutWidth,
      height: cutHeight,
      viewBox: `${cutX} ${cutY} ${cutWidth} ${cutHeight}`,
    });
    add(grid, "path", { d: lines, "stroke-width": this.isShogi ? 0.7 : 1.1, ...ink });
    add(grid, "path", {
      d: `M${inset} ${inset}H${right}V${bottom}H${inset}Z`,
      "stroke-width": this.isShogi ? 1.5 : 2.2,
      ...ink,
    });
    for (const place of this.stars) add(this.groupAt(place), "circle", { r: 4, fill: ink.stroke });
    for (const star of this.isShogi ? [0, 1, 2, 3] : []) {
      add(this.svg, "circle", {
        cx: 120 + 120 * (star % 2),
        cy: 132 + 132 * (star >> 1),
        r: 2.2,
        fill: ink.stroke,
      });
    }
    const size = this.isShogi ? 10 : Math.min(16, 7 + this.columns.length / 2);
    const names = add(this.svg, "g", { "font-size": size, fill: "#674a1c" });
    for (let column = this.view[0]; column <= this.view[2]; column++) {
      add(
        names,
        "text",
        { x: this.centre(column, 0)[0], y: y1 - (this.isShogi ? 9 : 10), dy: ".36em" },
        this.columns[column],
      );
    }
    for (let row = this.view[1]; row <= this.view[3]; row++) {
      add(
        names,
        "text",
        { x: this.isShogi ? x2 + 9 : x1 - 11, y: this.centre(0, row)[1], dy: ".36em" },
        this.rows[row],
      );
    }
  }

  /**
   * @param {Pieces} pieces
   * @param {{ item: HTMLElement, parent?: { item: HTMLElement } }} node
   */
  draw(pieces, node) {
    const overlay = node.item.querySelector("template")?.content.querySelector("svg");
    this.view = overlay ? words(overlay.dataset.view).map(Number) : this.whole;
    this.svg.replaceChildren();
    this.drawGrid();
    const isEnding = this.isShogi && node.parent && !node.item.dataset.to;
    const last = (isEnding ? node.parent : node)?.item.dataset.to;
    if (last && this.isShogi) {
      add(this.groupAt(last), "rect", {
        x: -20,
        y: -22,
        width: 40,
        height: 44,
        fill: "#d9480f",
        opacity: 0.38,
      });
    }
    for (const [place, { color, piece }] of pieces) {
      const group = this.groupAt(place, { "data-place": place, "data-color": color });
      if (this.isShogi) drawKoma(group, piece, (color === "white") !== this.flipped);
      else add(group, "use", { href: `#${color}-stone` });
    }
    const marked = overlay ? this.drawOverlay(overlay) : [];
    if (!this.isShogi && last && pieces.has(last) && !marked.includes(last)) {
      add(this.groupAt(last), "circle", { r: 6.5, fill: "#e5482b" });
    }
  }

  /**
   * Lays the library's drawing of the markup on the board, and returns the places that it marks.
   * @param {Element} overlay
   */
  drawOverlay(overlay) {
    const spacing = 30;
    const transform = `translate(${this.centre(0, 0)}) scale(${(this.flipped ? -40 : 40) / spacing})`;
    const markup = /** @type {SVGGElement} */ (partOf(overlay, "g").cloneNode(true));
    add(this.svg, "g", { transform }).append(markup);
    const { e, f } = markup.transform.baseVal[0].matrix;
    return [...markup.querySelectorAll("text, use:not([href='#dim'])")].map((mark) => {
      const [x, y] = ["x", "y"].map((name) => Number(mark.getAttribute(name)));
      if (this.flipped) mark.setAttribute("transform", `rotate(180 ${x} ${y})`);
      return `${(x + e) / spacing},${(y + f) / spacing}`;
    });
  }
}
