// The benchmark's command line.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { measure, RUNTIMES } from "./measure.js";
import { puzzleSet, repeated } from "./sets.js";
import { tableHead, tableRow } from "./table.js";
import { WORKS } from "./works.js";

/** @import { Case } from "./works.js" */

const HELP = `Times the product that scripts/build made.

Usage: scripts/bench [OPTIONS] [WORK...]

Works (default: all; * takes --file):
${Object.entries(WORKS)
  .map(([name, { about, readsFiles }]) => `  ${`${name}${readsFiles ? " *" : ""}`.padEnd(21)}${about}`)
  .join("\n")}

Options:
  --on A,B             where to run: native, node, chromium [default: all three]
  --file FILE          time its puzzles, one a line, in place of generated ones; may be repeated
  --count N            puzzles in a round; a file is cut or repeated to fit
  --rounds N           rounds, of which the best counts [default: 5]
  --peer NAME=COMMAND  take turns with a command, in which {file} and {count} are filled in; may be repeated.
                       If it prints "seconds: 1.5" on standard error, that is taken as its time
  --json               print one JSON object for each row

Example:
  scripts/bench solve --on native --file puzzles.txt --peer 'rival=./rival {file}'`;

/**
 * @param {string} option
 * @param {string} text
 * @returns {number}
 */
function wholeNumber(option, text) {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`${option} takes a whole number from 1, not "${text}"`);
  return Number(text);
}

/**
 * @param {string[]} names
 * @param {object} known
 * @returns {string[]}
 */
function among(names, known) {
  const unknown = names.find((name) => !Object.hasOwn(known, name));
  if (unknown !== undefined) throw new Error(`"${unknown}" is not one of ${Object.keys(known).join(", ")}`);
  return names;
}

/**
 * @param {string} text
 * @returns {[string, string]}
 */
function namedPeer(text) {
  const parts = text.match(/^([\w.-]+)=(.+)$/s);
  if (!parts) throw new Error(`--peer takes NAME=COMMAND, not "${text}"`);
  return [parts[1], parts[2]];
}

/**
 * A work's cases with their puzzles, each made when its turn comes.
 * @param {string} work
 * @param {string[]} files
 * @param {number} [count]
 * @returns {Generator<[Case, string[]]>}
 */
function* casesOf(work, files, count) {
  const { cases } = WORKS[work];
  for (const file of files) {
    const lines = readFileSync(file, "utf8").match(/^[^#\r\n].*/gm);
    if (!lines) throw new Error(`${file} has no puzzles`);
    const puzzles = repeated(lines, count ?? lines.length);
    yield [{ ...cases[0], name: basename(file), count: puzzles.length }, puzzles];
  }
  for (const own of files.length > 0 ? [] : cases) {
    const sized = { ...own, count: count ?? own.count };
    yield [sized, own.set ? puzzleSet(own.set, sized.count) : []];
  }
}

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      on: { type: "string", default: Object.keys(RUNTIMES).join(",") },
      file: { type: "string", multiple: true, default: [] },
      count: { type: "string" },
      rounds: { type: "string", default: "5" },
      peer: { type: "string", multiple: true, default: [] },
      json: { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log(HELP);
  const fitting = Object.entries(WORKS).filter(([, work]) => values.file.length === 0 || work.readsFiles);
  const works = among(
    positionals.length > 0 ? positionals : fitting.map(([name]) => name),
    Object.fromEntries(fitting),
  );
  if (values.peer.length > 0 && works.length > 1) throw new Error("--peer needs the one work that the peer does");
  const count = values.count === undefined ? undefined : wholeNumber("--count", values.count);
  const settings = {
    runtimes: among(values.on.split(","), RUNTIMES),
    peers: Object.fromEntries(values.peer.map(namedPeer)),
    rounds: wholeNumber("--rounds", values.rounds),
  };

  for (const work of works) {
    if (!values.json) console.log(tableHead(`${work}: ${WORKS[work].about}`));
    for (const [timed, puzzles] of casesOf(work, values.file, count)) {
      for (const row of await measure(timed, puzzles, settings)) {
        console.log(values.json ? JSON.stringify({ work, ...row }) : tableRow(row));
      }
    }
  }
}

await main().catch((error) => {
  console.error(`bench: ${error.message}`);
  process.exitCode = 2;
});
