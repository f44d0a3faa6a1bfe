// Apart from validation.ts, so that the library's types do not depend on the validator's.

/** A document that cannot be used. The message starts with the field at fault. */
export class SceneError extends Error {
  override readonly name: string = "SceneError";
}

/** A document written by a later release. */
export class NewerVersionError extends SceneError {
  override readonly name = "NewerVersionError";
}
