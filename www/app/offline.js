import { heldKeys, isHeldInMemory } from "../lib/storage.js";
import { t } from "./language.js";
import { standingOffer } from "./ui/notice.js";

/** @type {(Event & {prompt(): Promise<void>}) | undefined} */
let installation;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installation = /** @type {typeof installation} */ (event);
});

/** The browser's offer to install the page, if it has made one. */
export const installOffer = () => installation;

/** @param {Event} event */
const askBeforeLosingWork = (event) => heldKeys().length > 0 && event.preventDefault();
addEventListener("beforeunload", askBeforeLosingWork);

function reload() {
  removeEventListener("beforeunload", askBeforeLosingWork);
  location.reload();
}

/** Every tab moves to a new version at once, since the old one's files are gone; but not at the cost of a game. */
function moveToNewVersion() {
  if (!isHeldInMemory()) return reload();
  standingOffer(t("update-would-lose"), { label: t("update-would-lose.action"), run: reload });
}

/**
 * The service worker stores some files only once they are asked for, and misses those of a first visit's first moments.
 * @param {string[]} files
 */
export function keepFilesOffline(files) {
  const workers = navigator.serviceWorker;
  if (!workers || workers.controller) return;
  const ask = () => Promise.allSettled(files.map((file) => fetch(file)));
  workers.addEventListener("controllerchange", ask, { once: true });
}

/** Stores the site for use offline, and offers each new version once all of it has arrived. */
export async function keepOffline() {
  const workers = navigator.serviceWorker;
  // Private windows and plain http have no service workers. The page then simply needs the network.
  const registration = await workers?.register("service-worker.js").catch(() => undefined);
  if (!registration) return;

  let controller = workers.controller;
  workers.addEventListener("controllerchange", () => {
    if (controller) moveToNewVersion();
    controller = workers.controller;
  });

  const offer = () => {
    if (!registration.waiting || !registration.active) return;
    const run = () => registration.waiting?.postMessage("take over");
    standingOffer(t("update-ready"), { label: t("update-ready.action"), run });
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
}
