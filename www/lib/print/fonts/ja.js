import bold from "../../../../crates/core/fonts/noto-ja-bold.otf";
import regular from "../../../../crates/core/fonts/noto-ja-regular.otf";

/** @type {Uint8Array[]} */
export const faces = [regular, bold];
