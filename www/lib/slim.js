// The entry for those who host the wasm and the worker themselves.
export { locate } from "./engine/hosted.js";
export * from "./index.js";
