import english from "../../../locales/en/page/workbench.ftl";
import { withMessages } from "../language.js";

/** @type {import("../../lib/message-types.js").Translate<"workbench">} */
export const t = withMessages(english);
