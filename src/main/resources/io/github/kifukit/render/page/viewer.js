import { Board } from "./board.js";
import { add, inkSideMarks, partOf, partsOf } from "./dom.js";
import { sceneAfter } from "./scene.js";

/**
 * @typedef {object} GameNode
 * @property {HTMLElement} item
 * @property {GameNode} [parent]
 * @property {GameNode[]} children
 * @property {GameNode} [next] the child that the reader took last
 * @property {boolean} isMain
 * @property {number} moves
 * @property {string} replay its line of the game's data-replay
 */

/** Steps through one game. */
export class Viewer {
  /** @param {HTMLElement} game */
  constructor(game) {
    this.game = game;
    this.board = new Board(game);
    this.words = this.board.isShogi
      ? { start: "開始局面", next: "次の手", main: "本譜に戻る", expected: "読み筋：" }
      : { start: "Start", next: "Next", main: "Back to the game", expected: "Expected: " };
    this.list = partOf(game, ".moves");
    this.panel = partOf(game, ".panel");
    this.graph = game.querySelector(".graph");
    /** @type {Map<string, GameNode>} */
    this.nodes = new Map();
    this.readTree();
    this.root = [...this.nodes.values()][0];
    this.node = this.root;
    /** @type {GameNode[]} */
    this.line = [];
    if (this.board.isShogi) inkSideMarks(game);
    partOf(game, ".lines").remove();
    partOf(game, ".viewer").hidden = false;
    game.classList.add("live");
    this.listen();
    this.goTo(this.root);
  }

  /** A line names the node that it leaves, which stands before it in the page. */
  readTree() {
    const replays = this.game.dataset.replay?.split("\n") ?? [];
    for (const item of partsOf(this.game, ".lines li")) {
      const leaves = `${this.game.id}-${item.parentElement?.dataset.parent}`;
      const parent = this.nodes.get(item.previousElementSibling?.id ?? leaves);
      const isMain = !parent || (parent.isMain && !parent.next);
      const moves = (parent?.moves ?? 0) + (item.querySelector("a span") ? 1 : 0);
      const replay = replays[Number(item.id.split("-")[1])];
      const node = { item, parent, children: [], isMain, moves, replay };
      this.nodes.set(item.id, node);
      if (!item.querySelector(":scope > a")) {
        const label = add(item, "a");
        add(label, "b");
        label.append(" ", parent ? "…" : this.words.start);
        item.prepend(label);
      }
      item.classList.toggle("aside", !isMain);
      item.classList.toggle("timed", item.querySelector("time") !== null);
      if (parent?.next) for (const fork of [parent.next.item, item]) fork.classList.add("fork");
      if (parent) parent.next ??= node;
      parent?.children.push(node);
    }
  }

  listen() {
    for (const action of /** @type {const} */ (["start", "back", "forward", "end", "flip"])) {
      this.button(action).onclick = () => this[action]();
    }
    this.list.onclick = ({ target }) =>
      target instanceof Element && this.jumpTo(this.nodes.get(target.closest("li")?.id ?? ""));
    if (this.graph instanceof HTMLElement) {
      this.list.before(this.graph);
      add(partOf(this.graph, "svg"), "path", {
        class: "cursor",
        stroke: "#c23b22",
        "stroke-width": 1.3,
      });
      this.graph.onclick = (event) => this.followGraph(event);
      this.graph.onpointermove = (event) => event.buttons === 1 && this.followGraph(event);
    }
  }

  /** @param {string} action */
  button(action) {
    return partOf(this.game, `[data-do=${action}]`);
  }

  /** @param {MouseEvent} event */
  followGraph(event) {
    const plot = partOf(this.game, ".plot");
    const box = plot.getBoundingClientRect();
    const moves = Math.round(((event.clientX - box.left) / box.width) * Number(plot.dataset.moves));
    let node = this.root;
    while (node.moves < moves && node.children.length > 0) node = node.children[0];
    this.mainLine();
    this.goTo(node);
  }

  start() {
    this.goTo(this.root);
  }
  back() {
    this.goTo(this.node.parent);
  }
  forward() {
    this.goTo(this.node.next);
  }
  end() {
    this.goTo(this.line.at(-1));
  }
  flip() {
    this.board.flipped = !this.board.flipped;
    this.goTo(this.node);
  }

