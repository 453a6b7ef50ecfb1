// Compiled against the installed package. Each expected error fails the test if it does not occur.
import { type Generated, generate, hint, InputError, type Puzzle, type Step, solve } from "sudoqed";
import "sudoqed/element";
import { locate } from "sudoqed/slim";

locate({ wasm: "/engine/sudoqed.wasm" });

export const one: Generated = await generate({ level: "hard", variant: "killer" });
export const many: Puzzle[] = await generate({ count: 3, signal: AbortSignal.timeout(1000) });
export const steps: Step[] = (await hint(one, { techniques: ["x-wing"], lang: "ja" })).steps;
export const solutions: number[][] = (await solve("...", { limit: 5, box: [3, 2] })).solutions;
export const lineOf = (error: unknown): number => (error instanceof InputError ? error.line : 0);

const board = document.createElement("sudoqed-board");
export const values: number[] = board.values;
board.addEventListener("solved", (event) => event.detail.by.length);

// @ts-expect-error there is no such level
await generate({ level: "fiendish" });
// @ts-expect-error a language is a tag
await hint(one, { lang: 7 });
// @ts-expect-error a puzzle needs its givens
await solve({ size: 9 });
// @ts-expect-error there is no such status
(await solve(one)).status === "easy";
