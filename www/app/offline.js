import { toast } from "./ui/notice.js";

/** @type {(Event & {prompt(): Promise<void>}) | undefined} */
let installation;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installation = /** @type {typeof installation} */ (event);
});

/** The browser's offer to install the page, if it has made one. */
export const installOffer = () => installation;

/** Stores the site for use offline, and offers each new version once all of it has arrived. */
export async function keepOffline() {
  const workers = navigator.serviceWorker;
  // Private windows and plain http have no service workers. The page then simply needs the network.
  const registration = await workers?.register("service-worker.js").catch(() => undefined);
  if (!registration) return;

  // Every tab moves to a new version at once, since the old one's files are gone.
  let controller = workers.controller;
  workers.addEventListener("controllerchange", () => {
    if (controller) location.reload();
    controller = workers.controller;
  });

  const offer = () => {
    if (!registration.waiting || !registration.active) return;
    toast("A new version is ready.", { label: "Update", run: () => registration.waiting?.postMessage("take over") });
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
}
