import * as commands from "./commands.js";
import { results, streakOf } from "./games/results.js";
import { game, gameEvents } from "./games/session.js";
import { installOffer } from "./offline.js";
import { button, iconButton, rowButton } from "./ui/button.js";
import { openDialog } from "./ui/dialog.js";
import { byId, h } from "./ui/dom.js";
import { icon } from "./ui/icons.js";
import { plural } from "./ui/words.js";

/** @import { IconName } from "./ui/icons.js" */
/** @typedef {[icon: IconName, label: string, run: () => unknown]} Entry */

/** @type {Entry} */
const DAILY = ["calendar", "Daily", commands.openDaily];

/**
 * Wide screens show these in the bar too.
 * @type {Entry[]}
 */
const FOREMOST = [
  ["history", "Saved games", commands.openGames],
  ["book", "Learn", commands.openLearn],
  ["print", "Make and print", commands.openWorkbench],
];

/** @type {Entry[]} */
const PUZZLE = [
  ["camera", "Scan a picture", commands.openScan],
  ["pencil", "Copy from paper", commands.copyFromPaper],
  ["folder", "Paste or open", commands.openText],
  ["cage", "Draw a variant", commands.openEditor],
  ["link", "Analyse this position", commands.openAnalysis],
  ["share", "Share, copy or save", commands.openShare],
];

/** @type {Entry[]} */
const PAGE = [
  ["settings", "Settings", commands.openSettings],
  ["download", "Back up or move", commands.openBackup],
  ["help", "Help and keys", commands.openHelp],
];

function openMenu() {
  /** @param {Entry} entry */
  const row = ([name, label, run]) => {
    const choose = () => {
      dialog.close();
      run();
    };
    return rowButton(label, choose, { icon: name });
  };
  const offer = installOffer();
  const rest = [
    ...PAGE.map(row),
    offer && row(["download", "Install as an app", () => offer.prompt()]),
    h("a", { class: "row-button", href: "gallery.html" }, icon("code"), "Put a board on your site"),
  ];
  const groups = [[DAILY, ...FOREMOST].map(row), PUZZLE.map(row), rest].map((rows) => h("div", null, rows));
  const dialog = openDialog({ title: "Menu", body: h("div", { class: "menu" }, groups) });
}

/** It has a dot while today's is unsolved. */
function dailyButton() {
  const control = button("Daily", commands.openDaily, { kind: "quiet", icon: "calendar" });
  control.id = "daily";
  const show = () => {
    const { days, isTodayDone } = streakOf(results());
    const facts = [
      "Daily",
      isTodayDone ? "today's is solved" : "today's is waiting",
      days > 0 && `streak of ${plural(days, "day")}`,
    ];
    control.title = control.ariaLabel = facts.filter(Boolean).join(", ");
    control.classList.toggle("waiting", !isTodayDone);
  };
  gameEvents.addEventListener("change", () => game.finished && show());
  document.addEventListener("visibilitychange", show);
  show();
  return control;
}

export function showBar() {
  const links = FOREMOST.map(([name, label, run]) => button(label, () => run(), { kind: "quiet", icon: name }));
  const newPuzzle = button("New", commands.openNew, { icon: "plus" });
  newPuzzle.ariaLabel = "New puzzle";
  newPuzzle.lastElementChild?.append(h("span", { class: "roomy" }, " puzzle"));
  const share = iconButton("share", "Share, copy or save", commands.openShare);
  const menu = iconButton("menu", "Menu", openMenu);
  [newPuzzle.id, share.id, menu.id] = ["new", "share", "menu"];
  byId("bar").append(h("nav", { "aria-label": "Main" }, links), dailyButton(), newPuzzle, share, menu);
}
