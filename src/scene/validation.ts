import * as v from "valibot";
import { accepts, requirement, type Parameter } from "../core/parameter.ts";
import { NewerVersionError, SceneError } from "./errors.ts";
import { limits } from "./parameters.ts";

export { NewerVersionError, SceneError };

export function refuseNewer(input: unknown, what: string): void {
  const version =
    typeof input === "object" && input !== null && "version" in input ? input.version : undefined;
  if (typeof version === "number" && Number.isInteger(version) && version > 1) {
    throw new NewerVersionError(
      `version is ${version}: this ${what} comes from a newer version of Kernelscope. This one reads version 1.`,
    );
  }
}

export const numberIn = (parameter: Pick<Parameter, "range" | "integer">) =>
  v.custom<number>((value) => accepts(parameter, value), `must be ${requirement(parameter)}`);

export const withDefault = (parameter: Parameter) => v.optional(numberIn(parameter), parameter.initial);

export const coordinate = numberIn({ range: [-limits.coordinate, limits.coordinate] });

export const text = (longest: number = limits.text) =>
  v.pipe(v.string("must be text"), v.maxLength(longest, `must have at most ${longest} characters`));

export const oneOf = <const Names extends readonly string[]>(names: Names) =>
  v.picklist(names, `must be one of ${names.join(", ")}`);

function sentence(issue: v.BaseIssue<unknown>, root: string): string {
  const path = (issue.path ?? []).map(({ key }) =>
    typeof key === "number" ? `[${key}]` : `.${String(key).slice(0, 60)}`,
  );
  const field = (root + path.join("")).replace(/^scene\./, "");
  if (issue.expected === "never") return `${field} is not a known field.`;
  if (issue.input === undefined) return `${field} is missing.`;
  const rule = issue.message.startsWith("must")
    ? issue.message
    : `must be ${issue.expected?.replace("Object", "an object").replace("Array", "a list")}`;
  const isPlain = issue.kind === "schema" && (typeof issue.input !== "object" || issue.input === null);
  return `${field} ${rule}${isPlain ? `, not ${issue.received.slice(0, 40)}` : ""}.`;
}

/** The validated value, or a SceneError about the first fault. */
export function read<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  root: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (!result.success) throw new SceneError(sentence(result.issues[0], root));
  return result.output;
}
