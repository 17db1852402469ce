/** Bad usage, or a machine that is not ready: exit 2. The message names the cause and the fix. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

export type Warn = (message: string) => void;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && "code" in error && codes.includes(String(error.code));
}
