// The line above the keypad: what the puzzle is, and a clock that stops whenever no one can be playing.

import { clockTime } from "../../lib/game/time.js";
import { activity, board } from "../stage.js";
import { button } from "../ui/button.js";
import { inDialog } from "../ui/dialog.js";
import { byId, fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { announce } from "../ui/notice.js";
import { gameName } from "./describe.js";
import { game, gameEvents, save, showGame } from "./session.js";

const time = h("span");
const clock = h("button", { type: "button", id: "clock", class: "button quiet", onclick: togglePause }, time);
const resumeButton = button("Resume", togglePause, { kind: "primary", icon: "play" });
const cover = h("div", { id: "cover", hidden: true }, h("h2", null, "Paused"), resumeButton);

/**
 * The id of the game whose board was last touched: a clock does not start before.
 * @type {string | undefined}
 */
let begun;

function showPause() {
  const paused = Boolean(game?.paused) && activity() === "play";
  if (paused === board.paused && clock.childElementCount > 1) return;
  board.paused = paused;
  cover.hidden = !paused;
  for (const part of [byId("panel"), byId("actions")]) part.inert = paused;
  fill(
    clock,
    icon(paused ? "play" : "pause"),
    h("span", { class: "visually-hidden" }, paused ? "Resume " : "Pause "),
    time,
  );
}

export function togglePause() {
  if (activity() !== "play" || (game.finished && !game.paused)) return;
  const pausing = !board.paused;
  save({ paused: pausing });
  announce(pausing ? `Paused at ${time.textContent}.` : "Resumed.");
  (pausing ? resumeButton : board).focus();
}

function runClock() {
  let last = performance.now();
  setInterval(() => {
    const now = performance.now();
    const away = document.hidden || board.paused || board.complete || inDialog();
    if (game && (game.id === begun || game.seconds > 0) && !game.finished && !away && activity() === "play") {
      // A long gap means that the device slept.
      game.seconds += Math.min(Math.round(now - last), 2000) / 1000;
      time.textContent = clockTime(game.seconds);
    }
    last = now;
  }, 500);
}

/** @param {() => void} onAbout */
export function showStatus(onAbout) {
  const name = h("span");
  const about = h(
    "button",
    { type: "button", id: "about", class: "button quiet", title: "About this puzzle", hidden: true, onclick: onAbout },
    name,
    icon("down"),
  );
  const leave = button("My game", showGame, { kind: "quiet", icon: "back" });
  leave.id = "leave";
  fill(byId("status"), leave, about, clock);
  byId("sheet").append(cover);

  gameEvents.addEventListener("change", () => {
    about.hidden = false;
    const { size, cages } = game.snapshot.puzzle;
    document.body.classList.toggle("many-digits", size > 9);
    document.body.classList.toggle("very-many-digits", size > 20);
    // Such a board has a bar under it, for zooming or for a cage's combinations.
    document.body.classList.toggle("tall-board", size > 9 || cages?.length > 0);
    name.textContent = gameName(game);
    time.textContent = clockTime(game.seconds);
    clock.disabled = Boolean(game.finished);
    showPause();
  });
  for (const type of ["pointerdown", "keydown", "change"]) {
    board.addEventListener(type, (event) => {
      if (Object(/** @type {CustomEvent} */ (event).detail).cause !== "load") begun = game.id;
    });
  }
  new MutationObserver(showPause).observe(document.body, { attributeFilter: ["data-activity"] });
  runClock();
}
