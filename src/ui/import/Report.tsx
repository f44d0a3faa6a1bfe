import { countOf, formatCount } from "../../core/format.ts";
import type { Outcome, Preview, Refusal } from "../../io/preview.ts";
import { Callout } from "../kit/Callout.tsx";
import { Disclosure } from "../kit/Disclosure.tsx";

const requests = {
  decimal: "Choose the decimal mark.",
  label: "Choose the label column.",
  sheet: "Choose a sheet.",
  header: "Say what the first row is.",
  layout: "Choose the layout.",
};

/** Why a file gives no points and, if a choice would settle it, which. */
export function Cause({
  refusal: { message, ask },
  file,
}: {
  readonly refusal: Refusal;
  readonly file?: string;
}) {
  return (
    <Callout tone="error">
      {[file && `${file}:`, message, ask && requests[ask]].filter(Boolean).join(" ")}
    </Callout>
  );
}

/** What was assumed or left out, and every row that cannot be used. */
export function Omissions({ outcome, of }: { readonly outcome: Outcome; readonly of: string }) {
  const { notes, otherClasses, skipped, skippedCount, unit } = outcome;
  const lines = skipped.slice(0, 5).map(({ line }) => line);
  const remarks =
    otherClasses > 0 ? [...notes, `Left out: ${countOf(otherClasses, of)} of other classes.`] : notes;
  return (
    <>
      {remarks.length > 0 && <p className="muted small">{remarks.slice(0, 5).join(" ")}</p>}
      {skippedCount > 0 && (
        <Disclosure
          className="skipped"
          title={`${countOf(skippedCount, of)} skipped: ${unit}${skippedCount > 1 ? "s" : ""} ${lines.join(", ")}${skippedCount > lines.length ? ", …" : ""}`}
        >
          {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so the keyboard must reach it. */}
          <ul tabIndex={0} aria-label={`Skipped ${of}s`}>
            {skipped.map(({ line, reason }) => (
              <li key={line}>
                <b>{`${unit} ${line}`}</b>: {reason}
              </li>
            ))}
            {skippedCount > skipped.length && <li>and {formatCount(skippedCount - skipped.length)} more</li>}
          </ul>
        </Disclosure>
      )}
    </>
  );
}

/** The first rows as they were read, with the chosen columns marked. */
export function FirstRows({ preview: { columns, head, choice, unit } }: { readonly preview: Preview }) {
  const roleOf = (index: number) => (["x", "y", "label"] as const).find((role) => choice[role] === index);
  const shown = [...columns.keys()].filter((index) => index < 30 || roleOf(index));
  const classOf = (index: number) => (roleOf(index) ? "chosen" : undefined);
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so the keyboard must reach it.
    <div className="first-rows" role="group" aria-label="The first rows" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th>{unit}</th>
            {shown.map((index) => (
              <th key={index} className={classOf(index)}>
                {roleOf(index) && <span className="role">{roleOf(index)}</span>}
                {columns[index].name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {head.map(({ line, cells }) => (
            <tr key={line}>
              <td>{line}</td>
              {shown.map((index) => (
                <td key={index} className={classOf(index)}>
                  {String(cells[index]).slice(0, 40)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
