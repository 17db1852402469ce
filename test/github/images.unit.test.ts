import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { prepareImages } from "../../src/brief/images.js";
import { GitHubClient } from "../../src/github/client.js";
import { isAttachment, isGitHubHost } from "../../src/github/images/attachment-urls.js";
import { visiblePart, visibleText } from "../../src/github/markdown.js";
import { saveImages } from "../../src/tickets/github/images.js";
import { selectedTickets } from "../../src/tickets/github/select.js";
import { DUMMY_TOKEN } from "../support/git-server.js";
import { serveApi } from "../support/github/api.js";
import { Hub } from "../support/github/hub.js";
import { PNG, SIGNATURE } from "../support/github/uploads.js";

test.for([
  ['![a](A) ![b][r] <img width="600" alt="x" src="C">\n\n[r]: B', "A B C"],
  ['[![a](A)](link "title") <IMG SRC=B>', "A B"],
  ['> <img\n> src="A">', "A"],
  ["<!-- ![a](A) <img src=B> -->\n\n`![c](C)`\n\n    ![d](D)", ""],
  ["<div><!--\n\n![a](A)\n\n<p>--><img src=B></p>", "B"],
  ["| a |\n| - |\n| ![a](A) | ![b](B) |\n\n[^1]: ![c](C) unused", "A"],
  ["!\u200b[a](A)", ""],
  ['<img alt="src=A" src="B" src="C">', "B"],
  ['<img src=A width="1"> <img src=B height=0> <img src=C width="1%"> <img src=D width="50%">', "D"],
  ['<picture><source srcset="S"><img src=A></picture><img src=B>', "B"],
])("of %j, a reader sees the images %j", ([markdown, seen]) => {
  const { images } = visiblePart(markdown);

  expect(images.flatMap(({ url, isSeen }) => (isSeen ? url : [])).join(" ")).toBe(seen);
});

test("a signature that somebody pasted is no part of the ticket", () => {
  const address = "https://private-user-images.githubusercontent.com/1/2-a.png";

  expect(visibleText(`![](${address}?jwt=ab.c-d_e)`)).toBe(`![](${address})`);
});

test.for([
  ["https://github.com", "https://github.com/user-attachments/assets/a", true, true],
  ["https://github.com", "https://github.com/o/r/assets/1/a", true, true],
  ["https://github.com", "https://user-images.githubusercontent.com/1/a.png", true, true],
  ["https://github.com", "https://github.com/o/r/blob/main/a.png", false, true],
  ["https://github.com", "https://github-production-user-asset-6210df.s3.amazonaws.com/a", false, true],
  ["https://github.com", "https://github-production-user-asset-1.s3.amazonaws.com/a", false, false],
  ["https://github.com", "https://camo.githubusercontent.com/a", false, false],
  ["https://github.com", "http://github.com/user-attachments/assets/a", false, false],
  ["https://github.com", "https://github.com.example.test/user-attachments/assets/a", false, false],
  ["https://git.example.test", "https://media.git.example.test/user/1/files/a", true, true],
  ["https://git.example.test", "https://git.example.test:8443/storage/user/1/files/a", false, false],
  ["https://acme.ghe.com", "https://objects-origin.acme.ghe.com/a", false, true],
  ["https://acme.ghe.com", "https://notacme.ghe.com/a", false, false],
])("on %s, %s is an attachment: %j, and may be asked: %j", ([server, url, ...expected]) => {
  expect([isAttachment(new URL(url), server), isGitHubHost(new URL(url), server)]).toEqual(expected);
});

