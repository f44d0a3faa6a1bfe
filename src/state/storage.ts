const prefix = "kernelscope.";

function guarded(open: () => Storage) {
  /** Merely naming a storage can throw in a frame, and writing throws when it is full. */
  function attempt<Result>(action: (storage: Storage) => Result, fallback: Result): Result {
    try {
      return action(open());
    } catch {
      return fallback;
    }
  }

  return {
    read: (key: string): string | null => attempt((store) => store.getItem(prefix + key), null),
    /** Whether it was written. */
    write: (key: string, value: string): boolean =>
      attempt((store) => {
        store.setItem(prefix + key, value);
        return true;
      }, false),
    remove: (key: string): void => attempt((store) => store.removeItem(prefix + key), undefined),
    keys: (): string[] =>
      attempt(
        (store) =>
          Object.keys(store).flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : [])),
        [],
      ),
  };
}

export const storage = guarded(() => localStorage);
/** Lasts as long as the tab. */
export const tabStorage = guarded(() => sessionStorage);
