import { expose } from "comlink";
import type { Source } from "../../app/state.ts";
import type { Solution } from "../../core/solvers/types.ts";
import type { Shared } from "../../io/document.ts";
import { exportFormats, type ExportFormat } from "../../io/export/index.ts";
import { openFile, refuseLargeFile, type Opened, type OpenOptions } from "../../io/open.ts";
import { previewOf, previewOfTest, type Outcome, type Preview, type Subsample } from "../../io/preview.ts";
import type { Choice } from "../../io/table/guess.ts";
import { withSolution } from "../../scene/fitted.ts";
import type { Scene } from "../../scene/types.ts";

export interface Question extends Pick<OpenOptions, "decimal" | "sheet"> {
  readonly source: Source;
  readonly test: Source | null;
  readonly given: Partial<Choice>;
  readonly subsample: Subsample;
}

export type Answer =
  { readonly document: Shared } | { readonly preview: Preview; readonly test: Outcome | string | null };

/** Remembers its last file, so that choosing another column does not read it again. */
function opener() {
  let last: { key: string; opened: Promise<Opened> } | null = null;
  return ({ id, blob }: Source, options: OpenOptions) => {
    refuseLargeFile(blob.size);
    const key = JSON.stringify([id, options]);
    if (last?.key !== key)
      last = {
        key,
        opened: blob
          .arrayBuffer()
          .then((bytes) => openFile(new Uint8Array(bytes), options), refuseUnreadable),
      };
    return last.opened;
  };
}

function refuseUnreadable(): never {
  throw new Error("This could not be read. It may be a folder, or have changed since it was chosen.");
}

const [openData, openTest] = [opener(), opener()];

const api = {
  async read({ source, test, given, subsample, decimal, sheet }: Question): Promise<Answer> {
    const opened = await openData(source, { decimal, sheet });
    if ("document" in opened) return opened;
    const preview = previewOf(opened, given, subsample);
    if (!test || typeof preview.result === "string") return { preview, test: null };
    try {
      const second = await openTest(test, { decimal });
      if ("document" in second) return { preview, test: "This is a scene, and a test set must be a table." };
      const training = { ...preview.result, from: { table: opened.table, choice: preview.choice } };
      return { preview, test: previewOfTest(second.table, training, subsample.seed) };
    } catch (error) {
      return { preview, test: (error as Error).message };
    }
  },

  write: (format: ExportFormat, scene: Scene, solution: Solution): string =>
    exportFormats[format].write(withSolution(scene, solution)),
};

export type ReaderApi = typeof api;

expose(api);
