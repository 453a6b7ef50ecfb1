import bold from "../../../../crates/core/fonts/inter-bold.otf";
import regular from "../../../../crates/core/fonts/inter-regular.otf";

/** @type {Uint8Array[]} */
export const faces = [regular, bold];
