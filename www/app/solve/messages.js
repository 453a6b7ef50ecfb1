import english from "../../../locales/en/page/solve.ftl";
import { withMessages } from "../language.js";

/** @type {import("../../lib/message-types.js").Translate<"solve">} */
export const t = withMessages(english);
