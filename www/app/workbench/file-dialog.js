// A dialog of choices that ends in a download.

import { button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { describeError, note, toast } from "../ui/notice.js";
import { withProgress } from "../ui/progress.js";
import { t } from "./messages.js";

/** @typedef {{name: string, content: string | Uint8Array, type?: string, warnings?: string[]}} MadeFile */

/**
 * It stays open only if there is something to say about the file.
 *
 * @param {string} title
 * @param {HTMLFormElement} form
 * @param {(signal: AbortSignal) => Promise<MadeFile>} make
 */
export function openFileDialog(title, form, make) {
  const remarks = h("div", { role: "status" });
  const confirm = button(t("workbench-download"), save, { kind: "primary", icon: "download" });
  const dialog = openDialog({ title, body: [form, remarks], footer: confirm });
  form.onsubmit = (event) => event.preventDefault();

  async function save() {
    if (!form.reportValidity()) return;
    fill(remarks);
    confirm.hidden = true;
    try {
      const work = (/** @type {{signal: AbortSignal}} */ { signal }) => make(signal);
      const file = await withProgress(dialog.footer, t("workbench-writing"), work, dialog.signal);
      if (file) deliver(file);
    } catch (error) {
      fill(remarks, note("error", describeError(error)));
    } finally {
      confirm.hidden = false;
      confirm.focus();
      remarks.scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {MadeFile} file */
  function deliver({ name, content, type, warnings = [] }) {
    download(name, content, type);
    const saved = t("workbench-saved", { name });
    if (warnings.length > 0) {
      const paragraphs = [saved, ...warnings.map(describeError)].map((text) => h("p", null, text));
      fill(remarks, note("warning", paragraphs));
    } else {
      dialog.close();
      toast(saved);
    }
  }
}
