export interface Dependency {
  name: string;
  /** Where the package comes from, if that is not the registry under this name: a URL, a path or another package. */
  source: string | null;
}

export type Table = Record<string, unknown>;

/** Returns the object at a path of keys, or an empty one if there is none. */
export function tableAt(value: unknown, ...keys: string[]): Table {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return {};

  const [key, ...rest] = keys;
  const table: Table = { ...value };
  return key === undefined ? table : tableAt(table[key], ...rest);
}

/** Returns the first of these fields that holds text. */
export function firstText(value: unknown, keys: readonly string[]): string | null {
  const table = tableAt(value);
  return keys.map((key) => table[key]).find((field) => typeof field === "string") ?? null;
}

export function fromRegistry(name: string): Dependency {
  return { name, source: null };
}
