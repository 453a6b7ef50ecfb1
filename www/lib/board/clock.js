// An embedded board's clock. It starts at the first touch, and stops whenever no one can be playing.

import { clockTime, startTicking } from "../game/time.js";
import { html, setText } from "./dom.js";

/** @import { Session } from "./session.js" */

export class Clock {
  element = html("span", { class: "clock", part: "clock", role: "timer" });
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #timer;

  /** @param {Session} session */
  show(session) {
    const { player, settings } = session;
    const { game } = player;
    const isBegun = game.seconds > 0 || player.selection.cells.length > 0;
    this.element.ariaLabel = player.language.t("clock");
    setText(this.element, clockTime(game.seconds));
    if (!isBegun || settings.paused || game.complete || !this.element.isConnected) return this.#stop();
    this.#timer ??= startTicking((seconds) => {
      session.player.game.seconds += seconds;
      this.show(session);
    });
  }

  #stop() {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}
