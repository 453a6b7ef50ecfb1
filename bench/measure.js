// Times one case. Its contenders take turns, so that a busy spell of the machine falls on all of them.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { answers } from "./cli.js";
import { chromium } from "./runtimes/chromium.js";
import { node } from "./runtimes/node.js";
import { native, peer } from "./runtimes/programs.js";

/** @import { Job } from "./perform.js" */
/** @import { Case } from "./works.js" */

/**
 * Something that is ready to do a job. Times are in seconds.
 * @typedef {object} Contender
 * @property {() => Promise<number>} round does the whole job
 * @property {(job: Job) => Promise<number>} [single] does a job of one puzzle
 * @property {() => Promise<number | undefined>} peakMemory
 * @property {() => Promise<void>} [close]
 */

/**
 * @typedef {object} Row
 * @property {string} case
 * @property {string} runtime or a peer's name
 * @property {string} [way]
 * @property {number} perSecond puzzles, in the best round
 * @property {number} [guesses] for a puzzle, on average
 * @property {number} [worstSeconds] for one puzzle on its own
 * @property {number} [peakBytes]
 * @property {number} [toFirstWay] its speed over that of the first way, in the same runtime
 * @property {number} [toPeer] its speed over that of the fastest peer
 */

/** @type {Record<string, (job: Job, file: string) => Promise<Contender>>} */
export const RUNTIMES = { native, node, chromium };

/** How many puzzles are timed on their own. */
const SINGLES = 20;
/** How many have their guesses counted. */
const COUNTED = 20_000;

/**
 * The mean guesses of a job, and the jobs of one puzzle that may be its slowest: those with the most guesses.
 * @param {Job} job
 * @returns {{guesses?: number, singles: Job[]}}
 */
function survey({ command, options, puzzles }) {
  if (command === "generate") {
    const seeds = [...Array(Math.min(SINGLES, Number(options.count))).keys()];
    return { singles: seeds.map((seed) => ({ command, options: { ...options, count: 1, seed }, puzzles })) };
  }
  const distinct = [...new Set(puzzles)].slice(0, COUNTED);
  const counts = answers("solve", command === "solve" ? options : {}, distinct).map(({ guesses }) => Number(guesses));
  const hardest = [...distinct.keys()].sort((a, b) => counts[b] - counts[a]).slice(0, SINGLES);
  return {
    guesses: command === "solve" ? counts.reduce((sum, count) => sum + count) / counts.length : undefined,
    singles: hardest.map((index) => ({ command, options, puzzles: [distinct[index]] })),
  };
}

/**
 * The longest of the jobs, each at the better of two tries, so that one interruption is not taken for a hard puzzle.
 * @param {Contender} contender
 * @param {Job[]} singles
 * @returns {Promise<number | undefined>}
 */
async function worstOf({ single }, singles) {
  if (!single) return undefined;
  let worst = 0;
  for (const job of singles) worst = Math.max(worst, Math.min(await single(job), await single(job)));
  return worst;
}

/**
 * @param {Case} timed
 * @param {string[]} puzzles
 * @param {{runtimes: string[], peers: Record<string, string>, rounds: number}} settings
 * @returns {Promise<Row[]>}
 */
export async function measure({ name, command, count, options, ways }, puzzles, { runtimes, peers, rounds }) {
  const folder = mkdtempSync(join(tmpdir(), "sudoqed-bench-"));
  const file = join(folder, "puzzles.txt");
  /** @type {{row: Row, contender: Contender, singles: Job[]}[]} */
  const entries = [];
  try {
    writeFileSync(file, `${puzzles.join("\n")}\n`);
    for (const [way, own] of ways ? Object.entries(ways) : [/** @type {const} */ ([undefined, {}])]) {
      const order = command === "generate" && { count, seed: 1 };
      /** @type {Job} */
      const job = { command, options: { threads: 1, ...order, ...options, ...own }, puzzles };
      const { guesses, singles } = survey(job);
      for (const runtime of runtimes) {
        const contender = await RUNTIMES[runtime](job, file);
        entries.push({ row: { case: name, runtime, way, perSecond: 0, guesses }, contender, singles });
      }
    }
    const ours = entries.map(({ row }) => row);
    for (const [runtime, template] of Object.entries(peers)) {
      entries.push({ row: { case: name, runtime, perSecond: 0 }, contender: peer(template, file, count), singles: [] });
    }

    for (let round = 0; round < rounds; round++) {
      for (const { row, contender } of entries)
        row.perSecond = Math.max(row.perSecond, count / (await contender.round()));
    }
    for (const { row, contender, singles } of entries) {
      row.peakBytes = await contender.peakMemory();
      row.worstSeconds = await worstOf(contender, singles);
    }

    const rows = entries.map(({ row }) => row);
    const fastestPeer = Math.max(0, ...rows.slice(ours.length).map((row) => row.perSecond));
    ours.forEach((row, index) => {
      if (ways) row.toFirstWay = row.perSecond / ours[index % runtimes.length].perSecond;
      if (fastestPeer > 0) row.toPeer = row.perSecond / fastestPeer;
    });
    return rows;
  } finally {
    for (const { contender } of entries) await contender.close?.();
    rmSync(folder, { recursive: true });
  }
}
