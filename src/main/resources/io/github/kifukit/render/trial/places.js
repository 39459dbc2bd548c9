import { partOf, words } from "../page/dom.js";
import { pictureOf } from "../page/picture.js";

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** A problem's picture, with a button over each place. A place is "column,row". */
export class Places {
  /**
   * @param {HTMLElement} trial
   * @param {(place: string) => void} choose
   */
  constructor(trial, choose) {
    this.trial = trial;
    this.choose = choose;
    this.grid = partOf(trial, ".trial-places");
    this.blank = /** @type {HTMLTemplateElement} */ (partOf(trial, "template[data-board]"));
    this.view = /** @type {SVGSVGElement} */ (
      this.blank.content.querySelector("svg")
    ).viewBox.baseVal;
    this.columns = words(this.blank.dataset.columns);
    this.rows = words(this.blank.dataset.rows);
    /** @type {HTMLButtonElement[]} */
    this.buttons = [];
    this.grid.onkeydown = (event) => this.moveFocus(event);
    const shape = this.view.width / this.view.height;
    partOf(trial, ".trial-board").style.setProperty("--shape", `${shape}`);
  }

  /** @param {import("../page/scene.js").Scene} scene */
  draw(scene) {
    partOf(this.trial, ".trial-picture").replaceChildren(pictureOf(this.blank, scene));
    if (this.buttons.length === 0) this.layOut();
  }

  layOut() {
    const { view } = this;
    const [left = 0, top = 0, width = 0, height = 0] = words(this.blank.dataset.box).map(Number);
    Object.assign(this.grid.style, {
      left: `${(100 * (left - view.x)) / view.width}%`,
      top: `${(100 * (top - view.y)) / view.height}%`,
      width: `${(100 * width) / view.width}%`,
      height: `${(100 * height) / view.height}%`,
      gridTemplateColumns: `repeat(${this.columns.length}, 1fr)`,
    });
    const columnNames = words(this.trial.dataset.columnNames);
    const rowNames = words(this.trial.dataset.rowNames);
    for (const row of this.rows) {
      for (const column of this.columns) {
        const button = this.grid.appendChild(document.createElement("button"));
        button.value = `${column},${row}`;
        button.ariaLabel = `${columnNames[Number(column)]}${rowNames[Number(row)]}`;
        button.tabIndex = this.buttons.length === 0 ? 0 : -1;
        button.onclick = () => this.choose(button.value);
        // Tab stops once on the board, at the place that was visited last.
        button.onfocus = () => {
          for (const other of this.buttons) other.tabIndex = other === button ? 0 : -1;
        };
        this.buttons.push(button);
      }
    }
  }

  /**
   * @param {string | undefined} held the place of the piece that was picked up
   * @param {string | undefined} missed the place of a move that the record lacks
   */
  highlight(held, missed) {
    for (const button of this.buttons) {
      button.ariaPressed = button.value === held ? "true" : null;
      button.classList.toggle("missed", button.value === missed);
    }
  }

  focus() {
    this.buttons.find((button) => button.tabIndex === 0)?.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  moveFocus(event) {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const width = this.columns.length;
    const index = this.buttons.findIndex((button) => button.tabIndex === 0);
    const column = (index % width) + arrow[0];
    if (column >= 0 && column < width) this.buttons[index + arrow[0] + arrow[1] * width]?.focus();
  }
}
