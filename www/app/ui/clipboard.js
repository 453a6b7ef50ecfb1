import { t } from "../language.js";
import { toast } from "./notice.js";

/** @param {HTMLTextAreaElement} box */
export async function copyText(box) {
  try {
    await navigator.clipboard.writeText(box.value);
    toast(t("copied"));
  } catch {
    box.select();
    box.focus();
    toast(t("copy-refused"));
  }
}
