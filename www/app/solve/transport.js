import { iconButton, relabel } from "../ui/button.js";
import { inDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { readingTime } from "../ui/text.js";
import { t } from "./messages.js";
import { isSingle } from "./rows.js";

/** @import { Step } from "../../lib/types.js" */

/**
 * @typedef {object} Track
 * @property {() => Step[]} steps
 * @property {() => number} index the step on show; `steps.length` at the end
 * @property {(index: number) => void} show
 * @property {(frame: number) => void} showFrame
 */

/** A single is taken in from the board, at a glance. Anything else stays for as long as its words take to read. */
const SINGLE_MS = 700;
const LOOK_MS = 1500;

/** First, back, play, forward and last. The left and right arrow keys go back and forward too. */
export class Transport {
  #play = iconButton("play", t("steps-play"), () => (this.#timer ? this.stop() : this.#start()));
  #buttons = [
    iconButton("first", t("step-first"), () => this.jump(0)),
    iconButton("back", t("step-previous"), () => this.jump(this.#track.index() - 1)),
    iconButton("forward", t("step-next"), () => this.jump(this.#track.index() + 1)),
    iconButton("last", t("step-last"), () => this.jump(Infinity)),
  ];
  element = h("div", { class: "transport" }, this.#buttons.toSpliced(2, 0, this.#play));
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {Track} */
  #track;

  /**
   * @param {Track} track
   * @param {AbortSignal} signal
   */
  constructor(track, signal) {
    this.#track = track;
    this.#play.classList.replace("quiet", "primary");
    signal.addEventListener("abort", () => this.stop());
    // A dialog takes the focus as it opens.
    addEventListener("focusin", () => inDialog() && this.stop(), { signal });
    document.addEventListener("visibilitychange", () => this.stop(), { signal });
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
  }

  /** @param {number} index */
  jump(index) {
    this.stop();
    this.#track.show(Math.max(index, 0));
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#label("play", t("steps-play"));
  }

  refresh() {
    const index = this.#track.index();
    for (const [place, control] of this.#buttons.entries()) {
      // Not `disabled`, which would drop the focus on reaching an end.
      control.ariaDisabled = String(index === (place < 2 ? 0 : this.#track.steps().length));
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    // Turning a part by hand ends the playing too.
    if (by) this.stop();
    const taken = event.defaultPrevented || event.altKey || event.metaKey || inDialog();
    if (by && !taken && this.element.isConnected) this.jump(this.#track.index() + by);
  }

  /**
   * @param {"play" | "pause"} name
   * @param {string} label
   */
  #label(name, label) {
    relabel(fill(this.#play, icon(name)), label);
  }

  #start() {
    const index = this.#track.index();
    this.#label("pause", t("steps-pause"));
    this.#advance(index < this.#track.steps().length ? index : 0, 0);
  }

  /**
   * @param {number} index
   * @param {number} frame
   */
  #advance(index, frame) {
    const step = this.#track.steps()[index];
    if (frame === 0) this.#track.show(index);
    if (!step) return this.stop();
    this.#track.showFrame(frame);
    const parts = step.captions.length > 1 ? step.captions : [step.text];
    const next = () => (frame + 1 < parts.length ? this.#advance(index, frame + 1) : this.#advance(index + 1, 0));
    this.#timer = setTimeout(next, isSingle(step) ? SINGLE_MS : LOOK_MS + readingTime(parts[frame]));
  }
}
