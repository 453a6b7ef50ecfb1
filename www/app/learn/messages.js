import english from "../../../locales/en/page/learn.ftl";
import { withMessages } from "../language.js";

/** @type {import("../../lib/message-types.js").Translate<"learn">} */
export const t = withMessages(english);
