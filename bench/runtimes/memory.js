import { readFileSync } from "node:fs";

/**
 * The most memory that a running process has held, in bytes. Undefined once it has ended, and off Linux.
 * @param {number | undefined} pid
 * @returns {number | undefined}
 */
export function peakOf(pid) {
  try {
    const kilobytes = readFileSync(`/proc/${pid}/status`, "utf8").match(/^VmHWM:\s*(\d+)/m)?.[1];
    return kilobytes === undefined ? undefined : Number(kilobytes) * 1024;
  } catch {
    return undefined;
  }
}
