import { call } from "./call.js";

export function generate(options = {}) {
  return call("generate", "", options);
}
