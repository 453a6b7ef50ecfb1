// A month of days to choose from, up to today.

import { range } from "../../lib/game/digits.js";
import { dateOf, dayOf, today } from "../games/days.js";
import { language } from "../language.js";
import { iconButton } from "../ui/button.js";
import { fill, h } from "../ui/dom.js";
import { t } from "./messages.js";

/** @param {string} day */
export const longDate = (day) =>
  dateOf(day).toLocaleDateString(language.locale, { weekday: "long", day: "numeric", month: "long" });

/**
 * @param {(day: string) => "solved" | "begun" | undefined} stateOf
 * @param {(day: string) => void} onChoose
 */
export function calendar(stateOf, onChoose) {
  const title = h("b", { role: "status" });
  const days = h("div", { class: "days" });
  const next = iconButton("forward", t("calendar-next"), () => turn(1));
  const now = dateOf(today());
  let [monthsAgo, chosen] = [0, today()];

  /** @param {Date} date */
  function dayButton(date) {
    const day = dayOf(date);
    const choose = () => {
      chosen = day;
      for (const other of days.querySelectorAll("button")) other.ariaPressed = String(other === control);
      onChoose(day);
    };
    const progress = stateOf(day);
    const label = language.join([longDate(day), progress && t(`calendar-${progress}`)]);
    const state = { class: progress, "aria-label": label, "aria-pressed": day === chosen, disabled: day > today() };
    const control = h("button", { type: "button", ...state, onclick: choose }, date.getDate());
    return control;
  }

  /** @param {number} by */
  function turn(by) {
    monthsAgo = Math.max(0, monthsAgo - by);
    const dateIn = (/** @type {number} */ number, later = 0) =>
      new Date(now.getFullYear(), now.getMonth() - monthsAgo + later, number, 12);
    const daysBefore = (dateIn(1).getDay() + 7 - Number(t("calendar-first-weekday"))) % 7;
    const weekdays = range(7).map((index) => {
      const name = dateIn(1 - daysBefore + index).toLocaleDateString(language.locale, { weekday: "short" });
      return h("small", { "aria-hidden": true }, name);
    });
    const blanks = range(daysBefore).map(() => h("span"));
    const buttons = range(dateIn(0, 1).getDate()).map((index) => dayButton(dateIn(index + 1)));
    fill(days, weekdays, blanks, buttons);
    title.textContent = dateIn(1).toLocaleDateString(language.locale, { month: "long", year: "numeric" });
    next.ariaDisabled = String(monthsAgo === 0);
  }
  turn(0);
  return h(
    "div",
    { class: "calendar" },
    h(
      "div",
      { class: "spread" },
      iconButton("back", t("calendar-previous"), () => turn(-1)),
      title,
      next,
    ),
    days,
  );
}
