/**
 * "4:07", "1:02:30".
 * @param {number} seconds
 */
export function clockTime(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const pad = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return hours ? `${hours}:${pad(minutes)}:${pad(rest)}` : `${minutes}:${pad(rest)}`;
}

const TICK_MS = 500;

/** A longer gap between ticks means that the device slept. */
const LONGEST_TICK_MS = 2000;

/**
 * Calls `onTick` twice a second while the page is in view.
 * @param {(seconds: number) => void} onTick gets the time since the last tick
 * @returns the timer, for `clearInterval`
 */
export function startTicking(onTick) {
  let last = performance.now();
  return setInterval(() => {
    const now = performance.now();
    if (!document.hidden) onTick(Math.min(Math.round(now - last), LONGEST_TICK_MS) / 1000);
    last = now;
  }, TICK_MS);
}
