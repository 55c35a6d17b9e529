export type ErrorCode = "input" | "state" | "conflict" | "full" | "judge" | "model" | "timeout" | "quota" | "blocked" | "damaged" | "newer" | "engine" | "embed";

/** What every method throws. Nothing has changed, unless the method says otherwise. */
export class PalimpsestError extends Error {
  override readonly name: string = "PalimpsestError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, cause?: unknown) {
    super(message, cause === undefined ? undefined : { cause });
    this.code = code;
  }
}

/** `input`: an argument is malformed. The message names the field, or the line of a file. */
export class InputError extends PalimpsestError {
  override readonly name = "InputError";
}

/** `state`: it cannot be done as things stand. `conflict`: other writers kept getting in first. `full`: it would pass a limit on size. */
export class StateError extends PalimpsestError {
  override readonly name = "StateError";
}

/** `judge`: a callback threw, is missing or named no candidate. `timeout`: the judge took too long. */
export class JudgeError extends PalimpsestError {
  override readonly name = "JudgeError";
}

/** `model`: its server failed, or its reply could not be read. `timeout`: it took too long. */
export class ModelError extends PalimpsestError {
  override readonly name = "ModelError";
}

/** `quota`, `blocked`, `damaged` or `newer`. What was stored is untouched. */
export class StorageError extends PalimpsestError {
  override readonly name = "StorageError";
}

const CLASSES: Record<ErrorCode, typeof PalimpsestError> = {
  input: InputError,
  state: StateError,
  conflict: StateError,
  full: StateError,
  judge: JudgeError,
  model: ModelError,
  timeout: JudgeError,
  quota: StorageError,
  blocked: StorageError,
  damaged: StorageError,
  newer: StorageError,
  engine: PalimpsestError,
  embed: PalimpsestError,
};

/** @internal */
export function failure(code: ErrorCode, message: string, cause?: unknown): PalimpsestError {
  return new CLASSES[code](code, message, cause);
}