async function serve(handler) {
  const server = createServer(handler);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** A private repository without git, and a way to fetch the images of its first issue or pull request. */
async function privateRepository() {
  const hub = new Hub();
  hub.url = await serve((request, response) => serveApi(hub, request, response));
  hub.remote = { tip: () => "a".repeat(40) };
  hub.repository.private = true;
  const folder = mkdtempSync(join(tmpdir(), "offshoot-images-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const repoId = { owner: "owner", name: "remote", url: `${hub.url}/owner/remote`, apiUrl: `${hub.url}/api/v3` };
  const stop = new AbortController();
  const github = new GitHubClient(repoId, DUMMY_TOKEN, {}, new AbortController().signal);
  const read = async () =>
    (await selectedTickets({ repo: { host: {} }, github, branchPrefix: "offshoot/" }, ["#1"], []))[0];
  const save = async (ticket, limits) => {
    const warnings = [];
    const warn = (message) => warnings.push(message);
    const images = await saveImages(github, ticket, { folder, signal: stop.signal, warn }, limits);
    expect([hub.breaches, JSON.stringify([ticket, images, warnings]).includes(SIGNATURE)]).toEqual([[], false]);
    return { outcomes: images.map(({ file, problem }) => file ?? problem), warnings, files: readdirSync(folder) };
  };
  return { hub, stop, read, save };
}

const shown = (...urls) => urls.map((url) => `![](${url})`).join("\n");

test("a pull request's images come from its description, and from the comments, reviews and threads that count", async () => {
  const { hub, read, save } = await privateRepository();
  const image = (content) => shown(hub.attach(Buffer.from(content, "latin1")));
  hub.addPull({ head: "feature", fork: "reporter", body: image("\xff\xd8\xff") });
  hub.addComment(1, "maintainer", image("GIF89a"));
  hub.addComment(1, "stranger", image("GIF89a"));
  hub.addReview(1, "maintainer", "COMMENTED", image("RIFF1234WEBP"), [{ body: image(PNG) }]);

  const ticket = await read();
  expect(hub.downloads).toEqual([]);

  expect(await save(ticket)).toMatchObject({ files: ["1.png", "2.jpg", "3.webp", "4.gif"], warnings: [] });
});

test("an image that cannot be had is a warning with the reason, and the others arrive", async () => {
  const { hub, read, save } = await privateRepository();
  const asked = [];
  const elsewhere = await serve((request, response) => response.end(asked.push(request.url) && PNG));
  const redirect = (location) => (response) => response.writeHead(302, { location }).end();
  const signed = (url) => `${url}?jwt=${SIGNATURE}`;
  const large = gzipSync(Buffer.concat([PNG, Buffer.alloc(10 * 2 ** 20)]));
  const cases = [
    [hub.attach(redirect(signed(hub.attach(PNG)))), "1.png"],
    [`${elsewhere}/user-attachments/assets/a`, "was not uploaded to GitHub"],
    [hub.attach(redirect(signed(`${elsewhere}/a.png`))), "which is not GitHub's"],
    [hub.attach(redirect(`?jwt=${SIGNATURE}`)), "redirected too often"],
    [hub.attach(redirect(`http://[?jwt=${SIGNATURE}`)), "failed"],
    [hub.attach("<svg/>"), "is not a PNG"],
    [hub.attach(null), "answered 404"],
    [hub.attach((response) => response.writeHead(200, { "content-encoding": "gzip" }).end(large)), "limit of 10 MiB"],
    [hub.attach((response) => response.destroy()), "failed"],
  ];
  hub.addIssue({ body: `${shown(...cases.map(([url]) => url))}\n\nA video: ${hub.attach(PNG)}.` });

  const { outcomes, warnings, files } = await save(await read());

  expect(outcomes).toEqual(
    [...cases.map(([, text]) => text), "hidden or too small to read"].map((text) => expect.stringContaining(text)),
  );
  expect([asked, files, warnings.length]).toEqual([[], ["1.png"], 9]);
});

test("twenty images are fetched, each once, with one call of the API", async () => {
  const { hub, read, save } = await privateRepository();
  const urls = Array.from({ length: 22 }, () => hub.attach(PNG));
  hub.addIssue({ body: shown(urls[0], ...urls) });
  const ticket = await read();
  hub.requests = [];

  const { warnings } = await save(ticket);

  expect([hub.downloads.length, hub.requests.length]).toEqual([20, 1]);
  expect(warnings).toEqual([`The agent is not shown ${urls[20]}, ${urls[21]}: a ticket gets 20 images at most.`]);
});

test("a slow image, and all of them together, have a time limit", async () => {
  const { hub, read, save } = await privateRepository();
  hub.addIssue({
    body: shown(
      hub.attach((response) => response.write(PNG)),
      hub.attach(PNG),
    ),
  });
  const ticket = await read();
  const tooLong = "fetching it took too long";

  expect((await save(ticket, { eachMs: 0, allMs: 300 })).outcomes).toEqual([tooLong, tooLong]);
  expect((await save(ticket, { eachMs: 1500, allMs: 0 })).outcomes).toEqual([tooLong, "2.png"]);
});

test("a run that is stopped waits for no image", async () => {
  const { hub, stop, read, save } = await privateRepository();
  hub.addIssue({
    body: shown(
      hub.attach(() => stop.abort()),
      hub.attach(PNG),
    ),
  });

  expect(await save(await read(), { eachMs: 0, allMs: 0 })).toEqual({ outcomes: [], warnings: [], files: [] });
});

test("a rate limit is not waited out for an image, and a public one needs no signature", async () => {
  const { hub, read, save } = await privateRepository();
  hub.addIssue({ body: shown(hub.attach(PNG), hub.attach(null)) });
  const ticket = await read();
  hub.repository.private = false;
  hub.fail("GET /issues", 429, { headers: { "retry-after": "600" } });

  const { outcomes } = await save(ticket, { eachMs: 0, allMs: 4000 });

  expect(outcomes).toEqual(["1.png", expect.stringMatching(/404, and the request for a signed URL .* answered 429/)]);
});

test("for an agent without Read, nothing is fetched, and a warning says so", async () => {
  const warnings = [];
  const warn = (message) => warnings.push(message);

  const { text } = await prepareImages(expect.unreachable, { folder: "", seenAt: "", tools: ["Bash"], warn });

  expect([text, warnings]).toEqual(["", [expect.stringContaining("no Read tool")]]);
});
