import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { collectFiles } from "../../src/checks/show/collect.js";
import { kindOf, secretInBytes } from "../../src/checks/show/content.js";
import { pairFiles } from "../../src/checks/show/pairs.js";
import { fileNameFor } from "../../src/checks/show/report-files.js";
import { readScript } from "../../src/checks/show/script.js";
import { Secrets } from "../../src/contract/secrets.js";

const SECRET = "s3cr3t-value-1234";
const secrets = new Secrets({ TOKEN: SECRET });
const PNG = "\x89PNG\r\n\x1a\n\0";
const bytes = (text) => Buffer.from(text, "latin1");
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le").toString("latin1");

/** Makes a folder with a shell command. Beside the folder is a file named `outside`. */
function folderMadeBy(command) {
  const root = mkdtempSync(join(tmpdir(), "offshoot-show-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  execFileSync("bash", ["-ec", `echo private > outside; mkdir in; cd in; ${command}`], { cwd: root });
  return join(root, "in");
}

function collect(command) {
  const files = [...collectFiles(folderMadeBy(command), secrets)];
  return Object.fromEntries(files.map(([name, file]) => [name, file.problem ?? file.bytes.length]));
}

test.each([
  [PNG, "image"],
  ["\xff\xd8\xff\xe0", "image"],
  ["GIF89a", "image"],
  ["RIFF1234WEBP", "image"],
  ["<svg onload='x()'/>", "text"],
  ["", "text"],
  ["\x1b[31mcaf\xe9\x1b[0m\r\n", "text"],
  [utf16("wide"), "text"],
  ["\x7fELF\0", null],
  ["\x1f\x8b\x08", null],
])("the bytes %j are %s", (content, kind) => {
  expect(kindOf(bytes(content))).toBe(kind);
});

test.each([
  [`${PNG}${SECRET}`, "the value of TOKEN"],
  [btoa(SECRET), "the value of TOKEN"],
  [utf16(SECRET), "the value of TOKEN"],
  [`${PNG}ghp_${"a1B2c3".repeat(6)}`, "what looks like an access token"],
  ['{"session":"eyJhbGciOiJIUzI1.eyJzdWIiOiIxMjM0.SflKxwRJSMeKKF2QT4fw"}', null],
  ["commit 4f5e5ca8a22d9f88693d9f9e3ac7f6c0b4305d86, password: hunter2, http://localhost/?token=1", null],
])("the secret in %j is %s", (content, found) => {
  expect(secretInBytes(bytes(content), secrets)).toBe(found);
});

test.each([
  ["cart.png", PNG, "cart.png"],
  ["cart.png", "\xff\xd8\xff", "cart.png.jpg"],
  ["CART.JPEG", "\xff\xd8\xff", "CART.JPEG"],
  ["cart.png", "<html>", "cart.png.txt"],
  ["logo.svg", "<svg>", "logo.svg.txt"],
  [".git/a b:\n?.json", "{}", "git-a-b-.json"],
  ["画面", PNG, "file.png"],
  ["x".repeat(250), "", `${"x".repeat(60)}.txt`],
])("%j with %j is saved as %j", (name, content, saved) => {
  expect(fileNameFor(name, bytes(content))).toBe(saved);
});

test("only regular files without secrets are read, whatever their names", () => {
  const odd = String.raw`mkdir -p a/.git; echo > a/.git/b; echo > $'-new\nline'; echo > $'caf\xe9'; chmod 0 a/.git/b a`;
  const links = "ln -s ../outside link; ln -s .. folder; ln ../outside hard; mkfifo pipe; echo > one; ln one two";
  const unfit = `echo ${SECRET} > leak; echo > ${SECRET}; printf '\\0' > binary; truncate -s 6M large`;

  expect(collect(`${odd}; ${links}; ${unfit}`)).toEqual({
    "a/.git/b": 1,
    "-new\nline": 1,
    "caf%e9": 1,
    one: 1,
    two: 1,
    link: "it is a symbolic link",
    folder: "it is a symbolic link",
    hard: "it is a hard link to a file outside the folder",
    pipe: "it is not a regular file",
    leak: "it holds the value of TOKEN",
    [SECRET]: "its name has the value of TOKEN",
    binary: "it is neither text nor a PNG, JPEG, GIF or WebP image",
    large: "it is larger than 5MB",
  });
});

test("files are limited in number, and in their size together", () => {
  expect(collect("touch {10..30}")).toMatchObject({ 29: 0, 30: "only 20 files are shown" });
  expect(collect("for n in a b c d e; do printf GIF89a > $n; truncate -s 5M $n; done")).toMatchObject({
    d: 5 * 2 ** 20,
    e: "only 20MB are shown in all",
  });
});

test("a file that is left out on the work does not look removed, and a warning never names a secret", () => {
  const onBase = folderMadeBy("echo | tee broken gone mended; ln -sf gone mended; printf GIF89a > other");
  const onWork = folderMadeBy(`echo | tee mended new other ${SECRET}; mkfifo broken`);

  const { pairs, warnings } = pairFiles(collectFiles(onBase, secrets), collectFiles(onWork, secrets), secrets);

  expect(pairs.map(({ name, before, after }) => [name, before !== null, after !== null])).toEqual([
    ["mended", false, true],
    ["new", false, true],
    ["other", false, true],
    ["gone", true, false],
  ]);
  expect(warnings).toEqual([
    "`show` leaves out broken from the run on the work: it is not a regular file.",
    "`show` leaves out mended from the run on the base: it is a symbolic link.",
    "`show` leaves out other from the run on the base: an image cannot be compared with text.",
    "`show` leaves out *** from the run on the work: its name has the value of TOKEN.",
  ]);
});

test.each([
  [String.raw`printf '\xef\xbb\xbfa\r\nb\r\n' > show.sh; chmod 0 show.sh`, { text: "a\nb\n" }],
  ["echo 'node a.js' > show.sh; touch a.js b.js", { missingFiles: ["a.js"] }],
  ["mkdir deep; touch deep/show.sh", { kind: "missing" }],
  ["mkdir ../other; touch ../other/show.sh; cd ..; rmdir in; ln -s other in", { kind: "missing" }],
  ["ln -s ../outside show.sh", { problem: "it is a symbolic link" }],
  ["ln ../outside show.sh", { problem: "it is a hard link to a file outside the folder" }],
  ["mkfifo show.sh", { problem: "it is not a regular file" }],
  [String.raw`printf '\0' > show.sh`, { problem: "it is not UTF-8 text" }],
  ["truncate -s 33K show.sh", { problem: "it is larger than 32KB" }],
])("after `%s`, the script is %j", (command, script) => {
  expect(readScript(folderMadeBy(command))).toMatchObject(script);
});
