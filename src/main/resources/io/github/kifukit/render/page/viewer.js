import { Board, drawKoma } from "./board.js";
import { add, words } from "./dom.js";

/** Steps through one game. */
export class Viewer {
  constructor(game) {
    this.game = game;
    this.board = new Board(game);
    this.words = this.board.isShogi
      ? { start: "開始局面", next: "次の手", main: "本譜に戻る", expected: "読み筋：" }
      : { start: "Start", next: "Next", main: "Back to the game", expected: "Expected: " };
    this.list = game.querySelector(".moves");
    this.panel = game.querySelector(".panel");
    this.graph = game.querySelector(".graph");
    this.readTree();
    game.querySelector(".lines").remove();
    game.querySelector(".viewer").hidden = false;
    game.classList.add("live");
    this.listen();
    this.goTo(this.nodes.get(location.hash.slice(1)) ?? this.root);
  }

  /** A node follows its parent in the page. `next` is the child that the reader took last. */
  readTree() {
    this.nodes = new Map();
    for (const item of this.game.querySelectorAll(".lines li")) {
      const parent = this.nodes.get(`${this.game.id}-${item.dataset.parent}`);
      const isMain = !parent || (parent.isMain && !parent.next);
      const moves = (parent?.moves ?? 0) + (item.querySelector("a span") ? 1 : 0);
      const node = { item, parent, children: [], isMain, moves };
      this.nodes.set(item.id, node);
      if (!item.querySelector(":scope > a")) {
        const label = add(item, "a");
        add(label, "b");
        label.append(" " + (parent ? "…" : this.words.start));
        item.prepend(label);
      }
      item.classList.toggle("aside", !isMain);
      item.classList.toggle("timed", item.querySelector("time") !== null);
      if (parent?.next) [parent.next.item, item].forEach(fork => fork.classList.add("fork"));
      if (parent) parent.next ??= node;
      parent?.children.push(node);
      this.root ??= node;
    }
  }

  listen() {
    for (const button of this.game.querySelectorAll("[data-do]")) {
      button.onclick = () => this[button.dataset.do]();
    }
    this.list.onclick = event => this.goTo(this.nodes.get(event.target.closest("li")?.id));
    if (this.graph) {
      this.list.before(this.graph);
      this.plot = this.graph.querySelector(".plot");
      this.cursor = add(this.plot.parentNode, "path", { stroke: "#c23b22", "stroke-width": 1.3 });
      this.graph.onclick = event => this.followGraph(event);
      this.graph.onpointermove = event => event.buttons === 1 && this.followGraph(event);
    }
  }

  followGraph(event) {
    const box = this.plot.getBoundingClientRect();
    const moves = Math.round(((event.clientX - box.left) / box.width) * this.plot.dataset.moves);
    let node = this.root;
    while (node.moves < moves && node.children.length > 0) node = node.children[0];
    this.mainLine();
    this.goTo(node);
  }

  start() { this.goTo(this.root); }
  back() { this.goTo(this.node.parent); }
  forward() { this.goTo(this.node.next); }
  end() { this.goTo(this.line.at(-1)); }
  flip() { this.board.flipped = !this.board.flipped; this.goTo(this.node); }

  /** Replaces the move by the alternative before or after it. */
  sibling(step) {
    const siblings = this.node.parent?.children ?? [];
    this.goTo(siblings[siblings.indexOf(this.node) + step]);
  }

  /** Leaves a variation for the move that it replaces. */
  mainLine() {
    for (let node = this.root; node; node = node.next) node.next = node.children[0];
    let node = this.node;
    while (!node.isMain) node = node.parent;
    this.goTo(node === this.node ? node : node.next);
  }

  goTo(node) {
    if (!node) return;
    this.node?.item.removeAttribute("aria-current");
    node.item.setAttribute("aria-current", "step");
    this.node = node;
    for (let below = node; below.parent; below = below.parent) below.parent.next = below;
    const line = [];
    for (let step = this.root; step; step = step.next) line.push(step);
    if (line.at(-1) !== this.line?.at(-1)) {
      this.list.replaceChildren();
      for (const step of line) this.list.append(step.item);
    }
    this.line = line;
    this.board.draw(this.pieces(), node);
    this.showPlayers();
    this.showPanel();
    this.list.scrollTop = node.item.offsetTop - (this.list.clientHeight - node.item.offsetHeight) / 2;
    for (const [action, can] of [["start", node.parent], ["back", node.parent], ["forward", node.next], ["end", node.next]]) {
      this.game.querySelector(`[data-do=${action}]`).disabled = !can;
    }
    if (this.graph) this.showCursor();
  }

  /** Adds up the changes from the root to the node. */
  pieces() {
    const pieces = new Map();
    for (const step of this.line) {
      for (const change of words(step.item.dataset.changes)) {
        const [column, row, color, piece] = change.split(",");
        if (color) pieces.set(`${column},${row}`, { color, piece });
        else pieces.delete(`${column},${row}`);
      }
      if (step === this.node) return pieces;
    }
  }

  showPlayers() {
    for (const player of this.game.querySelectorAll(".player")) {
      const isFar = (player.dataset.side === "white") !== this.board.flipped;
      const hand = player.querySelector(".hand");
      player.classList.toggle("far", isFar);
      hand.replaceChildren();
      for (const held of words(this.node.item.dataset[player.dataset.side])) {
        const count = held.slice(1);
        if (!this.board.isShogi) {
          hand.textContent = held === "0" ? "" : `${held} captured`;
          continue;
        }
        const svg = add(hand, "svg", { viewBox: `-19 -22 ${count === "1" ? 38 : 40 + 9 * count.length} 44` });
        drawKoma(svg, held[0], isFar);
        if (count !== "1") {
          add(svg, "text", { x: 17, y: 19, "text-anchor": "start", "font-size": 17, "font-weight": 700, fill: "var(--ink)" }, count);
        }
      }
    }
  }

  showPanel() {
    const copy = (selector, parent, from = this.node) => {
      const part = from.item.querySelector(selector);
      return part && parent.appendChild(part.cloneNode(true));
    };
    const choose = (choices, action) => Object.assign(add(choices, "button"), { onclick: action });
    this.panel.replaceChildren();
    const now = add(this.panel, "div", { class: "now" });
    copy("a", now);
    copy("i", now);
    const choices = add(this.panel, "div", { class: "choices" });
    for (const child of this.node.children.length > 1 ? this.node.children : []) {
      const button = choose(choices, () => this.goTo(child));
      button.title = this.words.next;
      button.classList.toggle("followed", child === this.node.next);
      copy("a span", button, child) ?? copy(".name", button, child) ?? copy("a", button, child);
    }
    if (!this.node.isMain) choose(choices, () => this.mainLine()).textContent = "↩ " + this.words.main;
    copy(".name", this.panel);
    copy(".comment", this.panel);
    copy("small:not(:empty)", this.panel)?.prepend(this.words.expected);
  }

  /** In a variation, the graph shows where it left the game. */
  showCursor() {
    let node = this.node;
    while (!node.isMain) node = node.parent;
    const [x, y, width, height] = ["x", "y", "width", "height"].map(name => Number(this.plot.getAttribute(name)));
    this.cursor.setAttribute("d", `M${x + (width * node.moves) / this.plot.dataset.moves} ${y}v${height}`);
  }
}

