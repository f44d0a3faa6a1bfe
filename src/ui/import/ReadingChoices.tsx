import type { Doubts } from "../../io/preview.ts";
import type { DecimalMark, Header, Layout, Reading } from "../../io/table/types.ts";
import { Pick } from "./Pick.tsx";

interface ReadingChoicesProps {
  readonly doubts: Doubts;
  readonly reading: Reading;
  readonly isTest?: boolean;
  readonly onChange: (reading: Reading) => void;
}

/** How a file is read. Each question appears only if the file raises it. */
export function ReadingChoices({ doubts, reading, isTest, onChange }: ReadingChoicesProps) {
  const { sheets, calls, hasDoubtfulMark } = doubts;
  const title = (name: string) => (isTest ? `Test ${name.toLowerCase()}` : name);
  return (
    <>
      {sheets && sheets.names.length > 1 && (
        <Pick
          title={title("Sheet")}
          value={sheets.chosen}
          options={sheets.names.map((name) => [name, name])}
          onChange={(sheet) => onChange({ sheet, decimal: reading.decimal })}
        />
      )}
      {calls?.layout && (
        <Pick
          title={title("Layout")}
          value={calls.layout.taken}
          options={[
            ["rows", "A point in each row"],
            ["columns", "A point in each column"],
            ["side-by-side", "Classes side by side"],
          ]}
          onChange={(layout) => onChange({ ...reading, layout: layout as Layout, header: undefined })}
        />
      )}
      {calls?.header && (
        <Pick
          title={title("First row")}
          value={calls.header.taken}
          options={[
            ["yes", "A header"],
            ["no", "A point"],
          ]}
          onChange={(header) => onChange({ ...reading, header: header as Header })}
        />
      )}
      {(hasDoubtfulMark || reading.decimal) && (
        <Pick
          title={title("Decimal mark")}
          value={reading.decimal ?? null}
          options={[
            ["point", "Point, as in 1,234.5"],
            ["comma", "Comma, as in 1.234,5"],
          ]}
          onChange={(decimal) => onChange({ ...reading, decimal: decimal as DecimalMark })}
        />
      )}
    </>
  );
}
