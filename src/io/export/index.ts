import type { Convention } from "../../scene/convention.ts";
import type { Fitted } from "../../scene/fitted.ts";
import { defaultView } from "../../scene/view.ts";
import { writeDocument } from "../document.ts";
import { writeCsv, writeLibsvm } from "./points.ts";
import { writePython } from "./python.ts";

export interface Format {
  readonly file: string;
  readonly mediaType: string;
  write(fitted: Fitted, convention?: Convention): string;
}

/** The text files that a fit can be saved as. */
export const exportFormats = {
  csv: { file: "points.csv", mediaType: "text/csv", write: writeCsv },
  libsvm: { file: "points.libsvm", mediaType: "text/plain", write: writeLibsvm },
  scene: {
    file: "scene.json",
    mediaType: "application/json",
    write: ({ scene }) => writeDocument({ scene, view: defaultView }),
  },
  python: { file: "refit.py", mediaType: "text/x-python", write: writePython },
} as const satisfies Record<string, Format>;

export type ExportFormat = keyof typeof exportFormats;
