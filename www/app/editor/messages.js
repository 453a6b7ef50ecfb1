import english from "../../../locales/en/page/editor.ftl";
import { withMessages } from "../language.js";

/** @type {import("../../lib/message-types.js").Translate<"editor">} */
export const t = withMessages(english);
