import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { SYSTEM_PATH } from "./programs.js";

// As short as a password in a URL can be and still be masked on its own. See DUMMY_KEY.
export const DUMMY_TOKEN = "ghs_dummy-github";

/** By the text of a remote's settings: what it can do. Version 2 of the protocol asks that before every fetch. */
const capabilities = new Map();

const packet = (line) => `${(line.length + 4).toString(16).padStart(4, "0")}${line}`;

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
  if (service !== "upload-pack" || protocol !== "version=2") return ask();

  const settings = readFileSync(join(remote.path, "config"), "utf8");
  if (!capabilities.has(settings)) capabilities.set(settings, await ask());
  return capabilities.get(settings);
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
  const result = await runService(remote, service, protocol, [], input);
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
