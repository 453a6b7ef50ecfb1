// The package in a Node process of its own, whose memory is then the job's alone.
import { fork } from "node:child_process";
import { peakOf } from "./memory.js";

/** @import { Contender } from "../measure.js" */
/** @import { Job } from "../perform.js" */

/**
 * @param {Job} job
 * @returns {Promise<Contender>}
 */
export async function node(job) {
  const child = fork(new URL("./node-child.js", import.meta.url), { serialization: "advanced" });
  /** @type {(message: {job?: Job, single?: Job}) => Promise<number>} */
  const ask = (message) =>
    new Promise((resolve, reject) => {
      const fail = () => reject(new Error("the package failed in Node"));
      child.once("exit", fail).once("message", (seconds) => {
        child.off("exit", fail);
        resolve(Number(seconds));
      });
      child.send(message);
    });
  // The first round gives the engine time to optimise.
  await ask({ job });
  return {
    round: () => ask({}),
    single: (single) => ask({ single }),
    peakMemory: async () => peakOf(child.pid),
    close: async () => void child.kill(),
  };
}
