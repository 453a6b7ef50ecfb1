import * as commands from "./commands.js";
import { results, streakOf } from "./games/results.js";
import { game, gameEvents } from "./games/session.js";
import { keepLabelled, language, t } from "./language.js";
import { installOffer } from "./offline.js";
import { button, iconButton, relabel, rowButton } from "./ui/button.js";
import { openDialog } from "./ui/dialog.js";
import { byId, h } from "./ui/dom.js";
import { icon } from "./ui/icons.js";

/** @import { IconName } from "./ui/icons.js" */
/** @typedef {Extract<Parameters<typeof t>[0], `menu-${string}`>} MenuMessage */
/** @typedef {[icon: IconName, label: MenuMessage, run: () => unknown]} Entry */

/** @type {Entry} */
const DAILY = ["calendar", "menu-daily", commands.openDaily];

/**
 * Wide screens show these in the bar too.
 * @type {Entry[]}
 */
const FOREMOST = [
  ["history", "menu-games", commands.openGames],
  ["book", "menu-learn", commands.openLearn],
  ["print", "menu-workbench", commands.openWorkbench],
];

/** @type {Entry[]} */
const PUZZLE = [
  ["camera", "menu-scan", commands.openScan],
  ["pencil", "menu-paper", commands.copyFromPaper],
  ["folder", "menu-open", commands.openText],
  ["cage", "menu-editor", commands.openEditor],
  ["link", "menu-analyse", commands.openAnalysis],
  ["share", "menu-share", commands.openShare],
];

/** @type {Entry[]} */
const PAGE = [
  ["settings", "menu-settings", commands.openSettings],
  ["download", "menu-backup", commands.openBackup],
  ["help", "menu-help", commands.openHelp],
];

function openMenu() {
  /** @param {Entry} entry */
  const row = ([name, label, run]) => {
    const choose = () => {
      dialog.close();
      run();
    };
    return rowButton(t(label), choose, { icon: name });
  };
  const offer = installOffer();
  const rest = [
    ...PAGE.map(row),
    offer && row(["download", "menu-install", () => offer.prompt()]),
    h("a", { class: "row-button", href: "gallery.html" }, icon("code"), t("menu-gallery")),
  ];
  const groups = [[DAILY, ...FOREMOST].map(row), PUZZLE.map(row), rest].map((rows) => h("div", null, rows));
  const dialog = openDialog({ title: t("menu"), body: h("div", { class: "menu" }, groups) });
}

/** It has a dot while today's is unsolved. */
function dailyButton() {
  const control = button("", commands.openDaily, { kind: "quiet", icon: "calendar" });
  control.id = "daily";
  const showStreak = () => {
    const { days, isTodayDone } = streakOf(results());
    const state = t(isTodayDone ? "daily-solved" : "daily-waiting");
    control.title = language.join([t("menu-daily"), state, days > 0 && t("daily-streak", { days })]);
    control.ariaLabel = control.title;
    control.classList.toggle("waiting", !isTodayDone);
  };
  gameEvents.addEventListener("change", () => game.finished && showStreak());
  document.addEventListener("visibilitychange", showStreak);
  keepLabelled(() => {
    relabel(control, t("menu-daily"));
    // The streak reads every saved game, so it waits until the board has been painted.
    requestAnimationFrame(() => setTimeout(showStreak));
  });
  return control;
}

export function showBar() {
  const links = FOREMOST.map(([name, , run]) => button("", () => run(), { kind: "quiet", icon: name }));
  const nav = h("nav", null, links);
  const newPuzzle = button("", commands.openNew, { icon: "plus" });
  newPuzzle.lastElementChild?.classList.add("long");
  const shortLabel = h("span", { class: "short" });
  newPuzzle.append(shortLabel);
  const share = iconButton("share", "", commands.openShare);
  const menu = iconButton("menu", "", openMenu);
  newPuzzle.id = "new";
  share.id = "share";
  menu.id = "menu";
  keepLabelled(() => {
    for (const [index, [, label]] of FOREMOST.entries()) relabel(links[index], t(label));
    nav.ariaLabel = t("bar");
    relabel(newPuzzle, t("menu-new"));
    newPuzzle.ariaLabel = t("menu-new");
    shortLabel.textContent = t("menu-new.short");
    relabel(share, t("menu-share"));
    relabel(menu, t("menu"));
  });
  const [bar, daily] = [byId("bar"), dailyButton()];
  bar.append(nav, daily, newPuzzle, share, menu);

  // On a narrow screen the status line lies over the bar, and must end where its buttons begin in this language.
  const resizing = new ResizeObserver(() => {
    const width = bar.getBoundingClientRect().right - daily.getBoundingClientRect().left;
    document.body.style.setProperty("--bar-buttons", `${width}px`);
  });
  for (const control of [daily, newPuzzle]) resizing.observe(control);
}
