import { Ajv } from "ajv";
import { messageOf, UsageError } from "../../contract/errors.js";
import { isInlineJson } from "../../contract/options/settings-file.js";
import { readTextFile } from "../../system/text-file.js";

export interface OutputSchema {
  json: string;
  fits(output: unknown): boolean;
}

/** Reads the `output-schema` option, which is a JSON Schema, or the path of a file with one. */
export async function readOutputSchema(given: string, cwd: string): Promise<OutputSchema> {
  let text = given;
  if (!isInlineJson(given)) text = await readTextFile(given, cwd);

  try {
    // `$schema` is dropped, because claude rejects a schema that declares draft 2020-12 but accepts it without the
    // declaration.
    const { $schema: _, ...schema } = JSON.parse(text) as Record<string, unknown>;
    if ((schema.type ?? "object") !== "object")
      throw new Error('the top level of the schema must have "type": "object"');

    const validate = new Ajv({ strict: false, validateFormats: false }).compile(schema);
    return { json: JSON.stringify({ type: "object", ...schema }), fits: (output) => validate(output) === true };
  } catch (error) {
    throw new UsageError(
      `\`output-schema\` is not a JSON Schema that can be used: ${messageOf(error)}. Correct the schema.`,
    );
  }
}
