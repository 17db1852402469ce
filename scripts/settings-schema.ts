import { OPTION_KEYS, optionName, optionSpec, SETTINGS_FILE_GROUPS } from "../src/contract/options/options.js";

const TYPES: Record<string, object> = {
  onOff: { type: "boolean" },
  count: { type: "integer", minimum: 0 },
  positiveCount: { type: "integer", minimum: 1 },
  concurrency: { type: "integer", minimum: 0, maximum: 64 },
  money: { type: ["number", "string"], minimum: 0, pattern: "^\\$?[0-9.]+$" },
  timeSpan: { anyOf: [{ const: 0 }, { type: "string", pattern: "^(0|([0-9.]+ ?(ms|s|m|h|d|w) ?)+)$" }] },
};

/** A JSON Schema of `.offshoot.yml`, for editors. Offshoot itself reads more spellings than this allows. */
export function settingsSchema(): string {
  const properties = OPTION_KEYS.filter((key) => SETTINGS_FILE_GROUPS.includes(optionSpec(key).group)).map((key) => {
    const { kind, list, help, default: usual } = optionSpec(key);
    // A command may be a bare `true`.
    const one = TYPES[kind] ?? { type: ["string", "number", "boolean"] };
    const description = usual ? `${help} Default: ${usual}` : help;
    return [optionName(key), { description, ...(list ? { anyOf: [one, { type: "array", items: one }] } : one) }];
  });
  const schema = {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "Offshoot's settings (.offshoot.yml)",
    type: ["object", "null"],
    additionalProperties: false,
    properties: Object.fromEntries(properties),
  };
  return `${JSON.stringify(schema, null, 2)}\n`;
}
