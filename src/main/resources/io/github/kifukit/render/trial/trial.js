import { partOf, words } from "../page/dom.js";
import { Places } from "./places.js";
import { readTurns } from "./turns.js";
import { ENGLISH, JAPANESE } from "./words.js";

/** @typedef {import("./turns.js").Turn} Turn */

const REPLY_DELAY_MS = 400;

/** Lets a visitor try one problem, by looking each move up in the record's tree. */
export class Trial {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.isShogi = "shogi" in element.dataset;
    this.words = this.isShogi ? JAPANESE : ENGLISH;
    this.root = readTurns(element);
    this.turn = this.root;
    this.places = new Places(element, (place) => this.choose(place));
    this.status = partOf(element, ".trial-status");
    this.offers = partOf(element, ".trial-offers");
    this.isAnswering = false;
    /** @type {string | undefined} */
    this.held = undefined;
    /** @type {number | undefined} */
    this.pendingReply = undefined;

    this.button("back").onclick = () => this.takeBack();
    this.button("again").onclick = () => this.restart(false);
    this.button("answer").onclick = () => this.answer();
    this.button("back").textContent = this.words.back;
    this.button("again").textContent = this.words.again;
    this.button("answer").textContent = this.words.answer;
    element.onkeydown = (event) => {
      // A page's own keys would step through the hidden record.
      event.stopPropagation();
      if (event.key === "Escape" && this.held) this.hold(undefined);
    };
    element.hidden = false;
  }

  /** @param {string} name */
  button(name) {
    return partOf(this.element, `[data-try=${name}]`);
  }

  /** @param {boolean} isAnswering */
  restart(isAnswering) {
    this.isAnswering = isAnswering;
    partOf(this.element, ".trial-solution").hidden = !isAnswering;
    this.show(this.root);
  }

  answer() {
    if (!this.isAnswering) this.restart(true);
    const next = this.turn.nextInAnswer;
    if (next) this.show(next);
  }

  takeBack() {
    let turn = this.turn;
    while (!this.isAnswering && !turn.isSolvers && turn.parent) turn = turn.parent;
    turn = turn.parent ?? turn;
    while (!this.isAnswering && !turn.data.move && turn.parent) turn = turn.parent;
    this.show(turn);
  }

  /** @param {string} place a place of the board, or the name of a piece in hand */
  choose(place) {
    if (this.isAnswering || this.pendingReply || !this.turn.next) return;
    if (words(this.turn.data.movable).includes(place)) {
      this.hold(place === this.held ? undefined : place);
    } else if (this.isShogi && !this.held) {
      this.say(this.words.pick);
    } else {
      this.attempt(place);
    }
  }

  /** @param {string | undefined} origin */
  hold(origin) {
    this.held = origin;
    this.places.highlight(origin, undefined);
    this.offerUsual();
    this.report();
  }

  /** @param {string | undefined} place nothing for a pass */
  attempt(place) {
    const moves = this.turn
      .choices()
      .filter((move) => move.data.to === place && move.data.origin === this.held);
    if (!moves.some((move) => move.data.promotion)) {
      this.play(moves, place);
      return;
    }
    // Both are offered even if the record has one, or the question would give the answer away.
    this.say(this.words.promote);
    this.offer(
      /** @type {const} */ (["yes", "no"]).map((choice) => ({
        label: this.words[choice],
        act: () =>
          this.play(
            moves.filter((move) => move.data.promotion === choice),
            place,
          ),
      })),
    );
    partOf(this.offers, "button").focus({ preventScroll: true });
  }

  /**
   * @param {Turn[]} moves each place in the record at which the visitor's move stands
   * @param {string | undefined} place
   */
  play(moves, place) {
    const move = moves.find((turn) => turn.data.verdict === "right") ?? moves[0];
    if (move) {
      this.advance(move);
      return;
    }
    this.hold(undefined);
    this.places.highlight(undefined, place);
    this.say(this.words.missing, "missing");
  }

  /** @param {Turn} turn */
  advance(turn) {
    this.show(turn);
    const reply = turn.next;
    if (reply && !reply.isSolvers) {
      this.say(turn.data.move ?? "");
      this.pendingReply = setTimeout(
        () => this.advance(reply),
        reply.data.move ? REPLY_DELAY_MS : 0,
      );
    }
  }

  /** @param {Turn} turn */
  show(turn) {
    clearTimeout(this.pendingReply);
    this.pendingReply = undefined;
    this.turn = turn;
    this.places.draw(turn.scene);
    this.hold(undefined);
    partOf(this.element, ".trial-remark").textContent = this.remarks();
    this.button("answer").textContent = this.isAnswering ? this.words.next : this.words.answer;
    this.button("answer").ariaDisabled = String(this.isAnswering && !turn.nextInAnswer);
    this.button("back").ariaDisabled = String(turn === this.root);
  }

  /** The comment on the visitor's move stays in view after the reply. */
  remarks() {
    let turn = this.turn;
    const remarks = [turn.remark];
    while (!this.isAnswering && !turn.isSolvers && turn.parent) {
      turn = turn.parent;
      remarks.unshift(turn.remark);
    }
    return remarks.filter(Boolean).join("\n");
  }

  report() {
    const { turn, words } = this;
    const reply = turn.isSolvers || !turn.data.move ? "" : `${turn.data.move} — `;
    if (turn === this.root) {
      this.say(this.element.dataset.side === "black" ? words.black : words.white);
    } else if (this.isAnswering) {
      this.say([turn.data.move, turn.nextInAnswer ? "" : words.shown].filter(Boolean).join(" — "));
    } else if (turn.data.verdict === "wrong") {
      this.say(reply + words.wrong, "wrong");
    } else if (turn.next) {
      this.say(reply + words.goOn, "goOn");
    } else if (turn.data.verdict === "right") {
      this.say(reply + words.right, "right");
    } else {
      this.say(reply + (turn.beganRight ? words.unsettledLater : words.unsettled), "unsettled");
    }
  }

  /**
   * @param {string} text
   * @param {string} kind
   */
  say(text, kind = "") {
    this.status.textContent = text;
    this.status.dataset.says = kind;
  }

  /** Offers the pieces in hand, or a pass where the record has one. */
  offerUsual() {
    const inHand = words(this.turn.data.movable).filter((origin) => !origin.includes(","));
    const offers = inHand.map((piece) => ({ label: piece, act: () => this.choose(piece) }));
    if (this.turn.choices().some((move) => !move.data.to)) {
      offers.push({ label: this.words.pass, act: () => this.attempt(undefined) });
    }
    this.offer(this.isAnswering ? [] : offers);
  }

  /** @param {{label: string, act: () => void}[]} offers */
  offer(offers) {
    if (this.offers.contains(document.activeElement)) this.places.focus();
    this.offers.replaceChildren();
    for (const { label, act } of offers) {
      const button = this.offers.appendChild(document.createElement("button"));
      button.textContent = label;
      button.onclick = act;
      if (label === this.held) button.ariaPressed = "true";
    }
  }
}
