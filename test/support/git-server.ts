import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { looseRefs } from "./github/loose-refs.js";
import { SYSTEM_PATH } from "./programs.js";

// As short as a password in a URL can be and still be masked on its own. See DUMMY_KEY.
export const DUMMY_TOKEN = "ghs_dummy-github";

/** By service and the text of a remote's settings: what git said that it can do. */
const capabilities = new Map();

const packet = (line) => `${(Buffer.byteLength(line) + 4).toString(16).padStart(4, "0")}${line}`;
const listing = (lines) => `${lines.map((line) => packet(`${line}\n`)).join("")}0000`;
const settingsOf = (remote) => readFileSync(join(remote.path, "config"), "utf8");

/** The refs, if git would only repeat what their files say. */
const plainRefs = (remote) => (/hiderefs/i.test(settingsOf(remote)) ? null : looseRefs(remote));

/** Runs `upload-pack` or `receive-pack` as `git http-backend` would, with one process in place of three. */
function runService(remote, service, protocol, flags, input) {
  const env = { PATH: SYSTEM_PATH, REMOTE_USER: "test", GIT_PROTOCOL: protocol };
  const args = [service, "--stateless-rpc", ...flags, remote.path];
  const child = spawn("git", args, { env, stdio: ["pipe", "pipe", "ignore"] });
  child.stdin.on("error", () => {}).end(input);
  return buffer(child.stdout);
}

async function advertise(remote, service, protocol) {
  const ask = () => runService(remote, service, protocol, ["--advertise-refs"]);
  const key = `${service} ${settingsOf(remote)}`;
  if (service === "upload-pack" && protocol !== "version=2") return ask();

  if (!capabilities.has(key)) capabilities.set(key, String(await ask()));
  if (service === "upload-pack") return capabilities.get(key);

  // Before a push, they follow the first ref.
  const [first, ...others] = [...(plainRefs(remote) ?? [])].map(([name, id]) => `${id} ${name}`);
  return first ? listing([first + /\0.*/.exec(capabilities.get(key))[0], ...others]) : ask();
}

/** The answer to `ls-refs`, with which every fetch begins. Null for another command, or if git has to be asked. */
function listRefs(remote, request) {
  const refs = request.includes("command=ls-refs") && plainRefs(remote);
  if (!refs) return null;
  const head = readFileSync(join(remote.path, "HEAD"), "utf8").trim().replace("ref: ", "");
  if (!refs.has(head)) return null;

  const prefixes = [...request.matchAll(/ref-prefix (.*)/g)].map(([, prefix]) => prefix);
  const isAsked = ([name]) => prefixes.length === 0 || prefixes.some((prefix) => name.startsWith(prefix));
  const all = [["HEAD", refs.get(head), ` symref-target:${head}`], ...refs];
  return listing(all.filter(isAsked).map(([name, id, target = ""]) => `${id} ${name}${target}`));
}

/** Git's smart HTTP protocol. */
async function serveGit(remote, request, response) {
  const name = basename(remote.path, ".git");
  const route = new RegExp(`^/owner/${name}(?:\\.git)?/(info/refs\\?service=)?git-(upload-pack|receive-pack)$`);
  const [, isDiscovery, service] = route.exec(request.url) ?? [];
  if (!service || !existsSync(remote.path)) return void response.writeHead(404).end();
  const protocol = request.headers["git-protocol"];

  if (isDiscovery) {
    const advertisement = await advertise(remote, service, protocol);
    response.writeHead(200, { "content-type": `application/x-git-${service}-advertisement` });
    response.write(`${packet(`# service=git-${service}\n`)}0000`);
    return void response.end(advertisement);
  }

  // A client that is killed sends only a part.
  const body = await buffer(request).catch(() => null);
  if (!body) return;
  const input = request.headers["content-encoding"] === "gzip" ? gunzipSync(body) : body;
  const result =
    (service === "upload-pack" && listRefs(remote, String(input))) ||
    (await runService(remote, service, protocol, [], input));
  response.writeHead(200, { "content-type": `application/x-git-${service}-result` }).end(result);
}

/** Serves the world's bare remote over HTTP, as GitHub does: to one token, and refusing two Authorization headers. */
export async function gitServer(world, serveOthers) {
  const { remote } = world;
  const access = { mayPush: true, accepts: (token) => token === DUMMY_TOKEN };
  const server = await world.serve(async (request, response) => {
    const url = new URL(request.url, "http://localhost");
    if (!url.pathname.startsWith("/owner/"))
      return serveOthers ? serveOthers(request, response) : response.writeHead(404).end();
    const logins = request.headersDistinct.authorization ?? [];
    const [user, token] = Buffer.from(logins[0]?.replace(/^basic /, "") ?? "", "base64")
      .toString()
      .split(":");
    const isKnown = logins.length === 1 && user === "x-access-token" && access.accepts(token);
    if (!isKnown || (request.url.includes("receive-pack") && !access.mayPush))
      return void response.writeHead(401).end();
    await serveGit(remote, request, response);
  });
  return { ...server, access, repositoryUrl: `${server.url}/owner/${basename(remote.path)}` };
}
