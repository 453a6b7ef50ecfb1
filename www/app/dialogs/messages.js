import english from "../../../locales/en/page/dialogs.ftl";
import { withMessages } from "../language.js";

/** @type {import("../../lib/message-types.js").Translate<"dialogs">} */
export const t = withMessages(english);
