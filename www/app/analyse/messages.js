import english from "../../../locales/en/page/analyse.ftl";
import { withMessages } from "../language.js";

/** @type {import("../../lib/message-types.js").Translate<"analyse">} */
export const t = withMessages(english);
