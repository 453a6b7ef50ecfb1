// Days of the local calendar, written YYYYMMDD.

/** @param {Date} date */
export const dayOf = (date) => String(date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate());

/**
 * Its noon, which no change of the clocks can move to another day.
 * @param {string} day
 */
export const dateOf = (day) => new Date(Number(day.slice(0, 4)), Number(day.slice(4, 6)) - 1, Number(day.slice(6)), 12);

export const today = () => dayOf(new Date());

/** @param {string} day */
export function dayBefore(day) {
  const date = dateOf(day);
  date.setDate(date.getDate() - 1);
  return dayOf(date);
}
