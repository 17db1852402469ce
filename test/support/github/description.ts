import { readFileSync } from "node:fs";
import { Ajv } from "ajv";

const { operations, components } = JSON.parse(readFileSync(new URL("openapi.json", import.meta.url), "utf8"));

/** By reference. Every reply follows hundreds of these. */
const COMPONENTS = new Map(
  Object.entries(components).flatMap(([kind, named]) =>
    Object.entries(named).map(([name, node]) => [`#/components/${kind}/${name}`, node]),
  ),
);

const resolved = (node) => (node?.$ref ? resolved(COMPONENTS.get(node.$ref)) : node);

/** OpenAPI 3.0 as JSON Schema. A field that the description does not have is refused, so that none is made up. */
function asJsonSchema(node, isPart = false) {
  if (node.$ref && !isPart) return referenceTo(node);
  const { nullable, format: _, default: __, ...schema } = resolved(node);
  if (schema.properties) {
    schema.properties = Object.fromEntries(
      Object.entries(schema.properties).map(([key, each]) => [key, asJsonSchema(each)]),
    );
    if (!isPart) schema.additionalProperties = false;
  }
  if (schema.items) schema.items = asJsonSchema(schema.items);
  if (schema.oneOf) [schema.anyOf, schema.oneOf] = [schema.oneOf, undefined];
  for (const key of ["anyOf", "allOf"]) schema[key] &&= schema[key].map((each) => asJsonSchema(each, key === "allOf"));
  return nullable ? { anyOf: [{ type: "null" }, schema] } : schema;
}

const ajv = new Ajv({ strict: false, inlineRefs: false, code: { optimize: false } });
const validators = new Map();
const added = new Set();

const plainly = (node) => JSON.parse(JSON.stringify(asJsonSchema(node)));

/** A component, such as a user, is compiled once, however many replies have it. */
function referenceTo(node) {
  const id = node.$ref.replace("#/components/", "github:");
  if (!added.has(id)) ajv.addSchema(plainly(resolved(node)), id);
  added.add(id);
  return { $ref: id };
}

function check(name, schema, value) {
  if (!validators.has(name)) validators.set(name, ajv.compile(plainly(schema)));
  const validate = validators.get(name);
  if (!validate(value)) throw new Error(`${name} breaks GitHub's description: ${JSON.stringify(validate.errors)}`);
}

/** The value, with a blank for each required field that it leaves out. */
function completed(node, value) {
  const schema = resolved(node);
  if (value === null || (value === undefined && schema.nullable)) return null;
  const { propertyName, mapping } = schema.discriminator ?? {};
  if (mapping?.[value?.[propertyName]]) return completed({ $ref: mapping[value[propertyName]] }, value);
  const variants = schema.oneOf ?? schema.anyOf ?? schema.allOf ?? [];
  const hasAllKeys = (variant) => Object.keys(value ?? {}).every((key) => resolved(variant).properties?.[key]);
  const first = variants.find(hasAllKeys) ?? variants[0];
  if (first) return typeof value === "object" || value === undefined ? completed(first, value) : value;
  if (schema.type === "array") return (value ?? []).map((item) => completed(schema.items, item));
  if (!schema.properties)
    return value ?? schema.enum?.[0] ?? { string: "", integer: 0, boolean: false, object: {} }[schema.type];
  const keys = new Set([
    ...(schema.required ?? []),
    ...Object.keys(value ?? {}).filter((key) => value[key] !== undefined),
  ]);
  return Object.fromEntries([...keys].map((key) => [key, completed(schema.properties[key] ?? {}, value?.[key])]));
}

export function checkRequest(route, query, body) {
  const { parameters = [], requestBody } = operations[route];
  for (const [name, value] of Object.entries(query)) {
    const { schema } = parameters.map(resolved).find((each) => each.name === name && each.in === "query") ?? {};
    if (!schema) throw new Error(`${route} has no parameter ${name}`);
    check(`${route}?${name}`, schema, schema.type === "integer" ? Number(value) : value);
  }
  if (requestBody) check(`The body of ${route}`, requestBody.content["application/json"].schema, body);
}

/** The reply in full, as the description has it for this status. */
export function checkedReply(route, status, value) {
  const response = resolved(operations[route].responses[status]);
  if (!response) throw new Error(`${route} never answers ${status}`);
  const schema = response.content?.["application/json"].schema;
  if (!schema) return undefined;
  const reply = completed(schema, value);
  check(`The ${status} of ${route}`, schema, reply);
  return reply;
}
