// The line above the keypad: what the puzzle is, and a clock that stops whenever no one can be playing.

import { clockTime, startTicking } from "../../lib/game/time.js";
import { fetchKindNames } from "../kinds.js";
import { keepLabelled, t } from "../language.js";
import { activity, board } from "../stage.js";
import { button, relabel } from "../ui/button.js";
import { inDialog } from "../ui/dialog.js";
import { byId, fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { announce } from "../ui/notice.js";
import { gameName } from "./describe.js";
import { game, gameEvents, save, showGame } from "./session.js";

const time = h("span");
const clock = h("button", { type: "button", id: "clock", class: "button quiet", onclick: togglePause }, time);
const resumeButton = button("", togglePause, { kind: "primary", icon: "play" });
const coverTitle = h("h2");
const cover = h("div", { id: "cover", hidden: true }, coverTitle, resumeButton);

/**
 * The id of the game whose board was last touched: a clock does not start before.
 * @type {string | undefined}
 */
let begun;

function labelClock() {
  const action = h("span", { class: "visually-hidden" }, t(board.paused ? "resume" : "pause"), " ");
  fill(clock, icon(board.paused ? "play" : "pause"), action, time);
}

function showPause() {
  const paused = Boolean(game?.paused) && activity() === "play";
  if (paused === board.paused) return;
  board.paused = paused;
  cover.hidden = !paused;
  for (const part of [byId("panel"), byId("actions")]) part.inert = paused;
  labelClock();
}

export function togglePause() {
  if (activity() !== "play" || (game.finished && !game.paused)) return;
  const pausing = !board.paused;
  save({ paused: pausing });
  announce(pausing ? t("paused-at", { time: clockTime(game.seconds) }) : t("resumed"));
  (pausing ? resumeButton : board).focus();
}

/** @param {number} seconds since the last tick */
function tick(seconds) {
  const isBegun = game && (game.id === begun || game.seconds > 0);
  const isAway = board.paused || board.complete || inDialog() || activity() !== "play";
  if (!isBegun || game.finished || isAway) return;
  game.seconds += seconds;
  time.textContent = clockTime(game.seconds);
}

/** @param {() => void} onAbout */
export function showStatus(onAbout) {
  const name = h("span");
  const about = h(
    "button",
    { type: "button", id: "about", class: "button quiet", hidden: true, onclick: onAbout },
    name,
    icon("down"),
  );
  const leave = button("", showGame, { kind: "quiet", icon: "back" });
  leave.id = "leave";
  fill(byId("status"), leave, about, clock);
  byId("sheet").append(cover);

  async function showName() {
    name.textContent = gameName(game);
    if (await fetchKindNames([game.snapshot.puzzle])) showName();
  }
  keepLabelled(() => {
    about.title = t("game-about");
    coverTitle.textContent = t("paused");
    relabel(leave, t("game-return"));
    relabel(resumeButton, t("resume"));
    labelClock();
    if (game) showName();
  });

  gameEvents.addEventListener("change", () => {
    about.hidden = false;
    const { size, cages } = game.snapshot.puzzle;
    document.body.classList.toggle("many-digits", size > 9);
    document.body.classList.toggle("very-many-digits", size > 20);
    // Such a board has a bar under it, for zooming or for a cage's combinations.
    document.body.classList.toggle("tall-board", size > 9 || cages?.length > 0);
    showName();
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
  startTicking(tick);
}
