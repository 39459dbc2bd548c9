import { add, words } from "./dom.js";

export function drawKoma(parent, piece, turned) {
  const size = "玉飛角龍馬".includes(piece) ? 1.04 : "歩と香杏".includes(piece) ? 0.9 : 0.97;
  const koma = add(parent, "g", { transform: `scale(${turned ? -size : size})` });
  add(koma, "use", { href: "#koma" });
  const ink = "と杏圭全馬龍".includes(piece) ? "#b3200e" : "#1b140a";
  add(koma, "text", { y: 11.5, "font-size": 24.5, "font-weight": 700, fill: ink }, piece);
}

/** Draws the board of one game. A place is "column,row", from the top left as black sees it. */
export class Board {
  constructor(game) {
    this.svg = game.querySelector(".board");
    this.isShogi = game.classList.contains("shogi");
    this.columns = words(game.dataset.columns);
    this.rows = words(game.dataset.rows);
    this.stars = words(game.dataset.stars);
    this.flipped = "flipped" in game.dataset;
    this.height = this.isShogi ? 44 : 40;
    const [width, height] = [40 * this.columns.length, this.height * this.rows.length];
    this.frame = this.isShogi ? [-14, -18, width + 32, height + 32] : [-22, -22, width + 34, height + 34];
    this.svg.setAttribute("viewBox", this.frame.join(" "));
    this.svg.toggleAttribute("hidden", width === 0);
    game.style.setProperty("--shape", this.frame[2] / this.frame[3]);
  }

  /** Returns the centre of a square, or a crossing of lines. */
  centre(column, row) {
    if (this.flipped) [column, row] = [this.columns.length - 1 - column, this.rows.length - 1 - row];
    return [40 * (column + 0.5), this.height * (row + 0.5)];
  }

  groupAt(place, attributes = {}) {
    const centre = this.centre(...place.split(",").map(Number));
    return add(this.svg, "g", { transform: `translate(${centre})`, ...attributes });
  }

  drawGrid() {
    const [x, y, width, height] = this.frame;
    add(this.svg, "rect", { x, y, width, height, fill: "url(#wood)" });
    const inset = this.isShogi ? 0 : 20;
    const [right, bottom] = [40 * this.columns.length - inset, this.height * this.rows.length - inset];
    let lines = "";
    for (let at = inset; at <= right; at += 40) lines += `M${at} ${inset}V${bottom}`;
    for (let at = inset; at <= bottom; at += this.height) lines += `M${inset} ${at}H${right}`;
    const ink = { stroke: "#3d2a0e", fill: "none" };
    add(this.svg, "path", { d: lines, "stroke-width": this.isShogi ? 0.7 : 1.1, ...ink });
    add(this.svg, "path", { d: `M${inset} ${inset}H${right}V${bottom}H${inset}Z`, "stroke-width": this.isShogi ? 1.5 : 2.2, ...ink });
    for (const place of this.stars) add(this.groupAt(place), "circle", { r: 4, fill: ink.stroke });
    for (const star of this.isShogi ? [0, 1, 2, 3] : []) {
      add(this.svg, "circle", { cx: 120 + 120 * (star % 2), cy: 132 + 132 * (star >> 1), r: 2.2, fill: ink.stroke });
    }
    const size = this.isShogi ? 10 : Math.min(16, 7 + this.columns.length / 2);
    const names = add(this.svg, "g", { "font-size": size, fill: "#674a1c" });
    this.columns.forEach((name, column) =>
      add(names, "text", { x: this.centre(column, 0)[0], y: this.isShogi ? -9 : -10, dy: ".36em" }, name));
    this.rows.forEach((name, row) =>
      add(names, "text", { x: this.isShogi ? right + 9 : -11, y: this.centre(0, row)[1], dy: ".36em" }, name));
  }

  draw(pieces, node) {
    this.svg.replaceChildren();
    this.drawGrid();
    const isEnding = this.isShogi && node.parent && !node.item.dataset.to;
    const last = (isEnding ? node.parent : node).item.dataset.to;
    if (last && this.isShogi) {
      add(this.groupAt(last), "rect", { x: -20, y: -22, width: 40, height: 44, fill: "#d9480f", opacity: 0.38 });
    }
    for (const [place, { color, piece }] of pieces) {
      const group = this.groupAt(place, { "data-place": place, "data-color": color });
      if (this.isShogi) drawKoma(group, piece, (color === "white") !== this.flipped);
      else add(group, "use", { href: `#${color}-stone` });
    }
    const marks = [...node.item.querySelectorAll("s")];
    for (const mark of marks) this.drawMark(mark, pieces.get(mark.dataset.at));
    if (!this.isShogi && pieces.has(last) && !marks.some(mark => mark.dataset.at === last)) {
      add(this.groupAt(last), "circle", { r: 6.5, fill: "#e5482b" });
    }
  }

  drawMark(mark, stone) {
    const color = stone?.color === "black" ? "#fff" : "#111";
    const group = this.groupAt(mark.dataset.at, { color });
    if (mark.className) {
      add(group, "use", { href: `#mark-${mark.className}`, fill: "none", stroke: color, "stroke-width": 2.8 });
      return;
    }
    if (!stone) add(group, "circle", { r: 15, fill: "#e7bb6b" });
    const size = Math.max(11, Math.min(25, 50 / mark.textContent.length));
    add(group, "text", { dy: ".36em", "font-size": size, "font-weight": 600, fill: color }, mark.textContent);
  }
}

