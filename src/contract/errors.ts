/**
 * Thrown for wrong usage, or when the machine is not ready. Offshoot exits with 2. The message must give the cause and
 * the fix.
 */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

export type Warn = (message: string) => void;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Whether the error has one of these Node.js error codes, such as ENOENT. */
export function hasErrorCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && "code" in error && codes.includes(String(error.code));
}