  /**
   * Replaces the move by the alternative before or after it.
   * @param {number} step
   */
  sibling(step) {
    const siblings = this.node.parent?.children ?? [];
    this.goTo(siblings[siblings.indexOf(this.node) + step]);
  }

  /** Leaves a variation for the move that it replaces. */
  mainLine() {
    for (const node of this.nodes.values()) if (node.isMain) node.next = node.children[0];
    let node = this.node;
    while (!node.isMain && node.parent) node = node.parent;
    this.goTo(node === this.node ? node : node.next);
  }

  /**
   * Goes to a node that the reader picked out, from which the browser's Back returns.
   * @param {GameNode | undefined} node
   */
  jumpTo(node) {
    if (node && node !== this.node) this.game.dispatchEvent(new Event("leave"));
    this.goTo(node);
  }

  /** @param {GameNode | undefined} node */
  goTo(node) {
    if (!node) return;
    const focused = this.game.querySelector(":focus");
    this.node.item.removeAttribute("aria-current");
    node.item.setAttribute("aria-current", "step");
    this.node = node;
    for (let below = node; below.parent; below = below.parent) below.parent.next = below;
    const line = [this.root];
    for (let step = this.root.next; step; step = step.next) line.push(step);
    if (line.at(-1) !== this.line.at(-1)) {
      this.list.replaceChildren();
      for (const step of line) this.list.append(step.item);
    }
    this.line = line;
    const way = line.slice(0, line.indexOf(node) + 1).map((step) => step.replay);
    const scene = sceneAfter(way, node.item);
    this.board.show(scene);
    this.showPlayers(scene.hands);
    this.showPanel();
    this.list.scrollTop =
      node.item.offsetTop - (this.list.clientHeight - node.item.offsetHeight) / 2;
    for (const [action, can] of Object.entries({
      start: node.parent,
      back: node.parent,
      forward: node.next,
      end: node.next,
    })) {
      this.button(action).toggleAttribute("disabled", !can);
    }
    if (this.graph) this.showCursor();
    // A button that has gone, or is disabled, would drop the focus.
    if (focused && (!focused.isConnected || focused.matches(":disabled"))) {
      (node.next ? this.button("forward") : this.game).focus({ preventScroll: true });
    }
    this.game.dispatchEvent(new Event("step"));
  }

  /** @param {Record<string, string>} hands in Go, how many stones each side has captured */
  showPlayers(hands) {
    for (const player of partsOf(this.game, ".player")) {
      const side = player.dataset.side ?? "";
      player.classList.toggle("far", (side === "white") !== this.board.flipped);
      partOf(player, ".captured").textContent =
        Number(hands[side]) > 0 ? `${hands[side]} captured` : "";
    }
  }

  showPanel() {
    /** @type {(selector: string, parent: Element, from?: GameNode) => Element | null} */
    const copy = (selector, parent, from = this.node) => {
      const part = from.item.querySelector(selector);
      return part && parent.appendChild(/** @type {Element} */ (part.cloneNode(true)));
    };
    /** @type {(choices: Element, action: () => void) => Element} */
    const choose = (choices, action) => Object.assign(add(choices, "button"), { onclick: action });
    this.panel.replaceChildren();
    this.panel.scrollTop = 0;
    const now = add(this.panel, "div", { class: "now" });
    copy("a", now);
    copy("i", now);
    const choices = add(this.panel, "div", { class: "choices" });
    for (const child of this.node.children.length > 1 ? this.node.children : []) {
      const button = choose(choices, () => this.jumpTo(child));
      button.setAttribute("title", this.words.next);
      button.classList.toggle("followed", child === this.node.next);
      copy("a span", button, child) ?? copy(".name", button, child) ?? copy("a", button, child);
    }
    if (!this.node.isMain)
      choose(choices, () => this.mainLine()).textContent = `↩ ${this.words.main}`;
    copy(".name", this.panel);
    copy(".comment", this.panel);
    copy("small:not(:empty)", this.panel)?.prepend(this.words.expected);
  }

  /** In a variation, the graph shows where it left the game. */
  showCursor() {
    let node = this.node;
    while (!node.isMain && node.parent) node = node.parent;
    const plot = partOf(this.game, ".plot");
    const [x, y, width, height] = ["x", "y", "width", "height"].map((name) =>
      Number(plot.getAttribute(name)),
    );
    partOf(this.game, ".cursor").setAttribute(
      "d",
      `M${x + (width * node.moves) / Number(plot.dataset.moves)} ${y}v${height}`,
    );
  }
}
