import { flushWork } from "./autosave.ts";
import { note } from "./notices.ts";
import { getState } from "./store.ts";

/** A new version waits until someone asks for it, so that an open page never loses the files that it runs on. */
function offerReload(waiting: ServiceWorker | null): void {
  if (getState().presenting) return;
  note("A newer version of Kernelscope is ready.", {
    label: "Reload",
    run() {
      flushWork();
      if (waiting?.state !== "installed") return location.reload();
      waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
      waiting.postMessage({ type: "SKIP_WAITING" });
    },
  });
}

/** Stores the whole site for use without a network. */
export async function startOffline(): Promise<void> {
  if (import.meta.env.MODE !== "production" || getState().embed) return;
  try {
    const { serviceWorker } = navigator;
    let controlled = serviceWorker.controller !== null;
    // Another tab has moved on to the new version.
    serviceWorker.addEventListener("controllerchange", () => {
      if (controlled) offerReload(null);
      controlled = true;
    });
    const registration = await serviceWorker.register("./sw.js");
    const check = () => registration.waiting && registration.active && offerReload(registration.waiting);
    registration.addEventListener("updatefound", () =>
      registration.installing?.addEventListener("statechange", check),
    );
    registration.installing?.addEventListener("statechange", check);
    check();
  } catch {
    // Plain HTTP and sandboxed frames have no service workers. The page then needs the network, and nothing else changes.
  }
}
