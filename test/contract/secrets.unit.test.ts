import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { maskUrls, Secrets } from "../../src/contract/secrets.js";

const TOKEN = `dummy_${"0123456789abcdefghij".repeat(4)}`;
const PHRASE = "pass word/é+(x)!*'~\"&=>?";
const BODY = Array.from({ length: 50 }, (_, line) => Buffer.alloc(48, `line ${line};`).toString("base64"));
const KEY = ["-----BEGIN DUMMY KEY-----", ...BODY, "-----END DUMMY KEY-----"].join("\n");

const base64 = (text) => Buffer.from(text).toString("base64");
const wrapped = (text, width, end) => text.replace(new RegExp(`.{${width}}`, "g"), `$&${end}`);
const asFile = (text) => Buffer.from(text).toString("latin1");

const WAYS = {
  "as it is": (value) => value,
  "in a file": asFile,
  "by base64(1)": (value) => execFileSync("base64", { input: `${value}\n`, encoding: "utf8" }),
  "as base64, wrapped and indented": (value) => wrapped(base64(value), 20, "\r\n    "),
  "as wrapped base64 in JSON": (value) => JSON.stringify(wrapped(base64(value), 20, "\n")),
  "as base64 after a user": (value) => base64(`user:${value}`),
  "as base64 after another": (value) => base64(`x-access-token1:${value}`),
  "as base64url": (value) => Buffer.from(value).toString("base64url"),
  "in a URL": encodeURIComponent,
  "in a URL, in lower case": (value) => encodeURI(value).replace(/%../g, (escaped) => escaped.toLowerCase()),
  "in a form": (value) => new URLSearchParams({ value }).toString(),
  "in JSON": JSON.stringify,
  "in JSON as PHP and Go write it": (value) =>
    JSON.stringify(value).replaceAll("/", "\\/").replace("é", "\\u00e9").replace("&", "\\u0026"),
  "in XML": (value) => value.replaceAll("&", "&amp;").replaceAll(">", "&gt;").replaceAll("'", "&#39;"),
  "as base64 whose lines were joined": (value) => wrapped(base64(value), 20, " "),
  "as base64 in a comment": (value) => wrapped(base64(value), 20, "\n# "),
  indented: (value) => value.replace(/^/gm, "    "),
  "with CRLF": (value) => value.replaceAll("\n", "\r\n"),
  "commented out": (value) => value.replace(/^/gm, "# "),
};

test.for(Object.entries(WAYS))("a secret is found and taken out when it is written %s", ([, write]) => {
  for (const value of [TOKEN, PHRASE, KEY]) {
    const secrets = new Secrets({ S: value });
    const text = `before ${write(value)} after`;

    expect([...secrets.countIn(text).keys()]).toEqual(["S"]);
    expect(secrets.redact(text)).toMatch(/^before [\s\S]{0,60}\*\*\*[\s\S]* after$/);
    expect(secrets.countIn(secrets.redact(text)).size).toBe(0);
  }
});

test("base64 is found whatever comes before and after the value", () => {
  const property = fc.property(fc.string(), fc.stringMatching(/^\S{6,40}$/), fc.string(), (before, value, after) => {
    expect(new Secrets({ S: value }).countIn(base64(before + value + after)).has("S")).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("another key of the same kind is not the secret", () => {
  const other = KEY.replace(/^[^-].*/gm, "A".repeat(64));

  expect(new Secrets({ S: KEY }).countIn(other).size).toBe(0);
});

test("the start of a secret is masked where a text was cut", () => {
  expect(new Secrets({ S: TOKEN }).mask(`Use ${TOKEN.slice(0, 23)}…`)).toBe("Use ***…");
});

test.for([
  ["Password for 'https://token@example.test': no", "Password for 'https://***@example.test': no"],
  ["https://user:p@ss@example.test/a@b", "https://***@example.test/a@b"],
  ["ssh://user:pass@example.test and ssh://git@example.test", "ssh://***@example.test and ssh://git@example.test"],
  ["https://example.test/r.git?a=1&private_token=abc&b=2", "https://example.test/r.git?a=1&private_token=***&b=2"],
  ["http://bot:AA/b'b+c@example.test/r.git", "http://***@example.test/r.git"],
  ["https://example.test?access_token=a&sig=b#key=c", "https://example.test?access_token=***&sig=***#key=***"],
  ["http://localhost:3000?mail=a@b.test", "http://localhost:3000?mail=a@b.test"],
  ["http://localhost:3000/@me,https://u:p@a.test", "http://localhost:3000/@me,https://***@a.test"],
  ["https://example.test/@scope/name?page=2", "https://example.test/@scope/name?page=2"],
])("%s is shown as %s", ([text, shown]) => {
  expect(maskUrls(text)).toBe(shown);
});

test("a remote's password is masked on its own, and its account's name is not", () => {
  const secrets = new Secrets({});
  secrets.addUrlPasswords("https://bot:a-long-dummy-password@a.test https://contoso-engineering@b.test");

  expect(secrets.mask("a-long-dummy-password contoso-engineering")).toBe("*** contoso-engineering");
});

test("the lines that a secret shares with harmless files are no leak", () => {
  const lines = [base64(`openssh-key-v1${"\0".repeat(34)}`), "AWS_DEFAULT_REGION=ap-southeast-2"];

  expect(new Secrets({ S: [...lines, TOKEN].join("\n") }).countIn(lines.join("\n")).size).toBe(0);
});

test("a text in pieces has the same count as the whole, wherever it is cut", async () => {
  const secrets = new Secrets({ TOKEN });
  const filler = "\0".repeat(300_000);
  const text = [filler, TOKEN, filler, TOKEN, base64(TOKEN), filler, TOKEN].join("\n");
  const second = text.indexOf(TOKEN, filler.length + 2);

  for (const cut of [1, second - 1, second, second + 20, second + 256 * 1024, second + 256 * 1024 + 20])
    expect(await secrets.countInChunks([text.slice(0, cut), text.slice(cut)])).toEqual(new Map([["TOKEN", 4]]));
});

test("a text that is longer than any string can be is searched to its end", async () => {
  const piece = "\0".repeat(4 * 1024 * 1024);
  const pieces = [...Array(130).fill(piece), TOKEN];

  expect(await new Secrets({ TOKEN }).countInChunks(pieces)).toEqual(new Map([["TOKEN", 1]]));
});
