import type { Lens } from "../lens.ts";

export const lens: Lens = { Panel: () => null };
