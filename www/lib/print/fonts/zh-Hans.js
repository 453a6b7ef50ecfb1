import bold from "../../../../crates/core/fonts/noto-zh-Hans-bold.otf";
import regular from "../../../../crates/core/fonts/noto-zh-Hans-regular.otf";

/** @type {Uint8Array[]} */
export const faces = [regular, bold];
