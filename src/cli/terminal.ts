import { sanitize, sanitizeJson } from "../report/sanitize.js";

// Write errors are ignored. Otherwise a reader that exits early, such as `head`, would end a run before its work is
// saved.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

export function print(text: string): void {
  process.stdout.write(`${sanitize(text)}\n`);
}

export function printJson(value: unknown, indent?: number): void {
  process.stdout.write(`${sanitizeJson(value, indent)}\n`);
}

export function printResult<T>({ json }: { json: boolean }, result: T, asText: (result: T) => string): void {
  if (json) printJson(result);
  else print(asText(result));
}

export function printError(message: string): void {
  process.stderr.write(`${sanitize(`offshoot: ${message}`)}\n`);
}
