// A month of days to choose from, up to today.

import { dateOf, dayOf, today } from "../games/days.js";
import { iconButton } from "../ui/button.js";
import { fill, h } from "../ui/dom.js";

const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

/** @param {string} day */
export const longDate = (day) =>
  dateOf(day).toLocaleDateString("en-GB", { weekday: "long", day: "numeric", month: "long" });

/**
 * @param {(day: string) => "solved" | "begun" | undefined} stateOf
 * @param {(day: string) => void} onChoose
 */
export function calendar(stateOf, onChoose) {
  const title = h("b", { role: "status" });
  const days = h("div", { class: "days" });
  const next = iconButton("forward", "Next month", () => turn(1));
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
    const label = [longDate(day), stateOf(day)].filter(Boolean).join(", ");
    const state = { class: stateOf(day), "aria-label": label, "aria-pressed": day === chosen, disabled: day > today() };
    const control = h("button", { type: "button", ...state, onclick: choose }, date.getDate());
    return control;
  }

  /** @param {number} by */
  function turn(by) {
    monthsAgo = Math.max(0, monthsAgo - by);
    const dateIn = (/** @type {number} */ number, later = 0) =>
      new Date(now.getFullYear(), now.getMonth() - monthsAgo + later, number, 12);
    const blanks = Array.from({ length: (dateIn(1).getDay() + 6) % 7 }, () => h("span"));
    const buttons = Array.from({ length: dateIn(0, 1).getDate() }, (_, index) => dayButton(dateIn(index + 1)));
    fill(
      days,
      WEEKDAYS.map((name) => h("small", { "aria-hidden": true }, name)),
      blanks,
      buttons,
    );
    title.textContent = dateIn(1).toLocaleDateString("en-GB", { month: "long", year: "numeric" });
    next.ariaDisabled = String(monthsAgo === 0);
  }
  turn(0);
  return h(
    "div",
    { class: "calendar" },
    h(
      "div",
      { class: "spread" },
      iconButton("back", "Previous month", () => turn(-1)),
      title,
      next,
    ),
    days,
  );
}
