import { spawn } from "node:child_process";
import { basename, dirname } from "node:path";
import { buffer } from "node:stream/consumers";
import { SYSTEM_PATH } from "./programs.js";

// As short as a password in a URL can be and still be masked on its own. See DUMMY_KEY.
export const DUMMY_TOKEN = "ghs_dummy-github";

/** Serves the world's bare remote over HTTP, as GitHub does: to one token, and refusing two Authorization headers. */
export async function gitServer(world, serveOthers) {
  const { remote } = world;
  const access = { mayPush: true };
  const server = await world.serve(async (request, response) => {
    const url = new URL(request.url, "http://localhost");
    if (!url.pathname.startsWith("/owner/"))
      return serveOthers ? serveOthers(request, response) : response.writeHead(404).end();
    const logins = request.headersDistinct.authorization ?? [];
    const isKnown = logins.length === 1 && logins[0] === `basic ${btoa(`x-access-token:${DUMMY_TOKEN}`)}`;
    if (!isKnown || (request.url.includes("receive-pack") && !access.mayPush))
      return void response.writeHead(401).end();
    const env = {
      ...{ PATH: SYSTEM_PATH, GIT_PROJECT_ROOT: dirname(remote.path), GIT_HTTP_EXPORT_ALL: "1", REMOTE_USER: "test" },
      ...{
        PATH_INFO: url.pathname.replace(/^\/owner/, ""),
        QUERY_STRING: url.search.slice(1),
        REQUEST_METHOD: request.method,
      },
      CONTENT_TYPE: request.headers["content-type"],
      HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
      GIT_PROTOCOL: request.headers["git-protocol"],
    };
    const backend = spawn("git", ["http-backend"], { env });
    request.pipe(backend.stdin.on("error", () => {}));
    const output = await buffer(backend.stdout);
    const end = output.indexOf("\r\n\r\n");
    const headers = output
      .toString("latin1", 0, end)
      .split("\r\n")
      .map((line) => line.split(": "));
    response.writeHead(200, Object.fromEntries(headers)).end(output.subarray(end + 4));
  });
  return { ...server, access, repositoryUrl: `${server.url}/owner/${basename(remote.path)}` };
}
