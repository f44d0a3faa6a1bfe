import { fitsAddress } from "./address.ts";
import type { Router, RouterParts } from "./router.ts";

/** Saves the playground as it changes. A link is not saved until it is edited, and an embedded page saves nothing. */
export function startAutosave({ store, playground, savedWork, slots }: RouterParts, router: Router): void {
  const slot = slots.work;
  playground.store.subscribe(({ scene, view, work }, before) => {
    if (scene === before.scene && view === before.view) return;
    const another = work !== before.work;
    // A built-in sample that was only looked at would bury the real work in the list.
    if (another)
      slot.turn(before.scene, scene, before.work.origin === "sample" && before.scene === before.work.first);
    if (store.getState().embed) return;
    if (another) {
      if (!slot.id && (work.origin !== "link" || scene !== work.first)) slot.save({ scene, view });
      void savedWork.flush();
      return router.writeAddress();
    }
    // Looking at an entry in another way is no reason to copy it, while the address can carry the view.
    if (slot.owned || scene !== before.scene || !fitsAddress({ scene, view })) slot.save({ scene, view });
    router.writeAddressSoon();
  });
}
