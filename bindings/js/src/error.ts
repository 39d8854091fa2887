/** Why a call failed. `too_large` means past one of Tileway's stated limits. */
export type ErrorCode =
  | "invalid_argument"
  | "off_map"
  | "too_large"
  | "bad_file"
  | "out_of_memory"
  | "cancelled"
  | "system_error"
  | "disposed"
  | "not_initialised";

/** What every call throws. A failed call changes nothing. Having no path is a status, not an error. */
export class TilewayError extends Error {
  override readonly name = "TilewayError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: { cause?: unknown },
  ) {
    super(message, options);
  }
}
