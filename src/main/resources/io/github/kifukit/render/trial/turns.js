import { sceneAfter } from "../page/scene.js";

/** A node of a problem's tree. All that it knows was worked out when the page was written. */
export class Turn {
  /**
   * @param {HTMLElement} item
   * @param {string} replay its line of the trial's data-replay
   * @param {Turn | undefined} parent
   */
  constructor(item, replay, parent) {
    this.item = item;
    this.replay = replay;
    this.data = item.dataset;
    this.remark = item.textContent ?? "";
    this.parent = parent;
    this.isSolvers = "solvers" in this.data;
    /** @type {Turn[]} */
    this.children = [];
    /** @type {boolean} */
    this.beganRight = "rightFirst" in this.data || (parent?.beganRight ?? false);
    parent?.children.push(this);
  }

  get scene() {
    const way = [this.replay];
    for (let turn = this.parent; turn; turn = turn.parent) way.push(turn.replay);
    return sceneAfter(way.reverse(), this.item);
  }

  /** The turn that follows with best play by both sides. */
  get next() {
    return this.children.find((child) => child.data.index === this.data.next);
  }

  /** The turn that follows in the answer. */
  get nextInAnswer() {
    return this.children.find((child) => "answer" in child.data);
  }

  /** The solver's moves from here, also those behind nodes that only hold text. */
  choices() {
    const reached = [...this.children];
    for (const turn of reached) {
      if (!turn.data.move) reached.push(...turn.children);
    }
    return reached.filter((turn) => turn.isSolvers);
  }
}

/**
 * Returns the first turn. Each follows its parent in the page.
 * @param {HTMLElement} trial
 */
export function readTurns(trial) {
  /** @type {Map<string | undefined, Turn>} */
  const turns = new Map();
  const replays = trial.dataset.replay?.split("\n") ?? [];
  trial.querySelectorAll("li").forEach((item, place) => {
    turns.set(item.dataset.index, new Turn(item, replays[place], turns.get(item.dataset.parent)));
  });
  return /** @type {Turn} */ (turns.values().next().value);
}
