// Answers each message with the time of a single job, or of the round that it was first sent.
import * as api from "sudoqed";
import { perform } from "../perform.js";

/** @import { Job } from "../perform.js" */

/** @type {Job} */
let round;

process.on("message", async (/** @type {{job?: Job, single?: Job}} */ { job, single }) => {
  round = job ?? round;
  process.send?.(await perform(api, single ?? round));
});
