// The contenders that are programs: our command line, and peers. A round is one process, from start to exit.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { CLI, flags } from "../cli.js";
import { peakOf } from "./memory.js";

/** @import { Contender } from "../measure.js" */
/** @import { Job } from "../perform.js" */

/**
 * @param {string[]} command
 * @returns {{seconds: number, stderr: string}}
 */
function timed([program, ...args]) {
  const start = performance.now();
  const run = spawnSync(program, args, { stdio: ["ignore", "ignore", "pipe"], encoding: "utf8", maxBuffer: 1 << 30 });
  const seconds = (performance.now() - start) / 1000;
  // For ours, 1 means that some puzzle has no solution.
  if (run.status !== 0 && !(run.status === 1 && program === CLI)) {
    throw new Error(`${[program, ...args].join(" ")} failed: ${run.error?.message ?? run.stderr.trim().slice(0, 500)}`);
  }
  return { seconds, stderr: run.stderr };
}

/**
 * Watches a run of its own, since watching takes a core. A run that was over too soon gives no figure.
 * @param {string[]} command
 * @returns {Promise<number | undefined>}
 */
async function peakMemory([program, ...args]) {
  const child = spawn(program, args, { stdio: "ignore" });
  const start = performance.now();
  let [peak, seen] = [0, start];
  for (let now = peakOf(child.pid); now !== undefined; now = peakOf(child.pid)) [peak, seen] = [now, performance.now()];
  const sawMost = seen - start > performance.now() - seen;
  await once(child, "exit");
  return sawMost ? peak : undefined;
}

/**
 * @param {Job} job
 * @param {string} file the job's puzzles
 * @returns {Promise<Contender>}
 */
export async function native({ command, options, puzzles }, file) {
  const isLine = command === "solve" || (command === "generate" && !options.variant);
  const start = [CLI, command, ...(isLine ? ["--to", "line"] : ["--json"])];
  const whole = [...start, ...flags(options), ...(puzzles.length > 0 ? [file] : [])];
  return {
    round: async () => timed(whole).seconds,
    single: async (one) => timed([...start, ...flags(one.options), ...one.puzzles]).seconds,
    peakMemory: () => peakMemory(whole),
  };
}

/**
 * @param {string} template a shell command, in which `{file}` and `{count}` are filled in
 * @param {string} file
 * @param {number} count
 * @returns {Contender}
 */
export function peer(template, file, count) {
  const filled = template.replaceAll("{file}", () => '"$1"').replaceAll("{count}", String(count));
  const command = ["sh", "-c", `exec ${filled}`, "sh", file];
  return {
    async round() {
      const { seconds, stderr } = timed(command);
      return Number(stderr.match(/^seconds: ([\d.e-]+)$/m)?.[1] ?? seconds);
    },
    peakMemory: () => peakMemory(command),
  };
}
