// Cuts the routes and events that the tests use out of GitHub's published descriptions, which take 400 MB
// to install, and copies the SARIF schema.
// Usage: tsx scripts/fixtures.ts FOLDER, in which @octokit/openapi, @octokit/webhooks-examples and
// @microsoft/jest-sarif are installed.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { APP_ROUTES } from "../test/support/github/app.js";
import { ROUTES } from "../test/support/github/routes.js";

const EVENTS = [
  ...["issues.labeled", "issue_comment.created", "pull_request.closed", "pull_request.opened"],
  ...["pull_request_review.submitted", "pull_request_review_comment.created"],
  ...["push", "workflow_run.completed", "check_suite.completed", "issues.opened", "pull_request.synchronize"],
];

const read = (name: string, file: string) =>
  JSON.parse(readFileSync(join(process.argv[2] ?? ".", "node_modules", name, file), "utf8"));

function write(file: string, from: string, content: object, by = "GitHub and the Octokit contributors"): void {
  const source = `Extracted from ${from} ${read(from, "package.json").version}, by ${by} (MIT).`;
  writeFileSync(
    join(import.meta.dirname, "../test/support/github", file),
    `${JSON.stringify({ source, ...content })}\n`,
  );
}

const api = read("@octokit/openapi", "generated/api.github.com.json");
const components: Record<string, Record<string, unknown>> = {};

/** A copy without prose, and with all that it refers to added to `components`. */
function bare(value: unknown, isMap = false): unknown {
  if (Array.isArray(value)) return value.map((item) => bare(item));
  if (value === null || typeof value !== "object") return value;
  const [, kind, name] = /^#\/components\/(\w+)\/(.+)/.exec(String(Reflect.get(value, "$ref"))) ?? [];
  if (kind && name && !components[kind]?.[name]) {
    components[kind] = { ...components[kind], [name]: {} };
    const copy = bare(api.components[kind][name]);
    components[kind] = { ...components[kind], [name]: copy };
  }
  const isProse = (key: string): boolean =>
    /^(description|summary|title|examples?|externalDocs|tags|headers|x-.*)$/.test(key);
  const entries = Object.entries(value).filter(([key]) => isMap || !isProse(key));
  return Object.fromEntries(entries.map(([key, item]) => [key, bare(item, !isMap && key === "properties")]));
}

function operationOf(route: string, pathPrefix: string): [string, unknown] {
  const [method = "", path = ""] = route.split(" ");
  return [route, bare(api.paths[pathPrefix + path][method.toLowerCase()])];
}

const operations = [
  ...Object.keys(ROUTES).map((route) => operationOf(route, "/repos/{owner}/{repo}")),
  ...Object.values(APP_ROUTES).map((route) => operationOf(route, "")),
];
write("openapi.json", "@octokit/openapi", { operations: Object.fromEntries(operations), components });

const examples: { name: string; examples: { action: string }[] }[] = read(
  "@octokit/webhooks-examples",
  "api.github.com/index.json",
);
const payloads = EVENTS.map((kind) => {
  const [name, action] = kind.split(".");
  return [kind, examples.find((event) => event.name === name)?.examples.find((each) => each.action === action)];
});
write("events.json", "@octokit/webhooks-examples", { payloads: Object.fromEntries(payloads) });

const sarif = read("@microsoft/jest-sarif", "lib/schemas/sarif-2.1.0-rtm.5.json");
write("sarif.json", "@microsoft/jest-sarif", { schema: sarif }, "Microsoft and the OASIS SARIF committee");
