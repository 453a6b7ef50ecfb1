import english from "../../../locales/en/page/scan.ftl";
import { withMessages } from "../language.js";

/** @type {import("../../lib/message-types.js").Translate<"scan">} */
export const t = withMessages(english);
