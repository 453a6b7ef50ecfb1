import { execFileSync } from "node:child_process";
import { resolve } from "node:path";

/** The folder of the command line that `cargo test` builds. */
export const CLI_FOLDER = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug");

/** Runs a program to its end, and gives its output. It throws if the program fails or hangs. */
export function output(program, args, options = {}) {
  return execFileSync(program, args, { encoding: "utf8", timeout: 120_000, maxBuffer: 1 << 28, ...options });
}

/** Runs an ES module's text in a Node of its own. */
export function runModule(code, { flags = [], ...options } = {}) {
  return output(process.execPath, [...flags, "--input-type=module", "--eval", code], options);
}
