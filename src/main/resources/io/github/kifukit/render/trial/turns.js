/** A node of a problem's tree. All that it knows was worked out when the page was written. */
export class Turn {
  /**
   * @param {HTMLElement} item
   * @param {Turn | undefined} parent
   */
  constructor(item, parent) {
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
  for (const item of trial.querySelectorAll("li")) {
    turns.set(item.dataset.index, new Turn(item, turns.get(item.dataset.parent)));
  }
  return /** @type {Turn} */ (turns.values().next().value);
}
