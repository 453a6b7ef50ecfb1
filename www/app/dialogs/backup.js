import { decode } from "../../lib/engine/text.js";
import { backupText, importBackup } from "../games/backup.js";
import { today } from "../games/days.js";
import { save } from "../games/session.js";
import { language } from "../language.js";
import { button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { describeError, note } from "../ui/notice.js";
import { t } from "./messages.js";

/** @param {string} text */
function imported(text) {
  try {
    const { added, known, refused } = importBackup(text);
    const words = t("backup-added", { added, known });
    if (!refused) return note("good", words);
    return note("warning", language.sentences([words, t("backup-refused", { count: refused })]));
  } catch (error) {
    return note("error", describeError(error));
  }
}

/** @param {string} [text] a backup that was dropped or pasted */
export function open(text) {
  const outcome = h("div", { role: "status" }, text && imported(text));
  const chooser = h("input", { type: "file", hidden: true });
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (file) fill(outcome, imported(decode(new Uint8Array(await file.arrayBuffer()))));
    chooser.value = "";
  });
  const exportAll = () => {
    save();
    download(`sudoqed-${today()}.json`, backupText(), "application/json");
  };
  openDialog({
    title: t("menu-backup"),
    body: [h("p", null, t("backup-text")), outcome],
    footer: [
      chooser,
      button(t("backup-import"), () => chooser.click(), { icon: "folder" }),
      button(t("export"), exportAll, { kind: "primary", icon: "download" }),
    ],
  });
}
