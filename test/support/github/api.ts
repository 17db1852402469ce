import { text } from "node:stream/consumers";
import { APP_ROUTES } from "./app.js";
import { checkedReply, checkRequest } from "./description.js";
import { graphql } from "./graphql.js";
import { FIRST_PATH, PATH_BY_ID, replyIfMoved } from "./moves.js";
import { ROUTES } from "./routes.js";
import { serveUpload, withHtml } from "./uploads.js";

const FORBIDDEN = "Resource not accessible by integration";

const PATTERNS = Object.keys(ROUTES).map((route) => {
  const pattern = route.replace(" ", ` (?:${FIRST_PATH}|${PATH_BY_ID})`).replace(/\{(\w+)\}/g, "(?<$1>[^/]+)");
  return [route, new RegExp(`^${pattern}$`)];
});

function routeOf(method, pathname) {
  for (const [route, pattern] of PATTERNS) {
    const match = pattern.exec(`${method} ${pathname}`);
    if (match)
      return [
        route,
        JSON.parse(JSON.stringify(match.groups ?? {}), (_, part) =>
          typeof part === "string" ? decodeURIComponent(part) : part,
        ),
      ];
  }
  return [`${method} ${pathname}`];
}

function answer(hub, route, params, url, body, token) {
  const query = Object.fromEntries(url.searchParams);
  if (route === "POST /api/graphql") return { body: graphql(hub, body) };
  if (!params) throw new Error(`${route} is no route of the fake GitHub`);
  checkRequest(route, query, body);
  const { needs, answer } = ROUTES[route];
  const needed = typeof needs === "function" ? needs(hub, params) : needs;
  const granted = hub.app.limitOf(token, needed) ?? hub.permissions[needed] ?? "write";
  if (granted === "none" || (granted === "read" && !route.startsWith("GET")))
    return { status: 403, body: { message: FORBIDDEN } };

  const { status = 200, refusal, list, key, headers = {}, body: whole } = answer(hub, params, body ?? query);
  if (refusal) return { status, body: refusal };
  const [size, page] = [Math.min(100, Number(query.per_page ?? 30)), Number(query.page ?? 1)];
  url.searchParams.set("page", page + 1);
  if (list?.length > size * page) headers.link = `<${url}>; rel="next"`;
  const items = list?.slice(size * (page - 1), size * page);
  return { status, headers, body: checkedReply(route, status, key ? { [key]: items } : (items ?? whole)) };
}

function answerAsApp(hub, route, authorization, body) {
  try {
    checkRequest(route, {}, body);
    const reply = hub.app.answer(route, authorization, body);
    return reply.status < 300 ? { ...reply, body: checkedReply(route, reply.status, reply.body) } : reply;
  } catch (error) {
    return breach(hub, error);
  }
}

function breach(hub, { message }) {
  hub.breaches.push(message);
  return { status: 400, body: { message } };
}

/** Serves the API, the logs that it redirects to, and uploads. */
export async function serveApi(hub, request, response) {
  const url = new URL(request.url, hub.url);
  if (url.pathname.startsWith("/logs/")) return void response.end(hub.logs[url.pathname.slice("/logs/".length)]);
  if (/^\/(user-attachments|storage)\//.test(url.pathname)) return serveUpload(hub, url, request, response);
  const [route, params] = routeOf(request.method, url.pathname);
  const send = ({ status = 200, headers, body }) =>
    response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
  const body = JSON.parse((await text(request)) || "null");
  hub.requests.push(route);
  const { authorization = "" } = request.headers;
  if (APP_ROUTES[route]) return send(answerAsApp(hub, APP_ROUTES[route], authorization, body));
  const token = authorization.split(" ")[1];
  if (!hub.accepts(token)) return send({ status: 401, body: { message: "Bad credentials" } });

  const moved = replyIfMoved(hub, request.method, url);
  if (moved) return send(moved);

  const fault = hub.faults.find((each) => route.includes(each.route) && each.times-- > 0);
  try {
    const reply = !fault || fault.afterDoing ? answer(hub, route, params, url, body, token) : null;
    // The description has no `body_html` for a pull request, though GitHub gives it.
    if (reply?.body && request.headers.accept.includes("full+json")) reply.body = withHtml(hub, reply.body);
    send(fault ? { ...fault, body: fault.body ?? { message: fault.message } } : reply);
  } catch (error) {
    send(breach(hub, error));
  }
}
