import { readFileSync } from "node:fs";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { tool } from "./scripted-model.js";

export const FAULTY = "function load(input) {\n  const query = 'SELECT ' + input;\n  return run(query);\n}\n";

export const finding = (changes = {}) => ({
  ...{ title: "SQL injection", severity: "high", path: "src/db.js", line: 2 },
  ...{ quote: "const query = 'SELECT ' + input;", detail: "Input reaches the query.", ...changes },
});

export const answer = (findings, more) => tool("StructuredOutput", { findings, ...more });

/** The run in a SARIF file, which must fit the published schema. */
export function readSarif(path) {
  const { schema } = JSON.parse(readFileSync(new URL("github/sarif.json", import.meta.url), "utf8"));
  const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false }));
  const sarif = JSON.parse(readFileSync(path, "utf8"));
  if (!ajv.validate(schema, sarif)) throw new Error(ajv.errorsText());
  return sarif.runs[0];
}
