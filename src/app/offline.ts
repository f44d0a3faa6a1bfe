import type { App } from "./app.ts";

/** A new version waits until someone asks for it, so that an open page never loses the files that it runs on. */
function offerReload({ actions }: App, waiting: ServiceWorker | null): void {
  if (actions.getApp().presenting) return;
  actions.notify({
    kind: "note",
    text: "A newer version of Kernelscope is ready.",
    action: {
      label: "Reload",
      run() {
        if (waiting?.state !== "installed") return location.reload();
        waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
        waiting.postMessage({ type: "SKIP_WAITING" });
      },
    },
  });
}

/** Stores the whole site for use without a network. */
export async function startOffline(app: App): Promise<void> {
  if (import.meta.env.MODE !== "production" || app.store.getState().embed) return;
  try {
    const { serviceWorker } = navigator;
    const script = new URL("sw.js", location.href).href;
    // On a first visit the page may be under the worker of another copy, in a folder above.
    let controlled = serviceWorker.controller?.scriptURL === script;
    // Another tab has moved on to the new version.
    serviceWorker.addEventListener("controllerchange", () => {
      if (controlled) offerReload(app, null);
      controlled = serviceWorker.controller?.scriptURL === script;
    });
    const registration = await serviceWorker.register(script);
    const check = () => registration.waiting && registration.active && offerReload(app, registration.waiting);
    registration.addEventListener("updatefound", () =>
      registration.installing?.addEventListener("statechange", check),
    );
    registration.installing?.addEventListener("statechange", check);
    check();
  } catch {
    // Plain HTTP and sandboxed frames have no service workers. The page then needs the network, and nothing else changes.
  }
}
