import type { Warn } from "../contract/errors.js";

/** Matches the family and version in a model's id, such as claude-opus-4-6 or claude-3-5-haiku. */
const FAMILY_AND_VERSION = /claude(-[a-z]+(?=-\d)|-\d{1,2}(?!\d)|(?<=claude(-\d)+)-[a-z]+)+/;

/**
 * Records which models have answered in one conversation. There may be several, because claude may switch to an older
 * model by itself when a model refuses a request.
 */
export class ModelsSeen {
  readonly names = new Set<string>();
  private expected: string | undefined;

  constructor(private readonly warn: Warn) {}

  /** Records the model that claude says it starts with. */
  recordInitialModel(name: string): void {
    this.expected ??= name;
  }

  /** Records the model of one answer, and warns if it is not the model that the agent started with. */
  recordAnswer(name: string, isSubagent: boolean): void {
    this.names.add(name);

    // A subagent may have been given a different model on purpose.
    if (isSubagent) return;

    const expectedVersion = versionOf(this.expected);
    const actualVersion = versionOf(name);
    if (expectedVersion && actualVersion && expectedVersion !== actualVersion) {
      this.warn(
        `The agent began with ${this.expected}, and was switched to ${name}, which did some or all of the work.`,
      );
    }
  }
}

/**
 * Strips the provider's prefix, the date and the context size from a model's id.
 * Returns undefined for a name that a gateway has made up, since that name does not say which model is behind it.
 */
function versionOf(name = ""): string | undefined {
  return FAMILY_AND_VERSION.exec(name)?.[0].replace(/-0$/, "");
}
