import type { Warn } from "../contract/errors.js";

/** The models that have answered one conversation. After a refusal, claude may switch to an older one by itself. */
export class ModelsSeen {
  readonly names = new Set<string>();
  private expected: string | undefined;

  constructor(private readonly warn: Warn) {}

  /** The model that claude says it starts with. */
  expect(name: string): void {
    this.expected ??= name;
  }

  /** A subagent may have a model of its own. */
  take(name: string, isSubagent: boolean): void {
    this.names.add(name);
    const [wanted, got] = [versionOf(this.expected), versionOf(name)];
    if (!isSubagent && wanted && got && wanted !== got)
      this.warn(
        `The agent began with ${this.expected}, and was switched to ${name}, which did some or all of the work.`,
      );
  }
}

/** Without a provider's prefix, a date or a context size. Undefined for a name of a gateway's own, which says nothing. */
function versionOf(name = ""): string | undefined {
  return /claude(-[a-z]+(?=-\d)|-\d{1,2}(?!\d)|(?<=claude(-\d)+)-[a-z]+)+/.exec(name)?.[0].replace(/-0$/, "");
}
