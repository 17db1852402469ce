// Files that people attach. The text has a lasting address, and GitHub's rendering of the text has a signed one.

export const SIGNATURE = "SIGNED-for-five-minutes";

/** One red pixel. */
export const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==",
  "base64",
);

/** A reply under the media type `full+json`. Its images are in reverse, since their order must not matter. */
export function withHtml(hub, reply) {
  if (Array.isArray(reply)) return reply.map((each) => withHtml(hub, each));
  const images = [...reply.body.matchAll(/user-attachments\/assets\/([\w-]+)/g)].map(
    ([, guid]) => `<img src="${hub.url}/storage/7/42-${guid}.png?v=1&amp;jwt=${SIGNATURE}" style="max-width: 100%;">`,
  );
  return { ...reply, body_html: `<p>${images.reverse().join("")}</p>` };
}

export function serveUpload(hub, url, request, response) {
  const guid = /[\da-f-]{36}(?=\.png$|$)/.exec(url.pathname)?.[0];
  hub.downloads.push(guid);
  if (request.headers.authorization) hub.breaches.push(`${url.pathname} was sent a token`);
  const content = hub.uploads.get(guid);
  const isAllowed = !hub.repository.private || url.searchParams.get("jwt") === SIGNATURE;
  if (!content || !isAllowed) return void response.writeHead(404).end();
  if (typeof content === "function") return content(response);
  response.writeHead(200, { "content-type": "image/png" }).end(content);
}
